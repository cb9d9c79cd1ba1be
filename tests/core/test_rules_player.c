/* The rules of the player's own actions: stepping, rolling, opening, carrying and buying. */
#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

#define PEBBLE ENTITY("Pebble", "<Item/>")
#define FULL_PACK "Pebble Pebble Pebble Pebble Pebble Pebble"
#define TAKES_ALL                                                                                  \
    "<rules name='Rules' merge='true' worn_gear_takes_no_slot='false' slots_kept_free='0'/>"
#define SLEEPER HEIR("Sleeper", "Brute", "<Mind sight='0'/>")

TEST(a_step_costs_what_the_ground_and_the_walker_make_it)
{
    STAGE("@.~", .holds = "Lame",
          .xml = XML(TRAIT("Lame", "<Bonus step='100'/>"),
                     "<terrain name='Water' merge='true' cost='300'/>"));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), 2 * TURN_MS);
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), 6 * TURN_MS);
    assert_int_equal(arena->view->turn, 8);
}

TEST(a_refused_step_names_what_stops_it)
{
    STAGE(".: @s ..", "s=Statue", "Stuck",
          XML(ENTITY("Statue", "<Obstacle/>"), TRAIT("Stuck", "<Bonus rooted='1'/>")));
    arena_refused(arena, COMMAND(SG_MOVE, SG_W), "The wall is in the way");
    arena_refused(arena, COMMAND(SG_MOVE, SG_E), "The Statue is in the way");
    arena_refused(arena, COMMAND(SG_MOVE, SG_NE), "would fall");
    arena_refused(arena, COMMAND(SG_MOVE, SG_S), "held fast");
}

TEST(a_step_onto_a_hazard_is_asked_about_and_a_step_off_it_is_not)
{
    STAGE("@^.", "^=Embers", .xml = ENTITY("Embers", "<Hazard/>"));
    assert_asks(COMMAND(SG_MOVE, SG_E), "the Embers");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, SG_E)), SG_DONE);
}

TEST(a_roll_asks_about_a_hazard_only_if_it_is_known_and_the_roll_can_be_made)
{
    const char *xml = XML(ENTITY("Embers", "<Hazard/>"), TRAIT("Tired", "<Bonus energy='-18'/>"));
    STAGE("@..^", "^=Embers", .xml = xml);
    assert_asks(COMMAND(SG_ROLL, SG_E), "the Embers");
    RESTAGE("@\".^", "^=Embers", .xml = xml);
    assert_int_equal(arena_try(arena, COMMAND(SG_ROLL, SG_E)), SG_DONE);
    RESTAGE("@..^", "^=Embers", "Tired", xml);
    arena_refused(arena, COMMAND(SG_ROLL, SG_E), "3 energy");
}

#define PIKE GEAR("Pike", "melee", "<Aim range='3'/>" DAMAGE(9, "melee"))

TEST(a_long_weapon_strikes_as_far_as_its_range_and_no_farther)
{
    STAGE("@...d", .holds = "Pike", .xml = PIKE);
    arena_move(arena, SG_E, 2);
    assert_at(arena->view->at, 2, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 9);
    arena_do(arena, COMMAND(SG_RUN, SG_E));
    assert_at(arena->view->at, 3, 1);
}

TEST(a_long_weapon_does_not_reach_the_hidden_the_shielded_or_allies)
{
    static const char *const maps[] = {"@.\"d", "@.sd", "@.pd", "@.v."};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        STAGE(maps[i], "s=Statue p=Pet v=Pot", "Pike",
              XML(PIKE, ENTITY("Statue", "<Obstacle/>"), HEIR("Pot", "Statue", "<Health/>"),
                  HEIR("Pet", "Dummy", "<Bonus charmed='1'/>")));
        arena_move(arena, SG_E, 1);
        assert_at(arena->view->at, 2, 1);
    }
}

TEST(a_roll_takes_one_turn_twice_its_sand_and_may_take_the_last_energy)
{
    STAGE("@....", .holds = "Tired", .xml = TRAIT("Tired", "<Bonus energy='-17'/>"));
    assert_int_equal(arena_cost(arena, COMMAND(SG_ROLL, SG_E)), 2 * TURN_MS);
    assert_int_equal(arena->view->turn, 1);
    assert_int_equal(arena->view->energy, 0);
    assert_at(arena->view->at, 4, 1);
    assert_not_said("stumble");
}

TEST(a_roll_is_at_least_one_cell_and_one_energy)
{
    STAGE("@....", .holds = "Odd",
          .xml = TRAIT("Odd", "<Bonus roll_cells='-9' roll_energy='-9'/>"));
    arena_refused(arena, COMMAND(SG_ROLL, SG_W), "no room");
    arena_roll(arena, SG_E);
    assert_at(arena->view->at, 2, 1);
    assert_int_equal(arena->view->energy, 19);
}

TEST(a_stumble_wakes_the_monster_and_is_its_attack_for_that_turn)
{
    STAGE("@..s", "s=Sleeper", .xml = SLEEPER);
    arena_roll(arena, SG_E);
    assert_said("stumble");
    assert_at(arena->view->at, 3, 1);
    assert_true(arena_thing(arena, "Sleeper").awake);
    assert_int_equal(arena_hurt(arena), 5);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 10);
    arena_roll(arena, SG_E);
    assert_int_equal(arena_hurt(arena), 15);
}

TEST(neither_a_helpless_monster_nor_an_ally_punishes_a_stumble)
{
    static const char *const legends[] = {"m=Log", "m=Pet"};
    for (int i = 0; i < COUNT_OF(legends); i++) {
        STAGE("@..m", legends[i],
              .xml = XML(HEIR("Log", "Brute", "<Bonus helpless='1'/>"),
                         HEIR("Pet", "Brute", "<Bonus charmed='1'/>")));
        arena_roll(arena, SG_E);
        assert_said("stumble");
        assert_int_equal(arena_hurt(arena), 0);
    }
}

TEST(the_blow_for_a_stumble_falls_on_you_alone_whatever_its_shape)
{
    STAGE("@..w ..d.", "w=Whirl",
          .xml = HEIR("Whirl", "Brute", "<Aim target='self'/><Area shape='ring'/>"));
    arena_roll(arena, SG_E);
    assert_int_equal(arena_hurt(arena), 5);
    assert_int_equal(arena_wounds(arena, "Dummy"), 0);
}

TEST(a_monster_before_a_pit_is_stumbled_into)
{
    STAGE("@.B:");
    arena_roll(arena, SG_E);
    assert_int_equal(arena_hurt(arena), 5);
}

#define GATE HEIR("Gate", "Door", "<Lock seconds='11' noise='3'/>")

TEST(forcing_a_lock_takes_its_seconds_and_leaves_the_door_to_be_opened)
{
    STAGE("f.s@+.", "+=Gate s=Near f=Far",
          .xml = XML(GATE, HEIR("Near", "Dummy", "<Mind sight='0'/>"), HEIR("Far", "Near", "")));
    assert_asks(COMMAND(SG_MOVE, SG_E), "11 noisy seconds");
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), 11000);
    assert_said("gives way");
    assert_true(arena_thing(arena, "Near").awake);
    assert_false(arena_thing(arena, "Far").awake);
    assert_int_equal(arena_cell(arena, AT(5, 1)).flags & (SG_CLOSED | SG_LOCKED), SG_CLOSED);
    assert_lacks(arena_describe_cell(arena, AT(5, 1)), "Locked");
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS);
    assert_false(arena_cell(arena, AT(5, 1)).flags & SG_CLOSED);
}

TEST(a_key_opens_one_lock_at_once)
{
    STAGE("@+", "+=Gate", "Key Key", GATE);
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, SG_E)), SG_DONE);
    assert_said("turns in the lock");
    assert_int_equal(arena->view->keys, 1);
    assert_false(arena_cell(arena, AT(2, 1)).flags & (SG_CLOSED | SG_LOCKED));
}

TEST(monsters_open_neither_locks_nor_chests_until_a_lock_is_forced)
{
    STAGE("B=@+.B", "+=Gate ==Box", "Shout",
          XML(GATE, HEIR("Box", "Chest", HOLDS("Coin")), SELF_SKILL("Shout", "<Noise/>")));
    arena_use(arena, "Shout", SELF);
    arena_wait(arena, 4);
    assert_true(arena_cell(arena, AT(2, 1)).flags & SG_CLOSED);
    assert_true(arena_cell(arena, AT(4, 1)).flags & SG_LOCKED);
    arena_move(arena, SG_E, 1);
    assert_false(arena_cell(arena, AT(4, 1)).flags & SG_CLOSED);
}

TEST(a_chest_hands_over_everything_and_what_does_not_fit_lands_at_your_feet)
{
    STAGE("e@=", "==Box e=Chest", "Pebble Pebble Pebble Pebble Pebble",
          XML(TAKES_ALL, PEBBLE, ENTITY("Brick", ""),
              HEIR("Box", "Chest",
                   "<Openable open_glyph='_' open_label='looted box'/>" HOLDS("Pebble")
                       HOLDS("Pebble") HOLDS("Brick") HOLDS("Key"))));
    assert_true(arena_cell(arena, AT(3, 1)).flags & SG_LOOT);
    arena_move(arena, SG_E, 1);
    assert_said("no room for the Pebble");
    assert_not_said("Brick");
    assert_not_said("nothing inside");
    assert_int_equal(arena->view->lists[SG_PACK].count, 6);
    assert_int_equal(arena->view->keys, 1);
    assert_at(arena_thing(arena, "Pebble").at, 2, 1);
    assert_at(arena_thing(arena, "Brick").at, 2, 1);
    struct sg_cell box = arena_cell(arena, AT(3, 1));
    assert_int_equal(box.glyph, '_');
    assert_int_equal(box.color, SG_COLOR_SHADOW);
    assert_false(box.flags & SG_LOOT);
    assert_string_equal(arena_describe_cell(arena, AT(3, 1)), "Looted box\n");
    arena_move(arena, SG_W, 1);
    assert_said("nothing inside");
}

TEST(gear_is_put_on_as_it_is_found_if_its_slot_is_free)
{
    STAGE("@chpk", "c=Cap h=Hat p=Pebble k=Dance",
          .xml = XML(TAKES_ALL, GEAR("Cap", "armour", ""), GEAR("Hat", "armour", ""), PEBBLE,
                     ENTITY("Dance", "<Item/><Skill/>")));
    static const char *const news[] = {"You take the Cap. You ready it. ", "You take the Hat. ",
                                       "You take the Pebble. ", "You learn Dance. "};
    for (int i = 0; i < COUNT_OF(news); i++) {
        arena_move(arena, SG_E, 1);
        assert_string_equal(arena->said, news[i]);
    }
    assert_false(arena_item(arena, SG_PACK, "Pebble").worn);
    assert_int_equal(arena_cost(arena, COMMAND(SG_USE, .index = 1)), TURN_MS);
    assert_said("ready the Hat");
    assert_false(arena_item(arena, SG_PACK, "Cap").worn);
    arena_use(arena, "Hat", SELF);
    assert_said("put away the Hat");
    arena_refused(arena, COMMAND(SG_USE, .index = 2), "no use");
}

TEST(what_you_drop_stays_down_until_you_take_it)
{
    STAGE("@.", .holds = "Pebble", .xml = PEBBLE);
    arena_refused(arena, COMMAND(SG_TAKE), "nothing here");
    assert_int_equal(arena_cost(arena, COMMAND(SG_DROP)), TURN_MS);
    assert_said("drop the Pebble");
    arena_move(arena, SG_E, 1);
    assert_false(arena_cell(arena, AT(1, 1)).flags & SG_LOOT);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena->view->lists[SG_PACK].count, 0);
    assert_int_equal(arena_cost(arena, COMMAND(SG_TAKE)), TURN_MS);
    assert_int_equal(arena->view->lists[SG_PACK].count, 1);
}

TEST(dropping_and_taking_swaps_two_things)
{
    STAGE("@g", "g=Gem", FULL_PACK, XML(PEBBLE, ENTITY("Gem", "<Item/>")));
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_TAKE), "pack is full");
    arena_do(arena, COMMAND(SG_DROP));
    arena_do(arena, COMMAND(SG_TAKE));
    assert_said("the Gem");
}

TEST(scenery_cannot_be_taken_and_a_sign_speaks_only_to_you)
{
    STAGE("@s.p.B", "s=Notice p=Pebble",
          .xml = XML(PEBBLE, ENTITY("Notice", "<Sign text='Mind the gap.'/>")));
    arena_await(arena, "for 5");
    assert_int_equal(arena->view->lists[SG_PACK].count, 0);
    RESTAGE("@s.B", "s=Notice", .xml = ENTITY("Notice", "<Sign text='Mind the gap.'/>"));
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Brute").at, 2, 1);
    assert_not_said("gap");
    RESTAGE("@s", "s=Notice", .xml = ENTITY("Notice", "<Sign text='Mind the gap.'/>"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "gap"), SG_TONE_HINT);
    arena_refused(arena, COMMAND(SG_TAKE), "nothing here");
}

TEST(skills_have_slots_of_their_own_and_forgetting_one_is_free)
{
    STAGE("@k", "k=Kick", "Dance Dance Dance Dance Pebble",
          XML(PEBBLE, SELF_SKILL("Dance", ""), ENTITY("Kick", "<Item/><Skill/>")));
    assert_int_equal(arena->view->lists[SG_SKILLS].room, 4);
    assert_int_equal(arena->view->lists[SG_PACK].room, 6);
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_TAKE), "no more skills");
    assert_asks(COMMAND(SG_FORGET), "Dance");
    assert_int_equal(arena_cost(arena, COMMAND(SG_FORGET)), 0);
    assert_said("forget Dance");
    arena_do(arena, COMMAND(SG_TAKE));
    assert_int_equal(arena_find(arena, SG_SKILLS, "Kick"), 3);
}

TEST(gold_keys_and_crystals_need_no_room)
{
    STAGE("@$;**", "$=Purse ;=Key *=Crystal", FULL_PACK " Lucky",
          XML(PEBBLE, GOLD("Purse", 3), TRAIT("Lucky", "<Bonus gold='50'/>")));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS - 4500);
    assert_string_equal(arena->said, "Gold! +4.5 s. ");
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->message_count, 1);
    assert_int_equal(arena_tone(arena, "crystal"), SG_TONE_MILESTONE);
    assert_int_equal(arena_cues(arena, SG_CUE_CRYSTAL), 1);
    assert_int_equal(arena->view->keys + arena->view->crystals, 2);
}

TEST(gold_is_never_worth_less_than_nothing)
{
    STAGE("@$", "$=Purse", "Cursed",
          XML(GOLD("Purse", 3), TRAIT("Cursed", "<Bonus gold='-500'/>")));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS);
}

TEST(gold_and_crystals_given_to_a_monster_do_nothing_for_you)
{
    STAGE("@d", .holds = "Bribe", .xml = AIMED_SKILL("Bribe", "<Afflict status='Coin, Crystal'/>"));
    for (int gift = 0; gift < 2; gift++) {
        assert_int_equal(arena_cost(arena, COMMAND(SG_SKILL, .target = AT(2, 1))), TURN_MS);
        assert_not_said("You take");
    }
}

#define WARE(name, price) ENTITY(name, "<Item price='" #price "'/>")
#define STALL(wares) ENTITY("Stall", "<Shop/>" wares)

TEST(a_shop_offers_each_ware_once_and_no_skill_that_you_know)
{
    STAGE("@_", "_=Stall", "Dance Fig",
          XML(WARE("Fig", 3), SELF_SKILL("Dance", ""), SELF_SKILL("Kick", ""), ENTITY("Brick", ""),
              STALL(HOLDS("Fig") HOLDS("Dance") HOLDS("Fig") HOLDS("Brick") HOLDS("Kick"))));
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 2);
    assert_int_equal(arena_item(arena, SG_OFFERS, "Fig").price_ms, 3000);
    assert_false(arena_item(arena, SG_OFFERS, "Kick").ready);
    arena_refused(arena, COMMAND(SG_BUY, .index = 1), "spare crystal");
}

TEST(a_ware_may_cost_all_your_sand_but_no_more)
{
    STAGE("@_........", "_=Stall",
          .xml = XML(WARE("Fig", 10), WARE("Date", 11), STALL(HOLDS("Date") HOLDS("Fig")),
                     MODE("start_seconds='11' turn_ms='1000'")));
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_BUY), "costs 11 s");
    assert_int_equal(arena_cost(arena, COMMAND(SG_BUY, .index = 1)), 10000);
    arena_refused(arena, COMMAND(SG_BUY), "costs 11 s");
    arena_wait(arena, 1);
    arena_refused(arena, COMMAND(SG_BUY), "debt");
}

TEST(without_a_clock_wares_are_free_and_an_emptied_shop_is_no_shop)
{
    STAGE("@_", "_=Stall", .xml = XML(WARE("Fig", 900), STALL(HOLDS("Fig")), MODE("clock='none'")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_cost(arena, COMMAND(SG_BUY)), 0);
    assert_int_equal(arena->view->lists[SG_PACK].count, 1);
    assert_false(arena_cell(arena, AT(2, 1)).flags & SG_SHOP);
}

TEST(only_a_spare_crystal_is_spent_and_only_on_what_has_no_price)
{
    STAGE("@***_", "_=Stall *=Crystal", .mode = "twice",
          .xml = XML(WARE("Fig", 1), WARE("Relic", 0), WARE("Idol", 0),
                     STALL(HOLDS("Fig") HOLDS("Relic") HOLDS("Idol"))));
    arena_move(arena, SG_E, 4);
    arena_do(arena, COMMAND(SG_BUY));
    assert_int_equal(arena->view->crystals, 3);
    arena_do(arena, COMMAND(SG_BUY));
    assert_int_equal(arena->view->crystals, 2);
    arena_refused(arena, COMMAND(SG_BUY), "spare crystal");
}

TEST(nothing_is_sold_that_you_cannot_carry_or_do_not_need)
{
    STAGE("@_", "_=Stall", FULL_PACK,
          XML(PEBBLE, ENTITY("Salve", "<Item price='1'/><Consumable/><Heal amount='5'/>"),
              HEIR("Cure", "Salve", "<Item stowage='pocket'/><Trigger on='take'/>"),
              STALL(HOLDS("Salve") HOLDS("Cure"))));
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_BUY), "pack is full");
    arena_refused(arena, COMMAND(SG_BUY, .index = 1), "no need");
}

TEST(only_a_shop_offers_what_it_holds)
{
    STAGE("@r", "r=Rug", .xml = XML(WARE("Fig", 1), ENTITY("Rug", HOLDS("Fig"))));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 0);
}

TEST(loot_is_rolled_as_often_as_its_count_for_what_is_held_too)
{
    STAGE(
        "@vv", "v=Pot",
        .xml = XML(
            PEBBLE, "<table name='Stones'><entry entity='Pebble'/></table>",
            ENTITY("Bag",
                   "<Health/><holds table='Stones' count='3'/><holds table='Stones' chance='0'/>"),
            ENTITY("Pot", "<Health/>" HOLDS("Bag"))));
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_count(arena, "Pebble"), 3);
}

TEST(the_pile_lists_what_could_be_taken_and_any_of_it_can_be)
{
    STAGE("@r", "r=Rug", FULL_PACK " Key", XML(PEBBLE, ENTITY("Rug", "")));
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DROP));
    arena_do(arena, COMMAND(SG_DROP));
    assert_int_equal(arena->view->pile.count, 2);
    assert_true(arena->view->pile.items[1].ready);
    arena_refused(arena, COMMAND(SG_TAKE_ITEM, .index = 2), "no such thing");
    arena_refused(arena, COMMAND(SG_TAKE_ITEM, .index = -1), "no such thing");
    assert_int_equal(arena_cost(arena, COMMAND(SG_TAKE_ITEM, .index = 1)), TURN_MS);
    arena_do(arena, COMMAND(SG_TAKE_ITEM));
    assert_int_equal(arena->view->pile.count, 0);
    RESTAGE("@p", "p=Pebble", FULL_PACK, PEBBLE);
    arena_move(arena, SG_E, 1);
    assert_false(arena->view->pile.items[0].ready);
    arena_refused(arena, COMMAND(SG_TAKE_ITEM), "pack is full");
}

#define HAZARDS                                                                                    \
    XML(ENTITY("Embers", "<Hazard/>"), ENTITY("Smoke", "<Hazard/><Lifetime turns='99'/>"))

TEST(only_the_way_out_through_a_passing_hazard_is_not_asked_about)
{
    STAGE("@ss^^", "s=Smoke ^=Embers", .xml = HAZARDS);
    static const enum sg_result results[] = {SG_CONFIRM, SG_DONE, SG_CONFIRM, SG_CONFIRM};
    for (int i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(sg_game_preview(arena->game, &COMMAND(SG_MOVE, SG_E))->result, results[i]);
        arena_move(arena, SG_E, 1);
    }
    RESTAGE("@s^", "s=Smoke ^=Embers",
            .xml = XML(HAZARDS, SWITCH("exact_hazard_warnings='false'")));
    assert_asks(COMMAND(SG_MOVE, SG_E), "Step there");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, SG_E)), SG_DONE);
}

TEST(waiting_in_a_passing_hazard_is_asked_about)
{
    STAGE("@^s", "s=Smoke ^=Embers", .xml = HAZARDS);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_WAIT)), SG_DONE);
    arena_move(arena, SG_E, 1);
    assert_asks(COMMAND(SG_WAIT), "Wait here");
    RESTAGE("@s", "s=Smoke", .xml = XML(HAZARDS, SWITCH("exact_hazard_warnings='false'")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_WAIT)), SG_DONE);
}

TEST(a_switch_asks_about_a_remembered_hazard_and_about_a_swap_onto_one)
{
    static const char *const xml[] = {
        XML(HAZARDS, AIMED_SKILL("Blink", "<Swap/>"), SWITCH("exact_hazard_warnings='false'")),
        XML(HAZARDS, AIMED_SKILL("Blink", "<Swap/>"))};
    for (int asks = 0; asks <= 1; asks++) {
        STAGE("^@\"..", "^=Embers", "Blink", xml[asks]);
        enum sg_result expected = asks ? SG_CONFIRM : SG_DONE;
        assert_int_equal(
            sg_game_preview(arena->game, &COMMAND(SG_SKILL, .target = AT(1, 1)))->result, expected);
        arena_move(arena, SG_E, 2);
        assert_int_equal(arena_try(arena, COMMAND(SG_ROLL, SG_W)), expected);
    }
}

TEST(a_switch_lets_a_debtor_spend_a_spare_crystal)
{
    STAGE("@***_.........", "_=Stall *=Crystal", .mode = "twice",
          .xml = XML(WARE("Relic", 0), STALL(HOLDS("Relic")), MODE("start_seconds='1'")));
    arena_move(arena, SG_E, 4);
    assert_int_equal(arena_try(arena, COMMAND(SG_BUY)), SG_DONE);
    RESTAGE("@***_.........", "_=Stall *=Crystal", .mode = "twice",
            .xml = XML(WARE("Relic", 0), STALL(HOLDS("Relic")), MODE("start_seconds='1'"),
                       SWITCH("crystals_buy_in_debt='false'")));
    arena_move(arena, SG_E, 4);
    arena_refused(arena, COMMAND(SG_BUY), "debt");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_step_costs_what_the_ground_and_the_walker_make_it),
        ARENA_TEST(a_refused_step_names_what_stops_it),
        ARENA_TEST(a_step_onto_a_hazard_is_asked_about_and_a_step_off_it_is_not),
        ARENA_TEST(a_roll_asks_about_a_hazard_only_if_it_is_known_and_the_roll_can_be_made),
        ARENA_TEST(a_long_weapon_strikes_as_far_as_its_range_and_no_farther),
        ARENA_TEST(a_long_weapon_does_not_reach_the_hidden_the_shielded_or_allies),
        ARENA_TEST(a_roll_takes_one_turn_twice_its_sand_and_may_take_the_last_energy),
        ARENA_TEST(a_roll_is_at_least_one_cell_and_one_energy),
        ARENA_TEST(a_stumble_wakes_the_monster_and_is_its_attack_for_that_turn),
        ARENA_TEST(neither_a_helpless_monster_nor_an_ally_punishes_a_stumble),
        ARENA_TEST(the_blow_for_a_stumble_falls_on_you_alone_whatever_its_shape),
        ARENA_TEST(a_monster_before_a_pit_is_stumbled_into),
        ARENA_TEST(forcing_a_lock_takes_its_seconds_and_leaves_the_door_to_be_opened),
        ARENA_TEST(a_key_opens_one_lock_at_once),
        ARENA_TEST(monsters_open_neither_locks_nor_chests_until_a_lock_is_forced),
        ARENA_TEST(a_chest_hands_over_everything_and_what_does_not_fit_lands_at_your_feet),
        ARENA_TEST(gear_is_put_on_as_it_is_found_if_its_slot_is_free),
        ARENA_TEST(what_you_drop_stays_down_until_you_take_it),
        ARENA_TEST(dropping_and_taking_swaps_two_things),
        ARENA_TEST(scenery_cannot_be_taken_and_a_sign_speaks_only_to_you),
        ARENA_TEST(skills_have_slots_of_their_own_and_forgetting_one_is_free),
        ARENA_TEST(gold_keys_and_crystals_need_no_room),
        ARENA_TEST(gold_is_never_worth_less_than_nothing),
        ARENA_TEST(gold_and_crystals_given_to_a_monster_do_nothing_for_you),
        ARENA_TEST(a_shop_offers_each_ware_once_and_no_skill_that_you_know),
        ARENA_TEST(a_ware_may_cost_all_your_sand_but_no_more),
        ARENA_TEST(without_a_clock_wares_are_free_and_an_emptied_shop_is_no_shop),
        ARENA_TEST(only_a_spare_crystal_is_spent_and_only_on_what_has_no_price),
        ARENA_TEST(nothing_is_sold_that_you_cannot_carry_or_do_not_need),
        ARENA_TEST(only_a_shop_offers_what_it_holds),
        ARENA_TEST(loot_is_rolled_as_often_as_its_count_for_what_is_held_too),
        ARENA_TEST(the_pile_lists_what_could_be_taken_and_any_of_it_can_be),
        ARENA_TEST(only_the_way_out_through_a_passing_hazard_is_not_asked_about),
        ARENA_TEST(waiting_in_a_passing_hazard_is_asked_about),
        ARENA_TEST(a_switch_asks_about_a_remembered_hazard_and_about_a_swap_onto_one),
        ARENA_TEST(a_switch_lets_a_debtor_spend_a_spare_crystal),
    };
    return cmocka_run_group_tests_name("rules: player", tests, NULL, NULL);
}
