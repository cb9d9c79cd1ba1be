/* What a game is made of, for the files of this folder. */
#ifndef SG_GAME_STATE_H
#define SG_GAME_STATE_H

#include <stdatomic.h>

#include <sandglass/game.h>

#include "game/order.h"
#include "world/memory.h"

/* Of the <game> element that sg_game_save() writes. */
enum { GAME_FORMAT = 1 };

/* The plain facts of a run. sg_run_fields lists them for saving and hashing. */
struct run {
    const char *mode, *preset;
    const char *floor; /* the only one, or NULL to follow the mode */
    const char *wing;  /* this floor, if it is not the one in the mode's list; else NULL */
    enum sg_state state;
    const char *cause, *killer;
    int depth, turn, deaths, score;
    int crystals_needed;
    int curse, day;
    int chosen_goal;  /* 1 + its index among memory's goals, or 0 */
    int pursued_goal; /* likewise: the one that exploring last made for */
    bool unscored, fog_lifted;
    bool imagined; /* it is a copy of what the player knows, and has no floor to return to */
};

extern const field_table sg_run_fields;

/* A floor as it was at some time. It never changes, so copies of a game share it. */
struct checkpoint {
    atomic_int users;
    struct world *world;
};

enum { STRETCH_ACTIONS = 32, MOST_STRETCHES = 3 };

/* A checkpoint, and what the player did next. */
struct stretch {
    struct checkpoint *start;
    int count;
    bool closed; /* the next action begins another stretch */
    struct action actions[STRETCH_ACTIONS];
};

struct undo_history {
    int count;
    struct stretch stretches[MOST_STRETCHES]; /* oldest first */
};

extern const field_table sg_action_fields, sg_split_fields;

/* What a restored game points into. Its copies share that too. */
struct restored {
    atomic_int users;
    struct pool strings;
    struct sg_blueprints *blueprints; /* loaded for a save of older rules, or NULL */
};

/* The arrays that the view points into. */
struct view_store {
    bool current; /* the view shows the game as it is */
    bool watched; /* someone has its address, so every command must draw it */
    struct sg_cell *cells;
    VEC(struct sg_point) painted; /* cells that may differ from what memory holds */
    bool stale;                   /* every cell must be drawn again */
    bool mapped;
    VEC(struct sg_thing) things;
    VEC(struct sg_landmark) landmarks;
    VEC(struct sg_item) items[SG_LISTS], pile, relics, feats, statuses;
    VEC(struct sg_event) events;
    VEC(struct sg_exit) exits;
    VEC(struct sg_goal) goals, marks;
    VEC(struct sg_power) powers;
    VEC(struct sg_ledger_entry) ledger;
    VEC(struct sg_split) splits;
    point_list trail, best_way;
    struct pool words;
};

/* The steps from the player to each cell that they know a way to, kept until the next command. */
struct survey {
    bool current;
    unsigned avoid; /* enum way_bit */
    struct flood flood;
    VEC(int) frontier; /* the unknown cells that it reached, nearest first */
};

/* The arrays that a preview points into. */
struct preview_store {
    struct sg_preview preview;
    struct text text;
    VEC(struct sg_hit) hits;
    VEC(struct sg_point) cells;
};

struct sg_game {
    const struct sg_blueprints *blueprints;
    const struct library *library;
    const struct mode_spec *mode;
    uint64_t seed;
    struct run run;
    struct world *world;
    struct checkpoint *
        entry; /* the floor as it was entered, for a death to return to; NULL in an imagined game */
    struct memory memory;
    struct undo_history history;
    VEC(struct sg_split) splits; /* the last is this floor's, and has no time yet */
    struct ledger ledger_before; /* as it stood before this floor */

    /* The rest follows from the above, or is scratch. */
    uint64_t entry_hash;
    bool turns_back;           /* the mode has a power that needs the history */
    struct restored *restored; /* or NULL */
    struct sight sight;
    const char *find; /* a landmark that the last command brought into sight */
    struct sg_view view;
    struct view_store store;
    struct survey survey;
    struct order order;
    struct preview_store previewed;
    struct world *trial_ground; /* what trials start from, until the next command; or NULL */
    struct text *trace;
};

/* A game with no floor yet. */
struct sg_game *sg_game_blank(const struct sg_blueprints *blueprints);

/* Each takes a world over, and frees the one before. */
void sg_game_set_world(struct sg_game *game, struct world *world);
void sg_game_set_entry(struct sg_game *game, struct world *world);

#endif
