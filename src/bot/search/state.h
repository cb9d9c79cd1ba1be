/* What the search bot remembers, and the parts that it is made of. */
#ifndef SG_BOT_SEARCH_STATE_H
#define SG_BOT_SEARCH_STATE_H

#include "bot/search/playout.h"

enum { LARGEST_ENCOUNTER = 3, REMEMBERED_ENCOUNTERS = 8, LONGEST_ERRAND = 6 };
enum { FIGHTS_ON_A_FLOOR = 10, REMEMBERED_MOMENTS = 3 };

/* What one wasted action adds to `stalled` in the notes. A step that gets nearer takes off 1. */
enum { STALL = 2 };

/* Monsters that were fought together. The blueprints own the names. */
struct encounter {
    const char *names[LARGEST_ENCOUNTER];
    int count;
};

/* A kind of thing that was tried in the practice room, and what picking it up was worth. */
struct loot {
    const char *name;
    int worth;
    bool is_guess; /* its worth did not show at once, as that of gold does */
    enum sg_slot slot;
    bool needs_room; /* in the pack */
};

/* A few commands that belong together, such as: drop one thing, take another and put it on. */
struct errand {
    struct sg_command commands[LONGEST_ERRAND];
    int count;
};

/* A command that leads across what cannot be walked on. */
struct shortcut {
    struct sg_point from, to; /* NOWHERE if there is none */
    struct sg_command command;
    int steps; /* to the goal by way of it, with its price */
};

struct device {
    int id;
    int tried; /* 1 + the turn when it last was, or 0 */
    struct sg_point at;
    struct sg_point prize; /* what it might open the way to, or NOWHERE */
};

/* A kind of obstacle that was walked into in the practice room. */
struct obstacle {
    const char *name;
    bool is_device;
};

/* A shop that was left with an offer that may be worth coming back for when badly hurt. */
struct cure {
    struct sg_point at;
    int price_ms;
    int hp; /* at the visit */
};

/* How a fight for a crystal goes. */
struct stalemate {
    int hp, actions; /* its holder's health when it last fell, and the actions since */
    int ruses;       /* tried so far */
    int ruse_left;   /* actions for which the goal is `place`, and the holder is let be */
    struct sg_point place;
    bool breaks; /* there is something to break there */
};

/* A choice that was made, and the worth of the health that it was expected to cost. */
struct moment {
    struct sg_point at;
    int hp, expected_loss;
    struct sg_command command;
};

/* What is forgotten on a new floor and after a death. */
struct floor_notes {
    int depth, deaths;
    int *loot;              /* by cell: 1 + an index into the searcher's loot, or 0 */
    bool *browsed;          /* by cell: its offers or its pile have been judged */
    bool *trodden;          /* by cell */
    bool keeper_seen;       /* a monster that holds a crystal */
    struct sg_point keeper; /* where it was last seen */
    struct sg_point goal;   /* or NOWHERE */
    int nearest;            /* the fewest steps from that goal so far */
    int stalled;            /* grows with each action that gets nowhere and wounds nothing */
    int marks, marks_turn;  /* how many there were when `to_marks` was measured, and when */
    int last_foe;           /* the id of the monster that began the latest encounter */

    struct sg_point stop; /* the next of the tour, or NOWHERE */
    uint64_t stops;       /* a hash of those that it was chosen from */
    int tour_turn;        /* and when */
    struct shortcut shortcut;
    uint8_t *dead_ends;      /* by cell: a bit for each direction in which a shortcut failed */
    bool *shut;              /* by cell: a shop that no way was found to */
    struct sg_point cut_off; /* a goal that must be reached and has no way to it, or NOWHERE */
    VEC(struct device) devices;
    VEC(struct cure) cures;
    struct stalemate stalemate;

    struct moment past[REMEMBERED_MOMENTS]; /* the latest first */
    struct moment regretted;                /* what it last turned back from */
    int regret; /* for how many more actions that is not to be repeated */
};

struct searcher {
    struct sg_game *game; /* never played or copied whole: only viewed, previewed and imagined */
    const struct sg_view *view;
    struct floor_notes notes;
    struct pace pace;
    struct route survey, route; /* from the player, and from the goal */
    struct route to_marks;      /* from a map's marks or a tour's stop, through the dark too */

    VEC(struct loot) loot;
    VEC(struct obstacle) obstacles;
    struct encounter encounters[REMEMBERED_ENCOUNTERS]; /* a ring */
    int encounter_count;
    struct errand errand;
    int errand_done;
    uint64_t outfit;    /* a hash of the gear that was last compared */
    uint64_t condition; /* and of the health and the pack when recovering was last tried */
};

static inline int cell_index(const struct sg_view *view, struct sg_point at)
{
    return at.y * view->width + at.x;
}

/* Dice for an imagined game. They depend on nothing that the player cannot see. */
static inline uint64_t search_dice(const struct searcher *searcher, int number)
{
    return (uint64_t)searcher->view->turn * 64 + (uint64_t)number;
}

/* Sets the goal in the notes, and the route to it. */
void search_choose_goal(struct searcher *searcher);

/* Where goals are known, the place to head for. NOWHERE if there is none. */
struct sg_point search_next_stop(struct searcher *searcher);

/* The best that beats the route to the goal. The survey must reach where it starts. */
struct shortcut search_find_shortcut(const struct searcher *searcher);

/* False unless the shortcut in the notes starts here, and works. */
bool search_take_shortcut(struct searcher *searcher, struct sg_command *command);

void search_note_stalemate(struct searcher *searcher, const struct sg_glance *glance);
void search_note_devices(struct searcher *searcher);

/* A cell beside a device that is worth a visit, by the survey; or NOWHERE. */
struct sg_point search_find_device(struct searcher *searcher);

/* What to do with a device that is adjacent. It has no commands if nothing pays. */
struct errand search_work_device(struct searcher *searcher);

/* The best action of a fight, or of any other moment that could hurt, and the worth of the health
 * that is likely to be lost all the same. */
struct sg_command search_look_ahead(struct searcher *searcher, int *expected_loss);

/* Notes the command that is about to be played. */
void search_remember(struct searcher *searcher, struct sg_command command, int expected_loss);

/* The command that was turned back from in this very position, or NULL. */
const struct sg_command *search_regretted(const struct searcher *searcher);

/* Sets the command, if a power that undoes the last few is worth its price. */
bool search_turn_back(struct searcher *searcher, int expected_loss, struct sg_command *command);

/* Notes the monsters and the loot in sight, to practise on. */
void practice_observe(struct searcher *searcher);

/* Whether an obstacle of this blueprint does anything when it is walked into. */
bool practice_is_device(struct searcher *searcher, const char *name);

/* What the character of a game would lose in a typical fight and the walk to the next one. */
int practice_cost(const struct searcher *searcher, const struct sg_game *game);

/* Looks for a purchase, a change of gear or a recovery that is worth making. It has no commands if
 * there is none. */
struct errand search_choose_errand(struct searcher *searcher);

/* What it costs to use up something from the pack, which might have been needed later. */
int search_item_cost(const struct sg_view *view);

#endif
