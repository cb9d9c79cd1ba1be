/* A whole run at one moment: the core's <game>, with the format, the run, its place in the journal
 * and a checksum around it. */
#ifndef SG_STORE_SESSION_SNAPSHOT_H
#define SG_STORE_SESSION_SNAPSHOT_H

#include "store/run_header.h"

struct snapshot {
    struct run_header run;
    int entry;        /* the number of the journal's entry that led to this game */
    const char *game; /* its XML, within `bytes` */
    size_t game_size;
    struct text bytes;
    struct pool pool;
};

enum snapshot_state {
    SNAPSHOT_SOUND,
    SNAPSHOT_MISSING,
    SNAPSHOT_DAMAGED,
    SNAPSHOT_TOO_NEW,
    SNAPSHOT_UNREADABLE, /* such as for lack of permission; the file may well be sound */
};

void snapshot_write(const struct run_header *run, int entry, const struct sg_game *game,
                    struct text *out);

/* Adds the checksum of all that is in the text. */
void snapshot_seal(struct text *out);

/* Both add a fault unless the result is sound or missing. Free the snapshot in every case.
 * For snapshot_parse(), fill in `bytes` and leave the rest zero. */
enum snapshot_state snapshot_read(struct snapshot *snapshot, const char *path,
                                  struct sg_faults *faults);
enum snapshot_state snapshot_parse(struct snapshot *snapshot, const char *path,
                                   struct sg_faults *faults);
void snapshot_free(struct snapshot *snapshot);

#endif
