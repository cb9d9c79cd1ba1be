/* sandglass script: a command a line on standard input, and a line of JSON for each. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/faults.h"
#include "cli/game_json.h"
#include "cli/json.h"
#include "cli/launcher.h"
#include "cli/legal.h"
#include "command/command.h"
#include "os/lines.h"
#include "os/signals.h"

enum { SLOT_LIMIT = 1000 };

/* A game that `save` has kept. */
struct slot {
    char *name;
    struct sg_game *game;
    struct seed seed;
};

struct script {
    const struct launch *launch;
    struct session *session;
    VEC(struct slot) slots;
    struct text answer; /* a JSON object, which stays open until it is sent */
};

/* `error` is NULL if all went well. */
static void start_answer(struct script *script, const char *error, bool just_played)
{
    struct text *out = &script->answer;
    const struct seed *seed = &session_run(script->session)->seed;
    sg_text_add(out, "{\"ok\":%s", json_bool(!error));
    if (error)
        json_add_member(out, "error", error);
    json_add_state(out, sg_game_view(session_game(script->session)), just_played);
    if (seed_is_word(seed))
        json_add_member(out, "seed_word", seed_text(seed));
    json_add(out, "\"hash\":\"%016" PRIx64 "\"", session_hash(script->session));
}

PRINTF_LIKE(2, 3) static void refuse(struct script *script, const char *format, ...)
{
    struct text error = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&error, format, arguments);
    va_end(arguments);
    start_answer(script, sg_text_string(&error), false);
    sg_text_free(&error);
}

static void new_run(struct script *script, const char *typed_seed)
{
    struct sg_faults *faults = sg_faults_new();
    struct seed seed = script->launch->seed;
    if ((!*typed_seed || seed_parse(typed_seed, &seed, faults)) &&
        session_start(script->session, &session_run(script->session)->setup, seed, faults))
        start_answer(script, NULL, true);
    else
        refuse(script, "No new run: %s.", sg_faults_at(faults, 0));
    sg_faults_free(faults);
}

static struct slot *find_slot(const struct script *script, const char *name)
{
    EACH (slot, script->slots)
        if (strcmp(slot->name, name) == 0)
            return slot;
    return NULL;
}

static void save(struct script *script, const char *name)
{
    struct slot *slot = find_slot(script, name);
    if (!slot && script->slots.count == SLOT_LIMIT) {
        refuse(script, "There may be at most %d slots.", SLOT_LIMIT);
        return;
    }
    if (!slot) {
        VEC_PUSH(script->slots, (struct slot){.name = sg_copy_string(name)});
        slot = &script->slots.items[script->slots.count - 1];
    }
    sg_game_free(slot->game);
    slot->game = sg_game_copy(session_game(script->session));
    slot->seed = session_run(script->session)->seed;
    start_answer(script, NULL, false);
}

static void load(struct script *script, const char *name)
{
    const struct slot *slot = find_slot(script, name);
    if (!slot) {
        refuse(script, "Nothing is saved in the slot \"%s\".", name);
        return;
    }
    session_replace_game(script->session, sg_game_copy(slot->game), slot->seed);
    start_answer(script, NULL, false);
}

static void list_legal(struct script *script, const char *nothing)
{
    (void)nothing;
    start_answer(script, NULL, false);
    json_add_legal(&script->answer, session_game(script->session));
}

/* The commands that text mode does not share. */
static const struct script_command {
    const char *word, *usage;
    int least, most; /* operands */
    bool unstored_only;
    void (*run)(struct script *script, const char *operand);
} script_commands[] = {
    {"new", "new [SEED]", 0, 1, false, new_run},
    {"save", "save SLOT", 1, 1, true, save},
    {"load", "load SLOT", 1, 1, true, load},
    {"legal", "legal", 0, 0, false, list_legal},
};

static void run_script_command(struct script *script, const struct script_command *command,
                               struct words operands)
{
    if (command->unstored_only && script->launch->root)
        refuse(script, "A stored run cannot be saved to a slot or loaded; leave out --state-dir.");
    else if (operands.count < command->least || operands.count > command->most)
        refuse(script, "Expected: %s.", command->usage);
    else
        command->run(script, operands.at[0]);
}

/* There is nobody to ask, so a command that raises a question goes ahead. */
static void play(struct script *script, struct sg_command command)
{
    command.confirmed = true;
    struct sg_outcome outcome = session_do(script->session, &command);
    bool done = outcome.result == SG_DONE;
    start_answer(script, done ? NULL : outcome.text, done);
    if (done && outcome.stop)
        json_add_member(&script->answer, "stop", outcome.stop);
}

static void look(struct script *script, const struct parsed_line *line)
{
    struct sg_game *game = session_game(script->session);
    start_answer(script, NULL, false);
    if (line->kind == LINE_VIEW)
        json_add_view(&script->answer, sg_game_view(game));
    else if (line->kind == LINE_PREVIEW)
        json_add_preview(&script->answer, sg_game_preview(game, &line->command));
    else
        json_add_description(&script->answer, command_inspect(line, game));
}

static void add_guess(struct text *diagnostic, const char *unknown)
{
    struct guess guess = {.wrong = unknown};
    command_offer_words(&guess);
    for (int i = 0; i < COUNT_OF(script_commands); i++)
        sg_guess_offer(&guess, script_commands[i].word);
    sg_guess_tell(&guess, diagnostic);
}

static void obey(struct script *script, struct words words)
{
    for (int i = 0; i < COUNT_OF(script_commands); i++) {
        if (words_is(words, script_commands[i].word)) {
            run_script_command(script, &script_commands[i], words_after(words, 1));
            return;
        }
    }
    struct parsed_line line;
    struct text diagnostic = {0};
    if (!command_parse(&line, words, session_game(script->session), &diagnostic)) {
        if (line.kind == LINE_UNKNOWN)
            add_guess(&diagnostic, words.at[0]);
        refuse(script, "%s", sg_text_string(&diagnostic));
    } else if (line.kind == LINE_DO) {
        play(script, line.command);
    } else {
        look(script, &line);
    }
    sg_text_free(&diagnostic);
}

static bool send_answer(struct script *script)
{
    for (const char *notice; (notice = session_notice(script->session));)
        cli_fail("%s", notice);
    if (session_unsaved(script->session))
        json_add(&script->answer, "\"unsaved\":true");
    bool sent = printf("%s}\n", sg_text_string(&script->answer)) >= 0 && fflush(stdout) == 0;
    sg_text_clear(&script->answer);
    return sent;
}

/* Reads until a line has an answer. False at the end of the input. */
static bool answer_next(struct script *script, struct lines *input)
{
    for (;;) {
        enum lines_event event = lines_read(input, WAIT_FOR_EVER);
        struct words words = event == LINES_GOT_ONE ? words_split(input->line) : (struct words){0};
        if (event == LINES_TOO_LONG)
            refuse(script, "A line may have at most %d bytes.", LINE_LIMIT);
        else if (words.count)
            obey(script, words);
        if (script->answer.length || event == LINES_END)
            return event != LINES_END;
    }
}

static bool run_script(const struct launch *launch, const struct options *options,
                       struct sg_faults *faults)
{
    (void)options;
    struct script script = {launch, .session = launch_session(launch, faults)};
    if (!script.session)
        return false;
    struct lines input = {0};
    start_answer(&script, NULL, true);
    bool sent;
    while ((sent = send_answer(&script)) && answer_next(&script, &input))
        continue;
    if (!sent && errno != EPIPE && signals_leave() == LEAVE_NOT)
        sg_fault(faults, NO_ORIGIN, "cannot write the output: %s", strerror(errno));
    if (signals_leave() != LEAVE_NOT)
        sg_fault(faults, NO_ORIGIN, "the script was cut short by %s",
                 signals_leave() == LEAVE_TAKEN_OVER ? "another login" : "a signal");
    EACH (slot, script.slots) {
        free(slot->name);
        sg_game_free(slot->game);
    }
    VEC_FREE(script.slots);
    sg_text_free(&script.answer);
    return session_close(script.session, faults);
}

enum status cli_script(const struct options *options)
{
    return cli_launch(options, LAUNCH_SCRIPT, run_script);
}
