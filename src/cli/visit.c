#include "cli/visit.h"

#include "game/trace.h"
#include "os/signals.h"
#include "store/paths.h"

enum { USUAL_IDLE_SECONDS = 1800 };

static struct launch launch_from(const struct options *options)
{
    struct launch launch = {
        .trace = {options->trace, sg_game_trace},
        .setup = {.seed = options->seed,
                  .mode = options->mode,
                  .floor = options->floor,
                  .preset = options->preset},
        .seed = options->run_seed,
        .new_run = options->new_run,
        .hosted = options->host,
    };
    memcpy(launch.setup.points, options->points, sizeof options->points);
    return launch;
}

static enum status run(struct launch *launch, const struct options *options, enum purpose purpose,
                       visitor *visit)
{
    struct sg_blueprints *blueprints = NULL;
    if (purpose != VISIT_TO_LOOK && !(blueprints = cli_load_blueprints(options)))
        return STATUS_FAILED;
    launch->blueprints = blueprints;
    launch->scripted = purpose == VISIT_BY_SCRIPT;
    if (purpose != VISIT_TO_VERIFY)
        signals_catch();
    if (options->host)
        signals_host(options->given & TAKES(IDLE) ? options->idle : USUAL_IDLE_SECONDS);
    struct sg_faults *faults = sg_faults_new();
    bool done = visit(launch, options, faults);
    sg_blueprints_free(blueprints);
    return cli_report(faults) == STATUS_DONE && done ? STATUS_DONE : STATUS_FAILED;
}

enum status cli_visit(const struct options *options, enum purpose purpose, visitor *visit)
{
    char *root = NULL;
    if (options->state_dir)
        root = sg_copy_string(options->state_dir);
    else if (purpose != VISIT_BY_SCRIPT && !(root = paths_state()))
        return cli_fail("there is nowhere to keep runs: set HOME, or give --state-dir");
    char *name = options->name ? sg_copy_string(options->name) : paths_default_name();
    char *settings = options->host ? paths_player(root, name, "config.xml") : paths_settings();
    struct launch launch = launch_from(options);
    launch.root = root;
    launch.name = name;
    launch.settings = settings;
    enum status status = run(&launch, options, purpose, visit);
    free(settings);
    free(name);
    free(root);
    return status;
}
