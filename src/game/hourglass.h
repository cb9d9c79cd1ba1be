/* The sand, and what comes when it has run out. */
#ifndef SG_GAME_HOURGLASS_H
#define SG_GAME_HOURGLASS_H

#include "game/state.h"

/* What so many hundredths of a turn cost in this mode. */
int sg_sand_for(const struct sg_game *game, int time);

/* Whether the sand has fallen past a warning mark since it stood at `before_ms`. */
bool sg_sand_alarm(const struct sg_game *game, int before_ms);

/* The mode's hunter, if it is on the floor. The player always knows where it is. */
struct entity *sg_find_hunter(const struct sg_game *game);

struct entity *sg_hunter_in(const struct world *world, const struct mode_spec *mode);

/* What an order's cost is entered under in the ledger. */
enum cause sg_cause_of(const struct sg_game *game, const struct order *order);

/* What this floor has cost so far, apart from purchases and debts. */
int sg_split_ms(const struct sg_game *game);

/* Warns of low sand; lets the mode's hunter in or out, or without one ends the run at zero. */
void sg_hourglass_check(struct sg_game *game, int before_ms);

#endif
