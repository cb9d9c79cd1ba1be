/* What bots work with: known copies, practice rooms, glances and roles. */
#include <sandglass/practice.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

static struct sg_glance glance_at(const struct arena *arena)
{
    struct sg_game *known = sg_game_copy_known(arena->game, 0);
    struct sg_glance glance;
    assert_true(sg_game_glance(known, &glance));
    sg_game_free(known);
    return glance;
}

TEST(a_practice_room_is_walled_all_round_with_its_things_in_a_column)
{
    static const char *const names[] = {"A", "B", "C", "D", "E"};
    static const int rows[] = {0, -1, 1, -2, 2};
    STAGE("@", .xml = XML(ENTITY("A", ""), ENTITY("B", ""), ENTITY("C", ""), ENTITY("D", ""),
                          ENTITY("E", ""), MODE("start_seconds='70'")));
    arena_continue_with(arena, sg_game_copy_practice(arena->game, names, COUNT_OF(names), 0));
    const struct sg_view *view = arena->view;
    assert_int_equal(view->sand_ms, 70000);
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_at(arena_thing(arena, names[i]).at, view->at.x + 4, view->at.y + rows[i]);
    arena_do(arena, COMMAND(SG_FOG));
    for (int y = 0; y < view->height; y++)
        for (int x = 0; x < view->width; x++)
            assert_int_equal(!(arena_cell(arena, AT(x, y)).flags & SG_WALL),
                             x && y && x < view->width - 1 && y < view->height - 1);
}

/* The wounds of the nearest whale after three blows in this game, which it frees. */
static int wounds_in(struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    int blows = 3 + view->things[0].at.x - view->at.x - 1;
    while (blows--)
        assert_int_equal(sg_game_do(game, &COMMAND(SG_MOVE, SG_E)).result, SG_DONE);
    int wounds = view->things[0].max_hp - view->things[0].hp;
    sg_game_free(game);
    return wounds;
}

TEST(the_seed_of_a_known_copy_or_a_practice_room_rolls_its_dice)
{
    static const char *const whale[] = {"Whale"};
    STAGE("@W", "W=Whale", "Flail",
          XML(HEIR("Whale", "Dummy", "<Health max='9000'/>"),
              GEAR("Flail", "melee", "<Damage min='1' max='999'/>")));
    const struct sg_game *game = arena->game;
    int wounds = wounds_in(sg_game_copy_known(game, 1));
    assert_int_equal(wounds_in(sg_game_copy_known(game, 1)), wounds);
    assert_int_not_equal(wounds_in(sg_game_copy_known(game, 2)), wounds);
    wounds = wounds_in(sg_game_copy_practice(game, whale, 1, 1));
    assert_int_equal(wounds_in(sg_game_copy_practice(game, whale, 1, 1)), wounds);
    assert_int_not_equal(wounds_in(sg_game_copy_practice(game, whale, 1, 2)), wounds);
}

TEST(a_known_copy_has_all_that_is_remembered_however_far_and_the_fog_is_back)
{
    STAGE("t@....................", "t=Twig", .xml = ENTITY("Twig", ""));
    arena_move(arena, SG_E, 20);
    arena_do(arena, COMMAND(SG_FOG));
    sg_game_preview(arena->game, &COMMAND(SG_WAIT)); /* which looks only near by */
    arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
    assert_true(arena->view->fog);
    arena_move(arena, SG_W, 19);
    assert_int_equal(arena_count(arena, "Twig"), 1);
}

TEST(a_copy_outlives_its_original_and_can_still_go_back_to_the_floor_s_start)
{
    STAGE("@.^", "^=Spikes", .xml = TRAP("Spikes", DAMAGE(100, "fire")));
    arena_move(arena, SG_E, 1);
    arena_reload(arena);
    arena_continue_with(arena, sg_game_copy(arena->game));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->deaths, 1);
    assert_at(arena->view->at, 1, 1);
    assert_string_equal(arena->view->preset, "tester");
}

TEST(a_real_game_cannot_be_glanced_at)
{
    STAGE("@");
    struct sg_glance glance = {.hp = 7};
    assert_false(sg_game_glance(arena->game, &glance));
    assert_int_equal(glance.hp, 7);
    assert_false(glance_at(arena).lives_on_sand);
    RESTAGE("@", .xml = "<entity name='Tester' merge='true'><Health sand_ms='1'/></entity>");
    assert_true(glance_at(arena).lives_on_sand);
}

TEST(foes_are_listed_nearest_first_and_an_ally_only_for_its_crystal)
{
    STAGE("k..B@.d.. .....p..f", "k=Keeper p=Pet f=Friend",
          .xml = XML(ENTITY("Gem", "<Item/><Crystal/>"), HEIR("Keeper", "Dummy", HOLDS("Gem")),
                     HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"),
                     HEIR("Friend", "Pet", HOLDS("Gem"))));
    arena_move(arena, SG_W, 1);
    struct sg_glance glance = glance_at(arena);
    static const char *const names[] = {"Brute", "Dummy", "Keeper", "Friend"};
    assert_int_equal(glance.foe_count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct sg_thing thing = arena_thing(arena, names[i]);
        assert_int_equal(glance.foes[i].id, thing.id);
        assert_int_equal(glance.foes[i].hp, thing.hp);
        assert_int_equal(glance.foes[i].awake, thing.awake);
        assert_int_equal(glance.foes[i].has_crystal, i >= 2);
        assert_int_equal(glance.foes[i].at_peace, i == 3);
    }
}

TEST(servants_are_the_allies_that_the_player_raised)
{
    STAGE("p@...", "p=Pet", "Raise Botch",
          XML(HEIR("Pet", "Dummy", "<Health max='7'/><Bonus charmed='1'/>"),
              AIMED_SKILL("Raise", "<Spawn entity='Pet' most='3'/>"),
              AIMED_SKILL("Botch", "<Spawn entity='Dummy' most='3'/>")));
    assert_int_equal(glance_at(arena).servants_hp, 0);
    arena_use(arena, "Botch", AT(5, 1));
    arena_use(arena, "Raise", AT(4, 1));
    arena_use(arena, "Raise", AT(3, 1));
    assert_int_equal(glance_at(arena).servants_hp, 14);
}

TEST(a_mark_two_steps_off_leaves_the_footing_safe)
{
    STAGE("...@.a", "a=Shooter",
          .xml = HEIR("Shooter", "Dummy", "<Tactic/><Windup turns='9'/><Aim range='3'/><Damage/>"));
    arena_wait(arena, 2);
    arena_move(arena, SG_W, 1);
    assert_int_equal(glance_at(arena).around[SG_E], SG_FOOTING_UNSAFE);
    arena_move(arena, SG_W, 1);
    assert_true(arena_cell(arena, AT(4, 1)).flags & SG_MARKED);
    assert_int_equal(glance_at(arena).around[SG_E], SG_FOOTING_SAFE);
}

TEST(a_creature_with_the_tag_has_the_role_of_a_boss)
{
    STAGE("d@K", "K=King", .xml = HEIR("King", "Dummy", "<Tags are='boss'/>"));
    assert_true(sg_game_role(arena->game, arena_thing(arena, "King").id).boss);
    struct sg_role dummy = sg_game_role(arena->game, arena_thing(arena, "Dummy").id),
                   nobody = sg_game_role(arena->game, 999);
    assert_false(dummy.boss || dummy.group || nobody.boss || nobody.group);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_practice_room_is_walled_all_round_with_its_things_in_a_column),
        ARENA_TEST(the_seed_of_a_known_copy_or_a_practice_room_rolls_its_dice),
        ARENA_TEST(a_known_copy_has_all_that_is_remembered_however_far_and_the_fog_is_back),
        ARENA_TEST(a_copy_outlives_its_original_and_can_still_go_back_to_the_floor_s_start),
        ARENA_TEST(a_real_game_cannot_be_glanced_at),
        ARENA_TEST(foes_are_listed_nearest_first_and_an_ally_only_for_its_crystal),
        ARENA_TEST(servants_are_the_allies_that_the_player_raised),
        ARENA_TEST(a_mark_two_steps_off_leaves_the_footing_safe),
        ARENA_TEST(a_creature_with_the_tag_has_the_role_of_a_boss),
    };
    return cmocka_run_group_tests_name("practice", tests, NULL, NULL);
}
