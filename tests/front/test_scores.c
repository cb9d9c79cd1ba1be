/* The score tables: who is ranked with whom, and what is shown of a run. */
#include <sys/wait.h>
#include <unistd.h>

#include "store/scores/scores.h"
#include "store/scores/xlogfile.h"
#include "support/child.h"
#include "support/test.h"
#include "support/trial.h"

#define STORED " --name tester --state-dir ~"

static bool enter(const struct folder *folder, enum listing listing, int score)
{
    struct pool pool = {0};
    struct run_header run = {.id = run_new_id(&pool), .name = "a=b:c", .listing = listing};
    struct sg_view view = {.state = score ? SG_WON : SG_LOST,
                           .mode = "escape",
                           .preset = "scout",
                           .cause = score ? NULL : "clock",
                           .scored = true,
                           .score = score};
    bool entered = xlogfile_enter(folder->path, &run, &view);
    sg_pool_free(&pool);
    return entered;
}

TEST(players_who_finish_at_once_are_all_ranked)
{
    enum { PLAYERS = 24 };
    struct folder *folder = *state;
    folder_write(folder_format(folder, "%s/xlogfile", folder->path),
                 "name=torn\tlisting=open\tid=2");
    for (int i = 0; i < PLAYERS; i++)
        if (fork() == 0)
            _exit(!enter(folder, i % 2 ? LISTING_SEEDED : LISTING_OPEN, i / 2 * 500));
    for (int status; wait(&status) > 0;)
        assert_int_equal(status, 0);
    struct scores scores = {0};
    assert_true(scores_query(&scores, folder->path, (struct score_query){0}, NULL));
    assert_int_equal(scores.list.count, PLAYERS);
    for (int i = 0; i < PLAYERS; i++) {
        const struct score *score = &scores.list.items[i];
        assert_string_equal(score->name, "a=b:c");
        assert_int_equal(score->listing, i < PLAYERS / 2 ? LISTING_OPEN : LISTING_SEEDED);
        assert_int_equal(score->rank, i % (PLAYERS / 2) + 1);
        assert_int_equal(score->score, (PLAYERS / 2 - score->rank) * 500);
    }
    scores_free(&scores);
}

/* A line for each day from the first of January, as release 1 wrote them: without `rules`. */
static void write_daily_runs(struct folder *folder, int days)
{
    const char *lines = "";
    for (int day = 1; day <= days; day++)
        lines = folder_format(folder,
                              "%sname=a\tmode=escape\tlisting=daily\tturns=1\tseed=203101%02d\t"
                              "id=203101%02d-000000-00000000\n",
                              lines, day, day);
    folder_write(folder_format(folder, "%s/xlogfile", folder->path), lines);
}

TEST(scores_shows_a_week_of_daily_runs_unless_asked_for_more)
{
    write_daily_runs(*state, 30);
    const char *out = child_run(*state, "scores --state-dir ~", "").out;
    assert_int_equal(count_of(out, "daily of"), 7);
    assert_contains(out, "escape, daily of 2031-01-24, rules 1\n");
    assert_contains(out, " 1 turn, 0 deaths");
    assert_contains(out, "--days 30\" shows all");
    out = child_run(*state, "scores --state-dir ~ --days 30", "").out;
    assert_int_equal(count_of(out, "daily of"), 30);
    assert_null(strstr(out, "--days"));
}

TEST(a_run_keeps_its_rules_and_is_ranked_with_runs_of_those)
{
    assert_member(child_run(*state, "script --rules 1" STORED, "view\n").out, "rules", "1");
    assert_contains(child_run(*state, "script --rules 2" STORED, "").errors,
                    "--rules does not match the stored run");
    struct ending resumed = child_run(*state, "script" STORED, "view\ngive-up\n");
    assert_member(resumed.out, "rules", "1");
    assert_contains(resumed.errors, "This run keeps rules 1");
    assert_member(child_run(*state, "script" STORED, "view\ngive-up\n").out, "rules",
                  folder_format(*state, "%d", SG_NEWEST_RULES));
    const char *out = child_run(*state, "scores" STORED, "").out;
    assert_contains(out, "escape, by script\n  1. ");
    assert_contains(out, "escape, by script, rules 1\n  1. ");
    assert_int_equal(count_of(child_run(*state, "scores --rules 1" STORED, "").out, "by script"),
                     1);
}

TEST(a_word_seed_is_kept_shown_and_scored_as_the_word)
{
    child_run(*state, "--text " TRIAL_OPTIONS " --seed Ibis" STORED, "s\n");
    assert_member(child_run(*state, "script" STORED, "").out, "seed_word", "\"ibis\"");
    const char *out = child_run(*state, "--text" STORED, "give-up\nyes\n").out;
    assert_contains(out, "seed ibis.");
    assert_contains(child_run(*state, "scores" STORED, "").out, "seed ibis, run");
    assert_contains(child_run(*state, "replay --text" STORED, "").out, "seed ibis.");
    assert_contains(child_run(*state, "replay --verify" STORED, "").out, "seed ibis,");
    assert_contains(folder_read(*state, folder_find(*state, "players/tester/runs/*.txt")),
                    "Seed:   ibis\n");
    assert_contains(
        child_run(*state, "--text --preset scout" STORED, "new owl\nyes\n\n\n\ngive-up\nyes\n").out,
        "seed owl.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(players_who_finish_at_once_are_all_ranked),
        FOLDER_TEST(scores_shows_a_week_of_daily_runs_unless_asked_for_more),
        FOLDER_TEST(a_run_keeps_its_rules_and_is_ranked_with_runs_of_those),
        FOLDER_TEST(a_word_seed_is_kept_shown_and_scored_as_the_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
