/* Rules: their occasions and conditions, their limits, and what `check` says of them. */
#include <stdlib.h>

#include "game/lint.h"
#include "parts/registry.h"
#include "support/blueprints.h"
#include "support/observe.h"
#include "support/props.h"

#define SAYS "<Say text='Now!' always='true'/>"
#define ON(attributes) "<rule " attributes ">" SAYS "</rule>"
#define CHARM(rules) HEIR("Charm", "Amulet", rules)
#define WEAKLING HEIR("Weakling", "Dummy", "<Health max='1'/>")
#define PUSH AIMED_SKILL("Push", "<Knockback distance='2'/>")

static int times_said(const struct arena *arena)
{
    int count = 0;
    for (const char *at = arena->said; (at = strstr(at, "Now!")); at++)
        count++;
    return count;
}

TEST(each_occasion_comes_when_it_should_and_not_on_a_wait)
{
    const struct sg_command east = COMMAND(SG_MOVE, SG_E), roll = COMMAND(SG_ROLL, SG_E),
                            skill = COMMAND(SG_SKILL, .target = AT(2, 1));
    const struct {
        const char *map, *holds, *xml;
        struct sg_command command;
        int times;
    } cases[] = {
        {"@.", "Charm", CHARM(ON("on='step'")), east, 1},
        {"@...", "Charm", CHARM(ON("on='step'")), roll, 0},
        {"@...", "Charm", CHARM(ON("on='roll'")), roll, 1},
        {"@dd.", "Charm", CHARM(ON("on='pass'")), roll, 2},
        {"@d", "Charm", CHARM(ON("on='strike'")), east, 1},
        {"@d", "Charm", CHARM(ON("on='kill'") ON("on='death'")), east, 0},
        {"@d:", "Charm Push", PUSH CHARM(ON("on='kill'") ON("on='death'")), skill, 2},
        {"@d..", "Charm Push", PUSH CHARM(ON("on='push'")), skill, 1},
        {"@d..", "Charm Push", PUSH CHARM(ON("on='slam'") ON("on='collide'")), skill, 0},
        {"@d.", "Charm Push", PUSH CHARM(ON("on='slam'")), skill, 1},
        {"@d.d", "Charm Push", PUSH CHARM(ON("on='collide'")), skill, 2},
        {"@d.", "Charm Push", PUSH CHARM(ON("on='use'")), skill, 1},
        {"@d", "Charm Daze",
         AIMED_SKILL("Daze", "<Afflict status='Stunned'/>") CHARM(ON("on='afflict'")), skill, 1},
        {"@x", "Charm", HEIR("Thing", "Coin", "") CHARM(ON("on='gold'")), east, 1},
        {"@x", "Charm", HEIR("Thing", "DartPlate", "") CHARM(ON("on='hurt'") ON("on='melee'")),
         east, 1},
        {"@x", "", HEIR("Thing", "Dummy", ON("on='hurt'") ON("on='melee'")), east, 2},
        {"@x", "", HEIR("Thing", "Vase", ON("on='die'")), east, 1},
        {"@x", "", HEIR("Thing", "Chest", ON("on='open'")), east, 1},
        {"@x", "", HEIR("Thing", "LockedDoor", ON("on='open'")), east, 0},
        {"@x", "", HEIR("Thing", "Key", ON("on='take'")), east, 1},
        {"@x", "", HEIR("Thing", "Dummy", "<Mind sight='0'/>" ON("on='wake'")), east, 1},
        {"@x", "Charm", HEIR("Thing", "Crystal", "") CHARM(ON("on='crystal'")), east, 1},
        {"@.", "Call",
         ENTITY("Thing", "<Lifetime turns='1'/>" ON("on='appear'") ON("on='end'"))
             AIMED_SKILL("Call", "<Spawn entity='Thing'/>"),
         skill, 2},
        {"@x", "Torch", HEIR("Thing", "Crate", "<Health max='99'/>" ON("on='burn'")), east, 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        STAGE(cases[i].map, .legend = strchr(cases[i].map, 'x') ? "x=Thing" : NULL,
              .holds = cases[i].holds, .xml = cases[i].xml);
        arena_wait(arena, 1);
        assert_int_equal(times_said(arena), 0);
        arena_do(arena, cases[i].command);
        if (times_said(arena) != cases[i].times)
            fail_msg("%s: %s", cases[i].xml, arena->said);
    }
}

/* The player, with 100 health and 20 energy, hits a snake with 98 health left, on dry ground. */
TEST(each_condition_holds_up_to_its_boundary)
{
    static const char *const pairs[][2] = {
        {"of='target' health_below='99'", "of='target' health_below='98'"},
        {"of='target' health_above='97'", "of='target' health_above='98'"},
        {"energy_below='21'", "energy_below='20'"},
        {"sand_below='180'", "sand_below='179'"},
        {"of='target' entity='Thing'", "entity='Thing'"},
        {"of='target' tag='snake'", "of='player' tag='snake'"},
        {"tag='holy'", "of='target' tag='holy'"},
        {"terrain='Floor'", "terrain='wet'"},
        {"of='target' side='enemy'", "of='target' side='ally'"},
        {"of='target' within='1'", "of='target' within='1' not='true'"},
        {"near='enemy' at_least='2'", "near='enemy' within='1' at_least='2'"},
        {"near='ally' below='1'", "near='ally'"},
        {"has='Key' at_least='2'", "has='Key' at_least='3'"},
        {"has='Key' below='3'", "has='Key' below='2'"},
        {"by='melee' harm='melee'", "harm='fire'"},
        {"after='pause'", "after='roll'"},
        {"is='carrying'", "of='target' is='carrying'"},
        {"of='target' is='creature'", "of='target' is='summoned'"},
        {"is='player'", "is='lying'"},
        {"of='target' is='seen'", "of='target' is='asleep'"},
    };
    for (int i = 0; i < 2 * COUNT_OF(pairs); i++) {
        char *xml =
            sg_format(HEIR("Thing", "Dummy", "<Look kin='snake'/>")
                          CHARM("<Tags are='holy'/><rule on='strike'><if %s/>" SAYS "</rule>"),
                      pairs[i / 2][i % 2]);
        STAGE("@x.d", .legend = "x=Thing", .holds = "Charm Key Key", .xml = xml);
        free(xml);
        arena_move(arena, SG_E, 1);
        if (times_said(arena) != !(i % 2))
            fail_msg("<if %s/> is wrong", pairs[i / 2][i % 2]);
    }
}

TEST(counters_grow_numbers_and_go_down_the_stairs)
{
    STAGE("w@vd", .legend = "w=Weakling v=Stairs", .mode = "twice", .holds = "Charm",
          .xml = WEAKLING CHARM("<rule on='kill'><Count counter='souls' add='3'/></rule><Bonus "
                                "melee='1' per='souls'/>"));
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_wounds(arena, "Dummy"), 2 + 1 + 6);
}

TEST(a_limit_that_renews_starts_afresh_on_each_floor)
{
    STAGE("@v", .legend = "v=Stairs", .mode = "twice", .holds = "Charm",
          .xml = CHARM(ON("on='turn' times='1' renews='true'") ON("on='turn' times='1'")));
    arena_wait(arena, 1);
    assert_int_equal(times_said(arena), 2);
    arena_move(arena, SG_E, 1);
    assert_int_equal(times_said(arena), 0);
    arena_do(arena, COMMAND(SG_DESCEND));
    arena_wait(arena, 1);
    assert_int_equal(times_said(arena), 1);
}

TEST(a_floor_gives_the_player_a_status_for_as_long_as_they_are_on_it)
{
    STAGE("@v", .legend = "v=Fork", .mode = "twice",
          .xml =
              XML(STATUS("Damp", ""), ENTITY("Fork", "<Stairs to='Dry'/>"),
                  "<floor name='Dry' layout='fixed'><map>\n####\n#@.#\n####\n</map></floor>",
                  "<floor name='Arena' merge='true'><gives entity='Damp' to='player'/></floor>"));
    assert_int_equal(arena_find(arena, SG_STATUSES, "Damp"), 0);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena_find(arena, SG_STATUSES, "Damp"), -1);
}

TEST(a_rule_on_death_can_save_its_wearer_once)
{
    STAGE("@x", .legend = "x=Doom", .holds = "Charm",
          .xml = TRAP("Doom", DAMAGE(500, "fire"))
              CHARM("<rule on='die'><Heal amount='7'/><Become/></rule>"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->deaths, 0);
    assert_int_equal(arena->view->hp, 7);
    assert_int_equal(arena->view->lists[SG_PACK].count, 0);
}

TEST(new_walls_and_pits_never_cut_the_floor_in_two)
{
    STAGE("....#. @..... ....#.", .holds = "Sink",
          .xml = AIMED_SKILL("Sink", "<Reshape terrain='Pit'/>"));
    arena_refused(arena, COMMAND(SG_SKILL, .target = AT(5, 2)), "no effect");
    arena_use(arena, "Sink", AT(2, 2));
    assert_true(arena_cell(arena, AT(2, 2)).flags & SG_PIT);
}

TEST(what_a_rule_or_trigger_does_never_sets_it_off_again)
{
    STAGE("@d", .holds = "Charm",
          .xml = CHARM("<rule on='strike' at='target'>" DAMAGE(9, "melee") "</rule>"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 11);
    RESTAGE("@d", .holds = "Charm",
            .xml = CHARM("<Trigger on='strike' other='true'/>" DAMAGE(9, "melee")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 11);
}

TEST(a_trigger_works_on_gold_and_finishes_though_it_cures_itself)
{
    STAGE("@x", .legend = "x=Thing",
          .xml = HEIR("Thing", "Coin", "<Trigger on='take'/><Afflict status='Held'/>"));
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "You are held.");
    assert_contains(arena->said, "Gold!");
    RESTAGE("@", .holds = "Pray",
            .xml = SELF_SKILL("Pray", "<Afflict status='Boon'/>")
                STATUS("Boon", "<Trigger on='take'/><Sand seconds='15'/><Heal cures='Boon'/>"));
    arena_use(arena, "Pray", SELF);
    assert_int_equal(arena->view->sand_ms, 180000 + 15000 - 500);
}

TEST(loops_end_with_a_message_that_names_them)
{
    STAGE("@xy", .legend = "x=Ping y=Pong",
          .xml = ENTITY("Ping", "<rule on='enter'><Signal name='a'/></rule><rule on='signal' "
                                "signal='b'><Signal name='a'/></rule>")
              ENTITY("Pong", "<rule on='signal' signal='a'><Signal name='b'/></rule>"));
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "The rules of Pong, Ping set each other off");
    RESTAGE("@xxxxxxxxxxxxxxxxxxxx", .legend = "x=Echo",
            .xml = ENTITY("Echo", "<rule on='enter'><Signal name='a'/></rule><rule on='signal' "
                                  "signal='a'><Signal name='a'/></rule>"));
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "The rules of Echo");
    RESTAGE("@x", .legend = "x=Moth",
            .xml = ENTITY("Moth", "<rule on='enter'><Become entity='Moth'/></rule><rule "
                                  "on='appear'><Become entity='Moth'/></rule>"));
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "Moth");
}

TEST(a_monster_that_spawns_its_own_kind_stops_at_the_limit)
{
    STAGE("@.... ..x.. .....", .legend = "x=Mould",
          .xml = "<rules name='Rules' merge='true' most_summoned='6'/>" HEIR(
              "Mould", "Dummy", "<rule on='turn'><Spawn entity='Mould'/></rule>"));
    arena_await(arena, "No more of Mould can appear");
    arena_wait(arena, 3);
    assert_int_equal(arena_count(arena, "Mould"), 7);
}

/* The first fault of a mod, or if it loads the first warning; "" if it has neither. */
static void assert_check_says(const char *xml, const char *words)
{
    struct sources sources = sg_stock_sources();
    struct sg_faults *faults = sg_faults_new();
    add_test_source(&sources, "mod.xml", 1, xml);
    struct sg_blueprints *blueprints = sg_blueprints_from(sources, &sg_registry, faults);
    if (blueprints)
        sg_lint(sg_blueprints_library(blueprints), faults);
    if (!words && sg_faults_count(faults))
        fail_msg("%s", sg_faults_at(faults, 0));
    if (words)
        assert_contains(sg_faults_count(faults) ? sg_faults_at(faults, 0) : xml, words);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
}

TEST(nothing_does_nothing_in_silence)
{
    static const char *const cases[][2] = {
        {"", NULL},
        {CHARM(ON("on='kill' name='a'")) HEIR("Plain", "Charm", "<remove rule='a'/>"), NULL},
        {CHARM("\n<if has='Key'/>"), "mod.xml:2: <if> belongs inside a <rule>"},
        {CHARM("<rule><rule/></rule>"), "cannot stand inside another"},
        {CHARM("<rule on='kill'/>"), "does nothing; expected an effect"},
        {CHARM("<rule on='kill'><Area/></rule>"), "does nothing; expected an effect"},
        {CHARM("<rule on='kill'>\n<Bonus melee='1'/></rule>"), "mod.xml:2: <Bonus> is no effect"},
        {CHARM("<rule><Health/></rule>"), "cannot come and go"},
        {CHARM("<rule every='2'><Bonus melee='1'/></rule>"), "takes no at, every"},
        {CHARM("<rule><if not='true'/><Bonus melee='1'/></rule>"), "asks nothing"},
        {CHARM("<rule><if tag='snake' at_least='2'/><Bonus melee='1'/></rule>"),
         "nothing to count"},
        {CHARM("<rule><if of='target' has='Key'/><Bonus gold='1'/></rule>"),
         "never holds for the bonus to \"gold\""},
        {CHARM("<rule on='step'><if of='target' has='Key'/>" SAYS "</rule>"), "has no target"},
        {CHARM("<rule><if tag='snek'/><Bonus melee='1'/></rule>"),
         "the tag \"snek\", which nothing has"},
        {CHARM("<rule><if terrain='lava'/><Bonus melee='1'/></rule>"),
         "\"lava\", which nothing has"},
        {CHARM("<rule><if sand_below='9'/><Sand seconds='1'/></rule>"), "nothing sets it off"},
        {CHARM(ON("on='signal'")), "needs both"},
        {CHARM(ON("on='signal' signal='nobody'")),
         "the signal \"nobody\", which nothing has or gives"},
        {CHARM("<rule on='kill'><Signal name='nobody'/></rule>"), "which no rule asks for"},
        {CHARM(ON("on='open'")), "needs an <Openable>"},
        {CHARM("<Trigger on='kill'/><Damage harm='fyre'/>"), "did you mean \"fire\""},
        {CHARM(HOLDS("Poisoned")), "holds the status \"Poisoned\""},
        {SELF_SKILL("Arm", "\n<Afflict status='Bow'/>"),
         "mod.xml:2: <Afflict> gives \"Bow\", which has no <Status>"},
        {SELF_SKILL("Call", "<Spawn entity='Warden'/>") HEIR("Warden", "Asp", HOLDS("Key")),
         "without its \"Key\""},
        {SELF_SKILL("Glow", "<Area radius='3'/><Heal amount='1'/>"), "has a radius, which only"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_check_says(cases[i][0], cases[i][1]);
}

TEST(blows_that_rules_add_to_a_strike_do_not_set_each_other_off)
{
#define EXTRA "<rule on='strike' at='target'>" DAMAGE(1, "fire") "</rule>"
    STAGE("@d", .holds = "Sparks", .xml = TRAIT("Sparks", EXTRA EXTRA EXTRA));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy"), 2 + 3);
}

TEST(bound_gear_does_not_come_off)
{
    STAGE("@", .holds = "Shackle Club",
          .xml = XML(ENTITY("Shackle", "<Item/><Gear slot='melee' bound='true'/>"),
                     GEAR("Club", "melee", "")));
    assert_contains(arena_describe_item(arena, SG_PACK, "Shackle"), "does not come off");
    arena_refused(arena, COMMAND(SG_DROP, .index = 0), "will not come off");
    arena_refused(arena, COMMAND(SG_USE, .index = 0), "will not come off");
    arena_refused(arena, COMMAND(SG_USE, .index = 1), "will not come off");
    arena_do(arena, COMMAND(SG_DROP, .index = 1));
}

TEST(a_thing_that_swaps_draws_its_target_to_itself)
{
    STAGE("@..m", "m=Mark",
          .xml = ENTITY("Mark", "<Lifetime turns='2'/><rule on='end' at='player'><Swap/></rule>"));
    assert_contains(arena_describe_cell(arena, AT(4, 1)), "draws the creature to its own cell");
    arena_wait(arena, 3);
    assert_at(arena->view->at, 4, 1);
}

TEST(an_altar_takes_only_what_it_names_and_can_keep_its_rule_secret)
{
    STAGE("@a", "a=Altar", "Key Fish",
          XML(ENTITY("Fish", "<Item/>"),
              ENTITY("Altar",
                     "<rule on='enter' at='target' secret='true'><Steal item='Fish'/></rule>")));
    assert_string_equal(arena_describe_cell(arena, AT(2, 1)), "Altar\n");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), -1);
    assert_int_equal(arena->view->keys, 1);
}

TEST(a_relic_says_when_it_changes)
{
    STAGE("@", .holds = "Egg",
          .xml =
              XML(ENTITY("Egg", "<Item/><Relic/><rule on='turn'><Become entity='Chick'/></rule>"),
                  ENTITY("Chick", "<Item/><Relic/>")));
    arena_await(arena, "becomes the Chick");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_occasion_comes_when_it_should_and_not_on_a_wait),
        ARENA_TEST(each_condition_holds_up_to_its_boundary),
        ARENA_TEST(counters_grow_numbers_and_go_down_the_stairs),
        ARENA_TEST(a_limit_that_renews_starts_afresh_on_each_floor),
        ARENA_TEST(a_floor_gives_the_player_a_status_for_as_long_as_they_are_on_it),
        ARENA_TEST(a_rule_on_death_can_save_its_wearer_once),
        ARENA_TEST(new_walls_and_pits_never_cut_the_floor_in_two),
        ARENA_TEST(what_a_rule_or_trigger_does_never_sets_it_off_again),
        ARENA_TEST(a_trigger_works_on_gold_and_finishes_though_it_cures_itself),
        ARENA_TEST(loops_end_with_a_message_that_names_them),
        ARENA_TEST(a_monster_that_spawns_its_own_kind_stops_at_the_limit),
        ARENA_TEST(nothing_does_nothing_in_silence),
        ARENA_TEST(blows_that_rules_add_to_a_strike_do_not_set_each_other_off),
        ARENA_TEST(bound_gear_does_not_come_off),
        ARENA_TEST(a_thing_that_swaps_draws_its_target_to_itself),
        ARENA_TEST(an_altar_takes_only_what_it_names_and_can_keep_its_rule_secret),
        ARENA_TEST(a_relic_says_when_it_changes),
    };
    return cmocka_run_group_tests_name("rule language", tests, NULL, NULL);
}
