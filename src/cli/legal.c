/* Every candidate is played on a copy, so the list cannot disagree with the rules. A refused
 * command changes nothing, so a new copy is needed only after one that was done. */
#include "cli/legal.h"

#include <stdlib.h>

#include "cli/json.h"
#include "command/command.h"
#include "command/goal.h"
#include "grid/point.h"

struct search {
    struct sg_game *game, *copy;
    const struct sg_view *view;
    struct text *out;
};

static bool would_be_done(struct search *search, struct sg_command command)
{
    command.confirmed = true;
    if (sg_game_do(search->copy, &command).result != SG_DONE)
        return false;
    sg_game_free(search->copy);
    search->copy = sg_game_copy(search->game);
    return true;
}

/* `start` is the line up to the place. */
static void try_place(struct search *search, struct sg_command command, const char *start,
                      struct sg_point place)
{
    command.target = place;
    if (!would_be_done(search, command))
        return;
    char *line = sg_format("%s %d %d", start, place.x, place.y);
    json_add_element(search->out, line);
    free(line);
}

/* Nothing can be aimed at a cell that is out of sight. */
static void try_cells_in_sight(struct search *search, struct sg_command command, const char *start)
{
    const struct sg_view *view = search->view;
    for (int i = 0; i < view->width * view->height; i++)
        if (view->cells[i].flags & SG_IN_SIGHT)
            try_place(search, command, start, (struct sg_point){i % view->width, i / view->width});
}

static void try_line(struct search *search, struct sg_command command, const char *line)
{
    if (would_be_done(search, command))
        json_add_element(search->out, line);
}

/* By its name, unless that would be read as another item, such as the first of two alike. */
static char *item_line(struct search *search, struct sg_command command, const char *name,
                       bool aimed)
{
    const char *verb = verb_syntaxes[command.verb].word;
    char *test = sg_format("%s %s%s", verb, name, aimed ? " 0 0" : "");
    struct parsed_line parsed;
    struct text ignored = {0};
    bool clear = command_parse(&parsed, words_split(test), search->game, &ignored) &&
                 parsed.command.index == command.index;
    sg_text_free(&ignored);
    free(test);
    return clear ? sg_format("%s %s", verb, name) : sg_format("%s %d", verb, command.index + 1);
}

static void try_items(struct search *search, struct sg_command command)
{
    const struct verb_syntax *verb = &verb_syntaxes[command.verb];
    const struct sg_items *list =
        command.verb == SG_TAKE_ITEM ? &search->view->pile : &search->view->lists[verb->list];
    for (command.index = 0; command.index < list->count; command.index++) {
        const struct sg_item *item = &list->items[command.index];
        bool aimed = verb->operand == OPERAND_AIMED_ITEM && item->aimed;
        char *line = item_line(search, command, item->name, aimed);
        (aimed ? try_cells_in_sight : try_line)(search, command, line);
        free(line);
    }
}

static void try_with(struct search *search, struct sg_command command, const char *start,
                     const char *operand)
{
    char *line = sg_format("%s %s", start, operand);
    try_line(search, command, line);
    free(line);
}

static void try_directions(struct search *search, struct sg_command command, const char *start)
{
    for (command.direction = SG_N; command.direction <= SG_NW; command.direction++)
        try_with(search, command, start, sg_direction_names[command.direction]);
}

static void try_powers(struct search *search, struct sg_command command, const char *word)
{
    for (command.index = 0; command.index < search->view->power_count; command.index++) {
        const struct sg_power *power = &search->view->powers[command.index];
        char *line = sg_format("%s %s", word, power->name);
        (power->directed ? try_directions : try_line)(search, command, line);
        free(line);
    }
}

static void try_exits(struct search *search, struct sg_command command, const char *word)
{
    int count = search->view->exit_count;
    try_line(search, command, word);
    for (command.index = 0; count > 1 && command.index < count; command.index++)
        try_with(search, command, word, search->view->exits[command.index].name);
}

static void try_goals(struct search *search, struct sg_command command, const char *word)
{
    for (int i = 0; i < goal_count(search->view); i++)
        try_place(search, command, word, goal_nth(search->view, i)->at);
}

static void try_verb(struct search *search, enum sg_verb verb)
{
    struct sg_command command = {.verb = verb, .target = search->view->at};
    const char *word = verb_syntaxes[verb].word;
    switch (verb_syntaxes[verb].operand) {
    case OPERAND_NONE:
        try_line(search, command, word);
        break;
    case OPERAND_DIRECTION:
        try_directions(search, command, word);
        break;
    case OPERAND_EXIT:
        try_exits(search, command, word);
        break;
    case OPERAND_GOAL:
        try_goals(search, command, word);
        if (goal_count(search->view))
            try_with(search, command, word, "nearest");
        break;
    case OPERAND_POWER:
        try_powers(search, command, word);
        break;
    case OPERAND_AIM:
        try_cells_in_sight(search, command, word);
        break;
    case OPERAND_PLACE:
        for (int i = 0; i < search->view->landmark_count; i++)
            if (!goal_at(search->view, search->view->landmarks[i].at))
                try_place(search, command, word, search->view->landmarks[i].at);
        try_goals(search, command, word);
        break;
    case OPERAND_ITEM:
    case OPERAND_AIMED_ITEM:
        try_items(search, command);
        break;
    }
}

void json_add_legal(struct text *out, struct sg_game *game)
{
    struct search search = {game, sg_game_copy(game), sg_game_view(game), out};
    json_add(out, "\"legal\":[");
    for (int verb = 0; verb < VERB_COUNT; verb++)
        try_verb(&search, (enum sg_verb)verb);
    sg_text_add(out, "]");
    sg_game_free(search.copy);
}
