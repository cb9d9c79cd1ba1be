/* The view's goals and then its marks, as the one list from which the player chooses. */
#ifndef SG_COMMAND_GOAL_H
#define SG_COMMAND_GOAL_H

#include <sandglass/view.h>

int goal_count(const struct sg_view *view);
const struct sg_goal *goal_nth(const struct sg_view *view, int index);

/* Each is NULL if there is none. */
const struct sg_goal *goal_at(const struct sg_view *view, struct sg_point at);
const struct sg_goal *goal_chosen(const struct sg_view *view);
const struct sg_goal *goal_stairs(const struct sg_view *view); /* the nearest */

/* How many more crystals the stairs want. */
int goal_crystals_missing(const struct sg_view *view);

/* The walk to the stairs by way of those crystals; -1 if the stairs are not a goal. */
int goal_way_out_ms(const struct sg_view *view);

/* Whether a landmark is a shop that the player has found, and which is therefore no goal. */
bool goal_is_found_shop(const struct sg_view *view, const struct sg_landmark *landmark);

/* "crystal", "stairs" or "mark". */
const char *goal_label(const struct sg_goal *goal);

/* "cobra and 2 more", or briefly "cobra +2"; "unguarded"; "" for what is no crystal. The caller
 * frees it. */
char *goal_guard(const struct sg_goal *goal);
char *goal_guard_briefly(const struct sg_goal *goal);

#endif
