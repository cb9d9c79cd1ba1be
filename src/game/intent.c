#include "game/intent.h"

#include "world/ability.h"
#include "world/ask.h"

int sg_threat(const struct world *world, const struct entity *monster)
{
    struct stance_query stance = sg_stance(world, monster);
    const struct entity *ability = sg_roster_find(&world->roster, stance.ability);
    if (!ability || !sg_is_attack(stance.intent))
        return 0;
    struct aim_query aim = sg_aim(world, monster, ability);
    struct volley volley = sg_volley(world, &aim, stance.goal);
    if (stance.intent == INTENT_STRIKE)
        volley.cells = stance.marked;
    else if (aim.windup)
        return 0;
    for (int cell = 0; cell < volley.cells.count; cell++) {
        if (!sg_same_point(volley.cells.items[cell], world->player->at))
            continue;
        struct forecast_query forecast = sg_forecast(world, ability, &volley, cell);
        return forecast.target ? forecast.most : 0;
    }
    return 0;
}

const char *sg_intent_word(const struct world *world, const struct entity *monster,
                           struct pool *words)
{
    static const char *const plain[] = {"asleep",  "waits", "comes",  "flees",
                                        "mirrors", "acts",  "strikes"};
    struct stance_query stance = sg_stance(world, monster);
    const char *word = stance.word ? stance.word : plain[stance.intent];
    const struct entity *ability = sg_roster_find(&world->roster, stance.ability);
    if (stance.intent == INTENT_USE && ability && sg_aim(world, monster, ability).windup)
        return "readies";
    if (stance.intent != INTENT_STRIKE)
        return word;
    char *loud = sg_format("%s!", word);
    word = sg_pool_intern(words, loud, strlen(loud));
    free(loud);
    return word;
}
