/* The rules of a run: its start, the stairs, death, the hourglass and the hunter. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

#define PITFALL TRAP("Pitfall", DAMAGE(900, "fire"))
#define SPIKES(amount) TRAP("Spikes", DAMAGE(amount, "fire"))

/* Steps east onto the stairs, and takes them. */
static void go_down(struct arena *arena, int steps)
{
    arena_move(arena, SG_E, steps);
    arena_do(arena, COMMAND(SG_DESCEND));
}

static struct sg_setup tester_with(int might, int agility, int spirit)
{
    return (struct sg_setup){
        .floor = "Arena", .preset = "tester", .points = {might, agility, spirit}};
}

/* Why a setup cannot be played, or "" if it can. */
static const char *setup_fault(const struct arena *arena, struct sg_setup setup)
{
    static char text[256];
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game = sg_game_new(arena->blueprints, &setup, faults);
    assert_int_equal(sg_faults_count(faults), game == NULL);
    snprintf(text, sizeof text, "%s", game ? "" : sg_faults_at(faults, 0));
    sg_game_free(game);
    sg_faults_free(faults);
    return text;
}

TEST(a_custom_character_spends_exactly_the_points_of_its_preset)
{
    STAGE("@", .points = {1, 2, 4});
    static const int legal[][SG_ATTRIBUTES] = {{7, 0, 0}, {0, 7, 0}, {0, 0, 7}, {2, 2, 3}};
    static const int illegal[][SG_ATTRIBUTES] = {{6, 0, 0},  {0, 6, 0},  {0, 0, 8}, {7, 1, 0},
                                                 {8, -1, 0}, {-1, 4, 4}, {7, 0, -1}};
    for (int i = 0; i < COUNT_OF(legal); i++)
        assert_string_equal(setup_fault(arena, tester_with(legal[i][0], legal[i][1], legal[i][2])),
                            "");
    for (int i = 0; i < COUNT_OF(illegal); i++)
        assert_contains(
            setup_fault(arena, tester_with(illegal[i][0], illegal[i][1], illegal[i][2])),
            "7 points");
}

TEST(a_character_can_be_described_before_all_its_points_are_spent)
{
    STAGE("@", .points = {1, 2, 4});
    struct sg_setup setup = tester_with(3, 0, 1);
    char *sheet = sg_setup_describe(arena->blueprints, &setup);
    assert_contains(sheet, "Might 3, Agility 0, Spirit 1");
    assert_contains(sheet, "106/106");
    free(sheet);
    setup = tester_with(3, 4, 1);
    assert_null(sg_setup_describe(arena->blueprints, &setup));
    assert_null(sg_setup_describe(arena->blueprints, &(struct sg_setup){.preset = "nobody"}));
}

TEST(a_setup_names_what_it_does_not_know)
{
    STAGE("@");
    assert_contains(setup_fault(arena, (struct sg_setup){.mode = "nohow"}), "nohow");
    assert_contains(setup_fault(arena, (struct sg_setup){.preset = "nobody"}), "nobody");
    assert_contains(setup_fault(arena, (struct sg_setup){.floor = "nowhere"}), "nowhere");
}

TEST(a_floor_that_cannot_be_made_neither_starts_a_run_nor_ends_one)
{
    STAGE("@>", ">=Stairs", .mode = "twice",
          .xml = "<floor name='Cramped' layout='rooms' width='12' height='12' min_rooms='9' "
                 "max_rooms='9'/>"
                 "<mode name='doomed' floors='Arena, Cramped'/>");
    assert_contains(setup_fault(arena, (struct sg_setup){.floor = "Cramped"}), "Cramped");
    arena_restart(arena, (struct sg_setup){.mode = "doomed", .preset = "tester"});
    go_down(arena, 1);
    assert_said("Cramped");
    assert_int_equal(arena->view->depth, 1);
}

TEST(menus_list_each_mode_and_preset_with_its_facts)
{
    STAGE("@", .xml = "<preset name='first' order='0' entity='Tester' description='Bold.' "
                      "might='3' agility='2' spirit='1'/>"
                      "<mode name='foremost' order='0' floors='Arena' description='Short.'/>");
    struct sg_choice choice = {0};
    assert_true(sg_blueprints_preset(arena->blueprints, 0, &choice));
    assert_string_equal(choice.description, "Bold.");
    assert_memory_equal(choice.points, ((int[]){3, 2, 1}), sizeof choice.points);
    assert_true(sg_blueprints_mode(arena->blueprints, 0, &choice));
    assert_string_equal(choice.description, "Short.");
    assert_false(sg_blueprints_mode(arena->blueprints, 99, &choice));
    assert_false(sg_blueprints_preset(arena->blueprints, 99, &choice));
    arena_restart(arena, (struct sg_setup){.seed = 77});
    assert_string_equal(arena->view->preset, "first");
    assert_string_equal(arena->view->mode, "foremost");
    assert_int_equal(arena->view->seed, 77);
}

TEST(only_a_whole_run_of_a_scored_mode_in_the_fog_is_scored)
{
    STAGE("@");
    assert_false(arena->view->scored);
    assert_true(arena->view->modded);
    assert_int_equal(arena_try(arena, COMMAND(SG_FOG)), SG_DONE);
    RESTAGE("@", .mode = "twice", .xml = MODE("scored='false'"));
    assert_false(arena->view->scored);
    RESTAGE("@", .mode = "twice");
    assert_true(arena->view->scored);
    assert_asks(COMMAND(SG_FOG), "not be scored");
    arena_do(arena, COMMAND(SG_FOG));
    assert_said("lifts");
    assert_false(arena->view->fog);
    arena_do(arena, COMMAND(SG_FOG));
    assert_true(arena->view->fog);
    assert_false(arena->view->scored);
}

TEST(the_character_goes_down_the_stairs_as_it_is)
{
    STAGE("@>", ">=Stairs", "Cap Hat Key",
          XML(GEAR("Cap", "armour", ""), GEAR("Hat", "armour", "")), "twice", .points = {1, 2, 3});
    arena_use(arena, "Hat", SELF);
    go_down(arena, 1);
    assert_int_equal(arena->view->depth, 2);
    assert_int_equal(arena->view->depths, 2);
    assert_at(arena->view->at, 1, 1);
    assert_contains(arena_describe_player(arena), "Might 1, Agility 2, Spirit 3");
    assert_true(arena_item(arena, SG_PACK, "Hat").worn);
    assert_false(arena_item(arena, SG_PACK, "Cap").worn);
    assert_int_equal(arena->view->keys, 1);
}

TEST(timed_statuses_and_crystals_stay_behind_on_the_stairs)
{
    STAGE("@*>", ">=Stairs *=Crystal", "Giddy Cursed Wreath",
          XML(STATUS("Giddy", "<Lifetime turns='99'/>"), STATUS("Cursed", ""),
              GEAR("Wreath", "amulet", "<Lifetime turns='99'/>")),
          "twice");
    go_down(arena, 2);
    assert_false(arena_has_status(arena, "Giddy"));
    assert_true(arena_has_status(arena, "Cursed"));
    assert_int_equal(arena->view->lists[SG_PACK].count, 1);
    assert_int_equal(arena->view->crystals, 0);
}

TEST(the_stairs_add_sand_heal_a_share_and_show_a_new_map)
{
    STAGE("@^.....>", ">=Stairs ^=Spikes", "Giant",
          XML(SPIKES(150), TRAIT("Giant", "<Bonus health='100'/>"),
              MODE("floor_seconds='70' stairs_healing='60'")),
          "twice");
    arena_move(arena, SG_E, 7);
    assert_int_equal(arena_cost(arena, COMMAND(SG_DESCEND)), -70000);
    assert_int_equal(arena_hurt(arena), 150 - 120);
    assert_int_equal(arena_cell(arena, AT(8, 1)).flags, 0);
}

TEST(the_stairs_open_for_the_crystals_needed_and_the_last_floor_needs_them_all)
{
    STAGE("@>**>*", ">=Stairs *=Crystal", .mode = "twice");
    assert_contains(arena->view->messages[0].text, "Find 2 crystals and the stairs");
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_DESCEND), "2 more crystals.");
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_DESCEND), "no stairs");
    arena_move(arena, SG_W, 1);
    arena_refused(arena, COMMAND(SG_DESCEND), "1 more crystal.");
    arena_move(arena, SG_E, 3);
    assert_int_equal(arena_try(arena, COMMAND(SG_DESCEND)), SG_DONE);
    assert_said("Floor 2");
    assert_said("Find 3 crystals to be free");
    arena_move(arena, SG_E, 4);
    arena_refused(arena, COMMAND(SG_DESCEND), "no stairs");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->state, SG_WON);
    assert_said("You are free");
}

TEST(a_floor_asks_for_no_more_crystals_than_it_has)
{
    STAGE("@$*", "*=Crystal $=Shrine", .mode = "twice");
    assert_contains(arena->view->messages[0].text, "Find 1 crystal and");
    arena_move(arena, SG_E, 1);
    arena_refused(arena, COMMAND(SG_DESCEND), "no stairs");
    RESTAGE("@");
    assert_lacks(arena->view->messages[0].text, "Find");
}

TEST(a_spare_crystal_is_asked_about_only_where_it_could_buy_something)
{
    STAGE("@***sl", "s=Stall l=Ladder *=Crystal", .mode = "twice",
          .xml = XML(ENTITY("Ladder", "<Stairs/>"),
                     HEIR("Stall", "Ladder", "<Shop/>" HOLDS("Dance")), SELF_SKILL("Dance", "")));
    arena_move(arena, SG_E, 4);
    assert_asks(COMMAND(SG_DESCEND), "spare crystal");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_DESCEND)), SG_DONE);
}

TEST(a_life_is_the_last_when_a_death_would_leave_no_sand)
{
    STAGE("@", .xml = MODE("start_seconds='61' death_seconds='60' turn_ms='999'"));
    arena_wait(arena, 1);
    assert_false(arena->view->last_life);
    RESTAGE("@", .xml = MODE("start_seconds='61' death_seconds='60' turn_ms='1000'"));
    arena_wait(arena, 1);
    assert_true(arena->view->last_life);
}

TEST(a_death_costs_its_seconds_and_any_sand_gained_on_the_floor)
{
    STAGE("@$^", "$=Riches ^=Pitfall",
          .xml = XML(PITFALL, GOLD("Riches", 50), MODE("start_seconds='100' death_seconds='30'")));
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->sand_ms, 70000);
    assert_int_equal(arena_tone(arena, "You die"), SG_TONE_MILESTONE);
    assert_said("costs 79 s");
    assert_int_equal(arena_cues(arena, SG_CUE_DEATH), 1);
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->deaths, 2);
    assert_int_equal(arena_count(arena, "Riches"), 0);
}

TEST(a_death_that_would_leave_too_little_sand_is_announced_and_final)
{
    STAGE("@^", "^=Pitfall",
          .xml = XML(
              PITFALL,
              MODE("start_seconds='72' death_seconds='60' waking_seconds='10' turn_ms='1000'")));
    arena_wait(arena, 1);
    assert_false(arena->view->last_life);
    arena_wait(arena, 1);
    assert_true(arena->view->last_life);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->state, SG_LOST);
}

TEST(a_death_that_was_not_announced_as_final_leaves_a_second_of_sand)
{
    STAGE("@^", "^=Pitfall",
          .xml = XML(PITFALL, MODE("start_seconds='61' death_seconds='60' turn_ms='5000'")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->state, SG_PLAYING);
    assert_int_equal(arena->view->sand_ms, 1000);
}

TEST(sand_gained_in_the_fatal_turn_can_pay_for_the_death)
{
    STAGE("@$", "$=Bait",
          .xml =
              XML(ENTITY("Bait", "<Trigger on='enter'/><Sand seconds='50'/>" DAMAGE(900, "fire")),
                  MODE("start_seconds='61' death_seconds='60'")));
    arena_wait(arena, 4);
    assert_true(arena->view->last_life);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->deaths, 1);
    assert_int_equal(arena->view->state, SG_PLAYING);
}

TEST(you_wake_from_a_death_with_at_least_half_your_health)
{
    STAGE("@^>p", ">=Stairs ^=Spikes p=Pitfall", "Odd",
          XML(SPIKES(90), PITFALL, TRAIT("Odd", "<Bonus health='1'/>"), MODE("stairs_healing='0'")),
          "twice");
    go_down(arena, 2);
    assert_int_equal(arena->view->hp, 11);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->deaths, 1);
    assert_int_equal(arena->view->hp, 51);
}

TEST(without_a_clock_nothing_costs_sand_and_no_life_is_the_last)
{
    STAGE("^@+*", "^=Pitfall +=LockedDoor *=Crystal",
          .xml = XML(PITFALL, MODE("clock='none' start_seconds='5'")));
    assert_false(arena->view->last_life);
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_W)), 0);
    assert_not_said("costs");
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), 0);
    arena_move(arena, SG_E, 3);
    assert_int_equal(arena->view->state, SG_WON);
    assert_int_equal(arena->view->score, 0);
}

TEST(each_ending_has_its_story_and_its_fate)
{
    const char *xml =
        XML(PITFALL, MODE("opening='Once.' victory='Hooray.' defeat='Alas.' one_life='true'"));
    STAGE("^@*", "^=Pitfall *=Crystal", .xml = xml);
    assert_string_equal(arena->view->story, "Once.");
    arena_move(arena, SG_E, 1);
    assert_string_equal(arena->view->story, "Hooray.");
    assert_string_equal(arena->view->fate, "");
    assert_int_equal(arena->view->turn, 0);
    RESTAGE("^@*", "^=Pitfall *=Crystal", .xml = xml);
    arena_move(arena, SG_W, 1);
    assert_string_equal(arena->view->story, "Alas.");
    assert_string_equal(arena->view->fate, "killed by the Pitfall");
    assert_int_equal(arena->view->hp, 0);
}

TEST(giving_up_after_a_death_is_not_being_killed)
{
    STAGE("@^", "^=Pitfall", .xml = PITFALL);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_GIVE_UP));
    assert_said("give up");
    assert_string_equal(arena->view->fate, "gave up");
    assert_int_equal(arena->view->hp, 100);
}

#define NO_HUNTER(attributes) "<mode name='plain' floors='Arena' " attributes "/>"

TEST(the_glass_warns_at_thirty_seconds_and_at_ten_and_ends_the_run_at_none)
{
    STAGE("@", .mode = "plain", .xml = NO_HUNTER("start_seconds='50' turn_ms='10000'"));
    static const char *const news[] = {"", "Only 30 s of sand is left. ", "",
                                       "Only 10 s of sand is left. ", "The last grain falls. "};
    for (int turn = 0; turn < COUNT_OF(news); turn++) {
        arena_wait(arena, 1);
        assert_string_equal(arena->said, news[turn]);
    }
    assert_string_equal(arena->view->cause, "clock");
    assert_string_equal(arena->view->fate, "out of time");
}

TEST(a_millisecond_above_a_mark_is_above_it)
{
    STAGE("@", .mode = "plain", .xml = NO_HUNTER("start_seconds='31' turn_ms='999'"));
    arena_wait(arena, 1);
    assert_not_said("Only");
    RESTAGE("@", .mode = "plain", .xml = NO_HUNTER("start_seconds='1' turn_ms='999'"));
    arena_wait(arena, 1);
    assert_int_equal(arena->view->state, SG_PLAYING);
}

TEST(a_glass_that_runs_out_at_one_stroke_gives_no_warning)
{
    STAGE("@", .mode = "plain", .xml = NO_HUNTER("start_seconds='40' turn_ms='40000'"));
    arena_wait(arena, 1);
    assert_not_said("Only");
}

TEST(the_wall_clock_charges_for_ticks_and_resumes_and_not_for_turns)
{
    STAGE("@...d", .holds = "Flair", .mode = "plain",
          .xml = XML(NO_HUNTER("clock='wall' resume_seconds='7'"),
                     TRAIT("Flair", "<Bonus melee='5' when='rolled'/>")));
    assert_int_equal(arena_cost(arena, COMMAND(SG_ROLL, SG_E)), 0);
    assert_int_equal(arena_cost(arena, COMMAND(SG_TICK)), 1000);
    assert_int_equal(arena_cost(arena, COMMAND(SG_RESUME)), 7000);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 7);
    RESTAGE("@");
    arena_refused(arena, COMMAND(SG_TICK), "wall clock");
}

/* The hunter comes with the third turn. */
#define HUNT(pace)                                                                                 \
    XML(ENTITY("Doom", "<Look glyph='D'/><Nemesis " pace "/>"),                                    \
        MODE("hunter='Doom' start_seconds='1'"))
#define STEADY_HUNT HUNT("slowest='100' fastest='100'")

TEST(the_hunter_comes_with_the_first_debt_from_the_side_with_most_room)
{
    STAGE(".@..............", .xml = STEADY_HUNT);
    arena_wait(arena, 2);
    assert_int_equal(arena_count(arena, "Doom"), 0);
    arena_wait(arena, 1);
    assert_int_equal(arena_tone(arena, "The Doom is coming"), SG_TONE_MILESTONE);
    assert_at(arena_thing(arena, "Doom").at, 10, 2);
    assert_int_equal(arena_cell(arena, AT(10, 2)).glyph, 'D');
    assert_contains(arena_describe_cell(arena, AT(10, 2)), "100% of your pace");
    RESTAGE("..............@. ................", .xml = STEADY_HUNT);
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Doom").at, 7, 3);
}

TEST(the_hunter_waits_a_turn_then_walks_up_and_ends_the_run_with_its_touch)
{
    STAGE("@...", .xml = STEADY_HUNT);
    arena_wait(arena, 4);
    assert_int_equal(arena_thing(arena, "Doom").at.x, 5);
    arena_wait(arena, 2);
    assert_string_equal(arena_thing(arena, "Doom").intent, "comes");
    assert_int_equal(arena_count(arena, "Doom"), 1);
    arena_wait(arena, 1);
    assert_string_equal(arena_thing(arena, "Doom").intent, "DEVOURS");
    assert_true(arena->view->in_peril);
    arena_wait(arena, 1);
    assert_said("reaches you");
    assert_string_equal(arena->view->cause, "Doom");
    assert_false(arena->view->in_peril);
}

TEST(the_hunter_s_touch_is_final_even_if_the_debt_has_just_been_paid)
{
    STAGE("@...", .holds = "Flask",
          .xml = XML(POTION("Flask", "<Sand seconds='900'/>"),
                     ENTITY("Doom", "<Nemesis slowest='100' fastest='100'/>"),
                     MODE("hunter='Doom' start_seconds='1' death_seconds='0'")));
    arena_wait(arena, 7);
    arena_use(arena, "Flask", SELF);
    assert_int_equal(arena->view->state, SG_LOST);
}

TEST(the_hunter_leaves_only_when_there_is_sand_again)
{
    STAGE("@.........", .holds = "Sip",
          .xml = XML(STEADY_HUNT, SELF_SKILL("Sip", "<Sand seconds='1'/>")));
    arena_wait(arena, 3);
    arena_use(arena, "Sip", SELF);
    assert_int_equal(arena->view->sand_ms, 0);
    assert_int_equal(arena_count(arena, "Doom"), 1);
    arena_use(arena, "Sip", SELF);
    assert_said("sinks back");
    assert_int_equal(arena_count(arena, "Doom"), 0);
}

TEST(nothing_harms_or_afflicts_the_hunter)
{
    STAGE("@... .... ....", .holds = "Hex",
          .xml =
              XML(STEADY_HUNT, STATUS("Numb", ""),
                  AIMED_SKILL("Hex",
                              DAMAGE(5, "fire") "<Afflict status='Numb'/><Spawn entity='Coin'/>")));
    arena_wait(arena, 5);
    arena_use(arena, "Hex", arena_thing(arena, "Doom").at);
    assert_said("to no effect");
    assert_said("unmoved");
}

/* Runs out of sand, and returns the pace that the hunter comes with. */
static const char *pace_of_next_hunter(struct arena *arena)
{
    arena_await(arena, "is coming");
    return strstr(arena_describe_cell(arena, arena_thing(arena, "Doom").at), "moves at");
}

TEST(the_hunter_keeps_the_pace_it_gained_through_a_death_and_the_stairs)
{
    STAGE("^@>.........", "^=Pitfall >=Stairs", "Flask",
          XML(PITFALL, POTION("Flask", "<Sand seconds='5'/>"),
              ENTITY("Doom", "<Nemesis slowest='200' fastest='20' quickening='100'/>"),
              MODE("hunter='Doom' start_seconds='2' death_seconds='0' floor_seconds='0'")),
          "twice");
    assert_contains(pace_of_next_hunter(arena), " 50%");
    arena_wait(arena, 1);
    arena_use(arena, "Flask", SELF);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena->view->deaths, 1);
    assert_contains(pace_of_next_hunter(arena), " 100%");
    arena_use(arena, "Flask", SELF);
    go_down(arena, 1);
    assert_contains(pace_of_next_hunter(arena), " 100%");
}

TEST(a_win_in_debt_scores_nothing)
{
    STAGE("@...*.....", "*=Crystal", .xml = STEADY_HUNT);
    arena_move(arena, SG_E, 4);
    assert_int_equal(arena->view->state, SG_WON);
    assert_int_equal(arena->view->score, 0);
}

TEST(a_command_out_of_bounds_is_refused)
{
    STAGE("@.");
    arena_refused(arena, COMMAND((enum sg_verb)99), "no such command");
    arena_refused(arena, COMMAND(SG_MOVE, (enum sg_direction)SG_DIRECTIONS), "no such command");
    arena_refused(arena, COMMAND(SG_USE), "no such item");
    arena_refused(arena, COMMAND(SG_DROP, .index = -1), "no such item");
    arena_refused(arena, COMMAND(SG_SKILL), "no such skill");
    arena_refused(arena, COMMAND(SG_FORGET), "no such skill");
    arena_refused(arena, COMMAND(SG_BUY), "on offer");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_custom_character_spends_exactly_the_points_of_its_preset),
        ARENA_TEST(a_character_can_be_described_before_all_its_points_are_spent),
        ARENA_TEST(a_setup_names_what_it_does_not_know),
        ARENA_TEST(a_floor_that_cannot_be_made_neither_starts_a_run_nor_ends_one),
        ARENA_TEST(menus_list_each_mode_and_preset_with_its_facts),
        ARENA_TEST(only_a_whole_run_of_a_scored_mode_in_the_fog_is_scored),
        ARENA_TEST(the_character_goes_down_the_stairs_as_it_is),
        ARENA_TEST(timed_statuses_and_crystals_stay_behind_on_the_stairs),
        ARENA_TEST(the_stairs_add_sand_heal_a_share_and_show_a_new_map),
        ARENA_TEST(the_stairs_open_for_the_crystals_needed_and_the_last_floor_needs_them_all),
        ARENA_TEST(a_floor_asks_for_no_more_crystals_than_it_has),
        ARENA_TEST(a_spare_crystal_is_asked_about_only_where_it_could_buy_something),
        ARENA_TEST(a_life_is_the_last_when_a_death_would_leave_no_sand),
        ARENA_TEST(a_death_costs_its_seconds_and_any_sand_gained_on_the_floor),
        ARENA_TEST(a_death_that_would_leave_too_little_sand_is_announced_and_final),
        ARENA_TEST(a_death_that_was_not_announced_as_final_leaves_a_second_of_sand),
        ARENA_TEST(sand_gained_in_the_fatal_turn_can_pay_for_the_death),
        ARENA_TEST(you_wake_from_a_death_with_at_least_half_your_health),
        ARENA_TEST(without_a_clock_nothing_costs_sand_and_no_life_is_the_last),
        ARENA_TEST(each_ending_has_its_story_and_its_fate),
        ARENA_TEST(giving_up_after_a_death_is_not_being_killed),
        ARENA_TEST(the_glass_warns_at_thirty_seconds_and_at_ten_and_ends_the_run_at_none),
        ARENA_TEST(a_millisecond_above_a_mark_is_above_it),
        ARENA_TEST(a_glass_that_runs_out_at_one_stroke_gives_no_warning),
        ARENA_TEST(the_wall_clock_charges_for_ticks_and_resumes_and_not_for_turns),
        ARENA_TEST(the_hunter_comes_with_the_first_debt_from_the_side_with_most_room),
        ARENA_TEST(the_hunter_waits_a_turn_then_walks_up_and_ends_the_run_with_its_touch),
        ARENA_TEST(the_hunter_s_touch_is_final_even_if_the_debt_has_just_been_paid),
        ARENA_TEST(the_hunter_leaves_only_when_there_is_sand_again),
        ARENA_TEST(nothing_harms_or_afflicts_the_hunter),
        ARENA_TEST(the_hunter_keeps_the_pace_it_gained_through_a_death_and_the_stairs),
        ARENA_TEST(a_win_in_debt_scores_nothing),
        ARENA_TEST(a_command_out_of_bounds_is_refused),
    };
    return cmocka_run_group_tests_name("rules: run", tests, NULL, NULL);
}
