/* Blueprint files as people save them, folders of them, and the form in which a run keeps them. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "blueprint/xml_pack.h"
#include "support/blueprints.h"
#include "support/test.h"
#include "support/toy_parts.h"

#define HEAD "<blueprints><entity name='A'>"
#define TAIL "</entity></blueprints>"
#define BODY                                                                                       \
    "<Body hp='7' flies='true' label='n\xc3\xa9 &amp; n\xc3\xa9"                                   \
    "e'/>"

static struct sources only(const char *bytes, size_t size)
{
    struct sources sources = {0};
    sg_sources_add(&sources, (struct source){"mod", bytes, size, .layer = 1});
    return sources;
}

static void assert_loads_like_the_clean_one(struct sources sources)
{
    struct sg_blueprints *blueprints = blueprints_or_fail(sources, &toy_registry);
    const struct body *body = part_of(sg_blueprints_library(blueprints), "A", "Body");
    assert_true(body->hp == 7 && body->flies);
    assert_string_equal(body->label, "n\xc3\xa9 & n\xc3\xa9\x65");
    sg_blueprints_free(blueprints);
}

TEST(spellings_that_mean_the_same_load_the_same)
{
    static const char *const files[] = {
        HEAD BODY TAIL,
        "\xef\xbb\xbf" HEAD BODY TAIL,
        "<?xml version='1.0'?>\r\n" HEAD "\r\n\t<!-- <Bite/> --><![CDATA[ ]]>" BODY "\r\n" TAIL,
        "<?xml version='1.0' encoding='ISO-8859-1'?>" HEAD
        "<Body hp='7' flies='true' label='n\xe9 &#38; n\xe9\x65'/>" TAIL,
        "<BLUEPRINTS><Entity Name=' a '><body HP=' 7 ' flies='True' "
        "label=' n&#233;  &amp;\n n&#233;e '/></Entity></BLUEPRINTS>",
        "<blueprints xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance' "
        "xsi:noNamespaceSchemaLocation='blueprints.xsd'><entity name='A'>" BODY TAIL,
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_loads_like_the_clean_one(only(files[i], strlen(files[i])));
}

TEST(utf16_loads_in_either_byte_order)
{
    const char *latin = HEAD "<Body hp='7' flies='true' label='n\xe9 &amp; n\xe9\x65'/>" TAIL;
    for (int big = 0; big <= 1; big++) {
        struct text wide = {0};
        sg_text_add(&wide, big ? "\xfe\xff" : "\xff\xfe");
        for (const char *letter = latin; *letter; letter++)
            sg_text_add_bytes(&wide, (char[]){big ? 0 : *letter, big ? *letter : 0}, 2);
        assert_loads_like_the_clean_one(only(wide.bytes, wide.length));
        sg_text_free(&wide);
    }
}

static void assert_refused(const char *file, const char *fault)
{
    char *faults = toy_faults(only(file, strlen(file)));
    assert_contains(faults, fault);
    free(faults);
}

TEST(what_is_no_blueprint_file_is_refused)
{
    assert_refused("", "mod:1: the file is empty");
    assert_refused("<entity name='A'/>", "mod:1: the outermost element is <entity>");
    assert_refused("\n<!DOCTYPE blueprints [<!ENTITY a 'b'>]><blueprints/>", "mod:2: a DOCTYPE");
    assert_refused(HEAD "\n<Body label='\xe9'/>" TAIL, ": malformed XML");
    assert_refused("<blueprints version='2'/>", "mod:1: unknown attribute \"version\"");
}

TEST(lines_are_counted_past_65535)
{
    struct text file = {0};
    sg_text_add(&file, HEAD);
    for (int i = 0; i < 70000; i++)
        sg_text_add_bytes(&file, "\n", 1);
    sg_text_add(&file, "<Bdoy/>" TAIL);
    assert_refused(file.bytes, "mod:70001: unknown part");
    sg_text_free(&file);
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

TEST(a_folder_gives_its_xml_files_and_skips_litter)
{
    static const char *const names[] = {"b.XML",     "more/a.xml", "b.xml~",     ".#b.xml",
                                        "._b.xml",   "#b.xml#",    "b.xml.orig", ".b.xml.swp",
                                        "Thumbs.db", "more/loop",  "more"};
    char folder[] = "/tmp/sandglass-XXXXXX";
    assert_true(mkdtemp(folder) && chdir(folder) == 0 && mkdir("more", 0700) == 0);
    assert_int_equal(symlink("..", "more/loop"), 0);
    for (int i = 0; i < COUNT_OF(names) - 2; i++)
        write_file(names[i], "<blueprints/>");

    struct sg_faults *faults = sg_faults_new();
    struct sources sources = {0};
    sg_sources_read(&sources, "./", 1, faults);
    assert_int_equal(sg_faults_count(faults), 0);
    assert_int_equal(sources.files.count, 2);
    assert_string_equal(sources.files.items[0].path, "./b.XML");
    assert_string_equal(sources.files.items[1].path, "./more/a.xml");

    assert_int_equal(truncate("b.XML", LARGEST_SOURCE + 1), 0);
    assert_null(sg_blueprints_load((const char *[]){"b.XML", "none.xml"}, 2, faults));
    assert_contains(sg_faults_at(faults, 0), "b.XML:1: the file is too large; the limit is 8 MiB");
    assert_contains(sg_faults_at(faults, 1), "none.xml: cannot be read: No such file");

    for (int i = 0; i < COUNT_OF(names); i++)
        remove(names[i]);
    assert_true(chdir("/") == 0 && rmdir(folder) == 0);
    sg_sources_free(&sources);
    sg_faults_free(faults);
}

/* Saves hold this format, so every later release must load this sample. */
static const char format_1[] =
    "sandglass blueprints 1\n"
    "0 5 13\na.xml<blueprints/>\n"
    "2 5 55\nb.xml<blueprints><entity name='Extra'></entity></blueprints>\n"
    "end\n";

TEST(format_1_is_read_and_written)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_restore(format_1, strlen(format_1), faults);
    assert_non_null(blueprints);
    assert_true(sg_blueprints_modded(blueprints));
    assert_non_null(sg_library_entity(sg_blueprints_library(blueprints), "Extra"));
    size_t size;
    char *packed = sg_blueprints_save(blueprints, &size);
    assert_int_equal(size, strlen(format_1));
    assert_string_equal(packed, format_1);
    free(packed);
    sg_blueprints_free(blueprints);

    const char *newer = "sandglass blueprints 2\n";
    assert_null(sg_blueprints_restore(newer, strlen(newer), faults));
    assert_contains(sg_faults_at(faults, 0), "newer release");
    for (size = 0; size < strlen(format_1); size++) {
        assert_null(sg_blueprints_restore(format_1, size, faults));
        assert_contains(sg_faults_at(faults, (int)size + 1), "damaged");
    }
    sg_faults_free(faults);
}

static void assert_same_tree(const struct xml_element *left, const struct xml_element *right)
{
    for (; left && right; left = left->next, right = right->next) {
        assert_string_equal(left->name, right->name);
        assert_string_equal(left->text, right->text);
        assert_string_equal(left->origin.file, right->origin.file);
        assert_int_equal(left->origin.line, right->origin.line);
        assert_int_equal(left->attributes.count, right->attributes.count);
        const struct xml_attribute *other = right->attributes.items;
        EACH (attribute, left->attributes) {
            assert_string_equal(attribute->name, other->name);
            assert_string_equal(attribute->value, other->value);
            assert_int_equal(attribute->origin.line, other++->origin.line);
        }
        assert_same_tree(left->first_child, right->first_child);
    }
    assert_true(!left && !right);
}

TEST(the_compiled_in_trees_are_what_the_stock_files_say)
{
    struct sources stock = sg_stock_sources();
    struct pool pool = {0};
    struct xml_error error;
    assert_true(stock.files.count > 0);
    EACH (file, stock.files)
        assert_same_tree(sg_xml_unpack(file->path, file->tree, &pool),
                         sg_xml_read(file->path, file->bytes, file->size, &pool, &error));
    sg_pool_free(&pool);
    sg_sources_free(&stock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spellings_that_mean_the_same_load_the_same),
        cmocka_unit_test(utf16_loads_in_either_byte_order),
        cmocka_unit_test(what_is_no_blueprint_file_is_refused),
        cmocka_unit_test(lines_are_counted_past_65535),
        cmocka_unit_test(a_folder_gives_its_xml_files_and_skips_litter),
        cmocka_unit_test(format_1_is_read_and_written),
        cmocka_unit_test(the_compiled_in_trees_are_what_the_stock_files_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
