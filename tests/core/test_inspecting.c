/* What inspection describes: a relic, a thing in a pile, a memory, or a monster's attacks. */
#include <stdio.h>
#include <stdlib.h>

#include "support/glass.h"
#include "support/observe.h"

#define RELIC(name) ENTITY(name, "<Item/><Relic/>")

/* Frees the description and returns a copy, which lasts until the next call. */
static const char *keep(char *description)
{
    static char copy[1024];
    snprintf(copy, sizeof copy, "%s", description);
    free(description);
    return copy;
}

TEST(relics_are_numbered_apart_from_all_else_that_is_held)
{
    STAGE("@", .holds = "Twig Amber Twig Jet Opal",
          .xml = XML(ENTITY("Twig", "<Item/>"), RELIC("Amber"), RELIC("Jet"), RELIC("Opal")));
    assert_contains(keep(sg_game_describe_relic(arena->game, 0)), "Amber\n");
    assert_lacks(keep(sg_game_describe_relic(arena->game, 0)), "Jet");
    assert_contains(keep(sg_game_describe_relic(arena->game, 1)), "Jet\n");
    assert_contains(keep(sg_game_describe_relic(arena->game, 2)), "Opal\n");
    assert_lacks(keep(sg_game_describe_relic(arena->game, 2)), "Nothing");
    assert_string_equal(keep(sg_game_describe_relic(arena->game, 3)), "Nothing\n");
    assert_string_equal(keep(sg_game_describe_item(arena->game, SG_PACK, 2)), "Nothing\n");
}

TEST(what_lies_underfoot_is_described_by_its_place_in_the_pile)
{
    STAGE("@", .holds = "Twig Leaf", .xml = ENTITY("Twig", "<Item/>") ENTITY("Leaf", "<Item/>"));
    assert_string_equal(keep(sg_game_describe_pile(arena->game, 0)), "Nothing\n");
    arena_do(arena, COMMAND(SG_DROP));
    arena_do(arena, COMMAND(SG_DROP));
    assert_int_equal(arena->view->pile.count, 2);
    for (int i = 0; i < 2; i++)
        assert_contains(keep(sg_game_describe_pile(arena->game, i)),
                        arena->view->pile.items[i].name);
    assert_string_equal(keep(sg_game_describe_pile(arena->game, 2)), "Nothing\n");
}

TEST(gear_names_what_it_would_replace_unless_it_is_that)
{
    STAGE("@hct", "h=Helm c=Club t=Twig", "Cap Knack",
          XML(GEAR("Cap", "armour", "<Bonus armour='1'/>"), GEAR("Helm", "armour", ""),
              GEAR("Club", "melee", ""), ENTITY("Twig", "<Item/>"), SELF_SKILL("Knack", "")));
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "replace the Cap (armour 1)");
    assert_lacks(arena_describe_cell(arena, AT(3, 1)), "replace");
    assert_lacks(arena_describe_cell(arena, AT(4, 1)), "replace");
    assert_lacks(arena_describe_item(arena, SG_PACK, "Cap"), "replace");
}

TEST(out_of_sight_a_cell_is_as_it_was_seen_until_the_fog_is_lifted)
{
    STAGE("~t@\".\"..t", "t=Twig",
          .xml = XML(ENTITY("Twig", "<Look description='Dry.'/>"),
                     "<terrain name='Water' merge='true' label='mud'/>"));
    arena_move(arena, SG_E, 2);
    assert_contains(arena_describe_cell(arena, AT(1, 1)), "Mud\n");
    assert_string_equal(arena_describe_cell(arena, AT(2, 1)), "Twig\nAs you last saw it.\n");
    assert_string_equal(arena_describe_cell(arena, AT(9, 1)), "Unexplored\n");
    arena_do(arena, COMMAND(SG_FOG));
    assert_string_equal(arena_describe_cell(arena, AT(9, 1)), "Twig\nDry.\n");
    assert_string_equal(arena_describe_cell(arena, AT(99, 1)), "Unexplored\n");
}

TEST(the_hunter_is_described_wherever_it_is)
{
    STAGE("@...........", .xml = GLASS("start_seconds='1'"));
    arena_await(arena, "is coming");
    struct sg_point at = arena_thing(arena, "Chaser").at;
    assert_false(arena_cell(arena, at).flags & SG_IN_SIGHT);
    assert_contains(arena_describe_cell(arena, at), "Chaser\n");
    assert_lacks(arena_describe_cell(arena, at), "for up to");
    assert_lacks(arena_describe_cell(arena, AT(2, 1)), "Chaser");
}

TEST(a_monster_s_threat_is_its_own_and_a_marked_cell_says_so)
{
    STAGE("B@O d..", "O=Ogre",
          .xml = HEIR("Ogre", "Brute", "<Windup turns='1'/>" DAMAGE(9, "melee")));
    for (int turn = 0; !(arena_cell(arena, AT(2, 1)).flags & SG_MARKED); turn++) {
        assert_true(turn < 5);
        arena_wait(arena, 1);
    }
    assert_contains(arena_describe_cell(arena, AT(1, 1)), "for up to 5.");
    assert_contains(arena_describe_cell(arena, AT(3, 1)), "for up to 9.");
    assert_lacks(arena_describe_cell(arena, AT(1, 2)), "for up to");
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "heavy attack");
    assert_lacks(arena_describe_cell(arena, AT(2, 2)), "heavy attack");
}

#define ON_HURT(attributes, effect) "<rule on='hurt' " attributes ">" effect "</rule>"

TEST(your_blow_is_only_the_damage_that_you_deal_to_that_monster)
{
    STAGE("t@m .w.", "t=Thorny m=Mending w=Weeping", "Flail",
          XML(GEAR("Flail", "melee",
                   "<Damage min='3' max='6'/><rule on='strike'>" DAMAGE(20, "poison") "</rule>"),
              HEIR("Thorny", "Dummy", ON_HURT("at='target'", DAMAGE(10, "fire"))),
              HEIR("Mending", "Dummy", ON_HURT("", "<Heal amount='2'/>")),
              HEIR("Weeping", "Dummy", ON_HURT("", DAMAGE(10, "fire")))));
    assert_contains(arena_describe_cell(arena, AT(1, 1)), "Your blow: 3-6 damage.");
    assert_contains(arena_describe_cell(arena, AT(3, 1)), "Your blow: 3-6 damage.");
    assert_contains(arena_describe_cell(arena, AT(2, 2)), "Your blow: 3-6 damage.");
}

TEST(health_that_is_sand_is_given_by_its_price)
{
    STAGE("@", .xml = "<entity name='Tester' merge='true'><Health sand_ms='2000'/></entity>");
    assert_contains(arena_describe_player(arena), "Health is sand, at 2 s a point");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(relics_are_numbered_apart_from_all_else_that_is_held),
        ARENA_TEST(what_lies_underfoot_is_described_by_its_place_in_the_pile),
        ARENA_TEST(gear_names_what_it_would_replace_unless_it_is_that),
        ARENA_TEST(out_of_sight_a_cell_is_as_it_was_seen_until_the_fog_is_lifted),
        ARENA_TEST(the_hunter_is_described_wherever_it_is),
        ARENA_TEST(a_monster_s_threat_is_its_own_and_a_marked_cell_says_so),
        ARENA_TEST(your_blow_is_only_the_damage_that_you_deal_to_that_monster),
        ARENA_TEST(health_that_is_sand_is_given_by_its_price),
    };
    return cmocka_run_group_tests_name("inspecting", tests, NULL, NULL);
}
