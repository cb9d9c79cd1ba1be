/* The inside of a session, for the files that make it up. */
#ifndef SG_STORE_SESSION_SESSION_STATE_H
#define SG_STORE_SESSION_SESSION_STATE_H

#include "store/journal/journal.h"
#include "store/lock.h"
#include "store/session/session.h"

/* All that belongs to one run. All zeroes are no run. */
struct stored_run {
    struct run_header run;
    struct pool pool;
    struct sg_game *game;
    struct sg_blueprints *own_blueprints; /* if they are not the session's */
    struct history history;
    struct journal *journal; /* NULL if the run is not stored, or is filed away */
    bool shelved;            /* its blueprints are known to be stored */
    bool snapshot_due;
    int snapshot_entry; /* the journal's entry at the last snapshot */
};

struct session {
    struct session_options options;
    struct stored_run play;
    struct lock lock;
    char *snapshot, *snapshot_before; /* paths */
    bool snapshot_damaged;            /* to be set aside, never written over */
    int trouble;                      /* the errno that keeps play from being stored, or 0 */
    int64_t retry_at; /* by clock_ms(): no snapshot is tried before, since the last one failed */
    VEC(char *) notices;
    char *notice; /* the one that was handed out last */
    FILE *trace_file;
    struct text trace;
};

void play_free(struct stored_run *play);

/* Takes the play as the session's own, and stores what is due. */
void session_adopt(struct session *session, const struct stored_run *play);

/* Brings the files up to date: the journal, a snapshot if one is due, and for a run that has ended
 * its morgue file and score. Tells the player when that starts to fail, and when it works again. */
bool session_store(struct session *session);

/* Moves both snapshots out of the way. False, with errno, on a failure. */
bool session_set_aside(struct session *session);

#endif
