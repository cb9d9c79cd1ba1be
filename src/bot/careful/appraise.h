/* What a previewed command is worth to the careful bot. */
#ifndef SG_BOT_CAREFUL_APPRAISE_H
#define SG_BOT_CAREFUL_APPRAISE_H

#include <sandglass/game.h>

/* The unit of worth: one point of health, the bot's or a monster's, is worth this. */
enum { HEALTH = 10 };

/* The harm, healing and statuses that it deals, less its energy and the danger where it ends. */
int bot_appraise(const struct sg_view *view, const struct sg_preview *preview);

/* The cost of where a command ends: on a hazard, on a marked cell, or at risk of death. */
int bot_danger_after(const struct sg_view *view, const struct sg_preview *preview);

/* Whether staying put has any such cost. */
bool bot_is_in_danger(const struct sg_view *view);

bool bot_wounds(const struct sg_preview *preview, const struct sg_thing *foe);

/* True of an item that gives energy or lays a hazard, since a preview lists neither. */
bool bot_shows_no_effect(const struct sg_view *view, const struct sg_preview *preview);

#endif
