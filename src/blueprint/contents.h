/* What entities hold and tables yield, and the limits on it. */
#ifndef SG_BLUEPRINT_CONTENTS_H
#define SG_BLUEPRINT_CONTENTS_H

#include "blueprint/library.h"
#include "blueprint/loader.h"

/* The record of a <holds> element. */
struct holding {
    struct spawn_spec spawn;
    int count, chance;
};

/* Builds what is to be spawned, and measures `times` of it as one level further down. A roll that
 * yields nothing counts as one, since it takes as long. */
struct extent sg_spawn_extent(struct loader *loader, struct spawn_spec spawn, int times,
                              struct origin origin);

/* gifts.c */
extern const struct form sg_gives_form;
gift_list sg_gifts_read(struct loader *loader, const struct recipe *recipe);

/* Both at once. */
struct extent sg_extent_sum(struct extent a, struct extent b);

/* Past a limit this reports a fault and returns nothing, so that what holds it need not complain
 * too. */
struct extent sg_extent_check(struct loader *loader, const struct recipe *recipe,
                              struct extent extent);

/* Adds what the recipe's clauses of this form hold to `holder`, and measures it. */
struct extent sg_contents_add(struct loader *loader, const struct recipe *recipe,
                              const struct form *form, struct entity_spec *holder);

#endif
