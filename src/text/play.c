#include "text/text.h"

#include <stdio.h>

#include "base/number.h"
#include "store/clock.h"
#include "store/signals.h"
#include "text/dialogue.h"
#include "text/naming.h"
#include "text/order.h"
#include "text/tell.h"

enum { RECALLED_MESSAGES = 12, SCORE_ROWS = 5 };

static struct sg_game *game_of(const struct dialogue *dialogue)
{
    return session_game(dialogue->session);
}

static const struct sg_view *view_of(const struct dialogue *dialogue)
{
    return sg_game_view(game_of(dialogue));
}

static void look(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    tell_status(view_of(dialogue));
    tell_threats(view_of(dialogue));
    tell_things(view_of(dialogue), NULL);
    tell_directions(game_of(dialogue));
    if (view_of(dialogue)->lists[SG_OFFERS].count)
        tell_list(view_of(dialogue), SG_OFFERS);
}

static void greet(struct dialogue *dialogue)
{
    const struct sg_view *view = view_of(dialogue);
    dialogue_notices(dialogue);
    if (view->state != SG_PLAYING)
        return;
    printf("%s\n", view->turn ? "Welcome back." : view->story);
    if (view->modded)
        printf("This run uses mods.\n");
    if (!view->turn)
        tell_messages(view);
    tell_status(view);
    tell_threats(view);
    tell_things(view, NULL);
    tell_open_ways(view);
}

static void route(struct dialogue *dialogue, struct words place)
{
    struct sg_command command = {.verb = place.count ? SG_TRAVEL : SG_EXPLORE};
    struct text complaint = {0};
    if (!place.count || naming_place(place, view_of(dialogue), &command.target, &complaint))
        tell_preview(game_of(dialogue), &command);
    else
        printf("%s\n", sg_text_string(&complaint));
    sg_text_free(&complaint);
}

static void recall(struct dialogue *dialogue, struct words rest)
{
    const struct history *history = session_history(dialogue->session);
    int count = RECALLED_MESSAGES;
    words_number(rest.at[0], &count);
    for (int i = sg_max(0, history->recent.count - count); i < history->recent.count; i++) {
        const struct remark *remark = &history->recent.items[i];
        if (remark->times > 1)
            printf("%d times: ", remark->times);
        tell_message(remark->text, remark->tone);
    }
}

static void scores(struct dialogue *dialogue, struct words rest)
{
    struct score_filter filter = {rest.count ? rest.at[0] : view_of(dialogue)->mode,
                                  .rows = SCORE_ROWS};
    struct sg_faults *faults = sg_faults_new();
    if (!text_scores(dialogue->launch->root, filter, faults))
        printf("%s\n", sg_faults_at(faults, 0));
    sg_faults_free(faults);
}

static bool may_give_up(struct dialogue *dialogue)
{
    const struct sg_view *view = view_of(dialogue);
    return view->state != SG_PLAYING || view->clock == SG_CLOCK_NONE ||
           dialogue_confirm(dialogue, "Give up this run for a new one?");
}

static void start(struct dialogue *dialogue, struct sg_setup setup, struct words seed)
{
    enum seed_source source = seed.count ? SEED_CHOSEN : SEED_RANDOM;
    struct sg_faults *faults = sg_faults_new();
    if (words_is(seed, "daily"))
        source = SEED_DAILY;
    if (source == SEED_CHOSEN && !seed_parse(seed.at[0], &setup.seed, faults))
        printf("%s\n", sg_faults_at(faults, 0));
    else if (may_give_up(dialogue) && dialogue_choose_run(dialogue, setup, source))
        greet(dialogue);
    sg_faults_free(faults);
}

static void new_run(struct dialogue *dialogue, struct words seed)
{
    start(dialogue, (struct sg_setup){0}, seed);
}

static void retry(struct dialogue *dialogue, struct words seed)
{
    struct sg_setup setup = session_run(dialogue->session)->setup;
    setup.mode = setup.floor ? setup.mode : view_of(dialogue)->mode;
    setup.preset = view_of(dialogue)->preset;
    start(dialogue, setup, seed);
}

static void quit(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    dialogue->over = true;
}

static void tell_pack(const struct sg_view *view)
{
    tell_list(view, SG_PACK);
}

static void tell_skills(const struct sg_view *view)
{
    tell_list(view, SG_SKILLS);
}

static void tell_offers(const struct sg_view *view)
{
    tell_list(view, SG_OFFERS);
}

static void character(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    tell_description(sg_game_describe_player(game_of(dialogue)));
}

static void help(struct dialogue *dialogue, struct words rest);

/* What text mode adds to the orders. None of these takes a turn. */
static const struct request {
    const char *word, *operand, *help;
    void (*tell)(const struct sg_view *view);
    void (*act)(struct dialogue *dialogue, struct words rest);
} requests[] = {
    {"look", "", "you, your enemies and what lies each way", .act = look},
    {"status", "", "sand, health, energy and crystals", .tell = tell_status},
    {"places", "", "the landmarks that you know", .tell = tell_landmarks},
    {"route", " [PLACE]", "the way there and its cost, or the way to explore", .act = route},
    {"map", "", "the floor as a picture", .tell = tell_map},
    {"pack", "", "your items", .tell = tell_pack},
    {"skills", "", "your skills", .tell = tell_skills},
    {"offers", "", "what is for sale here", .tell = tell_offers},
    {"character", "", "your attributes", .act = character},
    {"messages", " [COUNT]", "what was said before", .act = recall},
    {"scores", " [MODE]", "the best runs", .act = scores},
    {"new", " [SEED]", "another run; the seed may be \"daily\"", .act = new_run},
    {"retry", " [SEED]", "another run, with this mode and character", .act = retry},
    {"help", "", "this list", .act = help},
    {"quit", "", "save and leave", .act = quit},
};

static void help(struct dialogue *dialogue, struct words rest)
{
    (void)dialogue, (void)rest;
    printf("Find crystals in chests, and take the stairs before the sand runs out.\nActions:\n");
    for (const struct order_verb *verb = order_verbs; verb < order_verbs + ORDER_VERBS; verb++)
        if (verb->help)
            printf("%s%s: %s.\n", verb->word, order_operand_usage(verb->operand), verb->help);
    printf("These take no turn:\n"
           "inspect NAME or PLACE: all that you know of it.\n"
           "preview ACTION: what it would do and cost.\n");
    for (int i = 0; i < COUNT_OF(requests); i++)
        printf("%s%s: %s.\n", requests[i].word, requests[i].operand, requests[i].help);
    printf(
        "DIR is n, ne, e, se, s, sw, w or nw. A PLACE is a name, as in \"chest\" or \"chest 2\",\n"
        "or steps from you, as in \"2 north 3 east\".\n");
}

static bool repeats(const struct dialogue *dialogue, enum sg_verb verb, struct sg_outcome outcome)
{
    return (verb == SG_EXPLORE || verb == SG_TRAVEL || verb == SG_RUN) &&
           outcome.result == SG_DONE && !outcome.stop && view_of(dialogue)->state == SG_PLAYING &&
           signals_leave() == LEAVE_NOT;
}

static void act(struct dialogue *dialogue, struct sg_command command)
{
    const struct sg_view before = *view_of(dialogue);
    struct sg_cell *cells =
        sg_copy(before.cells, (size_t)(before.width * before.height) * sizeof *cells);
    struct sg_outcome outcome;
    int steps = 0;
    do {
        outcome = dialogue_do(dialogue, command);
        steps += outcome.result == SG_DONE;
    } while (repeats(dialogue, command.verb, outcome));
    const struct sg_view *view = view_of(dialogue);
    if (steps && view->state == SG_PLAYING) {
        bool same_floor = view->depth == before.depth && view->deaths == before.deaths;
        if (steps > 1)
            printf("You walk for %d turns.\n", steps);
        if (outcome.result == SG_DONE && outcome.stop && *outcome.stop)
            printf("%s\n", outcome.stop);
        if (!same_floor)
            tell_status(view);
        tell_threats(view);
        tell_things(view, same_floor ? cells : NULL);
        if (view->lists[SG_OFFERS].count)
            tell_offers(view);
        tell_open_ways(view);
    }
    free(cells);
}

static void obey(struct dialogue *dialogue, struct words words)
{
    for (const struct request *request = requests; request < requests + COUNT_OF(requests);
         request++) {
        if (!words_is(words, request->word))
            continue;
        if (request->tell)
            request->tell(view_of(dialogue));
        else
            request->act(dialogue, words_after(words, 1));
        return;
    }
    struct order order;
    struct text complaint = {0};
    if (!order_parse(&order, words, view_of(dialogue), &complaint))
        printf("%s \"help\" lists the commands.\n", sg_text_string(&complaint));
    else if (order.kind == ORDER_DO && !order_verbs[order.command.verb].help)
        printf("The clock keeps its own time.\n");
    else if (order.kind == ORDER_DO)
        act(dialogue, order.command);
    else if (order.kind == ORDER_PREVIEW)
        tell_preview(game_of(dialogue), &order.command);
    else if (order.kind == ORDER_VIEW)
        look(dialogue, words);
    else
        tell_description(order_inspect(&order, game_of(dialogue)));
    sg_text_free(&complaint);
}

static char *prompt_for(const struct dialogue *dialogue)
{
    const struct sg_view *view = view_of(dialogue);
    if (view->state != SG_PLAYING)
        return sg_copy_string("Retry, new, scores or quit? ");
    bool timed = view->clock != SG_CLOCK_NONE;
    return sg_format(
        "%s%s%shealth %d, energy %d> ", session_unsaved(dialogue->session) ? "unsaved, " : "",
        timed ? clock_sand(view->sand_ms).text : "", timed ? ", " : "", view->hp, view->energy);
}

static void converse(struct dialogue *dialogue)
{
    greet(dialogue);
    for (bool ending_told = false;;) {
        bool ended = view_of(dialogue)->state != SG_PLAYING;
        if (ended && !ending_told)
            tell_ending(view_of(dialogue));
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
    dialogue_notices(&dialogue);
    while (!game_of(&dialogue) && !dialogue.over)
        dialogue_choose_run(&dialogue, launch->setup, launch->seed_source);
    if (game_of(&dialogue))
        converse(&dialogue);
    return session_close(dialogue.session, faults);
}
