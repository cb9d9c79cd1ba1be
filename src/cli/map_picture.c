#include <inttypes.h>

#include "cli/map.h"
#include "world/ask.h"

enum { KEY_WIDTH = 79 };

/* The sixteen colours that every colour terminal has, as SGR parameters. */
static const char *const inks[SG_COLORS] = {
    [SG_COLOR_PLAIN] = "",       [SG_COLOR_SAND] = "33",   [SG_COLOR_STONE] = "",
    [SG_COLOR_WATER] = "34",     [SG_COLOR_GOLD] = "1;33", [SG_COLOR_PLANT] = "32",
    [SG_COLOR_CLAY] = "31",      [SG_COLOR_FIRE] = "1;31", [SG_COLOR_BLOOD] = "31",
    [SG_COLOR_VENOM] = "1;32",   [SG_COLOR_MAGIC] = "35",  [SG_COLOR_BONE] = "1",
    [SG_COLOR_CRYSTAL] = "1;36", [SG_COLOR_SHADOW] = "90",
};

struct sign {
    char glyph;
    enum sg_color color;
    const char *label;
};

struct sheet {
    struct text *out;
    bool colored;
    enum sg_color ink;
    VEC(struct sign) key; /* each sign that has been drawn, once */
};

/* What carries a crystal is drawn as the crystal, since that is what a map is read for. */
static const struct entity *shown(const struct entity *entity)
{
    EACH (item, entity->held)
        if (sg_entity_has_trait(*item, TRAIT_CRYSTAL) && !sg_is_creature(entity))
            return *item;
    return entity;
}

static struct sign sign_at(struct made_floor floor, struct sg_point at)
{
    if (sg_same_point(at, floor.plan->start))
        return (struct sign){'@', SG_COLOR_BONE, "start"};
    const struct entity *top = floor.world->top[sg_grid_index(&floor.world->cells, at)];
    if (top) {
        struct look_query look = sg_look(floor.world, shown(top));
        return (struct sign){look.glyph, look.color, look.label};
    }
    const struct terrain_spec *terrain = sg_terrain(floor.world, at);
    return (struct sign){terrain->glyph, terrain->color, terrain->label};
}

static void use_ink(struct sheet *sheet, enum sg_color color)
{
    if (sheet->colored && color != sheet->ink)
        sg_text_add(sheet->out, "\033[0%s%sm", *inks[color] ? ";" : "", inks[color]);
    sheet->ink = color;
}

static void draw(struct sheet *sheet, struct sign sign)
{
    use_ink(sheet, sign.color);
    sg_text_add_bytes(sheet->out, &sign.glyph, 1);
}

static void note(struct sheet *sheet, struct sign sign)
{
    if (sign.glyph == ' ' || !sign.label)
        return;
    int place = 0;
    EACH (known, sheet->key) {
        if (known->glyph == sign.glyph && strcmp(known->label, sign.label) == 0)
            return;
        place += known->glyph <= sign.glyph;
    }
    VEC_INSERT(sheet->key, place, sign);
}

/* Blanks at the end are left out, and so is a row of nothing else. */
static void draw_row(struct sheet *sheet, struct made_floor floor, int y)
{
    int width = floor.plan->terrain.width;
    while (width && sign_at(floor, (struct sg_point){width - 1, y}).glyph == ' ')
        width--;
    for (int x = 0; x < width; x++) {
        struct sign sign = sign_at(floor, (struct sg_point){x, y});
        draw(sheet, sign);
        note(sheet, sign);
    }
    use_ink(sheet, SG_COLOR_PLAIN);
    sg_text_add(sheet->out, "%s", width ? "\n" : "");
}

static void draw_key(struct sheet *sheet)
{
    size_t column = KEY_WIDTH;
    EACH (sign, sheet->key) {
        size_t width = strlen("x ") + strlen(sign->label) + strlen("   ");
        bool wraps = column + width > KEY_WIDTH;
        sg_text_add(sheet->out, "%s", wraps ? "\n" : "   ");
        column = (wraps ? 0 : column) + width;
        draw(sheet, *sign);
        use_ink(sheet, SG_COLOR_PLAIN);
        sg_text_add(sheet->out, " %s", sign->label);
    }
    sg_text_add(sheet->out, "\n");
}

void map_add_picture(struct text *out, struct made_floor floor, bool colored)
{
    struct sheet sheet = {.out = out, .colored = colored};
    sg_text_add(out, "%s: seed %" PRIu64 ", depth %d\n\n", floor.request.floor->title,
                floor.request.seed, floor.request.depth);
    for (int y = 0; y < floor.plan->terrain.height; y++)
        draw_row(&sheet, floor, y);
    draw_key(&sheet);
    VEC_FREE(sheet.key);
}
