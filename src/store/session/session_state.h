/* The private state of a session, shared by the files session*.c. */
#ifndef SG_STORE_SESSION_SESSION_STATE_H
#define SG_STORE_SESSION_SESSION_STATE_H

#include "store/journal/journal.h"
#include "store/lock.h"
#include "store/session/session.h"

/* All that belongs to one run. All zeroes are no run. */
struct stored_run {
    struct run_header header;
    struct pool pool;
    struct sg_game *game;
    uint64_t hash;                        /* of the game; 0 until it is asked for */
    struct sg_blueprints *own_blueprints; /* if they are not the session's */
    struct history history;
    struct ghost *ghost;     /* may be NULL */
    struct journal *journal; /* NULL if the run is not stored, or has ended and been scored */
    bool archived;           /* its blueprints are known to be in the archive */
    bool snapshot_due;
    bool awaits_sync;   /* it is new, and only its backup has been written */
    int snapshot_entry; /* the number of the journal's last entry when the snapshot was written */
};

struct session {
    struct session_options options;
    struct stored_run run;
    struct lock lock;
    char *save, *backup; /* the paths of the newest snapshot and of the one before */
    bool save_damaged;   /* so it must be set aside, and never written over */
    int save_error;      /* the errno of the last try to store the run, or 0 */
    int64_t retry_at;    /* by clock_ms(): when a snapshot that failed may be tried again */
    int64_t slowed_at;   /* by clock_ms(): when a guest last had to wait for their ration */
    VEC(char *) notices;
    char *notice; /* the one that was handed out last */
    FILE *trace_file;
    struct text trace;
};

void stored_run_free(struct stored_run *run);

/* Begins a run that has nothing yet but, perhaps, a ghost and its blueprints. It is freed on a
 * failure. */
bool session_begin(struct session *session, struct stored_run *run, const struct sg_setup *setup,
                   struct seed seed, struct sg_faults *faults);

/* Makes this the session's run. The caller then stores it. */
void session_adopt(struct session *session, const struct stored_run *run);

/* Makes the state folder if it is to be private. If that fails, so will taking the lock. */
void session_make_root(const struct session *session);

/* Brings the files up to date: the journal, a snapshot if one is due, and for a run that has ended
 * its morgue file and score. Tells the player when that starts to fail, and when it works again. */
bool session_store(struct session *session);

/* The same for a new run, but with no sync if that can wait. */
void session_store_new(struct session *session);

/* Renames both snapshots as damaged. False, with errno, on a failure. */
bool session_set_aside(struct session *session);

/* session_limits.c keeps a guest within the limits. Each of these does nothing for other players.
 */

/* For when the lock has been taken, and for before it is given up. */
void session_start_ration(struct session *session);
void session_stop_ration(struct session *session);

/* Waits if the player is too fast. Returns why the command must be refused, or NULL. */
const char *session_admit(struct session *session, const struct sg_command *command);

/* For after a command. `spent` is ration_spent() from before it. */
void session_charge(struct session *session, size_t spent);

/* session_daily.c: gives a new run on a server its secret seed and its listing, if it is a daily or
 * repeats one. False, with a fault, if that seed cannot be had. */
bool session_enter_race(const struct session *session, struct run_header *run,
                        struct sg_faults *faults);

/* Says whether the session's run counts in the race, if it is on a secret seed. */
void session_tell_of_race(struct session *session);

/* session_ghost.c: reads the ghost of a run that has been resumed, and says who leads. */
void session_recall_ghost(struct session *session);
void session_tell_of_ghost(struct session *session);

#endif
