#include "cli/cli.h"

#include <stdio.h>

#include "os/file.h"
#include "store/paths.h"

enum status cli_fail(const char *format, ...)
{
    struct text raw = {0}, line = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&raw, format, arguments);
    va_end(arguments);
    sg_text_add_plain(&line, sg_text_string(&raw));
    fprintf(stderr, "sandglass: %s\n", sg_text_string(&line));
    sg_text_free(&raw);
    sg_text_free(&line);
    return STATUS_FAILED;
}

enum status cli_report(struct sg_faults *faults)
{
    enum status status = STATUS_DONE;
    for (int i = 0; i < sg_faults_count(faults); i++)
        status = cli_fail("%s", sg_faults_at(faults, i));
    sg_faults_free(faults);
    return status;
}

struct sg_blueprints *cli_load_paths(const struct options *options, const char *const *paths,
                                     int count)
{
    struct sg_faults *faults = sg_faults_new();
    int rules = options->rules ? options->rules : SG_NEWEST_RULES;
    struct sg_blueprints *blueprints = sg_blueprints_load_rules(rules, paths, count, faults);
    /* No "sandglass:" prefix, as editors look for FILE:LINE at the start of a line. */
    for (int i = 0; i < sg_faults_count(faults); i++)
        fprintf(stderr, "%s\n", sg_faults_at(faults, i));
    sg_faults_free(faults);
    return blueprints;
}

struct sg_blueprints *cli_load_blueprints(const struct options *options)
{
    VEC(const char *) paths = {0};
    char *mods = options->host ? NULL : paths_mods();
    if (mods && file_exists(mods))
        VEC_PUSH(paths, mods);
    EACH (path, options->blueprints)
        VEC_PUSH(paths, *path);
    struct sg_blueprints *blueprints = cli_load_paths(options, paths.items, paths.count);
    VEC_FREE(paths);
    free(mods);
    return blueprints;
}
