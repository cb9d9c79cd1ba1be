/* The order of the writes. A crash between any two of them leaves a run that can be resumed. */
#include "store/session_state.h"

#include <errno.h>

#include "store/file.h"
#include "store/live.h"
#include "store/morgue.h"
#include "store/paths.h"
#include "store/scores.h"
#include "store/shelf.h"
#include "store/snapshot.h"

static bool hold_lock(struct session *session)
{
    return session->lock.fd >= 0 || lock_take_late(&session->lock);
}

bool session_set_aside(struct session *session)
{
    return hold_lock(session) && file_set_aside(session->snapshot_before) &&
           file_set_aside(session->snapshot);
}

static bool write_snapshot(struct session *session)
{
    struct play *play = &session->play;
    play->shelved = play->shelved || play->own_blueprints ||
                    shelf_put(session->options.root, session->options.blueprints);
    if (!play->shelved || (session->snapshot_damaged && !file_set_aside(session->snapshot)))
        return false;
    session->snapshot_damaged = false;
    struct text xml = {0};
    snapshot_write(&play->run, play->journal->last, play->game, &xml);
    bool done =
        file_replace_keeping(session->snapshot, session->snapshot_before, xml.bytes, xml.length);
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
    struct play *play = &session->play;
    const char *root = session->options.root;
    char *path = paths_run(root, play->run.name, play->run.id, ".txt");
    struct text morgue = {0};
    morgue_write(&play->run, play->game, &play->history, &morgue);
    bool done = journal_sync(play->journal) && file_replace(path, morgue.bytes, morgue.length) &&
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

static bool write_files(struct session *session)
{
    struct play *play = &session->play;
    if (!hold_lock(session))
        return false;
    if (sg_game_view(play->game)->state != SG_PLAYING)
        return file_away(session);
    if (!play->snapshot_due)
        return journal_flush(play->journal);
    /* Even without its journal a snapshot saves the run, at the price of a gap in the replay. */
    int cause = journal_sync(play->journal) ? 0 : errno;
    if (!write_snapshot(session))
        return false;
    errno = cause;
    return cause == 0;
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
        session_tell(session, "Saving works again, and nothing was lost.");
    session->trouble = trouble;
    return !trouble;
}
