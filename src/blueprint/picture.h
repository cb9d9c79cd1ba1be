/* ASCII art and its legend, as themes, prefabs and fixed floors have them. */
#ifndef SG_BLUEPRINT_PICTURE_H
#define SG_BLUEPRINT_PICTURE_H

#include "blueprint/loader.h"
#include "mapgen/spec.h"

enum { START_GLYPH = '@' };

/* The rows that the field table of every <legend> starts with. */
/* clang-format off */
#define LEGEND_FIELDS \
    {.name = "char", .kind = FIELD_GLYPH, .offset = offsetof(struct tile_spec, glyph), \
     .required = true, .help = "the character of the picture that this explains"}, \
    {TERRAIN_LINK(tile_spec, terrain), .help = \
     "The terrain there; if not given, the floor's wall for # and its ground for the rest."}, \
    SPAWN_FIELDS(tile_spec)
/* clang-format on */

/* Of themes and fixed floors. */
extern const struct form sg_legend_form;

/* What the pictures of one kind of blueprint may be. */
struct picture_kind {
    const struct form *form, *legend;
    int largest;    /* cells each way */
    bool has_rock;  /* a blank within a row is solid rock */
    bool has_start; /* START_GLYPH needs no legend */
};

/* Decodes the recipe's picture. '#' is the wall and '.' the ground, unless a legend gives them
 * terrain. False, with a fault, if the picture is missing or faulty. */
bool sg_picture_read(struct loader *loader, const struct recipe *recipe,
                     const struct picture_kind *kind, struct picture_spec *picture);

/* Where a row of a picture that was read is written, and where a character's <legend> is. */
struct origin sg_picture_row_origin(const struct recipe *recipe, const struct form *form, int row);
struct origin sg_legend_origin(const struct recipe *recipe, const struct form *legend, char glyph);

#endif
