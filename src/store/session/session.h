/* One player at play: their lock, their run, and all that keeps it safe. A front end sends its
 * commands through here, and only looks at the game itself. */
#ifndef SG_STORE_SESSION_SESSION_H
#define SG_STORE_SESSION_SESSION_H

#include <sandglass/game.h>

#include "store/journal/history.h"
#include "store/run_header.h"
#include "store/seed.h"

struct session;

/* Tracing is no part of the public API, so the command line brings the way to turn it on. */
struct trace_request {
    const char *path; /* of a file for every event; NULL for no trace */
    void (*attach)(struct sg_game *game, struct text *sink);
};

/* What these point to must outlive the session. */
struct session_options {
    const char *root; /* the state folder; NULL to store nothing */
    const char *name;
    const struct sg_blueprints *blueprints; /* for new runs */
    struct trace_request trace;
    bool scripted;
    bool take_over; /* make the player's other process save and leave */
};

enum session_opening {
    SESSION_OPEN,
    SESSION_BUSY, /* the player is playing in another process */
    SESSION_FAILED,
};

/* Takes the player's lock. Sets `*opened` for SESSION_OPEN, and adds a fault for SESSION_FAILED.
 */
enum session_opening session_open(struct session **opened, const struct session_options *options,
                                  struct sg_faults *faults);

enum session_loading {
    SESSION_EMPTY, /* there is no stored run */
    SESSION_LOADED,
    SESSION_DAMAGED, /* this and the next two come with a fault, and leave the files as they were */
    SESSION_TOO_NEW,
    SESSION_UNREADABLE, /* the save, its journal or its blueprints cannot be read just now */
};

/* Brings back the stored run, at the last turn that was shown. On the wall clock, the caller
 * then sends SG_RESUME. */
enum session_loading session_load(struct session *session, struct sg_faults *faults);

/* Begins a run, and gives up the one in progress. The run's seed is seed_renew(&seed).
 * False, with a fault, if the setup cannot be played or the end of the old run cannot be stored. */
bool session_start(struct session *session, const struct sg_setup *setup, struct seed seed,
                   struct sg_faults *faults);

/* Gives up the run in progress, or sets a damaged one aside, and leaves the session with no game.
 * False, with a fault, if that cannot be stored. */
bool session_abandon(struct session *session, struct sg_faults *faults);

/* Plays a command and journals it, so draw afterwards. A run that ends is scored at once, and its
 * game stays to be looked at. */
struct sg_outcome session_do(struct session *session, const struct sg_command *command);

/* Saves, unlocks and frees. False, with a fault, if some play could not be stored. Accepts NULL. */
bool session_close(struct session *session, struct sg_faults *faults);

/* For views, previews and descriptions. NULL while there is no run. */
struct sg_game *session_game(const struct session *session);

/* Its id, its setup (for a retry) and where it is listed. NULL while there is no run. */
const struct run_header *session_run(const struct session *session);

/* Every message of the run, those from before a resume and those of the last command included. */
const struct history *session_history(const struct session *session);

const struct session_options *session_options(const struct session *session);

/* News about storage, such as a full disk or a mended save, one piece a call and then NULL. Ask
 * after loading, starting and each command. A piece lasts until the next call. */
const char *session_notice(struct session *session);

/* Adds a piece of that news. */
void session_tell(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether some play is not stored, for a mark that stays on the screen. */
bool session_unsaved(const struct session *session);

#endif
