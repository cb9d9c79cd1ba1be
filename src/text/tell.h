/* The view put into words, on standard output. A place is told as steps from the player, in the
 * form that can be typed back. */
#ifndef SG_TEXT_TELL_H
#define SG_TEXT_TELL_H

#include "store/session/session.h"

/* The surroundings. */
void tell_place(const struct sg_view *view, struct sg_point at);
void tell_threats(const struct sg_view *view);
void tell_allies(const struct sg_view *view);
void tell_allies_briefly(const struct sg_view *view);
void tell_open_ways(struct sg_game *game);
void tell_directions(const struct sg_game *game);
void tell_pillars_and_marks(const struct sg_view *view);
void tell_landmarks(const struct sg_view *view);
void tell_preview(struct sg_game *game, const struct sg_command *command);

/* What is in sight, other than creatures. Given the cells of an earlier view as `since`, only what
 * was out of sight then, and only the nearest of each kind. */
void tell_things(const struct sg_view *view, const struct sg_cell *since);

/* The player and the run. */
void tell_message(const char *text, enum sg_tone tone);
void tell_repeated(const char *text, enum sg_tone tone, int times);
void tell_messages(const struct sg_view *view);
void tell_status(const struct sg_view *view);
void tell_list(const struct sg_view *view, enum sg_list which);
void tell_relics(const struct sg_view *view);
void tell_pile(const struct sg_view *view);
void tell_map(const struct sg_view *view);
void tell_ending(const struct sg_view *view, const char *seed);

/* The hourglass. */
void tell_goal(const struct sg_view *view, const struct sg_goal *goal);
void tell_goals(const struct sg_view *view);
void tell_powers(const struct sg_view *view);
void tell_ledger(const struct session *session);
void tell_lesson(const struct sg_view *view);

/* Each is silent unless there is cause: the next blow could kill; the player is on stairs. */
void tell_power_offer(const struct sg_view *view);
void tell_stairs(const struct session *session);

/* Prints and frees what the core described. */
void tell_description(char *description);

#endif
