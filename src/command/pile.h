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

/* Whether dropping the pack's item `left` would make room for it. */
bool pile_swap_helps(const struct sg_game *game, int left, int wanted);

/* The index in the pack of the slotless gear that a thing in the pile would replace, or -1. */
int pile_rival(const struct sg_view *view, int index);

/* How many of a list's things take no slot. Its count and its room both include them. */
int pile_slotless(const struct sg_items *list);

#endif
