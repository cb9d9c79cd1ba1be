/* Choosing among the things underfoot, and swapping one of them into a full pack. */
#ifndef SG_COMMAND_PILE_H
#define SG_COMMAND_PILE_H

#include <sandglass/game.h>

/* Whether things of more than one kind lie here. */
bool pile_offers_choice(const struct sg_view *view);

/* The index of the thing with this blueprint name; -1 if none lies here. */
int pile_find(const struct sg_view *view, const char *name);

/* Whether there is no room for this thing now, but would be once an item was dropped. A swap is
 * those two commands. */
bool pile_needs_swap(const struct sg_game *game, int index);

#endif
