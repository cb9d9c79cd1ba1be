/* What blueprints tell before any game is played: their mods, relics, feats and entities. */
#include <stdio.h>
#include <stdlib.h>

#include <sandglass/game.h>

#include "support/blueprints.h"
#include "support/folder.h"
#include "support/observe.h"
#include "support/props.h"

#define FEAT(name, label)                                                                          \
    "<rule on='kill'><Feat name='" name "' label='" label "' description='Kill.'/></rule>"

static const char things[] = XML(
    ENTITY("Amber",
           "<Look label='amber bead' description='Warm.'/><Item/><Relic/>" FEAT("a", "First")),
    ENTITY("Deeds",
           "<Status/><rule on='kill'><Sand/></rule>" FEAT("b", "Second") FEAT("c", "Third")),
    ENTITY("Jet", "<Item/><Relic/>"),
    ENTITY("Hero", "<Player health_per_might='2'/><Health max='30'/><Energy max='9'/><Inventory/>"),
    ENTITY("Club", "<Look description='Knotty.'/><Item/><Gear slot='melee'/>"
                   "<Damage min='2' max='4' scaling='might'/>"),
    ENTITY("Ogre", "<Look glyph='O' label='ogre'/><Mind/><Health max='17'/>" HOLDS("Scales")),
    STATUS("Scales", "<Look description='Hard.'/>"), ENTITY("Wisp", "<Mind/>"),
    ENTITY("Urn", "<Obstacle/><Health max='3'/>"),
    "<terrain name='Wall' glyph='#' solid='true'/><terrain name='Floor' glyph='.'/>"
    "<floor name='Cell' layout='fixed'><map>###\n#@#\n###</map></floor>"
    "<mode name='first' order='1' floors='Cell'><gives curse='1' entity='Scales'/></mode>"
    "<mode name='second' order='2' floors='Cell'/>",
    "<preset name='strong' order='1' entity='Hero' might='3' agility='2' spirit='1'/>"
    "<preset name='armed' order='2' entity='Hero' spirit='4'><holds entity='Club'/></preset>");

/* Frees the description and returns a copy, which lasts until the next call. */
static const char *keep(char *description)
{
    static char copy[1024];
    assert_non_null(description);
    snprintf(copy, sizeof copy, "%s", description);
    free(description);
    return copy;
}

TEST(each_relic_is_listed_once)
{
    struct sg_blueprints *blueprints = blueprints_alone(things);
    struct sg_choice choice;
    assert_true(sg_blueprints_relic(blueprints, 0, &choice));
    assert_string_equal(choice.name, "Amber");
    assert_string_equal(choice.label, "amber bead");
    assert_string_equal(choice.description, "Warm.");
    assert_true(sg_blueprints_relic(blueprints, 1, &choice));
    assert_string_equal(choice.name, "Jet");
    assert_string_equal(choice.description, "");
    assert_false(sg_blueprints_relic(blueprints, 2, &choice));
    assert_false(sg_blueprints_relic(blueprints, -1, &choice));
    sg_blueprints_free(blueprints);
}

TEST(each_feat_is_listed_once_though_one_entity_has_several)
{
    static const char *const names[] = {"a", "b", "c"}, *const labels[] = {"First", "Second",
                                                                           "Third"};
    struct sg_blueprints *blueprints = blueprints_alone(things);
    struct sg_choice choice;
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(sg_blueprints_feat(blueprints, i, &choice));
        assert_string_equal(choice.name, names[i]);
        assert_string_equal(choice.label, labels[i]);
        assert_string_equal(choice.description, "Kill.");
    }
    assert_false(sg_blueprints_feat(blueprints, COUNT_OF(names), &choice));
    sg_blueprints_free(blueprints);
}

TEST(with_no_mode_named_the_curses_are_those_of_the_first)
{
    struct sg_blueprints *blueprints = blueprints_alone(things);
    struct sg_choice choice;
    assert_true(sg_blueprints_curse(blueprints, NULL, 1, &choice));
    assert_string_equal(choice.name, "Scales");
    sg_blueprints_free(blueprints);
}

TEST(an_entity_is_described_as_the_default_character_would_find_it)
{
    struct sg_blueprints *blueprints = blueprints_alone(things);
    const char *club = keep(sg_blueprints_describe(blueprints, "Club"));
    assert_contains(club, "Club\nKnotty.\nRange 1");
    assert_contains(club, "5-7");
    const char *ogre = keep(sg_blueprints_describe(blueprints, "Ogre"));
    assert_contains(ogre, "Ogre\nDrawn as O. Health 17.\n");
    assert_contains(ogre, "Scales: Hard.");
    assert_string_equal(keep(sg_blueprints_describe(blueprints, "Wisp")), "Wisp\n");
    assert_lacks(keep(sg_blueprints_describe(blueprints, "Urn")), "Drawn");
    assert_null(sg_blueprints_describe(blueprints, "Troll"));
    sg_blueprints_free(blueprints);

    blueprints = blueprints_alone(ENTITY("Club", ""));
    assert_null(sg_blueprints_describe(blueprints, "Club"));
    sg_blueprints_free(blueprints);
}

#define DESCRIBE(...) sg_setup_describe(blueprints, &(struct sg_setup){__VA_ARGS__})

TEST(any_one_point_makes_a_character_custom_and_the_preset_sets_the_budget)
{
    struct sg_blueprints *blueprints = blueprints_alone(things);
    assert_contains(keep(DESCRIBE(0)), "Strong\nMight 3, Agility 2, Spirit 1\nHealth 36/36");
    assert_contains(keep(DESCRIBE(.points = {1, 0, 0})), "Might 1, Agility 0, Spirit 0");
    assert_contains(keep(DESCRIBE(.points = {0, 5, 0})), "Might 0, Agility 5, Spirit 0");
    assert_contains(keep(DESCRIBE(.points = {0, 0, 6})), "Might 0, Agility 0, Spirit 6");
    assert_contains(keep(DESCRIBE(.preset = "armed")), "Club: 2-4 damage");
    assert_null(DESCRIBE(.points = {0, 0, 7}));
    assert_null(DESCRIBE(.points = {6, 0, 1}));
    assert_null(DESCRIBE(.points = {-1, 0, 0}));
    assert_null(DESCRIBE(.points = {0, 0, -1}));
    assert_null(DESCRIBE(.preset = "armed", .points = {5, 0, 0}));
    assert_null(DESCRIBE(.preset = "weak"));
    sg_blueprints_free(blueprints);
}

static const char *write_mod(struct folder *folder, const char *name, const char *xml)
{
    const char *path = folder_format(folder, "%s/%s", folder->path, name);
    folder_write(path, folder_format(folder, "<blueprints>%s</blueprints>", xml));
    return path;
}

static struct sg_blueprints *load(int rules, const char *const *paths, int count)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load_rules(rules, paths, count, faults);
    assert_int_equal(blueprints == NULL, sg_faults_count(faults) > 0);
    sg_faults_free(faults);
    return blueprints;
}

static uint64_t mods_hash(const char *const *paths, int count)
{
    struct sg_blueprints *blueprints = load(1, paths, count);
    uint64_t hash = sg_blueprints_mods_hash(blueprints);
    assert_int_equal(sg_blueprints_modded(blueprints), count > 0);
    sg_blueprints_free(blueprints);
    return hash;
}

TEST(mods_are_known_by_their_text_and_not_by_their_path)
{
    const char *paths[] = {write_mod(*state, "a.xml", ENTITY("Pebble", "")),
                           write_mod(*state, "b.xml", ENTITY("Twig", "")),
                           write_mod(*state, "c.xml", ENTITY("Pebble", ""))};
    uint64_t pebble = mods_hash(paths, 1), twig = mods_hash(paths + 1, 1),
             both = mods_hash(paths, 2);
    assert_int_equal(mods_hash(NULL, 0), 0);
    assert_int_equal(mods_hash(paths + 2, 1), pebble);
    assert_true(pebble && pebble != twig && both != pebble && both != twig);
}

TEST(each_path_is_a_layer_over_the_last_and_one_that_is_missing_is_a_fault)
{
    const char *paths[] = {write_mod(*state, "b.xml", ENTITY("Twig", "<Look label='old'/>")),
                           write_mod(*state, "a.xml", ENTITY("Twig", "<Look label='new'/>")),
                           folder_format(*state, "%s/none.xml", ((struct folder *)*state)->path)};
    struct sg_blueprints *blueprints = load(1, paths, 2);
    assert_string_equal(keep(sg_blueprints_describe(blueprints, "Twig")), "New\n");
    sg_blueprints_free(blueprints);
    assert_null(load(1, paths, 3));
}

TEST(other_rules_are_loaded_with_the_same_mods)
{
    const char *path = write_mod(*state, "a.xml", ENTITY("Twig", ""));
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *newest = load(SG_NEWEST_RULES, &path, 1),
                         *oldest = sg_blueprints_under(newest, 1, faults);
    assert_int_equal(sg_blueprints_rules(oldest), 1);
    assert_int_equal(sg_blueprints_mods_hash(oldest), sg_blueprints_mods_hash(newest));
    assert_string_equal(keep(sg_blueprints_describe(oldest, "Twig")), "Twig\n");
    sg_blueprints_free(oldest);
    sg_blueprints_free(newest);
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_relic_is_listed_once),
        cmocka_unit_test(each_feat_is_listed_once_though_one_entity_has_several),
        cmocka_unit_test(with_no_mode_named_the_curses_are_those_of_the_first),
        cmocka_unit_test(an_entity_is_described_as_the_default_character_would_find_it),
        cmocka_unit_test(any_one_point_makes_a_character_custom_and_the_preset_sets_the_budget),
        FOLDER_TEST(mods_are_known_by_their_text_and_not_by_their_path),
        FOLDER_TEST(each_path_is_a_layer_over_the_last_and_one_that_is_missing_is_a_fault),
        FOLDER_TEST(other_rules_are_loaded_with_the_same_mods),
    };
    return cmocka_run_group_tests_name("menus", tests, NULL, NULL);
}
