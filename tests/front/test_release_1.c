/* What release 1 stored and played. tests/format-1 says how each sample was made. */
#include <glob.h>
#include <stdlib.h>

#include "base/vec.h"
#include "support/child.h"
#include "support/test.h"

#define SAMPLES "tests/format-1/"
#define GOLDEN SAMPLES "runs/golden/"
#define STATE "--state-dir ~/state"

enum { KILLED_AFTER = 500 /* commands */ };

/* Plays a golden run, but for its first `skip` commands, and compares every hash that it has. */
static void play_golden(struct folder *home, const char *path, int skip, const char *options)
{
    struct text script = {0};
    VEC(const char *) hashes = {0}; /* after each command of the script; most are NULL */
    for (char *rest = folder_read(home, path); *rest;) {
        char *line = strsep(&rest, "\n");
        long count = strtol(strsep(&line, "\t"), NULL, 10);
        const char *command = strsep(&line, "\t"), *hash = line;
        while (count-- > 0)
            if (skip-- <= 0) {
                sg_text_add(&script, "%s\n", command);
                VEC_PUSH(hashes, count ? NULL : hash);
            }
    }
    folder_write(folder_format(home, "%s/script", home->path), sg_text_string(&script));
    struct child child = child_start(home, folder_format(home, "script %s <~/script", options));
    assert_non_null(child_line(&child));
    EACH (hash, hashes) {
        const char *answer = child_line(&child);
        if (!answer || !strstr(answer, "\"ok\":true") || (*hash && !strstr(answer, *hash)))
            fail_msg("%s differs from release 1 by this answer: %s", path, answer ? answer : "");
    }
    assert_int_equal(child_finish(&child).status, 0);
    VEC_FREE(hashes);
    sg_text_free(&script);
}

TEST(the_golden_runs_keep_their_hashes_under_rules_1)
{
    glob_t found;
    assert_int_equal(glob(GOLDEN "*", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 10);
    for (char **path = found.gl_pathv; *path; path++) {
        char *seed = folder_format(*state, "%s", *path + strlen(GOLDEN));
        const char *mode = strsep(&seed, "-"), *preset = strsep(&seed, "-");
        play_golden(
            *state, *path, 0,
            folder_format(*state, "--rules 1 --mode %s --preset %s --seed %s", mode, preset, seed));
    }
    globfree(&found);
}

/* Its snapshot is of entry 368, on the second of six floors. */
TEST(a_killed_run_resumes_at_its_turn_gets_the_same_floors_and_verifies)
{
    folder_copy_in(*state, SAMPLES "runs/state");
    const char *then = folder_read(*state, SAMPLES "runs/killed.json");
    const char *now = child_run(*state, "script --name killed " STATE, "").out;
    assert_string_equal(json_member(*state, now, "turn"), "480");
    assert_string_equal(json_member(*state, now, "hash"), json_member(*state, then, "hash"));
    play_golden(*state, GOLDEN "escape-scout-8", KILLED_AFTER, "--name killed " STATE);
    assert_contains(child_run(*state, "replay --verify --name killed " STATE, "").out,
                    "seed 8, 2126 turns, escaped with 3:14.0; score 194000.");
}

TEST(a_finished_run_verifies)
{
    folder_copy_in(*state, SAMPLES "runs/state");
    assert_contains(child_run(*state, "replay --verify --name finished " STATE, "").out,
                    "seed 1, 275 turns, escaped with 2:29.0; score 149000.");
}

TEST(saved_runs_with_a_mod_resume_and_their_scores_and_replays_open)
{
    struct folder *home = *state;
    folder_copy_in(home, SAMPLES "state");
    const char *names[] = {"explorer", "fighter"},
               *keys[] = {"turn", "sand_ms", "hp", "energy", "pos", "hash"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *then = folder_read(home, folder_format(home, SAMPLES "%s.json", names[i]));
        struct ending now =
            child_run(home, folder_format(home, "script " STATE " --name %s", names[i]), "");
        assert_int_equal(now.status, 0);
        for (int key = 0; key < COUNT_OF(keys); key++)
            assert_string_equal(json_member(home, now.out, keys[key]),
                                json_member(home, then, keys[key]));
    }
    assert_contains(child_run(home, "scores " STATE, "").out, "1. winner the tester: escaped");
    assert_contains(child_run(home, "replay --text --name winner " STATE, "").out,
                    "The trial is passed.");
    assert_contains(child_run(home, "replay --verify --name winner " STATE, "").out, "Verified");
}

TEST(a_run_with_the_stock_blueprints_needs_no_copy_of_them)
{
    folder_copy_in(*state, SAMPLES "runs/state");
    assert_int_equal(remove(folder_find(*state, "state/blueprints/*")), 0);
    assert_member(child_run(*state, "script --name killed " STATE, "").out, "turn", "480");
    assert_contains(child_run(*state, "replay --verify --name finished " STATE, "").out,
                    "Verified");
}

TEST(a_journal_alone_verifies_given_its_mod)
{
    const char *journal = folder_read(*state, SAMPLES "state/players/winner/runs/"
                                                      "20261225-143550-eebdb2ab.journal");
    folder_write(folder_format(*state, "%s/sent", ((struct folder *)*state)->path), journal);
    assert_contains(
        child_run(*state, "replay --verify ~/sent --blueprints tests/front/trial.xml", "").out,
        "Verified");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_golden_runs_keep_their_hashes_under_rules_1),
        FOLDER_TEST(a_killed_run_resumes_at_its_turn_gets_the_same_floors_and_verifies),
        FOLDER_TEST(a_finished_run_verifies),
        FOLDER_TEST(saved_runs_with_a_mod_resume_and_their_scores_and_replays_open),
        FOLDER_TEST(a_run_with_the_stock_blueprints_needs_no_copy_of_them),
        FOLDER_TEST(a_journal_alone_verifies_given_its_mod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
