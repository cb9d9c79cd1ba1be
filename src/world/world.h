/* A live floor: its terrain, who stands where, and the part of the run that parts can touch. */
#ifndef SG_WORLD_WORLD_H
#define SG_WORLD_WORLD_H

#include <sandglass/blueprints.h>

#include "base/random.h"
#include "blueprint/library.h"
#include "ecs/dispatch.h"
#include "events/events.h"
#include "grid/flood.h"
#include "world/ledger.h"
#include "world/luck.h"

/* What the terrain and the things in a cell add up to. */
enum cell_bit {
    CELL_WALL = 1 << 0,     /* solid terrain */
    CELL_OBSTACLE = 1 << 1, /* a thing that must be broken, unlocked or walked round */
    CELL_DOOR = 1 << 2,     /* a thing that anyone can open and pass */
    CELL_PIT = 1 << 3,
    CELL_CREATURE = 1 << 4,
    CELL_OPAQUE = 1 << 5,
    CELL_HAZARD = 1 << 6,
    CELL_PRECIOUS = 1 << 7, /* a crystal, a key or stairs: nothing solid may land on it */

    CELL_SOLID = CELL_WALL | CELL_OBSTACLE | CELL_DOOR,
    CELL_NO_FOOTING = CELL_SOLID | CELL_PIT,
    CELL_TAKEN = CELL_NO_FOOTING | CELL_CREATURE,
};

/* Spawning stops here, so that no mod can fill memory. */
enum { MOST_ENTITIES = 100000 };

enum deed { DEED_OTHER, DEED_STEP, DEED_ROLL };

/* A number that rules keep, for an entity or for the floor. */
struct counter {
    entity_id owner; /* 0 for the floor */
    const char *name;
    int value; /* never 0: such a counter is dropped */
};

extern const field_table sg_counter_fields;

/* The plain numbers of a floor. sg_world_state_fields lists them for saving and hashing. */
struct world_state {
    int now;     /* hundredths of a turn on this floor */
    int sand_ms; /* in the hourglass */
    int might, agility, spirit;
    int steps;   /* that the player has walked */
    int pursuit; /* steps that the mode's hunter has taken in this run */
    enum deed last_deed;
    struct sg_point last_step; /* the player's, as an offset */
    bool mapped;
    int halted_until; /* all but the player and the hunter stand still up to this time */
    int owed_ms;      /* in all */
    int deferred_ms, instalment_ms; /* how much of that is paid floor by floor, and at what rate */
    bool crowded;                   /* the player has been told that nothing more can be summoned */
};

extern const field_table sg_world_state_fields;

struct event_record {
    struct sg_event event;
    entity_id cause; /* whose action or turn set it off, however indirectly */
    bool seen;
};

/* What happened during one command. The game reads it, and clears it before the next. */
struct command_log {
    VEC(struct sg_message) messages;
    VEC(struct sg_cue) cues;
    VEC(struct event_record) records;
    bool acting; /* it is the player's own action that is being carried out */
    int kills;   /* in that action */
    int firings; /* of rules */
    bool told_of_loop;
    const char *killer; /* the blueprint that killed the player, or NULL */
    bool final;         /* and no reset follows */
};

enum { MODE_GIFTS, FLOOR_GIFTS, GIFT_SOURCES };

struct world {
    const struct library *library;
    const struct rules_spec *rules;
    const struct floor_spec *floor;
    gift_list gifts[GIFT_SOURCES];
    int curse;
    const struct gift_spec *twist; /* among the mode's gifts, or NULL */
    struct grid terrain;           /* terrain numbers */
    VEC(struct rect) rooms;
    VEC(struct rect) warded; /* rooms whose walls cannot be dug */
    int bounty_ms;
    struct ledger ledger; /* of the whole run. It is saved but not hashed, as release 1 had none */
    struct roster roster;
    struct entity *player;
    struct random random;
    struct world_state state;
    VEC(struct counter) counters;
    VEC(entity_id) cashed; /* gold and bounties that a death does not bring back */

    /* The rest follows from the above, or is scratch. */
    struct grid cells;   /* enum cell_bit */
    struct entity **top; /* by cell: the newest entity there, with the others `under` it */
    entity_list actors;  /* by id */
    VEC(int) ticking;    /* the places in the roster of those that hear of each turn */
    unsigned ticking_at; /* the roster's `changes` when that was worked out */
    struct dispatcher *dispatcher;
    struct flood flood;
    struct command_log log;
    enum luck luck;
    struct rolls rolls;
};

/* Takes over `terrain`. It has no entities yet. */
struct world *sg_world_new(const struct library *library, struct grid terrain);

/* Tells a world which floor of which mode it is. */
void sg_world_set_place(struct world *world, const struct mode_spec *mode,
                        const struct floor_spec *floor);

/* The same as for another world. */
void sg_world_copy_place(struct world *world, const struct world *other);

/* Solid rock throughout. */
struct world *sg_world_of_rock(const struct library *library, int width, int height);

/* Whether this run's curse and twist let it have a gift. */
static inline bool sg_gift_applies(const struct world *world, const struct gift_spec *gift)
{
    return gift->curse <= world->curse && (!gift->twist || gift == world->twist);
}

/* An exact copy, but for the log. It only reads the original. */
struct world *sg_world_clone(const struct world *world);

/* A smaller copy, for keeping. Its roster is packed and it has no `top`, so it can only be cloned,
 * saved, or read for its terrain and for where things are. */
struct world *sg_world_pack(const struct world *world);

void sg_world_free(struct world *world);
uint64_t sg_world_hash(uint64_t hash, const struct world *world);

/* Changes the hourglass, within what it can count. */
void sg_add_sand(struct world *world, int ms, enum cause cause);

static inline bool sg_is_halted(const struct world *world)
{
    return world->state.now < world->state.halted_until;
}

const struct terrain_spec *sg_terrain(const struct world *world, struct sg_point at);
void sg_set_terrain(struct world *world, struct sg_point at, const struct terrain_spec *terrain);

static inline bool sg_cell_is(const struct world *world, struct sg_point at, unsigned bits)
{
    return sg_grid_any(&world->cells, at, bits);
}

/* Whether that is the terrain's name, or one of its tags. Wet terrain has this tag unasked. */
#define TERRAIN_WET "wet"
bool sg_terrain_is(const struct terrain_spec *terrain, const char *word);

/* A creature with this tag is reported as a boss. */
#define TAG_BOSS "boss"

unsigned sg_terrain_bits(const struct terrain_spec *terrain);

/* Works a cell's bits out again, after something there has changed how it looks. */
void sg_cell_refresh(struct world *world, struct sg_point at);

/* The loop must not move or destroy anything; sg_things_at() is for that. */
#define EACH_IN_CELL(thing, world, at)                                                             \
    for (struct entity *thing = /* NOLINT(bugprone-macro-parentheses): a declaration */            \
         sg_grid_has(&(world)->cells, at) ? (world)->top[sg_grid_index(&(world)->cells, at)]       \
                                          : NULL;                                                  \
         thing; (thing) = (thing)->under)

/* A list of the things in a cell, for the caller to free. */
entity_list sg_things_at(const struct world *world, struct sg_point at);

/* The newest thing in a cell that has any of these traits, or NULL. */
struct entity *sg_thing_at(const struct world *world, struct sg_point at, unsigned traits);

/* Puts an entity in a cell, or with NOWHERE takes it off the floor. Nobody hears of it. */
void sg_place(struct world *world, struct entity *entity, struct sg_point at);

/* Removes it and all that it holds. Nobody hears of it. */
void sg_destroy(struct world *world, struct entity *entity);

bool sg_in_sight(const struct world *world, struct sg_point a, struct sg_point b);

/* Whether the player has the entity, or whoever holds it, in sight. */
bool sg_witnessed(const struct world *world, const struct entity *entity);

#endif
