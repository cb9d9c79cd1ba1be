/* What a preview says of each kind of command, over all the rolls that could come. */
#include "support/glass.h"
#include "support/observe.h"

#define EAST COMMAND(SG_MOVE, SG_E)
#define SKILL(name, x, y)                                                                          \
    COMMAND(SG_SKILL, .index = arena_find(arena, SG_SKILLS, name), .target = AT(x, y))

static struct sg_preview preview_of(const struct arena *arena, struct sg_command command)
{
    return *sg_game_preview(arena->game, &command);
}

static struct sg_hit hit_on(struct sg_preview preview, int id)
{
    for (int i = 0; i < preview.hit_count; i++)
        if (preview.hits[i].id == id)
            return preview.hits[i];
    fail_msg("nothing befalls thing %d", id);
    return (struct sg_hit){0};
}

#define ID(name) arena_thing(arena, name).id

TEST(a_preview_has_the_refusal_or_the_question_and_nothing_left_from_the_last)
{
    STAGE("^@d", "^=Embers", .xml = TRAP("Embers", "<Hazard/>" DAMAGE(6, "fire")));
    struct sg_preview preview = preview_of(arena, EAST);
    assert_null(preview.text);
    assert_int_equal(preview.hit_count, 1);
    assert_int_equal(preview.cell_count, 1);

    preview = preview_of(arena, COMMAND(SG_MOVE, SG_N));
    assert_int_equal(preview.result, SG_REFUSED);
    assert_contains(preview.text, "in the way");
    assert_int_equal(preview.hit_count + preview.cell_count + preview.sand_ms, 0);
    assert_int_equal(preview.hp, 100);
    assert_at(preview.lands, 2, 1);

    /* A question is previewed as if the answer were yes. */
    preview = preview_of(arena, COMMAND(SG_MOVE, SG_W));
    assert_int_equal(preview.result, SG_CONFIRM);
    assert_string_equal(preview.text, "Step there, and risk the Embers?");
    assert_int_equal(preview.hp, 100 - 6);
    assert_int_equal(preview.hit_count, 1);
    assert_at(preview.hits[0].at, 1, 1);
    assert_at(preview.hits[0].lands, 1, 1);

    assert_contains(preview_of(arena, COMMAND(SG_TRAVEL, .target = AT(2, 1))).text, "already");
    assert_contains(preview_of(arena, COMMAND(SG_POWER, .index = 99)).text, "no such power");
    assert_contains(preview_of(arena, COMMAND(SG_SKILL, .index = 99)).text, "no such skill");
}

TEST(a_hit_has_the_healing_the_first_status_and_the_move_of_whoever_is_touched)
{
    STAGE("@d...", .holds = "Mend Hex Gust Trade Brand",
          .xml = XML(AIMED_SKILL("Mend", "<Heal amount='9'/>"),
                     STATUS("Itch", "<Look label='itchy'/>"),
                     STATUS("Cough", "<rule on='take'><Afflict status='Itch'/></rule>"),
                     AIMED_SKILL("Hex", "<Afflict status='Cough'/>"),
                     SELF_SKILL("Gust", "<Signal name='gust'/>"),
                     AIMED_SKILL("Trade", "<Swap/>" DAMAGE(1, "fire")),
                     SELF_SKILL("Brand", "<Afflict status='Itch'/>"),
                     "<entity name='Tester' merge='true'><Inventory skills='9'/>"
                     "<rule on='signal' signal='gust'><Area shape='ring'/><Knockback "
                     "distance='2'/></rule></entity>"));
    arena_move(arena, SG_E, 2);
    struct sg_hit hit = hit_on(preview_of(arena, SKILL("Mend", 2, 1)), ID("Dummy"));
    assert_int_equal(hit.healing, 2 * 2);
    assert_int_equal(hit.least + hit.most, 0);
    assert_null(hit.status);

    hit = hit_on(preview_of(arena, SKILL("Hex", 2, 1)), ID("Dummy"));
    assert_non_null(hit.status);
    assert_int_equal(hit.healing + hit.most, 0);
    assert_string_equal(hit_on(preview_of(arena, SKILL("Brand", 0, 0)), arena->view->id).status,
                        "itchy");

    /* It is not aimed at, and is only moved. */
    struct sg_preview preview = preview_of(arena, SKILL("Gust", 0, 0));
    assert_int_equal(preview.hit_count, 1);
    assert_at(preview.hits[0].at, 2, 1);
    assert_at(preview.hits[0].lands, 4, 1);

    preview = preview_of(arena, SKILL("Trade", 2, 1));
    assert_int_equal(preview.hit_count, 1);
    assert_at(preview.lands, 2, 1);
    assert_at(preview.hits[0].lands, 1, 1);
}

#define WEAKLING HEIR("Weakling", "Dummy", "<Health max='3'/>")
#define SWING(effects) AIMED_SKILL("Swing", "<Damage min='1' max='4'/>" effects)

TEST(what_befalls_a_survivor_is_told_even_if_some_rolls_kill)
{
    STAGE(".w@w:", "w=Weakling", "Swing",
          XML(WEAKLING, STATUS("Itch", ""), SWING("<Knockback/><Afflict status='Itch'/>")));
    struct sg_hit hit = preview_of(arena, SKILL("Swing", 2, 1)).hits[0];
    assert_int_equal(hit.least, 1);
    assert_true(hit.may_die && !hit.dies && !hit.falls);
    assert_string_equal(hit.status, "Itch");
    assert_at(hit.lands, 1, 1);

    hit = preview_of(arena, SKILL("Swing", 4, 1)).hits[0];
    assert_true(hit.may_die && hit.dies && hit.falls);
    assert_at(hit.lands, 5, 1);
}

TEST(the_cost_the_health_and_the_peril_are_the_worst_of_all_rolls)
{
    /* Here the better roll is the worse outcome. */
    STAGE(
        "b@w", "w=Martyr b=Bomb", "Swing Relish",
        XML(WEAKLING, SWING(""), TRAIT("Relish", "<rule on='kill'><Heal amount='2'/></rule>"),
            HEIR("Martyr", "Weakling",
                 "<rule on='die' at='player'>" DAMAGE(7, "fire") "<Sand seconds='-3'/></rule>"),
            HEIR("Bomb", "Weakling", "<rule on='die' at='player'>" DAMAGE(500, "fire") "</rule>")));
    struct sg_preview preview = preview_of(arena, SKILL("Swing", 3, 1));
    assert_int_equal(preview.sand_ms, TURN_MS + 3000);
    assert_int_equal(preview.back_least, 0);
    assert_int_equal(preview.back_most, 7);
    assert_int_equal(preview.threat, 7);
    assert_between(preview.hp, 100 - 7, 100 - 7 + 2);
    assert_false(preview.in_peril);
    assert_int_equal(hit_on(preview, arena->view->id).healing, 0);

    preview = preview_of(arena, SKILL("Swing", 1, 1));
    assert_true(preview.in_peril);
    assert_int_equal(preview.hp, 0);
    assert_true(hit_on(preview, arena->view->id).may_die);
}

TEST(a_player_who_is_thrown_is_hit_where_they_stand)
{
    STAGE("..@t", "t=Bouncer",
          .xml = HEIR(
              "Bouncer", "Dummy",
              "<rule on='hurt' at='target'>" DAMAGE(3, "fire") "<Knockback distance='2'/></rule>"));
    struct sg_preview preview = preview_of(arena, EAST);
    assert_int_equal(preview.hit_count, 2);
    assert_at(preview.lands, 1, 1);
    assert_at(hit_on(preview, arena->view->id).at, 3, 1);
    assert_at(hit_on(preview, arena->view->id).lands, 1, 1);
}

TEST(a_roll_shows_its_way_its_energy_and_its_stumble)
{
    STAGE("...@..B");
    struct sg_preview preview = preview_of(arena, COMMAND(SG_ROLL, SG_W));
    assert_int_equal(preview.energy, 3);
    assert_int_equal(preview.sand_ms, 2 * TURN_MS);
    assert_int_equal(preview.cell_count, 3);
    assert_at(preview.cells[2], 1, 1);
    assert_false(preview.stumbles);
    preview = preview_of(arena, COMMAND(SG_ROLL, SG_E));
    assert_true(preview.stumbles);
    assert_at(preview.lands, 6, 1);
    assert_int_equal(preview.hit_count, 1);
    assert_int_equal(preview.back_most, 5);
}

TEST(the_cells_of_a_preview_leave_out_the_dark)
{
    STAGE("@\"...");
    struct sg_preview preview = preview_of(arena, COMMAND(SG_ROLL, SG_E));
    assert_int_equal(preview.cell_count, 1);
    assert_at(preview.cells[0], 2, 1);
}

TEST(turning_back_shows_where_those_in_sight_go_back_to_and_the_health_that_returns)
{
    STAGE("d.......@B...c", "c=Comer", .xml = XML(GLASS(""), HEIR("Comer", "Brute", "")));
    assert_contains(preview_of(arena, UNDO).text, "nothing to undo");
    arena_wait(arena, 1);
    arena_move(arena, SG_E, 2);
    arena_move(arena, SG_W, 1);
    struct sg_preview preview = preview_of(arena, UNDO);
    assert_int_equal(preview.hit_count, 2);
    assert_int_equal(preview.sand_ms, 8000);
    assert_int_equal(preview.hp, 100);
    assert_int_equal(preview.threat, 5);
    assert_false(preview.in_peril);
    assert_at(preview.lands, 9, 1);
    assert_int_equal(hit_on(preview, ID("Brute")).healing, 2 * 2);
    assert_at(hit_on(preview, ID("Brute")).at, 9, 1);
    assert_at(hit_on(preview, ID("Brute")).lands, 10, 1);
    assert_int_equal(hit_on(preview, ID("Comer")).healing, 0);
}

TEST(turning_back_tells_nothing_of_those_unseen_then_or_now_or_not_yet_there)
{
    STAGE("d....@......d", .holds = "Call",
          .xml = XML(GLASS(""), AIMED_SKILL("Call", "<Spawn entity='Dummy'/>")));
    arena_move(arena, SG_E, 2);
    arena_use(arena, "Call", AT(9, 1));
    assert_int_equal(arena_count(arena, "Dummy"), 2);
    assert_at(preview_of(arena, UNDO).lands, 6, 1);
    assert_int_equal(preview_of(arena, UNDO).hit_count, 0);
}

TEST(what_is_not_ready_for_a_hidden_reason_is_refused_in_a_preview_too)
{
#define ONE_PET "<Aim target='cell' range='5'/><Spawn entity='Dummy' most='1'/>"
    STAGE(".@........", .holds = "Whistle Whistle Call",
          .xml = XML(POTION("Whistle", ONE_PET), SELF_SKILL("Call", ONE_PET)));
    arena_use(arena, "Call", AT(1, 1));
    arena_move(arena, SG_E, 6);
    assert_int_equal(arena_count(arena, "Dummy"), 0);
    assert_int_equal(preview_of(arena, SKILL("Call", 9, 1)).result, SG_REFUSED);
    assert_int_equal(preview_of(arena, COMMAND(SG_USE, .index = 1, .target = AT(9, 1))).result,
                     SG_REFUSED);
}

TEST(a_skill_shows_its_energy_and_not_what_it_only_summons)
{
    STAGE("@..", .holds = "Call",
          .xml = ENTITY("Call", "<Skill cost='4' target='cell'/><Spawn entity='Dummy'/>"));
    struct sg_preview preview = preview_of(arena, SKILL("Call", 3, 1));
    assert_int_equal(preview.energy, 4);
    assert_int_equal(preview.hit_count, 0);
}

TEST(what_leaves_the_floor_alone_brings_no_threat)
{
    STAGE("@B");
    arena_wait(arena, 1);
    assert_int_equal(preview_of(arena, COMMAND(SG_WAIT)).threat, 5);
    assert_int_equal(preview_of(arena, COMMAND(SG_FOG)).threat, 0);
    assert_int_equal(preview_of(arena, COMMAND(SG_GIVE_UP)).threat, 0);
    assert_int_equal(preview_of(arena, COMMAND(SG_MOVE, SG_W)).threat, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_preview_has_the_refusal_or_the_question_and_nothing_left_from_the_last),
        ARENA_TEST(a_hit_has_the_healing_the_first_status_and_the_move_of_whoever_is_touched),
        ARENA_TEST(what_befalls_a_survivor_is_told_even_if_some_rolls_kill),
        ARENA_TEST(the_cost_the_health_and_the_peril_are_the_worst_of_all_rolls),
        ARENA_TEST(a_player_who_is_thrown_is_hit_where_they_stand),
        ARENA_TEST(a_roll_shows_its_way_its_energy_and_its_stumble),
        ARENA_TEST(the_cells_of_a_preview_leave_out_the_dark),
        ARENA_TEST(turning_back_shows_where_those_in_sight_go_back_to_and_the_health_that_returns),
        ARENA_TEST(turning_back_tells_nothing_of_those_unseen_then_or_now_or_not_yet_there),
        ARENA_TEST(what_is_not_ready_for_a_hidden_reason_is_refused_in_a_preview_too),
        ARENA_TEST(a_skill_shows_its_energy_and_not_what_it_only_summons),
        ARENA_TEST(what_leaves_the_floor_alone_brings_no_threat),
    };
    return cmocka_run_group_tests_name("preview details", tests, NULL, NULL);
}
