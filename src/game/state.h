/* What a game is made of, for the files of this folder. */
#ifndef SG_GAME_STATE_H
#define SG_GAME_STATE_H

#include <sandglass/game.h>

#include "game/order.h"
#include "world/memory.h"

/* Of the <game> element that sg_game_save() writes. */
enum { GAME_FORMAT = 1 };

/* The plain facts of a run. sg_run_fields lists them for saving and hashing. */
struct run {
    const char *mode, *preset;
    const char *floor; /* the only one, or NULL to follow the mode */
    enum sg_state state;
    const char *cause, *killer;
    int depth, turn, deaths, score;
    int crystals_needed;
    bool unscored, fog_lifted;
};

extern const field_table sg_run_fields;

/* The arrays that the view points into. */
struct view_store {
    struct sg_cell *cells;
    VEC(struct sg_point) painted; /* cells that show more than memory does */
    bool stale;                   /* every cell must be drawn again */
    bool mapped;
    VEC(struct sg_thing) things;
    VEC(struct sg_landmark) landmarks;
    VEC(struct sg_item) items[SG_LISTS];
    entity_list listed[SG_LISTS]; /* the entity behind each item */
    VEC(struct sg_item) pile;
    struct pool words;
};

struct sg_game {
    const struct sg_blueprints *blueprints;
    const struct library *library;
    const struct mode_spec *mode;
    uint64_t seed;
    struct run run;
    struct world *world;
    struct world *entry; /* the floor as it was entered, for a death to return to */
    struct memory memory;

    /* The rest follows from the above, or is scratch. */
    uint64_t entry_hash;
    struct sg_blueprints *own_blueprints; /* loaded for a save of older rules, or NULL */
    struct pool strings;                  /* those read from a save */
    struct rays rays;
    struct sight sight;
    const char *find; /* a landmark that the last command brought into sight */
    struct sg_view view;
    struct view_store store;
    struct order order, previewed;
    struct sg_preview preview;
    VEC(struct sg_hit) hits;
    VEC(struct sg_point) cells;
    struct text *trace;
};

/* A game with no floor yet. */
struct sg_game *sg_game_blank(const struct sg_blueprints *blueprints);

/* Takes over both worlds, and frees the ones before. */
void sg_game_set_worlds(struct sg_game *game, struct world *live, struct world *entry);

#endif
