/* What the player remembers of a floor: each cell as it was last seen, without its monsters. */
#ifndef SG_WORLD_MEMORY_H
#define SG_WORLD_MEMORY_H

#include "grid/sight.h"
#include "world/world.h"

/* The things in a cell: the look of the topmost, and the flags of them all. */
struct memo {
    struct sg_point at;
    char glyph;
    enum sg_color color;
    const char *label;
    int flags; /* enum sg_flag */
    int gold_ms;
    enum stowage stowage; /* of the loot that is easiest to find room for */
    const char *name;     /* the topmost thing's blueprint; NULL in what release 1 saved */
    bool fleeting;        /* fire or gas is in sight there; the rest describes what lies under it */
    int doubted_until;    /* such a hazard was last seen there, and may last up to this time */
};

extern const field_table sg_memo_fields;

/* What memory means to a traveller. */
enum way_bit {
    WAY_UNKNOWN = 1 << 0,
    WAY_BARRED = 1 << 1, /* a wall, a pit or a lock */
    WAY_BREAKABLE = 1 << 2,
    WAY_HAZARD = 1 << 3,
    WAY_CHEST = 1 << 4,
    WAY_WANTED = 1 << 5, /* set only while a route is sought */
    WAY_DOUBTED = 1 << 6,
};

/* A place that the player was told of on arriving. */
struct goal {
    enum sg_goal_kind kind;
    entity_id entity;
    struct sg_point at; /* kept up to date, for a crystal that is carried about */
    bool done;          /* the crystal is the player's, or the mark has been seen */
    char glyph;
    enum sg_color color;
    const char *guard;  /* the label of the toughest monster by it at the start, or NULL */
    int guards;         /* how many there were */
    const char *rumour; /* what a mark is said to hold, or NULL */
};

extern const field_table sg_goal_fields;

struct memory {
    const struct library *library;
    struct grid terrain; /* terrain numbers; 0 where none was seen */
    VEC(struct memo) memos;
    VEC(struct goal) goals;
    struct grid trodden; /* 1 where the player has stood. It is saved but not hashed, as release 1
                            had none */

    /* These follow from the above. */
    int *memo_at; /* by cell: 1 + an index into memos, or 0 */
    struct grid ways;
};

void sg_memory_init(struct memory *memory, const struct world *world);
struct memory sg_memory_copy(const struct memory *memory);
void sg_memory_free(struct memory *memory);
uint64_t sg_memory_hash(uint64_t hash, const struct memory *memory);

/* What is really in a cell now. Its label is NULL if there is only terrain. */
struct memo sg_memo_of(const struct world *world, struct sighting cell);

/* Sets what is remembered of the memo's cell. */
void sg_memory_set(struct memory *memory, int terrain, const struct memo *memo);

/* Takes in what is in sight. Returns the label of a landmark that is new, or NULL. */
const char *sg_memory_observe(struct memory *memory, const struct world *world,
                              const struct sight *sight);

/* Brings every known cell into line with a floor that was reset. */
void sg_memory_revise(struct memory *memory, const struct world *world);

/* The same for a floor that was turned back, but only where that has changed it. */
void sg_memory_undo(struct memory *memory, const struct world *undone, const struct world *world);

/* NULL if nothing but terrain is remembered there. */
const struct memo *sg_memory_memo(const struct memory *memory, struct sg_point at);

bool sg_is_landmark(const struct memo *memo);

/* How terrain, with a memo on it or NULL, is drawn. */
struct sg_cell sg_cell_of(const struct terrain_spec *terrain, const struct memo *memo);

/* Blank if it is unknown. */
struct sg_cell sg_memory_cell(const struct memory *memory, struct sg_point at);

#endif
