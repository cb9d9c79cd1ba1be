/* Doors, locks, things that break, and the ground. */
#include "support/arena.h"

TEST(a_wall_says_so_and_costs_nothing)
{
    STAGE("@:");
    arena_refused(arena, COMMAND(SG_MOVE, .direction = SG_W), "wall");
    arena_refused(arena, COMMAND(SG_MOVE, .direction = SG_E), "fall");
    arena_refused(arena, COMMAND(SG_FIRE, .target = {2, 1}), "no ranged weapon");
    arena_refused(arena, COMMAND(SG_DESCEND), "no stairs");
    arena_refused(arena, COMMAND(SG_USE, .index = -1), "no such item");
    arena_refused(arena, COMMAND((enum sg_verb)99), "no such command");
}

TEST(a_door_hides_what_is_behind_it_until_opened)
{
    STAGE("@+d", "+=Door");
    assert_int_equal(arena_count(arena, "Dummy"), 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Dummy"), 1);
    assert_at(arena->view->at, 1, 1);
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 2, 1);
}

TEST(one_lock_works_on_a_door_and_on_a_chest)
{
    static const char *const legends[] = {"L=LockedDoor", "L=LockedChest"};
    for (int i = 0; i < 2; i++) {
        STAGE("L@L", legends[i], "Key");
        arena_move(arena, SG_W, 1);
        assert_int_equal(arena->view->keys, 0);
        assert_false(arena_cell(arena, AT(1, 1)).flags & (SG_CLOSED | SG_LOCKED));
        assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, .direction = SG_E)), SG_CONFIRM);
        assert_int_equal(arena->view->sand_ms, 179500);
        arena_move(arena, SG_E, 1);
        assert_int_equal(arena->view->sand_ms, 179500 - 8000);
        assert_int_equal(arena_cell(arena, AT(3, 1)).flags & (SG_CLOSED | SG_LOCKED), SG_CLOSED);
        arena_move(arena, SG_E, 1);
        assert_false(arena_cell(arena, AT(3, 1)).flags & SG_CLOSED);
    }
}

TEST(a_higher_priority_part_acts_before_the_lock)
{
    STAGE("@L", "L=Needled",
          .xml = "<entity name='Needled' inherits='LockedChest'><Trigger on='open' "
                 "other='true'/><Damage min='7' max='7'/></entity>");
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "for 7. The lock gives way");
    assert_true(arena_cell(arena, AT(2, 1)).flags & SG_CLOSED);
}

TEST(forcing_a_lock_wakes_monsters)
{
    STAGE("L@+..B", "L=LockedChest +=Door");
    arena_wait(arena, 10);
    assert_int_equal(arena_hurt(arena), 0);
    arena_move(arena, SG_W, 1);
    arena_await(arena, "hits you");
}

TEST(a_chest_hands_over_its_gold)
{
    STAGE("@c", "c=GoldChest");
    arena_move(arena, SG_E, 1);
    assert_true(arena->view->sand_ms > 190000);
    assert_false(arena_cell(arena, AT(2, 1)).flags & SG_LOOT);
}

TEST(vases_crates_and_bushes_break_and_drop_what_they_hold)
{
    static const char *const full[] = {
        "<entity name='Full' inherits='Vase'><holds entity='Key'/></entity>",
        "<entity name='Full' inherits='Crate'><holds entity='Key'/></entity>",
        "<entity name='Full' inherits='Bush'><holds entity='Key'/></entity>",
        "<entity name='Full' inherits='Sarcophagus'><holds entity='Key'/></entity>"};
    for (int i = 0; i < 4; i++) {
        STAGE("@f", "f=Full", .xml = full[i]);
        arena_slay(arena, SG_E, "Full");
        assert_contains(arena->said, "breaks");
        arena_move(arena, SG_E, 1);
        assert_int_equal(arena->view->keys, 1);
    }
}

TEST(reeds_block_sight_and_burn)
{
    STAGE("@..\"\"d", .holds = "FirePot");
    assert_int_equal(arena_count(arena, "Dummy"), 0);
    arena_use(arena, "FirePot", AT(3, 1));
    arena_wait(arena, 8);
    assert_int_equal(arena_count(arena, "Dummy"), 1);
    assert_int_not_equal(arena_cell(arena, AT(5, 1)).glyph, '"');
}

TEST(oil_spreads_fire_and_water_stops_it)
{
    STAGE("@.oo~o .b####", "o=Oil b=Brazier");
    arena_slay(arena, SG_SE, "Brazier");
    arena_wait(arena, 8);
    assert_int_equal(arena_count(arena, "Oil"), 1);
    assert_at(arena_thing(arena, "Oil").at, 6, 1);
}

TEST(water_puts_out_fire_and_slows_a_step)
{
    STAGE("@~~~~", .holds = "FirePot");
    arena_use(arena, "FirePot", AT(4, 1));
    assert_int_equal(arena_count(arena, "Fire"), 0);
    arena_move(arena, SG_E, 1);
    assert_true(arena->view->sand_ms < 179000);
}

TEST(an_oil_jar_spills)
{
    STAGE("@j.", "j=OilJar");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Oil"), 3);
}

TEST(a_plate_warns_you_and_fires_at_anyone)
{
    STAGE("^@d^", "^=DartPlate", "Mace");
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, .direction = SG_W)), SG_CONFIRM);
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "plate shoots the dummy");
    arena_move(arena, SG_W, 1);
    assert_true(arena_hurt(arena) > 0);
}

TEST(fire_spares_crystals_and_keys)
{
    STAGE("@..c", "c=Box", "FirePot",
          "<entity name='Tinder' inherits='Key'><Flammable/><Lifetime turns='1'/></entity><entity "
          "name='Box' inherits='Crate'><holds entity='Tinder'/><holds entity='Crystal'/></entity>");
    arena_use(arena, "FirePot", AT(4, 1));
    arena_wait(arena, 8);
    arena_move(arena, SG_E, 3);
    assert_int_equal(arena->view->keys, 1);
    assert_int_equal(arena->view->state, SG_WON);
}

TEST(cells_are_in_sight_remembered_or_unknown)
{
    STAGE("d.@...........");
    assert_false(arena_cell(arena, AT(9, 1)).flags);
    assert_true(arena_cell(arena, AT(1, 1)).flags & SG_IN_SIGHT);
    arena_move(arena, SG_E, 5);
    assert_int_equal(arena_cell(arena, AT(1, 1)).flags, SG_KNOWN);
    assert_int_equal(arena_cell(arena, AT(1, 1)).glyph, '.');
}

TEST(parts_that_trigger_each_other_are_stopped)
{
    STAGE("@t", "t=Echo", "Riposte",
          "<rules name='Rules' merge='true' triggers_act_as_rules='false'/>"
          "<entity name='Riposte' inherits='Amulet'><Trigger on='melee' "
          "other='true'/><Damage/></entity><entity name='Echo' inherits='Dummy'><Health "
          "max='9000'/><Trigger on='melee' other='true'/><Damage/></entity>");
    arena_move(arena, SG_E, 1);
    assert_contains(arena->view->messages[arena->view->message_count - 1].text, "without end");
    arena_wait(arena, 1);
    assert_int_equal(arena->view->message_count, 0);
}

TEST(gas_does_not_wipe_out_the_memory_of_what_is_under_it)
{
    STAGE("......@...*", "*=Crystal", "GasJar");
    arena_use(arena, "GasJar", AT(11, 1));
    assert_true(arena_cell(arena, AT(11, 1)).flags & SG_HAZARD);
    arena_move(arena, SG_W, 3);
    assert_int_equal(arena_cell(arena, AT(11, 1)).flags, SG_KNOWN | SG_LOOT);
    assert_int_equal(arena->view->landmark_count, 1);
}

TEST(nothing_solid_lands_on_a_crystal)
{
    STAGE("@f..", "f=Full",
          .xml = "<entity name='Rock'><Obstacle/></entity><entity name='Full' "
                 "inherits='Vase'><holds entity='Rock'/><holds entity='Crystal'/></entity>");
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->state, SG_WON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_wall_says_so_and_costs_nothing),
        ARENA_TEST(a_door_hides_what_is_behind_it_until_opened),
        ARENA_TEST(one_lock_works_on_a_door_and_on_a_chest),
        ARENA_TEST(a_higher_priority_part_acts_before_the_lock),
        ARENA_TEST(forcing_a_lock_wakes_monsters),
        ARENA_TEST(a_chest_hands_over_its_gold),
        ARENA_TEST(vases_crates_and_bushes_break_and_drop_what_they_hold),
        ARENA_TEST(reeds_block_sight_and_burn),
        ARENA_TEST(oil_spreads_fire_and_water_stops_it),
        ARENA_TEST(water_puts_out_fire_and_slows_a_step),
        ARENA_TEST(an_oil_jar_spills),
        ARENA_TEST(a_plate_warns_you_and_fires_at_anyone),
        ARENA_TEST(fire_spares_crystals_and_keys),
        ARENA_TEST(cells_are_in_sight_remembered_or_unknown),
        ARENA_TEST(parts_that_trigger_each_other_are_stopped),
        ARENA_TEST(gas_does_not_wipe_out_the_memory_of_what_is_under_it),
        ARENA_TEST(nothing_solid_lands_on_a_crystal),
    };
    return cmocka_run_group_tests_name("terrain", tests, NULL, NULL);
}
