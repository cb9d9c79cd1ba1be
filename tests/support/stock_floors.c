#include "support/stock_floors.h"

#include "support/way_out.h"

typedef VEC(struct plan_request) request_list;

static bool is_listed(const request_list *requests, const struct floor_spec *floor)
{
    EACH (request, *requests)
        if (request->floor == floor)
            return true;
    return false;
}

static void list_floor(request_list *requests, const struct mode_spec *mode,
                       const struct floor_spec *floor, int depth)
{
    if (floor->layout != LAYOUT_FIXED && !is_listed(requests, floor))
        VEC_PUSH(*requests, (struct plan_request){floor, 0, depth, depth == mode->floors.count});
}

static request_list list_floors(const struct library *library)
{
    request_list requests = {0};
    const struct mode_spec *mode;
    for (int i = 0; (mode = sg_library_mode_at(library, i)); i++) {
        for (int depth = 1; depth <= mode->floors.count; depth++)
            list_floor(&requests, mode, mode->floors.items[depth - 1], depth);
        EACH (wing, mode->wings)
            list_floor(&requests, mode, wing->floor, wing->depth);
    }
    return requests;
}

struct floor_counts stock_floors_sweep(const struct library *library, int count,
                                       struct sg_faults *faults)
{
    const struct terrain_spec *terrains[MOST_TERRAINS + 1];
    for (int number = 0; number <= MOST_TERRAINS; number++)
        terrains[number] = sg_library_terrain_at(library, number);
    request_list requests = list_floors(library);
    struct floor_counts counts = {0};
    for (int seed = 0; seed < count && requests.count; seed++) {
        struct plan plan;
        struct floor_case floor = {requests.items[seed % requests.count], &plan, terrains};
        floor.request.seed = (uint64_t)seed;
        if (!sg_plan_make(&plan, floor.request, faults))
            continue;
        const char *broken = floor_broken_rule(floor);
        int lifted = spring_crystal_traps(library, &plan, floor.request);
        counts.lifted += sg_max(lifted, 0);
        if (lifted < 0)
            broken = "the crystals and stairs can be reached after each trap has sprung";
        if (broken)
            sg_fault(faults, NO_ORIGIN, "%s, seed %d: %s", floor.request.floor->name, seed, broken);
        floor_count(floor, &counts);
        sg_plan_free(&plan);
    }
    VEC_FREE(requests);
    return counts;
}
