/* Setting rules off: who hears a notice or a turn, limits on loops, and the credit to relics. */
#include "support/sketch.h"
#include "world/relic.h"
#include "world/rule.h"

#define RELIC(name, attributes, parts) ENTITY(name, "<Item/><Relic " attributes "/>" parts)

static const char cast[] = XML(
    ENTITY("Bell", LOOK("b", "bell") TELLS("bump")), TRAIT("Pulse", TELLS("turn")),
    ENTITY("Clock", LOOK("c", "clock") "<Trigger on='turn'/><Say text='tick!' always='true'/>"),
    ENTITY("Alarm", LOOK("a", "alarm") "<Trigger on='crystal'/><Say text='ring!' always='true'/>"),
    ENTITY("Dart", "<rule on='bump' times='1'>" DAMAGE(1, "fire") "</rule>"),
    ENTITY("Fuse", "<rule on='bump'><Reload turns='2'/><Say text='fizz!'/></rule>"),
    TRAIT("Thorns", "<rule on='bump' at='target'>" DAMAGE(1, "fire") "</rule>"));

static const char relics[] = XML(
    STATUS("Fever", ""), STATUS("Chill", ""), RELIC("Torch", "family='fire, light'", ""),
    RELIC("Lamp", "family='oil, light'", ""),
    RELIC("Fang", "family='snake'", "<rule on='strike'><Afflict status='Chill, Fever'/></rule>"),
    RELIC("Sting", "",
          "<rule on='strike'><if has='Fever' terrain='wet'/><Count counter='oil'/></rule>"),
    RELIC("Reed", "", "<rule on='step'><if terrain='wet'/><Say text='Fever'/></rule>"),
    RELIC("Ratbane", "", "<rule><if of='target' entity='Rat'/><Bonus melee='2'/></rule>"),
    RELIC("Whetstone", "", "<Bonus melee='1'/>"));

static int load(void **state)
{
    (void)state;
    char *xml = sg_format("%s%s", cast, relics);
    sketch_open(xml);
    free(xml);
    return 0;
}

static const struct group *rule_of(const struct entity *entity)
{
    return entity->prototype->groups.items;
}

static enum firing_result fire(struct entity *entity, struct sg_point at)
{
    return sg_fire(world, entity, entity, rule_of(entity), at);
}

static void pass_turn(int now)
{
    sg_broadcast_turn(world, &(struct turn_event){now});
}

static void ring_within(struct rect area)
{
    sg_notice_all(world, area, (struct notice_event){.occasion = ON_BUMP});
}

#define assert_rect(rect_, ...)                                                                    \
    do {                                                                                           \
        struct rect found = (rect_), wanted = {__VA_ARGS__};                                       \
        assert_memory_equal(&found, &wanted, sizeof found);                                        \
    } while (0)

TEST(a_turn_passes_for_all_that_exists_and_listens)
{
    sketch("@cc");
    pass_turn(100);
    assert_string_equal(heard(), "Tick! Tick!");
    hand(world->player, "Pulse");
    sg_destroy(world, the("Clock"));
    pass_turn(200);
    assert_string_equal(heard(), "Tick! Turn!");
    sg_roster_sweep(&world->roster);
    pass_turn(300);
    assert_string_equal(heard(), "Tick! Turn!");

    struct world *clone = sg_world_clone(world);
    sg_broadcast_turn(clone, &(struct turn_event){400});
    assert_int_equal(clone->log.messages.count, 2);
    sg_world_free(clone);
}

TEST(while_the_floor_is_halted_a_turn_passes_only_for_the_player)
{
    sketch("@c");
    hand(world->player, "Pulse");
    sg_send_exert(world, world->player, &(struct exert_event){5});
    world->state.halted_until = 1000;
    for (int now = 100; now <= 1000; now += TURN) {
        pass_turn(now);
        assert_string_equal(heard(), "Turn!");
    }
    assert_int_equal(sg_vitals(world, world->player).energy, 16);
    pass_turn(1001);
    assert_string_equal(heard(), "Tick! Turn!");
}

TEST(everything_hears_of_a_crystal)
{
    sketch("a@#aa");
    sg_destroy(world, world->top[3]);
    sg_broadcast_crystal(world, &(struct crystal_event){1});
    assert_string_equal(heard(), "Ring! Ring!");
}

TEST(a_notice_names_the_other_party_and_where_it_is)
{
    sketch("@.r");
    hand(world->player, "Thorns");
    sg_notice(world, world->player, ON_BUMP, NULL);
    sg_notice(world, world->player, ON_BUMP, the("Rat"));
    assert_int_equal(sg_vitals(world, the("Rat")).hp, 9);
    assert_int_equal(sg_vitals(world, world->player).hp, 100);
}

TEST(a_rule_is_awaited_until_it_is_used_up)
{
    sketch("@");
    struct entity *dart = put("Dart", AT(0, 0));
    assert_true(sg_awaits(world, dart, ON_BUMP));
    assert_false(sg_awaits(world, dart, ON_STEP));
    sg_notice(world, dart, ON_BUMP, NULL);
    assert_false(sg_awaits(world, dart, ON_BUMP));
}

TEST(a_broadcast_reaches_what_lies_in_its_area)
{
    sketch("bb@ ..b");
    ring_within((struct rect){0, 0, 1, 2});
    assert_string_equal(heard(), "Bump!");
    ring_within(sg_whole_floor(world));
    assert_string_equal(heard(), "Bump! Bump! Bump!");
}

TEST(a_broadcast_counts_as_a_firing_for_each_hundred_entities)
{
    sketch("@");
    while (world->roster.all.count < 200)
        make("Potion");
    ring_within(sg_whole_floor(world));
    assert_int_equal(world->log.firings, 2);
}

TEST(a_room_takes_in_its_walls_and_outside_any_it_is_the_floor)
{
    sketch_field(12, 8, AT(0, 0));
    VEC_PUSH(world->rooms, (struct rect){2, 3, 3, 2});
    for (int y = 0; y < 8; y++) {
        for (int x = 0; x < 12; x++) {
            if (x >= 1 && x <= 5 && y >= 2 && y <= 5)
                assert_rect(sg_room_around(world, AT(x, y)), 1, 2, 5, 4);
            else
                assert_rect(sg_room_around(world, AT(x, y)), 0, 0, 12, 8);
        }
    }
    /* The inside of one room comes before the wall of another. */
    VEC_PUSH(world->rooms, (struct rect){5, 3, 2, 2});
    assert_rect(sg_room_around(world, AT(5, 3)), 4, 2, 4, 4);
}

TEST(a_firing_is_refused_idle_or_works)
{
    sketch("@.r");
    struct entity *dart = put("Dart", AT(1, 0)), *fuse = put("Fuse", AT(1, 0));
    assert_int_equal(fire(dart, AT(2, 0)), FIRING_WORKED);
    assert_int_equal(fire(dart, AT(1, 0)), FIRING_IDLE);
    assert_int_equal(fire(dart, NOWHERE), FIRING_REFUSED);
    assert_int_equal(fire(make("Dart"), AT(2, 0)), FIRING_REFUSED);
    assert_int_equal(fire(fuse, AT(1, 0)), FIRING_WORKED);
    assert_int_equal(fire(fuse, AT(1, 0)), FIRING_REFUSED);
    assert_null(world->dispatcher->firing);
}

TEST(only_so_many_rules_go_off_in_one_action_and_that_is_said_once)
{
    sketch("@bbc");
    world->log.firings = MOST_FIRINGS - 1;
    ring_within(sg_whole_floor(world));
    assert_true(world->log.told_of_loop);
    assert_int_equal(fire(the("Bell"), AT(1, 0)), FIRING_REFUSED);
    assert_int_equal(sg_fire(world, the("Clock"), the("Clock"), NULL, AT(3, 0)), FIRING_WORKED);
    assert_string_equal(heard(), "Bump! The rules of Bell set each other off, and were stopped "
                                 "(5000 may go off in one action). Tick!");
}

/* The report of a loop that came round to `self`, by way of these blueprints, innermost first. */
static const char *loop_through(const struct entity *self, const char *const *names, int count)
{
    struct firing stack[12] = {0};
    for (int i = 0; i < count; i++)
        stack[i] = (struct firing){names[i] ? make(names[i]) : self, NULL,
                                   i + 1 < count ? &stack[i + 1] : NULL};
    world->dispatcher->firing = stack;
    sg_report_loop(world, self, "why");
    world->dispatcher->firing = NULL;
    return heard();
}

TEST(a_loop_is_reported_by_the_first_six_blueprints_in_it)
{
    static const char *const round[] = {"Bell", "Dart", "Dart", "Fuse", NULL, "Rat"};
    static const char *const endless[] = {"Dart", "Fuse", "Fuse", "Rat", "Pet", "Key", "Vase"};
    sketch("@b");
    assert_contains(loop_through(the("Bell"), round, COUNT_OF(round)), "of Bell, Dart, Fuse set");
    assert_contains(loop_through(the("Bell"), endless, COUNT_OF(endless)),
                    "of Bell, Dart, Fuse, Rat, Pet, Key set");
}

TEST(a_rule_is_firing_if_that_rule_of_that_entity_is_on_the_stack)
{
    sketch("@bb");
    struct entity *bell = the("Bell"), *dart = make("Dart");
    struct firing outer = {bell, rule_of(bell), NULL}, inner = {dart, NULL, &outer};
    world->dispatcher->firing = &inner;
    assert_true(sg_is_firing(world, bell, rule_of(bell)));
    assert_true(sg_is_firing(world, dart, NULL));
    assert_false(sg_is_firing(world, dart, rule_of(dart)));
    assert_false(sg_is_firing(world, world->top[2], rule_of(bell)));
    world->dispatcher->firing = NULL;
}

static bool work_together(const char *a, const char *b)
{
    return sg_work_together(world, make(a), make(b));
}

TEST(relics_work_together_by_a_family_or_by_an_entity_that_both_name)
{
    sketch("@");
    assert_true(work_together("Torch", "Lamp"));
    assert_true(work_together("Fang", "Sting"));
    assert_false(work_together("Torch", "Fang"));
    /* Terrain, counters and mere words do not count. */
    assert_false(work_together("Sting", "Reed"));
    assert_false(work_together("Sting", "Lamp"));
    assert_int_equal(sg_families(world, make("Torch")).count, 2);
    assert_int_equal(sg_families(world, make("Key")).count, 0);
}

TEST(a_relic_puts_its_name_once_before_what_it_caused)
{
    sketch("@");
    struct entity *torch = hand(world->player, "Torch");
    sg_say(world, SG_TONE_PLAIN, "before.");
    sg_say(world, SG_TONE_PLAIN, "flames!");
    sg_credit_relic(world, torch, 1, false);
    sg_credit_relic(world, torch, 1, false);
    assert_string_equal(logged(SG_EVENT_RELIC).name, "Torch");
    assert_string_equal(heard(), "Before. [Torch] Flames!");

    sg_credit_relic(world, torch, 0, false);
    assert_heard("Your Torch stirs");
    sg_credit_relic(world, torch, 0, true);
    assert_string_equal(logged(SG_EVENT_RELIC).name, "Torch");
    assert_silence();
}

TEST(only_the_players_relics_get_credit_and_not_in_a_trial)
{
    sketch("@p");
    sg_credit_relic(world, hand(the("Pet"), "Torch"), 0, false);
    sg_credit_relic(world, hand(world->player, "Key"), 0, false);
    world->luck = LUCK_BEST;
    sg_credit_relic(world, hand(world->player, "Torch"), 0, false);
    assert_int_equal(world->log.records.count, 0);
}

TEST(a_bonus_gets_credit_only_if_a_condition_grants_it)
{
    sketch("@rp");
    hand(world->player, "Whetstone");
    hand(world->player, "Ratbane");
    sg_credit_bonuses(world, STAT_MELEE, the("Pet"), 0);
    sg_credit_bonuses(world, STAT_ARMOUR, the("Rat"), 0);
    assert_int_equal(world->log.records.count, 0);
    sg_credit_bonuses(world, STAT_MELEE, the("Rat"), 0);
    assert_silence();
    sg_say(world, SG_TONE_PLAIN, "you hit.");
    sg_credit_bonuses(world, STAT_MELEE, the("Rat"), 0);
    assert_string_equal(heard(), "[Ratbane] You hit.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_passes_for_all_that_exists_and_listens),
        cmocka_unit_test(while_the_floor_is_halted_a_turn_passes_only_for_the_player),
        cmocka_unit_test(everything_hears_of_a_crystal),
        cmocka_unit_test(a_notice_names_the_other_party_and_where_it_is),
        cmocka_unit_test(a_rule_is_awaited_until_it_is_used_up),
        cmocka_unit_test(a_broadcast_reaches_what_lies_in_its_area),
        cmocka_unit_test(a_broadcast_counts_as_a_firing_for_each_hundred_entities),
        cmocka_unit_test(a_room_takes_in_its_walls_and_outside_any_it_is_the_floor),
        cmocka_unit_test(a_firing_is_refused_idle_or_works),
        cmocka_unit_test(only_so_many_rules_go_off_in_one_action_and_that_is_said_once),
        cmocka_unit_test(a_loop_is_reported_by_the_first_six_blueprints_in_it),
        cmocka_unit_test(a_rule_is_firing_if_that_rule_of_that_entity_is_on_the_stack),
        cmocka_unit_test(relics_work_together_by_a_family_or_by_an_entity_that_both_name),
        cmocka_unit_test(a_relic_puts_its_name_once_before_what_it_caused),
        cmocka_unit_test(only_the_players_relics_get_credit_and_not_in_a_trial),
        cmocka_unit_test(a_bonus_gets_credit_only_if_a_condition_grants_it),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
