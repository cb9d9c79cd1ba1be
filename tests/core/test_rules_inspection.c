/* What inspection says of each part, of a monster, of a cell and of the player. */
#include <stdio.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

struct example {
    const char *parts, *text;
};

/* Inspects a carried item with each set of parts, for a character with 2 points in everything. */
static void check_items(void **state, const struct example *examples, int count)
{
    for (int i = 0; i < count; i++) {
        char xml[1024], expected[512];
        snprintf(
            xml, sizeof xml,
            XML(STATUS("Numb", "<Look description='cold.'/><Lifetime turns='3' scaling='spirit'/>"),
                STATUS("Sick", ""), ENTITY("It", "<Item/>%s")),
            examples[i].parts);
        snprintf(expected, sizeof expected, "It\n%s", examples[i].text);
        STAGE("@", .holds = "It", .xml = xml, .points = {2, 2, 2});
        assert_string_equal(arena_describe_item(arena, SG_PACK, "It"), expected);
    }
}

TEST(effects_give_their_numbers)
{
    static const struct example examples[] = {
        {DAMAGE(4, "fire"), "Deals 4 fire damage.\n"},
        {"<Damage min='1' max='3' scaling='might'/>",
         "Deals 3-5 melee damage, growing with might.\n"},
        {"<Heal amount='5' scaling='spirit'/>", "Heals 7.\n"},
        {"<Heal amount='5' recent='true'/>", "Heals 5, of fresh wounds only.\n"},
        {"<Heal energy='3'/>", "Restores 3 energy.\n"},
        {"<Knockback/>", "Knocks back 1 cell.\n"},
        {"<Knockback distance='-1' scaling='might'/>", "Pulls its target 3 cells.\n"},
        {"<Knockback every='2'/>",
         "Knocks back 1 cell.\nThat is one time in 2, starting with the next.\n"},
        {"<Noise steps='7'/>", "Heard 7 steps away.\n"},
        {"<Sand seconds='-4'/>", "Takes 4 s of sand.\n"},
        {"<Sand seconds='4'/>", "Adds 4 s of sand.\n"},
        {"<Afflict status='Numb'/>", "Numb: cold.\nLasts 5 turns.\n"},
        {"<Afflict status='Numb, Sick'/>", ""},
        {DAMAGE(1, "melee") "<Venom status='Numb'/>",
         "Deals 1 melee damage.\nNumb: cold.\nLasts 5 turns.\n"},
    };
    check_items(state, examples, COUNT_OF(examples));
}

TEST(properties_give_their_numbers)
{
    static const struct example examples[] = {
        {"<Look description='Plain.'/>", "Plain.\n"},
        {"<Flammable/>", "Burns.\n"},
        {"<Immune harm='fire'/>", "Proof against fire damage.\n"},
        {"<Lifetime turns='1' until='hurt' scaling='might'/>", "Lasts 1 turn, or until a wound.\n"},
        {"<Reload turns='1'/>", "Ready again after 1 turn.\n"},
        {"<Reload turns='3' still='true'/>", "Ready again after 3 turns without moving.\n"},
        {"<Reload turns='0'/>", ""},
        {"<Windup/>", "Marks its cells 1 turn ahead.\n"},
        {"<Windup turns='2' fragile='true'/>",
         "Marks its cells 2 turns ahead; a wound breaks it off.\n"},
        {"<Bonus armour='1' scaling='might' when='wet'/>",
         "+3 armour in water, growing with might.\n"},
        {"<Bonus step='-20'/>", "-20% time for a step.\n"},
        {"<Bonus rooted='1'/>", "Cannot walk.\n"},
    };
    check_items(state, examples, COUNT_OF(examples));
}

TEST(what_can_be_used_gives_its_reach)
{
    static const struct example examples[] = {
        {"<Gear slot='melee'/><Area shape='arc'/>",
         "Range 1, reaching all in the three cells that way.\n"},
        {"<Gear slot='ranged'/><Aim range='4'/><Area/>",
         "Range 4, reaching the first creature in line.\n"},
        {"<Gear slot='amulet'/><Aim range='4'/>", ""},
        {"<Consumable/><Aim range='3'/>", "Range 3.\nIs then used up.\n"},
        {"<Consumable/><Area shape='burst' radius='2'/>",
         "Reaches all within 2.\nIs then used up.\n"},
        {"<Consumable/><Area shape='burst' radius='0'/>", "Is then used up.\n"},
        {"<Consumable/><Area shape='line'/>", "Reaches all in line.\nIs then used up.\n"},
    };
    check_items(state, examples, COUNT_OF(examples));
    STAGE("@", .holds = "Kick", .xml = ENTITY("Kick", "<Skill cost='4' target='cell' range='2'/>"));
    assert_string_equal(arena_describe_item(arena, SG_SKILLS, "Kick"),
                        "Kick\nCosts 4 energy.\nRange 2.\n");
    assert_string_equal(arena_describe_item(arena, SG_PACK, "Kick"), "Nothing\n");
}

TEST(a_status_gives_the_turns_that_are_left)
{
    STAGE("@", .holds = "Numb", .xml = STATUS("Numb", "<Lifetime turns='9'/>"));
    arena_wait(arena, 2);
    assert_contains(arena_describe_item(arena, SG_STATUSES, "Numb"), "Lasts 7 turns.");
}

TEST(a_status_that_gives_itself_is_not_described_for_ever)
{
    STAGE("@", .holds = "Echo", .xml = STATUS("Echo", "<Afflict status='Echo'/>"));
    assert_string_equal(arena_describe_item(arena, SG_STATUSES, "Echo"),
                        "Echo\nEcho.\nEcho.\nEcho.\n");
}

TEST(a_monster_shows_its_plan_your_attacks_on_it_and_what_it_wears_or_guards)
{
    STAGE("@o", "o=Ox", "Cane",
          XML(GEAR("Cane", "ranged", "<Damage min='4' max='6' harm='ranged'/>"),
              TRAIT("Hide", "<Look description='thick.'/><Bonus armour='1'/>"),
              HEIR("Ox", "Brute",
                   "<Look description='Big.'/>" HOLDS("Hide") HOLDS("Key") HOLDS("Coin"))));
    arena_move(arena, SG_E, 1);
    assert_string_equal(arena_describe_cell(arena, AT(2, 1)),
                        "Brute\nBig.\nHealth 99/100. Next: attacks, for up to 5.\n"
                        "Your blow: 1 damage. Your shot: 3-5 damage.\nDeals 5 melee damage.\n"
                        "Hide: thick. +1 armour.\nIt carries the key.\n");
    RESTAGE("@g", "g=Ghost", .xml = ENTITY("Ghost", "<Mind/><Immune harm='melee'/>"));
    assert_string_equal(
        arena_describe_cell(arena, AT(2, 1)),
        "Ghost\nNext: asleep.\nYour blow: 0 damage.\nProof against melee damage.\n");
}

TEST(a_thing_on_the_floor_uses_your_attributes_only_if_you_could_carry_it)
{
    STAGE("t@c $.+", "t=Spikes c=Club $=Purse +=Gate",
          .xml = XML(TRAP("Spikes", "<Damage scaling='might'/>"), HEIR("Club", "Spikes", "<Item/>"),
                     GOLD("Purse", 3), ENTITY("Gate", "<Openable/><Lock seconds='11'/>")),
          .points = {6, 0, 0});
    assert_contains(arena_describe_cell(arena, AT(1, 1)), "Deals 1 ");
    assert_contains(arena_describe_cell(arena, AT(3, 1)), "Deals 7 ");
    assert_string_equal(arena_describe_cell(arena, AT(1, 2)), "Purse\nAdds 3 s of sand.\n");
    assert_contains(arena_describe_cell(arena, AT(3, 2)), "11 noisy seconds");
}

#define TERRAIN(name, attributes) "<terrain name='" name "' merge='true' " attributes "/>"

TEST(ground_is_described_when_it_is_bare_or_when_it_matters)
{
    STAGE("#:. ~@\" ...", .holds = "Daub",
          .xml = XML(ENTITY("Paint", ""),
                     SELF_SKILL("Daub", "<Area shape='ring'/><Spawn entity='Paint'/>"),
                     TERRAIN("Water", "label='mud' description='Deep.' cost='300'"),
                     TERRAIN("Wall", "cost='300'"), TERRAIN("Pit", "cost='300'")));
    assert_string_equal(arena_describe_cell(arena, AT(1, 2)),
                        "Mud\nDeep.\nA step here takes 300% of a turn.\n");
    assert_lacks(arena_describe_cell(arena, AT(1, 1)), "A step");
    assert_lacks(arena_describe_cell(arena, AT(2, 1)), "A step");
    assert_lacks(arena_describe_cell(arena, AT(3, 1)), "A step");
    arena_use(arena, "Daub", SELF);
    assert_contains(arena_describe_cell(arena, AT(1, 2)), "Paint\nMud");
    assert_contains(arena_describe_cell(arena, AT(3, 2)), "Paint\nReeds");
    assert_string_equal(arena_describe_cell(arena, AT(3, 1)), "Paint\n");
    assert_string_equal(arena_describe_cell(arena, AT(2, 2)), "You\n");
    assert_string_equal(arena_describe_cell(arena, AT(-1, 99)), "Unexplored\n");
}

TEST(a_creature_is_described_before_what_lies_on_its_cell)
{
    STAGE("@d", .holds = "Daub",
          .xml = XML(ENTITY("Paint", ""), AIMED_SKILL("Daub", "<Spawn entity='Paint'/>")));
    arena_use(arena, "Daub", AT(2, 1));
    assert_string_equal(arena_describe_cell(arena, AT(2, 1)),
                        "Dummy\nHealth 100/100. Next: waits.\nYour blow: 2 damage.\nPaint\n");
}

TEST(remembered_ground_is_described_without_who_stands_on_it)
{
    STAGE("d....@.");
    arena_move(arena, SG_E, 1);
    assert_contains(arena_describe_cell(arena, AT(1, 1)), "Floor\n");
    assert_lacks(arena_describe_cell(arena, AT(1, 1)), "Dummy");
}

TEST(the_character_sheet_lists_what_is_worn_and_known)
{
    STAGE("@", .holds = "Club Stick Vest Ring Balm Gift",
          .xml = XML(GEAR("Club", "melee", "<Damage min='3' max='8'/>"), HEIR("Stick", "Club", ""),
                     GEAR("Vest", "armour",
                          "<Look description='Warm.'/><Bonus armour='4' recovery='-50'/>"),
                     GEAR("Ring", "amulet", ""),
                     ENTITY("Balm", "<Skill cost='3'/><Heal amount='6'/>"), TRAIT("Gift", "")));
    assert_string_equal(arena_describe_player(arena),
                        "Tester\nMight 0, Agility 0, Spirit 0\nHealth 100/100, armour 4\n"
                        "Energy 20/20; it returns at 0 in 100 turns\nRoll: 3 cells for 3 energy\n"
                        "Club: 3-8 damage\nVest: Warm.\nRing\nBalm (3 energy): heals 6\n");
    arena_use(arena, "Club", SELF);
    assert_contains(arena_describe_player(arena), "Bare hands: 2 damage");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(effects_give_their_numbers),
        ARENA_TEST(properties_give_their_numbers),
        ARENA_TEST(what_can_be_used_gives_its_reach),
        ARENA_TEST(a_status_gives_the_turns_that_are_left),
        ARENA_TEST(a_status_that_gives_itself_is_not_described_for_ever),
        ARENA_TEST(a_monster_shows_its_plan_your_attacks_on_it_and_what_it_wears_or_guards),
        ARENA_TEST(a_thing_on_the_floor_uses_your_attributes_only_if_you_could_carry_it),
        ARENA_TEST(ground_is_described_when_it_is_bare_or_when_it_matters),
        ARENA_TEST(a_creature_is_described_before_what_lies_on_its_cell),
        ARENA_TEST(remembered_ground_is_described_without_who_stands_on_it),
        ARENA_TEST(the_character_sheet_lists_what_is_worn_and_known),
    };
    return cmocka_run_group_tests_name("rules: inspection", tests, NULL, NULL);
}
