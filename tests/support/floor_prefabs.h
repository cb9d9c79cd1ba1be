/* The part of the judge that compares prefabs' rooms with their pictures. */
#ifndef SG_TESTS_FLOOR_PREFABS_H
#define SG_TESTS_FLOOR_PREFABS_H

#include "support/floor_rules.h"

/* The first rule about prefabs that the plan breaks, or NULL. */
const char *floor_broken_prefab_rule(struct floor_case floor);

/* How a room shows its prefab: the quarter turns, plus 4 if it is mirrored. -1 if in no way. */
int floor_prefab_pose(struct floor_case floor, const struct room *room);

#endif
