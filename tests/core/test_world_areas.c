/* Aiming an ability, the cells that each shape covers, and whom it touches in them. */
#include "support/sketch.h"
#include "world/ability.h"

static const char cast[] = XML(
    ENTITY("Zap", "<Aim range='5'/><Area shape='bolt'/>" DAMAGE(1, "fire")),
    ENTITY("Gust",
           "<Aim range='5'/><Area shape='line'/><Knockback distance='1'/>" DAMAGE(1, "fire")),
    ENTITY("Shout", "<Area shape='burst'/><Say text='boo!'/><Reload turns='3'/>"),
    ENTITY("Gamble", "<Damage min='1' max='9'/>"), ENTITY("Nothing", ""), GEAR("Club", "melee", ""),
    GEAR("Sling", "ranged", ""), TRAIT("Slow", "<Bonus attack='1000'/>" TELLS("step")),
    TRAIT("Quick", "<Bonus attack='-500'/>"));

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static struct volley volley_of(struct aim_query aim, struct sg_point at)
{
    aim.user = world->player;
    return sg_volley(world, &aim, at);
}

#define VOLLEY(at, ...) volley_of((struct aim_query){.target = TARGET_CELL, __VA_ARGS__}, at)

/* The floor, with a digit wherever the volley covers a cell so many times. */
static const char *cover_of(struct volley volley)
{
    static char picture[256];
    int row = world->cells.width + 1, length = row * world->cells.height - 1;
    for (int i = 0; i < length; i++)
        picture[i] = i % row == row - 1 ? ' ' : '.';
    picture[length] = '\0';
    EACH (at, volley.cells) {
        assert_true(sg_grid_has(&world->cells, *at));
        char *cell = &picture[at->y * row + at->x];
        *cell = (char)(*cell == '.' ? '1' : *cell + 1);
    }
    return picture;
}

#define assert_covers(volley, picture) assert_string_equal(cover_of(volley), picture)

static bool unleash(const char *name, struct sg_point at)
{
    struct entity *ability = make(name);
    struct aim_query aim = sg_aim(world, world->player, ability);
    struct volley volley = sg_volley(world, &aim, at);
    return sg_unleash(world, world->player, ability, &volley);
}

TEST(a_plain_ability_strikes_a_neighbour_in_a_turn)
{
    sketch("@");
    struct aim_query aim = sg_aim(world, world->player, make("Nothing"));
    assert_int_equal(aim.target, TARGET_CREATURE);
    assert_int_equal(aim.range, 1);
    assert_int_equal(aim.time, TURN);
}

TEST(an_attack_takes_from_a_hundredth_of_a_turn_to_twenty_turns)
{
    sketch("@r");
    struct entity *ability = make("Nothing"), *slow = hand(world->player, "Slow");
    assert_int_equal(sg_aim(world, world->player, ability).time, 11 * TURN);
    hand(world->player, "Slow");
    assert_int_equal(sg_aim(world, world->player, ability).time, 20 * TURN);
    assert_int_equal(sg_aim_rule(world, world->player, slow, slow->prototype->groups.items).time,
                     TURN);
    hand(the("Rat"), "Quick");
    assert_int_equal(sg_aim(world, the("Rat"), ability).time, 1);
}

TEST(a_target_is_a_creature_or_else_something_that_breaks)
{
    sketch("@rvS!.");
    put("Vase", AT(1, 0));
    assert_ptr_equal(sg_target_at(world, AT(1, 0)), the("Rat"));
    assert_ptr_equal(sg_target_at(world, AT(2, 0)), the("Vase"));
    put("Slow", AT(5, 0)); /* a status hears of wounds, but has no health */
    for (int x = 3; x <= 6; x++)
        assert_null(sg_target_at(world, AT(x, 0)));
}

TEST(a_bad_aim_is_refused_with_its_reason)
{
    sketch(".#@.rr");
    struct aim_query aim = {.user = world->player, .target = TARGET_CREATURE, .range = 2};
    assert_null(sg_aim_fault(world, &aim, AT(4, 0)));
    assert_contains(sg_aim_fault(world, &aim, AT(5, 0)), "out of range");
    assert_contains(sg_aim_fault(world, &aim, AT(0, 0)), "cannot see");
    assert_contains(sg_aim_fault(world, &aim, AT(2, 0)), "yourself");
    assert_contains(sg_aim_fault(world, &aim, AT(3, 0)), "no target");
    aim.target = TARGET_CELL;
    assert_null(sg_aim_fault(world, &aim, AT(3, 0)));
    assert_contains(sg_aim_fault(world, &aim, AT(1, 0)), "wall");
    aim.target = TARGET_SELF;
    assert_null(sg_aim_fault(world, &aim, AT(0, 0)));
}

TEST(a_spot_is_the_cell_aimed_at_or_the_users_own)
{
    sketch(".@..");
    assert_covers(VOLLEY(AT(3, 0), .shape = SHAPE_SPOT), "...1");
    assert_covers(volley_of((struct aim_query){.target = TARGET_SELF}, AT(3, 0)), ".1..");
}

TEST(a_bolt_ends_at_its_mark_or_the_first_creature)
{
    sketch("@v.r...");
    assert_covers(VOLLEY(AT(2, 0), .shape = SHAPE_BOLT, .range = 5), ".11....");
    assert_covers(VOLLEY(AT(5, 0), .shape = SHAPE_BOLT, .range = 5), ".111...");
    assert_covers(VOLLEY(AT(0, 0), .shape = SHAPE_LINE, .range = 5), ".......");
    /* Whoever stands in the way now may have left when it lands, so the whole range is marked. */
    assert_covers(VOLLEY(AT(2, 0), .shape = SHAPE_BOLT, .range = 5, .windup = 1), ".11111.");
}

TEST(a_line_runs_its_range_and_stops_at_what_is_solid_from_its_mark_on)
{
    sketch("@rv.v..");
    assert_covers(VOLLEY(AT(1, 0), .shape = SHAPE_LINE, .range = 5), ".11....");
    assert_covers(VOLLEY(AT(2, 0), .shape = SHAPE_LINE, .range = 5), ".11....");
    assert_covers(VOLLEY(AT(3, 0), .shape = SHAPE_LINE, .range = 5), ".1111..");
    assert_covers(VOLLEY(AT(3, 0), .shape = SHAPE_LINE, .range = 3), ".111...");
    sketch("@..");
    assert_covers(VOLLEY(AT(1, 0), .shape = SHAPE_LINE, .range = 5), ".11");
}

TEST(an_arc_is_the_three_neighbours_that_way)
{
    sketch(".... .@.. ....");
    assert_covers(VOLLEY(AT(3, 1), .shape = SHAPE_ARC), "..1. ..1. ..1.");
    assert_covers(VOLLEY(AT(0, 0), .shape = SHAPE_ARC), "11.. 1... ....");
}

TEST(a_burst_is_round_and_a_ring_lacks_the_middle)
{
    sketch_field(7, 7, AT(0, 0));
    assert_covers(VOLLEY(AT(3, 3), .shape = SHAPE_BURST, .radius = 3),
                  "..111.. .11111. 1111111 1111111 1111111 .11111. ..111..");
    assert_covers(VOLLEY(AT(3, 3), .shape = SHAPE_RING, .radius = 2),
                  "....... ..111.. .11111. .11.11. .11111. ..111.. .......");
    assert_point(VOLLEY(AT(3, 2), .shape = SHAPE_BURST).origin, 3, 2);
    sketch("@.. ... ...");
    assert_covers(VOLLEY(AT(1, 1), .shape = SHAPE_RING, .radius = 1), "111 1.1 111");
    assert_covers(VOLLEY(AT(1, 1), .shape = SHAPE_BURST, .radius = 0), "... .1. ...");
}

TEST(bursts_and_cones_spare_walls_and_what_is_out_of_sight)
{
    sketch(".#@.;.");
    assert_covers(VOLLEY(AT(2, 0), .shape = SHAPE_BURST, .radius = 3), "..111.");
    assert_covers(VOLLEY(AT(3, 0), .shape = SHAPE_CONE, .range = 3), "...11.");
    assert_covers(VOLLEY(AT(1, 0), .shape = SHAPE_CONE, .range = 3), "......");
}

TEST(a_cone_is_the_quarter_circle_towards_its_mark)
{
    sketch_field(7, 7, AT(3, 3));
    assert_covers(VOLLEY(AT(4, 3), .shape = SHAPE_CONE, .range = 2),
                  "....... .....1. ....11. ....11. ....11. .....1. .......");
    assert_covers(VOLLEY(AT(3, 0), .shape = SHAPE_CONE, .range = 2),
                  "....... .11111. ..111.. ....... ....... ....... .......");
    assert_covers(VOLLEY(AT(1, 5), .shape = SHAPE_CONE, .range = 2),
                  "....... ....... ....... .11.... .111... .111... .......");
    assert_covers(VOLLEY(AT(5, 4), .shape = SHAPE_CONE, .range = 2),
                  "....... ....... ....... ....11. ....11. ....11. .......");
    assert_covers(VOLLEY(AT(4, 3), .shape = SHAPE_CONE, .range = 3),
                  "......1 .....11 ....111 ....111 ....111 .....11 ......1");
}

TEST(a_spread_runs_through_joined_terrain_within_its_radius)
{
    sketch("~...~ .~~.. @.~~~ ~...~");
    assert_covers(VOLLEY(AT(1, 1), .shape = SHAPE_SPREAD, .radius = 2, .through = "wet"),
                  "1.... .11.. ..11. .....");
    assert_covers(VOLLEY(AT(1, 1), .shape = SHAPE_SPREAD, .radius = 3, .through = "Water"),
                  "1.... .11.. ..111 ....1");
    assert_covers(VOLLEY(AT(1, 2), .shape = SHAPE_SPREAD, .radius = 3, .through = "wet"),
                  "..... ..... .1... .....");
}

TEST(no_volley_covers_more_cells_than_it_can_list)
{
    sketch_field(11, 11, AT(0, 0));
    struct volley volley = VOLLEY(AT(5, 5), .shape = SHAPE_SPREAD, .radius = 5, .through = "Floor");
    assert_int_equal(volley.cells.count, MOST_COVERED);
}

#define AREA(...) sg_area_words(&(struct aim_query){.shape = __VA_ARGS__}).words

TEST(an_area_is_described_by_its_shape_side_and_radius)
{
    assert_string_equal(AREA(SHAPE_SPOT), "");
    assert_string_equal(AREA(SHAPE_BURST), "");
    assert_contains(AREA(SHAPE_SPOT, .side = SIDE_ALLY), "allies only");
    assert_contains(AREA(SHAPE_BOLT), "first creature");
    assert_contains(AREA(SHAPE_LINE, .side = SIDE_ENEMY), "enemies in line");
    assert_contains(AREA(SHAPE_ARC), "three cells");
    assert_contains(AREA(SHAPE_BURST, .radius = 2), "all within 2");
    assert_contains(AREA(SHAPE_RING, .radius = 3), "around, within 3");
    assert_contains(AREA(SHAPE_CONE), "cone");
    assert_contains(AREA(SHAPE_SPREAD, .radius = 4, .through = "wet"), "wet ground, within 4");
}

TEST(a_bolt_hits_the_first_creature_or_a_thing_at_its_end)
{
    sketch("@vrp.");
    struct volley volley = VOLLEY(AT(4, 0), .shape = SHAPE_BOLT, .range = 4, .windup = 1);
    assert_null(sg_volley_target(world, &volley, 0));
    assert_ptr_equal(sg_volley_target(world, &volley, 1), the("Rat"));
    assert_null(sg_volley_target(world, &volley, 2));
    assert_null(sg_volley_target(world, &volley, 3));
    volley = VOLLEY(AT(1, 0), .shape = SHAPE_BOLT, .range = 4);
    assert_ptr_equal(sg_volley_target(world, &volley, 0), the("Vase"));
    sketch("@rp");
    volley = VOLLEY(AT(2, 0), .shape = SHAPE_BOLT, .range = 2, .windup = 1);
    assert_null(sg_volley_target(world, &volley, 1));
}

TEST(an_area_with_a_side_touches_only_creatures_of_that_side)
{
    sketch("@vrp.");
    for (enum side side = SIDE_ANY; side <= SIDE_ENEMY; side++) {
        struct volley volley = VOLLEY(AT(4, 0), .shape = SHAPE_LINE, .range = 4, .side = side);
        assert_ptr_equal(sg_volley_target(world, &volley, 0), side ? NULL : the("Vase"));
        assert_ptr_equal(sg_volley_target(world, &volley, 1),
                         side == SIDE_ALLY ? NULL : the("Rat"));
        assert_ptr_equal(sg_volley_target(world, &volley, 2),
                         side == SIDE_ENEMY ? NULL : the("Pet"));
        assert_null(sg_volley_target(world, &volley, 3));
    }
}

TEST(whoever_is_thrown_along_a_line_is_hit_once)
{
    sketch("@r..p..");
    assert_true(unleash("Gust", AT(1, 0)));
    assert_point(the("Rat")->at, 2, 0);
    assert_int_equal(sg_vitals(world, the("Rat")).hp, 9);
    assert_int_equal(sg_vitals(world, the("Pet")).hp, 9);
}

TEST(an_ability_fails_only_if_it_has_effects_and_none_works)
{
    sketch("@..r");
    assert_false(unleash("Zap", AT(2, 0)));
    assert_true(unleash("Zap", AT(3, 0)));
    assert_true(unleash("Nothing", AT(2, 0)));
}

TEST(an_ability_speaks_once_and_is_then_paid_for)
{
    sketch(".@.");
    assert_true(unleash("Shout", AT(1, 0)));
    assert_string_equal(heard(), "Boo!");
    assert_int_equal(sg_aim(world, world->player, the("Shout")).turns, 3);
}

TEST(a_rehearsal_has_the_luck_asked_for_and_touches_only_the_copy)
{
    sketch("@r");
    struct entity *gamble = make("Gamble");
    struct aim_query aim = sg_aim(world, world->player, gamble);
    for (enum luck luck = LUCK_WORST; luck <= LUCK_BEST; luck++) {
        struct world *copy = sg_world_clone(world);
        assert_true(sg_rehearse(copy, gamble, sg_volley(world, &aim, AT(1, 0)), luck));
        assert_int_equal(sg_vitals(copy, find_in(copy, "Rat")).hp, luck == LUCK_BEST ? 1 : 9);
        sg_world_free(copy);
    }
    assert_int_equal(sg_vitals(world, the("Rat")).hp, 10);
}

TEST(a_fighter_strikes_with_its_melee_weapon_or_itself)
{
    sketch("@");
    hand(world->player, "Sling");
    assert_ptr_equal(sg_melee_weapon(world, world->player), world->player);
    struct entity *club = hand(world->player, "Club");
    assert_ptr_equal(sg_melee_weapon(world, world->player), club);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_ability_strikes_a_neighbour_in_a_turn),
        cmocka_unit_test(an_attack_takes_from_a_hundredth_of_a_turn_to_twenty_turns),
        cmocka_unit_test(a_target_is_a_creature_or_else_something_that_breaks),
        cmocka_unit_test(a_bad_aim_is_refused_with_its_reason),
        cmocka_unit_test(a_spot_is_the_cell_aimed_at_or_the_users_own),
        cmocka_unit_test(a_bolt_ends_at_its_mark_or_the_first_creature),
        cmocka_unit_test(a_line_runs_its_range_and_stops_at_what_is_solid_from_its_mark_on),
        cmocka_unit_test(an_arc_is_the_three_neighbours_that_way),
        cmocka_unit_test(a_burst_is_round_and_a_ring_lacks_the_middle),
        cmocka_unit_test(bursts_and_cones_spare_walls_and_what_is_out_of_sight),
        cmocka_unit_test(a_cone_is_the_quarter_circle_towards_its_mark),
        cmocka_unit_test(a_spread_runs_through_joined_terrain_within_its_radius),
        cmocka_unit_test(no_volley_covers_more_cells_than_it_can_list),
        cmocka_unit_test(an_area_is_described_by_its_shape_side_and_radius),
        cmocka_unit_test(a_bolt_hits_the_first_creature_or_a_thing_at_its_end),
        cmocka_unit_test(an_area_with_a_side_touches_only_creatures_of_that_side),
        cmocka_unit_test(whoever_is_thrown_along_a_line_is_hit_once),
        cmocka_unit_test(an_ability_fails_only_if_it_has_effects_and_none_works),
        cmocka_unit_test(an_ability_speaks_once_and_is_then_paid_for),
        cmocka_unit_test(a_rehearsal_has_the_luck_asked_for_and_touches_only_the_copy),
        cmocka_unit_test(a_fighter_strikes_with_its_melee_weapon_or_itself),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
