/* What a floor is made from: plain structs that the loader fills in from the blueprints. */
#ifndef SG_MAPGEN_SPEC_H
#define SG_MAPGEN_SPEC_H

#include "base/faults.h"
#include "base/vec.h"
#include "grid/grid.h"

enum {
    LARGEST_FLOOR = 512,
    LARGEST_ROOM = 64,
    MOST_ROOMS = 2000,
    MOST_PREFABS = 64,  /* on one floor */
    MOST_ENTRANCES = 8, /* of one prefab */
    MOST_PATTERNS = 1024,
    MOST_TERRAINS = 255,
};

/* The generator cannot see an entity's parts, only these traits that they give it. */
enum trait {
    TRAIT_SOLID = 1 << 0, /* stands in the way */
    TRAIT_DOOR = 1 << 1,  /* is solid only until it is opened */
    TRAIT_LOCK = 1 << 2,
    TRAIT_KEY = 1 << 3,
    TRAIT_HAZARD = 1 << 4,
    TRAIT_HOSTILE = 1 << 5,
    TRAIT_MOBILE = 1 << 6, /* a hostile without this never moves */
    TRAIT_CRYSTAL = 1 << 7,
    TRAIT_CHEST = 1 << 8,
    TRAIT_GOLD = 1 << 9,
    TRAIT_CREATURE = 1 << 10,
};

/* An entity blueprint. */
struct thing_spec {
    const char *name;
    unsigned traits;
};

struct terrain_spec {
    const char *name;
    uint8_t number; /* its place among the blueprints' terrains, from 1; 0 is undug rock */
    const char *label, *description;
    char glyph;
    enum sg_color color;
    bool solid, opaque;
    bool pit; /* not walked on; swallows what is pushed in */
    bool wet; /* puts out fire */
    int cost; /* of a step onto it, in hundredths of a turn */
    SPAN(const char *) tags;
    const struct terrain_spec *burns_to; /* NULL unless it burns */
};

/* One thing, or a roll on a table, or neither. */
struct spawn_spec {
    const struct thing_spec *thing;
    const struct table_spec *table;
};

/* Where a member of a guard group goes. */
enum post { POST_RING, POST_DOORWAYS, POST_CRYSTAL };

struct table_entry {
    struct spawn_spec spawn;
    int weight;
    int least, most; /* how many */
    int min_depth, max_depth;
    const struct theme_spec *theme; /* only in rooms of this theme, if set */

    /* In a group that guards a crystal. */
    const struct terrain_spec *terrain; /* a patch of it, instead of things */
    enum post post;
    int ring; /* steps from the crystal */
};

struct table_spec {
    const char *name;
    bool all;    /* a roll yields every entry that fits, instead of one by weight */
    int favours; /* how many entries the run's seed makes more likely */
    SPAN(struct table_entry) entries;
};

/* What a character of a picture stands for. */
struct tile_spec {
    char glyph;
    const struct terrain_spec *terrain; /* NULL for the floor's own ground, or its wall if `wall` */
    bool wall;
    struct spawn_spec spawn;
    int weight; /* in a theme, scales the weight of each pattern with this tile; percent */
    bool entrance, crystal, walled_in; /* in a prefab */
};

static inline bool sg_tile_spawns(const struct tile_spec *tile)
{
    return tile->spawn.thing || tile->spawn.table;
}

/* Whether it can be walked on, and has nothing on it. */
static inline bool sg_tile_is_bare(const struct tile_spec *tile)
{
    bool closed = tile->terrain ? tile->terrain->solid || tile->terrain->pit : tile->wall;
    return !closed && !sg_tile_spawns(tile);
}

/* ASCII art, decoded. */
struct picture_spec {
    struct grid cells; /* indices into `tiles` */
    SPAN(struct tile_spec) tiles;
};

static inline const struct tile_spec *sg_picture_tile(const struct picture_spec *picture,
                                                      struct sg_point at)
{
    return &picture->tiles.items[picture->cells.cells[sg_grid_index(&picture->cells, at)]];
}

struct theme_spec {
    const char *name;
    struct origin origin;
    struct picture_spec sample;
    int n;        /* the side of a pattern: 2 or 3 */
    int symmetry; /* how many of its 8 orientations the sample is read in; see enum orientation */
    bool wrap;    /* the sample repeats */
    bool framed;  /* the sample shows whole rooms, parted by walls that run right across it */
    const struct thing_spec *centerpiece; /* may be NULL */
    bool mend; /* a room that comes out in pieces is connected, and not thrown away */
    bool modded;
};

struct prefab_spec {
    const char *name;
    struct origin origin;
    struct picture_spec map;
    bool turn, mirror;
    const struct terrain_spec *ground; /* NULL for the floor's */
    struct grid entrances; /* for each cell, the entrance that may be dug there, from 1; or 0 */
    int entrance_count;    /* each gets one corridor */
    bool modded;
};

/* A theme or a prefab that a floor's rooms may have. */
struct room_choice {
    const struct theme_spec *theme;
    const struct prefab_spec *prefab;
    int weight;
    int least, most; /* rooms on one floor; for a theme, a `most` of 0 is no limit */
    struct origin origin;
    const char *lot; /* of the prefabs with the same one, a floor gets one; may be NULL */
};

typedef SPAN(struct room_choice) room_choices;

enum layout { LAYOUT_ROOMS, LAYOUT_LABYRINTH, LAYOUT_FIXED };

/* "rooms" and so on, and then NULL. */
extern const char *const sg_layout_names[];

enum placing {
    PLACE_ANYWHERE,
    PLACE_DETOUR, /* off the shortest ways to the goals, and mostly in dead ends */
    PLACE_VAULT,  /* behind a lock */
    PLACE_PLAIN,  /* in rooms without a theme */
    PLACE_ROUTE,  /* on those shortest ways, in a room with no monster yet */
};

struct scatter_spec {
    struct spawn_spec spawn;
    int least, most; /* how many times */
    enum placing where;
    int extra_rolls; /* each time, into the same room */
};

enum recipient { TO_MONSTERS, TO_PLAYER };

/* What a floor or a mode gives to creatures. Play hands it out, not the generator. */
struct gift_spec {
    struct spawn_spec spawn;
    enum recipient to;
    const char *tag;
    int chance; /* percent */
    int curse;  /* the least that a run must have */
    bool twist; /* only a run that has it as its twist gets it */
};

typedef SPAN(struct gift_spec) gift_list;

struct floor_spec {
    const char *name, *title;
    struct origin origin;
    enum layout layout;
    int width, height;
    int min_rooms, max_rooms;
    int min_room_width, max_room_width, min_room_height, max_room_height;
    int loops;
    int turn_back; /* LAYOUT_LABYRINTH: the percent of chambers that are left as dead ends */
    const struct terrain_spec *wall, *ground;
    room_choices themes, prefabs;
    int max_prefabs; /* optional prefabs are added only up to this many in all */
    SPAN(struct scatter_spec) scatters;

    gift_list gifts;
    const struct sg_palette *palette; /* may be NULL */
    int seconds;                      /* of sand on arrival; 0 leaves that to the mode */
    const char *danger, *reward;      /* what the stairs say of it */
    struct spawn_spec door;           /* rolled for each doorway */
    const struct thing_spec *stairs;
    int crystals, crystals_needed;
    const struct thing_spec *crystal, *crystal_chest;
    const struct thing_spec *keeper; /* if set, it carries one of the crystals */
    const struct table_spec *guards; /* if set, it yields a group for each other crystal */
    int vaults;
    const struct thing_spec *vault_door, *key;
    const struct theme_spec *vault_theme; /* if NULL, a vault is themed like any room */

    struct picture_spec map; /* LAYOUT_FIXED */
    struct sg_point start;
    bool find_rooms; /* the open areas of the map are listed as rooms */
    bool modded;
};

#endif
