/* <rules> */
#include "blueprint/library.h"
#include "blueprint/loader.h"

static const struct field fields[] = {
    {INT_FIELD(rules_spec, number, 1, 1000), .initial = "1",
     .help = "what runs and scores record; only the stock's counts"},
    {BOOL_FIELD(rules_spec, exact_hazard_warnings),
     .help = "the player is asked before arriving on a known hazard by any means, not only on foot "
             "or by a roll, and before waiting in fire or gas; but not if proof against the fire"},
    {BOOL_FIELD(rules_spec, crystals_buy_in_debt),
     .help = "a spare crystal buys its skill even when the sand has run out"},
    {BOOL_FIELD(rules_spec, triggers_act_as_rules),
     .help = "a Trigger behaves as a rule does: it never sets itself off, it works on gold and at "
             "the place of a kill, and all its effects happen even if one of them destroys it"},
    {INT_FIELD(rules_spec, doubt_turns, 0, 1000),
     .help = "for how long routes prefer to go round fire, gas and the like that has passed out of "
             "sight"},
    {INT_FIELD(rules_spec, most_summoned, 0, 10000),
     .help = "how many summoned creatures a floor may have at once, and twenty times as many other "
             "things; 0 for no limit"},
    {BOOL_FIELD(rules_spec, worn_gear_takes_no_slot),
     .help = "gear that is worn takes no room in the pack, and other gear is picked up only on "
             "request"},
    {INT_FIELD(rules_spec, slots_kept_free, 0, 26),
     .help = "so many slots of the pack, and if any then the last for a skill, are filled only on "
             "request and not by walking"},
    {BOOL_FIELD(rules_spec, monsters_keep_the_trail),
     .help = "a monster that is hurt by fire, venom or another does not forget where it last saw "
             "its foe; and one that loses you in your sight is called unaware, not asleep"},
    {BOOL_FIELD(rules_spec, mend_rooms), .help = "a themed room that comes out in pieces has walls "
                                                 "opened and pockets filled, and is not left bare"},
    {BOOL_FIELD(rules_spec, fixed_floors_have_rooms),
     .help = "each open area of a fixed floor, at least two cells each way, counts as a room"},
};

const struct rules_spec sg_default_rules = {.name = RULES_NAME, .number = 1};

const struct rules_spec *sg_loader_rules(struct loader *loader)
{
    struct blueprint *rules = sg_loader_find(loader, KIND_RULES, RULES_NAME);
    if (!rules || !rules->spec)
        return &sg_default_rules;
    sg_loader_build(loader, rules);
    return rules->spec;
}

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct rules_spec *rules = spec;
    if (!sg_same_name(rules->name, RULES_NAME))
        sg_diagnose(loader, recipe->origin,
                    "there is one set of rules; expected name=\"" RULES_NAME "\" merge=\"true\"");
    if (rules->number != loader->stock_rules)
        sg_warn(loader, recipe->origin, "a mod cannot change the rules' number, which stays %d",
                loader->stock_rules);
    rules->number = loader->stock_rules;
}

const struct kind sg_rules_kind = {
    .form = {.name = "rules",
             .help = "The switches in which one release's rules differ from another's. All are off "
                     "in rules 1. A mod may merge into it.",
             .size = sizeof(struct rules_spec),
             .fields = SPAN_OF(fields)},
    .finish = finish,
};
