/* Effects that move creatures or change the ground: Knockback, Swap, Charge, Dig and Reshape. */
#include "game/state.h"
#include "support/observe.h"
#include "support/props.h"

#define NO_EFFECT "no effect"
#define PUSH AIMED_SKILL("Push", "<Knockback distance='2'/>")
#define ROCK HEIR("Rock", "Dummy", "<Bonus steady='1'/>")
#define URN ENTITY("Urn", "<Obstacle/><Health max='5'/>")
#define BLOCK ENTITY("Block", "<Obstacle/><Pushable/><Health max='50'/>")
#define WOOZY STATUS("Woozy", "")
#define EARS                                                                                       \
    TRAIT("Ears", "<rule on='push'><Say text='Pushed!'/></rule>"                                   \
                  "<rule on='slam'><Say text='Slammed!'/></rule>"                                  \
                  "<rule on='collide' at='target'>" DAMAGE(1, "fire") "</rule>")

static struct sg_command skill(const struct arena *arena, const char *name, struct sg_point at)
{
    return COMMAND(SG_SKILL, .index = arena_find(arena, SG_SKILLS, name), .target = at);
}

static int health_at(const struct arena *arena, struct sg_point at)
{
    for (int i = 0; i < arena->view->thing_count; i++)
        if (arena->view->things[i].at.x == at.x && arena->view->things[i].at.y == at.y)
            return arena->view->things[i].hp;
    return 0;
}

TEST(a_push_that_runs_its_course_strikes_nothing_beyond)
{
    STAGE("@d..d d.... ..... .....", .holds = "Push Ears", .xml = PUSH EARS);
    arena_use(arena, "Push", AT(2, 1));
    assert_int_equal(arena_tone(arena, "is thrown back"), SG_TONE_PLAIN);
    assert_said("Pushed!");
    assert_int_equal(health_at(arena, AT(4, 1)), 100);
    assert_int_equal(health_at(arena, AT(5, 1)), 100);
    arena_use(arena, "Push", AT(1, 2));
    assert_int_equal(health_at(arena, AT(1, 4)), 100);
    assert_not_said("Slammed!");
}

TEST(a_push_cut_short_is_a_slam_or_a_collision_even_without_a_step)
{
    STAGE("@dd. dd.. ..d. ....", .holds = "Punch Ears",
          .xml = EARS AIMED_SKILL("Punch", DAMAGE(10, "fire") "<Knockback distance='3'/>"));
    arena_use(arena, "Punch", AT(2, 1));
    assert_int_equal(health_at(arena, AT(2, 1)), 100 - 10 - 1);
    assert_int_equal(health_at(arena, AT(3, 1)), 100 - 1);
    assert_not_said("Pushed!");
    assert_not_said("Slammed!");
    assert_not_said("thrown");
    arena_use(arena, "Punch", AT(1, 2));
    assert_int_equal(health_at(arena, AT(1, 4)), 100 - 10);
    assert_said("Pushed! Slammed!");
    arena_use(arena, "Punch", AT(1, 4));
    assert_said("Slammed!");
    assert_not_said("Pushed!");
}

TEST(rules_hear_of_no_push_of_the_steady_the_lifeless_the_fallen_or_the_middle_of_a_burst)
{
    STAGE("r@b. .d.d .:.. ....", "r=Rock b=Block", "Punch Boom Push Ears",
          XML(ROCK, BLOCK, EARS, PUSH, AIMED_SKILL("Punch", "<Damage/><Knockback distance='2'/>"),
              AIMED_SKILL("Boom", "<Area shape='burst'/><Damage/><Knockback/>")));
    arena_refused(arena, skill(arena, "Push", AT(1, 1)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Push", AT(1, 2)), NO_EFFECT);
    arena_use(arena, "Punch", AT(1, 1));
    assert_not_said("Slammed!");
    arena_use(arena, "Push", AT(3, 1));
    assert_at(arena_thing(arena, "Block").at, 4, 1);
    assert_not_said("Pushed!");
    arena_use(arena, "Push", AT(2, 2));
    assert_said("falls");
    assert_not_said("thrown");
    assert_not_said("Pushed!");
    arena_use(arena, "Boom", AT(4, 2));
    assert_int_equal(arena_wounds(arena, "Dummy"), 1);
    assert_not_said("Slammed!");
}

TEST(a_pull_drags_in_and_a_push_of_the_player_is_bad_news)
{
    STAGE("...@...d ..:..... ...r....", "r=Ram", "Tug",
          XML(AIMED_SKILL("Tug", "<Knockback distance='-1'/>"),
              HEIR("Ram", "Dummy", "<rule on='hurt' at='player'><Knockback/></rule>")));
    arena_use(arena, "Tug", AT(8, 1));
    assert_said("dragged in");
    assert_at(arena_thing(arena, "Dummy").at, 7, 1);
    arena_move(arena, SG_S, 2);
    assert_int_equal(arena_tone(arena, "You are thrown back"), SG_TONE_BAD);
    assert_at(arena->view->at, 4, 1);
}

TEST(a_pit_that_stops_the_player_is_no_slam_and_a_push_out_of_sight_is_not_told)
{
    STAGE(":@r\"gd.", "r=Ram g=Gust",
          .xml = XML(HEIR("Ram", "Dummy",
                          "<rule on='hurt' at='player'><Knockback/></rule>"
                          "<rule on='slam'><Say text='Slammed!'/></rule>"),
                     ENTITY("Gust", "<rule on='turn'><Area shape='ring'/><Knockback/></rule>")));
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 2, 1);
    assert_not_said("Slammed!");
    assert_not_said("thrown");
}

TEST(a_knockback_that_works_one_time_in_three_starts_with_the_first)
{
    STAGE("@d...", .holds = "Jab", .xml = AIMED_SKILL("Jab", "<Damage/><Knockback every='3'/>"));
    static const int columns[] = {3, 3, 3, 4, 4};
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
        arena_use(arena, "Jab", arena_thing(arena, "Dummy").at);
        assert_at(arena_thing(arena, "Dummy").at, columns[i], 1);
    }
}

TEST(a_swap_needs_footing_and_a_partner_that_can_be_moved)
{
    STAGE("@.d r:u", "r=Rock u=Urn", "Blink Lunge Stay",
          XML(ROCK, URN, AIMED_SKILL("Blink", "<Swap/>"), SELF_SKILL("Stay", "<Swap/>"),
              AIMED_SKILL("Lunge", "<Damage/><Swap/>")));
    arena_refused(arena, skill(arena, "Blink", AT(1, 2)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Blink", AT(2, 2)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Blink", AT(3, 2)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Stay", SELF), NO_EFFECT);
    arena_use(arena, "Lunge", AT(1, 2));
    assert_said("Nothing moves");
    arena_use(arena, "Blink", AT(3, 1));
    assert_at(arena->view->at, 3, 1);
    assert_at(arena_thing(arena, "Dummy").at, 1, 1);
    assert_not_said("Nothing moves");
    assert_not_said("places with you");
    arena_use(arena, "Blink", AT(2, 1));
    assert_at(arena->view->at, 2, 1);
}

TEST(a_swap_leaves_alone_whom_it_does_not_touch_or_has_just_thrown)
{
    STAGE("@d. p..", "p=Puff", "Hurl Join Shift",
          XML(AIMED_SKILL("Hurl", "<Knockback/><Swap/>"), ENTITY("Puff", "<Health max='5'/>"),
              AIMED_SKILL("Join", "<Area shape='spot' side='ally'/><Swap/>"),
              SELF_SKILL("Shift", "<Noise/><Say text='Hup!'/><Swap/>")));
    arena_refused(arena, skill(arena, "Join", AT(2, 1)), NO_EFFECT);
    arena_use(arena, "Shift", SELF);
    assert_not_said("places with you");
    arena_use(arena, "Hurl", AT(2, 1));
    assert_at(arena->view->at, 1, 1);
    assert_at(arena_thing(arena, "Dummy").at, 3, 1);
}

TEST(a_monster_says_that_it_changes_places_only_when_it_does)
{
    STAGE("@i", "i=Imp", "Anchor",
          XML(HEIR("Imp", "Dummy", "<rule on='hurt' at='player'><Swap/></rule>"),
              GEAR("Anchor", "armour", "<Bonus steady='1'/>")));
    arena_move(arena, SG_E, 1);
    assert_not_said("places");
    assert_not_said("Nothing moves");
    arena_use(arena, "Anchor", SELF);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "places with you"), SG_TONE_BAD);
    assert_at(arena->view->at, 2, 1);
}

TEST(a_thing_draws_nobody_who_is_steady_nor_onto_somebody_else)
{
    STAGE(
        "@.m.. ....d", "m=Magnet", "Anchor Push Call",
        XML(ENTITY("Magnet", "<rule on='signal' signal='come' at='player'><Swap/></rule>"
                             "<rule on='signal' signal='come'><Area shape='ring'/><Swap/></rule>"),
            GEAR("Anchor", "armour", "<Bonus steady='1'/>"), PUSH,
            SELF_SKILL("Call", "<Signal name='come'/>")));
    arena_use(arena, "Call", SELF);
    assert_at(arena->view->at, 1, 1);
    assert_at(arena_thing(arena, "Magnet").at, 3, 1);
    arena_use(arena, "Anchor", SELF);
    arena_use(arena, "Call", SELF);
    assert_at(arena->view->at, 3, 1);
    arena_move(arena, SG_E, 2);
    arena_move(arena, SG_W, 1);
    arena_use(arena, "Call", SELF);
    assert_at(arena->view->at, 3, 1);
    assert_at(arena_thing(arena, "Magnet").at, 3, 1);
}

TEST(a_charge_stops_at_a_creature_and_crashes_only_into_what_is_solid)
{
    STAGE("@..d. ..... u.... .....", "u=Urn", "Rush Trot",
          XML(URN, WOOZY, AIMED_SKILL("Rush", "<Area shape='line'/><Charge crash='Woozy'/>"),
              AIMED_SKILL("Trot", "<Area shape='line'/><Charge/><Damage/>")));
    arena_use(arena, "Rush", AT(5, 1));
    assert_at(arena->view->at, 3, 1);
    assert_false(arena_has_status(arena, "Woozy"));
    arena_use(arena, "Trot", AT(2, 1));
    assert_at(arena->view->at, 1, 1);
    assert_int_equal(arena->view->lists[SG_STATUSES].count, 0);
    arena_use(arena, "Rush", AT(1, 3));
    assert_at(arena->view->at, 1, 2);
    assert_true(arena_has_status(arena, "Woozy"));
}

TEST(a_crash_ends_the_line_and_a_thing_cannot_charge)
{
    STAGE("@ud c..", "u=Urn c=Cart", "Trot",
          XML(URN, AIMED_SKILL("Trot", "<Area shape='line'/><Charge/><Damage/>"),
              ENTITY("Cart", "<rule on='turn'><Area shape='ring'/><Charge/></rule>")));
    arena_use(arena, "Trot", AT(3, 1));
    assert_int_equal(arena_wounds(arena, "Urn"), 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 0);
    assert_at(arena_thing(arena, "Cart").at, 1, 2);
}

#define BORE(cells)                                                                                \
    ENTITY("Bore", "<Power seconds='1'/><Dig cells='" #cells "'/>") MODE("powers='Bore'")

TEST(digging_goes_so_far_and_says_whether_it_broke_through)
{
    STAGE("@###. .#### .....", .xml = BORE(2));
    arena_refused(arena, COMMAND(SG_POWER, SG_S), "do nothing");
    arena_do(arena, COMMAND(SG_POWER, SG_E));
    assert_said("more behind it");
    arena_move(arena, SG_E, 2);
    arena_refused(arena, COMMAND(SG_MOVE, SG_E), "in the way");
    arena_do(arena, COMMAND(SG_POWER, SG_E));
    assert_said("crumbles through");
    arena_move(arena, SG_E, 2);
}

TEST(digging_reaches_the_edge_of_the_floor_on_every_side_but_never_breaks_it)
{
    STAGE("### #@# ###", .xml = BORE(3));
    for (enum sg_direction way = SG_N; way <= SG_NW; way += 2) {
        struct sg_point dug = sg_step(AT(2, 2), way);
        arena_do(arena, COMMAND(SG_POWER, way));
        assert_false(arena_cell(arena, dug).flags & SG_WALL);
        assert_true(arena_cell(arena, sg_step(dug, way)).flags & SG_WALL);
    }
}

TEST(reshaping_spares_walls_and_other_ground_than_it_names)
{
    STAGE("@~. ..d ... ...", .holds = "Dry Flood Build Sink",
          .xml = XML(AIMED_SKILL("Dry", "<Reshape terrain='Floor' only='wet'/>"),
                     AIMED_SKILL("Flood", "<Area shape='line'/><Reshape terrain='Water'/>"),
                     AIMED_SKILL("Build", "<Reshape terrain='Wall'/>"),
                     AIMED_SKILL("Sink", "<Reshape terrain='Pit'/>")));
    arena_refused(arena, skill(arena, "Build", AT(3, 2)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Sink", AT(3, 2)), NO_EFFECT);
    arena_use(arena, "Sink", AT(3, 4));
    arena_refused(arena, skill(arena, "Sink", AT(3, 4)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Dry", AT(3, 4)), NO_EFFECT);
    arena_use(arena, "Dry", AT(2, 1));
    assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, '.');
    arena_use(arena, "Flood", AT(3, 1));
    assert_int_equal(arena_cell(arena, AT(3, 1)).glyph, '~');
    assert_true(arena_cell(arena, AT(4, 1)).flags & SG_WALL);
    /* Water is in nobody's way, so it flows under a creature too. */
    arena_use(arena, "Flood", AT(3, 2));
    assert_contains(arena_describe_cell(arena, AT(3, 2)), "water");
}

TEST(a_block_fills_a_pit_only_if_it_is_made_to)
{
    STAGE(":b@p:", "b=Block p=Plug",
          .xml = BLOCK HEIR("Plug", "Block", "<Pushable fills='Floor'/>"));
    arena_move(arena, SG_W, 1);
    assert_true(arena_cell(arena, AT(1, 1)).flags & SG_PIT);
    arena_move(arena, SG_E, 3);
    assert_at(arena->view->at, 5, 1);
}

TEST(the_wall_round_a_vault_cannot_be_dug_from_any_side)
{
    STAGE("....... .#####. .#####. .##.##. .#####. .#####. ...@...",
          .xml = ENTITY("Bore", "<Power seconds='1'/><Dig/><Say text='Heave!'/>")
              MODE("powers='Bore' start_seconds='600'"));
    VEC_PUSH(arena->game->world->warded, (struct rect){4, 4, 1, 1});
    static const struct sg_point sides[] = {{4, 7}, {1, 4}, {4, 1}, {7, 4}};
    for (enum sg_direction way = SG_N; way <= SG_NW; way += 2) {
        struct world *world = arena->game->world;
        sg_place(world, world->player, sides[way / 2]);
        arena_do(arena, COMMAND(SG_POWER, way));
        arena_move(arena, way, 1);
        arena_do(arena, COMMAND(SG_POWER, way));
        assert_not_said("crumbles");
        arena_refused(arena, COMMAND(SG_MOVE, way), "in the way");
    }
}

TEST(digging_out_of_sight_is_not_told)
{
    STAGE("@###m", "m=Mole",
          .xml = ENTITY("Mole", "<rule on='turn' at='player'><Dig cells='2'/></rule>"));
    arena_wait(arena, 1);
    assert_not_said("crumbles");
    assert_false(sg_cell_is(arena->game->world, AT(3, 1), CELL_WALL));
}

TEST(a_thing_draws_nobody_onto_a_cell_that_is_taken_nor_under_the_first_rules)
{
    STAGE("@md", "m=Magnet",
          .xml = ENTITY("Magnet", "<rule on='enter'><Area shape='ring'/><Swap/></rule>"));
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Dummy").at, 3, 1);

    RESTAGE("@.m", "m=Lure",
            .xml = XML("<rules name='Rules' merge='true' triggers_act_as_rules='false'/>",
                       ENTITY("Lure", "<rule on='turn' at='player'><Swap/></rule>")));
    arena_wait(arena, 1);
    assert_at(arena->view->at, 1, 1);
}

TEST(one_who_dies_of_the_blow_changes_no_places)
{
    STAGE("@i", "i=Imp", "Thorns",
          XML(HEIR("Imp", "Dummy", "<Tactic/><Damage/><Swap/>"),
              TRAIT("Thorns", "<rule on='melee' at='target'>" DAMAGE(500, "fire") "</rule>")));
    arena_await(arena, "dies");
    assert_at(arena->view->at, 1, 1);
    assert_not_said("places");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_push_that_runs_its_course_strikes_nothing_beyond),
        ARENA_TEST(a_push_cut_short_is_a_slam_or_a_collision_even_without_a_step),
        ARENA_TEST(
            rules_hear_of_no_push_of_the_steady_the_lifeless_the_fallen_or_the_middle_of_a_burst),
        ARENA_TEST(a_pull_drags_in_and_a_push_of_the_player_is_bad_news),
        ARENA_TEST(a_pit_that_stops_the_player_is_no_slam_and_a_push_out_of_sight_is_not_told),
        ARENA_TEST(a_knockback_that_works_one_time_in_three_starts_with_the_first),
        ARENA_TEST(a_swap_needs_footing_and_a_partner_that_can_be_moved),
        ARENA_TEST(a_swap_leaves_alone_whom_it_does_not_touch_or_has_just_thrown),
        ARENA_TEST(a_monster_says_that_it_changes_places_only_when_it_does),
        ARENA_TEST(a_thing_draws_nobody_who_is_steady_nor_onto_somebody_else),
        ARENA_TEST(a_charge_stops_at_a_creature_and_crashes_only_into_what_is_solid),
        ARENA_TEST(a_crash_ends_the_line_and_a_thing_cannot_charge),
        ARENA_TEST(digging_goes_so_far_and_says_whether_it_broke_through),
        ARENA_TEST(digging_reaches_the_edge_of_the_floor_on_every_side_but_never_breaks_it),
        ARENA_TEST(reshaping_spares_walls_and_other_ground_than_it_names),
        ARENA_TEST(a_block_fills_a_pit_only_if_it_is_made_to),
        ARENA_TEST(the_wall_round_a_vault_cannot_be_dug_from_any_side),
        ARENA_TEST(digging_out_of_sight_is_not_told),
        ARENA_TEST(a_thing_draws_nobody_onto_a_cell_that_is_taken_nor_under_the_first_rules),
        ARENA_TEST(one_who_dies_of_the_blow_changes_no_places),
    };
    return cmocka_run_group_tests_name("part motion", tests, NULL, NULL);
}
