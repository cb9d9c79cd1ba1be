/* What must hold in every game, tried over seeded play on the stock floors. */
#include <stdlib.h>

#include "base/memory.h"
#include "game/state.h"
#include "support/arena.h"
#include "support/blueprints.h"
#include "support/dice.h"
#include "world/ask.h"

static const char *const floors[] = {"Floor1", "Floor2", "Floor3", "Floor4", "Floor5", "Floor6"};
static const char *const presets[] = {"brawler", "scout", "priest", "thrower", "trickster"};

static const char extras[] =
    "<entity name='Hardy' inherits='Player'><Health max='300'/><Energy recovery='200'/></entity>"
    "<preset name='thrower' entity='Hardy' might='6'><holds entity='Mace'/><holds "
    "entity='Throwstick'/>"
    "<holds entity='FirePot'/><holds entity='PoppyDust'/><holds entity='Honey'/><holds "
    "entity='Hook'/>"
    "<holds entity='Shove'/><holds entity='Quake'/><holds entity='Sweep'/></preset>"
    "<preset name='trickster' entity='Hardy' agility='6'><holds entity='Spear'/><holds "
    "entity='Bow'/>"
    "<holds entity='Swap'/><holds entity='CharmSnake'/><holds entity='Stillness'/>"
    "<holds entity='SandVeil'/><holds entity='SandFlask'/></preset>";

static struct sg_game *game_for(const struct sg_blueprints *blueprints, int seed)
{
    return game_or_fail(blueprints, (struct sg_setup){.seed = (uint64_t)seed,
                                                      .floor = floors[seed % COUNT_OF(floors)],
                                                      .preset = presets[seed % COUNT_OF(presets)]});
}

static struct sg_game *reloaded(const struct sg_blueprints *blueprints, const struct sg_game *game)
{
    char *xml = sg_game_save(game);
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *copy = sg_game_restore(blueprints, xml, strlen(xml), faults);
    if (!copy)
        fail_msg("%s", sg_faults_at(faults, 0));
    sg_faults_free(faults);
    free(xml);
    return copy;
}

static void look_at_everything(struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    struct sg_point target = view->thing_count ? view->things[0].at : view->at;
    for (enum sg_verb verb = SG_WAIT; verb <= SG_GIVE_UP; verb++)
        sg_game_preview(game, &COMMAND(verb, .target = target));
    free(sg_game_describe_cell(game, target));
    free(sg_game_describe_item(game, SG_PACK, view->turn % 4));
    free(sg_game_describe_player(game));
}

static void assert_same_view(const struct sg_view *a, const struct sg_view *b)
{
    assert_memory_equal(a->cells, b->cells, (size_t)(a->width * a->height) * sizeof *a->cells);
    assert_int_equal(a->thing_count, b->thing_count);
    assert_int_equal(a->threat, b->threat);
    assert_int_equal(a->landmark_count, b->landmark_count);
}

TEST(looking_saving_and_loading_change_no_hash)
{
    const struct sg_blueprints *blueprints = *state;
    for (int seed = 0; seed < 12; seed++) {
        struct sg_game *unbroken = game_for(blueprints, seed),
                       *disturbed = game_for(blueprints, seed);
        struct random random = sg_random_stream((uint64_t)seed, "test", 0);
        for (int step = 0; step < 400; step++) {
            struct sg_command command = dice_command(sg_game_view(unbroken), &random);
            uint64_t before = sg_game_hash(unbroken);
            bool done = sg_game_do(unbroken, &command).result == SG_DONE;
            assert_int_equal(sg_game_hash(unbroken) != before, done);
            look_at_everything(disturbed);
            sg_game_do(disturbed, &command);
            if (step % 37 == seed) {
                struct sg_game *copy = reloaded(blueprints, disturbed);
                sg_game_free(disturbed);
                disturbed = copy;
            }
            assert_int_equal(sg_game_hash(disturbed), sg_game_hash(unbroken));
            assert_same_view(sg_game_view(disturbed), sg_game_view(unbroken));
        }
        sg_game_free(unbroken);
        sg_game_free(disturbed);
    }
}

TEST(a_copy_plays_on_alike_and_leaves_its_original_alone)
{
    for (int seed = 0; seed < 8; seed++) {
        struct sg_game *unbroken = game_for(*state, seed), *copied = reloaded(*state, unbroken);
        struct random random = sg_random_stream((uint64_t)seed, "test", 1);
        for (int step = 0; step < 400; step++) {
            struct sg_command command = dice_command(sg_game_view(unbroken), &random);
            struct sg_game *copy = sg_game_copy(copied);
            sg_game_do(copy, &command);
            assert_int_equal(sg_game_hash(copied), sg_game_hash(unbroken));
            sg_game_free(copied);
            copied = copy;
            sg_game_do(unbroken, &command);
            assert_same_view(sg_game_view(copied), sg_game_view(unbroken));
        }
        sg_game_free(unbroken);
        sg_game_free(copied);
    }
}

TEST(a_view_that_is_first_read_late_is_the_same)
{
    for (int seed = 0; seed < 6; seed++) {
        struct sg_game *watched = game_for(*state, seed);
        const struct sg_view *view = sg_game_view(watched);
        struct random random = sg_random_stream((uint64_t)seed, "test", 3);
        for (int round = 0; round < 12; round++) {
            struct sg_game *unread = sg_game_copy(watched);
            for (int step = 0; step < 4 * round; step++) {
                struct sg_command command = dice_command(view, &random);
                sg_game_do(watched, &command);
                sg_game_do(unread, &command);
            }
            assert_same_view(sg_game_view(unread), view);
            sg_game_free(unread);
        }
        sg_game_free(watched);
    }
}

TEST(exploring_alone_wins_a_generated_floor)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct sg_game *game =
            game_or_fail(*state, (struct sg_setup){.seed = seed, .mode = "wander"});
        const struct sg_view *view = sg_game_view(game);
        while (view->state == SG_PLAYING && view->turn < 5000)
            assert_int_equal(sg_game_do(game, &COMMAND(SG_EXPLORE)).result, SG_DONE);
        assert_int_equal(view->state, SG_WON);
        sg_game_free(game);
    }
}

TEST(a_floor_does_not_depend_on_the_character)
{
    struct sg_game *games[2];
    for (int i = 0; i < 2; i++)
        games[i] = game_or_fail(*state, (struct sg_setup){.seed = 7, .preset = presets[i]});
    const struct world *a = games[0]->world, *b = games[1]->world;
    assert_memory_equal(a->terrain.cells, b->terrain.cells, (size_t)sg_grid_area(&a->terrain));
    assert_int_equal(a->player->id.number, b->player->id.number);
    for (int i = 0; a->roster.all.items[i] != a->player; i++)
        assert_int_equal(sg_entity_hash(0, a->roster.all.items[i]),
                         sg_entity_hash(0, b->roster.all.items[i]));
    sg_game_free(games[0]);
    sg_game_free(games[1]);
}

TEST(the_map_powerup_outlines_rooms_and_marks_treasure)
{
    struct sg_blueprints *blueprints = blueprints_over_stock(
        "<entity name='Atlas' inherits='Potion'><Reveal/></entity>"
        "<preset name='reader' entity='Player'><holds entity='Atlas'/></preset>"
        "<mode name='escape' merge='true' goals='false'/>");
    struct sg_game *game =
        game_or_fail(blueprints, (struct sg_setup){.seed = 3, .preset = "reader"});
    const struct sg_view *view = sg_game_view(game);
    for (int read = 0; read <= 1; read++) {
        int outlines = 0, marks = 0;
        for (int cell = 0; cell < view->width * view->height; cell++) {
            outlines += (view->cells[cell].flags & SG_OUTLINE) != 0;
            marks += (view->cells[cell].flags & SG_TREASURE) != 0;
        }
        assert_true(read ? outlines > 200 && marks >= 3 : !outlines && !marks);
        sg_game_do(game, &COMMAND(SG_USE));
    }
    sg_game_free(game);
    sg_blueprints_free(blueprints);
}

TEST(a_save_with_a_changed_digit_is_refused_or_can_be_played)
{
    struct sg_game *game = game_for(*state, 0);
    char *xml = sg_game_save(game);
    struct random random = sg_random_stream(0, "test", 2);
    int refused = 0, size = (int)strlen(xml);
    for (int trial = 0; trial < 60; trial++) {
        char *damaged = sg_copy_string(xml);
        char *digit = strpbrk(damaged + sg_random_below(&random, size / 2), "0123456789");
        *digit = (char)('0' + sg_random_below(&random, 10));
        struct sg_faults *faults = sg_faults_new();
        struct sg_game *copy = sg_game_restore(*state, damaged, (size_t)size, faults);
        assert_int_equal(sg_faults_count(faults), copy == NULL);
        refused += !copy;
        if (copy)
            assert_int_equal(sg_game_do(copy, &COMMAND(SG_WAIT)).result, SG_DONE);
        sg_game_free(copy);
        sg_faults_free(faults);
        free(damaged);
    }
    assert_true(refused > 0);
    free(xml);
    sg_game_free(game);
}

static int load(void **state)
{
    *state = blueprints_over_stock(extras);
    return 0;
}

static int unload(void **state)
{
    sg_blueprints_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_saving_and_loading_change_no_hash),
        cmocka_unit_test(a_copy_plays_on_alike_and_leaves_its_original_alone),
        cmocka_unit_test(a_view_that_is_first_read_late_is_the_same),
        cmocka_unit_test(exploring_alone_wins_a_generated_floor),
        cmocka_unit_test(a_floor_does_not_depend_on_the_character),
        cmocka_unit_test(the_map_powerup_outlines_rooms_and_marks_treasure),
        cmocka_unit_test(a_save_with_a_changed_digit_is_refused_or_can_be_played),
    };
    return cmocka_run_group_tests_name("properties", tests, load, unload);
}
