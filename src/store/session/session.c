#include "store/session/session_state.h"

#include <errno.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/paths.h"
#include "store/session/blueprint_archive.h"

void play_free(struct stored_run *play)
{
    journal_free(play->journal);
    history_free(&play->history);
    sg_game_free(play->game);
    sg_blueprints_free(play->own_blueprints);
    sg_pool_free(&play->pool);
    *play = (struct stored_run){0};
}

static void session_free(struct session *session)
{
    play_free(&session->play);
    lock_free(&session->lock);
    free(session->snapshot);
    free(session->snapshot_before);
    while (session_notice(session))
        continue;
    VEC_FREE(session->notices);
    if (session->trace_file)
        fclose(session->trace_file);
    sg_text_free(&session->trace);
    free(session);
}

/* A folder that is full or read-only is no reason not to play. */
static enum session_opening claim_folder(struct session *session, struct sg_faults *faults)
{
    const struct session_options *options = &session->options;
    session->snapshot = paths_player(options->root, options->name, SAVE_FILE);
    session->snapshot_before = paths_player(options->root, options->name, SAVE_BEFORE_FILE);
    session->lock = lock_new(paths_player(options->root, options->name, LOCK_FILE));
    if (options->take_over ? lock_take_over(&session->lock) : lock_take(&session->lock))
        return SESSION_OPEN;
    if (errno == EACCES || errno == EROFS || errno == ENOSPC || errno == EDQUOT)
        return SESSION_OPEN;
    if (errno == EBUSY)
        return SESSION_BUSY;
    sg_fault(faults, NO_ORIGIN, "cannot keep runs in %s: %s", options->root, strerror(errno));
    return SESSION_FAILED;
}

enum session_opening session_open(struct session **opened, const struct session_options *options,
                                  struct sg_faults *faults)
{
    if (!paths_check_name(options->name, faults))
        return SESSION_FAILED;
    struct session *session = sg_alloc(1, sizeof *session);
    *session = (struct session){.options = *options, .lock.fd = -1};
    enum session_opening opening = options->root ? claim_folder(session, faults) : SESSION_OPEN;
    if (opening == SESSION_OPEN && options->trace.path) {
        session->trace_file = fopen(options->trace.path, "w");
        if (!session->trace_file) {
            sg_fault(faults, NO_ORIGIN, "cannot write the trace %s: %s", options->trace.path,
                     strerror(errno));
            opening = SESSION_FAILED;
        }
    }
    if (opening == SESSION_OPEN)
        *opened = session;
    else
        session_free(session);
    return opening;
}

static bool cannot_save(const struct session *session, int cause, struct sg_faults *faults)
{
    sg_fault(faults, NO_ORIGIN, "cannot save in %s: %s", session->options.root,
             cause == EBUSY ? "this run was opened elsewhere meanwhile" : strerror(cause));
    return false;
}

bool session_close(struct session *session, struct sg_faults *faults)
{
    if (!session)
        return true;
    struct stored_run *play = &session->play;
    if (play->journal && play->journal->last != play->snapshot_entry)
        play->snapshot_due = true;
    session->retry_at = 0;
    bool done = session_store(session) || cannot_save(session, session->trouble, faults);
    if (session->trace_file && ferror(session->trace_file)) {
        sg_fault(faults, NO_ORIGIN, "cannot write all of the trace %s",
                 session->options.trace.path);
        done = false;
    }
    session_free(session);
    return done;
}

void session_adopt(struct session *session, const struct stored_run *play)
{
    session->play = *play;
    if (session->trace_file)
        session->options.trace.attach(play->game, &session->trace);
    session_store(session);
}

bool session_abandon(struct session *session, struct sg_faults *faults)
{
    struct stored_run *play = &session->play;
    if (!play->game) {
        if (session->snapshot_damaged && !session_set_aside(session))
            return cannot_save(session, errno, faults);
        session->snapshot_damaged = false;
        return true;
    }
    if (sg_game_view(play->game)->state == SG_PLAYING)
        session_do(session, &(struct sg_command){.verb = SG_GIVE_UP, .confirmed = true});
    /* A new run would write over a stored one that has no score yet. */
    if (!session_store(session)) {
        if (file_exists(session->snapshot) || file_exists(session->snapshot_before))
            return cannot_save(session, session->trouble, faults);
        session_tell(session, "The last run could not be stored, so it is not in the scores.");
    }
    play_free(play);
    return true;
}

static struct run_header new_run(const struct session *session, const struct sg_setup *setup,
                                 struct seed seed, struct pool *pool)
{
    static const enum listing listings[] = {
        [SEED_RANDOM] = LISTING_OPEN, [SEED_CHOSEN] = LISTING_SEEDED, [SEED_DAILY] = LISTING_DAILY};
    struct run_header run = {.id = run_new_id(pool),
                             .name = session->options.name,
                             .release = SG_VERSION,
                             .setup = *setup,
                             .seed = seed_renew(&seed),
                             .listing = session->options.scripted ? LISTING_SCRIPTED
                                                                  : listings[seed.source],
                             .blueprints = blueprint_archive_hash(session->options.blueprints),
                             .started = clock_now()};
    run.seed.source = SEED_CHOSEN; /* as it will be for a run that plays it again */
    run.setup.seed = run.seed.number;
    run_keep(&run, pool);
    return run;
}

bool session_start(struct session *session, const struct sg_setup *setup, struct seed seed,
                   struct sg_faults *faults)
{
    const struct session_options *options = &session->options;
    struct stored_run play = {.snapshot_due = true};
    play.run = new_run(session, setup, seed, &play.pool);
    play.game = sg_game_new(options->blueprints, &play.run.setup, faults);
    if (!play.game || !session_abandon(session, faults)) {
        play_free(&play);
        return false;
    }
    history_note(&play.history, sg_game_view(play.game));
    if (options->root) {
        char *path = paths_journal(options->root, options->name, play.run.id);
        play.journal = journal_new(path, &play.run, 0, -1);
        journal_add(play.journal, ENTRY_START, NULL, play.game);
    }
    session_adopt(session, &play);
    return true;
}

static void flush_trace(struct session *session)
{
    if (!session->trace.length)
        return;
    fputs(session->trace.bytes, session->trace_file);
    fflush(session->trace_file);
    sg_text_clear(&session->trace);
}

struct sg_outcome session_do(struct session *session, const struct sg_command *command)
{
    struct stored_run *play = &session->play;
    int depth = sg_game_view(play->game)->depth;
    struct sg_outcome outcome = sg_game_do(play->game, command);
    flush_trace(session);
    if (outcome.result != SG_DONE)
        return outcome;
    const struct sg_view *view = sg_game_view(play->game);
    history_note(&play->history, view);
    if (session->options.scripted && play->run.listing < LISTING_SCRIPTED) {
        play->run.listing = LISTING_SCRIPTED;
        play->snapshot_due = true;
    }
    if (play->journal) {
        play->snapshot_due |= view->depth != depth;
        journal_add(play->journal, ENTRY_COMMAND, command, play->game);
        session_store(session);
    }
    return outcome;
}

struct sg_game *session_game(const struct session *session)
{
    return session->play.game;
}

const struct run_header *session_run(const struct session *session)
{
    return session->play.game ? &session->play.run : NULL;
}

const struct history *session_history(const struct session *session)
{
    return &session->play.history;
}

const struct session_options *session_options(const struct session *session)
{
    return &session->options;
}

void session_tell(struct session *session, const char *format, ...)
{
    struct text notice = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&notice, format, arguments);
    va_end(arguments);
    VEC_PUSH(session->notices, sg_text_take(&notice));
}

const char *session_notice(struct session *session)
{
    free(session->notice);
    session->notice = NULL;
    if (session->notices.count) {
        session->notice = session->notices.items[0];
        VEC_REMOVE(session->notices, 0);
    }
    return session->notice;
}

bool session_unsaved(const struct session *session)
{
    return session->trouble != 0;
}
