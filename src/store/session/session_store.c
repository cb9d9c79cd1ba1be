/* Writing a run's files, in an order that leaves it resumable after a crash between any two. */
#include "store/session/session_state.h"

#include <errno.h>
#include <fcntl.h>

#include "os/clock.h"
#include "os/file.h"
#include "os/heap.h"
#include "store/career/codex.h"
#include "store/live.h"
#include "store/paths.h"
#include "store/prune.h"
#include "store/scores/best_splits.h"
#include "store/scores/morgue.h"
#include "store/scores/xlogfile.h"
#include "store/session/blueprint_archive.h"
#include "store/session/snapshot.h"

/* To add the seed to a journal's first line is to write it all again. A guest's long one does
 * without: its last entry has the seed. */
enum { RETRY_MS = 3000, LONGEST_REWRITE = 100000 };

static bool hold_lock(struct session *session)
{
    if (lock_still_held(&session->lock))
        return true;
    session_make_root(session);
    return lock_take_late(&session->lock);
}

bool session_set_aside(struct session *session)
{
    return hold_lock(session) && file_set_aside(session->backup) && file_set_aside(session->save);
}

/* A run's first snapshot has no earlier one as its backup, so it gets a copy. That is not synced,
 * and may fail: its checksum shows if it is incomplete. */
static bool write_first_backup(const char *path, const struct text *xml)
{
    int fd = file_open_private(path, O_WRONLY | O_CREAT | O_EXCL);
    bool written = fd >= 0 && file_write(fd, xml->bytes, xml->length) == xml->length;
    file_close(fd);
    return written;
}

static bool write_snapshot(struct session *session)
{
    struct stored_run *run = &session->run;
    run->archived = run->archived || run->own_blueprints ||
                    blueprint_archive_put(session->options.root, session->options.blueprints);
    if (!run->archived || (session->save_damaged && !file_set_aside(session->save)))
        return false;
    session->save_damaged = false;
    struct text xml = {0};
    snapshot_write(&run->header, run->journal->last, run->game, &xml);
    bool done = file_replace_keeping(session->save, session->backup, xml.bytes, xml.length);
    if (done)
        write_first_backup(session->backup, &xml);
    sg_text_free(&xml);
    if (!done)
        return false;
    heap_release();
    run->snapshot_due = false;
    run->snapshot_entry = run->journal->last;
    live_announce(session->options.root, &session->lock, &run->header, sg_game_view(run->game));
    return true;
}

static bool enter_score(const struct session *session)
{
    const struct stored_run *run = &session->run;
    const char *root = session->options.root;
    char *path = paths_morgue(root, run->header.name, run->header.id);
    struct text morgue = {0};
    morgue_write(&run->header, run->game, &run->history, &morgue);
    bool too_long = session->options.limits && run->journal->size > LONGEST_REWRITE;
    char *beaten = paths_player(root, run->header.name, BEATEN_FILE);
    if (sg_game_view(run->game)->state == SG_WON)
        file_remove(beaten);
    free(beaten);
    bool done = (too_long || journal_reveal_seed(run->journal)) &&
                file_replace(path, morgue.bytes, morgue.length) &&
                xlogfile_enter(root, &run->header, sg_game_view(run->game));
    sg_text_free(&morgue);
    free(path);
    return done;
}

/* A guest's run that is given up before its first turn leaves nothing, unless it is an attempt at
 * the race. */
static bool is_empty(const struct session *session)
{
    const struct run_header *header = &session->run.header;
    const struct sg_view *view = sg_game_view(session->run.game);
    return session->options.limits && view->state == SG_LOST && !view->turn &&
           (!header->seed.day || header->listing == LISTING_UNSCORED);
}

/* For a run that has ended. The snapshots are removed last: after a crash before that, the run is
 * resumed at its end and these steps are repeated. */
static bool finish_files(struct session *session)
{
    struct stored_run *run = &session->run;
    const struct session_options *options = &session->options;
    bool empty = is_empty(session);
    if (!journal_sync(run->journal) || (!empty && !enter_score(session)) ||
        !file_remove(session->backup) ||
        !(session->save_damaged ? file_set_aside(session->save) : file_remove(session->save)))
        return false;
    if (empty)
        file_remove(run->journal->path);
    else if (options->limits && prune_runs(options->root, options->name, options->limits, false))
        session_tell(session,
                     "Your oldest replay made room for this one. Scores and best runs are kept.");
    session->save_damaged = false;
    journal_free(run->journal);
    run->journal = NULL;
    live_withdraw(options->root, &session->lock, options->name);
    return true;
}

/* The snapshot is written even if the journal cannot be. It saves the run, though the replay will
 * have a gap. */
static bool checkpoint(struct session *session)
{
    int cause = journal_sync(session->run.journal) ? 0 : errno;
    if (!write_snapshot(session)) {
        session->retry_at = clock_ms() + RETRY_MS;
        return false;
    }
    errno = cause;
    return cause == 0;
}

/* If the run cannot be scored yet, a snapshot at least records that it has ended. */
static bool finish(struct session *session)
{
    /* These are not worth holding up the score for. */
    if (!best_splits_enter(session->options.root, &session->run.header,
                           sg_game_view(session->run.game)) &&
        !session->save_error)
        session_tell(session, "Cannot keep your best splits: %s.", strerror(errno));
    if (journal_flush(session->run.journal))
        codex_enter(session->options.root, session->run.header.name, session->run.header.id);
    if (finish_files(session))
        return true;
    int cause = errno;
    if (session->run.snapshot_entry != session->run.journal->last)
        checkpoint(session);
    errno = cause;
    return false;
}

static bool write_files(struct session *session)
{
    struct stored_run *run = &session->run;
    if (!hold_lock(session))
        return false;
    if (sg_game_view(run->game)->state != SG_PLAYING)
        return finish(session);
    if (run->snapshot_due && (!session->save_error || clock_ms() >= session->retry_at))
        return checkpoint(session);
    /* A snapshot that failed is retried only every few seconds, as its syncs would delay each key.
     */
    if (!journal_flush(run->journal))
        return false;
    errno = session->save_error;
    return !run->snapshot_due;
}

bool session_store(struct session *session)
{
    if (!session->run.journal)
        return true;
    session->run.awaits_sync = false;
    int save_error = 0;
    if (!write_files(session))
        save_error = errno ? errno : EIO;
    if (save_error == EBUSY && session->save_error != EBUSY)
        session_tell(session, "Cannot save: this run was opened elsewhere meanwhile.");
    else if (save_error && !session->save_error)
        session_tell(session, "Cannot save: %s. Play on; saving resumes when it can.",
                     strerror(save_error));
    else if (!save_error && session->save_error)
        session_tell(session, "Saving works again.");
    session->save_error = save_error;
    return !save_error;
}

/* The journal and the backup are enough to resume from, unless the run has mods, which only the
 * archive holds. An attempt at a race is too dear to leave to that. */
static bool write_unsynced(struct session *session)
{
    struct stored_run *run = &session->run;
    if (!run->journal || run->header.mods || run->header.seed.day || session->save_error ||
        !hold_lock(session) || !journal_flush(run->journal))
        return false;
    struct text xml = {0};
    snapshot_write(&run->header, run->journal->last, run->game, &xml);
    bool written = write_first_backup(session->backup, &xml);
    sg_text_free(&xml);
    if (written)
        live_announce(session->options.root, &session->lock, &run->header, sg_game_view(run->game));
    return written;
}

void session_store_new(struct session *session)
{
    session->run.awaits_sync = session->options.syncs_late && write_unsynced(session);
    if (!session->run.awaits_sync)
        session_store(session);
}

bool session_awaits_sync(const struct session *session)
{
    return session->run.awaits_sync;
}

void session_sync(struct session *session)
{
    session_store(session);
}
