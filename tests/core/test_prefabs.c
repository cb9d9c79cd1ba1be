/* Drawn rooms in generated floors. The judge in support/floor_rules.c holds each floor to the
 * promise that it can be won without entering one. */
#include "support/test.h"

#include "parts/registry.h"
#include "support/blueprints.h"
#include "support/floor_prefabs.h"
#include "world/build.h"

/* Floors that depend on no stock floor, with a vault and no themes to spend time on. */
#define FLOORS                                                                                     \
    "<entity name='Grate'><Obstacle/></entity>"                                                    \
    "<theme name='Bare'><sample>...\n...\n...</sample></theme>"                                    \
    "<table name='Bars'><entry entity='LockedDoor'/><entry entity='Door'/></table>"                \
    "<floor name='Halls' loops='3' stairs='Stairs' crystals='3' crystals_needed='2' door='Bars'"   \
    " crystal='Crystal' crystal_chest='Chest' vaults='1' vault_door='LockedDoor' key='Key'>"       \
    "<rooms theme='Bare'/><scatter entity='Asp' least='9'/><scatter entity='Grate' least='30'/>"   \
    "</floor><floor name='Cells' inherits='Halls' layout='labyrinth' height='44' loops='1'/>"

#define ON_BOTH(rooms) "<floor name='Halls' merge='true'>" rooms "</floor>"

/* No two of its poses look alike. */
#define HOOK(attributes)                                                                           \
    "<prefab name='Hook' " attributes "><legend char='a' entity='Asp'/>"                           \
    "<legend char='~' terrain='Water'/><map>.......\n.a~~#..\n.......\n.......</map></prefab>"

struct trial {
    struct sg_blueprints *blueprints;
    const struct terrain_spec *terrains[MOST_TERRAINS + 1];
    struct plan plan;
    struct floor_case floor;
};

static struct trial *begin(const char *xml)
{
    struct trial *trial = sg_alloc(1, sizeof *trial);
    char *whole = sg_format(FLOORS "%s", xml);
    trial->blueprints = blueprints_over_stock(whole);
    free(whole);
    for (int number = 0; number <= MOST_TERRAINS; number++)
        trial->terrains[number] =
            sg_library_terrain_at(sg_blueprints_library(trial->blueprints), number);
    return trial;
}

static void end(struct trial *trial)
{
    sg_plan_free(&trial->plan);
    sg_blueprints_free(trial->blueprints);
    free(trial);
}

/* Even seeds have the rooms layout, and odd ones the labyrinth. */
static const struct plan *make_unjudged(struct trial *trial, int seed)
{
    struct sg_faults *faults = sg_faults_new();
    const struct library *library = sg_blueprints_library(trial->blueprints);
    struct plan_request request = {sg_library_floor(library, seed % 2 ? "Cells" : "Halls"),
                                   (uint64_t)seed, 1, false};
    sg_plan_free(&trial->plan);
    if (!sg_plan_make(&trial->plan, request, faults))
        fail_msg("%s", sg_faults_at(faults, 0));
    sg_faults_free(faults);
    trial->floor = (struct floor_case){request, &trial->plan, trial->terrains};
    return &trial->plan;
}

static const struct plan *make(struct trial *trial, int seed)
{
    make_unjudged(trial, seed);
    const char *broken = floor_broken_rule(trial->floor);
    if (broken)
        fail_msg("seed %d: %s", seed, broken);
    return &trial->plan;
}

static const struct room *last_room(const struct plan *plan)
{
    return &plan->rooms.items[plan->rooms.count - 1];
}

static int count_rooms(const struct plan *plan, const char *prefab)
{
    int count = 0;
    EACH (room, plan->rooms)
        count += room->prefab && strcmp(room->prefab->name, prefab) == 0;
    return count;
}

static int count_things(const struct plan *plan, struct rect within, const char *name)
{
    int count = 0;
    EACH (placed, plan->placements)
        count += sg_rect_has(within, placed->at) && strcmp(placed->thing->name, name) == 0;
    return count;
}

/* A bit for each pose that is seen. */
static int poses_seen(const char *xml)
{
    struct trial *trial = begin(xml);
    int poses = 0;
    for (int seed = 0; seed < 40; seed++) {
        make(trial, seed);
        EACH (room, trial->plan.rooms)
            poses |= room->prefab ? 1 << floor_prefab_pose(trial->floor, room) : 0;
    }
    end(trial);
    return poses;
}

TEST(a_prefab_is_turned_and_mirrored_as_it_allows)
{
#define TWO_HOOKS(attributes) HOOK(attributes) ON_BOTH("<rooms prefab='Hook' least='2'/>")
    assert_int_equal(poses_seen(TWO_HOOKS("")), 0xff);
    assert_int_equal(poses_seen(TWO_HOOKS("mirror='false'")), 0x0f);
    assert_int_equal(poses_seen(TWO_HOOKS("turn='false'")), 0x11);
    assert_int_equal(poses_seen(TWO_HOOKS("turn='false' mirror='false'")), 0x01);
}

/* Some of them have marked entrances, and some are cut in two by walls, pits or gates. */
static char *random_prefab(struct random *random, int number)
{
    static const char glyphs[] = ".......#::G+^a$";
    int width = sg_random_between(random, 1, 15), height = sg_random_between(random, 3, 8);
    bool marked = sg_random_chance(random, 50);
    struct text xml = {0};
    sg_text_add(&xml, "<prefab name='P%d' inherits='Base' turn='%s'><map>", number,
                sg_random_chance(random, 70) ? "true" : "false");
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            char glyph = glyphs[sg_random_below(random, (int)strlen(glyphs))];
            if (x == 0 && y == 0)
                glyph = marked ? 'N' : '.';
            if (x == width - 1 && y == height - 1 && marked)
                glyph = 'S';
            sg_text_add_bytes(&xml, &glyph, 1);
        }
        sg_text_add(&xml, "\n");
    }
    sg_text_add(&xml, "</map></prefab>" ON_BOTH("<rooms prefab='P%d'/>"), number);
    return sg_text_take(&xml);
}

TEST(floors_with_random_prefabs_keep_every_rule)
{
    struct random random = {16};
    for (int round = 0; round < 25; round++) {
        struct text xml = {0};
        sg_text_add(&xml, "<prefab name='Base' abstract='true'><legend char=':' terrain='Pit'/>"
                          "<legend char='G' entity='Grate'/><legend char='+' entity='LockedDoor'/>"
                          "<legend char='^' entity='DartPlate'/><legend char='a' entity='Asp'/>"
                          "<legend char='$' entity='GoldChest'/><legend char='N' entrance='true'/>"
                          "<legend char='S' entrance='true'/></prefab>");
        for (int number = 0; number <= round % 4; number++) {
            char *prefab = random_prefab(&random, number);
            sg_text_add(&xml, "%s", prefab);
            free(prefab);
        }
        struct trial *trial = begin(xml.bytes);
        for (int seed = 0; seed < 8; seed++)
            assert_int_equal(count_rooms(make(trial, 8 * round + seed), "P0"), 1);
        end(trial);
        sg_text_free(&xml);
    }
}

TEST(the_judge_notices_a_spoilt_prefab)
{
    struct trial *trial = begin(HOOK("") ON_BOTH("<rooms prefab='Hook'/>"));
    struct rect room = last_room(make(trial, 0))->rect;
    struct grid *terrain = &trial->plan.terrain;
    for (int x = 0; x < 2; x++)
        terrain->cells[sg_grid_index(terrain, (struct sg_point){room.x + x, room.y - 1})] =
            trial->floor.request.floor->ground->number;
    assert_contains(floor_broken_rule(trial->floor), "entered where it says");
    trial->plan.start = sg_rect_centre(room);
    assert_contains(floor_broken_rule(trial->floor), "neither the start");
    end(trial);
}

static void assert_entrances(const char *legends, const char *map, const char *expected)
{
    char *xml = sg_format(
        "<prefab name='P'><legend char='G' entity='Grate'/><legend char='$' entity='Coin'/>"
        "<legend char='+' entity='Door'/>%s<map>%s</map></prefab>" ON_BOTH("<rooms prefab='P'/>"),
        legends, map);
    struct trial *trial = begin(xml);
    const struct grid *entrances = &last_room(make(trial, 0))->prefab->entrances;
    struct text found = {0};
    for (int cell = 0; cell < sg_grid_area(entrances); cell++)
        sg_text_add(&found, "%s%d", cell && cell % entrances->width == 0 ? " " : "",
                    entrances->cells[cell]);
    assert_string_equal(found.bytes, expected);
    sg_text_free(&found);
    end(trial);
    free(xml);
}

TEST(entrances_are_where_they_are_marked_or_else_before_the_gates)
{
    assert_entrances("", "$#...\n.G..$\n.#...", "00111 00000 00111");
    assert_entrances("", "###\n#$+\n###", "000 001 000");
    assert_entrances("", "..#.\n..#.", "1102 1102");
    assert_entrances("<legend char='w' entrance='true'/><legend char='e' entrance='true'/>",
                     "w...\nww.e\n....", "1000 1002 0000");
    assert_entrances("<legend char='g' entity='Grate' entrance='true'/>", "..g\n...", "001 000");
}

TEST(counts_follow_least_most_and_the_floors_limits)
{
    struct trial *trial =
        begin("<prefab name='A'><map>...\n...</map></prefab><prefab name='B' inherits='A'/>"
              "<prefab name='Bare' inherits='A'/><prefab name='D' inherits='A'/>" ON_BOTH(
                  "<rooms prefab='A' least='1' most='3'/><rooms prefab='B' most='1'/>"
                  "<rooms prefab='Bare'/><rooms prefab='D' most='0'/>"));
    int seen_a = 0, seen_b = 0;
    for (int seed = 0; seed < 30; seed++) {
        seen_a |= 1 << count_rooms(make(trial, seed), "A");
        seen_b |= 1 << count_rooms(&trial->plan, "B");
        assert_int_equal(count_rooms(&trial->plan, "Bare"), 1);
        assert_int_equal(count_rooms(&trial->plan, "D"), 0);
    }
    assert_int_equal(seen_a, 1 << 1 | 1 << 2 | 1 << 3);
    assert_int_equal(seen_b, 1 << 0 | 1 << 1);
    end(trial);

    trial = begin("<prefab name='A'><map>...\n...</map></prefab>" ON_BOTH(
        "<rooms prefab='A' most='2000'/>") "<floor name='Cells' merge='true' max_prefabs='2'/>");
    assert_int_equal(count_rooms(make(trial, 0), "A"), 10);
    assert_int_equal(count_rooms(make(trial, 1), "A"), 2);
    end(trial);
}

TEST(weights_decide_between_prefabs_when_places_are_few)
{
    struct trial *trial =
        begin("<prefab name='A'><map>..</map></prefab><prefab name='B' inherits='A'/>"
              "<floor name='Halls' merge='true' max_prefabs='1'>"
              "<rooms prefab='A' most='99' weight='90'/><rooms prefab='B' most='99'/></floor>");
    int heavy = 0;
    for (int seed = 0; seed < 60; seed++)
        heavy += count_rooms(make(trial, seed), "A");
    assert_between(heavy, 46, 59);
    end(trial);
}

TEST(a_theme_gets_its_least_rooms)
{
    struct trial *trial = begin("<theme name='Rare' inherits='Bare'/>" ON_BOTH(
        "<rooms theme='Rare' weight='0' least='2'/>"));
    int rooms = 0;
    make(trial, 0);
    EACH (room, trial->plan.rooms)
        rooms += room->theme && strcmp(room->theme->name, "Rare") == 0;
    assert_int_equal(rooms, 2);
    end(trial);
}

TEST(a_group_spreads_its_creatures_and_piles_its_items)
{
    struct trial *trial =
        begin("<table name='Band' all='true'><entry entity='Asp' least='3'/>"
              "<entry entity='Coin' least='2'/></table><prefab name='P'>"
              "<legend char='b' table='Band'/><map>...\n.b.\n...</map></prefab>" ON_BOTH(
                  "<rooms prefab='P'/>"));
    const struct plan *plan = make(trial, 0);
    struct rect room = last_room(plan)->rect, middle = sg_rect_grow(room, -1);
    assert_int_equal(count_things(plan, room, "Asp"), 3);
    assert_int_equal(count_things(plan, middle, "Asp"), 1);
    assert_int_equal(count_things(plan, middle, "Coin"), 2);
    end(trial);
}

static int crystals_needed(const struct trial *trial, bool last)
{
    struct world *world =
        sg_world_build(sg_blueprints_library(trial->blueprints), &trial->plan, 0, 1);
    struct plan_request request = trial->floor.request;
    request.last = last;
    int needed = sg_crystals_needed(world, &trial->plan, request);
    sg_world_free(world);
    return needed;
}

TEST(a_prefab_may_hold_the_floors_crystals_but_its_own_are_never_needed)
{
    struct trial *trial =
        begin("<prefab name='P'><legend char='*' crystal='true'/><legend char='G' entity='Grate'/>"
              "<legend char='a' entity='Asp' crystal='true'/><legend char='c' entity='Crystal'/>"
              "<map>.....##\n.*.a.Gc\n.....##</map></prefab>" ON_BOTH(
                  "<rooms prefab='P'/>") "<floor name='Cells' merge='true'><rooms prefab='P' "
                                         "least='2'/></floor>");
    for (int seed = 0; seed < 10; seed++) {
        assert_int_equal(make(trial, seed)->prefab_crystals, seed % 2 ? 3 : 2);
        assert_int_equal(crystals_needed(trial, false), 2);
        assert_int_equal(crystals_needed(trial, true), 3);
    }
    end(trial);
}

TEST(a_floor_with_no_space_for_its_prefab_is_made_without)
{
    struct trial *trial = begin(
        "<prefab name='P'><map>..........\n..........\n..........</map></prefab>"
        "<floor name='Halls' merge='true' width='14' height='8' min_rooms='1' vaults='0' "
        "crystals='2' min_room_height='4'>"
        "<rooms prefab='P'/></floor><floor name='Cells' merge='true'><remove rooms='P'/></floor>");
    assert_int_equal(count_rooms(make_unjudged(trial, 0), "P"), 0);
    assert_string_equal(trial->plan.misfit->prefab->name, "P");
    end(trial);
}

TEST(a_fixed_floor_lists_its_open_areas_as_rooms_smallest_first)
{
    struct trial *trial =
        begin("<floor name='Two' layout='fixed'><legend char='+' entity='Door'/><map>"
              "############\n#@...###...#\n#.#..+.+...#\n#....#######\n#....#######\n############</"
              "map></floor>");
    const struct floor_spec *floor =
        sg_library_floor(sg_blueprints_library(trial->blueprints), "Two");
    assert_true(sg_plan_make(&trial->plan, (struct plan_request){.floor = floor}, NULL));
    assert_int_equal(trial->plan.rooms.count, 2);
    assert_memory_equal(&trial->plan.rooms.items[0].rect, (&(struct rect){8, 1, 3, 2}),
                        sizeof(struct rect));
    assert_memory_equal(&trial->plan.rooms.items[1].rect, (&(struct rect){1, 1, 4, 4}),
                        sizeof(struct rect));
    end(trial);
}

#define PREFAB(legend, map) "<prefab name='P'>\n" legend "\n<map>\n" map "</map></prefab>"
#define SMALL(rooms)                                                                               \
    "<prefab name='P'><map>.......</map></prefab><floor name='F' width='8' height='8' "            \
    "max_rooms='20'>\n" rooms "</floor>"

static const struct problem {
    const char *xml, *message;
    bool is_fault;
} problems[] = {
    {PREFAB("", "###\n#.#\n###"), ":1: prefab \"P\" cannot be entered", true},
    {PREFAB("<legend char=':' terrain='Pit'/>", ":::\n:.:\n:::"),
     ":1: prefab \"P\" cannot be entered", true},
    {PREFAB("<legend char='e' entrance='true'/>", "...\n.e.\n..."),
     ":5: prefab \"P\": the \"e\" in column 2 cannot be entered", true},
    {PREFAB("<legend char='#' entrance='true'/>", "..#"),
     ":4: prefab \"P\": the \"#\" in column 3 cannot", true},
    {PREFAB("", ".#.#.#.#.#.#.#.#."), ":1: prefab \"P\" needs 9 corridors", true},
    {PREFAB("", ".@."), ":4: \"@\" in <map> means nothing", true},
    {PREFAB("<legend char='*' crystal='true'/><legend char='+' entity='LockedDoor'/>",
            "..###\n..+*#\n..###"),
     ":5: prefab \"P\": the \"*\" in column 4 may be a needed crystal", true},
    {"<table name='T'><entry/><entry entity='Vase'/></table>" PREFAB(
         "<legend char='*' crystal='true'/><legend char='t' table='T'/>", "..t*"),
     "may be a needed crystal", true},
    {PREFAB("<legend char='*' crystal='true' entity='LockedChest'/>", "..*"),
     ":2: \"*\" of prefab \"P\" cannot hold a crystal", true},
    {PREFAB("<legend char='$' entity='Coin'/>", ".###\n.#$#\n.###"),
     ":5: prefab \"P\": the \"$\" in column 3 is walled in", false},
    {PREFAB("<legend char='$' entity='Coin' walled_in='true'/>", ".###\n.#$#\n.###"), NULL, false},
    {PREFAB("<legend char='v' entity='Vase'/>", "###\n#.v\n###"),
     ":5: prefab \"P\": the \"v\" in column 3 is an obstacle", false},
    {SMALL("<rooms prefab='P'/>"), ":2: prefab \"P\" (mod:1) is 9x3 with its walls, and cannot fit",
     true},
    {SMALL("<rooms prefab='P' least='11'/>"),
     ":2: with prefab \"P\", floor \"F\" needs 11 prefabs; the limit is 10", true},
    {SMALL("<rooms prefab='P' least='2' most='1'/>"), ":2: <rooms> has most=\"1\"", true},
    {SMALL("<rooms prefab='P' theme='Garden'/>"), ":2: <rooms> has both a theme and a prefab",
     true},
    {SMALL("<rooms prefab=''/>"), ":2: <rooms> needs a theme or a prefab", true},
    {SMALL("<rooms prefab='Garden'/>"), ":2: unknown prefab \"Garden\"", true},
    {PREFAB("", ".") "<floor name='F' layout='fixed'><map>@</map>\n<rooms prefab='P'/></floor>",
     ":5: a fixed floor has no place for a prefab", true},
};

TEST(what_is_wrong_with_a_prefab_is_said_with_its_line)
{
    for (const struct problem *problem = problems; problem < problems + COUNT_OF(problems);
         problem++) {
        struct sources sources = sg_stock_sources();
        struct sg_faults *faults = sg_faults_new();
        add_test_source(&sources, "mod", 1, problem->xml);
        struct sg_blueprints *blueprints = sg_blueprints_from(sources, &sg_registry, faults);
        const struct sg_faults *said = blueprints ? sg_blueprints_warnings(blueprints) : faults;
        struct text all = {0};
        for (int i = 0; i < sg_faults_count(said); i++)
            sg_text_add(&all, "%s\n", sg_faults_at(said, i));
        if (problem->message)
            assert_contains(sg_text_string(&all), problem->message);
        else
            assert_string_equal(sg_text_string(&all), "");
        assert_int_equal(!blueprints, problem->is_fault);
        sg_text_free(&all);
        sg_faults_free(faults);
        sg_blueprints_free(blueprints);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prefab_is_turned_and_mirrored_as_it_allows),
        cmocka_unit_test(floors_with_random_prefabs_keep_every_rule),
        cmocka_unit_test(the_judge_notices_a_spoilt_prefab),
        cmocka_unit_test(entrances_are_where_they_are_marked_or_else_before_the_gates),
        cmocka_unit_test(counts_follow_least_most_and_the_floors_limits),
        cmocka_unit_test(weights_decide_between_prefabs_when_places_are_few),
        cmocka_unit_test(a_theme_gets_its_least_rooms),
        cmocka_unit_test(a_group_spreads_its_creatures_and_piles_its_items),
        cmocka_unit_test(a_prefab_may_hold_the_floors_crystals_but_its_own_are_never_needed),
        cmocka_unit_test(a_floor_with_no_space_for_its_prefab_is_made_without),
        cmocka_unit_test(a_fixed_floor_lists_its_open_areas_as_rooms_smallest_first),
        cmocka_unit_test(what_is_wrong_with_a_prefab_is_said_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
