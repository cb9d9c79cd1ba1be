/* For bots that judge things by trying them: a room to try them in, and a quick way to see how a
 * try went. */
#ifndef SANDGLASS_PRACTICE_H
#define SANDGLASS_PRACTICE_H

#include <sandglass/game.h>

#pragma GCC visibility push(default)

/* A known copy in which the character stands at the west end of an empty room, rested, with no
 * crystals or timed statuses, and with a minute of sand at least. New things of the named
 * blueprints wait four steps to the east, the first of them straight ahead. Names that are not
 * blueprints are passed over, and so are all after the fifth. */
struct sg_game *sg_game_copy_practice(const struct sg_game *game, const char *const *names,
                                      int count, uint64_t seed);

enum sg_footing {
    SG_FOOTING_SAFE,
    SG_FOOTING_UNSAFE,  /* a hazard, or marked for an attack */
    SG_FOOTING_BLOCKED, /* by terrain, a thing or a creature */
};

struct sg_foe {
    int id;
    struct sg_point at;
    int hp, max_hp; /* both 0 if it cannot be killed */
    bool awake, has_crystal;
    bool at_peace; /* for now; it is listed only because of its crystal */
};

enum { SG_GLANCE_FOES = 16 };

/* The few facts that a search needs, at a small part of the cost of a view. */
struct sg_glance {
    enum sg_state state;
    struct sg_point at;
    int hp, max_hp, energy, max_energy, sand_ms, crystals;
    enum sg_footing here, around[SG_DIRECTIONS];
    struct sg_foe foes[SG_GLANCE_FOES]; /* nearest first, and in sight or not */
    int foe_count;
    bool lives_on_sand; /* its health is the hourglass, and so no second reserve */
    int servants_hp;    /* of those that the player has raised by a Spawn with a limit */
};

/* It sees the whole floor, so it is only for known copies, practice copies and copies of those.
 * For any other game it returns false, and leaves `glance` as it was. */
bool sg_game_glance(const struct sg_game *game, struct sg_glance *glance);

/* What part a creature plays on its floor, for reports. No bot should choose by it. */
struct sg_role {
    const char *group; /* the table of the guards that it is one of, or NULL */
    bool boss;
};

struct sg_role sg_game_role(const struct sg_game *game, int id);

#pragma GCC visibility pop

#endif
