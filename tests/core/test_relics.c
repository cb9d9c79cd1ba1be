/* Offers of relics, the pack, curses, twists, feats and a body of sand. */
#include "game/blueprints.h"
#include "support/observe.h"

#include <stdlib.h>

static const char *const relics =
    "<entity name='R1' inherits='Relic'><Look label='one'/><Relic family='fire'/>"
    "  <rule on='step'><Sand seconds='1'/></rule></entity>"
    "<entity name='R2' inherits='Relic'><Item price='7'/><Relic family='fire'/></entity>"
    "<entity name='R3' inherits='Relic'><Item price='0'/></entity>"
    "<entity name='R4' inherits='Relic'/><entity name='R5' inherits='Relic'/>"
    "<entity name='Stall'><Shop relics='3'/><holds entity='R1'/><holds entity='R2' count='2'/>"
    "  <holds entity='R3'/><holds entity='R4'/><holds entity='R5'/></entity>"
    "<entity name='Gift' inherits='Stall'><Shop free='true'/></entity>";

TEST(a_shop_offers_three_relics_that_the_player_lacks_and_sells_one)
{
    STAGE("@s", "s=Stall", "R1", relics);
    arena_move(arena, SG_E, 1);
    const struct sg_items *offers = &arena->view->lists[SG_OFFERS];
    assert_int_equal(offers->count, 3);
    assert_string_equal(offers->items[0].name, "R2");
    assert_string_equal(offers->items[0].works_with, "one");
    assert_string_equal(offers->items[1].works_with, "");
    assert_true(offers->items[1].free && !offers->items[0].free);
    int sand_ms = arena->view->sand_ms;
    arena_do(arena, COMMAND(SG_BUY, .index = 0));
    assert_int_equal(arena->view->sand_ms, sand_ms - 7000);
    assert_int_equal(arena->view->relics.count, 2);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 0);
}

TEST(a_free_shop_asks_nothing)
{
    STAGE("@s", "s=Gift", "R1", relics);
    arena_move(arena, SG_E, 1);
    int sand_ms = arena->view->sand_ms;
    arena_do(arena, COMMAND(SG_BUY, .index = 0));
    assert_int_equal(arena->view->sand_ms, sand_ms);
    assert_string_equal(arena->view->relics.items[1].name, "R2");
}

TEST(a_pay_off_is_offered_only_to_a_player_who_can_start_it)
{
    STAGE("@s!", "s=Stall !=Spark",
          .xml = "<entity name='Spark' inherits='Relic'><Relic counts='sparks'/></entity>"
                 "<entity name='Fuel' inherits='Relic'><Relic needs='sparks'/></entity>"
                 "<entity name='Plain' inherits='Relic'/>"
                 "<entity name='Stall'><Shop relics='1'/>"
                 "  <holds entity='Fuel'/><holds entity='Plain'/></entity>");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_find(arena, SG_OFFERS, "Plain"), 0);
    arena_move(arena, SG_E, 1);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_find(arena, SG_OFFERS, "Fuel"), 0);
}

TEST(a_relic_is_named_when_it_acts)
{
    STAGE("@.", NULL, "R1", relics);
    arena_move(arena, SG_E, 1);
    assert_non_null(strstr(arena->said, "[one] The sand runs upwards"));
    assert_int_equal(arena->view->events[arena->view->event_count - 1].kind, SG_EVENT_RELIC);
}

TEST(worn_gear_takes_no_slot_and_spare_gear_is_left_lying)
{
    STAGE("@bm", "b=Bow m=Mace", "Khopesh");
    int room = arena->view->lists[SG_PACK].room;
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->lists[SG_PACK].count, 2);
    assert_int_equal(arena->view->lists[SG_PACK].room, room + 1);
    assert_non_null(strstr(arena->said, "and have the khopesh ("));
    arena_do(arena, COMMAND(SG_TAKE));
    assert_int_equal(arena_find(arena, SG_PACK, "Mace"), 2);
    const struct sg_items *carried = &arena->view->lists[SG_PACK];
    for (int i = 0; i < carried->count; i++) {
        assert_int_equal(carried->items[i].slotless, carried->items[i].worn);
        assert_false(carried->items[i].free);
    }
}

TEST(a_body_of_sand_spills_it_and_healing_returns_no_more_than_that)
{
    STAGE("@t", "t=Spike", "Salve",
          "<entity name='Tester' merge='true'><Health sand_ms='2000'/></entity>"
          "<entity name='Salve' inherits='Potion'><Heal amount='50'/></entity>"
          "<entity name='Spike'><Trigger on='enter'/><Damage min='3' max='3'/></entity>");
    int sand_ms = arena->view->sand_ms;
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->sand_ms, sand_ms - 500 - 6000);
    arena_use(arena, "Salve", SELF);
    assert_int_equal(arena->view->sand_ms, sand_ms - 1000);
}

TEST(a_summons_that_replaces_is_not_refused_at_its_limit)
{
    STAGE("@...", NULL, "Call",
          "<entity name='Call'><Skill cost='0' target='cell'/>"
          "<Spawn entity='Dummy' most='2' replaces='true'/></entity>");
    for (int x = 4; x > 1; x--)
        arena_use(arena, "Call", AT(x, 1));
    assert_int_equal(arena_count(arena, "Dummy"), 2);
    assert_false(arena_cell(arena, AT(4, 1)).flags & SG_CREATURE);
}

TEST(a_feat_is_earned_once)
{
    STAGE("@..", NULL, "Deeds",
          "<entity name='Deeds' inherits='Innate'><rule on='step'>"
          "<Feat name='Walker' label='walker' description='Walk.'/></rule></entity>");
    assert_int_equal(arena->view->feats.count, 0);
    arena_move(arena, SG_E, 1);
    assert_non_null(strstr(arena->said, "walker"));
    arena_move(arena, SG_E, 1);
    assert_null(strstr(arena->said, "walker"));
    assert_int_equal(arena->view->feats.count, 1);
    assert_string_equal(arena->view->feats.items[0].name, "Walker");
}

TEST(curses_add_up_and_only_a_date_has_a_twist)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *stock = sg_blueprints_load(NULL, 0, faults);
    struct sg_game *daily = sg_game_new(stock, &(struct sg_setup){20270101, .curse = 2}, faults);
    struct sg_game *plain = sg_game_new(stock, &(struct sg_setup){.seed = 20271301}, faults);
    assert_string_not_equal(sg_game_view(daily)->twist, "");
    assert_string_equal(sg_game_view(plain)->twist, "");
    assert_int_equal(sg_game_view(daily)->curse, 2);
    assert_true(sg_game_view(daily)->sand_ms < sg_game_view(plain)->sand_ms);
    char *character = sg_game_describe_player(daily);
    struct sg_choice choice;
    for (int level = 1; level <= 10; level++) {
        assert_true(sg_blueprints_curse(stock, NULL, level, &choice));
        assert_int_equal(strstr(character, choice.description) != NULL, level <= 2);
    }
    assert_null(sg_game_new(stock, &(struct sg_setup){.curse = 11}, faults));
    assert_non_null(strstr(sg_faults_at(faults, 0), "expected 0 to 10"));
    assert_true(sg_blueprints_relic(stock, 59, &choice) && sg_blueprints_feat(stock, 29, &choice));
    free(character);
    sg_game_free(daily);
    sg_game_free(plain);
    sg_blueprints_free(stock);
    sg_faults_free(faults);
}

TEST(a_seed_favours_the_same_entries_on_every_floor)
{
    static const char *const mod =
        "<table name='Odds' favours='1'><entry entity='Coin'/><entry entity='Key'/></table>"
        "<entity name='Coin' merge='true'><remove part='Gold'/><Item stowage='pocket'/></entity>"
        "<entity name='Bag' inherits='Chest'><holds table='Odds' count='100'/></entity>";
    int keyed_seeds = 0;
    STAGE("b@>", "b=Bag >=Stairs", .xml = mod, .mode = "twice");
    for (uint64_t seed = 1; seed <= 10; seed++) {
        arena_restart(arena, (struct sg_setup){seed, .mode = "twice", .preset = "tester"});
        arena_move(arena, SG_W, 1);
        int first = arena->view->keys;
        arena_move(arena, SG_E, 1);
        arena_do(arena, COMMAND(SG_DESCEND));
        arena_move(arena, SG_W, 1);
        int second = arena->view->keys - first;
        assert_true((first > 65 && second > 65) || (first < 35 && second < 35));
        keyed_seeds += first > 65;
    }
    assert_true(keyed_seeds >= 1 && keyed_seeds <= 9);
}

TEST(a_day_picks_the_twist_of_any_seed_and_a_save_keeps_it)
{
    STAGE("@");
    struct sg_setup setup = {.seed = 20270102, .floor = "Arena", .preset = "tester"};
    arena_restart(arena, setup);
    const char *twist = arena->view->twist;
    setup.seed = 7;
    setup.day = 20270102;
    arena_restart(arena, setup);
    arena_reload(arena);
    assert_string_equal(arena->view->twist, twist);
    setup.day++;
    arena_restart(arena, setup);
    assert_string_not_equal(arena->view->twist, twist);
}

TEST(every_stock_entity_can_be_described_for_the_codex)
{
    STAGE("@");
    const struct library *library = sg_blueprints_library(arena->blueprints);
    const struct entity_spec *spec;
    for (int i = 0; (spec = sg_library_entity_at(library, i)); i++) {
        char *description = sg_blueprints_describe(arena->blueprints, spec->prototype.name);
        assert_contains(description, "\n");
        free(description);
    }
    assert_null(sg_blueprints_describe(arena->blueprints, "Nothing"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_shop_offers_three_relics_that_the_player_lacks_and_sells_one),
        ARENA_TEST(a_free_shop_asks_nothing),
        ARENA_TEST(a_pay_off_is_offered_only_to_a_player_who_can_start_it),
        ARENA_TEST(a_relic_is_named_when_it_acts),
        ARENA_TEST(worn_gear_takes_no_slot_and_spare_gear_is_left_lying),
        ARENA_TEST(a_body_of_sand_spills_it_and_healing_returns_no_more_than_that),
        ARENA_TEST(a_summons_that_replaces_is_not_refused_at_its_limit),
        ARENA_TEST(a_feat_is_earned_once),
        ARENA_TEST(a_seed_favours_the_same_entries_on_every_floor),
        ARENA_TEST(a_day_picks_the_twist_of_any_seed_and_a_save_keeps_it),
        ARENA_TEST(every_stock_entity_can_be_described_for_the_codex),
        cmocka_unit_test(curses_add_up_and_only_a_date_has_a_twist),
    };
    return cmocka_run_group_tests_name("relics", tests, NULL, NULL);
}
