#include "bot/trial.h"

enum {
    MOST_COMMANDS = 20000, /* on one floor; past this the run is stuck */
    COMMANDS_A_SECOND = 4, /* the pace of a quick person, where the clock is real */
};

static void note(struct trial *trial, const struct sg_view *view, enum note_kind kind,
                 const char *name)
{
    VEC_PUSH(trial->notes,
             (struct note){kind, view->depth, view->turn, view->sand_ms, sg_copy_string(name)});
}

static void note_command(struct trial *trial, const struct sg_view *view,
                         const struct sg_command *command)
{
    int index = command->index;
    if (command->verb == SG_SKILL)
        note(trial, view, NOTE_SKILL, view->lists[SG_SKILLS].items[index].name);
    else if (command->verb == SG_USE)
        note(trial, view, NOTE_ITEM, view->lists[SG_PACK].items[index].name);
    else if (command->verb == SG_BUY)
        note(trial, view, NOTE_PURCHASE, view->lists[SG_OFFERS].items[index].name);
    else if (command->verb == SG_ROLL || command->verb == SG_FIRE)
        note(trial, view, NOTE_DEED, command->verb == SG_ROLL ? "roll" : "fire");
}

/* False if the bot got nowhere. */
static bool play_floor(struct trial *trial, struct sg_game *game, struct bot *bot)
{
    const struct sg_view *view = sg_game_view(game);
    const int depth = view->depth;
    note(trial, view, NOTE_FLOOR, "");
    for (int commands = 1; commands <= MOST_COMMANDS; commands++) {
        struct sg_command command = bot_choose(bot);
        note_command(trial, view, &command);
        if (sg_game_do(game, &command).result != SG_DONE)
            return false;
        if (view->clock == SG_CLOCK_WALL && commands % COMMANDS_A_SECOND == 0)
            sg_game_do(game, &(struct sg_command){.verb = SG_TICK});
        view = sg_game_view(game);
        for (; trial->deaths < view->deaths; trial->deaths++)
            note(trial, view, NOTE_DEATH, view->killer);
        if (view->state != SG_PLAYING || view->depth != depth)
            return true;
        if (command.verb == SG_DESCEND)
            return false; /* a mod's next floor cannot be made */
    }
    return false;
}

struct trial bot_trial(struct sg_game *game, enum policy policy)
{
    struct trial trial = {0};
    struct bot *bot = bot_new(game, policy);
    while (sg_game_view(game)->state == SG_PLAYING && play_floor(&trial, game, bot))
        continue;
    bot_free(bot);

    const struct sg_view *view = sg_game_view(game);
    trial.seed = view->seed;
    trial.fate = view->state == SG_WON ? FATE_WON : view->state == SG_LOST ? FATE_LOST : FATE_STUCK;
    trial.depth = view->depth;
    trial.turns = view->turn;
    trial.score = view->score;
    trial.preset = sg_copy_string(view->preset);
    trial.cause = sg_copy_string(view->cause ? view->cause : "");
    return trial;
}

void bot_trial_free(struct trial *trial)
{
    EACH (each, trial->notes)
        free(each->name);
    VEC_FREE(trial->notes);
    free(trial->preset);
    free(trial->cause);
}

/* A struct travels as its bytes, and then each of its strings with the terminator. */

static void write_string(const char *string, FILE *stream)
{
    fwrite(string, 1, strlen(string) + 1, stream);
}

static bool read_string(char **string, FILE *stream)
{
    size_t room = 0;
    return getdelim(string, &room, '\0', stream) > 0 && !feof(stream);
}

bool bot_trial_write(const struct trial *trial, FILE *stream)
{
    fwrite(trial, sizeof *trial, 1, stream);
    write_string(trial->preset, stream);
    write_string(trial->cause, stream);
    EACH (each, trial->notes) {
        fwrite(each, sizeof *each, 1, stream);
        write_string(each->name, stream);
    }
    return fflush(stream) == 0 && !ferror(stream);
}

bool bot_trial_read(struct trial *trial, FILE *stream)
{
    if (fread(trial, sizeof *trial, 1, stream) != 1)
        return false;
    const int notes = trial->notes.count;
    memset(&trial->notes, 0, sizeof trial->notes);
    trial->preset = trial->cause = NULL;
    bool whole = read_string(&trial->preset, stream) && read_string(&trial->cause, stream);
    while (whole && trial->notes.count < notes) {
        struct note next;
        whole = fread(&next, sizeof next, 1, stream) == 1;
        next.name = NULL;
        whole = whole && read_string(&next.name, stream);
        VEC_PUSH(trial->notes, next);
    }
    if (!whole)
        bot_trial_free(trial);
    return whole;
}
