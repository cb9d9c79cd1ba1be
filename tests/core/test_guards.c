/* Groups round crystals: how they are placed, how they wake, and what their chests start. */
#include "support/arena.h"

#include "base/number.h"
#include "game/state.h"
#include "mapgen/plan.h"
#include "support/blueprints.h"
#include "world/ability.h"
#include "world/ask.h"
#include "world/build.h"

static const char watches[] =
    "<entity name='Dog'><Mind/><Hunter/><Health max='50'/></entity>"
    "<entity name='Urn' inherits='Chest'/><entity name='Bar'/>"
    "<table name='Kennel' all='true'><entry entity='Urn' post='crystal'/>"
    "<entry entity='Bar' post='doorways'/><entry entity='Dog' least='2' ring='1'/>"
    "<entry entity='Dog' min_depth='2'/><entry terrain='Pit' least='3' ring='3'/></table>"
    "<table name='Pond' all='true'><entry terrain='Water' least='5' ring='0'/>"
    "<entry entity='Dog' least='2'/></table>"
    "<table name='Watches'><entry table='Kennel'/><entry table='Pond'/></table>"
    "<floor name='Yard' min_room_width='9' min_room_height='7' min_rooms='8' max_rooms='8'"
    " crystals='2' crystal='Crystal' crystal_chest='Chest' door='Doors' guards='Watches'/>"
    "<mode name='yard' floors='Yard'/>";

static struct plan plan_of(const struct sg_blueprints *blueprints, const char *floor, int seed,
                           int depth)
{
    struct plan plan;
    struct sg_faults *faults = sg_faults_new();
    assert_true(sg_plan_make(
        &plan,
        (struct plan_request){sg_library_floor(sg_blueprints_library(blueprints), floor),
                              (uint64_t)seed, depth, true},
        faults));
    sg_faults_free(faults);
    return plan;
}

static int count_things(const struct plan *plan, const struct room *room, const char *name)
{
    int count = 0;
    EACH (placed, plan->placements)
        count += placed->group == room->guards && strcmp(placed->thing->name, name) == 0 &&
                 sg_rect_has(sg_rect_grow(room->rect, 1), placed->at);
    return count;
}

static int count_ground(const struct plan *plan, struct rect rect,
                        const struct terrain_spec *terrain)
{
    int count = 0;
    EACH_POINT (at, rect)
        count += plan->terrain.cells[sg_grid_index(&plan->terrain, at)] == terrain->number;
    return count;
}

TEST(each_crystal_gets_a_group_with_its_chest_and_ground)
{
    struct sg_blueprints *blueprints = blueprints_over_stock(watches);
    const struct library *library = sg_blueprints_library(blueprints);
    for (int seed = 0; seed < 20; seed++) {
        int depth = 1 + seed % 2, guarded = 0;
        struct plan plan = plan_of(blueprints, "Yard", seed, depth);
        EACH (room, plan.rooms) {
            if (!room->guards)
                continue;
            guarded++;
            bool kennel = room->guards == sg_library_table(library, "Kennel");
            struct rect walls = sg_rect_grow(room->rect, 1);
            const struct terrain_spec *floor = sg_library_terrain(library, "Floor");
            int doorways =
                count_ground(&plan, walls, floor) - count_ground(&plan, room->rect, floor);
            assert_int_equal(count_things(&plan, room, kennel ? "Urn" : "Chest"), 1);
            assert_int_equal(count_things(&plan, room, "Dog"), kennel ? 1 + depth : 2);
            assert_int_equal(count_things(&plan, room, "Bar"), kennel ? doorways : 0);
            assert_int_equal(
                count_ground(&plan, walls, sg_library_terrain(library, kennel ? "Pit" : "Water")),
                kennel ? 3 : 5);
        }
        assert_int_equal(guarded, 2);
        sg_plan_free(&plan);
    }
    sg_blueprints_free(blueprints);
}

TEST(extra_rolls_go_into_the_same_room)
{
    struct sg_blueprints *blueprints = blueprints_over_stock(
        "<entity name='Dog'><Mind/><Hunter/><Health/></entity>"
        "<floor name='Yard' min_room_width='6' min_room_height='6' min_rooms='8' max_rooms='8'>"
        "<scatter entity='Dog' extra_rolls='2'/></floor>");
    for (int seed = 0; seed < 10; seed++) {
        struct plan plan = plan_of(blueprints, "Yard", seed, 1);
        int most = 0;
        EACH (room, plan.rooms)
            most = sg_max(most, count_things(&plan, room, "Dog"));
        assert_int_equal(most, 3);
        sg_plan_free(&plan);
    }
    sg_blueprints_free(blueprints);
}

TEST(guards_doze_until_you_are_near_and_wake_as_one)
{
    STAGE("@....d..B#. #########B.");
    EACH (actor, arena->game->world->actors)
        (*actor)->group = (*actor)->at.y == 1 ? "Coils" : NULL;
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 2);
    assert_false(arena_thing(arena, "Dummy").awake);
    arena_move(arena, SG_E, 1);
    assert_true(arena_thing(arena, "Dummy").awake);

    arena_wait(arena, 2);
    assert_int_equal(arena_count(arena, "Brute"), 1);
    const struct entity *stranger = sg_thing_at(arena->game->world, AT(10, 2), TRAIT_CREATURE);
    assert_int_equal(sg_stance(arena->game->world, stranger).intent, INTENT_SLEEP);
}

/* The dog guards the room on the right, and has seen the player in the passage. */
static void post_dog(struct arena *arena)
{
    struct world *world = arena->game->world;
    world->rooms.count = 0;
    VEC_PUSH(world->rooms, (struct rect){5, 1, 3, 5});
    world->actors.items[0]->group = "Kennel";
    arena_wait(arena, 10);
}

#define KENNEL(map)                                                                                \
    map, "g=Dog *=Crystal",                                                                        \
        .xml = "<entity name='Dog'><Mind guard_sight='5'/><Hunter/><Ambush/><Health/>"             \
               "<Damage/><Tactic/></entity>"

TEST(guards_hide_in_their_room_until_you_enter)
{
    STAGE(KENNEL("####..* ####... .@...g. ####... ####..."));
    post_dog(arena);
    assert_int_equal(arena_count(arena, "Dog"), 0);
    assert_true(arena->game->world->actors.items[0]->at.x >= 5);
    assert_int_equal(arena_hurt(arena), 0);
    arena_move(arena, SG_E, 2);
    arena_await(arena, "hits you");
}

TEST(guards_come_out_if_they_have_no_crystal_or_no_cover)
{
    STAGE(KENNEL("####... ####... .@...g. ####... ####..."));
    post_dog(arena);
    assert_true(arena_hurt(arena) > 0);

    RESTAGE(KENNEL("####### ####### .@...g* ####### #######"));
    post_dog(arena);
    assert_true(arena_hurt(arena) > 0);
}

TEST(about_half_of_the_stock_crystals_are_rigged_and_all_are_guarded)
{
    struct sg_blueprints *blueprints = blueprints_over_stock("");
    int crystals = 0, rigged = 0;
    const struct floor_spec *floor;
    for (int i = 0; (floor = sg_library_floor_at(sg_blueprints_library(blueprints), i)); i++) {
        for (int seed = 0; floor->guards && seed < 5; seed++) {
            struct plan plan = plan_of(blueprints, floor->name, seed + 10 * i, 3);
            EACH (chest, plan.placements) {
                if (!chest->holds || chest->thing->traits & TRAIT_CREATURE)
                    continue;
                int guards = 0;
                EACH (other, plan.placements)
                    guards += other->group && other->group == chest->group &&
                              other->thing->traits & TRAIT_HOSTILE;
                if (guards < 2)
                    fail_msg("%s, seed %d: %s has %d guards", floor->name, seed + 10 * i,
                             chest->group ? chest->group->name : "a crystal", guards);
                crystals++;
                rigged += chest->thing != floor->crystal_chest;
            }
            sg_plan_free(&plan);
        }
    }
    assert_true(crystals > 100);
    assert_between(100 * rigged, 40 * crystals, 65 * crystals);
    sg_blueprints_free(blueprints);
}

TEST(a_collapse_can_be_outrun_and_falls_on_the_guards)
{
    STAGE("...@=d", "==CollapseChest");
    arena_move(arena, SG_E, 1);
    arena_move(arena, SG_W, 2);
    arena_await(arena, "falls on the dummy");
    assert_int_equal(arena_hurt(arena), 0);

    RESTAGE("...@=d", "==CollapseChest");
    arena_move(arena, SG_E, 1);
    arena_await(arena, "falls on you");
    assert_int_equal(arena_count(arena, "Keystone"), 0);
}

TEST(a_falling_roof_takes_no_status)
{
    STAGE("@=", "==CollapseChest", "Stillness");
    arena_move(arena, SG_E, 1);
    arena_try(arena, COMMAND(SG_SKILL, .confirmed = true));
    assert_null(strstr(arena->said, "stilled"));
    arena_await(arena, "falls on you");
}

TEST(allies_do_not_attack_a_falling_roof)
{
    STAGE("@= .u", "==CollapseChest u=ServantShabti");
    arena_move(arena, SG_E, 1);
    while (arena_count(arena, "Keystone")) {
        assert_null(strstr(arena->said, "hits the sagging roof"));
        arena_wait(arena, 1);
    }
    assert_true(arena_hurt(arena) > 0);
}

TEST(a_dropped_gate_lifts_by_itself)
{
    STAGE("g@= #..", "==GateChest g=GateSlot");
    arena_move(arena, SG_E, 1);
    assert_true(arena_cell(arena, AT(1, 1)).flags & SG_BREAKABLE);
    arena_wait(arena, 13);
    assert_int_equal(arena_count(arena, "TrapGate"), 0);
}

TEST(only_coffins_that_are_still_whole_open)
{
    STAGE("8@=8 ....", "==CoffinChest 8=SealedCoffin");
    while (arena_count(arena, "SealedCoffin") == 2)
        arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Mummy"), 1);
}

TEST(a_thief_gives_back_just_what_it_took)
{
    STAGE("@t", "t=SandThief");
    arena_await(arena, "drinks 10 s");
    arena_slay(arena, SG_E, "SandThief");
    assert_non_null(strstr(arena->said, "+10 s"));

    RESTAGE("@t", "t=SandThief",
            .xml = "<entity name='SandThief' merge='true'><Health max='1'/></entity>");
    arena_slay(arena, SG_E, "SandThief");
    assert_null(strstr(arena->said, "+10 s"));
}

TEST(a_shield_is_down_after_a_bash_that_misses)
{
    STAGE(".. @G ..", "G=ShieldGuard");
    while (!(arena_cell(arena, arena->view->at).flags & SG_MARKED))
        arena_wait(arena, 1);
    arena_move(arena, SG_N, 1);
    assert_non_null(strstr(arena->said, "The guard is off balance"));
    arena_move(arena, SG_SE, 1);
    assert_int_equal(arena_wounds(arena, "ShieldGuard"), 2);
    assert_int_equal(arena_hurt(arena), 0);
}

static void assert_marked_if_heavy(const struct world *world, const struct entity *monster,
                                   const struct entity *attack)
{
    struct rating_query rating = {.user = monster};
    sg_ask_rating(world, attack, &rating);
    if (rating.most > 4 && !sg_aim(world, monster, attack).windup)
        fail_msg("%s does up to %d with no mark", attack->prototype->name, rating.most);
}

TEST(every_stock_attack_that_does_more_than_four_is_marked)
{
    STAGE("@.");
    struct world *world = arena->game->world;
    const struct entity_spec *spec;
    int monsters = 0;
    for (int i = 0; (spec = sg_library_entity_at(world->library, i)); i++) {
        if (!(spec->prototype.traits & TRAIT_HOSTILE) || strcmp(spec->prototype.name, "Brute") == 0)
            continue;
        struct entity *monster = sg_spawn(world, &spec->prototype);
        if (!sg_is_hostile(world, monster))
            continue;
        assert_marked_if_heavy(world, monster, monster);
        EACH (attack, monster->held)
            if ((*attack)->worn)
                assert_marked_if_heavy(world, monster, *attack);
        monsters++;
    }
    assert_true(monsters >= 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_crystal_gets_a_group_with_its_chest_and_ground),
        cmocka_unit_test(about_half_of_the_stock_crystals_are_rigged_and_all_are_guarded),
        cmocka_unit_test(extra_rolls_go_into_the_same_room),
        ARENA_TEST(guards_doze_until_you_are_near_and_wake_as_one),
        ARENA_TEST(guards_hide_in_their_room_until_you_enter),
        ARENA_TEST(guards_come_out_if_they_have_no_crystal_or_no_cover),
        ARENA_TEST(a_collapse_can_be_outrun_and_falls_on_the_guards),
        ARENA_TEST(a_falling_roof_takes_no_status),
        ARENA_TEST(allies_do_not_attack_a_falling_roof),
        ARENA_TEST(a_dropped_gate_lifts_by_itself),
        ARENA_TEST(only_coffins_that_are_still_whole_open),
        ARENA_TEST(a_thief_gives_back_just_what_it_took),
        ARENA_TEST(a_shield_is_down_after_a_bash_that_misses),
        ARENA_TEST(every_stock_attack_that_does_more_than_four_is_marked),
    };
    return cmocka_run_group_tests_name("guards", tests, NULL, NULL);
}
