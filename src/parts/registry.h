/* Every kind of part. A new one is its file and one line here. */
#ifndef SG_PARTS_REGISTRY_H
#define SG_PARTS_REGISTRY_H

#include "ecs/part.h"

/* clang-format off */
#define PARTS(X) \
    X(affix) \
    X(afflict) \
    X(ambush) \
    X(appearance) \
    X(area) \
    X(become) \
    X(bonus) \
    X(charge) \
    X(chest) \
    X(condition) \
    X(consumable) \
    X(count) \
    X(crystal) \
    X(damage) \
    X(debt) \
    X(dig) \
    X(disguise) \
    X(door) \
    X(energy) \
    X(feat) \
    X(flame) \
    X(flammable) \
    X(gear) \
    X(gold) \
    X(greedy) \
    X(hazard) \
    X(heal) \
    X(health) \
    X(hunter) \
    X(immune) \
    X(inscription) \
    X(inventory) \
    X(item) \
    X(key) \
    X(knockback) \
    X(lifetime) \
    X(lock) \
    X(mind) \
    X(mirror) \
    X(nemesis) \
    X(noise) \
    X(obstacle) \
    X(openable) \
    X(player) \
    X(power) \
    X(pushable) \
    X(reach) \
    X(relic) \
    X(reload) \
    X(reshape) \
    X(reveal) \
    X(rule) \
    X(rumour) \
    X(sand) \
    X(say) \
    X(share) \
    X(shield) \
    X(shop) \
    X(sign) \
    X(signal) \
    X(skill) \
    X(spawn) \
    X(split) \
    X(stairs) \
    X(standstill) \
    X(status) \
    X(steal) \
    X(swap) \
    X(tactic) \
    X(tags) \
    X(trigger) \
    X(venom) \
    X(wary) \
    X(windup)
/* clang-format on */

#define DECLARE_PART(name) extern const struct part_type sg_##name##_part;
PARTS(DECLARE_PART)

extern const struct registry sg_registry;

#endif
