/* sandglass map, run as a user runs it. */
#include "support/test.h"

#include "support/child.h"

static const char *print(struct folder *folder, const char *options)
{
    struct ending ending = child_run(folder, folder_format(folder, "map %s", options), "");
    assert_string_equal(ending.errors, "");
    assert_int_equal(ending.status, 0);
    return ending.out;
}

static const char *with_mod(struct folder *folder, const char *blueprints, const char *options)
{
    const char *path = folder_format(folder, "%s/mod.xml", folder->path);
    folder_write(path, folder_format(folder, "<blueprints>%s</blueprints>", blueprints));
    return folder_format(folder, "--blueprints '%s' %s", path, options);
}

static void assert_refused(struct folder *folder, const char *options, int status,
                           const char *cause)
{
    struct ending ending = child_run(folder, folder_format(folder, "map %s", options), "");
    assert_int_equal(ending.status, status);
    assert_contains(ending.errors, cause);
    assert_string_equal(ending.out, "");
}

static const char cell[] =
    "<entity name='Box'><Look glyph='b' label='box' color='gold'/><holds entity='Key'/></entity>"
    "<floor name='Cell' title='A cell' layout='fixed'>"
    "<legend char='b' entity='Box'/><legend char='r' terrain='Reeds'/>"
    "<map>#####\n#@rb#\n#####</map></floor>";

TEST(json_lists_terrain_parts_and_contents)
{
    const char *json = print(*state, with_mod(*state, cell, "--floor cell --seed 5 --json"));
    assert_contains(json, "{\"seed\":\"5\",\"depth\":1,\"layout\":\"fixed\",");
    assert_contains(json, "\"terrain\":[\"#####\",\"#.\\\".#\",\"#####\"]");
    assert_contains(json, "\"start\":[1,1],\"exit\":null,\"crystals_needed\":0,\"entities\":[{"
                          "\"name\":\"Box\",\"x\":3,\"y\":1,\"parts\":[\"Look\"],"
                          "\"holds\":[\"Key\"]}]}\n");
}

TEST(a_picture_has_a_key_and_colour_only_when_asked)
{
    assert_string_equal(print(*state, with_mod(*state, cell, "--floor Cell --seed 5")),
                        "A cell: seed 5, depth 1\n\n#####\n#@\"b#\n#####\n\n"
                        "\" reeds   # wall   @ start   b box\n");
    assert_contains(print(*state, with_mod(*state, cell, "--floor Cell --color 16")),
                    "\033[0;1;33mb");
}

TEST(count_goes_through_the_seeds_in_turn)
{
    const char *both = print(*state, "--seed 8 --count 2 --depth 2 --json");
    assert_string_equal(strchr(both, '\n') + 1, print(*state, "--seed 9 --depth 2 --json"));
}

TEST(a_game_starts_where_its_map_does)
{
    const char *turn = child_run(*state, "script --seed 12", "").out;
    const char *at = strstr(turn, "\"pos\":[") + strlen("\"pos\":");
    assert_contains(print(*state, "--seed 12 --json"),
                    folder_format(*state, "\"start\":%.*s]", (int)strcspn(at, "]"), at));
}

TEST(what_cannot_be_made_is_refused_by_name)
{
    assert_refused(*state, "--mode escap", 1, "did you mean \"escape\"");
    assert_refused(*state, "--mode wander --depth 2", 2, "ends at depth 1");
    assert_refused(*state, with_mod(*state, "<floor name='Tiny' width='9'/>", "--floor Tiny"), 1,
                   "mod.xml:1: floor \"Tiny\": could not lay out 20 rooms");
    assert_refused(*state, with_mod(*state, "<floor name='Void' ground='Pit'/>", ""), 1,
                   "where nobody can stand");
    assert_refused(*state, with_mod(*state, "<floor name='Open' wall='Water'/>", ""), 1,
                   "stops nobody");
    assert_refused(
        *state,
        with_mod(*state, "<theme name='Rock' framed='true'><sample>###</sample></theme>", ""), 1,
        "at least one pattern");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(json_lists_terrain_parts_and_contents),
        FOLDER_TEST(a_picture_has_a_key_and_colour_only_when_asked),
        FOLDER_TEST(count_goes_through_the_seeds_in_turn),
        FOLDER_TEST(a_game_starts_where_its_map_does),
        FOLDER_TEST(what_cannot_be_made_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
