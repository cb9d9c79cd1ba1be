/* A monster's eyes and legs: whom it takes for its foe, and which way it goes. */
#include "support/sketch.h"
#include "world/monster.h"
#include "world/move.h"

static int load(void **state)
{
    (void)state;
    return sketch_open(
        XML(TRAIT("Stealth", "<Bonus stealth='2'/>"), TRAIT("Roots", "<Bonus rooted='1'/>")));
}

/* Where the foe of the first creature of this blueprint stands. */
static struct sg_point foe_of(const char *name, int distance)
{
    const struct entity *foe = sg_nearest_foe(world, the(name), distance);
    return foe ? foe->at : NOWHERE;
}

static struct sg_point enemy_of(const char *name)
{
    const struct entity *enemy = sg_nearest_enemy(world, the(name));
    return enemy ? enemy->at : NOWHERE;
}

/* The rat's next cell on its way to the player. */
static struct sg_point chase(const char *picture, enum gait gait)
{
    sketch(picture);
    return sg_way_towards(world, the("Rat"), world->player->at, gait);
}

static struct sg_point flight(const char *picture)
{
    sketch(picture);
    return sg_way_from(world, the("Rat"), world->player->at);
}

TEST(a_monster_sees_the_player_within_its_distance_and_not_through_walls)
{
    sketch("r....@");
    assert_point(foe_of("Rat", 5), 5, 0);
    assert_nowhere(foe_of("Rat", 4));
    lay("Wall", AT(2, 0));
    assert_nowhere(foe_of("Rat", 5));
}

TEST(stealth_comes_off_the_distance_at_which_a_foe_is_seen)
{
    sketch("r...@");
    hand(world->player, "Stealth");
    assert_nowhere(foe_of("Rat", 5));
    assert_point(enemy_of("Rat"), 4, 0);
    sg_place(world, world->player, AT(3, 0));
    assert_point(foe_of("Rat", 5), 3, 0);
}

TEST(a_monster_turns_on_an_ally_of_the_players_only_from_beside_it)
{
    sketch("...... ...... ..r..@ ...... ......");
    struct entity *pet = put("Pet", AT(0, 2));
    assert_point(foe_of("Rat", 5), 5, 2);
    for (enum sg_direction way = SG_N; way <= SG_NW; way++) {
        sg_place(world, pet, sg_step(AT(2, 2), way));
        assert_ptr_equal(sg_nearest_foe(world, the("Rat"), 5), pet);
    }
    sg_place(world, world->player, AT(4, 2));
    assert_ptr_equal(sg_nearest_foe(world, the("Rat"), 5), pet);
    sg_place(world, world->player, AT(3, 2));
    assert_point(foe_of("Rat", 5), 3, 2);

    /* At the floor's edge too, and whether or not the player is in sight. */
    sketch("rp#@");
    assert_point(foe_of("Rat", 5), 1, 0);
    sketch("rrp.@");
    assert_point(foe_of("Rat", 5), 4, 0);
}

TEST(an_ally_takes_the_nearest_monster_in_sight_and_of_equals_the_oldest)
{
    sketch("r..p@r");
    assert_point(foe_of("Pet", 5), 5, 0);
    assert_nowhere(foe_of("Pet", 1));
    sketch("r.p@r");
    assert_point(foe_of("Pet", 5), 0, 0);
    assert_point(enemy_of("Pet"), 0, 0);
    sketch("r#pp@r");
    assert_point(foe_of("Pet", 5), 5, 0);
    assert_point(enemy_of("Pet"), 5, 0);
    sketch("....... ...p..r @......");
    assert_point(foe_of("Pet", 5), 6, 1);
}

TEST(the_nearest_enemy_is_any_creature_of_the_other_side_in_sight)
{
    sketch("p.r..@");
    assert_point(enemy_of("Rat"), 0, 0);
    assert_point(enemy_of("Hero"), 2, 0);
    sketch("p.r.@");
    assert_point(enemy_of("Rat"), 4, 0);
    sketch("r....@");
    assert_point(enemy_of("Hero"), 0, 0);
    sketch("r.....@");
    assert_nowhere(enemy_of("Hero"));
    assert_nowhere(enemy_of("Rat"));
}

TEST(a_monsters_step_takes_the_terrains_time_and_a_door_takes_a_turn)
{
    sketch("r~+@");
    struct entity *rat = the("Rat");
    assert_int_equal(sg_monster_step(world, rat, AT(1, 0)), 150);
    assert_int_equal(sg_monster_step(world, rat, AT(2, 0)), TURN);
    assert_point(rat->at, 1, 0);
    assert_null(sg_closed_at(world, AT(2, 0)));
    sg_monster_step(world, rat, AT(2, 0));
    assert_point(rat->at, 2, 0);
}

TEST(a_monster_that_is_blocked_or_rooted_loses_a_turn)
{
    sketch("#:v Gr@ CS~");
    struct entity *rat = the("Rat");
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        if (way != SG_SE)
            assert_int_equal(sg_monster_step(world, rat, sg_step(AT(1, 1), way)), TURN);
    hand(rat, "Roots");
    assert_int_equal(sg_monster_step(world, rat, AT(2, 2)), TURN);
    assert_point(rat->at, 1, 1);
}

TEST(a_chaser_goes_round_walls_hazards_and_others)
{
    assert_point(chase("r#@ .#. ...", GAIT_ANY), 0, 1);
    assert_point(chase("r^@ ...", GAIT_ANY), 1, 1);
    assert_point(chase("rp@ ...", GAIT_ANY), 1, 1);
    assert_point(chase("r+@", GAIT_ANY), 1, 0);
    assert_point(chase("r@", GAIT_ANY), 0, 0);
    assert_point(chase("r.@ ...", GAIT_DIAGONAL), 1, 1);
}

TEST(a_chaser_braves_a_hazard_or_queues_rather_than_go_seven_steps_further)
{
    assert_point(chase("r^@ .#. .#. .#. ...", GAIT_ANY), 0, 1);
    assert_point(chase("r^.@ .##. .##. .##. ....", GAIT_ANY), 0, 1);
    assert_point(chase("r^.@ .##. .##. .##. .##. #..#", GAIT_ANY), 1, 0);
    assert_point(chase("r^@# .##. .##. .##. ....", GAIT_ANY), 1, 0);
    assert_point(chase("rp@# .##. .##. .##. ....", GAIT_ANY), 0, 0);
}

TEST(a_chaser_finds_no_way_of_more_than_twenty_four_steps)
{
    assert_point(chase(".r............ #############. .@............", GAIT_ANY), 2, 0);
    assert_point(chase(".r............ #############. @.............", GAIT_ANY), 0, 0);
}

TEST(with_no_way_a_chaser_comes_as_near_as_it_safely_can)
{
    assert_point(chase("r.:. ..:@ ..:.", GAIT_ANY), 1, 1);
    assert_point(chase("r.:. .^:@ ..:.", GAIT_ANY), 1, 0);
    assert_point(chase("r.:@ ..:. ..:.", GAIT_DIAGONAL), 1, 1);
    assert_point(chase(".r:@ ..:. ..:.", GAIT_ANY), 1, 0);
}

TEST(a_runaway_takes_the_free_cell_farthest_from_the_threat)
{
    assert_point(flight("@.. .r. ..."), 2, 2);
    assert_point(flight("@.. .r. .p^"), 2, 1);
    assert_point(flight("@.# .r: +v#"), 1, 1);
    /* A cell that is no farther is not worth the step. */
    assert_point(flight("@r# .##"), 1, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monster_sees_the_player_within_its_distance_and_not_through_walls),
        cmocka_unit_test(stealth_comes_off_the_distance_at_which_a_foe_is_seen),
        cmocka_unit_test(a_monster_turns_on_an_ally_of_the_players_only_from_beside_it),
        cmocka_unit_test(an_ally_takes_the_nearest_monster_in_sight_and_of_equals_the_oldest),
        cmocka_unit_test(the_nearest_enemy_is_any_creature_of_the_other_side_in_sight),
        cmocka_unit_test(a_monsters_step_takes_the_terrains_time_and_a_door_takes_a_turn),
        cmocka_unit_test(a_monster_that_is_blocked_or_rooted_loses_a_turn),
        cmocka_unit_test(a_chaser_goes_round_walls_hazards_and_others),
        cmocka_unit_test(a_chaser_braves_a_hazard_or_queues_rather_than_go_seven_steps_further),
        cmocka_unit_test(a_chaser_finds_no_way_of_more_than_twenty_four_steps),
        cmocka_unit_test(with_no_way_a_chaser_comes_as_near_as_it_safely_can),
        cmocka_unit_test(a_runaway_takes_the_free_cell_farthest_from_the_threat),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
