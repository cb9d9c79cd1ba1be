/* The rules by which monsters wake, choose, attack and find their way. */
#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

#define assert_intent(name, word) assert_string_equal(arena_thing(arena, name).intent, word)

/* Only noise or a wound wakes it. */
#define SLEEPER HEIR("Sleeper", "Brute", "<Mind sight='0'/>")
#define SHOUT(reach) SELF_SKILL("Shout", "<Noise steps='" #reach "'/>")

/* With the fog lifted, the map shows where a monster is even out of sight. */
#define assert_glyph(x, y, expected) assert_int_equal(arena_cell(arena, AT(x, y)).glyph, expected)

TEST(a_sleeper_wakes_when_a_foe_is_within_its_sight)
{
    STAGE("@...m", "m=Mole", .xml = HEIR("Mole", "Brute", "<Mind sight='2'/>"));
    arena_move(arena, SG_E, 1);
    assert_false(arena_thing(arena, "Mole").awake);
    assert_intent("Mole", "asleep");
    arena_move(arena, SG_E, 1);
    assert_said("notices you");
    assert_true(arena_thing(arena, "Mole").awake);
    assert_intent("Mole", "comes");
}

TEST(stealth_takes_steps_off_the_range_at_which_you_are_seen)
{
    STAGE("@....B", .holds = "Sly", .xml = TRAIT("Sly", "<Bonus stealth='2'/>"));
    arena_move(arena, SG_E, 1);
    assert_false(arena_thing(arena, "Brute").awake);
    arena_move(arena, SG_E, 1);
    assert_true(arena_thing(arena, "Brute").awake);
}

TEST(a_helpless_sleeper_notices_nothing)
{
    STAGE("@l", "l=Log", .xml = HEIR("Log", "Brute", "<Bonus helpless='1'/>"));
    arena_wait(arena, 1);
    assert_false(arena_thing(arena, "Log").awake);
}

TEST(noise_does_not_wake_the_deaf_but_a_wound_does)
{
    STAGE("s@a", "s=Sleeper a=Adder", "Shout",
          XML(SLEEPER, SHOUT(5), HEIR("Adder", "Sleeper", "<Mind deaf='true'/>")));
    arena_use(arena, "Shout", SELF);
    assert_true(arena_thing(arena, "Sleeper").awake);
    assert_false(arena_thing(arena, "Adder").awake);
    arena_move(arena, SG_E, 1);
    assert_true(arena_thing(arena, "Adder").awake);
}

TEST(noise_carries_exactly_its_steps)
{
    STAGE("f...@..s", "s=Sleeper f=Far", "Shout",
          XML(SLEEPER, SHOUT(3), HEIR("Far", "Sleeper", "")));
    arena_use(arena, "Shout", SELF);
    assert_true(arena_thing(arena, "Sleeper").awake);
    assert_false(arena_thing(arena, "Far").awake);
}

TEST(noise_passes_doors_and_not_walls)
{
    STAGE(".s#@+.s", "s=Sleeper +=Door", "Shout", XML(SLEEPER, SHOUT(9)));
    arena_do(arena, COMMAND(SG_FOG));
    arena_use(arena, "Shout", SELF);
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "asleep");
    assert_glyph(6, 1, 'B');
    arena_wait(arena, 1);
    assert_glyph(5, 1, '\'');
    assert_glyph(6, 1, 'B');
    arena_wait(arena, 1);
    assert_glyph(5, 1, 'B');
}

TEST(steps_are_silent_unless_something_makes_them_loud)
{
    STAGE("@..s", "s=Sleeper", .xml = SLEEPER);
    arena_move(arena, SG_E, 2);
    assert_false(arena_thing(arena, "Sleeper").awake);
    RESTAGE("@...s", "s=Sleeper", "Bells", XML(SLEEPER, TRAIT("Bells", "<Bonus noise='2'/>")));
    arena_move(arena, SG_E, 1);
    assert_false(arena_thing(arena, "Sleeper").awake);
    arena_move(arena, SG_E, 1);
    assert_true(arena_thing(arena, "Sleeper").awake);
}

TEST(a_wound_shows_a_monster_where_an_unseen_player_is)
{
    STAGE("@...B", .holds = "Sly Dart",
          .xml =
              XML(TRAIT("Sly", "<Bonus stealth='5'/>"), AIMED_SKILL("Dart", DAMAGE(1, "ranged"))));
    arena_use(arena, "Dart", AT(5, 1));
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Brute").at, 2, 1);
}

TEST(a_monster_that_burns_keeps_to_the_trail)
{
    STAGE("@...B", .holds = "Sly Brand",
          .xml = XML(TRAIT("Sly", "<Bonus stealth='5'/>"),
                     AIMED_SKILL("Brand", DAMAGE(1, "ranged") "<Afflict status='Ablaze'/>")));
    arena_use(arena, "Brand", AT(5, 1));
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Brute").at, 2, 1);
}

TEST(a_monster_that_loses_you_in_plain_sight_is_not_called_asleep)
{
    STAGE(".@.l", "l=Sentry", "Sly",
          XML(TRAIT("Sly", "<Bonus stealth='3'/>"),
              HEIR("Sentry", "Brute", "<remove part='Hunter'/>")));
    arena_wait(arena, 1);
    assert_true(arena_thing(arena, "Sentry").awake);
    arena_move(arena, SG_W, 1);
    assert_intent("Sentry", "unaware");
}

TEST(an_idle_follower_steps_out_of_a_hazard)
{
    STAGE("@p. ...", "p=Pet", "Soot",
          XML(HEIR("Pet", "Brute", "<Bonus charmed='1' follows='1'/>"),
              ENTITY("Smoke", "<Hazard/>"), AIMED_SKILL("Soot", "<Spawn entity='Smoke'/>")));
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Pet").at, 2, 1);
    arena_use(arena, "Soot", AT(2, 1));
    assert_true(arena_cell(arena, AT(2, 1)).flags & SG_HAZARD);
    assert_false(arena_cell(arena, AT(2, 1)).flags & SG_CREATURE);
}

TEST(a_wound_from_elsewhere_does_not_give_the_player_away)
{
    STAGE("@...Bt", "t=Thorn", "Sly",
          XML(TRAIT("Sly", "<Bonus stealth='5'/>"),
              ENTITY("Thorn", "<Trigger on='turn'/><Area shape='ring'/>" DAMAGE(1, "fire"))));
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Brute").at, 5, 1);
}

TEST(a_wound_from_elsewhere_wakes_a_sleeper)
{
    STAGE("@.st", "s=Sleeper t=Thorn",
          .xml =
              XML(SLEEPER,
                  ENTITY("Thorn", "<Trigger on='turn'/><Area shape='ring'/>" DAMAGE(1, "fire"))));
    assert_false(arena_thing(arena, "Sleeper").awake);
    arena_wait(arena, 1);
    assert_true(arena_thing(arena, "Sleeper").awake);
}

TEST(a_monster_that_finds_no_way_to_a_noise_goes_back_to_sleep)
{
    STAGE("@o.s", "s=Sleeper o=Slab", "Shout",
          XML(SLEEPER, SHOUT(9), ENTITY("Slab", "<Obstacle opaque='true'/>")));
    arena_do(arena, COMMAND(SG_FOG));
    arena_use(arena, "Shout", SELF);
    arena_wait(arena, 3);
    assert_contains(arena_describe_cell(arena, AT(3, 1)), "asleep");
}

TEST(a_monster_comes_as_near_as_it_can_and_then_is_blocked)
{
    STAGE("@:..B");
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Brute").at, 3, 1);
    assert_intent("Brute", "comes");
    arena_wait(arena, 3);
    assert_intent("Brute", "blocked");
}

TEST(a_hunter_with_no_attack_waits_beside_its_foe)
{
    STAGE("@.p", "p=Puppy", .xml = HEIR("Puppy", "Dummy", "<Hunter/>"));
    arena_wait(arena, 4);
    assert_at(arena_thing(arena, "Puppy").at, 2, 1);
    assert_intent("Puppy", "waits");
}

TEST(a_monster_goes_round_a_hazard_if_it_can_and_through_it_if_not)
{
    const char *xml = TRAP("Spikes", "<Hazard/>" DAMAGE(7, "fire"));
    STAGE("@.^B ##.#", "^=Spikes", .xml = xml);
    arena_await(arena, "for 5");
    assert_int_equal(arena_wounds(arena, "Brute"), 0);
    RESTAGE("@.^B", "^=Spikes", .xml = xml);
    arena_await(arena, "for 5");
    assert_int_equal(arena_wounds(arena, "Brute"), 7);
}

TEST(a_monster_takes_the_long_way_round_a_pit)
{
    STAGE("@:B .:. .:. ...");
    arena_await(arena, "for 5");
    assert_at(arena_thing(arena, "Brute").at, 1, 2);
}

TEST(monsters_step_at_their_own_pace_and_the_rooted_not_at_all)
{
    STAGE("s....@....f", "s=Slow f=Fast",
          .xml = XML(HEIR("Slow", "Brute", "<Bonus step='100'/>"),
                     HEIR("Fast", "Brute", "<Bonus step='-50'/>")));
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Fast").at, 9, 1);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Slow").at, 2, 1);
    RESTAGE("@..t", "t=Tree", .xml = HEIR("Tree", "Brute", "<Bonus rooted='1'/>"));
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Tree").at, 4, 1);
}

TEST(a_quick_attacker_still_strikes_only_once_for_each_warning)
{
    STAGE("@f", "f=Fast", .xml = HEIR("Fast", "Brute", "<Bonus attack='-75'/>"));
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), 5);
}

TEST(a_slow_attacker_strikes_every_other_turn)
{
    STAGE("@s", "s=Slow", .xml = HEIR("Slow", "Brute", "<Bonus attack='100'/>"));
    arena_wait(arena, 7);
    assert_int_equal(arena_hurt(arena), 15);
}

TEST(walking_up_to_a_watchful_monster_is_punished_at_once)
{
    STAGE("@.t", "t=Turret", .xml = HEIR("Turret", "Dummy", "<Tactic/>" DAMAGE(5, "melee")));
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_hurt(arena), 5);
}

#define SHOT "<Tactic word='shoots'/><Aim range='4'/>" DAMAGE(5, "ranged")
#define ARCHER(parts) HEIR("Shooter", "Dummy", XML(SHOT, parts))

TEST(an_attack_is_used_from_its_least_range_to_its_greatest)
{
    STAGE("@....a", "a=Shooter",
          .xml = HEIR("Shooter", "Dummy",
                      "<Tactic word='shoots' min_range='3'/><Aim range='4'/>" DAMAGE(5, "ranged")));
    arena_wait(arena, 1);
    for (int steps = 5; steps > 1; steps--) {
        bool in_range = steps == 3 || steps == 4;
        assert_intent("Shooter", in_range ? "shoots" : "waits");
        assert_int_equal(arena_thing(arena, "Shooter").threat, in_range ? 5 : 0);
        arena_move(arena, SG_E, 1);
    }
}

TEST(a_monster_does_not_shoot_a_bolt_through_another)
{
    STAGE("@.da", "a=Shooter", .xml = ARCHER("<Area shape='bolt'/>"));
    arena_wait(arena, 3);
    assert_intent("Shooter", "waits");
    assert_int_equal(arena_wounds(arena, "Dummy"), 0);
}

TEST(a_ring_is_used_only_on_a_foe_that_it_covers)
{
    STAGE("@.w", "w=Whirl",
          .xml = HEIR("Whirl", "Dummy",
                      "<Tactic/><Aim target='self'/><Area shape='ring'/>" DAMAGE(5, "melee")));
    arena_wait(arena, 2);
    assert_intent("Whirl", "waits");
    arena_move(arena, SG_E, 1);
    assert_intent("Whirl", "attacks");
}

TEST(a_diagonal_monster_steps_aside_to_find_its_line)
{
    STAGE("@z. ...", "z=Bishop", .xml = HEIR("Bishop", "Brute", "<Mind diagonal='true'/>"));
    arena_wait(arena, 1);
    assert_intent("Bishop", "comes");
    arena_move(arena, SG_S, 1);
    assert_int_equal(arena_hurt(arena), 5);
}

TEST(a_flanker_needs_an_ally_on_any_side_of_its_foe)
{
    const char *xml = XML(HEIR("Wolf", "Brute", "<Tactic flanking='true'/>"),
                          HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"));
    STAGE("d.. .@w", "w=Wolf", .xml = xml);
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), 5);
    RESTAGE("p.. .@w", "w=Wolf p=Pet", .xml = xml);
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_healer_tends_only_wounded_allies_in_its_range)
{
    STAGE("o@d.h", "h=Healer o=Ox", "Blast",
          XML(HEIR("Ox", "Dummy", ""),
              SELF_SKILL("Blast", "<Area shape='ring'/>" DAMAGE(5, "fire")),
              HEIR("Healer", "Dummy",
                   "<Tactic word='heals'/><Aim target='ally' range='2'/><Heal amount='3'/>")));
    arena_wait(arena, 1);
    assert_intent("Healer", "waits");
    arena_use(arena, "Blast", SELF);
    arena_await(arena, "regains 3");
    assert_int_equal(arena_tone(arena, "regains"), SG_TONE_PLAIN);
    arena_wait(arena, 2);
    assert_int_equal(arena_wounds(arena, "Dummy"), 0);
    assert_int_equal(arena_wounds(arena, "Ox"), 5);
    assert_intent("Healer", "waits");
}

TEST(of_two_ready_attacks_the_one_that_is_held_is_used)
{
    STAGE("@v", "v=Viper",
          .xml =
              XML(HEIR("Viper", "Brute", HOLDS("Sting")),
                  TRAIT("Sting", "<Tactic word='stings'/><Reload turns='5'/>" DAMAGE(9, "melee"))));
    arena_wait(arena, 1);
    assert_intent("Viper", "stings");
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), 9 + 5);
}

TEST(a_heavy_attack_is_readied_then_marked_and_lands_after_its_windup)
{
    STAGE("@..a ....", "a=Shooter", .xml = ARCHER("<Windup turns='2'/>"));
    arena_wait(arena, 1);
    assert_intent("Shooter", "readies");
    assert_int_equal(arena_thing(arena, "Shooter").threat, 0);
    arena_wait(arena, 1);
    assert_intent("Shooter", "shoots!");
    assert_int_equal(arena_thing(arena, "Shooter").threat, 5);
    assert_true(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);
    assert_contains(arena_describe_cell(arena, AT(1, 1)), "heavy attack");
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 0);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 5);
    assert_false(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);
}

TEST(a_marked_bolt_runs_its_full_range_and_hits_only_the_first_in_it)
{
    STAGE(".@.a ....", "a=Shooter", "Call",
          XML(ARCHER("<Windup turns='2'/><Area shape='bolt'/>"),
              AIMED_SKILL("Call", "<Spawn entity='Dummy'/>")));
    arena_wait(arena, 2);
    assert_true(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);
    assert_false(arena_cell(arena, AT(0, 1)).flags & SG_MARKED);
    arena_use(arena, "Call", AT(3, 1));
    assert_int_equal(arena_thing(arena, "Shooter").threat, 0);
    arena_wait(arena, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 5);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(marks_stay_where_they_were_put_though_the_way_opens)
{
    STAGE(".+@.a", "a=Shooter +=Door", .xml = ARCHER("<Windup turns='4'/><Area shape='line'/>"));
    arena_wait(arena, 2);
    arena_move(arena, SG_W, 3);
    assert_int_equal(arena_thing(arena, "Shooter").threat, 0);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_wound_breaks_off_only_a_fragile_attack_that_has_been_marked)
{
    STAGE("@a", "a=Shooter", .xml = ARCHER("<Windup turns='5'/>"));
    arena_move(arena, SG_E, 3);
    assert_intent("Shooter", "shoots!");
    assert_not_said("falters");
    RESTAGE("@a", "a=Shooter", .xml = ARCHER("<Windup turns='5' fragile='true'/>"));
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 1);
    assert_not_said("falters");
    arena_move(arena, SG_E, 1);
    assert_said("falters");
    assert_intent("Shooter", "readies");
    arena_wait(arena, 1);
    assert_intent("Shooter", "shoots!");
}

TEST(a_stun_breaks_off_a_marked_attack)
{
    STAGE("@a", "a=Shooter", "Stun",
          XML(ARCHER("<Windup turns='3'/>"), STATUS("Numb", "<Bonus helpless='1'/>"),
              AIMED_SKILL("Stun", "<Afflict status='Numb'/>")));
    arena_wait(arena, 2);
    arena_use(arena, "Stun", AT(2, 1));
    assert_false(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);
    arena_wait(arena, 4);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_wary_monster_keeps_its_distance_and_fights_when_cornered)
{
    STAGE("@c...", "c=Coward", .xml = HEIR("Coward", "Brute", "<Wary distance='3'/>"));
    arena_wait(arena, 1);
    assert_intent("Coward", "flees");
    arena_wait(arena, 4);
    assert_at(arena_thing(arena, "Coward").at, 4, 1);
    assert_intent("Coward", "waits");
    RESTAGE("@c", "c=Coward", .xml = HEIR("Coward", "Brute", "<Wary distance='3'/>"));
    arena_wait(arena, 1);
    assert_intent("Coward", "attacks");
}

TEST(a_fleeing_monster_pauses_one_turn_in_so_many)
{
    STAGE("@c.....", "c=Coward", .xml = HEIR("Coward", "Brute", "<Wary distance='6' pause='3'/>"));
    static const int columns[] = {2, 3, 4, 4, 5, 6};
    for (int turn = 0; turn < COUNT_OF(columns); turn++) {
        arena_wait(arena, 1);
        assert_at(arena_thing(arena, "Coward").at, columns[turn], 1);
    }
}

TEST(each_worry_has_its_own_cause)
{
    static const struct {
        const char *legend, *intent;
    } cases[] = {{"c=Thief", "attacks"},
                 {"c=Laden", "flees"},
                 {"c=Skirmisher", "flees"},
                 {"c=Porter", "attacks"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        STAGE("@c...", cases[i].legend,
              .xml = XML(
                  TRAIT("Sting", "<Tactic/><Reload turns='9'/>" DAMAGE(1, "melee")),
                  TRAIT("Hide", ""),
                  HEIR("Thief", "Brute", "<Wary when='carrying'/>" HOLDS("Sting")),
                  HEIR("Laden", "Thief", HOLDS("Key")),
                  HEIR("Skirmisher", "Brute", "<Wary when='reloading'/>" HOLDS("Sting")),
                  HEIR("Porter", "Brute", "<Wary when='reloading'/>" HOLDS("Key") HOLDS("Hide"))));
        arena_wait(arena, 2);
        assert_intent(cases[i].legend + strlen("c="), cases[i].intent);
    }
}

#define MISER HEIR("Miser", "Brute", "<Greedy/>")

TEST(a_greedy_monster_goes_for_the_nearest_gold_that_it_sees)
{
    STAGE("$...m..$. ....:.... ....@....", "m=Miser $=Coin", .xml = MISER);
    arena_wait(arena, 1);
    assert_intent("Miser", "loots");
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Miser").at, 8, 1);
    assert_said("swallows the coin");
    assert_int_equal(arena_count(arena, "Coin"), 1);
    RESTAGE("@..m#$", "m=Miser $=Coin", .xml = MISER);
    arena_wait(arena, 1);
    assert_intent("Miser", "comes");
}

TEST(a_greedy_monster_sees_gold_five_steps_away_in_every_direction)
{
    static const char *const maps[] = {"$....m.@", "@.m....$", "$ . . . . m . @",
                                       "@ . m . . . . $"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        STAGE(maps[i], "m=Miser $=Coin", .xml = MISER);
        arena_wait(arena, 1);
        assert_intent("Miser", "loots");
    }
}

TEST(a_foe_within_reach_comes_before_gold)
{
    STAGE("@m.$", "m=Miser $=Coin", .xml = MISER);
    arena_wait(arena, 1);
    assert_intent("Miser", "attacks");
}

TEST(a_mirror_answers_steps_alone_and_not_into_a_wall)
{
    STAGE("@... .... ..m.", "m=Echo", .xml = HEIR("Echo", "Dummy", "<Mirror/>"));
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Echo").at, 2, 3);
    arena_move(arena, SG_E, 2);
    assert_at(arena_thing(arena, "Echo").at, 1, 3);
}

#define PET HEIR("Pet", "Brute", "<Bonus charmed='1'/>")

TEST(an_ally_goes_for_the_nearest_enemy_and_is_not_hostile)
{
    STAGE("o..p.d ...@..", "p=Pet o=Ox", .xml = XML(PET, HEIR("Ox", "Dummy", "")));
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Pet").cell.flags & (SG_CREATURE | SG_HOSTILE),
                     SG_CREATURE);
    assert_not_said("brute notices");
    arena_wait(arena, 2);
    assert_int_equal(arena_wounds(arena, "Dummy"), 5);
    assert_int_equal(arena_wounds(arena, "Ox") + arena_hurt(arena), 0);
}

TEST(an_idle_ally_follows_and_changes_places_with_you)
{
    STAGE("p@....", "p=Pet", "Shout", XML(PET, SHOUT(3)));
    arena_use(arena, "Shout", SELF);
    arena_move(arena, SG_E, 3);
    assert_at(arena_thing(arena, "Pet").at, 4, 1);
    arena_move(arena, SG_W, 1);
    assert_at(arena->view->at, 4, 1);
    assert_at(arena_thing(arena, "Pet").at, 5, 1);
}

TEST(a_monster_turns_on_your_ally_only_if_that_is_beside_it_and_you_are_not)
{
    const char *xml = HEIR("Pet", "Dummy", "<Bonus charmed='1'/>");
    STAGE("@Bp", "p=Pet", .xml = xml);
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), 5);
    RESTAGE("@.Bp", "p=Pet", .xml = xml);
    arena_wait(arena, 2);
    assert_int_equal(arena_wounds(arena, "Pet"), 5);
    RESTAGE("@...B.p", "p=Pet", .xml = xml);
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Brute").at, 4, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_sleeper_wakes_when_a_foe_is_within_its_sight),
        ARENA_TEST(stealth_takes_steps_off_the_range_at_which_you_are_seen),
        ARENA_TEST(a_helpless_sleeper_notices_nothing),
        ARENA_TEST(noise_does_not_wake_the_deaf_but_a_wound_does),
        ARENA_TEST(noise_carries_exactly_its_steps),
        ARENA_TEST(noise_passes_doors_and_not_walls),
        ARENA_TEST(steps_are_silent_unless_something_makes_them_loud),
        ARENA_TEST(a_wound_shows_a_monster_where_an_unseen_player_is),
        ARENA_TEST(a_monster_that_burns_keeps_to_the_trail),
        ARENA_TEST(a_monster_that_loses_you_in_plain_sight_is_not_called_asleep),
        ARENA_TEST(an_idle_follower_steps_out_of_a_hazard),
        ARENA_TEST(a_wound_from_elsewhere_does_not_give_the_player_away),
        ARENA_TEST(a_wound_from_elsewhere_wakes_a_sleeper),
        ARENA_TEST(a_monster_that_finds_no_way_to_a_noise_goes_back_to_sleep),
        ARENA_TEST(a_monster_comes_as_near_as_it_can_and_then_is_blocked),
        ARENA_TEST(a_hunter_with_no_attack_waits_beside_its_foe),
        ARENA_TEST(a_monster_goes_round_a_hazard_if_it_can_and_through_it_if_not),
        ARENA_TEST(a_monster_takes_the_long_way_round_a_pit),
        ARENA_TEST(monsters_step_at_their_own_pace_and_the_rooted_not_at_all),
        ARENA_TEST(a_quick_attacker_still_strikes_only_once_for_each_warning),
        ARENA_TEST(a_slow_attacker_strikes_every_other_turn),
        ARENA_TEST(walking_up_to_a_watchful_monster_is_punished_at_once),
        ARENA_TEST(an_attack_is_used_from_its_least_range_to_its_greatest),
        ARENA_TEST(a_monster_does_not_shoot_a_bolt_through_another),
        ARENA_TEST(a_ring_is_used_only_on_a_foe_that_it_covers),
        ARENA_TEST(a_diagonal_monster_steps_aside_to_find_its_line),
        ARENA_TEST(a_flanker_needs_an_ally_on_any_side_of_its_foe),
        ARENA_TEST(a_healer_tends_only_wounded_allies_in_its_range),
        ARENA_TEST(of_two_ready_attacks_the_one_that_is_held_is_used),
        ARENA_TEST(a_heavy_attack_is_readied_then_marked_and_lands_after_its_windup),
        ARENA_TEST(a_marked_bolt_runs_its_full_range_and_hits_only_the_first_in_it),
        ARENA_TEST(marks_stay_where_they_were_put_though_the_way_opens),
        ARENA_TEST(a_wound_breaks_off_only_a_fragile_attack_that_has_been_marked),
        ARENA_TEST(a_stun_breaks_off_a_marked_attack),
        ARENA_TEST(a_wary_monster_keeps_its_distance_and_fights_when_cornered),
        ARENA_TEST(a_fleeing_monster_pauses_one_turn_in_so_many),
        ARENA_TEST(each_worry_has_its_own_cause),
        ARENA_TEST(a_greedy_monster_goes_for_the_nearest_gold_that_it_sees),
        ARENA_TEST(a_greedy_monster_sees_gold_five_steps_away_in_every_direction),
        ARENA_TEST(a_foe_within_reach_comes_before_gold),
        ARENA_TEST(a_mirror_answers_steps_alone_and_not_into_a_wall),
        ARENA_TEST(an_ally_goes_for_the_nearest_enemy_and_is_not_hostile),
        ARENA_TEST(an_idle_ally_follows_and_changes_places_with_you),
        ARENA_TEST(a_monster_turns_on_your_ally_only_if_that_is_beside_it_and_you_are_not),
    };
    return cmocka_run_group_tests_name("rules: minds", tests, NULL, NULL);
}
