/* The rules of damage, healing, dying and fire. */
#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

TEST(blows_take_the_melee_bonus_and_shots_the_ranged_one)
{
    STAGE("@d", .holds = "Keen Dart Spark",
          .xml = XML(TRAIT("Keen", "<Bonus melee='10' ranged='3'/>"),
                     AIMED_SKILL("Dart", DAMAGE(4, "ranged")),
                     AIMED_SKILL("Spark", DAMAGE(4, "fire"))));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 12);
    arena_use(arena, "Dart", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 12 + 7);
    arena_use(arena, "Spark", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 12 + 7 + 4);
}

TEST(a_penalty_leaves_one_point_of_damage)
{
    STAGE("@d", .holds = "Feeble", .xml = TRAIT("Feeble", "<Bonus melee='-50'/>"));
    arena_move(arena, SG_E, 8);
    assert_int_equal(arena_wounds(arena, "Dummy"), 8);
}

TEST(armour_leaves_one_point_of_damage)
{
    STAGE("@t", "t=Tank", .xml = HEIR("Tank", "Dummy", "<Bonus armour='50'/>"));
    arena_move(arena, SG_E, 8);
    assert_int_equal(arena_wounds(arena, "Tank"), 8);
}

TEST(armour_comes_off_blows_and_shots_but_not_off_fire)
{
    STAGE("@t", "t=Tank", "Club Dart Spark",
          XML(HEIR("Tank", "Dummy", "<Bonus armour='3'/>"),
              AIMED_SKILL("Club", DAMAGE(10, "melee")), AIMED_SKILL("Dart", DAMAGE(20, "ranged")),
              AIMED_SKILL("Spark", DAMAGE(30, "fire"))));
    arena_use(arena, "Club", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Tank"), 7);
    arena_use(arena, "Dart", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Tank"), 7 + 17);
    arena_use(arena, "Spark", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Tank"), 7 + 17 + 30);
}

TEST(damage_takes_every_value_from_its_least_to_its_most)
{
    STAGE("@o", "o=Ox", "Club",
          XML(HEIR("Ox", "Dummy", "<Health max='1000'/>"),
              GEAR("Club", "melee", "<Damage min='3' max='5' scaling='might' percent='50'/>")),
          .points = {4, 1, 1});
    unsigned seen = 0;
    for (int blow = 0; blow < 40; blow++) {
        int before = arena_wounds(arena, "Ox");
        arena_move(arena, SG_E, 1);
        seen |= 1U << (arena_wounds(arena, "Ox") - before);
    }
    assert_int_equal(seen, 1 << 5 | 1 << 6 | 1 << 7);
}

TEST(the_cap_is_a_share_of_full_health_and_at_least_one)
{
    STAGE("o@g", "o=Ox g=Gnat", "Maul",
          XML(HEIR("Ox", "Dummy", "<Health max='1000' cap='30'/>"),
              HEIR("Gnat", "Dummy", "<Health max='5' cap='1'/>"),
              GEAR("Maul", "melee", DAMAGE(900, "melee"))));
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_wounds(arena, "Ox"), 300);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Gnat"), 1);
}

TEST(a_creature_dies_when_its_last_point_goes)
{
    STAGE("a@b", "a=Four b=Five",
          .xml = XML(HEIR("Four", "Dummy", "<Health max='4'/>"),
                     HEIR("Five", "Dummy", "<Health max='5'/>")));
    arena_move(arena, SG_W, 2);
    assert_int_equal(arena_count(arena, "Four"), 0);
    assert_int_equal(arena_tone(arena, "dies"), SG_TONE_GOOD);
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_thing(arena, "Five").hp, 1);
}

TEST(immunity_stops_one_kind_of_damage_and_its_venom)
{
    STAGE("@g", "g=Ghost", "Fang Spark",
          XML(HEIR("Ghost", "Dummy", "<Immune harm='melee'/>"),
              STATUS("Numb", "<Bonus helpless='1'/>"),
              GEAR("Fang", "melee", DAMAGE(3, "melee") "<Venom status='Numb'/>"),
              AIMED_SKILL("Spark", DAMAGE(4, "fire") "<Venom status='Numb'/>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Ghost"), 0);
    assert_said("to no effect");
    assert_int_equal(arena->view->cue_count, 0);
    assert_string_equal(arena_thing(arena, "Ghost").intent, "waits");
    arena_use(arena, "Spark", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Ghost"), 4);
    assert_string_equal(arena_thing(arena, "Ghost").intent, "helpless");
}

TEST(losing_a_bonus_to_health_never_kills)
{
    STAGE("@^", "^=Spikes", "Vest",
          XML(GEAR("Vest", "armour", "<Bonus health='50'/>"), TRAP("Spikes", DAMAGE(120, "fire"))));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->hp, 30);
    arena_use(arena, "Vest", SELF);
    assert_int_equal(arena->view->hp, 1);
    assert_int_equal(arena->view->deaths, 0);
}

TEST(healing_stops_at_full_health)
{
    STAGE("@^", "^=Spikes", "Balm",
          XML(TRAP("Spikes", DAMAGE(10, "fire")),
              SELF_SKILL("Balm", "<Heal amount='4' scaling='spirit'/>")),
          .points = {1, 2, 3});
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Balm", SELF);
    assert_int_equal(arena_hurt(arena), 3);
    arena_use(arena, "Balm", SELF);
    assert_int_equal(arena_hurt(arena), 0);
    assert_int_equal(arena_tone(arena, "regain 3 health"), SG_TONE_GOOD);
    arena_refused(arena, COMMAND(SG_SKILL), "no effect");
}

TEST(the_dying_are_healed_from_zero)
{
    STAGE("@^", "^=Spikes", "Charm",
          XML(TRAP("Spikes", DAMAGE(900, "fire")),
              TRAIT("Charm", "<Trigger on='die'/><Heal amount='12'/>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->deaths, 0);
    assert_int_equal(arena->view->hp, 12);
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->hp, 12);
}

TEST(the_dying_can_be_healed_to_full_health)
{
    STAGE("@^", "^=Spikes", "Charm",
          XML(TRAP("Spikes", DAMAGE(900, "fire")),
              TRAIT("Charm", "<Trigger on='die'/><Heal amount='500'/>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->deaths, 0);
    assert_int_equal(arena_hurt(arena), 0);
    assert_said("regain 100 health");
}

#define FIRST_AID                                                                                  \
    XML(TRAP("Spikes", DAMAGE(10, "fire")), SELF_SKILL("Aid", "<Heal amount='7' recent='true'/>"))

TEST(wounds_stay_fresh_for_exactly_the_fresh_turns)
{
    STAGE(".@^", "^=Spikes", "Aid", FIRST_AID);
    arena_wait(arena, 3);
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 4);
    assert_true(arena_item(arena, SG_SKILLS, "Aid").ready);
    arena_wait(arena, 1);
    arena_refused(arena, COMMAND(SG_SKILL), "no fresh wounds");
}

TEST(fresh_wounds_add_up_and_are_healed_only_once)
{
    STAGE("@^^^", "^=Spikes", "Aid", FIRST_AID);
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 9);
    arena_move(arena, SG_E, 2);
    for (int use = 0; use < 3; use++)
        arena_use(arena, "Aid", SELF);
    assert_int_equal(arena_hurt(arena), 10);
    arena_refused(arena, COMMAND(SG_SKILL), "no fresh wounds");
}

TEST(a_remedy_needs_no_fresh_wound_to_restore_energy_or_to_cure)
{
    STAGE("@...", .holds = "Tonic Antidote Queasy",
          .xml = XML(SELF_SKILL("Tonic", "<Heal amount='7' recent='true' energy='2'/>"),
                     SELF_SKILL("Antidote", "<Heal amount='7' recent='true' cures='Queasy'/>"),
                     STATUS("Queasy", "")));
    arena_roll(arena, SG_E);
    arena_use(arena, "Tonic", SELF);
    assert_int_equal(arena->view->energy, 19);
    assert_not_said("regain 0");
    arena_use(arena, "Antidote", SELF);
    assert_false(arena_has_status(arena, "Queasy"));
}

TEST(an_energy_potion_heals_nothing_whatever_it_scales_with)
{
    STAGE("@..^", "^=Spikes", "Tonic",
          XML(TRAP("Spikes", DAMAGE(10, "fire")),
              POTION("Tonic", "<Heal energy='50' scaling='spirit'/>")),
          .points = {0, 0, 6});
    arena_roll(arena, SG_E);
    arena_use(arena, "Tonic", SELF);
    assert_int_equal(arena_hurt(arena), 10);
    assert_int_equal(arena->view->energy, arena->view->max_energy);
}

#define SLEEPING_GUARD HEIR("Guard", "Dummy", "<Mind sight='0'/><Shield/>")

TEST(a_shield_covers_the_three_cells_that_it_faces)
{
    static const struct {
        const char *map;
        enum sg_direction blow;
        int wounds;
    } sides[] = {
        {".@. .g. ...", SG_S, 0}, {"..@ .g. ...", SG_SW, 0}, {"@.. .g. ...", SG_SE, 0},
        {"... .g@ ...", SG_W, 2}, {"... @g. ...", SG_E, 2},  {"... .g. .@.", SG_N, 2},
    };
    for (int i = 0; i < COUNT_OF(sides); i++) {
        STAGE(sides[i].map, "g=Guard", .xml = SLEEPING_GUARD);
        arena_move(arena, sides[i].blow, 1);
        assert_int_equal(arena_wounds(arena, "Guard"), sides[i].wounds);
    }
}

TEST(a_shield_turns_an_eighth_a_turn_once_its_bearer_is_awake)
{
    STAGE("... @g. ...", "g=Guard", .xml = SLEEPING_GUARD);
    arena_wait(arena, 4);
    assert_contains(arena_describe_cell(arena, AT(2, 2)), "faces north,");
    arena_move(arena, SG_E, 1);
    assert_contains(arena_describe_cell(arena, AT(2, 2)), "faces north-west,");
    arena_move(arena, SG_E, 3);
    assert_contains(arena_describe_cell(arena, AT(2, 2)), "faces west,");
    assert_int_equal(arena_wounds(arena, "Guard"), 2);
}

TEST(a_helpless_bearer_neither_blocks_nor_turns)
{
    STAGE("@. .g", "g=Guard", .xml = HEIR("Guard", "Dummy", "<Shield/><Bonus helpless='1'/>"));
    arena_move(arena, SG_SE, 2);
    assert_int_equal(arena_wounds(arena, "Guard"), 4);
    assert_contains(arena_describe_cell(arena, AT(2, 2)), "faces north,");
}

TEST(a_shield_does_not_stop_what_comes_from_underfoot)
{
    STAGE("@g^", "g=Guard ^=Spikes", "Push",
          XML(SLEEPING_GUARD, TRAP("Spikes", DAMAGE(10, "melee")),
              AIMED_SKILL("Push", "<Knockback/>")));
    arena_use(arena, "Push", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Guard"), 10);
}

TEST(a_blow_splits_a_swarm_once_into_two_equally_wounded)
{
    STAGE("@s..", "s=Swarm", "Spark",
          XML(HEIR("Swarm", "Dummy", "<Split/>"), AIMED_SKILL("Spark", DAMAGE(4, "fire"))));
    arena_use(arena, "Spark", AT(2, 1));
    assert_int_equal(arena_count(arena, "Swarm"), 1);
    arena_move(arena, SG_E, 1);
    assert_said("splits");
    arena_wait(arena, 3);
    assert_int_equal(arena_count(arena, "Swarm"), 2);
    assert_int_equal(arena->view->things[0].hp, 94);
    assert_int_equal(arena->view->things[1].hp, 94);
}

TEST(a_swarm_with_no_room_does_not_split)
{
    STAGE("@s", "s=Swarm", .xml = HEIR("Swarm", "Dummy", "<Split/>"));
    arena_move(arena, SG_E, 1);
    assert_not_said("splits");
    assert_int_equal(arena_count(arena, "Swarm"), 1);
}

TEST(the_dead_drop_all_that_they_do_not_wear)
{
    STAGE("@m", "m=Mule",
          .xml = XML(HEIR("Mule", "Dummy",
                          "<Health max='1'/>" HOLDS("Pebble") HOLDS("Cap") HOLDS("Pebble")),
                     ENTITY("Pebble", "<Item/>"), GEAR("Cap", "armour", "")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Pebble"), 2);
    assert_int_equal(arena_count(arena, "Cap"), 0);
    assert_at(arena_thing(arena, "Pebble").at, 2, 1);
}

TEST(keys_and_crystals_outlive_whatever_holds_them)
{
    STAGE("@m.b", "m=Mule b=Bubble",
          .xml = XML(HEIR("Mule", "Dummy", "<Health max='1'/>" HOLDS("Pouch")),
                     GEAR("Pouch", "amulet", HOLDS("Key") HOLDS("Key")),
                     ENTITY("Bubble", "<Lifetime turns='1'/>" HOLDS("Box")),
                     ENTITY("Box", HOLDS("Crystal") HOLDS("Coin"))));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Key"), 2);
    assert_at(arena_thing(arena, "Key").at, 2, 1);
    assert_at(arena_thing(arena, "Crystal").at, 4, 1);
    assert_int_equal(arena_count(arena, "Coin"), 0);
}

TEST(a_crystal_can_be_neither_broken_nor_worn_out)
{
    STAGE("@ab", "a=Brittle b=Fading",
          .xml = XML(HEIR("Brittle", "Crystal", "<Health max='1'/>"),
                     HEIR("Fading", "Crystal", "<Lifetime turns='1' becomes='Coin'/>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Brittle"), 1);
    assert_int_equal(arena_count(arena, "Fading"), 1);
    assert_int_equal(arena_count(arena, "Coin"), 0);
}

TEST(a_death_blast_kills_each_creature_only_once)
{
    STAGE("@bb", "b=Bomb",
          .xml =
              HEIR("Bomb", "Dummy",
                   "<Health max='1'/><Trigger on='die'/><Area shape='burst'/>" DAMAGE(7, "fire")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Bomb"), 0);
    assert_int_equal(arena_hurt(arena), 7);
}

#define BLAZE XML(ENTITY("Blaze", "<Flame/>"), ENTITY("Straw", "<Flammable/>"))

TEST(fire_spreads_a_cell_a_turn_in_all_eight_directions)
{
    STAGE("sss.. sfss@ sss..", "f=Blaze s=Straw", .xml = BLAZE);
    arena_wait(arena, 1);
    assert_int_equal(arena_count(arena, "Blaze"), 9);
    assert_int_equal(arena_count(arena, "Straw"), 9);
    arena_wait(arena, 1);
    assert_int_equal(arena_count(arena, "Blaze"), 10);
    assert_int_equal(arena_count(arena, "Straw"), 1);
}

TEST(fuel_does_not_catch_in_water)
{
    STAGE("@~f", "f=Blaze", "Scatter",
          XML(BLAZE, AIMED_SKILL("Scatter", "<Spawn entity='Straw'/>")));
    arena_use(arena, "Scatter", AT(2, 1));
    assert_int_equal(arena_count(arena, "Blaze"), 1);
}

TEST(water_puts_a_flame_out_before_it_can_hurt_or_spread)
{
    STAGE("s~@", "s=Straw", "Ignite",
          XML(BLAZE,
              HEIR("Scorcher", "Blaze",
                   "<Trigger on='turn'/><Area shape='burst'/>" DAMAGE(5, "fire")),
              AIMED_SKILL("Ignite", "<Spawn entity='Scorcher'/>")));
    arena_use(arena, "Ignite", AT(2, 1));
    assert_int_equal(arena_count(arena, "Scorcher"), 0);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_flame_that_is_carried_burns_nothing)
{
    STAGE("@s", "s=Straw", "Ember", XML(BLAZE, HEIR("Ember", "Blaze", "<Item/>")));
    arena_wait(arena, 3);
    assert_int_equal(arena_count(arena, "Straw"), 1);
}

TEST(the_dice_depend_on_the_seed)
{
    int wounds[2];
    for (int seed = 0; seed < COUNT_OF(wounds); seed++) {
        STAGE("@o", "o=Ox", "Club",
              XML(HEIR("Ox", "Dummy", "<Health max='10000'/>"),
                  GEAR("Club", "melee", "<Damage max='1000'/>")),
              .seed = (uint64_t)seed);
        arena_move(arena, SG_E, 5);
        wounds[seed] = arena_wounds(arena, "Ox");
    }
    assert_int_not_equal(wounds[0], wounds[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(blows_take_the_melee_bonus_and_shots_the_ranged_one),
        ARENA_TEST(a_penalty_leaves_one_point_of_damage),
        ARENA_TEST(armour_leaves_one_point_of_damage),
        ARENA_TEST(armour_comes_off_blows_and_shots_but_not_off_fire),
        ARENA_TEST(damage_takes_every_value_from_its_least_to_its_most),
        ARENA_TEST(the_cap_is_a_share_of_full_health_and_at_least_one),
        ARENA_TEST(a_creature_dies_when_its_last_point_goes),
        ARENA_TEST(immunity_stops_one_kind_of_damage_and_its_venom),
        ARENA_TEST(losing_a_bonus_to_health_never_kills),
        ARENA_TEST(healing_stops_at_full_health),
        ARENA_TEST(the_dying_are_healed_from_zero),
        ARENA_TEST(the_dying_can_be_healed_to_full_health),
        ARENA_TEST(wounds_stay_fresh_for_exactly_the_fresh_turns),
        ARENA_TEST(fresh_wounds_add_up_and_are_healed_only_once),
        ARENA_TEST(a_remedy_needs_no_fresh_wound_to_restore_energy_or_to_cure),
        ARENA_TEST(an_energy_potion_heals_nothing_whatever_it_scales_with),
        ARENA_TEST(a_shield_covers_the_three_cells_that_it_faces),
        ARENA_TEST(a_shield_turns_an_eighth_a_turn_once_its_bearer_is_awake),
        ARENA_TEST(a_helpless_bearer_neither_blocks_nor_turns),
        ARENA_TEST(a_shield_does_not_stop_what_comes_from_underfoot),
        ARENA_TEST(a_blow_splits_a_swarm_once_into_two_equally_wounded),
        ARENA_TEST(a_swarm_with_no_room_does_not_split),
        ARENA_TEST(the_dead_drop_all_that_they_do_not_wear),
        ARENA_TEST(keys_and_crystals_outlive_whatever_holds_them),
        ARENA_TEST(a_crystal_can_be_neither_broken_nor_worn_out),
        ARENA_TEST(a_death_blast_kills_each_creature_only_once),
        ARENA_TEST(fire_spreads_a_cell_a_turn_in_all_eight_directions),
        ARENA_TEST(fuel_does_not_catch_in_water),
        ARENA_TEST(water_puts_a_flame_out_before_it_can_hurt_or_spread),
        ARENA_TEST(a_flame_that_is_carried_burns_nothing),
        ARENA_TEST(the_dice_depend_on_the_seed),
    };
    return cmocka_run_group_tests_name("rules: harm", tests, NULL, NULL);
}
