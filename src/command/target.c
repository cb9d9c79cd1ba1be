#include "command/target.h"

#include "grid/point.h"

/* What aiming at an enemy would do, from the best outcome to the worst. */
enum rank { AFFECTS_ENEMY, AFFECTS_NO_ENEMY, IS_REFUSED, HURTS_ALLY, NO_ENEMY };

static enum rank rank_of(struct sg_game *game, struct sg_command command,
                         const struct sg_thing *thing)
{
    if (!(thing->cell.flags & SG_HOSTILE))
        return NO_ENEMY;
    command.target = thing->at;
    const struct sg_view *view = sg_game_view(game);
    const struct sg_preview *preview = sg_game_preview(game, &command);
    if (preview->result == SG_REFUSED)
        return IS_REFUSED;
    enum rank rank = AFFECTS_NO_ENEMY;
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        struct sg_cell cell = view->cells[hit->at.y * view->width + hit->at.x];
        if (hit->most && target_is_ally(cell) && !sg_same_point(hit->at, view->at))
            return HURTS_ALLY;
        if (cell.flags & SG_HOSTILE)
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
