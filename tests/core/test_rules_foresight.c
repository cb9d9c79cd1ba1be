/* The rules of what a program is told as data: events, previews, threats and copies. */
#include <sandglass/practice.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

#define CAST(x, y) COMMAND(SG_SKILL, .target = AT(x, y))

/* Checks the first event of the expected kind. */
static void assert_event(const struct arena *arena, struct sg_event expected)
{
    for (int i = 0; i < arena->view->event_count; i++) {
        const struct sg_event *event = &arena->view->events[i];
        if (event->kind != expected.kind)
            continue;
        assert_int_equal(event->who, expected.who);
        assert_int_equal(event->whom, expected.whom);
        assert_int_equal(event->amount, expected.amount);
        assert_string_equal(event->name, expected.name);
        assert_at(event->at, expected.at.x, expected.at.y);
        return;
    }
    fail_msg("there was no event of kind %d", expected.kind);
}

#define EVENT(kind, ...) ((struct sg_event){SG_EVENT_##kind, __VA_ARGS__})

static const struct sg_preview *preview_of(struct arena *arena, struct sg_command command)
{
    return sg_game_preview(arena->game, &command);
}

static struct sg_glance glance_at(const struct arena *arena)
{
    struct sg_glance glance = {0};
    assert_true(sg_game_glance(arena->game, &glance));
    return glance;
}

TEST(events_say_who_did_what_to_whom_and_where)
{
    STAGE("@d.:", .holds = "Hex",
          .xml =
              XML(STATUS("Numb", ""),
                  AIMED_SKILL(
                      "Hex",
                      DAMAGE(5, "fire") "<Heal amount='2'/><Afflict status='Numb'/><Knockback/>")));
    int you = arena->view->id, dummy = arena_thing(arena, "Dummy").id;
    arena_do(arena, CAST(2, 1));
    assert_int_equal(arena->view->event_count, 4);
    assert_event(arena, EVENT(HURT, you, dummy, 5, "fire", {2, 1}));
    assert_event(arena, EVENT(HEAL, you, dummy, 2, "", {2, 1}));
    assert_event(arena, EVENT(STATUS, you, dummy, 0, "Numb", {2, 1}));
    assert_event(arena, EVENT(PUSH, you, dummy, 0, "", {3, 1}));
    arena_do(arena, CAST(3, 1));
    assert_event(arena, EVENT(FALL, you, dummy, 0, "", {4, 1}));
    assert_event(arena, EVENT(DEATH, you, dummy, 0, "Dummy", {3, 1}));
    arena_refused(arena, COMMAND(SG_MOVE, SG_W), "wall");
    assert_int_equal(arena->view->event_count, 0);
}

TEST(gold_sand_theft_swaps_and_summons_are_events_too)
{
    STAGE("@$t.", "$=Purse t=Thief", "Key Switch Call",
          XML(GOLD("Purse", 3), HEIR("Thief", "Brute", "<Steal/><Sand seconds='-2'/>"),
              AIMED_SKILL("Switch", "<Swap/>"), AIMED_SKILL("Call", "<Spawn entity='Dummy'/>")));
    int you = arena->view->id, thief = arena_thing(arena, "Thief").id;
    arena_move(arena, SG_E, 1);
    assert_event(arena, EVENT(TAKE, 0, you, 0, "Purse", {2, 1}));
    assert_event(arena, EVENT(SAND, 0, you, 3000, "", {2, 1}));
    arena_wait(arena, 1);
    assert_event(arena, EVENT(TAKE, you, thief, 0, "Key", {3, 1}));
    assert_event(arena, EVENT(SAND, thief, you, -2000, "", {2, 1}));
    arena_use(arena, "Switch", AT(3, 1));
    assert_event(arena, EVENT(PUSH, you, thief, 0, "", {2, 1}));
    arena_use(arena, "Call", AT(4, 1));
    assert_event(arena, EVENT(APPEAR, 0, arena_thing(arena, "Dummy").id, 0, "Dummy", {4, 1}));
}

TEST(plain_moves_and_what_is_out_of_sight_make_no_events)
{
    STAGE("@....#id", "i=Idol",
          .xml = ENTITY("Idol", "<Trigger on='turn'/><Area shape='ring'/>" DAMAGE(1, "fire")));
    arena_roll(arena, SG_E);
    assert_int_equal(arena->view->event_count, 0);
}

TEST(an_unseen_attacker_has_no_id_but_its_mark_is_a_threat)
{
    STAGE("@.a", "a=Shooter", "Smoke",
          XML(HEIR("Shooter", "Dummy",
                   "<Tactic/><Aim range='5'/><Windup turns='2'/>" DAMAGE(5, "ranged")),
              ENTITY("Cloud", "<Hazard opaque='true'/>"),
              AIMED_SKILL("Smoke", "<Spawn entity='Cloud'/>")));
    arena_wait(arena, 2);
    assert_int_equal(arena->view->threat, 0);
    arena_do(arena, CAST(2, 1));
    assert_int_equal(arena->view->threat, 5);
    arena_wait(arena, 1);
    assert_event(arena, EVENT(HURT, 0, arena->view->id, 5, "ranged", {1, 1}));
}

TEST(each_creature_lists_its_own_statuses)
{
    STAGE("@ab", "a=Ox b=Yak",
          .xml = XML(STATUS("Numb", ""), STATUS("Sick", ""), TRAIT("Hide", ""),
                     HEIR("Ox", "Dummy", HOLDS("Hide") HOLDS("Numb")),
                     HEIR("Yak", "Dummy", HOLDS("Sick") HOLDS("Numb"))));
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Ox").statuses.count, 1);
    assert_int_equal(arena_thing(arena, "Yak").statuses.count, 2);
    assert_string_equal(arena_thing(arena, "Yak").statuses.items[0].name, "Sick");
}

TEST(the_threat_is_the_worst_of_waiting_and_each_thing_has_its_share)
{
    STAGE("B@gd", "g=Gambler", "Rot",
          XML(HEIR("Gambler", "Brute", "<Damage min='1' max='9'/>"),
              TRAIT("Rot", "<Trigger on='turn'/>" DAMAGE(2, "poison"))));
    assert_int_equal(arena->view->threat, 2);
    arena_wait(arena, 1);
    assert_int_equal(arena->view->threat, 5 + 9 + 2);
    assert_int_equal(arena_thing(arena, "Brute").threat, 5);
    assert_int_equal(arena_thing(arena, "Gambler").threat, 9);
    assert_int_equal(arena_thing(arena, "Dummy").threat, 0);
}

TEST(the_threat_is_of_standing_still_and_counts_the_floor)
{
    STAGE("@f", "f=Embers", "Calm",
          XML(ENTITY("Embers", "<Trigger on='turn'/>" DAMAGE(7, "melee")),
              TRAIT("Calm", "<Bonus armour='4' when='still'/>")));
    assert_int_equal(arena->view->threat, 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_thing(arena, "Embers").threat, 3);
}

TEST(a_preview_says_who_may_die_and_who_must)
{
    STAGE("@abd", "a=Gnat b=Rat", "Beam",
          XML(HEIR("Gnat", "Dummy", "<Health max='2'/>"), HEIR("Rat", "Dummy", "<Health max='6'/>"),
              AIMED_SKILL("Beam", "<Area shape='line'/><Damage min='2' max='6'/>")));
    const struct sg_preview *preview = preview_of(arena, CAST(2, 1));
    assert_int_equal(preview->hit_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_at(preview->hits[i].at, 2 + i, 1);
        assert_int_equal(preview->hits[i].dies, i < 1);
        assert_int_equal(preview->hits[i].may_die, i < 2);
        assert_false(preview->hits[i].falls);
    }
}

TEST(a_preview_says_where_a_target_lands_if_it_lives)
{
    const char *xml = XML(HEIR("Rat", "Dummy", "<Health max='6'/>"),
                          AIMED_SKILL("Ram", "<Damage min='2' max='6'/><Knockback/>"));
    STAGE("@r.", "r=Rat", "Ram", xml);
    assert_at(preview_of(arena, CAST(2, 1))->hits[0].lands, 3, 1);
    RESTAGE("@r:", "r=Rat", "Ram", xml);
    struct sg_hit hit = preview_of(arena, CAST(2, 1))->hits[0];
    assert_at(hit.lands, 3, 1);
    assert_true(hit.falls && hit.dies);
}

TEST(a_preview_tells_what_hits_back_from_what_follows)
{
    STAGE("B@h", "h=Hedgehog",
          .xml = HEIR("Hedgehog", "Dummy",
                      "<Trigger on='melee' other='true'/><Damage min='3' max='95' harm='fire'/>"));
    arena_wait(arena, 1);
    const struct sg_preview *preview = preview_of(arena, COMMAND(SG_MOVE, SG_E));
    assert_int_equal(preview->back_least, 3);
    assert_int_equal(preview->back_most, 95);
    assert_int_equal(preview->threat, 100);
    assert_true(preview->in_peril);
    preview = preview_of(arena, COMMAND(SG_MOVE, SG_W));
    assert_int_equal(preview->hit_count, 1);
    assert_int_equal(preview->back_most, 0);
    assert_int_equal(preview->threat, 5);
    assert_false(preview->in_peril);
}

TEST(a_preview_lists_you_only_where_something_befalls_you)
{
    STAGE("$@^", "$=Purse ^=Spikes", "Balm Bless",
          XML(GOLD("Purse", 3), TRAP("Spikes", DAMAGE(10, "fire")),
              SELF_SKILL("Balm", "<Heal amount='4'/>"), STATUS("Glad", ""),
              SELF_SKILL("Bless", "<Afflict status='Glad'/>")));
    assert_int_equal(preview_of(arena, COMMAND(SG_MOVE, SG_W))->hit_count, 0);
    assert_int_equal(preview_of(arena, COMMAND(SG_MOVE, SG_W))->sand_ms, TURN_MS - 3000);
    assert_at(preview_of(arena, COMMAND(SG_MOVE, SG_E))->hits[0].at, 3, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(preview_of(arena, COMMAND(SG_SKILL))->hit_count, 1);
    assert_int_equal(preview_of(arena, COMMAND(SG_SKILL))->hits[0].healing, 4);
    assert_int_equal(preview_of(arena, COMMAND(SG_SKILL, .index = 1))->hit_count, 1);
    assert_contains(preview_of(arena, COMMAND(SG_MOVE, SG_E))->text, "wall");
}

TEST(a_preview_lists_a_target_that_comes_to_no_harm)
{
    STAGE("@g", "g=Ghost", .xml = HEIR("Ghost", "Dummy", "<Immune harm='melee'/>"));
    const struct sg_preview *preview = preview_of(arena, COMMAND(SG_MOVE, SG_E));
    assert_int_equal(preview->hit_count, 1);
    assert_int_equal(preview->hits[0].most, 0);
}

TEST(what_does_not_pass_time_on_this_floor_is_previewed_as_harmless)
{
    static const enum sg_verb verbs[] = {SG_DESCEND, SG_FOG, SG_GIVE_UP, SG_TAKE};
    STAGE("@>B", ">=Stairs", .mode = "twice");
    arena_move(arena, SG_E, 1);
    for (int i = 0; i < COUNT_OF(verbs); i++)
        assert_int_equal(preview_of(arena, COMMAND(verbs[i]))->threat, 0);
}

TEST(a_copy_shows_what_the_last_command_did)
{
    STAGE("@B");
    arena_move(arena, SG_E, 2);
    arena_continue_with(arena, sg_game_copy(arena->game));
    assert_int_equal(arena_tone(arena, "hits you"), SG_TONE_BAD);
    assert_int_equal(arena->view->cue_count, 2);
    assert_int_equal(arena->view->event_count, 2);
    assert_false(sg_game_glance(arena->game, &(struct sg_glance){0}));
}

TEST(a_known_copy_has_no_hidden_monsters_or_contents)
{
    STAGE("d+@=m", "+=Door ==Box m=Mule", .mode = "twice",
          .xml = XML(HEIR("Box", "Chest", HOLDS("Key")),
                     HEIR("Mule", "Dummy", "<Health max='1'/>" HOLDS("Coin") HOLDS("Crystal"))));
    arena_do(arena, COMMAND(SG_FOG));
    arena_continue_with(arena, sg_game_copy_known(arena->game, 9));
    assert_true(arena->view->fog && arena->view->last_life);
    assert_int_equal(arena->view->seed, 9);
    assert_int_equal(glance_at(arena).foe_count, 1);
    assert_true(glance_at(arena).foes[0].has_crystal);
    arena_move(arena, SG_E, 3);
    assert_int_equal(arena->view->keys + arena_count(arena, "Coin"), 0);
    assert_int_equal(arena_count(arena, "Crystal"), 1);
}

TEST(a_known_copy_has_what_is_remembered_as_it_was_seen)
{
    STAGE("e@+......", "e=Egg +=Door", .mode = "twice",
          .xml = ENTITY("Egg", "<Lifetime turns='9'/>"));
    arena_move(arena, SG_E, 8);
    arena_wait(arena, 2);
    arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
    assert_false(arena->view->scored);
    arena_move(arena, SG_W, 3);
    assert_int_equal(arena_count(arena, "Egg"), 1);
    assert_false(arena_cell(arena, AT(3, 1)).flags & SG_CLOSED);
}

TEST(in_a_known_copy_the_dark_is_open_for_five_steps_each_way_and_then_rock)
{
    static const char *const maps[] = {"........\"@\"........",
                                       ". . . . . . . . \" @ \" . . . . . . . ."};
    for (enum sg_direction way = SG_N; way <= SG_NW; way += 2) {
        STAGE(maps[way == SG_N || way == SG_S]);
        arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
        arena_move(arena, way, 5);
        arena_refused(arena, COMMAND(SG_MOVE, way), "in the way");
    }
}

TEST(a_known_copy_rolls_its_dice_from_the_seed_given)
{
    STAGE("@d");
    struct sg_game *copies[] = {sg_game_copy_known(arena->game, 1),
                                sg_game_copy_known(arena->game, 1),
                                sg_game_copy_known(arena->game, 2)};
    assert_int_equal(sg_game_hash(copies[0]), sg_game_hash(copies[1]));
    assert_int_not_equal(sg_game_hash(copies[0]), sg_game_hash(copies[2]));
    for (int i = 0; i < COUNT_OF(copies); i++)
        sg_game_free(copies[i]);
}

TEST(a_practice_room_has_a_rested_character_and_the_first_five_things_named)
{
    static const char *const names[] = {"Brute", "Nobody", "Dummy", "Dummy", "Dummy", "Dummy"};
    STAGE("@..^", "^=Spikes", "Crystal",
          XML(TRAP("Spikes", DAMAGE(10, "fire")), MODE("start_seconds='9'")));
    arena_roll(arena, SG_E);
    arena_continue_with(arena, sg_game_copy_practice(arena->game, names, COUNT_OF(names), 0));
    struct sg_glance glance = glance_at(arena);
    assert_int_equal(glance.hp, 100);
    assert_int_equal(glance.energy, 20);
    assert_int_equal(glance.sand_ms, 60000);
    assert_int_equal(glance.crystals, 0);
    assert_int_equal(glance.foe_count, 4);
    assert_at(arena_thing(arena, "Brute").at, glance.at.x + 4, glance.at.y);
    assert_int_equal(arena->view->width, 15);
    assert_int_equal(arena->view->height, 9);
    arena_move(arena, SG_W, 2);
    arena_refused(arena, COMMAND(SG_MOVE, SG_W), "wall");
}

TEST(a_glance_tells_safe_footing_from_unsafe_and_blocked)
{
    STAGE("^:.. ..@a ....", "^=Embers a=Shooter",
          .xml = XML(ENTITY("Embers", "<Hazard/>"),
                     HEIR("Shooter", "Dummy",
                          "<Tactic/><Windup turns='5'/><Aim range='3'/><Area shape='line'/>" DAMAGE(
                              5, "ranged"))));
    arena_wait(arena, 2);
    arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
    struct sg_glance glance = glance_at(arena);
    assert_int_equal(glance.here, SG_FOOTING_UNSAFE);
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        assert_int_equal(glance.around[way], way == SG_W                   ? SG_FOOTING_UNSAFE
                                             : way == SG_E || way == SG_NW ? SG_FOOTING_BLOCKED
                                                                           : SG_FOOTING_SAFE);
    arena_move(arena, SG_W, 1);
    assert_int_equal(glance_at(arena).around[SG_NW], SG_FOOTING_UNSAFE);
    arena_move(arena, SG_S, 1);
    assert_int_equal(glance_at(arena).here, SG_FOOTING_SAFE);
}

TEST(a_glance_keeps_the_sixteen_nearest_foes_in_order)
{
    STAGE("ddddd ddddd dd@dd ddpdd ddddd", "p=Pet",
          .xml = HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"));
    arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
    struct sg_glance glance = glance_at(arena);
    assert_int_equal(glance.foe_count, SG_GLANCE_FOES);
    for (int i = 0; i < SG_GLANCE_FOES; i++) {
        assert_int_equal(sg_steps_between(glance.at, glance.foes[i].at), i < 7 ? 1 : 2);
        assert_false(glance.foes[i].awake || glance.foes[i].has_crystal);
    }
}

TEST(what_appears_in_a_known_copy_never_takes_the_id_of_something_hidden)
{
    STAGE("......@.", .holds = "Call", .xml = AIMED_SKILL("Call", "<Spawn entity='Dummy'/>"));
    arena_do(arena, CAST(8, 1));
    int hidden = arena_thing(arena, "Dummy").id;
    arena_move(arena, SG_W, 6);
    arena_continue_with(arena, sg_game_copy_known(arena->game, 0));
    arena_do(arena, CAST(2, 1));
    assert_int_not_equal(arena_thing(arena, "Dummy").id, hidden);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(events_say_who_did_what_to_whom_and_where),
        ARENA_TEST(gold_sand_theft_swaps_and_summons_are_events_too),
        ARENA_TEST(plain_moves_and_what_is_out_of_sight_make_no_events),
        ARENA_TEST(an_unseen_attacker_has_no_id_but_its_mark_is_a_threat),
        ARENA_TEST(each_creature_lists_its_own_statuses),
        ARENA_TEST(the_threat_is_the_worst_of_waiting_and_each_thing_has_its_share),
        ARENA_TEST(the_threat_is_of_standing_still_and_counts_the_floor),
        ARENA_TEST(a_preview_says_who_may_die_and_who_must),
        ARENA_TEST(a_preview_says_where_a_target_lands_if_it_lives),
        ARENA_TEST(a_preview_tells_what_hits_back_from_what_follows),
        ARENA_TEST(a_preview_lists_you_only_where_something_befalls_you),
        ARENA_TEST(a_preview_lists_a_target_that_comes_to_no_harm),
        ARENA_TEST(what_does_not_pass_time_on_this_floor_is_previewed_as_harmless),
        ARENA_TEST(a_copy_shows_what_the_last_command_did),
        ARENA_TEST(a_known_copy_has_no_hidden_monsters_or_contents),
        ARENA_TEST(a_known_copy_has_what_is_remembered_as_it_was_seen),
        ARENA_TEST(in_a_known_copy_the_dark_is_open_for_five_steps_each_way_and_then_rock),
        ARENA_TEST(a_known_copy_rolls_its_dice_from_the_seed_given),
        ARENA_TEST(a_practice_room_has_a_rested_character_and_the_first_five_things_named),
        ARENA_TEST(a_glance_tells_safe_footing_from_unsafe_and_blocked),
        ARENA_TEST(a_glance_keeps_the_sixteen_nearest_foes_in_order),
        ARENA_TEST(what_appears_in_a_known_copy_never_takes_the_id_of_something_hidden),
    };
    return cmocka_run_group_tests_name("rules: foresight", tests, NULL, NULL);
}
