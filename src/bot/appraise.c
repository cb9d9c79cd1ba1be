#include "bot/appraise.h"

#include <string.h>

#include "base/number.h"
#include "bot/state.h"

enum {
    KILL = 3 * HEALTH,
    BOON = 5 * HEALTH,
    HAZARD = 4 * HEALTH,
    DEATH = 50 * HEALTH,
    ENERGY = HEALTH / 2,
    LEAST_MENACE = 2, /* of a monster that is not about to attack */
};

static const struct sg_thing *creature_at(const struct sg_view *view, struct sg_point at)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_CREATURE && sg_same_point(view->things[i].at, at))
            return &view->things[i];
    return NULL;
}

static bool kills(const struct sg_view *view, const struct sg_hit *hit, const struct sg_thing *foe)
{
    return foe->max_hp && (hit->least >= foe->hp || bot_flags_at(view, hit->lands) & SG_PIT);
}

static int worth_against(const struct sg_view *view, const struct sg_hit *hit,
                         const struct sg_thing *foe)
{
    int menace = HEALTH * sg_max(foe->threat, LEAST_MENACE);
    if (kills(view, hit, foe))
        return HEALTH * foe->hp + menace + KILL;
    int worth = HEALTH * (hit->least + sg_min(hit->most, foe->hp)) / 2 - HEALTH * hit->healing;
    int before = sg_steps_between(view->at, foe->at);
    int after = sg_steps_between(view->at, hit->lands);
    if (before == 1 && after > 1)
        worth += menace * (after - 1) / 2;
    else if (after < before && foe->threat)
        worth += menace;
    if (hit->status && (foe->threat || before <= 2))
        worth += menace * sg_min(foe->hp, 12) / 6; /* a weak monster is quicker killed */
    return worth;
}

/* The health of the monsters that are upon the bot, or nearly. */
static int opposition(const struct sg_view *view)
{
    int health = 0;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (bot_is_foe(thing) && thing->awake && sg_steps_between(view->at, thing->at) <= 2)
            health += thing->hp;
    }
    return health;
}

static bool has_status(const struct sg_view *view, const char *name)
{
    const struct sg_items *statuses = &view->lists[SG_STATUSES];
    for (int i = 0; i < statuses->count; i++)
        if (!strcmp(statuses->items[i].name, name) || !strcmp(statuses->items[i].label, name))
            return true;
    return false;
}

static int worth_to_self(const struct sg_view *view, const struct sg_hit *hit)
{
    int worth = HEALTH * (sg_min(hit->healing, view->max_hp - view->hp) - 2 * hit->most);
    if (hit->status && !hit->most && !has_status(view, hit->status))
        worth += sg_min(BOON, HEALTH * opposition(view) / 2);
    return worth;
}

static const struct sg_hit *hit_on(const struct sg_preview *preview, struct sg_point at)
{
    for (int i = 0; i < preview->hit_count; i++)
        if (sg_same_point(preview->hits[i].at, at))
            return &preview->hits[i];
    return NULL;
}

/* The most that a monster could do in reply. */
static int reply_of(const struct sg_view *view, const struct sg_preview *preview,
                    const struct sg_thing *foe)
{
    const struct sg_hit *hit = hit_on(preview, foe->at);
    if (hit && kills(view, hit, foe))
        return 0;
    int reach = sg_steps_between(view->at, foe->at);
    int gap = sg_steps_between(preview->lands, hit ? hit->lands : foe->at);
    if (!foe->max_hp) /* what cannot be killed is not to be let near */
        return gap <= 1 ? view->max_hp : 0;
    return gap <= reach || reach > 1 ? foe->threat : 0;
}

static int danger_after(const struct sg_view *view, const struct sg_preview *preview)
{
    unsigned ground = bot_flags_at(view, preview->lands);
    bool leaves_mark = bot_flags_at(view, view->at) & SG_MARKED && !(ground & SG_MARKED);
    const struct sg_hit *own = hit_on(preview, view->at);
    int danger = ground & SG_HAZARD ? HAZARD : 0, replies = 0;
    for (int i = 0; i < view->thing_count; i++)
        if (bot_is_foe(&view->things[i]))
            replies += reply_of(view, preview, &view->things[i]);
    if (ground & SG_MARKED)
        danger += HEALTH * view->max_hp / 3;
    if (preview->stumbles) {
        const struct sg_hit *blow = hit_on(preview, preview->lands);
        danger += blow ? HEALTH * blow->most : 0;
        replies += blow ? blow->most : 0;
    }
    if (!leaves_mark && replies >= view->hp + (own ? own->healing : 0))
        danger += DEATH + replies;
    return danger;
}

int bot_danger_at(const struct sg_view *view, struct sg_point at)
{
    return danger_after(view, &(struct sg_preview){.lands = at});
}

bool bot_wounds(const struct sg_preview *preview, const struct sg_thing *foe)
{
    const struct sg_hit *hit = hit_on(preview, foe->at);
    return hit && hit->most > 0;
}

bool bot_is_gamble(const struct sg_view *view, const struct sg_preview *preview)
{
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        if (hit->most || hit->healing || hit->status || !sg_same_point(hit->at, hit->lands))
            return false;
    }
    return preview->sand_ms >= 0 && sg_same_point(preview->lands, view->at);
}

int bot_appraise(const struct sg_view *view, const struct sg_preview *preview)
{
    int worth = -ENERGY * preview->energy - danger_after(view, preview);
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        const struct sg_thing *creature = creature_at(view, hit->at);
        if (sg_same_point(hit->at, view->at) && !preview->stumbles)
            worth += worth_to_self(view, hit);
        else if (creature && bot_is_foe(creature) && creature->max_hp)
            worth += worth_against(view, hit, creature);
    }
    return worth;
}
