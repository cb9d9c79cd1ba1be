/* Sessions, recordings and scores, when the disk behaves. */
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "os/clock.h"
#include "store/journal/recording.h"
#include "store/live.h"
#include "store/paths.h"
#include "support/child.h"
#include "support/test.h"
#include "support/trial.h"

#define JOURNAL "players/tester/runs/*.journal"
#define TESTER "--name tester --state-dir ~"

TEST(leaving_after_every_turn_plays_like_an_unbroken_run)
{
    trial_close(trial_start(*state));
    for (int steps = 0; steps < TRIAL_STEPS; steps++) {
        struct session *session = trial_resume(*state);
        assert_int_equal(trial_steps_to(session_game(session)), steps);
        assert_string_equal(trial_notices(*state, session), "");
        trial_play_to(session, steps + 1);
        trial_close(session);
    }
    assert_contains(trial_verify(*state), "Verified: Tester, trial (modded), seed 7");
    assert_null(folder_find(*state, "players/tester/save*"));
}

TEST(the_messages_come_back_after_a_crash)
{
    trial_crash_at(*state, TRIAL_STAIRS + 1);
    struct session *resumed = trial_resume(*state);
    struct folder *other = folder_new();
    struct session *unbroken = trial_start(other);
    trial_play_to(unbroken, TRIAL_STAIRS + 1);
    const struct history *got = session_history(resumed), *wanted = session_history(unbroken);
    assert_between(wanted->recent.count, 3, HISTORY_LIMIT);
    assert_int_equal(got->recent.count, wanted->recent.count);
    assert_int_equal(got->milestones.count, wanted->milestones.count);
    for (int i = 0; i < got->recent.count; i++)
        assert_string_equal(got->recent.items[i].text, wanted->recent.items[i].text);
    trial_close(resumed);
    trial_close(unbroken);
    folder_remove(other);
}

TEST(a_run_outlives_its_mod)
{
    trial_crash_at(*state, 3);
    struct ending ending = child_run(*state, "script " TESTER, strstr(TRIAL_SCRIPT, "e\ne\ne\nd"));
    assert_string_equal(json_member(*state, ending.out, "state"), "\"won\"");
    assert_contains(ending.errors, "keeps the blueprints that it began with");
    assert_contains(child_run(*state, "replay --verify " TESTER, "").out, "Verified");
    /* A script had a hand in it. */
    assert_contains(child_run(*state, "scores " TESTER, "").out, "trial, by script");
}

TEST(a_copy_of_a_save_is_not_scored_again)
{
    trial_crash_at(*state, TRIAL_STEPS - 1);
    const char *paths[] = {folder_find(*state, "players/tester/save.xml"),
                           folder_find(*state, JOURNAL)};
    const char *copies[] = {folder_read(*state, paths[0]), folder_read(*state, paths[1])};
    for (int attempt = 0; attempt < 2; attempt++) {
        folder_write(paths[0], copies[0]);
        folder_write(paths[1], copies[1]);
        trial_crash_at(*state, TRIAL_STEPS);
        assert_int_equal(trial_score_count(*state), 1);
    }
}

TEST(the_morgue_file_tells_the_run)
{
    trial_crash_at(*state, TRIAL_STEPS);
    const char *morgue = folder_read(*state, folder_find(*state, "players/tester/runs/*.txt"));
    const char *pieces[] = {"Tester the tester", "Escaped with ", "Seed:   7\n",   "Long spark",
                            "#...@#\n",          "Timeline",      "Last messages", "power crystal"};
    for (int i = 0; i < COUNT_OF(pieces); i++)
        assert_contains(morgue, pieces[i]);
}

TEST(verify_notices_a_changed_score)
{
    trial_crash_at(*state, TRIAL_STEPS);
    const char *path = folder_find(*state, "xlogfile");
    char *line = folder_read(*state, path);
    strstr(line, "points=")[strlen("points=")] = '9';
    folder_write(path, line);
    assert_contains(trial_verify(*state), "the score table differs");
}

TEST(a_second_process_is_refused_or_takes_over)
{
    struct child first = child_start(*state, "script " TESTER " " TRIAL_OPTIONS);
    child_send(&first, "s\n");
    assert_non_null(child_line(&first));
    assert_non_null(child_line(&first));
    struct ending second = child_run(*state, "script --name TESTER --state-dir ~", "wait\n");
    assert_int_equal(second.status, 1);
    assert_contains(second.errors, "already playing");
    assert_contains(child_run(*state, "watch --state-dir ~", "").out,
                    "tester the tester: trial, floor 1");

    kill(first.pid, SIGSTOP); /* as after Ctrl-Z */
    const struct folder *folder = *state;
    struct session_options options = {folder->path, "tester", trial_blueprints(),
                                      .take_over = true};
    struct session *session;
    assert_int_equal(session_open(&session, &options, NULL), SESSION_OPEN);
    assert_int_equal(child_finish(&first).status, 1);
    assert_int_equal(session_load(session, NULL), SESSION_LOADED);
    assert_int_equal(trial_steps_to(session_game(session)), 1);

    struct live_games games = {0};
    assert_true(live_list(&games, folder->path, "tester", NULL));
    assert_int_equal(games.list.count, 0);
    live_free(&games);
    assert_contains(child_run(*state, "script " TESTER, "").errors, "already playing");
    trial_close(session);
    assert_contains(child_run(*state, "watch --state-dir ~", "").out, "Nobody is playing");
}

/* In a child, because the superuser has to become somebody whom permissions bind. */
static int play_in_a_read_only_folder(struct folder *folder)
{
    if (geteuid() == 0 && (chown(folder->path, 65534, 65534) != 0 || setuid(65534) != 0))
        return 1;
    chmod(folder->path, 0500);
    struct session *session = trial_start(folder);
    trial_play_to(session, 2);
    bool told = strstr(trial_notices(folder, session), "Cannot save: Permission denied");
    chmod(folder->path, 0700);
    trial_play_to(session, 3);
    return told && !session_unsaved(session) ? 0 : 2;
}

TEST(a_read_only_folder_is_told_of_and_saving_resumes)
{
    trial_blueprints();
    pid_t pid = fork();
    if (pid == 0)
        _exit(play_in_a_read_only_folder(*state));
    int status;
    waitpid(pid, &status, 0);
    assert_int_equal(status, 0);
    struct session *session = trial_resume(*state);
    assert_int_equal(trial_steps_to(session_game(session)), 3);
    trial_close(session);
}

static void describe_items(const struct sg_items *list, struct text *out)
{
    for (const struct sg_item *i = list->items; i && i < list->items + list->count; i++)
        sg_text_add(out, "%s %s %c %d %d %d%d%d %d %d %d %d\n", i->name, i->label, i->glyph,
                    i->color, i->slot, i->worn, i->aimed, i->ready, i->energy, i->turns, i->power,
                    i->price_ms);
    sg_text_add(out, "%d\n", list->room);
}

/* Written out member by member, so that a member missing from view_layout.c shows as a difference.
 */
static const char *describe(struct folder *folder, const struct sg_view *v)
{
    struct text out = {0};
    sg_text_add(&out, "%d %s %s %s %s %s %d%d%d%d%d %d\n", v->state, v->mode, v->preset, v->floor,
                v->story, v->cause ? v->cause : "NULL", v->scored, v->modded, v->fog, v->in_peril,
                v->last_life, v->clock);
    sg_text_add(&out, "%d %d %d %d %d %d %d %d %d %d %d %d %d %d,%d %dx%d\n", v->depth, v->depths,
                v->turn, v->deaths, v->sand_ms, v->score, v->hp, v->max_hp, v->energy,
                v->max_energy, v->crystals, v->crystals_needed, v->keys, v->at.x, v->at.y, v->width,
                v->height);
    for (const struct sg_thing *t = v->things; t && t < v->things + v->thing_count; t++)
        sg_text_add(&out, "%s %s %d,%d %c %d %d %d %d %s %d %d %d %d\n", t->name, t->label, t->at.x,
                    t->at.y, t->cell.glyph, t->cell.color, t->cell.flags, t->hp, t->max_hp,
                    t->intent, t->threat, t->awake, t->id, t->statuses.count);
    for (int i = 0; i < v->landmark_count; i++)
        sg_text_add(&out, "%s %d,%d %c\n", v->landmarks[i].label, v->landmarks[i].at.x,
                    v->landmarks[i].at.y, v->landmarks[i].cell.glyph);
    for (int i = 0; i < SG_LISTS; i++)
        describe_items(&v->lists[i], &out);
    describe_items(&v->pile, &out);
    sg_text_add(&out, "%d %d %d\n", v->rules, v->id, v->threat);
    for (const struct sg_event *e = v->events; e && e < v->events + v->event_count; e++)
        sg_text_add(&out, "%d %d %d %d %s %d,%d\n", e->kind, e->who, e->whom, e->amount, e->name,
                    e->at.x, e->at.y);
    for (int i = 0; i < v->message_count; i++)
        sg_text_add(&out, "%d %s\n", v->messages[i].tone, v->messages[i].text);
    for (int i = 0; i < v->cue_count; i++)
        sg_text_add(&out, "%d %d,%d\n", v->cues[i].kind, v->cues[i].at.x, v->cues[i].at.y);
    const char *kept = folder_format(folder, "%s", out.bytes);
    sg_text_free(&out);
    return kept;
}

TEST(a_spectator_sees_every_view_as_the_player_did)
{
    struct session *session = trial_open(*state);
    assert_true(session_start(session, &(struct sg_setup){0}, seed_chosen(3), NULL));
    struct recording *recording = recording_open(folder_find(*state, JOURNAL), NULL);
    struct random random = sg_random_stream(1, "spectator", 0);
    for (int turn = 0; turn <= 400; turn++) {
        struct sg_command command = {.verb = sg_random_chance(&random, 60) ? SG_EXPLORE : SG_MOVE,
                                     .direction =
                                         (enum sg_direction)sg_random_below(&random, SG_DIRECTIONS),
                                     .confirmed = true};
        command.verb = turn == 400 ? SG_GIVE_UP : command.verb;
        bool done = session_do(session, &command).result == SG_DONE;
        assert_int_equal(recording_next(recording), done);
        if (!done)
            continue;
        const struct sg_view *seen = recording_view(recording);
        const struct sg_view *played = sg_game_view(session_game(session));
        assert_string_equal(describe(*state, seen), describe(*state, played));
        assert_int_equal(seen->seed, played->state == SG_PLAYING ? 0 : 3);
        assert_memory_equal(seen->cells, played->cells,
                            (size_t)(played->width * played->height) * sizeof *played->cells);
    }
    assert_between(recording_position(recording), 50, 401);
    recording_close(recording);
    trial_close(session);
}

TEST(a_recording_seeks_both_ways)
{
    trial_crash_at(*state, TRIAL_STEPS);
    struct recording *recording = recording_open(folder_find(*state, JOURNAL), NULL);
    assert_true(recording_seek_floor(recording, 2));
    assert_int_equal(recording_position(recording), TRIAL_STAIRS);
    assert_false(recording_seek_floor(recording, 3));
    assert_int_equal(recording_position(recording), TRIAL_STAIRS);
    recording_seek(recording, INT_MAX);
    assert_int_equal(recording_view(recording)->state, SG_WON);
    recording_seek(recording, 3);
    assert_int_equal(recording_view(recording)->at.x, 2);
    assert_int_equal(recording_view(recording)->depth, 1);
    recording_close(recording);
}

TEST(no_name_leaves_the_folder_or_acts_on_a_terminal)
{
    const char *folders[][2] = {
        {"..", "%2e%2e"}, {"../a/B", "%2e%2e%2fa%2fb"}, {"%2e", "%252e"}, {"Zoë", "zoë"}};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        char *path = paths_player("root", folders[i][0], "lock");
        assert_string_equal(path, folder_format(*state, "root/players/%s/lock", folders[i][1]));
        free(path);
    }
    const char *refused[] = {
        "",         "a\tpoints=9", "a\nb",         "\033[2J",
        "\xc2\x9b", "\xff",        "\xe2\x80\xae", "123456789012345678901234567890123"};
    struct sg_faults *faults = sg_faults_new();
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(paths_check_name(refused[i], faults));
    assert_true(paths_check_name("éééééééééééééééééééééééééééééééé", faults));
    sg_faults_free(faults);
}

TEST(seeds_are_numbers_or_words)
{
    struct seed seed = {0}, same = {0};
    struct sg_faults *faults = sg_faults_new();
    assert_true(seed_parse("18446744073709551615", &seed, faults) && seed.number == UINT64_MAX);
    assert_true(seed_parse(" 010 ", &seed, faults) && seed.number == 10);
    assert_true(seed_parse("Sphinx ", &seed, faults) && seed_parse("sphinx", &same, faults));
    assert_true(seed.number == same.number);
    assert_string_equal(seed_text(&seed), "sphinx");
    assert_true(seed_parse("sphinx2", &same, faults) && seed.number != same.number);
    const char *refused[] = {"18446744073709551616", "-1", "+1", "12x", "1.5", "0x10", "1 2", ""};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(seed_parse(refused[i], &seed, faults));
    assert_int_equal(sg_faults_count(faults), COUNT_OF(refused));
    sg_faults_free(faults);
}

TEST(sand_reads_as_a_clock)
{
    assert_string_equal(clock_sand(179500).text, "3:00");
    assert_string_equal(clock_sand(0).text, "0:00");
    assert_string_equal(clock_sand(-61000).text, "-1:01");
    assert_string_equal(clock_score(176500).text, "2:56.5");
    assert_string_equal(clock_date(86400).text, "1970-01-02");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(leaving_after_every_turn_plays_like_an_unbroken_run),
        FOLDER_TEST(the_messages_come_back_after_a_crash),
        FOLDER_TEST(a_run_outlives_its_mod),
        FOLDER_TEST(a_copy_of_a_save_is_not_scored_again),
        FOLDER_TEST(the_morgue_file_tells_the_run),
        FOLDER_TEST(verify_notices_a_changed_score),
        FOLDER_TEST(a_second_process_is_refused_or_takes_over),
        FOLDER_TEST(a_read_only_folder_is_told_of_and_saving_resumes),
        FOLDER_TEST(a_spectator_sees_every_view_as_the_player_did),
        FOLDER_TEST(a_recording_seeks_both_ways),
        FOLDER_TEST(no_name_leaves_the_folder_or_acts_on_a_terminal),
        cmocka_unit_test(seeds_are_numbers_or_words),
        cmocka_unit_test(sand_reads_as_a_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
