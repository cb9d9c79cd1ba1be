/* The parts that things are made of: looks and disguises, doors and chests, signs and items. */
#include "support/observe.h"
#include "support/props.h"

static bool has_flag(const struct arena *arena, struct sg_point at, enum sg_flag flag)
{
    return arena_cell(arena, at).flags & flag;
}

TEST(a_disguise_hides_all_even_an_affix_until_its_wearer_wakes)
{
    STAGE("@m dr", "m=Mimic r=Totem",
          .xml = XML(HEIR("Mimic", "Dummy",
                          "<Look color='plant'/><Mind sight='0'/><Affix word='gilded' "
                          "color='gold'/><Flammable/>"
                          "<Disguise glyph='U' color='clay' label='urn' description='Plain.'/>"),
                     ENTITY("Totem", "<Look label='idol' color='bone'/><Affix word='old'/>")));
    assert_string_equal(arena_describe_cell(arena, AT(2, 1)), "Urn\nPlain.\n");
    assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, 'U');
    assert_int_equal(arena_cell(arena, AT(2, 1)).color, SG_COLOR_CLAY);
    assert_true(has_flag(arena, AT(2, 1), SG_BREAKABLE));
    arena_move(arena, SG_E, 1);
    assert_string_equal(arena_thing(arena, "Mimic").label, "gilded dummy");
    assert_int_equal(arena_cell(arena, AT(2, 1)).color, SG_COLOR_GOLD);
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "Burns");
    /* An affix without a colour leaves that alone. */
    assert_string_equal(arena_thing(arena, "Totem").label, "old idol");
    assert_int_equal(arena_cell(arena, AT(2, 2)).color, SG_COLOR_BONE);
}

#define GATE                                                                                       \
    ENTITY(                                                                                        \
        "Gate",                                                                                    \
        "<Look glyph='+' label='gate' description='Shut.'/><Door/><Lock seconds='7' noise='3'/>"   \
        "<Openable open_glyph='/' open_label='gateway'/>")
#define SLEEPER(name) HEIR(name, "Dummy", "<Mind sight='0'/>")

TEST(a_key_opens_a_lock_at_once_and_quietly_and_is_used_up)
{
    STAGE("@g.s", "g=Gate s=Sleeper", "Key", XML(GATE, SLEEPER("Sleeper")));
    assert_true(has_flag(arena, AT(2, 1), SG_LOCKED));
    assert_false(has_flag(arena, AT(3, 1), SG_IN_SIGHT));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS);
    assert_int_equal(arena_tone(arena, "turns in the lock"), SG_TONE_GOOD);
    assert_int_equal(arena->view->keys, 0);
    assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, '/');
    assert_string_equal(arena_describe_cell(arena, AT(2, 1)), "Gateway\n");
    assert_false(arena_thing(arena, "Sleeper").awake);
}

TEST(a_forced_lock_is_heard_so_far_and_leaves_a_plain_door)
{
    STAGE("@g..nf", "g=Gate n=Near f=Far", .xml = XML(GATE, SLEEPER("Near"), SLEEPER("Far")));
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), 7000);
    assert_int_equal(arena_tone(arena, "gives way"), SG_TONE_BAD);
    assert_true(has_flag(arena, AT(2, 1), SG_CLOSED));
    assert_false(has_flag(arena, AT(2, 1), SG_LOCKED));
    assert_lacks(arena_describe_cell(arena, AT(2, 1)), "Locked");
    assert_int_equal(arena_cost(arena, COMMAND(SG_MOVE, SG_E)), TURN_MS);
    assert_not_said("gives way");
    assert_false(arena_thing(arena, "Far").awake);
}

TEST(a_chest_hands_over_all_that_it_holds_and_then_looks_spent)
{
    STAGE("e@bc", "e=Chest b=Box c=Crystal",
          .xml = XML(ENTITY("Fish", "<Item/>"),
                     HEIR("Box", "Chest", HOLDS("Fish") HOLDS("Key") HOLDS("Crystal"))));
    assert_true(has_flag(arena, AT(3, 1), SG_LOOT));
    assert_int_not_equal(arena_cell(arena, AT(3, 1)).color, SG_COLOR_SHADOW);
    arena_move(arena, SG_E, 1);
    assert_not_said("nothing inside");
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), 0);
    assert_int_equal(arena->view->keys + arena->view->crystals, 2);
    assert_int_equal(arena_cues(arena, SG_CUE_CRYSTAL), 1);
    assert_false(has_flag(arena, AT(3, 1), SG_LOOT));
    assert_int_equal(arena_cell(arena, AT(3, 1)).color, SG_COLOR_SHADOW);
    arena_move(arena, SG_W, 1);
    assert_said("nothing inside");
}

TEST(what_was_put_down_stays_down_until_it_is_taken_again)
{
    STAGE("@.t", "t=Thief", "Fish",
          XML(ENTITY("Fish", "<Item/>"),
              HEIR("Thief", "Dummy",
                   "<Health max='3'/><rule on='hurt' at='player'><Steal/></rule>")));
    arena_do(arena, COMMAND(SG_DROP, .index = 0));
    arena_move(arena, SG_E, 1);
    assert_false(has_flag(arena, AT(1, 1), SG_LOOT));
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), -1);
    arena_do(arena, COMMAND(SG_TAKE));
    /* Once it has been taken and lost, it is loot again. */
    arena_move(arena, SG_E, 1);
    arena_slay(arena, SG_E, "Thief");
    assert_true(has_flag(arena, AT(3, 1), SG_LOOT));
}

TEST(signs_and_items_answer_the_players_step_and_nobody_elses)
{
    STAGE("@s.sfB", "s=Note f=Fish",
          .xml = XML(ENTITY("Note", "<Sign text='Mind the gap.'/>"), ENTITY("Fish", "<Item/>")));
    arena_wait(arena, 3);
    assert_at(arena_thing(arena, "Brute").at, 4, 1);
    assert_not_said("gap");
    assert_int_equal(arena_find(arena, SG_PACK, "Fish"), -1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_tone(arena, "Mind the gap."), SG_TONE_HINT);
}

TEST(each_moment_of_a_bonus_has_its_boundary)
{
    STAGE("@...~", .holds = "Grit Heart Stride Wader Cut Nick",
          .xml = XML(TRAIT("Grit", "<Bonus armour='1' when='wounded'/>"),
                     TRAIT("Heart", "<Bonus health='9' energy='9' recovery='9' when='wounded'/>"),
                     TRAIT("Stride", "<Bonus armour='10' when='striding'/>"),
                     TRAIT("Wader", "<Bonus armour='100' when='wet'/>"),
                     SELF_SKILL("Cut", DAMAGE(49, "fire")), SELF_SKILL("Nick", DAMAGE(1, "fire"))));
    arena_move(arena, SG_E, 1);
    arena_use(arena, "Cut", SELF);
    assert_contains(arena_describe_player(arena), "armour 0\n");
    arena_use(arena, "Nick", SELF);
    assert_contains(arena_describe_player(arena), "armour 1\n");
    /* Health and energy cannot depend on health, though recovery can. */
    assert_int_equal(arena->view->max_hp, 100);
    assert_int_equal(arena->view->max_energy, 20);
    assert_contains(arena_describe_player(arena), "19 in 100 turns");
    arena_move(arena, SG_E, 2);
    assert_contains(arena_describe_player(arena), "armour 11\n");
    arena_move(arena, SG_E, 1);
    assert_contains(arena_describe_player(arena), "armour 101\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_disguise_hides_all_even_an_affix_until_its_wearer_wakes),
        ARENA_TEST(a_key_opens_a_lock_at_once_and_quietly_and_is_used_up),
        ARENA_TEST(a_forced_lock_is_heard_so_far_and_leaves_a_plain_door),
        ARENA_TEST(a_chest_hands_over_all_that_it_holds_and_then_looks_spent),
        ARENA_TEST(what_was_put_down_stays_down_until_it_is_taken_again),
        ARENA_TEST(signs_and_items_answer_the_players_step_and_nobody_elses),
        ARENA_TEST(each_moment_of_a_bonus_has_its_boundary),
    };
    return cmocka_run_group_tests_name("part furniture", tests, NULL, NULL);
}
