/* Questions. A listener may change the query and nothing else, so anyone may ask at any time.
 * What each member means is in the tables of queries.c. */
#ifndef SG_EVENTS_QUERIES_H
#define SG_EVENTS_QUERIES_H

#include <sandglass/view.h>

#include "ecs/entity.h"
#include "events/vocabulary.h"

struct look_query {
    char glyph;
    enum sg_color color;
    const char *label, *description, *kin;
    bool proper;
    int flags; /* enum sg_flag */
    bool opaque, fuel;
    int gold_ms;
};

struct stat_query {
    enum stat_kind stat;
    int value;
    const struct entity *other;
    bool melee;
};

struct vitals_query {
    int hp, max_hp, recent;
    int energy, max_energy;
    int pack_slots, skill_slots;
    int sand_ms;
};

struct stance_query {
    enum intent intent;
    const char *word;
    entity_id ability;
    struct sg_point goal;
    struct cell_list marked;
};

struct stow_query {
    enum stowage stowage;
    enum sg_slot slot;
    bool usable;
    int turns;
    int price_ms;
    int stacks, most_stacks;
    bool bound;
};

struct aim_query {
    const struct entity *user;
    enum target target;
    enum shape shape;
    int range, radius;
    enum side side;
    bool spares_allies;
    const char *through;
    int windup;
    bool fragile;
    int time;
    int energy, turns;
    const char *refusal;
};

struct rating_query {
    const struct entity *user;
    int least, most, healing;
    const char *harm; /* of the last damage that was counted */
    bool recent;
};

struct blow_query {
    const struct entity *attacker;
    struct sg_point origin;
    const char *harm;
    int least, most;
};

struct resist_query {
    const char *status;
};

struct entry_query {
    const struct entity *actor;
    int forcing_seconds;
};

struct plan_query {
    const struct entity *foe;
    struct sg_point last_seen;
    int urgency; /* enum urgency */
    enum intent intent;
    const char *word;
    const struct entity *ability;
    struct sg_point goal;
    bool diagonal;
};

struct affix_query {
    const char *prefix;
    enum sg_color color;
};

struct power_query {
    int price_ms, turns_back;
};

struct pursuit_query {
    int turns, speed;
};

struct exits_query {
    struct name_list floors;
};

struct terms_query {
    int relics;
    bool free;
};

struct family_query {
    struct name_list families;
    const char *needs;
};

struct award_query {
    const char *name, *label, *description;
    bool earned;
};

struct hearsay_query {
    const char *of;
};

struct tag_query {
    const char *tag;
};

struct test_query {
    const struct entity *other;
    const char *harm;
    bool melee;
};

struct awaits_query {
    enum occasion occasion;
};

struct explain_query {
    struct text *words;
};

struct describe_query {
    const struct entity *user;
    struct text *lines;
};

/* clang-format off */
#define QUERIES(X) \
    X(look) X(stat) X(vitals) X(stance) X(stow) X(aim) X(rating) X(blow) X(resist) X(entry) \
    X(plan) X(power) X(pursuit) X(exits) X(affix) X(tag) X(awaits) X(test) X(explain) X(describe) \
    X(terms) X(family) X(award) X(hearsay)
/* clang-format on */

#endif
