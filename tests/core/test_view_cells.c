/* The view's cells: what is painted over memory, and that each way of drawing them agrees. */
#include "support/observe.h"
#include "support/props.h"

#define CHART SELF_SKILL("Chart", "<Reveal/>")

static int flags_at(const struct arena *arena, int x, int y)
{
    return arena_cell(arena, AT(x, y)).flags;
}

static void assert_same_cells(const struct sg_view *a, const struct sg_view *b)
{
    for (int i = 0; i < a->width * a->height; i++) {
        assert_int_equal(a->cells[i].glyph, b->cells[i].glyph);
        assert_int_equal(a->cells[i].color, b->cells[i].color);
        assert_int_equal(a->cells[i].flags, b->cells[i].flags);
    }
}

TEST(without_goals_a_map_outlines_the_ring_of_wall_round_each_room)
{
    STAGE("@########### .########### .########### .########### .########### .########### "
          ".########### .########### .######...## ..........## #######...## ############ "
          "############",
          .holds = "Chart", .xml = XML(CHART, BLIND));
    arena_use(arena, "Chart", SELF);
    for (int y = 7; y <= 13; y++) {
        for (int x = 6; x <= 12; x++) {
            bool ring =
                x >= 7 && x <= 11 && y >= 8 && y <= 12 && (x == 7 || x == 11 || y == 8 || y == 12);
            bool doorway = x == 7 && y == 10;
            assert_int_equal(flags_at(arena, x, y), ring && !doorway ? SG_OUTLINE : 0);
        }
    }
    assert_int_equal(arena_cell(arena, AT(7, 8)).glyph, '#');
    assert_int_equal(arena_cell(arena, AT(7, 8)).color, SG_COLOR_SHADOW);
    assert_int_equal(flags_at(arena, 2, 1), SG_KNOWN | SG_IN_SIGHT | SG_WALL);
}

TEST(with_goals_a_map_outlines_corridors_too)
{
    STAGE("@.........~#.", .holds = "Chart",
          .xml = XML(
              CHART, "<terrain name='Column' glyph='I' solid='true'/>",
              "<floor name='Hall' inherits='Arena'><legend char='~' terrain='Column'/></floor>"));
    arena_restart(arena, (struct sg_setup){.floor = "Hall", .preset = "tester"});
    assert_int_equal(flags_at(arena, 12, 1), 0);
    arena_use(arena, "Chart", SELF);
    assert_int_equal(flags_at(arena, 10, 0), SG_OUTLINE);
    assert_int_equal(flags_at(arena, 10, 1), 0);
    assert_int_equal(flags_at(arena, 11, 1), SG_OUTLINE); /* whatever is solid */
    assert_int_equal(flags_at(arena, 12, 1), SG_OUTLINE);
}

TEST(a_map_marks_a_room_s_treasure_until_its_chest_is_opened)
{
    STAGE("...#######..= @............ ...#######...", "==Box", "Chart",
          XML(CHART, GOLD("Purse", 2), HEIR("Box", "Chest", HOLDS("Purse"))));
    assert_int_equal(flags_at(arena, 12, 2), 0);
    arena_use(arena, "Chart", SELF);
    struct sg_cell mark = arena_cell(arena, AT(12, 2));
    assert_int_equal(mark.glyph, 'X');
    assert_int_equal(mark.flags, SG_OUTLINE | SG_TREASURE);
    assert_false(flags_at(arena, 2, 2) & SG_TREASURE);

    arena_move(arena, SG_E, 10);
    assert_int_equal(arena_cell(arena, AT(12, 2)).glyph, '.');
    assert_int_equal(flags_at(arena, 12, 2), SG_KNOWN | SG_IN_SIGHT | SG_TREASURE);
    arena_move(arena, SG_E, 1);
    arena_move(arena, SG_NE, 1);
    assert_false(flags_at(arena, 12, 2) & SG_TREASURE);
}

TEST(a_heavy_attack_marks_the_open_cells_that_are_in_sight)
{
    STAGE("..\"@.o", "o=Ogre",
          .xml = HEIR("Ogre", "Brute",
                      "<Aim range='3'/><Area shape='burst' radius='2'/><Windup turns='3'/>"));
    arena_wait(arena, 2);
    assert_true(flags_at(arena, 4, 1) & SG_MARKED);
    assert_true(flags_at(arena, 5, 1) & SG_MARKED);
    assert_false(flags_at(arena, 4, 0) & SG_MARKED);
    assert_int_equal(flags_at(arena, 2, 1), 0);
}

TEST(a_passing_hazard_is_drawn_over_loot_and_under_a_creature)
{
    STAGE("@gd", "g=Gem", "Puff",
          XML(ENTITY("Gem", "<Look glyph='g'/><Item/>"),
              AIMED_SKILL("Puff", "<Spawn entity='Smoke'/>"),
              ENTITY("Smoke", "<Look glyph='s' color='venom'/><Hazard/><Lifetime turns='9'/>")));
    arena_use(arena, "Puff", AT(2, 1));
    arena_use(arena, "Puff", AT(3, 1));
    assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, 's');
    assert_int_equal(arena_cell(arena, AT(2, 1)).color, SG_COLOR_VENOM);
    assert_int_equal(flags_at(arena, 2, 1), SG_KNOWN | SG_IN_SIGHT | SG_LOOT | SG_HAZARD);
    assert_int_equal(arena_cell(arena, AT(3, 1)).glyph, 'd');
    assert_true(flags_at(arena, 3, 1) & SG_HAZARD);
    assert_int_equal(arena_cell(arena, AT(1, 1)).glyph, '@');
}

TEST(the_end_of_a_real_run_shows_the_whole_floor_and_the_trail)
{
    STAGE("@..........d");
    assert_int_equal(flags_at(arena, 12, 1), 0);

    /* What is imagined has nothing more to show. */
    struct sg_game *known = sg_game_copy_known(arena->game, 1);
    sg_game_do(known, &COMMAND(SG_GIVE_UP, .confirmed = true));
    assert_int_equal(sg_game_view(known)->trail_count, 0);
    sg_game_free(known);

    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_GIVE_UP));
    assert_int_equal(arena_cell(arena, AT(12, 1)).glyph, 'd');
    assert_int_equal(flags_at(arena, 11, 1), SG_KNOWN);
    assert_int_equal(arena->view->trail_count, 2);
    assert_at(arena->view->trail[0], 1, 1);
    assert_at(arena->view->trail[1], 2, 1);
}

TEST(the_best_way_of_a_finished_run_lists_its_cells)
{
    STAGE("@.*", "*=Crystal");
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->best_way_count, 2);
    assert_int_equal(arena->view->best_way[0].x + arena->view->best_way[1].x, 2 + 3);
}

TEST(a_copy_that_nobody_watches_draws_the_same_cells_in_the_end)
{
    /* The floor is large, so that a few steps change too little for it all to be drawn again. */
    char map[2048] = "";
    for (int row = 0; row < 30; row++) {
        memset(map + row * 61, '.', 60);
        map[row * 61 + 60] = row < 29 ? ' ' : '\0';
    }
    map[0] = '@';
    map[61] = 'd';
    STAGE(map, .holds = "Chart", .xml = CHART);
    static const struct sg_command commands[] = {
        {SG_MOVE, .direction = SG_E}, {SG_ROLL, .direction = SG_SE}, {.verb = SG_SKILL},
        {SG_ROLL, .direction = SG_E}, {SG_FOG, .confirmed = true},   {.verb = SG_FOG},
    };
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        struct sg_game *copy = sg_game_copy(arena->game);
        struct sg_command play[] = {
            commands[i], {SG_MOVE, .direction = SG_E}, {SG_MOVE, .direction = SG_E}};
        for (int j = 0; j < 3; j++) {
            sg_game_do(copy, &play[j]);
            arena_do(arena, play[j]);
        }
        assert_same_cells(sg_game_view(copy), arena->view);
        arena_reload(arena); /* a restored game draws every cell */
        assert_same_cells(sg_game_view(copy), arena->view);
        sg_game_free(copy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(without_goals_a_map_outlines_the_ring_of_wall_round_each_room),
        ARENA_TEST(with_goals_a_map_outlines_corridors_too),
        ARENA_TEST(a_map_marks_a_room_s_treasure_until_its_chest_is_opened),
        ARENA_TEST(a_heavy_attack_marks_the_open_cells_that_are_in_sight),
        ARENA_TEST(a_passing_hazard_is_drawn_over_loot_and_under_a_creature),
        ARENA_TEST(the_end_of_a_real_run_shows_the_whole_floor_and_the_trail),
        ARENA_TEST(the_best_way_of_a_finished_run_lists_its_cells),
        ARENA_TEST(a_copy_that_nobody_watches_draws_the_same_cells_in_the_end),
    };
    return cmocka_run_group_tests_name("view cells", tests, NULL, NULL);
}
