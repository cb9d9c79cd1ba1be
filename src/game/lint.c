#include "game/lint.h"

#include <stdarg.h>
#include <string.h>

#include "base/names.h"
#include "blueprint/form.h"
#include "events/events.h"
#include "world/condition.h"
#include "world/rule.h"

struct checker {
    const struct library *library;
    struct sg_faults *warnings;
    struct pool strings;
    struct name_index defined, wanted; /* words, as "signal gate" */
    struct name_index said;
    const struct prototype *entity;
    const struct group *group; /* that the part being checked lies in, or NULL */
};

static void warn(struct checker *checker, const struct part_slot *part, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Heirs share their rules' lines, and one warning serves for them all. */
static void warn(struct checker *checker, const struct part_slot *part, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&message, format, arguments);
    va_end(arguments);
    const char *key = sg_pool_adopt(&checker->strings,
                                    sg_format("%s:%d %s", part->file, part->line, message.bytes));
    if (sg_name_index_get(&checker->said, key) == NAME_UNKNOWN)
        sg_fault(checker->warnings, sg_part_origin(part), "<%s> %s", part->type->name,
                 message.bytes);
    sg_name_index_put(&checker->said, key, 0);
    sg_text_free(&message);
}

static const void *value_of(const struct prototype *entity, const struct part_slot *part,
                            const char *name)
{
    return sg_field_in(sg_field_find(part->type->fields, name), entity->data + part->offset);
}

static struct name_list names_in(const struct checker *checker, const struct part_slot *part,
                                 const struct field *field)
{
    const void *value = sg_field_in(field, checker->entity->data + part->offset);
    if (field->kind == FIELD_NAMES)
        return *(const struct name_list *)value;
    const char *const *name = value;
    return (struct name_list){name, field->kind == FIELD_NAME && !field->state && *name};
}

static const char *word_key(struct checker *checker, const char *kind, const char *word)
{
    return sg_pool_adopt(&checker->strings, sg_format("%s %s", kind, word));
}

static bool is_word(const struct field *field)
{
    return field->refers && sg_kind_named(field->refers) == KINDS;
}

static void note_words(struct checker *checker, const struct part_slot *part)
{
    EACH (field, part->type->fields) {
        struct name_list words =
            is_word(field) ? names_in(checker, part, field) : (struct name_list){0};
        EACH (word, words)
            sg_name_index_put(field->defines ? &checker->defined : &checker->wanted,
                              word_key(checker, field->refers, *word), 0);
    }
}

static void note_terrain(struct checker *checker)
{
    const struct terrain_spec *terrain;
    sg_name_index_put(&checker->defined, word_key(checker, "terrain tag", TERRAIN_WET), 0);
    for (int number = 1; (terrain = sg_library_terrain_at(checker->library, number)); number++) {
        sg_name_index_put(&checker->defined, word_key(checker, "terrain tag", terrain->name), 0);
        EACH (tag, terrain->tags)
            sg_name_index_put(&checker->defined, word_key(checker, "terrain tag", *tag), 0);
    }
}

/* A tag that nobody asks for is harmless, and may be there for other mods. */
static void check_words(struct checker *checker, const struct part_slot *part)
{
    EACH (field, part->type->fields) {
        struct name_list words =
            is_word(field) ? names_in(checker, part, field) : (struct name_list){0};
        EACH (word, words) {
            const char *key = word_key(checker, field->refers, *word);
            if (sg_name_index_get(&checker->defined, key) == NAME_UNKNOWN)
                warn(checker, part, "asks for the %s \"%s\", which nothing has or gives",
                     field->refers, *word);
            else if (sg_name_index_get(&checker->wanted, key) == NAME_UNKNOWN &&
                     strcmp(field->refers, "tag") != 0)
                warn(checker, part, "gives the %s \"%s\", which no rule asks for", field->refers,
                     *word);
        }
    }
}

static bool has(const struct prototype *entity, const char *part)
{
    return sg_prototype_part(entity, part) != NULL;
}

static bool is(const struct part_slot *part, const char *name)
{
    return strcmp(part->type->name, name) == 0;
}

static const struct prototype *named(const struct checker *checker, const char *name)
{
    return &sg_library_entity(checker->library, name)->prototype;
}

static bool is_worn_by_creatures(const struct prototype *entity)
{
    const struct part_slot *item = sg_prototype_part(entity, "Item");
    return has(entity, "Status") || has(entity, "Skill") || has(entity, "Gear") ||
           has(entity, "Relic") ||
           (item && *(const enum stowage *)value_of(entity, item, "stowage") >= STOW_SKILL);
}

static void check_statuses(struct checker *checker, const struct part_slot *part)
{
    const char *field = is(part, "Afflict") || is(part, "Venom") ? "status"
                        : is(part, "Charge")                     ? "crash"
                                                                 : NULL;
    struct name_list names = field
                                 ? names_in(checker, part, sg_field_find(part->type->fields, field))
                                 : (struct name_list){0};
    EACH (name, names)
        if (!has(named(checker, *name), "Status") &&
            (has(named(checker, *name), "Gear") || !is_worn_by_creatures(named(checker, *name))))
            warn(checker, part,
                 "gives \"%s\", which has no <Status>: it would be handed over like an item",
                 *name);
}

static void check_spawned(struct checker *checker, const struct part_slot *part)
{
    const char *field = is(part, "Spawn") || is(part, "Become") ? "entity"
                        : is(part, "Lifetime")                  ? "becomes"
                                                                : NULL;
    const char *name = field ? *(const char *const *)value_of(checker->entity, part, field) : NULL;
    if (!name || !(named(checker, name)->traits & TRAIT_CREATURE))
        return;
    EACH (item, named(checker, name)->holds) {
        bool had = false;
        EACH (old, checker->entity->holds)
            had |= is(part, "Become") && (*old)->name == (*item)->name;
        if (!is_worn_by_creatures(*item) && !had)
            warn(checker, part,
                 "brings \"%s\" without its \"%s\": what comes in play has only what it wears; use "
                 "a rule with on=\"die\" and a <Spawn>",
                 name, (*item)->name);
    }
}

static bool can_be_used(const struct prototype *entity)
{
    const struct part_slot *gear = sg_prototype_part(entity, "Gear");
    enum sg_slot slot = gear ? *(const enum sg_slot *)value_of(entity, gear, "slot") : SG_SLOT_NONE;
    return slot == SG_SLOT_MELEE || slot == SG_SLOT_RANGED || entity->traits & TRAIT_CREATURE ||
           has(entity, "Skill") || has(entity, "Consumable") || has(entity, "Tactic") ||
           has(entity, "Power") || has(entity, "Trigger");
}

static void check_effect(struct checker *checker, const struct part_slot *part)
{
    if ((checker->group && !sg_group_is_passive(checker->entity, checker->group)) ||
        can_be_used(checker->entity))
        return;
    EACH (listener, part->type->listeners)
        if (listener->event == &sg_activate_type)
            warn(checker, part,
                 "is an effect, and nothing sets it off; put it in a <rule on=\"...\">");
}

static const char *lack_for(const struct prototype *entity, enum occasion occasion)
{
    bool creature = entity->traits & TRAIT_CREATURE, worn = is_worn_by_creatures(entity);
    switch (occasion) {
    case ON_OPEN:
        return has(entity, "Openable") ? NULL : "an <Openable>";
    case ON_BUMP:
        return has(entity, "Obstacle") && !has(entity, "Health") ? NULL
                                                                 : "an <Obstacle> without <Health>";
    case ON_END:
        return has(entity, "Lifetime") ? NULL : "a <Lifetime>";
    case ON_TAKE:
        return has(entity, "Item") || worn ? NULL : "an <Item> or a <Status>";
    case ON_ENTER:
    case ON_LEAVE:
        return creature || worn || has(entity, "Obstacle")
                   ? "something that lies on the floor and is not in the way"
                   : NULL;
    case ON_HURT:
    case ON_MELEE:
        return has(entity, "Health") || worn ? NULL : "a <Health>, or a wearer";
    case ON_DIE:
        return has(entity, "Health") || has(entity, "Flammable") || worn
                   ? NULL
                   : "a <Health>, or a wearer";
    case ON_STEP:
    case ON_DEATH:
    case ON_WAKE:
        return creature || worn ? NULL : "a creature, or something that one wears";
    case ON_ROLL:
    case ON_PASS:
    case ON_USE:
    case ON_POWER:
    case ON_GOLD:
        return has(entity, "Player") || worn ? NULL : "the player, or something that they wear";
    default:
        return NULL;
    }
}

static bool has_other_party(enum occasion occasion)
{
    return occasion != ON_STEP && occasion != ON_ROLL && occasion != ON_GOLD &&
           occasion != ON_WAKE && occasion != ON_APPEAR && occasion != ON_END && occasion != ON_WIN;
}

static void check_occasion(struct checker *checker, const struct part_slot *part)
{
    if (!is(part, "rule") && !is(part, "Trigger"))
        return;
    enum occasion on = *(const enum occasion *)value_of(checker->entity, part, "on");
    const char *lack = lack_for(checker->entity, on);
    if (lack)
        warn(checker, part, "never goes off: on=\"%s\" needs %s", sg_occasion_names[on], lack);
    else if (is(part, "rule") &&
             *(const enum rule_aim *)value_of(checker->entity, part, "at") == AT_TARGET &&
             !has_other_party(on) && on != ON_STEP && on != ON_ROLL)
        warn(checker, part, "never goes off: on=\"%s\" has no target to aim at",
             sg_occasion_names[on]);
}

/* A passive rule has a target only while a blow is being worked out. */
static void check_target(struct checker *checker, const struct part_slot *part)
{
    const struct prototype *entity = checker->entity;
    if (!checker->group || !is(part, "if") ||
        *(const enum party *)value_of(entity, part, "of") != OF_TARGET)
        return;
    enum occasion on = *(const enum occasion *)value_of(entity, checker->group->parts.items, "on");
    const struct part_slot *bonus = sg_part_among(checker->group->parts, "Bonus");
    if (!has_other_party(on))
        warn(checker, part, "never holds: on=\"%s\" has no target", sg_occasion_names[on]);
    for (enum stat_kind stat = 0; bonus && stat < STAT_COUNT; stat++) {
        bool of_blow = stat == STAT_MELEE || stat == STAT_RANGED || stat == STAT_ARMOUR ||
                       stat == STAT_DAMAGE || stat == STAT_FRAILTY || stat == STAT_STEP;
        if (!of_blow && *(const int *)value_of(entity, bonus, sg_stat_names[stat]))
            warn(checker, part,
                 "never holds for the bonus to \"%s\": only melee, ranged, armour, damage, "
                 "frailty and step have a target",
                 sg_stat_names[stat]);
    }
}

static void check_area(struct checker *checker, const struct part_slot *part)
{
    if (!is(part, "Area"))
        return;
    int radius = *(const int *)value_of(checker->entity, part, "radius");
    enum shape shape = *(const enum shape *)value_of(checker->entity, part, "shape");
    if (radius > 1 && shape != SHAPE_BURST && shape != SHAPE_RING && shape != SHAPE_SPREAD)
        warn(checker, part,
             "has a radius, which only a burst, ring or spread uses, but its shape is %s",
             sg_shape_names[shape]);
    else if (radius > 3 && has(checker->entity, "Windup") && !checker->group)
        warn(checker, part,
             "is cut short by its <Windup>, which marks %d cells at most: a radius of 3",
             MOST_CELLS);
}

static void check_held(struct checker *checker, const struct part_slot *part)
{
    if (!is(part, "Item") && !is(part, "Status"))
        return;
    EACH (item, checker->entity->holds)
        if (has(*item, "Status"))
            warn(checker, part,
                 "holds the status \"%s\", which acts only when a creature wears it itself; write "
                 "its parts as a <rule> here",
                 (*item)->name);
}

static void check_gear(struct checker *checker, const struct part_slot *part)
{
    const struct part_slot *item = sg_prototype_part(checker->entity, "Item");
    if (is(part, "Gear") && item &&
        *(const enum stowage *)value_of(checker->entity, item, "stowage") != STOW_PACK)
        warn(checker, item,
             "keeps this <Gear> out of the pack, where the player could put it on; for gear that "
             "does not come off, write <Gear bound=\"true\"/>");
}

static void check_part(struct checker *checker, const struct part_slot *part)
{
    check_words(checker, part);
    check_statuses(checker, part);
    check_spawned(checker, part);
    check_effect(checker, part);
    check_occasion(checker, part);
    check_target(checker, part);
    check_area(checker, part);
    check_held(checker, part);
    check_gear(checker, part);
}

static void each_part(struct checker *checker,
                      void (*visit)(struct checker *, const struct part_slot *))
{
    const struct entity_spec *spec;
    for (int index = 0; (spec = sg_library_entity_at(checker->library, index)); index++) {
        checker->entity = &spec->prototype;
        checker->group = NULL;
        EACH (part, spec->prototype.parts)
            visit(checker, part);
        EACH (group, spec->prototype.groups) {
            checker->group = group;
            EACH (part, group->parts)
                visit(checker, part);
        }
    }
}

void sg_lint(const struct library *library, struct sg_faults *warnings)
{
    struct checker checker = {.library = library, .warnings = warnings};
    note_terrain(&checker);
    each_part(&checker, note_words);
    each_part(&checker, check_part);
    sg_name_index_free(&checker.defined);
    sg_name_index_free(&checker.wanted);
    sg_name_index_free(&checker.said);
    sg_pool_free(&checker.strings);
}
