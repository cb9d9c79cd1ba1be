/* Loaded blueprints, as the rules read them. */
#ifndef SG_BLUEPRINT_LIBRARY_H
#define SG_BLUEPRINT_LIBRARY_H

#include "ecs/prototype.h"
#include "mapgen/spec.h"

/* Contents that are left to chance: <holds> with a table or a chance. They are rolled when a floor
 * is made, so what is summoned later carries none. */
struct loot_spec {
    struct spawn_spec spawn;
    int count;
    int chance; /* percent, for each of `count` */
};

/* Every thing_spec and every prototype of a library lies in one of these. */
struct entity_spec {
    struct thing_spec thing;
    struct prototype prototype; /* with the contents that are certain */
    SPAN(struct loot_spec) loot;
};

struct preset_spec {
    const char *name, *description;
    int order; /* in menus; the lowest is the default */
    const struct entity_spec *entity;
    int might, agility, spirit;
    SPAN(const struct prototype *) holds;
};

enum clock { CLOCK_TURNS, CLOCK_WALL, CLOCK_NONE };

/* Another floor that the stairs to a depth may lead to. */
struct wing_spec {
    const struct floor_spec *floor;
    int depth;
};

struct mode_spec {
    const char *name, *description;
    int order;
    SPAN(const struct floor_spec *) floors;
    SPAN(struct wing_spec) wings;
    bool foretold; /* the last floor is not chosen, but picked by the seed and named at the start */
    gift_list gifts;
    bool goals;
    SPAN(const struct entity_spec *) powers;
    int bounty_seconds, par_percent;
    const char *opening, *victory, *defeat;
    enum clock clock;
    int start_seconds;  /* in the hourglass at first */
    int floor_seconds;  /* added by each later floor */
    int turn_ms;        /* what a turn costs, by CLOCK_TURNS */
    int death_seconds;  /* what a death costs */
    int waking_seconds; /* a death must leave more than this, or it ends the run */
    int resume_seconds; /* what SG_RESUME costs, by CLOCK_WALL */
    int stairs_healing; /* percent of full health */
    bool one_life;
    bool scored;
    const struct entity_spec *hunter; /* enters below zero; without one, zero loses */
};

/* A floor played alone keeps the depth that it has in the mode, and so its monsters. Any other
 * floor, or NULL, has depth 1. */
int sg_mode_depth(const struct mode_spec *mode, const struct floor_spec *floor);

#define RULES_NAME "Rules"

/* Where releases differ in behaviour. kind_rules.c says what each switch does. */
struct rules_spec {
    const char *name;
    int number;
    bool exact_hazard_warnings;
    bool crystals_buy_in_debt;
    bool triggers_act_as_rules;
    int most_summoned;
    bool worn_gear_takes_no_slot;
    int slots_kept_free;
    int doubt_turns;
    bool monsters_keep_the_trail;
    bool mend_rooms;
    bool fixed_floors_have_rooms;
};

/* Those of blueprints that have no <rules>: number 1, with every switch off. */
extern const struct rules_spec sg_default_rules;

struct library;
struct sources;

/* NULL, with every fault added to `faults`, if anything is wrong. The library keeps nothing of the
 * sources. */
struct library *sg_library_load(const struct sources *sources, const struct registry *registry,
                                struct sg_faults *faults);
void sg_library_free(struct library *library);

/* Never NULL: blueprints with no <rules> are rules 1. */
const struct rules_spec *sg_library_rules(const struct library *library);

/* Equal for blueprints that say the same, however their files are named and laid out. */
uint64_t sg_library_fingerprint(const struct library *library);

/* What loaded, but may not do what its author meant. */
const struct sg_faults *sg_library_warnings(const struct library *library);

/* Terrain number 0: solid, opaque nothing with a blank glyph. */
extern const struct terrain_spec sg_no_terrain;

/* Each is NULL for an unknown name, in any letter case. */
const struct entity_spec *sg_library_entity(const struct library *library, const char *name);
const struct terrain_spec *sg_library_terrain(const struct library *library, const char *name);
const struct table_spec *sg_library_table(const struct library *library, const char *name);
const struct floor_spec *sg_library_floor(const struct library *library, const char *name);
const struct mode_spec *sg_library_mode(const struct library *library, const char *name);
const struct preset_spec *sg_library_preset(const struct library *library, const char *name);

/* Each is NULL past the last. Terrain goes by its number; the others go from 0, by `order` if they
 * have one and then by name. */
const struct entity_spec *sg_library_entity_at(const struct library *library, int index);
const struct terrain_spec *sg_library_terrain_at(const struct library *library, int number);
const struct theme_spec *sg_library_theme_at(const struct library *library, int index);
const struct floor_spec *sg_library_floor_at(const struct library *library, int index);
const struct mode_spec *sg_library_mode_at(const struct library *library, int index);
const struct preset_spec *sg_library_preset_at(const struct library *library, int index);

/* Adds `unknown KIND "NAME"`, with the nearest name. KIND is an element name, such as "mode". */
void sg_library_unknown(const struct library *library, const char *kind, const char *name,
                        struct text *diagnostic);

#endif
