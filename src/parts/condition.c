/* <if>. What its fields ask is worked out in world/condition.c. */
#include "world/condition.h"
#include "parts/macros.h"

static const struct field fields[] = {
    {CHOICE_FIELD(condition, of, sg_party_names),
     .help = "whom it asks about: the entity or its wearer, the other party, the player, or for a "
             "counter the floor"},
    {"not", FIELD_BOOL, offsetof(struct condition, negated), .help = "the whole of it must fail"},
    {NAME_FIELD(condition, entity, "entity"), .help = "it is of this blueprint"},
    {NAME_FIELD(condition, tag, "tag"), .help = "it has this tag"},
    {NAME_FIELD(condition, terrain, "terrain tag"),
     .help = "it stands on terrain of this name or tag"},
    {CHOICE_FIELD(condition, is, sg_circumstance_names),
     .help = "its state; lying is on the floor, and seen is by the player"},
    {CHOICE_FIELD(condition, side, sg_side_names), .help = "what it is to the rule's bearer"},
    {INT_FIELD(condition, health_below, 0, 100),
     .help = "its health is under this percent of full; 0 asks nothing"},
    {INT_FIELD(condition, health_above, 0, 99),
     .help = "its health is over this percent of full; 0 asks nothing"},
    {INT_FIELD(condition, energy_below, 0, 1000),
     .help = "its energy is under this many points; 0 asks nothing"},
    {INT_FIELD(condition, sand_below, -3600, NO_SAND_LIMIT), .initial = "1000000",
     .help = "seconds in the hourglass; 0 means in debt"},
    {INT_FIELD(condition, within, 0, 100),
     .help = "the most steps between the bearer and the other party; or how far \"near\" looks"},
    {CHOICE_FIELD(condition, after, sg_after_names),
     .help = "what the player last did; a pause is anything but a step or a roll"},
    {INT_FIELD(condition, stride, 0, 100), .help = "the player is on one step in this many"},
    {NAME_FIELD(condition, harm, "harm"), .help = "the kind of damage, if the occasion is a blow"},
    {CHOICE_FIELD(condition, by, sg_means_names),
     .help = "whether that blow is with a melee weapon or attack"},
    {NAME_FIELD(condition, has, "entity"),
     .help = "counts the items or the stacks of a status of this blueprint that it holds"},
    {NAME_FIELD(condition, counter, "counter"), .help = "counts this counter"},
    {CHOICE_FIELD(condition, near, sg_side_names),
     .help = "counts the other creatures of this side that it sees"},
    {INT_FIELD(condition, at_least, 0, 1000),
     .help = "what those counts must reach; 1 unless \"below\" is given"},
    {INT_FIELD(condition, below, 0, 1000), .help = "what they must stay under"},
};

static const char *fault(const void *part)
{
    const struct condition *condition = part,
                           blank = {CONDITION, .of = condition->of, .negated = condition->negated};
    bool counts = condition->has || condition->counter || condition->near, asks = false;
    for (int i = 0; i < COUNT_OF(fields); i++)
        asks |= !sg_field_same(&fields[i], condition, &blank);
    if (!asks)
        return "asks nothing; expected a test, such as has or health_below";
    if ((condition->at_least || condition->below) && !counts)
        return "has nothing to count; expected has, counter or near";
    if (condition->below && condition->below <= condition->at_least)
        return "can never hold; expected below to be more than at_least";
    return condition->of == OF_FLOOR && !condition->counter ? "can ask the floor only for a counter"
                                                            : NULL;
}

ASKED(condition, test)
{
    return sg_holds(world, BEARER(self), condition, test) ? PASS : EAT;
}

ASKED(condition, explain)
{
    sg_text_add(explain->words, "%s%s ", explain->words->length ? ", " : "",
                condition->negated ? "unless" : "if");
    sg_condition_words(world, condition, explain->words);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(condition, test, PRIORITY_ACT),
    HEARS(condition, explain, PRIORITY_ACT),
};

const struct part_type sg_condition_part = {
    PART(condition, "if"),
    .only_in_group = true,
    .fault = fault,
    .help = "A condition of a rule, which may have any number. All that it asks must hold.",
};
