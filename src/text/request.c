#include "text/request.h"

#include <stdio.h>

#include "base/number.h"
#include "command/command.h"
#include "command/goal.h"
#include "command/lookup.h"
#include "command/scenery.h"
#include "store/ghost.h"
#include "store/watchers.h"
#include "text/career.h"
#include "text/choose.h"
#include "text/joining.h"
#include "text/take.h"
#include "text/tell.h"
#include "text/text.h"

enum { RECALLED_MESSAGES = 12, SCORE_ROWS = 5 };

void request_look(struct dialogue *dialogue)
{
    tell_status(dialogue_view(dialogue));
    tell_threats(dialogue_view(dialogue));
    tell_allies(dialogue_view(dialogue));
    tell_power_offer(dialogue_view(dialogue));
    tell_things(dialogue_view(dialogue), NULL);
    tell_directions(dialogue_game(dialogue));
    tell_pillars_and_marks(dialogue_view(dialogue));
    tell_stairs(dialogue->session);
    if (dialogue_view(dialogue)->lists[SG_OFFERS].count)
        tell_list(dialogue_view(dialogue), SG_OFFERS);
}

static void look(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    request_look(dialogue);
}

void request_greet(struct dialogue *dialogue)
{
    const struct sg_view *view = dialogue_view(dialogue);
    dialogue_notices(dialogue);
    if (view->state != SG_PLAYING)
        return;
    tell_message(view->turn ? "Welcome back." : view->story, SG_TONE_HINT);
    if (view->modded)
        printf("This run uses mods.\n");
    if (!view->turn)
        tell_messages(view);
    tell_status(view);
    if (goal_count(view))
        tell_goals(view);
    tell_threats(view);
    tell_allies(view);
    tell_power_offer(view);
    tell_things(view, NULL);
    tell_open_ways(dialogue_game(dialogue));
}

static void route_of_exploring(struct sg_game *game)
{
    struct sg_command command = {.verb = SG_EXPLORE};
    const struct sg_preview *way = sg_game_preview(game, &command);
    if (way->cell_count > 1) /* travel's preview costs the whole way, not one step */
        command = (struct sg_command){.verb = SG_TRAVEL, .target = way->cells[way->cell_count - 1]};
    tell_preview(game, &command);
}

static void route(struct dialogue *dialogue, struct words place)
{
    struct sg_game *game = dialogue_game(dialogue);
    struct text diagnostic = {0};
    struct sg_point at;
    if (!place.count)
        route_of_exploring(game);
    else if (lookup_place(place, game, &at, &diagnostic))
        tell_preview(game, &(struct sg_command){SG_TRAVEL, .target = scenery_approach(game, at)});
    else
        printf("%s\n", sg_text_string(&diagnostic));
    sg_text_free(&diagnostic);
}

static void recall(struct dialogue *dialogue, struct words rest)
{
    const struct history *history = session_history(dialogue->session);
    int count = RECALLED_MESSAGES;
    words_number(rest.at[0], &count);
    for (int i = sg_max(0, history->recent.count - count); i < history->recent.count; i++) {
        const struct past_message *remark = &history->recent.items[i];
        tell_repeated(remark->text, remark->tone, remark->times);
    }
}

static void scores(struct dialogue *dialogue, struct words rest)
{
    struct score_filter filter = {rest.count ? rest.at[0] : dialogue_view(dialogue)->mode,
                                  .rows = SCORE_ROWS};
    struct sg_faults *faults = sg_faults_new();
    if (!text_scores(dialogue->launch->root, filter, faults))
        printf("%s\n", sg_faults_at(faults, 0));
    sg_faults_free(faults);
}

static bool may_give_up(struct dialogue *dialogue)
{
    const struct sg_view *view = dialogue_view(dialogue);
    return view->state != SG_PLAYING || view->clock == SG_CLOCK_NONE ||
           dialogue_confirm(dialogue, "Give up this run for a new one?");
}

static void start(struct dialogue *dialogue, struct sg_setup setup, struct words typed)
{
    struct seed seed = words_is(typed, "daily") ? seed_daily() : seed_random();
    struct sg_faults *faults = sg_faults_new();
    if (typed.count && seed.source != SEED_DAILY && !seed_parse(typed.at[0], &seed, faults))
        printf("%s\n", sg_faults_at(faults, 0));
    else if (may_give_up(dialogue) && choose_run(dialogue, setup, seed))
        request_greet(dialogue);
    sg_faults_free(faults);
}

static void new_run(struct dialogue *dialogue, struct words seed)
{
    start(dialogue, (struct sg_setup){.curse = dialogue->launch->setup.curse}, seed);
}

static void retry(struct dialogue *dialogue, struct words seed)
{
    struct sg_setup setup = session_run(dialogue->session)->setup;
    setup.mode = setup.floor ? setup.mode : dialogue_view(dialogue)->mode;
    setup.preset = dialogue_view(dialogue)->preset;
    start(dialogue, setup, seed);
}

static void race(struct dialogue *dialogue, struct words which)
{
    struct ghost_wish wish = {which.count ? which.at[0] : "best",
                              .usual_mode = dialogue_view(dialogue)->mode};
    struct sg_faults *faults = sg_faults_new();
    if (may_give_up(dialogue) &&
        session_start_race(dialogue->session, &wish, &(struct sg_setup){0}, faults)) {
        dialogue->next_tick = 0;
        request_greet(dialogue);
    } else if (sg_faults_count(faults)) {
        printf("%s\n", sg_faults_at(faults, 0));
    }
    sg_faults_free(faults);
}

static void ghost(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    const struct ghost *raced = session_ghost(dialogue->session);
    const struct sg_view *view = dialogue_view(dialogue);
    char *standing =
        raced ? ghost_standing(raced, view) : sg_copy_string("You are racing no ghost.");
    printf("%s\n", standing);
    free(standing);
    struct sg_point at;
    if (raced && ghost_place(raced, view, session_history(dialogue->session), &at)) {
        printf("The ghost is ");
        tell_place(view, at);
        printf(".\n");
    }
}

static void lobby(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    const struct launch *launch = dialogue->launch;
    if (launch->hosted)
        joining_tell_lobby(launch->root, launch->name);
    printf("%d watching you.\n", watchers_count(launch->root, launch->name));
}

static void swap(struct dialogue *dialogue, struct words names)
{
    if (take_swap(dialogue, names) && dialogue_view(dialogue)->state == SG_PLAYING)
        tell_threats(dialogue_view(dialogue));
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
    tell_description(sg_game_describe_player(dialogue_game(dialogue)));
}

static void ledger(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    tell_ledger(dialogue->session);
}

static void help(struct dialogue *dialogue, struct words rest);

static const struct request {
    const char *word, *operand, *help;
    void (*tell)(const struct sg_view *view);
    void (*act)(struct dialogue *dialogue, struct words rest);
    bool takes_time;
} requests[] = {
    {"swap", " NAME for NAME", "drop an item and pick up another", .act = swap, .takes_time = true},
    {"look", "", "you, your enemies and what lies each way", .act = look},
    {"status", "", "sand, health, energy and crystals", .tell = tell_status},
    {"goals", "", "the crystals, stairs and marks, with their costs and guards",
     .tell = tell_goals},
    {"powers", "", "the powers of the glass and their prices", .tell = tell_powers},
    {"ledger", "", "where the sand went, and your splits", .act = ledger},
    {"places", "", "the landmarks that you know", .tell = tell_landmarks},
    {"route", " [PLACE]", "the way there and its cost, or the way to explore", .act = route},
    {"map", "", "the floor as a picture", .tell = tell_map},
    {"pack", "", "your items", .tell = tell_pack},
    {"skills", "", "your skills", .tell = tell_skills},
    {"relics", "", "your relics", .tell = tell_relics},
    {"offers", "", "what is for sale here", .tell = tell_offers},
    {"character", "", "your attributes", .act = character},
    {"messages", " [COUNT]", "what was said before", .act = recall},
    {"scores", " [MODE]", "the best runs", .act = scores},
    {"record", "", "your runs, wins, curses and best splits", .act = career_tell_record},
    {"feats", "", "those that you have earned, and the rest", .act = career_tell_feats},
    {"codex", " [NAME]", "what you have met in any run", .act = career_tell_codex},
    {"new", " [SEED]", "another run; the seed may be \"daily\"", .act = new_run},
    {"retry", " [SEED]", "another run, with this mode and character", .act = retry},
    {"race", " [ID]", "another run, against the ghost of your best or of that one", .act = race},
    {"ghost", "", "who leads, and where the ghost is", .act = ghost},
    {"lobby", "", "who is watching you, and a server's news", .act = lobby},
    {"help", "", "this list", .act = help},
    {"quit", "", "save and leave", .act = quit},
};

static void list_requests(bool taking_time)
{
    for (int i = 0; i < COUNT_OF(requests); i++)
        if (requests[i].takes_time == taking_time)
            printf("%s%s: %s.\n", requests[i].word, requests[i].operand, requests[i].help);
}

static void help(struct dialogue *dialogue, struct words rest)
{
    (void)dialogue, (void)rest;
    printf("Find crystals in chests, and take the stairs before the sand runs out.\n"
           "\"goals\" says where they are, \"explore\" heads for one, and \"powers\" can save "
           "you.\nActions:\n");
    for (const struct verb_syntax *verb = verb_syntaxes; verb < verb_syntaxes + VERB_COUNT; verb++)
        if (verb->help)
            printf("%s%s: %s.\n", verb->word, command_operand_usage(verb->operand), verb->help);
    list_requests(true);
    printf("These take no turn:\n"
           "inspect NAME or PLACE: all that you know of it.\n"
           "preview ACTION: what it would do and cost.\n");
    list_requests(false);
    printf(
        "DIR is n, ne, e, se, s, sw, w or nw. A PLACE is a name, as in \"stairs\" or \"chest 2\",\n"
        "or steps from you, as in \"2 north 3 east\".\n");
}

bool request_answer(struct dialogue *dialogue, struct words words)
{
    for (const struct request *request = requests; request < requests + COUNT_OF(requests);
         request++) {
        if (!words_is(words, request->word))
            continue;
        if (request->tell)
            request->tell(dialogue_view(dialogue));
        else
            request->act(dialogue, words_after(words, 1));
        return true;
    }
    return false;
}

void request_offer_words(struct guess *guess)
{
    for (int i = 0; i < COUNT_OF(requests); i++)
        sg_guess_offer(guess, requests[i].word);
}
