/* Bringing things to life: floors from plans, summons, gifts, changes of shape and statuses. */
#include "support/sketch.h"
#include "world/affliction.h"

static const char things[] =
    XML(GEAR("Club", "melee", ""), TRAIT("Fur", ""), TRAIT("Scales", ""),
        ENTITY("Fever", "<Look label='feverish' description='Hot.'/><Status stacks='3'/>"
                        "<Lifetime turns='5'/>"),
        STATUS("Echo", "<Afflict status='Echo'/>"), TRAIT("Ward", "<Immune status='Fever'/>"),
        TRAIT("Gloat", TELLS("afflict")), VARIANT("Mimic", "Vase", HOLDS("Potion") HOLDS("Club")),
        VARIANT("Guard", "Rat", HOLDS("Potion") HOLDS("Club") HOLDS("Fur") HOLDS("Coin")),
        VARIANT("Snake", "Rat", HOLDS("Coin") HOLDS("Scales")),
        VARIANT("Cart", "Vase", HOLDS("Guard")), VARIANT("Urn", "Vase", "<Tags are='clay'/>"));

static const char loot[] =
    XML("<table name='Coins'><entry entity='Coin'/></table>",
        VARIANT("Purse", "Vase",
                "<holds table='Coins' count='3'/><holds entity='Key' count='100' chance='50'/>"),
        VARIANT("Hoard", "Chest", HOLDS("Purse")),
        "<theme name='Den'><legend char='.' "
        "terrain='Floor'/><sample>\n...\n...\n...\n</sample></theme>",
        "<table name='Local'><entry entity='Potion' theme='Den'/></table>",
        VARIANT("Shelf", "Vase", "<holds table='Local'/>"));

static int load(void **state)
{
    (void)state;
    char *xml = sg_format("%s%s", things, loot);
    sketch_open(xml);
    free(xml);
    return 0;
}

static const struct thing_spec *thing(const char *name)
{
    return &sg_library_entity(library, name)->thing;
}

static struct gift_spec gift_of(const char *name)
{
    return (struct gift_spec){.spawn.thing = thing(name), .to = TO_MONSTERS, .chance = 100};
}

static bool wears(const struct entity *wearer, const char *name)
{
    const struct entity *item = sg_held_named(wearer, name);
    return item && item->worn;
}

/* A row of six cells, with nothing on it. */
static struct plan bare_plan(void)
{
    sketch("......");
    return (struct plan){.terrain = sg_grid_copy(&world->terrain)};
}

static void build(const struct plan *plan, uint64_t seed)
{
    sg_world_free(world);
    world = sg_world_build(library, plan, seed, 1);
}

TEST(a_new_entity_is_due_now_and_dressed_however_deep_it_is_held)
{
    sketch("@");
    world->state.now = 700;
    assert_int_equal(make("Cart")->due, 700);
    assert_true(wears(the("Guard"), "Club"));
    assert_false(wears(the("Guard"), "Potion"));
}

TEST(a_summoned_creature_has_only_what_it_wears)
{
    sketch("@");
    struct entity *guard = sg_spawn_named(world, "Guard");
    assert_int_equal(guard->held.count, 2);
    assert_true(wears(guard, "Club") && wears(guard, "Fur"));
    assert_int_equal(sg_spawn_named(world, "Mimic")->held.count, 2);
    assert_null(sg_spawn_named(world, "Nobody"));
    assert_null(sg_spawn_named(world, NULL));
}

TEST(a_floor_holds_so_many_summoned_creatures_and_says_so_once)
{
    sketch("@rrr..");
    rules.most_summoned = 2;
    for (int x = 4; x < 6; x++) {
        struct entity *rat = sg_spawn_named(world, "Rat");
        assert_non_null(rat);
        sg_place(world, rat, AT(x, 0));
    }
    assert_null(sg_spawn_named(world, "Rat"));
    assert_heard("Rat can appear: a floor holds 2 summoned creatures and 40 other things");
    assert_null(sg_spawn_named(world, "Rat"));
    assert_silence();
    assert_non_null(sg_spawn_named(world, "Potion"));
    rules.most_summoned = 0;
    assert_non_null(sg_spawn_named(world, "Rat"));

    sketch("@.");
    rules.most_summoned = 1;
    put("Rat", AT(1, 0));
    assert_null(sg_spawn_named(world, "Rat"));
}

TEST(a_floor_holds_twenty_times_as_many_other_summoned_things)
{
    sketch("@!!!");
    rules.most_summoned = 2;
    for (int i = 0; i < 40; i++)
        assert_non_null(sg_spawn_named(world, "Potion"));
    assert_null(sg_spawn_named(world, "Potion"));
    assert_null(sg_spawn_named(world, "Rat"));
}

TEST(a_summoned_enemy_gets_only_the_gifts_that_are_certain_for_every_monster)
{
    sketch("@");
    struct gift_spec scales = gift_of("Scales"), gifts[7];
    for (int i = 0; i < COUNT_OF(gifts); i++)
        gifts[i] = gift_of("Fever");
    gifts[0] = gift_of("Fur");
    gifts[1].to = TO_PLAYER;
    gifts[2].tag = "clay";
    gifts[3].chance = 99;
    gifts[4].spawn = (struct spawn_spec){.table = sg_library_table(library, "Coins")};
    gifts[5].curse = 1;
    gifts[6].twist = true;
    world->gifts[MODE_GIFTS] = (gift_list)SPAN_OF(gifts);
    world->gifts[FLOOR_GIFTS] = (gift_list){&scales, 1};
    struct entity *rat = sg_spawn_named(world, "Rat");
    assert_int_equal(rat->held.count, 2);
    assert_true(wears(rat, "Fur") && wears(rat, "Scales"));
    assert_int_equal(sg_spawn_named(world, "Pet")->held.count, 0);
}

TEST(a_floors_gifts_go_to_each_enemy_or_to_all_with_their_tag)
{
    for (int source = 0; source < GIFT_SOURCES; source++) {
        sketch("rp@");
        struct entity *caged = hand(put("Urn", AT(2, 0)), "Rat");
        struct gift_spec gifts[] = {gift_of("Fur"), gift_of("Coin"), gift_of("Fever"),
                                    gift_of("Fever"), gift_of("Fever")};
        gifts[1].tag = "clay";
        gifts[2].to = TO_PLAYER;
        gifts[3].chance = 0;
        gifts[4].curse = 1;
        world->gifts[source] = (gift_list)SPAN_OF(gifts);
        sg_hand_out_gifts(world, 1, 1);
        assert_true(wears(the("Rat"), "Fur"));
        assert_ptr_equal(the("Coin")->holder, the("Urn"));
        assert_null(find_in(world, "Fever"));
        assert_int_equal(the("Rat")->held.count, 1);
        assert_int_equal(the("Pet")->held.count + caged->held.count, 0);
    }
}

TEST(a_change_of_shape_keeps_loot_and_statuses_but_not_what_the_old_shape_wore)
{
    sketch("@.");
    struct entity *guard = put("Guard", AT(1, 0)), *coin = the("Coin");
    hand(guard, "Fever");
    world->state.now = 500;
    struct entity *snake = sg_transform(world, guard, "Snake");
    assert_true(guard->doomed);
    assert_int_equal(snake->id.number, guard->id.number);
    assert_int_equal(snake->due, 600);
    assert_ptr_equal(world->top[1], snake);
    assert_null(snake->under);
    assert_true(wears(snake, "Scales") && wears(snake, "Fever"));
    assert_ptr_equal(sg_held_named(snake, "Coin"), coin); /* and it brings no coin of its own */
    assert_non_null(sg_held_named(snake, "Potion"));
    assert_int_equal(snake->held.count, 4);
}

TEST(what_stops_being_a_creature_loses_its_statuses)
{
    sketch("@r");
    hand(the("Rat"), "Fever");
    hand(the("Rat"), "Fur");
    struct entity *key = hand(the("Rat"), "Key"), *mimic = sg_transform(world, the("Rat"), "Mimic");
    assert_ptr_equal(key->holder, mimic);
    assert_non_null(sg_held_named(mimic, "Potion"));
    assert_int_equal(mimic->held.count, 3);
    assert_int_equal(world->actors.count, 0);
}

TEST(what_changes_shape_in_the_hand_stays_there)
{
    sketch("@");
    sg_transform(world, hand(world->player, "Potion"), "Club");
    assert_true(wears(world->player, "Club"));
    assert_int_equal(world->player->held.count, 1);
}

TEST(a_copy_has_the_originals_state_and_belongings_under_new_ids)
{
    sketch("@");
    struct entity *guard = make("Guard");
    int last_id = world->roster.last_id;
    sg_send_hurt(world, guard, &(struct hurt_event){.amount = 3});
    struct entity *copy = sg_spawn_copy(world, guard);
    assert_int_equal(copy->id.number, last_id + 1);
    assert_int_equal(sg_vitals(world, copy).hp, 7);
    assert_int_equal(copy->held.count, 4);
    assert_int_equal(guard->held.count, 4);
    assert_true(wears(copy, "Club") && !wears(copy, "Potion"));
}

TEST(a_blueprint_can_be_looked_at_without_bringing_it_into_play)
{
    sketch("@");
    assert_string_equal(sg_blueprint_look(world, "Rat").label, "rat");
    assert_null(sg_blueprint_look(world, "Nobody").label);
    assert_null(sg_blueprint_look(world, NULL).label);
    assert_int_equal(world->roster.all.count, 1);
}

TEST(a_floor_has_its_plans_rooms_and_wards_vaults_and_prefabs)
{
    static const struct prefab_spec prefab;
    struct plan plan = bare_plan();
    VEC_PUSH(plan.rooms, (struct room){.rect = {0, 0, 2, 1}});
    VEC_PUSH(plan.rooms, (struct room){.rect = {2, 0, 2, 1}, .vault = true});
    VEC_PUSH(plan.rooms, (struct room){.rect = {4, 0, 2, 1}, .prefab = &prefab});
    build(&plan, 1);
    assert_int_equal(world->rooms.count, 3);
    assert_int_equal(world->warded.count, 2);
    assert_int_equal(world->warded.items[0].x, 2);
    assert_int_equal(world->warded.items[1].x, 4);
    uint64_t dice = world->random.state;
    build(&plan, 2);
    assert_int_not_equal(world->random.state, dice);
    sg_plan_free(&plan);
}

TEST(a_floors_things_are_placed_with_their_loot_rolled)
{
    struct plan plan = bare_plan();
    VEC_PUSH(plan.rooms,
             (struct room){.rect = {4, 0, 1, 1}, .theme = sg_library_theme_at(library, 0)});
    VEC_PUSH(plan.placements, (struct placement){.at = {1, 0}, .thing = thing("Hoard")});
    VEC_PUSH(plan.placements,
             (struct placement){
                 {2, 0}, thing("Rat"), thing("Crystal"), sg_library_table(library, "Coins")});
    for (int x = 4; x < 6; x++)
        VEC_PUSH(plan.placements, (struct placement){.at = {x, 0}, .thing = thing("Shelf")});
    build(&plan, 1);
    assert_point(the("Hoard")->at, 1, 0);
    assert_null(the("Hoard")->group);
    assert_int_equal(sg_count_held(the("Purse"), TRAIT_GOLD), 3);
    assert_between(sg_count_held(the("Purse"), TRAIT_KEY), 25, 75);
    assert_ptr_equal(the("Crystal")->holder, the("Rat"));
    assert_string_equal(the("Rat")->group, "Coins");
    assert_int_equal(world->top[4]->held.count, 1); /* only this shelf is in the den */
    assert_int_equal(world->top[5]->held.count, 0);
    sg_plan_free(&plan);
}

TEST(a_floor_needs_no_more_crystals_than_it_has_outside_a_prefabs_gates)
{
    static const struct prefab_spec prefab;
    struct plan plan = bare_plan();
    VEC_PUSH(plan.rooms, (struct room){.rect = {0, 0, 2, 1}});
    VEC_PUSH(plan.rooms, (struct room){.rect = {4, 0, 2, 1}, .prefab = &prefab});
    plan.prefab_crystals = 1;
    sketch("*C*.*C");
    hand(world->top[1], "Crystal");
    hand(hand(world->top[5], "Vase"), "Crystal");
    struct floor_spec floor = {.crystals_needed = 2};
    assert_int_equal(sg_crystals_needed(world, &plan, (struct plan_request){.floor = &floor}), 2);
    assert_int_equal(
        sg_crystals_needed(world, &plan, (struct plan_request){.floor = &floor, .last = true}), 4);
    floor.crystals_needed = 9;
    assert_int_equal(sg_crystals_needed(world, &plan, (struct plan_request){.floor = &floor}), 4);
    sg_plan_free(&plan);
}

TEST(a_new_status_is_announced_if_it_is_listed_and_seen)
{
    sketch("@r#p");
    sg_afflict(world, the("Rat"), "Fever", world->player);
    assert_true(wears(the("Rat"), "Fever"));
    assert_string_equal(logged(SG_EVENT_STATUS).name, "Fever");
    assert_string_equal(heard(), "The rat is feverish.");
    sg_afflict(world, the("Rat"), "Fur", NULL);
    sg_afflict(world, the("Pet"), "Fever", NULL);
    assert_true(wears(the("Rat"), "Fur") && wears(the("Pet"), "Fever"));
    assert_silence();
}

TEST(a_status_given_again_starts_afresh_and_stacks)
{
    sketch("@r");
    sg_afflict(world, the("Rat"), "Fever", NULL);
    sg_send_turn(world, the("Fever"), &(struct turn_event){TURN});
    assert_int_equal(sg_stow(world, the("Fever")).turns, 4);
    sg_afflict(world, the("Rat"), "Fever", NULL);
    assert_int_equal(the("Rat")->held.count, 1);
    assert_int_equal(sg_stow(world, the("Fever")).turns, 5);
    assert_int_equal(sg_stow(world, the("Fever")).stacks, 2);
}

TEST(things_the_immune_and_the_dead_take_no_status)
{
    sketch("@rvp");
    struct entity *pet = the("Pet");
    hand(world->player, "Gloat");
    hand(the("Rat"), "Ward");
    sg_destroy(world, pet);
    sg_afflict(world, the("Rat"), "Fever", world->player);
    sg_afflict(world, the("Vase"), "Fever", world->player);
    sg_afflict(world, pet, "Fever", world->player);
    sg_afflict(world, the("Rat"), "Nothing", NULL);
    assert_null(find_in(world, "Fever"));
    assert_silence();
}

TEST(a_giver_hears_of_a_status_given_to_another)
{
    sketch("@r");
    hand(world->player, "Gloat");
    sg_afflict(world, world->player, "Fur", world->player);
    assert_silence();
    sg_afflict(world, the("Rat"), "Fur", world->player);
    assert_heard("Afflict!");
}

TEST(a_status_is_described_with_its_parts_but_not_for_ever)
{
    sketch("@");
    struct text lines = {0};
    struct describe_query describe = {world->player, &lines};
    sg_describe_status(world, "Nothing", &describe);
    assert_int_equal(lines.length, 0);
    sg_describe_status(world, "Fever", &describe);
    assert_contains(lines.bytes, "Feverish: Hot.\n");
    assert_contains(lines.bytes, "5 turns");
    sg_text_clear(&lines);
    sg_describe_status(world, "Echo", &describe);
    assert_contains(lines.bytes, "Echo.\n");
    assert_between((int)lines.length, 1, 300);
    sg_text_free(&lines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_entity_is_due_now_and_dressed_however_deep_it_is_held),
        cmocka_unit_test(a_summoned_creature_has_only_what_it_wears),
        cmocka_unit_test(a_floor_holds_so_many_summoned_creatures_and_says_so_once),
        cmocka_unit_test(a_floor_holds_twenty_times_as_many_other_summoned_things),
        cmocka_unit_test(a_summoned_enemy_gets_only_the_gifts_that_are_certain_for_every_monster),
        cmocka_unit_test(a_floors_gifts_go_to_each_enemy_or_to_all_with_their_tag),
        cmocka_unit_test(a_change_of_shape_keeps_loot_and_statuses_but_not_what_the_old_shape_wore),
        cmocka_unit_test(what_stops_being_a_creature_loses_its_statuses),
        cmocka_unit_test(what_changes_shape_in_the_hand_stays_there),
        cmocka_unit_test(a_copy_has_the_originals_state_and_belongings_under_new_ids),
        cmocka_unit_test(a_blueprint_can_be_looked_at_without_bringing_it_into_play),
        cmocka_unit_test(a_floor_has_its_plans_rooms_and_wards_vaults_and_prefabs),
        cmocka_unit_test(a_floors_things_are_placed_with_their_loot_rolled),
        cmocka_unit_test(a_floor_needs_no_more_crystals_than_it_has_outside_a_prefabs_gates),
        cmocka_unit_test(a_new_status_is_announced_if_it_is_listed_and_seen),
        cmocka_unit_test(a_status_given_again_starts_afresh_and_stacks),
        cmocka_unit_test(things_the_immune_and_the_dead_take_no_status),
        cmocka_unit_test(a_giver_hears_of_a_status_given_to_another),
        cmocka_unit_test(a_status_is_described_with_its_parts_but_not_for_ever),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
