/* sandglass check */
#include "cli/check.h"

#include <stdio.h>

#include "cli/cli.h"
#include "game/blueprints.h"
#include "game/lint.h"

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

/* The length of the "FILE:LINE: " that a message starts with, or 0. */
static int origin_length(const char *message)
{
    for (const char *colon = message; (colon = strchr(colon, ':')); colon++) {
        const char *end = colon + 1 + strspn(colon + 1, "0123456789");
        if (end > colon + 1 && strncmp(end, ": ", 2) == 0)
            return (int)(end + 2 - message);
    }
    return 0;
}

/* As a compiler does, with the label after FILE:LINE, which editors look for at the start. */
static void print_messages(const struct sg_faults *messages, const char *label)
{
    for (int i = 0; i < sg_faults_count(messages); i++) {
        const char *message = sg_faults_at(messages, i);
        int length = origin_length(message);
        fprintf(stderr, "%.*s%s%s\n", length, message, label, message + length);
    }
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
    struct checker checker = {sg_blueprints_library(blueprints), !files, sg_faults_new(),
                              sg_faults_new()};
    sg_lint(sg_blueprints_library(blueprints), checker.warnings);
    check_floors(&checker);
    check_themes(&checker);
    fflush(stdout);
    print_messages(sg_blueprints_warnings(blueprints), "warning: ");
    print_messages(checker.warnings, "warning: ");
    print_messages(checker.faults, "");
    bool sound = !sg_faults_count(checker.faults);
    sg_faults_free(checker.faults);
    sg_faults_free(checker.warnings);
    sg_blueprints_free(blueprints);
    if (!sound)
        return STATUS_FAILED;
    if (files)
        printf("No faults in %d file%s.\n", files, sg_plural(files));
    else
        printf("No faults, and no *.xml files beyond the stock blueprints.\n");
    return STATUS_DONE;
}
