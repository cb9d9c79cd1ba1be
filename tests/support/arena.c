#include "support/arena.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/blueprints.h"

enum { PATIENCE = 30 };

static const char cast[] =
    "<mode name='escape' merge='true' start_seconds='180' floor_seconds='180' waking_seconds='0'/>"
    "<entity name='Tester'><Look glyph='@' label='you'/><Player roll_energy='3'/>"
    "<Health max='100' fresh_turns='5'/><Energy max='20' recovery='10'/><Inventory/>"
    "<Damage min='2' max='2'/></entity>"
    "<entity name='Dummy'><Look glyph='d' label='dummy'/><Mind/><Health max='100'/></entity>"
    "<entity name='Brute' inherits='Dummy'><Look glyph='B' label='brute'/><Hunter/><Tactic/>"
    "<Damage min='5' max='5'/></entity>";

static void add_map(struct text *xml, const char *map)
{
    int width = (int)strcspn(map, " ");
    struct text wall = {0};
    while ((int)wall.length < width + 2)
        sg_text_add(&wall, "#");
    sg_text_add(xml, "<map><![CDATA[\n%s\n", wall.bytes);
    for (; *map; map += width + (map[width] == ' '))
        sg_text_add(xml, "#%.*s#\n", width, map);
    sg_text_add(xml, "%s\n]]></map>", wall.bytes);
    sg_text_free(&wall);
}

static char *blueprints_for(struct stage stage)
{
    struct text xml = {0};
    char glyph, name[64];
    int used;
    sg_text_add(&xml,
                "%s%s<preset name='tester' entity='Tester' might='%d' agility='%d' spirit='%d'>",
                cast, stage.xml ? stage.xml : "", stage.points[SG_MIGHT], stage.points[SG_AGILITY],
                stage.points[SG_SPIRIT]);
    for (const char *at = stage.holds; at && sscanf(at, "%63s%n", name, &used) == 1; at += used)
        sg_text_add(&xml, "<holds entity='%s'/>", name);
    sg_text_add(&xml, "</preset><floor name='Arena' layout='fixed' crystals_needed='2'><legend "
                      "char='d' entity='Dummy'/>"
                      "<legend char='B' entity='Brute'/><legend char='~' terrain='Water'/>"
                      "<legend char='\"' terrain='Reeds'/><legend char=':' terrain='Pit'/>");
    for (const char *at = stage.legend; at && sscanf(at, " %c=%63s%n", &glyph, name, &used) == 2;
         at += used)
        sg_text_add(&xml, "<legend char='%c' entity='%s'/>", glyph, name);
    add_map(&xml, stage.map);
    sg_text_add(&xml, "</floor><mode name='twice' inherits='escape' floors='Arena, Arena'/>");
    return sg_text_take(&xml);
}

struct arena *arena_open(void **state, struct stage stage)
{
    arena_close(state);
    struct arena *arena = *state = sg_alloc(1, sizeof *arena);
    char *xml = blueprints_for(stage);
    arena->blueprints = blueprints_over_stock(xml);
    free(xml);
    bool whole_mode = stage.mode && strcmp(stage.mode, "twice") == 0;
    struct sg_setup setup = {.seed = stage.seed,
                             .mode = stage.mode,
                             .floor = whole_mode ? NULL : "Arena",
                             .preset = "tester"};
    struct sg_faults *faults = sg_faults_new();
    arena->game = sg_game_new(arena->blueprints, &setup, faults);
    if (!arena->game)
        fail_msg("%s", sg_faults_at(faults, 0));
    sg_faults_free(faults);
    arena->view = sg_game_view(arena->game);
    return arena;
}

int arena_close(void **state)
{
    struct arena *arena = *state;
    if (arena) {
        sg_game_free(arena->game);
        sg_blueprints_free(arena->blueprints);
        free(arena);
    }
    *state = NULL;
    return 0;
}

enum sg_result arena_try(struct arena *arena, struct sg_command command)
{
    arena->outcome = sg_game_do(arena->game, &command);
    struct text said = {0};
    for (int i = 0; i < arena->view->message_count; i++)
        sg_text_add(&said, "%s ", arena->view->messages[i].text);
    snprintf(arena->said, sizeof arena->said, "%s", sg_text_string(&said));
    sg_text_free(&said);
    return arena->outcome.result;
}

void arena_do(struct arena *arena, struct sg_command command)
{
    command.confirmed = true;
    if (arena_try(arena, command) != SG_DONE)
        fail_msg("verb %d was refused: %s", command.verb, arena->outcome.text);
}

void arena_move(struct arena *arena, enum sg_direction direction, int times)
{
    while (times--)
        arena_do(arena, (struct sg_command){.verb = SG_MOVE, .direction = direction});
}

void arena_wait(struct arena *arena, int turns)
{
    while (turns--)
        arena_do(arena, (struct sg_command){.verb = SG_WAIT});
}

void arena_roll(struct arena *arena, enum sg_direction direction)
{
    arena_do(arena, (struct sg_command){.verb = SG_ROLL, .direction = direction});
}

void arena_fire(struct arena *arena, struct sg_point target)
{
    arena_do(arena, (struct sg_command){.verb = SG_FIRE, .target = target});
}

void arena_use(struct arena *arena, const char *skill_or_item, struct sg_point target)
{
    bool skill = arena_find(arena, SG_SKILLS, skill_or_item) >= 0;
    int index = arena_find(arena, skill ? SG_SKILLS : SG_PACK, skill_or_item);
    arena_do(arena, (struct sg_command){
                        .verb = skill ? SG_SKILL : SG_USE, .index = index, .target = target});
}

void arena_refused(struct arena *arena, struct sg_command command, const char *why)
{
    uint64_t hash = sg_game_hash(arena->game);
    assert_int_equal(arena_try(arena, command), SG_REFUSED);
    assert_contains(arena->outcome.text, why);
    assert_int_equal(sg_game_hash(arena->game), hash);
}

void arena_await(struct arena *arena, const char *words)
{
    for (int turn = 0; turn < PATIENCE; turn++) {
        arena_wait(arena, 1);
        if (strstr(arena->said, words))
            return;
    }
    fail_msg("nobody said \"%s\"", words);
}

void arena_slay(struct arena *arena, enum sg_direction direction, const char *name)
{
    for (int blows = 0; arena_count(arena, name); blows++) {
        assert_true(blows < 2 * PATIENCE);
        arena_move(arena, direction, 1);
    }
}

struct sg_thing arena_thing(const struct arena *arena, const char *name)
{
    for (int i = 0; i < arena->view->thing_count; i++)
        if (strcmp(arena->view->things[i].name, name) == 0)
            return arena->view->things[i];
    fail_msg("no %s is in sight", name);
    return (struct sg_thing){.intent = "", .label = ""};
}

int arena_count(const struct arena *arena, const char *name)
{
    int count = 0;
    for (int i = 0; i < arena->view->thing_count; i++)
        count += strcmp(arena->view->things[i].name, name) == 0;
    return count;
}

int arena_wounds(const struct arena *arena, const char *name)
{
    struct sg_thing thing = arena_thing(arena, name);
    return thing.max_hp - thing.hp;
}

int arena_hurt(const struct arena *arena)
{
    return arena->view->max_hp - arena->view->hp;
}

int arena_find(const struct arena *arena, enum sg_list list, const char *name)
{
    for (int i = 0; i < arena->view->lists[list].count; i++)
        if (strcmp(arena->view->lists[list].items[i].name, name) == 0)
            return i;
    return -1;
}

struct sg_cell arena_cell(const struct arena *arena, struct sg_point at)
{
    return arena->view->cells[at.y * arena->view->width + at.x];
}
