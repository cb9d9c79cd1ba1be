/* Where stock content meets other stock content, and play once showed it going wrong. */
#include "support/observe.h"
#include "support/props.h"

#define KILLER AIMED_SKILL("Smite", DAMAGE(900, "force"))

TEST(a_spear_does_not_reach_out_from_a_veil)
{
    STAGE("@.d", .holds = "Spear SandVeil");
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 1, 1);
    arena_use(arena, "SandVeil", SELF);
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 2, 1);
    assert_true(arena_find(arena, SG_STATUSES, "Veiled") >= 0);
}

TEST(wrappings_do_not_rise_once_trodden_on)
{
    STAGE("@M.", "M=Mummy", "Smite", KILLER);
    arena_use(arena, "Smite", AT(2, 1));
    assert_int_equal(arena_count(arena, "Wrappings"), 1);
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_count(arena, "Wrappings"), 0);
}

TEST(a_casket_gives_one_relic_of_two_and_is_gone)
{
    STAGE("@m.", "m=Mule", "Smite", XML(KILLER, HEIR("Mule", "Dummy", HOLDS("Casket"))));
    arena_use(arena, "Smite", AT(2, 1));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 2);
    arena_do(arena, COMMAND(SG_BUY, .index = 1));
    assert_int_equal(arena->view->relics.count, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Casket"), 0);
}

TEST(relics_for_shots_are_offered_to_those_who_shoot)
{
    const char *const stall = ENTITY("Stall", "<Shop/>" HOLDS("LeadShot"));
    STAGE("@s", "s=Stall", "Khopesh", stall);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 0);
    RESTAGE("@s", "s=Stall", "Sling", stall);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, 1);
}

TEST(wounds_do_not_break_the_pharaohs_chant)
{
    STAGE("@k...", "k=King", .xml = HEIR("King", "Dummy", HOLDS("RoyalChant")));
    for (int blows = 0; !arena_count(arena, "Mummy"); blows++) {
        assert_true(blows < 8);
        arena_move(arena, SG_E, 1);
    }
}

TEST(a_blow_on_what_has_no_health_gives_no_number)
{
    STAGE("@R", "R=Keystone");
    arena_move(arena, SG_E, 1);
    assert_said("to no effect");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_spear_does_not_reach_out_from_a_veil),
        ARENA_TEST(wrappings_do_not_rise_once_trodden_on),
        ARENA_TEST(a_casket_gives_one_relic_of_two_and_is_gone),
        ARENA_TEST(relics_for_shots_are_offered_to_those_who_shoot),
        ARENA_TEST(wounds_do_not_break_the_pharaohs_chant),
        ARENA_TEST(a_blow_on_what_has_no_health_gives_no_number),
    };
    return cmocka_run_group_tests_name("stock fights", tests, NULL, NULL);
}
