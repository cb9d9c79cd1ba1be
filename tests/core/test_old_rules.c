/* Older rules stay playable, and what was made for them keeps its meaning. */
#include <stdlib.h>

#include "blueprint/loader.h"
#include "parts/registry.h"
#include "support/blueprints.h"
#include "support/dice.h"
#include "support/test.h"

static struct sg_blueprints *stock(int rules)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load_rules(rules, NULL, 0, faults);
    sg_faults_free(faults);
    return blueprints;
}

/* NULL if it is refused, which must be for the reason given. */
static struct sg_game *restored(const struct sg_blueprints *blueprints, const char *save,
                                const char *why)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game = sg_game_restore(blueprints, save, strlen(save), faults);
    if (!game)
        assert_contains(sg_faults_at(faults, 0), why);
    sg_faults_free(faults);
    return game;
}

static char *save_of(const struct sg_blueprints *blueprints)
{
    struct sg_game *game = game_or_fail(blueprints, (struct sg_setup){.seed = 3});
    char *save = sg_game_save(game);
    sg_game_free(game);
    return save;
}

TEST(every_set_of_rules_loads_and_no_other)
{
    for (int rules = 1; rules <= SG_NEWEST_RULES; rules++) {
        struct sg_blueprints *blueprints = stock(rules);
        assert_int_equal(sg_blueprints_rules(blueprints), rules);
        assert_int_equal(sg_faults_count(sg_blueprints_warnings(blueprints)), 0);
        sg_blueprints_free(blueprints);
    }
    assert_null(stock(0));
    assert_null(stock(SG_NEWEST_RULES + 1));
}

TEST(a_save_is_refused_by_other_blueprints_but_not_by_a_respelling)
{
    struct sg_blueprints *made = blueprints_over_stock(
        "<entity name='Player' merge='true'><Health max='28' cap='50'/></entity>");
    struct sg_blueprints *respelt =
        blueprints_over_stock("<!-- mine -->\r\n<ENTITY merge='True' name='player'>\r\n <health "
                              "cap=' 50' max='28 '/></ENTITY>");
    struct sg_blueprints *other = blueprints_over_stock(
        "<entity name='Player' merge='true'><Health max='13' cap='50'/></entity>");
    char *save = save_of(made);
    struct sg_game *game = restored(respelt, save, "");
    assert_non_null(game);
    assert_null(restored(other, save, "saved with other blueprints"));
    sg_game_free(game);
    free(save);
    sg_blueprints_free(made);
    sg_blueprints_free(respelt);
    sg_blueprints_free(other);
}

TEST(a_save_of_older_rules_goes_on_under_them)
{
    struct sg_blueprints *old = stock(1), *newest = stock(SG_NEWEST_RULES);
    char *save = save_of(old);
    struct sg_game *game = restored(newest, save, "");
    assert_int_equal(sg_game_view(game)->rules, 1);
    char *again = sg_game_save(game);
    assert_string_equal(again, save);
    free(again);
    free(save);
    sg_game_free(game);
    sg_blueprints_free(old);
    sg_blueprints_free(newest);
}

/* The stock of a later release, in which a monster holds a power with a new name. */
static struct sg_blueprints *over_later_stock(const char *mod)
{
    struct sources sources = sg_stock_sources();
    add_test_source(&sources, "later.xml", 0,
                    "<entity name='Zeal'><Status/></entity><entity name='Zealot'><holds "
                    "entity='Zeal'/></entity>"
                    "<entity name='MoreZeal' inherits='Zeal'/>");
    add_test_source(&sources, "mod.xml", 1, mod);
    return blueprints_or_fail(sources, &sg_registry);
}

static const struct prototype *prototype_of(const struct sg_blueprints *blueprints,
                                            const char *name)
{
    return &sg_library_entity(sg_blueprints_library(blueprints), name)->prototype;
}

TEST(a_mod_and_a_newer_stock_each_keep_their_own_name)
{
    struct sg_blueprints *blueprints = over_later_stock(
        "<entity name='zeal'><Item/></entity><entity name='Box'><holds entity='Zeal'/></entity>");
    assert_non_null(
        sg_prototype_part(prototype_of(blueprints, "Zealot")->holds.items[0], "Status"));
    assert_non_null(sg_prototype_part(prototype_of(blueprints, "MoreZeal"), "Status"));
    assert_non_null(sg_prototype_part(prototype_of(blueprints, "Box")->holds.items[0], "Item"));
    assert_non_null(sg_prototype_part(prototype_of(blueprints, "Zeal"), "Item"));
    assert_contains(sg_faults_at(sg_blueprints_warnings(blueprints), 0), "replace=\"true\"");
    sg_blueprints_free(blueprints);
}

TEST(a_mod_replaces_a_newer_name_by_saying_so_and_an_old_one_as_ever)
{
    struct sg_blueprints *blueprints =
        over_later_stock("<entity name='Zeal' replace='true'><Item/></entity>\n<entity "
                         "name='Wrath'><Item/></entity>");
    const struct sg_faults *warnings = sg_blueprints_warnings(blueprints);
    assert_non_null(sg_prototype_part(prototype_of(blueprints, "Zealot")->holds.items[0], "Item"));
    assert_null(sg_library_entity(sg_blueprints_library(blueprints), STOCK_PREFIX "Wrath"));
    assert_contains(sg_faults_at(warnings, 0), "mod.xml:1: entity \"Zeal\" replaces");
    assert_contains(sg_faults_at(warnings, 1),
                    "mod.xml:2: entity \"Wrath\" replaces the one at blueprints/");
    sg_blueprints_free(blueprints);
}

TEST(every_stock_name_of_release_1_stays)
{
    struct sg_blueprints *old = stock(1);
    struct sources newest = sg_stock_sources();
    struct pool pool = {0};
    struct sg_faults *faults = sg_faults_new();
    struct loader then = {
        .sources = sg_blueprints_sources(old), .registry = &sg_registry, .pool = &pool};
    struct loader now = {.sources = &newest, .registry = &sg_registry, .pool = &pool};
    assert_true(sg_loader_run(&then, faults) && sg_loader_run(&now, faults));
    for (enum kind_id kind = 0; kind < KINDS; kind++) {
        EACH (blueprint, then.catalogs[kind].all)
            if (!sg_loader_find(&now, kind, (*blueprint)->name))
                fail_msg("%s is gone", (*blueprint)->name);
        EACH (blueprint, now.catalogs[kind].all)
            assert_int_equal(sg_is_release_1_name(kind, (*blueprint)->name),
                             sg_loader_find(&then, kind, (*blueprint)->name) != NULL);
    }
    sg_loader_free(&then);
    sg_loader_free(&now);
    sg_pool_free(&pool);
    sg_faults_free(faults);
    sg_sources_free(&newest);
    sg_blueprints_free(old);
}

TEST(a_mod_may_turn_a_switch_but_not_change_the_number)
{
    struct sg_blueprints *blueprints = blueprints_over_stock(
        "<rules name='Rules' merge='true' number='1' crystals_buy_in_debt='false'/>");
    assert_false(sg_library_rules(sg_blueprints_library(blueprints))->crystals_buy_in_debt);
    assert_int_equal(sg_blueprints_rules(blueprints), SG_NEWEST_RULES);
    assert_contains(sg_faults_at(sg_blueprints_warnings(blueprints), 0), "cannot change");
    sg_blueprints_free(blueprints);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_set_of_rules_loads_and_no_other),
        cmocka_unit_test(a_save_is_refused_by_other_blueprints_but_not_by_a_respelling),
        cmocka_unit_test(a_save_of_older_rules_goes_on_under_them),
        cmocka_unit_test(a_mod_and_a_newer_stock_each_keep_their_own_name),
        cmocka_unit_test(a_mod_replaces_a_newer_name_by_saying_so_and_an_old_one_as_ever),
        cmocka_unit_test(every_stock_name_of_release_1_stays),
        cmocka_unit_test(a_mod_may_turn_a_switch_but_not_change_the_number),
    };
    return cmocka_run_group_tests_name("old rules", tests, NULL, NULL);
}
