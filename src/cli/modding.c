/* sandglass show and sandglass schema */
#include <stdio.h>

#include "blueprint/tools.h"
#include "cli/cli.h"
#include "game/blueprints.h"
#include "parts/registry.h"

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
