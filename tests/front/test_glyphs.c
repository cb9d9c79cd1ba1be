/* Within a wing, one mark on the map has one meaning. */
#include <stdio.h>

#include <sandglass/game.h>

#include "bot/bot.h"
#include "game/blueprints.h"
#include "game/state.h"
#include "support/test.h"
#include "tui/scene/marks.h"
#include "world/ask.h"

enum { SEEDS = 6, COMMANDS = 100 };

/* An item that was dropped, and a shrine that has sold out, are still what they were. */
enum { PASSING_FLAGS = SG_LOOT | SG_SHOP };

/* Two things mean the same if a player must treat them alike. Creatures go by their label. */
struct meaning {
    const char *label;
    unsigned flags;
    bool opaque, wet, odd_pace;
};

struct legend {
    const char *floor;
    struct meaning of[128];
    struct text clashes;
};

static bool is_same(struct meaning a, struct meaning b)
{
    if ((a.flags | b.flags) & SG_CREATURE || strcmp(a.label, b.label) == 0)
        return strcmp(a.label, b.label) == 0;
    return a.flags == b.flags && a.opaque == b.opaque && a.wet == b.wet && a.odd_pace == b.odd_pace;
}

static void note(struct legend *legend, char glyph, struct meaning meaning)
{
    struct meaning *known = &legend->of[(int)glyph];
    if (!known->label)
        *known = meaning;
    if (is_same(*known, meaning))
        return;
    char *line =
        sg_format("%s: %c is both %s and %s\n", legend->floor, glyph, known->label, meaning.label);
    if (!strstr(sg_text_string(&legend->clashes), line))
        sg_text_add(&legend->clashes, "%s", line);
    free(line);
}

static void note_floor(struct legend *legend, const struct world *world)
{
    for (int i = 0; i < sg_grid_area(&world->terrain); i++) {
        const struct terrain_spec *ground = sg_terrain(world, sg_grid_point(&world->terrain, i));
        note(legend, ground->glyph,
             (struct meaning){ground->label,
                              (ground->solid ? SG_WALL : 0) | (ground->pit ? SG_PIT : 0),
                              ground->opaque, ground->wet, ground->cost != 100});
    }
    EACH (entity, world->roster.all) {
        struct look_query look = sg_look(world, *entity);
        /* An ally is underlined, which is a mark of its own. */
        bool ally = (look.flags & (SG_CREATURE | SG_HOSTILE)) == SG_CREATURE;
        if (!(*entity)->holder && !ally)
            note(legend, look.glyph,
                 (struct meaning){look.label, look.flags & ~PASSING_FLAGS, .opaque = look.opaque});
    }
}

/* Some things appear only in play: fire, a gate that drops, what a monster calls up. */
static void note_play(struct legend *legend, struct sg_game *game)
{
    struct bot *bot = bot_new(game, POLICY_CAREFUL);
    for (int i = 0; i < COMMANDS && sg_game_view(game)->state == SG_PLAYING; i++) {
        struct sg_command command = bot_choose(bot);
        sg_game_do(game, &command);
        if (sg_game_view(game)->event_count)
            note_floor(legend, game->world);
    }
    bot_free(bot);
}

/* Returns a line for each clash on so many seeds of a floor. */
static char *clashes_on(const struct sg_blueprints *blueprints, const char *floor)
{
    struct legend legend = {.floor = floor};
    note(&legend, MARK_BLOW, (struct meaning){"a marked blow", .flags = SG_MARKED});
    note(&legend, MARK_LAST_SEEN, (struct meaning){"an enemy last seen", .flags = SG_OUTLINE});
    note(&legend, MARK_RUMOUR, (struct meaning){"a place worth a look", .flags = SG_TREASURE});
    struct sg_faults *faults = sg_faults_new();
    for (int seed = 1; seed <= SEEDS; seed++) {
        struct sg_game *game =
            sg_game_new(blueprints, &(struct sg_setup){.seed = seed, .floor = floor}, faults);
        assert_non_null(game);
        note_floor(&legend, game->world);
        if (seed == 1)
            note_play(&legend, game);
        sg_game_free(game);
    }
    sg_faults_free(faults);
    return sg_text_take(&legend.clashes);
}

static struct sg_blueprints *load(int rules)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load_rules(rules, NULL, 0, faults);
    assert_non_null(blueprints);
    sg_faults_free(faults);
    return blueprints;
}

TEST(no_wing_gives_one_glyph_two_meanings)
{
    struct sg_blueprints *blueprints = load(SG_NEWEST_RULES);
    const struct mode_spec *mode = sg_library_mode(sg_blueprints_library(blueprints), "escape");
    struct text all = {0};
    assert_true(mode->wings.count > 0);
    for (int i = 0; i < mode->floors.count + mode->wings.count; i++) {
        const struct floor_spec *floor = i < mode->floors.count
                                             ? mode->floors.items[i]
                                             : mode->wings.items[i - mode->floors.count].floor;
        char *clashes = clashes_on(blueprints, floor->name);
        sg_text_add(&all, "%s", clashes);
        free(clashes);
    }
    fputs(sg_text_string(&all), stderr);
    assert_int_equal(all.length, 0);
    sg_text_free(&all);
    sg_blueprints_free(blueprints);
}

TEST(the_locked_doors_of_rules_1_would_be_refused)
{
    struct sg_blueprints *blueprints = load(1);
    char *clashes = clashes_on(blueprints, "Floor1");
    assert_contains(clashes, "Floor1: + is both ");
    free(clashes);
    sg_blueprints_free(blueprints);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_wing_gives_one_glyph_two_meanings),
        cmocka_unit_test(the_locked_doors_of_rules_1_would_be_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
