/* Parts that keep time or count: statuses and lifetimes, reloading, standstills, counters, sand. */
#include "support/observe.h"
#include "support/props.h"

#define NO_EFFECT "no effect"
#define URN ENTITY("Urn", "<Obstacle/><Health max='50'/>")
#define GIVES(name, status) AIMED_SKILL(name, "<Afflict status='" status "'/>")
#define GAINS(name, status) SELF_SKILL(name, "<Afflict status='" status "'/>")

static struct sg_command skill(const struct arena *arena, const char *name, struct sg_point at)
{
    return COMMAND(SG_SKILL, .index = arena_find(arena, SG_SKILLS, name), .target = at);
}

static int times_said(const struct arena *arena, const char *words)
{
    int count = 0;
    for (const char *at = arena->said; (at = strstr(at, words)); at++)
        count++;
    return count;
}

static int sand_recorded(const struct arena *arena)
{
    int ms = 0;
    for (int i = 0; i < arena->view->event_count; i++)
        ms += arena->view->events[i].kind == SG_EVENT_SAND ? arena->view->events[i].amount : 0;
    return ms;
}

TEST(of_several_statuses_the_first_lacking_is_given_and_only_to_the_right_kin)
{
    STAGE("@s dp", "s=Worm p=Proof", "Curse Pipe",
          XML(STATUS("Sore", ""), STATUS("Numb", ""),
              HEIR("Worm", "Dummy", "<Tags are='long, worm'/>"),
              HEIR("Proof", "Dummy", "<Immune status='Numb, Sore'/>"), GIVES("Curse", "Sore, Numb"),
              AIMED_SKILL("Pipe", "<Afflict status='Numb' kin='worm'/>")));
    arena_refused(arena, skill(arena, "Pipe", AT(1, 2)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Curse", AT(2, 2)), NO_EFFECT);
    arena_use(arena, "Pipe", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Worm").statuses.count, 1);
    arena_use(arena, "Curse", AT(1, 2));
    assert_said("is Sore");
    assert_not_said("unmoved");
    arena_use(arena, "Curse", AT(1, 2));
    assert_said("is Numb");
    /* To renew another's status is worth a turn. */
    arena_use(arena, "Curse", AT(1, 2));
    assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 2);
}

TEST(only_another_creature_that_resists_the_players_own_act_is_unmoved)
{
    STAGE("@p uh", "p=Proof u=Urn h=Hag", "Cloud Spite Stoic",
          XML(URN, STATUS("Sore", ""), HEIR("Proof", "Dummy", "<Immune every_status='true'/>"),
              TRAIT("Stoic", "<Immune status='Sore'/>"),
              HEIR("Hag", "Dummy",
                   "<Tactic/><Aim target='self'/><Area shape='ring'/><Afflict status='Sore'/>"),
              SELF_SKILL("Cloud", "<Area shape='burst'/><Afflict status='Sore'/>"),
              TRAIT("Spite", "<rule on='strike' at='target'><Afflict status='Sore'/></rule>")));
    arena_use(arena, "Cloud", SELF);
    assert_int_equal(times_said(arena, "unmoved"), 1);
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 1);
    assert_not_said("unmoved");
}

TEST(ones_own_status_is_worth_a_turn_until_its_stacks_are_full)
{
    STAGE("@.. ...", .holds = "Rage Roar",
          .xml = XML(
              ENTITY("Angry", "<Status stacks='3'/><Bonus might='1' scaling='stacks'/>"),
              GAINS("Rage", "Angry"),
              AIMED_SKILL("Roar", "<Area shape='line'/><Afflict status='Angry' user='true'/>")));
    arena_use(arena, "Roar", AT(3, 1));
    assert_int_equal(arena_item(arena, SG_STATUSES, "Angry").stacks, 1);
    arena_use(arena, "Rage", SELF);
    arena_use(arena, "Rage", SELF);
    arena_refused(arena, skill(arena, "Rage", SELF), NO_EFFECT);
    arena_use(arena, "Roar", AT(3, 1));
    assert_int_equal(arena_item(arena, SG_STATUSES, "Angry").stacks, 3);
    assert_contains(arena_describe_player(arena), "Might 3");
}

TEST(venom_needs_a_wound)
{
    STAGE("@g d.", "g=Ghost", "Bite",
          XML(STATUS("Sore", ""), HEIR("Ghost", "Dummy", "<Immune harm='melee'/>"),
              AIMED_SKILL("Bite", "<Damage/><Venom status='Sore'/>")));
    arena_use(arena, "Bite", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Ghost").statuses.count, 0);
    arena_use(arena, "Bite", AT(1, 2));
    assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 1);
}

TEST(each_early_ending_waits_for_its_own_occasion)
{
    STAGE("@d", .holds = "Long Sly Keen Frail Shot Cut Again",
          .xml = XML(
              STATUS("Long", "<Lifetime turns='50'/>"), STATUS("Sly", "<Lifetime until='strike'/>"),
              STATUS("Keen", "<Lifetime until='melee'/>"),
              STATUS("Frail", "<Lifetime until='hurt'/>"), AIMED_SKILL("Shot", DAMAGE(1, "ranged")),
              SELF_SKILL("Cut", DAMAGE(1, "fire")), GAINS("Again", "Sly")));
    arena_use(arena, "Shot", AT(2, 1));
    assert_false(arena_has_status(arena, "Sly"));
    assert_true(arena_has_status(arena, "Keen"));
    arena_move(arena, SG_E, 1);
    assert_false(arena_has_status(arena, "Keen"));
    assert_true(arena_has_status(arena, "Frail"));
    arena_use(arena, "Again", SELF);
    arena_use(arena, "Cut", SELF);
    assert_false(arena_has_status(arena, "Frail"));
    assert_int_equal(arena_item(arena, SG_STATUSES, "Long").turns, 50 - 4);
}

TEST(a_hold_lasts_while_its_giver_is_adjacent_and_longer_for_a_stronger_giver)
{
    STAGE("..@d", .holds = "Grab", .points = {3, 2, 1},
          .xml = XML(STATUS("Gripped", "<Lifetime turns='4' until='parted' scaling='might'/>"),
                     GIVES("Grab", "Gripped")));
    arena_use(arena, "Grab", AT(4, 1));
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Dummy").statuses.items[0].turns, 4 + 3 - 2);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 0);
}

TEST(a_lifetime_runs_on_the_floor_or_when_worn_and_leaves_an_heir_only_on_the_floor)
{
    STAGE("@cek", "c=Candle e=Egg k=Brittle", "Candle Wreath",
          XML(ENTITY("Stub", ""), ENTITY("Chick", ""),
              ENTITY("Candle", "<Item/><Lifetime turns='2' becomes='Stub'/>"),
              GEAR("Wreath", "amulet", "<Lifetime turns='2' becomes='Stub'/>"),
              HEIR("Brittle", "Key", "<Lifetime turns='2' becomes='Stub'/>"),
              ENTITY("Egg", "<Lifetime turns='2' becomes='Stub'/><rule on='end'><Become "
                            "entity='Chick'/></rule>")));
    arena_wait(arena, 1);
    assert_int_equal(arena_count(arena, "Stub"), 0);
    arena_wait(arena, 3);
    assert_int_equal(arena_item(arena, SG_PACK, "Candle").turns, 2);
    assert_int_equal(arena_find(arena, SG_PACK, "Wreath"), -1);
    assert_int_equal(arena_count(arena, "Stub"), 1);
    assert_at(arena_thing(arena, "Stub").at, 2, 1);
    assert_int_equal(arena_count(arena, "Chick"), 1);
    /* A key cannot be destroyed, so it only runs out. */
    assert_contains(arena_describe_cell(arena, AT(4, 1)), "0 turns");
}

#define SHOUT(name, reload) SELF_SKILL(name, "<Say text='Ho!'/><Reload " reload "/>")

TEST(reloading_takes_whole_turns_after_the_use_and_uses_run_out)
{
    STAGE("@....", .holds = "Slow Twice Deft",
          .xml = XML(SHOUT("Slow", "turns='2'"), SHOUT("Twice", "turns='0' uses='2'"),
                     TRAIT("Deft", "<Bonus reload='-1'/>")));
    arena_use(arena, "Slow", SELF);
    assert_int_equal(arena_item(arena, SG_SKILLS, "Slow").turns, 2);
    arena_move(arena, SG_E, 1);
    arena_refused(arena, skill(arena, "Slow", SELF), "not ready");
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Slow", SELF);
    arena_use(arena, "Twice", SELF);
    arena_use(arena, "Twice", SELF);
    arena_refused(arena, skill(arena, "Twice", SELF), "spent");
}

TEST(a_bow_reloads_only_in_the_hand_of_one_who_stands_still)
{
    STAGE("@..d", .holds = "Crossbow Deft",
          .xml = XML(GEAR("Crossbow", "ranged",
                          "<Aim range='5'/><Damage/><Reload turns='4' still='true'/>"),
                     TRAIT("Deft", "<Bonus reload='-1'/>")));
    arena_fire(arena, AT(4, 1));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_item(arena, SG_PACK, "Crossbow").turns, 3);
    arena_refused(arena, COMMAND(SG_FIRE, .target = AT(4, 1)), "do not move");
    arena_wait(arena, 1);
    arena_use(arena, "Crossbow", SELF);
    arena_wait(arena, 1);
    assert_int_equal(arena_item(arena, SG_PACK, "Crossbow").turns, 2);
}

TEST(a_standstill_holds_monsters_for_its_turns_and_cannot_be_stretched)
{
    STAGE("@....B", .holds = "Freeze",
          .xml = SELF_SKILL("Freeze", "<Area shape='burst'/><Standstill turns='3'/>"));
    arena_wait(arena, 2);
    int column = arena_thing(arena, "Brute").at.x;
    arena_use(arena, "Freeze", SELF);
    assert_int_equal(times_said(arena, "still for 3 turns"), 1);
    arena_refused(arena, skill(arena, "Freeze", SELF), NO_EFFECT);
    arena_wait(arena, 2);
    assert_at(arena_thing(arena, "Brute").at, column, 1);
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Brute").at, column - 1, 1);
}

#define COUNTS(name, attributes)                                                                   \
    AIMED_SKILL(name, "<Area shape='line'/><Count counter='marks' " attributes "/>")
#define GAUGE "<Bonus health='1' per='marks'/>"

TEST(a_counter_changes_once_a_use_or_once_a_target_and_stays_within_its_bounds)
{
    STAGE("@.g ...", "g=Gauged", "Gauge Up Down Flood Reset Tag",
          XML(TRAIT("Gauge", GAUGE), HEIR("Gauged", "Dummy", GAUGE), COUNTS("Up", "add='3'"),
              COUNTS("Down", "add='-5'"), COUNTS("Flood", "add='1000'"),
              COUNTS("Reset", "reset='true'"), COUNTS("Tag", "of='target'")));
    const int base = arena->view->max_hp;
    arena_use(arena, "Up", AT(3, 1));
    assert_int_equal(arena->view->max_hp, base + 3);
    arena_use(arena, "Down", AT(3, 1));
    assert_int_equal(arena->view->max_hp, base);
    arena_use(arena, "Up", AT(3, 1));
    arena_use(arena, "Flood", AT(3, 1));
    assert_int_equal(arena->view->max_hp, base + 1000);
    arena_use(arena, "Reset", AT(3, 1));
    assert_int_equal(arena->view->max_hp, base);
    arena_refused(arena, skill(arena, "Tag", AT(1, 2)), NO_EFFECT);
    arena_use(arena, "Tag", AT(3, 1));
    assert_int_equal(arena_thing(arena, "Gauged").max_hp, base + 1);
}

TEST(sand_is_poured_only_for_the_player_and_told_by_who_does_it)
{
    STAGE("@l", "l=Lamprey", "Gain Lose Idle Far",
          XML(SELF_SKILL("Gain", "<Sand seconds='4'/>"), SELF_SKILL("Lose", "<Sand seconds='-1'/>"),
              SELF_SKILL("Idle", "<Sand seconds='0'/>"), AIMED_SKILL("Far", "<Sand seconds='4'/>"),
              HEIR("Lamprey", "Dummy", "<rule on='hurt' at='player'><Sand seconds='-3'/></rule>")));
    arena_refused(arena, skill(arena, "Idle", SELF), NO_EFFECT);
    arena_refused(arena, skill(arena, "Far", AT(2, 1)), NO_EFFECT);
    assert_int_equal(arena_cost(arena, skill(arena, "Gain", SELF)), TURN_MS - 4000);
    assert_int_equal(arena_tone(arena, "+4 s"), SG_TONE_GOOD);
    assert_int_equal(sand_recorded(arena), 4000);
    arena_use(arena, "Lose", SELF);
    assert_int_equal(arena_tone(arena, "You lose 1 s"), SG_TONE_BAD);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "drinks 3 s"), SG_TONE_BAD);
    assert_int_equal(sand_recorded(arena), -3000);
    assert_int_equal(arena_ledger(arena, "boons"), 4000);
    assert_int_equal(arena_ledger(arena, "drained"), -4000);
}

TEST(gold_is_worth_what_bonuses_make_of_it_from_nothing_to_ten_times)
{
    STAGE("@ggg", "g=Bit", "Midas Blight Dross",
          XML(GOLD("Bit", 2), GEAR("Midas", "amulet", "<Bonus gold='1000'/>"),
              GEAR("Blight", "amulet", "<Bonus gold='-500'/>"),
              GEAR("Dross", "amulet", "<Bonus gold='50'/>")));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS - 20000);
    arena_use(arena, "Blight", SELF);
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS);
    arena_use(arena, "Dross", SELF);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "+3 s"), SG_TONE_GOOD);
    assert_int_equal(sand_recorded(arena), 3000);
}

TEST(a_debt_falls_due_on_the_next_floor_or_by_instalments)
{
    STAGE("@vd", "v=Stairs", "Lump Drip Short Far", .mode = "twice",
          .xml = XML(SELF_SKILL("Lump", "<Debt seconds='10'/>"),
                     SELF_SKILL("Drip", "<Debt seconds='30' each_floor='7'/>"),
                     SELF_SKILL("Short", "<Debt seconds='2' each_floor='50'/>"),
                     AIMED_SKILL("Far", "<Debt/>")));
    arena_refused(arena, skill(arena, "Far", AT(3, 1)), NO_EFFECT);
    arena_use(arena, "Lump", SELF);
    arena_use(arena, "Drip", SELF);
    arena_use(arena, "Short", SELF);
    assert_said("owe 42 s");
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena->view->owed_ms, 42000 - 10000 - 7000 - 2000);
}

TEST(the_plan_of_a_floor_is_revealed_to_the_player_alone_and_once)
{
    STAGE("@d", .holds = "Survey Teach",
          .xml =
              XML(SELF_SKILL("Survey", "<Reveal/>"), AIMED_SKILL("Teach", "<Damage/><Reveal/>")));
    arena_use(arena, "Teach", AT(2, 1));
    assert_not_said("plan");
    arena_use(arena, "Survey", SELF);
    assert_int_equal(arena_tone(arena, "plan"), SG_TONE_GOOD);
    arena_refused(arena, skill(arena, "Survey", SELF), NO_EFFECT);
}

TEST(a_standstill_puts_off_a_marked_attack_but_not_a_nemesis)
{
    STAGE("@s...x", "s=Smasher x=Doom", "Freeze",
          XML(SELF_SKILL("Freeze", "<Standstill turns='2'/>"),
              HEIR("Smasher", "Dummy", "<Tactic/><Windup turns='4'/><Damage/>"),
              ENTITY("Doom", "<Nemesis slowest='200' fastest='200'/>")));
    arena_wait(arena, 2);
    int warning = arena_thing(arena, "Smasher").strikes_in,
        column = arena_thing(arena, "Doom").at.x;
    arena_use(arena, "Freeze", SELF);
    assert_int_equal(arena_thing(arena, "Smasher").strikes_in, warning + 2 - 1);
    assert_at(arena_thing(arena, "Doom").at, column - 1, 1);
}

TEST(a_power_costs_its_seconds_and_takes_its_time_unless_it_turns_back)
{
    STAGE("@..", .xml = XML(ENTITY("Hum", "<Power seconds='7' time='200'/><Say text='Hm.'/>"),
                            ENTITY("Undo", "<Power seconds='3' time='200' turns_back='1'/>"),
                            MODE("powers='Hum, Undo'")));
    assert_int_equal(arena->view->powers[0].price_ms, 7000);
    assert_false(arena->view->powers[0].directed);
    assert_false(arena->view->powers[0].undoes);
    arena_do(arena, COMMAND(SG_POWER, .index = 0));
    assert_int_equal(arena->view->turn, 2);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_cost(arena, COMMAND(SG_POWER, .index = 1)), 3000);
    assert_at(arena->view->at, 1, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(of_several_statuses_the_first_lacking_is_given_and_only_to_the_right_kin),
        ARENA_TEST(only_another_creature_that_resists_the_players_own_act_is_unmoved),
        ARENA_TEST(ones_own_status_is_worth_a_turn_until_its_stacks_are_full),
        ARENA_TEST(venom_needs_a_wound),
        ARENA_TEST(each_early_ending_waits_for_its_own_occasion),
        ARENA_TEST(a_hold_lasts_while_its_giver_is_adjacent_and_longer_for_a_stronger_giver),
        ARENA_TEST(a_lifetime_runs_on_the_floor_or_when_worn_and_leaves_an_heir_only_on_the_floor),
        ARENA_TEST(reloading_takes_whole_turns_after_the_use_and_uses_run_out),
        ARENA_TEST(a_bow_reloads_only_in_the_hand_of_one_who_stands_still),
        ARENA_TEST(a_standstill_holds_monsters_for_its_turns_and_cannot_be_stretched),
        ARENA_TEST(a_counter_changes_once_a_use_or_once_a_target_and_stays_within_its_bounds),
        ARENA_TEST(sand_is_poured_only_for_the_player_and_told_by_who_does_it),
        ARENA_TEST(gold_is_worth_what_bonuses_make_of_it_from_nothing_to_ten_times),
        ARENA_TEST(a_debt_falls_due_on_the_next_floor_or_by_instalments),
        ARENA_TEST(the_plan_of_a_floor_is_revealed_to_the_player_alone_and_once),
        ARENA_TEST(a_standstill_puts_off_a_marked_attack_but_not_a_nemesis),
        ARENA_TEST(a_power_costs_its_seconds_and_takes_its_time_unless_it_turns_back),
    };
    return cmocka_run_group_tests_name("part timing", tests, NULL, NULL);
}
