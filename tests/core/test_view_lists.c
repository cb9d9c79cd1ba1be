/* What the view's lists say of each item, skill, status, relic, feat, offer and way down. */
#include "support/observe.h"
#include "support/props.h"

#define BUY(name) COMMAND(SG_BUY, .index = arena_find(arena, SG_OFFERS, name))
#define WARE(name, seconds) ENTITY(name, "<Item price='" #seconds "'/>")
#define RELIC(name, attributes) ENTITY(name, "<Item/><Relic " attributes "/>")

#define KIT                                                                                        \
    XML(GEAR("Mace", "melee",                                                                      \
             "<Look glyph=')' color='clay' label='old mace' description='Heavy.'/>"                \
             "<Damage min='3' max='8'/>"),                                                         \
        GEAR("Dart", "ranged", "<Aim range='4'/><Reload turns='5'/><Damage min='2' max='5'/>"),    \
        GEAR("Vest", "armour", "<Bonus armour='2'/>"),                                             \
        ENTITY("Tile", "<Item/><Bonus armour='2'/>"),                                              \
        POTION("Flask", "<Aim target='cell' range='3'/><Damage/>"), POTION("Tonic", "<Sand/>"),    \
        ENTITY("Zap", "<Skill cost='11' target='cell'/><Damage/>"),                                \
        SELF_SKILL("Fester", "<Afflict status='Rot'/>"),                                           \
        ENTITY("Rot", "<Look label='rot'/><Status stacks='3'/><Lifetime turns='9'/>"),             \
        TRAIT("Knack", ""),                                                                        \
        "<entity name='Tester' merge='true'><Inventory slots='7' skills='3'/></entity>")

#define RELICS                                                                                     \
    XML(RELIC("Coal", "family='heat'"), RELIC("Steam", "family='heat, damp'"),                     \
        RELIC("Spark", "family='heat'"), RELIC("Dew", "family='damp'"), RELIC("Pebble", ""))

static struct sg_item offer(const struct arena *arena, const char *name)
{
    return arena_item(arena, SG_OFFERS, name);
}

TEST(an_item_is_listed_with_its_look_its_slot_and_its_power)
{
    STAGE("@", .holds = "Mace Dart Vest Tile Flask Tonic Zap Fester Knack", .xml = KIT);
    struct sg_item mace = arena_item(arena, SG_PACK, "Mace");
    assert_string_equal(mace.label, "old mace");
    assert_string_equal(mace.description, "Heavy.");
    assert_int_equal(mace.glyph, ')');
    assert_int_equal(mace.color, SG_COLOR_CLAY);
    assert_int_equal(mace.slot, SG_SLOT_MELEE);
    assert_true(mace.worn && mace.slotless && !mace.relic && !mace.aimed);
    assert_int_equal(mace.power, 3 + 8);
    assert_int_equal(arena_item(arena, SG_PACK, "Dart").power, 2 + 5);
    assert_int_equal(arena_item(arena, SG_PACK, "Vest").power, 2);

    /* What cannot be worn has no power, whatever its parts. */
    struct sg_item tile = arena_item(arena, SG_PACK, "Tile");
    assert_int_equal(tile.power, 0);
    assert_false(tile.worn || tile.slotless || tile.aimed);
    assert_string_equal(tile.description, "");
    assert_string_equal(tile.families, "");
    assert_string_equal(tile.works_with, "");

    assert_true(arena_item(arena, SG_PACK, "Flask").aimed);
    assert_false(arena_item(arena, SG_PACK, "Tonic").aimed);
    assert_true(arena_item(arena, SG_SKILLS, "Zap").aimed);
    assert_false(arena_item(arena, SG_SKILLS, "Fester").aimed);

    const struct sg_items *lists = arena->view->lists;
    assert_int_equal(lists[SG_PACK].count, 6);
    assert_int_equal(lists[SG_PACK].room, 7 + 3); /* the three that are worn bring their own */
    assert_int_equal(lists[SG_SKILLS].count, 2);
    assert_int_equal(lists[SG_SKILLS].room, 3);
    assert_int_equal(lists[SG_STATUSES].count + lists[SG_OFFERS].count, 0);
    assert_int_equal(arena->view->pile.room + arena->view->relics.room + arena->view->feats.room,
                     0);

    RESTAGE("@", .holds = "Mace", .xml = XML(KIT, SWITCH("worn_gear_takes_no_slot='false'")));
    assert_true(arena_item(arena, SG_PACK, "Mace").worn);
    assert_false(arena_item(arena, SG_PACK, "Mace").slotless);
}

TEST(the_lists_follow_energy_reloading_and_stacks)
{
    STAGE("@.d", .holds = "Dart Zap Fester", .xml = KIT);
    assert_int_equal(arena_item(arena, SG_SKILLS, "Zap").energy, 11);
    assert_true(arena_item(arena, SG_SKILLS, "Zap").ready);
    arena_use(arena, "Zap", AT(3, 1));
    assert_false(arena_item(arena, SG_SKILLS, "Zap").ready);

    assert_int_equal(arena_item(arena, SG_PACK, "Dart").turns, 0);
    arena_fire(arena, AT(3, 1));
    assert_false(arena_item(arena, SG_PACK, "Dart").ready);
    assert_int_equal(arena_item(arena, SG_PACK, "Dart").turns, 5);

    arena_use(arena, "Fester", SELF);
    struct sg_item rot = arena_item(arena, SG_STATUSES, "Rot");
    assert_string_equal(rot.label, "rot");
    assert_int_equal(rot.stacks, 1);
    assert_between(rot.turns, 8, 9);
    assert_false(rot.slotless);
    arena_use(arena, "Fester", SELF);
    assert_string_equal(arena_item(arena, SG_STATUSES, "Rot").label, "rot x2");
    assert_int_equal(arena_item(arena, SG_STATUSES, "Rot").stacks, 2);
}

TEST(a_creature_lists_the_statuses_that_it_wears_and_nothing_else)
{
    STAGE("@adb", "a=Sickly b=Sicklier",
          .xml = XML(KIT, STATUS("Itch", ""), STATUS("Cough", ""),
                     HEIR("Sickly", "Dummy", HOLDS("Mace") HOLDS("Knack") HOLDS("Itch")),
                     HEIR("Sicklier", "Dummy", HOLDS("Cough") HOLDS("Itch"))));
    for (int turn = 0; turn < 2; turn++, arena_wait(arena, 1)) {
        struct sg_items one = arena_thing(arena, "Sickly").statuses;
        struct sg_items two = arena_thing(arena, "Sicklier").statuses;
        assert_int_equal(one.count, 1);
        assert_string_equal(one.items[0].name, "Itch");
        assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 0);
        assert_int_equal(two.count, 2);
        assert_string_equal(two.items[0].name, "Cough");
        assert_string_equal(two.items[1].name, "Itch");
    }
}

TEST(a_relic_names_its_families_and_on_offer_the_relics_that_it_works_with)
{
    STAGE("@s", "s=Stall", "Coal Pebble Steam Tile",
          XML(KIT, RELICS,
              ENTITY("Stall", "<Shop/>" HOLDS("Tonic") HOLDS("Coal") HOLDS("Spark") HOLDS("Dew"))));
    arena_move(arena, SG_E, 1);
    struct sg_items relics = arena->view->relics;
    assert_int_equal(relics.count, 3);
    assert_true(relics.items[0].relic);
    assert_string_equal(relics.items[0].families, "heat");
    assert_string_equal(relics.items[1].families, "");
    assert_string_equal(relics.items[2].families, "heat, damp");
    assert_int_equal(arena->view->lists[SG_PACK].count, 1);

    /* Relics come first, and the one in hand is left out. */
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 3);
    assert_int_equal(arena_find(arena, SG_OFFERS, "Tonic"), 2);
    assert_string_equal(offer(arena, "Spark").works_with, "Coal, Steam");
    assert_string_equal(offer(arena, "Dew").works_with, "Steam");
    assert_string_equal(offer(arena, "Tonic").works_with, "");
    assert_true(offer(arena, "Dew").free && offer(arena, "Dew").ready);

    arena_do(arena, BUY("Dew"));
    assert_true(offer(arena, "Spark").relic); /* this shop sells them all */
}

TEST(a_shrine_offers_its_first_relics_and_parts_with_one)
{
    STAGE("@s", "s=Altar", "Coal",
          XML(RELICS, WARE("Cup", 1), WARE("Jug", 1),
              ENTITY("Altar", "<Shop relics='2'/>" HOLDS("Spark") HOLDS("Cup") HOLDS("Coal")
                                  HOLDS("Dew") HOLDS("Jug") HOLDS("Pebble"))));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 4);
    assert_int_equal(arena_find(arena, SG_OFFERS, "Pebble"), -1);
    arena_do(arena, BUY("Cup"));
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 3);
    arena_do(arena, BUY("Dew"));
    arena_reload(arena);
    assert_int_equal(arena->view->relics.count, 2);
    assert_string_equal(arena->view->relics.items[1].name, "Dew");
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 1);
    assert_int_equal(arena_find(arena, SG_OFFERS, "Jug"), 0);
    arena_do(arena, BUY("Jug"));
    assert_false(arena_cell(arena, AT(2, 1)).flags & SG_SHOP);
}

#define MARKET                                                                                     \
    XML(WARE("Cup", 7), WARE("Crown", 100), WARE("Advance", -10), WARE("Charm", 0),                \
        ENTITY("Slab", "<Item stowage='never'/>"),                                                 \
        ENTITY("Stall", "<Shop/>" HOLDS("Cup") HOLDS("Crown") HOLDS("Advance") HOLDS("Charm")      \
                            HOLDS("Slab")),                                                        \
        HEIR("Alms", "Stall", "<Shop free='true'/>"))

TEST(an_offer_costs_sand_or_a_crystal_or_nothing_or_pays)
{
    STAGE("@sa", "s=Stall a=Alms", "Cup", XML(MARKET, MODE("start_seconds='50'")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 4); /* a second cup, but not the slab */
    assert_int_equal(offer(arena, "Cup").price_ms, 7000);
    assert_true(offer(arena, "Cup").ready && !offer(arena, "Cup").free);
    assert_int_equal(offer(arena, "Crown").price_ms, 100000);
    assert_false(offer(arena, "Crown").ready);
    assert_int_equal(offer(arena, "Charm").price_ms, 0);
    assert_false(offer(arena, "Charm").ready || offer(arena, "Charm").free);
    assert_int_equal(offer(arena, "Advance").price_ms, -10000);
    arena_refused(arena, BUY("Crown"), "100 s");
    arena_refused(arena, BUY("Charm"), "spare crystal");
    arena_refused(arena, COMMAND(SG_BUY, .index = -1), "No such thing");
    arena_refused(arena, COMMAND(SG_BUY, .index = 4), "No such thing");

    arena_move(arena, SG_E, 1);
    assert_true(offer(arena, "Crown").free && offer(arena, "Crown").ready);
    assert_true(offer(arena, "Charm").free && offer(arena, "Charm").ready);
    assert_int_equal(arena_cost(arena, BUY("Crown")), 0);
    assert_int_equal(arena_cost(arena, BUY("Advance")), -10000);
}

TEST(a_changed_price_is_rounded_up_to_seconds_and_kept_from_a_hundredth_to_tenfold)
{
    STAGE("@s", "s=Stall", "Half Least Most",
          XML(MARKET, GEAR("Half", "amulet", "<Bonus shop_price='-57'/>"),
              GEAR("Least", "amulet", "<Bonus shop_price='-100'/>"),
              GEAR("Most", "amulet", "<Bonus shop_price='1000'/>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(offer(arena, "Crown").price_ms, 43000);
    assert_int_equal(offer(arena, "Cup").price_ms, 4000); /* 3.01 s */
    assert_int_equal(offer(arena, "Advance").price_ms, -10000);
    arena_use(arena, "Least", SELF);
    assert_int_equal(offer(arena, "Crown").price_ms, 1000);
    arena_use(arena, "Most", SELF);
    assert_int_equal(offer(arena, "Crown").price_ms, 1000000);
}

TEST(a_debtor_may_borrow_and_take_alms_but_not_buy)
{
    STAGE("@sa.........", "s=Stall a=Alms", "Spill",
          XML(MARKET, SELF_SKILL("Spill", "<Sand seconds='-20'/>"),
              ENTITY("Snail", "<Nemesis slowest='1000' fastest='1000'/>"),
              ENTITY("Hum", "<Power/><Sand/>"),
              MODE("start_seconds='21' hunter='Snail' powers='Hum'")));
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Spill", SELF);
    assert_int_equal(arena->view->sand_ms, 0);
    arena_refused(arena, BUY("Cup"), "you have less");
    arena_refused(arena, COMMAND(SG_POWER), "not sand enough");
    arena_use(arena, "Spill", SELF);
    arena_refused(arena, BUY("Cup"), "debtor");
    arena_refused(arena, COMMAND(SG_POWER), "debtor");
    arena_refused(arena, BUY("Charm"), "spare crystal");
    assert_int_equal(arena_cost(arena, BUY("Advance")), -10000);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_cost(arena, BUY("Cup")), 0);
}

TEST(a_sale_sets_off_the_rules_of_the_shop_and_of_the_buyer)
{
    STAGE("@s", "s=Kiosk", "Manners",
          XML(MARKET, HEIR("Kiosk", "Stall", "<rule on='buy'><Say text='Come again.'/></rule>"),
              TRAIT("Manners", "<rule on='buy'><Say text='Thank you.'/></rule>")));
    arena_move(arena, SG_E, 1);
    arena_do(arena, BUY("Cup"));
    assert_said("Come again.");
    assert_said("Thank you.");
}

TEST(a_feat_is_listed_once_it_is_earned)
{
    STAGE("@...", .holds = "Diary",
          .xml = TRAIT("Diary", "<rule on='roll'><Feat name='tumbler' label='Tumbler' "
                                "description='Roll once.'/></rule>"));
    assert_int_equal(arena->view->feats.count, 0);
    arena_roll(arena, SG_E);
    arena_wait(arena, 1);
    assert_int_equal(arena->view->feats.count, 1);
    struct sg_item feat = arena->view->feats.items[0];
    assert_string_equal(feat.name, "tumbler");
    assert_string_equal(feat.label, "Tumbler");
    assert_string_equal(feat.description, "Roll once.");
}

TEST(the_stairs_tell_of_each_floor_below_and_take_the_one_chosen)
{
    STAGE("@>", ">=Fork", .mode = "twice",
          .xml =
              XML(ENTITY("Fork", "<Stairs to='Damp, Dry'/>"), STATUS("Mute", ""),
                  STATUS("Hex", "<Look description='Cursed.'/>"),
                  STATUS("Mould", "<Look description='It is damp.'/>"),
                  "<floor name='Damp' inherits='Arena' title='The Cistern' seconds='33' "
                  "danger='eels' reward='pearls'><gives entity='Hex' to='player' curse='9'/>"
                  "<gives entity='Mute' to='player'/><gives entity='Mould' to='player'/></floor>",
                  "<floor name='Dry' inherits='Arena'/>", MODE("floor_seconds='44'")));
    assert_int_equal(arena->view->exit_count, 0);
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 1);
    assert_int_equal(arena->view->exit_count, 2);
    struct sg_exit damp = arena->view->exits[0], dry = arena->view->exits[1];
    assert_string_equal(damp.name, "Damp");
    assert_string_equal(damp.label, "The Cistern");
    assert_string_equal(damp.danger, "eels");
    assert_string_equal(damp.reward, "pearls");
    assert_string_equal(damp.rule, "It is damp.");
    assert_int_equal(damp.seconds, 33);
    assert_string_equal(dry.danger, "");
    assert_string_equal(dry.reward, "");
    assert_int_equal(dry.seconds, 44);

    arena_refused(arena, COMMAND(SG_DESCEND, .index = -1), "no such floor");
    arena_refused(arena, COMMAND(SG_DESCEND, .index = 2), "no such floor");
    assert_int_equal(sg_game_preview(arena->game, &COMMAND(SG_DESCEND))->result, SG_DONE);
    arena_do(arena, COMMAND(SG_DESCEND, .index = 1));
    assert_string_equal(arena->view->floor_name, "Dry");
}

TEST(a_spare_crystal_buys_without_the_switch_for_debtors_and_only_from_a_shop)
{
    STAGE("@*b**s", "*=Crystal s=Stall b=Bundle", .mode = "twice",
          .xml =
              XML(MARKET, ENTITY("Bundle", HOLDS("Cup")), SWITCH("crystals_buy_in_debt='false'")));
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 0);
    arena_move(arena, SG_E, 3);
    assert_int_equal(arena_cost(arena, BUY("Charm")), 0);
    assert_int_equal(arena->view->crystals, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(an_item_is_listed_with_its_look_its_slot_and_its_power),
        ARENA_TEST(the_lists_follow_energy_reloading_and_stacks),
        ARENA_TEST(a_creature_lists_the_statuses_that_it_wears_and_nothing_else),
        ARENA_TEST(a_relic_names_its_families_and_on_offer_the_relics_that_it_works_with),
        ARENA_TEST(a_shrine_offers_its_first_relics_and_parts_with_one),
        ARENA_TEST(an_offer_costs_sand_or_a_crystal_or_nothing_or_pays),
        ARENA_TEST(a_changed_price_is_rounded_up_to_seconds_and_kept_from_a_hundredth_to_tenfold),
        ARENA_TEST(a_debtor_may_borrow_and_take_alms_but_not_buy),
        ARENA_TEST(a_sale_sets_off_the_rules_of_the_shop_and_of_the_buyer),
        ARENA_TEST(a_feat_is_listed_once_it_is_earned),
        ARENA_TEST(the_stairs_tell_of_each_floor_below_and_take_the_one_chosen),
        ARENA_TEST(a_spare_crystal_buys_without_the_switch_for_debtors_and_only_from_a_shop),
    };
    return cmocka_run_group_tests_name("view lists", tests, NULL, NULL);
}
