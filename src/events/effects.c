/* What each effect is for, for traces and the manual. */
#include "events/events.h"

static const struct field act_fields[] = {
    {NUMBER_FIELD(act_event, time), .help = "how long that took, in hundredths of a turn"},
};
const struct event_type sg_act_type = {EVENT_TYPE(act, act_event),
                                       .help = "It is due, and takes an action."};

static const struct field think_fields[] = {
    {NUMBER_FIELD(think_event, now), .help = "the time on this floor"},
};
const struct event_type sg_think_type = {
    EVENT_TYPE(think, think_event),
    .help = "The player is about to look: it settles on its next action."};

static const struct field turn_fields[] = {
    {NUMBER_FIELD(turn_event, now), .help = "the time on this floor"},
};
const struct event_type sg_turn_type = {EVENT_TYPE(turn, turn_event),
                                        .help = "A turn has passed. Everything hears it."};

static const struct field spend_fields[] = {
    {SUBJECT_FIELD(spend_event, user), .help = "who used it"},
};
const struct event_type sg_spend_type = {EVENT_TYPE(spend, spend_event), .of_ability = true,
                                         .help = "This ability was used, and is paid for."};

static const struct field exert_fields[] = {
    {NUMBER_FIELD(exert_event, energy), .help = "how much it spends"},
};
const struct event_type sg_exert_type = {EVENT_TYPE(exert, exert_event),
                                         .help = "It spends energy, or regains some."};

static const struct field activate_fields[] = {
    {SUBJECT_FIELD(activate_event, user), .help = "who used it"},
    {SUBJECT_FIELD(activate_event, target), .help = "the creature or breakable thing in the cell"},
    {POINT_FIELD(activate_event, origin), .help = "where the force comes from"},
    {POINT_FIELD(activate_event, cell), .help = "the cell"},
    {NUMBER_FIELD(activate_event, dealt), .help = "damage done so far"},
    {BOOL_FIELD(activate_event, first), .help = "this is the first of its cells"},
    {BOOL_FIELD(activate_event, halts), .help = "the ability goes no further than this cell"},
    {BOOL_FIELD(activate_event, worked), .help = "some effect was worth the action"},
};
const struct event_type sg_activate_type = {
    EVENT_TYPE(activate, activate_event), .of_ability = true,
    .help = "This ability takes effect, once for each cell that it covers."};

static const struct field hurt_fields[] = {
    {SUBJECT_FIELD(hurt_event, attacker), .help = "from whom"},
    {TEXT_FIELD(hurt_event, cause), .help = "the blueprint to blame for a death"},
    {TEXT_FIELD(hurt_event, harm), .help = "the kind of damage"},
    {NUMBER_FIELD(hurt_event, amount), .help = "how much"},
    {BOOL_FIELD(hurt_event, melee), .help = "with a melee weapon or attack"},
};
const struct event_type sg_hurt_type = {EVENT_TYPE(hurt, hurt_event), .shared = true,
                                        .help = "It takes damage."};

static const struct field strike_fields[] = {
    {SUBJECT_FIELD(strike_event, victim), .help = "whom"},
    {TEXT_FIELD(strike_event, harm), .help = "the kind of damage"},
    {BOOL_FIELD(strike_event, melee), .help = "with a melee weapon or attack"},
    {BOOL_FIELD(strike_event, killed), .help = "the victim died"},
    {POINT_FIELD(strike_event, at), .help = "where the victim stood"},
};
const struct event_type sg_strike_type = {EVENT_TYPE(strike, strike_event), .shared = true,
                                          .help = "It has hit a creature."};

static const struct field heal_fields[] = {
    {NUMBER_FIELD(heal_event, amount), .help = "how much"},
    {BOOL_FIELD(heal_event, rested), .help = "the wounds that are left are no longer recent"},
};
const struct event_type sg_heal_type = {EVENT_TYPE(heal, heal_event), .help = "It regains health."};

static const struct field die_fields[] = {
    {SUBJECT_FIELD(die_event, killer), .help = "by whose hand"},
    {TEXT_FIELD(die_event, harm), .help = "of what"},
};
const struct event_type sg_die_type = {EVENT_TYPE(die, die_event), .shared = true,
                                       .help = "It is about to die. Eating the event saves it."};

static const struct field open_fields[] = {
    {SUBJECT_FIELD(open_event, actor), .help = "who"},
};
const struct event_type sg_open_type = {EVENT_TYPE(open, open_event),
                                        .help = "Someone tries to open it."};

static const struct field spill_fields[] = {
    {SUBJECT_FIELD(spill_event, taker), .help = "to whom"},
};
const struct event_type sg_spill_type = {EVENT_TYPE(spill, spill_event),
                                         .help = "It gives up its contents."};

static const struct field enter_fields[] = {
    {SUBJECT_FIELD(enter_event, actor), .help = "who"},
};
const struct event_type sg_enter_type = {EVENT_TYPE(enter, enter_event),
                                         .help = "A creature has come into its cell."};

static const struct field move_fields[] = {
    {POINT_FIELD(move_event, from), .help = "where it was"},
    {BOOL_FIELD(move_event, walked), .help = "by a step of its own"},
    {BOOL_FIELD(move_event, rolled), .help = "by a roll"},
};
const struct event_type sg_move_type = {EVENT_TYPE(move, move_event), .shared = true,
                                        .help = "It has changed cells."};

static const struct field take_fields[] = {
    {SUBJECT_FIELD(take_event, taker), .help = "who has it now"},
    {SUBJECT_FIELD(take_event, giver), .help = "who gave it"},
    {NUMBER_FIELD(take_event, stacks),
     .help = "of a status that is given again, those that it had"},
};
const struct event_type sg_take_type = {EVENT_TYPE(take, take_event),
                                        .help = "It has been picked up, or given as a status."};

static const struct field drop_fields[] = {
    {SUBJECT_FIELD(drop_event, dropper), .help = "who"},
};
const struct event_type sg_drop_type = {EVENT_TYPE(drop, drop_event),
                                        .help = "The player has put it down."};

static const struct field noise_fields[] = {
    {POINT_FIELD(noise_event, at), .help = "where"},
};
const struct event_type sg_noise_type = {EVENT_TYPE(noise, noise_event),
                                         .help = "It hears something."};

static const struct field burn_fields[] = {
    {SUBJECT_FIELD(burn_event, flame), .help = "the fire"},
};
const struct event_type sg_burn_type = {EVENT_TYPE(burn, burn_event),
                                        .help = "Its cell is on fire."};

static const struct field crystal_fields[] = {
    {NUMBER_FIELD(crystal_event, count), .help = "how many the player has now"},
};
const struct event_type sg_crystal_type = {
    EVENT_TYPE(crystal, crystal_event),
    .help = "The player has taken a crystal. Everything hears it."};

static const struct field notice_fields[] = {
    {CHOICE_FIELD(notice_event, occasion, sg_occasion_names), .help = "which"},
    {SUBJECT_FIELD(notice_event, other), .help = "the other party"},
    {POINT_FIELD(notice_event, at), .help = "where the other party is, or the cell just left"},
    {TEXT_FIELD(notice_event, harm), .help = "the kind of damage, if there is a blow"},
    {TEXT_FIELD(notice_event, signal), .help = "the name of a signal"},
    {BOOL_FIELD(notice_event, melee), .help = "the blow is with a melee weapon or attack"},
};
const struct event_type sg_notice_type = {EVENT_TYPE(notice, notice_event), .shared = true,
                                          .help = "An occasion for its rules has come."};

static const struct field fall_fields[] = {
    {POINT_FIELD(fall_event, at), .help = "the pit"},
};
const struct event_type sg_fall_type = {EVENT_TYPE(fall, fall_event),
                                        .help = "It is falling into a pit."};
