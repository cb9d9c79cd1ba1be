/* Everything that the loader refuses, and the words it uses. */
#include "support/blueprints.h"
#include "support/test.h"
#include "support/toy_parts.h"

#define ENTITY(inside) "<entity name='A'>" inside "</entity>"
#define FIXED(inside) "<floor name='F' layout='fixed'>" inside "</floor>"

static const struct {
    const char *xml, *fault;
} cases[] = {
    {"\n<entity name='A'>", "2: malformed XML"},
    {"<entitty name='A'/>", "1: unknown element <entitty>; did you mean \"entity\"?"},
    {"<monster name='A'/>", "1: unknown element <monster>; expected one of entity, table,"},
    {"<entity/>", "1: <entity> needs a name"},
    {"<entity name='A,B'/>", "1: bad name \"A,B\""},
    {"<entity name='A' inherit='Coin'/>", "1: unknown attribute \"inherit\" of <entity>; did you"},
    {"<entity name='A' merge='yes'/>", "1: bad value in <entity merge=\"yes\">: expected true or"},
    {"<entity name='A'/>\n<entity name='a'/>", "2: entity \"a\" is defined twice, first at mod:1"},
    {"<entity name='Con' merge='true'/>", "1: unknown entity \"Con\" in a merge; did you mean"},
    {"<entity name='A' inherits='Snak'><Bite/></entity>", "1: unknown entity \"Snak\" in inherits"},
    {"<entity name='A' inherits='Wall'/>", "1: unknown entity \"Wall\" in inherits; there is only"},
    {"<entity name='A' inherits='A'/>", "1: a cycle of inheritance: A -> A"},
    {"<entity name='A' inherits='B'/>\n<entity name='B' inherits='A'/>",
     "2: a cycle of inheritance: A -> B -> A"},
    {ENTITY("\n<Bdoy/><Bite/>"), "2: unknown part <Bdoy> in <entity>; did you mean \"Body\"?"},
    {ENTITY("<Body sped='1'/>"), "1: unknown attribute \"sped\" of <Body>; did you mean \"speed\""},
    {ENTITY("<Tag x='1'/>"), "1: unknown attribute \"x\" of <Tag>, which takes none"},
    {ENTITY("<Body hp='100'/>"), "1: bad value in <Body hp=\"100\">: expected a whole number from"},
    {ENTITY("<Body hp='1.5'/>"), "1: bad value in <Body hp=\"1.5\">"},
    {ENTITY("<Body color='golf'/>"), "1: bad value in <Body color=\"golf\">: expected plain,"},
    {ENTITY("<Body label='a&#155;2J'/>"), "1: bad value in <Body label=\"a??2J\">: expected text"},
    {ENTITY("<Body hp='1' HP='2'/>"), "1: attribute \"hp\" of <Body> is given twice"},
    {ENTITY("<Body wounds='1'/>"), "1: attribute \"wounds\" of <Body> changes in play"},
    {ENTITY("<Body>9</Body>"), "1: stray text \"9\" in <Body>"},
    {ENTITY("<Body><hp/></Body>"), "1: unknown element <hp> in <Body>; expected none"},
    {ENTITY("<Tag/>\n<Tag/>"), "2: <Tag> is given twice, first on line 1"},
    {ENTITY("\n<Bite/>"), "2: <Bite> needs <Body> beside it, which \"A\" lacks"},
    {ENTITY("<Call/>"), "1: <Call> of \"A\" lacks \"friends\""},
    {ENTITY("<Call friends=''/>"), "1: <Call> of \"A\" lacks \"friends\""},
    {ENTITY("<Call friends='Coin, Cion'/>"), "1: unknown entity \"Cion\" in <Call friends>; did"},
    {ENTITY("<Body/><Bite least='3'/>"), "1: <Bite> has most=\"2\"; expected at least its \"least"},
    {ENTITY("<remove part='Tga'/>"), "1: unknown part \"Tga\" in <remove>; did you mean \"Tag\"?"},
    {ENTITY("<remove part='Tag'/>"), "1: \"A\" has no <Tag> to remove"},
    {ENTITY("<remove/>"), "1: <remove> takes one attribute"},
    {ENTITY("<remove hold='Coin'/>"), "1: unknown attribute \"hold\" of <remove>; did you mean"},
    {"<table name='T'><entry terrain='Floor'/></table>",
     "1: \"terrain\" and \"post\" are only for a group"},
    {"<table name='T' all='true'><entry terrain='Floor' entity='Coin'/></table>",
     "1: an <entry> with a terrain takes no entity"},
    {"<table name='T' all='true'><entry table='Loot' post='crystal'/></table>",
     "1: post=\"crystal\" takes an entity"},
    {ENTITY("<holds/>"), "1: <holds> needs an entity or a table"},
    {ENTITY("<holds entity='Snake'/>"), "1: entity \"Snake\" in <holds entity> is abstract"},
    {ENTITY("<holds entity='Coin' table='Loot'/>"), "1: <holds> has both an entity and a table"},
    {ENTITY("<holds table='Loot'><holds entity='Coin'/></holds>"), "1: <holds> of a table cannot"},
    {ENTITY("<holds entity='A' chance='1'/>"), "1: a cycle of containment: A -> A"},
    {ENTITY("<holds table='T'/>") "<table name='T'>\n<entry entity='A'/></table>",
     "2: a cycle of containment: A -> T -> A"},
    {"<table name='T'><entry table='T'/></table>", "1: a cycle of containment: T -> T"},
    {"<table name='T'><entry least='2' most='1'/></table><table name='U' inherits='T'/>",
     "1: <entry> has most=\"1\""},
    {"<terrain name='Mud'/>", "1: <terrain> of \"Mud\" lacks \"glyph\""},
    {"<mode name='m'/>", "1: <mode> of \"m\" lacks \"floors\""},
    {"<floor name='F'/><mode name='m' floors='F, F'/>", "1: \"m\" has floors after \"F\", which"},
    {"<preset name='p' entity='Cion'/>", "1: unknown entity \"Cion\" in <preset entity>"},
    {"<theme name='T'/>", "1: \"T\" needs a <sample>"},
    {"<theme name='T'><sample> </sample></theme>", "1: <sample> is empty"},
    {FIXED("<map>\n###\n#@\n###</map>"), "3: <map> is ragged: this row is 2 wide; expected 3"},
    {FIXED("<map>\n#@\n#x</map>"), "3: \"x\" in <map> means nothing"},
    {FIXED("<map>@\xc3\xa9\n##</map>"), "1: <map> may hold only printable ASCII"},
    {FIXED("<map>#.</map>"), "1: <map> has 0 starts"},
    {FIXED("<legend char='@' terrain='Wall'/><map>@</map>"), "1: \"F\" starts on Wall"},
    {FIXED("<legend char='x' entity='Cion'/><map>@x</map>"), "1: unknown entity \"Cion\""},
    {"<floor name='F'><map>@</map></floor>", "1: <map> is only for a floor with layout=\"fixed\""},
    {"<floor name='F' width='513'/>", "1: bad value in <floor width=\"513\">"},
    {"<floor name='F' max_room_width='65'/>", "1: bad value in <floor max_room_width=\"65\">"},
};

static char *faults_of(const char *xml)
{
    struct sources sources = {0};
    add_test_source(&sources, "stock", 0,
                    TOY_TERRAIN "<entity name='Coin'/><table name='Loot'/>"
                                "<entity name='Snake' abstract='true'><Body/></entity>");
    add_test_source(&sources, "mod", 1, xml);
    return toy_faults(sources);
}

TEST(each_mistake_gets_one_fault_that_names_it)
{
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *faults = faults_of(cases[i].xml), *expected = sg_format("mod:%s", cases[i].fault);
        if (strncmp(faults, expected, strlen(expected)) != 0 || strchr(faults, '\n')[1])
            fail_msg("%s\ngave: %snot:  %s", cases[i].xml, faults, expected);
        free(faults);
        free(expected);
    }
}

TEST(one_run_reports_every_fault_in_the_order_of_the_file)
{
    char *faults = faults_of("<entity name='Z'><Bite/></entity>\n"
                             "<entity name='Y'><Body hp='0' flies='no'/></entity>\n"
                             "<entity name='X' inherits='X'/>\n"
                             "<entity name='Y'><Tga/></entity>");
    const char *line = faults;
    for (const char *number = "122344"; *number; number++, line = strchr(line, '\n') + 1)
        assert_int_equal(line[strlen("mod:")], *number);
    assert_string_equal(line, "");
    free(faults);
}

/* Frees the text. A NULL `fault` expects none. */
static void expect(struct text *xml, const char *fault)
{
    char *faults = faults_of(xml->bytes);
    if (fault)
        assert_contains(faults, fault);
    else
        assert_string_equal(faults, "");
    free(faults);
    sg_text_free(xml);
}

enum link { INHERITS, HOLDS, ROLLS };

/* The loader takes blueprints in order of name, so the sign of `step` decides which end of the
 * chain it meets first. */
static void expect_chain(enum link link, int length, int step, const char *fault)
{
    struct text xml = {0};
    int at = 5000;
    for (; length > 0; length--, at += step) {
        if (link == INHERITS)
            sg_text_add(&xml, "<entity name='N%d' inherits='N%d'/>", at, at + step);
        else if (link == HOLDS)
            sg_text_add(&xml, "<entity name='N%d'><holds entity='N%d'/></entity>", at, at + step);
        else
            sg_text_add(&xml, "<table name='N%d'><entry table='N%d'/></table>", at, at + step);
    }
    sg_text_add(&xml, "<%s name='N%d'/>", link == ROLLS ? "table" : "entity", at);
    expect(&xml, fault);
}

TEST(chains_stop_at_64)
{
    for (enum link link = INHERITS; link <= ROLLS; link++) {
        for (int step = -1; step <= 1; step += 2) {
            expect_chain(link, 64, step, NULL);
            expect_chain(link, 65, step, "the limit is 64 levels");
            expect_chain(link, 3000, step, "the limit is 64 levels");
        }
    }
}

TEST(one_spawn_stops_at_10000)
{
    struct text xml = {0};
    sg_text_add(&xml, ENTITY("<holds entity='Coin' count='9999'/>"));
    expect(&xml, NULL);
    sg_text_add(&xml, ENTITY("<holds entity='Coin' count='10000'/>"));
    expect(&xml, "\"A\" can make too many entities; the limit is 10000");

    /* Rolling an empty table makes nothing but still takes time, so it counts against the limit. */
    sg_text_add(&xml, "<table name='T0'/>");
    for (int i = 1; i < 40; i++)
        sg_text_add(&xml, "<table name='T%d'><entry table='T%d' most='9'/></table>", i, i - 1);
    expect(&xml, "\"T5\" can make too many entities");
}

TEST(a_lattice_of_mixins_does_not_blow_up)
{
    struct text xml = {0};
    sg_text_add(&xml, "<entity name='L0'><holds entity='Coin'/></entity><entity name='R0'/>");
    for (int i = 0; i < 60; i++)
        for (const char *side = "LR"; *side; side++)
            sg_text_add(&xml, "<entity name='%c%d' inherits='L%d, R%d'/>", *side, i + 1, i, i);
    sg_text_add(&xml, "<entity name='A' inherits='L60'><remove part='Tag'/></entity>");
    expect(&xml, "\"A\" has no <Tag> to remove");
}

TEST(sizes_stop_at_their_limits)
{
    struct text xml = {0};
    for (int i = 0; i < 50000; i++)
        sg_text_add(&xml, "<table name='%d'/>", i);
    expect(&xml, "too many blueprints; the limit is 50000");

    sg_text_add(&xml, "<table");
    for (int i = 0; i < 5000; i++)
        sg_text_add(&xml, " a%d=''", i);
    sg_text_add(&xml, "/>");
    expect(&xml, "too many attributes; the limit is 4096");

    for (int i = 0; i < 254; i++)
        sg_text_add(&xml, "<terrain name='%d' glyph='x'/>", i);
    expect(&xml, "too many terrains; the limit is 255");

    sg_text_add(&xml, "<floor name='F' layout='fixed'><map>@%0512d</map></floor>", 0);
    expect(&xml, "<map> is 513x1; the limit is 512x512");

    for (int i = 0; i < 20000; i++)
        sg_text_add(&xml, "<junk/>");
    expect(&xml, "stopped counting at 10000 faults");

    sg_text_add(&xml, "<floor name='F' layout='fixed'><map>@%*s</map></floor>", 4000000, "");
    for (int i = 0; i < 1000; i++)
        sg_text_add(&xml, "<floor name='%d' inherits='F'/>", i);
    expect(&xml, "too large once all that they inherit and hold is written out");

    for (int i = 0; i < 1000; i++)
        sg_text_add(&xml, "<holds>");
    expect(&xml, "limited to 64 levels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_gets_one_fault_that_names_it),
        cmocka_unit_test(one_run_reports_every_fault_in_the_order_of_the_file),
        cmocka_unit_test(chains_stop_at_64),
        cmocka_unit_test(one_spawn_stops_at_10000),
        cmocka_unit_test(a_lattice_of_mixins_does_not_blow_up),
        cmocka_unit_test(sizes_stop_at_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
