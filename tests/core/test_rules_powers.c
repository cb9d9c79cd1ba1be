/* The rules of the powers of the glass. */
#include "support/glass.h"
#include "support/observe.h"

#define PLENTY GLASS("start_seconds='1000'")

TEST(a_price_doubles_with_each_use_and_starts_afresh_on_the_next_floor)
{
    STAGE("@>", ">=Stairs", .xml = PLENTY, .mode = "twice");
    for (int price_ms = 6000; price_ms <= 24000; price_ms *= 2) {
        assert_int_equal(arena->view->powers[1].price_ms, price_ms);
        assert_int_equal(arena_cost(arena, FREEZE), price_ms);
        arena_wait(arena, 2);
    }
    assert_int_equal(arena->view->powers[0].price_ms, 8000);
    assert_int_equal(arena_ledger(arena, "powers"), -42000);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena->view->powers[1].price_ms, 6000);
}

TEST(a_power_is_paid_in_full_and_never_on_credit)
{
    STAGE("@", .xml = GLASS("start_seconds='6'"));
    assert_true(arena->view->powers[1].ready);
    arena_wait(arena, 1);
    assert_false(arena->view->powers[1].ready);
    arena_refused(arena, FREEZE, "not sand enough");
    RESTAGE("@", .holds = "Credit",
            .xml = XML(GLASS("start_seconds='1'"),
                       TRAIT("Credit", "<Bonus debt_powers='1' power_price='-50'/>")));
    assert_int_equal(arena_cost(arena, FREEZE), 3000);
}

TEST(a_mode_without_powers_says_so)
{
    STAGE("@", .mode = "wander");
    assert_int_equal(arena->view->power_count, 0);
    arena_refused(arena, UNDO, "no powers");
    RESTAGE("@", .xml = PLENTY);
    arena_refused(arena, COMMAND(SG_POWER, .index = 3), "no such power");
}

TEST(turning_back_undoes_three_actions_but_not_their_sand)
{
    STAGE("@..^...", "^=Spikes", .xml = XML(PLENTY, TRAP("Spikes", DAMAGE(10, "fire"))));
    arena_refused(arena, UNDO, "nothing to undo");
    arena_move(arena, SG_E, 4);
    const struct sg_preview preview = *sg_game_preview(arena->game, &UNDO);
    assert_at(preview.lands, 2, 1);
    assert_int_equal(preview.hp, 100);
    assert_int_equal(preview.sand_ms, 8000);
    assert_int_equal(arena_hurt(arena), 10);
    arena_do(arena, UNDO);
    assert_at(arena->view->at, 2, 1);
    assert_int_equal(arena_hurt(arena), 0);
    assert_int_equal(arena->view->sand_ms, 1000000 - 4 * TURN_MS - 8000);
    assert_int_equal(arena_cost(arena, UNDO), 16000);
    assert_at(arena->view->at, 1, 1);
}

TEST(turning_back_takes_back_gold_and_keeps_the_map)
{
    STAGE("@.$...........", "$=Coin", .xml = XML(PLENTY, GOLD("Coin", 20)));
    arena_move(arena, SG_E, 3);
    struct sg_point farthest = AT(14, 1);
    while (!(arena_cell(arena, farthest).flags & SG_KNOWN))
        farthest.x--;
    assert_int_equal(arena_cost(arena, UNDO), 28000);
    assert_int_equal(arena_ledger(arena, "gold"), 0);
    assert_int_equal(arena_count(arena, "Coin"), 1);
    assert_int_equal(arena_cell(arena, farthest).flags & (SG_KNOWN | SG_IN_SIGHT), SG_KNOWN);
}

TEST(the_dice_go_back_too_however_long_the_run_and_through_a_save)
{
    for (int before = 0; before < 40; before += 3) {
        STAGE("@W", "W=Wild", .seed = (uint64_t)before,
              .xml = XML(PLENTY, HEIR("Wild", "Dummy", "<Health max='9000'/>"),
                         GEAR("Flail", "melee", "<Damage min='1' max='99'/>")),
              .holds = "Flail");
        int wounds[3];
        arena_move(arena, SG_E, before);
        for (int blow = 0; blow < 3; blow++) {
            arena_move(arena, SG_E, 1);
            wounds[blow] = arena_wounds(arena, "Wild");
        }
        arena_reload(arena);
        arena_do(arena, UNDO);
        arena_reload(arena);
        for (int blow = 0; blow < 3; blow++) {
            arena_move(arena, SG_E, 1);
            assert_int_equal(arena_wounds(arena, "Wild"), wounds[blow]);
        }
    }
}

TEST(the_glass_does_not_turn_back_past_stairs_a_purchase_or_a_death)
{
    STAGE("^@L>", "^=Spikes L=Lender >=Stairs", .mode = "twice",
          .xml = XML(PLENTY, LENDER, TRAP("Spikes", DAMAGE(100, "fire"))));
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena->view->deaths, 1);
    arena_refused(arena, UNDO, "nothing to undo");
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_BUY));
    arena_refused(arena, UNDO, "nothing to undo");
    arena_move(arena, SG_E, 1);
    arena_do(arena, UNDO);
    assert_at(arena->view->at, 3, 1);
    assert_int_equal(arena->view->owed_ms, 40000);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_refused(arena, UNDO, "nothing to undo");
}

TEST(a_standstill_holds_all_else_for_two_turns)
{
    STAGE("@B", .xml = PLENTY);
    arena_await(arena, "brute");
    arena_wait(arena, 2);
    int hurt = arena_hurt(arena);
    arena_do(arena, FREEZE);
    assert_int_equal(arena->view->threat, 0);
    arena_refused(arena, FREEZE, "would do nothing");
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), hurt);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), hurt + 5);
}

TEST(the_hunter_heeds_no_power)
{
    STAGE("@...........", .holds = "Credit",
          .xml = XML(GLASS("start_seconds='1'"), TRAIT("Credit", "<Bonus debt_powers='1'/>")));
    arena_wait(arena, 4);
    struct sg_point at = arena_thing(arena, "Chaser").at;
    arena_do(arena, UNDO);
    assert_at(arena_thing(arena, "Chaser").at, at.x, at.y);
    arena_do(arena, FREEZE);
    arena_wait(arena, 2);
    assert_int_equal(arena_thing(arena, "Chaser").at.x, at.x - 2);
}

TEST(digging_opens_three_cells_at_most_and_spares_the_edge)
{
    STAGE("@####.#.", .xml = PLENTY);
    arena_refused(arena, BORE(SG_N), "would do nothing that way");
    assert_int_equal(arena_cost(arena, BORE(SG_E)), 6000);
    assert_said("more behind it");
    arena_move(arena, SG_E, 3);
    arena_refused(arena, COMMAND(SG_MOVE, SG_E), "wall");
    arena_refused(arena, BORE(SG_W), "would do nothing");
    arena_do(arena, BORE(SG_E));
    assert_said("crumbles through");
    arena_move(arena, SG_E, 2);
    arena_refused(arena, COMMAND(SG_MOVE, SG_E), "wall");
}

TEST(a_standstill_never_holds_the_player)
{
    STAGE("@", .xml = XML(PLENTY, "<entity name='Tester' merge='true'><Mind/><rule "
                                  "on='turn'><Standstill/></rule></entity>"));
    arena_wait(arena, 9);
    assert_int_equal(arena->view->turn, 9);
}

TEST(the_preview_of_turning_back_says_if_that_moment_was_deadly)
{
    STAGE("....@K", "K=Killer",
          .xml = XML(PLENTY, HEIR("Killer", "Brute",
                                  "<remove part='Hunter'/><Damage min='500' max='500'/>")));
    while (!arena->view->in_peril)
        arena_wait(arena, 1);
    arena_move(arena, SG_W, 3);
    assert_false(arena->view->in_peril);
    assert_true(sg_game_preview(arena->game, &UNDO)->in_peril);
}

TEST(powers_are_free_where_there_is_no_clock)
{
    STAGE("@", .xml = GLASS("clock='none'"));
    assert_int_equal(sg_game_preview(arena->game, &FREEZE)->sand_ms, 0);
}

TEST(the_ledger_lists_only_causes_that_have_moved_sand)
{
    STAGE("@.", .xml = PLENTY);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->ledger_count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_price_doubles_with_each_use_and_starts_afresh_on_the_next_floor),
        ARENA_TEST(a_power_is_paid_in_full_and_never_on_credit),
        ARENA_TEST(a_mode_without_powers_says_so),
        ARENA_TEST(turning_back_undoes_three_actions_but_not_their_sand),
        ARENA_TEST(turning_back_takes_back_gold_and_keeps_the_map),
        ARENA_TEST(the_dice_go_back_too_however_long_the_run_and_through_a_save),
        ARENA_TEST(the_glass_does_not_turn_back_past_stairs_a_purchase_or_a_death),
        ARENA_TEST(a_standstill_holds_all_else_for_two_turns),
        ARENA_TEST(the_hunter_heeds_no_power),
        ARENA_TEST(digging_opens_three_cells_at_most_and_spares_the_edge),
        ARENA_TEST(a_standstill_never_holds_the_player),
        ARENA_TEST(the_preview_of_turning_back_says_if_that_moment_was_deadly),
        ARENA_TEST(powers_are_free_where_there_is_no_clock),
        ARENA_TEST(the_ledger_lists_only_causes_that_have_moved_sand),
    };
    return cmocka_run_group_tests_name("rules powers", tests, NULL, NULL);
}
