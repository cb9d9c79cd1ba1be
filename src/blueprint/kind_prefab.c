/* <prefab> */
#include "blueprint/picture.h"
#include "mapgen/entrances.h"

static const struct field legend_fields[] = {
    LEGEND_FIELDS,
    {BOOL_FIELD(tile_spec, entrance),
     .help = "one corridor arrives at one of the cells on the map's edge that have this character"},
    {BOOL_FIELD(tile_spec, crystal),
     .help = "one of the floor's crystals lies here, while there are any left to place: in the "
             "entity if one is given, or else as it would in any room"},
    {BOOL_FIELD(tile_spec, walled_in),
     .help = "it is meant to be out of reach, so check is silent"},
};

static const struct form legend_form = {
    .name = "legend",
    .help = "What one character of the map stands for.",
    .size = sizeof(struct tile_spec),
    .fields = SPAN_OF(legend_fields),
    .joining = JOIN_REPLACE,
    .keys = 1,
};

static const struct form map_form = {
    .name = "map",
    .help = "The inside of the room, without the walls around it: rows of characters, all of one "
            "width.",
    .joining = JOIN_REPLACE,
    .picture = true,
};

static const struct picture_kind map_kind = {&map_form, &legend_form, LARGEST_ROOM,
                                             .has_rock = true};

static const struct field fields[] = {
    {BOOL_FIELD(prefab_spec, turn), .initial = "true", .help = "it may be turned by quarters"},
    {BOOL_FIELD(prefab_spec, mirror), .initial = "true",
     .help = "it may be mirrored, left to right"},
    {LINK_FIELD(prefab_spec, "ground", ground, terrain_spec, "terrain"),
     .help = "what its ground is made of, if not the floor's"},
};

static void check_crystal_holders(struct loader *loader, const struct recipe *recipe,
                                  const struct prefab_spec *prefab)
{
    EACH (tile, prefab->map.tiles) {
        unsigned traits = tile->spawn.thing ? tile->spawn.thing->traits : 0;
        if (tile->crystal && sg_tile_spawns(tile) &&
            (traits & TRAIT_LOCK || !(traits & (TRAIT_CHEST | TRAIT_CREATURE))))
            sg_diagnose(loader, sg_legend_origin(recipe, &legend_form, tile->glyph),
                        "\"%c\" of prefab \"%s\" cannot hold a crystal that the floor may need; "
                        "expected a creature, a chest without a lock, or no entity",
                        tile->glyph, prefab->name);
    }
}

/* Reports a problem with one cell of the map at the line of its row, unless it is NOWHERE. */
static void report_cell(struct loader *loader, const struct recipe *recipe, struct sg_point at,
                        bool is_fault, const char *problem)
{
    const struct prefab_spec *prefab = recipe->blueprint->spec;
    if (!sg_same_point(at, NOWHERE))
        (is_fault ? sg_diagnose : sg_warn)(loader, sg_picture_row_origin(recipe, &map_form, at.y),
                                           "prefab \"%s\": the \"%c\" in column %d %s",
                                           prefab->name, sg_picture_tile(&prefab->map, at)->glyph,
                                           at.x + 1, problem);
}

static void report_cells(struct loader *loader, const struct recipe *recipe,
                         const struct entrances *found)
{
    report_cell(loader, recipe, found->misplaced, true,
                "cannot be entered; an entrance must be on the map's edge, and no wall or pit");
    if (!sg_same_point(found->misplaced, NOWHERE))
        return;
    report_cell(loader, recipe, found->barred_crystal, true,
                "may be a needed crystal, so it must be reached from an entrance without a "
                "diagonal step and past no pit, lock, hazard or obstacle");
    report_cell(loader, recipe, found->obstructed, false,
                "is an obstacle, and the only way in; if that is meant, give its <legend> "
                "entrance=\"true\"");
    report_cell(loader, recipe, found->walled_in, false,
                "is walled in; if that is meant, give its <legend> walled_in=\"true\"");
}

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct prefab_spec *prefab = spec;
    prefab->origin = recipe->origin;
    prefab->modded = sg_recipe_is_modded(recipe);
    if (!sg_picture_read(loader, recipe, &map_kind, &prefab->map) ||
        sg_recipe_is_faulty(recipe, &legend_form))
        return;
    check_crystal_holders(loader, recipe, prefab);
    if (prefab->ground && (prefab->ground->solid || prefab->ground->pit))
        sg_diagnose(loader, recipe->origin, "the ground of \"%s\" is %s, where nobody can stand",
                    prefab->name, prefab->ground->name);

    struct entrances found = sg_entrances_find(&prefab->map);
    sg_loader_spend(loader, found.work, recipe->origin);
    if (!found.count)
        sg_diagnose(loader, recipe->origin,
                    "prefab \"%s\" cannot be entered: its edge is all wall or pit; draw only the "
                    "inside of the room, or leave a gap",
                    prefab->name);
    else if (found.count > MOST_ENTRANCES)
        sg_diagnose(loader, recipe->origin,
                    "prefab \"%s\" needs %d corridors, one for each entrance or walled-off part; "
                    "the limit is %d",
                    prefab->name, found.count, MOST_ENTRANCES);
    else
        report_cells(loader, recipe, &found);
    prefab->entrance_count = found.count;
    prefab->entrances = found.cells;
    prefab->entrances.cells =
        sg_pool_copy(loader->pool, found.cells.cells, (size_t)sg_grid_area(&found.cells));
    sg_grid_free(&found.cells);
}

static const struct form *const children[] = {&legend_form, &map_form};

const struct kind sg_prefab_kind = {
    .form = {.name = "prefab",
             .help = "A drawn room, which a generated floor asks for with a rooms element.",
             .size = sizeof(struct prefab_spec),
             .fields = SPAN_OF(fields)},
    .children = SPAN_OF(children),
    .finish = finish,
};
