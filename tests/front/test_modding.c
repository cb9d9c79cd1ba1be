/* A modder's way through: the manual's examples, check, show, the schema, and a part of one's own.
 */
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

#include <sandglass/game.h>

#include "blueprint/tools.h"
#include "parts/macros.h"
#include "support/blueprints.h"
#include "support/child.h"
#include "support/test.h"

#define CELL "<floor name='Cell' layout='fixed'><legend char='x' entity='X'/><map>@x</map></floor>"

static void ignore_error(void *context, const char *format, ...)
{
    (void)context, (void)format;
}

static bool is_valid(const char *schema_text, const char *xml, size_t size)
{
    xmlSchemaParserCtxt *parser = xmlSchemaNewMemParserCtxt(schema_text, (int)strlen(schema_text));
    xmlSchema *schema = xmlSchemaParse(parser);
    xmlDoc *document = xmlReadMemory(xml, (int)size, NULL, NULL, XML_PARSE_NONET);
    assert_true(schema && document);
    xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
    xmlSetGenericErrorFunc(NULL, ignore_error);
    bool valid = xmlSchemaValidateDoc(validator, document) == 0;
    xmlSetGenericErrorFunc(NULL, NULL);
    xmlSchemaFreeValidCtxt(validator);
    xmlFreeDoc(document);
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
    return valid;
}

static bool is_valid_entity(const char *schema, const char *inside)
{
    char *xml = sg_format("<blueprints><entity name='A'>%s</entity></blueprints>", inside);
    bool valid = is_valid(schema, xml, strlen(xml));
    free(xml);
    return valid;
}

TEST(the_schema_accepts_the_stock_and_refuses_mistakes)
{
    const char *schema = child_run(*state, "schema", "").out;
    struct sources stock = sg_stock_sources();
    EACH (file, stock.files)
        if (!is_valid(schema, file->bytes, file->size))
            fail_msg("%s does not match the schema; xmllint --schema says why", file->path);
    sg_sources_free(&stock);

    assert_true(is_valid_entity(schema, "<Lock seconds='3'> </Lock><remove part='Door'/>"));
    assert_false(is_valid_entity(schema, "<Lokc/>"));
    assert_false(is_valid_entity(schema, "<Lock second='3'/>"));
    assert_false(is_valid_entity(schema, "<Lock seconds='-3'/>"));
    assert_false(is_valid_entity(schema, "<Lock undone='true'/>"));
    assert_false(is_valid_entity(schema, "<remove part='Dor'/>"));
}

/* Each example is saved in the mod folder beside those before it, as the manual says to. */
TEST(the_examples_of_the_manual_load_and_play)
{
    struct folder *home = *state;
    const char *manual = folder_read(home, "man/sandglass-blueprints.5");
    const char *schema = child_run(home, "schema", "").out;
    int examples = 0;
    for (const char *start = manual; (start = strstr(start + 1, "\n<blueprints")); examples++) {
        const char *xml = folder_format(home, "%.*s", (int)(strstr(start, "\n.Ed") - start), start);
        folder_write(folder_format(home, "%s/%d.xml", home->path, examples), xml);
        assert_true(is_valid(schema, xml, strlen(xml)));
    }
    assert_between(examples, 5, 20);

    struct ending checked = child_run(home, folder_format(home, "check %s", home->path), "");
    assert_string_equal(checked.errors, "");
    assert_contains(checked.out, folder_format(home, "No faults in %d files.\n", examples));

    const char *const commands[] = {"show KingAsp", "script --floor Den --preset medic",
                                    "script --mode dip", "map --mode dip --json"};
    const char *const answers[] = {"max=\"20\"", "\"KingAsp\"", "\"playing\"", "\"Baths\""};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const char *command = folder_format(home, "%s --blueprints %s%s", commands[i], home->path,
                                            i ? " --seed 1" : "");
        assert_contains(child_run(home, command, strstr(command, "script") ? "view\n" : "").out,
                        answers[i]);
    }
}

TEST(the_game_refuses_what_check_does_in_the_same_words)
{
    struct folder *home = *state;
    const char *path = folder_format(home, "%s/den.xml", home->path);
    folder_write(path, "<blueprints>\n<entity name='A'>\n<Look glyph='ab'/>\n<Helth/>\n</entity>"
                       "</blueprints>");
    struct ending checked = child_run(home, folder_format(home, "check %s", path), "");
    assert_int_equal(checked.status, 1);
    assert_contains(checked.errors, folder_format(home, "%s:3: bad value", path));
    assert_contains(checked.errors, "den.xml:4: unknown part <Helth> in <entity>; did you mean "
                                    "\"Health\"?\n");

    struct ending played = child_run(home, folder_format(home, "script --blueprints %s", path), "");
    assert_int_equal(played.status, 1);
    assert_string_equal(played.errors, checked.errors);
    assert_string_equal(played.out, "");
    assert_int_equal(child_run(home, "show NoSuchThing", "").status, 1);
}

TEST(the_check_finds_a_floor_too_small_for_its_rooms)
{
    struct folder *home = *state;
    const char *path = folder_format(home, "%s/cramped.xml", home->path);
    folder_write(path, "<blueprints>\n<floor name='Cramped' width='12' height='12'/></blueprints>");
    struct ending checked = child_run(home, folder_format(home, "check %s", path), "");
    assert_int_equal(checked.status, 1);
    assert_contains(checked.errors, "cramped.xml:2: floor \"Cramped\"");
}

TEST(the_mod_folder_loads_by_itself_and_the_run_says_so)
{
    struct folder *home = *state;
    const char *path = folder_format(home, "%s/.local/share/sandglass/blueprints", home->path);
    assert_int_equal(system(folder_format(home, "mkdir -p '%s'", path)), 0);
    assert_null(strstr(child_run(home, "script", "").out, "\"modded\":true"));

    folder_write(folder_format(home, "%s/mod.xml", path),
                 "<blueprints><entity name='Novelty'/></blueprints>");
    assert_contains(child_run(home, "script", "").out, "\"modded\":true");
    assert_contains(child_run(home, "show novelty", "").out, "blueprints/mod.xml:1");
    assert_string_equal(child_run(home, "check", "").out, "No faults in 1 file.\n");
}

/* From here to the descriptor is all that the file of a new part holds. */
struct tally_mark {
    int step, total;
};

static const struct field fields[] = {
    {INT_FIELD(tally_mark, step, 1, 9), .initial = "1", .help = "added each turn"},
    {INT_FIELD(tally_mark, total, 0, MOST), .state = true, .help = "the sum so far"},
};

ON(tally_mark, turn)
{
    tally_mark->total += tally_mark->step;
    return PASS;
}

static const struct listener listeners[] = {HEARS(tally_mark, turn, PRIORITY_ACT)};

static const struct part_type tally_mark_part = {PART(tally_mark, "TallyMark"),
                                                 .help = "It counts."};

static char *save_after_a_wait(struct sg_game *game)
{
    assert_non_null(game);
    sg_game_do(game, &(struct sg_command){.verb = SG_WAIT});
    char *saved = sg_game_save(game);
    sg_game_free(game);
    return saved;
}

TEST(a_new_part_loads_saves_shows_and_enters_the_schema)
{
    static const struct part_type *const parts[] = {
#define PART_ADDRESS(name) &sg_##name##_part,
        PARTS(PART_ADDRESS) & tally_mark_part,
    };
    struct registry registry = sg_registry;
    registry.parts.items = parts;
    registry.parts.count = COUNT_OF(parts);
    struct sources sources = sg_stock_sources();
    add_test_source(&sources, "mod", 1, CELL "<entity name='X'><TallyMark step='7'/></entity>");
    struct sg_blueprints *blueprints = blueprints_or_fail(sources, &registry);
    struct sg_faults *faults = sg_faults_new();

    char *first =
        save_after_a_wait(sg_game_new(blueprints, &(struct sg_setup){.floor = "Cell"}, faults));
    char *second = save_after_a_wait(sg_game_restore(blueprints, first, strlen(first), faults));
    assert_contains(first, "<TallyMark total=\"7\"");
    assert_contains(second, "<TallyMark total=\"14\"");

    struct text page = {0}, schema = {0};
    assert_true(sg_show(sg_blueprints_sources(blueprints), &registry, "X", &page, faults));
    assert_contains(page.bytes, "step=\"7\"");
    assert_contains(page.bytes, "TallyMark 500");
    sg_schema(&registry, &schema);
    assert_true(is_valid_entity(schema.bytes, "<TallyMark step='9'/>"));
    assert_false(is_valid_entity(schema.bytes, "<TallyMark step='10'/>"));

    sg_text_free(&page);
    sg_text_free(&schema);
    free(first);
    free(second);
    sg_faults_free(faults);
    sg_blueprints_free(blueprints);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(the_schema_accepts_the_stock_and_refuses_mistakes),
        FOLDER_TEST(the_examples_of_the_manual_load_and_play),
        FOLDER_TEST(the_game_refuses_what_check_does_in_the_same_words),
        FOLDER_TEST(the_check_finds_a_floor_too_small_for_its_rooms),
        FOLDER_TEST(the_mod_folder_loads_by_itself_and_the_run_says_so),
        cmocka_unit_test(a_new_part_loads_saves_shows_and_enters_the_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
