/* What a previewed command is worth to the careful bot. */
#ifndef SG_BOT_APPRAISE_H
#define SG_BOT_APPRAISE_H

#include <sandglass/game.h>

/* The unit of worth: one point of health, the bot's or a monster's, is worth this. */
enum { HEALTH = 10 };

/* The harm, healing and statuses that it deals, less its energy and the danger where it ends. */
int bot_appraise(const struct sg_view *view, const struct sg_preview *preview);

/* Of ending a turn there, with nothing done to the monsters. */
int bot_danger_at(const struct sg_view *view, struct sg_point at);

bool bot_wounds(const struct sg_preview *preview, const struct sg_thing *foe);

/* Whether the preview shows no effect at all, so that only trying would tell. */
bool bot_is_gamble(const struct sg_view *view, const struct sg_preview *preview);

#endif
