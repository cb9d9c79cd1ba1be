/* When a front end refuses to explore. */
#include <stdlib.h>

#include "command/danger.h"
#include "support/glass.h"
#include "support/observe.h"

#define CAST                                                                                       \
    XML(HEIR("Sleeper", "Brute", "<Look label='sleeper'/><Mind sight='0' deaf='true'/>"),          \
        HEIR("Sniper", "Brute", "<Look label='sniper'/><Aim range='5'/>"))
#define LEGEND "z=Sleeper s=Sniper *=Crystal"

static void assert_refusal(const struct arena *arena, const char *expected)
{
    char *reason = danger_in_exploring(arena->game);
    assert_string_equal(reason ? reason : "", expected);
    free(reason);
}

TEST(it_may_lead_away_from_an_enemy_but_not_towards_one)
{
    STAGE("z.@.......*", LEGEND, .xml = CAST);
    assert_refusal(arena, "");
    arena_do(arena, COMMAND(SG_EXPLORE));
    assert_null(arena->outcome.stop);
    RESTAGE("z.@...z...*", LEGEND, .xml = CAST);
    assert_refusal(arena, "You cannot explore with the sleeper in sight.");
}

TEST(it_is_refused_if_the_enemy_behind_could_strike)
{
    STAGE("s.@.......*", LEGEND, .xml = CAST);
    arena_wait(arena, 2);
    assert_refusal(arena, "You cannot explore with the sniper in sight.");
}

TEST(without_goals_any_enemy_in_sight_forbids_it)
{
    STAGE("z.@.......*", LEGEND, .xml = XML(CAST, BLIND));
    assert_refusal(arena, "You cannot explore with the sleeper in sight.");
}

TEST(it_is_refused_when_the_hunter_is_near_though_unseen)
{
    STAGE("*...@#..........", "*=Crystal", .xml = GLASS("start_seconds='1' turn_ms='2000'"));
    arena_wait(arena, 1);
    while (arena_thing(arena, "Chaser").at.x - arena->view->at.x > 5) {
        assert_refusal(arena, "");
        arena_wait(arena, 1);
    }
    assert_refusal(arena, "You cannot explore with the chaser so near.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(it_may_lead_away_from_an_enemy_but_not_towards_one),
        ARENA_TEST(it_is_refused_if_the_enemy_behind_could_strike),
        ARENA_TEST(without_goals_any_enemy_in_sight_forbids_it),
        ARENA_TEST(it_is_refused_when_the_hunter_is_near_though_unseen),
    };
    return cmocka_run_group_tests_name("exploring", tests, NULL, NULL);
}
