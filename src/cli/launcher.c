#include "cli/launcher.h"

#include "game/trace.h"
#include "os/heap.h"
#include "os/signals.h"
#include "server/door.h"
#include "store/paths.h"

enum { USUAL_IDLE_SECONDS = 1800 };

static struct launch launch_from(const struct options *options)
{
    struct launch launch = {
        .trace = {options->trace, sg_game_trace},
        .setup = {.seed = options->seed,
                  .mode = options->mode,
                  .floor = options->floor,
                  .preset = options->preset,
                  .curse = options->curse},
        .curse_given = options->given & TAKES(CURSE),
        .seed = options->run_seed,
        .ghost = options->ghost,
        .rules = options->rules,
        .private_root = !options->state_dir,
        .new_run = options->new_run,
        .hosted = options->host,
        .look = !options->look                       ? LAUNCH_LOOK_AS_SET
                : strcmp(options->look, "lean") == 0 ? LAUNCH_LOOK_LEAN
                                                     : LAUNCH_LOOK_RICH,
        .by_key = options->served,
        .recorded = options->host && !options->served,
    };
    memcpy(launch.setup.points, options->points, sizeof options->points);
    return launch;
}

/* A mod that is gone or broken must not cost a stored run, which has its own copy of it. */
static struct sg_blueprints *load_blueprints(struct launch *launch, const struct options *options)
{
    heap_reserve();
    struct sg_blueprints *blueprints = cli_load_blueprints(options);
    if (blueprints || !launch->root || launch->new_run)
        return blueprints;
    launch->notice = "A mod could not be loaded, so the stored run's own blueprints are used.";
    return session_stored_blueprints(launch->root, launch->name);
}

static bool is_play(enum launch_kind kind)
{
    return kind == LAUNCH_PLAY || kind == LAUNCH_SCRIPT;
}

static bool admit_guest(const struct options *options, bool plays, struct limits *limits)
{
    if (options->served) {
        *limits = *options->served;
        return true;
    }
    struct sg_faults *faults = sg_faults_new();
    if (plays)
        door_prepare(options->state_dir);
    if (door_admits(options->state_dir, options->name, faults))
        door_enter(options->state_dir, limits, faults);
    return cli_report(faults) == STATUS_DONE;
}

static enum status run(struct launch *launch, const struct options *options, enum launch_kind kind,
                       launch_action *action)
{
    struct sg_blueprints *blueprints = NULL;

    if (is_play(kind) && !(blueprints = load_blueprints(launch, options)))
        return STATUS_FAILED;
    launch->blueprints = blueprints;
    launch->scripted = kind == LAUNCH_SCRIPT;
    if (kind != LAUNCH_REPORT)
        signals_catch();
    if (options->host)
        signals_host(options->given & TAKES(IDLE) ? options->idle : USUAL_IDLE_SECONDS);
    struct sg_faults *faults = sg_faults_new();
    bool done = action(launch, options, faults);
    sg_blueprints_free(blueprints);
    return cli_report(faults) == STATUS_DONE && done ? STATUS_DONE : STATUS_FAILED;
}

enum status cli_launch(const struct options *options, enum launch_kind kind, launch_action *action)
{
    struct limits limits;
    if (options->host && !admit_guest(options, is_play(kind), &limits))
        return STATUS_FAILED;
    char *root = NULL;
    if (options->state_dir)
        root = sg_copy_string(options->state_dir);
    else if (kind != LAUNCH_SCRIPT && !(root = paths_state()))
        return cli_fail("there is nowhere to keep runs: set HOME, or give --state-dir");
    char *name = options->name ? sg_copy_string(options->name) : paths_default_name();
    char *settings = options->host ? paths_player(root, name, "config.xml") : paths_settings();
    struct launch launch = launch_from(options);
    launch.root = root;
    launch.name = name;
    launch.limits = options->host ? &limits : NULL;
    launch.settings = settings;
    enum status status = run(&launch, options, kind, action);
    free(settings);
    free(name);
    free(root);
    return status;
}
