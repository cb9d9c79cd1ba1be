/* The parts that monsters are made of: how they wake, choose, keep away, shield and devour. */
#include "support/observe.h"
#include "support/props.h"

#define assert_intends(name, word) assert_string_equal(arena_thing(arena, name).intent, word)

#define ALLY HEIR("Pet", "Dummy", "<Bonus charmed='1'/>")
#define STUN                                                                                       \
    STATUS("Numb", "<Bonus helpless='1'/><Lifetime turns='2'/>")                                   \
    AIMED_SKILL("Stun", "<Afflict status='Numb'/>")
#define YELL SELF_SKILL("Yell", "<Noise steps='20'/>")
#define ZAP AIMED_SKILL("Zap", DAMAGE(1, "fire"))

TEST(a_sleeper_wakes_to_a_foe_within_its_sight_and_says_so_only_of_the_player)
{
    STAGE("@..n. ..... p...d", "n=Napper p=Pet",
          .xml = XML(HEIR("Napper", "Dummy", "<Mind sight='2' guard_sight='0'/>"), ALLY));
    arena_wait(arena, 1);
    assert_intends("Napper", "asleep");
    assert_true(arena_thing(arena, "Pet").awake);
    assert_string_equal(arena->said, "The dummy notices you. ");
    arena_move(arena, SG_E, 1);
    assert_said("notices you");
    assert_intends("Napper", "waits");
}

TEST(the_deaf_wake_only_to_a_wound_and_the_helpless_see_nothing)
{
    STAGE("@.a ..b ..c", "a=Deaf b=Blind c=Limp", "Yell Zap",
          XML(HEIR("Blind", "Dummy", "<Mind sight='0'/><rule on='wake'><Say text='Eh?'/></rule>"),
              HEIR("Deaf", "Dummy", "<Mind sight='0' deaf='true'/>"),
              HEIR("Limp", "Dummy", "<Bonus helpless='1'/>"), YELL, ZAP));
    arena_wait(arena, 1);
    assert_false(arena_thing(arena, "Limp").awake);
    arena_use(arena, "Yell", SELF);
    assert_said("Eh?");
    assert_intends("Limp", "helpless");
    assert_false(arena_thing(arena, "Deaf").awake);
    arena_use(arena, "Yell", SELF);
    assert_not_said("Eh?");
    arena_use(arena, "Zap", AT(3, 1));
    assert_true(arena_thing(arena, "Deaf").awake);
}

TEST(a_follower_wakes_at_the_sight_of_the_player_and_an_ally_keeps_close)
{
    STAGE("@.....f ....p#. ####### ..h....", "f=Follower p=Pet h=Hidden",
          .xml = XML(
              HEIR("Pet", "Dummy", "<Bonus charmed='1'/><Hunter/>"),
              HEIR("Follower", "Pet",
                   "<Bonus follows='1'/><rule on='wake'><Say text='Woof!' always='true'/></rule>"),
              HEIR("Hidden", "Follower", "")));
    arena_wait(arena, 1);
    assert_not_said("Woof!");
    arena_move(arena, SG_E, 1);
    assert_string_equal(arena->said, "Woof! ");
    assert_false(arena_thing(arena, "Pet").awake);
    arena_move(arena, SG_W, 1);
    arena_wait(arena, 6);
    assert_between(sg_steps_between(arena_thing(arena, "Follower").at, arena->view->at), 1, 2);
    assert_false(arena_thing(arena, "Follower").cell.flags & SG_HOSTILE);
}

TEST(a_monster_hurt_from_hiding_comes_for_the_player_but_not_for_an_accident)
{
    STAGE("@\"B", .holds = "Boom",
          .xml = AIMED_SKILL("Boom", "<Area shape='ring' side='enemy'/>" DAMAGE(1, "fire")));
    arena_use(arena, "Boom", AT(2, 1));
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Brute").at, 2, 1);

    RESTAGE("@\"Bc", "c=Coals",
            .xml =
                ENTITY("Coals", "<rule on='turn' times='1'><Area shape='ring'/><Damage/></rule>"));
    arena_wait(arena, 4);
    assert_int_equal(arena_count(arena, "Brute"), 0);
}

#define SMASHER(name, windup)                                                                      \
    HEIR(name, "Dummy",                                                                            \
         "<Tactic word='smashes'/><Aim range='3'/><Windup " windup "/>" DAMAGE(9, "melee"))

static void await_mark(struct arena *arena)
{
    for (int turn = 0; !(arena_cell(arena, arena->view->at).flags & SG_MARKED); turn++) {
        assert_true(turn < 5);
        arena_wait(arena, 1);
    }
}

TEST(a_heavy_attack_lands_on_its_marks_after_its_warning_wounded_or_not)
{
    STAGE("@.s ...", "s=Smasher", "Zap", XML(SMASHER("Smasher", "turns='3'"), ZAP));
    await_mark(arena);
    assert_intends("Smasher", "smashes!");
    assert_int_equal(arena_thing(arena, "Smasher").strikes_in, 3);
    arena_use(arena, "Zap", AT(3, 1));
    assert_not_said("falters");
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 0);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 9);
    assert_false(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);

    await_mark(arena);
    arena_move(arena, SG_S, 1);
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), 9);
}

TEST(a_wound_breaks_off_a_fragile_attack_and_a_push_or_a_stun_any)
{
    STAGE("@.s.", "s=Chanter", "Zap Push Stun",
          XML(SMASHER("Chanter", "turns='5' fragile='true'"), ZAP, STUN,
              AIMED_SKILL("Push", "<Knockback/>")));
    arena_wait(arena, 1);
    arena_use(arena, "Zap", AT(3, 1));
    assert_not_said("falters");
    await_mark(arena);
    arena_use(arena, "Zap", AT(3, 1));
    assert_int_equal(arena_tone(arena, "falters"), SG_TONE_GOOD);
    assert_intends("Chanter", "readies");
    /* It starts again a turn later, and does not sit out the old warning. */
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Chanter").strikes_in, 5);
    arena_use(arena, "Push", AT(3, 1));
    assert_false(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);
    await_mark(arena);
    arena_use(arena, "Stun", AT(4, 1));
    assert_intends("Chanter", "helpless");
    assert_false(arena_cell(arena, AT(1, 1)).flags & SG_MARKED);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_monster_with_no_way_on_is_blocked_and_waits_while_it_sees_its_foe)
{
    STAGE("@:B");
    arena_wait(arena, 1);
    assert_intends("Brute", "comes");
    arena_wait(arena, 2);
    assert_intends("Brute", "blocked");
    arena_roll(arena, SG_E);
    assert_intends("Brute", "blocked");
}

TEST(a_hunter_stops_beside_its_foe_and_one_that_goes_on_diagonals_strikes_only_so)
{
    STAGE("@..h", "h=Hound", .xml = HEIR("Hound", "Dummy", "<Hunter/>"));
    arena_wait(arena, 2);
    assert_intends("Hound", "comes");
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Hound").at, 2, 1);
    assert_intends("Hound", "waits");

    RESTAGE("... .@b ...", "b=Bishop", .xml = HEIR("Bishop", "Brute", "<Mind diagonal='true'/>"));
    arena_wait(arena, 1);
    assert_intends("Bishop", "comes");
    arena_move(arena, SG_N, 1);
    assert_int_equal(arena_hurt(arena), 5);
}

TEST(a_tactic_keeps_to_its_least_range_and_its_greatest)
{
    STAGE("@...s", "s=Spitter",
          .xml = HEIR("Spitter", "Dummy",
                      "<Tactic word='spits' min_range='2'/><Aim range='3'/><Damage/>"));
    static const char *const intents[] = {"spits", "spits", "waits"};
    arena_wait(arena, 1);
    assert_intends("Spitter", "waits");
    for (int i = 0; i < 3; i++) {
        arena_move(arena, SG_E, 1);
        assert_intends("Spitter", intents[i]);
    }
}

TEST(a_tactic_on_itself_needs_no_reach_but_a_burst_or_a_bolt_must_hit)
{
    STAGE("@.d.s ..... .r..c", "s=Sniper r=Stomper c=Crower",
          .xml = XML(
              HEIR("Crower", "Dummy", "<Tactic word='crows'/><Aim target='self'/><Noise/>"),
              HEIR("Stomper", "Crower", "<Tactic word='stomps'/><Area shape='ring'/>"),
              HEIR("Sniper", "Dummy", "<Tactic word='shoots'/><Aim range='5'/><Area/><Damage/>")));
    arena_wait(arena, 1);
    assert_intends("Crower", "crows");
    assert_intends("Stomper", "waits");
    assert_intends("Sniper", "waits");
    arena_move(arena, SG_S, 1);
    assert_intends("Stomper", "stomps");
}

TEST(a_flanker_needs_an_ally_of_its_own_beside_the_foe_on_any_side)
{
    STAGE("d... .@.. .f.p ....", "f=Flanker p=Pet",
          .xml = XML(HEIR("Flanker", "Dummy", "<Tactic word='nips' flanking='true'/><Damage/>"),
                     HEIR("Pet", "Dummy", "<Bonus charmed='1'/>")));
    arena_wait(arena, 1);
    assert_intends("Flanker", "nips");
    arena_move(arena, SG_E, 1);
    assert_intends("Flanker", "waits");
}

TEST(a_healer_tends_a_wounded_ally_in_reach_and_nobody_else)
{
    STAGE(
        "@.dh..f ...p...", "h=Healer f=Far p=Pet", "Zap",
        XML(HEIR("Healer", "Dummy", "<Tactic word='mends'/><Aim target='ally'/><Heal amount='1'/>"),
            HEIR("Far", "Dummy", "<rule on='turn' times='1'>" DAMAGE(5, "fire") "</rule>"), ALLY,
            ZAP));
    arena_use(arena, "Zap", AT(4, 1));
    arena_use(arena, "Zap", AT(4, 2));
    assert_intends("Healer", "waits");
    arena_use(arena, "Zap", AT(3, 1));
    assert_intends("Healer", "mends");
    arena_wait(arena, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 0);
}

TEST(of_two_tactics_the_last_that_is_ready_wins)
{
    STAGE("@t", "t=Twin",
          .xml =
              XML(HEIR("Twin", "Brute", HOLDS("Kick")),
                  TRAIT("Kick", "<Tactic word='kicks'/><Reload turns='9'/>" DAMAGE(20, "melee"))));
    arena_wait(arena, 1);
    assert_intends("Twin", "kicks");
    arena_wait(arena, 2);
    assert_int_equal(arena_hurt(arena), 20 + 5);
}

TEST(the_wary_keep_their_distance_and_turn_when_cornered)
{
    STAGE("@.w..", "w=Shy", .xml = HEIR("Shy", "Brute", "<Wary distance='3'/>"));
    arena_wait(arena, 1);
    assert_intends("Shy", "flees");
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Shy").at, 4, 1);
    assert_intends("Shy", "waits");
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Shy").at, 5, 1);
    assert_intends("Shy", "comes");
}

TEST(fear_comes_before_an_attack_but_stops_for_breath)
{
    STAGE("@w........", "w=Shy",
          .xml = HEIR("Shy", "Brute", "<Wary distance='6' pause='3'/><Aim range='5'/>"));
    static const int columns[] = {2, 3, 4, 4, 5, 6, 6};
    for (int turn = 0; turn < 7; turn++) {
        arena_wait(arena, 1);
        assert_at(arena_thing(arena, "Shy").at, columns[turn], 1);
    }
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_mirror_answers_a_step_with_its_opposite_and_anything_else_with_nothing)
{
    STAGE("@....m ...... ......", "m=Twin", .xml = HEIR("Twin", "Dummy", "<Mirror/>"));
    arena_wait(arena, 1);
    assert_intends("Twin", "mirrors");
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Twin").at, 5, 1);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Twin").at, 5, 1);
}

#define MISER HEIR("Miser", "Brute", "<Greedy/>") GOLD("Bit", 1)

TEST(the_greedy_go_for_the_nearest_gold_in_sight_and_drop_it_when_they_die)
{
    STAGE("g....... ..g#.... ...m#g.. @.......", "m=Miser g=Bit", "Doom",
          XML(MISER, AIMED_SKILL("Doom", DAMAGE(500, "fire"))));
    arena_wait(arena, 1);
    assert_intends("Miser", "loots");
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Miser").at, 3, 2);
    assert_int_equal(arena_tone(arena, "swallows"), SG_TONE_BAD);
    assert_lacks(arena_describe_cell(arena, AT(3, 2)), "Bit");
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Miser").at, 1, 1);
    assert_intends("Miser", "comes");
    arena_use(arena, "Doom", AT(1, 1));
    assert_int_equal(arena_count(arena, "Bit"), 2);
}

TEST(greed_reaches_as_far_as_sight_every_way_but_yields_to_a_foe_in_reach)
{
    static const char *const maps[] = {"g....m .....@", "m....g @.....", "g. .. .. .. .. m@",
                                       "m@ .. .. .. .. g."};
    for (int i = 0; i < 4; i++) {
        STAGE(maps[i], "m=Miser g=Bit", .xml = HEIR("Miser", "Dummy", "<Greedy/>") GOLD("Bit", 1));
        arena_wait(arena, 1);
        assert_intends("Miser", "loots");
    }
    STAGE("@m.g", "m=Miser g=Bit", .xml = MISER);
    arena_wait(arena, 1);
    assert_intends("Miser", "attacks");
}

#define WARDEN(mind) HEIR("Warden", "Dummy", "<Shield/><Mind " mind "/>")

TEST(a_shield_stops_blows_from_three_cells_but_no_fire_and_nothing_from_within)
{
    STAGE(".@. .w. ...", "w=Warden", "Zap Stun Bomb",
          XML(WARDEN("sight='0' deaf='true'"), ZAP, STUN,
              AIMED_SKILL("Bomb", "<Area shape='burst' side='enemy'/><Damage/>")));
    arena_move(arena, SG_S, 1);
    assert_said("no effect");
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_SE, 1);
    assert_said("no effect");
    arena_move(arena, SG_S, 1);
    assert_contains(arena_describe_cell(arena, AT(2, 2)), "faces north,");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Warden"), 2);

    /* Awake now, it turns to face the player. */
    arena_wait(arena, 2);
    assert_contains(arena_describe_cell(arena, AT(2, 2)), "faces west,");
    arena_use(arena, "Zap", AT(2, 2));
    arena_use(arena, "Bomb", AT(2, 2));
    assert_int_equal(arena_wounds(arena, "Warden"), 2 + 1 + 1);
    arena_use(arena, "Stun", AT(2, 2));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Warden"), 4 + 2);
}

TEST(a_helpless_bearer_does_not_turn_its_shield)
{
    STAGE("w@", "w=Warden", .xml = HEIR("Warden", "Dummy", "<Shield/><Bonus helpless='1'/>"));
    arena_move(arena, SG_W, 2);
    assert_contains(arena_describe_cell(arena, AT(1, 1)), "faces north,");
}

#define DOOM(attributes) ENTITY("Doom", "<Look label='doom'/><Nemesis " attributes "/>")
#define STEADY_DOOM(attributes) DOOM("slowest='100' fastest='100' " attributes)

static int count_events(const struct arena *arena, enum sg_event_kind kind, int whom)
{
    int count = 0;
    for (int i = 0; i < arena->view->event_count; i++)
        count += arena->view->events[i].kind == kind && arena->view->events[i].whom == whom;
    return count;
}

TEST(a_nemesis_cannot_be_harmed_or_afflicted_and_its_touch_ends_the_run)
{
    STAGE("@...x", "x=Doom", "Zap Stun", XML(STEADY_DOOM(""), ZAP, STUN));
    assert_intends("Doom", "comes");
    assert_true(arena_thing(arena, "Doom").cell.flags & SG_HOSTILE);
    arena_refused(arena, COMMAND(SG_SKILL, .index = 1, .target = AT(5, 1)), "no effect");
    arena_use(arena, "Zap", AT(5, 1));
    assert_said("no effect");
    arena_wait(arena, 2);
    assert_intends("Doom", "DEVOURS");
    arena_wait(arena, 1);
    assert_said("reaches you");
    assert_int_equal(count_events(arena, SG_EVENT_HURT, arena->view->id), 1);
    assert_int_equal(count_events(arena, SG_EVENT_DEATH, arena->view->id), 1);
    assert_int_equal(arena->view->state, SG_LOST);
    assert_string_equal(arena->view->cause, "Doom");
}

TEST(a_nemesis_stops_to_eat_a_monster_but_not_a_keeper_of_a_crystal)
{
    STAGE("@.kdx", "x=Doom k=Keeper",
          .xml = XML(STEADY_DOOM("meal='3'"), HEIR("Keeper", "Dummy", HOLDS("Crystal"))));
    int dummy = arena_thing(arena, "Dummy").id;
    arena_wait(arena, 1);
    assert_int_equal(arena_tone(arena, "to eat the dummy"), SG_TONE_GOOD);
    assert_int_equal(count_events(arena, SG_EVENT_DEATH, dummy), 1);
    arena_wait(arena, 1);
    assert_intends("Doom", "feeds");
    arena_wait(arena, 1);
    assert_intends("Doom", "comes");
    assert_at(arena_thing(arena, "Doom").at, 5, 1);
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Doom").at, 2, 1);
    assert_int_equal(arena_count(arena, "Keeper"), 1);
}

TEST(a_nemesis_without_an_appetite_passes_through_and_none_eats_another)
{
    STAGE("@..dxy", "x=Doom y=Glutton",
          .xml = STEADY_DOOM("")
              HEIR("Glutton", "Doom", "<Nemesis meal='3' slowest='50' fastest='50'/>"));
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Doom").at, 4, 1);
    assert_int_equal(arena_count(arena, "Dummy"), 1);
}

TEST(a_nemesis_eats_only_what_the_player_has_put_down)
{
    STAGE(".@..fx", "x=Doom f=Fish", "Fish",
          XML(STEADY_DOOM("offering='4'"), ENTITY("Fish", "<Item/>")));
    arena_do(arena, COMMAND(SG_DROP, .index = 0));
    arena_move(arena, SG_W, 1);
    assert_intends("Doom", "comes");
    arena_wait(arena, 1);
    assert_intends("Doom", "feeds");
    arena_wait(arena, 1);
    assert_said("to eat the Fish");
    assert_int_equal(arena_count(arena, "Fish"), 1);
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Doom").at, 3, 1);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Doom").at, 2, 1);
}

TEST(the_turns_until_the_hunter_arrives_allow_for_its_quickening_and_its_meals)
{
    STAGE("@...........", .holds = "Spill Fish",
          .xml = XML(DOOM("slowest='250' fastest='100' quickening='50' offering='4'"),
                     MODE("hunter='Doom'"), SELF_SKILL("Spill", "<Sand seconds='-200'/>"),
                     ENTITY("Fish", "<Item/>")));
    arena_use(arena, "Spill", SELF);
    assert_int_equal(arena->view->hunter_speed, 40);
    for (int left = arena->view->hunter_turns; left > 1; left--) {
        assert_int_equal(arena->view->hunter_turns, left);
        arena_wait(arena, 1);
    }
    assert_int_equal(arena->view->hunter_speed, 100);
    assert_int_equal(arena->view->hunter_turns, 1);
    arena_do(arena, COMMAND(SG_DROP, .index = 0));
    assert_int_equal(arena->view->hunter_turns, 4);
    arena_wait(arena, 3);
    assert_int_equal(arena->view->state, SG_PLAYING);
    arena_wait(arena, 1);
    assert_int_equal(arena->view->state, SG_LOST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_sleeper_wakes_to_a_foe_within_its_sight_and_says_so_only_of_the_player),
        ARENA_TEST(the_deaf_wake_only_to_a_wound_and_the_helpless_see_nothing),
        ARENA_TEST(a_follower_wakes_at_the_sight_of_the_player_and_an_ally_keeps_close),
        ARENA_TEST(a_monster_hurt_from_hiding_comes_for_the_player_but_not_for_an_accident),
        ARENA_TEST(a_heavy_attack_lands_on_its_marks_after_its_warning_wounded_or_not),
        ARENA_TEST(a_wound_breaks_off_a_fragile_attack_and_a_push_or_a_stun_any),
        ARENA_TEST(a_monster_with_no_way_on_is_blocked_and_waits_while_it_sees_its_foe),
        ARENA_TEST(a_hunter_stops_beside_its_foe_and_one_that_goes_on_diagonals_strikes_only_so),
        ARENA_TEST(a_tactic_keeps_to_its_least_range_and_its_greatest),
        ARENA_TEST(a_tactic_on_itself_needs_no_reach_but_a_burst_or_a_bolt_must_hit),
        ARENA_TEST(a_flanker_needs_an_ally_of_its_own_beside_the_foe_on_any_side),
        ARENA_TEST(a_healer_tends_a_wounded_ally_in_reach_and_nobody_else),
        ARENA_TEST(of_two_tactics_the_last_that_is_ready_wins),
        ARENA_TEST(the_wary_keep_their_distance_and_turn_when_cornered),
        ARENA_TEST(fear_comes_before_an_attack_but_stops_for_breath),
        ARENA_TEST(a_mirror_answers_a_step_with_its_opposite_and_anything_else_with_nothing),
        ARENA_TEST(the_greedy_go_for_the_nearest_gold_in_sight_and_drop_it_when_they_die),
        ARENA_TEST(greed_reaches_as_far_as_sight_every_way_but_yields_to_a_foe_in_reach),
        ARENA_TEST(a_shield_stops_blows_from_three_cells_but_no_fire_and_nothing_from_within),
        ARENA_TEST(a_helpless_bearer_does_not_turn_its_shield),
        ARENA_TEST(a_nemesis_cannot_be_harmed_or_afflicted_and_its_touch_ends_the_run),
        ARENA_TEST(a_nemesis_stops_to_eat_a_monster_but_not_a_keeper_of_a_crystal),
        ARENA_TEST(a_nemesis_without_an_appetite_passes_through_and_none_eats_another),
        ARENA_TEST(a_nemesis_eats_only_what_the_player_has_put_down),
        ARENA_TEST(the_turns_until_the_hunter_arrives_allow_for_its_quickening_and_its_meals),
    };
    return cmocka_run_group_tests_name("part monsters", tests, NULL, NULL);
}
