/* How single commands are judged: what each costs, asks, refuses and says. */
#include "support/glass.h"
#include "support/observe.h"

#define EAST COMMAND(SG_MOVE, SG_E)
#define WEST COMMAND(SG_MOVE, SG_W)
#define ON_ITEM(verb, name) COMMAND(verb, .index = arena_find(arena, SG_PACK, name))
#define ROOM(attributes) "<entity name='Tester' merge='true'><Inventory " attributes "/></entity>"

#define SCENERY                                                                                    \
    XML(ENTITY("Embers", "<Hazard/>"), ENTITY("Smoke", "<Hazard/><Lifetime turns='90'/>"),         \
        ENTITY("Fumes", "<Hazard/><Lifetime turns='90'/>"),                                        \
        ENTITY("Block", "<Obstacle/><Pushable/>"), ENTITY("Pillar", "<Obstacle/>"),                \
        ENTITY("Gong", "<Obstacle/><rule on='bump'><Say text='Bong.'/></rule>"),                   \
        HEIR("Sleeper", "Brute", "<Mind sight='0'/>"), ENTITY("Gem", "<Item/>"))
#define LEGEND "^=Embers s=Smoke f=Fumes O=Block I=Pillar G=Gong z=Sleeper g=Gem +=Door"

/* It is true while the player's last deed was a step. */
#define STRIDE TRAIT("Stride", "<rule><if after='step'/><Bonus health='1'/></rule>")
#define has_just_stepped(arena) ((arena)->view->max_hp == 101)

TEST(the_fog_is_asked_about_once_and_giving_up_always)
{
    STAGE("@.", .mode = "twice");
    assert_asks(COMMAND(SG_FOG), "not be scored");
    assert_int_equal(arena_cost(arena, COMMAND(SG_FOG)), 0);
    assert_said("lifts");
    assert_false(arena->view->scored || arena->view->fog);
    assert_int_equal(arena_try(arena, COMMAND(SG_FOG)), SG_DONE);
    assert_said("returns");
    assert_true(arena->view->fog && !arena->view->scored);

    arena_refused(arena, COMMAND(SG_DESCEND), "no stairs");
    arena_refused(arena, COMMAND(SG_TICK), "wall clock");
    arena_refused(arena, COMMAND(SG_FIRE, .target = AT(2, 1)), "no ranged weapon");
    arena_refused(arena, COMMAND(SG_TAKE), "nothing here");
    arena_refused(arena, COMMAND(SG_POWER + 1), "no such command");
    arena_refused(arena, COMMAND(SG_MOVE, SG_NW + 1), "no such command");

    assert_asks(COMMAND(SG_GIVE_UP), "Give up");
    arena_do(arena, COMMAND(SG_GIVE_UP));
    assert_int_equal(arena_tone(arena, "You give up"), SG_TONE_MILESTONE);
    assert_string_equal(arena->view->fate, SG_GAVE_UP);
    arena_refused(arena, COMMAND(SG_WAIT), "over");
}

TEST(stairs_with_one_way_down_ignore_the_index_and_count_the_missing_crystals)
{
    STAGE("*@>*", "*=Crystal >=Stairs", .mode = "twice");
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_DESCEND), "2 more crystals.");
    arena_move(arena, SG_E, 1);
    arena_move(arena, SG_W, 1);
    arena_refused(arena, COMMAND(SG_DESCEND), "1 more crystal.");
    arena_move(arena, SG_W, 2);
    arena_move(arena, SG_E, 2);
    arena_do(arena, COMMAND(SG_DESCEND, .index = 5));
    assert_int_equal(arena->view->depth, 2);
}

TEST(what_takes_no_time_does_not_break_a_stride)
{
    STAGE("@.O..d", LEGEND, "Stride", XML(SCENERY, STRIDE, GLASS("clock='wall'")));
    arena_move(arena, SG_E, 1);
    assert_true(has_just_stepped(arena));
    arena_do(arena, COMMAND(SG_TICK));
    arena_do(arena, COMMAND(SG_RESUME));
    arena_do(arena, FREEZE);
    assert_true(has_just_stepped(arena));
    arena_wait(arena, 1);
    assert_false(has_just_stepped(arena));
    arena_move(arena, SG_E, 1); /* a push is a step too */
    assert_true(has_just_stepped(arena));
}

TEST(only_a_move_pushes_a_block_or_touches_a_fixture)
{
    STAGE("I...... G@O^... .......", LEGEND, "Glue",
          XML(SCENERY, GEAR("Glue", "amulet", "<Bonus rooted='1'/>")));
    arena_refused(arena, EAST, "in the way");
    arena_use(arena, "Glue", SELF);
    arena_refused(arena, COMMAND(SG_MOVE, SG_NW), "The Pillar is in the way");
    arena_refused(arena, COMMAND(SG_RUN, SG_W), "The Gong is in the way");
    arena_refused(arena, COMMAND(SG_RUN, SG_E), "The Block is in the way");
    assert_int_equal(arena_cost(arena, WEST), TURN_MS);
    assert_said("Bong.");
    assert_at(arena->view->at, 2, 2);

    assert_int_equal(arena_cost(arena, EAST), TURN_MS);
    assert_at(arena->view->at, 3, 2);
    assert_at(arena_thing(arena, "Block").at, 4, 2);
    assert_asks(EAST, "Step there, and risk the Embers?");
    arena_move(arena, SG_E, 3);
    arena_refused(arena, EAST, "no further");
    arena_refused(arena, COMMAND(SG_RUN, SG_E), "in the way");
}

TEST(a_block_with_health_is_pushed_and_not_struck)
{
    STAGE("@O.", "O=Crate", .xml = ENTITY("Crate", "<Obstacle/><Pushable/><Health max='9'/>"));
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 2, 1);
    assert_int_equal(arena_wounds(arena, "Crate"), 0);
}

TEST(the_player_does_not_follow_a_block_if_the_push_throws_them_back)
{
    STAGE("..@Ot.", "O=Block t=Spring",
          .xml = XML(
              SCENERY,
              ENTITY("Spring", "<rule on='enter' at='player'><Knockback distance='2'/></rule>")));
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 1, 1);
}

TEST(a_cloud_that_cannot_hurt_you_is_not_asked_about)
{
    STAGE("@g", "g=Gas", "SalamanderSkin");
    assert_asks(EAST, "risk the foul gas");
    RESTAGE("@g", "g=Gas", "ToadSkin");
    assert_int_equal(arena_try(arena, EAST), SG_DONE);
}

TEST(leaving_one_passing_hazard_for_another_kind_asks)
{
    STAGE("@ssf..^", LEGEND, .xml = SCENERY);
    assert_asks(COMMAND(SG_ROLL, SG_E), "Land there, and risk the Fumes?");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, EAST), SG_DONE);
    assert_asks(EAST, "Step there, and risk the Fumes?");

    RESTAGE("@sf^.", LEGEND, .xml = XML(SCENERY, SWITCH("exact_hazard_warnings='false'")));
    assert_asks(EAST, "Smoke");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, EAST), SG_DONE);
    assert_int_equal(arena_try(arena, EAST), SG_DONE);
}

TEST(loud_feet_wake_what_is_within_earshot_of_where_they_land)
{
    STAGE("@...z", LEGEND, "Clogs", XML(SCENERY, TRAIT("Clogs", "<Bonus noise='2'/>")));
    arena_move(arena, SG_E, 1);
    assert_false(arena_thing(arena, "Sleeper").awake);
    arena_move(arena, SG_E, 1);
    assert_true(arena_thing(arena, "Sleeper").awake);
    RESTAGE("@.z", LEGEND, .xml = SCENERY);
    arena_move(arena, SG_E, 1);
    assert_false(arena_thing(arena, "Sleeper").awake);
}

TEST(a_long_weapon_strikes_what_is_in_plain_sight_on_a_move_but_not_on_a_run)
{
    STAGE("dI@....d ##\"##### ##d#####", LEGEND, "Pike",
          XML(SCENERY, GEAR("Pike", "melee", "<Aim range='5'/>" DAMAGE(3, "melee"))));
    arena_refused(arena, WEST, "Pillar is in the way");
    arena_move(arena, SG_S, 1); /* the reeds hide this one */
    assert_at(arena->view->at, 3, 2);
    arena_move(arena, SG_N, 1);
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 3, 1);
    assert_said("You hit the dummy");
    arena_do(arena, COMMAND(SG_RUN, SG_E));
    assert_at(arena->view->at, 4, 1);
}

TEST(a_roll_passes_each_creature_on_the_way_but_not_one_beyond)
{
    STAGE("@dd.d.dd", .holds = "Spur",
          .xml = TRAIT("Spur", "<rule on='pass' at='target'>" DAMAGE(1, "fire") "</rule>"));
    arena_roll(arena, SG_E);
    assert_at(arena->view->at, 4, 1);
    assert_int_equal(arena_cues(arena, SG_CUE_HIT), 2);
    assert_int_equal(arena->view->energy, 20 - 3);
    arena_roll(arena, SG_E);
    assert_int_equal(arena_tone(arena, "stumble"), SG_TONE_BAD);
    assert_at(arena->view->at, 6, 1);
    assert_int_equal(arena_cues(arena, SG_CUE_HIT), 1);
    arena_refused(arena, COMMAND(SG_ROLL, SG_N), "no room");
}

TEST(a_halted_monster_does_not_punish_a_stumble)
{
    STAGE("@..B", .xml = GLASS(""));
    arena_do(arena, FREEZE);
    arena_roll(arena, SG_E);
    assert_said("stumble");
    assert_int_equal(arena_hurt(arena), 0);
}

#define ECHO TRAIT("Echo", "<rule on='use' at='target'>" DAMAGE(7, "fire") "</rule>")

TEST(skills_and_items_are_used_and_weapons_are_not)
{
    STAGE("@d", .holds = "Echo Jab Tonic Dart",
          .xml = XML(ECHO, AIMED_SKILL("Jab", DAMAGE(1, "fire")), POTION("Tonic", "<Sand/>"),
                     GEAR("Dart", "ranged", "<Aim range='4'/>" DAMAGE(3, "ranged"))));
    arena_move(arena, SG_E, 1);
    assert_not_said("You use");
    arena_fire(arena, AT(2, 1));
    assert_not_said("You use");
    assert_int_equal(arena_wounds(arena, "Dummy"), 2 + 3);
    arena_use(arena, "Jab", AT(2, 1));
    assert_said("You use Jab.");
    assert_int_equal(arena_wounds(arena, "Dummy"), 2 + 3 + 1 + 7);
    arena_use(arena, "Tonic", AT(2, 1)); /* it is not aimed, so the target does not count */
    assert_said("You use the Tonic.");
    assert_int_equal(arena_hurt(arena), 7);
}

TEST(an_ability_that_would_do_nothing_is_refused_even_when_confirmed)
{
    STAGE("@d.", LEGEND, "Mend Jab Gem",
          XML(SCENERY, AIMED_SKILL("Mend", "<Heal amount='5'/>"), AIMED_SKILL("Jab", "<Damage/>")));
    arena_refused(arena, COMMAND(SG_SKILL, .target = AT(2, 1), .confirmed = true), "no effect");
    arena_refused(arena, COMMAND(SG_SKILL, .index = 2), "no such skill");
    arena_refused(arena, COMMAND(SG_FORGET, .index = -1), "no such skill");
    arena_refused(arena, COMMAND(SG_USE, .index = 1), "no such item");
    arena_refused(arena, COMMAND(SG_DROP, .index = 1), "no such item");
    arena_refused(arena, COMMAND(SG_USE), "no use for the Gem");
    assert_asks(COMMAND(SG_FORGET, .index = 1), "Forget Jab");
    arena_do(arena, COMMAND(SG_FORGET, .index = 1));
    assert_said("You forget Jab.");
}

TEST(a_blow_asks_only_about_a_hazard_that_it_would_make)
{
#define SPITTER                                                                                    \
    HEIR("Spitter", "Dummy", "<rule on='hurt' at='player'><Spawn entity='Smoke'/></rule>")
    STAGE("@x", "x=Spitter", "Jab", XML(SCENERY, SPITTER, AIMED_SKILL("Jab", "<Damage/>")));
    assert_asks(EAST, "risk the Smoke at your feet");
    assert_int_equal(arena_try(arena, COMMAND(SG_SKILL, .target = AT(2, 1))), SG_DONE);
    assert_int_equal(arena_try(arena, EAST), SG_DONE); /* the smoke is there already */
    assert_int_equal(arena_try(arena, COMMAND(SG_SKILL, .target = AT(2, 1))), SG_DONE);
    RESTAGE("@x", "x=Spitter",
            .xml = XML(SCENERY, SPITTER, SWITCH("exact_hazard_warnings='false'")));
    assert_int_equal(arena_try(arena, EAST), SG_DONE);
}

TEST(gear_takes_a_turn_to_change_and_needs_room_to_be_put_away)
{
    STAGE("@", LEGEND, "Ring Torc Yoke Gem",
          XML(SCENERY, GEAR("Ring", "amulet", ""), GEAR("Torc", "amulet", ""),
              ENTITY("Yoke", "<Item/><Gear bound='true'/>"), ROOM("slots='3'")));
    arena_refused(arena, ON_ITEM(SG_USE, "Ring"), "pack is full");
    assert_int_equal(arena_cost(arena, ON_ITEM(SG_USE, "Torc")), TURN_MS);
    assert_said("You ready the Torc.");
    assert_false(arena_item(arena, SG_PACK, "Ring").worn);
    assert_int_equal(arena_cost(arena, ON_ITEM(SG_DROP, "Yoke")), TURN_MS);
    assert_said("You drop the Yoke.");
    arena_use(arena, "Torc", SELF);
    assert_said("You put away the Torc.");
    assert_false(arena_item(arena, SG_PACK, "Torc").worn);

    /* With its slot free, gear needs no room in the pack. */
    assert_true(arena->view->pile.items[0].ready);
    assert_int_equal(arena_cost(arena, COMMAND(SG_TAKE)), TURN_MS);
    assert_true(arena_item(arena, SG_PACK, "Yoke").worn);
    arena_refused(arena, ON_ITEM(SG_USE, "Ring"), "Yoke will not come off");
    arena_refused(arena, ON_ITEM(SG_DROP, "Yoke"), "Yoke will not come off");
    arena_do(arena, ON_ITEM(SG_DROP, "Gem"));
    arena_refused(arena, ON_ITEM(SG_USE, "Yoke"), "Yoke will not come off");

    RESTAGE("@", .holds = "Ring",
            .xml = XML(GEAR("Ring", "amulet", ""), ROOM("slots='1'"),
                       SWITCH("worn_gear_takes_no_slot='false'")));
    arena_use(arena, "Ring", SELF);
    assert_said("put away");
}

TEST(taking_says_what_kind_of_room_is_lacking)
{
    STAGE("@gkr", "g=Gem k=Kick r=Idol", "Gem Punch Idol",
          XML(SCENERY, ENTITY("Kick", "<Item/><Skill/>"), HEIR("Punch", "Kick", ""),
              ENTITY("Idol", "<Item/><Relic/>"), ROOM("slots='1' skills='1'")));
    static const char *const lacks[] = {"pack is full", "no more skills", "such a relic already"};
    for (int i = 0; i < 3; i++) {
        arena_move(arena, SG_E, 1);
        assert_false(arena->view->pile.items[0].ready);
        arena_refused(arena, COMMAND(SG_TAKE), lacks[i]);
        arena_refused(arena, COMMAND(SG_TAKE_ITEM), lacks[i]);
    }
    arena_do(arena, ON_ITEM(SG_DROP, "Gem"));
    arena_refused(arena, COMMAND(SG_TAKE_ITEM, .index = -1), "no such thing");
    arena_refused(arena, COMMAND(SG_TAKE_ITEM, .index = 2), "no such thing");
    int gem = strcmp(arena->view->pile.items[0].name, "Gem") != 0;
    assert_int_equal(arena_cost(arena, COMMAND(SG_TAKE_ITEM, .index = gem)), TURN_MS);
    assert_int_equal(arena->view->lists[SG_PACK].count, 1);
}

TEST(a_power_s_price_follows_its_bonus_from_a_tenth_to_threefold)
{
    STAGE("@d", .holds = "Half Least Most",
          .xml = XML(GLASS(""), GEAR("Half", "amulet", "<Bonus power_price='-50'/>"),
                     GEAR("Least", "amulet", "<Bonus power_price='-100'/>"),
                     GEAR("Most", "amulet", "<Bonus power_price='900'/>")));
    assert_int_equal(arena->view->powers[0].price_ms, 4000);
    arena_use(arena, "Least", SELF);
    assert_int_equal(arena->view->powers[0].price_ms, 800);
    arena_use(arena, "Most", SELF);
    assert_int_equal(arena->view->powers[0].price_ms, 24000);
}

#define POWERS                                                                                     \
    XML(ENTITY("Hum",                                                                              \
               "<Look description='A low note.'/><Power seconds='1'/><Sand seconds='600'/>"),      \
        ENTITY("Mend", "<Power/><Heal amount='5'/>"),                                              \
        ENTITY("Hop", "<Power/><Aim target='cell'/><Swap/>"),                                      \
        ENTITY("Blink", "<Power turns_back='1'/>"), MODE("powers='Hum, Mend, Hop, Blink'"))

TEST(a_price_stops_doubling_after_nine_uses)
{
    STAGE("@", .xml = POWERS);
    for (int uses = 0; uses < 12; uses++) {
        assert_int_equal(arena->view->powers[0].price_ms, 1000 << (uses < 9 ? uses : 9));
        arena_do(arena, COMMAND(SG_POWER));
    }
    assert_int_equal(arena->view->turn, 12);
}

TEST(a_power_is_listed_judged_and_announced_by_its_kind)
{
    STAGE("@^.", LEGEND, "Awe Stride",
          XML(SCENERY, POWERS, STRIDE, TRAIT("Awe", "<rule on='power'><Say text='Ooh.'/></rule>")));
    const struct sg_power *powers = arena->view->powers;
    assert_int_equal(arena->view->power_count, 4);
    assert_contains(powers[0].description, "600");
    assert_contains(powers[0].description, " A low note.");
    assert_lacks(powers[0].description, "\n");
    assert_true(powers[0].ready && !powers[0].directed && !powers[0].undoes);
    assert_true(powers[2].directed);
    assert_true(powers[3].undoes && !powers[3].ready);

    arena_refused(arena, COMMAND(SG_POWER, .index = -1), "no such power");
    arena_refused(arena, COMMAND(SG_POWER, .index = 4), "no such power");
    assert_int_equal(arena_try(arena, COMMAND(SG_POWER, .index = 1)), SG_REFUSED);
    arena_refused(arena, COMMAND(SG_POWER, SG_W, .index = 2), "Hop would do nothing that way");
    assert_asks(COMMAND(SG_POWER, SG_E, .index = 2), "Land there, and risk the Embers?");

    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_POWER)), SG_DONE); /* it moves nobody */
    assert_said("Ooh.");
    assert_not_said("backwards");
    assert_int_equal(arena_cues(arena, SG_CUE_POWER), 1);
    assert_false(has_just_stepped(arena));

    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_POWER, .index = 3));
    assert_int_equal(arena_tone(arena, "backwards"), SG_TONE_GOOD);
    assert_int_equal(arena->view->cues[0].kind, SG_CUE_TURN_BACK);
    assert_at(arena->view->cues[0].at, 3, 1);
    assert_at(arena->view->at, 2, 1);

    arena_do(arena, COMMAND(SG_GIVE_UP));
    assert_false(arena->view->powers[0].ready);
}

TEST(steps_are_counted_for_a_stride)
{
    STAGE("@.......", .holds = "Beat",
          .xml = TRAIT("Beat", "<rule on='step'><if stride='3'/><Say text='Thud.'/></rule>"));
    int thuds = 0;
    for (int steps = 0; steps < 6; steps++) {
        arena_move(arena, SG_E, 1);
        thuds += strstr(arena->said, "Thud.") != NULL;
    }
    assert_int_equal(thuds, 2);
}

TEST(a_roll_out_of_sight_asks_only_about_a_hazard_that_is_remembered)
{
    STAGE("^.\"@\".n", "^=Embers n=Rug", .xml = XML(SCENERY, ENTITY("Rug", "")));
    arena_move(arena, SG_E, 1);
    arena_move(arena, SG_W, 2);
    arena_move(arena, SG_E, 1);
    assert_asks(COMMAND(SG_ROLL, SG_W), "Land there, and risk the Embers?");
    assert_int_equal(arena_try(arena, COMMAND(SG_ROLL, SG_E)), SG_DONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_fog_is_asked_about_once_and_giving_up_always),
        ARENA_TEST(stairs_with_one_way_down_ignore_the_index_and_count_the_missing_crystals),
        ARENA_TEST(what_takes_no_time_does_not_break_a_stride),
        ARENA_TEST(only_a_move_pushes_a_block_or_touches_a_fixture),
        ARENA_TEST(a_block_with_health_is_pushed_and_not_struck),
        ARENA_TEST(the_player_does_not_follow_a_block_if_the_push_throws_them_back),
        ARENA_TEST(a_cloud_that_cannot_hurt_you_is_not_asked_about),
        ARENA_TEST(leaving_one_passing_hazard_for_another_kind_asks),
        ARENA_TEST(loud_feet_wake_what_is_within_earshot_of_where_they_land),
        ARENA_TEST(a_long_weapon_strikes_what_is_in_plain_sight_on_a_move_but_not_on_a_run),
        ARENA_TEST(a_roll_passes_each_creature_on_the_way_but_not_one_beyond),
        ARENA_TEST(a_halted_monster_does_not_punish_a_stumble),
        ARENA_TEST(skills_and_items_are_used_and_weapons_are_not),
        ARENA_TEST(an_ability_that_would_do_nothing_is_refused_even_when_confirmed),
        ARENA_TEST(a_blow_asks_only_about_a_hazard_that_it_would_make),
        ARENA_TEST(gear_takes_a_turn_to_change_and_needs_room_to_be_put_away),
        ARENA_TEST(taking_says_what_kind_of_room_is_lacking),
        ARENA_TEST(a_power_s_price_follows_its_bonus_from_a_tenth_to_threefold),
        ARENA_TEST(a_price_stops_doubling_after_nine_uses),
        ARENA_TEST(a_power_is_listed_judged_and_announced_by_its_kind),
        ARENA_TEST(steps_are_counted_for_a_stride),
        ARENA_TEST(a_roll_out_of_sight_asks_only_about_a_hazard_that_is_remembered),
    };
    return cmocka_run_group_tests_name("orders", tests, NULL, NULL);
}
