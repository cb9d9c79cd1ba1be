/* The rules of the ledger, bounties, loans and the hunter, and the bound on sand. */
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "support/glass.h"
#include "support/observe.h"

#define PLENTY GLASS("start_seconds='1000' floor_seconds='100'")
#define PUSH AIMED_SKILL("Push", "<Knockback distance='2'/>")
#define RAT HEIR("Rat", "Dummy", "<Health max='1'/>")
#define BLAST SELF_SKILL("Blast", "<Area shape='burst' radius='2' side='enemy'/>" DAMAGE(5, "fire"))

TEST(the_ledger_tells_walking_from_retracing_lingering_and_fighting)
{
    STAGE("@..+B", "+=Door", .xml = PLENTY);
    arena_move(arena, SG_E, 2);
    arena_move(arena, SG_W, 1);
    arena_wait(arena, 3);
    assert_int_equal(arena_ledger(arena, "start"), 1000000);
    assert_int_equal(arena_ledger(arena, "walking"), -2 * TURN_MS);
    assert_int_equal(arena_ledger(arena, "retracing"), -TURN_MS);
    assert_int_equal(arena_ledger(arena, "lingering"), -3 * TURN_MS);
    RESTAGE("@d", .xml = PLENTY);
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_ledger(arena, "fighting"), -2 * TURN_MS);
}

TEST(a_pit_kill_pays_once_for_each_monster_even_after_a_death)
{
    STAGE("^@d:", "^=Spikes", "Push", XML(PLENTY, PUSH, TRAP("Spikes", DAMAGE(100, "fire"))));
    for (int life = 0; life < 2; life++) {
        arena_use(arena, "Push", AT(3, 1));
        assert_int_equal(arena_count(arena, "Dummy"), 0);
        assert_int_equal(arena_ledger(arena, "bounties"), 3000);
        arena_move(arena, SG_W, 1);
    }
}

TEST(each_kill_of_a_stroke_but_the_first_pays)
{
    STAGE("r@r .r.", "r=Rat", "Blast", XML(PLENTY, RAT, BLAST));
    arena_use(arena, "Blast", SELF);
    assert_int_equal(arena_ledger(arena, "bounties"), 6000);
    RESTAGE("r@r", .legend = "r=Rat", .xml = XML(PLENTY, RAT));
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_ledger(arena, "bounties"), 0);
}

TEST(a_summoned_monster_has_no_bounty)
{
    STAGE("@.:", .holds = "Push Call",
          .xml = XML(PLENTY, PUSH, AIMED_SKILL("Call", "<Spawn entity='Dummy'/>")));
    arena_use(arena, "Call", AT(2, 1));
    arena_use(arena, "Push", AT(2, 1));
    assert_int_equal(arena_count(arena, "Dummy"), 0);
    assert_int_equal(arena_ledger(arena, "bounties"), 0);
}

TEST(a_loan_is_repaid_on_the_next_floor_or_out_of_the_score)
{
    STAGE("@L**>", "L=Lender *=Crystal >=Stairs", .xml = XML(PLENTY, LENDER), .mode = "twice");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_cost(arena, COMMAND(SG_BUY)), -30000);
    assert_int_equal(arena->view->owed_ms, 40000);
    arena_move(arena, SG_E, 3);
    assert_int_equal(arena_cost(arena, COMMAND(SG_DESCEND)), 40000 - 100000);
    assert_int_equal(arena->view->owed_ms, 0);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_BUY));
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena->view->state, SG_WON);
    assert_int_equal(arena->view->score, arena->view->sand_ms - 40000);
}

TEST(a_debt_can_be_spread_over_the_floors)
{
    STAGE("@>", ">=Stairs", "Pact",
          XML(PLENTY, SELF_SKILL("Pact", "<Debt seconds='60' each_floor='15'/>")), "twice");
    arena_use(arena, "Pact", SELF);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena_ledger(arena, "debts"), -15000);
    assert_int_equal(arena->view->owed_ms, 45000);
}

TEST(a_death_undoes_a_loan_with_its_debt)
{
    STAGE("@L^", "L=Lender ^=Spikes",
          .xml = XML(PLENTY, LENDER, TRAP("Spikes", DAMAGE(100, "fire"))));
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_BUY));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->owed_ms, 0);
    assert_int_equal(arena->view->sand_ms, 1000000 - 2 * TURN_MS - 60000);
}

/* Waits until the hunter is loosed, and then until it ends the run. Returns the turns between. */
static int turns_until_caught(struct arena *arena)
{
    int turns = 0;
    while (!arena->view->hunter_turns)
        arena_wait(arena, 1);
    for (; arena->view->state == SG_PLAYING; turns++)
        arena_wait(arena, 1);
    return turns;
}

TEST(the_hunter_comes_when_it_is_said_to)
{
    STAGE("@...........", .xml = GLASS("start_seconds='1'"));
    arena_wait(arena, 3);
    int foretold = arena->view->hunter_turns;
    assert_int_equal(arena->view->hunter_speed, 100);
    assert_int_equal(turns_until_caught(arena), foretold);
}

TEST(a_monster_in_its_way_or_an_offering_delays_the_hunter)
{
    STAGE("@...........", .xml = GLASS("start_seconds='1'"));
    int turns = turns_until_caught(arena);
    RESTAGE("@.d......... ..d.........", .xml = GLASS("start_seconds='1'"));
    assert_int_equal(turns_until_caught(arena), turns + 2);
    RESTAGE(".@..........", .holds = "Bread",
            .xml = XML(GLASS("start_seconds='1'"), ENTITY("Bread", "<Item/>")));
    arena_do(arena, COMMAND(SG_DROP));
    assert_int_equal(turns_until_caught(arena), turns + 6);
}

static struct sg_command scheme(const struct sg_view *view, struct random *random)
{
    static const enum sg_verb verbs[] = {SG_MOVE, SG_MOVE,  SG_MOVE,  SG_MOVE, SG_MOVE,
                                         SG_BUY,  SG_SKILL, SG_SKILL, SG_POWER};
    struct sg_command command = {verbs[sg_random_below(random, COUNT_OF(verbs))],
                                 .confirmed = true};
    command.direction = (enum sg_direction)sg_random_below(random, SG_DIRECTIONS);
    command.index = sg_random_below(random, 3);
    command.target =
        view->thing_count ? view->things[sg_random_below(random, view->thing_count)].at : view->at;
    return command;
}

/* Steps, deaths and powers are made all but free, so that any leak would show. */
TEST(no_loop_of_powers_deaths_loans_and_bounties_gains_more_than_the_floor_holds)
{
    enum { START_MS = 3000000, GOLD_MS = 2 * 20000, BOUNTIES_MS = 3 * 3000 };
    int deaths = 0, turned_back = 0, loans = 0, bounties = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        STAGE(":r$L: ^.@r: :r$.:", "r=Rat $=Coin L=Lender ^=Spikes", "Push Blast Call",
              XML(PUSH, BLAST, RAT, LENDER, GOLD("Coin", 20), TRAP("Spikes", DAMAGE(100, "fire")),
                  AIMED_SKILL("Call", "<Spawn entity='Rat'/>"),
                  ENTITY("Undo", "<Power seconds='1' turns_back='3'/>"),
                  MODE("powers='Undo' start_seconds='3000' turn_ms='1' death_seconds='0' "
                       "bounty_seconds='3'")));
        struct random random = sg_random_stream(seed, "schemes", 0);
        for (int i = 0; i < 500 && arena->view->state == SG_PLAYING; i++) {
            struct sg_command command = scheme(arena->view, &random);
            bool done = arena_try(arena, command) == SG_DONE;
            turned_back += done && command.verb == SG_POWER;
            loans += done && command.verb == SG_BUY;
            int sum = 0;
            for (int entry = 0; entry < arena->view->ledger_count; entry++)
                sum += arena->view->ledger[entry].ms;
            assert_int_equal(sum, arena->view->sand_ms);
            assert_true(arena_ledger(arena, "gold") <= GOLD_MS);
            assert_true(arena_ledger(arena, "bounties") <= BOUNTIES_MS);
            assert_true(arena_ledger(arena, "loans") <= arena->view->owed_ms);
            assert_true(sum - arena->view->owed_ms <= START_MS + GOLD_MS + BOUNTIES_MS);
        }
        deaths += arena->view->deaths;
        bounties += arena_ledger(arena, "bounties") > 0;
    }
    assert_true(sg_min(sg_min(deaths, turned_back), sg_min(loans, bounties)) >= 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_ledger_tells_walking_from_retracing_lingering_and_fighting),
        ARENA_TEST(a_pit_kill_pays_once_for_each_monster_even_after_a_death),
        ARENA_TEST(each_kill_of_a_stroke_but_the_first_pays),
        ARENA_TEST(a_summoned_monster_has_no_bounty),
        ARENA_TEST(a_loan_is_repaid_on_the_next_floor_or_out_of_the_score),
        ARENA_TEST(a_debt_can_be_spread_over_the_floors),
        ARENA_TEST(a_death_undoes_a_loan_with_its_debt),
        ARENA_TEST(the_hunter_comes_when_it_is_said_to),
        ARENA_TEST(a_monster_in_its_way_or_an_offering_delays_the_hunter),
        ARENA_TEST(no_loop_of_powers_deaths_loans_and_bounties_gains_more_than_the_floor_holds),
    };
    return cmocka_run_group_tests_name("rules sand", tests, NULL, NULL);
}
