/* The modding tools: check, show and schema. */
#include <stdio.h>

#include "blueprint/tools.h"
#include "cli/cli.h"
#include "game/blueprints.h"
#include "mapgen/plan.h"
#include "parts/registry.h"

enum { MOST_TRIED_FLOORS = 200 };

static struct sg_blueprints *load_operands(const struct options *options)
{
    VEC(const char *) paths = {0};
    VEC_COPY(paths, options->blueprints);
    EACH (path, options->operands)
        VEC_PUSH(paths, *path);
    struct sg_blueprints *blueprints = cli_load_paths(options, paths.items, paths.count);
    VEC_FREE(paths);
    return blueprints;
}

/* Whether rooms fit on a floor shows only when it is made, which a game might do an hour in. */
static bool floors_can_be_made(const struct library *library)
{
    struct sg_faults *faults = sg_faults_new();
    struct plan_request request = {.depth = 1};
    for (int i = 0; i < MOST_TRIED_FLOORS && (request.floor = sg_library_floor_at(library, i));
         i++) {
        struct plan plan;
        if (sg_plan_make(&plan, request, faults))
            sg_plan_free(&plan);
    }
    int count = sg_faults_count(faults);
    for (int i = 0; i < count; i++)
        fprintf(stderr, "%s\n", sg_faults_at(faults, i));
    sg_faults_free(faults);
    return count == 0;
}

/* Given paths, it checks them as anyone would get them; given none, all that this user plays. */
enum status cli_check(const struct options *options)
{
    struct sg_blueprints *blueprints =
        options->operands.count ? load_operands(options) : cli_load_blueprints(options);
    if (!blueprints)
        return STATUS_FAILED;
    int files = 0;
    EACH (file, sg_blueprints_sources(blueprints)->files)
        files += file->layer > 0;
    bool sound = floors_can_be_made(sg_blueprints_library(blueprints));
    sg_blueprints_free(blueprints);
    if (!sound)
        return STATUS_FAILED;
    if (files)
        printf("No faults in %d file%s.\n", files, files == 1 ? "" : "s");
    else
        printf("No faults, and no *.xml files beyond the stock blueprints.\n");
    return STATUS_DONE;
}

enum status cli_show(const struct options *options)
{
    struct sg_blueprints *blueprints = cli_load_blueprints(options);
    if (!blueprints)
        return STATUS_FAILED;
    struct sg_faults *faults = sg_faults_new();
    struct text page = {0};
    sg_show(sg_blueprints_sources(blueprints), &sg_registry, options->operands.items[0], &page,
            faults);
    fputs(sg_text_string(&page), stdout);
    sg_text_free(&page);
    sg_blueprints_free(blueprints);
    return cli_report(faults);
}

enum status cli_schema(const struct options *options)
{
    (void)options;
    struct text schema = {0};
    sg_schema(&sg_registry, &schema);
    fputs(sg_text_string(&schema), stdout);
    sg_text_free(&schema);
    return STATUS_DONE;
}
