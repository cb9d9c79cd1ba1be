/* The file of finished runs that all the players of a state folder share: a record for each.
 * While another process keeps it locked, a new record waits in the folder pending-scores. */
#ifndef SG_STORE_SCORES_XLOGFILE_H
#define SG_STORE_SCORES_XLOGFILE_H

#include "store/run_header.h"

typedef void xlogfile_visitor(const struct record *record, void *context);

/* Visits each run once, in the order of entry, and then the pending ones. A missing file counts as
 * empty. False, with a fault, if it cannot be read. */
bool xlogfile_read(const char *root, xlogfile_visitor *visit, void *context,
                   struct sg_faults *faults);

/* Enters a run that has ended, unless it is there already. Waits a second at most for the lock.
 * False, with errno, if the record could not even be left pending. */
bool xlogfile_enter(const char *root, const struct run_header *run, const struct sg_view *view);

/* Moves pending records into the file, if that can be done at once. */
void xlogfile_enter_pending(const char *root);

#endif
