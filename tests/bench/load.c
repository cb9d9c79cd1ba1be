/* Loads renamed copies of the stock blueprints, all but terrain and modes, beside parsing alone. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/names.h"
#include "bench/stopwatch.h"
#include "blueprint/xml.h"
#include "game/blueprints.h"
#include "parts/registry.h"

enum { TRIES = 5 };

struct copier {
    struct pool pool;
    VEC(const struct xml_element *) originals;
    struct name_index names;
};

static void gather(struct copier *copier, const struct source *file)
{
    const struct xml_element *root =
        sg_xml_parse(file->path, file->bytes, file->size, &copier->pool, NULL);
    for (const struct xml_element *top = root->first_child; top; top = top->next) {
        if (strstr("entity table theme prefab floor", top->name)) {
            sg_name_index_put(&copier->names, sg_xml_attribute(top, "name"), 0);
            VEC_PUSH(copier->originals, top);
        }
    }
}

/* Blueprints start with a capital, unlike choices; parts and terrain are not copied. */
static void add_renamed(const struct copier *copier, const struct xml_attribute *attribute,
                        int copy, struct text *out)
{
    bool kept = strstr(" part terrain wall ground ", attribute->name);
    struct text value = {0};
    char *list = sg_copy_string(attribute->value), *rest;
    for (char *name = strtok_r(list, ",", &rest); name; name = strtok_r(NULL, ",", &rest)) {
        name += strspn(name, " ");
        sg_text_add(&value, "%s%s", value.length ? ", " : "", name);
        if (!kept && *name <= 'Z' && sg_name_index_get(&copier->names, name) != NAME_UNKNOWN)
            sg_text_add(&value, "%d", 100 + copy);
    }
    sg_xml_add_attribute(out, attribute->name, value.length ? value.bytes : attribute->value);
    sg_text_free(&value);
    free(list);
}

static void add_copy(const struct copier *copier, const struct xml_element *element, int copy,
                     struct text *out)
{
    sg_text_add(out, "<%s", element->name);
    EACH (attribute, element->attributes)
        add_renamed(copier, attribute, copy, out);
    sg_text_add(out, ">");
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        add_copy(copier, child, copy, out);
    sg_xml_add_escaped(out, element->first_child ? "" : element->text);
    sg_text_add(out, "</%s>\n", element->name);
}

static struct sources multiplied(int times)
{
    struct sources sources = sg_stock_sources();
    struct copier copier = {0};
    EACH (file, sources.files)
        gather(&copier, file);
    for (int copy = 1; copy < times; copy++) {
        struct text xml = {0};
        sg_text_add(&xml, "<blueprints>\n");
        EACH (original, copier.originals)
            add_copy(&copier, *original, copy, &xml);
        sg_text_add(&xml, "</blueprints>\n");
        sg_sources_add(&sources, (struct source){"copy", xml.bytes, xml.length, .layer = 1});
        sg_text_free(&xml);
    }
    VEC_FREE(copier.originals);
    sg_name_index_free(&copier.names);
    sg_pool_free(&copier.pool);
    return sources;
}

static void parse(const struct sources *sources, struct sg_faults *faults)
{
    struct pool pool = {0};
    EACH (file, sources->files)
        sg_xml_parse(file->path, file->bytes, file->size, &pool, faults);
    sg_pool_free(&pool);
}

static void load(const struct sources *sources, struct sg_faults *faults)
{
    sg_library_free(sg_library_load(sources, &sg_registry, faults));
}

static double best_ms(void (*work)(const struct sources *, struct sg_faults *),
                      const struct sources *sources, struct sg_faults *faults)
{
    double best = 0;
    for (int i = 0; i < TRIES; i++) {
        double start = cpu_seconds();
        work(sources, faults);
        double took = cpu_seconds() - start;
        best = !i || took < best ? took : best;
    }
    return 1000 * best;
}

static int measure(int times)
{
    struct sources sources = multiplied(times);
    struct sg_faults *faults = sg_faults_new();
    size_t bytes = 0;
    EACH (file, sources.files)
        bytes += file->size;
    double parsing = best_ms(parse, &sources, faults), loading = best_ms(load, &sources, faults);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%4d x stock %6zu KiB %9.1f %9.1f %9ld\n", times, bytes >> 10, parsing, loading,
           usage.ru_maxrss);
    int fault_count = sg_faults_count(faults);
    if (fault_count)
        puts(sg_faults_at(faults, 0));
    sg_faults_free(faults);
    sg_sources_free(&sources);
    return fault_count > 0;
}

/* Each size gets a process, and so a peak, of its own. */
int main(void)
{
    printf("%-23s %9s %9s %9s\n", "Loading blueprints", "parse ms", "load ms", "peak KiB");
    fflush(stdout);
    int status = 0;
    for (int times = 1; times <= 36 && !status; times *= 6) {
        if (fork() == 0)
            return measure(times);
        wait(&status);
    }
    return status != 0;
}
