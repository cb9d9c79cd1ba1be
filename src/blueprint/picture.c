#include "blueprint/picture.h"

#include <limits.h>

#include "blueprint/contents.h"

#define BLANKS " \t\r"

enum { MOST_PICTURED = 1000000 }; /* entities, with all that they may hold */

static const struct field legend_fields[] = {
    LEGEND_FIELDS,
    {INT_FIELD(tile_spec, weight, 1, 1000), .initial = "100",
     .help =
         "In a theme, scales how often the patterns with this character are picked, in percent."},
};

const struct form sg_legend_form = {
    .name = "legend",
    .help = "What one character of the picture stands for.",
    .size = sizeof(struct tile_spec),
    .fields = SPAN_OF(legend_fields),
    .joining = JOIN_REPLACE,
    .keys = 1,
};

struct row {
    const char *glyphs;
    int width;
    struct origin origin;
};

typedef VEC(struct row) row_list;

struct decoder {
    struct loader *loader;
    const struct recipe *recipe;
    const struct picture_kind *kind;
    row_list rows;
    SPAN(struct tile_spec) legend;
    VEC(struct tile_spec) tiles; /* those in use, as they first appear */
    int tile_of[UCHAR_MAX + 1];  /* one more than the index in `tiles`; 0 until it is met */
    int entities[UCHAR_MAX + 1]; /* the most that each character spawns */
    bool sound;
};

/* Indentation and empty lines mean nothing. */
static row_list split(const struct clause *clause)
{
    row_list rows = {0};
    struct origin origin = clause->origin;
    for (const char *line = clause->text; *line; origin.line++) {
        line += strspn(line, BLANKS);
        size_t length = strcspn(line, "\n"), width = length;
        while (width && strchr(BLANKS, line[width - 1]))
            width--;
        if (width)
            VEC_PUSH(rows, (struct row){line, (int)width, origin});
        line += length + (line[length] == '\n');
    }
    return rows;
}

static bool is_ascii(const struct row *row)
{
    for (int x = 0; x < row->width; x++)
        if (row->glyphs[x] < ' ' || row->glyphs[x] > '~')
            return false;
    return true;
}

static bool check_shape(struct decoder *decoder, struct origin origin)
{
    struct loader *loader = decoder->loader;
    const char *name = decoder->kind->form->name;
    if (!decoder->rows.count) {
        sg_diagnose(loader, origin, "<%s> is empty; expected rows of characters", name);
        return false;
    }
    int width = decoder->rows.items[0].width;
    int largest = decoder->kind->largest;
    if (width > largest || decoder->rows.count > largest) {
        sg_diagnose(loader, origin, "<%s> is %dx%d; the limit is %dx%d", name, width,
                    decoder->rows.count, largest, largest);
        return false;
    }
    EACH (row, decoder->rows) {
        if (!is_ascii(row))
            sg_diagnose(loader, row->origin, "<%s> may hold only printable ASCII characters", name);
        else if (row->width != width && is_ascii(decoder->rows.items))
            sg_diagnose(loader, row->origin,
                        "<%s> is ragged: this row is %d wide; expected %d, like the first", name,
                        row->width, width);
        else
            continue;
        return false;
    }
    return true;
}

/* What a character stands for. */
static struct tile_spec look_up(struct decoder *decoder, char glyph, struct origin origin)
{
    EACH (tile, decoder->legend)
        if (tile->glyph == glyph)
            return *tile;
    struct tile_spec tile = {.glyph = glyph, .weight = 100};
    if (decoder->kind->has_rock && glyph == ' ')
        tile.terrain = &sg_no_terrain;
    else if (glyph != '#' && glyph != '.' && !(decoder->kind->has_start && glyph == START_GLYPH)) {
        if (!sg_recipe_is_faulty(decoder->recipe, decoder->kind->legend))
            sg_diagnose(decoder->loader, origin,
                        "\"%c\" in <%s> means nothing; expected #, . or a character of a <legend>",
                        glyph, decoder->kind->form->name);
        decoder->sound = false;
    }
    return tile;
}

static uint8_t tile_number(struct decoder *decoder, char glyph, struct origin origin)
{
    unsigned char code = (unsigned char)glyph;
    if (!decoder->tile_of[code]) {
        struct tile_spec tile = look_up(decoder, glyph, origin);
        tile.wall = glyph == '#' && !tile.terrain;
        decoder->entities[code] = sg_spawn_extent(decoder->loader, tile.spawn, 1, origin).count;
        VEC_PUSH(decoder->tiles, tile);
        decoder->tile_of[code] = decoder->tiles.count;
    }
    return (uint8_t)(decoder->tile_of[code] - 1);
}

static bool decode(struct decoder *decoder, struct picture_spec *picture)
{
    struct loader *loader = decoder->loader;
    struct grid *grid = &picture->cells;
    *grid = (struct grid){.width = decoder->rows.items[0].width, .height = decoder->rows.count};
    if (!sg_loader_spend(loader, sg_grid_area(grid) / 4, decoder->recipe->origin))
        return false;
    uint8_t *cell = grid->cells = sg_pool_alloc(loader->pool, (size_t)sg_grid_area(grid), 1);
    int64_t entities = 0;
    EACH (row, decoder->rows) {
        for (int x = 0; x < row->width; x++) {
            *cell++ = tile_number(decoder, row->glyphs[x], row->origin);
            entities += decoder->entities[(unsigned char)row->glyphs[x]];
        }
    }
    if (entities > MOST_PICTURED)
        sg_diagnose(loader, decoder->recipe->origin,
                    "the <%s> of \"%s\" can make too many entities; the limit is %d",
                    decoder->kind->form->name, decoder->recipe->blueprint->name, MOST_PICTURED);
    picture->tiles.count = decoder->tiles.count;
    picture->tiles.items = sg_pool_copy(loader->pool, decoder->tiles.items,
                                        (size_t)decoder->tiles.count * sizeof(struct tile_spec));
    return decoder->sound;
}

bool sg_picture_read(struct loader *loader, const struct recipe *recipe,
                     const struct picture_kind *kind, struct picture_spec *picture)
{
    struct decoder decoder = {loader, recipe, kind, .sound = true};
    const struct form *form = kind->form;
    /* A picture inherits many more characters than it uses, and keeps only those. */
    decoder.legend.items =
        sg_recipe_list_in(&loader->scratch, loader, recipe, kind->legend, &decoder.legend.count);
    const struct clause *clause = sg_recipe_last(recipe, form, NULL);
    if (!clause) {
        if (!sg_recipe_is_faulty(recipe, &sg_kinds[recipe->blueprint->kind]->form))
            sg_diagnose(loader, recipe->origin, "\"%s\" needs a <%s>", recipe->blueprint->name,
                        form->name);
        return false;
    }
    decoder.rows = split(clause);
    bool sound = check_shape(&decoder, clause->origin) && decode(&decoder, picture);
    VEC_FREE(decoder.rows);
    VEC_FREE(decoder.tiles);
    return sound;
}

struct origin sg_picture_row_origin(const struct recipe *recipe, const struct form *form, int row)
{
    row_list rows = split(sg_recipe_last(recipe, form, NULL));
    struct origin origin = rows.items ? rows.items[row].origin : recipe->origin;
    VEC_FREE(rows);
    return origin;
}

struct origin sg_legend_origin(const struct recipe *recipe, const struct form *legend, char glyph)
{
    EACH (clause, recipe->clauses)
        if ((*clause)->form == legend && (*clause)->key && *(*clause)->key == glyph)
            return (*clause)->origin;
    return recipe->origin;
}
