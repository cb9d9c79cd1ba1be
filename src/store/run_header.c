#include "store/run_header.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#include "base/number.h"
#include "os/clock.h"

enum { ID_LENGTH = sizeof "20310409-235959-0123abcd" - 1 };

const char *const listing_names[LISTINGS + 1] = {"open",   "daily",    "seeded",
                                                 "modded", "scripted", "unscored"};

const char *run_new_id(struct pool *pool)
{
    char id[ID_LENGTH + 1];
    struct tm now;
    gmtime_r(&(time_t){(time_t)clock_now()}, &now);
    size_t length = strftime(id, sizeof id, "%Y%m%d-%H%M%S-", &now);
    snprintf(id + length, sizeof id - length, "%08" PRIx32, (uint32_t)seed_random().number);
    return sg_pool_intern(pool, id, ID_LENGTH);
}

bool run_is_id(const char *id)
{
    return id && strspn(id, "0123456789abcdef-") == ID_LENGTH && !id[ID_LENGTH];
}

enum listing run_listing(const struct run_header *run, const struct sg_view *view)
{
    if (!view->scored)
        return LISTING_UNSCORED;
    return view->modded && run->listing < LISTING_MODDED ? LISTING_MODDED : run->listing;
}

void run_keep(struct run_header *run, struct pool *pool)
{
    const char **strings[] = {&run->id,         &run->name,        &run->release,
                              &run->setup.mode, &run->setup.floor, &run->setup.preset,
                              &run->ghost};
    for (int i = 0; i < COUNT_OF(strings); i++)
        if (*strings[i])
            *strings[i] = sg_pool_string(pool, *strings[i]);
}

void run_write(const struct run_header *run, struct text *line)
{
    const struct sg_setup *setup = &run->setup;
    record_add(line, "id", "%s", run->id);
    record_add(line, "name", "%s", run->name);
    record_add(line, "release", "%s", run->release);
    record_add(line, "started", "%" PRId64, run->started);
    record_add(line, "listing", "%s", listing_names[run->listing]);
    record_add(line, "blueprints", "%016" PRIx64, run->blueprints);
    record_add(line, "rules", "%d", run->rules);
    if (run->mods)
        record_add(line, "mods", "%016" PRIx64, run->mods);
    if (run->seed.day)
        record_add(line, "day", "%d", run->seed.day);
    if (run->ghost)
        record_add(line, "ghost", "%s", run->ghost);
    if (setup->mode)
        record_add(line, "mode", "%s", setup->mode);
    if (setup->floor)
        record_add(line, "floor", "%s", setup->floor);
    if (setup->preset)
        record_add(line, "preset", "%s", setup->preset);
    if (setup->curse)
        record_add(line, "curse", "%d", setup->curse);
    if (setup->day)
        record_add(line, "twist", "%d", setup->day);
    record_add(line, "points", "%d,%d,%d", setup->points[SG_MIGHT], setup->points[SG_AGILITY],
               setup->points[SG_SPIRIT]);
}

int run_read_rules(const struct record *record)
{
    return sg_max(1, record_int(record, "rules"));
}

bool run_read(struct run_header *run, const struct record *record, struct pool *pool)
{
    int listing = record_choice(record, "listing", listing_names);
    *run = (struct run_header){
        .id = record_text(record, "id"),
        .name = record_text(record, "name"),
        .release = record_text(record, "release"),
        .started = (int64_t)record_number(record, "started"),
        .rules = run_read_rules(record),
        .listing = listing < 0 ? LISTING_UNSCORED : (enum listing)listing,
        .blueprints = record_hash(record, "blueprints"),
        .seed = seed_read(record),
        .mods = record_hash(record, "mods"),
        .ghost = record_text(record, "ghost"),
        .setup = {.mode = record_text(record, "mode"),
                  .floor = record_text(record, "floor"),
                  .preset = record_text(record, "preset"),
                  .curse = record_int(record, "curse"),
                  .day = record_int(record, "twist")},
    };
    run->setup.seed = run->seed.number;

    run_keep(run, pool);
    return run_is_id(run->id) && run->name && run->release &&
           record_ints(record_text(record, "points"), run->setup.points, SG_ATTRIBUTES);
}
