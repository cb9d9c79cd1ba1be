#include "bot/run.h"

#include "bot/tally.h"

enum {
    MOST_COMMANDS = 20000, /* on one floor; past this the run is stuck */
    COMMANDS_A_SECOND = 4, /* the pace of a quick person, where the clock is real */
};

static void note(struct bot_run *run, const struct sg_view *view, enum note_kind kind,
                 const char *name)
{
    VEC_PUSH(run->notes, (struct note){kind, view->depth, view->turn, view->sand_ms,
                                       .name = sg_copy_string(name)});
}

static void note_command(struct bot_run *run, const struct sg_view *view,
                         const struct sg_command *command)
{
    int index = command->index;
    if (command->verb == SG_SKILL)
        note(run, view, NOTE_SKILL, view->lists[SG_SKILLS].items[index].name);
    else if (command->verb == SG_USE)
        note(run, view, NOTE_ITEM, view->lists[SG_PACK].items[index].name);
    else if (command->verb == SG_BUY)
        note(run, view, NOTE_PURCHASE, view->lists[SG_OFFERS].items[index].name);
    else if (command->verb == SG_POWER)
        note(run, view, NOTE_POWER, view->powers[index].name);
    else if (command->verb == SG_ROLL || command->verb == SG_FIRE)
        note(run, view, NOTE_DEED, command->verb == SG_ROLL ? "roll" : "fire");
}

static void note_offer(struct bot_run *run, const struct sg_view *view, enum note_kind kind,
                       const char *name)
{
    EACH (old, run->notes)
        if (old->kind == kind && old->depth == view->depth && strcmp(old->name, name) == 0)
            return;
    note(run, view, kind, name);
}

static void note_offers(struct bot_run *run, const struct sg_view *view)
{
    const struct sg_items *offers = &view->lists[SG_OFFERS];
    for (int i = 0; i < offers->count; i++) {
        const struct sg_item *offer = &offers->items[i];
        if (offer->relic)
            note_offer(run, view, NOTE_RELIC_OFFER, offer->name);
        else if (offer->energy && offer->ready)
            note_offer(run, view, NOTE_SKILL_OFFER, offer->name);
    }
    for (int i = 0; i < view->exit_count && view->exit_count > 1; i++)
        note_offer(run, view, NOTE_WING_OFFER, view->exits[i].name);
}

static void note_ending(struct bot_run *run, const struct sg_view *view)
{
    for (int i = 0; i < view->relics.count; i++)
        note(run, view, NOTE_RELIC_HELD, view->relics.items[i].name);
    for (int i = 0; i < view->lists[SG_SKILLS].count; i++)
        note(run, view, NOTE_SKILL_HELD, view->lists[SG_SKILLS].items[i].name);
    for (int i = 0; i < view->ledger_count; i++) {
        note(run, view, NOTE_LEDGER, view->ledger[i].cause);
        run->notes.items[run->notes.count - 1].sand_ms = view->ledger[i].ms;
    }
}

/* False if the bot is stuck. */
static bool play_floor(struct bot_run *run, struct sg_game *game, struct bot *bot)
{
    const struct sg_view *view = sg_game_view(game);
    const int depth = view->depth;
    note(run, view, NOTE_FLOOR, view->floor_name);
    for (int commands = 1; commands <= MOST_COMMANDS; commands++) {
        struct sg_command command = {0};
        struct company before = bot_company(game);
        if (!bot_repeat(bot)) {
            note_offers(run, view);
            command = bot_choose(bot);
            note_command(run, view, &command);
            if (sg_game_do(game, &command).result != SG_DONE)
                return false;
        }
        if (command.verb != SG_CHOOSE_GOAL)
            bot_tally(run, &before, game);
        if (view->clock == SG_CLOCK_WALL && commands % COMMANDS_A_SECOND == 0)
            sg_game_do(game, &(struct sg_command){.verb = SG_TICK});
        view = sg_game_view(game);
        for (; run->deaths < view->deaths; run->deaths++)
            note(run, view, NOTE_DEATH, view->killer);
        if (view->state != SG_PLAYING || view->depth != depth)
            return true;
        if (command.verb == SG_DESCEND)
            return false; /* a mod's next floor cannot be made */
    }
    return false;
}

struct bot_run bot_play_run(struct sg_game *game, enum policy policy)
{
    struct bot_run run = {0};
    struct bot *bot = bot_new(game, policy);
    while (sg_game_view(game)->state == SG_PLAYING && play_floor(&run, game, bot))
        continue;
    bot_free(bot);

    const struct sg_view *view = sg_game_view(game);
    note_ending(&run, view);
    run.curse = view->curse;
    run.seed = view->seed;
    run.fate = view->state == SG_WON ? FATE_WON : view->state == SG_LOST ? FATE_LOST : FATE_STUCK;
    run.depth = view->depth;
    run.turns = view->turn;
    run.score = view->score;
    run.preset = sg_copy_string(view->preset);
    run.cause = sg_copy_string(view->cause ? view->cause : "");
    return run;
}

void bot_run_free(struct bot_run *run)
{
    EACH (each, run->notes)
        free(each->name);
    VEC_FREE(run->notes);
    free(run->preset);
    free(run->cause);
}

/* A struct is sent as its bytes, followed by each of its strings with the closing NUL. */

static void write_string(const char *string, FILE *stream)
{
    fwrite(string, 1, strlen(string) + 1, stream);
}

static bool read_string(char **string, FILE *stream)
{
    size_t room = 0;
    return getdelim(string, &room, '\0', stream) > 0 && !feof(stream);
}

bool bot_run_write(const struct bot_run *run, FILE *stream)
{
    fwrite(run, sizeof *run, 1, stream);
    write_string(run->preset, stream);
    write_string(run->cause, stream);
    EACH (each, run->notes) {
        fwrite(each, sizeof *each, 1, stream);
        write_string(each->name, stream);
    }
    return fflush(stream) == 0 && !ferror(stream);
}

bool bot_run_read(struct bot_run *run, FILE *stream)
{
    if (fread(run, sizeof *run, 1, stream) != 1)
        return false;
    const int notes = run->notes.count;
    memset(&run->notes, 0, sizeof run->notes);
    run->preset = run->cause = NULL;
    bool whole = read_string(&run->preset, stream) && read_string(&run->cause, stream);
    while (whole && run->notes.count < notes) {
        struct note next;
        whole = fread(&next, sizeof next, 1, stream) == 1;
        next.name = NULL;
        whole = whole && read_string(&next.name, stream);
        VEC_PUSH(run->notes, next);
    }
    if (!whole)
        bot_run_free(run);
    return whole;
}
