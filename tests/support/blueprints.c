#include "support/blueprints.h"

#include "parts/registry.h"
#include "support/test.h"

void add_test_source(struct sources *sources, const char *path, int layer, const char *xml)
{
    char *file = sg_format("<blueprints>%s</blueprints>", xml);
    sg_sources_add(sources, (struct source){path, file, strlen(file), .layer = layer});
    free(file);
}

struct sg_blueprints *blueprints_or_fail(struct sources sources, const struct registry *registry)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_from(sources, registry, faults);
    for (int i = 0; i < sg_faults_count(faults); i++)
        print_error("%s\n", sg_faults_at(faults, i));
    sg_faults_free(faults);
    assert_non_null(blueprints);
    return blueprints;
}

struct sg_blueprints *blueprints_over_stock(const char *xml)
{
    struct sources sources = sg_stock_sources();
    add_test_source(&sources, "test.xml", 1, xml);
    return blueprints_or_fail(sources, &sg_registry);
}

struct sg_blueprints *blueprints_alone(const char *xml)
{
    struct sources sources = {0};
    add_test_source(&sources, "test.xml", 0, xml);
    return blueprints_or_fail(sources, &sg_registry);
}
