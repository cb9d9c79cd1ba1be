/* The parts that monsters are made of: how they wake, choose, keep away and shield. */
#include "game/state.h"
#include "support/observe.h"
#include "support/props.h"
#include "world/ask.h"

#define assert_intends(name, word) assert_string_equal(arena_thing(arena, name).intent, word)

#define ALLY HEIR("Pet", "Dummy", "<Bonus charmed='1'/>")
#define STUN                                                                                       \
    STATUS("Numb", "<Bonus helpless='1'/><Lifetime turns='2'/>")                                   \
    AIMED_SKILL("Stun", "<Afflict status='Numb'/>")
#define YELL SELF_SKILL("Yell", "<Noise steps='20'/>")
#define ZAP AIMED_SKILL("Zap", DAMAGE(1, "fire"))

/* Of the creature in this cell, in sight or not. */
static enum intent intent_at(const struct arena *arena, struct sg_point at)
{
    const struct world *world = arena->game->world;
    const struct entity *creature = sg_thing_at(world, at, TRAIT_CREATURE);
    assert_non_null(creature);
    return sg_stance(world, creature).intent;
}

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
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Shy").at, 4, 1);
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

TEST(guards_of_one_group_wake_together_within_six_steps)
{
    STAGE("a.....b......c ..d@..........", "a=First b=Near c=Far", "Zap",
          XML(ZAP, HEIR("First", "Dummy", "<Mind guard_sight='0'/>"), HEIR("Near", "First", ""),
              HEIR("Far", "First", "<rule on='wake'><Say text='Eh?' always='true'/></rule>"),
              "<entity name='Dummy' merge='true'><Mind sight='0'/></entity>"));
    struct world *world = arena->game->world;
    struct entity *first = sg_thing_at(world, AT(1, 1), TRAIT_CREATURE),
                  *near = sg_thing_at(world, AT(7, 1), TRAIT_CREATURE),
                  *far = sg_thing_at(world, AT(14, 1), TRAIT_CREATURE);
    first->group = near->group = far->group = "Watch";
    arena_use(arena, "Zap", near->at);
    assert_true(arena_thing(arena, "First").awake);
    assert_false(arena_thing(arena, "Dummy").awake);
    assert_not_said("Eh?");
}

TEST(a_monster_that_rouses_wakes_its_neighbours_and_no_other_does)
{
    const char *const xml = XML(ZAP, HEIR("Dozer", "Dummy", "<Mind sight='0'/>"),
                                HEIR("Caller", "Dozer", "<Mind rouses='true'/>"));
    STAGE("a@b", "a=Caller b=Dozer", "Zap", xml);
    arena_use(arena, "Zap", AT(3, 1));
    assert_false(arena_thing(arena, "Caller").awake);
    RESTAGE("a@b", "a=Caller b=Dozer", "Zap", xml);
    arena_use(arena, "Zap", AT(1, 1));
    assert_true(arena_thing(arena, "Dozer").awake);
}

TEST(a_marked_attack_comes_to_nothing_if_the_ability_is_gone)
{
    STAGE("@w", "w=Witch",
          .xml = XML(HEIR("Witch", "Dummy", HOLDS("Spell")),
                     TRAIT("Spell", "<Tactic/><Windup turns='3'/><Damage/><Lifetime turns='3'/>")));
    await_mark(arena);
    arena_wait(arena, 4);
    assert_int_equal(arena_hurt(arena), 0);
    assert_intends("Witch", "waits");
}

TEST(the_wary_and_the_mirror_go_back_to_sleep_with_no_foe_in_sight)
{
    STAGE("@\"wm", "w=Shy m=Twin", "Yell",
          XML(YELL, HEIR("Shy", "Dummy", "<Wary/>"), HEIR("Twin", "Dummy", "<Mirror/>")));
    arena_use(arena, "Yell", SELF);
    assert_int_equal(intent_at(arena, AT(3, 1)), INTENT_SLEEP);
    assert_int_equal(intent_at(arena, AT(4, 1)), INTENT_SLEEP);
}

TEST(a_hunter_keeps_to_a_trail_that_it_can_see_and_gives_up_one_that_it_cannot)
{
    STAGE(".## .## @:B");
    arena_wait(arena, 2);
    arena_move(arena, SG_N, 2);
    arena_wait(arena, 3);
    assert_int_equal(intent_at(arena, AT(3, 3)), INTENT_APPROACH);

    RESTAGE("@\":B", .holds = "Yell", .xml = YELL);
    arena_use(arena, "Yell", SELF);
    arena_wait(arena, 2);
    assert_int_equal(intent_at(arena, AT(4, 1)), INTENT_SLEEP);
}

TEST(the_greedy_measure_gold_as_the_crow_flies_and_swallow_it_quietly_out_of_sight)
{
    /* The gold to the east is as many steps away as that to the south-west, but nearer. */
    STAGE("..g..\". .....\". .....\". ..m.g\"@ .....\". g....\". ..g..\".", "m=Miser g=Bit", "Yell",
          XML(MISER, YELL));
    arena_use(arena, "Yell", SELF);
    arena_wait(arena, 1);
    assert_not_said("swallows");
    assert_non_null(sg_thing_at(arena->game->world, AT(5, 4), TRAIT_CREATURE));
    assert_null(sg_thing_at(arena->game->world, AT(5, 4), TRAIT_GOLD));
}

TEST(the_player_gives_no_warning_so_a_bolt_ends_where_it_is_aimed)
{
    STAGE("@..d", .holds = "Dart",
          .xml = AIMED_SKILL("Dart", "<Area/><Windup/><Damage/><Say text='Hup!'/>"));
    arena_use(arena, "Dart", AT(3, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 0);
    arena_use(arena, "Dart", AT(4, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 1);
}

TEST(greed_reaches_as_far_as_sight_every_way)
{
    static const struct sg_point lairs[] = {{6, 1}, {11, 6}, {6, 11}, {1, 6}};
    STAGE(".....m..... ........... ........... ........... ........... m...@g....m "
          "........... ........... ........... ........... .....m.....",
          "m=Miser g=Bit", "Yell", XML(YELL, HEIR("Miser", "Dummy", "<Greedy/>"), GOLD("Bit", 1)));
    arena_use(arena, "Yell", SELF);
    for (int i = 0; i < COUNT_OF(lairs); i++)
        assert_null(sg_thing_at(arena->game->world, lairs[i], TRAIT_CREATURE));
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
        ARENA_TEST(the_wary_keep_their_distance_and_turn_when_cornered),
        ARENA_TEST(fear_comes_before_an_attack_but_stops_for_breath),
        ARENA_TEST(a_mirror_answers_a_step_with_its_opposite_and_anything_else_with_nothing),
        ARENA_TEST(the_greedy_go_for_the_nearest_gold_in_sight_and_drop_it_when_they_die),
        ARENA_TEST(a_shield_stops_blows_from_three_cells_but_no_fire_and_nothing_from_within),
        ARENA_TEST(guards_of_one_group_wake_together_within_six_steps),
        ARENA_TEST(a_monster_that_rouses_wakes_its_neighbours_and_no_other_does),
        ARENA_TEST(a_marked_attack_comes_to_nothing_if_the_ability_is_gone),
        ARENA_TEST(the_wary_and_the_mirror_go_back_to_sleep_with_no_foe_in_sight),
        ARENA_TEST(a_hunter_keeps_to_a_trail_that_it_can_see_and_gives_up_one_that_it_cannot),
        ARENA_TEST(the_greedy_measure_gold_as_the_crow_flies_and_swallow_it_quietly_out_of_sight),
        ARENA_TEST(the_player_gives_no_warning_so_a_bolt_ends_where_it_is_aimed),
        ARENA_TEST(greed_reaches_as_far_as_sight_every_way),
    };
    return cmocka_run_group_tests_name("part monsters", tests, NULL, NULL);
}
