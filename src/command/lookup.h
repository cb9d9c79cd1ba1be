/* Finds the item or the place that some words name. Each function adds a diagnostic if it fails. */
#ifndef SG_COMMAND_LOOKUP_H
#define SG_COMMAND_LOOKUP_H

#include <sandglass/game.h>

#include "base/text.h"
#include "command/words.h"

/* An item by its name, its label, the start of either, or its number from 1. Returns how many words
 * that took, or 0. */
int lookup_item(struct words words, const struct sg_view *view, enum sg_list which, int *index,
                struct text *diagnostic);

/* The same, among the things underfoot. */
int lookup_in_pile(struct words words, const struct sg_view *view, int *index,
                   struct text *diagnostic);

/* The same, among the powers of the glass, and among the ways down from the stairs underfoot. */
int lookup_power(struct words words, const struct sg_view *view, int *index,
                 struct text *diagnostic);
int lookup_exit(struct words words, const struct sg_view *view, int *index,
                struct text *diagnostic);

/* A goal or a mark by its number from 1, `nearest` for the player's own cell, or else a place. */
bool lookup_goal(struct words words, const struct sg_game *game, struct sg_point *place,
                 struct text *diagnostic);

/* The words, all of them, must be one of: `X Y`; steps from the player, as in `e` or `3 east 2
 * north`; `here`; `goal` for the chosen one, or `goal 2`; or the name of the nearest such thing,
 * landmark or goal, and `asp 2` for the next nearest. Failing those, the name may be a mark's
 * rumour, a creature's status, or any scenery that the player remembers. */
bool lookup_place(struct words words, const struct sg_game *game, struct sg_point *place,
                  struct text *diagnostic);

/* The same without rumours, statuses and scenery, and with no diagnostic. */
bool lookup_listed_place(struct words words, const struct sg_game *game, struct sg_point *place);

/* Sets the command's target to a place, or to the default target if there are no words. */
bool lookup_aim(struct words words, struct sg_game *game, struct sg_command *command,
                struct text *diagnostic);

#endif
