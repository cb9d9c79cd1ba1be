#include "support/observe.h"

#include <stdio.h>
#include <stdlib.h>

#include "support/dice.h"

void arena_continue_with(struct arena *arena, struct sg_game *game)
{
    sg_game_free(arena->game);
    arena->game = game;
    arena->view = sg_game_view(game);
}

void arena_restart(struct arena *arena, struct sg_setup setup)
{
    arena_continue_with(arena, game_or_fail(arena->blueprints, setup));
}

int arena_cost(struct arena *arena, struct sg_command command)
{
    int before_ms = arena->view->sand_ms;
    arena_do(arena, command);
    return before_ms - arena->view->sand_ms;
}

enum sg_tone arena_tone(const struct arena *arena, const char *words)
{
    for (int i = 0; i < arena->view->message_count; i++)
        if (strstr(arena->view->messages[i].text, words))
            return arena->view->messages[i].tone;
    fail_msg("\"%s\" is not in \"%s\"", words, arena->said);
    return SG_TONE_PLAIN;
}

int arena_cues(const struct arena *arena, enum sg_cue_kind kind)
{
    int count = 0;
    for (int i = 0; i < arena->view->cue_count; i++)
        count += arena->view->cues[i].kind == kind;
    return count;
}

struct sg_item arena_item(const struct arena *arena, enum sg_list list, const char *name)
{
    int index = arena_find(arena, list, name);
    if (index >= 0)
        return arena->view->lists[list].items[index];
    fail_msg("no %s is in list %d", name, list);
    return (struct sg_item){.name = "", .label = ""};
}

bool arena_has_status(const struct arena *arena, const char *name)
{
    return arena_find(arena, SG_STATUSES, name) >= 0;
}

/* Frees the description and returns a copy, so that a test need not free anything. */
static const char *keep(char *description)
{
    static char copy[2048];
    snprintf(copy, sizeof copy, "%s", description);
    free(description);
    return copy;
}

const char *arena_describe_cell(const struct arena *arena, struct sg_point at)
{
    return keep(sg_game_describe_cell(arena->game, at));
}

const char *arena_describe_item(const struct arena *arena, enum sg_list list, const char *name)
{
    return keep(sg_game_describe_item(arena->game, list, arena_find(arena, list, name)));
}

const char *arena_describe_player(const struct arena *arena)
{
    return keep(sg_game_describe_player(arena->game));
}

int arena_ledger(const struct arena *arena, const char *cause)
{
    for (int i = 0; i < arena->view->ledger_count; i++)
        if (strcmp(arena->view->ledger[i].cause, cause) == 0)
            return arena->view->ledger[i].ms;
    return 0;
}

void arena_reload(struct arena *arena)
{
    struct sg_faults *faults = sg_faults_new();
    char *save = sg_game_save(arena->game);
    struct sg_game *game = sg_game_restore(arena->blueprints, save, strlen(save), faults);
    if (!game)
        fail_msg("%s", sg_faults_at(faults, 0));
    assert_int_equal(sg_game_hash(game), sg_game_hash(arena->game));
    arena_continue_with(arena, game);
    free(save);
    sg_faults_free(faults);
}
