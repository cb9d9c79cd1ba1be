/* The screens of offers, found gear, curses and the record. */
#include "terminal/fixture.h"

#define BAZAAR "--blueprints", "tests/terminal/builds.xml"

static struct pty *play(struct fixture *fixture)
{
    return fixture_play(fixture, (struct pty_setup){0}, WORDS(BAZAAR, "--preset", "buyer"));
}

FIXTURE_TEST(an_offer_shows_its_price_what_is_left_and_what_it_works_with)
{
    struct pty *pty = play(fixture);
    fixture_press(fixture, "dg", "choose one relic");
    pty_expect(pty, "20 s, leaves 2:40");
    pty_expect(pty, "It binds.");
    struct sg_point kin = pty_find(pty, "Works with your spark");
    assert_int_equal(kin.y, pty_find(pty, "It catches.").y + 1);
    pty_click(pty, kin);
    pty_expect(pty, "A relic of fire, of which you have 1.");
    pty_click(pty, kin);
    pty_expect(pty, "You take the tinder.");
    fixture_press(fixture, "iwx", "It catches.");
    fixture_press(fixture, "w", "It glows.");
}

FIXTURE_TEST(a_skill_with_nothing_to_do_does_not_ask_for_energy)
{
    fixture_play(fixture, (struct pty_setup){0}, WORDS(BAZAAR, "--preset", "priest"));
    fixture_press(fixture, "v", "energy, not now");
}

FIXTURE_TEST(found_gear_is_compared_and_one_key_exchanges_it)
{
    struct pty *pty = play(fixture);
    fixture_press(fixture, "dd", "and have the stick");
    fixture_press(fixture, "g", "Found: Club");
    pty_expect(pty, "Yours: Stick");
    fixture_press(fixture, "a", "You ready it.");
    fixture_press(fixture, "i", "Pack 0/");
    pty_expect(pty, "> club");
}

FIXTURE_TEST(a_win_opens_a_curse_on_the_title_screen_and_fills_the_record)
{
    struct pty *pty = fixture_run(fixture, (struct pty_setup){0}, WORDS(BAZAAR));
    pty_expect(pty, "Record and codex");
    assert_int_equal(pty_find(pty, "Curse").x, -1);
    play(fixture);
    fixture_press(fixture, "ddd", "Victory");
    pty = fixture_run(fixture, (struct pty_setup){0}, WORDS(BAZAAR));
    pty_expect(pty, "0 of 1 open");
    fixture_press(fixture, "r", "1 run, 1 win");
    pty_click(pty, pty_find(pty, "Relics"));
    pty_expect(pty, "It binds.");
    fixture_escape(fixture, "It binds.");
    fixture_press(fixture, "us\r", "1 of 1 open");
    fixture_press(fixture, "p", "Curse 1 adds");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        fixture_test(an_offer_shows_its_price_what_is_left_and_what_it_works_with),
        fixture_test(a_skill_with_nothing_to_do_does_not_ask_for_energy),
        fixture_test(found_gear_is_compared_and_one_key_exchanges_it),
        fixture_test(a_win_opens_a_curse_on_the_title_screen_and_fills_the_record),
    };
    return cmocka_run_group_tests_name("builds", tests, NULL, NULL);
}
