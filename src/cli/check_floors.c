/* Whether rooms fit on a floor shows only when it is made, which a game might do an hour in. */
#include "cli/check.h"

enum { PREFAB_SEEDS = 6 };

/* False, with a fault, if a prefab that the floor requires had to be left out. */
static bool has_its_prefabs(const struct checker *checker, const struct floor_spec *floor,
                            uint64_t seed)
{
    struct plan plan;
    if (!sg_plan_make(&plan, (struct plan_request){floor, seed, 1, false}, checker->faults))
        return false;
    bool complete = !plan.misfit;
    if (!complete)
        sg_plan_explain_misfit(&plan, floor, checker->faults);
    sg_plan_free(&plan);
    return complete;
}

/* An optional prefab that never fits would be left out in silence, so it is tried as required. */
static void try_optional_prefab(const struct checker *checker, struct floor_spec floor,
                                struct room_choice choice)
{
    if (!choice.weight || !floor.max_prefabs || floor.min_rooms < 2) {
        sg_fault(
            checker->warnings, choice.origin,
            "prefab \"%s\" never appears on floor \"%s\"; it needs a weight, max_prefabs above "
            "0 and min_rooms above 1",
            choice.prefab->name, floor.name);
        return;
    }
    choice.least = choice.most = 1;
    floor.prefabs = (room_choices){&choice, 1};
    floor.themes.count = 0; /* they take most of the time, and no space */
    has_its_prefabs(checker, &floor, 0);
}

static void try_prefabs(const struct checker *checker, const struct floor_spec *floor)
{
    bool modded = checker->stock_only || floor->modded;
    struct floor_spec unthemed = *floor;
    unthemed.themes.count = 0;
    EACH (choice, floor->prefabs)
        if (!choice->least && choice->most && (modded || choice->prefab->modded))
            try_optional_prefab(checker, *floor, *choice);
    for (uint64_t seed = 1; seed <= PREFAB_SEEDS && has_its_prefabs(checker, &unthemed, seed);
         seed++)
        continue;
}

void check_floors(const struct checker *checker)
{
    const struct floor_spec *floor;
    for (int i = 0; i < MOST_TRIED_FLOORS && (floor = sg_library_floor_at(checker->library, i));
         i++) {
        struct plan plan;
        if (!sg_plan_make(&plan, (struct plan_request){.floor = floor, .depth = 1},
                          checker->faults))
            continue;
        check_goals(checker, floor, &plan);
        if (plan.misfit)
            sg_plan_explain_misfit(&plan, floor, checker->faults);
        else if (floor->prefabs.count)
            try_prefabs(checker, floor);
        sg_plan_free(&plan);
    }
}
