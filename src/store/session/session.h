/* A logged-in player: their lock, their run and its files. A front end sends every command through
 * session_do(), and uses the game itself only for looking. */
#ifndef SG_STORE_SESSION_SESSION_H
#define SG_STORE_SESSION_SESSION_H

#include <sandglass/game.h>

#include "store/journal/history.h"
#include "store/limits.h"
#include "store/run_header.h"
#include "store/seed.h"

struct ghost;
struct ghost_wish;
struct session;

/* Tracing is not in the public API, which is all that this layer may call, so the caller passes
 * the function that turns it on. */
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
    const struct limits *limits; /* for a server's guest; else NULL */
    struct sg_setup race;        /* a server's daily race has this mode and curse for everyone */
    bool private_root;           /* if the state folder has to be made, others may not read it */
    bool scripted;
    bool syncs_late; /* the front end calls session_sync() once it has shown a new run */
    bool take_over;  /* make the player's other process save and leave */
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
    /* The rest come with a fault, and leave the files as they were. */
    SESSION_DAMAGED,
    SESSION_TOO_NEW,
    SESSION_UNREADABLE, /* a file that may well be sound cannot be read just now */
};

/* Brings back the stored run, at the last turn that was shown. On the wall clock, the caller
 * then sends SG_RESUME. */
enum session_loading session_load(struct session *session, struct sg_faults *faults);

/* The blueprints of a player's stored run, for the caller to free. NULL if there is no such run or
 * they cannot be read. Needs no session. */
struct sg_blueprints *session_stored_blueprints(const char *root, const char *name);

/* Begins a run, and gives up the one in progress. The run's seed is seed_renew(&seed).
 * False, with a fault, if the setup cannot be played or the end of the old run cannot be stored. */
bool session_start(struct session *session, const struct sg_setup *setup, struct seed seed,
                   struct sg_faults *faults);

/* The same, but under the rules of the present run, even if those are not the session's. On the
 * same seed, it races the same ghost. */
bool session_retry(struct session *session, const struct sg_setup *setup, struct seed seed,
                   struct sg_faults *faults);

/* The same, against a ghost: with its seed, mode, curse, rules and mods. If `character` has no
 * preset or points, the player has the ghost's too. */
bool session_start_race(struct session *session, const struct ghost_wish *wish,
                        const struct sg_setup *character, struct sg_faults *faults);

/* With `syncs_late`, a new run is written but not synced, as a command is, so that its first frame
 * need not wait for the disk. The sync follows with this, the first command, or closing. */
bool session_awaits_sync(const struct session *session);
void session_sync(struct session *session);

/* The ghost that the run is racing, or NULL. */
const struct ghost *session_ghost(const struct session *session);

/* Gives up the run in progress, or sets a damaged one aside, and leaves the session with no game.
 * False, with a fault, if that cannot be stored. */
bool session_abandon(struct session *session, struct sg_faults *faults);

/* Goes on with another game, which the session then owns. Only for a session with no state folder.
 */
void session_replace_game(struct session *session, struct sg_game *game, struct seed seed);

/* Plays a command and adds it to the journal; draw only afterwards, so that what was shown is
 * stored. A run that ends is scored at once, and its game can still be looked at. */
struct sg_outcome session_do(struct session *session, const struct sg_command *command);

/* Saves, unlocks and frees. False, with a fault, if some turns could not be stored. Accepts NULL.
 */
bool session_close(struct session *session, struct sg_faults *faults);

/* For views, previews and descriptions. NULL while there is no run. */
struct sg_game *session_game(const struct session *session);

/* sg_game_hash() of that game, worked out once for each command. */
uint64_t session_hash(struct session *session);

/* Its id, its setup (for a retry) and where it is listed. NULL while there is no run. */
const struct run_header *session_run(const struct session *session);

/* Every message of the run, those from before a resume and those of the last command included. */
const struct history *session_history(const struct session *session);

const struct session_options *session_options(const struct session *session);

/* The next notice about storage, such as a full disk or a repaired save, or NULL. Ask after
 * loading, starting and each command. A notice lasts until the next call. */
const char *session_notice(struct session *session);

/* Adds a notice. */
void session_tell(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether some turns could not be stored. Front ends show this for as long as it is true. */
bool session_unsaved(const struct session *session);

#endif
