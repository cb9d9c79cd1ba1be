/* What each member of a condition asks, how it reads in words, and the counters that it tests. */
#include "support/sketch.h"
#include "world/condition.h"
#include "world/counter.h"

static const char cast[] = XML(
    ENTITY("Fever", "<Look label='feverish'/><Status stacks='5'/>"),
    GEAR("Bow", "ranged", "<Reload turns='2'/>"), VARIANT("Archer", "Rat", "<Reload turns='2'/>"),
    VARIANT("Runt", "Rat", "<Health max='3'/>"), TRAIT("Blessing", "<Tags are='holy'/>"));

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static struct test_query occasion;

#define IF(...) (&(struct condition){CONDITION, __VA_ARGS__})
#define HOLDS_FOR(self, ...) sg_holds(world, self, IF(__VA_ARGS__), &occasion)
#define assert_holds(...) assert_true(HOLDS_FOR(world->player, __VA_ARGS__))
#define assert_fails(...) assert_false(HOLDS_FOR(world->player, __VA_ARGS__))

/* The player bears the conditions, and the rat is the other party. */
static void stage(const char *picture)
{
    sketch(picture);
    occasion = (struct test_query){.other = find_in(world, "Rat")};
}

static const char *words_of(const struct condition *condition)
{
    static char words[256];
    struct text text = {0};
    sg_text_add(&text, "If ");
    sg_condition_words(world, condition, &text);
    snprintf(words, sizeof words, "%s", text.bytes + strlen("If "));
    sg_text_free(&text);
    return words;
}

#define assert_reads(words, ...) assert_string_equal(words_of(IF(__VA_ARGS__)), words)

TEST(a_condition_asks_about_its_bearer_the_target_or_the_player)
{
    stage("@rp");
    assert_true(HOLDS_FOR(the("Pet"), .entity = "Pet"));
    assert_true(HOLDS_FOR(the("Pet"), .of = OF_TARGET, .entity = "Rat"));
    assert_true(HOLDS_FOR(the("Pet"), .of = OF_PLAYER, .entity = "Hero"));
    assert_fails(.entity = "Rat");
    assert_holds(.entity = "Rat", .negated = true);
    assert_fails(.entity = "Hero", .negated = true);
    occasion.other = NULL;
    assert_fails(.of = OF_TARGET);
    assert_fails(.of = OF_TARGET, .negated = true);
}

TEST(each_state_is_told_from_its_opposite)
{
    stage("@r!#p");
    struct entity *rat = the("Rat"), *potion = the("Potion");
    assert_true(HOLDS_FOR(rat, .is = IS_ASLEEP));
    assert_fails(.is = IS_ASLEEP);
    assert_true(HOLDS_FOR(make("Rat"), .is = IS_SUMMONED));
    assert_false(HOLDS_FOR(rat, .is = IS_SUMMONED));
    assert_true(HOLDS_FOR(rat, .is = IS_CREATURE));
    assert_false(HOLDS_FOR(potion, .is = IS_CREATURE));
    assert_holds(.is = IS_PLAYER);
    assert_false(HOLDS_FOR(rat, .is = IS_PLAYER));
    assert_true(HOLDS_FOR(rat, .is = IS_SEEN));
    assert_false(HOLDS_FOR(the("Pet"), .is = IS_SEEN));
    assert_true(HOLDS_FOR(potion, .is = IS_LYING));
    assert_false(HOLDS_FOR(rat, .is = IS_LYING));
    assert_false(HOLDS_FOR(rat, .is = IS_CARRYING));
    assert_false(HOLDS_FOR(hand(rat, "Potion"), .is = IS_LYING));
    assert_true(HOLDS_FOR(rat, .is = IS_CARRYING));
}

TEST(a_creature_reloads_if_its_own_attack_or_what_it_wears_does)
{
    stage("@");
    struct entity *worn = hand(world->player, "Bow"), *spare = hand(world->player, "Bow");
    struct entity *archer = make("Archer");
    sg_send_spend(world, spare, &(struct spend_event){world->player});
    assert_fails(.is = IS_RELOADING);
    sg_send_spend(world, worn, &(struct spend_event){world->player});
    assert_holds(.is = IS_RELOADING);
    assert_false(HOLDS_FOR(archer, .is = IS_RELOADING));
    sg_send_spend(world, archer, &(struct spend_event){archer});
    assert_true(HOLDS_FOR(archer, .is = IS_RELOADING));
}

TEST(tags_terrain_and_sides_are_the_subjects)
{
    stage("@r");
    lay("Water", AT(1, 0));
    hand(world->player, "Blessing");
    assert_holds(.tag = "holy");
    assert_fails(.of = OF_TARGET, .tag = "holy");
    assert_holds(.of = OF_TARGET, .terrain = "wet");
    assert_fails(.terrain = "wet");
    assert_holds(.of = OF_TARGET, .side = SIDE_ENEMY);
    assert_fails(.of = OF_TARGET, .side = SIDE_ALLY);
}

TEST(having_counts_items_and_the_stacks_of_a_status)
{
    stage("@");
    assert_fails(.has = "Key");
    assert_holds(.has = "Key", .below = 1);
    hand(world->player, "Key");
    assert_holds(.has = "Key");
    assert_fails(.has = "Key", .at_least = 2);
    struct entity *fever = hand(world->player, "Fever");
    sg_send_take(world, fever, &(struct take_event){.taker = world->player, .stacks = 2});
    assert_holds(.has = "Fever", .at_least = 3, .below = 4);
    assert_fails(.has = "Fever", .at_least = 4, .below = 9);
    assert_fails(.has = "Fever", .at_least = 1, .below = 3);
}

TEST(nearness_counts_the_others_of_a_side_that_the_subject_sees)
{
    stage("r#@rpr.rr");
    assert_holds(.near = SIDE_ENEMY, .at_least = 3, .below = 4);
    assert_fails(.near = SIDE_ENEMY, .at_least = 4);
    assert_fails(.near = SIDE_ENEMY, .below = 3);
    assert_holds(.near = SIDE_ENEMY, .within = 3, .at_least = 2);
    assert_fails(.near = SIDE_ENEMY, .within = 2, .at_least = 2);
    assert_holds(.near = SIDE_ALLY, .at_least = 1, .below = 2);
    assert_holds(.near = SIDE_ALLY);
    assert_fails(.near = SIDE_ALLY, .within = 1);
    assert_true(HOLDS_FOR(the("Pet"), .near = SIDE_ALLY, .at_least = 1, .below = 2));

    /* The sides are the bearer's, wherever it looks from; the target itself may be far off. */
    occasion.other = world->top[8];
    assert_holds(.of = OF_TARGET, .near = SIDE_ENEMY, .within = 1);
    assert_fails(.of = OF_TARGET, .near = SIDE_ALLY, .within = 1);
}

TEST(health_and_energy_are_compared_strictly)
{
    stage("@");
    sg_send_hurt(world, world->player, &(struct hurt_event){.amount = 30});
    assert_holds(.health_below = 71);
    assert_fails(.health_below = 70);
    assert_holds(.health_above = 69);
    assert_fails(.health_above = 70);
    assert_holds(.energy_below = 21);
    assert_fails(.energy_below = 20);
    assert_holds(.health_above = 69, .health_below = 71, .energy_below = 21);

    /* Two thirds are not rounded. */
    struct entity *runt = make("Runt");
    sg_send_hurt(world, runt, &(struct hurt_event){.amount = 1});
    assert_true(HOLDS_FOR(runt, .health_above = 66, .health_below = 67));
    assert_false(HOLDS_FOR(runt, .health_above = 67));
}

TEST(the_moment_is_the_sand_the_last_deed_and_the_blow)
{
    stage("@");
    const struct condition low = {.sand_below = 60}, in_debt = {.sand_below = 0};
    world->state.sand_ms = 59999;
    assert_true(sg_holds(world, world->player, &low, &occasion));
    world->state.sand_ms = 60000;
    assert_false(sg_holds(world, world->player, &low, &occasion));
    world->state.sand_ms = -1;
    assert_true(sg_holds(world, world->player, &in_debt, &occasion));

    for (enum deed deed = DEED_OTHER; deed <= DEED_ROLL; deed++) {
        world->state.last_deed = deed;
        assert_holds(.after = AFTER_ANYTHING);
        assert_int_equal(HOLDS_FOR(world->player, .after = AFTER_PAUSE), deed == DEED_OTHER);
        assert_int_equal(HOLDS_FOR(world->player, .after = AFTER_STEP), deed == DEED_STEP);
        assert_int_equal(HOLDS_FOR(world->player, .after = AFTER_ROLL), deed == DEED_ROLL);
    }
    world->state.steps = 6;
    assert_holds(.stride = 3);
    assert_fails(.stride = 5);

    occasion.harm = HARM_FIRE;
    assert_holds(.harm = HARM_FIRE);
    assert_fails(.harm = HARM_MELEE);
    assert_fails(.by = BY_MELEE);
    occasion.melee = true;
    assert_holds(.by = BY_MELEE);
}

TEST(a_distance_is_between_the_bearer_and_the_other_party_on_the_floor)
{
    stage("@.r.p");
    assert_holds(.within = 2);
    assert_fails(.within = 1);
    assert_holds(.of = OF_TARGET, .within = 2);
    assert_fails(.of = OF_TARGET, .within = 1);
    assert_true(HOLDS_FOR(the("Pet"), .of = OF_PLAYER, .within = 4));
    assert_false(HOLDS_FOR(the("Pet"), .of = OF_PLAYER, .within = 3));
    occasion.other = make("Rat");
    assert_fails(.within = 9);
    assert_fails(.of = OF_TARGET, .within = 9);
    occasion.other = NULL;
    assert_fails(.within = 9);
}

TEST(counters_are_kept_by_owner_and_name_and_dropped_at_zero)
{
    stage("@r");
    sg_counter_set(world, world->player, "souls", 2);
    sg_counter_set(world, the("Rat"), "souls", 3);
    sg_counter_set(world, NULL, "souls", 4);
    sg_counter_set(world, NULL, "bells", 0);
    assert_int_equal(world->counters.count, 3);
    assert_int_equal(sg_counter(world, NULL, "bells"), 0);
    assert_holds(.counter = "souls", .at_least = 2, .below = 3);
    assert_holds(.of = OF_TARGET, .counter = "souls", .at_least = 3, .below = 4);
    assert_holds(.of = OF_FLOOR, .counter = "souls", .at_least = 4, .below = 5);
    assert_fails(.counter = "bells");

    sg_counter_set(world, world->player, "souls", 7);
    assert_int_equal(sg_counter(world, world->player, "souls"), 7);
    assert_int_equal(world->counters.count, 3);
    sg_counter_set(world, world->player, "souls", 0);
    assert_int_equal(world->counters.count, 2);
}

TEST(counters_go_with_their_owner)
{
    stage("@rp");
    sg_counter_set(world, the("Rat"), "souls", 3);
    sg_counter_set(world, world->player, "bells", 2);
    sg_counter_set(world, NULL, "gongs", 4);
    sg_counter_set(world, the("Rat"), "tails", 1);
    struct world *next = sg_world_clone(world);
    sg_counters_copy(next, next->player, world, the("Rat"));
    assert_int_equal(sg_counter(next, next->player, "souls"), 3);
    assert_int_equal(sg_counter(next, next->player, "gongs"), 0);
    sg_world_free(next);

    sg_destroy(world, the("Rat"));
    sg_counters_sweep(world);
    assert_int_equal(world->counters.count, 2);
    assert_int_equal(sg_counter(world, NULL, "gongs"), 4);
    assert_int_equal(sg_counter(world, world->player, "bells"), 2);
}

TEST(the_words_for_a_subject_agree_with_whose_it_is)
{
    stage("@");
    assert_reads("", .of = OF_SELF);
    assert_reads("the target is the rat", .of = OF_TARGET, .entity = "Rat");
    assert_reads("the target is an enemy", .of = OF_TARGET, .side = SIDE_ENEMY);
    assert_reads("you are of the holy kind", .of = OF_PLAYER, .tag = "holy");
    assert_reads("asleep and on water", .is = IS_ASLEEP, .terrain = "Water");
    assert_reads("on wet ground", .terrain = "wet");
    assert_reads("your health is under 30%", .of = OF_PLAYER, .health_below = 30);
    assert_reads("the target's health is over 80%", .of = OF_TARGET, .health_above = 80);
    assert_reads("energy is under 4", .energy_below = 4);
}

TEST(the_words_for_a_count_give_its_bounds)
{
    stage("@");
    assert_reads("the count of souls is 1 or more", .counter = "souls");
    assert_reads("your count of souls is 3 or more", .of = OF_PLAYER, .counter = "souls",
                 .at_least = 3);
    assert_reads("the floor's count of souls is under 3", .of = OF_FLOOR, .counter = "souls",
                 .below = 3);
    assert_reads("holding the key", .has = "Key", .at_least = 1);
    assert_reads("you have the key (2 or more)", .of = OF_PLAYER, .has = "Key", .at_least = 2);
    assert_reads("feverish (under 2)", .has = "Fever", .below = 2);
    assert_reads("the target is feverish (2 to 4)", .of = OF_TARGET, .has = "Fever", .at_least = 2,
                 .below = 5);
}

TEST(the_words_for_a_place_give_its_reach)
{
    stage("@");
    assert_reads("the target is adjacent", .within = 1);
    assert_reads("you are within 2", .of = OF_PLAYER, .within = 2);
    assert_reads("there are 2 or more enemies in sight", .near = SIDE_ENEMY, .at_least = 2);
    assert_reads("the target has 1 or more allies within 3", .of = OF_TARGET, .near = SIDE_ALLY,
                 .within = 3);
}

TEST(the_words_for_a_moment_name_it)
{
    stage("@");
    assert_contains(words_of(&(struct condition){.sand_below = 0}), "in debt");
    assert_contains(words_of(&(struct condition){.sand_below = 1}), "under 1 s");
    assert_contains(words_of(IF(.after = AFTER_ROLL)), "just rolled");
    assert_contains(words_of(IF(.stride = 3)), "every 3rd step");
    assert_contains(words_of(IF(.harm = HARM_FIRE)), "damage is fire");
    assert_contains(words_of(IF(.by = BY_MELEE)), "in melee");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_condition_asks_about_its_bearer_the_target_or_the_player),
        cmocka_unit_test(each_state_is_told_from_its_opposite),
        cmocka_unit_test(a_creature_reloads_if_its_own_attack_or_what_it_wears_does),
        cmocka_unit_test(tags_terrain_and_sides_are_the_subjects),
        cmocka_unit_test(having_counts_items_and_the_stacks_of_a_status),
        cmocka_unit_test(nearness_counts_the_others_of_a_side_that_the_subject_sees),
        cmocka_unit_test(health_and_energy_are_compared_strictly),
        cmocka_unit_test(the_moment_is_the_sand_the_last_deed_and_the_blow),
        cmocka_unit_test(a_distance_is_between_the_bearer_and_the_other_party_on_the_floor),
        cmocka_unit_test(counters_are_kept_by_owner_and_name_and_dropped_at_zero),
        cmocka_unit_test(counters_go_with_their_owner),
        cmocka_unit_test(the_words_for_a_subject_agree_with_whose_it_is),
        cmocka_unit_test(the_words_for_a_count_give_its_bounds),
        cmocka_unit_test(the_words_for_a_place_give_its_reach),
        cmocka_unit_test(the_words_for_a_moment_name_it),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
