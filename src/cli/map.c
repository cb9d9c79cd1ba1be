/* sandglass map: floors as they are made, before anyone has played them. */
#include <stdio.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/map.h"
#include "game/blueprints.h"
#include "world/build.h"

static enum status fail_unknown(const struct library *library, const char *kind, const char *name)
{
    struct text diagnostic = {0};
    sg_library_unknown(library, kind, name, &diagnostic);
    cli_fail("%s", sg_text_string(&diagnostic));
    sg_text_free(&diagnostic);
    return STATUS_FAILED;
}

/* Fills in the floor that the options name, as a game would meet it. */
static enum status choose_floor(const struct library *library, const struct options *options,
                                struct plan_request *request)
{
    const struct mode_spec *mode =
        options->mode ? sg_library_mode(library, options->mode) : sg_library_mode_at(library, 0);
    if (!mode)
        return fail_unknown(library, "mode", options->mode ? options->mode : "");
    request->depth = options->depth ? options->depth : 1;
    if (options->floor) {
        request->floor = sg_library_floor(library, options->floor);
        request->last = true;
        if (!options->depth)
            request->depth = sg_mode_depth(mode, request->floor);
        return request->floor ? STATUS_DONE : fail_unknown(library, "floor", options->floor);
    }
    if (request->depth > mode->floors.count) {
        cli_fail("--depth %d: mode \"%s\" ends at depth %d", request->depth, mode->name,
                 mode->floors.count);
        return STATUS_USAGE;
    }
    request->floor = mode->floors.items[request->depth - 1];
    request->last = request->depth == mode->floors.count;
    return STATUS_DONE;
}

static bool wants_color(const struct options *options)
{
    if (options->color && strcmp(options->color, "auto") != 0)
        return strcmp(options->color, "never") != 0;
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_color && *no_color) && term && strcmp(term, "dumb") != 0;
}

static enum status print_floors(const struct library *library, const struct options *options,
                                struct plan_request request)
{
    struct sg_faults *faults = sg_faults_new();
    struct text out = {0};
    struct plan plan;
    for (int i = 0; i < (options->count ? options->count : 1) && !ferror(stdout); i++) {
        request.seed = options->seed + (uint64_t)i;
        if (!sg_plan_make(&plan, request, faults))
            break;
        if (plan.misfit)
            sg_plan_explain_misfit(&plan, request.floor, faults);
        struct world *world = sg_world_build(library, &plan, request.seed, request.depth);
        struct made_floor floor = {request, &plan, world,
                                   i ? seed_chosen(request.seed) : options->run_seed};
        sg_text_clear(&out);
        if (options->json)
            map_add_json(&out, floor);
        else
            map_add_picture(&out, floor, wants_color(options));
        printf("%s%s", i && !options->json ? "\n" : "", sg_text_string(&out));
        sg_world_free(world);
        sg_plan_free(&plan);
    }
    sg_text_free(&out);
    return cli_report(faults);
}

enum status cli_map(const struct options *options)
{
    struct sg_blueprints *blueprints = cli_load_blueprints(options);
    if (!blueprints)
        return STATUS_FAILED;
    const struct library *library = sg_blueprints_library(blueprints);
    struct plan_request request = {0};
    enum status status = choose_floor(library, options, &request);
    if (status == STATUS_DONE)
        status = print_floors(library, options, request);
    sg_blueprints_free(blueprints);
    return status;
}
