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

/* "crystal", "stairs" or "mark". */
const char *goal_label(const struct sg_goal *goal);

/* "cobra and 2 more", or briefly "cobra +2"; "unguarded"; "" for what is no crystal. The caller
 * frees it. */
char *goal_guard(const struct sg_goal *goal);
char *goal_guard_briefly(const struct sg_goal *goal);

#endif
