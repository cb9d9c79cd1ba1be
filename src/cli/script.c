/* An order a line in, and a JSON line out. */
#include <errno.h>
#include <stdio.h>

#include "base/faults.h"
#include "cli/launcher.h"
#include "cli/report.h"
#include "command/command.h"
#include "os/lines.h"
#include "os/signals.h"

/* There is nobody to ask, so a command that raises a question goes ahead. */
static void play(struct session *session, struct sg_command command, struct text *out)
{
    command.confirmed = true;
    struct sg_outcome outcome = session_do(session, &command);
    bool done = outcome.result == SG_DONE;
    report_state(out, session_game(session), done ? NULL : outcome.text, done);
    if (done && outcome.stop)
        report_string(out, "stop", outcome.stop);
}

static void obey(struct session *session, struct words words, struct text *out)
{
    struct sg_game *game = session_game(session);
    struct parsed_line order;
    struct text diagnostic = {0};
    if (!command_parse(&order, words, game, &diagnostic)) {
        if (order.kind == LINE_UNKNOWN) {
            struct guess guess = {.wrong = words.at[0]};
            command_offer_words(&guess);
            sg_guess_tell(&guess, &diagnostic);
        }
        report_state(out, game, sg_text_string(&diagnostic), false);
    } else if (order.kind == LINE_DO) {
        play(session, order.command, out);
    } else {
        report_state(out, game, NULL, false);
        if (order.kind == LINE_VIEW)
            report_view(out, sg_game_view(game));
        else if (order.kind == LINE_PREVIEW)
            report_preview(out, sg_game_preview(game, &order.command));
        else
            report_description(out, command_inspect(&order, game));
    }
    sg_text_free(&diagnostic);
}

static bool send_line(struct session *session, struct text *out)
{
    for (const char *notice; (notice = session_notice(session));)
        cli_fail("%s", notice);
    if (session_unsaved(session))
        sg_text_add(out, ",\"unsaved\":true");
    bool sent = printf("%s}\n", sg_text_string(out)) >= 0 && fflush(stdout) == 0;
    sg_text_clear(out);
    return sent;
}

/* False at the end of the input. */
static bool answer_next(struct session *session, struct lines *input, struct text *out)
{
    for (;;) {
        enum lines_event event = lines_read(input, WAIT_FOR_EVER);
        struct words words = event == LINES_GOT_ONE ? words_split(input->line) : (struct words){0};
        if (event == LINES_TOO_LONG)
            report_state(out, session_game(session), "A line may have at most 4096 bytes.", false);
        else if (words.count)
            obey(session, words, out);
        if (out->length || event == LINES_END)
            return event != LINES_END;
    }
}

static bool script(const struct launch *launch, const struct options *options,
                   struct sg_faults *faults)
{
    (void)options;
    struct session *session = launch_session(launch, faults);
    if (!session)
        return false;
    struct lines input = {0};
    struct text out = {0};
    report_state(&out, session_game(session), NULL, true);
    bool sent;
    while ((sent = send_line(session, &out)) && answer_next(session, &input, &out))
        continue;
    if (!sent && errno != EPIPE && signals_leave() == LEAVE_NOT)
        sg_fault(faults, NO_ORIGIN, "cannot write the output: %s", strerror(errno));
    if (signals_leave() != LEAVE_NOT)
        sg_fault(faults, NO_ORIGIN, "the script was cut short by %s",
                 signals_leave() == LEAVE_TAKEN_OVER ? "another login" : "a signal");
    sg_text_free(&out);
    return session_close(session, faults);
}

enum status cli_script(const struct options *options)
{
    return cli_launch(options, LAUNCH_SCRIPT, script);
}
