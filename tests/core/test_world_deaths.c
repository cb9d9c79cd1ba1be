/* Dying and breaking: what is said, what is left behind, who hears, and what earns a bounty. */
#include "support/sketch.h"
#include "world/harm.h"

static const char cast[] =
    XML(TRAIT("Grudge", TELLS("kill")), TRAIT("Pity", TELLS("death")), TRAIT("Gasp", TELLS("die")),
        TRAIT("Fist",
              "<rule on='kill'><if harm='fire' by='melee'/><Say text='kill!' always='true'/></rule>"
              "<rule on='die'><if harm='fire' by='melee'/><Say text='die!' always='true'/></rule>"),
        TRAIT("Spite", "<rule on='die' at='target'>" DAMAGE(3, "fire") "</rule>"),
        TRAIT("Bomb", "<rule on='die'><Say text='bang!'/>" DAMAGE(50, "fire") "</rule>"),
        TRAIT("Cure", "<rule on='die'><Heal amount='5'/></rule>"),
        HEIR("Grub", "Rat",
             LOOK("g", "grub") "<rule on='die'><Become entity='Rat' quiet='true'/></rule>"),
        TRAIT("Banish", "<rule on='kill' at='target'><Become target='true' quiet='true'/></rule>"),
        TRAIT("Crown", "<Tags are='boss'/>"), TRAIT("Loyalty", "<Bonus follows='1'/>"),
        GEAR("Belt", "amulet", ""));

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

static void slay(struct entity *victim, struct entity *killer, const char *harm)
{
    sg_kill(world, victim, &(struct hurt_event){.attacker = killer, .harm = harm});
}

/* The sand that a death earns. */
static int bounty_for(struct entity *victim, struct entity *killer, const char *harm)
{
    int before = world->state.sand_ms;
    world->bounty_ms = 3000;
    slay(victim, killer, harm);
    return world->state.sand_ms - before;
}

TEST(a_death_in_sight_is_announced_by_its_kind)
{
    sketch("@rvv!#r");
    slay(the("Rat"), world->player, HARM_FIRE);
    assert_string_equal(logged(SG_EVENT_DEATH).name, "Rat");
    assert_int_equal(last_tone(), SG_TONE_GOOD);
    assert_string_equal(heard(), "The rat dies.");
    slay(the("Vase"), NULL, HARM_MELEE);
    assert_string_equal(heard(), "The vase breaks.");
    slay(the("Vase"), NULL, HARM_FIRE);
    assert_string_equal(heard(), "The vase burns.");
    slay(the("Potion"), NULL, HARM_FIRE);
    slay(the("Rat"), NULL, HARM_FIRE);
    assert_silence();
    assert_null(find_in(world, "Potion"));
}

TEST(the_death_of_a_boss_is_told_even_out_of_sight)
{
    sketch("@#r");
    hand(the("Rat"), "Crown");
    slay(the("Rat"), NULL, HARM_FIRE);
    assert_string_equal(heard(), "Out of your sight, the rat dies.");
}

TEST(the_dead_drop_what_they_do_not_wear)
{
    sketch("@.r");
    struct entity *rat = the("Rat"), *potion = hand(rat, "Potion"), *belt = hand(rat, "Belt");
    struct entity *key = hand(belt, "Key"), *coin = hand(belt, "Coin");
    slay(rat, NULL, HARM_MELEE);
    assert_point(potion->at, 2, 0);
    assert_point(key->at, 2, 0);
    assert_true(belt->doomed && coin->doomed && rat->doomed);

    /* The body is no longer in the way of something bulky. */
    sketch("@.r");
    struct entity *vase = hand(the("Rat"), "Vase");
    slay(the("Rat"), NULL, HARM_MELEE);
    assert_point(vase->at, 2, 0);
}

TEST(crystals_keys_and_the_player_outlast_any_destruction)
{
    sketch("@*k");
    slay(the("Crystal"), NULL, HARM_FIRE);
    sg_dissolve(world, the("Key"));
    sg_dissolve(world, world->player);
    assert_point(the("Crystal")->at, 1, 0);
    assert_point(the("Key")->at, 2, 0);
    assert_point(the("Hero")->at, 0, 0);
}

TEST(what_dissolves_leaves_only_its_crystals_and_keys)
{
    sketch("@.C.r");
    struct entity *chest = the("Chest"), *key = hand(chest, "Key"), *vase = hand(chest, "Vase");
    struct entity *crystal = hand(vase, "Crystal");
    sg_dissolve(world, chest);
    assert_point(key->at, 2, 0);
    assert_point(crystal->at, 2, 0);
    assert_true(chest->doomed && vase->doomed);
    assert_silence();

    struct entity *potion = hand(hand(the("Rat"), "Vase"), "Potion");
    key = hand(potion, "Key");
    sg_dissolve(world, potion);
    assert_point(key->at, 4, 0);
}

TEST(the_player_is_only_reported_dead_by_the_first_cause)
{
    sketch("@r");
    hand(the("Rat"), "Pity");
    hand(the("Rat"), "Grudge");
    sg_kill(world, world->player, &(struct hurt_event){.attacker = the("Rat"), .cause = "Rat"});
    sg_kill(world, world->player, &(struct hurt_event){.cause = "Spikes"});
    assert_string_equal(world->log.killer, "Rat");
    assert_point(the("Hero")->at, 0, 0);
    assert_silence();
    slay(world->player, NULL, HARM_FIRE);
    assert_string_equal(world->log.killer, "Hero");
}

TEST(a_kill_counts_for_whoever_bears_what_killed)
{
    sketch("@rrrv");
    struct entity *grudge = hand(world->player, "Grudge");
    slay(the("Rat"), world->player, HARM_MELEE);
    assert_heard("Kill!");
    slay(the("Rat"), grudge, HARM_MELEE);
    assert_heard("Kill!");
    slay(the("Rat"), hand(the("Rat"), "Grudge"), HARM_MELEE);
    slay(the("Vase"), world->player, HARM_MELEE);
    slay(put("Rat", AT(1, 0)), world->player, HARM_MELEE); /* summoned */
    assert_null(strstr(heard(), "Kill!"));
}

TEST(killer_and_victim_hear_what_kind_of_blow_it_was)
{
    sketch("@r");
    hand(world->player, "Fist");
    hand(the("Rat"), "Fist");
    sg_kill(world, the("Rat"),
            &(struct hurt_event){.attacker = world->player, .harm = HARM_FIRE, .melee = true});
    assert_heard("Die! The rat dies. Kill!");
}

TEST(a_death_is_heard_of_by_all_others_who_see_it)
{
    sketch("@rp#p");
    for (int x = 0; x < 5; x++)
        if (world->top[x])
            hand(world->top[x], "Pity");
    slay(the("Rat"), NULL, HARM_MELEE);
    assert_string_equal(heard(), "The rat dies. Death! Death!");
}

TEST(a_last_gasp_is_aimed_at_the_killer_but_a_fall_allows_none)
{
    sketch("@rr");
    hand(the("Rat"), "Spite");
    slay(the("Rat"), world->player, HARM_MELEE);
    assert_int_equal(sg_vitals(world, world->player).hp, 97);
    assert_heard("dies");
    hand(the("Rat"), "Gasp");
    slay(the("Rat"), world->player, HARM_FALL);
    assert_silence();
}

TEST(nothing_dies_twice)
{
    sketch("@r");
    struct entity *rat = the("Rat");
    hand(rat, "Bomb");
    hand(world->player, "Pity");
    slay(rat, world->player, HARM_MELEE);
    assert_int_equal(logged(SG_EVENT_DEATH).who, world->player->id.number); /* not the bomb */
    assert_string_equal(heard(), "Bang! The rat takes 50 fire damage. The rat dies. Death!");
    slay(rat, NULL, HARM_MELEE);
    assert_int_equal(world->log.records.count, 0);
}

TEST(what_is_healed_or_changed_as_it_dies_has_not_died)
{
    sketch("@gr");
    hand(world->player, "Pity");
    struct entity *rat = the("Rat"), *cure = hand(rat, "Cure");
    sg_send_hurt(world, rat, &(struct hurt_event){.amount = 10});
    slay(the("Grub"), NULL, HARM_MELEE);
    assert_false(rat->doomed);
    assert_false(logged(SG_EVENT_DEATH).whom);
    assert_null(strstr(heard(), "Death!"));
    sg_destroy(world, cure);
    sg_send_hurt(world, rat, &(struct hurt_event){.amount = 10});
    assert_true(rat->doomed);
}

TEST(what_its_killers_rule_removes_is_reported_dead_only_once)
{
    sketch("@r");
    hand(world->player, "Banish");
    slay(the("Rat"), world->player, HARM_MELEE);
    assert_null(find_in(world, "Rat"));
    assert_int_equal(world->log.records.count, 1);
}

TEST(a_pit_kill_earns_a_bounty_once)
{
    sketch("@rr");
    struct entity *rat = the("Rat");
    assert_int_equal(bounty_for(rat, world->player, HARM_FALL), 3000);
    assert_int_equal(world->ledger.ms[CAUSE_BOUNTIES], 3000);
    assert_int_equal(logged(SG_EVENT_SAND).amount, 3000);
    assert_string_equal(heard(), "A pit kill! +3 s.");
    assert_true(sg_is_cashed(world, rat));
    assert_false(sg_is_cashed(world, the("Rat")));
    VEC_PUSH(world->cashed, the("Rat")->id);
    assert_int_equal(bounty_for(the("Rat"), world->player, HARM_FALL), 0);
}

TEST(no_bounty_is_paid_for_friends_the_summoned_or_the_unseen)
{
    sketch("@rp.#r");
    slay(the("Rat"), world->player, HARM_FALL); /* nor in a mode that has none */
    assert_silence();
    assert_int_equal(bounty_for(the("Pet"), world->player, HARM_FALL), 0);
    assert_int_equal(bounty_for(the("Rat"), world->player, HARM_FALL), 0);
    assert_int_equal(bounty_for(put("Rat", AT(3, 0)), world->player, HARM_FALL), 0);
}

TEST(a_monster_that_kills_another_earns_a_bounty_unless_it_is_a_follower)
{
    sketch("@rrr prr.");
    assert_int_equal(bounty_for(the("Rat"), NULL, HARM_FIRE), 0);
    assert_int_equal(bounty_for(the("Rat"), world->player, HARM_MELEE), 0);
    assert_int_equal(bounty_for(the("Rat"), the("Rat"), HARM_MELEE), 0);
    assert_int_equal(bounty_for(the("Rat"), the("Pet"), HARM_MELEE), 3000);
    assert_heard("One kills another");
    hand(the("Pet"), "Loyalty");
    assert_int_equal(bounty_for(the("Rat"), the("Pet"), HARM_MELEE), 0);
}

TEST(each_kill_of_an_action_after_the_first_earns_a_bounty)
{
    sketch("@rrrr");
    assert_int_equal(bounty_for(the("Rat"), world->player, HARM_MELEE), 0);
    world->log.acting = true;
    assert_int_equal(bounty_for(the("Rat"), world->player, HARM_MELEE), 0);
    assert_int_equal(bounty_for(the("Rat"), world->player, HARM_MELEE), 3000);
    assert_int_equal(bounty_for(the("Rat"), world->player, HARM_MELEE), 3000);
    assert_heard("Another at a stroke");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_death_in_sight_is_announced_by_its_kind),
        cmocka_unit_test(the_death_of_a_boss_is_told_even_out_of_sight),
        cmocka_unit_test(the_dead_drop_what_they_do_not_wear),
        cmocka_unit_test(crystals_keys_and_the_player_outlast_any_destruction),
        cmocka_unit_test(what_dissolves_leaves_only_its_crystals_and_keys),
        cmocka_unit_test(the_player_is_only_reported_dead_by_the_first_cause),
        cmocka_unit_test(a_kill_counts_for_whoever_bears_what_killed),
        cmocka_unit_test(killer_and_victim_hear_what_kind_of_blow_it_was),
        cmocka_unit_test(a_death_is_heard_of_by_all_others_who_see_it),
        cmocka_unit_test(a_last_gasp_is_aimed_at_the_killer_but_a_fall_allows_none),
        cmocka_unit_test(nothing_dies_twice),
        cmocka_unit_test(what_is_healed_or_changed_as_it_dies_has_not_died),
        cmocka_unit_test(what_its_killers_rule_removes_is_reported_dead_only_once),
        cmocka_unit_test(a_pit_kill_earns_a_bounty_once),
        cmocka_unit_test(no_bounty_is_paid_for_friends_the_summoned_or_the_unseen),
        cmocka_unit_test(a_monster_that_kills_another_earns_a_bounty_unless_it_is_a_follower),
        cmocka_unit_test(each_kill_of_an_action_after_the_first_earns_a_bounty),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
