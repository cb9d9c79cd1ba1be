/* The group that guards a crystal: its creatures, its ground and its chest. */
#ifndef SG_MAPGEN_GUARDS_H
#define SG_MAPGEN_GUARDS_H

#include "mapgen/draft.h"

/* A group from the floor's table, if possible one that the floor has not had yet; or NULL. */
const struct table_spec *sg_choose_guards(struct draft *draft);

/* What the group keeps its crystal in, or else the floor's chest. Either may be NULL. */
const struct thing_spec *sg_guards_chest(const struct draft *draft, const struct table_spec *group);

/* A factor of 1 or more by which the room is preferred, for its space and for being out of sight of
 * the start. */
int sg_fitness_for_guards(const struct draft *draft, const struct room *room);

/* Places the group round the crystal that was placed last. What does not fit is left out. */
void sg_post_guards(struct draft *draft, const struct table_spec *group);

#endif
