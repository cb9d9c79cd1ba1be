/* What `sandglass script` offers the author of a bot. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/child.h"
#include "support/test.h"
#include "support/trial.h"

#define SCRIPT "script " TRIAL_OPTIONS

/* Answer number `index`, where 0 is the opening line. */
static const char *answer(struct folder *folder, const char *out, int index)
{
    while (index--)
        out = strchr(out, '\n') + 1;
    return folder_format(folder, "%.*s", (int)strcspn(out, "\n"), out);
}

TEST(new_starts_the_same_setup_on_the_same_or_another_seed)
{
    const char *out = child_run(*state, SCRIPT, "s\nnew\nnew Ibis\nnew -1\nnew 1 2\n").out;
    assert_string_equal(answer(*state, out, 2), answer(*state, out, 0));
    assert_string_equal(answer(*state, out, 3),
                        answer(*state, child_run(*state, SCRIPT " --seed ibis", "").out, 0));
    assert_contains(answer(*state, out, 4), "neither a whole number");
    assert_contains(answer(*state, out, 5), "Expected: new [SEED].");
    assert_member(out, "seed_word", "\"ibis\"");
}

TEST(new_in_a_stored_run_scores_the_old_one)
{
    assert_member(child_run(*state, SCRIPT " --state-dir ~", "s\nnew 8\n").out, "seed", "\"8\"");
    assert_int_equal(trial_score_count(*state), 1);
    assert_member(child_run(*state, "script --state-dir ~", "").out, "seed", "\"8\"");
}

TEST(a_loaded_game_plays_on_as_the_saved_one_did)
{
    const char *out = child_run(*state, SCRIPT,
                                "s\nsave A\ns\nnew owl\ngive-up\nload a\ns\nload a\nload b\nsave\n")
                          .out;
    assert_string_equal(answer(*state, out, 6), answer(*state, out, 2));
    assert_string_equal(answer(*state, out, 7), answer(*state, out, 3));
    assert_string_equal(answer(*state, out, 8), answer(*state, out, 2));
    assert_contains(answer(*state, out, 9), "Nothing is saved in the slot \\\"b\\\".");
    assert_contains(answer(*state, out, 10), "Expected: save SLOT.");
}

TEST(a_stored_run_cannot_be_rewound)
{
    const char *out = child_run(*state, SCRIPT " --state-dir ~", "save a\nload a\n").out;
    assert_int_equal(count_of(out, "\"ok\":false,\"error\":\"A stored run cannot"), 2);
}

TEST(slots_have_a_limit_but_can_be_used_again)
{
    struct text lines = {0};
    for (int slot = 0; slot <= 1000; slot++)
        sg_text_add(&lines, "save %d\n", slot);
    sg_text_add(&lines, "save 0\n");
    const char *out = child_run(*state, SCRIPT, lines.bytes).out;
    assert_int_equal(count_of(out, "\"ok\":false"), 1);
    assert_contains(answer(*state, out, 1001), "at most 1000 slots");
    sg_text_free(&lines);
}

static bool is_done(struct child *game, const char *command)
{
    child_send(game, folder_format(game->home, "%s\nload here\n", command));
    bool done = strstr(child_line(game), "\"ok\":true");
    child_line(game);
    return done;
}

/* Each line that is listed is done, and so is each of some others just if it is listed. */
static void check_legal(struct child *game)
{
    static const char *const others[] = {"wait",
                                         "move n",
                                         "move e",
                                         "move s",
                                         "roll e",
                                         "run e",
                                         "take",
                                         "descend",
                                         "explore",
                                         "give-up",
                                         "tick",
                                         "fire 1 2",
                                         "skill TrialZap 1 2",
                                         "skill TrialZap 4 1",
                                         "forget TrialZap"};
    child_send(game, "save here\nlegal\n");
    child_line(game);
    const char *list = strstr(child_line(game), "\"legal\":[") + strlen("\"legal\":");
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_int_equal(strstr(list, folder_format(game->home, "\"%s\"", others[i])) != NULL,
                         is_done(game, others[i]));
    for (char *rest = folder_format(game->home, "%s", list); strsep(&rest, "\"") && rest;)
        assert_true(is_done(game, strsep(&rest, "\"")));
}

TEST(legal_lists_what_would_be_done_at_every_step_of_a_run)
{
    struct child game = child_start(*state, SCRIPT);
    child_line(&game);
    for (char *rest = folder_format(*state, TRIAL_SCRIPT); *rest;) {
        check_legal(&game);
        child_send(&game, folder_format(*state, "%s\n", strsep(&rest, "\n")));
        assert_member(child_line(&game), "ok", "true");
    }
    child_send(&game, "legal\n");
    assert_contains(child_finish(&game).out, "\"legal\":[]");
}

TEST(a_blow_is_an_event_between_two_ids)
{
    const char *out = child_run(*state, SCRIPT, "view\npreview s\ns\nview\n").out;
    const char *before = answer(*state, out, 1), *after = answer(*state, out, 4);
    long player = strtol(strstr(before, "\"id\":") + strlen("\"id\":"), NULL, 10);
    const char *dummy = strstr(after, "{\"name\":\"TrialDummy\"");
    dummy = folder_format(*state, "%.*s", (int)strcspn(dummy, "}"), dummy);
    long damage = 500 - strtol(json_member(*state, dummy, "hp"), NULL, 10);
    assert_between(damage, 1, 99);
    assert_contains(answer(*state, out, 3),
                    folder_format(*state,
                                  "{\"kind\":\"hurt\",\"who\":%ld,\"whom\":%s,\"amount\":%ld,",
                                  player, json_member(*state, dummy, "id"), damage));
    assert_contains(after, "\"events\":[]");
    assert_contains(answer(*state, out, 2),
                    "\"may_die\":false,\"dies\":false,\"falls\":false}],\"back_least\":0,"
                    "\"back_most\":0,\"threat\":0,\"in_peril\":false}");
}

TEST(take_chooses_from_the_pile_by_name)
{
    const char *script = "script --rules 1 --seed 3 --preset scout --state-dir ~";
    const char *out = child_run(*state, script, "drop dagger\ndrop sling\nview\nlegal\n").out;
    assert_contains(strstr(answer(*state, out, 3), "\"pile\":[{"), "\"name\":\"Sling\"");
    assert_contains(answer(*state, out, 4), "\"take Dagger\"");
    out = child_run(*state, script, "take sling\nview\ngive-up\n").out;
    assert_contains(answer(*state, out, 2), "\"pack\":[{\"name\":\"Sling\"");
    assert_contains(answer(*state, out, 2), "\"pile\":[{\"name\":\"Dagger\"");
    assert_contains(child_run(*state, "replay --verify --state-dir ~", "").out, "Verified");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(new_starts_the_same_setup_on_the_same_or_another_seed),
        FOLDER_TEST(new_in_a_stored_run_scores_the_old_one),
        FOLDER_TEST(a_loaded_game_plays_on_as_the_saved_one_did),
        FOLDER_TEST(a_stored_run_cannot_be_rewound),
        FOLDER_TEST(slots_have_a_limit_but_can_be_used_again),
        FOLDER_TEST(legal_lists_what_would_be_done_at_every_step_of_a_run),
        FOLDER_TEST(a_blow_is_an_event_between_two_ids),
        FOLDER_TEST(take_chooses_from_the_pile_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
