#include "tui/term/output.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include <curses.h>

#include "base/number.h"
#include "grid/point.h"
#include "tui/term/terminfo.h"

static struct motion motion_of(const char *one, const char *many)
{
    return (struct motion){terminfo_string(one), terminfo_string(many)};
}

/* In most entries sgr0 also ends line-drawing mode. That is never begun, so its bytes are saved. */
static const char *plain_pen(void)
{
    const char *plain = terminfo_string("sgr0");
    return plain && strstr(plain, "\033[m") ? "\033[m" : plain;
}

static bool is_capability(const char *name, const char *standard)
{
    const char *capability = terminfo_string(name);
    return capability && strcmp(capability, standard) == 0;
}

static bool has_standard_moves(void)
{
    return is_capability("cup", "\033[%i%p1%d;%p2%dH") && is_capability("cuu", "\033[%p1%dA") &&
           is_capability("cud", "\033[%p1%dB") && is_capability("cuf", "\033[%p1%dC") &&
           is_capability("cub", "\033[%p1%dD");
}

struct output output_new(void)
{
    return (struct output){
        .cursor = NOWHERE,
        .pen = PLAIN_PEN,
        .address = terminfo_string("cup"),
        .plain = plain_pen(),
        .bold = terminfo_string("bold"),
        .dim = terminfo_string("dim"),
        .underline = terminfo_string("smul"),
        .moves_with_effects = tigetflag("msgr") > 0,
        .reverse = terminfo_string("rev"),
        .italic = terminfo_string("sitm"),
        .blank_left = terminfo_string("el1"),
        .blank_right = terminfo_string("el"),
        .blank_some = terminfo_string("ech"),
        .delete_row = terminfo_string("dl1"),
        .standard_moves = has_standard_moves(),
        .up = motion_of("cuu1", "cuu"),
        .down = motion_of("cud1", "cud"),
        .left = motion_of("cub1", "cub"),
        .right = motion_of("cuf1", "cuf"),
    };
}

static size_t length_of(const char *capability)
{
    const char *end = capability;
    while (*end && !(end[0] == '$' && end[1] == '<'))
        end++;
    return (size_t)(end - capability);
}

void output_add(struct output *output, const char *capability)
{
    if (capability)
        sg_text_add_bytes(&output->bytes, capability, length_of(capability));
}

void output_add_count(struct output *output, const char *capability, int count)
{
    output_add(output, tiparm(capability, count));
}

/* Room for a standard code with two numbers. */
struct code {
    char bytes[32];
};

static char *put_number(char *end, int number)
{
    if (number > 9)
        end = put_number(end, number / 10);
    *end = (char)('0' + number % 10);
    return end + 1;
}

/* These two are tiparm(), and may return `code`. */
static const char *leap_code(const struct output *output, struct motion motion, int cells,
                             struct code *code)
{
    if (!output->standard_moves)
        return motion.many ? tiparm(motion.many, cells) : NULL;
    *code = (struct code){"\033["};
    *put_number(code->bytes + 2, cells) = motion.many[strlen("\033[%p1%d")];
    return code->bytes;
}

static const char *address_code(const struct output *output, struct sg_point to, struct code *code)
{
    if (!output->standard_moves)
        return tiparm(output->address, to.y, to.x);
    *code = (struct code){"\033["};
    char *end = put_number(code->bytes + 2, to.y + 1);
    *end = ';';
    *put_number(end + 1, to.x + 1) = 'H';
    return code->bytes;
}

/* False if the terminal cannot move that way. */
static bool add_motion(struct output *output, struct motion motion, int cells)
{
    if (!cells)
        return true;
    const char *leap = leap_code(output, motion, cells, &(struct code){0});
    if (leap && (!motion.one || length_of(leap) < length_of(motion.one) * (size_t)cells))
        output_add(output, leap);
    else
        for (int i = 0; i < cells; i++)
            output_add(output, motion.one);
    return leap || motion.one;
}

/* By steps or by address, whichever is shorter. */
static void add_move(struct output *output, struct sg_point to)
{
    struct sg_point by = sg_point_sub(to, output->cursor);
    size_t start = output->bytes.length;
    bool moved = output->cursor.x >= 0 &&
                 add_motion(output, by.x < 0 ? output->left : output->right, abs(by.x)) &&
                 add_motion(output, by.y < 0 ? output->up : output->down, abs(by.y));
    const char *address = address_code(output, to, &(struct code){0});
    if (address && (!moved || length_of(address) <= output->bytes.length - start)) {
        output->bytes.length = start;
        output_add(output, address);
    }
    output->cursor = to;
}

void output_move(struct output *output, struct sg_point to)
{
    if (sg_same_point(output->cursor, to))
        return;
    struct pen pen = output->pen;
    if (!output->moves_with_effects)
        output_set_pen(output, (struct pen){.hue = pen.hue, .ground = pen.ground});
    add_move(output, to);
    if (!output->moves_with_effects)
        output_set_pen(output, pen);
}

int output_distance(struct sg_point from, struct sg_point to)
{
    /* Left and down are a byte a cell; right and up take an escape sequence. */
    int left = from.x - to.x, down = to.y - from.y, address = 6 + (to.x >= 9) + (to.y >= 9);
    int steps = (left >= 0 ? sg_min(left, 4) : 3 + (left < -1)) + (abs(left) > 9) +
                (down >= 0 ? sg_min(down, 4) : 3 + (down < -1));
    return from.x < 0 ? address : sg_min(steps, address);
}

/* Whether the way from one pen to the other is through the plain one. */
static bool needs_reset(struct pen from, struct pen to)
{
    return from.effects & ~to.effects || (to.hue == HUE_DEFAULT && from.hue != to.hue) ||
           (from.ground && !to.ground);
}

int output_pen_distance(struct pen from, struct pen to)
{
    enum { HUE_BYTES = 9, EFFECT_BYTES = 2 };
    bool resets = needs_reset(from, to);
    if (resets)
        from = PLAIN_PEN;
    return resets + EFFECT_BYTES * (from.effects != to.effects) +
           HUE_BYTES * ((from.hue != to.hue) + (from.ground != to.ground));
}

/* Joins the codes from `start` on into one, where they are of the standard form: ESC [ 1 m and
 * ESC [ 4 m become ESC [ 1 ; 4 m. */
static void join_codes(struct text *codes, size_t start)
{
    size_t kept = start;
    for (size_t i = start; i < codes->length; i++) {
        bool seam = codes->length - i > 3 && memcmp(&codes->bytes[i], "m\033[", 3) == 0 &&
                    codes->bytes[i + 3 + strspn(&codes->bytes[i + 3], "0123456789;")] == 'm';
        codes->bytes[kept++] = seam ? ';' : codes->bytes[i];
        i += seam ? 2 : 0;
    }
    codes->length = kept;
}

void output_set_pen(struct output *output, struct pen pen)
{
    size_t start = output->bytes.length;
    if (needs_reset(output->pen, pen)) {
        output_add(output, output->plain);
        output->pen = PLAIN_PEN;
    }
    unsigned gained = pen.effects & ~output->pen.effects;
    output_add(output, gained & BOLD ? output->bold : NULL);
    output_add(output, gained & DIM ? output->dim : NULL);
    output_add(output, gained & UNDERLINE ? output->underline : NULL);
    output_add(output, gained & REVERSE ? output->reverse : NULL);
    output_add(output, gained & ITALIC ? output->italic : NULL);
    /* Written directly, not with setaf: --color may ask for more colours than the entry lists. */
    if (pen.hue != output->pen.hue && pen.hue >= 16)
        sg_text_add(&output->bytes, "\033[38;5;%dm", pen.hue);
    else if (pen.hue != output->pen.hue)
        sg_text_add(&output->bytes, "\033[%d%dm", pen.hue < 8 ? 3 : 9, pen.hue % 8);
    if (pen.ground != output->pen.ground)
        sg_text_add(&output->bytes, "\033[48;5;%dm", pen.ground);
    join_codes(&output->bytes, start);
    output->pen = pen;
}

void output_prepare_erase(struct output *output)
{
    if (output->pen.effects & SEEN_ON_BLANKS || output->pen.ground)
        output_set_pen(output, PLAIN_PEN);
}

static void add_character(struct output *output, wchar_t character)
{
    char bytes[MB_LEN_MAX] = {(char)character};
    size_t length = character <= '~' ? 1 : wcrtomb(bytes, character, &(mbstate_t){0});
    if (length <= sizeof bytes)
        sg_text_add_bytes(&output->bytes, bytes, length);
}

void output_put(struct output *output, const struct tile *tile)
{
    add_character(output, tile->glyph);
    if (tile->accents)
        for (const wchar_t *mark = accents_of(tile->accents); *mark; mark++)
            add_character(output, *mark);
    output->cursor.x++;
    /* Terminals disagree about widths, but not about those of lines and blocks. */
    bool is_line_or_block = tile->glyph >= L'─' && tile->glyph <= L'▟' && !tile->accents;
    if (!canvas_is_ascii(tile) && !is_line_or_block)
        output->cursor = NOWHERE;
}
