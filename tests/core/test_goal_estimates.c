/* What the player is told of each goal: its guards, the time to it, and which one is in hand. */
#include "support/observe.h"
#include "support/props.h"

#define EXPLORE COMMAND(SG_EXPLORE)
#define CHOOSE(x, y) COMMAND(SG_CHOOSE_GOAL, .target = AT(x, y))

/* A step takes a second, so that an estimate is a count of steps. */
#define PROPS                                                                                      \
    XML(MODE("turn_ms='1000'"), ENTITY("Secret", "<Look glyph='s' color='clay'/><Rumour/>"),       \
        ENTITY("Embers", "<Hazard/>"), SELF_SKILL("Chart", "<Reveal/>"),                           \
        HEIR("Ox", "Dummy", "<Look label='ox'/><Health max='200'/>"),                              \
        HEIR("Yak", "Ox", "<Look label='yak'/>"),                                                  \
        HEIR("Gnat", "Dummy", "<Look label='gnat'/><Health max='1'/>"),                            \
        HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"),                                              \
        ENTITY("Gem", "<Look glyph='*' color='venom'/><Item/><Crystal/>"),                         \
        HEIR("Keeper", "Brute", "<Health max='1'/>" HOLDS("Gem")),                                 \
        ENTITY("Ladder", "<Look glyph='v'/><Stairs/>"))
#define LEGEND "*=Gem >=Ladder ?=Secret ^=Embers o=Ox y=Yak n=Gnat p=Pet K=Keeper"

static struct sg_goal goal_at(const struct arena *arena, int x)
{
    for (int i = 0; i < arena->view->goal_count; i++)
        if (arena->view->goals[i].at.x == x)
            return arena->view->goals[i];
    fail_msg("no goal is in column %d", x);
    return (struct sg_goal){0};
}

TEST(in_a_corridor_the_guards_are_the_enemies_within_four_steps)
{
    STAGE("*n......@......dnp.o*y...d", LEGEND, .xml = PROPS);
    assert_string_equal(goal_at(arena, 1).guard, "gnat");
    assert_int_equal(goal_at(arena, 1).guards, 1);
    assert_string_equal(goal_at(arena, 21).guard, "ox"); /* the first of the toughest */
    assert_int_equal(goal_at(arena, 21).guards, 3);
}

TEST(in_a_room_the_guards_are_all_the_enemies_in_it)
{
    STAGE("@......o..*......d #########.........", LEGEND, .xml = PROPS);
    assert_string_equal(goal_at(arena, 11).guard, "dummy");
    assert_int_equal(goal_at(arena, 11).guards, 1);
    RESTAGE("*......d ........ o####### .####### .####### @#######", LEGEND, .xml = PROPS);
    assert_int_equal(goal_at(arena, 1).guards, 2); /* the doorway is part of it */
}

TEST(a_goal_in_the_dark_is_drawn_as_an_outline_and_a_mark_as_a_question)
{
    STAGE("@.........*.>?d", LEGEND, .xml = PROPS, .mode = "twice");
    struct sg_cell gem = arena_cell(arena, AT(11, 1)), mark = arena_cell(arena, AT(14, 1));
    assert_int_equal(gem.glyph, '*');
    assert_int_equal(gem.color, SG_COLOR_VENOM);
    assert_int_equal(gem.flags, SG_OUTLINE);
    assert_int_equal(arena_cell(arena, AT(13, 1)).glyph, 'v');
    assert_int_equal(mark.glyph, '?');
    assert_int_equal(mark.color, SG_COLOR_MAGIC);
    assert_int_equal(arena->view->marks[0].kind, SG_GOAL_MARK);
    assert_int_equal(arena->view->marks[0].guards + goal_at(arena, 13).guards, 0);

    arena_move(arena, SG_E, 9);
    assert_int_equal(arena_cell(arena, AT(14, 1)).glyph, 's');
    assert_false(arena_cell(arena, AT(11, 1)).flags & SG_OUTLINE);
    arena_refused(arena, CHOOSE(14, 1), "no goal there");
}

TEST(stairs_on_the_last_floor_and_what_is_in_a_chest_are_no_goals)
{
    STAGE("@.......>*", LEGEND, .xml = PROPS);
    assert_int_equal(arena->view->goal_count, 1);
    assert_int_equal(arena->view->stairs_ms, -1);
    RESTAGE("@.......=", "==Box", .mode = "twice",
            .xml = XML(PROPS, HEIR("Box", "Chest", HOLDS("Ladder") HOLDS("Secret") HOLDS("Gem"))));
    assert_int_equal(arena->view->goal_count, 1);
    assert_int_equal(goal_at(arena, 9).kind, SG_GOAL_CRYSTAL);
    assert_int_equal(arena->view->mark_count, 0);
}

TEST(a_step_in_the_dark_counts_for_a_quarter_more_with_two_to_spare)
{
    char map[256] = "@";
    memset(map + 1, '.', 205);
    map[3] = map[9] = '>';
    map[106] = '*';
    STAGE(map, LEGEND, .xml = PROPS, .mode = "twice");
    /* The dark begins six steps away. */
    assert_int_equal(goal_at(arena, 4).seconds, 3);
    assert_int_equal(goal_at(arena, 10).seconds, 6 + 3 + 2);
    assert_int_equal(goal_at(arena, 107).seconds, 6 + 125 + 2);
    assert_int_equal(arena->view->stairs_ms, 3000);
    assert_int_equal(
        sg_game_preview(arena->game, &COMMAND(SG_TRAVEL, .target = AT(107, 1)))->sand_ms,
        (6 + 125 + 2) * 1000);
}

TEST(the_time_to_the_stairs_is_that_to_the_nearest_and_nothing_without_a_clock)
{
    STAGE(">..@.>", LEGEND, .xml = PROPS, .mode = "twice");
    assert_int_equal(arena->view->stairs_ms, 2000);
    arena_move(arena, SG_W, 3);
    assert_int_equal(arena->view->stairs_ms, 0);
    RESTAGE("@..>", ">=Ladder", .xml = XML(ENTITY("Ladder", "<Stairs/>"), MODE("clock='none'")),
            .mode = "twice");
    assert_int_equal(arena->view->stairs_ms, 0);
    assert_int_equal(goal_at(arena, 4).seconds, 0);
}

TEST(a_goal_with_no_way_to_it_is_guessed_at_and_passed_over)
{
    STAGE("*#@...*", LEGEND, .xml = PROPS);
    arena_move(arena, SG_E, 3); /* to see that the corridor ends */
    arena_move(arena, SG_W, 2);
    assert_int_equal(goal_at(arena, 1).seconds, 3 + 2);
    arena_refused(arena, COMMAND(SG_TRAVEL, .target = AT(1, 1)), "no way");
    arena_move(arena, SG_W, 1);
    assert_true(goal_at(arena, 7).chosen);
}

TEST(estimates_go_round_a_hazard_unless_no_goal_is_left_on_this_side)
{
    STAGE("@^* .^. ...", LEGEND, .xml = PROPS);
    assert_int_equal(goal_at(arena, 3).seconds, 4);
    RESTAGE("@^.*", LEGEND, .xml = PROPS);
    assert_int_equal(goal_at(arena, 4).seconds, 3);
    assert_true(goal_at(arena, 4).chosen);
    arena_refused(arena, COMMAND(SG_TRAVEL, .target = AT(4, 1)), "A hazard bars");
    arena_refused(arena, EXPLORE, "beyond a hazard");
}

TEST(with_the_plan_of_the_floor_the_way_is_known_to_the_step)
{
    STAGE("@...........#* .############. ..............", LEGEND, "Chart", PROPS);
    arena_do(arena, COMMAND(SG_TRAVEL, .target = AT(14, 1)));
    assert_at(arena->view->at, 2, 1);
    arena_move(arena, SG_W, 1);
    arena_use(arena, "Chart", SELF);
    assert_int_equal(goal_at(arena, 14).seconds, 15);
    assert_at(sg_game_preview(arena->game, &EXPLORE)->lands, 1, 2);
    assert_at(sg_game_preview(arena->game, &COMMAND(SG_TRAVEL, .target = AT(14, 1)))->lands, 1, 2);

    /* A copy of what the player knows has only guessed at the dark. */
    struct sg_game *known = sg_game_copy_known(arena->game, 1);
    assert_int_equal(sg_game_view(known)->goal_count, 1);
    assert_true(sg_game_view(known)->goals[0].seconds > 15);
    sg_game_free(known);

    for (int left = 15; left; left--) {
        assert_int_equal(goal_at(arena, 14).seconds, left);
        arena_do(arena, EXPLORE);
    }
    assert_int_equal(arena->view->state, SG_WON);
}

TEST(a_crystal_is_followed_while_it_is_carried_and_crossed_off_when_taken)
{
    STAGE("*.......@....K", LEGEND, .xml = PROPS);
    arena_do(arena, CHOOSE(14, 1));
    arena_wait(arena, 6);
    assert_true(goal_at(arena, 10).chosen);
    arena_slay(arena, SG_E, "Keeper");
    assert_true(goal_at(arena, 10).chosen);

    /* The copy lacks the crystal in the dark, but has not lost it as a goal. */
    struct sg_game *known = sg_game_copy_known(arena->game, 1);
    sg_game_do(known, &COMMAND(SG_MOVE, SG_E));
    assert_int_equal(sg_game_view(known)->goal_count, 1);
    assert_at(sg_game_view(known)->goals[0].at, 1, 1);
    sg_game_free(known);

    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->goal_count, 1);
    assert_true(goal_at(arena, 1).chosen);
}

TEST(a_chosen_mark_is_kept_until_it_is_beside_you_and_chosen_stairs_until_underfoot)
{
    STAGE("..@.......?..>........*", LEGEND, .xml = PROPS, .mode = "twice");
    arena_do(arena, CHOOSE(11, 1));
    for (int x = 4; x <= 10; x++) {
        assert_int_equal(arena->view->mark_count, 1);
        assert_true(arena->view->marks[0].chosen && !goal_at(arena, 23).chosen);
        arena_do(arena, EXPLORE);
        assert_at(arena->view->at, x, 1);
    }
    assert_non_null(arena->outcome.stop);
    assert_int_equal(arena->view->mark_count, 0);

    arena_do(arena, CHOOSE(14, 1));
    for (int x = 11; x <= 14; x++) {
        assert_true(goal_at(arena, 14).chosen);
        arena_do(arena, EXPLORE);
        assert_true(!arena->outcome.stop == (x < 14));
    }
    assert_string_equal(arena->outcome.stop, ""); /* they are sealed */
    assert_true(goal_at(arena, 23).chosen);
    arena_do(arena, EXPLORE);
    assert_at(arena->view->at, 15, 1);
}

TEST(choosing_your_own_cell_goes_back_to_the_nearest_goal)
{
    STAGE("*.@...*", LEGEND, .xml = PROPS);
    arena_do(arena, CHOOSE(7, 1));
    assert_true(goal_at(arena, 7).chosen && !goal_at(arena, 1).chosen);
    arena_do(arena, CHOOSE(3, 1));
    assert_true(goal_at(arena, 1).chosen && !goal_at(arena, 7).chosen);
    arena_move(arena, SG_E, 2);
    assert_true(goal_at(arena, 7).chosen);
}

TEST(exploring_keeps_to_its_goal_until_another_is_a_fifth_nearer)
{
    STAGE("*..........@...........*", LEGEND, "Chart", PROPS);
    arena_use(arena, "Chart", SELF);
    arena_do(arena, EXPLORE);
    arena_move(arena, SG_E, 2); /* 12 steps and 11 */
    assert_true(goal_at(arena, 1).chosen);
    arena_move(arena, SG_E, 1); /* 13, which seem 10, and 10 */
    assert_true(goal_at(arena, 1).chosen);
    arena_move(arena, SG_E, 1);
    assert_true(goal_at(arena, 24).chosen);
}

TEST(exploring_leaves_the_stairs_only_for_a_chosen_goal)
{
    STAGE("@>.......?", LEGEND, .xml = PROPS, .mode = "twice");
    arena_do(arena, EXPLORE);
    assert_string_equal(arena->outcome.stop, "You reach the stairs.");
    arena_refused(arena, EXPLORE, "on the stairs");
    arena_refused(arena, COMMAND(SG_TRAVEL, .target = AT(2, 1)), "already there");
    arena_refused(arena, COMMAND(SG_TRAVEL, .target = AT(-1, 1)), "do not know");
    arena_do(arena, CHOOSE(10, 1));
    arena_do(arena, EXPLORE);
    assert_at(arena->view->at, 3, 1);
    arena_do(arena, COMMAND(SG_TRAVEL, .target = AT(2, 1)));
    assert_string_equal(arena->outcome.stop, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(in_a_corridor_the_guards_are_the_enemies_within_four_steps),
        ARENA_TEST(in_a_room_the_guards_are_all_the_enemies_in_it),
        ARENA_TEST(a_goal_in_the_dark_is_drawn_as_an_outline_and_a_mark_as_a_question),
        ARENA_TEST(stairs_on_the_last_floor_and_what_is_in_a_chest_are_no_goals),
        ARENA_TEST(a_step_in_the_dark_counts_for_a_quarter_more_with_two_to_spare),
        ARENA_TEST(the_time_to_the_stairs_is_that_to_the_nearest_and_nothing_without_a_clock),
        ARENA_TEST(a_goal_with_no_way_to_it_is_guessed_at_and_passed_over),
        ARENA_TEST(estimates_go_round_a_hazard_unless_no_goal_is_left_on_this_side),
        ARENA_TEST(with_the_plan_of_the_floor_the_way_is_known_to_the_step),
        ARENA_TEST(a_crystal_is_followed_while_it_is_carried_and_crossed_off_when_taken),
        ARENA_TEST(a_chosen_mark_is_kept_until_it_is_beside_you_and_chosen_stairs_until_underfoot),
        ARENA_TEST(choosing_your_own_cell_goes_back_to_the_nearest_goal),
        ARENA_TEST(exploring_keeps_to_its_goal_until_another_is_a_fifth_nearer),
        ARENA_TEST(exploring_leaves_the_stairs_only_for_a_chosen_goal),
    };
    return cmocka_run_group_tests_name("goal estimates", tests, NULL, NULL);
}
