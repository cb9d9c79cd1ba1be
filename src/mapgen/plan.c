#include "mapgen/plan.h"

#include "mapgen/draft.h"

enum {
    MOST_LAYOUTS = 200,
    CELLS_LAID_OUT = 4000000, /* over all attempts, so a very large floor gets fewer of them */
    MOST_FURNISHINGS = 10,
};

const char *const sg_layout_names[] = {"rooms", "labyrinth", "fixed", NULL};

enum outcome { MADE, NO_ROOMS, NO_VAULTS, NO_PLACE };

static void copy_map(struct draft *draft)
{
    const struct picture_spec *map = &draft->floor->map;
    thing_list things = {0};
    EACH_POINT (at, sg_rect_of(&map->cells)) {
        const struct tile_spec *tile =
            &map->tiles.items[map->cells.cells[sg_grid_index(&map->cells, at)]];
        sg_draft_paint(draft, at, sg_tile_terrain(draft->floor, tile));
        things.count = 0;
        sg_spawn_roll(tile->spawn, (struct habitat){.depth = draft->depth}, &draft->random,
                      &things);
        EACH (thing, things)
            sg_draft_put(draft, (struct placement){at, *thing, NULL});
    }
    VEC_FREE(things);
    draft->plan->start = draft->floor->start;
}

static enum outcome generate(struct draft *draft)
{
    if (!(draft->floor->layout == LAYOUT_ROOMS ? sg_lay_rooms(draft) : sg_lay_labyrinth(draft)))
        return NO_ROOMS;
    sg_raise_walls(draft);
    if (!sg_choose_vaults(draft))
        return NO_VAULTS;
    sg_fill_interiors(draft);
    sg_hang_doors(draft);
    return sg_place_goals(draft) && sg_furnish(draft) ? MADE : NO_PLACE;
}

/* Starts from solid rock. Each attempt has a random stream of its own. */
static enum outcome attempt(struct plan *plan, struct plan_request request, int number)
{
    const struct floor_spec *floor = request.floor;
    bool fixed = floor->layout == LAYOUT_FIXED;
    int width = fixed ? floor->map.cells.width : floor->width;
    int height = fixed ? floor->map.cells.height : floor->height;
    *plan = (struct plan){.terrain = sg_grid_new(width, height), .exit = NOWHERE};
    struct draft draft = {
        .plan = plan,
        .floor = floor,
        .depth = request.depth,
        .last = request.last,
        .random = sg_random_stream(request.seed, "plan", request.depth * MOST_LAYOUTS + number),
        .marks = sg_grid_new(width, height),
        .detours = sg_grid_new(width, height),
    };
    memset(draft.marks.cells, MARK_CLOSED, (size_t)sg_grid_area(&draft.marks));
    enum outcome outcome = MADE;
    if (fixed)
        copy_map(&draft);
    else
        outcome = generate(&draft);
    sg_grid_free(&draft.marks);
    sg_grid_free(&draft.detours);
    sg_flood_free(&draft.flood);
    if (outcome != MADE)
        sg_plan_free(plan);
    return outcome;
}

static void explain_fault(const struct floor_spec *floor, enum outcome outcome,
                          struct sg_faults *faults)
{
    if (outcome == NO_ROOMS)
        sg_fault(faults, floor->origin,
                 "floor \"%s\": could not lay out %d rooms of at least %dx%d in %dx%d; "
                 "make it larger, or ask for fewer or smaller rooms",
                 floor->name, floor->min_rooms, floor->min_room_width, floor->min_room_height,
                 floor->width, floor->height);
    else if (outcome == NO_VAULTS)
        sg_fault(faults, floor->origin,
                 "floor \"%s\": too few dead ends for vaults=\"%d\"; "
                 "ask for more rooms, or fewer vaults or loops",
                 floor->name, floor->vaults);
    else
        sg_fault(faults, floor->origin,
                 "floor \"%s\": no place for all of its start, crystals, stairs and keys; "
                 "ask for more or larger rooms",
                 floor->name);
}

bool sg_plan_make(struct plan *plan, struct plan_request request, struct sg_faults *faults)
{
    int area = sg_max(request.floor->width * request.floor->height, 1);
    int layouts = sg_min(CELLS_LAID_OUT / area, MOST_LAYOUTS), furnishings = 0;
    enum outcome furthest = NO_ROOMS;
    for (int number = 0; number < layouts && furnishings < MOST_FURNISHINGS; number++) {
        enum outcome outcome = attempt(plan, request, number);
        if (outcome == MADE)
            return true;
        furnishings += outcome == NO_PLACE;
        furthest = outcome > furthest ? outcome : furthest;
    }
    explain_fault(request.floor, furthest, faults);
    return false;
}

void sg_plan_free(struct plan *plan)
{
    sg_grid_free(&plan->terrain);
    VEC_FREE(plan->rooms);
    VEC_FREE(plan->corridors);
    VEC_FREE(plan->placements);
}
