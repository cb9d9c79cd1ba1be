/* What a bot remembers, and the rules of thumb that the careful and reckless policies are made of.
 * The search policy falls back on them when it knows no way on. */
#ifndef SG_BOT_STATE_H
#define SG_BOT_STATE_H

#include "base/vec.h"
#include "bot/bot.h"
#include "bot/budget.h"
#include "bot/search/search.h"
#include "command/cell.h"
#include "grid/flood.h"

/* How much has been spent on an obstacle that might be a lever. */
struct attempt {
    int id, bumps, steps;
    struct sg_point at;
};

enum remedy { REMEDY_NONE, REMEDY_RISK, REMEDY_HUNT, REMEDY_TRAVEL };
enum { RECENT_PLACES = 8 };

struct circling {
    struct sg_point places[RECENT_PLACES]; /* a ring */
    int actions;
    int returns;        /* to one of those places, lately, with no wound dealt */
    enum remedy remedy; /* the latest */
    int spell;          /* actions for which it is in force */
};

struct bot {
    struct sg_game *game;
    enum policy policy;
    struct searcher *searcher; /* NULL for the other policies */
    const struct sg_view *view;
    struct sg_command command;        /* the latest that was proposed and would not be refused */
    const struct sg_preview *preview; /* of that command, until the next preview */
    int repeats, landmarks;           /* since the last choice, and as many as were known then */

    /* The rest is forgotten on a new floor and after a death. */
    int depth, deaths;
    int stalled;          /* grows with each turn of a fight that wounds nobody, and then fades */
    uint64_t ranged_kind; /* the hashed name of the last monster to attack from afar */
    int ambush_turns;     /* spent waiting for a monster to walk up */
    int waited;           /* turns spent waiting for the way to clear */
    bool explored;        /* SG_EXPLORE was refused, so a monster may hold the missing crystals */
    VEC(struct sg_point) shops; /* where it has stood and seen the offers */
    VEC(struct attempt) attempts;
    int wary; /* actions for which it shuns all harm, or a power would only put off the same end */
    struct circling circling;
    int detours;                       /* goals that it has chosen for itself */
    int best_worn[SG_SLOT_AMULET + 1]; /* by slot: the highest `power` that it has put on */
    struct sg_point goal;              /* of bot_risk_exploring() */
    int *seen;                         /* by cell: 1 + the turn when it was last in sight, or 0 */
    struct grid ground;
    struct flood flood;
};

/* Each of these returns true if it has put a command in `bot->command`. */
bool bot_fight(struct bot *bot);
bool bot_strike(struct bot *bot);
bool bot_manage_pack(struct bot *bot);
bool bot_shop(struct bot *bot);
bool bot_roam(struct bot *bot);
bool bot_choose_detour(struct bot *bot);
bool bot_tinker(struct bot *bot);
bool bot_try_remedy(struct bot *bot);

void bot_note_obstacles(struct bot *bot);
void bot_note_circling(struct bot *bot);

/* For when the best that the careful bot can do may still be fatal. */
bool bot_call_on_the_glass(struct bot *bot);

/* One step of the shortest known way to a goal. If it must, it forces locks, crosses hazards and
 * rolls over pits. */
bool bot_risk_step_to(struct bot *bot, struct sg_point goal);

/* The same through the dark, and across hazards without looking for a way round. */
bool bot_risk_venture(struct bot *bot, struct sg_point goal);

/* The same, towards what is unknown or unopened, or else the place that was seen longest ago. */
bool bot_risk_exploring(struct bot *bot);

/* What a command would do if any question were answered with yes. NULL if it would be refused. */
const struct sg_preview *bot_preview(struct bot *bot, struct sg_command command);

/* Puts a command in `bot->command`, unless it would be refused. */
bool bot_try(struct bot *bot, struct sg_command command);

/* Whether to go after a monster that would not come by itself: because it holds a crystal, or may,
 * or because it keeps the bot from getting anywhere. */
bool bot_must_hunt(const struct bot *bot, const struct sg_thing *foe);

/* Whether SG_EXPLORE heads for something that the floor does not ask for. */
bool bot_is_on_a_detour(const struct sg_view *view);

bool bot_has_foe_beside(const struct sg_view *view);

/* No foe is in sight, and the player's cell is safe. */
bool bot_is_calm(const struct sg_view *view);

static inline struct sg_command bot_blow_at(const struct sg_view *view, const struct sg_thing *foe)
{
    return (struct sg_command){SG_MOVE, .direction = sg_direction_to(view->at, foe->at)};
}

static inline bool bot_is_foe(const struct sg_thing *thing)
{
    return thing->cell.flags & SG_HOSTILE;
}

#endif
