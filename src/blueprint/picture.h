/* ASCII art and its legend, as themes and fixed floors have them. */
#ifndef SG_BLUEPRINT_PICTURE_H
#define SG_BLUEPRINT_PICTURE_H

#include "blueprint/loader.h"
#include "mapgen/spec.h"

enum { START_GLYPH = '@' };

extern const struct form sg_legend_form;

/* Decodes the recipe's element of this form. '#' is the wall and '.' the ground, unless a legend
 * gives them terrain. A map may also have the start, and blanks within its rows for solid nothing.
 * False, with a diagnostic, if the element is missing or faulty. */
bool sg_picture_read(struct loader *loader, const struct recipe *recipe, const struct form *form,
                     bool is_map, struct picture_spec *picture);

#endif
