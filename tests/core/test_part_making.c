/* Effects that make, change and hand over things: Become, Spawn, Steal and Share. */
#include "support/observe.h"
#include "support/props.h"

#define NO_EFFECT "no effect"
#define URN ENTITY("Urn", "<Look label='urn'/><Obstacle/><Health max='5'/>")
#define TOAD ENTITY("Toad", "<Look label='toad'/><Mind sight='0'/><Health max='10'/>")
#define DUST ENTITY("Dust", "<Look label='dust'/>")
#define CALL SELF_SKILL("Call", "<Signal name='now'/>")
#define ON_CALL(parts) "<rule on='signal' signal='now'>" parts "</rule>"
#define HEX(name, attributes) AIMED_SKILL(name, "<Become target='true' " attributes "/>")

static struct sg_command skill(const struct arena *arena, const char *name, struct sg_point at)
{
    return COMMAND(SG_SKILL, .index = arena_find(arena, SG_SKILLS, name), .target = at);
}

static int count_events(const struct arena *arena, enum sg_event_kind kind, const char *name)
{
    int count = 0;
    for (int i = 0; i < arena->view->event_count; i++)
        count += arena->view->events[i].kind == kind && !strcmp(arena->view->events[i].name, name);
    return count;
}

TEST(a_change_of_shape_is_told_and_recorded_and_the_new_creature_is_awake)
{
    STAGE("@d u.", "u=Urn", "Hex Grind Hush",
          XML(URN, DUST, HEX("Hex", "entity='Toad'"), HEX("Grind", "entity='Dust'"),
              HEX("Hush", "entity='Dummy' quiet='true'"),
              ENTITY("Toad", "<Look label='toad'/><Mind sight='0'/><Health max='10'/>"
                             "<rule on='appear'><Say text='Croak!'/></rule>")));
    arena_refused(arena, skill(arena, "Hex", AT(2, 2)), NO_EFFECT);
    arena_use(arena, "Hex", AT(2, 1));
    assert_int_equal(arena_tone(arena, "dummy becomes the toad"), SG_TONE_BAD);
    assert_said("Croak!");
    assert_int_equal(count_events(arena, SG_EVENT_APPEAR, "Toad"), 1);
    assert_true(arena_thing(arena, "Toad").awake);
    /* Nothing is said if the name stays the same. */
    arena_use(arena, "Hex", AT(2, 1));
    assert_not_said("becomes");
    arena_use(arena, "Hush", AT(2, 1));
    assert_not_said("becomes");
    assert_int_equal(arena_count(arena, "Dummy"), 1);
    arena_use(arena, "Grind", AT(1, 2));
    assert_int_equal(arena_tone(arena, "urn becomes the dust"), SG_TONE_PLAIN);
    assert_int_equal(arena_find(arena, SG_SKILLS, "Grind"), 1);
}

TEST(what_vanishes_counts_as_dead_only_if_it_was_a_creature)
{
    STAGE(
        "@d u.", "u=Urn", "Banish Fade",
        XML(URN, HEX("Banish", ""), SELF_SKILL("Fade", "<Become target='true' entity='Dummy'/>")));
    arena_refused(arena, skill(arena, "Fade", SELF), NO_EFFECT);
    arena_use(arena, "Banish", AT(2, 1));
    assert_said("dummy vanishes");
    assert_int_equal(count_events(arena, SG_EVENT_DEATH, "Dummy"), 1);
    arena_use(arena, "Banish", AT(1, 2));
    assert_said("urn vanishes");
    assert_int_equal(count_events(arena, SG_EVENT_DEATH, "Urn"), 0);
    assert_int_equal(arena->view->thing_count, 0);
}

TEST(a_wounded_change_keeps_its_share_of_health_and_at_least_a_point)
{
    STAGE("@d", .holds = "Maim Maul Shrink Grow Renew Grind",
          .xml = XML(TOAD, DUST, AIMED_SKILL("Maim", DAMAGE(30, "fire")),
                     AIMED_SKILL("Maul", DAMAGE(69, "fire")),
                     HEX("Shrink", "entity='Toad' wounded='true'"),
                     HEX("Grow", "entity='Dummy' wounded='true'"), HEX("Renew", "entity='Dummy'"),
                     HEX("Grind", "entity='Dust' wounded='true'")));
    arena_use(arena, "Maim", AT(2, 1));
    arena_use(arena, "Shrink", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Toad").hp, 7);
    arena_use(arena, "Grow", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Dummy").hp, 70);
    arena_use(arena, "Maul", AT(2, 1));
    arena_use(arena, "Shrink", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Toad").hp, 1);
    arena_use(arena, "Renew", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Dummy").hp, 100);
    arena_use(arena, "Maim", AT(2, 1));
    arena_use(arena, "Grind", AT(2, 1));
    assert_int_equal(arena_count(arena, "Dust"), 1);
}

TEST(nothing_bulky_forms_under_a_creature_or_in_the_pack_and_a_key_never_changes)
{
    STAGE("@sak", "s=Seed a=Spore k=Charm", "Pod Call",
          XML(URN, DUST, CALL, ENTITY("Seed", ON_CALL("<Become entity='Urn'/>")),
              ENTITY("Spore", ON_CALL("<Become entity='Dummy'/>")),
              GEAR("Pod", "amulet", ON_CALL("<Become entity='Dummy'/>")),
              HEIR("Charm", "Key", ON_CALL("<Become entity='Dust'/>"))));
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Call", SELF);
    assert_int_equal(arena_count(arena, "Urn"), 0);
    assert_int_equal(arena_count(arena, "Dummy"), 1);
    assert_int_equal(arena_count(arena, "Charm"), 1);
    assert_int_equal(arena_find(arena, SG_PACK, "Pod"), 0);
    arena_move(arena, SG_W, 1);
    arena_use(arena, "Call", SELF);
    assert_at(arena_thing(arena, "Urn").at, 2, 1);
}

TEST(a_change_is_told_of_gear_but_not_of_a_status_nor_out_of_sight)
{
    STAGE("@\"s", "s=Seed", "Mood Ring Call Wish",
          XML(DUST, CALL, ENTITY("Seed", ON_CALL("<Become entity='Dust'/>")),
              STATUS("Mood", ON_CALL("<Become entity='Calm'/>")), STATUS("Calm", ""),
              GEAR("Ring", "amulet", ON_CALL("<Become entity='Band'/>")),
              GEAR("Band", "amulet", ""), SELF_SKILL("Wish", "<Become/>")));
    arena_use(arena, "Call", SELF);
    assert_said("becomes the Band");
    assert_not_said("Calm");
    assert_not_said("dust");
    assert_true(arena_has_status(arena, "Calm"));
    /* Changing itself is effect enough for a skill. */
    arena_use(arena, "Wish", SELF);
    assert_int_equal(arena_find(arena, SG_SKILLS, "Wish"), -1);
}

TEST(nothing_is_spawned_in_a_pit_and_what_kindles_needs_fuel)
{
    STAGE("@.: \"..", .holds = "Strew Kindle",
          .xml = XML(DUST, AIMED_SKILL("Strew", "<Spawn entity='Dust'/>"),
                     AIMED_SKILL("Kindle", "<Spawn entity='Dust' kindles='true'/>")));
    arena_refused(arena, skill(arena, "Strew", AT(3, 1)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Kindle", AT(2, 1)), NO_EFFECT);
    arena_use(arena, "Kindle", AT(1, 2));
    assert_at(arena_thing(arena, "Dust").at, 1, 2);
}

TEST(a_spawned_thing_replaces_its_twin_but_a_creature_goes_beside_it)
{
    STAGE("@.g.", "g=Grit", "Strew Summon",
          XML(DUST, TOAD, ENTITY("Grit", ""), AIMED_SKILL("Strew", "<Spawn entity='Dust'/>"),
              AIMED_SKILL("Summon", "<Spawn entity='Toad'/>")));
    arena_use(arena, "Strew", AT(3, 1));
    int first = arena_thing(arena, "Dust").id;
    arena_use(arena, "Strew", AT(3, 1));
    assert_int_equal(arena_count(arena, "Dust"), 1);
    assert_int_not_equal(arena_thing(arena, "Dust").id, first);
    arena_use(arena, "Summon", AT(4, 1));
    arena_use(arena, "Summon", AT(4, 1));
    assert_int_equal(arena_count(arena, "Toad"), 2);
    assert_int_equal(arena_count(arena, "Grit"), 1);
}

TEST(a_limit_counts_what_its_user_made_under_any_limit_or_only_what_is_alike)
{
    STAGE("@.... .....", .holds = "Free Any Alike Fresh Scatter",
          .xml = XML(
              DUST, ENTITY("Grit", ""), ENTITY("Soot", ""),
              AIMED_SKILL("Free", "<Spawn entity='Soot'/>"),
              AIMED_SKILL("Any", "<Spawn entity='Dust' most='2'/>"),
              AIMED_SKILL("Alike", "<Spawn entity='Grit' most='1' alike='true'/>"),
              AIMED_SKILL("Fresh", "<Spawn entity='Dust' most='2' alike='true' replaces='true'/>"),
              AIMED_SKILL("Scatter",
                          "<Area shape='line'/><Spawn entity='Soot' most='2' alike='true'/>")));
    arena_use(arena, "Free", AT(1, 2));
    arena_use(arena, "Any", AT(2, 1));
    assert_true(arena_item(arena, SG_SKILLS, "Any").ready);
    arena_use(arena, "Alike", AT(2, 2));
    arena_refused(arena, skill(arena, "Any", AT(3, 1)), "as many");
    arena_refused(arena, skill(arena, "Alike", AT(3, 1)), "as many");

    /* The oldest makes way. */
    arena_use(arena, "Fresh", AT(3, 1));
    assert_at(arena_thing(arena, "Dust").at, 2, 1);
    arena_use(arena, "Fresh", AT(4, 1));
    assert_int_equal(arena_count(arena, "Dust"), 2);
    assert_at(arena_thing(arena, "Dust").at, 3, 1);

    /* The limit holds within one use too, and the first stay. */
    arena_use(arena, "Scatter", AT(5, 1));
    assert_int_equal(arena_count(arena, "Soot"), 1 + 2);
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "Soot");
}

TEST(what_replaces_the_oldest_keeps_to_its_limit_within_one_use)
{
    STAGE("@....", .holds = "Scatter",
          .xml = DUST AIMED_SKILL(
              "Scatter", "<Area shape='line'/><Spawn entity='Dust' most='1' replaces='true'/>"));
    arena_use(arena, "Scatter", AT(5, 1));
    assert_int_equal(arena_count(arena, "Dust"), 1);
    assert_at(arena_thing(arena, "Dust").at, 5, 1);
}

#define THIEF(name, steal) HEIR(name, "Dummy", "<rule on='hurt' at='player'>" steal "</rule>")
#define FISH ENTITY("Fish", "<Item/>")

TEST(a_thief_snatches_keys_first_then_the_pack_but_nothing_worn)
{
    STAGE("@t", "t=Thief", "Ring Crystal Fish Key Doom",
          XML(THIEF("Thief", "<Steal/>"), FISH, GEAR("Ring", "amulet", ""),
              AIMED_SKILL("Doom", DAMAGE(500, "fire"))));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "snatches the key!"), SG_TONE_BAD);
    assert_int_equal(count_events(arena, SG_EVENT_TAKE, "Key"), 1);
    assert_int_equal(arena->view->keys, 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), -1);
    arena_move(arena, SG_E, 1);
    assert_not_said("snatches");
    assert_int_equal(arena->view->crystals, 1);
    /* It has kept both. */
    arena_use(arena, "Doom", AT(2, 1));
    assert_int_equal(arena_count(arena, "Key") + arena_count(arena, "Fish"), 2);
}

TEST(what_is_named_is_taken_unless_it_is_worn_or_a_crystal)
{
    STAGE("@a bc", "a=Angler b=Jeweller c=Miner", "Ring Crystal Key Fish",
          XML(THIEF("Angler", "<Steal item='Fish'/>"), THIEF("Jeweller", "<Steal item='Ring'/>"),
              THIEF("Miner", "<Steal item='Crystal'/>"), FISH, GEAR("Ring", "amulet", "")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "takes the Fish."), SG_TONE_PLAIN);
    arena_move(arena, SG_E, 1);
    arena_move(arena, SG_S, 1);
    arena_move(arena, SG_SE, 1);
    assert_int_equal(arena_find(arena, SG_PACK, "Ring"), 0);
    assert_int_equal(arena->view->crystals, 1);
    assert_int_equal(arena->view->keys, 1);
}

TEST(stealing_takes_two_creatures_unless_a_thing_names_its_price)
{
    STAGE("@gu md.", "g=Grate u=Pot m=Mule", "Key Pick Fumble",
          XML(URN, FISH, HEIR("Pot", "Urn", HOLDS("Fish")), HEIR("Mule", "Dummy", HOLDS("Fish")),
              TRAP("Grate", "<Steal/>"), AIMED_SKILL("Pick", "<Steal/>"),
              SELF_SKILL("Fumble", "<Say text='Oops.'/><Steal/>")));
    arena_refused(arena, skill(arena, "Pick", AT(2, 2)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Pick", AT(2, 1)), NO_EFFECT);
    arena_use(arena, "Fumble", SELF);
    assert_not_said("snatch");
    arena_try(arena, skill(arena, "Pick", AT(3, 1)));
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), -1);
    arena_use(arena, "Pick", AT(1, 2));
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->keys, 1);
}

#define RELIC(name, families, health)                                                              \
    ENTITY(name, "<Item/><Relic " families "/><Bonus health='" #health "'/>")

TEST(a_relic_is_shared_once_if_all_its_families_are_named)
{
    STAGE("@p u.", "p=Pet u=Urn", "Hot Mixed Plain Wet Give",
          XML(URN, HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"), RELIC("Hot", "family='hot'", 1),
              RELIC("Mixed", "family='hot, dry'", 2), RELIC("Plain", "", 4),
              RELIC("Wet", "family='damp'", 8),
              AIMED_SKILL("Give", "<Share families='hot, damp'/>")));
    arena_refused(arena, skill(arena, "Give", AT(1, 2)), NO_EFFECT);
    arena_refused(arena, skill(arena, "Give", AT(2, 2)), NO_EFFECT);
    arena_use(arena, "Give", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Pet").max_hp, 100 + 1 + 8);
    arena_refused(arena, skill(arena, "Give", AT(2, 1)), NO_EFFECT);
}

TEST(a_relic_counts_once_towards_each_family_and_each_other_counter)
{
    STAGE("@ab", "a=Hot b=Mixed", "Gauge",
          XML(RELIC("Hot", "family='hot'", 0), RELIC("Mixed", "family='hot' counts='odd'", 0),
              TRAIT("Gauge", "<Bonus health='1' per='hot' percent='1000'/><rule><Bonus energy='1' "
                             "per='odd'/></rule>")));
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->max_hp, 100 + 1 + 2 * 10);
    assert_int_equal(arena->view->max_energy, 20 + 1 + 1);
    assert_string_equal(arena->view->relics.items[1].families, "hot");
}

TEST(the_slain_neither_change_nor_steal_nor_are_given_anything)
{
    STAGE(
        "@d t.", "t=Thief", "Key Hot Smite Thorns",
        XML(TOAD, RELIC("Hot", "family='hot'", 0),
            HEIR("Thief", "Dummy", "<Tactic/><Damage/><Steal/>"),
            AIMED_SKILL(
                "Smite",
                DAMAGE(500, "fire") "<Share families='hot'/><Become target='true' entity='Toad'/>"),
            TRAIT("Thorns", "<rule on='melee' at='target'>" DAMAGE(500, "fire") "</rule>")));
    arena_use(arena, "Smite", AT(2, 1));
    arena_await(arena, "dies");
    assert_int_equal(arena->view->keys, 1);
    assert_int_equal(arena->view->thing_count, 0);
}

TEST(an_altar_uses_up_what_it_takes_and_a_theft_out_of_sight_is_not_told)
{
    STAGE("@a \"\" tm", "a=Altar t=Thief m=Mule", "Fish",
          XML(URN, FISH, HEIR("Mule", "Dummy", HOLDS("Fish")),
              HEIR("Thief", "Dummy", "<rule on='turn'><Area shape='ring'/><Steal/></rule>"),
              HEIR("Altar", "Urn", "<rule on='hurt' at='player'><Steal item='Fish'/></rule>")));
    arena_wait(arena, 1);
    assert_not_said("snatches");
    arena_slay(arena, SG_E, "Altar");
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), -1);
    assert_int_equal(arena_count(arena, "Fish"), 0);
}

TEST(a_relic_does_not_count_for_an_enemy_that_only_carries_it)
{
    STAGE("@g", "g=Gauged", "Hot Give",
          XML(RELIC("Hot", "family='hot'", 0),
              HEIR("Gauged", "Dummy", "<Bonus health='1' per='hot'/>"),
              AIMED_SKILL("Give", "<Share families='hot'/>")));
    arena_use(arena, "Give", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Gauged").max_hp, 100 + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_change_of_shape_is_told_and_recorded_and_the_new_creature_is_awake),
        ARENA_TEST(what_vanishes_counts_as_dead_only_if_it_was_a_creature),
        ARENA_TEST(a_wounded_change_keeps_its_share_of_health_and_at_least_a_point),
        ARENA_TEST(nothing_bulky_forms_under_a_creature_or_in_the_pack_and_a_key_never_changes),
        ARENA_TEST(a_change_is_told_of_gear_but_not_of_a_status_nor_out_of_sight),
        ARENA_TEST(nothing_is_spawned_in_a_pit_and_what_kindles_needs_fuel),
        ARENA_TEST(a_spawned_thing_replaces_its_twin_but_a_creature_goes_beside_it),
        ARENA_TEST(a_limit_counts_what_its_user_made_under_any_limit_or_only_what_is_alike),
        ARENA_TEST(what_replaces_the_oldest_keeps_to_its_limit_within_one_use),
        ARENA_TEST(a_thief_snatches_keys_first_then_the_pack_but_nothing_worn),
        ARENA_TEST(what_is_named_is_taken_unless_it_is_worn_or_a_crystal),
        ARENA_TEST(stealing_takes_two_creatures_unless_a_thing_names_its_price),
        ARENA_TEST(a_relic_is_shared_once_if_all_its_families_are_named),
        ARENA_TEST(a_relic_counts_once_towards_each_family_and_each_other_counter),
        ARENA_TEST(the_slain_neither_change_nor_steal_nor_are_given_anything),
        ARENA_TEST(an_altar_uses_up_what_it_takes_and_a_theft_out_of_sight_is_not_told),
        ARENA_TEST(a_relic_does_not_count_for_an_enemy_that_only_carries_it),
    };
    return cmocka_run_group_tests_name("part making", tests, NULL, NULL);
}
