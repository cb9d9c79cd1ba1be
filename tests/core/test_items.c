/* Each stock weapon, armour, amulet, consumable and powerup does what sets it apart. */
#include "support/arena.h"

static int hit_taken(void **state, const char *holds)
{
    STAGE("@B", .holds = holds);
    arena_wait(arena, 2);
    return arena_hurt(arena);
}

static struct sg_hit blow_at(struct arena *arena, enum sg_direction direction)
{
    const struct sg_preview *preview =
        sg_game_preview(arena->game, &COMMAND(SG_MOVE, .direction = direction));
    assert_int_equal(preview->hit_count, 1);
    return preview->hits[0];
}

TEST(a_khopesh_cleaves)
{
    STAGE(".d @d dd", .holds = "Khopesh");
    arena_move(arena, SG_E, 1);
    for (int i = 0; i < arena->view->thing_count; i++)
        assert_int_equal(arena->view->things[i].hp < 100, arena->view->things[i].at.x == 2);
}

TEST(a_khopesh_spares_allies_and_not_things)
{
    STAGE(".u @% .d", "u=ServantShabti %=Crate", "Khopesh");
    arena_move(arena, SG_E, 1);
    assert_non_null(strstr(arena->said, "cleave the dummy"));
    assert_non_null(strstr(arena->said, "crate"));
    assert_int_equal(arena_wounds(arena, "ServantShabti"), 0);
}

TEST(a_spear_reaches)
{
    STAGE("@.d", .holds = "Spear");
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 1, 1);
    assert_true(arena_wounds(arena, "Dummy") > 0);
}

TEST(a_mace_knocks_back)
{
    STAGE("@d.", .holds = "Mace");
    arena_move(arena, SG_E, 1);
    assert_at(arena_thing(arena, "Dummy").at, 3, 1);
}

TEST(a_dagger_bites_after_a_roll)
{
    STAGE("@...d", .holds = "Dagger");
    arena_roll(arena, SG_E);
    int after_roll = blow_at(arena, SG_E).least;
    arena_move(arena, SG_E, 1);
    assert_true(arena_wounds(arena, "Dummy") >= after_roll);
    assert_true(blow_at(arena, SG_E).most < after_roll);
}

TEST(a_staff_strikes_with_spirit)
{
    STAGE("@d", .holds = "Staff", .points = {6, 0, 0});
    int unschooled = blow_at(arena, SG_E).most;
    RESTAGE("@d", .holds = "Staff", .points = {0, 0, 6});
    assert_true(blow_at(arena, SG_E).most > unschooled);
}

TEST(a_torch_ignores_a_shield)
{
    STAGE("@ G", "G=ShieldGuard", "Torch");
    arena_move(arena, SG_S, 1);
    assert_true(arena_wounds(arena, "ShieldGuard") > 0);
}

TEST(ranged_weapons_reload_only_when_you_keep_still)
{
    static const char *const weapons[] = {"Sling", "Bow", "Throwstick"};
    for (int i = 0; i < 3; i++) {
        STAGE("@.d ...", .holds = weapons[i]);
        arena_fire(arena, AT(3, 1));
        assert_true(arena_wounds(arena, "Dummy") > 0);
        int turns = arena->view->lists[SG_PACK].items[0].turns;
        for (int step = 0; step < 6; step++)
            arena_move(arena, step % 2 ? SG_N : SG_S, 1);
        arena_refused(arena, COMMAND(SG_FIRE, .target = {3, 1}), "Not loaded");
        arena_wait(arena, turns);
        arena_fire(arena, AT(3, 1));
    }
}

TEST(a_shot_stops_at_the_first_creature)
{
    STAGE("@0d.d.....", "0=Vase", "Bow");
    arena_refused(arena, COMMAND(SG_FIRE, .target = {4, 1}), "no target");
    arena_refused(arena, COMMAND(SG_FIRE, .target = {9, 1}), "cannot see");
    arena_fire(arena, AT(5, 1));
    assert_int_equal(arena_count(arena, "Vase"), 1);
    assert_true(arena->view->things[1].hp < 100 && arena->view->things[2].hp == 100);
}

TEST(a_throwstick_stuns)
{
    STAGE("@.B", .holds = "Throwstick");
    arena_fire(arena, AT(3, 1));
    assert_string_equal(arena_thing(arena, "Brute").intent, "helpless");
}

TEST(every_armour_softens_a_blow)
{
    static const char *const armours[] = {"PaddedLinen", "CrocodileHide", "BronzeScales",
                                          "StonePlate"};
    for (int i = 0; i < 4; i++)
        assert_between(hit_taken(state, armours[i]), 1, 4);
}

TEST(linen_stifles)
{
    STAGE("@", .holds = "PaddedLinen");
    assert_true(arena->view->max_energy < 20);
    arena_use(arena, "PaddedLinen", SELF);
    assert_int_equal(arena->view->max_energy, 20);
}

TEST(hide_shortens_a_roll)
{
    STAGE("@....", .holds = "CrocodileHide");
    arena_roll(arena, SG_E);
    assert_at(arena->view->at, 3, 1);
}

TEST(scales_jingle)
{
    STAGE("@.+B", "+=Door", "BronzeScales");
    arena_move(arena, SG_E, 1);
    arena_await(arena, "hits you");
}

TEST(plate_is_slow_and_steady)
{
    STAGE("@...Y", "Y=Antlion", "StonePlate");
    arena_move(arena, SG_E, 1);
    assert_true(arena->view->sand_ms < 179500);
    arena_wait(arena, 6);
    assert_at(arena->view->at, 2, 1);
}

TEST(an_ankh_takes_one_death)
{
    STAGE("@B", .holds = "Ankh");
    arena_await(arena, "The ankh takes your death");
    assert_int_equal(arena->view->deaths, 0);
    assert_int_equal(arena->view->lists[SG_PACK].count, 0);
    arena_await(arena, "You die");
}

TEST(a_cobra_amulet_stops_venom)
{
    STAGE("@a", "a=Asp", "CobraAmulet");
    arena_await(arena, "bites");
    assert_int_equal(arena->view->lists[SG_STATUSES].count, 0);
}

TEST(a_sun_amulet_leaves_harmless_fire)
{
    STAGE("@.", .holds = "SunAmulet");
    arena_roll(arena, SG_E);
    assert_at(arena_thing(arena, "Fire").at, 1, 1);
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_gold_scarab_raises_the_price_of_gold)
{
    STAGE("@$", "$=Coin", "GoldScarab");
    arena_move(arena, SG_E, 1);
    assert_true(arena->view->sand_ms > 181500);
}

TEST(a_cat_amulet_shortens_their_sight)
{
    STAGE("@....B", .holds = "CatAmulet");
    arena_wait(arena, 2);
    assert_false(arena_thing(arena, "Brute").awake);
    arena_move(arena, SG_E, 3);
    assert_true(arena_thing(arena, "Brute").awake);
}

TEST(a_thorn_amulet_hurts_attackers)
{
    STAGE("@B", .holds = "ThornAmulet");
    arena_wait(arena, 2);
    assert_true(arena_wounds(arena, "Brute") > 0);
}

TEST(a_vulture_amulet_feeds_on_kills)
{
    STAGE("@...s", "s=Scarab", "VultureAmulet");
    arena_roll(arena, SG_E);
    arena_slay(arena, SG_E, "Scarab");
    assert_true(arena->view->energy > 17);
}

TEST(a_lion_amulet_wakes_at_half_health)
{
    STAGE("@B", .holds = "LionAmulet");
    assert_int_equal(blow_at(arena, SG_E).most, 2);
    arena_wait(arena, 11);
    assert_true(blow_at(arena, SG_E).most > 2);
}

TEST(figs_and_honey_heal_and_honey_cures)
{
    STAGE("B.@a", "a=Asp", "Figs Honey Stillness", .points = {0, 0, 6});
    arena_wait(arena, 5);
    arena_use(arena, "Stillness", SELF);
    int hurt = arena_hurt(arena);
    assert_true(arena_find(arena, SG_STATUSES, "Poisoned") >= 0);
    arena_use(arena, "Honey", SELF);
    assert_int_equal(arena_find(arena, SG_STATUSES, "Poisoned"), -1);
    int salved = arena_hurt(arena);
    arena_use(arena, "Figs", SELF);
    assert_true(arena_hurt(arena) < salved && salved < hurt);
    assert_int_equal(arena->view->lists[SG_PACK].count, 0);
}

TEST(lotus_restores_energy)
{
    STAGE("@...", .holds = "Lotus");
    arena_roll(arena, SG_E);
    arena_use(arena, "Lotus", SELF);
    assert_int_equal(arena->view->energy, 20);
}

TEST(a_flask_adds_sand)
{
    STAGE("@", .holds = "SandFlask");
    arena_use(arena, "SandFlask", SELF);
    assert_true(arena->view->sand_ms > 180000);
}

TEST(natron_hardens)
{
    STAGE("@B", .holds = "Natron");
    arena_use(arena, "Natron", SELF);
    arena_wait(arena, 1);
    assert_between(arena_hurt(arena), 1, 4);
}

TEST(incense_hides)
{
    STAGE("@B", .holds = "Incense");
    arena_use(arena, "Incense", SELF);
    arena_wait(arena, 3);
    assert_int_equal(arena_hurt(arena), 0);
}

TEST(a_fire_pot_and_a_gas_jar_fill_an_area)
{
    static const char *const pots[][2] = {{"FirePot", "Fire"}, {"GasJar", "Gas"}};
    for (int i = 0; i < 2; i++) {
        STAGE("..... @..d. .....", .holds = pots[i][0]);
        arena_use(arena, pots[i][0], AT(4, 2));
        assert_int_equal(arena_count(arena, pots[i][1]), 9);
        assert_true(arena_wounds(arena, "Dummy") > 0);
        arena_wait(arena, 10);
        assert_int_equal(arena_count(arena, pots[i][1]), 0);
    }
}

TEST(poppy_dust_stills)
{
    STAGE("@..B", .holds = "PoppyDust");
    arena_wait(arena, 1);
    arena_use(arena, "PoppyDust", AT(4, 1));
    arena_wait(arena, 1);
    assert_at(arena_thing(arena, "Brute").at, 4, 1);
}

TEST(a_ba_feather_carries_you)
{
    STAGE("@:::.", .holds = "BaFeather");
    arena_use(arena, "BaFeather", AT(5, 1));
    assert_at(arena->view->at, 5, 1);
}

TEST(speed_makes_some_steps_free)
{
    STAGE("@s......", "s=SpeedPowerup");
    arena_move(arena, SG_E, 7);
    assert_int_equal(arena->view->turn, 5);
    assert_int_equal(arena->view->sand_ms, 177500);
}

TEST(the_attack_powerup_adds_damage)
{
    STAGE("@ad", "a=AttackPowerup");
    arena_move(arena, SG_E, 2);
    assert_true(arena_wounds(arena, "Dummy") > 2);
}

TEST(a_full_pack_refuses_and_a_drop_makes_room)
{
    STAGE("@hk", "h=Honey k=Key", "Figs Figs Figs Figs Figs Figs");
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "no room");
    arena_refused(arena, COMMAND(SG_TAKE), "pack is full");
    arena_do(arena, COMMAND(SG_DROP));
    arena_do(arena, COMMAND(SG_TAKE));
    assert_true(arena_find(arena, SG_PACK, "Honey") >= 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->keys, 1);
    arena_do(arena, COMMAND(SG_DROP));
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena->view->lists[SG_PACK].count, 5);
}

TEST(gear_replaces_what_is_in_its_slot)
{
    STAGE("@", .holds = "Mace Spear");
    const struct sg_items *pack = &arena->view->lists[SG_PACK];
    assert_true(pack->items[0].worn && !pack->items[1].worn);
    arena_use(arena, "Spear", SELF);
    assert_true(!pack->items[0].worn && pack->items[1].worn);
}

TEST(a_shrine_sells_for_sand)
{
    STAGE("@^_", "^=DartPlate _=Shrine");
    arena_refused(arena, COMMAND(SG_BUY), "on offer");
    arena_move(arena, SG_E, 2);
    int healing = arena_find(arena, SG_OFFERS, "Restoration"),
        offers = arena->view->lists[SG_OFFERS].count;
    int price = arena->view->lists[SG_OFFERS].items[healing].price_ms, sand = arena->view->sand_ms;
    arena_do(arena, COMMAND(SG_BUY, .index = healing));
    assert_int_equal(arena_hurt(arena), 0);
    assert_int_equal(arena->view->sand_ms, sand - price);
    assert_int_equal(arena->view->lists[SG_OFFERS].count, offers - 1);
}

TEST(blessings_last)
{
    STAGE("@",
          .holds = "GiftOfMight GiftOfSpirit GiftOfLife GiftOfAgility GiftOfAgility GiftOfAgility");
    assert_true(arena->view->max_hp > 102 && arena->view->max_energy > 20);
    assert_int_equal(arena->view->lists[SG_PACK].count, 0);
    assert_int_equal(sg_game_preview(arena->game, &COMMAND(SG_ROLL))->energy, 2);
}

TEST(a_mace_cannot_hold_a_foe_off_for_ever)
{
    STAGE("@B....", .holds = "Mace");
    arena_move(arena, SG_E, 4);
    assert_true(arena_hurt(arena) > 0);
}

TEST(heavy_blow_works_with_a_torch)
{
    STAGE("@d", .holds = "Torch HeavyBlow");
    int plain = blow_at(arena, SG_E).most;
    arena_use(arena, "HeavyBlow", SELF);
    assert_true(blow_at(arena, SG_E).most > plain);
    arena_move(arena, SG_E, 1);
    assert_int_equal(blow_at(arena, SG_E).most, plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_khopesh_cleaves),
        ARENA_TEST(a_khopesh_spares_allies_and_not_things),
        ARENA_TEST(a_spear_reaches),
        ARENA_TEST(a_mace_knocks_back),
        ARENA_TEST(a_dagger_bites_after_a_roll),
        ARENA_TEST(a_staff_strikes_with_spirit),
        ARENA_TEST(a_torch_ignores_a_shield),
        ARENA_TEST(ranged_weapons_reload_only_when_you_keep_still),
        ARENA_TEST(a_shot_stops_at_the_first_creature),
        ARENA_TEST(a_throwstick_stuns),
        ARENA_TEST(every_armour_softens_a_blow),
        ARENA_TEST(linen_stifles),
        ARENA_TEST(hide_shortens_a_roll),
        ARENA_TEST(scales_jingle),
        ARENA_TEST(plate_is_slow_and_steady),
        ARENA_TEST(an_ankh_takes_one_death),
        ARENA_TEST(a_cobra_amulet_stops_venom),
        ARENA_TEST(a_sun_amulet_leaves_harmless_fire),
        ARENA_TEST(a_gold_scarab_raises_the_price_of_gold),
        ARENA_TEST(a_cat_amulet_shortens_their_sight),
        ARENA_TEST(a_thorn_amulet_hurts_attackers),
        ARENA_TEST(a_vulture_amulet_feeds_on_kills),
        ARENA_TEST(a_lion_amulet_wakes_at_half_health),
        ARENA_TEST(figs_and_honey_heal_and_honey_cures),
        ARENA_TEST(lotus_restores_energy),
        ARENA_TEST(a_flask_adds_sand),
        ARENA_TEST(natron_hardens),
        ARENA_TEST(incense_hides),
        ARENA_TEST(a_fire_pot_and_a_gas_jar_fill_an_area),
        ARENA_TEST(poppy_dust_stills),
        ARENA_TEST(a_ba_feather_carries_you),
        ARENA_TEST(speed_makes_some_steps_free),
        ARENA_TEST(the_attack_powerup_adds_damage),
        ARENA_TEST(a_full_pack_refuses_and_a_drop_makes_room),
        ARENA_TEST(gear_replaces_what_is_in_its_slot),
        ARENA_TEST(a_shrine_sells_for_sand),
        ARENA_TEST(blessings_last),
        ARENA_TEST(a_mace_cannot_hold_a_foe_off_for_ever),
        ARENA_TEST(heavy_blow_works_with_a_torch),
    };
    return cmocka_run_group_tests_name("items", tests, NULL, NULL);
}
