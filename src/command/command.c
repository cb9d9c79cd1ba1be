#include "command/command.h"

#include "base/memory.h"
#include "command/lookup.h"

const struct verb_syntax verb_syntaxes[VERB_COUNT] = {
    [SG_WAIT] = {"wait", .help = "let a turn pass"},
    [SG_MOVE] = {"move", OPERAND_DIRECTION, .help = "step, strike or open; DIR alone does too"},
    [SG_ROLL] = {"roll", OPERAND_DIRECTION, .help = "tumble past monsters and over pits"},
    [SG_FIRE] = {"fire", OPERAND_AIM,
                 .help = "shoot, at the nearest enemy that you can hit unless you say"},
    [SG_SKILL] = {"skill", OPERAND_AIMED_ITEM, SG_SKILLS, "use a skill"},
    [SG_USE] = {"use", OPERAND_AIMED_ITEM, SG_PACK, "use an item, put it on or take it off"},
    [SG_DROP] = {"drop", OPERAND_ITEM, SG_PACK, "leave an item here"},
    [SG_FORGET] = {"forget", OPERAND_ITEM, SG_SKILLS, "free the slot of a skill"},
    [SG_TAKE] = {"take", .help = "pick up what lies here"},
    [SG_BUY] = {"buy", OPERAND_ITEM, SG_OFFERS, "take up an offer"},
    [SG_DESCEND] = {"descend", OPERAND_EXIT,
                    .help = "take the stairs, to the first wing unless you say"},
    [SG_EXPLORE] = {"explore", .help = "head for your goal, until there is something to see"},
    [SG_TRAVEL] = {"travel", OPERAND_PLACE, .help = "walk to a place that you know"},
    [SG_RUN] = {"run", OPERAND_DIRECTION, .help = "walk one way until something happens"},
    [SG_FOG] = {"fog", .help = "lift the fog, which leaves the run unscored"},
    [SG_TICK] = {.word = "tick"},
    [SG_RESUME] = {.word = "resume"},
    [SG_GIVE_UP] = {"give-up", .help = "end the run as lost"},
    [SG_TAKE_ITEM] = {"take", OPERAND_ITEM, .help = "pick up one thing of several"},
    [SG_CHOOSE_GOAL] = {"goal", OPERAND_GOAL,
                        .help = "choose where to explore: a number, a PLACE or \"nearest\""},
    [SG_POWER] = {"power", OPERAND_POWER, .help = "pay sand for a power of the glass"},
};

const char *command_operand_usage(enum operand operand)
{
    static const char *const usages[] = {
        [OPERAND_NONE] = "",
        [OPERAND_DIRECTION] = " DIR",
        [OPERAND_AIM] = " [PLACE]",
        [OPERAND_PLACE] = " PLACE",
        [OPERAND_ITEM] = " NAME",
        [OPERAND_AIMED_ITEM] = " NAME [PLACE]",
        [OPERAND_EXIT] = " [WING]",
        [OPERAND_GOAL] = " GOAL",
        [OPERAND_POWER] = " NAME [DIR]",
    };
    return usages[operand];
}

static bool explain_usage(const struct verb_syntax *verb, struct text *diagnostic)
{
    sg_text_add(diagnostic, "Expected: %s%s%s.", verb->word, command_operand_usage(verb->operand),
                verb->operand == OPERAND_DIRECTION ? ", where DIR is n ne e se s sw w or nw" : "");
    return false;
}

static bool parse_item(struct sg_command *command, struct words words, struct sg_game *game,
                       struct text *diagnostic)
{
    const struct verb_syntax *verb = &verb_syntaxes[command->verb];
    const struct sg_view *view = sg_game_view(game);
    if (!words.count)
        return explain_usage(verb, diagnostic);
    int used = command->verb == SG_TAKE_ITEM
                   ? lookup_in_pile(words, view, &command->index, diagnostic)
                   : lookup_item(words, view, verb->list, &command->index, diagnostic);
    if (!used)
        return false;
    words = words_after(words, used);
    if (verb->operand == OPERAND_ITEM)
        return !words.count || explain_usage(verb, diagnostic);
    bool aimed = view->lists[verb->list].items[command->index].aimed;
    return !(aimed || words.count) || lookup_aim(words, game, command, diagnostic);
}

static bool parse_power(struct sg_command *command, struct words words, const struct sg_view *view,
                        struct text *diagnostic)
{
    if (!words.count)
        return explain_usage(&verb_syntaxes[SG_POWER], diagnostic);
    int used = lookup_power(words, view, &command->index, diagnostic);
    if (!used)
        return false;
    const struct sg_power *power = &view->powers[command->index];
    words = words_after(words, used);
    if (power->directed ? words.count == 1 && words_direction(words.at[0], &command->direction)
                        : !words.count)
        return true;
    sg_text_add(diagnostic, "Expected: power %s%s.", power->name,
                power->directed ? " DIR, where DIR is n ne e se s sw w or nw" : "");
    return false;
}

/* Away from the stairs there is no wing to name, and the game says so better. */
static bool parse_exit(struct sg_command *command, struct words words, const struct sg_view *view,
                       struct text *diagnostic)
{
    if (!words.count || !view->exit_count)
        return true;
    int used = lookup_exit(words, view, &command->index, diagnostic);
    return used && (used == words.count || explain_usage(&verb_syntaxes[SG_DESCEND], diagnostic));
}

static bool parse_operand(struct sg_command *command, struct words words, struct sg_game *game,
                          struct text *diagnostic)
{
    const struct verb_syntax *verb = &verb_syntaxes[command->verb];
    switch (verb->operand) {
    case OPERAND_NONE:
        return !words.count || explain_usage(verb, diagnostic);
    case OPERAND_DIRECTION:
        return (words.count == 1 && words_direction(words.at[0], &command->direction)) ||
               explain_usage(verb, diagnostic);
    case OPERAND_AIM:
        return lookup_aim(words, game, command, diagnostic);
    case OPERAND_PLACE:
        return lookup_place(words, game, &command->target, diagnostic);
    case OPERAND_EXIT:
        return parse_exit(command, words, sg_game_view(game), diagnostic);
    case OPERAND_GOAL:
        return words.count ? lookup_goal(words, game, &command->target, diagnostic)
                           : explain_usage(verb, diagnostic);
    case OPERAND_POWER:
        return parse_power(command, words, sg_game_view(game), diagnostic);
    default:
        return parse_item(command, words, game, diagnostic);
    }
}

static bool parse_command(struct parsed_line *line, struct words words, struct sg_game *game,
                          struct text *diagnostic)
{
    struct sg_command *command = &line->command;
    *command = (struct sg_command){.verb = SG_MOVE, .target = sg_game_view(game)->at};
    if (words.count == 1 && words_direction(words.at[0], &command->direction))
        return true;
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        command->verb = verb == SG_TAKE && words.count > 1 ? SG_TAKE_ITEM : (enum sg_verb)verb;
        for (int count = 1; count <= 2; count++)
            if (words_likeness(words, count, verb_syntaxes[verb].word) == LIKE_WHOLLY)
                return parse_operand(command, words_after(words, count), game, diagnostic);
    }
    line->kind = LINE_UNKNOWN;
    sg_text_add(diagnostic, "Unknown command \"%s\"%s", words.at[0],
                sg_is_plain_text(words.at[0]) ? "" : ", which is not plain UTF-8 text");
    return false;
}

void command_offer_words(struct guess *guess)
{
    static const char *const others[] = {"view", "inspect", "preview"};
    for (int i = 0; i < COUNT_OF(others); i++)
        sg_guess_offer(guess, others[i]);
    for (int verb = 0; verb < VERB_COUNT; verb++)
        sg_guess_offer(guess, verb_syntaxes[verb].word);
}

static bool find_in_list(struct parsed_line *line, struct words words, const struct sg_items *list,
                         enum likeness least)
{
    for (int i = 0; i < list->count; i++) {
        line->command.index = i;
        if (words_likeness(words, words.count, list->items[i].name) >= least ||
            words_likeness(words, words.count, list->items[i].label) >= least)
            return true;
    }
    return false;
}

/* Looks through the pack, skills, statuses, offers and relics for a name that is at least so alike.
 */
static bool find_in_lists(struct parsed_line *line, struct words words, const struct sg_view *view,
                          enum likeness least)
{
    line->kind = LINE_INSPECT_ITEM;
    for (int list = 0; list < SG_LISTS; list++) {
        line->list = (enum sg_list)list;
        if (find_in_list(line, words, &view->lists[list], least))
            return true;
    }
    line->kind = LINE_INSPECT_RELIC;
    return find_in_list(line, words, &view->relics, least);
}

/* Tries an item's whole name first, then a listed place, the start of an item's name, and scenery.
 */
static bool parse_inspect(struct parsed_line *line, struct words words, const struct sg_game *game,
                          struct text *diagnostic)
{
    const struct sg_view *view = sg_game_view(game);
    line->kind = LINE_INSPECT_PLAYER;
    if (!words.count || words_is(words, "me") || find_in_lists(line, words, view, LIKE_WHOLLY))
        return true;
    line->kind = LINE_INSPECT_CELL;
    if (lookup_listed_place(words, game, &line->command.target) ||
        find_in_lists(line, words, view, LIKE_PARTLY))
        return true;
    line->kind = LINE_INSPECT_CELL;
    return lookup_place(words, game, &line->command.target, diagnostic);
}

bool command_parse(struct parsed_line *line, struct words words, struct sg_game *game,
                   struct text *diagnostic)
{
    *line = (struct parsed_line){.kind = LINE_DO};
    if (words_is(words, "inspect"))
        return parse_inspect(line, words_after(words, 1), game, diagnostic);
    if (words_is(words, "view")) {
        line->kind = LINE_VIEW;
        return words.count == 1 || explain_usage(&(struct verb_syntax){.word = "view"}, diagnostic);
    }
    if (words_is(words, "preview")) {
        line->kind = LINE_PREVIEW;
        words = words_after(words, 1);
        if (!words.count)
            return explain_usage(&(struct verb_syntax){.word = "preview COMMAND"}, diagnostic);
    }
    return parse_command(line, words, game, diagnostic);
}

char *command_inspect(const struct parsed_line *line, const struct sg_game *game)
{
    if (line->kind == LINE_INSPECT_CELL)
        return sg_game_describe_cell(game, line->command.target);
    if (line->kind == LINE_INSPECT_ITEM)
        return sg_game_describe_item(game, line->list, line->command.index);
    if (line->kind == LINE_INSPECT_RELIC)
        return sg_game_describe_relic(game, line->command.index);
    return sg_game_describe_player(game);
}
