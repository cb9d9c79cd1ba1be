#include "tui/term/canvas.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "tui/term/utf8.h"

void canvas_reset(struct canvas *canvas, int width, int height)
{
    struct tile *tiles = sg_resize(canvas->tiles, sizeof *tiles * (size_t)(width * height));
    *canvas = (struct canvas){width, height, tiles, .medium = canvas->medium};
    for (int x = 0; height && x < width; x++)
        tiles[x] = canvas_tile(' ', PLAIN);
    for (int y = 1; y < height; y++)
        memcpy(canvas_row(canvas, y), tiles, sizeof *tiles * (size_t)width);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->tiles);
    *canvas = (struct canvas){0};
}

static struct tile *tile_at(const struct canvas *canvas, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
    return inside ? &canvas->tiles[y * canvas->width + x] : NULL;
}

static inline void put(struct canvas *canvas, int x, int y, style look, wchar_t glyph)
{
    struct tile *tile = tile_at(canvas, x, y);
    if (!tile)
        return;
    /* Overwriting half of a wide glyph blanks its other half. */
    if (!tile->glyph && x > 0)
        tile[-1] = canvas_tile(' ', tile[-1].look);
    if (x + 1 < canvas->width && !tile[1].glyph)
        tile[1].glyph = ' ';
    *tile = canvas_tile(glyph, look);
}

void canvas_put(struct canvas *canvas, int x, int y, style look, wchar_t glyph)
{
    put(canvas, x, y, look, glyph);
}

void canvas_fill(struct canvas *canvas, struct rect area, style look, wchar_t glyph)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            put(canvas, x, y, look, glyph);
}

void canvas_paste(struct canvas *canvas, struct sg_point at, const struct canvas *picture)
{
    int left = sg_max(0, at.x), right = sg_min(canvas->width, at.x + picture->width);
    int bottom = sg_min(canvas->height, at.y + picture->height);
    for (int y = sg_max(0, at.y); y < bottom && left < right; y++) {
        /* Either edge may cut a wide glyph in two. */
        canvas_put(canvas, left, y, PLAIN, ' ');
        canvas_put(canvas, right - 1, y, PLAIN, ' ');
        memcpy(canvas_row(canvas, y) + left, canvas_row(picture, y - at.y) + left - at.x,
               sizeof(struct tile) * (size_t)(right - left));
    }
}

void canvas_restyle(struct canvas *canvas, struct sg_point at, style look)
{
    struct tile *tile = tile_at(canvas, at.x, at.y);
    if (tile)
        tile->look = look;
}

void canvas_shade(struct canvas *canvas, struct rect area, int ground)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            struct tile *tile = tile_at(canvas, x, y);
            if (tile)
                tile->look = (tile->look & ~ANY_GROUND) | ON_GROUND(ground);
        }
    }
}

void canvas_pixels(struct canvas *canvas, int x, int y, int upper, int lower)
{
    if (upper == lower)
        canvas_put(canvas, x, y, ON_GROUND(upper), ' ');
    else if (lower)
        canvas_put(canvas, x, y, IN_HUE(lower) | ON_GROUND(upper), L'▄');
    else
        canvas_put(canvas, x, y, IN_HUE(upper), L'▀');
}

void canvas_rule(struct canvas *canvas, struct rect area)
{
    area.h = 1;
    canvas_fill(canvas, area, FADED, canvas_either(canvas, L'─', '-'));
}

static int next_rare_glyph(const char **string, wchar_t *glyph)
{
    int32_t character = utf8_decode(string);
    *glyph = character == NOT_A_CHARACTER || wcwidth(character) < 0 ? '?' : character;
    return wcwidth(*glyph);
}

/* Takes one character from the string, and returns the columns that it fills: 0 for an accent. */
static inline int next_glyph(const char **string, wchar_t *glyph)
{
    if (**string < ' ' || **string > '~')
        return next_rare_glyph(string, glyph);
    *glyph = (unsigned char)*(*string)++;
    return 1;
}

static int columns_between(const char *string, const char *end)
{
    int columns = 0;
    for (wchar_t glyph; string < end;)
        columns += next_glyph(&string, &glyph);
    return columns;
}

int canvas_columns(const char *string)
{
    return columns_between(string, string + strlen(string));
}

/* Adds to the glyph that ends just before column `x`. */
static void put_accent(struct canvas *canvas, int x, int y, wchar_t accent)
{
    struct tile *tile = tile_at(canvas, x - 1, y);
    if (!tile)
        return;
    tile -= !tile->glyph;
    tile->accents = accents_add(tile->accents, accent);
}

static inline void put_glyph(struct canvas *canvas, int x, int y, style look, wchar_t glyph,
                             int columns)
{
    if (x < 0 || x + columns > canvas->width)
        return;
    if (columns)
        put(canvas, x, y, look, glyph);
    else
        put_accent(canvas, x, y, glyph);
    if (columns > 1)
        canvas_put(canvas, x + 1, y, look, 0);
}

int canvas_write(struct canvas *canvas, int x, int y, int room, style look, const char *string)
{
    while (*string) {
        wchar_t glyph;
        int columns = next_glyph(&string, &glyph);
        if ((room -= columns) < 0)
            break;
        put_glyph(canvas, x, y, look, glyph, columns);
        x += columns;
    }
    return x;
}

int canvas_print(struct canvas *canvas, int x, int y, style look, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&text, format, arguments);
    va_end(arguments);
    x = canvas_write(canvas, x, y, INT_MAX, look, sg_text_string(&text));
    sg_text_free(&text);
    return x;
}

int canvas_print_right(struct canvas *canvas, struct rect area, style look, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&text, format, arguments);
    va_end(arguments);
    int x = area.x + sg_max(0, area.w - canvas_columns(sg_text_string(&text)));
    canvas_write(canvas, x, area.y, area.w, look, sg_text_string(&text));
    sg_text_free(&text);
    return x;
}

struct rect canvas_box(struct canvas *canvas, struct rect area, const char *title)
{
    canvas_fill(canvas, area, SG_COLOR_STONE, canvas_either(canvas, L'─', '-'));
    canvas_fill(canvas, (struct rect){area.x, area.y + 1, area.w, area.h - 2}, SG_COLOR_STONE,
                canvas_either(canvas, L'│', '|'));
    for (int i = 0; i < 4; i++)
        canvas_put(canvas, area.x + i % 2 * (area.w - 1), area.y + i / 2 * (area.h - 1),
                   SG_COLOR_STONE, canvas_either(canvas, L"╭╮╰╯"[i], '+'));
    canvas_fill(canvas, (struct rect){area.x + 1, area.y + 1, area.w - 2, area.h - 2}, PLAIN, ' ');
    if (*title) {
        canvas_put(canvas, area.x + 2, area.y, PLAIN, ' ');
        int end = canvas_write(canvas, area.x + 3, area.y, area.w - 6, SG_COLOR_GOLD | BOLD, title);
        canvas_put(canvas, end, area.y, PLAIN, ' ');
    }
    return (struct rect){area.x + 2, area.y + 1, area.w - 4, area.h - 2};
}

void canvas_break(struct flow *flow)
{
    flow->y += flow->x > 0;
    flow->x = 0;
}

static void flow_word(struct flow *flow, style look, const char *word, const char *end)
{
    int width = columns_between(word, end);
    if (flow->x + width > flow->area.w)
        canvas_break(flow);
    if (width <= flow->area.w && (flow->y < 0 || flow->y >= flow->area.h)) {
        flow->x += width;
        return;
    }
    while (word < end) {
        wchar_t glyph;
        int columns = next_glyph(&word, &glyph);
        if (flow->x + columns > flow->area.w)
            canvas_break(flow);
        if (flow->y >= 0 && flow->y < flow->area.h)
            put_glyph(flow->canvas, flow->area.x + flow->x, flow->area.y + flow->y, look, glyph,
                      columns);
        flow->x += columns;
    }
}

void canvas_flow(struct flow *flow, style look, const char *string)
{
    while (*string) {
        size_t length = strcspn(string, " \n");
        if (length) {
            flow_word(flow, look, string, string + length);
        } else if (*string == ' ') {
            flow->x++;
        } else {
            flow->x = 0;
            flow->y++;
        }
        string += length ? length : 1;
    }
}

int canvas_rows(const char *string, int width)
{
    struct flow flow = {.area.w = width};
    canvas_flow(&flow, PLAIN, string);
    canvas_break(&flow);
    return flow.y;
}
