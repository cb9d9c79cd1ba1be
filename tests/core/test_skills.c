/* What each stock skill does, and the roll and energy. */
#include "support/arena.h"

TEST(heavy_blow_strengthens_one_hit)
{
    STAGE("@d", .holds = "HeavyBlow");
    arena_use(arena, "HeavyBlow", SELF);
    arena_refused(arena, COMMAND(SG_SKILL), "no effect");
    arena_move(arena, SG_E, 1);
    int heavy = arena_wounds(arena, "Dummy");
    assert_true(heavy > 2);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_wounds(arena, "Dummy") - heavy, 2);
}

TEST(shove_throws_into_a_pit_but_not_what_is_carried)
{
    STAGE("@k.:", "k=Keeper", "Shove",
          "<entity name='Keeper' inherits='Dummy'><holds entity='Crystal'/><holds "
          "entity='Key'/></entity>");
    arena_use(arena, "Shove", AT(2, 1));
    assert_int_equal(arena_count(arena, "Keeper"), 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->keys, 1);
    assert_int_equal(arena->view->state, SG_WON);
}

TEST(shove_breaks_off_a_marked_attack)
{
    STAGE("@c...", "c=Cobra", "Shove");
    arena_wait(arena, 2);
    assert_true(arena_cell(arena, arena->view->at).flags & SG_MARKED);
    arena_use(arena, "Shove", AT(2, 1));
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(mend_heals_only_recent_wounds)
{
    STAGE("@^.^", "^=DartPlate", "Mend");
    arena_move(arena, SG_E, 2);
    int hurt = arena_hurt(arena);
    arena_wait(arena, 6);
    arena_refused(arena, COMMAND(SG_SKILL), "no fresh wounds");
    arena_move(arena, SG_E, 1);
    int fresh = arena_hurt(arena);
    arena_use(arena, "Mend", SELF);
    assert_between(arena_hurt(arena), hurt, fresh - 1);
}

TEST(sweep_strikes_every_neighbour)
{
    STAGE("d@dd", .holds = "Sweep");
    arena_use(arena, "Sweep", SELF);
    for (int i = 0; i < 3; i++)
        assert_int_equal(arena->view->things[i].hp < 100, i < 2);
}

TEST(quake_stuns)
{
    STAGE("@.B", .holds = "Quake");
    arena_wait(arena, 2);
    arena_use(arena, "Quake", SELF);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 0);
    arena_await(arena, "hits you");
}

TEST(piercing_shot_goes_through_a_line)
{
    STAGE("@d.d", .holds = "PiercingShot");
    arena_use(arena, "PiercingShot", AT(2, 1));
    assert_true(arena->view->things[0].hp < 100 && arena->view->things[1].hp < 100);
}

TEST(hook_drags_a_monster_to_you)
{
    STAGE("@...d", .holds = "Hook");
    arena_use(arena, "Hook", AT(5, 1));
    assert_at(arena_thing(arena, "Dummy").at, 2, 1);
}

TEST(swap_changes_places)
{
    STAGE("@::d", .holds = "Swap");
    arena_use(arena, "Swap", AT(4, 1));
    assert_at(arena->view->at, 4, 1);
    assert_at(arena_thing(arena, "Dummy").at, 1, 1);
}

TEST(sand_veil_hides_until_you_attack)
{
    STAGE("@.B", .holds = "SandVeil");
    arena_use(arena, "SandVeil", SELF);
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 2);
    assert_false(arena_thing(arena, "Brute").awake);
    arena_move(arena, SG_E, 1);
    arena_await(arena, "hits you");
    assert_int_equal(arena_find(arena, SG_STATUSES, "Veiled"), -1);
}

TEST(sunray_passes_a_shield)
{
    STAGE("@ G", "G=ShieldGuard", "Sunray");
    arena_use(arena, "Sunray", AT(1, 2));
    assert_true(arena_wounds(arena, "ShieldGuard") > 0);
}

TEST(sunray_kindles_only_fuel)
{
    STAGE("@.oo..", "o=Oil", "Sunray");
    arena_use(arena, "Sunray", AT(3, 1));
    assert_int_equal(arena_count(arena, "Fire"), 2);
    assert_int_equal(arena_count(arena, "Oil"), 0);
}

TEST(a_charmed_snake_fights_for_you)
{
    STAGE("@ad", "a=Asp", "CharmSnake");
    arena_use(arena, "CharmSnake", AT(2, 1));
    arena_await(arena, "asp bites the dummy");
    assert_int_equal(arena_hurt(arena), 0);
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Asp").at, 1, 1);
}

TEST(stillness_holds_until_a_wound)
{
    STAGE("@B", .holds = "Stillness", .points = {0, 0, 6});
    arena_wait(arena, 1);
    arena_use(arena, "Stillness", SELF);
    arena_wait(arena, 3);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_hurt(arena), 0);
    arena_wait(arena, 1);
    assert_int_equal(arena_hurt(arena), 5);
}

TEST(jolt_heals_and_throws_with_no_new_code)
{
    STAGE("@d...", .holds = "Jolt",
          .xml = "<entity name='Jolt'><Skill cost='2' target='creature'/><Heal "
                 "amount='3'/><Knockback distance='2'/></entity>");
    arena_move(arena, SG_E, 2);
    arena_use(arena, "Jolt", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 1);
    assert_at(arena_thing(arena, "Dummy").at, 4, 1);
    assert_int_equal(arena->view->energy, 18);
}

TEST(attributes_strengthen_weapons_and_skills)
{
    static const char *const scaled[SG_ATTRIBUTES] = {"Sweep", "PiercingShot", "Sunray"};
    for (int attribute = 0; attribute < SG_ATTRIBUTES; attribute++) {
        int least[2];
        for (int trained = 0; trained <= 1; trained++) {
            struct stage stage = {.map = "@d", .holds = scaled[attribute]};
            stage.points[(attribute + !trained) % SG_ATTRIBUTES] = 6;
            struct arena *arena = arena_open(state, stage);
            least[trained] =
                sg_game_preview(arena->game, &COMMAND(SG_SKILL, .target = {2, 1}))->hits[0].least;
        }

        assert_true(least[1] > least[0]);
    }
}

TEST(energy_runs_out_and_returns)
{
    STAGE("@d", .holds = "Dear",
          .xml = "<entity name='Dear'><Skill cost='20' target='creature'/></entity>");
    arena_refused(arena, COMMAND(SG_SKILL, .target = {1, 1}), "yourself");
    arena_use(arena, "Dear", AT(2, 1));
    arena_refused(arena, COMMAND(SG_SKILL, .target = {2, 1}), "energy");
    arena_refused(arena, COMMAND(SG_ROLL, .direction = SG_E), "energy");
    arena_wait(arena, 19);
    assert_int_equal(arena->view->energy, 2);
}

TEST(a_roll_passes_monsters_pits_and_plates)
{
    STAGE("@d:.^^.", "^=DartPlate");
    arena_roll(arena, SG_E);
    assert_at(arena->view->at, 4, 1);
    assert_int_equal(arena->view->turn, 1);
    assert_int_equal(arena->view->sand_ms, 179000);
    assert_int_equal(arena->view->energy, 17);
    arena_roll(arena, SG_E);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(walls_and_pits_shorten_a_roll)
{
    STAGE("..@.::");
    arena_refused(arena, COMMAND(SG_ROLL, .direction = SG_N), "no room");
    arena_roll(arena, SG_E);
    assert_at(arena->view->at, 4, 1);
    arena_move(arena, SG_W, 1);
    arena_roll(arena, SG_W);
    assert_at(arena->view->at, 1, 1);
}

TEST(rolling_into_a_monster_is_a_stumble)
{
    STAGE("@..B");
    const struct sg_preview *preview =
        sg_game_preview(arena->game, &COMMAND(SG_ROLL, .direction = SG_E));
    assert_true(preview->stumbles);
    assert_int_equal(preview->hits[0].most, 5);
    arena_roll(arena, SG_E);
    assert_at(arena->view->at, 3, 1);
    assert_contains(arena->said, "stumble");
    assert_int_equal(arena_hurt(arena), 5);
}

TEST(a_marked_landing_hurts)
{
    STAGE("c...@", "c=Cobra");
    arena_wait(arena, 2);
    arena_roll(arena, SG_W);
    assert_contains(arena->said, "spits on you");
}

TEST(what_would_do_nothing_is_refused)
{
    STAGE("@0:d", "0=Vase", "Swap CharmSnake Figs BaFeather");
    arena_refused(arena, COMMAND(SG_SKILL, .target = {2, 1}), "no effect");
    arena_refused(arena, COMMAND(SG_SKILL, .index = 1, .target = {2, 1}), "no effect");
    arena_refused(arena, COMMAND(SG_USE), "no effect");
    arena_refused(arena, COMMAND(SG_USE, .index = 1, .target = {3, 1}), "no effect");
}

TEST(a_preview_shows_nothing_unseen)
{
    STAGE("@\".B..", .holds = "Sunray");
    const struct sg_preview *preview =
        sg_game_preview(arena->game, &COMMAND(SG_ROLL, .direction = SG_E));
    assert_true(!preview->stumbles && !preview->hit_count);
    preview = sg_game_preview(arena->game, &COMMAND(SG_SKILL, .target = {2, 1}));
    assert_true(preview->cell_count == 1 && !preview->hit_count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(heavy_blow_strengthens_one_hit),
        ARENA_TEST(shove_throws_into_a_pit_but_not_what_is_carried),
        ARENA_TEST(shove_breaks_off_a_marked_attack),
        ARENA_TEST(mend_heals_only_recent_wounds),
        ARENA_TEST(sweep_strikes_every_neighbour),
        ARENA_TEST(quake_stuns),
        ARENA_TEST(piercing_shot_goes_through_a_line),
        ARENA_TEST(hook_drags_a_monster_to_you),
        ARENA_TEST(swap_changes_places),
        ARENA_TEST(sand_veil_hides_until_you_attack),
        ARENA_TEST(sunray_passes_a_shield),
        ARENA_TEST(sunray_kindles_only_fuel),
        ARENA_TEST(a_charmed_snake_fights_for_you),
        ARENA_TEST(stillness_holds_until_a_wound),
        ARENA_TEST(jolt_heals_and_throws_with_no_new_code),
        ARENA_TEST(attributes_strengthen_weapons_and_skills),
        ARENA_TEST(energy_runs_out_and_returns),
        ARENA_TEST(a_roll_passes_monsters_pits_and_plates),
        ARENA_TEST(walls_and_pits_shorten_a_roll),
        ARENA_TEST(rolling_into_a_monster_is_a_stumble),
        ARENA_TEST(a_marked_landing_hurts),
        ARENA_TEST(what_would_do_nothing_is_refused),
        ARENA_TEST(a_preview_shows_nothing_unseen),
    };
    return cmocka_run_group_tests_name("skills", tests, NULL, NULL);
}
