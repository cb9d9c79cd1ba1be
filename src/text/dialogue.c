#include "text/dialogue.h"

#include <stdio.h>

#include "command/danger.h"
#include "os/clock.h"
#include "os/signals.h"
#include "text/tell.h"

/* A tick that is this late means that the process was stopped. */
enum { SUSPENDED_MS = 1500 };

void dialogue_notices(struct dialogue *dialogue)
{
    for (const char *notice; (notice = session_notice(dialogue->session));)
        printf("%s\n", notice);
}

/* The view, if the wall clock is running; else NULL. */
static const struct sg_view *running_view(const struct dialogue *dialogue)
{
    const struct sg_game *game = session_game(dialogue->session);
    const struct sg_view *view = game ? sg_game_view(game) : NULL;
    return view && view->state == SG_PLAYING && view->clock == SG_CLOCK_WALL ? view : NULL;
}

static bool passes_announcement(int before_ms, int now_ms)
{
    static const int announced[] = {120000, 60000, 30000, 10000};
    for (int i = 0; i < COUNT_OF(announced); i++)
        if (before_ms > announced[i] && now_ms <= announced[i])
            return true;
    return false;
}

/* Sends the tick that is due, if one is. Returns whether that printed anything. */
static bool keep_time(struct dialogue *dialogue)
{
    const struct sg_view *view = running_view(dialogue);
    int64_t now = clock_ms();
    if (!view || !dialogue->next_tick) {
        dialogue->next_tick = view ? now + WALL_CLOCK_TICK_MS : 0;
        return false;
    }
    if (now < dialogue->next_tick)
        return false;
    bool suspended = now - dialogue->next_tick > SUSPENDED_MS;
    dialogue->next_tick = (suspended ? now : dialogue->next_tick) + WALL_CLOCK_TICK_MS;
    int before_ms = view->sand_ms;
    session_do(dialogue->session, &(struct sg_command){.verb = suspended ? SG_RESUME : SG_TICK});
    view = sg_game_view(session_game(dialogue->session));
    bool announces = passes_announcement(before_ms, view->sand_ms);
    if (!announces && !view->message_count)
        return false;
    printf("\n");
    tell_messages(view);
    if (announces)
        printf("%s of sand left.\n", clock_sand(view->sand_ms).text);
    return true;
}

static int ms_to_tick(const struct dialogue *dialogue)
{
    int64_t left = dialogue->next_tick - clock_ms();
    if (!dialogue->next_tick)
        return WAIT_FOR_EVER;
    return left > 0 ? (int)left : 0;
}

bool dialogue_ask(struct dialogue *dialogue, const char *prompt, struct words *answer)
{
    bool timed = running_view(dialogue) != NULL;
    for (bool prompted = false; !dialogue->over;) {
        if (keep_time(dialogue))
            prompted = false;
        if (timed && !running_view(dialogue))
            return false;
        if (!prompted)
            printf("%s", prompt);
        prompted = true;
        enum lines_event event =
            fflush(stdout) == 0 ? lines_read(&dialogue->input, ms_to_tick(dialogue)) : LINES_END;
        if (event == LINES_GOT_ONE && sg_is_plain_text(words_tidy(dialogue->input.line))) {
            *answer = words_split(dialogue->input.line);
            dialogue->over = words_is(*answer, ":q"); /* as on the full screen, at any prompt */
            if (dialogue->over)
                printf("\n");
            return !dialogue->over;
        }
        if (event == LINES_GOT_ONE || event == LINES_TOO_LONG) {
            printf("Type a short line of plain text.\n");
            prompted = false;
        }
        dialogue->over = event == LINES_END;
        if (dialogue->over)
            printf("\n");
    }
    return false;
}

bool dialogue_confirm(struct dialogue *dialogue, const char *question)
{
    struct words answer;
    printf("%s\n", question);
    if (!dialogue_ask(dialogue, "Yes or no? ", &answer))
        return false;
    bool yes = words_likeness(answer, 1, "yes");
    if (!yes && !words_likeness(answer, 1, "no"))
        printf("That was not yes, so nothing is done.\n");
    return yes;
}

/* On the wall clock a turn has a minimum length, so that a paste or a journey gives no advantage.
 */
static void pace(struct dialogue *dialogue)
{
    if (!running_view(dialogue))
        return;
    int64_t early = dialogue->next_turn - clock_ms();
    if (early > 0)
        clock_sleep((int)early);
    dialogue->next_turn = clock_ms() + WALL_CLOCK_TURN_MS;
    keep_time(dialogue);
}

struct sg_outcome dialogue_do(struct dialogue *dialogue, struct sg_command command)
{
    pace(dialogue);
    struct danger before = danger_in(dialogue_view(dialogue));
    struct sg_outcome outcome = session_do(dialogue->session, &command);
    if (outcome.result == SG_CONFIRM) {
        if (!dialogue_confirm(dialogue, outcome.text))
            return (struct sg_outcome){.result = SG_REFUSED, .text = ""};
        command.confirmed = true;
        outcome = session_do(dialogue->session, &command);
    }
    if (outcome.result == SG_DONE)
        tell_messages(sg_game_view(session_game(dialogue->session)));
    else
        printf("%s\n", outcome.text);
    if (outcome.result == SG_DONE && danger_grew(before, dialogue_view(dialogue)) &&
        lines_drop_typed_ahead(&dialogue->input))
        printf("What you typed ahead is dropped.\n");
    dialogue_notices(dialogue);
    return outcome;
}
