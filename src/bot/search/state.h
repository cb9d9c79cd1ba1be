/* What the search bot remembers, and the parts that it is made of. */
#ifndef SG_BOT_SEARCH_STATE_H
#define SG_BOT_SEARCH_STATE_H

#include "bot/search/playout.h"

enum { LARGEST_ENCOUNTER = 3, REMEMBERED_ENCOUNTERS = 8, LONGEST_ERRAND = 3 };
enum { FIGHTS_ON_A_FLOOR = 10 };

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
};

struct searcher {
    struct sg_game *game; /* never played or copied whole: only viewed, previewed and imagined */
    const struct sg_view *view;
    struct floor_notes notes;
    struct pace pace;
    struct route survey, route; /* from the player, and from the goal */
    struct route to_marks;      /* from the places that a map marks, through the dark too */

    VEC(struct loot) loot;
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

/* The best action of a fight, or of any other moment that could hurt. */
struct sg_command search_look_ahead(struct searcher *searcher);

/* Notes the monsters and the loot in sight, to practise on. */
void practice_observe(struct searcher *searcher);

/* What the character of a game would lose in a typical fight and the walk to the next one. */
int practice_cost(const struct searcher *searcher, const struct sg_game *game);

/* Looks for a purchase, a change of gear or a recovery that is worth making. It has no commands if
 * there is none. */
struct errand search_choose_errand(struct searcher *searcher);

/* What it costs to use up something from the pack, which might have been needed later. */
int search_item_cost(const struct sg_view *view);

#endif
