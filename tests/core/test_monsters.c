/* Each stock monster does what sets it apart. */
#include "support/arena.h"

#define STRONG                                                                                     \
    "<entity name='Maul' inherits='Mace'><remove part='Knockback'/><Damage min='500' "             \
    "max='500'/></entity>"

TEST(noticing_costs_a_monster_its_turn)
{
    STAGE("@B");
    arena_wait(arena, 1);
    assert_contains(arena->said, "notices you");
    assert_int_equal(arena_hurt(arena), 0);
    assert_int_equal(arena_thing(arena, "Brute").threat, 5);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 5);
}

TEST(a_monster_hunts_where_it_last_saw_you)
{
    STAGE("B...@ ####. ####. ####. ####.");
    arena_wait(arena, 1);
    arena_move(arena, SG_S, 4);
    arena_await(arena, "hits you");
}

TEST(no_attack_begins_out_of_sight)
{
    STAGE("A::. ###. ###@", "A=Archer", "BronzeScales");
    arena_move(arena, SG_N, 2);
    assert_true(arena_thing(arena, "Archer").awake);
    assert_int_equal(arena_hurt(arena), 0);
    arena_wait(arena, 1);
    assert_true(arena_hurt(arena) > 0);
}

TEST(monsters_go_round_each_other)
{
    STAGE("..... BB..@ .....");
    arena_wait(arena, 6);
    int before = arena_hurt(arena);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena) - before, 10);
}

TEST(an_asp_s_venom_hurts_only_as_you_walk)
{
    STAGE("..@a", "a=Asp", "Maul", STRONG);
    arena_await(arena, "poisoned");
    arena_move(arena, SG_E, 1);
    int bitten = arena_hurt(arena);
    arena_move(arena, SG_W, 1);
    assert_true(arena_hurt(arena) > bitten);
    bitten = arena_hurt(arena);
    arena_wait(arena, 10);
    assert_int_equal(arena_hurt(arena), bitten);
    assert_int_equal(arena_find(arena, SG_STATUSES, "Poisoned"), -1);
}

TEST(a_cobra_spits_where_it_marked)
{
    for (int dodge = 0; dodge <= 1; dodge++) {
        STAGE("@...c .....", "c=Cobra");
        arena_wait(arena, 2);
        assert_true(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);
        assert_false(arena_cell(arena, AT(1, 2)).flags & SG_MARKED);
        arena_do(arena, COMMAND(dodge ? SG_MOVE : SG_WAIT, .direction = SG_S));
        assert_int_equal(arena_hurt(arena) > 0, !dodge);
    }
}

TEST(a_sidewinder_keeps_to_diagonals)
{
    STAGE(".... @z.. ....", "z=Sidewinder");
    arena_wait(arena, 8);
    assert_int_equal(arena_hurt(arena), 0);
    struct sg_point at = arena_thing(arena, "Sidewinder").at;
    assert_int_equal((at.x + at.y) % 2, 0);
    RESTAGE("@... .... ..z.", .legend = "z=Sidewinder");
    arena_await(arena, "bites");
}

TEST(a_python_holds_you_until_you_roll)
{
    STAGE(".....@p", "p=Python");
    arena_await(arena, "held");
    arena_refused(arena, COMMAND(SG_MOVE, .direction = SG_W), "held");
    arena_roll(arena, SG_W);
    arena_move(arena, SG_W, 1);
}

TEST(an_urn_viper_passes_for_a_vase)
{
    STAGE("@..v", "v=UrnViper");
    arena_wait(arena, 3);
    assert_string_equal(arena_thing(arena, "UrnViper").label, "rattling vase");
    assert_false(arena_cell(arena, AT(4, 1)).flags & SG_HOSTILE);
    arena_move(arena, SG_E, 2);
    assert_true(arena_cell(arena, AT(4, 1)).flags & SG_HOSTILE);
}

TEST(jackals_bite_only_in_company)
{
    STAGE("@jj", "j=Jackal");
    arena_wait(arena, 5);
    assert_int_equal(arena_hurt(arena), 0);
    RESTAGE("j@j", .legend = "j=Jackal");
    arena_await(arena, "bites");
}

TEST(a_scarab_takes_gold_and_dies_with_it)
{
    STAGE("@..$s", "s=Scarab $=Coin", "Wand",
          "<entity name='Wand' inherits='Bow'><Damage min='99' max='99'/></entity>");
    arena_await(arena, "swallows");
    assert_int_equal(arena_count(arena, "Coin"), 0);
    arena_fire(arena, arena_thing(arena, "Scarab").at);
    assert_int_equal(arena_count(arena, "Coin"), 1);
}

TEST(a_baboon_steals_a_key_and_can_be_caught)
{
    STAGE("@b..................", "b=Baboon", "Key Maul", STRONG);
    arena_await(arena, "snatches");
    assert_int_equal(arena->view->keys, 0);
    arena_wait(arena, 4);
    arena_slay(arena, SG_E, "Baboon");
    assert_true(arena_thing(arena, "Key").at.x > 2);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->keys, 1);
}

TEST(a_scorpion_counters_the_second_blow)
{
    STAGE("@x", "x=Scorpion");
    arena_move(arena, SG_E, 1);
    assert_null(strstr(arena->said, "stings"));
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "stings you");
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 1);
    assert_null(strstr(arena->said, "stings"));
}

TEST(a_bat_bites_and_withdraws)
{
    STAGE("@w....", "w=Bat");
    arena_await(arena, "bites");
    arena_wait(arena, 2);
    assert_int_equal(arena_thing(arena, "Bat").at.x, 4);
    arena_await(arena, "bites");
}

TEST(a_crocodile_is_fast_in_water)
{
    STAGE("@....C", "C=Crocodile");
    arena_wait(arena, 5);
    int on_land = arena_thing(arena, "Crocodile").at.x;
    RESTAGE("@~~~~C", .legend = "C=Crocodile");
    arena_wait(arena, 5);
    assert_true(arena_thing(arena, "Crocodile").at.x < on_land);
}

TEST(a_bull_stuns_itself_on_a_wall)
{
    STAGE("@..U ....", "U=Bull");
    arena_wait(arena, 2);
    arena_move(arena, SG_S, 1);
    assert_at(arena_thing(arena, "Bull").at, 1, 1);
    assert_contains(arena->said, "stunned");
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_mummy_rises_unless_burned)
{
    STAGE("@M", "M=Mummy", "Maul", STRONG);
    arena_move(arena, SG_E, 1);
    arena_await(arena, "mummy rises");
    RESTAGE("@M", .legend = "M=Mummy", .holds = "Torch");
    arena_slay(arena, SG_E, "Mummy");
    arena_wait(arena, 20);
    assert_int_equal(arena_count(arena, "Mummy"), 0);
}

TEST(an_archer_keeps_its_range)
{
    STAGE("@.A....", "A=Archer");
    arena_await(arena, "shoots");
    arena_wait(arena, 8);
    assert_true(arena_thing(arena, "Archer").at.x >= 4);
}

TEST(a_shield_guard_blocks_from_the_front)
{
    STAGE("... .@. .G. ... ...", "G=ShieldGuard");
    arena_move(arena, SG_S, 1);
    assert_int_equal(arena_wounds(arena, "ShieldGuard"), 0);
    arena_roll(arena, SG_S);
    while (sg_steps_between(arena->view->at, arena_thing(arena, "ShieldGuard").at) > 1)
        arena_wait(arena, 1);
    const struct sg_point guard = arena_thing(arena, "ShieldGuard").at;
    arena_move(arena,
               guard.x == arena->view->at.x  ? SG_N
               : guard.x < arena->view->at.x ? SG_NW
                                             : SG_NE,
               1);
    assert_true(arena_wounds(arena, "ShieldGuard") > 0);
}

TEST(an_embalmer_heals_allies)
{
    STAGE("@dE", "E=Embalmer");
    arena_move(arena, SG_E, 1);
    arena_await(arena, "regains");
    assert_int_equal(arena_wounds(arena, "Dummy"), 0);
}

TEST(a_wound_breaks_a_lector_s_chant)
{
    STAGE("@L..", "L=Lector");
    arena_wait(arena, 2);
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "falters");
    assert_int_equal(arena_count(arena, "Mummy"), 0);
    arena_await(arena, "mummy rises");
}

TEST(a_sentinel_wakes_the_next_room)
{
    STAGE("S..@.... #######. B.......", "S=Sentinel");
    arena_await(arena, "shriek");
    arena_await(arena, "brute hits");
    assert_at(arena_thing(arena, "Sentinel").at, 1, 1);
}

TEST(an_ushabti_mirrors_your_steps)
{
    STAGE("..... @...u .....", "u=Ushabti");
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Ushabti").at, 5, 2);
    arena_move(arena, SG_NE, 1);
    assert_at(arena_thing(arena, "Ushabti").at, 4, 3);
}

TEST(locusts_split_when_struck)
{
    STAGE("@l ..", "l=Locusts");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Locusts"), 2);
    assert_int_equal(arena->view->things[0].hp, arena->view->things[1].hp);
}

TEST(an_ooze_trails_oil)
{
    STAGE("@...o", "o=Ooze");
    arena_await(arena, "smothers");
    assert_int_equal(arena_count(arena, "Oil"), 3);
}

TEST(a_canopic_horror_bursts_into_gas)
{
    STAGE("@H.", "H=CanopicHorror", "Maul", STRONG);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Gas"), 3);
    assert_contains(arena->said, "chokes you");
}

TEST(a_sand_wraith_drinks_time)
{
    STAGE("@::W", "W=SandWraith");
    arena_await(arena, "drinks");
    assert_true(arena->view->sand_ms < 180000 - 500 * arena->view->turn);
}

TEST(an_antlion_drags_you_in)
{
    STAGE("@...Y", "Y=Antlion");
    arena_await(arena, "dragged");
    assert_at(arena->view->at, 4, 1);
    assert_at(arena_thing(arena, "Antlion").at, 5, 1);
}

TEST(the_pharaoh_gains_a_power_with_each_crystal)
{
    STAGE("*@:::K #*###:", "K=Pharaoh *=Crystal", "Hook");
    arena_wait(arena, 6);
    assert_false(arena_cell(arena, arena->view->at).flags & SG_MARKED);
    arena_use(arena, "Hook", AT(6, 1));
    assert_at(arena_thing(arena, "Pharaoh").at, 6, 1);
    arena_move(arena, SG_W, 1);
    arena_await(arena, "spits on you");
}

TEST(the_devourer_comes_through_walls_and_leaves_for_gold)
{
    STAGE("$@#.........", "$=Hoard", .xml = "<mode name='escape' merge='true' start_seconds='1'/>");
    arena_await(arena, "Devourer is coming");
    while (arena_thing(arena, "Devourer").at.x > 3)
        arena_wait(arena, 1);
    arena_move(arena, SG_W, 1);
    assert_contains(arena->said, "sinks back");
    arena_wait(arena, 20);
    assert_int_equal(arena_count(arena, "Devourer"), 0);
    arena_await(arena, "is coming");
    arena_await(arena, "reaches you");
    assert_string_equal(arena->view->cause, "Devourer");
}

TEST(a_slow_step_does_not_skip_a_warning)
{
    STAGE("@~..c", "c=Cobra");
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_hurt(arena), 0);
    assert_true(arena_cell(arena, arena->view->at).flags & SG_MARKED);
}

TEST(no_turn_hurts_more_than_its_threat)
{
    STAGE("@~~~~C", "C=Crocodile");
    for (int turn = 0; turn < 8; turn++) {
        int most = arena_hurt(arena) + arena_thing(arena, "Crocodile").threat;
        arena_wait(arena, 1);
        assert_true(arena_hurt(arena) <= most);
    }
    assert_true(arena_hurt(arena) > 0);
}

TEST(a_bull_that_crashes_gores_nobody)
{
    STAGE("@..0U", "U=Bull 0=Sarcophagus");
    arena_await(arena, "stunned");
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(monsters_fight_back_against_a_charmed_one)
{
    STAGE("@aB", "a=Asp", "CharmSnake");
    arena_use(arena, "CharmSnake", AT(2, 1));
    arena_await(arena, "brute hits the asp");
}

TEST(a_flank_that_was_not_shown_does_not_bite)
{
    STAGE("j.@j", "j=Jackal");
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Jackal").threat, 0);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_monster_with_no_way_says_so)
{
    STAGE("@:B");
    arena_wait(arena, 2);
    assert_string_equal(arena_thing(arena, "Brute").intent, "blocked");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(noticing_costs_a_monster_its_turn),
        ARENA_TEST(a_monster_hunts_where_it_last_saw_you),
        ARENA_TEST(no_attack_begins_out_of_sight),
        ARENA_TEST(monsters_go_round_each_other),
        ARENA_TEST(an_asp_s_venom_hurts_only_as_you_walk),
        ARENA_TEST(a_cobra_spits_where_it_marked),
        ARENA_TEST(a_sidewinder_keeps_to_diagonals),
        ARENA_TEST(a_python_holds_you_until_you_roll),
        ARENA_TEST(an_urn_viper_passes_for_a_vase),
        ARENA_TEST(jackals_bite_only_in_company),
        ARENA_TEST(a_scarab_takes_gold_and_dies_with_it),
        ARENA_TEST(a_baboon_steals_a_key_and_can_be_caught),
        ARENA_TEST(a_scorpion_counters_the_second_blow),
        ARENA_TEST(a_bat_bites_and_withdraws),
        ARENA_TEST(a_crocodile_is_fast_in_water),
        ARENA_TEST(a_bull_stuns_itself_on_a_wall),
        ARENA_TEST(a_mummy_rises_unless_burned),
        ARENA_TEST(an_archer_keeps_its_range),
        ARENA_TEST(a_shield_guard_blocks_from_the_front),
        ARENA_TEST(an_embalmer_heals_allies),
        ARENA_TEST(a_wound_breaks_a_lector_s_chant),
        ARENA_TEST(a_sentinel_wakes_the_next_room),
        ARENA_TEST(an_ushabti_mirrors_your_steps),
        ARENA_TEST(locusts_split_when_struck),
        ARENA_TEST(an_ooze_trails_oil),
        ARENA_TEST(a_canopic_horror_bursts_into_gas),
        ARENA_TEST(a_sand_wraith_drinks_time),
        ARENA_TEST(an_antlion_drags_you_in),
        ARENA_TEST(the_pharaoh_gains_a_power_with_each_crystal),
        ARENA_TEST(the_devourer_comes_through_walls_and_leaves_for_gold),
        ARENA_TEST(a_slow_step_does_not_skip_a_warning),
        ARENA_TEST(no_turn_hurts_more_than_its_threat),
        ARENA_TEST(a_bull_that_crashes_gores_nobody),
        ARENA_TEST(monsters_fight_back_against_a_charmed_one),
        ARENA_TEST(a_flank_that_was_not_shown_does_not_bite),
        ARENA_TEST(a_monster_with_no_way_says_so),
    };
    return cmocka_run_group_tests_name("monsters", tests, NULL, NULL);
}
