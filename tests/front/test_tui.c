/* What the curses front end does without a terminal: settings, keys, text, colour, the camera.
 * The screens themselves are played in tests/terminal. */
#include <ctype.h>
#include <glob.h>
#include <limits.h>
#include <locale.h>

#include <sandglass/game.h>

#include "blueprint/xml.h"
#include "cli/cli.h"
#include "command/cell.h"
#include "os/file.h"
#include "support/test.h"
#include "tui/scene/layout.h"
#include "tui/scene/minimap.h"
#include "tui/scene/preview.h"

static struct text text_of(const char *string)
{
    return (struct text){(char *)string, strlen(string), 0};
}

static struct settings parsed(const char *xml)
{
    struct settings settings;
    struct text text = text_of(xml);
    struct sg_faults *faults = sg_faults_new();
    if (!settings_parse(&settings, "config.xml", &text, faults))
        fail_msg("%s", sg_faults_at(faults, 0));
    sg_faults_free(faults);
    return settings;
}

static char *stock_keys_of(enum action action)
{
    const struct action_row *row = &keymap_actions[action];
    return sg_format("%s%s%s", row->keys, *row->keys && row->keys_if_free ? " " : "",
                     row->keys_if_free ? row->keys_if_free : "");
}

TEST(a_key_that_a_player_has_bound_beats_a_default_added_later)
{
    /* Every key that release 1 left free, so every one that a player's settings may hold. */
    char free_keys[] =
        "! \" # $ & ' ( ) * + , - / 0 ; < @ G I O P T V X [ \\ ] ^ _ ` { | } ~ Shift-Tab "
        "Backspace Delete Insert F5 F6 F7 F8 F9 F10 F11 F12";
    struct keymap stock = keymap_stock();
    int taken_since = 0;
    for (char *rest = free_keys, *name; (name = strsep(&rest, " "));) {
        struct text xml = {0};
        sg_text_add(&xml, "<settings><keys name='roll'");
        sg_xml_add_attribute(&xml, "value", name);
        sg_text_add(&xml, "/></settings>");
        struct settings settings = parsed(xml.bytes);
        assert_int_equal(keymap_action(&settings.keymap, keys_parse(name)), DO_ROLL);
        assert_int_equal(keymap_action(&settings.keymap, 'g'), DO_USE);
        keymap_unbind(&settings.keymap, keys_parse(name));
        assert_int_equal(keymap_action(&settings.keymap, keys_parse(name)), DO_NOTHING);
        taken_since += keymap_action(&stock, keys_parse(name)) != DO_NOTHING;
        sg_text_free(&xml);
    }
    assert_true(taken_since > 0);
    struct settings untouched = parsed("<settings/>");
    assert_memory_equal(&untouched.keymap, &stock, sizeof stock);
}

TEST(every_stock_key_has_one_action)
{
    struct keymap keymap = keymap_stock();
    for (enum action action = 0; action < DO_NOTHING; action++) {
        struct text keys = {0};
        keymap_list(&keymap, action, &keys);
        char *listed = stock_keys_of(action);
        assert_string_equal(sg_text_string(&keys), listed);
        free(listed);
        for (const enum key *key = keymap.keys[action]; *key; key++)
            assert_int_equal(keymap_action(&keymap, *key), action);
        sg_text_free(&keys);
    }
}

TEST(hints_show_the_live_keys)
{
    struct settings settings = parsed("<settings><keys name='roll' value='F9 r'/></settings>");
    struct text hint = {0};
    keymap_expand(&settings.keymap, "{move}, {roll}, {inspect}, {nothing} {", &hint);
    assert_string_equal(sg_text_string(&hint), "w/a/s/d, F9, Space, {nothing} {");
    sg_text_free(&hint);
}

TEST(settings_as_people_type_them_are_written_back_the_same)
{
    struct settings settings = parsed("\xef\xbb\xbf<Settings>\r\n<!-- mine -->\r\n"
                                      "<KEYS name=' Roll ' value=' &lt;  &quot; backspace '/>\r\n"
                                      "<keys name='fog' value=''/>"
                                      "<color name='SAND' value=' Red'/>"
                                      "<color name='faded' value='244'/>"
                                      "<option name='Bell' value='TRUE '/></Settings>\r\n");
    assert_int_equal(keymap_action(&settings.keymap, K_ERASE), DO_ROLL);
    assert_int_equal(keymap_action(&settings.keymap, '"'), DO_ROLL);
    assert_int_equal(keymap_action(&settings.keymap, 'r'), DO_NOTHING);
    assert_int_equal(keymap_action(&settings.keymap, 'F'), DO_NOTHING);
    assert_int_equal(settings.hues[SG_COLOR_SAND], 1);
    assert_int_equal(settings.hues[FADED], 244);
    assert_true(settings.options[SET_BELL]);

    struct text xml = {0};
    settings_write(&settings, &xml);
    struct settings again = parsed(sg_text_string(&xml));
    assert_memory_equal(&again, &settings, sizeof settings);
    sg_text_free(&xml);
}

TEST(each_fault_in_settings_names_its_line)
{
    static const char *const cases[][2] = {
        {"<keys name='rol' value='r'/>", "unknown action \"rol\"; did you mean \"roll\"?"},
        {"<keys name='roll' value='Entr'/>", "unknown key \"Entr\"; did you mean \"Enter\"?"},
        {"<keys name='roll' value='w'/>", "the key w is bound to both \"north\" and \"roll\""},
        {"<keys name='roll' value='F5 F6 F7 F8 F9 F10 F11'/>", "at most 6 keys"},
        {"<keys name='roll' keys='r'/>", "expected <keys name=\"...\" value=\"...\"/>"},
        {"<colour name='sand' value='1'/>", "did you mean \"color\"?"},
        {"<color name='sand' value='256'/>", "\"256\" is not a colour"},
        {"<option name='bell' value='loud'/>", "expected false or true"},
        {"<color name='sand' value='1'/><color name='Sand' value='2'/>", "already set on line 2"},
        {"<keys name=roll/>", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct text xml = {0};
        struct settings settings;
        struct sg_faults *faults = sg_faults_new();
        sg_text_add(&xml, "<settings>\n%s\n</settings>", cases[i][0]);
        assert_false(settings_parse(&settings, "config.xml", &xml, faults));
        assert_contains(sg_faults_at(faults, 0), "config.xml:2: ");
        assert_contains(sg_faults_at(faults, 0), cases[i][1]);
        sg_faults_free(faults);
        sg_text_free(&xml);
    }
}

static int count_of(const char *text, const char *piece)
{
    int count = 0;
    for (; (text = strstr(text, piece)); text++)
        count++;
    return count;
}

static void assert_has_line(const char *page, char *line)
{
    if (!strstr(page, line))
        fail_msg("sandglass.6 lacks %s", line);
    free(line);
}

TEST(the_manual_has_the_keys_options_and_settings_of_the_code)
{
    struct text file = {0};
    assert_true(file_read("man/sandglass.6", 1 << 20, &file));
    const char *page = sg_text_string(&file);
    for (enum action action = 0; action < DO_NOTHING; action++) {
        const struct action_row *row = &keymap_actions[action];
        char *keys = stock_keys_of(action);
        assert_has_line(page,
                        sg_format("\n.It %s Ta \"\\&%s\" Ta %s\n", row->name, keys, row->help));
        free(keys);
    }
    assert_int_equal(count_of(page, " Ta \"\\&"), ACTIONS);
    for (int i = 0; i < OPTIONS; i++)
        assert_has_line(page, sg_format("\n.It Fl -%s%c", option_table[i].name,
                                        option_table[i].value ? ' ' : '\n'));
    assert_int_equal(count_of(page, "\n.It Fl -"), OPTIONS);
    for (const struct cli_command *command = cli_commands; command->name; command++)
        assert_has_line(page, sg_format("\n.It Cm %s", command->name));
    for (int i = 0; i < SETTINGS; i++)
        assert_has_line(page, sg_format("\n.It Cm %s\n", settings_table[i].name));
    const char *colors = strstr(page, ".It Ic color");
    for (int ink = 0; ink < INKS; ink++)
        assert_contains(colors, palette_ink_name(ink));

    /* Its example is also the sample of version 1. */
    *strstr(file.bytes, "</settings>\n") = '\0';
    char *example = sg_format("%s</settings>", strstr(page, "<settings"));
    assert_int_equal(parsed(example).hues[FADED], 244);
    free(example);
    sg_text_free(&file);
}

/* Other letters are monsters, which the manual does not list. */
static void collect_glyphs(const struct xml_element *element, bool used[128], bool due[128])
{
    static const char *const attributes[] = {"glyph", "open_glyph"};
    for (int i = 0; i < COUNT_OF(attributes); i++) {
        const char *glyph = sg_xml_attribute(element, attributes[i]);
        if (glyph) {
            used[(int)*glyph] = true;
            due[(int)*glyph] |= !isalpha(*glyph) || strcmp(element->name, "Look") != 0;
        }
    }
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        collect_glyphs(child, used, due);
}

static const char *in_roff(char glyph, char plain[4])
{
    const char *const special[128] = {
        ['"'] = "\\&\\(dq", ['\\'] = "\\&\\e", ['-'] = "\\-", ['\''] = "\\(aq", ['`'] = "\\(ga"};
    memcpy(plain, (char[]){'\\', '&', glyph, '\0'}, 4);
    return special[(int)glyph] ? special[(int)glyph] : plain;
}

TEST(the_manual_has_the_symbols_of_the_blueprints_and_no_others)
{
    /* Two are not written in a blueprint: the mark of a blow, and the default for an open door. */
    bool used[128] = {['X'] = true, ['\''] = true}, due[128] = {['X'] = true, ['\''] = true};
    struct text text = {0};
    struct pool pool = {0};
    struct sg_faults *faults = sg_faults_new();
    glob_t files;
    assert_int_equal(glob("blueprints/*.xml", 0, NULL, &files), 0);
    for (char **path = files.gl_pathv; *path; path++, sg_text_clear(&text)) {
        assert_true(file_read(*path, 1 << 20, &text));
        collect_glyphs(sg_xml_parse(*path, text.bytes, text.length, &pool, faults), used, due);
    }
    assert_true(due['`'] && due['O'] && !due['a']);

    assert_true(file_read("man/sandglass.6", 1 << 20, &text));
    char *table = strstr(text.bytes, ".Sh SYMBOLS");
    *strstr(table, "\n.El") = '\0';
    for (int glyph = '!'; glyph <= '~'; glyph++) {
        char *cell = sg_format("Sy %s Ta ", in_roff((char)glyph, (char[4]){0}));
        if (strstr(table, cell) ? !used[glyph] : due[glyph])
            fail_msg("SYMBOLS in sandglass.6 %s %c", used[glyph] ? "lacks" : "should not have",
                     glyph);
        free(cell);
    }
    globfree(&files);
    sg_faults_free(faults);
    sg_pool_free(&pool);
    sg_text_free(&text);
}

TEST(aiming_passes_on_the_previews_word_and_does_no_sums_of_its_own)
{
    /* By its health the mummy would die, but the preview says that it only may. */
    struct sg_thing mummy = {.label = "mummy",
                             .at = {2, 0},
                             .cell.flags = SG_CREATURE | SG_HOSTILE,
                             .hp = 1,
                             .max_hp = 9};
    struct sg_view view = {.things = &mummy, .thing_count = 1};
    const struct sg_hit hits[] = {
        {.at = {2, 0}, .lands = {2, 0}, .least = 3, .most = 5, .may_die = true},
        {.least = 2, .most = 4}};
    struct sg_preview preview = {.sand_ms = 500,
                                 .hits = hits,
                                 .hit_count = COUNT_OF(hits),
                                 .back_least = 2,
                                 .back_most = 4,
                                 .threat = 6};
    struct text words = {0};
    preview_tell(&view, &preview, &words);
    assert_string_equal(words.bytes,
                        "Costs 0.5 s. You take 2-4 damage. You risk 6 damage this turn. "
                        "The mummy: 3-5 damage, which may kill it. ");
    sg_text_free(&words);
}

TEST(in_a_crowd_sure_kills_are_counted_so_that_the_survivors_fit)
{
    struct sg_thing bats[3];
    struct sg_hit hits[3];
    for (int i = 0; i < 3; i++) {
        struct sg_point at = {i + 1, 0};
        bats[i] = (struct sg_thing){
            .label = "bat", .at = at, .cell.flags = SG_CREATURE | SG_HOSTILE, .hp = 9, .max_hp = 9};
        hits[i] = (struct sg_hit){at, at, .least = 3, .most = 5, .may_die = i < 2, .dies = i < 2};
    }
    struct text words = {0};
    preview_tell(&(struct sg_view){.things = bats, .thing_count = 3},
                 &(struct sg_preview){.hits = hits, .hit_count = 3}, &words);
    assert_string_equal(words.bytes, "Kills 2 foes. The bat: 3-5 damage of 9. ");
    sg_text_clear(&words);
    hits[1].may_die = hits[1].dies = false;
    preview_tell(&(struct sg_view){.things = bats, .thing_count = 3},
                 &(struct sg_preview){.hits = hits, .hit_count = 3}, &words);
    assert_string_equal(words.bytes, "The bat: 3-5 damage, which will kill it. "
                                     "The bat: 3-5 damage of 9 (x2). ");
    sg_text_free(&words);
}

TEST(what_is_remembered_looks_unlike_what_is_in_sight)
{
    struct settings settings = settings_stock();
    for (int i = 0; i < 16; i++) {
        struct palette palette = {.colors = (int[]){0, 8, 16, 256}[i % 4],
                                  .dims = i & 4,
                                  .light = i & 8,
                                  .hues = settings.hues};
        struct pen faded = palette_pen(&palette, FADED);
        for (int ink = 0; ink < SG_COLORS; ink++) {
            struct pen lit = palette_pen(&palette, (style)ink);
            bool faint_stone = !palette.colors && ink == SG_COLOR_STONE;
            assert_int_equal(lit.hue == faded.hue && lit.effects == faded.effects, faint_stone);
            assert_true(lit.hue < palette.colors && faded.hue < palette.colors);
            assert_false(palette.light && (lit.hue == 3 || lit.hue == 6)); /* yellow, cyan */
            assert_true(palette.dims || !(faded.effects & DIM));
        }
    }
}

static void assert_row(const struct canvas *canvas, int y, const wchar_t *row)
{
    for (int x = 0; x < canvas->width; x++)
        assert_int_equal(canvas->tiles[y * canvas->width + x].glyph, row[x]);
}

TEST(a_preview_that_is_too_long_loses_whole_sentences)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 12, 2);
    canvas.log_rows = 2;
    preview_write(&canvas, PLAIN, "It hits. It heals.");
    assert_row(&canvas, 0, L"It hits. ...");
    preview_write(&canvas, PLAIN, "It hits. Ow.");
    assert_row(&canvas, 0, L"It hits. Ow.");
    canvas_free(&canvas);
}

TEST(words_wrap_and_only_what_the_locale_has_is_shown)
{
    struct canvas canvas = {0};
    canvas_reset(&canvas, 6, 4);
    canvas_flow(&(struct flow){&canvas, {0, 0, 6, 3}, 0, 0}, PLAIN,
                "an asp\nZo\xc3\xab\x1b sidewinder");
    assert_row(&canvas, 0, L"an asp");
    assert_row(&canvas, 1, L"Zo??  ");
    assert_row(&canvas, 2, L"sidewi");
    assert_row(&canvas, 3, L"      ");
    assert_int_equal(canvas_rows("an asp\nZoe sidewinder\n", 6), 4);
    if (setlocale(LC_CTYPE, "C.UTF-8")) {
        canvas_print(&canvas, 0, 3, PLAIN, "\xc3\xab\xe7\xa0\x82\xe7\xa0\x82\xe7\xa0\x82");
        assert_row(&canvas, 3, L"\u00eb\u7802\0\u7802\0 ");
        canvas_put(&canvas, 2, 3, PLAIN, '#');
        assert_row(&canvas, 3, L"\u00eb #\u7802\0 ");
        setlocale(LC_CTYPE, "C");
    }
    canvas_free(&canvas);
}

TEST(quick_formatting_agrees_with_printf)
{
    struct text text = {0};
    sg_text_add(&text, "%s", "");
    assert_string_equal(text.bytes, "");
    sg_text_add(&text, "%d,%d,%d%c%s.", INT_MIN, 0, INT_MAX, ' ', "%d");
    sg_text_add(&text, " %d%% %-2s|%02d", -7, "N", 5);
    assert_string_equal(text.bytes, "-2147483648,0,2147483647 %d. -7% N |05");
    sg_text_free(&text);
}

TEST(a_sequence_of_accents_keeps_its_number_when_the_numbers_run_out)
{
    unsigned acute = accents_add(0, 0x301), full = acute;
    for (int i = 0; i < MOST_ACCENTS; i++)
        full = accents_add(full, 0x302 + i);
    for (int i = 0; i < 1 << ACCENT_BITS; i++)
        assert_true(accents_add(acute, 0x1000 + i) < 1 << ACCENT_BITS);
    assert_int_equal(accents_add(acute, 0x300), acute);
    assert_int_equal(accents_add(0, 0x301), acute);
    assert_int_equal(wcscmp(accents_of(full), L"\u0301\u0302\u0303\u0304"), 0);
}

TEST(the_view_jumps_seldom_and_never_cuts_off_what_is_in_sight)
{
    enum { SIDE = 120, SIGHT = 5 };
    struct sg_cell *cells = sg_alloc(SIDE * SIDE, sizeof *cells);
    struct sg_view view = {
        .floor = "", .depth = 1, .turn = 1, .width = SIDE, .height = SIDE, .cells = cells};
    struct settings settings = settings_stock();
    struct history history = {0};
    struct scene scene = {.view = &view, .history = &history, .settings = &settings};
    struct canvas canvas = {0};
    int jumps = 0;
    for (int i = SIGHT; i < SIDE - SIGHT; i++) {
        struct sg_point before = scene.corner;
        view.at = (struct sg_point){i, SIDE - 1 - i};
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            bool near =
                sg_steps_between((struct sg_point){cell % SIDE, cell / SIDE}, view.at) <= SIGHT;
            cells[cell] = (struct sg_cell){'.', SG_COLOR_SAND, near ? SG_KNOWN | SG_IN_SIGHT : 0};
        }
        canvas_reset(&canvas, 80, 24);
        layout_draw(&scene, &canvas);
        jumps += !sg_same_point(before, scene.corner);
        assert_true(sg_same_point(scene_cell(&scene, canvas.cursor), view.at));
        assert_between(canvas.cursor.x, SIGHT, scene.window.w - 1 - SIGHT);
        assert_between(canvas.cursor.y, SIGHT, scene.window.h - 1 - SIGHT);
    }
    assert_between(jumps, 1, SIDE / 6);
    canvas_free(&canvas);
    free(cells);
}

TEST(a_found_map_shows_outlines_and_treasure_on_the_minimap)
{
    struct sg_cell cells[4 * 2] = {
        [0] = {'@', SG_COLOR_PLAIN, SG_KNOWN | SG_IN_SIGHT},
        [1] = {'#', SG_COLOR_STONE, SG_OUTLINE | SG_WALL},
        [6] = {' ', SG_COLOR_GOLD, SG_TREASURE},
    };
    struct sg_view view = {.width = 4, .height = 2, .cells = cells};
    struct canvas canvas = {0};
    canvas_reset(&canvas, 4, 1);
    minimap_draw(&view, NULL, &canvas, (struct rect){0, 0, 4, 1});
    assert_row(&canvas, 0, L"O'? ");
    canvas_free(&canvas);
}

/* A pupil who strikes what is near, leaves when able, explores, and else walks or rolls east. */
static struct sg_command pupils_command(struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_HOSTILE)
            return (struct sg_command){SG_MOVE,
                                       .direction = sg_direction_to(view->at, view->things[i].at)};
    struct sg_point stairs = view->at;
    for (int i = 0; i < view->landmark_count; i++)
        if (view->landmarks[i].cell.flags & SG_STAIRS)
            stairs = view->landmarks[i].at;
    bool at_pit = view_cell(view, sg_step(view->at, SG_E)).flags & SG_PIT;
    const struct sg_command tries[] = {{.verb = SG_DESCEND},
                                       {SG_TRAVEL, .target = stairs},
                                       {at_pit ? SG_ROLL : SG_EXPLORE, .direction = SG_E},
                                       {SG_MOVE, .direction = SG_E}};
    for (int i = 0; i < COUNT_OF(tries); i++)
        if (sg_game_preview(game, &tries[i])->result == SG_DONE)
            return tries[i];
    return (struct sg_command){.verb = SG_WAIT};
}

TEST(the_tutorial_is_short_and_every_hint_has_its_keys)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    struct sg_game *game = sg_game_new(blueprints, &(struct sg_setup){.mode = "tutorial"}, faults);
    struct keymap keymap = keymap_stock();
    struct text hints = {0};
    for (int i = 0; i < 200 && sg_game_view(game)->state == SG_PLAYING; i++) {
        struct sg_command command = pupils_command(game);
        sg_game_do(game, &command);
        const struct sg_view *view = sg_game_view(game);
        for (int j = 0; j < view->message_count; j++)
            if (view->messages[j].tone == SG_TONE_HINT)
                keymap_expand(&keymap, view->messages[j].text, &hints);
    }
    assert_int_equal(sg_game_view(game)->state, SG_WON);
    static const char *const lessons[] = {"Gold",
                                          "Space to inspect",
                                          "chest",
                                          "r and then",
                                          "Press >",
                                          "i opens",
                                          "f to aim",
                                          "Press v",
                                          "o explores",
                                          "T shows where Turn Back",
                                          "G shows what each costs"};
    for (int i = 0; i < COUNT_OF(lessons); i++)
        assert_contains(hints.bytes, lessons[i]);
    assert_null(strchr(sg_text_string(&hints), '{'));
    sg_text_free(&hints);
    sg_game_free(game);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_is_short_and_every_hint_has_its_keys),
        cmocka_unit_test(a_found_map_shows_outlines_and_treasure_on_the_minimap),
        cmocka_unit_test(every_stock_key_has_one_action),
        cmocka_unit_test(a_key_that_a_player_has_bound_beats_a_default_added_later),
        cmocka_unit_test(the_manual_has_the_symbols_of_the_blueprints_and_no_others),
        cmocka_unit_test(aiming_passes_on_the_previews_word_and_does_no_sums_of_its_own),
        cmocka_unit_test(hints_show_the_live_keys),
        cmocka_unit_test(settings_as_people_type_them_are_written_back_the_same),
        cmocka_unit_test(each_fault_in_settings_names_its_line),
        cmocka_unit_test(the_manual_has_the_keys_options_and_settings_of_the_code),
        cmocka_unit_test(in_a_crowd_sure_kills_are_counted_so_that_the_survivors_fit),
        cmocka_unit_test(what_is_remembered_looks_unlike_what_is_in_sight),
        cmocka_unit_test(a_preview_that_is_too_long_loses_whole_sentences),
        cmocka_unit_test(words_wrap_and_only_what_the_locale_has_is_shown),
        cmocka_unit_test(quick_formatting_agrees_with_printf),
        cmocka_unit_test(a_sequence_of_accents_keeps_its_number_when_the_numbers_run_out),
        cmocka_unit_test(the_view_jumps_seldom_and_never_cuts_off_what_is_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
