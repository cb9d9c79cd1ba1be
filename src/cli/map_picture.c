#include "cli/map.h"
#include "world/ask.h"

enum { KEY_WIDTH = 79 };

/* Each colour as SGR parameters, among the sixteen that every colour terminal has. */
static const char *const color_codes[SG_COLORS] = {
    [SG_COLOR_PLAIN] = "",       [SG_COLOR_SAND] = "33",   [SG_COLOR_STONE] = "",
    [SG_COLOR_WATER] = "34",     [SG_COLOR_GOLD] = "1;33", [SG_COLOR_PLANT] = "32",
    [SG_COLOR_CLAY] = "31",      [SG_COLOR_FIRE] = "1;31", [SG_COLOR_BLOOD] = "31",
    [SG_COLOR_VENOM] = "1;32",   [SG_COLOR_MAGIC] = "35",  [SG_COLOR_BONE] = "1",
    [SG_COLOR_CRYSTAL] = "1;36", [SG_COLOR_SHADOW] = "90",
};

struct symbol {
    char glyph;
    enum sg_color color;
    const char *label;
};

struct picture {
    struct text *out;
    bool colored;
    enum sg_color color;
    VEC(struct symbol) key; /* each symbol that has been drawn, once */
};

/* What carries a crystal is drawn as the crystal, since people read a map to find those. */
static const struct entity *shown(const struct entity *entity)
{
    EACH (item, entity->held)
        if (sg_entity_has_trait(*item, TRAIT_CRYSTAL) && !sg_is_creature(entity))
            return *item;
    return entity;
}

static struct symbol symbol_at(struct made_floor floor, struct sg_point at)
{
    if (sg_same_point(at, floor.plan->start))
        return (struct symbol){'@', SG_COLOR_BONE, "start"};
    const struct entity *top = floor.world->top[sg_grid_index(&floor.world->cells, at)];
    if (top) {
        struct look_query look = sg_look(floor.world, shown(top));
        return (struct symbol){look.glyph, look.color, look.label};
    }
    const struct terrain_spec *terrain = sg_terrain(floor.world, at);
    return (struct symbol){terrain->glyph, terrain->color, terrain->label};
}

static void set_color(struct picture *picture, enum sg_color color)
{
    if (picture->colored && color != picture->color)
        sg_text_add(picture->out, "\033[0%s%sm", *color_codes[color] ? ";" : "",
                    color_codes[color]);
    picture->color = color;
}

static void draw(struct picture *picture, struct symbol symbol)
{
    set_color(picture, symbol.color);
    sg_text_add_bytes(picture->out, &symbol.glyph, 1);
}

static void add_to_key(struct picture *picture, struct symbol symbol)
{
    if (symbol.glyph == ' ' || !symbol.label)
        return;
    int place = 0;
    EACH (known, picture->key) {
        if (known->glyph == symbol.glyph && strcmp(known->label, symbol.label) == 0)
            return;
        place += known->glyph <= symbol.glyph;
    }
    VEC_INSERT(picture->key, place, symbol);
}

/* Blanks at the end are left out, and so is a row of nothing else. */
static void draw_row(struct picture *picture, struct made_floor floor, int y)
{
    int width = floor.plan->terrain.width;
    while (width && symbol_at(floor, (struct sg_point){width - 1, y}).glyph == ' ')
        width--;
    for (int x = 0; x < width; x++) {
        struct symbol symbol = symbol_at(floor, (struct sg_point){x, y});
        draw(picture, symbol);
        add_to_key(picture, symbol);
    }
    set_color(picture, SG_COLOR_PLAIN);
    sg_text_add(picture->out, "%s", width ? "\n" : "");
}

static void draw_key(struct picture *picture)
{
    size_t column = KEY_WIDTH;
    EACH (symbol, picture->key) {
        size_t width = strlen("x ") + strlen(symbol->label) + strlen("   ");
        bool wraps = column + width > KEY_WIDTH;
        sg_text_add(picture->out, "%s", wraps ? "\n" : "   ");
        column = (wraps ? 0 : column) + width;
        draw(picture, *symbol);
        set_color(picture, SG_COLOR_PLAIN);
        sg_text_add(picture->out, " %s", symbol->label);
    }
    sg_text_add(picture->out, "\n");
}

void map_add_picture(struct text *out, struct made_floor floor, bool colored)
{
    struct picture picture = {.out = out, .colored = colored};
    sg_text_add(out, "%s: seed %s, depth %d\n\n", floor.request.floor->title,
                seed_text(&floor.seed), floor.request.depth);
    for (int y = 0; y < floor.plan->terrain.height; y++)
        draw_row(&picture, floor, y);
    draw_key(&picture);
    VEC_FREE(picture.key);
}
