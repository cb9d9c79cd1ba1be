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

TEST(fire_is_asked_about_only_if_it_can_hurt)
{
    STAGE("@f", "f=Fire");
    assert_asks(COMMAND(SG_MOVE, .direction = SG_E), "risk the fire");
    RESTAGE("@f", "f=Fire", "SalamanderSkin");
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, .direction = SG_E)), SG_DONE);
    assert_int_equal(arena_try(arena, COMMAND(SG_WAIT)), SG_DONE);
}

TEST(the_deathless_stay_down_if_they_die_ablaze)
{
    const char *const cast = XML(KILLER, AIMED_SKILL("Light", "<Afflict status='Ablaze'/>"),
                                 HEIR("Lich", "Dummy", HOLDS("DeathlessAffix")));
    STAGE("@l", "l=Lich", "Smite Light", cast);
    arena_use(arena, "Smite", AT(2, 1));
    assert_int_equal(arena_count(arena, "Lich"), 1);
    RESTAGE("@l", "l=Lich", "Smite Light", cast);
    arena_use(arena, "Light", AT(2, 1));
    arena_use(arena, "Smite", AT(2, 1));
    assert_int_equal(arena_count(arena, "Lich"), 0);
}

TEST(a_free_step_does_not_make_the_whole_way_look_free)
{
    STAGE("@...........", .holds = "WingedSandals StoneHeart");
    for (int x = 1; x <= 7; x++) {
        struct sg_command travel = COMMAND(SG_TRAVEL, .target = AT(x + 4, 1));
        assert_int_equal(sg_game_preview(arena->game, &travel)->sand_ms, 4 * 530);
        arena_move(arena, SG_E, 1);
    }
}

TEST(a_heavy_blow_doubles_a_blow_and_not_a_shot)
{
    STAGE("@d", .holds = "HeavyBlow Dart Jab",
          .xml = XML(AIMED_SKILL("Dart", DAMAGE(3, "ranged")),
                     AIMED_SKILL("Jab", DAMAGE(3, "melee"))));
    struct sg_command shot = COMMAND(SG_SKILL, .index = 1, .target = AT(2, 1)), blow = shot;
    blow.index = 2;
    int shot_before = sg_game_preview(arena->game, &shot)->hits[0].most;
    int blow_before = sg_game_preview(arena->game, &blow)->hits[0].most;
    arena_use(arena, "HeavyBlow", SELF);
    assert_int_equal(sg_game_preview(arena->game, &shot)->hits[0].most, shot_before);
    assert_int_equal(sg_game_preview(arena->game, &blow)->hits[0].most, 2 * blow_before);
}

TEST(no_bonus_makes_gold_pay_under_the_blood_price)
{
    STAGE("@$", "$=Coin", "BloodPrice GildedHand");
    arena_move(arena, SG_E, 1);
    assert_said("Gold! +0");
}

TEST(a_pack_is_not_roused_through_a_wall)
{
    STAGE("@r#r .r##", "r=Napper",
          .xml = HEIR("Napper", "Dummy", "<Mind sight='0' rouses='true'/>")
              SWITCH("fixed_floors_have_rooms='false'"));
    arena_do(arena, COMMAND(SG_FOG));
    arena_move(arena, SG_E, 1);
    assert_null(strstr(arena_describe_cell(arena, AT(2, 2)), "asleep"));
    assert_contains(arena_describe_cell(arena, AT(4, 1)), "asleep");
}

TEST(the_character_sheet_says_that_mending_needs_a_fresh_wound)
{
    STAGE("@", .holds = "Mend");
    assert_contains(arena_describe_player(arena), "of fresh wounds");
}

TEST(exploring_leaves_a_hive_alone)
{
    STAGE("@h..........", "h=Hive");
    arena_refused(arena, COMMAND(SG_EXPLORE), "hazard");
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
        ARENA_TEST(fire_is_asked_about_only_if_it_can_hurt),
        ARENA_TEST(the_deathless_stay_down_if_they_die_ablaze),
        ARENA_TEST(a_free_step_does_not_make_the_whole_way_look_free),
        ARENA_TEST(a_heavy_blow_doubles_a_blow_and_not_a_shot),
        ARENA_TEST(no_bonus_makes_gold_pay_under_the_blood_price),
        ARENA_TEST(a_pack_is_not_roused_through_a_wall),
        ARENA_TEST(the_character_sheet_says_that_mending_needs_a_fresh_wound),
        ARENA_TEST(exploring_leaves_a_hive_alone),
    };
    return cmocka_run_group_tests_name("stock fights", tests, NULL, NULL);
}
