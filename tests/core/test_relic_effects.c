/* Each stock relic and curse does what its line says. A row plays a few commands twice, with
 * it and without, and compares one measure, so that tuning a number moves no row. */
#include "base/memory.h"
#include "base/text.h"
#include "support/blueprints.h"
#include "support/glass.h"
#include "support/observe.h"

enum measure {
    DEALT,    /* the wounds of the foes in sight */
    DISTANCE, /* to them */
    MARKED,   /* the stacks of the row's status on them */
    FOES,
    SERVANTS,
    TENDED, /* the health of the servants */
    TAKEN,  /* the player's wounds */
    HEALTH,
    ENERGY,
    SAND,
    OWED,
    PRICE, /* of a power */
    ASKED, /* for the first offer */
    AWAKE,
    KNOWN,
    DEATHS,
};

enum change { LESS = -1, SAME, MORE };

/* In a script, e and w are steps or blows, E and W rolls, and . a wait; f fires, and p pushes, at
 * the nearest foe; s uses a skill that only costs energy; and h is a power. */
struct row {
    const char *name, *map, *script;
    enum change change;
    enum measure measure;
    const char *status;
    const char *with; /* something else that the player holds both times */
    bool unnamed;     /* it only changes a number here, so nothing announces it */
};

static const char *const legend[][2] = {
    {"d", "Dummy"},   {"B", "Brute"},     {"r", "Rat"},     {"a", "LitDummy"}, {"A", "LitBrute"},
    {"i", "LitRat"},  {"v", "SickDummy"}, {"y", "SickRat"}, {"h", "SickHalf"}, {"c", "Helper"},
    {"k", "WeakPet"}, {"t", "Spikes"},    {"F", "Flames"},  {"P", "Barbs"},    {"D", "Doom"},
    {"$", "Purse"},   {"*", "Crystal"},   {"_", "Stall"},   {"-", "Drain"},    {"z", "Deaf"},
};

static const char *const cast[] = {
    GLASS("start_seconds='180'"),
    HEIR("Rat", "Dummy", "<Health max='1'/>"),
    HEIR("Deaf", "Brute", "<Mind sight='0'/>"),
    HEIR("LitDummy", "Dummy", HOLDS("Ablaze")),
    HEIR("LitBrute", "Brute", HOLDS("Ablaze")),
    HEIR("LitRat", "Dummy", "<Health max='2'/>" HOLDS("Ablaze")),
    HEIR("SickDummy", "Dummy", HOLDS("Envenomed")),
    HEIR("SickRat", "Dummy", "<Health max='2'/>" HOLDS("Envenomed")),
    HEIR("SickHalf", "SickDummy", "<Health max='8'/>"),
    HEIR("Helper", "Brute", "<Bonus charmed='1'/>"),
    HEIR("WeakPet", "Dummy", "<Health max='3'/><Bonus charmed='1'/>"),
    TRAP("Spikes", DAMAGE(60, "melee")),
    TRAP("Flames", DAMAGE(9, "fire")),
    TRAP("Barbs", DAMAGE(9, "poison")),
    TRAP("Doom", DAMAGE(500, "melee")),
    TRAP("Drain", "<Sand seconds='-150'/>"),
    GOLD("Purse", 10),
    ENTITY("Ware", "<Item price='20'/>"),
    ENTITY("Stall", "<Shop/>" HOLDS("Ware")),
    GEAR("Gun", "ranged", "<Aim range='5'/><Area/>" DAMAGE(4, "ranged")),
    AIMED_SKILL("Push", DAMAGE(1, "force") "<Knockback distance='2'/>"),
    ENTITY("Tire", "<Skill cost='8'/><Say text='Phew.'/>"),
    TRAIT("Strong", "<Bonus melee='8'/>"),
};

#define ROW(...)                                                                                   \
    {                                                                                              \
        .name = __VA_ARGS__                                                                        \
    }
#define UNNAMED .unnamed = true

static const struct row rows[] = {
    ROW("FlintEdge", "@d", "ee", MORE, MARKED, "Ablaze"),
    ROW("FlintEdge", "@.d", "f.f", SAME, MARKED, "Ablaze"),
    ROW("PitchPot", "@.d", "f", MORE, MARKED, "Ablaze"),
    ROW("EmberHeel", "d@....", "E.", MORE, MARKED, "Ablaze"),
    ROW("SunDisc", "@..d", ".", MORE, MARKED, "Ablaze"),
    ROW("SunDisc", "@..d", "e", SAME, MARKED, "Ablaze"),
    ROW("SalamanderSkin", "@B", "...", MORE, MARKED, "Ablaze"),
    ROW("SalamanderSkin", "@F", "e", LESS, TAKEN, UNNAMED),
    ROW("Kindling", "@a", "e", MORE, DEALT),
    ROW("Kindling", "@d", "e", SAME, DEALT),
    ROW("Pyre", "@i.d", "e", MORE, MARKED, "Ablaze"),
    ROW("Pyre", "@r.d", "e", SAME, DEALT),
    ROW("Hearthstone", "@ti", "ee", LESS, TAKEN),
    ROW("Bellows", "@a", "se", MORE, ENERGY),
    ROW("Bellows", "@i", "se", MORE, ENERGY),
    ROW("SmokeVeil", "@A", "...", LESS, TAKEN),
    ROW("Censer", "@.d", "s", MORE, MARKED, "Ablaze"),
    ROW("Naphtha", "@v", "e", MORE, MARKED, "Ablaze"),

    ROW("AspFang", "@d", "ee", MORE, MARKED, "Envenomed"),
    ROW("AspFang", "@v", "ee", MORE, MARKED, "Envenomed"),
    ROW("DippedDarts", "@.d", "f", MORE, MARKED, "Envenomed"),
    ROW("ToadSkin", "@B", "...", MORE, MARKED, "Envenomed"),
    ROW("ToadSkin", "@P", "e", LESS, TAKEN, UNNAMED),
    ROW("Miasma", "@.d", ".", MORE, MARKED, "Envenomed"),
    ROW("Miasma", "@..d", ".", SAME, MARKED, "Envenomed"),
    ROW("SerpentTrail", "@....d", "E", MORE, MARKED, "Envenomed"),
    ROW("PlagueJar", "@y.d", "e", MORE, MARKED, "Envenomed"),
    ROW("Mortar", "@v", "e", MORE, DEALT, .with = "Strong"),
    ROW("Leech", "@tv", "ee", LESS, TAKEN),
    ROW("Leech", "@ty", "ee", LESS, TAKEN),
    ROW("Mandrake", "@B", "eeeeee", LESS, TAKEN, .with = "AspFang"),
    ROW("Sickle", "@h", "ee", LESS, FOES),
    ROW("Sickle", "@v", "ee", SAME, DEALT),
    ROW("SnakeEgg", "@y.", "e", MORE, SERVANTS),

    ROW("WingedSandals", "@........", "eeeeeeee", MORE, SAND),
    ROW("TumblersBelt", "@....", "E", MORE, ENERGY, UNNAMED),
    ROW("RazorAnklet", "@d...", "E", MORE, DEALT),
    ROW("SecondWind", "@r", "se", MORE, ENERGY),
    ROW("SecondWind", "@r..", "eee", MORE, SAND),
    ROW("LeopardPelt", "@.....d", "Ef", MORE, DEALT),
    ROW("LeopardPelt", "@.d", "ee", SAME, DEALT),
    ROW("ChariotPole", "@.d", "ee", MORE, DEALT),
    ROW("DustCloak", "@..B", "eee", LESS, TAKEN),
    ROW("DustCloak", "@B", "...", SAME, TAKEN),
    ROW("DancersVeil", "@...d", "E", MORE, DEALT),
    ROW("RunnersCord", "@..d", "seew", MORE, ENERGY),
    ROW("GazelleHeart", "@.....d", "Eff", MORE, SAND),
    ROW("Tripcord", "B@....", ".E", MORE, DISTANCE),

    ROW("RamsHorn", "@.d...", "ee", MORE, DISTANCE),
    ROW("RamsHorn", "@d...", "eee", SAME, DISTANCE),
    ROW("LeadShot", "@.d..", "f", MORE, DISTANCE),
    ROW("BullHide", "@B...", "..", MORE, DISTANCE),
    ROW("ThunderSandal", "@...d...", "E", MORE, DISTANCE),
    ROW("TempleGong", "@d...", "s", MORE, DISTANCE),
    ROW("Millstone", "@d", "p", MORE, DEALT),
    ROW("Millstone", "@d...", "p", SAME, DEALT),
    ROW("Nutcracker", "@dd..", "p", MORE, MARKED, "Stunned"),
    ROW("MasonsWage", "@d", "p", MORE, SAND),
    ROW("BatteringRam", "@d...", "p", MORE, DEALT),
    ROW("Anvil", "@d...", "pf", MORE, DEALT),
    ROW("Anvil", "@d", "pe", MORE, DEALT),
    ROW("Anvil", "@d", "ee", SAME, DEALT),
    ROW("Meteorite", "@d...", "p", MORE, MARKED, "Ablaze"),

    ROW("JackalWhistle", "@..", "", MORE, SERVANTS),
    ROW("FalconHood", ".@...B", "...", MORE, DEALT),
    ROW("ShabtiBox", "@*.", "e", MORE, SERVANTS),
    ROW("BoneFlute", "r@rr", "ewee", MORE, SERVANTS),
    ROW("Scapegoat", "@t.", "e", MORE, SERVANTS),
    ROW("Scapegoat", "@F.", "e", SAME, SERVANTS),
    ROW("SharedCup", "@cB", "....", MORE, MARKED, "Ablaze", "FlintEdge"),
    ROW("WarDrum", "@cB", "....", MORE, DEALT),
    ROW("Crook", "k@d", "e", MORE, DEALT, .with = "Strong"),
    ROW("Crook", "@d", "e", SAME, DEALT, .with = "Strong"),
    ROW("ShortLeash", "@c", "e", MORE, SAND, UNNAMED),
    ROW("ShortLeash", "@cB", "...e", MORE, TENDED),
    ROW("CanopicLid", "@tkB", "e...", MORE, DEALT),
    ROW("BodyguardsOath", "k@B", "...", LESS, TAKEN),

    ROW("DebtorsSeal", "@-", "e", LESS, PRICE, UNNAMED),
    ROW("NarrowNeck", "@", "", LESS, PRICE, UNNAMED),
    ROW("LastGrains", "@-d", "ee", MORE, DEALT, .with = "Strong"),
    ROW("LastGrains", "@d", "e", SAME, DEALT),
    ROW("DuneMantle", "@-B", "e..", LESS, TAKEN),
    ROW("FullMeasure", "@d", "ee", MORE, DEALT),
    ROW("FullMeasure", "@-d", "eee", SAME, DEALT),
    ROW("KaMirror", "@..", "h", MORE, SERVANTS),
    ROW("Khamsin", "@..d", "h", MORE, DEALT),
    ROW("WaterClock", "@t", "eh", LESS, TAKEN),
    ROW("StoppedClock", "@t.d", "e", MORE, MARKED, "Stilled"),
    ROW("GoldLeaf", "@t$", "ee", LESS, TAKEN),
    ROW("QuartzLens", "@*", "e", MORE, SAND),

    ROW("BloodPrice", "@r", "e", MORE, SAND),
    ROW("BloodPrice", "@$", "e", LESS, SAND, UNNAMED),
    ROW("BorrowedBreath", "@D", "e", LESS, DEATHS),
    ROW("GlassDagger", "@B", "eee", MORE, DEALT, .with = "Strong", UNNAMED),
    ROW("GlassDagger", "@B", "eee", MORE, TAKEN, UNNAMED),
    ROW("StoneHeart", "@B", "...", LESS, TAKEN, UNNAMED),
    ROW("StoneHeart", "@.", "e", LESS, SAND, UNNAMED),
    ROW("GildedHand", "@$", "e", MORE, SAND, UNNAMED),
    ROW("GildedHand", "@", "", LESS, HEALTH, UNNAMED),
    ROW("HungryBlade", "@tr", "ee", LESS, TAKEN),
    ROW("HungryBlade", "@", "", LESS, HEALTH, UNNAMED),
    ROW("ZealotsCord", "@", "s", MORE, ENERGY),
    ROW("ZealotsCord", "@", "s", LESS, SAND),
    ROW("RobbersLamp", "@.#...", "", MORE, KNOWN),
    ROW("RobbersLamp", "@...z", "e", MORE, AWAKE, UNNAMED),
    ROW("Fever", "@d", ".", MORE, MARKED, "Ablaze"),
    ROW("Fever", "@P", "e", MORE, TAKEN, UNNAMED),
    ROW("PlagueMask", "@d", "e", MORE, MARKED, "Envenomed"),
    ROW("PlagueMask", "@d", "e", LESS, DEALT, .with = "Strong"),
    ROW("HaresFoot", "@.", "e", MORE, SAND, UNNAMED),
    ROW("HaresFoot", "@", "", LESS, HEALTH, UNNAMED),
    ROW("GiantsGirdle", "@d..", "e", MORE, DISTANCE),
    ROW("GiantsGirdle", "@d..", "e", LESS, SAND),
    ROW("Levy", ".@.", "", MORE, SERVANTS),
    ROW("Levy", ".@.", "", LESS, SAND),
    ROW("UsurersScale", "@", "", MORE, OWED),

    ROW("CurseOfHaste", "@", "", LESS, SAND, UNNAMED),
    ROW("CurseOfAlarm", "@*...z", "e", MORE, AWAKE, UNNAMED),
    ROW("CurseOfVigour", "@", "", MORE, HEALTH, UNNAMED),
    ROW("CurseOfGreed", "@_", "e", MORE, ASKED, UNNAMED),
    ROW("CurseOfShades", "@rrrrr", "fffff", MORE, FOES, UNNAMED),
    ROW("CurseOfTarnish", "@$", "e", LESS, SAND, UNNAMED),
    ROW("CurseOfFury", "@td", "ee", MORE, DEALT, UNNAMED),
    ROW("CurseOfThoth", "@", "", MORE, PRICE, UNNAMED),
    ROW("CurseOfLeaking", "@FF", "ee", LESS, SAND, UNNAMED),
    ROW("CurseOfOsiris", "@-F", "ee", MORE, TAKEN, UNNAMED),

    ROW("TwistOfGlass", "@B", "ee", MORE, DEALT, UNNAMED),
    ROW("TwistOfGold", "@$", "", LESS, SAND, UNNAMED),
    ROW("TwistOfBones", "@r.", "e", MORE, SERVANTS, UNNAMED),
    ROW("TwistOfWind", "@d..", "e", MORE, DISTANCE, UNNAMED),
    ROW("TwistOfThoth", "@", "", LESS, PRICE, UNNAMED),
    ROW("TwistOfBlood", "@r", "e", MORE, SAND, UNNAMED),
    ROW("TwistOfSales", "@_", "e", LESS, ASKED, UNNAMED),
};

static void add_trial(struct text *xml, int index, const struct row *row)
{
    sg_text_add(xml, "<floor name='F%d' layout='fixed' crystals_needed='2'>", index);
    for (int i = 0; i < COUNT_OF(legend); i++)
        if (strchr(row->map, *legend[i][0]))
            sg_text_add(xml, "<legend char='%s' entity='%s'/>", legend[i][0], legend[i][1]);
    int width = (int)strlen(row->map) + 4;
    const char *wall = "################";
    /* A sealed crystal, so that taking another does not end the run. */
    sg_text_add(xml,
                "<legend char='%%' entity='Crystal'/><map>\n%.*s\n#%s#%%#\n%.*s\n</map></floor>",
                width, wall, row->map, width, wall);
    sg_text_add(xml, "<preset name='without%d' inherits='tester'>", index);
    if (row->with)
        sg_text_add(xml, HOLDS("%s"), row->with);
    sg_text_add(xml, "</preset><preset name='with%d' inherits='without%d'>" HOLDS("%s") "</preset>",
                index, index, row->name);
}

static struct sg_command command_for(const struct sg_view *view, char letter)
{
    struct sg_command command = {.direction = letter == 'w' || letter == 'W' ? SG_W : SG_E};
    for (int i = view->thing_count - 1; i >= 0; i--)
        if (view->things[i].cell.flags & SG_HOSTILE)
            command.target = view->things[i].at;
    static const enum sg_verb verbs[] = {
        ['e'] = SG_MOVE, ['w'] = SG_MOVE,  ['E'] = SG_ROLL,  ['W'] = SG_ROLL, ['.'] = SG_WAIT,
        ['f'] = SG_FIRE, ['p'] = SG_SKILL, ['s'] = SG_SKILL, ['h'] = SG_POWER};
    command.verb = verbs[(int)letter];
    command.index = letter == 's' || letter == 'h';
    return command;
}

static int stacks_of(const struct sg_thing *thing, const char *status)
{
    for (int i = 0; i < thing->statuses.count; i++)
        if (strcmp(thing->statuses.items[i].name, status) == 0)
            return thing->statuses.items[i].stacks;
    return 0;
}

static int measure_creature(const struct sg_view *view, const struct sg_thing *thing,
                            const struct row *row)
{
    if (!(thing->cell.flags & SG_HOSTILE))
        return row->measure == SERVANTS ? 1 : row->measure == TENDED ? thing->hp : 0;
    const int values[DEATHS + 1] = {[DEALT] = thing->max_hp - thing->hp,
                                    [DISTANCE] = abs(thing->at.x - view->at.x),
                                    [MARKED] = row->status ? stacks_of(thing, row->status) : 0,
                                    [FOES] = 1,
                                    [AWAKE] = thing->awake};
    return values[row->measure];
}

static int measure(const struct sg_view *view, const struct row *row)
{
    const struct sg_items *offers = &view->lists[SG_OFFERS];
    const int values[DEATHS + 1] = {[TAKEN] = view->max_hp - view->hp,
                                    [HEALTH] = view->max_hp,
                                    [ENERGY] = view->energy,
                                    [SAND] = view->sand_ms,
                                    [OWED] = view->owed_ms,
                                    [PRICE] = view->powers[0].price_ms,
                                    [ASKED] = offers->count ? offers->items[0].price_ms : 0,
                                    [DEATHS] = view->deaths};
    int sum = values[row->measure];
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_CREATURE)
            sum += measure_creature(view, &view->things[i], row);
    for (int i = 0; row->measure == KNOWN && i < view->width * view->height; i++)
        sum += view->cells[i].glyph != ' ';
    return sum;
}

static bool is_named(const struct sg_view *view, const char *relic)
{
    for (int i = 0; i < view->event_count; i++)
        if (view->events[i].kind == SG_EVENT_RELIC && strcmp(view->events[i].name, relic) == 0)
            return true;
    return false;
}

static int play(struct arena *arena, int index, const char *preset, bool *named)
{
    const struct row *row = &rows[index];
    char *floor = sg_format("F%d", index), *who = sg_format("%s%d", preset, index);
    arena_restart(arena, (struct sg_setup){.floor = floor, .preset = who});
    free(floor);
    free(who);
    *named = is_named(arena->view, row->name);
    for (const char *letter = row->script; *letter; letter++) {
        struct sg_command command = command_for(arena->view, *letter);
        command.confirmed = true;
        if (arena_try(arena, command) != SG_DONE)
            fail_msg("%s, at \"%s\": %s", row->name, letter, arena->outcome.text);
        *named |= is_named(arena->view, row->name);
    }
    return measure(arena->view, row);
}

TEST(each_does_what_it_says_and_is_seen_to)
{
    struct text xml = {0};
    for (int i = 0; i < COUNT_OF(cast); i++)
        sg_text_add(&xml, "%s", cast[i]);
    for (int i = 0; i < COUNT_OF(rows); i++)
        add_trial(&xml, i, &rows[i]);
    STAGE("@", .holds = "Gun Push Tire", .xml = xml.bytes);
    sg_text_free(&xml);
    int failures = 0;
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const struct row *row = &rows[i];
        bool named;
        int without = play(arena, i, "without", &named), with = play(arena, i, "with", &named);
        if ((with > without) - (with < without) == row->change &&
            (row->unnamed || named == (row->change != SAME)))
            continue;
        print_error("%s on %s: %d with it and %d without; it was %s\n", row->name, row->map, with,
                    without, named ? "named" : "not named");
        failures++;
    }
    assert_int_equal(failures, 0);
}

static bool has_row(const char *name)
{
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (strcmp(rows[i].name, name) == 0)
            return true;
    return false;
}

TEST(every_relic_and_curse_has_a_row_and_fits_on_a_line)
{
    enum { LINE = 66 };
    struct sg_blueprints *stock = blueprints_over_stock("");
    struct sg_choice choice;
    for (int i = 0; sg_blueprints_relic(stock, i, &choice); i++)
        if (!has_row(choice.name) || !*choice.description || strlen(choice.description) > LINE)
            fail_msg("%s has no row, or no description of one line", choice.name);
    for (int level = 1; sg_blueprints_curse(stock, NULL, level, &choice); level++)
        if (!has_row(choice.name))
            fail_msg("%s has no row", choice.name);
    sg_blueprints_free(stock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_does_what_it_says_and_is_seen_to),
        cmocka_unit_test(every_relic_and_curse_has_a_row_and_fits_on_a_line),
    };
    return cmocka_run_group_tests_name("relic effects", tests, NULL, NULL);
}
