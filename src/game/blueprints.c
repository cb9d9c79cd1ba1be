#include "game/blueprints.h"

#include "base/hash.h"

#include "game/stock.h"
#include "parts/registry.h"

struct sg_blueprints {
    struct sources sources;
    struct library *library;
    struct rays rays;
};

const struct rays *sg_blueprints_rays(const struct sg_blueprints *blueprints)
{
    return &blueprints->rays;
}

const struct library *sg_blueprints_library(const struct sg_blueprints *blueprints)
{
    return blueprints->library;
}

const struct sources *sg_blueprints_sources(const struct sg_blueprints *blueprints)
{
    return &blueprints->sources;
}

const struct sg_faults *sg_blueprints_warnings(const struct sg_blueprints *blueprints)
{
    return sg_library_warnings(blueprints->library);
}

int sg_blueprints_rules(const struct sg_blueprints *blueprints)
{
    return sg_library_rules(blueprints->library)->number;
}

static struct sources stock_of(int rules)
{
    struct sources sources = {0};
    for (const struct stock_file *file = sg_stock_files; file->rules; file++)
        if (file->rules == rules)
            VEC_PUSH(sources.files, file->source);
    return sources;
}

struct sources sg_stock_sources(void)
{
    return stock_of(SG_NEWEST_RULES);
}

static bool check_rules(int rules, struct sg_faults *faults)
{
    if (rules >= 1 && rules <= SG_NEWEST_RULES)
        return true;
    sg_fault(faults, NO_ORIGIN, "there are no rules %d; this release has 1 to %d", rules,
             SG_NEWEST_RULES);
    return false;
}

struct sg_blueprints *sg_blueprints_from(struct sources sources, const struct registry *registry,
                                         struct sg_faults *faults)
{
    struct sg_blueprints *blueprints = sg_alloc(1, sizeof *blueprints);
    blueprints->sources = sources;
    blueprints->library = sg_library_load(&sources, registry, faults);
    sg_rays_init(&blueprints->rays);
    if (blueprints->library)
        return blueprints;
    sg_blueprints_free(blueprints);
    return NULL;
}

struct sg_blueprints *sg_blueprints_load(const char *const *paths, int path_count,
                                         struct sg_faults *faults)
{
    return sg_blueprints_load_rules(SG_NEWEST_RULES, paths, path_count, faults);
}

struct sg_blueprints *sg_blueprints_load_rules(int rules, const char *const *paths, int path_count,
                                               struct sg_faults *faults)
{
    if (!check_rules(rules, faults))
        return NULL;
    struct sources sources = stock_of(rules);
    int known_faults = sg_faults_count(faults);
    for (int i = 0; i < path_count; i++)
        sg_sources_read(&sources, paths[i], i + 1, faults);
    struct sg_blueprints *blueprints = sg_blueprints_from(sources, &sg_registry, faults);
    if (sg_faults_count(faults) == known_faults)
        return blueprints;
    sg_blueprints_free(blueprints);
    return NULL;
}

struct sg_blueprints *sg_blueprints_under(const struct sg_blueprints *blueprints, int rules,
                                          struct sg_faults *faults)
{
    if (!check_rules(rules, faults))
        return NULL;
    struct sources sources = stock_of(rules);
    EACH (file, blueprints->sources.files)
        if (file->layer > 0)
            sg_sources_add(&sources, *file);
    return sg_blueprints_from(sources, &sg_registry, faults);
}

char *sg_blueprints_save(const struct sg_blueprints *blueprints, size_t *size)
{
    struct text packed = {0};
    sg_sources_pack(&blueprints->sources, &packed);
    *size = packed.length;
    return sg_text_take(&packed);
}

struct sg_blueprints *sg_blueprints_restore(const char *bytes, size_t size,
                                            struct sg_faults *faults)
{
    struct sources sources = {0};
    if (sg_sources_unpack(&sources, bytes, size, faults))
        return sg_blueprints_from(sources, &sg_registry, faults);
    sg_sources_free(&sources);
    return NULL;
}

void sg_blueprints_free(struct sg_blueprints *blueprints)
{
    if (!blueprints)
        return;
    sg_library_free(blueprints->library);
    sg_sources_free(&blueprints->sources);
    free(blueprints);
}

bool sg_blueprints_modded(const struct sg_blueprints *blueprints)
{
    EACH (file, blueprints->sources.files)
        if (file->layer > 0)
            return true;
    return false;
}

uint64_t sg_blueprints_mods_hash(const struct sg_blueprints *blueprints)
{
    uint64_t hash = 0;
    EACH (file, blueprints->sources.files)
        if (file->layer > 0)
            hash = sg_hash_bytes(hash ? hash : HASH_START, file->bytes, file->size);
    return hash;
}

bool sg_blueprints_mode(const struct sg_blueprints *blueprints, int index, struct sg_choice *choice)
{
    const struct mode_spec *mode = sg_library_mode_at(blueprints->library, index);
    if (mode)
        *choice = (struct sg_choice){
            .name = mode->name, .description = mode->description, .label = mode->name};
    return mode;
}

bool sg_blueprints_preset(const struct sg_blueprints *blueprints, int index,
                          struct sg_choice *choice)
{
    const struct preset_spec *preset = sg_library_preset_at(blueprints->library, index);
    if (preset)
        *choice = (struct sg_choice){preset->name,
                                     preset->description,
                                     {preset->might, preset->agility, preset->spirit},
                                     preset->name};
    return preset;
}
