/* All that the player knows, and nothing more. Strings are UTF-8 without control characters, and
 * never NULL unless their comment says so. Later releases may add members and enumerators. */
#ifndef SANDGLASS_VIEW_H
#define SANDGLASS_VIEW_H

#include <stdbool.h>
#include <stdint.h>

#include <sandglass/basics.h>

enum sg_state { SG_PLAYING, SG_WON, SG_LOST };
enum sg_clock { SG_CLOCK_TURNS, SG_CLOCK_WALL, SG_CLOCK_NONE };

/* The causes of a loss that are no blueprint. */
#define SG_LOST_TO_CLOCK "clock"
#define SG_GAVE_UP "gave up"

/* What is known of a cell or of a thing. A cell that is neither KNOWN nor OUTLINE is blank. */
enum sg_flag {
    SG_KNOWN = 1 << 0,     /* seen at some time */
    SG_IN_SIGHT = 1 << 1,  /* seen now */
    SG_OUTLINE = 1 << 2,   /* never seen, but drawn on a map that the player found */
    SG_TREASURE = 1 << 3,  /* that map's mark in a room with a chest of gold or a crystal */
    SG_WALL = 1 << 4,      /* cannot be entered, opened or broken */
    SG_BREAKABLE = 1 << 5, /* in the way until it is struck */
    SG_CLOSED = 1 << 6,    /* opens when walked into */
    SG_LOCKED = 1 << 7,
    SG_HAZARD = 1 << 8, /* hurts whoever steps there */
    SG_MARKED = 1 << 9, /* a heavy attack is about to land here */
    SG_LOOT = 1 << 10,  /* something to pick up, or a chest that was not opened */
    SG_STAIRS = 1 << 11,
    SG_SHOP = 1 << 12, /* has offers for whoever stands there */
    SG_CREATURE = 1 << 13,
    SG_HOSTILE = 1 << 14,
    SG_PIT = 1 << 15, /* cannot be walked on, but can be rolled or shot over */
};

struct sg_cell {
    char glyph;     /* printable ASCII: the topmost thing, the player too, or the terrain */
    uint8_t color;  /* enum sg_color */
    uint16_t flags; /* enum sg_flag */
};

enum sg_slot { SG_SLOT_NONE, SG_SLOT_MELEE, SG_SLOT_RANGED, SG_SLOT_ARMOUR, SG_SLOT_AMULET };

/* An item, a skill, a status or an offer. */
struct sg_item {
    const char *name;
    const char *label;
    char glyph;
    enum sg_color color;
    enum sg_slot slot; /* where it is worn; SG_SLOT_NONE for what is used instead */
    bool worn;
    bool aimed;   /* its command needs a target */
    bool ready;   /* there is the energy for it, it is loaded, or it can be afforded */
    int energy;   /* a skill's cost */
    int turns;    /* until it is loaded, or until a status ends; otherwise 0 */
    int power;    /* gear for one slot compares by this: twice the mean damage, or the armour */
    int price_ms; /* an offer's price in sand; 0 if it costs a spare crystal */
    int stacks;   /* of a status; its label shows them too */
    const char *description; /* in a line */
    const char *works_with;  /* of a relic on offer: labels of the player's, with commas between */
    bool free;               /* an offer that costs nothing */
    bool slotless;           /* worn gear that takes no slot of the pack */
    bool relic;              /* a shrine parts with only one of those that it offers */
    const char *families;    /* of a relic, with commas between */
};

enum sg_list { SG_PACK, SG_SKILLS, SG_STATUSES, SG_OFFERS };
enum { SG_LISTS = SG_OFFERS + 1 };

struct sg_items {
    const struct sg_item *items;
    int count;
    int room; /* slots in all, for the pack and the skills */
};

/* A thing in sight, other than the player; or the mode's hunter, wherever it is. */
struct sg_thing {
    const char *name;  /* its blueprint */
    const char *label; /* what the player calls it, such as "urn viper" */
    struct sg_point at;
    struct sg_cell cell;
    int hp, max_hp;     /* both 0 if it has no health */
    const char *intent; /* what a creature will do if the player stays put, in a word or two */
    int threat;         /* the most damage that this could do to a player who waits */
    bool awake;
    int id; /* the same for as long as it is on this floor, and never 0 */
    struct sg_items statuses;
    bool elite;     /* it has an affix */
    bool hunter;    /* view.hunter_turns and view.hunter_speed are its */
    bool proper;    /* its label is a name, which takes no "the" */
    int strikes_in; /* its marked attack lands after so many of the player's turns; else 0 */
};

/* A place worth going back to: stairs, a shop, a closed chest, a lock, something left lying. */
struct sg_landmark {
    const char *label;
    struct sg_point at;
    struct sg_cell cell;
};

/* A floor that the stairs underfoot lead to. */
struct sg_exit {
    const char *name, *label;
    int seconds; /* of sand that it grants */
    const char *danger, *reward;
    const char *rule; /* the description of what the floor gives the player on arrival, or "" */
    struct sg_palette palette;
};

enum sg_goal_kind { SG_GOAL_CRYSTAL, SG_GOAL_STAIRS, SG_GOAL_MARK };

/* A place that the player knows of, though perhaps not the way to it. */
struct sg_goal {
    enum sg_goal_kind kind;
    struct sg_point at;
    int seconds;        /* to walk there, as far as the player can tell */
    const char *guard;  /* the label of a crystal's toughest guard, or "" */
    int guards;         /* how many it has, that one included */
    bool chosen;        /* SG_EXPLORE heads for it */
    const char *rumour; /* what a mark is said to hold, such as "a relic"; else "" */
};

/* A power of the glass, paid in sand. */
struct sg_power {
    const char *name, *label, *description;
    int price_ms;
    bool ready;
    bool directed; /* its command needs a direction */
    bool undoes;   /* it turns back. Its preview has where the player and each creature in sight go
                      back to */
};

/* Sand by cause: gains above zero and costs below. Over the run they add up to the hourglass. */
struct sg_ledger_entry {
    const char *cause;
    int ms, floor_ms; /* in the run; on this floor */
};

/* The sand that a floor has cost, apart from purchases and debts. */
struct sg_split {
    const char *floor; /* its title */
    int ms, par_ms;
};

enum sg_tone {
    SG_TONE_PLAIN,
    SG_TONE_GOOD,
    SG_TONE_BAD,
    SG_TONE_MILESTONE, /* belongs in the story of the run: a floor, a crystal, a death */
    SG_TONE_HINT,      /* may name an action in braces, "{roll}", for a front end to show its key */
};

struct sg_message {
    const char *text;
    enum sg_tone tone;
};

/* A moment that a front end may flash or sound. */
enum sg_cue_kind {
    SG_CUE_HIT,
    SG_CUE_HURT,
    SG_CUE_CRYSTAL,
    SG_CUE_DEATH,
    SG_CUE_TURN_BACK, /* the player was `at` before it */
    SG_CUE_POWER,     /* any other power of the glass */
};

struct sg_cue {
    enum sg_cue_kind kind;
    struct sg_point at;
};

enum sg_event_kind {
    SG_EVENT_HURT,   /* `amount` of damage; `name` is the kind of harm */
    SG_EVENT_HEAL,   /* `amount` of health */
    SG_EVENT_DEATH,  /* or a thing broke; `name` is its blueprint */
    SG_EVENT_FALL,   /* into the pit `at`; its death follows */
    SG_EVENT_PUSH,   /* moved by force to `at` */
    SG_EVENT_STATUS, /* gained or renewed the status `name` */
    SG_EVENT_TAKE,   /* took the item `name` */
    SG_EVENT_SAND,   /* `amount` of milliseconds gained, or lost if below zero */
    SG_EVENT_APPEAR, /* `name` is its blueprint */
    SG_EVENT_RELIC,  /* the player's relic `name` acted */
};

/* Something that the player saw happen. */
struct sg_event {
    enum sg_event_kind kind;
    int who, whom; /* ids: the doer, or 0 if there is none in sight, and whom it happened to */
    int amount;
    const char *name; /* "" if the kind has none */
    struct sg_point at;
};

struct sg_view {
    enum sg_state state;
    uint64_t seed;
    const char *mode, *preset;
    const char *floor;  /* its title */
    const char *story;  /* the mode's opening while playing, and then its ending */
    const char *cause;  /* of a loss: a blueprint, SG_LOST_TO_CLOCK or SG_GAVE_UP; else NULL */
    const char *fate;   /* the cause in words, such as "killed by the asp"; "" unless it is lost */
    const char *killer; /* the blueprint behind the latest death, or NULL */
    bool scored, modded, fog;
    enum sg_clock clock;

    int depth, depths, turn, deaths;
    int sand_ms; /* below zero it is a debt */
    int score;   /* milliseconds left at the win; 0 otherwise */
    int hp, max_hp, energy, max_energy;
    int crystals, crystals_needed, keys;
    bool in_peril;  /* waiting a turn could be fatal, by all that the player knows */
    bool last_life; /* the next death would end the run */

    struct sg_point at;
    int width, height;
    const struct sg_cell *cells; /* row by row */

    const struct sg_thing *things; /* nearest first */
    int thing_count;
    const struct sg_landmark *landmarks;
    int landmark_count;
    struct sg_items lists[SG_LISTS];

    const struct sg_message *messages; /* of the last command alone */
    int message_count;
    const struct sg_cue *cues;
    int cue_count;

    int rules;
    int id;     /* the player's, among those of things */
    int threat; /* the most damage that waiting a turn could bring, from anything */
    const struct sg_event *events; /* of the last command alone */
    int event_count;
    const char *floor_name; /* its blueprint */
    struct sg_palette palette;
    const struct sg_exit *exits;
    int exit_count;

    /* Empty unless the mode makes goals known. Marks are places worth a detour, until they are
     * seen. */
    const struct sg_goal *goals, *marks;
    int goal_count, mark_count;
    int stairs_ms; /* to walk to the stairs; -1 if they are not a goal */
    const struct sg_power *powers;
    int power_count;
    int owed_ms;      /* it comes out of later floors' sand, or else off the score */
    int hunter_turns; /* until the mode's hunter reaches a player who stays put; 0 if it is not
                         there */
    int hunter_speed; /* in percent of a step a turn */

    const struct sg_ledger_entry *ledger; /* only the causes that have come up */
    int ledger_count;
    const struct sg_split *splits; /* the last is this floor's */
    int split_count;
    /* Once a run with goals is over, `cells` has the whole floor, and these have the cells that the
     * player trod and those of the shortest way. */
    const struct sg_point *trail, *best_way;
    int trail_count, best_way_count;
    struct sg_items pile; /* what lies underfoot and could be taken; `ready` if there is room */

    struct sg_items relics;
    struct sg_items feats; /* earned in this run */
    int curse;
    const char *twist; /* its label, or "" */
};

#endif
