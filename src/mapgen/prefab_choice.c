/* Which prefabs a floor gets, and where. */
#include "mapgen/prefab.h"

#include "base/names.h"

static struct rect size_of(const struct prefab_spec *prefab, bool turned)
{
    const struct grid *cells = &prefab->map.cells;
    return turned ? (struct rect){0, 0, cells->height, cells->width} : sg_rect_of(cells);
}

static bool fits(const struct prefab_spec *prefab, const struct floor_spec *floor, bool turned)
{
    struct rect walls = sg_rect_grow(size_of(prefab, turned), 1);
    return (prefab->turn || !turned) && walls.w <= floor->width && walls.h <= floor->height;
}

bool sg_prefab_fits(const struct prefab_spec *prefab, const struct floor_spec *floor)
{
    return fits(prefab, floor, false) || fits(prefab, floor, true);
}

static int area(const struct prefab_site *site)
{
    return site->rect.w * site->rect.h;
}

/* Keeps the required ones first, and then the larger ones. */
static void add_site(struct draft *draft, const struct room_choice *choice, bool required)
{
    const struct prefab_spec *prefab = choice->prefab;
    bool turned = fits(prefab, draft->floor, true) &&
                  (!fits(prefab, draft->floor, false) || sg_random_chance(&draft->random, 50));
    struct prefab_site site = {choice, size_of(prefab, turned), turned, required};
    int place = 0;
    EACH (other, draft->sites)
        place += other->required != required ? other->required : area(other) >= area(&site);
    VEC_INSERT(draft->sites, place, site);
}

/* By weight, among the choices that have copies to spare; -1 if none has. */
static int pick_spare(struct draft *draft, const int *spare)
{
    int picked = -1, total = 0;
    for (int i = 0; i < draft->floor->prefabs.count; i++) {
        int weight = spare[i] ? draft->floor->prefabs.items[i].weight : 0;
        total += weight;
        if (weight && sg_random_below(&draft->random, total) < weight)
            picked = i;
    }
    return picked;
}

static void add_optional_sites(struct draft *draft)
{
    const struct floor_spec *floor = draft->floor;
    int *spare = sg_alloc((size_t)floor->prefabs.count, sizeof *spare);
    for (int i = 0; i < floor->prefabs.count; i++) {
        const struct room_choice *choice = &floor->prefabs.items[i];
        spare[i] = sg_random_between(&draft->random, 0, choice->most - choice->least);
    }
    int limit = sg_min(floor->max_prefabs, floor->min_rooms / 2), picked;
    while (draft->sites.count < limit && (picked = pick_spare(draft, spare)) >= 0) {
        spare[picked]--;
        add_site(draft, &floor->prefabs.items[picked], false);
    }
    free(spare);
}

static bool is_in_lot(const struct room_choice *choice, const char *lot)
{
    return choice->lot && sg_same_name(choice->lot, lot);
}

static bool opens_a_lot(const struct floor_spec *floor, const struct room_choice *choice)
{
    for (const struct room_choice *other = floor->prefabs.items; other < choice && choice->lot;
         other++)
        if (is_in_lot(other, choice->lot))
            return false;
    return choice->lot != NULL;
}

static void draw_lot(struct draft *draft, const char *lot)
{
    const struct room_choice *picked = NULL;
    int total = 0;
    EACH (choice, draft->floor->prefabs) {
        if (!choice->weight || !is_in_lot(choice, lot) ||
            !sg_prefab_fits(choice->prefab, draft->floor))
            continue;
        total += choice->weight;
        if (sg_random_below(&draft->random, total) < choice->weight)
            picked = choice;
    }
    if (picked && draft->sites.count < sg_min(draft->floor->min_rooms / 2, MOST_PREFABS))
        add_site(draft, picked, true);
}

void sg_choose_prefabs(struct draft *draft)
{
    if (draft->demand == NO_PREFABS)
        return;
    EACH (choice, draft->floor->prefabs)
        for (int i = 0; i < choice->least; i++)
            add_site(draft, choice, true);
    if (draft->demand != ALL_PREFABS)
        return;
    EACH (choice, draft->floor->prefabs)
        if (opens_a_lot(draft->floor, choice))
            draw_lot(draft, choice->lot);
    add_optional_sites(draft);
}

bool sg_place_prefabs(struct draft *draft,
                      bool (*find_place)(struct draft *, struct rect *, void *), void *layout)
{
    int kept = 0;
    for (int i = 0; i < draft->sites.count; i++) {
        struct prefab_site site = draft->sites.items[i];
        if (find_place(draft, &site.rect, layout)) {
            draft->sites.items[kept++] = site;
            EACH_POINT (at, sg_rect_grow(site.rect, 1))
                sg_mark(draft, at, MARK_PREFAB | (sg_rect_has(site.rect, at) ? MARK_ROOM : 0));
        } else if (site.required) {
            draft->misfit = site.choice;
            return false;
        }
    }
    draft->sites.count = kept;
    return true;
}
