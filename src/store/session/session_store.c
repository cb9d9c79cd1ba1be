/* The order of the writes. A crash between any two of them leaves a run that can be resumed. */
#include "store/session/session_state.h"

#include <errno.h>
#include <fcntl.h>

#include "os/clock.h"
#include "os/file.h"
#include "store/live.h"
#include "store/paths.h"
#include "store/scores/morgue.h"
#include "store/scores/scores.h"
#include "store/session/blueprint_archive.h"
#include "store/session/snapshot.h"

enum { RETRY_MS = 3000 };

static bool hold_lock(struct session *session)
{
    return lock_still_held(&session->lock) || lock_take_late(&session->lock);
}

bool session_set_aside(struct session *session)
{
    return hold_lock(session) && file_set_aside(session->snapshot_before) &&
           file_set_aside(session->snapshot);
}

/* A run's first snapshot has none before it to be mended from, so it is written twice. The spare
 * is not worth a wait or a warning: if it is torn, its seal will say so. */
static void write_spare(const char *path, const struct text *xml)
{
    int fd = file_open_private(path, O_WRONLY | O_CREAT | O_EXCL);
    if (fd >= 0)
        file_write(fd, xml->bytes, xml->length);
    file_close(fd);
}

static bool write_snapshot(struct session *session)
{
    struct stored_run *play = &session->play;
    play->shelved = play->shelved || play->own_blueprints ||
                    blueprint_archive_put(session->options.root, session->options.blueprints);
    if (!play->shelved || (session->snapshot_damaged && !file_set_aside(session->snapshot)))
        return false;
    session->snapshot_damaged = false;
    struct text xml = {0};
    snapshot_write(&play->run, play->journal->last, play->game, &xml);
    bool done =
        file_replace_keeping(session->snapshot, session->snapshot_before, xml.bytes, xml.length);
    if (done)
        write_spare(session->snapshot_before, &xml);
    sg_text_free(&xml);
    if (!done)
        return false;
    play->snapshot_due = false;
    play->snapshot_entry = play->journal->last;
    live_announce(&session->lock, &play->run, sg_game_view(play->game));
    return true;
}

/* The snapshot goes last. While it is there the run is resumed, and ends here again. */
static bool file_away(struct session *session)
{
    struct stored_run *play = &session->play;
    const char *root = session->options.root;
    char *path = paths_morgue(root, play->run.name, play->run.id);
    struct text morgue = {0};
    morgue_write(&play->run, play->game, &play->history, &morgue);
    bool done = journal_sync(play->journal) && journal_reveal_seed(play->journal) &&
                file_replace(path, morgue.bytes, morgue.length) &&
                scores_enter(root, &play->run, sg_game_view(play->game)) &&
                file_remove(session->snapshot_before) &&
                (session->snapshot_damaged ? file_set_aside(session->snapshot)
                                           : file_remove(session->snapshot));
    sg_text_free(&morgue);
    free(path);
    if (!done)
        return false;
    session->snapshot_damaged = false;
    journal_free(play->journal);
    play->journal = NULL;
    lock_announce(&session->lock, "");
    return true;
}

/* Even without its journal a snapshot saves the run, at the price of a gap in the replay. */
static bool checkpoint(struct session *session)
{
    int cause = journal_sync(session->play.journal) ? 0 : errno;
    if (!write_snapshot(session)) {
        session->retry_at = clock_ms() + RETRY_MS;
        return false;
    }
    errno = cause;
    return cause == 0;
}

/* If it cannot be filed, a snapshot at least keeps the end from being undone. */
static bool finish(struct session *session)
{
    if (file_away(session))
        return true;
    int cause = errno;
    if (session->play.snapshot_entry != session->play.journal->last)
        checkpoint(session);
    errno = cause;
    return false;
}

static bool write_files(struct session *session)
{
    struct stored_run *play = &session->play;
    if (!hold_lock(session))
        return false;
    if (sg_game_view(play->game)->state != SG_PLAYING)
        return finish(session);
    if (play->snapshot_due && (!session->trouble || clock_ms() >= session->retry_at))
        return checkpoint(session);
    /* While snapshots fail, no key waits for the syncs of another try. */
    if (!journal_flush(play->journal))
        return false;
    errno = session->trouble;
    return !play->snapshot_due;
}

bool session_store(struct session *session)
{
    if (!session->play.journal)
        return true;
    int trouble = 0;
    if (!write_files(session))
        trouble = errno ? errno : EIO;
    if (trouble == EBUSY && session->trouble != EBUSY)
        session_tell(session, "Cannot save: this run was opened elsewhere meanwhile.");
    else if (trouble && !session->trouble)
        session_tell(session, "Cannot save: %s. Play on; saving resumes when it can.",
                     strerror(trouble));
    else if (!trouble && session->trouble)
        session_tell(session, "Saving works again.");
    session->trouble = trouble;
    return !trouble;
}
