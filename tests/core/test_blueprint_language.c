/* What blueprints mean: inheritance, merges, contents, and each kind. */
#include "blueprint/tools.h"
#include "support/blueprints.h"
#include "support/test.h"
#include "support/toy_parts.h"

static struct sg_blueprints *loaded;
static const struct library *library;

static int unload(void **state)
{
    (void)state;
    sg_blueprints_free(loaded);
    loaded = NULL;
    return 0;
}

/* The stock, and then two files of one later layer. */
static void load_mods(const char *stock, const char *first, const char *second)
{
    struct sources sources = {0};
    add_test_source(&sources, "stock.xml", 0, stock);
    add_test_source(&sources, "a.xml", 1, first);
    add_test_source(&sources, "b.xml", 1, second);
    unload(NULL);
    loaded = blueprints_or_fail(sources, &toy_registry);
    library = sg_blueprints_library(loaded);
}

static void load(const char *xml)
{
    load_mods(xml, "", "");
}

static struct body body_of(const char *entity)
{
    return *(const struct body *)part_of(library, entity, "Body");
}

static void add_contents(struct text *text, const struct prototype *prototype)
{
    sg_text_add(text, "%s", prototype->name);
    EACH (item, prototype->holds) {
        sg_text_add(text, item == prototype->holds.items ? "(" : " ");
        add_contents(text, *item);
    }
    sg_text_add(text, "%s", prototype->holds.count ? ")" : "");
}

static void assert_contents(const char *entity, const char *expected)
{
    struct text text = {0};
    add_contents(&text, &sg_library_entity(library, entity)->prototype);
    assert_string_equal(text.bytes, expected);
    sg_text_free(&text);
}

TEST(an_heir_patches_its_parents_field_by_field_and_later_ones_win)
{
    load("<entity name='Asp' inherits='Snake, Quick'><Body glyph='a'/></entity>"
         "<entity name='Snake'><Body hp='7' speed='1'/><Bite/></entity>"
         "<entity name='Quick' abstract='true'><Body speed='3'/></entity>");
    assert_int_equal(body_of("Asp").hp, 7);
    assert_int_equal(body_of("Asp").speed, 3);
    assert_int_equal(body_of("Asp").glyph, 'a');
    assert_int_equal(body_of("Snake").glyph, '?');
    assert_int_equal(sg_library_entity(library, "ASP")->thing.traits, TRAIT_HOSTILE);
    assert_null(sg_library_entity(library, "Quick"));
}

TEST(a_shared_base_applies_once)
{
    load("<entity name='Coin'/><entity name='Base'><Body hp='1'/><holds entity='Coin'/></entity>"
         "<entity name='Tough' inherits='Base'><Body hp='9'/></entity>"
         "<entity name='Flier' inherits='Base'><Body flies='true'/></entity>"
         "<entity name='Both' inherits='Tough, Flier'/>");
    assert_int_equal(body_of("Both").hp, 9);
    assert_true(body_of("Both").flies);
    assert_contents("Both", "Both(Coin)");
}

TEST(remove_takes_parts_and_contents_away)
{
    load("<entity name='Coin'/><entity name='Key'/>"
         "<entity name='A'><Body hp='9'/><Tag/><holds entity='Coin'/><holds entity='Key'/></entity>"
         "<entity name='B' inherits='A'><remove part='tag'/><remove holds='coin'/></entity>"
         "<entity name='Afresh' inherits='A'><Body speed='2'/><remove part='Body'/></entity>"
         "<entity name='Untagged' abstract='true'><remove part='Tag'/></entity>"
         "<entity name='Mixed' inherits='A, Untagged'/><entity name='Bare' inherits='Untagged'/>");
    assert_null(part_of(library, "B", "Tag"));
    assert_contents("B", "B(Key)");
    assert_int_equal(body_of("Afresh").hp, 5);
    assert_int_equal(body_of("Afresh").speed, 2);
    assert_null(part_of(library, "Mixed", "Tag"));
    assert_non_null(part_of(library, "A", "Tag"));
}

TEST(a_merge_reaches_heirs_and_a_definition_replaces)
{
    load_mods("<entity name='Snake'><Body hp='7' speed='1'/><Tag/></entity>"
              "<entity name='Asp' inherits='Snake'><Body speed='2'/></entity>"
              "<entity name='Bat'><Body hp='2'/></entity>"
              "<entity name='Bat' merge='true'><Tag/></entity>",
              "<entity name='snake' merge='true'><Body hp='9'/><remove part='Tag'/></entity>",
              "<entity name='Snake' merge='true'><Body speed='4'/><remove part='Tag'/></entity>"
              "<entity name='BAT'><Body flies='true'/></entity>");
    assert_int_equal(body_of("Asp").hp, 9);
    assert_int_equal(body_of("Asp").speed, 2);
    assert_int_equal(body_of("Snake").speed, 4);
    assert_null(part_of(library, "Asp", "Tag"));
    assert_int_equal(body_of("Bat").hp, 5);
    assert_null(part_of(library, "Bat", "Tag"));
    assert_string_equal(sg_library_entity(library, "bat")->thing.name, "Bat");
}

TEST(the_order_of_files_changes_nothing)
{
    const char *one = "<entity name='Box' merge='true'><holds entity='Key'/></entity>"
                      "<terrain name='Mud' glyph='m'/><entity name='Coin'/>";
    const char *other = "<entity name='Box' merge='true'><holds entity='Coin'/></entity>"
                        "<terrain name='Ice' glyph='i'/><entity name='Key'/><entity name='Box'/>";
    struct text first = {0};
    load_mods("", one, other);
    add_contents(&first, &sg_library_entity(library, "Box")->prototype);
    assert_int_equal(sg_library_terrain(library, "Ice")->number, 1);
    load_mods("", other, one);
    assert_contents("Box", first.bytes);
    assert_int_equal(sg_library_terrain(library, "Ice")->number, 1);
    sg_text_free(&first);
}

TEST(contents_nest_and_chance_is_kept_apart)
{
    load("<entity name='Cart'><holds entity='Box' count='2'><holds entity='Key'/></holds>"
         "<holds entity='Coin' count='3' chance='30'/><holds table='Loot'/></entity>"
         "<entity name='Box'><holds entity='Coin'/></entity><entity name='Coin'/>"
         "<entity name='Key'/><table name='Loot'/>");
    assert_contents("Cart", "Cart(Box(Coin Key) Box(Coin Key))");
    assert_contents("Box", "Box(Coin)");
    const struct entity_spec *cart = sg_library_entity(library, "Cart");
    assert_int_equal(cart->loot.count, 2);
    assert_string_equal(cart->loot.items[0].spawn.thing->name, "Coin");
    assert_int_equal(cart->loot.items[0].count, 3);
    assert_int_equal(cart->loot.items[0].chance, 30);
    assert_ptr_equal(cart->loot.items[1].spawn.table, sg_library_table(library, "Loot"));
}

TEST(a_name_in_a_part_is_spelt_as_its_blueprint_is)
{
    load("<entity name='A'><Body/><Bite leaves=' fANG '/></entity><entity name='Fang'/>");
    assert_string_equal(((const struct bite *)part_of(library, "A", "Bite"))->leaves, "Fang");
}

TEST(table_entries_add_up)
{
    load("<entity name='A'/><entity name='B'/>"
         "<table name='Base'><entry entity='A' least='3'/><entry entity='B'/></table>"
         "<table name='Deep' inherits='Base'><remove entry='B'/>"
         "<entry table='Base' weight='2' min_depth='4'/><entry/></table>");
    const struct table_spec *table = sg_library_table(library, "Deep");
    assert_int_equal(table->entries.count, 3);
    assert_int_equal(table->entries.items[0].most, 3);
    assert_int_equal(table->entries.items[0].weight, 10);
    assert_ptr_equal(table->entries.items[1].spawn.table, sg_library_table(library, "Base"));
    assert_int_equal(table->entries.items[1].min_depth, 4);
    assert_true(!table->entries.items[2].spawn.thing && !table->entries.items[2].spawn.table);
}

static const struct tile_spec *tile_at(const char *floor, int x, int y)
{
    const struct picture_spec *map = &sg_library_floor(library, floor)->map;
    return &map->tiles.items[map->cells.cells[y * map->cells.width + x]];
}

TEST(a_fixed_floor_is_its_map_and_an_heir_may_change_the_legend)
{
    load(TOY_TERRAIN "<entity name='Asp'/><terrain name='Mud' glyph='m'/>"
                     "<floor name='Pit' layout='fixed'><legend char='a' entity='Asp'/>"
                     "<legend char='A' terrain='Mud'/><map>\n\t## ##\n      #@Aa#  \n\n#####</map>"
                     "</floor><floor name='Bog' inherits='Pit'><legend char='a' terrain='Mud'/>"
                     "</floor>");
    const struct floor_spec *pit = sg_library_floor(library, "Pit");
    assert_true(pit->width == 5 && pit->height == 3);
    assert_true(pit->start.x == 1 && pit->start.y == 1);
    assert_ptr_equal(pit->wall, sg_library_terrain(library, "Wall"));
    assert_true(tile_at("Pit", 0, 0)->wall);
    assert_ptr_equal(tile_at("Pit", 2, 0)->terrain, sg_library_terrain_at(library, 0));
    assert_string_equal(tile_at("Pit", 2, 1)->terrain->name, "Mud");
    assert_string_equal(tile_at("Pit", 3, 1)->spawn.thing->name, "Asp");
    assert_null(tile_at("Bog", 3, 1)->spawn.thing);
    assert_string_equal(tile_at("Bog", 3, 1)->terrain->name, "Mud");
}

TEST(a_mods_preset_or_mode_does_not_become_the_default)
{
    load_mods(TOY_TERRAIN
              "<entity name='Hero'/><entity name='Jolt'/><floor name='F' stairs='Jolt'/>"
              "<preset name='scout' order='1' entity='Hero' agility='4'>"
              "<holds entity='Jolt'/></preset>"
              "<mode name='run' order='1' floors='F, f' one_life='TRUE'/>",
              "<preset name='medic' inherits='scout'><holds entity='Jolt'/></preset>",
              "<mode name='amble' inherits='run'/>");
    struct sg_choice choice;
    assert_true(sg_blueprints_preset(loaded, 1, &choice));
    assert_string_equal(choice.name, "medic");
    assert_int_equal(choice.points[SG_AGILITY], 4);
    assert_int_equal(sg_library_preset(library, "medic")->holds.count, 2);
    assert_false(sg_blueprints_preset(loaded, 2, &choice));
    assert_true(sg_blueprints_mode(loaded, 0, &choice));
    assert_string_equal(choice.name, "run");
    const struct mode_spec *amble = sg_library_mode(library, "amble");
    assert_true(amble->one_life && amble->floors.count == 2);
    assert_ptr_equal(amble->floors.items[1], sg_library_floor(library, "F"));
}

TEST(show_tells_where_each_value_came_from_and_who_hears_first)
{
    load_mods("<entity name='Snake'><Body hp='7'/><Bite/></entity><entity name='Key'/>\n"
              "<entity name='Asp' inherits='Snake'><Tag/>\n<holds entity='key'/></entity>",
              "<entity name='Asp' merge='true'>\n<Body speed='2'/><remove part='Bite'/></entity>",
              "");
    struct text page = {0};
    assert_true(sg_show(sg_blueprints_sources(loaded), &toy_registry, "asp", &page, NULL));
    assert_string_equal(page.bytes, "entity Asp                          Asp, stock.xml:2\n"
                                    "  inherits Snake                    Snake, stock.xml:1\n"
                                    "  merged into Asp                   Asp, a.xml:1\n"
                                    "  removes Bite                      Asp, a.xml:2\n"
                                    "  Body                              Snake, stock.xml:1\n"
                                    "    hp=\"7\"                          Snake, stock.xml:1\n"
                                    "    speed=\"2\"                       Asp, a.xml:2\n"
                                    "    flies=\"false\"                   default\n"
                                    "    glyph=\"?\"                       default\n"
                                    "    color=\"plain\"                   default\n"
                                    "    label=\"\"                        default\n"
                                    "  Tag                               Asp, stock.xml:2\n"
                                    "  holds entity=\"Key\"                Asp, stock.xml:3\n"
                                    "\n"
                                    "Listeners, in the order they hear, with their priorities:\n"
                                    "  Poke           Tag 20, Body 10\n");
    sg_text_free(&page);
}

TEST(show_knows_pictures_parts_and_near_names)
{
    load(TOY_TERRAIN "<floor name='Pit' layout='fixed'><map>\n #@#\n ###\n</map></floor>");
    const struct sources *sources = sg_blueprints_sources(loaded);
    struct sg_faults *faults = sg_faults_new();
    struct text page = {0};
    assert_true(sg_show(sources, &toy_registry, "Pit", &page, faults));
    assert_contains(page.bytes, "wall=\"Wall\"");
    assert_contains(page.bytes, "\n    #@#\n    ###\n");
    assert_true(sg_show(sources, &toy_registry, "Bite", &page, faults));
    assert_contains(page.bytes, "0 to 99, not below \"least\"; default 2");
    assert_false(sg_show(sources, &toy_registry, "Pti", &page, faults));
    assert_contains(sg_faults_at(faults, 0), "did you mean \"Pit\"?");
    sg_text_free(&page);
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_heir_patches_its_parents_field_by_field_and_later_ones_win),
        cmocka_unit_test(a_shared_base_applies_once),
        cmocka_unit_test(remove_takes_parts_and_contents_away),
        cmocka_unit_test(a_merge_reaches_heirs_and_a_definition_replaces),
        cmocka_unit_test(the_order_of_files_changes_nothing),
        cmocka_unit_test(contents_nest_and_chance_is_kept_apart),
        cmocka_unit_test(a_name_in_a_part_is_spelt_as_its_blueprint_is),
        cmocka_unit_test(table_entries_add_up),
        cmocka_unit_test(a_fixed_floor_is_its_map_and_an_heir_may_change_the_legend),
        cmocka_unit_test(a_mods_preset_or_mode_does_not_become_the_default),
        cmocka_unit_test(show_tells_where_each_value_came_from_and_who_hears_first),
        cmocka_unit_test(show_knows_pictures_parts_and_near_names),
    };
    return cmocka_run_group_tests(tests, NULL, unload);
}
