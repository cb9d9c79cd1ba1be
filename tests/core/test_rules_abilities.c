/* The rules of aiming, of paying for an ability, and of the effects that move and make things. */
#include <stdio.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

#define CAST(x, y) COMMAND(SG_SKILL, .target = AT(x, y))
#define PAINT ENTITY("Paint", "<Look glyph='o'/>")
#define PAINTS "<Spawn entity='Paint'/>"

/* Compares the cells in sight with a map like that of a stage. */
static void assert_map(const struct arena *arena, const char *expected)
{
    char map[256] = "", *end = map;
    for (int y = 1; y < arena->view->height - 1; y++) {
        for (int x = 1; x < arena->view->width - 1; x++) {
            struct sg_cell cell = arena_cell(arena, AT(x, y));
            *end++ = (char)(cell.flags & SG_IN_SIGHT ? cell.glyph : '?');
        }
        *end++ = ' ';
    }
    end[-1] = '\0';
    assert_string_equal(map, expected);
}

TEST(an_aim_must_be_in_sight_in_range_and_off_yourself)
{
    STAGE(".#@...", .holds = "Daub",
          .xml = XML(PAINT, ENTITY("Daub", "<Skill cost='0' target='cell' range='2'/>" PAINTS)));
    arena_refused(arena, CAST(1, 1), "cannot see");
    arena_refused(arena, CAST(2, 1), "solid wall");
    arena_refused(arena, CAST(3, 1), "away from yourself");
    arena_refused(arena, CAST(6, 1), "out of range");
    arena_do(arena, CAST(5, 1));
    assert_at(arena_thing(arena, "Paint").at, 5, 1);
}

TEST(an_ability_aimed_at_creatures_needs_something_that_can_be_hurt)
{
    STAGE("@.pv", "p=Paint v=Pot", "Dart",
          XML(PAINT, ENTITY("Pot", "<Health max='9'/>"),
              ENTITY("Dart", "<Skill cost='0' target='creature'/>" DAMAGE(4, "ranged"))));
    arena_refused(arena, CAST(2, 1), "no target");
    arena_refused(arena, CAST(3, 1), "no target");
    arena_do(arena, CAST(4, 1));
    assert_int_equal(arena_wounds(arena, "Pot"), 4);
}

TEST(each_shape_covers_its_cells)
{
    static const struct {
        const char *xml, *painted;
    } shapes[] = {
        {AIMED_SKILL("Daub", PAINTS), "....... .@.o... ......."},
        {AIMED_SKILL("Daub", PAINTS "<Area shape='bolt'/>"), "....... .@oo... ......."},
        {AIMED_SKILL("Daub", PAINTS "<Area shape='line'/><Aim target='cell' range='4'/>"),
         "....... .@oooo. ......."},
        {AIMED_SKILL("Daub", PAINTS "<Area shape='arc'/>"), "..o.... .@o.... ..o...."},
        {AIMED_SKILL("Daub", PAINTS "<Area shape='burst'/>"), "..ooo.. .@ooo.. ..ooo.."},
        {AIMED_SKILL("Daub", PAINTS "<Area shape='ring'/>"), "..ooo.. .@o.o.. ..ooo.."},
    };
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        char xml[512];
        snprintf(xml, sizeof xml, "%s%s", PAINT, shapes[i].xml);
        STAGE("....... .@..... .......", .holds = "Daub", .xml = xml);
        arena_do(arena, CAST(4, 2));
        for (int y = 0; y < 3; y++)
            for (int x = 0; x < 6; x++)
                assert_int_equal(arena_cell(arena, AT(x + 1, y + 1)).glyph,
                                 shapes[i].painted[8 * y + x]);
    }
}

TEST(a_wide_burst_is_round)
{
    STAGE("....... ....... ....... ...@... ....... ....... .......", .holds = "Daub",
          .xml = XML(PAINT, SELF_SKILL("Daub", PAINTS "<Area shape='ring' radius='2'/>")));
    arena_use(arena, "Daub", SELF);
    assert_map(arena, "....... ..ooo.. .ooooo. .oo@oo. .ooooo. ..ooo.. .......");
}

TEST(a_burst_does_not_pass_a_wall)
{
    STAGE("@#d", .holds = "Blast",
          .xml =
              XML(PAINT, SELF_SKILL("Blast",
                                    PAINTS DAMAGE(4, "fire") "<Area shape='burst' radius='2'/>")));
    arena_use(arena, "Blast", SELF);
    arena_do(arena, COMMAND(SG_FOG));
    assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, '#');
    assert_contains(arena_describe_cell(arena, AT(3, 1)), "100/100");
}

TEST(a_bolt_flies_over_things_and_a_line_ends_at_the_first_beyond_its_aim)
{
    STAGE("@vdwd", "v=Pot w=Urn", "Dart Beam",
          XML(ENTITY("Pot", "<Obstacle/><Health max='50'/>"), HEIR("Urn", "Pot", ""),
              AIMED_SKILL("Dart", "<Area shape='bolt'/>" DAMAGE(4, "ranged")),
              AIMED_SKILL("Beam", "<Area shape='line'/>" DAMAGE(10, "fire"))));
    arena_use(arena, "Dart", AT(4, 1));
    assert_int_equal(arena_wounds(arena, "Pot") + arena_wounds(arena, "Urn"), 0);
    assert_int_equal(arena_wounds(arena, "Dummy"), 4);
    arena_use(arena, "Dart", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Pot"), 4);
    arena_use(arena, "Beam", AT(3, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 14);
    assert_int_equal(arena_wounds(arena, "Urn"), 10);
    assert_contains(arena_describe_cell(arena, AT(5, 1)), "100/100");
    arena_use(arena, "Beam", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 14);
}

TEST(a_line_hits_a_creature_once_though_it_throws_it_further_along)
{
    STAGE("@d...", .holds = "Gust",
          .xml = AIMED_SKILL("Gust", "<Area shape='line'/><Knockback/>" DAMAGE(4, "ranged")));
    arena_use(arena, "Gust", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 4);
    assert_at(arena_thing(arena, "Dummy").at, 3, 1);
}

TEST(an_attack_bonus_changes_the_time_of_an_attack)
{
    STAGE("@d", .holds = "Slow", .xml = TRAIT("Slow", "<Bonus attack='100'/>"));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), 2 * TURN_MS);
    assert_int_equal(arena->view->turn, 2);
    RESTAGE("@d", .holds = "Quick", .xml = TRAIT("Quick", "<Bonus attack='-500'/>"));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS / 100);
}

TEST(a_skill_may_take_the_last_energy_and_a_point_returns_in_ten_turns)
{
    STAGE("@d", .holds = "Blast",
          .xml = ENTITY("Blast", "<Skill cost='20' target='cell'/>" DAMAGE(1, "fire")));
    arena_wait(arena, 5);
    assert_int_equal(arena_item(arena, SG_SKILLS, "Blast").energy, 20);
    arena_do(arena, CAST(2, 1));
    assert_said("You use Blast.");
    arena_refused(arena, CAST(2, 1), "lack the energy");
    arena_wait(arena, 8);
    assert_int_equal(arena->view->energy, 0);
    arena_wait(arena, 1);
    assert_int_equal(arena->view->energy, 1);
}

TEST(a_point_of_energy_counts_only_when_it_is_whole)
{
    STAGE("@...", .holds = "Vigour", .xml = TRAIT("Vigour", "<Bonus recovery='89'/>"));
    arena_roll(arena, SG_E);
    assert_int_equal(arena->view->energy, 17);
    arena_wait(arena, 3);
    arena_roll(arena, SG_W);
    assert_int_equal(arena->view->energy, 17);
}

TEST(reloading_counts_the_turns_after_the_use)
{
    STAGE(".@d", .holds = "Dart Clumsy",
          .xml = XML(AIMED_SKILL("Dart", "<Reload turns='2' uses='2'/>" DAMAGE(1, "ranged")),
                     TRAIT("Clumsy", "<Bonus reload='3'/>")));
    arena_do(arena, CAST(3, 1));
    assert_int_equal(arena_item(arena, SG_SKILLS, "Dart").turns, 2);
    arena_move(arena, SG_W, 1);
    arena_refused(arena, CAST(3, 1), "not ready");
    assert_false(arena_item(arena, SG_SKILLS, "Dart").ready);
    arena_wait(arena, 1);
    arena_do(arena, CAST(3, 1));
    arena_wait(arena, 5);
    arena_refused(arena, CAST(3, 1), "spent");
}

TEST(a_weapon_reloads_only_in_hand_and_at_rest)
{
    STAGE(".@d", .holds = "Crossbow Deft",
          .xml = XML(GEAR("Crossbow", "ranged",
                          "<Aim range='5'/><Reload turns='4' still='true'/>" DAMAGE(1, "ranged")),
                     TRAIT("Deft", "<Bonus reload='-1'/>")));
    arena_fire(arena, AT(3, 1));
    assert_not_said("You use");
    arena_move(arena, SG_W, 1);
    arena_refused(arena, COMMAND(SG_FIRE, .target = AT(3, 1)), "Not loaded");
    arena_use(arena, "Crossbow", SELF);
    arena_refused(arena, COMMAND(SG_FIRE, .target = AT(3, 1)), "no ranged weapon");
    assert_int_equal(arena_item(arena, SG_PACK, "Crossbow").turns, 3);
    arena_use(arena, "Crossbow", SELF);
    assert_int_equal(arena_item(arena, SG_PACK, "Crossbow").turns, 2);
}

TEST(a_push_grows_with_its_attribute_and_stops_short_of_what_is_solid)
{
    static const struct {
        const char *map;
        int lands;
    } pushes[] = {{"@o....", 5}, {"@o.#..", 3}, {"@o.d..", 3}, {"@o.+..", 3}, {"@o#...", 2}};
    for (int i = 0; i < COUNT_OF(pushes); i++) {
        STAGE(pushes[i].map, "o=Ox +=Door", "Push",
              XML(HEIR("Ox", "Dummy", ""),
                  AIMED_SKILL("Push",
                              DAMAGE(1, "melee") "<Knockback scaling='might' percent='50'/>")),
              .points = {4, 1, 1});
        arena_do(arena, CAST(2, 1));
        assert_at(arena_thing(arena, "Ox").at, pushes[i].lands, 1);
        assert_int_equal(strstr(arena->said, "thrown back") != NULL, pushes[i].lands != 2);
    }
}

TEST(a_pull_grows_with_its_attribute_and_ends_beside_the_user)
{
    STAGE("@....d", .holds = "Pull",
          .xml = AIMED_SKILL("Pull", "<Knockback distance='-1' scaling='might'/>"),
          .points = {2, 2, 2});
    arena_do(arena, CAST(6, 1));
    assert_at(arena_thing(arena, "Dummy").at, 3, 1);
    assert_int_equal(arena_tone(arena, "dragged in"), SG_TONE_PLAIN);
    arena_do(arena, CAST(3, 1));
    assert_at(arena_thing(arena, "Dummy").at, 2, 1);
}

TEST(things_and_steady_creatures_are_not_pushed)
{
    STAGE(".v@o.", "v=Pot o=Ox", "Ram",
          XML(ENTITY("Pot", "<Health max='50'/>"), HEIR("Ox", "Dummy", "<Bonus steady='1'/>"),
              GEAR("Ram", "melee", DAMAGE(1, "melee") "<Knockback/>")));
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Pot").at, 2, 1);
    assert_at(arena_thing(arena, "Ox").at, 4, 1);
}

TEST(knockback_works_on_the_first_use_of_every_few)
{
    STAGE("@d...", .holds = "Gust",
          .xml = AIMED_SKILL("Gust", DAMAGE(1, "ranged") "<Knockback every='3'/>"));
    for (int use = 0; use < 7; use++) {
        arena_use(arena, "Gust", arena_thing(arena, "Dummy").at);
        assert_at(arena_thing(arena, "Dummy").at, 3 + use / 3, 1);
    }
}

TEST(a_monster_is_thrown_into_a_pit_but_the_player_stops_at_its_edge)
{
    STAGE("@d:..", .holds = "Push", .xml = AIMED_SKILL("Push", "<Knockback distance='3'/>"));
    arena_do(arena, CAST(2, 1));
    assert_int_equal(arena_count(arena, "Dummy"), 0);
    assert_said("falls into the pit");
    assert_not_said("thrown back");
    assert_not_said("dies");
    RESTAGE("r@.:.", "r=Ram", .xml = HEIR("Ram", "Brute", "<Knockback distance='3'/>"));
    arena_await(arena, "thrown back");
    assert_int_equal(arena_tone(arena, "thrown back"), SG_TONE_BAD);
    assert_at(arena->view->at, 3, 1);
}

TEST(both_parties_of_a_swap_set_off_what_they_land_on)
{
    STAGE("@^d", "^=Spikes", "Switch",
          XML(TRAP("Spikes", DAMAGE(10, "fire")), AIMED_SKILL("Switch", "<Swap/>")));
    arena_do(arena, CAST(2, 1));
    assert_int_equal(arena_hurt(arena), 10);
    assert_not_said("Nothing moves");
    arena_do(arena, CAST(3, 1));
    assert_at(arena->view->at, 3, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 10);
    assert_int_equal(arena_hurt(arena), 10);
}

TEST(a_swap_needs_footing_and_a_partner_that_can_be_moved)
{
    STAGE("@:vo", "v=Pot o=Ox", "Switch",
          XML(ENTITY("Pot", "<Health max='50'/>"), HEIR("Ox", "Dummy", "<Bonus steady='1'/>"),
              PAINT, AIMED_SKILL("Switch", "<Swap/><Area shape='spot'/>" DAMAGE(1, "fire"))));
    arena_refused(arena, CAST(2, 1), "no effect");
    for (int x = 3; x <= 4; x++) {
        arena_do(arena, CAST(x, 1));
        assert_said("Nothing moves");
        assert_at(arena->view->at, 1, 1);
    }
}

#define RUSH                                                                                       \
    XML(STATUS("Dazed", ""), AIMED_SKILL("Rush", "<Area shape='line'/><Charge crash='Dazed'/>"))

TEST(a_charge_stops_at_a_creature_and_crashes_only_into_what_is_solid)
{
    STAGE("@..d..", .holds = "Rush", .xml = RUSH);
    arena_do(arena, CAST(2, 1));
    assert_at(arena->view->at, 3, 1);
    assert_false(arena_has_status(arena, "Dazed"));
    RESTAGE("@..#..", .holds = "Rush", .xml = RUSH);
    arena_do(arena, CAST(2, 1));
    assert_at(arena->view->at, 3, 1);
    assert_true(arena_has_status(arena, "Dazed"));
}

TEST(a_thing_spawned_on_its_twin_replaces_it_and_nothing_else)
{
    STAGE("@$:", "$=Coin", "Daub", XML(PAINT, AIMED_SKILL("Daub", PAINTS)));
    arena_do(arena, CAST(2, 1));
    arena_do(arena, CAST(2, 1));
    assert_int_equal(arena_count(arena, "Paint"), 1);
    assert_int_equal(arena_count(arena, "Coin"), 1);
    assert_not_said("rises");
    arena_refused(arena, CAST(3, 1), "no effect");
}

TEST(a_summoned_creature_takes_the_nearest_free_cell_awake_and_waits_a_turn)
{
    STAGE("@..i.", "i=Imp", "Call",
          XML(HEIR("Imp", "Dummy", "<Mind sight='0'/><Hunter/>"),
              AIMED_SKILL("Call", "<Spawn entity='Imp'/>")));
    arena_wait(arena, 3);
    arena_do(arena, CAST(4, 1));
    assert_said("rises");
    assert_int_equal(arena_count(arena, "Imp"), 2);
    RESTAGE("@...", .holds = "Call",
            .xml = XML(HEIR("Imp", "Dummy", "<Mind sight='0'/><Hunter/>"),
                       AIMED_SKILL("Call", "<Spawn entity='Imp'/>")));
    arena_wait(arena, 3);
    arena_do(arena, CAST(4, 1));
    assert_at(arena_thing(arena, "Imp").at, 4, 1);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Imp").at, 3, 1);
}

TEST(a_summoned_creature_keeps_what_it_wears_and_has_nothing_to_drop)
{
    STAGE("@.", .holds = "Call",
          .xml = XML(
              HEIR("Imp", "Dummy", "<Health max='2'/>" HOLDS("Coin") HOLDS("Cap") HOLDS("Coin")),
              GEAR("Cap", "armour", "<Bonus armour='1'/>"),
              AIMED_SKILL("Call", "<Spawn entity='Imp'/>")));
    arena_do(arena, CAST(2, 1));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Imp"), 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->thing_count, 0);
}

TEST(a_summoned_thing_keeps_its_contents)
{
    STAGE("@.", .holds = "Call",
          .xml = XML(ENTITY("Pot", "<Health/>" HOLDS("Coin")),
                     AIMED_SKILL("Call", "<Spawn entity='Pot'/>")));
    arena_do(arena, CAST(2, 1));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Coin"), 1);
}

TEST(a_thief_takes_keys_first_and_never_what_is_worn)
{
    STAGE("@t", "t=Thief", "Cap Pebble Key Crystal",
          XML(HEIR("Thief", "Brute", "<Steal/>"), GEAR("Cap", "armour", ""),
              ENTITY("Pebble", "<Item/>")));
    arena_await(arena, "snatches the key");
    assert_int_equal(arena->view->keys, 0);
    assert_int_equal(arena->view->lists[SG_PACK].count, 2);
    arena_wait(arena, 1);
    assert_said("snatches the Pebble");
    arena_wait(arena, 2);
    assert_true(arena_item(arena, SG_PACK, "Cap").worn);
    assert_int_equal(arena->view->crystals, 1);
}

TEST(only_a_creature_steals_and_only_from_another_creature)
{
    STAGE("^@v", "^=Snare v=Pot", "Gaff Key",
          XML(TRAP("Snare", "<Steal/>"), ENTITY("Pot", "<Health max='50'/>" HOLDS("Key")),
              GEAR("Gaff", "melee", DAMAGE(1, "melee") "<Steal/>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->keys, 1);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena->view->keys, 1);
}

TEST(sand_is_poured_or_drunk_only_where_the_player_is_hit)
{
    STAGE("+-@d", "+=Spring -=Drain", "Leech",
          XML(TRAP("Spring", "<Sand seconds='7'/>"), TRAP("Drain", "<Sand seconds='-3'/>"),
              GEAR("Leech", "melee", DAMAGE(1, "melee") "<Sand seconds='-9'/><Reveal/>")));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS);
    assert_not_said("plan");
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_W)), TURN_MS + 3000);
    assert_int_equal(arena_tone(arena, "drinks 3 s"), SG_TONE_BAD);
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_W)), TURN_MS - 7000);
    assert_int_equal(arena_tone(arena, "+7 s"), SG_TONE_GOOD);
}

TEST(a_map_is_read_once)
{
    STAGE("@", .holds = "Survey", .xml = SELF_SKILL("Survey", "<Reveal/>"));
    arena_use(arena, "Survey", SELF);
    assert_said("plan of this floor");
    arena_refused(arena, COMMAND(SG_SKILL), "no effect");
}

TEST(the_player_needs_no_windup)
{
    STAGE("@dd", .holds = "Dart",
          .xml = XML(AIMED_SKILL("Dart", PAINTS "<Windup/><Area shape='bolt'/>"), PAINT));
    arena_do(arena, CAST(3, 1));
    assert_int_equal(arena_count(arena, "Paint"), 1);
}

TEST(a_theft_or_a_cure_is_refused_unless_there_is_something_to_take_away)
{
    STAGE("d@m", "m=Mule", "Filch Antidote",
          XML(HEIR("Mule", "Dummy", HOLDS("Key")), AIMED_SKILL("Filch", "<Steal/>"),
              STATUS("Queasy", ""), SELF_SKILL("Antidote", "<Heal cures='Queasy'/>")));
    arena_refused(arena, COMMAND(SG_SKILL, .index = 1), "no effect");
    arena_refused(arena, CAST(1, 1), "no effect");
    arena_do(arena, CAST(3, 1));
    assert_int_equal(arena->view->keys, 1);
}

TEST(a_draught_of_energy_is_not_wasted_on_a_full_character)
{
    STAGE("@", .holds = "Tonic", .xml = ENTITY("Tonic", "<Item/><Consumable/><Heal energy='5'/>"));
    arena_refused(arena, COMMAND(SG_USE), "no effect");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(an_aim_must_be_in_sight_in_range_and_off_yourself),
        ARENA_TEST(an_ability_aimed_at_creatures_needs_something_that_can_be_hurt),
        ARENA_TEST(each_shape_covers_its_cells),
        ARENA_TEST(a_wide_burst_is_round),
        ARENA_TEST(a_burst_does_not_pass_a_wall),
        ARENA_TEST(a_bolt_flies_over_things_and_a_line_ends_at_the_first_beyond_its_aim),
        ARENA_TEST(a_line_hits_a_creature_once_though_it_throws_it_further_along),
        ARENA_TEST(an_attack_bonus_changes_the_time_of_an_attack),
        ARENA_TEST(a_skill_may_take_the_last_energy_and_a_point_returns_in_ten_turns),
        ARENA_TEST(a_point_of_energy_counts_only_when_it_is_whole),
        ARENA_TEST(reloading_counts_the_turns_after_the_use),
        ARENA_TEST(a_weapon_reloads_only_in_hand_and_at_rest),
        ARENA_TEST(a_push_grows_with_its_attribute_and_stops_short_of_what_is_solid),
        ARENA_TEST(a_pull_grows_with_its_attribute_and_ends_beside_the_user),
        ARENA_TEST(things_and_steady_creatures_are_not_pushed),
        ARENA_TEST(knockback_works_on_the_first_use_of_every_few),
        ARENA_TEST(a_monster_is_thrown_into_a_pit_but_the_player_stops_at_its_edge),
        ARENA_TEST(both_parties_of_a_swap_set_off_what_they_land_on),
        ARENA_TEST(a_swap_needs_footing_and_a_partner_that_can_be_moved),
        ARENA_TEST(a_charge_stops_at_a_creature_and_crashes_only_into_what_is_solid),
        ARENA_TEST(a_thing_spawned_on_its_twin_replaces_it_and_nothing_else),
        ARENA_TEST(a_summoned_creature_takes_the_nearest_free_cell_awake_and_waits_a_turn),
        ARENA_TEST(a_summoned_creature_keeps_what_it_wears_and_has_nothing_to_drop),
        ARENA_TEST(a_summoned_thing_keeps_its_contents),
        ARENA_TEST(a_thief_takes_keys_first_and_never_what_is_worn),
        ARENA_TEST(only_a_creature_steals_and_only_from_another_creature),
        ARENA_TEST(sand_is_poured_or_drunk_only_where_the_player_is_hit),
        ARENA_TEST(a_map_is_read_once),
        ARENA_TEST(the_player_needs_no_windup),
        ARENA_TEST(a_theft_or_a_cure_is_refused_unless_there_is_something_to_take_away),
        ARENA_TEST(a_draught_of_energy_is_not_wasted_on_a_full_character),
    };
    return cmocka_run_group_tests_name("rules: abilities", tests, NULL, NULL);
}
