/* <palette>, in a floor. */
#ifndef SG_BLUEPRINT_PALETTE_H
#define SG_BLUEPRINT_PALETTE_H

#include <sandglass/basics.h>

#include "blueprint/loader.h"
#include "mapgen/spec.h"

extern const struct form sg_palette_form;

/* NULL if the floor has none. */
const struct sg_palette *sg_palette_read(struct loader *loader, const struct recipe *recipe);

/* All zeroes if the floor has none. */
static inline struct sg_palette sg_palette_of(const struct floor_spec *floor)
{
    return floor->palette ? *floor->palette : (struct sg_palette){0};
}

#endif
