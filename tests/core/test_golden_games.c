/* Played games hash alike on every compiler and CPU. The blueprints are this test's own, so only a
 * change of rules moves a hash: then check that it was meant, and write the new one here. */
#include <inttypes.h>

#include "base/memory.h"
#include "support/blueprints.h"
#include "support/dice.h"
#include "support/test.h"

static const char things[] =
    "<terrain name='Wall' glyph='#' solid='true' opaque='true'/><terrain name='Floor' glyph='.'/>"
    "<terrain name='Reeds' glyph='!' opaque='true' burns_to='Floor'/>"
    "<entity name='Hero'><Player/><Health max='30' cap='40'/><Energy/><Inventory/>"
    "<Damage min='2' max='5' scaling='might'/></entity>"
    "<entity name='Blast'><Skill cost='2' target='cell'/><Area shape='line'/><Damage max='4'/>"
    "<Knockback distance='2'/><Spawn entity='Fire'/></entity>"
    "<entity name='Fire'><Hazard/><Flame/><Lifetime turns='3'/><Trigger on='turn'/><Damage "
    "harm='fire'/></entity>"
    "<entity name='Slow'><Status/><Lifetime turns='4'/><Bonus step='50'/></entity>"
    "<entity name='Biter'><Mind/><Hunter/><Tactic/><Health max='9'/><Damage max='4'/>"
    "<Venom status='Slow'/><holds entity='Coin' chance='50'/></entity>"
    "<entity name='Spitter' inherits='Biter'><Aim range='5'/><Area/><Windup/><Split/></entity>"
    "<entity name='Coin'><Item/><Gold/></entity><entity name='Gem'><Item/><Crystal/></entity>"
    "<entity name='Box'><Openable/><Chest/><Inventory/></entity><entity "
    "name='Down'><Stairs/></entity>"
    "<entity name='Doom'><Nemesis/></entity>"
    "<theme name='Marsh' n='2'><legend char='r' terrain='Reeds'/><sample>\n"
    "......\n.rr...\n.rr.#.\n......\n</sample></theme>"
    "<floor name='Halls' layout='rooms' width='80' height='36' min_rooms='20' max_rooms='24'"
    " stairs='Down' crystals='3' crystals_needed='2' crystal='Gem' crystal_chest='Box'>"
    "<rooms theme='Marsh'/><scatter entity='Biter' least='9'/><scatter entity='Spitter' least='5'/>"
    "<scatter entity='Coin' least='12'/></floor>"
    "<preset name='hero' entity='Hero' might='2'><holds entity='Blast'/></preset>"
    "<mode name='run' floors='Halls, Halls' start_seconds='240' turn_ms='500' death_seconds='60' "
    "hunter='Doom'/>";

TEST(played_games_keep_their_hashes)
{
    static const uint64_t golden[] = {0xad4dd6d94bb636ad, 0x5731e05019c33c67, 0x7aa14ae7a73e6b5b,
                                      0xed7b5c2531d96b23};
    struct sg_blueprints *blueprints = blueprints_alone(things);
    int wrong = 0;
    for (int seed = 0; seed < COUNT_OF(golden); seed++) {
        struct sg_game *game = game_or_fail(blueprints, (struct sg_setup){.seed = (uint64_t)seed});
        struct random random = sg_random_stream((uint64_t)seed, "golden", 0);
        for (int step = 0; step < 800; step++) {
            struct sg_command command = dice_command(sg_game_view(game), &random);
            sg_game_do(game, &command);
        }
        assert_true(sg_game_view(game)->turn > 100);
        if (sg_game_hash(game) != golden[seed] && ++wrong)
            print_message("seed %d: 0x%016" PRIx64 "\n", seed, sg_game_hash(game));
        sg_game_free(game);
    }
    sg_blueprints_free(blueprints);
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(played_games_keep_their_hashes)};
    return cmocka_run_group_tests_name("golden games", tests, NULL, NULL);
}
