#include "store/session/launch.h"

#include <stdio.h>
#include <unistd.h>

#include "base/faults.h"
#include "base/names.h"
#include "os/file.h"
#include "os/heap.h"
#include "os/lines.h"
#include "os/signals.h"
#include "store/ghost.h"
#include "store/paths.h"

/* Fixed, so that a script keeps its character when a mod changes the default preset. */
#define SCRIPT_PRESET "brawler"

static bool wants_to_take_over(const char *name)
{
    printf("%s is already playing elsewhere, perhaps on a line that has dropped.\n"
           "Take over? That game is saved, and goes on here. [y/N] ",
           name);
    fflush(stdout);
    struct lines input = {0};
    enum lines_event event;
    while ((event = lines_read(&input, WAIT_FOR_EVER)) == LINES_NOT_YET)
        continue;
    const char *answer = event == LINES_GOT_ONE ? input.line + strspn(input.line, " ") : "";
    return *answer == 'y' || *answer == 'Y';
}

/* A ban can come while a guest thinks about taking over. */
static bool is_banned(const struct launch *launch)
{
    char *path = launch->hosted ? paths_player(launch->root, launch->name, BAN_FILE) : NULL;
    bool banned = path && file_exists(path);
    free(path);
    return banned;
}

static struct session *open_session(const struct launch *launch, struct sg_faults *faults)
{
    struct session_options options = {.root = launch->root,
                                      .name = launch->name,
                                      .blueprints = launch->blueprints,
                                      .trace = launch->trace,
                                      .limits = launch->limits,
                                      .race = launch->setup,
                                      .private_root = launch->private_root,
                                      .scripted = launch->scripted,
                                      .syncs_late = launch->syncs_late};
    struct session *session = NULL;
    enum session_opening opening = session_open(&session, &options, faults);
    if (opening == SESSION_BUSY && !launch->scripted && isatty(STDIN_FILENO) &&
        wants_to_take_over(launch->name) && !is_banned(launch)) {
        options.take_over = true;
        opening = session_open(&session, &options, faults);
    }
    if (opening == SESSION_BUSY)
        sg_fault(faults, NO_ORIGIN, "%s is already playing in another process", launch->name);
    return session;
}

static bool differs(const char *wanted, const char *stored)
{
    return wanted && !(stored && sg_same_name(wanted, stored));
}

static bool has_points(const struct sg_setup *setup)
{
    return setup->points[SG_MIGHT] || setup->points[SG_AGILITY] || setup->points[SG_SPIRIT];
}

/* The option that asks for another run than the stored one, or NULL. */
static const char *contradiction(const struct launch *launch, const struct session *session)
{
    const struct sg_setup *wanted = &launch->setup, *stored = &session_run(session)->setup;
    const struct sg_view *view = sg_game_view(session_game(session));
    if (launch->seed.source == SEED_CHOSEN && launch->seed.number != stored->seed)
        return "--seed";
    if (launch->seed.source == SEED_DAILY && launch->seed.number != stored->seed &&
        launch->seed.number != (uint64_t)session_run(session)->seed.day)
        return "--daily";
    const char *raced = session_run(session)->ghost;
    if (launch->ghost && (!raced || (run_is_id(launch->ghost) && differs(launch->ghost, raced))))
        return "--ghost";
    if (launch->rules && launch->rules != view->rules)
        return "--rules";
    if (differs(wanted->mode, view->mode))
        return "--mode";
    if (differs(wanted->floor, stored->floor))
        return "--floor";
    if (differs(wanted->preset, view->preset))
        return "--preset";
    if (has_points(wanted) && memcmp(wanted->points, stored->points, sizeof wanted->points) != 0)
        return "--points";
    if (launch->curse_given && wanted->curse != view->curse)
        return "--curse";
    return NULL;
}

enum plan { PLAN_RESUME, PLAN_NEW, PLAN_REFUSE };

/* A hosted player cannot change the options, so their run is resumed even if those disagree. */
static enum plan plan_for_loaded(const struct launch *launch, const struct session *session,
                                 struct sg_faults *faults)
{
    const struct sg_view *view = sg_game_view(session_game(session));
    const char *option = launch->hosted ? NULL : contradiction(launch, session);
    if (launch->new_run || (option && view->state != SG_PLAYING))
        return PLAN_NEW;
    if (!option)
        return PLAN_RESUME;
    sg_fault(faults, NO_ORIGIN,
             "%s does not match the stored run (%s, %s, floor %d, turn %d); leave it out to "
             "resume that run, or add --new to give it up",
             option, view->mode, view->preset, view->depth, view->turn);
    return PLAN_REFUSE;
}

static enum plan make_plan(const struct launch *launch, struct session *session,
                           struct sg_faults *faults)
{
    struct sg_faults *why = sg_faults_new();
    enum session_loading loading = session_load(session, why);
    enum plan plan = PLAN_REFUSE;
    if (loading == SESSION_EMPTY) {
        plan = PLAN_NEW;
    } else if (loading == SESSION_LOADED) {
        plan = plan_for_loaded(launch, session, faults);
        while (plan == PLAN_NEW && session_notice(session))
            continue; /* drop them: they are about the old run */
    } else if (loading == SESSION_TOO_NEW) {
        sg_fault(faults, NO_ORIGIN, "%s; upgrade, or play under another --name",
                 sg_faults_at(why, 0));
    } else if (loading == SESSION_UNREADABLE && !launch->new_run) {
        sg_fault(faults, NO_ORIGIN, "%s; the run is left as it is", sg_faults_at(why, 0));
    } else if (launch->new_run || launch->hosted) {
        session_tell(session, "The stored run was damaged, and is set aside.");
        plan = PLAN_NEW;
    } else {
        sg_fault(faults, NO_ORIGIN, "%s; --new sets it aside and starts again",
                 sg_faults_at(why, 0));
    }
    sg_faults_free(why);
    return plan;
}

/* Checks the mode, points and curse, so that the stored run is not given up for one that cannot
 * start.
 */
static bool can_be_played(const struct launch *launch, struct sg_faults *faults)
{
    if (!launch->setup.mode && !has_points(&launch->setup) && !launch->setup.curse)
        return true;
    struct sg_game *trial = sg_game_new(launch->blueprints, &launch->setup, faults);
    bool playable = trial != NULL;
    sg_game_free(trial);
    return playable;
}

static bool begin_race(const struct launch *launch, struct session *session,
                       struct sg_faults *faults)
{
    struct sg_choice usual = {0};
    sg_blueprints_mode(launch->blueprints, 0, &usual);
    struct ghost_wish wish = {launch->ghost,
                              launch->setup.mode,
                              launch->rules,
                              launch->setup.curse,
                              launch->seed.source == SEED_CHOSEN ? &launch->seed.number : NULL,
                              usual.name};
    return session_start_race(session, &wish, &launch->setup, faults);
}

static bool begin(const struct launch *launch, struct session *session, struct sg_faults *faults)
{
    if (launch->ghost)
        return begin_race(launch, session, faults);
    struct sg_setup setup = launch->setup;
    if (!setup.preset && launch->scripted)
        setup.preset = SCRIPT_PRESET;
    if (setup.preset || setup.floor)
        return session_start(session, &setup, launch->seed, faults);
    return can_be_played(launch, faults) && session_abandon(session, faults);
}

struct session *launch_session(const struct launch *launch, struct sg_faults *faults)
{
    if (launch->syncs_late)
        file_put_off_folders();
    struct session *session = open_session(launch, faults);
    enum plan plan = session ? make_plan(launch, session, faults) : PLAN_REFUSE;
    bool ready = plan != PLAN_REFUSE && (plan != PLAN_NEW || begin(launch, session, faults));
    if (!ready || !session_awaits_sync(session)) { /* which does both */
        file_sync_folders();
        heap_release();
    }
    if (!ready) {
        session_close(session, faults);
        return NULL;
    }
    if (launch->notice)
        session_tell(session, "%s", launch->notice);
    /* SG_RESUME from a script would list a person's run as scripted, even if the script only looks.
     */
    bool borrowed = plan == PLAN_RESUME && launch->scripted &&
                    session_run(session)->listing != LISTING_SCRIPTED;
    if (plan == PLAN_RESUME && !borrowed &&
        sg_game_view(session_game(session))->clock == SG_CLOCK_WALL)
        session_do(session, &(struct sg_command){.verb = SG_RESUME});
    return session;
}
