/* How much sand a bot can spare, and the choices that follow from that alone. */
#ifndef SG_BOT_BUDGET_H
#define SG_BOT_BUDGET_H

#include <sandglass/game.h>

/* The sand that is left after what the floor will need, debts, and a reserve for deaths and the
 * deep floors. It may be below 0. */
int bot_spare_sand_ms(const struct sg_view *view);

/* What spending sand is felt to cost: its face value if that leaves enough, and more if not. */
int bot_felt_cost(const struct sg_view *view, int spent_ms);

/* Whether the sand is likely to run out before the floor is finished. */
bool bot_needs_a_loan(const struct sg_view *view);
bool bot_may_pay_for(const struct sg_view *view, const struct sg_power *power);

/* The command that takes the stairs underfoot, to the wing that suits the hourglass. */
struct sg_command bot_way_down(const struct sg_view *view);

#endif
