/* Each boss in its own arena: standing and striking loses, and thought wins. */
#include "support/test.h"

#include <string.h>

#include "bot/run.h"

struct boss {
    const char *floor;
    const char *fighter; /* about as strong as one who gets that far */
    int phases;
};

static struct sg_blueprints *blueprints;

static struct bot_run duel(const struct boss *boss, const char *preset, enum policy policy,
                           uint64_t seed)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game = sg_game_new(
        blueprints,
        &(struct sg_setup){.seed = seed, .mode = "duel", .floor = boss->floor, .preset = preset},
        faults);
    assert_non_null(game);
    struct bot_run run = bot_play_run(game, policy);
    sg_game_free(game);
    sg_faults_free(faults);
    return run;
}

static int phases_met(const struct bot_run *run)
{
    int phases = 0;
    EACH (note, run->notes)
        phases += note->kind == NOTE_GUARDS;
    return phases;
}

TEST(it_takes_more_than_standing_and_striking)
{
    const struct boss *boss = *state;
    int careful_wins = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct bot_run run = duel(boss, boss->fighter, POLICY_RECKLESS, seed);
        assert_int_equal(run.fate, FATE_LOST);
        assert_true(phases_met(&run) > 0);
        assert_true(run.turns < 200); /* so it was not the sand that ran out */
        bot_run_free(&run);

        run = duel(boss, "immortal", POLICY_RECKLESS, seed);
        assert_int_equal(run.fate, FATE_WON);
        assert_int_equal(phases_met(&run), boss->phases);
        bot_run_free(&run);

        run = duel(boss, boss->fighter, POLICY_CAREFUL, seed);
        careful_wins += run.fate == FATE_WON;
        bot_run_free(&run);
    }
    assert_true(careful_wins >= 2);
}

#define BOSS(name, fighter, phases)                                                                \
    {                                                                                              \
        name, it_takes_more_than_standing_and_striking, NULL, NULL, &(struct boss)                 \
        {                                                                                          \
            name "Lists", fighter, phases                                                          \
        }                                                                                          \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOSS("Apis", "seasoned", 3),   BOSS("Sobek", "seasoned", 2), BOSS("Serket", "seasoned", 2),
        BOSS("Pharaoh", "veteran", 3), BOSS("Apep", "veteran", 3),   BOSS("Anubis", "veteran", 3),
    };
    struct sg_faults *faults = sg_faults_new();
    blueprints = sg_blueprints_load((const char *[]){"tests/samples/arenas.xml"}, 1, faults);
    int failed = blueprints ? cmocka_run_group_tests_name("bosses", tests, NULL, NULL) : 1;
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    return failed;
}
