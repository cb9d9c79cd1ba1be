#include "bot/careful/appraise.h"

#include <string.h>

#include "base/number.h"
#include "bot/state.h"

enum {
    OWN_HEALTH = 2 * HEALTH, /* of a point that the bot's own action costs it */
    KILL = 3 * HEALTH,
    GOOD_STATUS = 5 * HEALTH,
    HAZARD = 4 * HEALTH,
    DEATH = 50 * HEALTH,
    ENERGY = HEALTH / 2,
    LEAST_THREAT = 2, /* what a monster counts as when it is not about to attack */
};

static const struct sg_thing *creature_at(const struct sg_view *view, struct sg_point at)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_CREATURE && sg_same_point(view->things[i].at, at))
            return &view->things[i];
    return NULL;
}

static int worth_against(const struct sg_view *view, const struct sg_hit *hit,
                         const struct sg_thing *foe)
{
    int threat = HEALTH * sg_max(foe->threat, LEAST_THREAT);
    if (hit->dies || hit->falls)
        return HEALTH * foe->hp + threat + KILL;
    int worth = HEALTH * (hit->least + sg_min(hit->most, foe->hp)) / 2 - HEALTH * hit->healing;
    int before = sg_steps_between(view->at, foe->at);
    int after = sg_steps_between(view->at, hit->lands);
    if (before == 1 && after > 1)
        worth += threat * (after - 1) / 2;
    else if (after < before && foe->threat)
        worth += threat;
    if (hit->status && (foe->threat || before <= 2))
        worth += threat * sg_min(foe->hp, 12) / 6; /* a weak one is better killed outright */
    return worth;
}

static int nearby_foe_health(const struct sg_view *view)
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
    int worth = HEALTH * sg_min(hit->healing, view->max_hp - view->hp);
    if (hit->status && !hit->most && !has_status(view, hit->status))
        worth += sg_min(GOOD_STATUS, HEALTH * nearby_foe_health(view) / 2);
    return worth;
}

static const struct sg_hit *hit_on(const struct sg_preview *preview, struct sg_point at)
{
    for (int i = 0; i < preview->hit_count; i++)
        if (sg_same_point(preview->hits[i].at, at))
            return &preview->hits[i];
    return NULL;
}

static bool is_beside_the_unkillable(const struct sg_view *view, struct sg_point at)
{
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (bot_is_foe(thing) && !thing->max_hp && sg_steps_between(at, thing->at) <= 1)
            return true;
    }
    return false;
}

int bot_danger_after(const struct sg_view *view, const struct sg_preview *preview)
{
    unsigned ground = view_cell(view, preview->lands).flags;
    int danger = ground & SG_HAZARD ? HAZARD : 0;
    if (ground & SG_MARKED)
        danger += HEALTH * view->max_hp / 3;
    if (preview->in_peril || is_beside_the_unkillable(view, preview->lands))
        danger += DEATH + preview->threat;
    return danger;
}

bool bot_is_in_danger(const struct sg_view *view)
{
    return bot_danger_after(view,
                            &(struct sg_preview){.lands = view->at, .in_peril = view->in_peril});
}

bool bot_wounds(const struct sg_preview *preview, const struct sg_thing *foe)
{
    const struct sg_hit *hit = hit_on(preview, foe->at);
    return hit && hit->most > 0;
}

bool bot_shows_no_effect(const struct sg_view *view, const struct sg_preview *preview)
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
    int worth = -ENERGY * preview->energy - OWN_HEALTH * preview->back_most -
                bot_danger_after(view, preview);
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        const struct sg_thing *creature = creature_at(view, hit->at);
        if (sg_same_point(hit->at, view->at) && !creature)
            worth += worth_to_self(view, hit);
        else if (creature && bot_is_foe(creature) && creature->max_hp)
            worth += worth_against(view, hit, creature);
    }
    return worth;
}
