/* What each question is for, for traces and the manual. */
#include "events/events.h"

static const struct field look_fields[] = {
    {GLYPH_FIELD(look_query, glyph), .help = "its character"},
    {CHOICE_FIELD(look_query, color, sg_color_names), .help = "its colour"},
    {TEXT_FIELD(look_query, label), .help = "what it is called"},
    {TEXT_FIELD(look_query, description), .help = "a line about it"},
    {TEXT_FIELD(look_query, kin), .help = "the family that it belongs to"},
    {BOOL_FIELD(look_query, proper), .help = "its label takes no article"},
    {NUMBER_FIELD(look_query, flags), .help = "what the view says of it"},
    {BOOL_FIELD(look_query, opaque), .help = "it blocks sight"},
    {BOOL_FIELD(look_query, fuel), .help = "fire spreads to it"},
    {NUMBER_FIELD(look_query, gold_ms), .help = "the sand that it is worth"},
};
const struct event_type sg_look_type = {EVENT_TYPE(look, look_query), .query = true,
                                        .help = "How does it look, and is it in the way?"};

static const struct field stat_fields[] = {
    {CHOICE_FIELD(stat_query, stat, sg_stat_names), .help = "which number"},
    {NUMBER_FIELD(stat_query, value), .help = "the answer so far"},
    {SUBJECT_FIELD(stat_query, other), .help = "the other party, if it is for a blow"},
    {BOOL_FIELD(stat_query, melee), .help = "it is for the damage dealt by a blow in melee"},
};
const struct event_type sg_stat_type = {
    EVENT_TYPE(stat, stat_query), .query = true, .shared = true, .has_topic = true,
    .help = "What is this number for it, with all that it wears?"};

static const struct field vitals_fields[] = {
    {NUMBER_FIELD(vitals_query, hp), .help = "health now"},
    {NUMBER_FIELD(vitals_query, max_hp), .help = "full health"},
    {NUMBER_FIELD(vitals_query, recent), .help = "how much of its wounds is fresh"},
    {NUMBER_FIELD(vitals_query, sand_ms), .help = "the sand in a point, if its health is sand"},
    {NUMBER_FIELD(vitals_query, energy), .help = "energy now"},
    {NUMBER_FIELD(vitals_query, max_energy), .help = "full energy"},
    {NUMBER_FIELD(vitals_query, pack_slots), .help = "room for items"},
    {NUMBER_FIELD(vitals_query, skill_slots), .help = "room for skills"},
};
const struct event_type sg_vitals_type = {EVENT_TYPE(vitals, vitals_query), .query = true,
                                          .of_substance = true,
                                          .help = "How much health, energy and room has it?"};

static const struct field stance_fields[] = {
    {CHOICE_FIELD(stance_query, intent, sg_intent_names), .help = "the kind of action"},
    {TEXT_FIELD(stance_query, word), .help = "what the player is told of it"},
    {ENTITY_FIELD(stance_query, ability), .help = "what it will use"},
    {POINT_FIELD(stance_query, goal), .help = "where"},
    {CELLS_FIELD(stance_query, marked), .help = "the cells that its heavy attack will strike"},
};
const struct event_type sg_stance_type = {EVENT_TYPE(stance, stance_query), .query = true,
                                          .help = "What has this creature decided to do next?"};

static const struct field stow_fields[] = {
    {CHOICE_FIELD(stow_query, stowage, sg_stowage_names), .help = "where it goes when picked up"},
    {CHOICE_FIELD(stow_query, slot, sg_slot_names), .help = "where it is worn"},
    {BOOL_FIELD(stow_query, usable), .help = "it can be used from the pack"},
    {NUMBER_FIELD(stow_query, turns), .help = "how long it lasts"},
    {NUMBER_FIELD(stow_query, price_ms), .help = "its price at a shrine"},
    {NUMBER_FIELD(stow_query, stacks), .help = "how many times a status has been given"},
    {NUMBER_FIELD(stow_query, most_stacks), .help = "the most stacks that it can have"},
    {BOOL_FIELD(stow_query, bound), .help = "once worn, it cannot be taken off"},
};
const struct event_type sg_stow_type = {EVENT_TYPE(stow, stow_query), .query = true,
                                        .of_substance = true, .help = "How is it carried?"};

static const struct field aim_fields[] = {
    {SUBJECT_FIELD(aim_query, user), .help = "who would use it"},
    {CHOICE_FIELD(aim_query, target, sg_target_names), .help = "what it is aimed at"},
    {CHOICE_FIELD(aim_query, shape, sg_shape_names), .help = "the cells that it covers"},
    {NUMBER_FIELD(aim_query, range), .help = "how far it is aimed"},
    {NUMBER_FIELD(aim_query, radius), .help = "of a burst, ring or spread"},
    {CHOICE_FIELD(aim_query, side, sg_side_names), .help = "whom it touches"},
    {TEXT_FIELD(aim_query, through), .help = "the terrain that a spread runs through"},
    {NUMBER_FIELD(aim_query, windup), .help = "turns for which a monster marks the cells first"},
    {BOOL_FIELD(aim_query, fragile), .help = "a wound breaks off the windup"},
    {NUMBER_FIELD(aim_query, time), .help = "how long it takes, in hundredths of a turn"},
    {NUMBER_FIELD(aim_query, energy), .help = "its cost"},
    {NUMBER_FIELD(aim_query, turns), .help = "until it is loaded"},
    {TEXT_FIELD(aim_query, refusal), .help = "why it cannot be used now"},
};
const struct event_type sg_aim_type = {EVENT_TYPE(aim, aim_query), .query = true,
                                       .of_ability = true,
                                       .help = "What can this ability reach, and is it ready?"};

static const struct field rating_fields[] = {
    {SUBJECT_FIELD(rating_query, user), .help = "in whose hands"},
    {NUMBER_FIELD(rating_query, least), .help = "the least damage"},
    {NUMBER_FIELD(rating_query, most), .help = "the most damage"},
    {NUMBER_FIELD(rating_query, healing), .help = "health restored"},
    {BOOL_FIELD(rating_query, recent), .help = "it heals only recent wounds"},
};
const struct event_type sg_rating_type = {EVENT_TYPE(rating, rating_query), .query = true,
                                          .of_ability = true,
                                          .help = "How strong is this ability, before any armour?"};

static const struct field blow_fields[] = {
    {SUBJECT_FIELD(blow_query, attacker), .help = "who strikes"},
    {POINT_FIELD(blow_query, origin), .help = "from where"},
    {TEXT_FIELD(blow_query, harm), .help = "the kind of damage"},
    {NUMBER_FIELD(blow_query, least), .help = "the least damage"},
    {NUMBER_FIELD(blow_query, most), .help = "the most damage"},
};
const struct event_type sg_blow_type = {EVENT_TYPE(blow, blow_query), .query = true, .shared = true,
                                        .help = "How much of this blow gets through to it?"};

static const struct field resist_fields[] = {
    {TEXT_FIELD(resist_query, status), .help = "the blueprint of the status"},
};
const struct event_type sg_resist_type = {
    EVENT_TYPE(resist, resist_query), .query = true, .shared = true,
    .help = "Is it immune to this status? Eating the query says yes."};

static const struct field entry_fields[] = {
    {SUBJECT_FIELD(entry_query, actor), .help = "who would open it"},
    {NUMBER_FIELD(entry_query, forcing_seconds),
     .help = "the time to force it, or 0 if it simply opens"},
};
const struct event_type sg_entry_type = {EVENT_TYPE(entry, entry_query), .query = true,
                                         .help = "What would it take to open it?"};

static const struct field plan_fields[] = {
    {SUBJECT_FIELD(plan_query, foe), .help = "the enemy that it sees"},
    {POINT_FIELD(plan_query, last_seen), .help = "where it last saw or heard one"},
    {NUMBER_FIELD(plan_query, urgency), .help = "of the best proposal so far"},
    {CHOICE_FIELD(plan_query, intent, sg_intent_names), .help = "the kind of action"},
    {TEXT_FIELD(plan_query, word), .help = "what the player is told of it"},
    {SUBJECT_FIELD(plan_query, ability), .help = "what to use"},
    {POINT_FIELD(plan_query, goal), .help = "where to aim, go or flee from"},
    {BOOL_FIELD(plan_query, diagonal), .help = "it steps on diagonals only"},
};
const struct event_type sg_plan_type = {
    EVENT_TYPE(plan, plan_query), .query = true, .shared = true,
    .help = "What should this creature do? The most urgent proposal stands."};

static const struct field affix_fields[] = {
    {TEXT_FIELD(affix_query, prefix), .help = "the word before its label"},
    {CHOICE_FIELD(affix_query, color, sg_color_names), .help = "its colour"},
};
const struct event_type sg_affix_type = {EVENT_TYPE(affix, affix_query), .query = true,
                                         .shared = true,
                                         .help = "Does anything change its name or colour?"};

static const struct field power_fields[] = {
    {NUMBER_FIELD(power_query, price_ms), .help = "its first price on a floor"},
    {NUMBER_FIELD(power_query, turns_back), .help = "how many actions it undoes"},
};
const struct event_type sg_power_type = {EVENT_TYPE(power, power_query), .query = true,
                                         .of_substance = true,
                                         .help = "What does this power of the glass cost?"};

static const struct field pursuit_fields[] = {
    {NUMBER_FIELD(pursuit_query, turns), .help = "until it reaches a player who stays put"},
    {NUMBER_FIELD(pursuit_query, speed), .help = "in percent of a step a turn"},
};
const struct event_type sg_pursuit_type = {EVENT_TYPE(pursuit, pursuit_query), .query = true,
                                           .help = "How near is this hunter?"};

static const struct field exits_fields[] = {
    {NAMES_FIELD(exits_query, floors, "floor"), .help = "the floors"},
};
const struct event_type sg_exits_type = {
    EVENT_TYPE(exits, exits_query), .query = true, .of_substance = true,
    .help = "Where do these stairs lead, if not where the mode says?"};

static const struct field terms_fields[] = {
    {NUMBER_FIELD(terms_query, relics), .help = "how many relics it offers, of which it sells one"},
    {BOOL_FIELD(terms_query, free), .help = "it asks nothing"},
};
const struct event_type sg_terms_type = {EVENT_TYPE(terms, terms_query), .query = true,
                                         .of_substance = true, .help = "How does this shop sell?"};

static const struct field family_fields[] = {
    {NAMES_FIELD(family_query, families, "counter"), .help = "their names"},
    {NAME_FIELD(family_query, needs, "counter"),
     .help = "the counter that must be above 0 for it to be offered"},
};
const struct event_type sg_family_type = {EVENT_TYPE(family, family_query), .query = true,
                                          .of_substance = true,
                                          .help = "Which families is this relic of?"};

static const struct field award_fields[] = {
    {TEXT_FIELD(award_query, name), .help = "what a player's record calls it"},
    {TEXT_FIELD(award_query, label), .help = "what the player calls it"},
    {TEXT_FIELD(award_query, description), .help = "what it takes"},
    {BOOL_FIELD(award_query, earned), .help = "this run has earned it"},
};
const struct event_type sg_award_type = {EVENT_TYPE(award, award_query), .query = true,
                                         .of_group = true,
                                         .help = "Which feat does this rule award?"};

static const struct field hearsay_fields[] = {
    {TEXT_FIELD(hearsay_query, of), .help = "a word or two"},
};
const struct event_type sg_hearsay_type = {EVENT_TYPE(hearsay, hearsay_query), .query = true,
                                           .of_substance = true,
                                           .help = "What is said to be found here?"};

static const struct field tag_fields[] = {
    {TEXT_FIELD(tag_query, tag), .help = "the tag"},
};
const struct event_type sg_tag_type = {EVENT_TYPE(tag, tag_query), .query = true, .shared = true,
                                       .help = "Has it this tag? Eating the query says yes."};

static const struct field awaits_fields[] = {
    {CHOICE_FIELD(awaits_query, occasion, sg_occasion_names), .help = "the occasion"},
};
const struct event_type sg_awaits_type = {
    EVENT_TYPE(awaits, awaits_query), .query = true, .shared = true,
    .help = "Has it a rule for this occasion? Eating the query says yes."};

static const struct field test_fields[] = {
    {SUBJECT_FIELD(test_query, other), .help = "the target"},
    {TEXT_FIELD(test_query, harm), .help = "the kind of damage, if there is a blow"},
    {BOOL_FIELD(test_query, melee), .help = "the blow is with a melee weapon or attack"},
};
const struct event_type sg_test_type = {
    EVENT_TYPE(test, test_query), .query = true, .of_group = true,
    .help = "Do this rule's conditions hold? Eating the query says no."};

const struct event_type sg_explain_type = {.name = "explain",
                                           .number = NUMBER_OF_explain,
                                           .size = sizeof(struct explain_query),
                                           .query = true,
                                           .of_group = true,
                                           .help = "What are this rule's conditions, in words?"};

static const struct field describe_fields[] = {
    {SUBJECT_FIELD(describe_query, user), .help = "whose numbers to use"},
};
const struct event_type sg_describe_type = {
    EVENT_TYPE(describe, describe_query), .query = true, .of_group = true,
    .help = "What should inspection say of it? Each part adds its lines."};
