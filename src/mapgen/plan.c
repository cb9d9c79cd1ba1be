#include "mapgen/plan.h"

#include "mapgen/prefab.h"

enum {
    MOST_LAYOUTS = 200,
    CELLS_LAID_OUT = 4000000, /* over all attempts, so a very large floor gets fewer of them */
    MOST_FURNISHINGS = 10,
};

const char *const sg_layout_names[] = {"rooms", "labyrinth", "fixed", NULL};

enum outcome { MADE, NO_ROOMS, NO_VAULTS, NO_PLACE };

struct planner {
    struct plan *plan;
    struct plan_request request;
    enum prefab_demand demand;
    const struct room_choice
        *misfit; /* the required prefab that last failed, or else the largest */
};

static enum outcome generate(struct draft *draft)
{
    sg_choose_prefabs(draft);
    if (!(draft->floor->layout == LAYOUT_ROOMS ? sg_lay_rooms(draft) : sg_lay_labyrinth(draft)) ||
        !sg_join_prefabs(draft))
        return NO_ROOMS;
    sg_raise_walls(draft);
    if (!sg_choose_vaults(draft))
        return NO_VAULTS;
    sg_draw_prefabs(draft);
    sg_fill_interiors(draft);
    sg_hang_doors(draft);
    return sg_place_goals(draft) && sg_furnish(draft) ? MADE : NO_PLACE;
}

/* Each attempt has a random stream of its own. */
static enum outcome attempt(struct planner *planner, int number)
{
    struct plan_request request = planner->request;
    const struct floor_spec *floor = request.floor;
    bool fixed = floor->layout == LAYOUT_FIXED;
    struct draft draft =
        sg_draft_new(planner->plan, floor, fixed ? floor->map.cells.width : floor->width,
                     fixed ? floor->map.cells.height : floor->height);
    draft.depth = request.depth;
    draft.last = request.last;
    draft.demand = planner->demand;
    draft.random = sg_random_stream(request.seed, "plan", request.depth * MOST_LAYOUTS + number);
    enum outcome outcome = MADE;
    if (fixed)
        sg_lay_fixed(&draft);
    else
        outcome = generate(&draft);
    if (draft.demand == REQUIRED_PREFABS && draft.misfit)
        planner->misfit = draft.misfit;
    else if (draft.demand == REQUIRED_PREFABS && !planner->misfit && draft.sites.count)
        planner->misfit = draft.sites.items[0].choice;
    sg_draft_free(&draft);
    if (outcome != MADE)
        sg_plan_free(planner->plan);
    return outcome;
}

/* If no attempt succeeds, returns the outcome of the one that got furthest. */
static enum outcome attempt_often(struct planner *planner)
{
    const struct floor_spec *floor = planner->request.floor;
    int area = sg_max(floor->width * floor->height, 1);
    int layouts = sg_min(CELLS_LAID_OUT / area, MOST_LAYOUTS), furnishings = 0;
    enum outcome furthest = NO_ROOMS;
    for (int number = 0; number < layouts && furnishings < MOST_FURNISHINGS; number++) {
        enum outcome outcome = attempt(planner, number);
        if (outcome == MADE)
            return MADE;
        furnishings += outcome == NO_PLACE;
        furthest = outcome > furthest ? outcome : furthest;
    }
    return furthest;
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

/* A run goes on without a floor's prefabs rather than end at its stairs. */
bool sg_plan_make(struct plan *plan, struct plan_request request, struct sg_faults *faults)
{
    struct planner planner = {plan, request,
                              request.floor->prefabs.count ? ALL_PREFABS : NO_PREFABS, NULL};
    enum outcome outcome;
    while ((outcome = attempt_often(&planner)) != MADE && planner.demand != NO_PREFABS)
        planner.demand++;
    if (outcome != MADE)
        explain_fault(request.floor, outcome, faults);
    else if (planner.demand == NO_PREFABS)
        plan->misfit = planner.misfit;
    return outcome == MADE;
}

void sg_plan_explain_misfit(const struct plan *plan, const struct floor_spec *floor,
                            struct sg_faults *faults)
{
    const struct prefab_spec *prefab = plan->misfit->prefab;
    sg_fault(faults, plan->misfit->origin,
             "prefab \"%s\" (%s:%d) cannot fit in floor \"%s\" with a corridor to each entrance "
             "and %d rooms in all; "
             "make the floor larger, or ask for fewer rooms or prefabs",
             prefab->name, prefab->origin.file, prefab->origin.line, floor->name, floor->min_rooms);
}

const struct room *sg_plan_room_at(const struct plan *plan, struct sg_point at)
{
    EACH (room, plan->rooms)
        if (sg_rect_has(room->rect, at))
            return room;
    return NULL;
}

void sg_plan_free(struct plan *plan)
{
    sg_grid_free(&plan->terrain);
    VEC_FREE(plan->rooms);
    VEC_FREE(plan->corridors);
    VEC_FREE(plan->placements);
}
