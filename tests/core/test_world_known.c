/* The copy of a floor that holds only what the player knows. */
#include "support/sketch.h"
#include "world/counter.h"
#include "world/known.h"
#include "world/move.h"

static const char cast[] =
    XML(GEAR("Club", "melee", ""), ENTITY("Stall", LOOK("_", "stall") "<Shop/>" HOLDS("Potion")),
        TRAIT("Medal", "<rule on='win'><Feat name='won' label='Won' description='Win.'/></rule>"),
        HEIR("Ogre", "Rat",
             LOOK("O", "ogre") "<Tactic/><Windup/><Aim range='5'/><Area shape='line'/>" DAMAGE(
                 1, "melee")));

static struct memory memory;
static struct sight sight;
static struct world *known;

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static int unload(void **state)
{
    sg_world_free(known);
    sg_memory_free(&memory);
    return sketch_close(state);
}

static void look_from(struct sg_point at)
{
    sg_place(world, world->player, at);
    sg_sight(&sight, sg_blueprints_rays(sketch_blueprints), &world->cells, CELL_OPAQUE, at);
    sg_memory_observe(&memory, world, &sight);
}

/* The player arrives on the floor that was just sketched. */
static void arrive(void)
{
    static struct floor_spec floor;
    floor.ground = sg_library_terrain(library, "Floor");
    world->floor = &floor;
    sg_memory_free(&memory);
    sg_memory_init(&memory, world);
    look_from(world->player->at);
}

static void stage(const char *picture)
{
    sketch(picture);
    arrive();
}

static void imagine(int reach, const struct entity *hunter)
{
    sg_world_free(known);
    known = sg_world_known(world, &(struct knowledge){&memory, &sight, hunter, reach});
}

static struct entity *twin_of(const struct entity *entity)
{
    return sg_roster_find(&known->roster, entity->id);
}

/* Its terrain, with x for rock. */
static const char *ground(void)
{
    static char picture[256];
    int length = 0;
    for (int cell = 0; cell < sg_grid_area(&known->terrain); cell++) {
        struct sg_point at = sg_grid_point(&known->terrain, cell);
        const struct terrain_spec *terrain = sg_terrain(known, at);
        assert_int_equal(sg_cell_is(known, at, CELL_WALL), terrain->solid);
        if (at.y && !at.x)
            picture[length++] = ' ';
        picture[length++] = (char)(terrain->number ? terrain->glyph : 'x');
    }
    picture[length] = '\0';
    return picture;
}

TEST(the_dark_is_open_ground_near_the_player_and_rock_beyond)
{
    stage("~~~~~#@~#~~~~~");
    imagine(9, NULL);
    assert_string_equal(ground(), "x....#.~#...xx");
    stage("~ ~ ~ ~ ~ # @ ~ # ~ ~ ~ ~ ~");
    imagine(9, NULL);
    assert_string_equal(ground(), "x . . . . # . ~ # . . . x x");
}

TEST(all_is_rock_beyond_the_reach_asked_for)
{
    stage("~~~~~ ~~~~~ ~~@~~ ~~~~~ ~~~~~");
    imagine(1, NULL);
    assert_string_equal(ground(), "xxxxx x~~~x x~.~x x~~~x xxxxx");
    imagine(9, NULL);
    assert_string_equal(ground(), "~~~~~ ~~~~~ ~~.~~ ~~~~~ ~~~~~");
}

TEST(the_floors_numbers_and_counters_are_known)
{
    stage("@");
    sg_add_sand(world, 5000, CAUSE_GOLD);
    sg_counter_set(world, NULL, "bells", 2);
    world->curse = 3;
    imagine(9, NULL);
    assert_int_equal(known->state.sand_ms, 5000);
    assert_int_equal(known->ledger.ms[CAUSE_GOLD], 5000);
    assert_int_equal(sg_counter(known, NULL, "bells"), 2);
    assert_int_equal(known->curse, 3);
}

TEST(what_is_in_sight_is_copied_as_it_is)
{
    stage("r@p#r");
    struct entity *rat = the("Rat"), *hidden = world->top[4];
    sg_send_hurt(world, rat, &(struct hurt_event){.amount = 3});
    rat->due = 250;
    rat->maker = world->player->id;
    rat->group = "Pack";
    VEC_PUSH(world->cashed, rat->id);
    sg_counter_set(world, rat, "tails", 2);
    hand(hidden, "Key");
    imagine(9, NULL);
    struct entity *copy = twin_of(rat);
    assert_point(copy->at, 0, 0);
    assert_int_equal(sg_vitals(known, copy).hp, 7);
    assert_int_equal(copy->due, 250);
    assert_int_equal(copy->maker.number, world->player->id.number);
    assert_string_equal(copy->group, "Pack");
    assert_true(sg_is_cashed(known, copy));
    assert_false(sg_is_cashed(known, twin_of(the("Pet"))));
    assert_int_equal(sg_counter(known, copy, "tails"), 2);
    assert_ptr_equal(known->player, twin_of(world->player));
    assert_int_equal(known->roster.all.count, 3);
    assert_int_equal(known->roster.last_id, world->roster.last_id); /* no id is given out twice */
}

TEST(what_is_only_glimpsed_is_not_copied)
{
    stage("@#r");
    sight.cells[sight.count++] = (struct sighting){AT(2, 0), false};
    imagine(9, NULL);
    assert_null(find_in(known, "Rat"));
}

TEST(a_monster_shows_what_it_wears_and_its_crystals_and_keys)
{
    stage("@rp");
    struct entity *rat = the("Rat"), *potion = hand(rat, "Potion"), *club = hand(rat, "Club");
    struct entity *key = hand(rat, "Key");
    hand(the("Pet"), "Club");
    imagine(9, NULL);
    assert_null(twin_of(potion));
    assert_true(twin_of(club)->worn);
    assert_false(twin_of(key)->worn);
    assert_ptr_equal(twin_of(key)->holder, twin_of(rat));
    assert_true(twin_of(rat)->conceals);
    assert_false(twin_of(the("Pet"))->conceals);

    /* A copy of such a copy still knows that there is more. */
    the("Pet")->conceals = true;
    imagine(9, NULL);
    assert_true(twin_of(the("Pet"))->conceals);
}

TEST(all_that_the_player_holds_is_known_but_for_feats)
{
    stage("@");
    struct entity *potion = hand(world->player, "Potion"), *medal = hand(world->player, "Medal");
    imagine(9, NULL);
    assert_non_null(twin_of(potion));
    assert_null(twin_of(medal));
}

TEST(wares_are_known_to_whoever_stands_on_them_and_a_chests_contents_never)
{
    stage("C@_");
    struct entity *ware = the("Potion"), *key = hand(the("Chest"), "Key");
    imagine(9, NULL);
    assert_null(twin_of(ware));
    assert_true(sg_look(known, twin_of(the("Stall"))).flags & SG_SHOP);
    look_from(AT(2, 0));
    imagine(9, NULL);
    assert_non_null(twin_of(ware));
    look_from(AT(0, 0));
    imagine(9, NULL);
    assert_null(twin_of(key));
}

TEST(the_hunter_is_known_wherever_it_is)
{
    stage("p@#r");
    imagine(9, the("Rat"));
    assert_point(twin_of(the("Rat"))->at, 3, 0);
    imagine(9, the("Pet"));
    assert_int_equal(known->roster.all.count, 2);
}

static void wind_up(struct entity *ogre)
{
    sg_send_noise(world, ogre, &(struct noise_event){world->player->at});
    sg_send_think(world, ogre, &(struct think_event){0});
    sg_send_act(world, ogre, &(struct act_event){0});
    assert_int_equal(sg_stance(world, ogre).intent, INTENT_STRIKE);
}

TEST(a_monster_out_of_sight_is_known_by_the_cells_that_it_marks)
{
    stage("O@...............");
    struct entity *ogre = the("Ogre");
    assert_false(sg_mark_is_seen(world, ogre));
    wind_up(ogre);
    look_from(AT(10, 0));
    assert_true(sg_mark_is_seen(world, ogre));
    imagine(20, NULL);
    assert_non_null(twin_of(ogre));
    lay("Glass", AT(5, 0)); /* no mark is drawn on a wall */
    assert_false(sg_mark_is_seen(world, ogre));
    look_from(AT(11, 0));
    imagine(20, NULL);
    assert_null(twin_of(ogre));
    look_from(AT(16, 0));
    assert_false(sg_mark_is_seen(world, ogre));
}

TEST(what_is_remembered_is_as_it_was_seen)
{
    stage("v_C@..^.......");
    sg_open_cell(world, world->player, AT(2, 0));
    look_from(AT(3, 0));
    sg_destroy(world, the("Vase"));
    world->state.now = 400;
    look_from(AT(10, 0));
    imagine(10, NULL);
    assert_point(find_in(known, "Vase")->at, 0, 0);
    assert_int_equal(find_in(known, "Vase")->due, 400);
    assert_false(find_in(known, "Vase")->conceals);
    assert_true(sg_look(known, find_in(known, "Stall")).flags & SG_SHOP);
    assert_null(find_in(known, "Chest"));         /* it was seen open */
    assert_int_equal(known->roster.all.count, 4); /* the spikes in sight are there once */
    assert_int_equal(known->roster.last_id, world->roster.last_id + 3);
    imagine(9, NULL);
    assert_null(find_in(known, "Vase"));
    assert_non_null(find_in(known, "Stall"));
}

TEST(only_the_room_that_the_player_is_in_is_known)
{
    stage("..@.");
    VEC_PUSH(world->rooms, (struct rect){0, 0, 2, 1});
    VEC_PUSH(world->rooms, (struct rect){2, 0, 2, 1});
    imagine(9, NULL);
    assert_int_equal(known->rooms.count, 1);
    assert_int_equal(known->rooms.items[0].x, 2);
}

TEST(a_ward_is_known_from_beside_its_wall)
{
    sketch_field(8, 8, AT(0, 0));
    arrive();
    VEC_PUSH(world->warded, (struct rect){3, 3, 2, 2});
    for (int along = 0; along < 8; along++) {
        look_from(AT(along, 3));
        imagine(9, NULL);
        assert_int_equal(known->warded.count, along >= 1 && along <= 6);
        look_from(AT(3, along));
        imagine(9, NULL);
        assert_int_equal(known->warded.count, along >= 1 && along <= 6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dark_is_open_ground_near_the_player_and_rock_beyond),
        cmocka_unit_test(all_is_rock_beyond_the_reach_asked_for),
        cmocka_unit_test(the_floors_numbers_and_counters_are_known),
        cmocka_unit_test(what_is_in_sight_is_copied_as_it_is),
        cmocka_unit_test(what_is_only_glimpsed_is_not_copied),
        cmocka_unit_test(a_monster_shows_what_it_wears_and_its_crystals_and_keys),
        cmocka_unit_test(all_that_the_player_holds_is_known_but_for_feats),
        cmocka_unit_test(wares_are_known_to_whoever_stands_on_them_and_a_chests_contents_never),
        cmocka_unit_test(the_hunter_is_known_wherever_it_is),
        cmocka_unit_test(a_monster_out_of_sight_is_known_by_the_cells_that_it_marks),
        cmocka_unit_test(what_is_remembered_is_as_it_was_seen),
        cmocka_unit_test(only_the_room_that_the_player_is_in_is_known),
        cmocka_unit_test(a_ward_is_known_from_beside_its_wall),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
