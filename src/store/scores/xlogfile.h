/* The file of finished runs that all the players of a state folder share: a record for each.
 * While another process keeps it locked, a new record waits in the folder pending-scores. */
#ifndef SG_STORE_SCORES_XLOGFILE_H
#define SG_STORE_SCORES_XLOGFILE_H

#include "store/record_file.h"
#include "store/run_header.h"

/* Ways to read less of the file. All zeroes ask for every run. */
struct xlogfile_search {
    const char *containing; /* only the lines that hold this text */
    int64_t since;          /* runs that ended before this time may be left out */
    off_t last_bytes;       /* only so much of the file's end */
};

/* Visits each run once, in the order of entry, and then the pending ones. A missing file counts as
 * empty. False, with a fault, if it cannot be read. */
bool xlogfile_search(const char *root, struct xlogfile_search search, record_visitor *visit,
                     void *context, struct sg_faults *faults);

/* Enters a run that has ended, unless it is there already. Waits a second at most for the lock.
 * False, with errno, if the record could not even be left pending. */
bool xlogfile_enter(const char *root, const struct run_header *run, const struct sg_view *view);

/* Moves pending records into the file, if that can be done at once. */
void xlogfile_enter_pending(const char *root);

/* Gives a player's runs another name, or strikes them if that is NULL. False, with errno, on a
 * failure. */
bool xlogfile_rename(const char *root, const char *name, const char *new_name);

#endif
