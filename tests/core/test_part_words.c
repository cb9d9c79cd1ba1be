/* What inspection says of each part and of each kind of rule, and what it leaves unsaid. */
#include <stdlib.h>

#include "game/describe.h"
#include "game/state.h"
#include "support/observe.h"
#include "support/props.h"

#define CAST                                                                                       \
    XML(ENTITY("Moth", "<Look label='moth'/>"), STATUS("Sore", "<Look label='sore'/>"),            \
        STATUS("Numb", "<Look label='numb'/>"),                                                    \
        STATUS("Brief", "<Lifetime turns='2' scaling='might'/>"),                                  \
        ENTITY("Bell", "<Signal name='ding'/><Count counter='souls'/>"))

#define DOES "<Noise steps='2'/>"
#define RULE(attributes) "<rule " attributes ">" DOES "</rule>"

/* The description of an entity with these parts has one piece, and lacks another. */
struct wording {
    const char *parts, *has, *lacks;
};

/* The player has 3 Might, 2 Agility and 1 Spirit. */
static void check(void **state, const struct wording *wordings, int count)
{
    struct text xml = {0};
    sg_text_add(&xml, "%s", CAST);
    for (int i = 0; i < count; i++)
        sg_text_add(&xml, ENTITY("Thing%d", "<Look label='thing'/>%s"), i, wordings[i].parts);
    STAGE("@", .xml = xml.bytes, .points = {3, 2, 1});
    sg_text_free(&xml);
    for (int i = 0; i < count; i++) {
        char *name = sg_format("Thing%d", i);
        char *words = sg_describe_blueprint(arena->game->world, name);
        if (wordings[i].has)
            assert_contains(words, wordings[i].has);
        if (wordings[i].lacks)
            assert_lacks(words, wordings[i].lacks);
        free(words);
        free(name);
    }
}

TEST(harm_and_healing_are_told_with_the_numbers_of_their_user)
{
    static const struct wording wordings[] = {
        {DAMAGE(4, "fire"), "4 fire damage", "-"},
        {"<Damage min='4' max='5'/>", "4-5 melee damage", "growing"},
        {"<Item/><Damage min='4' max='6' scaling='might'/>", "7-9 melee", NULL},
        {"<Damage scaling='agility'/>", "with agility", NULL},
        {"<Damage per='souls' percent='50'/>", "0.5 for each of its souls", NULL},
        {"<Item/><Relic family='ice'/><Damage per='ice'/>", "1 for each relic of ice", NULL},
        {"<Bonus spirit='2' scaling='might'/>", "+2 Spirit", "growing"},
        {"<Damage/><Venom status='Sore'/>", "Sore", NULL},
        {"<Heal amount='5'/>", "Heals 5.", "energy"},
        {"<Item/><Heal amount='5' scaling='agility'/>", "Heals 7", "fresh"},
        {"<Heal amount='5' recent='true'/>", "fresh wounds", NULL},
        {"<Heal energy='4'/>", "4 energy", "Heals"},
        {"<Heal cures='Sore, Numb'/>", "sore", NULL},
        {"<Heal cures='Sore, Numb'/>", "numb", NULL},
        {"<Health max='7'/>", "after 7 damage", NULL},
        {"<Mind/><Health max='7'/>", NULL, "breaks"},
        {"<Immune harm='fire'/>", "against fire", NULL},
        {"<Immune status='Sore'/>", NULL, "against"},
        {"<Flammable/>", "Burns", NULL},
    };
    check(state, wordings, COUNT_OF(wordings));
}

TEST(a_bonus_is_told_with_its_sign_its_unit_and_its_moment)
{
    static const struct wording wordings[] = {
        {"<Bonus roll_cells='2'/>", "+2 cells in a roll", "armour"},
        {"<Bonus roll_cells='1'/>", "+1 cell in a roll", NULL},
        {"<Bonus reload='-1'/>", "-1 turn to reload", NULL},
        {"<Bonus melee='1'/>", "+1 melee damage", NULL},
        {"<Bonus might='1'/>", "+1 Might", NULL},
        {"<Bonus step='-20'/>", "-20% time", NULL},
        {"<Bonus rooted='1'/>", "Cannot walk", "+1"},
        {"<Bonus steady='1' when='wet'/>", "in water", "walk"},
        {"<Bonus shop_price='5'/>", "+5% price", NULL},
        {"<Bonus armour='2' when='rolled'/>", "armour just after a roll", NULL},
        {"<Item/><Bonus armour='2' scaling='might'/>", "+5 armour", NULL},
        {"<Item/><Bonus armour='-2' scaling='might'/>", "-5 armour", NULL},
        {"<Item/><Bonus spirit='2' scaling='might'/>", "+2 Spirit", NULL},
        {"<Item/><Bonus health='2' scaling='might'/>", "+5 full health", NULL},
    };
    check(state, wordings, COUNT_OF(wordings));
}

TEST(effects_that_move_make_or_change_things_say_what_and_how_far)
{
    static const struct wording wordings[] = {
        {"<Knockback distance='2'/>", "back 2 cells", "one time in"},
        {"<Knockback distance='0'/>", NULL, "Pulls"},
        {"<Knockback distance='-1'/>", "Pulls its target 1 cell", NULL},
        {"<Item/><Knockback distance='2' scaling='might'/>", "back 5 cells", NULL},
        {"<Item/><Knockback distance='-2' scaling='spirit'/>", "target 3 cells", NULL},
        {"<Item/><Knockback scaling='might' percent='1000'/>", "back 11 cells", NULL},
        {"<Knockback every='2'/>", "one time in 2, starting", NULL},
        {"<Charge/>", "Runs", NULL},
        {"<Item/><Swap/>", "changes places", NULL},
        {"<Swap/>", "Draws", NULL},
        {"<Dig cells='4'/>", "4 cells", NULL},
        {"<Reshape terrain='Water'/>", "water", NULL},
        {"<Spawn entity='Moth'/>", "the moth.", NULL},
        {"<Spawn entity='Moth' kindles='true'/>", "would burn", "up to"},
        {"<Spawn entity='Moth' most='3'/>", "up to 3", "burn"},
        {"<Become entity='Moth'/>", "It becomes the moth", NULL},
        {"<Become entity='Moth' target='true'/>", "target becomes the moth", NULL},
        {"<Become entity='Thing0'/>", "another form", "becomes"},
        {"<Become entity='Thing0' target='true'/>", "target becomes the thing", NULL},
        {"<Become/>", "It vanishes", NULL},
        {"<Become target='true'/>", "target vanishes", NULL},
        {"<Become entity='Moth' quiet='true'/>", NULL, "moth"},
        {"<Steal item='Moth'/>", "the moth", "key"},
        {"<Steal/>", "key", NULL},
        {"<Share families='fire, sand'/>", "of fire, sand", NULL},
    };
    check(state, wordings, COUNT_OF(wordings));
}

TEST(statuses_and_waits_say_how_long_they_last)
{
    static const struct wording wordings[] = {
        {"<Afflict status='Sore'/>", "Sore", "user"},
        {"<Afflict status='Sore, Numb'/>", NULL, "Sore"},
        {"<Afflict status='Sore, Numb' user='true'/>", "its user", "umb"},
        {"<Afflict status='Sore, Numb' user='true'/>", "ore", NULL},
        {"<Item/><Afflict status='Brief'/>", "5 turns", NULL},
        {"<Item/><Lifetime turns='2' scaling='might'/>", "2 turns.", NULL},
        {"<Lifetime until='melee'/>", "until a melee hit", NULL},
        {"<Status stacks='2'/>", "up to 2", NULL},
        {"<Status/>", NULL, "Stacks"},
        {"<Reload turns='3'/>", "3 turns.", NULL},
        {"<Reload turns='3' still='true'/>", "without moving", NULL},
        {"<Reload turns='0' uses='1'/>", NULL, "Ready"},
        {"<Windup turns='2'/>", "2 turns ahead", "wound"},
        {"<Windup fragile='true'/>", "wound", NULL},
        {"<Standstill turns='4'/>", "4 turns", NULL},
        {"<Power turns_back='3'/>", "3 actions", NULL},
        {"<Power/>", NULL, "Undoes"},
    };
    check(state, wordings, COUNT_OF(wordings));
}

TEST(sand_counters_and_furniture_speak_for_themselves)
{
    static const struct wording wordings[] = {
        {"<Sand seconds='-1'/>", "Takes 1 s", NULL},
        {"<Sand seconds='0'/>", NULL, "Takes"},
        {"<Sand seconds='4'/>", "Adds 4 s", NULL},
        {"<Debt seconds='30'/>", "30 s on the next floor", NULL},
        {"<Debt seconds='30' each_floor='7'/>", "7 s on each", "next floor"},
        {"<Item/><Gold seconds='9'/>", "9 s", NULL},
        {"<Reveal/>", "plan", NULL},
        {"<Noise steps='7'/>", "7 steps", NULL},
        {"<Count counter='souls' add='2'/>", "+2 souls (now 0)", "Resets"},
        {"<Count counter='souls' add='-2' of='target'/>", "-2 souls", "now"},
        {"<Count counter='souls' reset='true'/>", "Resets", "+1"},
        {"<Signal name='ding'/>", "\"ding\" to the floor", NULL},
        {"<Item/><Signal name='ding' scope='room'/>", "\"ding\" to the room", NULL},
        {"<Mind/><Signal name='ding'/>", NULL, "ding"},
        {"<Item/><Consumable/>", "used up", NULL},
        {"<Item/><Gear/>", NULL, "come off"},
        {"<Item/><Relic family='dust'/>", "dust, of which you have 0", NULL},
        {"<Openable/><Lock seconds='7'/>", "7 noisy seconds", NULL},
        {"<Obstacle/><Pushable/>", "push", "pit"},
        {"<Obstacle/><Pushable fills='Floor'/>", "fill a pit", NULL},
        {"<Inscription text='Keep out.'/>", "Keep out.", NULL},
        {"<Shield/>", "faces north", NULL},
        {"<Nemesis slowest='200'/>", "50%", "eat"},
        {"<Nemesis slowest='20' fastest='25'/>", "400%", NULL},
        {"<Nemesis offering='6'/>", "6 turns", "monster"},
        {"<Nemesis meal='2'/>", "2 turns", "item"},
    };
    check(state, wordings, COUNT_OF(wordings));
}

TEST(a_rule_is_one_line_of_occasion_limit_conditions_aim_and_effects)
{
    static const struct wording wordings[] = {
        {RULE("on='kill'"), "On each kill: heard", ","},
        {RULE("on='kill' every='2'"), "every 2nd kill", NULL},
        {RULE("on='take'"), "When taken", NULL},
        {RULE("on='die'"), "On death", NULL},
        {RULE("on='open'"), "On opening", NULL},
        {RULE("on='end'"), "When it ends", NULL},
        {RULE("on='kill' times='1'"), "On kill, once:", NULL},
        {RULE("on='kill' times='2'"), "each kill, 2 times:", NULL},
        {RULE("on='kill' times='2' renews='true'"), "2 times a floor", "spent"},
        {RULE("on='signal' signal='ding'"), "signal \"ding\"", NULL},
        {RULE("on='strike' at='target'"), "at the target", NULL},
        {RULE("on='step' at='target'"), "cell just left", NULL},
        {"<rule on='strike' at='target'><if of='target' side='enemy'/><Damage/></rule>",
         "an enemy: deals", "at the target"},
        {"<rule on='kill'><Damage/><Heal amount='2'/><Noise steps='9'/></rule>"
         "<rule on='roll'><Damage/><Heal amount='2'/><Noise steps='9'/></rule>",
         "On each roll: the same.", "kill: the same"},
        {RULE("on='roll' at='target'"), "cell just left", NULL},
        {RULE("on='step' at='player'"), "at you", NULL},
        {RULE("on='step'"), NULL, ", at"},
        {"<rule on='kill'><Area shape='burst' radius='2'/>" DOES "</rule>", "within 2", NULL},
        {"<rule><Area shape='burst' radius='2'/>" DOES "</rule>", "\nHeard", "within"},
        {"<rule><if sand_below='60'/>" DOES "</rule>", "\nIf sand is under 60 s: heard", NULL},
        {"<rule on='kill'><if sand_below='60' not='true'/>" DOES "</rule>", "kill, unless", NULL},
        {"<rule on='kill'><Sand seconds='4'/>" DOES "</rule>", ": adds 4 s of sand. Heard", NULL},
        {"<rule on='kill'>" DOES "</rule>", "away.\n", NULL},
        {"<rule><if after='roll'/><Bonus armour='1'/></rule>", ": +1 armour", NULL},
        {"<rule><if after='roll'/><Inscription text='Zounds'/></rule>", ": zounds", NULL},
        {"<rule><if after='roll'/><Inscription text='~ hush'/></rule>", ": ~ hush", NULL},
        {"<rule on='kill'><Say text='Ha!'/></rule>", NULL, "kill"},
        {RULE("on='kill' secret='true'"), NULL, "kill"},
    };
    check(state, wordings, COUNT_OF(wordings));
}

TEST(descriptions_follow_what_has_happened_since)
{
    STAGE(
        "@u", "u=Urn", "Tally Jab",
        XML(ENTITY("Urn",
                   "<Look description='Glazed.'/><Obstacle/><Health max='7'/><Lifetime turns='9'/>"
                   "<rule on='die'><Count counter='yours' of='player'/></rule>"),
            AIMED_SKILL("Jab", DAMAGE(2, "melee") "<Knockback every='3'/>"),
            GEAR("Tally", "amulet",
                 "<rule on='use' times='1'><Count counter='mine' add='2'/></rule>"
                 "<rule on='use'><Count counter='ours' add='3' of='floor'/></rule>"
                 "<rule on='use'><Count counter='yours' add='4' of='player'/></rule>")));
    arena_use(arena, "Jab", AT(2, 1));
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "after 5 damage");
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "8 turns");
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "Glazed.");
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "yours (now 4)");
    assert_contains(arena_describe_item(arena, SG_SKILLS, "Jab"), "not the next");
    const char *tally = arena_describe_item(arena, SG_PACK, "Tally");
    assert_contains(tally, "(spent)");
    assert_contains(tally, "mine (now 2)");
    assert_contains(tally, "ours (now 3)");
    assert_contains(tally, "yours (now 4)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(harm_and_healing_are_told_with_the_numbers_of_their_user),
        ARENA_TEST(a_bonus_is_told_with_its_sign_its_unit_and_its_moment),
        ARENA_TEST(effects_that_move_make_or_change_things_say_what_and_how_far),
        ARENA_TEST(statuses_and_waits_say_how_long_they_last),
        ARENA_TEST(sand_counters_and_furniture_speak_for_themselves),
        ARENA_TEST(a_rule_is_one_line_of_occasion_limit_conditions_aim_and_effects),
        ARENA_TEST(descriptions_follow_what_has_happened_since),
    };
    return cmocka_run_group_tests_name("part words", tests, NULL, NULL);
}
