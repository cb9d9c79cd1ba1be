/* The inside of struct sg_blueprints, for the rules, the modding tools and tests. */
#ifndef SG_GAME_BLUEPRINTS_H
#define SG_GAME_BLUEPRINTS_H

#include <sandglass/blueprints.h>

#include "blueprint/library.h"
#include "blueprint/source.h"
#include "grid/sight.h"

const struct library *sg_blueprints_library(const struct sg_blueprints *blueprints);
const struct sources *sg_blueprints_sources(const struct sg_blueprints *blueprints);

/* The lines of sight, worked out once for all the games of these blueprints. */
const struct rays *sg_blueprints_rays(const struct sg_blueprints *blueprints);

/* What loaded, but may not do what its author meant. */
const struct sg_faults *sg_blueprints_warnings(const struct sg_blueprints *blueprints);

/* The stock files of the newest rules, as layer 0. For tests, which add sources of their own. */
struct sources sg_stock_sources(void);

/* The same mods over the stock of other rules. NULL on a fault. */
struct sg_blueprints *sg_blueprints_under(const struct sg_blueprints *blueprints, int rules,
                                          struct sg_faults *faults);

/* Takes the sources over, even when it fails. */
struct sg_blueprints *sg_blueprints_from(struct sources sources, const struct registry *registry,
                                         struct sg_faults *faults);

#endif
