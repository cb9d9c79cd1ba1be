/* sandglass check, run as a modder runs it: its warnings, and the lines that it names. */
#include "support/test.h"

#include "base/memory.h"
#include "support/child.h"

static void write_mod(struct folder *home, const char *name, const char *xml)
{
    folder_write(folder_format(home, "%s/%s", home->path, name),
                 folder_format(home, "<blueprints>%s</blueprints>", xml));
}

static struct ending check_folder(struct folder *home)
{
    return child_run(home, folder_format(home, "check %s", home->path), "");
}

static struct ending check(struct folder *home, const char *xml)
{
    write_mod(home, "a.xml", xml);
    return check_folder(home);
}

static void assert_says(struct ending ending, int status, const char *message)
{
    assert_contains(ending.errors, message);
    assert_int_equal(ending.status, status);
}

static void assert_silent(struct ending ending)
{
    assert_string_equal(ending.errors, "");
    assert_int_equal(ending.status, 0);
}

static const char *show(struct folder *home, const char *name)
{
    return child_run(home, folder_format(home, "show %s --blueprints %s", name, home->path), "")
        .out;
}

TEST(the_stock_has_no_warnings_and_its_themes_are_rated)
{
    struct ending ending = child_run(*state, "check", "");
    assert_silent(ending);
    assert_contains(ending.out, "Theme Cistern falls back in ");
}

TEST(a_replaced_stock_blueprint_is_a_warning)
{
    struct ending ending = check(*state, "\n<entity name='Oil'/>");
    assert_says(ending, 0, "a.xml:2: warning: entity \"Oil\" replaces the one at ");
    assert_string_equal(ending.out, "No faults in 1 file.\n");
}

TEST(a_theme_is_rated_and_warned_of_if_it_fills_few_rooms)
{
    struct ending ending =
        check(*state, "<theme name='Posts' wrap='true'><sample>...\n.#.\n...</sample></theme>");
    assert_silent(ending);
    assert_contains(ending.out,
                    "Theme Posts falls back in 0% of 100 rooms (7x5 to 14x9); no floor has it.\n");

    ending = check(*state, "\n<theme name='Rock'><sample>###\n###\n###</sample></theme>"
                           "<floor name='F' max_room_width='12'><rooms theme='Rock'/></floor>");
    assert_says(ending, 0, "a.xml:2: warning: theme \"Rock\" fills no room of up to 12x9");
    assert_contains(ending.out, "Theme Rock falls back in 100% of 100 rooms (7x5 to 12x9).\n");

    assert_says(check(*state, "<theme name='Posts' inherits='Cistern'/>"
                              "<floor name='F' max_room_width='6'><rooms theme='Posts'/></floor>"),
                0, "a.xml:1: warning: theme \"Posts\" fills no room of floor \"F\"");
}

/* A fixed floor on line 2, and a mode of these floors. */
static struct ending check_map(struct folder *home, const char *floors, const char *map)
{
    return check(
        home,
        folder_format(
            home,
            "<mode name='m' floors='%s'/><entity name='Post'><Look/><Obstacle/></entity>"
            "<entity name='Box' inherits='Chest'><holds entity='Crystal'/></entity>\n"
            "<floor name='F' layout='fixed' crystals_needed='1'><legend char='*' entity='Box'/>"
            "<legend char='>' entity='Stairs'/><legend char=':' terrain='Pit'/><legend char='P' "
            "entity='Post'/>"
            "<legend char='+' entity='LockedDoor'/><legend char='v' "
            "entity='Vase'/><map>%s</map></floor>",
            floors, map));
}

TEST(a_fixed_floor_that_cannot_be_won_is_a_warning)
{
    assert_silent(check_map(*state, "F, Floor6", "@+v::.*>#*"));
    assert_says(
        check_map(*state, "F, Floor6", "@>#*"), 0,
        "a.xml:2: warning: floor \"F\" cannot be won: its crystal in row 1, column 4 is walled in");
    assert_says(check_map(*state, "F, Floor6", "@*P>"), 0,
                "its exit in row 1, column 4 is walled in");
    assert_says(check_map(*state, "F, Floor6", "@*"), 0,
                "has no stairs, but is not the last of mode \"m\"");
    assert_says(check_map(*state, "F, Floor6", "@>"), 0, "asks for 1 crystal, but has 0");
    assert_says(check_map(*state, "F", "@*:::::*"), 0,
                "its crystal in row 1, column 8 is walled in");
    assert_says(check_map(*state, "F", "@."), 0,
                "it is the last of mode \"m\", and has no crystal");
    assert_says(check_map(*state, "Floor6", "@#*"), 0,
                "its crystal in row 1, column 3 is walled in");
}

TEST(a_prefab_that_finds_no_place_is_a_fault)
{
    const char *const counts[] = {"least='1'", "most='1'"};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        const char *xml =
            folder_format(*state,
                          "<prefab name='P'><map>..........\n..........\n..........</map></prefab>"
                          "<floor name='F' width='14' height='8' min_rooms='2' "
                          "min_room_height='4'>\n<rooms prefab='P' %s/></floor>",
                          counts[i]);
        struct ending ending = check(*state, xml);
        assert_says(ending, 1, "a.xml:4: prefab \"P\" (");
        assert_contains(ending.errors, "a.xml:1) cannot fit in floor \"F\"");
    }
}

TEST(a_bare_ampersand_or_less_than_is_named_with_its_cure)
{
    const char *const maps[] = {"@&.", "@&#", "@&a.", "@&", "@& ."};
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_says(check(*state, folder_format(*state, "<floor name='F'><map>\n%s\n</map></floor>",
                                                maps[i])),
                    1, "a.xml:2: malformed XML: a bare \"&\"; write it as &amp;");
    assert_says(check(*state, "<entity name='A'>\n<Look glyph='&'/></entity>"), 1,
                "a.xml:2: malformed XML: a bare \"&\"");
    assert_says(check(*state, "<entity name='A'><Look glyph='<'/></entity>"), 1,
                "write it as &lt;");
    assert_says(check(*state, "<floor name='F'><map>@<.</map></floor>"), 1, "write it as &lt;");
}

TEST(a_fault_in_a_tag_of_several_lines_is_at_its_own_line)
{
    struct ending ending =
        check(*state, "\n<floor name='F' title='of width = &quot;\n3'\n"
                      "  width='wide'\n  colour\n  =\n'red' xmlns:x='y'\n  wall='Wal'\n>"
                      "\n<Helth\n max='1'\n/></floor>");
    assert_says(ending, 1, "a.xml:4: bad value in <floor width");
    assert_contains(ending.errors, "a.xml:5: unknown attribute \"colour\"");
    assert_contains(ending.errors, "a.xml:8: unknown terrain \"Wal\"");
    assert_contains(ending.errors, "a.xml:10: unknown element <Helth>");
}

TEST(no_character_in_a_value_hides_a_crowded_tag)
{
    struct text tag = {0};
    sg_text_add(&tag, "\n<entity");
    for (int i = 0; i < 5000; i++)
        sg_text_add(&tag, i % 2 ? " a%d='>\"!'" : " a%d=\">'\"", i);
    sg_text_add(&tag, "/>");
    assert_says(check(*state, tag.bytes), 1, "a.xml:2: too many attributes");
    sg_text_free(&tag);
}

#define ASP(inside) "<entity name='Asp' merge='true'>" inside "</entity>"

TEST(two_mods_may_agree_and_use_each_others_names)
{
    write_mod(*state, "b.xml",
              ASP("<Health max=' 9'/>") "<entity name='Late'/>"
                                        "<floor name='Floor1' merge='true'><rooms theme='Garden' "
                                        "most='1'/></floor>");
    assert_silent(check(
        *state,
        ASP("<Health max='9'/><holds entity='Late'/>") "<floor name='Floor1' merge='true'><rooms "
                                                       "most='1' theme='garden'/></floor>"));
    assert_contains(show(*state, "Asp"), "max=\"9\"");
}

TEST(of_conflicting_mods_the_last_by_file_name_wins_and_check_says_so)
{
    struct folder *home = *state;
    for (int max = 20; max < 24; max++) {
        write_mod(home, "c.xml", folder_format(home, "\n" ASP("<Health max='%d'/>"), max));
        write_mod(home, "b.xml", ASP("<Health max='8'/>"));
        struct ending ending = check(home, ASP("<Health max='9'/>"));
        assert_says(ending, 0,
                    folder_format(home,
                                  "c.xml:2: warning: two merges change <Health max> of \"Asp\": "
                                  "\"%d\" here wins over \"9\" at %s/a.xml:1",
                                  max, home->path));
        assert_contains(ending.errors, "here wins over \"8\"");
        assert_contains(show(home, "Asp"), folder_format(home, "max=\"%d\"", max));
    }
}

TEST(removals_and_replacements_go_by_file_name_too)
{
    write_mod(*state, "b.xml", ASP("<remove part='Flammable'/>"));
    assert_says(check(*state, ASP("<Flammable/>")), 0, "the removal here wins over the element");
    assert_null(strstr(show(*state, "Asp"), "\n  Flammable"));

    write_mod(*state, "b.xml", "<entity name='Oil'><Look glyph='b'/></entity>");
    assert_says(check(*state, "<entity name='Oil'><Look glyph='a'/></entity>"), 0,
                "b.xml:1: warning: two files replace entity \"Oil\": this one wins");
    assert_contains(show(*state, "Oil"), "glyph=\"b\"");

    write_mod(*state, "b.xml", "<entity name='Twin'/>");
    assert_says(check(*state, "<entity name='Twin'/>"), 1, "is defined twice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_stock_has_no_warnings_and_its_themes_are_rated),
        FOLDER_TEST(a_replaced_stock_blueprint_is_a_warning),
        FOLDER_TEST(a_theme_is_rated_and_warned_of_if_it_fills_few_rooms),
        FOLDER_TEST(a_fixed_floor_that_cannot_be_won_is_a_warning),
        FOLDER_TEST(a_prefab_that_finds_no_place_is_a_fault),
        FOLDER_TEST(a_bare_ampersand_or_less_than_is_named_with_its_cure),
        FOLDER_TEST(a_fault_in_a_tag_of_several_lines_is_at_its_own_line),
        FOLDER_TEST(no_character_in_a_value_hides_a_crowded_tag),
        FOLDER_TEST(two_mods_may_agree_and_use_each_others_names),
        FOLDER_TEST(of_conflicting_mods_the_last_by_file_name_wins_and_check_says_so),
        FOLDER_TEST(removals_and_replacements_go_by_file_name_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
