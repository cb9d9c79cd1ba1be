#include "tui/term/escape_codes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include <curses.h>

#include "base/number.h"
#include "grid/point.h"

const char *wire_capability(const char *name)
{
    const char *string = tigetstr(name);
    return (intptr_t)string == -1 ? NULL : string;
}

static struct motion motion_of(const char *one, const char *many)
{
    return (struct motion){wire_capability(one), wire_capability(many)};
}

/* Most entries also leave the line-drawing set, which is never entered. */
static const char *plain_pen(void)
{
    const char *plain = wire_capability("sgr0");
    return plain && strstr(plain, "\033[m") ? "\033[m" : plain;
}

struct wire wire_new(void)
{
    return (struct wire){
        .cursor = NOWHERE,
        .pen = {HUE_DEFAULT, 0},
        .address = wire_capability("cup"),
        .plain = plain_pen(),
        .bold = wire_capability("bold"),
        .dim = wire_capability("dim"),
        .reverse = wire_capability("rev"),
        .blank_left = wire_capability("el1"),
        .blank_right = wire_capability("el"),
        .blank_some = wire_capability("ech"),
        .delete_row = wire_capability("dl1"),
        .up = motion_of("cuu1", "cuu"),
        .down = motion_of("cud1", "cud"),
        .left = motion_of("cub1", "cub"),
        .right = motion_of("cuf1", "cuf"),
    };
}

static size_t length_of(const char *capability)
{
    const char *padding = strstr(capability, "$<");
    return padding ? (size_t)(padding - capability) : strlen(capability);
}

void wire_add(struct wire *wire, const char *capability)
{
    if (capability)
        sg_text_add_bytes(&wire->bytes, capability, length_of(capability));
}

void wire_add_count(struct wire *wire, const char *capability, int count)
{
    wire_add(wire, tiparm(capability, count));
}

/* False if the terminal cannot move that way. */
static bool add_motion(struct wire *wire, struct motion motion, int cells)
{
    if (!cells)
        return true;
    const char *leap = motion.many ? tiparm(motion.many, cells) : NULL;
    if (leap && (!motion.one || length_of(leap) < length_of(motion.one) * (size_t)cells))
        wire_add(wire, leap);
    else
        for (int i = 0; i < cells; i++)
            wire_add(wire, motion.one);
    return leap || motion.one;
}

void wire_move(struct wire *wire, struct sg_point to)
{
    if (sg_same_point(wire->cursor, to))
        return;
    struct sg_point by = sg_point_sub(to, wire->cursor);
    size_t start = wire->bytes.length;
    bool moved = wire->cursor.x >= 0 &&
                 add_motion(wire, by.x < 0 ? wire->left : wire->right, abs(by.x)) &&
                 add_motion(wire, by.y < 0 ? wire->up : wire->down, abs(by.y));
    const char *address = tiparm(wire->address, to.y, to.x);
    if (address && (!moved || length_of(address) <= wire->bytes.length - start)) {
        wire->bytes.length = start;
        wire_add(wire, address);
    }
    wire->cursor = to;
}

int wire_distance(struct sg_point from, struct sg_point to)
{
    /* Left and down are a byte a cell; right and up take an escape sequence. */
    int left = from.x - to.x, down = to.y - from.y;
    return (left >= 0 ? sg_min(left, 4) : 3 + (left < -1)) +
           (down >= 0 ? sg_min(down, 4) : 3 + (down < -1));
}

void wire_take_pen(struct wire *wire, struct pen pen)
{
    if ((wire->pen.effects & ~pen.effects) ||
        (pen.hue == HUE_DEFAULT && wire->pen.hue != pen.hue)) {
        wire_add(wire, wire->plain);
        wire->pen = (struct pen){HUE_DEFAULT, 0};
    }
    unsigned gained = pen.effects & ~wire->pen.effects;
    wire_add(wire, gained & BOLD ? wire->bold : NULL);
    wire_add(wire, gained & DIM ? wire->dim : NULL);
    wire_add(wire, gained & REVERSE ? wire->reverse : NULL);
    /* Not terminfo's setaf: --color may ask for more colours than the entry admits to. */
    if (pen.hue != wire->pen.hue && pen.hue >= 16)
        sg_text_add(&wire->bytes, "\033[38;5;%dm", pen.hue);
    else if (pen.hue != wire->pen.hue)
        sg_text_add(&wire->bytes, "\033[%d%dm", pen.hue < 8 ? 3 : 9, pen.hue % 8);
    wire->pen = pen;
}

void wire_put(struct wire *wire, wchar_t glyph)
{
    char bytes[MB_LEN_MAX];
    mbstate_t state = {0};
    size_t length = wcrtomb(bytes, glyph, &state);
    if (length <= sizeof bytes)
        sg_text_add_bytes(&wire->bytes, bytes, length);
    wire->cursor.x++;
    if (glyph > '~')
        wire->cursor = NOWHERE; /* terminals disagree about widths */
}
