/* Rolls of damage in a preview's trials, and the series of lucks that a preview goes through. */
#include "support/sketch.h"

static int load(void **state)
{
    (void)state;
    return sketch_open("");
}

static int roll_on(const char *name, int least, int most)
{
    return sg_roll_damage(world, the(name), least, most);
}

static void happen(void)
{
    sg_record(world, SG_EVENT_HURT, NULL, world->player, (struct sg_event){0});
}

/* Plays a scene in every luck that it calls for, and lists the number that each trial returns. */
static const char *outcomes(int (*scene)(void))
{
    static char list[2048];
    struct luck_series series = {0};
    size_t length = 0;
    sketch("@r");
    do {
        assert_true(length < sizeof list - 16);
        sg_command_log_clear(&world->log);
        world->log.acting = false;
        sg_luck_give(&series, world);
        length += (size_t)snprintf(list + length, 16, "%s%d", length ? " " : "", scene());
    } while (sg_luck_next(&series, world));
    return list;
}

TEST(the_dice_give_every_number_of_a_range)
{
    sketch("@r");
    unsigned seen = 0;
    for (int i = 0; i < 100; i++)
        seen |= 1U << roll_on("Rat", 2, 4);
    assert_int_equal(seen, 1 << 2 | 1 << 3 | 1 << 4);
}

TEST(worst_and_best_are_for_the_player_but_no_luck_softens_an_answer)
{
    sketch("@r");
    world->luck = LUCK_WORST;
    world->log.acting = true;
    assert_int_equal(roll_on("Rat", 2, 6), 2);
    assert_int_equal(roll_on("Hero", 2, 6), 6);
    world->luck = LUCK_BEST;
    assert_int_equal(roll_on("Rat", 2, 6), 6);
    assert_int_equal(roll_on("Hero", 2, 6), 2);
    world->log.acting = false;
    assert_int_equal(roll_on("Rat", 2, 6), 6);
    assert_int_equal(roll_on("Hero", 2, 6), 6);
}

TEST(rolls_past_those_that_can_be_chosen_are_the_worst)
{
    sketch("@r");
    world->luck = LUCK_CHOSEN;
    memset(world->rolls.face, 3, sizeof world->rolls.face);
    for (int i = 0; i < MOST_CHOSEN_ROLLS; i++)
        assert_int_equal(roll_on("Rat", 2, 6), 5);
    assert_int_equal(roll_on("Rat", 2, 6), 2);
    assert_int_equal(world->rolls.count, MOST_CHOSEN_ROLLS);
}

static int fixed_blow(void)
{
    return roll_on("Rat", 4, 4);
}

static int answer(void)
{
    return roll_on("Hero", 1, 3);
}

TEST(one_trial_is_enough_if_only_answers_are_rolled)
{
    assert_string_equal(outcomes(fixed_blow), "4");
    assert_string_equal(outcomes(answer), "3");
}

static int blow(void)
{
    happen();
    return roll_on("Rat", 1, 3);
}

static int stumble(void)
{
    world->log.acting = true;
    return answer();
}

static int blow_by_rule(void)
{
    world->log.firings = 1;
    return blow();
}

TEST(the_worst_and_the_best_are_enough_if_nothing_hangs_on_a_roll)
{
    assert_string_equal(outcomes(blow), "1 3");
    assert_string_equal(outcomes(stumble), "3 1");
    assert_string_equal(outcomes(blow_by_rule), "1 3");
}

/* Each digit is a roll. The last is the answer, which no rule asks about. */
static int two_blows_that_may_kill(void)
{
    int first = roll_on("Rat", 1, 2), second = roll_on("Rat", 4, 6);
    if (second == 6)
        happen();
    return 100 * first + 10 * second + answer();
}

static int second_blow_unless_the_first_kills(void)
{
    int first = roll_on("Rat", 1, 3);
    if (first == 2)
        return 10 * first + roll_on("Rat", 1, 2);
    if (first == 3)
        happen();
    return first;
}

TEST(every_mix_of_blows_is_tried_if_a_roll_changes_what_happens)
{
    assert_string_equal(outcomes(two_blows_that_may_kill), "143 263 143 153 163 243 253 263");
    assert_string_equal(outcomes(second_blow_unless_the_first_kills), "1 3 1 21 22 3");
}

static int rule_on_a_high_roll(void)
{
    int roll = roll_on("Rat", 1, 2);
    world->log.firings = roll == 2;
    return 10 * roll + roll_on("Hero", 1, 2);
}

static int rule_on_a_low_roll(void)
{
    int roll = roll_on("Rat", 1, 2);
    world->log.firings = roll == 1;
    return roll == 1 ? 10 + roll_on("Hero", 1, 2) : roll;
}

static int rule_on_a_high_roll_alone(void)
{
    int roll = roll_on("Rat", 1, 3);
    world->log.firings = roll == 3;
    return roll;
}

static int answer_and_rule(void)
{
    world->log.firings = 1;
    return answer();
}

static int rule_and_answer_to_a_low_roll(void)
{
    world->log.firings = 1;
    return roll_on("Rat", 1, 2) == 1 ? answer() : 0;
}

static int rule_and_answer_to_a_high_roll(void)
{
    world->log.firings = 1;
    return roll_on("Rat", 1, 2) == 2 ? answer() : 0;
}

TEST(where_rules_go_off_the_rolls_on_the_player_are_mixed_in_too)
{
    assert_string_equal(outcomes(rule_on_a_high_roll), "12 22 11 12 21 22");
    assert_string_equal(outcomes(rule_on_a_low_roll), "12 2 11 12 2");
    assert_string_equal(outcomes(rule_on_a_high_roll_alone), "1 3 1 2 3");
    assert_string_equal(outcomes(answer_and_rule), "3 1 2 3");
    assert_string_equal(outcomes(rule_and_answer_to_a_low_roll), "3 0 1 2 3 0");
    assert_string_equal(outcomes(rule_and_answer_to_a_high_roll), "0 3 0 1 2 3");
}

static int volley_of_arrows(void)
{
    for (int i = 0; i < 6; i++)
        if (roll_on("Rat", 1, 9) == 9)
            happen();
    return 0;
}

TEST(a_series_gives_up_after_three_hundred_trials)
{
    assert_int_equal(strlen(outcomes(volley_of_arrows)), 300 * strlen("0 ") - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dice_give_every_number_of_a_range),
        cmocka_unit_test(worst_and_best_are_for_the_player_but_no_luck_softens_an_answer),
        cmocka_unit_test(rolls_past_those_that_can_be_chosen_are_the_worst),
        cmocka_unit_test(one_trial_is_enough_if_only_answers_are_rolled),
        cmocka_unit_test(the_worst_and_the_best_are_enough_if_nothing_hangs_on_a_roll),
        cmocka_unit_test(every_mix_of_blows_is_tried_if_a_roll_changes_what_happens),
        cmocka_unit_test(where_rules_go_off_the_rolls_on_the_player_are_mixed_in_too),
        cmocka_unit_test(a_series_gives_up_after_three_hundred_trials),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
