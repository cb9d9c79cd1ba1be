/* What the player remembers of a floor, and how sight, a reset and an undo change that. */
#include "support/sketch.h"
#include "world/memory.h"

static const char cast[] = XML(
    ENTITY("Gas", "<Look glyph='g' label='gas' color='venom'/><Hazard/><Lifetime turns='1'/>"),
    ENTITY("Ember", LOOK("e", "ember") "<Lifetime turns='9'/>"), ENTITY("Rug", LOOK("u", "rug")),
    ENTITY("Stall", "<Look glyph='_' label='stall' color='gold'/><Shop/>" HOLDS("Potion")));

static struct memory memory;

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static int unload(void **state)
{
    sg_memory_free(&memory);
    return sketch_close(state);
}

static void stage(const char *picture)
{
    sketch(picture);
    sg_memory_free(&memory);
    sg_memory_init(&memory, world);
}

/* Returns the label of a new landmark, or "". */
static const char *look_from(struct sg_point at)
{
    struct sight sight;
    sg_place(world, world->player, at);
    sg_sight(&sight, sg_blueprints_rays(sketch_blueprints), &world->cells, CELL_OPAQUE, at);
    const char *find = sg_memory_observe(&memory, world, &sight);
    return find ? find : "";
}

/* The first row, as it is remembered. */
static const char *recalled(void)
{
    static char row[32];
    memset(row, 0, sizeof row);
    for (int x = 0; x < world->cells.width; x++)
        row[x] = sg_memory_cell(&memory, AT(x, 0)).glyph;
    return row;
}

static struct memo memo_at(int x)
{
    return sg_memo_of(world, (struct sighting){AT(x, 0), true});
}

static struct memo memo_of_pile(const char *older, const char *newer)
{
    sketch(".@");
    put(older, AT(0, 0));
    put(newer, AT(0, 0));
    return memo_at(0);
}

TEST(what_matters_most_to_a_walker_is_remembered_on_top)
{
    static const char *const rising[] = {"Rug", "Stairs", "Potion", "Spikes", "Vase"};
    for (int i = 1; i < COUNT_OF(rising); i++) {
        assert_string_equal(memo_of_pile(rising[i - 1], rising[i]).name, rising[i]);
        assert_string_equal(memo_of_pile(rising[i], rising[i - 1]).name, rising[i]);
    }
    assert_string_equal(memo_of_pile("Key", "Potion").name, "Potion"); /* of equals, the newer */

    struct memo memo = memo_of_pile("Stall", "Rat");
    assert_int_equal(memo.glyph, '_');
    assert_int_equal(memo.color, SG_COLOR_GOLD);
    assert_string_equal(memo.label, "stall");
    assert_int_equal(memo.flags, SG_SHOP);
}

TEST(a_memo_adds_up_the_flags_and_the_gold_of_a_cell)
{
    assert_int_equal(memo_of_pile("Stairs", "Spikes").flags, SG_STAIRS | SG_HAZARD);
    assert_int_equal(memo_of_pile("Coin", "Coin").gold_ms, 4000);
}

TEST(loot_is_remembered_by_what_is_easiest_to_find_room_for)
{
    assert_int_equal(memo_of_pile("Rug", "Potion").stowage, STOW_PACK);
    assert_int_equal(memo_of_pile("Key", "Potion").stowage, STOW_POCKET);
    assert_int_equal(memo_of_pile("Potion", "Key").stowage, STOW_POCKET);
    assert_int_equal(memo_of_pile("Rug", "Chest").stowage, STOW_POCKET);
    assert_int_equal(memo_of_pile("Rug", "Door").stowage, STOW_NEVER);
}

TEST(only_a_hazard_that_will_end_is_fleeting)
{
    struct memo memo = memo_of_pile("Rug", "Gas");
    assert_true(memo.fleeting);
    assert_string_equal(memo.label, "rug");
    assert_int_equal(memo.flags, 0);
    assert_false(memo_of_pile("Ember", "Spikes").fleeting);
}

TEST(of_a_cell_that_is_only_glimpsed_one_sees_what_blocks_sight)
{
    sketch("!+@");
    assert_null(sg_memo_of(world, (struct sighting){AT(0, 0), false}).label);
    assert_string_equal(sg_memo_of(world, (struct sighting){AT(1, 0), false}).label, "door");
}

TEST(undug_rock_is_remembered_as_a_wall_once_seen)
{
    stage("@..");
    sg_set_terrain(world, AT(1, 0), &sg_no_terrain);
    look_from(AT(0, 0));
    assert_string_equal(recalled(), ".# ");
    assert_int_equal(sg_memory_cell(&memory, AT(1, 0)).flags, SG_KNOWN | SG_WALL);
    assert_int_equal(sg_memory_cell(&memory, AT(2, 0)).flags, 0);
    put("Key", AT(1, 0));
    assert_string_equal(memo_at(1).label, "key");
}

TEST(memory_tells_a_traveller_what_each_cell_means)
{
    stage("=:v^!C+.G.# ..@........");
    look_from(AT(2, 1));
    assert_int_equal(memory.ways.cells[10], WAY_UNKNOWN);
    put("Gas", AT(7, 0));
    look_from(AT(8, 1));
    const int ways[] = {WAY_BARRED, WAY_BARRED, WAY_BREAKABLE, WAY_HAZARD, 0,         WAY_CHEST,
                        0,          WAY_HAZARD, WAY_BARRED,    0,          WAY_BARRED};
    for (int x = 0; x < COUNT_OF(ways); x++)
        assert_int_equal(memory.ways.cells[x], ways[x]);
    assert_string_equal(recalled(), "=:v^!C+.G.#");
    assert_int_equal(memory.trodden.cells[sg_grid_index(&memory.trodden, AT(8, 1))], 1);
    assert_int_equal(memory.trodden.cells[9], 0);
}

TEST(memory_follows_what_is_seen_and_keeps_what_is_not)
{
    stage("!k@v........");
    look_from(AT(2, 0));
    sg_destroy(world, the("Potion"));
    lay("Water", AT(4, 0));
    put("Coin", AT(5, 0));
    look_from(AT(11, 0));
    assert_string_equal(recalled(), "!k.v........");
    look_from(AT(2, 0));
    assert_string_equal(recalled(), ".k.v~$......");
    assert_int_equal(memory.memos.count, 3);
    assert_null(sg_memory_memo(&memory, AT(0, 0)));
    assert_int_equal(sg_memory_cell(&memory, AT(4, 0)).color, SG_COLOR_WATER);
    put("Vase", AT(1, 0));
    look_from(AT(2, 0));
    assert_string_equal(recalled(), ".v.v~$......");
    assert_int_equal(memory.memos.count, 3);
}

TEST(a_glimpse_does_not_wipe_what_was_seen_clearly)
{
    stage(";@");
    put("Key", AT(0, 0));
    look_from(AT(1, 0));
    struct sight glimpse = {1, {{AT(0, 0), false}}};
    sg_memory_observe(&memory, world, &glimpse);
    assert_string_equal(recalled(), "k.");
}

TEST(stairs_shops_locks_and_loot_other_than_gold_are_landmarks)
{
    sketch("%_G!C$+v^@");
    for (int x = 0; x < 9; x++) {
        struct memo memo = memo_at(x);
        assert_int_equal(sg_is_landmark(&memo), x < 5);
    }
}

TEST(the_nearest_new_landmark_is_reported_once)
{
    stage("@u!%");
    assert_string_equal(look_from(AT(0, 0)), "potion");
    assert_string_equal(look_from(AT(0, 0)), "");
    put("Key", AT(1, 0));
    assert_string_equal(look_from(AT(0, 0)), "key");
}

TEST(a_fleeting_hazard_is_forgotten_out_of_sight)
{
    stage("g@.......");
    look_from(AT(1, 0));
    assert_int_equal(memory.ways.cells[0], WAY_HAZARD);
    world->state.now = 500;
    look_from(AT(8, 0));
    assert_int_equal(memory.ways.cells[0], 0);
    assert_int_equal(memory.memos.count, 0);
}

TEST(by_one_rule_its_cell_is_doubted_for_some_turns)
{
    stage("gu@......");
    rules.doubt_turns = 3;
    world->state.now = 500;
    look_from(AT(2, 0));
    look_from(AT(8, 0));
    assert_int_equal(memory.ways.cells[0], WAY_DOUBTED);
    assert_int_equal(memory.ways.cells[1], 0);
    world->state.now = 799;
    look_from(AT(8, 0));
    assert_int_equal(memory.ways.cells[0], WAY_DOUBTED);
    world->state.now = 800;
    look_from(AT(8, 0));
    assert_int_equal(memory.ways.cells[0], 0);
    assert_string_equal(recalled(), ".u.......");
}

TEST(a_reset_revises_every_known_cell_and_no_other)
{
    stage("v.@#!");
    look_from(AT(2, 0));
    sg_destroy(world, the("Vase"));
    put("Key", AT(1, 0));
    lay("Water", AT(2, 0));
    sg_memory_revise(&memory, world);
    assert_string_equal(recalled(), ".k~# ");
}

TEST(an_undo_revises_only_the_known_cells_that_it_changes)
{
    stage("..vk!@#.");
    look_from(AT(5, 0));
    struct world *undone = sg_world_clone(world);
    lay("Water", AT(0, 0));
    put("Coin", AT(1, 0));
    sg_destroy(world, the("Vase"));
    put("Crystal", AT(3, 0));
    put("Stairs", AT(4, 0));
    put("Coin", AT(7, 0));
    sg_memory_undo(&memory, undone, world);
    sg_world_free(undone);
    assert_string_equal(recalled(), "~$.*!.# ");
    assert_true(sg_memory_cell(&memory, AT(4, 0)).flags & SG_STAIRS);

    /* What came unseen before the time undone stays unknown. */
    put("Key", AT(2, 0));
    undone = sg_world_clone(world);
    sg_memory_undo(&memory, undone, world);
    sg_world_free(undone);
    assert_string_equal(recalled(), "~$.*!.# ");
}

TEST(a_copy_of_memory_is_equal_and_the_hash_covers_terrain_memos_and_goals)
{
    stage("@.");
    uint64_t blank = sg_memory_hash(0, &memory);
    look_from(AT(0, 0));
    uint64_t seen = sg_memory_hash(0, &memory);
    put("Key", AT(1, 0));
    look_from(AT(0, 0));
    uint64_t furnished = sg_memory_hash(0, &memory);
    VEC_PUSH(memory.goals, (struct goal){.at = {1, 0}});
    assert_int_not_equal(blank, seen);
    assert_int_not_equal(seen, furnished);
    assert_int_not_equal(furnished, sg_memory_hash(0, &memory));

    struct memory copy = sg_memory_copy(&memory);
    assert_int_equal(sg_memory_hash(0, &copy), sg_memory_hash(0, &memory));
    assert_int_equal(sg_memory_cell(&copy, AT(1, 0)).glyph, 'k');
    sg_memory_free(&copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_matters_most_to_a_walker_is_remembered_on_top),
        cmocka_unit_test(a_memo_adds_up_the_flags_and_the_gold_of_a_cell),
        cmocka_unit_test(loot_is_remembered_by_what_is_easiest_to_find_room_for),
        cmocka_unit_test(only_a_hazard_that_will_end_is_fleeting),
        cmocka_unit_test(of_a_cell_that_is_only_glimpsed_one_sees_what_blocks_sight),
        cmocka_unit_test(undug_rock_is_remembered_as_a_wall_once_seen),
        cmocka_unit_test(memory_tells_a_traveller_what_each_cell_means),
        cmocka_unit_test(memory_follows_what_is_seen_and_keeps_what_is_not),
        cmocka_unit_test(a_glimpse_does_not_wipe_what_was_seen_clearly),
        cmocka_unit_test(stairs_shops_locks_and_loot_other_than_gold_are_landmarks),
        cmocka_unit_test(the_nearest_new_landmark_is_reported_once),
        cmocka_unit_test(a_fleeting_hazard_is_forgotten_out_of_sight),
        cmocka_unit_test(by_one_rule_its_cell_is_doubted_for_some_turns),
        cmocka_unit_test(a_reset_revises_every_known_cell_and_no_other),
        cmocka_unit_test(an_undo_revises_only_the_known_cells_that_it_changes),
        cmocka_unit_test(a_copy_of_memory_is_equal_and_the_hash_covers_terrain_memos_and_goals),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
