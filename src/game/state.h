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
    bool unscored, fog_lifted;
    bool imagined; /* it is a copy of what the player knows, and has no floor to return to */
};

extern const field_table sg_run_fields;

/* A floor as it was entered, for a death to return to. It never changes, so copies share it. */
struct entry {
    atomic_int users;
    struct world *world;
    uint64_t hash;
};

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
    VEC(struct sg_item) items[SG_LISTS], pile, statuses;
    VEC(struct sg_event) events;
    VEC(struct sg_exit) exits;
    struct pool words;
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
    struct entry *entry; /* NULL in an imagined game */
    struct memory memory;

    /* The rest follows from the above, or is scratch. */
    struct restored *restored; /* or NULL */
    struct sight sight;
    const char *find; /* a landmark that the last command brought into sight */
    struct sg_view view;
    struct view_store store;
    struct order order;
    struct preview_store previewed;
    struct text *trace;
};

/* A game with no floor yet. */
struct sg_game *sg_game_blank(const struct sg_blueprints *blueprints);

/* Each takes a world over, and frees the one before. */
void sg_game_set_world(struct sg_game *game, struct world *world);
void sg_game_set_entry(struct sg_game *game, struct world *world);

#endif
