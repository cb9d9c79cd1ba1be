/* The command line, scripts and text mode, as a user meets them. */
#include <signal.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "command/command.h"
#include "os/file.h"
#include "support/child.h"
#include "support/test.h"
#include "support/trial.h"

#define SCRIPT "script " TRIAL_OPTIONS
#define TEXT "--text " TRIAL_OPTIONS
#define PIT "--blueprints " TRIAL_FILE " --floor TrialPit --preset tester --seed 1"

TEST(bad_usage_gets_one_message_that_names_the_cause)
{
    static const struct {
        const char *arguments, *message;
        int status;
    } cases[] = {
        {"--sead 1", "did you mean --seed?", 2},
        {"scrip", "did you mean \"script\"?", 2},
        {"script --seed", "--seed needs a value", 2},
        {"script --seed --new", "--seed needs a value", 2},
        {"script --seed -1", "\"-1\"", 2},
        {"script --seed=18446744073709551616", "too large", 2},
        {"script --seed 1 --daily", "--daily and --seed", 2},
        {"script --new=1", "takes no value", 2},
        {"script --json", "--json does not go with script", 2},
        {"script extra", "\"extra\" is one argument too many", 2},
        {"show", "needs NAME", 2},
        {"map --count 0", "from 1 to", 2},
        {"--color 8", "auto|never|16|256", 2},
        {"--points 1,2", "three numbers", 2},
        {"--name \"$(printf 'a\\033[2J')\"", "control characters", 2},
        {"--host --name a", "--host needs", 2},
        {"script --preset brawlr", "brawler", 1},
        {"--text --mode escap", "escape", 1},
        {"script --state-dir Makefile", "Not a directory", 1},
        {"script --trace ~/no/trace", "cannot write the trace", 1},
        {"script --blueprints Makefile", "Makefile:1: ", 1},
        {"script >/dev/full", "cannot write the output", 1},
        {"replay --verify Makefile", "not a Sandglass journal", 1},
        {"replay", "has finished no run", 1},
        {"watch --text nobody", "nobody is not playing", 1},
        {"", "terminal", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = child_run(*state, cases[i].arguments, "");
        assert_contains(ending.errors, cases[i].message);
        assert_int_equal(count_of(ending.errors, "\n"), 1);
        assert_int_equal(ending.status, cases[i].status);
        assert_string_equal(ending.out, "");
    }
}

TEST(every_command_has_help_that_fits_a_screen)
{
    for (const struct cli_command *command = cli_commands; command->name; command++) {
        struct ending ending =
            child_run(*state, folder_format(*state, "%s --help", command->name), "");
        assert_int_equal(ending.status, 0);
        assert_contains(ending.out, command->help);
        for (const char *line = ending.out; *line; line = strchr(line, '\n') + 1)
            assert_between(strcspn(line, "\n"), 0, 79);
    }
    assert_string_equal(child_run(*state, "--version", "").out, "sandglass " SG_VERSION "\n");
}

TEST(a_script_answers_each_line_and_stores_nothing)
{
    struct ending ending = child_run(*state, SCRIPT, TRIAL_SCRIPT "wait\n");
    assert_int_equal(ending.status, 0);
    assert_int_equal(count_of(ending.out, "{\"ok\":true,"), TRIAL_STEPS + 1);
    assert_int_equal(count_of(ending.out, "\n"), TRIAL_STEPS + 2);
    assert_member(ending.out, "ok", "false");
    assert_member(ending.out, "state", "\"won\"");
    assert_member(ending.out, "seed", "\"7\"");
    assert_null(folder_find(*state, ".local"));
}

TEST(a_script_as_people_type_it_plays_the_same)
{
    const char *clean = child_run(*state, SCRIPT, "move s\nskill TrialZap 1 2\nmove e\n").out;
    assert_int_equal(count_of(clean, "\"ok\":true"), 4);
    const char *typed[] = {
        "\xef\xbb\xbfMOVE  S\r\n\r\n# a note\r\n\tSkill trialzap 1, 2 \r\nmove East",
        "s\nskill long spark at straw dummy\ne # on we go\n",
        "south\nskill spark 1 south\nmove e\n",
    };
    for (int i = 0; i < COUNT_OF(typed); i++)
        assert_string_equal(child_run(*state, SCRIPT, typed[i]).out, clean);
}

TEST(what_is_refused_or_only_looked_at_costs_nothing)
{
    const char *lines = folder_format(
        *state, "%s%4097s\n%s",
        "dance\nmove\nmove up\nmove n\nwait 2\nfire 1\nfire 999 -999\nskill nothing\nuse 99\n"
        "drop\nbuy 1\ntravel\ndescend\ntake\ntick\n\"\\\033\xff\n",
        "wait", "view\ninspect\ninspect 1 2\ninspect long spark\npreview move s\n");
    const char *out = child_run(*state, SCRIPT, lines).out;
    assert_int_equal(count_of(out, "\"ok\":false,\"error\":\""), 17);
    assert_int_equal(count_of(out, json_member(*state, out, "hash")), 1 + 17 + 5);
    assert_contains(out, "at most 4096 bytes");
    assert_contains(out, "not plain UTF-8");
    assert_contains(out, "\\\"\\\\??");
    assert_contains(out, "\"map\":[\"#####");
    assert_contains(
        out, "{\"name\":\"TrialDummy\",\"label\":\"straw dummy\",\"x\":1,\"y\":2,\"hp\":500");
    assert_contains(out, "\"hits\":[{\"at\":[1,2]");
    assert_int_equal(count_of(out, "\"description\":[\""), 3);
}

TEST(a_question_never_stops_a_script)
{
    const char *out = child_run(*state, SCRIPT, "preview give-up\ngive up\n").out;
    assert_contains(out, "\"result\":\"confirm\"");
    assert_member(out, "state", "\"lost\"");
}

TEST(every_verb_is_in_the_manual)
{
    const char *manual = folder_read(*state, "man/sandglass.6");
    for (int verb = 0; verb < VERB_COUNT; verb++)
        assert_contains(manual, folder_format(*state, "Ic %s", verb_syntaxes[verb].word));
}

TEST(options_that_contradict_the_stored_run_are_refused)
{
    const char *stored = child_run(*state, SCRIPT " --state-dir ~", "s\n").out;
    const char *others[] = {
        "--seed 8",         "--daily",        "--mode escape",        "--preset scout",
        "--floor TrialPit", "--points 2,2,2", "--new --preset nobody"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        const char *arguments = folder_format(*state, "script --state-dir ~ %s", others[i]);
        assert_int_equal(child_run(*state, arguments, "").status, 1);
    }
    const char *same = child_run(*state, "script --state-dir ~ --seed 7 --mode TRIAL", "").out;
    assert_member(same, "hash", json_member(*state, stored, "hash"));
    struct ending fresh = child_run(*state, "script --state-dir ~ --seed 8 --new", "");
    assert_member(fresh.out, "turn", "0");
    assert_string_equal(fresh.errors, "");
    assert_contains(child_run(*state, "scores --state-dir ~", "").out, "floor 1, gave up");
}

TEST(a_signal_saves_and_leaves)
{
    const int numbers[] = {SIGHUP, SIGTERM, SIGINT};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        struct child child = child_start(*state, SCRIPT " --state-dir ~ --name a");
        child_send(&child, "wait\n");
        assert_true(child_line(&child) && child_line(&child));
        kill(child.pid, numbers[i]);
        assert_null(child_line(&child));
        assert_int_equal(child_finish(&child).status, 1);
        assert_contains(folder_read(*state, folder_find(*state, "players/a/save.xml")),
                        folder_format(*state, "entry=\"%d\"", i + 1));
    }
}

TEST(the_trace_holds_the_events_and_changes_nothing)
{
    assert_string_equal(child_run(*state, SCRIPT " --trace ~/trace", "s\n").out,
                        child_run(*state, SCRIPT, "s\n").out);
    assert_contains(folder_read(*state, folder_find(*state, "trace")), "TrialDummy");
}

TEST(text_mode_plays_a_whole_run_in_plain_lines)
{
    struct ending ending =
        child_run(*state, "--text --blueprints " TRIAL_FILE " --name Zoë",
                  "nonsense\ntrial\ntester\n9 9 9\n2 2 2\n\nhelp\ntravel stairs\ntravel stairs\n"
                  "travel stairs\ndescend\nrun e\nrun e\nrun e\nscores\nquit\n");
    assert_int_equal(ending.status, 0);
    const char *pieces[] = {"There is no such mode", "not three numbers that make 6",
                            "The trial begins.",     "The last trial",
                            "The trial is passed.",  "1. Zoë the tester: escaped with"};
    for (int i = 0; i < COUNT_OF(pieces); i++)
        assert_contains(ending.out, pieces[i]);
    assert_null(strpbrk(ending.out, "\033\b\r"));
    assert_contains(child_run(*state, "replay --text --name Zoë", "").out, "The trial is passed.");
}

TEST(text_mode_puts_threats_surroundings_and_routes_into_words)
{
    const char *out = child_run(*state, "--text " PIT, "look\ns\nse\nroute 2 north 1 west\n").out;
    assert_contains(out, "Enemy: asp, 4 east, health ");
    assert_contains(out, "Open: east, south.");
    assert_contains(out, "South: 2 steps, then ");
    assert_contains(out, "chest, 2 east");
    assert_contains(out, "Your run is saved");
    out = child_run(*state, TEXT " --new", "route 2 east\n").out;
    assert_contains(out, "The way: 2 east.\nIt costs 1.0 seconds of sand.");
}

TEST(text_mode_asks_and_takes_anything_but_yes_for_no)
{
    assert_contains(child_run(*state, TEXT, "give-up\nn\ngive-up\n\n").out, "Your run is saved");
    assert_contains(child_run(*state, TEXT, "give-up\nyes\n").out, "The trial is failed.");
}

TEST(the_wall_clock_runs_while_text_mode_waits_and_an_idle_guest_is_let_go)
{
    struct child dash = child_start(*state, TEXT " --mode dash --name a");
    struct child guest = child_start(*state, TEXT " --host --idle 1 --name b --state-dir ~");
    const char *line;
    while ((line = child_line(&dash)) && !strstr(line, "The run is lost"))
        continue;
    assert_contains(line, "out of time");
    while ((line = child_line(&guest)) && !strstr(line, "idle"))
        continue;
    assert_contains(child_line(&guest), "Your run is saved");
    assert_int_equal(child_finish(&dash).status, 0);
    assert_int_equal(child_finish(&guest).status, 0);
}

TEST(resuming_on_the_wall_clock_costs_sand)
{
    const char *jog = SCRIPT " --mode jog --state-dir ~";
    assert_member(child_run(*state, jog, "tick\nwait\n").out, "sand_ms", "179000");
    assert_member(child_run(*state, jog, "").out, "sand_ms", "174000");
}

TEST(a_guest_gets_no_mod_from_the_home_folder)
{
    const struct folder *home = *state;
    const char *mod =
        folder_format(*state, "%s/.local/share/sandglass/blueprints/a.xml", home->path);
    assert_true(file_replace(mod, "<broken", strlen("<broken")));
    assert_contains(child_run(*state, "script", "").errors, "a.xml:1: ");
    assert_int_equal(child_run(*state, TEXT " --host --name a --state-dir ~", "").status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(bad_usage_gets_one_message_that_names_the_cause),
        FOLDER_TEST(every_command_has_help_that_fits_a_screen),
        FOLDER_TEST(a_script_answers_each_line_and_stores_nothing),
        FOLDER_TEST(a_script_as_people_type_it_plays_the_same),
        FOLDER_TEST(what_is_refused_or_only_looked_at_costs_nothing),
        FOLDER_TEST(a_question_never_stops_a_script),
        FOLDER_TEST(every_verb_is_in_the_manual),
        FOLDER_TEST(options_that_contradict_the_stored_run_are_refused),
        FOLDER_TEST(a_signal_saves_and_leaves),
        FOLDER_TEST(the_trace_holds_the_events_and_changes_nothing),
        FOLDER_TEST(text_mode_plays_a_whole_run_in_plain_lines),
        FOLDER_TEST(text_mode_puts_threats_surroundings_and_routes_into_words),
        FOLDER_TEST(text_mode_asks_and_takes_anything_but_yes_for_no),
        FOLDER_TEST(the_wall_clock_runs_while_text_mode_waits_and_an_idle_guest_is_let_go),
        FOLDER_TEST(resuming_on_the_wall_clock_costs_sand),
        FOLDER_TEST(a_guest_gets_no_mod_from_the_home_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
