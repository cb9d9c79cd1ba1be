/* A server's daily race, its tables, ghosts and web pages. */
#include <inttypes.h>

#include "os/clock.h"
#include "server/lobby.h"
#include "server/site/site.h"
#include "store/career/career.h"
#include "store/daily.h"
#include "store/ghost.h"
#include "store/journal/recording.h"
#include "store/paths.h"
#include "support/child.h"
#include "support/guest.h"
#include "support/mock_clock.h"
#include "support/test.h"

enum { CRYSTAL_STEPS = 4 };

static void pass_a_day(void)
{
    mock_clock_ms += DAY_SECONDS * 1000L;
}

static const char *todays_seed(struct folder *folder)
{
    struct seed seed;
    assert_true(daily_draw(folder->path, &seed, NULL));
    return folder_format(folder, "%" PRIu64, seed.number);
}

/* The names in the tables of such seeds, in order. */
static const char *ranking(struct folder *folder, enum listing seeds)
{
    struct scores scores = {0};
    const char *names = "";
    assert_true(scores_query(&scores, folder->path, (struct score_query){0}, NULL));
    EACH (score, scores.list)
        if (score->seeds == seeds)
            names = folder_format(folder, "%s%d.%s ", names, score->rank, score->name);
    scores_free(&scores);
    return names;
}

static bool may_replay(struct folder *folder, const char *viewer, const char *name, const char *id)
{
    char *path = paths_journal(folder->path, name, id);
    struct sg_faults *faults = sg_faults_new();
    struct recording *recording = recording_open_for(path, folder->path, viewer, faults);
    struct ghost *ghost =
        ghost_find(folder->path, viewer, &(struct ghost_wish){.which = id}, faults);
    bool shown = recording;
    assert_int_equal(ghost != NULL, shown);
    assert_int_equal(count_of(trial_faults(folder, faults), "finish your own attempt"),
                     shown ? 0 : 2);
    ghost_free(ghost);
    recording_close(recording);
    free(path);
    return shown;
}

static const char *seed_shown(struct folder *folder, const char *id)
{
    struct scores scores = {0};
    assert_true(scores_read_run(&scores, folder->path, id, NULL));
    const char *text = folder_format(folder, "%s", seed_text(&scores_find(&scores, id)->seed));
    scores_free(&scores);
    return text;
}

TEST(the_seed_is_shared_secret_and_told_when_the_day_is_over)
{
    struct folder *folder = *state, *other = folder_new();
    const char *id = guest_finish(folder, "tester", seed_daily(), 0, TRIAL_STEPS),
               *seed = todays_seed(folder);
    struct session *bob = guest_start(folder, "bob", seed_daily());
    assert_string_equal(folder_format(folder, "%" PRIu64, session_run(bob)->setup.seed), seed);
    trial_close(bob);
    assert_string_not_equal(todays_seed(other), seed);
    folder_remove(other);
    const char *files[] = {"xlogfile", "milestones", "players/tester/runs/*.txt",
                           "players/tester/runs/*.journal"};
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_null(strstr(folder_read(folder, folder_find(folder, files[i])), seed));
    assert_string_equal(seed_shown(folder, id), "secret");
    assert_contains(trial_verify(folder), "seed secret,");
    pass_a_day();
    assert_string_equal(seed_shown(folder, id), seed);
    assert_contains(trial_verify(folder), folder_format(folder, "seed %s,", seed));
    assert_string_not_equal(todays_seed(folder), seed);
}

TEST(one_attempt_counts_however_it_ends)
{
    guest_finish(*state, "quitter", seed_daily(), 0, 0);
    guest_finish(*state, "quitter", seed_daily(), 0, TRIAL_STEPS);
    trial_close(guest_start(*state, "dropper", seed_daily()));
    struct session *session = guest_open(*state, "dropper");
    assert_contains(trial_notices(*state, session), "your one attempt");
    guest_play(session, 1, 0);
    assert_true(
        session_retry(session, &session_run(session)->setup, session_run(session)->seed, NULL));
    assert_contains(trial_notices(*state, session), "this is practice");
    guest_play(session, 0, TRIAL_STEPS);
    trial_close(session);
    guest_finish(*state, "honest", seed_daily(), 9, TRIAL_STEPS);
    assert_string_equal(ranking(*state, LISTING_DAILY), "1.honest 2.quitter 3.dropper ");
    assert_string_equal(ranking(*state, LISTING_SEEDED), "");
    struct lobby lobby = lobby_read(((struct folder *)*state)->path, "quitter");
    assert_string_equal(lobby.attempt, "you are 2 of 3");
    assert_string_equal(lobby.lists[LOBBY_RACE].rows[0].name, "honest");
    assert_int_equal(lobby.lists[LOBBY_WINS].count, 1);
    lobby_free(&lobby);
    pass_a_day();
    guest_finish(*state, "quitter", seed_daily(), 0, TRIAL_STEPS);
    assert_contains(ranking(*state, LISTING_DAILY), "1.quitter 1.honest ");
}

TEST(an_attempt_that_ends_after_its_day_is_out_of_the_race)
{
    trial_close(guest_start(*state, "tester", seed_daily()));
    pass_a_day();
    struct session *session = guest_open(*state, "tester");
    assert_contains(trial_notices(*state, session), "race is over");
    guest_play(session, 0, TRIAL_STEPS);
    trial_close(session);
    assert_string_equal(ranking(*state, LISTING_DAILY), "");
    assert_string_equal(ranking(*state, LISTING_SEEDED), "1.tester ");
    assert_contains(trial_verify(*state), "Verified");
}

TEST(todays_runs_are_shown_only_to_those_who_have_ended_their_own)
{
    const char *id = guest_finish(*state, "alice", seed_daily(), 0, TRIAL_STEPS);
    const char *practice = guest_finish(*state, "alice", seed_daily(), 0, TRIAL_STEPS);
    assert_false(may_replay(*state, "bob", "alice", id));
    assert_false(may_replay(*state, "bob", "alice", practice));
    struct session *bob = guest_start(*state, "bob", seed_daily());
    assert_false(may_replay(*state, "bob", "alice", id));
    guest_give_up(bob);
    assert_true(may_replay(*state, "bob", "alice", id));
    assert_true(session_start_race(bob, &(struct ghost_wish){.which = id}, &trial_setup, NULL));
    assert_int_equal(session_run(bob)->listing, LISTING_UNSCORED);
    trial_close(bob);
    assert_false(may_replay(*state, "carol", "alice", id));
    pass_a_day();
    assert_true(may_replay(*state, "carol", "alice", id));
}

TEST(losses_rank_by_depth_crystals_and_sand_and_each_player_has_one_row)
{
    guest_finish(*state, "slow", seed_random(), 5, 0);
    guest_finish(*state, "quick", seed_random(), 1, 0);
    guest_finish(*state, "crystal", seed_random(), 9, CRYSTAL_STEPS);
    guest_finish(*state, "deep", seed_random(), 20, TRIAL_STAIRS);
    guest_finish(*state, "winner", seed_random(), 2, TRIAL_STEPS);
    const char *best = guest_finish(*state, "winner", seed_random(), 0, TRIAL_STEPS);
    guest_finish(*state, "winner", seed_random(), 1, TRIAL_STEPS);
    const char *lesser = guest_finish(*state, "DEEP", seed_random(), 3, 0);
    guest_finish(*state, "seeded", seed_chosen(1), 0, TRIAL_STEPS);
    assert_string_equal(ranking(*state, LISTING_OPEN), "1.winner 2.deep 3.crystal 4.quick 5.slow ");
    struct scores scores = {0};
    assert_true(scores_read_table(&scores, ((struct folder *)*state)->path, lesser, NULL));
    assert_int_equal(scores.list.count, 6);
    assert_string_equal(scores.list.items[0].id, best);
    assert_false(scores_find(&scores, lesser)->counts);
    assert_int_equal(scores_find(&scores, lesser)->rank, 5);
    scores_free(&scores);
}

TEST(mods_rules_and_curses_keep_tables_apart)
{
    static const char *const kinds[] = {"listing=open\trules=2",
                                        "listing=open\trules=1",
                                        "listing=open\trules=2\tcurse=1",
                                        "listing=modded\tseeds=open\tmods=1a\trules=2",
                                        "listing=modded\tseeds=open\tmods=2b\trules=2",
                                        "listing=modded\tseeds=seeded\tmods=1a\trules=2"};
    struct folder *folder = *state;
    const char *lines = "";
    for (int i = 0; i < 2 * COUNT_OF(kinds); i++)
        lines = folder_format(folder, "%sname=p%d\tmode=escape\t%s\tid=20310101-000000-%08x\n",
                              lines, i % 2, kinds[i / 2], (unsigned)i);
    folder_write(folder_format(folder, "%s/xlogfile", folder->path), lines);
    assert_string_equal(ranking(folder, LISTING_OPEN),
                        "1.p0 2.p1 1.p0 2.p1 1.p0 2.p1 1.p0 2.p1 1.p0 2.p1 ");
    assert_string_equal(ranking(folder, LISTING_SEEDED), "1.p0 2.p1 ");
}

TEST(a_guests_win_opens_the_next_curse)
{
    struct folder *folder = *state;
    struct launch launch = {
        .root = folder->path, .name = "alice", .blueprints = trial_blueprints(), .hosted = true};
    guest_finish(folder, "alice", seed_random(), 1, 0);
    assert_int_equal(career_open_curse(&launch, "escape"), 0);
    folder_write(folder_format(folder, "%s/xlogfile", folder->path),
                 "name=alice\tmode=escape\trole=scout\tlisting=open\tstate=won\tid=20210101-000000-"
                 "00000000\n");
    guest_finish(folder, "alice", seed_random(), 0, TRIAL_STEPS);
    assert_int_equal(career_open_curse(&launch, "escape"), 1);
}

static int ghost_x(const struct session *session)
{
    struct sg_point at;
    return ghost_place(session_ghost(session), sg_game_view(session_game(session)),
                       session_history(session), &at)
               ? at.x
               : -1;
}

TEST(a_ghost_keeps_step_on_each_floor_and_outlasts_a_logout)
{
    guest_finish(*state, "alice", seed_chosen(5), 8, TRIAL_STEPS);
    const char *best = guest_finish(*state, "alice", seed_chosen(6), 0, TRIAL_STEPS);
    guest_finish(*state, "alice", seed_chosen(7), 0, TRIAL_STAIRS);
    struct session *session = guest_open(*state, "alice");
    assert_true(session_start_race(session, &(struct ghost_wish){.which = "best"},
                                   &(struct sg_setup){0}, NULL));
    assert_string_equal(session_run(session)->ghost, best);
    assert_int_equal(session_run(session)->setup.seed, 6);
    guest_play(session, 4, 0);
    assert_int_equal(ghost_x(session), 3); /* two blows and two steps */
    guest_play(session, 0, TRIAL_STAIRS - 1);
    assert_int_equal(ghost_x(session), -1); /* it has gone down */
    session_do(session, (struct sg_command[]){trial_command(TRIAL_STAIRS - 1)});
    assert_contains(trial_notices(*state, session), "The ghost leads by 0:02.0");
    trial_close(session);
    session = guest_open(*state, "alice");
    guest_play(session, 3, 0);
    assert_int_equal(ghost_x(session), 2);
    for (int step = TRIAL_STAIRS; step < TRIAL_STEPS; step++)
        session_do(session, (struct sg_command[]){trial_command(step)});
    assert_contains(trial_notices(*state, session), "alice's ghost beats you by 0:03.5");
    assert_true(
        session_retry(session, &session_run(session)->setup, session_run(session)->seed, NULL));
    assert_string_equal(session_run(session)->ghost, best);
    trial_close(session);
}

TEST(a_ghost_is_not_drawn_on_unknown_ground)
{
    const char *id = guest_finish(*state, "alice", seed_chosen(5), 0, TRIAL_STEPS);
    struct session *session = guest_open(*state, "bob");
    assert_true(session_start_race(session, &(struct ghost_wish){.which = id},
                                   &(struct sg_setup){0}, NULL));
    struct sg_view view = *sg_game_view(session_game(session));
    struct sg_point at;
    assert_true(ghost_place(session_ghost(session), &view, session_history(session), &at));
    struct sg_cell *dark = sg_alloc((size_t)view.width * (size_t)view.height, sizeof *dark);
    view.cells = dark;
    assert_false(ghost_place(session_ghost(session), &view, session_history(session), &at));
    free(dark);
    trial_close(session);
}

TEST(the_ghost_option_takes_the_seed_and_the_mods_of_its_run)
{
    const char *id = guest_finish(*state, "alice", seed_chosen(5), 0, TRIAL_STEPS);
    struct ending ending =
        child_run(*state, folder_format(*state, "--text --name bob --state-dir ~ --ghost %s", id),
                  TRIAL_SCRIPT);
    assert_contains(ending.out, "You race alice's ghost, who escaped");
    assert_contains(ending.out, "You tie with alice's ghost.");
    assert_contains(child_run(*state, "replay --verify --name bob --state-dir ~", "").out,
                    "trial (modded), seed 5,");
    assert_contains(child_run(*state, "script --name carol --state-dir ~ --ghost best", "").errors,
                    "carol has finished no run to race");
    assert_contains(child_run(*state, "script --state-dir ~ --ghost ../x", "").errors,
                    "\"best\" or the id of a run");
}

static const char *page(struct folder *folder, const char *path)
{
    const char *file = folder_find(folder, folder_format(folder, "web/%s", path));
    return file ? folder_read(folder, file) : NULL;
}

TEST(the_site_keeps_names_as_text_and_todays_runs_to_itself)
{
    struct folder *folder = *state;
    const char *web = folder_format(folder, "%s/web", folder->path), *seed = todays_seed(folder);
    const char *open = guest_finish(folder, "<i>\"&'/..", seed_random(), 0, TRIAL_STEPS);
    const char *daily = guest_finish(folder, "alice", seed_daily(), 0, TRIAL_STEPS);
    struct sg_faults *faults = sg_faults_new();
    assert_true(site_write(folder->path, web, faults));
    const char *pages[] = {"index.html",    "tables.html",
                           "players.html",  "players/_3c*",
                           "tables/*open*", folder_format(folder, "runs/%s.html", open)};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        assert_contains(page(folder, pages[i]), "&#60;i&#62;&#34;&#38;&#39;/..");
        assert_null(strstr(page(folder, pages[i]), "<i>"));
    }
    assert_contains(page(folder, "tables/*daily*"), "alice");
    assert_null(strstr(page(folder, "tables/*daily*"), seed));
    assert_null(strstr(page(folder, "players/alice.html"), daily));
    assert_null(page(folder, folder_format(folder, "runs/%s.html", daily)));
    pass_a_day();
    folder_write(folder_format(folder, "%s/runs/mine.html", web), "<p>Not the site's.");
    child_run(folder, "admin --state-dir ~ remove \"<i>\\\"&'/..\"", "");
    assert_true(site_write(folder->path, web, faults));
    assert_contains(page(folder, "dailies.html"), seed);
    assert_contains(page(folder, folder_format(folder, "runs/%s.html", daily)), "alice the tester");
    assert_null(page(folder, "players/_3c*"));
    assert_non_null(page(folder, "runs/mine.html"));
    assert_false(site_write(folder->path, "Makefile/web", faults));
    assert_contains(trial_faults(folder, faults), "Not a directory");
}

TEST(milestones_tell_of_a_run_but_give_away_nothing_of_the_race)
{
    guest_finish(*state, "racer", seed_daily(), 0, TRIAL_STAIRS);
    const char *log = folder_read(*state, folder_find(*state, "milestones"));
    assert_int_equal(count_of(log, "\n"), 1);
    assert_contains(log, "\tmilestone=lost on floor 2\n");
    guest_finish(*state, "alice", seed_random(), 0, TRIAL_STEPS);
    log = folder_read(*state, folder_find(*state, "milestones"));
    assert_contains(log, "\tmilestone=Floor 2: The last trial.");
    assert_contains(log, "\ttype=win\tname=alice\t");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GUEST_TEST(the_seed_is_shared_secret_and_told_when_the_day_is_over),
        GUEST_TEST(one_attempt_counts_however_it_ends),
        GUEST_TEST(an_attempt_that_ends_after_its_day_is_out_of_the_race),
        GUEST_TEST(todays_runs_are_shown_only_to_those_who_have_ended_their_own),
        GUEST_TEST(losses_rank_by_depth_crystals_and_sand_and_each_player_has_one_row),
        GUEST_TEST(mods_rules_and_curses_keep_tables_apart),
        GUEST_TEST(a_guests_win_opens_the_next_curse),
        GUEST_TEST(a_ghost_keeps_step_on_each_floor_and_outlasts_a_logout),
        GUEST_TEST(a_ghost_is_not_drawn_on_unknown_ground),
        GUEST_TEST(the_ghost_option_takes_the_seed_and_the_mods_of_its_run),
        GUEST_TEST(the_site_keeps_names_as_text_and_todays_runs_to_itself),
        GUEST_TEST(milestones_tell_of_a_run_but_give_away_nothing_of_the_race),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
