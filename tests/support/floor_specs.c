#include "support/floor_specs.h"

const struct terrain_spec test_terrains[] = {
    {.name = "Nothing", .glyph = ' ', .solid = true, .opaque = true},
    {.name = "Wall", .number = TEST_WALL, .glyph = '#', .solid = true, .opaque = true},
    {.name = "Ground", .number = TEST_GROUND, .glyph = '.'},
    {.name = "Water", .number = TEST_WATER, .glyph = '~', .wet = true},
    {.name = "Pit", .number = TEST_PIT, .glyph = ':', .pit = true},
};

static const struct thing_spec door = {"Door", TRAIT_SOLID | TRAIT_DOOR};
static const struct thing_spec gate = {"Gate", TRAIT_SOLID | TRAIT_DOOR | TRAIT_LOCK};
static const struct thing_spec chest = {"Chest", TRAIT_SOLID | TRAIT_CHEST};
static const struct thing_spec vase = {"Vase", TRAIT_SOLID};
static const struct thing_spec plate = {"Plate", TRAIT_HAZARD};
static const struct thing_spec snake = {"Snake", TRAIT_CREATURE | TRAIT_HOSTILE | TRAIT_MOBILE};
static const struct thing_spec idol = {"Idol", TRAIT_CREATURE | TRAIT_HOSTILE};
static const struct thing_spec coin = {"Coin", TRAIT_GOLD};
static const struct thing_spec key = {"Key", TRAIT_KEY};
static const struct thing_spec crystal = {"Crystal", TRAIT_CRYSTAL};
static const struct thing_spec stairs = {"Stairs", 0};

static const struct tile_spec tiles[] = {
    {.glyph = '.', .weight = 100},
    {.glyph = '#', .wall = true, .weight = 100},
    {.glyph = '~', .terrain = &test_terrains[TEST_WATER], .weight = 100},
    {.glyph = ':', .terrain = &test_terrains[TEST_PIT], .weight = 150},
    {.glyph = 'v', .spawn.thing = &vase, .weight = 100},
    {.glyph = '^', .spawn.thing = &plate, .weight = 100},
    {.glyph = 'c', .spawn.thing = &chest, .weight = 100},
    {.glyph = 'a', .spawn.thing = &snake, .weight = 100},
};

/* Doors that lock, and threats that never move, test that nothing is put in the way. */
static const struct table_entry door_entries[] = {
    {.spawn.thing = &door, .weight = 5, .least = 1, .most = 1, .max_depth = 9},
    {.spawn.thing = &gate, .weight = 1, .least = 1, .most = 1, .max_depth = 9},
    {.weight = 4, .max_depth = 9},
};
static const struct table_entry threat_entries[] = {
    {.spawn.thing = &snake, .weight = 3, .least = 1, .most = 3, .max_depth = 9},
    {.spawn.thing = &idol, .weight = 2, .least = 1, .most = 2, .min_depth = 2, .max_depth = 9},
    {.spawn.thing = &plate, .weight = 2, .least = 2, .most = 6, .max_depth = 9},
};
static const struct table_spec doors = {.name = "Doors", .entries = SPAN_OF(door_entries)};
static const struct table_spec threats = {.name = "Threats", .entries = SPAN_OF(threat_entries)};

static const struct scatter_spec scatters[] = {
    {{.thing = &chest}, 1, 1, PLACE_VAULT, 0},
    {{.thing = &coin}, 8, 12, PLACE_DETOUR, 0},
    {{.thing = &vase}, 30, 40, PLACE_ANYWHERE, 0},
    {{.table = &threats}, 20, 25, PLACE_ANYWHERE, 0},
};

struct picture_spec test_picture(const char *rows)
{
    int width = (int)strcspn(rows, "\n");
    struct picture_spec picture = {sg_grid_new(width, (int)strlen(rows) / (width + 1)),
                                   SPAN_OF(tiles)};
    for (uint8_t *cell = picture.cells.cells; *rows; rows++)
        for (int tile = 0; tile < COUNT_OF(tiles); tile++)
            if (tiles[tile].glyph == *rows)
                *cell++ = (uint8_t)tile;
    return picture;
}

static void make_themes(struct theme_spec *themes)
{
    themes[0] = (struct theme_spec){.name = "Pillars", .n = 3, .symmetry = 4, .framed = true};
    themes[0].sample = test_picture(".........#........\n"
                                    ".#.#.#.#.#.#~~~~#.\n"
                                    ".........#..~~~~..\n"
                                    ".#.#.#.#.#.#~~~~#.\n"
                                    ".........#........\n");
    themes[0].centerpiece = &chest;
    themes[1] = (struct theme_spec){.name = "Ruin", .n = 3, .symmetry = 8, .wrap = true};
    themes[1].sample = test_picture("..........\n"
                                    ".###...::.\n"
                                    ".#c....::.\n"
                                    ".#........\n"
                                    ".....vv...\n"
                                    "..........\n");
    themes[2] = (struct theme_spec){.name = "Traps", .n = 2, .symmetry = 1};
    themes[2].sample = test_picture("........\n"
                                    ".^^^..a.\n"
                                    "........\n"
                                    ".::..#..\n"
                                    "........\n");
}

struct test_floors *test_floors_new(void)
{
    struct test_floors *floors = sg_alloc(1, sizeof *floors);
    make_themes(floors->themes);
    for (int i = 0; i < COUNT_OF(floors->themes); i++)
        floors->choices[i] = (struct room_choice){.theme = &floors->themes[i], .weight = 10};
    floors->rooms = (struct floor_spec){
        .name = "TestRooms",
        .origin = {"floors.xml", 7},
        .layout = LAYOUT_ROOMS,
        .width = 80,
        .height = 36,
        .min_rooms = 20,
        .max_rooms = 24,
        .min_room_width = 4,
        .max_room_width = 14,
        .min_room_height = 3,
        .max_room_height = 9,
        .loops = 3,
        .wall = &test_terrains[TEST_WALL],
        .ground = &test_terrains[TEST_GROUND],
        .themes = SPAN_OF(floors->choices),
        .scatters = SPAN_OF(scatters),
        .door.table = &doors,
        .stairs = &stairs,
        .crystals = 3,
        .crystals_needed = 2,
        .crystal = &crystal,
        .crystal_chest = &chest,
        .vaults = 1,
        .vault_door = &gate,
        .key = &key,
    };
    floors->labyrinth = floors->rooms;
    floors->labyrinth.name = "TestLabyrinth";
    floors->labyrinth.layout = LAYOUT_LABYRINTH;
    floors->labyrinth.height = 44;
    floors->labyrinth.loops = 0;
    floors->labyrinth.turn_back = 15;
    floors->labyrinth.keeper = &snake;
    return floors;
}

void test_floors_free(struct test_floors *floors)
{
    for (int i = 0; i < COUNT_OF(floors->themes); i++)
        sg_grid_free(&floors->themes[i].sample.cells);
    free(floors);
}
