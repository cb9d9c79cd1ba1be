#include "store/session/session_state.h"

#include <errno.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/ration.h"
#include "store/daily.h"
#include "store/ghost.h"
#include "store/live.h"
#include "store/milestones.h"
#include "store/paths.h"
#include "store/scores/xlogfile.h"
#include "store/session/blueprint_archive.h"

void stored_run_free(struct stored_run *run)
{
    journal_free(run->journal);
    history_free(&run->history);
    ghost_free(run->ghost);
    sg_game_free(run->game);
    sg_blueprints_free(run->own_blueprints);
    sg_pool_free(&run->pool);
    *run = (struct stored_run){0};
}

static void session_free(struct session *session)
{
    stored_run_free(&session->run);
    if (session->lock.fd >= 0)
        live_withdraw(session->options.root, &session->lock, session->options.name);
    lock_free(&session->lock);
    free(session->save);
    free(session->backup);
    while (session_notice(session))
        continue;
    VEC_FREE(session->notices);
    if (session->trace_file)
        fclose(session->trace_file);
    sg_text_free(&session->trace);
    free(session);
}

void session_make_root(const struct session *session)
{
    if (session->options.private_root)
        file_make_private_folder(session->options.root);
}

/* If the folder is full or read-only, the session opens without the lock, and tries again later. */
static enum session_opening claim_folder(struct session *session, struct sg_faults *faults)
{
    const struct session_options *options = &session->options;
    session->save = paths_player(options->root, options->name, SAVE_FILE);
    session->backup = paths_player(options->root, options->name, SAVE_BEFORE_FILE);
    session->lock = lock_new(paths_player(options->root, options->name, LOCK_FILE));
    session_make_root(session);
    if (options->take_over ? lock_take_over(&session->lock) : lock_take(&session->lock)) {
        xlogfile_enter_pending(options->root);
        return SESSION_OPEN;
    }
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
    if (opening != SESSION_OPEN) {
        session_free(session);
        return opening;
    }
    session_start_ration(session);
    *opened = session;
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
    struct stored_run *run = &session->run;
    if (run->journal && run->journal->last != run->snapshot_entry)
        run->snapshot_due = true;
    session->retry_at = 0;
    bool done = session_store(session) || cannot_save(session, session->save_error, faults);
    if (session->trace_file && ferror(session->trace_file)) {
        sg_fault(faults, NO_ORIGIN, "cannot write all of the trace %s",
                 session->options.trace.path);
        done = false;
    }
    session_stop_ration(session);
    session_free(session);
    return done;
}

void session_adopt(struct session *session, const struct stored_run *run)
{
    session->run = *run;
    if (session->trace_file)
        session->options.trace.attach(run->game, &session->trace);
}

bool session_abandon(struct session *session, struct sg_faults *faults)
{
    struct stored_run *run = &session->run;
    if (!run->game) {
        if (session->save_damaged && !session_set_aside(session))
            return cannot_save(session, errno, faults);
        session->save_damaged = false;
        return true;
    }
    if (sg_game_view(run->game)->state == SG_PLAYING)
        session_do(session, &(struct sg_command){.verb = SG_GIVE_UP, .confirmed = true});
    /* Until the old run is scored, a new one must not replace its snapshots. */
    if (!session_store(session)) {
        if (file_exists(session->save) || file_exists(session->backup))
            return cannot_save(session, session->save_error, faults);
        session_tell(session, "The last run could not be stored, so it is not in the scores.");
    }
    stored_run_free(run);
    return true;
}

static struct run_header new_header(const struct session *session,
                                    const struct sg_blueprints *blueprints,
                                    const struct sg_setup *setup, struct seed seed,
                                    struct pool *pool)
{
    static const enum listing listings[] = {
        [SEED_RANDOM] = LISTING_OPEN, [SEED_CHOSEN] = LISTING_SEEDED, [SEED_DAILY] = LISTING_DAILY};
    struct run_header run = {.id = run_new_id(pool),
                             .name = session->options.name,
                             .release = SG_VERSION,
                             .setup = *setup,
                             .seed = seed_renew(&seed),
                             .rules = sg_blueprints_rules(blueprints),
                             .listing = session->options.scripted ? LISTING_SCRIPTED
                                                                  : listings[seed.source],
                             .blueprints = blueprint_archive_hash(blueprints),
                             .mods = sg_blueprints_mods_hash(blueprints),
                             .started = clock_now()};
    return run;
}

/* The attempt is on the disk before anything of the race is shown. */
static bool make_way(struct session *session, const struct run_header *run,
                     struct sg_faults *faults)
{
    const char *root = session->options.root;
    bool attempt = run->seed.day && run->listing != LISTING_UNSCORED;
    if (attempt && !daily_note_attempt(root, run->name, run->seed.day, run->id))
        return cannot_save(session, errno, faults);
    if (session_abandon(session, faults))
        return true;
    if (attempt)
        daily_note_attempt(root, run->name, run->seed.day, NULL);
    return false;
}

static bool make_game(const struct session *session, struct stored_run *run,
                      const struct sg_setup *setup, struct seed seed, struct sg_faults *faults)
{
    const struct sg_blueprints *blueprints =
        run->own_blueprints ? run->own_blueprints : session->options.blueprints;
    struct run_header *header = &run->header;
    *header = new_header(session, blueprints, setup, seed, &run->pool);
    if (!session_enter_race(session, header, faults))
        return false;
    header->seed.source = SEED_CHOSEN; /* so that a retry gets the same one */
    /* A race's seed is no date, so its twist comes from its day, which a retry of it keeps. */
    if (header->seed.day || setup->seed != header->seed.number)
        header->setup.day = header->seed.day;
    header->setup.seed = header->seed.number;
    header->ghost = run->ghost ? ghost_run(run->ghost)->id : NULL;
    run_keep(header, &run->pool);
    run->game = sg_game_new(blueprints, &header->setup, faults);
    return run->game;
}

bool session_begin(struct session *session, struct stored_run *run, const struct sg_setup *setup,
                   struct seed seed, struct sg_faults *faults)
{
    const struct session_options *options = &session->options;
    if (!make_game(session, run, setup, seed, faults) || !make_way(session, &run->header, faults)) {
        stored_run_free(run);
        return false;
    }
    const struct sg_view *view = sg_game_view(run->game);
    history_note(&run->history, view);
    run->snapshot_due = true;
    if (options->root) {
        char *path = paths_journal(options->root, options->name, run->header.id);
        run->journal = journal_new(path, &run->header, 0, -1);
        journal_add(run->journal, ENTRY_START, NULL, view, sg_game_hash(run->game));
    }
    session_adopt(session, run);
    session_store_new(session);
    session_tell_of_race(session);
    session_tell_of_ghost(session);
    return true;
}

bool session_start(struct session *session, const struct sg_setup *setup, struct seed seed,
                   struct sg_faults *faults)
{
    return session_begin(session, &(struct stored_run){0}, setup, seed, faults);
}

/* Under the same rules a retry has the mods as they are now, which is what their author wants; and
 * everyone runs the daily under the session's. */
bool session_retry(struct session *session, const struct sg_setup *setup, struct seed seed,
                   struct sg_faults *faults)
{
    const struct stored_run *old = &session->run;
    if (old->ghost && seed.source == SEED_CHOSEN && seed.number == old->header.seed.number)
        return session_start_race(session, &(struct ghost_wish){.which = old->header.ghost}, setup,
                                  faults);
    if (!old->own_blueprints || seed.source == SEED_DAILY ||
        old->header.rules == sg_blueprints_rules(session->options.blueprints))
        return session_start(session, setup, seed, faults);
    size_t size;
    char *packed = sg_blueprints_save(old->own_blueprints, &size);
    struct sg_blueprints *same = sg_blueprints_restore(packed, size, faults);
    free(packed);
    return same && session_begin(session, &(struct stored_run){.own_blueprints = same}, setup, seed,
                                 faults);
}

void session_replace_game(struct session *session, struct sg_game *game, struct seed seed)
{
    struct stored_run run = {.header = session->run.header, .game = game};
    run.header.seed = seed;
    run.header.setup.seed = seed.number;
    run_keep(&run.header, &run.pool);
    stored_run_free(&session->run);
    session_adopt(session, &run);
}

static void flush_trace(struct session *session)
{
    if (!session->trace.length)
        return;
    fputs(session->trace.bytes, session->trace_file);
    fflush(session->trace_file);
    sg_text_clear(&session->trace);
}

static struct sg_outcome play_and_store(struct session *session, const struct sg_command *command)
{
    struct stored_run *run = &session->run;
    int depth = sg_game_view(run->game)->depth;
    struct sg_outcome outcome = sg_game_do(run->game, command);
    flush_trace(session);
    if (outcome.result != SG_DONE)
        return outcome;
    const struct sg_view *view = sg_game_view(run->game);
    run->hash = 0;
    history_note(&run->history, view);
    if (session->options.scripted && run->header.listing < LISTING_SCRIPTED) {
        run->header.listing = LISTING_SCRIPTED;
        run->snapshot_due = true;
    }
    if (run->journal) {
        run->snapshot_due |= view->depth != depth;
        journal_add(run->journal, ENTRY_COMMAND, command, view, session_hash(session));
        session_store(session);
    }
    if (view->depth != depth || (view->state != SG_PLAYING && command->verb != SG_GIVE_UP))
        session_tell_of_ghost(session);
    if (session->options.limits)
        milestones_note(session->options.root, &run->header, view);
    return outcome;
}

struct sg_outcome session_do(struct session *session, const struct sg_command *command)
{
    const char *refusal = session_admit(session, command);
    size_t spent = ration_spent();
    struct sg_outcome outcome = refusal ? (struct sg_outcome){.result = SG_REFUSED, .text = refusal}
                                        : play_and_store(session, command);
    session_charge(session, spent);
    return outcome;
}

struct sg_game *session_game(const struct session *session)
{
    return session->run.game;
}

uint64_t session_hash(struct session *session)
{
    if (!session->run.hash)
        session->run.hash = sg_game_hash(session->run.game);
    return session->run.hash;
}

const struct run_header *session_run(const struct session *session)
{
    return session->run.game ? &session->run.header : NULL;
}

const struct history *session_history(const struct session *session)
{
    return &session->run.history;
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
    return session->save_error != 0;
}
