/* The views in a journal, to replay a finished run or watch a live one. No game is played, so a
 * recording works in any later release. The watched process does no work for it. */
#ifndef SG_STORE_JOURNAL_RECORDING_H
#define SG_STORE_JOURNAL_RECORDING_H

#include "store/journal/history.h"
#include "store/run_header.h"

struct recording;

/* At its first frame. NULL, with a fault, if the file is not a journal. A score's journal is at
 * paths_journal(root, score->name, score->id). */
struct recording *recording_open(const char *path, struct sg_faults *faults);

/* The same, to show to this player of the state folder, who may not see every run of today's race.
 * Both may be NULL. */
struct recording *recording_open_for(const char *path, const char *root, const char *viewer,
                                     struct sg_faults *faults);

/* Accepts NULL. */
void recording_close(struct recording *recording);

const struct run_header *recording_run(const struct recording *recording);

/* The present frame, and the messages up to it. Both last until the recording moves. */
const struct sg_view *recording_view(const struct recording *recording);
const struct history *recording_history(const struct recording *recording);

/* The number of the present frame, from 0. */
int recording_position(const struct recording *recording);

/* One frame on. False at the end; a live game may have more later, so ask again every 100 ms. */
bool recording_next(struct recording *recording);

/* To that frame or the nearest one: 0 is the start, and INT_MAX is the latest. */
void recording_seek(struct recording *recording, int position);

/* To the first frame on a floor. False, without moving, if the run never came there. */
bool recording_seek_floor(struct recording *recording, int depth);

#endif
