#include "blueprint/room_choices.h"

#include "mapgen/prefab.h"

enum { HEAVIEST = 10000 };
enum { THEME_FIELD, PREFAB_FIELD, WEIGHT_FIELD, LEAST_FIELD, MOST_FIELD, LOT_FIELD };

static const struct field fields[] = {
    [THEME_FIELD] = {THEME_LINK(room_choice, theme), .help = "a theme, for rooms of 7x5 or more"},
    [PREFAB_FIELD] = {LINK_FIELD(room_choice, "prefab", prefab, prefab_spec, "prefab"),
                      .help = "a drawn room, instead of a theme"},
    [WEIGHT_FIELD] = {INT_FIELD(room_choice, weight, 0, HEAVIEST), .initial = "10",
                      .help = "a theme's share of the rooms; a prefab's chance against the others "
                              "when max_prefabs leaves too few places"},
    [LEAST_FIELD] = {INT_FIELD(room_choice, least, 0, MOST_ROOMS),
                     .help = "the fewest rooms that it gets; a prefab with neither least nor most "
                             "gets one"},
    [MOST_FIELD] = {INT_FIELD(room_choice, most, 0, MOST_ROOMS),
                    .help = "the most rooms that it gets; if not given, no limit for a theme, as "
                            "with 0, and least or 1 for a prefab"},
    [LOT_FIELD] =
        {TEXT_FIELD(room_choice, lot),
         .help =
             "any word; of the prefabs with the same one, the floor gets one by weight if it has "
             "the space, and least and most do not count"},
};

const struct form sg_rooms_form = {
    .name = "rooms",
    .help = "A theme or a prefab that the floor's rooms may have.",
    .size = sizeof(struct room_choice),
    .fields = SPAN_OF(fields),
    .joining = JOIN_REPLACE,
    .keys = 2,
    .needs_key = true,
};

static struct room_choice read_choice(struct loader *loader, const struct clause *clause)
{
    struct room_choice choice = {.origin = clause->origin};
    sg_clause_fill(loader, clause, &choice);
    if (choice.lot && choice.theme)
        sg_diagnose(loader, clause->origin, "<rooms> has a \"lot\", which is only for prefabs");
    if (choice.lot) {
        choice.least = choice.most = 0;
    } else if (choice.prefab && !sg_clause_gives(clause, &fields[MOST_FIELD])) {
        choice.least = sg_clause_gives(clause, &fields[LEAST_FIELD]) ? choice.least : 1;
        choice.most = sg_max(choice.least, 1);
    }
    if (choice.most < choice.least && (choice.prefab || choice.most))
        sg_diagnose(loader, clause->origin,
                    "<rooms> has most=\"%d\"; expected at least its \"least\", which is %d",
                    choice.most, choice.least);
    return choice;
}

static room_choices list_choices(struct loader *loader, const struct recipe *recipe,
                                 const struct field *key)
{
    VEC(struct room_choice) choices = {0};
    EACH (clause, recipe->clauses)
        if ((*clause)->key && (*clause)->key_field == key)
            VEC_PUSH(choices, read_choice(loader, *clause));
    room_choices kept = {
        sg_pool_copy(loader->pool, choices.items, (size_t)choices.count * sizeof *choices.items),
        choices.count};
    VEC_FREE(choices);
    return kept;
}

static void check_size(struct loader *loader, const struct floor_spec *floor,
                       const struct room_choice *choice)
{
    const struct prefab_spec *prefab = choice->prefab;
    sg_loader_build(loader, sg_loader_find(loader, KIND_PREFAB, prefab->name));
    if (choice->most && !sg_prefab_fits(prefab, floor))
        sg_diagnose(
            loader, choice->origin,
            "prefab \"%s\" (%s:%d) is %dx%d with its walls, and cannot fit in floor \"%s\", "
            "which is %dx%d",
            prefab->name, prefab->origin.file, prefab->origin.line, prefab->map.cells.width + 2,
            prefab->map.cells.height + 2, floor->name, floor->width, floor->height);
}

static void check_prefabs(struct loader *loader, const struct floor_spec *floor)
{
    int required = 0, limit = sg_min(floor->max_rooms / 2, MOST_PREFABS);
    EACH (choice, floor->prefabs) {
        check_size(loader, floor, choice);
        if (required <= limit && required + choice->least > limit)
            sg_diagnose(
                loader, choice->origin,
                "with prefab \"%s\", floor \"%s\" needs %d prefabs; the limit is %d, as they "
                "may be half of max_rooms and %d at most",
                choice->prefab->name, floor->name, required + choice->least, limit, MOST_PREFABS);
        required += choice->least;
    }
}

/* A fixed floor ignores the prefabs that it inherits, and those in a lot, so that a mod can patch
 * a stock floor into a fixed one. */
static void refuse_own_prefabs(struct loader *loader, const struct recipe *recipe)
{
    EACH (clause, recipe->clauses)
        if ((*clause)->key_field == &fields[PREFAB_FIELD] &&
            (*clause)->owner == recipe->blueprint && !sg_clause_gives(*clause, &fields[LOT_FIELD]))
            sg_diagnose(loader, (*clause)->origin,
                        "a fixed floor has no place for a prefab; draw it into the <map>");
}

void sg_room_choices_read(struct loader *loader, const struct recipe *recipe,
                          struct floor_spec *floor)
{
    floor->themes = list_choices(loader, recipe, &fields[THEME_FIELD]);
    if (floor->layout == LAYOUT_FIXED) {
        refuse_own_prefabs(loader, recipe);
        return;
    }
    floor->prefabs = list_choices(loader, recipe, &fields[PREFAB_FIELD]);
    if (!sg_recipe_is_faulty(recipe, &sg_floor_kind.form))
        check_prefabs(loader, floor);
}
