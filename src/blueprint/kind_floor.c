/* <floor> */
#include "blueprint/contents.h"
#include "blueprint/palette.h"
#include "blueprint/picture.h"
#include "blueprint/room_choices.h"

enum { MOST_LOOPS = 200 };

static const char *const placings[] = {"anywhere", "detour", "vault", "plain", "route", NULL};

static const struct field scatter_fields[] = {
    SPAWN_FIELDS(scatter_spec),
    {INT_FIELD(scatter_spec, least, 0, MOST_SPAWNED), .initial = "1", .help = "the fewest times"},
    {INT_FIELD(scatter_spec, most, 0, MOST_SPAWNED), .not_below = "least",
     .help = "the most times"},
    {CHOICE_FIELD(scatter_spec, where, placings),
     .help = "in any room away from the start, off the straight path, behind a lock, in rooms "
             "without a theme, or on the straight path in a room with no monster yet"},
    {INT_FIELD(scatter_spec, extra_rolls, 0, 9), .help = "more rolls each time, for the same room"},
};

static const struct form scatter_form = {
    .name = "scatter",
    .help = "Something to spread about the floor.",
    .size = sizeof(struct scatter_spec),
    .fields = SPAN_OF(scatter_fields),
    .joining = JOIN_ADD,
    .keys = 2,
    .needs_key = true,
};

static const struct form map_form = {
    .name = "map",
    .help = "The whole of a fixed floor: rows of characters, all of one width, with one @ for the "
            "start. A blank within a row is solid rock.",
    .joining = JOIN_REPLACE,
    .picture = true,
};

static const struct picture_kind map_kind = {&map_form, &sg_legend_form, LARGEST_FLOOR,
                                             .has_rock = true, .has_start = true};

static const struct field fields[] = {
    {TEXT_FIELD(floor_spec, title), .help = "what the player calls it; its name if not given"},
    {INT_FIELD(floor_spec, seconds, 0, 36000),
     .help = "the sand that arriving by the stairs adds; 0 leaves that to the mode"},
    {TEXT_FIELD(floor_spec, danger),
     .help = "a word or two on its danger, which the stairs to it show"},
    {TEXT_FIELD(floor_spec, reward),
     .help = "a word or two on its reward, which the stairs to it show"},
    {CHOICE_FIELD(floor_spec, layout, sg_layout_names), .help = "how it is made"},
    {INT_FIELD(floor_spec, width, 8, LARGEST_FLOOR), .initial = "80", .help = "in cells"},
    {INT_FIELD(floor_spec, height, 8, LARGEST_FLOOR), .initial = "36", .help = "in cells"},
    {INT_FIELD(floor_spec, min_rooms, 1, MOST_ROOMS), .initial = "20", .help = "the fewest rooms"},
    {INT_FIELD(floor_spec, max_rooms, 1, MOST_ROOMS), .initial = "24", .not_below = "min_rooms",
     .help = "the most rooms"},
    {INT_FIELD(floor_spec, min_room_width, 2, LARGEST_ROOM), .initial = "4",
     .help = "the narrowest room, inside its walls"},
    {INT_FIELD(floor_spec, max_room_width, 2, LARGEST_ROOM), .initial = "14",
     .not_below = "min_room_width", .help = "the widest room"},
    {INT_FIELD(floor_spec, min_room_height, 2, LARGEST_ROOM), .initial = "3",
     .help = "the lowest room"},
    {INT_FIELD(floor_spec, max_room_height, 2, LARGEST_ROOM), .initial = "9",
     .not_below = "min_room_height", .help = "the tallest room"},
    {INT_FIELD(floor_spec, max_prefabs, 0, MOST_PREFABS), .initial = "64",
     .help = "prefabs beyond each one's least are added only up to this many in all, and up to "
             "half of min_rooms"},
    {INT_FIELD(floor_spec, loops, 0, MOST_LOOPS), .help = "corridors beyond those that are needed"},
    {INT_FIELD(floor_spec, turn_back, 0, 50), .initial = "15",
     .help = "in a labyrinth, the chance in percent that a new chamber is left a dead end"},
    {TERRAIN_LINK(floor_spec, wall), .initial = "Wall", .help = "what its walls are made of"},
    {TERRAIN_LINK(floor_spec, ground), .initial = "Floor", .help = "what its ground is made of"},
    {LINK_FIELD(floor_spec, "door", door.table, table_spec, "table"),
     .help = "rolled for each doorway"},
    {ENTITY_LINK(floor_spec, stairs), .help = "the way out; a last floor gets none"},
    {INT_FIELD(floor_spec, crystals, 0, 16), .not_below = "crystals_needed",
     .help = "how many crystals it hides"},
    {INT_FIELD(floor_spec, crystals_needed, 0, 16), .help = "how many of them open the stairs"},
    {ENTITY_LINK(floor_spec, crystal), .help = "what a crystal is"},
    {ENTITY_LINK(floor_spec, crystal_chest), .help = "what each crystal lies in"},
    {ENTITY_LINK(floor_spec, keeper), .help = "if given, it carries one of the crystals"},
    {LINK_FIELD(floor_spec, "guards", guards, table_spec, "table"),
     .help =
         "rolled for a group to stand round each crystal that has no keeper and is in no prefab"},
    {INT_FIELD(floor_spec, vaults, 0, 100), .help = "how many rooms are locked"},
    {ENTITY_LINK(floor_spec, vault_door), .help = "what locks a vault"},
    {ENTITY_LINK(floor_spec, key), .help = "what is left outside for each vault"},
    {THEME_LINK(floor_spec, vault_theme), .help = "if given, the theme of every vault"},
};

static void find_start(struct loader *loader, const struct recipe *recipe, struct floor_spec *floor)
{
    const struct picture_spec *map = &floor->map;
    int starts = 0;
    for (int i = 0; i < sg_grid_area(&map->cells); i++) {
        const struct tile_spec *tile = sg_picture_tile(map, sg_grid_point(&map->cells, i));
        if (tile->glyph != START_GLYPH)
            continue;
        const struct terrain_spec *under = tile->terrain ? tile->terrain : floor->ground;
        if (under && (under->solid || under->pit))
            sg_diagnose(loader, recipe->origin, "\"%s\" starts on %s, where nobody can stand",
                        floor->name, under->name);
        floor->start = sg_grid_point(&map->cells, i);
        starts++;
    }
    if (starts != 1)
        sg_diagnose(loader, sg_recipe_blame(recipe, &map_form),
                    "<map> has %d starts; expected one \"%c\"", starts, START_GLYPH);
}

static void finish_generated(struct loader *loader, const struct recipe *recipe,
                             const struct floor_spec *floor)
{
    const struct clause *map = sg_recipe_last(recipe, &map_form, NULL);
    if (map && map->owner == recipe->blueprint)
        sg_diagnose(loader, map->origin, "<map> is only for a floor with layout=\"fixed\"");
    if (floor->ground && (floor->ground->solid || floor->ground->pit))
        sg_diagnose(loader, recipe->origin, "the ground of \"%s\" is %s, where nobody can stand",
                    floor->name, floor->ground->name);
    if (floor->wall && !floor->wall->solid && !floor->wall->pit)
        sg_diagnose(loader, recipe->origin, "the wall of \"%s\" is %s, which stops nobody",
                    floor->name, floor->wall->name);
    if (floor->crystals && !floor->crystal)
        sg_diagnose(loader, recipe->origin, "\"%s\" has crystals, so it needs \"crystal\"",
                    floor->name);
    if (floor->vaults && !(floor->vault_door && floor->key))
        sg_diagnose(loader, recipe->origin,
                    "\"%s\" has vaults, so it needs \"vault_door\" and \"key\"", floor->name);
}

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct floor_spec *floor = spec;
    floor->origin = recipe->origin;
    floor->title = floor->title ? floor->title : floor->name;
    floor->modded = sg_recipe_is_modded(recipe);
    floor->find_rooms = sg_loader_rules(loader)->fixed_floors_have_rooms;
    sg_room_choices_read(loader, recipe, floor);
    floor->gifts = sg_gifts_read(loader, recipe);
    floor->palette = sg_palette_read(loader, recipe);
    floor->scatters.items = sg_recipe_list(loader, recipe, &scatter_form, &floor->scatters.count);
    EACH (scatter, floor->scatters)
        sg_extent_check(loader, recipe,
                        sg_spawn_extent(loader, scatter->spawn,
                                        scatter->most * (1 + scatter->extra_rolls),
                                        recipe->origin));

    if (floor->layout != LAYOUT_FIXED) {
        if (!sg_recipe_is_faulty(recipe, &sg_floor_kind.form))
            finish_generated(loader, recipe, floor);
    } else if (sg_picture_read(loader, recipe, &map_kind, &floor->map)) {
        floor->width = floor->map.cells.width;
        floor->height = floor->map.cells.height;
        find_start(loader, recipe, floor);
    }
}

static const struct form *const children[] = {&sg_rooms_form,   &scatter_form,   &sg_gives_form,
                                              &sg_palette_form, &sg_legend_form, &map_form};

const struct kind sg_floor_kind = {
    .form = {.name = "floor",
             .help = "One level of the pyramid: generated from a seed, or fixed by a map.",
             .size = sizeof(struct floor_spec),
             .fields = SPAN_OF(fields)},
    .children = SPAN_OF(children),
    .finish = finish,
};
