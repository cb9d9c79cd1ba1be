/* Prefabs: drawn rooms in generated floors.
 *
 * The other rooms are joined to each other without crossing a prefab, and its cells do not count as
 * free. So the floor can be won whatever is drawn in it, and whatever happens there in play. */
#ifndef SG_MAPGEN_PREFAB_H
#define SG_MAPGEN_PREFAB_H

#include "mapgen/draft.h"

/* Fills `draft->sites` with the prefabs that this floor will try to have, at 0,0, largest first. */
void sg_choose_prefabs(struct draft *draft);

/* Gives each site its place, with `find_place`, which is the layout's. An optional prefab that
 * finds none is dropped. False if a required one finds none. */
bool sg_place_prefabs(struct draft *draft,
                      bool (*find_place)(struct draft *, struct rect *, void *), void *layout);

/* Adds the sites to the plan's rooms, after all the others, and digs a corridor to each entrance.
 */
bool sg_join_prefabs(struct draft *draft);

/* Paints each prefab's terrain, and places what is drawn in it. */
void sg_draw_prefabs(struct draft *draft);

/* Whether the prefab and its walls fit in the floor, upright or turned if it allows that. */
bool sg_prefab_fits(const struct prefab_spec *prefab, const struct floor_spec *floor);

#endif
