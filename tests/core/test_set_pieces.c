/* The drawn rooms that the game ships with, and the language that deals them out. */
#include "support/arena.h"

#include "game/state.h"
#include "game/view.h"
#include "support/blueprints.h"
#include "support/way_out.h"
#include "world/move.h"

enum { SEEDS = 2, COMMANDS = 150 };

typedef VEC(const struct prefab_spec *) prefab_list;

static prefab_list stock_prefabs(const struct library *library)
{
    prefab_list prefabs = {0};
    const struct floor_spec *floor;
    for (int i = 0; (floor = sg_library_floor_at(library, i)); i++)
        EACH (choice, floor->prefabs) {
            bool listed = false;
            EACH (prefab, prefabs)
                listed |= *prefab == choice->prefab;
            if (!listed)
                VEC_PUSH(prefabs, choice->prefab);
        }
    return prefabs;
}

/* For each prefab, a floor of that name with one plain room beside it. */
static struct sg_blueprints *with_showrooms(const prefab_list *prefabs, const char *more)
{
    struct text xml = {0};
    sg_text_add(&xml,
                "<entity name='Player' merge='true'><Health max='5000'/><Energy recovery='900'/>"
                "</entity><mode name='escape' merge='true' start_seconds='9000'/>%s",
                more);
    EACH (prefab, *prefabs)
        sg_text_add(&xml,
                    "<floor name='%s' width='40' height='30' min_rooms='2' max_rooms='2' "
                    "max_room_width='4' max_room_height='3'><rooms prefab='%s'/></floor>",
                    (*prefab)->name, (*prefab)->name);
    struct sg_blueprints *blueprints = blueprints_over_stock(xml.bytes);
    sg_text_free(&xml);
    return blueprints;
}

static struct sg_point a_doorway(const struct world *world, struct rect room)
{
    EACH_POINT (at, sg_rect_grow(room, 1))
        if (!sg_rect_has(room, at) && !sg_cell_is(world, at, CELL_TAKEN))
            return at;
    return world->player->at;
}

/* Walks and rolls about the drawn room in straight stretches, pushing and pulling whatever is
 * there, and is put back in a doorway on straying. */
static bool gets_shut_in(const struct sg_blueprints *blueprints, const char *name, uint64_t seed)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game =
        sg_game_new(blueprints, &(struct sg_setup){.seed = seed, .floor = name}, faults);
    assert_non_null(game);
    assert_int_equal(game->world->rooms.count, 2);
    struct random random = sg_random_stream(seed, name, 0);
    struct sg_point start = game->world->player->at;
    struct rect room = game->world->rooms.items[1];
    struct sg_command command = {.confirmed = true};
    bool shut_in = false;
    for (int i = 0; i < COMMANDS && !shut_in; i++) {
        struct world *world = game->world;
        if (!sg_rect_has(sg_rect_grow(room, 1), world->player->at)) {
            sg_place(world, world->player, a_doorway(world, room));
            sg_view_observe(game);
        }
        command.verb = sg_random_chance(&random, 20) ? SG_ROLL : SG_MOVE;
        if (sg_game_do(game, &command).result != SG_DONE || sg_random_chance(&random, 20))
            command.direction = sg_random_below(&random, SG_DIRECTIONS);
        sg_game_do(game, &(struct sg_command){.verb = SG_BUY, .confirmed = true});
        shut_in = !has_way_to(game->world, start);
    }
    sg_game_free(game);
    sg_faults_free(faults);
    return shut_in;
}

TEST(no_stock_room_shuts_the_player_in)
{
    struct sg_blueprints *stock = blueprints_over_stock("");
    prefab_list prefabs = stock_prefabs(sg_blueprints_library(stock));
    assert_true(prefabs.count >= 36);
    struct sg_blueprints *blueprints = with_showrooms(&prefabs, "");
    EACH (prefab, prefabs)
        for (int seed = 0; seed < SEEDS; seed++)
            if (gets_shut_in(blueprints, (*prefab)->name, (uint64_t)seed))
                fail_msg("%s, seed %d", (*prefab)->name, seed);
    VEC_FREE(prefabs);
    sg_blueprints_free(blueprints);
    sg_blueprints_free(stock);
}

TEST(but_a_room_that_does_is_found_out)
{
    prefab_list prefabs = {0};
    VEC_PUSH(prefabs, &(struct prefab_spec){.name = "Oubliette"});
    struct sg_blueprints *blueprints = with_showrooms(
        &prefabs,
        "<entity name='Trapdoor'><rule on='leave'><Become entity='Statue'/></rule></entity>"
        "<prefab name='Oubliette'><legend char='t' entity='Trapdoor' entrance='true'/>"
        "<map>#..\nt..\n#..</map></prefab>");
    bool found = false;
    for (int seed = 0; seed < 8 && !found; seed++)
        found = gets_shut_in(blueprints, "Oubliette", (uint64_t)seed);
    assert_true(found);
    VEC_FREE(prefabs);
    sg_blueprints_free(blueprints);
}

/* The first letters of the prefabs that a floor gets, as bits. */
static unsigned letters_drawn(const struct sg_blueprints *blueprints, const char *floor, int seed)
{
    struct sg_faults *faults = sg_faults_new();
    struct plan plan;
    struct plan_request request = {sg_library_floor(sg_blueprints_library(blueprints), floor),
                                   (uint64_t)seed, 1, true};
    assert_true(sg_plan_make(&plan, request, faults));
    assert_null(plan.misfit);
    unsigned letters = 0;
    EACH (room, plan.rooms)
        letters |= room->prefab ? 1u << (*room->prefab->name - 'A') : 0;
    sg_plan_free(&plan);
    sg_faults_free(faults);
    return letters;
}

TEST(a_floor_gets_one_prefab_of_each_lot_if_it_has_the_space)
{
    struct sg_blueprints *blueprints = blueprints_over_stock(
        "<prefab name='A'><map>...</map></prefab><prefab name='B' inherits='A'/>"
        "<prefab name='C'><map>..............</map></prefab>"
        "<floor name='Big' min_rooms='6' max_rooms='6'><rooms prefab='A' lot='one'/>"
        "<rooms prefab='C' lot='two'/><rooms prefab='B' lot='ONE'/></floor>"
        "<floor name='Small' inherits='Big' width='15' height='15' min_rooms='2' max_rooms='2' "
        "max_room_width='4' max_room_height='3'/>");
    enum { A = 1, B = 2, C = 4 };
    unsigned ever = 0;
    for (int seed = 0; seed < 12; seed++) {
        unsigned big = letters_drawn(blueprints, "Big", seed);
        unsigned small = letters_drawn(blueprints, "Small", seed);
        assert_true(big == (A | C) || big == (B | C));
        assert_true(small == A || small == B);
        ever |= big;
    }
    assert_int_equal(ever, A | B | C);
    sg_blueprints_free(blueprints);
}

TEST(a_stock_floor_can_be_patched_into_a_fixed_one)
{
    struct sg_blueprints *blueprints = blueprints_over_stock(
        "<floor name='Floor6' merge='true' layout='fixed'><map>###\n#@#\n###</map></floor>");
    assert_int_equal(sg_library_floor(sg_blueprints_library(blueprints), "Floor6")->prefabs.count,
                     0);
    sg_blueprints_free(blueprints);
}

TEST(an_inscription_speaks_once_when_it_comes_into_sight)
{
    STAGE("@.......w", .legend = "w=Words",
          .xml = "<entity name='Words'><Look glyph='-'/><Inscription text='Beware.'/></entity>");
    arena_move(arena, SG_E, 2);
    assert_null(strstr(arena->said, "Beware."));
    arena_move(arena, SG_E, 1);
    assert_non_null(strstr(arena->said, "Beware."));
    arena_move(arena, SG_E, 1);
    assert_null(strstr(arena->said, "Beware."));
    char *description = sg_game_describe_cell(arena->game, AT(9, 1));
    assert_non_null(strstr(description, "Beware."));
    free(description);
}

TEST(the_last_stairs_lead_only_to_the_floor_that_was_foretold)
{
    unsigned named = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        STAGE("@v", .legend = "v=Stairs", .mode = "twice", .seed = seed,
              .xml = "<floor name='Crypt' inherits='Arena' title='the crypt' danger='ghosts'/>"
                     "<mode name='twice' merge='true' foretold='true'>"
                     "<wing floor='Crypt' depth='2'/></mode>");
        bool crypt = false;
        for (int i = 0; i < arena->view->message_count; i++)
            crypt |= !strcmp(arena->view->messages[i].text, "Floor 2 will be the crypt: ghosts.");
        arena_move(arena, SG_E, 1);
        assert_int_equal(arena->view->exit_count, 1);
        assert_string_equal(arena->view->exits[0].name, crypt ? "Crypt" : "Arena");
        named |= 1u << crypt;
    }
    assert_int_equal(named, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_stock_room_shuts_the_player_in),
        cmocka_unit_test(but_a_room_that_does_is_found_out),
        cmocka_unit_test(a_floor_gets_one_prefab_of_each_lot_if_it_has_the_space),
        cmocka_unit_test(a_stock_floor_can_be_patched_into_a_fixed_one),
        ARENA_TEST(an_inscription_speaks_once_when_it_comes_into_sight),
        ARENA_TEST(the_last_stairs_lead_only_to_the_floor_that_was_foretold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
