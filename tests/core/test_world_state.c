/* What a world is made of: its cells, questions about its entities, its copies and its sand. */
#include "support/sketch.h"
#include "world/counter.h"

static const char cast[] = XML(
    ENTITY("Smoke", LOOK("s", "smoke") "<Hazard opaque='true'/>"), ENTITY("Straw", "<Flammable/>"),
    ENTITY("Fever", "<Status stacks='5'/>"), TRAIT("Charm", "<Bonus charmed='1'/>"),
    ENTITY("Asp", "<Look kin='snake'/><Tags are='holy'/>"),
    "<terrain name='Marsh' glyph='m' wet='true' burns_to='Floor'/>");

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static uint64_t hash_of(const struct world *which)
{
    return sg_world_hash(0, which);
}

TEST(a_cell_adds_up_its_terrain_and_its_things)
{
    static const int bits[] = {
        CELL_CREATURE,
        0,
        CELL_WALL | CELL_OPAQUE,
        CELL_WALL,
        CELL_OPAQUE,
        CELL_PIT,
        CELL_DOOR | CELL_OPAQUE,
        CELL_OBSTACLE | CELL_OPAQUE,
        CELL_OBSTACLE,
        CELL_OBSTACLE,
        CELL_OBSTACLE,
        CELL_HAZARD,
        CELL_HAZARD | CELL_OPAQUE,
        CELL_PRECIOUS,
        CELL_PRECIOUS,
        CELL_PRECIOUS,
    };
    sketch("@!#=;:+GCvS^s%*k");
    for (int x = 0; x < COUNT_OF(bits); x++)
        assert_int_equal(world->cells.cells[x], bits[x]);
    sg_place(world, world->player, AT(11, 0));
    assert_int_equal(world->cells.cells[0], 0);
    assert_int_equal(world->cells.cells[11], CELL_HAZARD | CELL_CREATURE);
}

TEST(beyond_the_floor_is_rock_that_nobody_sees_or_stands_on)
{
    sketch("@r");
    assert_int_equal(sg_terrain(world, AT(2, 0))->number, sg_no_terrain.number);
    assert_false(sg_in_sight(world, AT(1, 0), AT(2, 0)));
    assert_false(sg_in_sight(world, AT(2, 0), AT(1, 0)));
    assert_true(sg_witnessed(world, hand(hand(the("Rat"), "Vase"), "Key")));
    sg_place(world, the("Rat"), AT(2, 0));
    assert_nowhere(the("Rat")->at);
    assert_false(sg_witnessed(world, the("Key")));
}

TEST(undug_rock_is_solid_and_opaque)
{
    struct world *rock = sg_world_of_rock(library, 2, 2);
    for (int cell = 0; cell < 4; cell++)
        assert_int_equal(rock->cells.cells[cell], CELL_WALL | CELL_OPAQUE);
    sg_world_free(rock);
}

TEST(terrain_is_known_by_its_name_its_tags_and_its_wetness)
{
    sketch("@;~");
    const struct terrain_spec *reeds = sg_terrain(world, AT(1, 0));
    const struct terrain_spec *water = sg_terrain(world, AT(2, 0));
    assert_true(sg_terrain_is(reeds, "reeds") && sg_terrain_is(reeds, "lush"));
    assert_true(sg_terrain_is(water, "wet"));
    assert_false(sg_terrain_is(reeds, "wet") || sg_terrain_is(water, "lush"));
}

TEST(cells_and_actors_are_in_order_of_age_however_they_came)
{
    sketch("@..");
    struct entity *rats[] = {make("Rat"), make("Rat"), make("Rat")};
    sg_place(world, rats[2], AT(1, 0));
    sg_place(world, rats[0], AT(1, 0));
    sg_place(world, rats[1], AT(1, 0));
    entity_list things = sg_things_at(world, AT(1, 0));
    assert_int_equal(things.count, 3);
    for (int i = 0; i < 3; i++) {
        assert_ptr_equal(things.items[i], rats[2 - i]);
        assert_ptr_equal(world->actors.items[i], rats[i]);
    }
    VEC_FREE(things);

    sg_place(world, rats[1], NOWHERE);
    assert_null(rats[1]->under);
    assert_ptr_equal(rats[2]->under, rats[0]);
    sg_place(world, rats[0], AT(2, 0));
    assert_int_equal(world->actors.count, 2);
    assert_ptr_equal(world->actors.items[1], rats[2]);
}

TEST(a_cell_has_fuel_if_anything_there_burns_and_it_is_dry)
{
    sketch("@;.~m");
    put("Straw", AT(2, 0));
    put("Straw", AT(3, 0));
    for (int x = 0; x < 5; x++)
        assert_int_equal(sg_has_fuel(world, AT(x, 0)), x == 1 || x == 2);
}

TEST(kin_is_a_tag_like_any_other)
{
    sketch("@");
    struct entity *asp = make("Asp");
    assert_true(sg_has_tag(world, asp, "snake") && sg_has_tag(world, asp, "holy"));
    assert_false(sg_has_tag(world, asp, "clay") || sg_has_tag(world, world->player, "snake"));
}

TEST(the_charmed_side_with_the_player_and_things_side_against_them)
{
    sketch("@rpv");
    struct entity *hero = world->player, *rat = the("Rat"), *pet = the("Pet"), *vase = the("Vase");
    assert_true(sg_is_on_side(world, hero, pet, SIDE_ALLY));
    assert_true(sg_is_on_side(world, rat, rat, SIDE_ALLY));
    assert_true(sg_is_on_side(world, pet, rat, SIDE_ENEMY));
    assert_true(sg_is_on_side(world, vase, hero, SIDE_ENEMY));
    assert_true(sg_is_on_side(world, vase, rat, SIDE_ALLY));
    assert_false(sg_is_on_side(world, hero, rat, SIDE_ALLY));
    assert_true(sg_is_on_side(world, hero, rat, SIDE_ANY));
    for (enum side side = SIDE_ANY; side <= SIDE_ENEMY; side++)
        assert_int_equal(sg_is_on_side(world, hero, vase, side), side == SIDE_ANY);
    hand(rat, "Potion");
    assert_true(sg_is_hostile(world, rat));
    hand(rat, "Charm");
    assert_false(sg_is_hostile(world, rat));
}

#define GROWTH(self, ...) sg_growth(world, self, world->player, &(struct growth){__VA_ARGS__})

TEST(a_number_grows_by_an_attribute_a_counter_or_the_stacks_after_the_first)
{
    sketch("@");
    struct entity *key = make("Key"), *fever = hand(world->player, "Fever");
    world->state = (struct world_state){.might = 2, .agility = 3, .spirit = 5};
    sg_counter_set(world, world->player, "souls", 7);
    assert_int_equal(GROWTH(key, SCALING_NONE, NULL, 100), 0);
    assert_int_equal(GROWTH(key, SCALING_MIGHT, NULL, 100), 2);
    assert_int_equal(GROWTH(key, SCALING_AGILITY, NULL, 300), 9);
    assert_int_equal(GROWTH(key, SCALING_SPIRIT, "souls", 50), 6);
    assert_int_equal(GROWTH(key, SCALING_STACKS, NULL, 100), 0);
    sg_send_take(world, fever, &(struct take_event){.taker = world->player, .stacks = 2});
    assert_int_equal(GROWTH(fever, SCALING_STACKS, "souls", 100), 9);
}

TEST(a_floor_has_its_modes_gifts_and_a_bounty_only_with_a_clock)
{
    const struct gift_spec gifts[3] = {0};
    struct mode_spec mode = {.gifts = {gifts, 1}, .bounty_seconds = 3};
    struct floor_spec floor = {.gifts = {gifts + 1, 2}};
    sketch("@");
    sg_world_set_place(world, &mode, &floor);
    world->curse = 2;
    world->twist = gifts;

    struct world *clone = sg_world_clone(world);
    assert_ptr_equal(clone->floor, &floor);
    assert_int_equal(clone->gifts[MODE_GIFTS].count, 1);
    assert_int_equal(clone->gifts[FLOOR_GIFTS].count, 2);
    assert_int_equal(clone->bounty_ms, 3000);
    assert_int_equal(clone->curse, 2);
    assert_ptr_equal(clone->twist, gifts);
    sg_world_free(clone);

    mode.clock = CLOCK_NONE;
    sg_world_set_place(world, &mode, &floor);
    assert_int_equal(world->bounty_ms, 0);
}

TEST(a_world_comes_back_whole_from_being_packed)
{
    sketch("@r!");
    put("Key", AT(2, 0));
    VEC_PUSH(world->rooms, (struct rect){0, 0, 3, 1});
    VEC_PUSH(world->warded, (struct rect){1, 0, 2, 1});
    VEC_PUSH(world->cashed, the("Rat")->id);
    sg_counter_set(world, NULL, "bells", 2);
    sg_add_sand(world, 500, CAUSE_GOLD);
    world->random.state = 77;

    struct world *packed = sg_world_pack(world), *clone = sg_world_clone(packed);
    sg_world_free(packed);
    assert_int_equal(hash_of(clone), hash_of(world));
    assert_int_equal(clone->rooms.count, 1);
    assert_int_equal(clone->warded.count, 1);
    assert_int_equal(clone->ledger.ms[CAUSE_GOLD], 500);
    assert_ptr_equal(clone->player, find_in(clone, "Hero"));
    assert_ptr_equal(clone->actors.items[0], find_in(clone, "Rat"));
    assert_ptr_equal(clone->top[2], find_in(clone, "Key"));
    sg_world_free(clone);
}

#define assert_changes_hash(change)                                                                \
    do {                                                                                           \
        uint64_t before = hash_of(world);                                                          \
        change;                                                                                    \
        assert_int_not_equal(hash_of(world), before);                                              \
    } while (0)

TEST(the_hash_covers_all_that_play_depends_on)
{
    sketch("@r.");
    assert_changes_hash(lay("Water", AT(2, 0)));
    assert_changes_hash(world->random.state++);
    assert_changes_hash(world->roster.last_id++);
    assert_changes_hash(world->state.steps++);
    assert_changes_hash(sg_counter_set(world, NULL, "bells", 1));
    assert_changes_hash(VEC_PUSH(world->cashed, the("Rat")->id));
    assert_changes_hash(sg_place(world, the("Rat"), AT(2, 0)));
}

TEST(the_ledger_has_what_the_hourglass_really_gained_or_lost)
{
    const int brim = 999999000;
    sketch("@");
    sg_add_sand(world, 5000, CAUSE_START);
    sg_add_sand(world, brim, CAUSE_GOLD);
    assert_int_equal(world->state.sand_ms, brim);
    assert_int_equal(world->ledger.ms[CAUSE_GOLD], brim - 5000);

    /* No entry overflows, however much sand goes round. */
    for (int i = 0; i < 3; i++) {
        sg_add_sand(world, -brim, CAUSE_DRAINED);
        sg_add_sand(world, brim, CAUSE_GOLD);
    }
    assert_int_equal(world->ledger.ms[CAUSE_GOLD], 2000000000);
    assert_int_equal(world->ledger.ms[CAUSE_DRAINED], -2000000000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_adds_up_its_terrain_and_its_things),
        cmocka_unit_test(beyond_the_floor_is_rock_that_nobody_sees_or_stands_on),
        cmocka_unit_test(undug_rock_is_solid_and_opaque),
        cmocka_unit_test(terrain_is_known_by_its_name_its_tags_and_its_wetness),
        cmocka_unit_test(cells_and_actors_are_in_order_of_age_however_they_came),
        cmocka_unit_test(a_cell_has_fuel_if_anything_there_burns_and_it_is_dry),
        cmocka_unit_test(kin_is_a_tag_like_any_other),
        cmocka_unit_test(the_charmed_side_with_the_player_and_things_side_against_them),
        cmocka_unit_test(a_number_grows_by_an_attribute_a_counter_or_the_stacks_after_the_first),
        cmocka_unit_test(a_floor_has_its_modes_gifts_and_a_bounty_only_with_a_clock),
        cmocka_unit_test(a_world_comes_back_whole_from_being_packed),
        cmocka_unit_test(the_hash_covers_all_that_play_depends_on),
        cmocka_unit_test(the_ledger_has_what_the_hourglass_really_gained_or_lost),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
