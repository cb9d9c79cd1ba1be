/* The rules of what the player sees, remembers, foresees and is told. */
#include <stdio.h>

#include "base/memory.h"
#include "support/observe.h"
#include "support/props.h"

static unsigned flags_at(const struct arena *arena, int x, int y)
{
    return arena_cell(arena, AT(x, y)).flags;
}

TEST(each_kind_of_cell_has_its_own_flags)
{
    static const struct {
        const char *map;
        unsigned flags;
    } cells[] = {
        {"@.", 0},
        {"@#", SG_WALL},
        {"@:", SG_PIT},
        {"@s", SG_WALL},
        {"@v", SG_BREAKABLE},
        {"@+", SG_CLOSED},
        {"@L", SG_CLOSED | SG_LOCKED},
        {"@=", SG_CLOSED | SG_LOOT},
        {"@$", SG_LOOT},
        {"@^", SG_HAZARD},
        {"@>", SG_STAIRS},
        {"@_", SG_SHOP},
        {"@d", SG_CREATURE | SG_HOSTILE},
    };
    for (int i = 0; i < COUNT_OF(cells); i++) {
        STAGE(cells[i].map,
              "s=Statue v=Pot +=Door L=LockedDoor ==Chest $=Coin ^=Embers >=Ladder _=Stall",
              .xml = XML(ENTITY("Statue", "<Obstacle/>"), HEIR("Pot", "Statue", "<Health/>"),
                         ENTITY("Embers", "<Hazard/>"), ENTITY("Ladder", "<Stairs/>"),
                         ENTITY("Stall", "<Shop/>" HOLDS("Key"))));
        assert_int_equal(flags_at(arena, 2, 1), SG_KNOWN | SG_IN_SIGHT | cells[i].flags);
        assert_int_equal(flags_at(arena, 1, 1), SG_KNOWN | SG_IN_SIGHT | SG_CREATURE);
    }
}

TEST(a_thing_is_shown_with_its_own_look)
{
    STAGE("@g", "g=Gem",
          .xml = ENTITY("Gem", "<Look glyph='%' color='magic' label='opal'/><Item/>"));
    struct sg_thing gem = arena_thing(arena, "Gem");
    assert_string_equal(gem.label, "opal");
    assert_int_equal(gem.cell.glyph, '%');
    assert_int_equal(gem.cell.color, SG_COLOR_MAGIC);
    assert_string_equal(gem.intent, "");
    assert_false(gem.awake);
    assert_int_equal(arena->view->thing_count, 1);
}

TEST(only_what_is_opaque_blocks_sight)
{
    static const struct {
        const char *legend;
        int seen;
    } screens[] = {{"x=Statue", 1}, {"x=Screen", 0}, {"x=Embers", 1},
                   {"x=Smoke", 0},  {"x=Chest", 1},  {"x=Door", 0}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        STAGE("@xd", screens[i].legend,
              .xml = XML(
                  ENTITY("Statue", "<Obstacle/>"), ENTITY("Screen", "<Obstacle opaque='true'/>"),
                  ENTITY("Embers", "<Hazard/>"), ENTITY("Smoke", "<Hazard opaque='true'/>")));
        assert_int_equal(arena_count(arena, "Dummy"), screens[i].seen);
    }
}

TEST(the_thing_that_matters_most_is_drawn_on_top_of_a_pile)
{
    static const char *const rising[] = {"Rug", "Ladder", "Gem", "Embers"};
    static const char glyphs[] = "r>g^";
    for (int top = 1; top < COUNT_OF(rising); top++) {
        for (int first = 0; first <= 1; first++) {
            char legend[16], xml[1024];
            snprintf(legend, sizeof legend, "x=%s", rising[top - first]);
            snprintf(xml, sizeof xml,
                     XML(ENTITY("Rug", "<Look glyph='r'/>"),
                         ENTITY("Ladder", "<Look glyph='>'/><Stairs/>"),
                         ENTITY("Gem", "<Look glyph='g'/><Item/>"),
                         ENTITY("Embers", "<Look glyph='^'/><Hazard/>"),
                         AIMED_SKILL("Add", "<Spawn entity='%s'/>")),
                     rising[top - !first]);
            STAGE("@x", legend, "Add", xml);
            arena_use(arena, "Add", AT(2, 1));
            assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, glyphs[top]);
        }
    }
}

TEST(of_two_things_that_matter_alike_the_newer_is_drawn)
{
    STAGE("@r", "r=Rug", "Add",
          XML(ENTITY("Rug", "<Look glyph='r'/>"), ENTITY("Mat", "<Look glyph='m' color='plant'/>"),
              AIMED_SKILL("Add", "<Spawn entity='Mat'/>")));
    arena_use(arena, "Add", AT(2, 1));
    assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, 'm');
    assert_int_equal(arena_cell(arena, AT(2, 1)).color, SG_COLOR_PLANT);
}

TEST(memory_keeps_things_as_last_seen_and_never_monsters)
{
    STAGE("de...@.", "e=Egg", .xml = ENTITY("Egg", "<Look glyph='e'/><Lifetime turns='4'/>"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_cell(arena, AT(1, 1)).glyph, '.');
    assert_int_equal(flags_at(arena, 1, 1), SG_KNOWN);
    RESTAGE("e....@.", "e=Egg", .xml = ENTITY("Egg", "<Look glyph='e'/><Lifetime turns='4'/>"));
    arena_move(arena, SG_E, 1);
    arena_wait(arena, 5);
    assert_int_equal(arena_cell(arena, AT(1, 1)).glyph, 'e');
    assert_string_equal(arena_describe_cell(arena, AT(1, 1)), "Egg\nAs you last saw it.\n");
    arena_move(arena, SG_W, 1);
    assert_int_equal(arena_cell(arena, AT(1, 1)).glyph, '.');
}

TEST(a_passing_hazard_is_forgotten_out_of_sight_and_a_lasting_one_is_not)
{
    STAGE("s^...@..", "s=Smoke ^=Embers",
          .xml = XML(ENTITY("Embers", "<Look glyph='^'/><Hazard/>"),
                     ENTITY("Smoke", "<Look glyph='s'/><Hazard/><Lifetime turns='50'/>")));
    assert_int_equal(arena_cell(arena, AT(1, 1)).glyph, 's');
    assert_true(flags_at(arena, 1, 1) & SG_HAZARD);
    arena_move(arena, SG_E, 2);
    assert_int_equal(flags_at(arena, 1, 1), SG_KNOWN);
    assert_int_equal(flags_at(arena, 2, 1), SG_KNOWN | SG_HAZARD);
}

TEST(a_death_puts_remembered_things_back_and_reveals_nothing)
{
    STAGE("@......g^......g", "g=Gem ^=Pitfall",
          .xml =
              XML(ENTITY("Gem", "<Look glyph='g'/><Item/>"), TRAP("Pitfall", DAMAGE(900, "fire"))));
    arena_move(arena, SG_E, 8);
    assert_int_equal(arena->view->deaths, 1);
    assert_int_equal(arena_cell(arena, AT(8, 1)).glyph, 'g');
    assert_int_equal(flags_at(arena, 16, 1), 0);
}

TEST(landmarks_are_stairs_shops_locks_and_loot_but_not_gold)
{
    STAGE("$+v. @>_L g...", "$=Coin +=Door v=Vase >=Ladder _=Stall L=LockedDoor g=Gem",
          .xml = XML(ENTITY("Ladder", "<Stairs/>"), ENTITY("Stall", "<Shop/>" HOLDS("Key")),
                     ENTITY("Gem", "<Item/>")));
    assert_int_equal(arena->view->landmark_count, 4);
    for (int i = 0; i < arena->view->landmark_count; i++)
        assert_true(arena->view->landmarks[i].at.y > 1);
}

TEST(lifting_the_fog_shows_the_floor_as_it_is_and_teaches_nothing)
{
    STAGE("@#de", "e=Egg", .xml = ENTITY("Egg", "<Look glyph='e'/><Lifetime turns='1'/>"));
    assert_string_equal(arena_describe_cell(arena, AT(3, 1)), "Unexplored\n");
    arena_do(arena, COMMAND(SG_FOG));
    assert_int_equal(arena_cell(arena, AT(3, 1)).glyph, 'd');
    assert_int_equal(arena_cell(arena, AT(4, 1)).glyph, 'e');
    arena_wait(arena, 1);
    assert_int_equal(arena_cell(arena, AT(4, 1)).glyph, '.');
    arena_do(arena, COMMAND(SG_FOG));
    assert_int_equal(arena_cell(arena, AT(3, 1)).glyph, ' ');
    assert_int_equal(arena_cell(arena, AT(4, 1)).glyph, ' ');
}

TEST(a_disguise_holds_until_its_wearer_wakes)
{
    STAGE("@m", "m=Mimic",
          .xml = HEIR(
              "Mimic", "Brute",
              "<Mind sight='0'/><Disguise glyph='u' label='urn' description='Just an urn.'/>"));
    assert_int_equal(arena_cell(arena, AT(2, 1)).glyph, 'u');
    assert_int_equal(flags_at(arena, 2, 1), SG_KNOWN | SG_IN_SIGHT | SG_BREAKABLE);
    assert_string_equal(arena_describe_cell(arena, AT(2, 1)), "Urn\nJust an urn.\n");
    arena_move(arena, SG_E, 1);
    assert_string_equal(arena_thing(arena, "Mimic").label, "brute");
    assert_contains(arena_describe_cell(arena, AT(2, 1)), "Deals 5");
}

TEST(a_death_names_the_killer_and_not_its_disguise)
{
    STAGE("@m", "m=Mimic",
          .xml = HEIR("Mimic", "Brute", "<Disguise label='urn'/>" DAMAGE(900, "melee")));
    arena_await(arena, "killed by the brute");
}

TEST(peril_is_when_the_threats_together_could_take_the_last_point)
{
    const char *xml = XML(HEIR("Giant", "Brute", DAMAGE(95, "melee")),
                          HEIR("Ogre", "Brute", DAMAGE(94, "melee")));
    STAGE("B@g", "g=Giant", .xml = xml);
    arena_wait(arena, 1);
    assert_true(arena->view->in_peril);
    RESTAGE("B@g", "g=Ogre", .xml = xml);
    arena_wait(arena, 1);
    assert_false(arena->view->in_peril);
}

TEST(gear_is_rated_by_its_damage_or_armour_and_only_what_needs_a_target_is_aimed)
{
    STAGE("@", .holds = "Club Cane Vest Stone Bomb Tonic Dart Dance",
          .xml = XML(GEAR("Club", "melee", "<Damage min='3' max='8'/>"),
                     GEAR("Cane", "ranged", DAMAGE(2, "ranged")),
                     GEAR("Vest", "armour", "<Bonus armour='4'/>"),
                     ENTITY("Stone", "<Item/><Bonus armour='4'/>"),
                     POTION("Bomb", "<Aim target='cell'/>"), POTION("Tonic", ""),
                     AIMED_SKILL("Dart", ""), SELF_SKILL("Dance", "")));
    static const int powers[] = {11, 4, 4, 0, 0, 0};
    for (int i = 0; i < COUNT_OF(powers); i++) {
        assert_int_equal(arena->view->lists[SG_PACK].items[i].power, powers[i]);
        assert_int_equal(arena->view->lists[SG_PACK].items[i].aimed,
                         i == arena_find(arena, SG_PACK, "Bomb"));
    }
    assert_true(arena_item(arena, SG_SKILLS, "Dart").aimed);
    assert_false(arena_item(arena, SG_SKILLS, "Dance").aimed);
}

TEST(a_hit_and_a_hurt_have_their_own_tone_and_cue)
{
    STAGE("@B");
    arena_move(arena, SG_E, 2);
    assert_int_equal(arena_tone(arena, "You hit the brute for 2."), SG_TONE_PLAIN);
    assert_int_equal(arena_tone(arena, "The brute hits you for 5."), SG_TONE_BAD);
    assert_int_equal(arena->view->cue_count, 2);
    assert_int_equal(arena->view->cues[0].kind, SG_CUE_HIT);
    assert_at(arena->view->cues[0].at, 2, 1);
    assert_int_equal(arena->view->cues[1].kind, SG_CUE_HURT);
    arena_refused(arena, COMMAND(SG_MOVE, SG_W), "wall");
    assert_int_equal(arena->view->message_count + arena->view->cue_count, 0);
}

TEST(verbs_and_names_are_put_into_good_english)
{
    STAGE("a@z", "a=Anubis z=Zebu",
          .xml = XML(
              HEIR("Anubis", "Brute",
                   "<Look label='anubis' proper='true'/><Damage verb='lash out at'/>"),
              HEIR("Zebu", "Brute", "<Look label='zebu' proper='true'/><Damage verb='spit on'/>")));
    arena_wait(arena, 2);
    assert_string_equal(arena->said, "Anubis lashes out at you for 5. Zebu spits on you for 5. ");
}

TEST(a_thing_is_dented_then_broken_or_burned)
{
    STAGE("v@w", "v=Pot w=Basket", "Spark",
          XML(ENTITY("Pot", "<Health max='4'/>"), HEIR("Basket", "Pot", ""),
              AIMED_SKILL("Spark", DAMAGE(9, "fire"))));
    arena_move(arena, SG_W, 1);
    assert_string_equal(arena->said, "You hit the Pot for 2. ");
    arena_move(arena, SG_W, 1);
    assert_string_equal(arena->said, "The Pot breaks. ");
    arena_use(arena, "Spark", AT(3, 1));
    assert_said("The Basket burns.");
}

TEST(small_events_pass_without_a_word)
{
    STAGE("@vts", "v=Pot t=Thorn s=Straw", "Ward",
          XML(ENTITY("Pot", "<Health max='40'/>"), ENTITY("Straw", "<Flammable/>"),
              TRAIT("Ward", "<Immune harm='poison'/><Trigger on='turn'/>" DAMAGE(1, "poison")),
              ENTITY("Thorn", "<Flame/><Trigger on='turn'/><Area shape='ring' radius='2'/>" DAMAGE(
                                  1, "poison"))));
    for (int turn = 0; turn < 2; turn++) {
        arena_wait(arena, 1);
        assert_string_equal(arena->said, "");
    }
    assert_int_equal(arena_count(arena, "Straw"), 0);
}

TEST(what_happens_out_of_sight_is_not_told)
{
    static const struct {
        const char *effect, *words;
    } events[] = {
        {DAMAGE(1, "fire"), "for 1"},
        {DAMAGE(1, "melee"), "splits"},
        {DAMAGE(900, "fire"), "dies"},
        {DAMAGE(5, "fire") "<Heal amount='2'/>", "regains"},
        {"<Afflict status='Numb'/>", "is Numb"},
        {"<Knockback/>", "thrown back"},
        {"<Knockback distance='2'/>", "falls"},
        {"<Spawn entity='Dummy'/>", "rises"},
        {"<Noise text='Gong!'/>", "Gong"},
    };
    for (int i = 0; i < 2 * COUNT_OF(events); i++) {
        bool hidden = i % 2;
        char xml[512];
        snprintf(xml, sizeof xml,
                 XML(STATUS("Numb", ""), HEIR("Swarm", "Dummy", "<Mind sight='0'/><Split/>"),
                     ENTITY("Idol", "<Trigger on='turn'/><Area shape='ring'/>%s")),
                 events[i / 2].effect);
        STAGE(hidden ? "@#.is.:" : "@..is.:", "i=Idol s=Swarm", .xml = xml);
        arena_wait(arena, 1);
        if (hidden)
            assert_int_equal(arena->view->message_count + arena->view->cue_count, 0);
        else
            assert_said(events[i / 2].words);
    }
}

TEST(an_attacker_out_of_sight_is_something)
{
    STAGE(".@.a", "a=Shooter", "Smoke",
          XML(HEIR("Shooter", "Dummy", "<Tactic/><Aim range='5'/><Windup/>" DAMAGE(5, "ranged")),
              ENTITY("Cloud", "<Hazard opaque='true'/>"),
              AIMED_SKILL("Smoke", "<Spawn entity='Cloud'/>")));
    arena_wait(arena, 2);
    arena_use(arena, "Smoke", AT(3, 1));
    assert_said("Something hits you");
}

TEST(a_flood_of_messages_is_cut_at_a_hundred_but_a_milestone_gets_through)
{
    STAGE("@.", .holds = "Slow Rot Rot",
          .xml = XML(TRAIT("Slow", "<Bonus step='900' health='50'/>"),
                     TRAIT("Rot", "<Trigger on='turn'/>" DAMAGE(1, "poison")),
                     "<terrain name='Floor' merge='true' cost='1000'/>"));
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->message_count, 101);
    assert_contains(arena->view->messages[100].text, "You die");
    assert_int_equal(arena->view->cue_count, 100);
}

TEST(a_preview_gives_the_cost_the_cells_and_the_hits)
{
    STAGE("@.d..", .holds = "Hex",
          .xml = XML(STATUS("Numb", "<Look label='numb'/>"),
                     ENTITY("Hex", "<Skill cost='4' target='cell'/><Area shape='bolt'/><Damage "
                                   "min='2' max='6'/><Knockback/><Afflict status='Numb'/>")));
    const struct sg_preview *preview =
        sg_game_preview(arena->game, &COMMAND(SG_SKILL, .target = AT(3, 1)));
    assert_null(preview->text);
    assert_int_equal(preview->sand_ms, TURN_MS);
    assert_int_equal(preview->energy, 4);
    assert_int_equal(preview->cell_count, 2);
    assert_at(preview->cells[0], 2, 1);
    assert_int_equal(preview->hit_count, 1);
    assert_int_equal(preview->hits[0].least, 2);
    assert_int_equal(preview->hits[0].most, 6);
    assert_at(preview->hits[0].lands, 4, 1);
    assert_string_equal(preview->hits[0].status, "numb");
    preview = sg_game_preview(arena->game, &COMMAND(SG_ROLL, SG_E));
    assert_int_equal(preview->cell_count, 3);
    assert_at(preview->lands, 4, 1);
    assert_int_equal(preview->hit_count, 0);
}

#define READER                                                                                     \
    XML(SELF_SKILL("Survey", "<Reveal/>"),                                                         \
        "<preset name='reader' entity='Tester'>" HOLDS("Survey") HOLDS("Crystal") "</preset>")

/* A floor with one chest that holds this. It also has gold that is in no chest. */
#define VAULTS(contents)                                                                           \
    XML(READER, HEIR("Box", "Chest", contents), HEIR("Mule", "Dummy", HOLDS("Coin")),              \
        "<floor name='Halls' layout='rooms'><scatter entity='Box' least='1' most='1'/>"            \
        "<scatter entity='Mule' least='1' most='1'/><scatter entity='Coin' least='3' "             \
        "most='3'/></floor>")

static int count_cells(const struct arena *arena, unsigned flags)
{
    int count = 0;
    for (int i = 0; i < arena->view->width * arena->view->height; i++)
        count += (arena->view->cells[i].flags & flags) != 0;
    return count;
}

static void read_map(struct arena *arena)
{
    arena_restart(arena, (struct sg_setup){.floor = "Halls", .preset = "reader"});
    int known = count_cells(arena, SG_KNOWN);
    arena_use(arena, "Survey", SELF);
    assert_int_equal(count_cells(arena, SG_KNOWN), known);
}

TEST(a_map_marks_only_rooms_with_a_chest_of_gold_or_crystal)
{
    STAGE("@", .xml = VAULTS(HOLDS("Key")));
    read_map(arena);
    assert_int_equal(count_cells(arena, SG_TREASURE), 0);
    RESTAGE("@", .xml = VAULTS(HOLDS("Coin")));
    read_map(arena);
    assert_int_equal(count_cells(arena, SG_TREASURE), 1);
    for (int i = 0; i < arena->view->width * arena->view->height; i++)
        if (arena->view->cells[i].flags & SG_TREASURE)
            assert_int_equal(arena->view->cells[i].flags, SG_TREASURE | SG_OUTLINE);
    for (int i = 0; i < arena->view->width * arena->view->height; i++)
        if (arena->view->cells[i].flags & SG_OUTLINE)
            assert_int_equal(arena->view->cells[i].glyph,
                             arena->view->cells[i].flags & SG_TREASURE ? 'X' : '#');
}

TEST(a_map_outlines_a_room_with_the_walls_that_touch_it)
{
    STAGE("@",
          .xml = XML(
              READER,
              "<floor name='Halls' layout='rooms' min_rooms='1' max_rooms='1' min_room_width='14' "
              "max_room_width='14' min_room_height='9' max_room_height='9'/>"));
    read_map(arena);
    assert_true(count_cells(arena, SG_OUTLINE) > 0);
    assert_int_equal(count_cells(arena, SG_OUTLINE | SG_WALL), 16 * 11 - 14 * 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_kind_of_cell_has_its_own_flags),
        ARENA_TEST(a_thing_is_shown_with_its_own_look),
        ARENA_TEST(only_what_is_opaque_blocks_sight),
        ARENA_TEST(the_thing_that_matters_most_is_drawn_on_top_of_a_pile),
        ARENA_TEST(of_two_things_that_matter_alike_the_newer_is_drawn),
        ARENA_TEST(memory_keeps_things_as_last_seen_and_never_monsters),
        ARENA_TEST(a_passing_hazard_is_forgotten_out_of_sight_and_a_lasting_one_is_not),
        ARENA_TEST(a_death_puts_remembered_things_back_and_reveals_nothing),
        ARENA_TEST(landmarks_are_stairs_shops_locks_and_loot_but_not_gold),
        ARENA_TEST(lifting_the_fog_shows_the_floor_as_it_is_and_teaches_nothing),
        ARENA_TEST(a_disguise_holds_until_its_wearer_wakes),
        ARENA_TEST(a_death_names_the_killer_and_not_its_disguise),
        ARENA_TEST(peril_is_when_the_threats_together_could_take_the_last_point),
        ARENA_TEST(gear_is_rated_by_its_damage_or_armour_and_only_what_needs_a_target_is_aimed),
        ARENA_TEST(a_hit_and_a_hurt_have_their_own_tone_and_cue),
        ARENA_TEST(verbs_and_names_are_put_into_good_english),
        ARENA_TEST(a_thing_is_dented_then_broken_or_burned),
        ARENA_TEST(small_events_pass_without_a_word),
        ARENA_TEST(what_happens_out_of_sight_is_not_told),
        ARENA_TEST(an_attacker_out_of_sight_is_something),
        ARENA_TEST(a_flood_of_messages_is_cut_at_a_hundred_but_a_milestone_gets_through),
        ARENA_TEST(a_preview_gives_the_cost_the_cells_and_the_hits),
        ARENA_TEST(a_map_marks_only_rooms_with_a_chest_of_gold_or_crystal),
        ARENA_TEST(a_map_outlines_a_room_with_the_walls_that_touch_it),
    };
    return cmocka_run_group_tests_name("rules: knowledge", tests, NULL, NULL);
}
