#include "events/vocabulary.h"

#include <stddef.h>

#define SPELLING(constant, spelling, meaning) #spelling,
#define MEANING(constant, spelling, meaning) meaning,

const char *const sg_stat_names[] = {STATS(SPELLING) NULL};
const char *const sg_stat_meanings[] = {STATS(MEANING) NULL};
const char *const sg_scaling_names[] = {"none", "might", "agility", "spirit", "stacks", NULL};
const char *const sg_side_names[] = {"any", "ally", "enemy", NULL};
const char *const sg_occasion_names[] = {OCCASIONS(SPELLING) NULL};
const char *const sg_occasion_meanings[] = {OCCASIONS(MEANING) NULL};
const char *const sg_trigger_occasion_names[] = {TRIGGER_OCCASIONS(SPELLING) NULL};
const char *const sg_target_names[] = {"self", "creature", "ally", "cell", NULL};
const char *const sg_shape_names[] = {"spot", "bolt", "line",   "arc", "burst",
                                      "ring", "cone", "spread", NULL};
const char *const sg_stowage_names[] = {"never",  "pack",   "pocket", "skill",
                                        "status", "innate", "relic",  NULL};
const char *const sg_slot_names[] = {"none", "melee", "ranged", "armour", "amulet", NULL};
const char *const sg_intent_names[] = {"sleep",  "wait", "approach", "flee",
                                       "mirror", "use",  "strike",   NULL};
