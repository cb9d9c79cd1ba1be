/* A Nemesis: what it eats on its way, and how long it takes to arrive. */
#include "game/state.h"
#include "support/observe.h"
#include "support/props.h"
#include "world/ask.h"
#include "world/build.h"

#define assert_intends(name, word) assert_string_equal(arena_thing(arena, name).intent, word)

#define ZAP AIMED_SKILL("Zap", DAMAGE(1, "fire"))
#define STUN STATUS("Numb", "") AIMED_SKILL("Stun", "<Afflict status='Numb'/>")
#define DOOM(attributes) ENTITY("Doom", "<Look label='doom'/><Nemesis " attributes "/>")
#define STEADY_DOOM(attributes) DOOM("slowest='100' fastest='100' " attributes)

static int count_events(const struct arena *arena, enum sg_event_kind kind, int whom)
{
    int count = 0;
    for (int i = 0; i < arena->view->event_count; i++)
        count += arena->view->events[i].kind == kind && arena->view->events[i].whom == whom;
    return count;
}

TEST(a_nemesis_cannot_be_harmed_or_afflicted_and_its_touch_ends_the_run)
{
    STAGE("@...x", "x=Doom", "Zap Stun", XML(STEADY_DOOM(""), ZAP, STUN));
    assert_intends("Doom", "comes");
    assert_true(arena_thing(arena, "Doom").cell.flags & SG_HOSTILE);
    arena_refused(arena, COMMAND(SG_SKILL, .index = 1, .target = AT(5, 1)), "no effect");
    arena_use(arena, "Zap", AT(5, 1));
    assert_said("no effect");
    arena_wait(arena, 2);
    assert_intends("Doom", "DEVOURS");
    arena_wait(arena, 1);
    assert_said("reaches you");
    assert_int_equal(count_events(arena, SG_EVENT_HURT, arena->view->id), 1);
    assert_int_equal(count_events(arena, SG_EVENT_DEATH, arena->view->id), 1);
    assert_int_equal(arena->view->state, SG_LOST);
    assert_string_equal(arena->view->cause, "Doom");
}

TEST(a_nemesis_stops_to_eat_a_monster_but_not_a_keeper_of_a_crystal)
{
    STAGE("@.kdx", "x=Doom k=Keeper",
          .xml = XML(STEADY_DOOM("meal='3'"), HEIR("Keeper", "Dummy", HOLDS("Crystal"))));
    int dummy = arena_thing(arena, "Dummy").id;
    arena_wait(arena, 1);
    assert_int_equal(arena_tone(arena, "to eat the dummy"), SG_TONE_GOOD);
    assert_int_equal(count_events(arena, SG_EVENT_DEATH, dummy), 1);
    arena_wait(arena, 1);
    assert_intends("Doom", "feeds");
    arena_wait(arena, 1);
    assert_intends("Doom", "comes");
    assert_at(arena_thing(arena, "Doom").at, 5, 1);
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Doom").at, 2, 1);
    assert_int_equal(arena_count(arena, "Keeper"), 1);
}

TEST(a_nemesis_without_an_appetite_passes_through_and_none_eats_another)
{
    STAGE("@..dxy", "x=Doom y=Glutton",
          .xml = STEADY_DOOM("")
              HEIR("Glutton", "Doom", "<Nemesis meal='3' slowest='50' fastest='50'/>"));
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Doom").at, 4, 1);
    assert_int_equal(arena_count(arena, "Dummy"), 1);
}

TEST(a_nemesis_eats_only_what_the_player_has_put_down)
{
    STAGE(".@..fx", "x=Doom f=Fish", "Fish",
          XML(STEADY_DOOM("offering='4'"), ENTITY("Fish", "<Item/>")));
    arena_do(arena, COMMAND(SG_DROP, .index = 0));
    arena_move(arena, SG_W, 1);
    assert_intends("Doom", "comes");
    arena_wait(arena, 1);
    assert_intends("Doom", "feeds");
    arena_wait(arena, 1);
    assert_said("to eat the Fish");
    assert_int_equal(arena_count(arena, "Fish"), 1);
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Doom").at, 3, 1);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Doom").at, 2, 1);
}

TEST(the_turns_until_the_hunter_arrives_allow_for_its_quickening_and_its_meals)
{
    STAGE("@...........", .holds = "Spill Fish",
          .xml = XML(DOOM("slowest='250' fastest='100' quickening='50' offering='4'"),
                     MODE("hunter='Doom'"), SELF_SKILL("Spill", "<Sand seconds='-200'/>"),
                     ENTITY("Fish", "<Item/>")));
    arena_use(arena, "Spill", SELF);
    assert_int_equal(arena->view->hunter_speed, 40);
    for (int left = arena->view->hunter_turns; left > 1; left--) {
        assert_int_equal(arena->view->hunter_turns, left);
        arena_wait(arena, 1);
    }
    assert_int_equal(arena->view->hunter_speed, 100);
    assert_int_equal(arena->view->hunter_turns, 1);
    arena_do(arena, COMMAND(SG_DROP, .index = 0));
    assert_int_equal(arena->view->hunter_turns, 4);
    arena_wait(arena, 3);
    assert_int_equal(arena->view->state, SG_PLAYING);
    arena_wait(arena, 1);
    assert_int_equal(arena->view->state, SG_LOST);
}

/* Puts a fish on the floor as if the player had dropped it. */
static void offer(struct arena *arena, struct sg_point at)
{
    struct world *world = arena->game->world;
    struct entity *fish = sg_spawn_named(world, "Fish");
    sg_place(world, fish, at);
    sg_send_drop(world, fish, &(struct drop_event){world->player});
}

TEST(an_offering_is_within_reach_on_every_side_and_underfoot)
{
    STAGE("...... .@..x. ......", "x=Doom",
          .xml = XML(STEADY_DOOM("offering='1'"), ENTITY("Fish", "<Item/>")));
    for (int side = 0; side <= SG_DIRECTIONS; side++) {
        offer(arena, side < SG_DIRECTIONS ? sg_step(AT(5, 2), (enum sg_direction)side) : AT(5, 2));
        arena_wait(arena, 1);
        assert_said("to eat the Fish");
    }
    offer(arena, AT(3, 2));
    arena_wait(arena, 1);
    assert_not_said("to eat");
}

TEST(a_nemesis_that_takes_no_offerings_walks_past_them)
{
    STAGE("@...x", "x=Doom", .xml = XML(STEADY_DOOM(""), ENTITY("Fish", "<Item/>")));
    offer(arena, AT(4, 1));
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Doom").at, 4, 1);
    assert_int_equal(arena_count(arena, "Fish"), 1);
}

TEST(an_offering_in_reach_adds_its_turns_before_it_is_eaten)
{
    STAGE("@...........", .holds = "Spill",
          .xml = XML(DOOM("slowest='300' fastest='300' offering='4'"), MODE("hunter='Doom'"),
                     SELF_SKILL("Spill", "<Sand seconds='-200'/>"), ENTITY("Fish", "<Item/>")));
    arena_use(arena, "Spill", SELF);
    int turns = arena->view->hunter_turns;
    offer(arena, arena_thing(arena, "Doom").at);
    arena_wait(arena, 1);
    assert_int_equal(arena->view->hunter_turns, turns - 1 + 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_nemesis_cannot_be_harmed_or_afflicted_and_its_touch_ends_the_run),
        ARENA_TEST(a_nemesis_stops_to_eat_a_monster_but_not_a_keeper_of_a_crystal),
        ARENA_TEST(a_nemesis_without_an_appetite_passes_through_and_none_eats_another),
        ARENA_TEST(a_nemesis_eats_only_what_the_player_has_put_down),
        ARENA_TEST(the_turns_until_the_hunter_arrives_allow_for_its_quickening_and_its_meals),
        ARENA_TEST(an_offering_is_within_reach_on_every_side_and_underfoot),
        ARENA_TEST(a_nemesis_that_takes_no_offerings_walks_past_them),
        ARENA_TEST(an_offering_in_reach_adds_its_turns_before_it_is_eaten),
    };
    return cmocka_run_group_tests_name("part nemesis", tests, NULL, NULL);
}
