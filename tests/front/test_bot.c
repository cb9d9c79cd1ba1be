/* The bot's habits on fixed floors, with monsters and items that it has never heard of. */
#include "support/arena.h"

#include <sandglass/practice.h>

#include "bot/run.h"
#include "support/child.h"

static const char novelties[] =
    "<entity name='Crusher' inherits='Dummy'><Health max='8'/><holds entity='Slam'/></entity>"
    "<entity name='Slam'><Status hidden='true'/><Tactic/><Aim range='5'/><Area shape='line'/>"
    "<Windup/><Reload turns='3'/><Damage min='30' max='30'/></entity>"
    "<entity name='Warden' inherits='Brute'><Health max='4'/><Shield/><Bonus step='100'/></entity>"
    "<entity name='Zap'><Skill cost='1' target='creature'/><Damage min='50' max='50'/></entity>"
    "<entity name='Tonic'><Item/><Consumable/><Heal amount='40'/></entity>"
    "<entity name='Club'><Item/><Gear slot='melee'/><Damage min='9' max='9'/></entity>"
    "<entity name='Dart'><Item/><Gear slot='ranged'/><Aim range='5'/><Area shape='bolt'/>"
    "<Damage min='20' max='20' harm='ranged'/></entity>"
    "<entity name='Pitfall'><Look glyph='^'/><Hazard/><Trigger on='enter'/>"
    "<Damage min='60' max='60'/></entity>"
    "<entity name='Twig'><Item/><Gear slot='melee'/><Damage min='1' max='1'/></entity>"
    "<entity name='Trap' inherits='Club'><Bonus step='900' health='-90'/></entity>"
    "<entity name='Thorns'><Item stowage='innate' price='5'/><Trigger on='melee' other='true'/>"
    "<Damage min='99' max='99' harm='ranged'/></entity>"
    "<entity name='Bauble'><Item stowage='innate' price='5'/></entity>"
    "<entity name='Stall'><Look glyph='_'/><Shop/><holds entity='Bauble'/>"
    "<holds entity='Thorns'/></entity>"
    "<entity name='Ogre' inherits='Brute'><Health max='12'/><Damage min='2' max='5'/></entity>"
    "<entity name='Gambler' inherits='Ogre'><Damage min='1' max='60'/></entity>"
    "<entity name='Whip' inherits='Club'><Damage min='1' max='16'/></entity>"
    "<entity name='Prize' inherits='Chest'><holds entity='Crystal'/></entity>"
    "<entity name='Keeper' inherits='Dummy'><Health max='4'/><holds entity='Crystal'/></entity>";

static const char legend[] = "C=Crusher W=Warden c=Club ^=Pitfall ==Prize K=Keeper +=LockedDoor "
                             ">=Stairs _=Stall O=Ogre G=Gambler";

#define SCENE(...) STAGE(__VA_ARGS__, .legend = legend, .xml = novelties)
#define NEXT_SCENE(...) RESTAGE(__VA_ARGS__, .legend = legend, .xml = novelties)

/* Returns the set of verbs that it used. */
static unsigned play(struct arena *arena, enum policy policy, int commands)
{
    unsigned verbs = 0;
    struct bot *bot = bot_new(arena->game, policy);
    while (commands-- > 0 && arena->view->state == SG_PLAYING) {
        struct sg_command command = bot_choose(bot);
        assert_int_equal(arena_try(arena, command), SG_DONE);
        verbs |= 1U << command.verb;
    }
    bot_free(bot);
    return verbs;
}

TEST(only_the_careful_bot_leaves_marked_cells)
{
    SCENE("...... .@..C. ......");
    arena_await(arena, "notices");
    arena_wait(arena, 1);
    assert_true(arena_cell(arena, arena->view->at).flags & SG_MARKED);
    play(arena, POLICY_CAREFUL, 40);
    assert_int_equal(arena_hurt(arena), 0);
    assert_int_equal(arena_count(arena, "Crusher"), 0);

    NEXT_SCENE("... @C. ...");
    play(arena, POLICY_RECKLESS, 40);
    assert_true(arena_hurt(arena) > 0);
}

TEST(it_learns_what_skills_and_weapons_do_from_previews)
{
    SCENE("@....B", .holds = "Zap");
    assert_true(play(arena, POLICY_CAREFUL, 8) & 1U << SG_SKILL);
    assert_int_equal(arena_count(arena, "Brute"), 0);
    assert_int_equal(arena_hurt(arena), 0);

    NEXT_SCENE("@....B", .holds = "Dart");
    assert_true(play(arena, POLICY_CAREFUL, 8) & 1U << SG_FIRE);
    assert_int_equal(arena_count(arena, "Brute"), 0);
}

TEST(the_reckless_bot_only_walks_and_strikes)
{
    SCENE("@c..B", .holds = "Zap Dart Tonic");
    unsigned verbs = play(arena, POLICY_RECKLESS, 18);
    assert_int_equal(verbs & ~(1U << SG_WAIT), 1U << SG_EXPLORE | 1U << SG_MOVE);
    assert_int_equal(arena_count(arena, "Brute"), 0);
}

TEST(it_puts_on_what_it_finds_and_heals_only_when_hurt)
{
    SCENE("@c.^.", .holds = "Tonic");
    play(arena, POLICY_CAREFUL, 3);
    assert_true(arena->view->lists[SG_PACK].items[arena_find(arena, SG_PACK, "Club")].worn);
    assert_true(arena_find(arena, SG_PACK, "Tonic") >= 0);
    arena_move(arena, SG_E, 4 - arena->view->at.x);
    arena_move(arena, SG_E, 1);
    play(arena, POLICY_CAREFUL, 1);
    assert_int_equal(arena_hurt(arena), 20);
}

TEST(it_gets_round_a_shield)
{
    SCENE("........ ........ ..@.W... ........ ........");
    play(arena, POLICY_CAREFUL, 20);
    assert_int_equal(arena_count(arena, "Warden"), 0);
}

TEST(every_bot_wins_past_a_lock_a_hazard_and_a_keeper)
{
    for (enum policy policy = POLICY_CAREFUL; policy <= POLICY_SEARCH; policy++) {
        SCENE("=......@.^......+...K");
        struct bot_run run = bot_play_run(arena->game, policy);
        assert_int_equal(run.fate, FATE_WON);
        bot_run_free(&run);
    }
}

TEST(it_rolls_over_a_pit_when_there_is_no_other_way)
{
    SCENE("=.@..::......=");
    assert_true(play(arena, POLICY_CAREFUL, 40) & 1U << SG_ROLL);
    assert_int_equal(arena->view->state, SG_WON);
}

TEST(with_nowhere_to_go_it_waits_even_in_a_hazard)
{
    for (enum policy policy = POLICY_CAREFUL; policy <= POLICY_SEARCH; policy++) {
        STAGE("@", .holds = "Smoulder",
              .xml = "<entity name='Smoulder'><Skill cost='1'/><Spawn entity='Smoke'/></entity>"
                     "<entity name='Smoke'><Hazard/><Lifetime turns='9'/></entity>");
        arena_use(arena, "Smoulder", arena->view->at);
        assert_int_equal(arena_try(arena, COMMAND(SG_WAIT)), SG_CONFIRM);
        assert_true(play(arena, policy, 3) & 1U << SG_WAIT);
    }
}

TEST(a_run_that_cannot_end_is_stuck)
{
    SCENE("=.@.#=", .mode = "wander");
    struct bot_run run = bot_play_run(arena->game, POLICY_CAREFUL);
    assert_int_equal(run.fate, FATE_STUCK);
    bot_run_free(&run);
}

TEST(choosing_changes_nothing)
{
    SCENE("..C.. .@..B W....", .holds = "Zap Dart Tonic");
    arena_wait(arena, 2);
    uint64_t hash = sg_game_hash(arena->game);
    for (enum policy policy = POLICY_CAREFUL; policy <= POLICY_SEARCH; policy++) {
        struct bot *bot = bot_new(arena->game, policy);
        bot_choose(bot);
        bot_free(bot);
        assert_int_equal(sg_game_hash(arena->game), hash);
    }
}

TEST(the_search_bot_dodges_gets_round_a_shield_and_finds_what_skills_do)
{
    SCENE("...... .@..C. ......");
    play(arena, POLICY_SEARCH, 40);
    assert_int_equal(arena_hurt(arena), 0);
    assert_int_equal(arena_count(arena, "Crusher"), 0);

    NEXT_SCENE("........ ........ ..@.W... ........ ........");
    play(arena, POLICY_SEARCH, 20);
    assert_int_equal(arena_count(arena, "Warden"), 0);

    NEXT_SCENE("@....O", .holds = "Zap");
    assert_true(play(arena, POLICY_SEARCH, 8) & 1U << SG_SKILL);
    assert_int_equal(arena_hurt(arena), 0);
}

static bool wears(const struct arena *arena, const char *name)
{
    int index = arena_find(arena, SG_PACK, name);
    return index >= 0 && arena->view->lists[SG_PACK].items[index].worn;
}

TEST(the_search_bot_judges_gear_by_trying_it_and_not_by_its_power)
{
    SCENE("@.O", .holds = "Twig Club");
    play(arena, POLICY_SEARCH, 30);
    assert_true(wears(arena, "Club"));

    NEXT_SCENE("@.O", .holds = "Twig Trap");
    play(arena, POLICY_SEARCH, 30);
    assert_true(wears(arena, "Twig"));
}

TEST(the_search_bot_buys_the_offer_that_helps_in_a_remembered_fight)
{
    SCENE("@.O......._");
    play(arena, POLICY_SEARCH, 30);
    arena_move(arena, SG_E, 11 - arena->view->at.x);
    assert_true(arena_find(arena, SG_OFFERS, "Bauble") >= 0);
    assert_int_equal(arena_find(arena, SG_OFFERS, "Thorns"), -1);
}

static struct sg_command first_choice(struct arena *arena)
{
    struct bot *bot = bot_new(arena->game, POLICY_SEARCH);
    struct sg_command command = bot_choose(bot);
    bot_free(bot);
    return command;
}

/* The games differ in their dice, which here decide much, and in what reeds and darkness hide. */
TEST(games_that_look_alike_get_the_same_choice)
{
    static const char *const maps[][2] = {
        {".G.\".. .@.\".. G..\"..", ".G.\"C. .@.\"^G G..\"G="},
        {"G@......... G..........", "G@.....G^C= G......^GG."},
        {"..@........", "..@......G="},
    };
    for (size_t i = 0; i < sizeof maps / sizeof *maps; i++) {
        SCENE(maps[i][0], .holds = "Tonic Whip");
        struct sg_command plain = first_choice(arena);
        int things = arena->view->thing_count;
        for (uint64_t seed = 1; seed <= 8; seed++) {
            NEXT_SCENE(maps[i][1], .holds = "Tonic Whip", .seed = seed);
            assert_int_equal(arena->view->thing_count, things);
            struct sg_command command = first_choice(arena);
            assert_int_equal(command.verb, plain.verb);
            assert_int_equal(command.direction, plain.direction);
        }
    }
}

TEST(practice_starts_rested_among_the_named_things_and_a_real_game_gives_no_glance)
{
    SCENE("@^....O");
    arena_move(arena, SG_E, 1);
    struct sg_glance glance = {0};
    assert_false(sg_game_glance(arena->game, &glance));
    struct sg_game *copy =
        sg_game_copy_practice(arena->game, (const char *[]){"Crusher", "Nobody", "Club"}, 3, 1);
    assert_true(sg_game_glance(copy, &glance));
    assert_true(arena_hurt(arena) > 0);
    assert_int_equal(glance.hp, 100);
    assert_int_equal(glance.foe_count, 1);
    assert_int_equal(glance.foes[0].hp, 8);
    assert_at(glance.foes[0].at, glance.at.x + 4, glance.at.y);
    assert_int_equal(sg_game_view(copy)->thing_count, 2);
    sg_game_free(copy);
}

static const char *simulate(struct folder *folder, const char *options)
{
    struct ending ending = child_run(folder, folder_format(folder, "simulate %s", options), "");
    assert_string_equal(ending.errors, "");
    assert_int_equal(ending.status, 0);
    return ending.out;
}

TEST(any_number_of_jobs_gives_the_same_runs)
{
    const char *alone = simulate(*state, "--seed 7 --count 4 --json");
    assert_string_equal(simulate(*state, "--seed 7 --count 4 --json --jobs 3"), alone);
    assert_contains(alone, "{\"seed\":\"7\",\"preset\":\"brawler\",\"state\":");
    assert_contains(alone, "{\"seed\":\"8\",\"preset\":\"scout\",\"state\":");
    assert_string_equal(json_member(*state, alone, "seed"), "\"10\"");
    assert_null(strstr(alone, "stuck"));
}

/* Each run takes the stairs once, and then meets a monster that kills at a blow. */
static const char doom[] =
    "<blueprints><entity name='Doom'><Look glyph='D'/><Mind/><Hunter/><Tactic/>"
    "<Health max='999'/><Damage min='99' max='99'/></entity>"
    "<entity name='Zap'><Skill cost='8' target='creature'/><Damage min='9' max='9'/></entity>"
    "<entity name='Frail' inherits='Player'><Health max='5' cap='100'/><Energy max='8'/></entity>"
    "<preset name='zapper' entity='Frail' might='6'><holds entity='Zap'/></preset>"
    "<floor name='Top' layout='fixed' crystals_needed='0'><legend char='s' entity='Stairs'/>"
    "<map>#####\n#@.s#\n#####</map></floor>"
    "<floor name='Lair' layout='fixed'><legend char='D' entity='Doom'/>"
    "<legend char='*' entity='Crystal'/><map>######\n#@D#*#\n######</map></floor>"
    "<mode name='doomed' inherits='ordeal' floors='Top, Lair' start_seconds='100'"
    " floor_seconds='50' turn_ms='1000'/></blueprints>";

TEST(the_report_tells_where_and_how_a_mod_is_lost)
{
    struct folder *folder = *state;
    const char *path = folder_format(folder, "%s/doom.xml", folder->path);
    folder_write(path, doom);
    const char *options = folder_format(
        folder, "--blueprints '%s' --mode doomed --preset zapper --seed 1 --count 2", path);
    const char *report = simulate(folder, options);
    assert_contains(report, "The careful bot, on seeds 1 to 2, with mods.");
    assert_contains(report, "zapper           2    0.0%     2     0\n");
    assert_contains(report, "    2        2       2     100.0%     100.0%        2:28");
    assert_contains(report, "Runs lost to             Times   Share    Runs  Of all\nDoom   ");
    assert_contains(report, "Zap                          2  100.0%       2  100.0%\n");
    const char *json = simulate(folder, folder_format(folder, "%s --json", options));
    assert_contains(json, "\"state\":\"lost\",\"depth\":2,");
    assert_contains(json, "\"deaths\":1,\"score\":0,\"cause\":\"Doom\",\"curse\":0,");
}

TEST(a_wrong_name_is_reported_once)
{
    struct ending ending = child_run(*state, "simulate --preset scuot --jobs 4", "");
    assert_int_equal(ending.status, 1);
    assert_contains(ending.errors, "scuot");
    assert_string_equal(strchr(ending.errors, '\n'), "\n");
    assert_string_equal(ending.out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(only_the_careful_bot_leaves_marked_cells),
        ARENA_TEST(it_learns_what_skills_and_weapons_do_from_previews),
        ARENA_TEST(the_reckless_bot_only_walks_and_strikes),
        ARENA_TEST(it_puts_on_what_it_finds_and_heals_only_when_hurt),
        ARENA_TEST(it_gets_round_a_shield),
        ARENA_TEST(every_bot_wins_past_a_lock_a_hazard_and_a_keeper),
        ARENA_TEST(it_rolls_over_a_pit_when_there_is_no_other_way),
        ARENA_TEST(with_nowhere_to_go_it_waits_even_in_a_hazard),
        ARENA_TEST(a_run_that_cannot_end_is_stuck),
        ARENA_TEST(choosing_changes_nothing),
        ARENA_TEST(the_search_bot_dodges_gets_round_a_shield_and_finds_what_skills_do),
        ARENA_TEST(the_search_bot_judges_gear_by_trying_it_and_not_by_its_power),
        ARENA_TEST(the_search_bot_buys_the_offer_that_helps_in_a_remembered_fight),
        ARENA_TEST(games_that_look_alike_get_the_same_choice),
        ARENA_TEST(practice_starts_rested_among_the_named_things_and_a_real_game_gives_no_glance),
        FOLDER_TEST(any_number_of_jobs_gives_the_same_runs),
        FOLDER_TEST(the_report_tells_where_and_how_a_mod_is_lost),
        FOLDER_TEST(a_wrong_name_is_reported_once),
    };
    return cmocka_run_group_tests_name("bot", tests, NULL, NULL);
}
