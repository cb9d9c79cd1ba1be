/* What the bot remembers, and the concerns that take turns to propose its next command. */
#ifndef SG_BOT_STATE_H
#define SG_BOT_STATE_H

#include "bot/bot.h"
#include "bot/search/search.h"
#include "command/cell.h"
#include "grid/flood.h"

struct bot {
    struct sg_game *game;
    enum policy policy;
    struct searcher *searcher; /* NULL for the other policies */
    const struct sg_view *view;
    struct sg_command command; /* the latest proposal that the rules would accept */

    /* The rest is about this life on this floor. */
    int depth, deaths;
    int restless;    /* grows with each turn of a fight that wounds nobody, and fades */
    uint64_t grudge; /* the hashed name of the last monster to attack from afar */
    int lurked;      /* turns spent waiting for a monster to walk up */
    int waited;      /* turns spent waiting for the way to clear */
    bool explored;   /* the game's own exploring has run out, so only monsters hold more */
    bool shopped;
    int best_worn[SG_SLOT_AMULET + 1]; /* by slot: the most power that it has put on */
    struct sg_point goal;
    int *seen; /* by cell: the turn when it was last in sight */
    struct grid ground;
    struct flood flood;
};

/* Each returns true if it has put a command in `bot->command`. */
bool bot_fight(struct bot *bot);
bool bot_bump(struct bot *bot);
bool bot_tend_kit(struct bot *bot);
bool bot_shop(struct bot *bot);
bool bot_roam(struct bot *bot);

/* One step of the shortest known way, through whatever can be broken, forced, endured or rolled
 * over. */
bool bot_push_towards(struct bot *bot, struct sg_point goal);

/* The same, to what is unknown or unopened, or else to the place that was seen longest ago. */
bool bot_push_on(struct bot *bot);

/* What a command would do if any question were answered with yes. NULL if it would be refused. */
const struct sg_preview *bot_foresee(struct bot *bot, struct sg_command command);

/* Takes up a command unless it would be refused. */
bool bot_try(struct bot *bot, struct sg_command command);

/* Where `bot->command` would leave the player. */
struct sg_point bot_next_cell(struct bot *bot);

/* Whether a monster is next to the player. */
bool bot_is_beset(const struct sg_view *view);

/* The sand beyond what is best saved for the deep floors and for deaths. */
int bot_spare_sand_ms(const struct sg_view *view);

static inline unsigned bot_flags_at(const struct sg_view *view, struct sg_point at)
{
    bool inside = at.x >= 0 && at.y >= 0 && at.x < view->width && at.y < view->height;
    return inside ? view->cells[at.y * view->width + at.x].flags : SG_KNOWN | SG_WALL;
}

static inline bool bot_is_foe(const struct sg_thing *thing)
{
    return thing->cell.flags & SG_HOSTILE;
}

#endif
