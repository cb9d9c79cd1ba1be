#include "game/intent.h"

#include "world/ability.h"
#include "world/ask.h"

const char *sg_intent_word(const struct world *world, const struct entity *monster,
                           struct pool *words)
{
    static const char *const plain[] = {"asleep",  "waits", "comes",  "flees",
                                        "mirrors", "acts",  "strikes"};
    struct stance_query stance = sg_stance(world, monster);
    if (sg_is_halted(world) && stance.intent != INTENT_SLEEP &&
        !sg_entity_has_trait(monster, TRAIT_NEMESIS))
        return "halted";
    const char *word = stance.word ? stance.word : plain[stance.intent];
    const struct entity *ability = sg_roster_find(&world->roster, stance.ability);
    if (stance.intent == INTENT_USE && ability && sg_aim(world, monster, ability).windup)
        return "readies";
    if (stance.intent != INTENT_STRIKE)
        return word;
    char *loud = sg_format("%s!", word);
    word = sg_pool_string(words, loud);
    free(loud);
    return word;
}
