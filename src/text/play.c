#include "text/text.h"

#include <stdio.h>

#include "command/command.h"
#include "command/danger.h"
#include "command/goal.h"
#include "command/scenery.h"
#include "command/target.h"
#include "grid/point.h"
#include "os/clock.h"
#include "os/signals.h"
#include "text/choose.h"
#include "text/joining.h"
#include "text/request.h"
#include "text/take.h"
#include "text/tell.h"

static bool repeats(const struct dialogue *dialogue, enum sg_verb verb, struct sg_outcome outcome)
{
    return (verb == SG_EXPLORE || verb == SG_TRAVEL || verb == SG_RUN) &&
           outcome.result == SG_DONE && !outcome.stop &&
           dialogue_view(dialogue)->state == SG_PLAYING && signals_leave() == LEAVE_NOT;
}

static bool refuses_to_explore(const struct dialogue *dialogue)
{
    char *reason = danger_in_exploring(dialogue_game(dialogue));
    bool refuses = reason;
    if (refuses)
        printf("%s You can still \"travel\".\n", reason);
    free(reason);
    return refuses;
}

/* Plays a command, and repeats a journey's. Returns whether anything was done. */
static bool carry_out(struct dialogue *dialogue, struct sg_command command)
{
    struct sg_outcome outcome = {.result = SG_REFUSED};
    int steps = 0;
    while (command.verb != SG_EXPLORE || !refuses_to_explore(dialogue)) {
        outcome = dialogue_do(dialogue, command);
        steps += outcome.result == SG_DONE;
        if (!repeats(dialogue, command.verb, outcome))
            break;
    }
    if (!steps && (command.verb == SG_TAKE || command.verb == SG_TAKE_ITEM))
        take_suggest_swap(dialogue, command.index);
    if (steps > 1 && dialogue_view(dialogue)->state == SG_PLAYING)
        printf("You walk for %d steps.\n", steps);
    if (outcome.result == SG_DONE && outcome.stop && *outcome.stop)
        printf("%s\n", outcome.stop);
    return steps;
}

/* `seen` has the cells as they were before the action, or is NULL if the floor is a fresh one. */
static void tell_surroundings(const struct dialogue *dialogue, const struct sg_cell *seen,
                              bool with_offers)
{
    const struct sg_view *view = dialogue_view(dialogue);
    if (view->state != SG_PLAYING)
        return;
    if (!seen)
        tell_status(view);
    if (!seen && goal_count(view))
        tell_goals(view);
    tell_threats(view);
    tell_allies_briefly(view);
    tell_power_offer(view);
    tell_things(view, seen);
    tell_stairs(dialogue->session);
    if (with_offers && view->lists[SG_OFFERS].count)
        tell_list(view, SG_OFFERS);
    tell_open_ways(dialogue_game(dialogue));
}

static bool backfires(struct sg_game *game, const struct sg_command *command)
{
    bool aims = command->verb == SG_FIRE || command->verb == SG_SKILL || command->verb == SG_USE;
    if (!aims || sg_same_point(command->target, sg_game_view(game)->at))
        return false;
    const struct sg_preview *preview = sg_game_preview(game, command);
    return preview->result == SG_DONE && preview->back_most;
}

/* The full screen always previews these: turning back, and an aim that would hurt the player. */
static bool thinks_better_of(struct dialogue *dialogue, const struct sg_command *command)
{
    const struct sg_view *view = dialogue_view(dialogue);
    bool undoes = command->verb == SG_POWER && view->powers[command->index].undoes &&
                  view->powers[command->index].ready;
    if (!undoes && !backfires(dialogue_game(dialogue), command))
        return false;
    tell_preview(dialogue_game(dialogue), command);
    return !dialogue_confirm(dialogue, undoes ? "Go back?" : "Do it anyway?");
}

static void choose_goal(struct dialogue *dialogue, struct sg_command command)
{
    if (dialogue_do(dialogue, command).result != SG_DONE || !goal_chosen(dialogue_view(dialogue)))
        return;
    printf("Exploring heads for the ");
    tell_goal(dialogue_view(dialogue), goal_chosen(dialogue_view(dialogue)));
    printf(".\n");
}

static void act(struct dialogue *dialogue, struct sg_command command)
{
    if ((command.verb == SG_TAKE && take_needs_choice(dialogue)) ||
        thinks_better_of(dialogue, &command))
        return;
    if (command.verb == SG_TRAVEL)
        command.target = scenery_approach(dialogue_game(dialogue), command.target);
    const struct sg_view before = *dialogue_view(dialogue);
    struct sg_cell *cells =
        sg_copy(before.cells, (size_t)(before.width * before.height) * sizeof *cells);
    if (carry_out(dialogue, command)) {
        const struct sg_view *view = dialogue_view(dialogue);
        bool same_floor = view->depth == before.depth && view->deaths == before.deaths;
        tell_surroundings(dialogue, same_floor ? cells : NULL,
                          !sg_same_point(view->at, before.at) || command.verb == SG_BUY);
    }
    free(cells);
}

static void explain_fault(struct text *diagnostic, enum line_kind kind, const char *word)
{
    if (kind == LINE_UNKNOWN) {
        struct guess guess = {.wrong = word};
        request_offer_words(&guess);
        command_offer_words(&guess);
        sg_guess_tell(&guess, diagnostic);
        sg_text_add(diagnostic, "%s \"help\" lists the commands.", guess.best ? "" : ".");
    }
    printf("%s\n", sg_text_string(diagnostic));
}

static void inspect(const struct dialogue *dialogue, const struct parsed_line *line)
{
    tell_description(command_inspect(line, dialogue_game(dialogue)));
    if (line->kind != LINE_INSPECT_CELL)
        return;
    printf("Place: ");
    tell_place(dialogue_view(dialogue), line->command.target);
    printf(".\n");
}

static void obey(struct dialogue *dialogue, struct words words)
{
    if (request_answer(dialogue, words))
        return;
    struct parsed_line line;
    struct text diagnostic = {0};
    if (!command_parse(&line, words, dialogue_game(dialogue), &diagnostic))
        explain_fault(&diagnostic, line.kind, words.at[0]);
    else if (line.kind == LINE_DO && !verb_syntaxes[line.command.verb].help)
        printf("The clock keeps its own time.\n");
    else if (line.kind == LINE_DO && line.command.verb == SG_CHOOSE_GOAL)
        choose_goal(dialogue, line.command);
    else if (line.kind == LINE_DO)
        act(dialogue, line.command);
    else if (line.kind == LINE_PREVIEW)
        tell_preview(dialogue_game(dialogue), &line.command);
    else if (line.kind == LINE_VIEW)
        request_look(dialogue);
    else
        inspect(dialogue, &line);
    sg_text_free(&diagnostic);
}

static bool is_reloading(const struct sg_view *view)
{
    const struct sg_item *weapon = target_ranged_weapon(view);
    return weapon && weapon->turns;
}

static char *prompt_for(const struct dialogue *dialogue)
{
    const struct sg_view *view = dialogue_view(dialogue);
    if (view->state != SG_PLAYING)
        return sg_copy_string("Retry, new, scores or quit? ");
    bool timed = view->clock != SG_CLOCK_NONE;
    return sg_format("%s%s%shealth %d, energy %d%s> ",
                     session_unsaved(dialogue->session) ? "unsaved, " : "",
                     timed ? clock_sand(view->sand_ms).text : "", timed ? ", " : "", view->hp,
                     view->energy, is_reloading(view) ? ", reloading" : "");
}

static void conclude(const struct dialogue *dialogue)
{
    const struct sg_view *view = dialogue_view(dialogue);
    tell_ending(view, seed_text(&session_run(dialogue->session)->seed));
    if (view->clock != SG_CLOCK_NONE)
        tell_ledger(dialogue->session);
    tell_lesson(view);
}

static void converse(struct dialogue *dialogue)
{
    request_greet(dialogue);
    for (bool ending_told = false;;) {
        bool ended = dialogue_view(dialogue)->state != SG_PLAYING;
        if (ended && !ending_told)
            conclude(dialogue);
        ending_told = ended;
        if (dialogue->over)
            return;
        struct words words;
        char *prompt = prompt_for(dialogue);
        if (dialogue_ask(dialogue, prompt, &words) && words.count)
            obey(dialogue, words);
        free(prompt);
    }
}

bool text_play(const struct launch *launch, struct sg_faults *faults)
{
    struct dialogue dialogue = {.launch = launch, .session = launch_session(launch, faults)};
    if (!dialogue.session)
        return false;
    printf("Sandglass. Type \"help\" for the commands, and \"quit\" to save and leave.\n");
    if (launch->hosted)
        joining_tell_lobby(launch->root, launch->name);
    lines_hasten_quit(&dialogue.input);
    dialogue_notices(&dialogue);
    while (!dialogue_game(&dialogue) && !dialogue.over)
        choose_run(&dialogue, launch->setup, launch->seed);
    if (dialogue_game(&dialogue))
        converse(&dialogue);
    lines_restore(&dialogue.input);
    return session_close(dialogue.session, faults);
}
