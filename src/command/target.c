#include "command/target.h"

#include "command/cell.h"
#include "grid/point.h"

/* What aiming at an enemy would do, from the best outcome to the worst. */
enum rank { AFFECTS_ENEMY, AFFECTS_NO_ENEMY, IS_REFUSED, HURTS_ALLY, NO_ENEMY };

const struct sg_item *target_ranged_weapon(const struct sg_view *view)
{
    EACH (item, view->lists[SG_PACK])
        if (item->worn && item->slot == SG_SLOT_RANGED)
            return item;
    return NULL;
}

bool target_is_in_sight(const struct sg_view *view, const struct sg_thing *thing)
{
    return view_cell(view, thing->at).flags & SG_IN_SIGHT;
}

const struct sg_thing *target_at(const struct sg_view *view, struct sg_point cell)
{
    const struct sg_thing *found = NULL;
    for (int i = 0; i < view->thing_count; i++)
        if (sg_same_point(view->things[i].at, cell) && (!found || view->things[i].max_hp))
            found = &view->things[i];
    return found;
}

const struct sg_thing *target_of_hit(const struct sg_view *view, const struct sg_preview *preview,
                                     const struct sg_hit *hit)
{
    /* A player who moves is hit where they land, and a trap or an item may lie there too. */
    const struct sg_thing *thing = target_at(view, hit->at);
    bool on_landing = sg_same_point(hit->at, preview->lands) && !(thing && thing->max_hp);
    return on_landing || sg_same_point(hit->at, view->at) ? NULL : thing;
}

static enum rank rank_of(struct sg_game *game, struct sg_command command,
                         const struct sg_thing *thing)
{
    const struct sg_view *view = sg_game_view(game);
    if (!(thing->cell.flags & SG_HOSTILE) || !target_is_in_sight(view, thing))
        return NO_ENEMY;
    command.target = thing->at;
    const struct sg_preview *preview = sg_game_preview(game, &command);
    if (preview->result == SG_REFUSED)
        return IS_REFUSED;
    enum rank rank = AFFECTS_NO_ENEMY;
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        const struct sg_thing *victim = target_of_hit(view, preview, hit);
        if (victim && target_is_ally(victim->cell) && (hit->most || hit->may_die))
            return HURTS_ALLY;
        if (victim && victim->cell.flags & SG_HOSTILE)
            rank = AFFECTS_ENEMY;
    }
    return rank;
}

const char *target_default(struct sg_game *game, struct sg_command *command)
{
    const struct sg_view *view = sg_game_view(game);
    enum rank best = NO_ENEMY;
    for (int i = 0; i < view->thing_count && best != AFFECTS_ENEMY; i++) {
        enum rank rank = rank_of(game, *command, &view->things[i]);
        if (rank < best && rank != HURTS_ALLY)
            command->target = view->things[i].at;
        best = rank < best ? rank : best;
    }
    return best == NO_ENEMY     ? "No enemy is in sight."
           : best == HURTS_ALLY ? "An ally is in the way."
                                : NULL;
}

struct targets target_list(struct sg_game *game, struct sg_command command)
{
    const struct sg_view *view = sg_game_view(game);
    struct targets targets = {0};
    int ends[NO_ENEMY] = {0}; /* where each rank ends in the list */
    for (int i = 0; i < view->thing_count; i++) {
        enum rank rank = rank_of(game, command, &view->things[i]);
        if (rank != NO_ENEMY)
            VEC_INSERT(targets.places, ends[rank], view->things[i].at);
        while (rank < NO_ENEMY)
            ends[rank++]++;
    }
    return targets;
}
