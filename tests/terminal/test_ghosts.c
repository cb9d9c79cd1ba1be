/* A finished run on the screen again: as a ghost, and as an asciicast. */
#include <stdlib.h>

#include "support/child.h"
#include "support/trial.h"
#include "terminal/fixture.h"

#define TESTER "--name tester --state-dir ~"

FIXTURE_TEST(a_run_in_the_scores_can_be_raced)
{
    child_run(fixture->home, "--text " TRIAL_OPTIONS " " TESTER, TRIAL_SCRIPT);
    struct pty *pty = fixture_run(fixture, (struct pty_setup){0},
                                  WORDS("--name", "rival", "--state-dir", fixture->home->path));
    pty_expect(pty, "Race your best");
    fixture_press(fixture, "g", "rival has finished no run");
    fixture_press(fixture, "\rh", "tester (tester)");
    fixture_press(fixture, "g", "You race tester's ghost");
    fixture_press(fixture, "....", "#@.@.>#");
    fixture_press(fixture, "......", "0:02 behind");
}

/* The bytes of all the events, whose times must not go back. */
static const char *output_of(struct folder *home, const char *cast)
{
    struct text bytes = {0};
    double time = 0;
    for (const char *event = cast; (event = strstr(event, "\n["));) {
        char *next;
        double later = strtod(event + 2, &next);
        assert_true(later >= time);
        time = later;
        assert_memory_equal(next, ",\"o\",\"", 6);
        for (event = next + 6; *event != '"'; event += *event == '\\' ? 6 : 1) {
            assert_between((unsigned char)*event, ' ', 255);
            long byte =
                *event == '\\' ? strtol(folder_format(home, "%.4s", event + 2), NULL, 16) : *event;
            sg_text_add(&bytes, "%c", (int)byte);
        }
    }
    const char *kept = folder_format(home, "%s", sg_text_string(&bytes));
    sg_text_free(&bytes);
    return kept;
}

FIXTURE_TEST(a_cast_draws_the_run_to_its_end)
{
    struct folder *home = fixture->home;
    child_run(home, "script " TRIAL_OPTIONS " " TESTER, TRIAL_SCRIPT);
    const char *cast = child_run(home, "replay --cast " TESTER, "").out;
    assert_string_equal(json_member(home, cast, "version"), "2");
    assert_between(count_of(cast, "\n["), TRIAL_STEPS, TRIAL_STEPS + 2);
    const char *path = folder_format(home, "%s/bytes", home->path);
    folder_write(path, output_of(home, cast));
    fixture->pty = pty_start((struct pty_setup){0},
                             WORDS("sh", "-c", "stty -opost; cat \"$0\"; read -r line", path));
    pty_expect(fixture->pty, "tester escaped with");
    pty_expect(fixture->pty, "The last trial");
    pty_expect(fixture->pty, "#...@#");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(a_run_in_the_scores_can_be_raced),
        fixture_test(a_cast_draws_the_run_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
