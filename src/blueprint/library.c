#include "blueprint/library.h"

#include "blueprint/loader.h"

enum { MOST_LISTED = 12 };

struct listed_spec {
    const char *name;
    int rank;
    const void *spec;
};

/* The blueprints of one kind that are not abstract, by rank and then by name. */
struct spec_list {
    VEC(struct listed_spec) specs;
    struct name_index index;
};

struct library {
    struct spec_list lists[KINDS];
    uint64_t fingerprint;
    struct sg_faults *warnings;
    struct pool pool;
};

static int by_rank(const void *a, const void *b)
{
    const struct listed_spec *left = a, *right = b;
    return left->rank != right->rank ? left->rank - right->rank : strcmp(left->name, right->name);
}

static void list_specs(struct spec_list *list, const struct catalog *catalog)
{
    bool ranked = false; /* the catalog is by name already */
    EACH (each, catalog->all) {
        if ((*each)->abstract)
            continue;
        VEC_PUSH(list->specs, (struct listed_spec){(*each)->name, (*each)->rank, (*each)->spec});
        ranked |= (*each)->rank != list->specs.items->rank;
    }
    if (ranked)
        qsort(list->specs.items, (size_t)list->specs.count, sizeof(struct listed_spec), by_rank);
    for (int i = 0; i < list->specs.count; i++)
        sg_name_index_put(&list->index, list->specs.items[i].name, i);
}

struct library *sg_library_load(const struct sources *sources, const struct registry *registry,
                                struct sg_faults *faults)
{
    struct library *library = sg_alloc(1, sizeof *library);
    struct loader loader = {.sources = sources, .registry = registry, .pool = &library->pool};
    bool sound = sg_loader_run(&loader, faults);
    for (enum kind_id kind = 0; sound && kind < KINDS; kind++)
        list_specs(&library->lists[kind], &loader.catalogs[kind]);
    library->fingerprint = sound ? sg_loader_fingerprint(&loader) : 0;
    library->warnings = sg_faults_new();
    sg_diagnostics_report(&loader.warnings, library->warnings);
    sg_loader_free(&loader);
    sg_pool_stop_interning(&library->pool);
    if (sound)
        return library;
    sg_library_free(library);
    return NULL;
}

void sg_library_free(struct library *library)
{
    if (!library)
        return;
    for (enum kind_id kind = 0; kind < KINDS; kind++) {
        VEC_FREE(library->lists[kind].specs);
        sg_name_index_free(&library->lists[kind].index);
    }
    sg_faults_free(library->warnings);
    sg_pool_free(&library->pool);
    free(library);
}

static const void *spec_at(const struct library *library, enum kind_id kind, int index)
{
    const struct spec_list *list = &library->lists[kind];
    return index >= 0 && index < list->specs.count ? list->specs.items[index].spec : NULL;
}

static const void *spec_named(const struct library *library, enum kind_id kind, const char *name)
{
    return spec_at(library, kind, sg_name_index_get(&library->lists[kind].index, name));
}

const struct rules_spec *sg_library_rules(const struct library *library)
{
    const struct rules_spec *rules = spec_at(library, KIND_RULES, 0);
    return rules ? rules : &sg_default_rules;
}

uint64_t sg_library_fingerprint(const struct library *library)
{
    return library->fingerprint;
}

const struct sg_faults *sg_library_warnings(const struct library *library)
{
    return library->warnings;
}

const struct entity_spec *sg_library_entity(const struct library *library, const char *name)
{
    return spec_named(library, KIND_ENTITY, name);
}

const struct terrain_spec *sg_library_terrain(const struct library *library, const char *name)
{
    return spec_named(library, KIND_TERRAIN, name);
}

const struct table_spec *sg_library_table(const struct library *library, const char *name)
{
    return spec_named(library, KIND_TABLE, name);
}

const struct floor_spec *sg_library_floor(const struct library *library, const char *name)
{
    return spec_named(library, KIND_FLOOR, name);
}

const struct mode_spec *sg_library_mode(const struct library *library, const char *name)
{
    return spec_named(library, KIND_MODE, name);
}

const struct preset_spec *sg_library_preset(const struct library *library, const char *name)
{
    return spec_named(library, KIND_PRESET, name);
}

const struct terrain_spec *sg_library_terrain_at(const struct library *library, int number)
{
    return number ? spec_at(library, KIND_TERRAIN, number - 1) : &sg_no_terrain;
}

const struct entity_spec *sg_library_entity_at(const struct library *library, int index)
{
    return spec_at(library, KIND_ENTITY, index);
}

const struct theme_spec *sg_library_theme_at(const struct library *library, int index)
{
    return spec_at(library, KIND_THEME, index);
}

const struct floor_spec *sg_library_floor_at(const struct library *library, int index)
{
    return spec_at(library, KIND_FLOOR, index);
}

const struct mode_spec *sg_library_mode_at(const struct library *library, int index)
{
    return spec_at(library, KIND_MODE, index);
}

const struct preset_spec *sg_library_preset_at(const struct library *library, int index)
{
    return spec_at(library, KIND_PRESET, index);
}

void sg_library_unknown(const struct library *library, const char *kind, const char *name,
                        struct text *diagnostic)
{
    struct guess guess = {.wrong = name};
    const struct spec_list *list = &library->lists[sg_kind_named(kind)];
    EACH (listed, list->specs)
        sg_guess_offer(&guess, listed->name);
    sg_text_add(diagnostic, "unknown %s \"%s\"", kind, name);
    sg_guess_tell(&guess, diagnostic);
    if (guess.best || list->specs.count > MOST_LISTED)
        return;
    EACH (listed, list->specs)
        sg_text_add(diagnostic, "%s%s", listed == list->specs.items ? "; expected one of " : ", ",
                    listed->name);
}
