#include "world/luck.h"

#include "base/number.h"
#include "world/world.h"

enum { MOST_TRIALS = 300 };

static int choose(struct rolls *rolls, int least, int most)
{
    int roll = rolls->count++;
    rolls->last_face[roll] = (uint8_t)sg_min(most - least, UINT8_MAX);
    return least + rolls->face[roll];
}

int sg_roll_damage(struct world *world, const struct entity *victim, int least, int most)
{
    if (world->luck == LUCK_DICE || least >= most)
        return sg_random_between(&world->random, least, most);
    struct rolls *rolls = &world->rolls;
    bool on_player = victim == world->player;
    rolls->on_player |= on_player;
    rolls->on_others |= !on_player;
    rolls->in_the_act |= world->log.acting;
    if (world->luck == LUCK_CHOSEN && rolls->count < MOST_CHOSEN_ROLLS &&
        (!on_player || rolls->chooses_for_player))
        return choose(rolls, least, most);
    /* A lucky kill may clear the way for a worse blow, so even the best luck does not soften
     * answers. */
    if (on_player && !world->log.acting)
        return most;
    return on_player == (world->luck != LUCK_BEST) ? most : least;
}

void sg_luck_give(const struct luck_series *series, struct world *trial)
{
    trial->luck = series->trials ? series->luck : LUCK_WORST;
    trial->rolls = series->luck == LUCK_CHOSEN ? series->rolls : (struct rolls){0};
}

/* Counts up like an odometer, whose wheels are the rolls that the last trial made. */
static bool choose_again(struct luck_series *series, const struct rolls *last)
{
    int wheel = last->count - 1;
    while (wheel >= 0 && last->face[wheel] == last->last_face[wheel])
        wheel--;
    series->rolls = (struct rolls){.chooses_for_player = last->chooses_for_player};
    for (int i = 0; i <= wheel; i++)
        series->rolls.face[i] = last->face[i] + (i == wheel);
    return wheel >= 0 && series->trials < MOST_TRIALS;
}

bool sg_luck_next(struct luck_series *series, const struct world *played)
{
    const struct command_log *log = &played->log;
    series->trials++;
    if (played->luck == LUCK_CHOSEN)
        return choose_again(series, &played->rolls);
    if (played->luck == LUCK_WORST) {
        *series =
            (struct luck_series){LUCK_BEST, played->rolls, 1, log->records.count, log->firings};
        if (played->rolls.on_others || played->rolls.in_the_act)
            return true;
    }
    bool ruled = series->firings || log->firings;
    bool forked = series->records != log->records.count || series->firings != log->firings;
    bool on_player = series->rolls.on_player || played->rolls.on_player;
    series->luck = LUCK_CHOSEN;
    series->rolls = (struct rolls){.chooses_for_player = ruled};
    return forked || (ruled && on_player);
}
