/* What release 2 stored. tests/format-2/make.sh says how the sample was made. */
#include <stdlib.h>

#include "store/career/codex.h"
#include "store/scores/best_splits.h"
#include "support/test.h"
#include "support/visitor.h"

#define SAMPLES "tests/format-2/"

static struct folder *with_sample(struct folder *home)
{
    folder_copy_in(home, SAMPLES "state/.");
    return home;
}

static const char *output(struct folder *home, const char *command)
{
    return child_run(home, folder_format(home, "%s --state-dir ~", command), "").out;
}

TEST(a_saved_run_resumes_from_its_snapshot_and_verifies)
{
    struct folder *home = with_sample(*state);
    const char *then = folder_read(home, SAMPLES "bob.json");
    const char *now = child_run(home, "script --name bob --state-dir ~", "view\n").out;
    assert_member(now, "curse", "2");
    assert_member(now, "turn", "30");
    assert_member(now, "hash", json_member(home, then, "hash"));
    child_run(home, "script --name bob --state-dir ~", "give-up\n");
    assert_contains(output(home, "replay --verify --name bob"), "seed 7, 30 turns");
}

TEST(a_daily_keeps_its_score_its_replay_its_splits_and_its_codex)
{
    struct folder *home = with_sample(*state);
    assert_contains(output(home, "replay --verify --name ada"), "20 turns, escaped with 2:06.5");
    assert_contains(output(home, "replay --text --name ada"), "The sand runs backwards");
    assert_contains(output(home, "scores --days 99999"), "1. ada the runner: escaped with 2:06.5");
    struct best_splits bests = {0};
    assert_true(best_splits_read(&bests, home->path, "ada"));
    assert_int_equal(bests.list.count, 2);
    assert_int_equal(bests.list.items[0].ms, 17000);
    best_splits_free(&bests);
    struct codex codex = {0};
    assert_true(codex_read(&codex, home->path, "ada"));
    assert_string_equal(codex.names[CODEX_ITEM].items[0], "Pebble");
    codex_free(&codex);
}

TEST(a_server_keeps_its_accounts_bans_limits_and_mod)
{
    struct folder *home = with_sample(*state);
    struct child ada = visitor_start(home, "ada", "--blueprints " SAMPLES "mod.xml --mode race");
    assert_contains(child_finish(&ada).out, "Hello, ada.\nMind the ogre.");
    assert_contains(visitor_ask(home, "eve", "scores").errors, "for the sample");
    assert_contains(output(home, "admin limits"), " 50  # journals");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_saved_run_resumes_from_its_snapshot_and_verifies),
        FOLDER_TEST(a_daily_keeps_its_score_its_replay_its_splits_and_its_codex),
        FOLDER_TEST(a_server_keeps_its_accounts_bans_limits_and_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
