#include "support/plan_hash.h"

#include <inttypes.h>

#include "base/hash.h"
#include "support/floor_specs.h"

/* Each hash covers the first six depths of one seed. They may change between releases, but never
 * between compilers or machines. */
static const struct golden {
    enum layout layout;
    uint64_t seed, hash;
} goldens[] = {
    {LAYOUT_ROOMS, 0, UINT64_C(0xacd6acebb4e2f899)},
    {LAYOUT_ROOMS, 42, UINT64_C(0x7113bc583df80854)},
    {LAYOUT_ROOMS, UINT64_MAX, UINT64_C(0x9f063519b9a40248)},
    {LAYOUT_LABYRINTH, 1, UINT64_C(0xa0d3112a40934dbc)},
    {LAYOUT_LABYRINTH, UINT64_C(1) << 63, UINT64_C(0x26449651754c44e0)},
};

static uint64_t hash_pair(uint64_t hash, int a, int b)
{
    return sg_hash_number(sg_hash_number(hash, (uint64_t)a), (uint64_t)b);
}

uint64_t plan_hash(uint64_t hash, const struct plan *plan)
{
    hash = sg_hash_bytes(hash, plan->terrain.cells, (size_t)sg_grid_area(&plan->terrain));
    EACH (room, plan->rooms) {
        hash = hash_pair(hash_pair(hash, room->rect.x, room->rect.y), room->rect.w, room->rect.h);
        hash = sg_hash_string(hash, room->theme ? room->theme->name : NULL);
        hash = hash_pair(sg_hash_number(hash, room->fallback), room->dead_end, room->vault);
    }
    EACH (corridor, plan->corridors)
        hash = hash_pair(sg_hash_number(hash, corridor->tree), corridor->from, corridor->to);
    EACH (placed, plan->placements) {
        hash = sg_hash_string(hash_pair(hash, placed->at.x, placed->at.y), placed->thing->name);
        hash = sg_hash_string(hash, placed->holds ? placed->holds->name : NULL);
    }
    return hash_pair(hash_pair(hash, plan->start.x, plan->start.y), plan->exit.x, plan->exit.y);
}

static uint64_t hash_six_floors(const struct floor_spec *floor, uint64_t seed)
{
    struct sg_faults *faults = sg_faults_new();
    uint64_t hash = HASH_START;
    for (int depth = 1; depth <= 6; depth++) {
        struct plan plan;
        if (!sg_plan_make(&plan, (struct plan_request){floor, seed, depth, depth == 6}, faults))
            break;
        hash = plan_hash(hash, &plan);
        sg_plan_free(&plan);
    }
    sg_faults_free(faults);
    return hash;
}

char *golden_floors_complaint(void)
{
    struct test_floors *floors = test_floors_new();
    struct text diagnostic = {0};
    for (const struct golden *golden = goldens; golden < goldens + COUNT_OF(goldens); golden++) {
        const struct floor_spec *floor =
            golden->layout == LAYOUT_ROOMS ? &floors->rooms : &floors->labyrinth;
        uint64_t hash = hash_six_floors(floor, golden->seed);
        if (hash != golden->hash)
            sg_text_add(&diagnostic, "%s, seed %" PRIu64 ": 0x%" PRIx64 ", not 0x%" PRIx64 "\n",
                        floor->name, golden->seed, hash, golden->hash);
    }
    test_floors_free(floors);
    return diagnostic.length ? sg_text_take(&diagnostic) : NULL;
}
