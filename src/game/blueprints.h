/* The inside of struct sg_blueprints, for the rules, the modding tools and tests. */
#ifndef SG_GAME_BLUEPRINTS_H
#define SG_GAME_BLUEPRINTS_H

#include <sandglass/blueprints.h>

#include "blueprint/library.h"
#include "blueprint/source.h"

const struct library *sg_blueprints_library(const struct sg_blueprints *blueprints);
const struct sources *sg_blueprints_sources(const struct sg_blueprints *blueprints);

/* The stock files, as layer 0. */
struct sources sg_stock_sources(void);

/* Takes the sources over, even when it fails. */
struct sg_blueprints *sg_blueprints_from(struct sources sources, const struct registry *registry,
                                         struct sg_faults *faults);

#endif
