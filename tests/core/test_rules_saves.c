/* What a save keeps, what the hash covers, and which damage to a save is refused. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/observe.h"
#include "support/props.h"

/* The ids are 1 for the purse, which is taken, 2 for the dummy, which is hurt, 3 for the door, 4
 * for the player, 5 for the cap and 6 for the feats. The floor is 9 by 3, and its east end has not
 * been seen. */
static struct arena *played_arena(void **state)
{
    STAGE("@$d+...", "$=Purse +=Door", "Cap", XML(GOLD("Purse", 3), GEAR("Cap", "armour", "")),
          "twice", .seed = 5);
    arena_move(arena, SG_E, 2);
    return arena;
}

/* The first `old` of a save becomes `new`. */
struct edit {
    const char *old, *new;
    const char *fault; /* words of the message that refuses the result */
};

struct restored {
    uint64_t hash;
    char fault[256]; /* empty if the game was restored */
};

static struct restored restore_edited(const struct arena *arena, struct edit edit)
{
    char *save = sg_game_save(arena->game);
    assert_contains(save, edit.old);
    const char *at = strstr(save, edit.old);
    char *edited = sg_format("%.*s%s%s", (int)(at - save), save, edit.new, at + strlen(edit.old));
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game = sg_game_restore(arena->blueprints, edited, strlen(edited), faults);
    struct restored restored = {0};
    assert_int_equal(sg_faults_count(faults), game == NULL);
    if (game)
        restored.hash = sg_game_hash(game);
    else
        snprintf(restored.fault, sizeof restored.fault, "%s", sg_faults_at(faults, 0));
    sg_game_free(game);
    sg_faults_free(faults);
    free(edited);
    free(save);
    return restored;
}

#define IN_LIVE(element) "</live>", element "</live>"

TEST(damage_to_a_save_is_refused_with_its_cause)
{
    static const struct edit edits[] = {
        {"</game>", "", "XML"},
        {"format=\"", "format=\"9", "newer release"},
        {"rules=\"", "rules=\"9", "no rules"},
        {"rules=\"", "rules=\"x", "rules"},
        {"seed=\"5\"", "", "bad number"},
        {"seed=\"5\"", "seed=\"\"", "bad number"},
        {"seed=\"5\"", "seed=\"5x\"", "bad number"},
        {"seed=\"5\"", "seed=\"99999999999999999999\"", "bad number"},
        {"mode=\"twice\"", "", "unknown mode"},
        {"mode=\"twice\"", "mode=\"thrice\"", "unknown mode"},
        {"preset=\"tester\"", "", "unknown mode"},
        {"depth=\"1\"", "", "unknown mode"},
        {"depth=\"1\"", "depth=\"3\"", "unknown mode"},
        {"<run", "<run floor=\"Attic\"", "unknown mode"},
        {"<run", "<run state=\"lost\"", "unknown mode"},
        {"<run", "<run luck=\"7\"", "unknown attribute"},
        {"turn=\"2\"", "turn=\"-2\"", "turn: "},
        {"terrain=\"Wall\"", "terrain=\"Lava\"", "bad terrain"},
        {"terrain=\"Wall\"", "", "bad terrain"},
        {"<legend", "<legend number=\"0\"/><legend", "number: "},
        {"<memory>", "<memory>x", "bad terrain"},
        {"<memory>", "<memory>-1 ", "bad terrain"},
        {"<memory>", "<memory>200 ", "bad terrain"},
        {"<memory>", "<memory>256 ", "bad terrain"},
        {"<memory>", "<memory>0x0 ", "bad terrain"},
        {"<memory>", "<memory>0 0x27 ", "bad terrain"},
        {"width=\"9\"", "width=\"0\"", "width: "},
        {"height=\"3\"", "height=\"0\"", "height: "},
        {"<entry width=\"9\" height=\"3\"", "<entry width=\"3\" height=\"3\"", "off the floor"},
        {"<entry width=\"9\" height=\"3\"", "<entry width=\"9\" height=\"2\"", "another size"},
        {"name=\"Door\"", "name=\"Hatch\"", "unknown name"},
        {"name=\"Door\"", "", "unknown name"},
        {"<entity id=\"3\"", "<entity id=\"2\"", "repeated id"},
        {"<Health", "<Wings/><Health", "unknown part"},
        {"at=\"4,1\"", "at=\"9,1\"", "off the floor"},
        {"player=\"4\"", "player=\"1\"", "no player"},
        {"player=\"4\"", "player=\"5\"", "no player"},
        {"last_id=\"6\"", "last_id=\"4\"", "last_id: "},
        {"<holds", "<holds id=\"1\"/><holds", "cannot be held"},
        {"<holds", "<holds id=\"3\"/><holds", "cannot be held"},
        {"<holds", "<holds id=\"5\"/><holds", "cannot be held"},
        {IN_LIVE("<entity id=\"7\" name=\"Cap\"><holds id=\"7\"/></entity>"), "cannot be held"},
        {IN_LIVE("<room x=\"9\"/>"), "x: "},
        {IN_LIVE("<room y=\"3\"/>"), "y: "},
        {IN_LIVE("<room x=\"1\" w=\"9\"/>"), "w: "},
        {IN_LIVE("<room y=\"1\" h=\"3\"/>"), "h: "},
        {"<memo at=\"4,1\"", "<memo at=\"4,3\"", "off the floor"},
        {"label=\"door\"", "", "off the floor"},
    };
    struct arena *arena = played_arena(state);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        struct restored restored = restore_edited(arena, edits[i]);
        if (!strstr(restored.fault, edits[i].fault))
            fail_msg("%s as %s gave \"%s\"", edits[i].old, edits[i].new, restored.fault);
    }
}

TEST(a_save_needs_both_its_floors_and_its_memory)
{
    static const char *const saves[] = {"<game><entry/><memory/></game>",
                                        "<game><live/><memory/></game>",
                                        "<game><live/><entry/></game>"};
    STAGE("@");
    for (int i = 0; i < COUNT_OF(saves); i++) {
        struct sg_faults *faults = sg_faults_new();
        assert_null(sg_game_restore(arena->blueprints, saves[i], strlen(saves[i]), faults));
        assert_contains(sg_faults_at(faults, 0), "not a whole game");
        sg_faults_free(faults);
    }
}

TEST(values_at_the_edge_of_what_is_allowed_are_restored)
{
    static const struct edit edits[] = {
        {"depth=\"1\"", "depth=\"2\"", NULL},
        {"<run", "<run state=\"lost\" cause=\"clock\"", NULL},
        {"<run", "<run floor=\"Arena\"", NULL},
        {"<legend", "<legend number=\"255\" terrain=\"Wall\"/><legend", NULL},
        {IN_LIVE("<room x=\"0\" y=\"0\" w=\"9\" h=\"3\"/><room x=\"8\" y=\"2\" w=\"1\" h=\"1\"/>"),
         NULL},
    };
    struct arena *arena = played_arena(state);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        struct restored restored = restore_edited(arena, edits[i]);
        assert_string_equal(restored.fault, "");
    }
}

TEST(the_hash_covers_everything_that_bears_on_play)
{
    static const struct edit edits[] = {
        {"seed=\"5\"", "seed=\"6\"", NULL},
        {"turn=\"2\"", "turn=\"3\"", NULL},
        {"steps=\"1\"", "steps=\"2\"", NULL},
        {"last_id=\"6\"", "last_id=\"7\"", NULL},
        {"<cashed id=\"1\"", "<cashed id=\"2\"", NULL},
        {"wounds=\"2\"", "wounds=\"3\"", NULL},
        {"worn=\"true\"", "", NULL},
        {"name=\"Purse\" at=\"2,1\"", "name=\"Purse\" at=\"5,1\"", NULL},
        {"label=\"door\"", "label=\"gate\"", NULL},
        {"0x4\n<memo", "0x3 1\n<memo", NULL},
        {"x9\n<tally", "x8 1\n<tally", NULL},
    };
    struct arena *arena = played_arena(state);
    uint64_t hash = sg_game_hash(arena->game);
    assert_int_equal(restore_edited(arena, (struct edit){"", "", NULL}).hash, hash);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        struct restored restored = restore_edited(arena, edits[i]);
        assert_string_equal(restored.fault, "");
        assert_int_not_equal(restored.hash, hash);
    }
}

TEST(a_save_holds_only_what_play_has_changed)
{
    char *save = sg_game_save(played_arena(state)->game);
    assert_lacks(save, "<Look");
    assert_lacks(save, "max=");
    assert_lacks(save, "due=\"0\"");
    assert_lacks(save, "at=\"-1,-1\"");
    assert_lacks(save, "x1 ");
    assert_contains(save, "x9\n");
    free(save);
}

TEST(packed_blueprints_play_the_same_game_and_a_cut_pack_is_refused)
{
    struct arena *arena = played_arena(state);
    struct sg_faults *faults = sg_faults_new();
    size_t size = 0;
    char *pack = sg_blueprints_save(arena->blueprints, &size), *save = sg_game_save(arena->game);
    struct sg_blueprints *blueprints = sg_blueprints_restore(pack, size, faults);
    assert_non_null(blueprints);
    assert_true(sg_blueprints_modded(blueprints));
    struct sg_game *game = sg_game_restore(blueprints, save, strlen(save), faults);
    assert_non_null(game);
    assert_int_equal(sg_game_hash(game), sg_game_hash(arena->game));
    assert_null(sg_blueprints_restore(pack, size - 9, faults));
    sg_game_free(game);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    free(pack);
    free(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(damage_to_a_save_is_refused_with_its_cause),
        ARENA_TEST(a_save_needs_both_its_floors_and_its_memory),
        ARENA_TEST(values_at_the_edge_of_what_is_allowed_are_restored),
        ARENA_TEST(the_hash_covers_everything_that_bears_on_play),
        ARENA_TEST(a_save_holds_only_what_play_has_changed),
        ARENA_TEST(packed_blueprints_play_the_same_game_and_a_cut_pack_is_refused),
    };
    return cmocka_run_group_tests_name("rules: saves", tests, NULL, NULL);
}
