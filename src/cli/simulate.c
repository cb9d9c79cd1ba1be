/* sandglass simulate. Job J plays runs J, J + jobs and so on, and the runs are read back in order,
 * so the output is the same for any number of jobs. */
#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/number.h"
#include "bot/report.h"
#include "cli/cli.h"
#include "cli/jobs.h"
#include "cli/json.h"

enum { DEFAULT_RUNS = 30 };

struct simulation {
    const struct options *options;
    const struct sg_blueprints *blueprints;
    enum policy policy;
    int runs, jobs;
};

/* Unless one is asked for, the presets take turns. */
static const char *preset_for(const struct simulation *simulation, int run)
{
    if (simulation->options->preset)
        return simulation->options->preset;
    struct sg_choice preset = {0};
    int presets = 0;
    while (sg_blueprints_preset(simulation->blueprints, presets, &preset))
        presets++;
    sg_blueprints_preset(simulation->blueprints, run % sg_max(presets, 1), &preset);
    return preset.name;
}

/* NULL, after saying why, if the run cannot be played. */
static struct sg_game *start(const struct simulation *simulation, int run)
{
    const struct options *options = simulation->options;
    struct sg_setup setup = {.seed = options->seed + (uint64_t)run,
                             .mode = options->mode,
                             .floor = options->floor,
                             .preset = preset_for(simulation, run),
                             .curse = options->curse};
    memcpy(setup.points, options->points, sizeof setup.points);
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game = sg_game_new(simulation->blueprints, &setup, faults);
    cli_report(faults);
    return game;
}

static _Noreturn void work(const struct simulation *simulation, int job, FILE *results)
{
    for (int run = job; run < simulation->runs; run += simulation->jobs) {
        struct sg_game *game = start(simulation, run);
        if (!game)
            _exit(STATUS_FAILED);
        struct bot_run result = bot_play_run(game, simulation->policy);
        if (!bot_run_write(&result, results))
            _exit(STATUS_FAILED);
        bot_run_free(&result);
        sg_game_free(game);
    }
    _exit(STATUS_DONE);
}

/* The names in one kind of note, as a list; or for the ledger, as an object with their sand. */
static void add_notes(struct text *line, const char *key, const struct bot_run *result,
                      enum note_kind kind)
{
    const char *separator = "";
    sg_text_add(line, ",\"%s\":%s", key, kind == NOTE_LEDGER ? "{" : "[");
    EACH (note, result->notes) {
        if (note->kind != kind)
            continue;
        sg_text_add(line, "%s", separator);
        json_add_string(line, note->name);
        if (kind == NOTE_LEDGER)
            sg_text_add(line, ":%d", note->sand_ms);
        separator = ",";
    }
    sg_text_add(line, kind == NOTE_LEDGER ? "}" : "]");
}

static void print_json(const struct bot_run *result)
{
    static const char *const fates[] = {
        [FATE_WON] = "won", [FATE_LOST] = "lost", [FATE_STUCK] = "stuck"};
    struct text line = {0};
    sg_text_add(&line, "{\"seed\":\"%" PRIu64 "\",\"preset\":", result->seed);
    json_add_string(&line, result->preset);
    sg_text_add(&line, ",\"state\":\"%s\",\"depth\":%d,\"turns\":%d,\"deaths\":%d,\"score\":%d",
                fates[result->fate], result->depth, result->turns, result->deaths, result->score);
    sg_text_add(&line, ",\"cause\":");
    json_add_string(&line, result->fate == FATE_LOST ? result->cause : NULL);
    sg_text_add(&line, ",\"curse\":%d", result->curse);
    add_notes(&line, "ledger", result, NOTE_LEDGER);
    add_notes(&line, "route", result, NOTE_FLOOR);
    add_notes(&line, "relics", result, NOTE_RELIC_HELD);
    printf("%s}\n", sg_text_string(&line));
    sg_text_free(&line);
}

static enum status gather(const struct simulation *simulation, const job_list *jobs,
                          struct report *report)
{
    const struct options *options = simulation->options;
    bool progress = isatty(STDERR_FILENO) && !(options->json && isatty(STDOUT_FILENO));
    int run = 0;
    for (struct bot_run result; jobs->count && run < simulation->runs; run++) {
        if (progress)
            fprintf(stderr, "\rRun %d of %d", run + 1, simulation->runs);
        if (!bot_run_read(&result, jobs->items[run % jobs->count].results))
            break;
        if (options->json)
            print_json(&result);
        else
            bot_report_add(report, &result);
        bot_run_free(&result);
    }
    if (progress)
        fprintf(stderr, "\r%32s\r", "");
    if (run < simulation->runs)
        return cli_fail("the job that played seed %" PRIu64 " ended without a result",
                        options->seed + (uint64_t)run);
    return STATUS_DONE;
}

static struct text name_seeds(const struct simulation *simulation)
{
    const struct seed *first = &simulation->options->run_seed;
    struct text seeds = {0};
    if (simulation->runs == 1)
        sg_text_add(&seeds, "seed %s", seed_text(first));
    else if (seed_is_word(first))
        sg_text_add(&seeds, "%d seeds from %s", simulation->runs, seed_text(first));
    else
        sg_text_add(&seeds, "seeds %s to %" PRIu64, seed_text(first),
                    first->number + (uint64_t)simulation->runs - 1);
    return seeds;
}

static enum status simulate(const struct simulation *simulation)
{
    const struct options *options = simulation->options;
    enum status status = STATUS_DONE;
    job_list jobs = {0};
    for (int job = 0; job < simulation->jobs && status == STATUS_DONE; job++) {
        FILE *results = jobs_fork(&jobs);
        if (results)
            work(simulation, job, results);
        if (jobs.count == job)
            status = cli_fail("cannot start job %d: %s", job + 1, strerror(errno));
    }
    struct report *report = bot_report_new();
    if (status == STATUS_DONE)
        status = gather(simulation, &jobs, report);
    jobs_end(&jobs);
    if (status == STATUS_DONE && !options->json) {
        struct text seeds = name_seeds(simulation);
        printf("The %s bot, on %s%s.\n", bot_policy_names[simulation->policy],
               sg_text_string(&seeds),
               sg_blueprints_modded(simulation->blueprints) ? ", with mods" : "");
        sg_text_free(&seeds);
        bot_report_print(report, stdout);
    }
    bot_report_free(report);
    return status;
}

enum status cli_simulate(const struct options *options)
{
    struct sg_blueprints *blueprints = cli_load_blueprints(options);
    if (!blueprints)
        return STATUS_FAILED;
    struct simulation simulation = {options, blueprints,
                                    .runs = options->count ? options->count : DEFAULT_RUNS};
    simulation.jobs = sg_clamp(options->jobs, 1, simulation.runs);
    for (int policy = 0; policy < POLICIES && options->policy; policy++)
        if (strcmp(options->policy, bot_policy_names[policy]) == 0)
            simulation.policy = (enum policy)policy;

    /* A wrong name is reported once here, and not by every job. */
    struct sg_game *first = start(&simulation, 0);
    enum status status = first ? simulate(&simulation) : STATUS_FAILED;
    sg_game_free(first);
    sg_blueprints_free(blueprints);
    return status;
}
