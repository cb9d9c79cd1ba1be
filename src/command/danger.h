/* When a front end must not act on the player's behalf: by exploring, or by playing what was
 * typed ahead. */
#ifndef SG_COMMAND_DANGER_H
#define SG_COMMAND_DANGER_H

#include <sandglass/game.h>

/* How things stood before a command. */
struct danger {
    int enemies, deaths, depth;
    bool in_peril;
};

struct danger danger_in(const struct sg_view *view);

/* Whether the last command brought something that the player must see before acting again: a wound,
 * a new enemy, mortal danger, a death, another floor or the end of the run. */
bool danger_grew(struct danger before, const struct sg_view *view);

/* Why not to explore now, for the caller to free; or NULL. Exploring ignores enemies, and would
 * walk up to them. It may replace the game's preview. */
char *danger_in_exploring(struct sg_game *game);

#endif
