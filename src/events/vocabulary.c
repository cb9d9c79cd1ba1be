#include "events/vocabulary.h"

#include <stddef.h>

#define SPELLING(constant, spelling, meaning) #spelling,
#define MEANING(constant, spelling, meaning) meaning,

const char *const sg_stat_names[] = {STATS(SPELLING) NULL};
const char *const sg_stat_meanings[] = {STATS(MEANING) NULL};
const char *const sg_scaling_names[] = {"none", "might", "agility", "spirit", NULL};
const char *const sg_harm_names[] = {"none", "melee", "ranged", "fire", "poison", "fall", NULL};
const char *const sg_target_names[] = {"self", "creature", "ally", "cell", NULL};
const char *const sg_shape_names[] = {"spot", "bolt", "line", "arc", "burst", "ring", NULL};
const char *const sg_stowage_names[] = {"never",  "pack",   "pocket", "skill",
                                        "status", "innate", NULL};
const char *const sg_slot_names[] = {"none", "melee", "ranged", "armour", "amulet", NULL};
const char *const sg_intent_names[] = {"sleep",  "wait", "approach", "flee",
                                       "mirror", "use",  "strike",   NULL};
