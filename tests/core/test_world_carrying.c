/* Wearing, finding room for, picking up and dropping. The player has three slots of each kind. */
#include "support/sketch.h"

static const char cast[] =
    XML(GEAR("Club", "melee", LOOK("/", "club") "<Damage min='5' max='7'/>"),
        GEAR("Knife", "melee", LOOK("-", "knife") DAMAGE(3, "melee")),
        GEAR("Mail", "armour",
             "<Look glyph='[' label='mail' description='It jingles.'/><Bonus armour='2'/>"),
        GEAR("Charm", "amulet", LOOK("o", "charm")),
        ENTITY("Trick", LOOK("t", "trick") "<Item/><Skill/>"), ENTITY("Knack", "<Item/><Skill/>"),
        ENTITY("Idol", LOOK("i", "idol") "<Item/><Relic/>"), STATUS("Fever", ""),
        POTION("Bell", TELLS("take")));

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static void fill(const char *name, int count)
{
    while (count--)
        hand(world->player, name);
}

/* Whether the player takes a new thing that they only come upon. */
static bool takes_unasked(const char *name)
{
    struct entity *item = put(name, world->player->at);
    sg_come_upon(world, item);
    return item->holder == world->player;
}

TEST(a_creature_puts_on_what_needs_no_slot_or_has_its_slot_free)
{
    sketch("@rpC");
    assert_true(hand(world->player, "Club")->worn);
    assert_false(hand(world->player, "Knife")->worn);
    assert_true(hand(world->player, "Mail")->worn);
    assert_true(hand(world->player, "Trick")->worn);
    assert_true(hand(world->player, "Fever")->worn);
    assert_false(hand(world->player, "Potion")->worn);
    assert_false(hand(world->player, "Key")->worn);
    assert_false(hand(the("Chest"), "Club")->worn);
    assert_true(hand(the("Pet"), "Idol")->worn);
    assert_false(hand(the("Rat"), "Idol")->worn); /* an enemy only carries a relic */
}

TEST(what_is_held_can_be_found_by_slot_name_and_trait)
{
    sketch("@");
    struct entity *hero = world->player, *club = hand(hero, "Club"), *knife = hand(hero, "Knife");
    club->worn = false;
    assert_null(sg_worn(world, hero, SG_SLOT_MELEE));
    knife->worn = true;
    assert_ptr_equal(sg_worn(world, hero, SG_SLOT_MELEE), knife);
    assert_null(sg_worn(world, hero, SG_SLOT_ARMOUR));
    assert_ptr_equal(sg_held_named(hero, "knife"), knife);
    assert_null(sg_held_named(hero, "Key"));
    assert_null(sg_held_with(hero, TRAIT_KEY));
    fill("Key", 2);
    assert_ptr_equal(sg_held_with(hero, TRAIT_KEY), the("Key"));
    assert_int_equal(sg_count_held(hero, TRAIT_KEY), 2);
}

TEST(the_pack_and_the_skills_fill_up_apart_and_pockets_never_do)
{
    sketch("@");
    struct entity *hero = world->player;
    fill("Potion", 2);
    fill("Trick", 3);
    assert_true(sg_has_room_for(world, hero, STOW_PACK));
    assert_false(sg_has_room_for(world, hero, STOW_SKILL));
    fill("Potion", 1);
    sg_destroy(world, the("Trick"));
    assert_false(sg_has_room_for(world, hero, STOW_PACK));
    assert_true(sg_has_room_for(world, hero, STOW_SKILL));
    assert_true(sg_has_room_for(world, hero, STOW_POCKET));
    assert_false(sg_has_room_for(world, hero, STOW_NEVER));
}

TEST(by_one_rule_worn_gear_takes_no_slot)
{
    sketch("@");
    struct entity *hero = world->player;
    fill("Club", 2);
    fill("Potion", 1);
    fill("Trick", 1);
    assert_int_equal(sg_pack_room(world, hero), 3);
    assert_false(sg_has_room(world, hero, make("Mail")));

    rules.worn_gear_takes_no_slot = true;
    assert_int_equal(sg_pack_room(world, hero), 4);
    assert_true(sg_has_room(world, hero, make("Potion")));
    sg_destroy(world, the("Trick"));
    fill("Potion", 1);
    assert_false(sg_has_room(world, hero, make("Potion")));
    assert_false(sg_has_room(world, hero, make("Knife")));
    assert_true(sg_has_room(world, hero, make("Mail")));
}

TEST(picking_up_is_told_and_recorded)
{
    sketch("@!/-t");
    sg_pick_up(world, the("Potion"));
    assert_ptr_equal(the("Potion")->holder, world->player);
    assert_nowhere(the("Potion")->at);
    assert_string_equal(logged(SG_EVENT_TAKE).name, "Potion");
    assert_string_equal(heard(), "You take the potion.");
    sg_pick_up(world, the("Club"));
    assert_string_equal(heard(), "You take the club. You ready it.");
    sg_pick_up(world, the("Knife"));
    assert_string_equal(heard(), "You take the knife.");
    sg_pick_up(world, the("Trick"));
    assert_string_equal(heard(), "You learn trick.");
    sg_pick_up(world, make("Crystal"));
    assert_string_equal(heard(), "You take the crystal!");
    sg_give(world, world->player, make("Bell"), NULL);
    assert_string_equal(heard(), "Take!");
}

TEST(what_cannot_be_taken_lands_at_the_players_feet)
{
    sketch("/@");
    fill("Potion", 3);
    fill("Idol", 1);
    sg_pick_up(world, the("Club"));
    assert_heard("no room for the club");
    assert_point(the("Club")->at, 1, 0);
    struct entity *idol = make("Idol"), *spikes = make("Spikes");
    sg_pick_up(world, idol);
    assert_string_equal(heard(), "You have the idol already.");
    assert_point(idol->at, 1, 0);
    sg_pick_up(world, spikes);
    assert_silence();
    assert_point(spikes->at, 1, 0);
}

TEST(with_no_slots_kept_free_all_that_fits_is_taken_unasked)
{
    sketch("@");
    for (int i = 0; i < 3; i++) {
        assert_true(takes_unasked("Club"));
        assert_true(takes_unasked("Trick"));
    }
    assert_false(takes_unasked("Potion"));
    assert_heard("no room");
}

TEST(the_last_slots_of_the_pack_are_filled_only_on_request)
{
    sketch("@");
    rules.slots_kept_free = 2;
    assert_true(takes_unasked("Potion"));
    assert_heard("You take");
    assert_false(takes_unasked("Potion"));
    assert_heard("You find the potion; {use} takes it.");
    assert_true(takes_unasked("Key"));
    fill("Potion", 1);
    assert_false(takes_unasked("Potion"));
    assert_heard("You find");
    fill("Potion", 1);
    assert_false(takes_unasked("Potion"));
    assert_heard("no room");
}

TEST(a_skill_that_is_known_or_would_fill_the_last_slot_is_learnt_only_on_request)
{
    sketch("@");
    rules.slots_kept_free = 1;
    assert_true(takes_unasked("Trick"));
    assert_false(takes_unasked("Trick"));
    assert_true(takes_unasked("Knack"));
    sg_destroy(world, sg_held_named(world->player, "Knack"));
    fill("Trick", 1);
    assert_false(takes_unasked("Knack"));
    assert_heard("You find Knack");
}

TEST(gear_for_a_slot_in_use_is_compared_and_left_lying)
{
    sketch("@C");
    rules.worn_gear_takes_no_slot = true;
    rules.slots_kept_free = 3;
    assert_true(takes_unasked("Club"));
    assert_false(takes_unasked("Potion"));
    struct entity *knife = hand(the("Chest"), "Knife");
    sg_come_upon(world, knife);
    assert_heard("You find the knife (3 damage), and have the club (5-7 damage)");
    assert_point(knife->at, 0, 0);
    assert_null(knife->holder);
    assert_false(sg_look(world, knife).flags & SG_LOOT); /* so exploring does not come back */

    rules.slots_kept_free = 0;
    assert_true(takes_unasked("Potion"));
    assert_false(takes_unasked("Knife"));
}

TEST(armour_is_compared_by_its_number_and_an_amulet_by_name)
{
    sketch("@");
    assert_string_equal(sg_gear_words(world, make("Mail")).words, "the mail (armour 2)");
    assert_string_equal(sg_gear_words(world, make("Charm")).words, "the charm");
}

TEST(a_dropped_thing_is_never_lost)
{
    sketch("@#:.#:");
    world->state.now = 200;
    struct entity *potion = hand(world->player, "Potion");
    sg_drop(world, potion, AT(2, 0));
    assert_null(potion->holder);
    assert_point(potion->at, 3, 0);
    assert_int_equal(potion->due, 300);
    sg_drop(world, potion, AT(5, 0));
    assert_point(potion->at, 0, 0);
}

TEST(armour_that_is_put_on_unasked_tells_its_drawback)
{
    sketch("@");
    rules.worn_gear_takes_no_slot = true;
    sg_pick_up(world, make("Mail"));
    assert_string_equal(heard(), "You take the mail. You ready it. It jingles.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_creature_puts_on_what_needs_no_slot_or_has_its_slot_free),
        cmocka_unit_test(what_is_held_can_be_found_by_slot_name_and_trait),
        cmocka_unit_test(the_pack_and_the_skills_fill_up_apart_and_pockets_never_do),
        cmocka_unit_test(by_one_rule_worn_gear_takes_no_slot),
        cmocka_unit_test(picking_up_is_told_and_recorded),
        cmocka_unit_test(what_cannot_be_taken_lands_at_the_players_feet),
        cmocka_unit_test(with_no_slots_kept_free_all_that_fits_is_taken_unasked),
        cmocka_unit_test(the_last_slots_of_the_pack_are_filled_only_on_request),
        cmocka_unit_test(
            a_skill_that_is_known_or_would_fill_the_last_slot_is_learnt_only_on_request),
        cmocka_unit_test(gear_for_a_slot_in_use_is_compared_and_left_lying),
        cmocka_unit_test(armour_is_compared_by_its_number_and_an_amulet_by_name),
        cmocka_unit_test(a_dropped_thing_is_never_lost),
        cmocka_unit_test(armour_that_is_put_on_unasked_tells_its_drawback),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
