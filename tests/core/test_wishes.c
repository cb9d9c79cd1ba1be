/* What modders wish for, each said in a few lines and then played. */
#include <stdlib.h>

#include "support/arena.h"
#include "support/props.h"

#define AMULET(name, parts) HEIR(name, "Amulet", parts)
#define WEAKLING HEIR("Weakling", "Dummy", "<Health max='1'/>")

static void assert_described(const struct arena *arena, const char *words)
{
    char *text = sg_game_describe_item(arena->game, SG_PACK, 0);
    assert_contains(text, words);
    free(text);
}

/* The damage of one blow to the east. */
static int blow(struct arena *arena, const char *name)
{
    int before = arena_wounds(arena, name);
    arena_move(arena, SG_E, 1);
    return arena_wounds(arena, name) - before;
}

TEST(a_relic_for_every_third_kill)
{
    STAGE("www w@w www", .legend = "w=Weakling", .holds = "Scales",
          .xml = XML(WEAKLING,
                     AMULET("Scales", "<rule on='kill' every='3'><Sand seconds='4'/></rule>")));
    assert_described(arena, "On every 3rd kill: adds 4 s of sand.");
    for (int kill = 1; kill <= 7; kill++) {
        int sand = arena->view->sand_ms;
        arena_move(arena, (enum sg_direction)kill, 1);
        assert_int_equal(arena->view->sand_ms - sand, kill % 3 ? -500 : 3500);
    }
}

TEST(a_relic_that_wakes_under_a_minute)
{
    STAGE("@d", .holds = "Haste",
          .xml = XML(MODE("start_seconds='61'"),
                     AMULET("Haste", "<rule><if sand_below='60'/><Bonus melee='2'/></rule>")));
    assert_described(arena, "If sand is under 60 s: +2 melee damage.");
    assert_int_equal(blow(arena, "Dummy"), 2);
    assert_int_equal(blow(arena, "Dummy"), 2);
    assert_int_equal(blow(arena, "Dummy"), 4);
}

TEST(more_damage_to_burning_foes)
{
    STAGE("@d", .holds = "Poker Ignite",
          .xml = XML(STATUS("Burning", "<Look label='burning'/>"),
                     AIMED_SKILL("Ignite", "<Afflict status='Burning'/>"),
                     AMULET("Poker", "<rule><if of='target' has='Burning'/><if health_below='50' "
                                     "not='true'/><Bonus damage='100'/></rule>")));
    assert_described(arena,
                     "If the target is burning, unless health is under 50%: +100% damage dealt.");
    assert_int_equal(blow(arena, "Dummy"), 2);
    arena_use(arena, "Ignite", AT(2, 1));
    assert_int_equal(sg_game_preview(arena->game, &COMMAND(SG_MOVE, SG_E))->hits[0].most, 4);
    assert_int_equal(blow(arena, "Dummy"), 4);
}

TEST(an_affix_renames_any_monster)
{
    STAGE("@g", .legend = "g=GildedDummy",
          .xml = XML(TRAIT("Gilded", "<Affix word='gilded' color='gold'/><Bonus health='5'/>"),
                     HEIR("GildedDummy", "Dummy", HOLDS("Gilded"))));
    assert_string_equal(arena_thing(arena, "GildedDummy").label, "gilded dummy");
    assert_int_equal(arena_cell(arena, AT(2, 1)).color, SG_COLOR_GOLD);
    assert_int_equal(arena_thing(arena, "GildedDummy").max_hp, 105);
    arena_move(arena, SG_E, 1);
    assert_contains(arena->said, "the gilded dummy");
}

TEST(an_aura_for_allies_only)
{
    STAGE("@n..d", .legend = "n=Banner",
          .xml = XML(STATUS("Rallied", "<Lifetime turns='2'/><Bonus melee='2'/>"),
                     HEIR("Banner", "Dummy",
                          "<rule on='turn'><Area shape='ring' radius='3' side='ally'/><Afflict "
                          "status='Rallied'/></rule>")));
    arena_wait(arena, 3);
    assert_int_equal(arena_thing(arena, "Dummy").statuses.count, 1);
    assert_int_equal(arena->view->lists[SG_STATUSES].count, 0);
}

TEST(a_boss_that_changes_at_half_health)
{
    STAGE("@A", .legend = "A=Apep", .holds = "Scales",
          .xml = XML(HEIR("Apep", "Dummy",
                          "<Health max='7'/><holds entity='Key'/><rule on='hurt'><if "
                          "health_below='50'/><Become entity='Risen'/></rule>"),
                     HEIR("Risen", "Dummy", "<Look label='risen'/><Health max='4'/>"),
                     AMULET("Scales", "<rule on='kill'><Sand seconds='4'/></rule>")));
    int id = arena_thing(arena, "Apep").id;
    arena_move(arena, SG_E, 2);
    assert_contains(arena->said, "The dummy becomes the risen.");
    assert_int_equal(arena_thing(arena, "Risen").hp, 4);
    assert_int_equal(arena_thing(arena, "Risen").id, id);
    arena_move(arena, SG_E, 2);
    assert_contains(arena->said, "+4 s");
    assert_int_equal(arena_count(arena, "Key"), 1);
}

TEST(a_summoner_with_at_most_three_alive)
{
    STAGE("... @.s ...", .legend = "s=Caller", .holds = "Smite",
          .xml = XML(
              WEAKLING, HEIR("Caller", "Dummy", HOLDS("Call")),
              AIMED_SKILL("Smite", DAMAGE(1, "fire")),
              HEIR("Call", "Special", "<Aim target='self'/><Spawn entity='Weakling' most='3'/>")));
    arena_wait(arena, 9);
    assert_int_equal(arena_count(arena, "Weakling"), 3);
    arena_use(arena, "Smite", arena_thing(arena, "Weakling").at);
    assert_contains(arena->said, "dies");
    arena_wait(arena, 4);
    assert_int_equal(arena_count(arena, "Weakling"), 3);
}

#define GATE                                                                                       \
    ENTITY("Gate", "<Look glyph='+'/><Obstacle/><rule on='signal' signal='gate'><Become/></rule>")

TEST(a_lever_opens_a_far_gate)
{
    STAGE("l@.........g", .legend = "l=Lever g=Gate",
          .xml = XML(GATE, HEIR("Lever", "Chest",
                                "<rule on='open'><Signal name='gate' scope='floor'/></rule>")));
    arena_move(arena, SG_W, 1);
    arena_move(arena, SG_E, 10);
    assert_at(arena->view->at, 12, 1);
}

#define BLOCK ENTITY("Block", "<Look glyph='O' label='block'/><Obstacle/><Pushable fills='Floor'/>")

TEST(blocks_on_two_plates_open_a_gate)
{
    STAGE("@Op.g .Op.. .....", .legend = "O=Block p=Plate g=Portal",
          .xml =
              XML(BLOCK,
                  ENTITY("Plate",
                         "<rule on='enter'><if of='target' entity='Block'/><Count counter='weight' "
                         "of='floor'/><Signal name='plate' scope='room'/></rule>"
                         "<rule on='leave'><if of='target' entity='Block'/><Count counter='weight' "
                         "of='floor' add='-1'/></rule>"),
                  ENTITY("Portal", "<Obstacle/><rule on='signal' signal='plate'><if of='floor' "
                                   "counter='weight' at_least='2'/><Become/></rule>")));
    arena_move(arena, SG_E, 1);
    assert_at(arena->view->at, 2, 1);
    assert_int_equal(arena_count(arena, "Portal"), 1);
    arena_move(arena, SG_SW, 1);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_count(arena, "Portal"), 0);
}

TEST(a_block_fills_a_pit_and_stops_at_a_wall)
{
    STAGE("O@O:.", .legend = "O=Block", .xml = BLOCK);
    arena_refused(arena, COMMAND(SG_MOVE, SG_W), "will go no further");
    arena_move(arena, SG_E, 3);
    assert_at(arena->view->at, 5, 1);
}

TEST(one_of_three_treasures)
{
    STAGE("tt.#t.. @t..... ...#...", .legend = "t=Offering",
          .xml = HEIR("Offering", "Amulet",
                      "<rule on='take'><Signal name='chosen' scope='room'/></rule>"
                      "<rule on='signal' signal='chosen'><if is='lying'/><Become/></rule>"));
    arena_move(arena, SG_E, 3);
    assert_int_equal(arena->view->lists[SG_PACK].count, 1);
    assert_int_equal(arena_count(arena, "Offering"), 1);
    assert_at(arena_thing(arena, "Offering").at, 5, 1);
}

#define ROOM(name, attributes)                                                                     \
    "<floor name='" name "' layout='fixed' " attributes                                            \
    "><map>\n#####\n#@..#\n#####\n</map></floor>"

TEST(stairs_to_a_branch)
{
    STAGE("@v", .legend = "v=Fork", .mode = "twice",
          .xml = XML(ROOM("Crypt", "seconds='7' danger='dark'"), ROOM("Granary", ""),
                     ENTITY("Fork", "<Stairs to='Granary, Crypt'/>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->exit_count, 2);
    assert_string_equal(arena->view->exits[1].danger, "dark");
    arena_refused(arena, COMMAND(SG_DESCEND, .index = 2), "no such floor");
    int sand = arena->view->sand_ms;
    arena_do(arena, COMMAND(SG_DESCEND, .index = 1));
    assert_string_equal(arena->view->floor_name, "Crypt");
    assert_int_equal(arena->view->sand_ms, sand + 7000);
}

TEST(a_mode_offers_its_wings)
{
    STAGE("@v", .legend = "v=Stairs", .mode = "twice",
          .xml = XML(ROOM("Crypt", ""), "<mode name='twice' merge='true' foretold='false'>"
                                        "<wing floor='Crypt' depth='2'/></mode>"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->exit_count, 2);
    assert_string_equal(arena->view->exits[0].name, "Arena");
    assert_string_equal(arena->view->exits[1].name, "Crypt");
}

TEST(a_curse_that_a_shrine_lifts)
{
    STAGE("@c_", .legend = "c=Idol _=Font",
          .xml = XML(STATUS("Cursed", "<Bonus melee='-1'/>"),
                     HEIR("Idol", "Coin", "<rule on='take'><Afflict status='Cursed'/></rule>"),
                     ENTITY("Font", "<rule on='enter'><Heal cures='Cursed'/></rule>")));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_find(arena, SG_STATUSES, "Cursed"), 0);
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_find(arena, SG_STATUSES, "Cursed"), -1);
}

TEST(a_pet_follows_down_the_stairs)
{
    STAGE("..@v", .legend = "v=Stairs", .mode = "twice", .holds = "Collar",
          .xml = XML(HEIR("Pet", "Brute", "<Bonus charmed='1' follows='1'/>"),
                     AMULET("Collar", "<rule on='arrive' times='1'><Spawn entity='Pet'/></rule>")));
    assert_false(arena_thing(arena, "Pet").cell.flags & SG_HOSTILE);
    arena_move(arena, SG_E, 1);
    arena_do(arena, COMMAND(SG_DESCEND));
    assert_int_equal(arena->view->depth, 2);
    assert_int_equal(arena_count(arena, "Pet"), 1);
}

TEST(a_mode_with_tougher_monsters)
{
    const char *xml = XML(TRAIT("Tough", "<Bonus health='5'/>"),
                          "<mode name='hard' inherits='escape'><gives entity='Tough'/></mode>");
    STAGE("@d", .xml = xml, .mode = "hard");
    assert_int_equal(arena_thing(arena, "Dummy").max_hp, 105);
    assert_int_equal(arena->view->max_hp, 100);
    RESTAGE("@d", .xml = xml);
    assert_int_equal(arena_thing(arena, "Dummy").max_hp, 100);
}

TEST(poison_that_stacks)
{
    STAGE("@d", .holds = "Sting",
          .xml =
              XML(ENTITY("Festering", "<Look label='festering'/><Status stacks='3'/><rule "
                                      "on='turn'><Damage harm='poison' scaling='stacks'/></rule>"),
                  AIMED_SKILL("Sting", "<Afflict status='Festering'/>")));
    for (int sting = 1, wounds = 0; sting <= 4; sting++) {
        arena_use(arena, "Sting", AT(2, 1));
        wounds += sting < 3 ? sting : 3;
        assert_int_equal(arena_wounds(arena, "Dummy"), wounds);
    }
    assert_string_equal(arena_thing(arena, "Dummy").statuses.items[0].label, "festering x3");
}

TEST(a_skill_with_a_cooldown)
{
    STAGE("@d", .holds = "Smite",
          .xml = AIMED_SKILL("Smite", DAMAGE(9, "fire") "<Reload turns='2'/>"));
    arena_use(arena, "Smite", AT(2, 1));
    arena_refused(arena, COMMAND(SG_SKILL, .target = AT(2, 1)), "not ready");
    arena_wait(arena, 2);
    arena_use(arena, "Smite", AT(2, 1));
    assert_int_equal(arena_wounds(arena, "Dummy"), 18);
}

TEST(an_altar_paid_in_health)
{
    STAGE("@A", .legend = "A=Altar",
          .xml = ENTITY("Altar", "<Obstacle/><rule on='bump' at='target' times='2'>" DAMAGE(
                                     5, "poison") "<Sand seconds='20'/></rule>"));
    int sand = arena->view->sand_ms;
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_hurt(arena), 10);
    assert_int_equal(arena->view->sand_ms, sand + 39000);
    arena_refused(arena, COMMAND(SG_MOVE, SG_E), "in the way");
}

TEST(a_cone_attack)
{
    STAGE(".dd.. @..dd .d...", .holds = "Breath",
          .xml = ENTITY("Breath",
                        "<Skill target='cell' range='3'/><Area shape='cone'/>" DAMAGE(3, "fire")));
    arena_use(arena, "Breath", AT(3, 2));
    for (const struct sg_thing *thing = arena->view->things; thing < arena->view->things + 5;
         thing++)
        assert_int_equal(thing->hp, thing->at.x == 5 ? 100 : 97);
}

TEST(lightning_runs_through_water)
{
    STAGE("@.eer.e", .legend = "", .holds = "Bolt",
          .xml = XML(
              "<harm name='lightning'/><terrain name='Water' merge='true' tags='conductive'/>",
              HEIR("Rubber", "Dummy", "<Immune harm='Lightning'/>"),
              "<floor name='Arena' merge='true'><legend char='e' entity='Dummy' "
              "terrain='Water'/><legend char='r' entity='Rubber' terrain='Water'/></floor>",
              AIMED_SKILL("Bolt", "<Area shape='spread' through='conductive' radius='5'/>" DAMAGE(
                                      4, "lightning"))));
    arena_use(arena, "Bolt", AT(3, 1));
    assert_string_equal(arena->view->events[0].name, "lightning");
    arena_move(arena, SG_E, 1);
    for (int i = 0; i < 4; i++)
        assert_int_equal(arena->view->things[i].hp, i < 2 ? 96 : 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_relic_for_every_third_kill),
        ARENA_TEST(a_relic_that_wakes_under_a_minute),
        ARENA_TEST(more_damage_to_burning_foes),
        ARENA_TEST(an_affix_renames_any_monster),
        ARENA_TEST(an_aura_for_allies_only),
        ARENA_TEST(a_boss_that_changes_at_half_health),
        ARENA_TEST(a_summoner_with_at_most_three_alive),
        ARENA_TEST(a_lever_opens_a_far_gate),
        ARENA_TEST(blocks_on_two_plates_open_a_gate),
        ARENA_TEST(a_block_fills_a_pit_and_stops_at_a_wall),
        ARENA_TEST(one_of_three_treasures),
        ARENA_TEST(stairs_to_a_branch),
        ARENA_TEST(a_mode_offers_its_wings),
        ARENA_TEST(a_curse_that_a_shrine_lifts),
        ARENA_TEST(a_pet_follows_down_the_stairs),
        ARENA_TEST(a_mode_with_tougher_monsters),
        ARENA_TEST(poison_that_stacks),
        ARENA_TEST(a_skill_with_a_cooldown),
        ARENA_TEST(an_altar_paid_in_health),
        ARENA_TEST(a_cone_attack),
        ARENA_TEST(lightning_runs_through_water),
    };
    return cmocka_run_group_tests_name("wishes", tests, NULL, NULL);
}
