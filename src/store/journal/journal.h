/* The journal of a run: a line about the run, and then a numbered entry for each command, with the
 * hash of the game after it and what changed in the view. It is only ever added to. */
#ifndef SG_STORE_JOURNAL_JOURNAL_H
#define SG_STORE_JOURNAL_JOURNAL_H

#include <stdio.h>
#include <sys/types.h>

#include "store/journal/frame.h"
#include "store/run_header.h"

/* The key of the first field of the first line. Its value is the format. */
#define JOURNAL_MAGIC "sandglass-journal"

enum entry_kind {
    ENTRY_START,
    ENTRY_COMMAND,
    ENTRY_GAP, /* entries are lost, so replaying the earlier ones does not give this game */
};

struct entry {
    int number; /* from 0 */
    enum entry_kind kind;
    struct sg_command command;
    uint64_t hash;
};

/* What cannot be written waits in memory, so a disk that was full for a while leaves no gap. */
struct journal {
    char *path;
    int fd;
    bool name_synced; /* the folder's entry for the file is known to be on the disk */
    off_t length;     /* in bytes, of the complete lines that were there before */
    int last;         /* the number of the last entry */
    int depth;
    off_t size; /* in bytes, of all that is written or waiting */
    struct seed seed;
    struct text waiting;
    struct frame_writer frames;
};

/* To append to a file whose sound part has `length` bytes and ends with entry number `last`; 0 and
 * -1 for a new one. The journal owns the path, and touches no file until it is flushed. */
struct journal *journal_new(char *path, const struct run_header *run, off_t length, int last);

/* Accepts NULL. */
void journal_free(struct journal *journal);

/* The view and the hash are those after the command, which is NULL unless ENTRY_COMMAND. */
void journal_add(struct journal *journal, enum entry_kind kind, const struct sg_command *command,
                 const struct sg_view *view, uint64_t hash);

/* Writes what is waiting, in one write(2). False, with errno, if some of it is left. */
bool journal_flush(struct journal *journal);

/* Flushes, and waits for the disk. */
bool journal_sync(struct journal *journal);

/* Anyone may read a journal, to watch the game, so the seed is left out until the last entry. Once
 * that is synced, this adds the seed to the first line too, unless it is a server's secret. False,
 * with errno, on a failure. */
bool journal_reveal_seed(const struct journal *journal);

/* Start one with journal_open(), or set `file` and leave the rest zero. */
struct journal_reader {
    FILE *file;
    off_t length; /* in bytes, of the complete lines read so far */
    char *line;
    size_t room;
    struct record record; /* of the last entry */
};

/* Opens a file for a reader, and reads its first line. False, with a fault, if it is no journal
 * that this release can read. Close the reader either way. */
bool journal_open(struct journal_reader *reader, const char *path, struct run_header *run,
                  struct pool *pool, struct sg_faults *faults);

/* Reads the next entry. Damaged lines are skipped, which shows as a jump in the numbers. False at
 * the end of the file or at a line that has no end yet; a later call looks again. */
bool journal_read(struct journal_reader *reader, struct entry *entry);

void journal_rewind(struct journal_reader *reader);
void journal_close(struct journal_reader *reader);

/* Plays a command entry again. True if the game then has the recorded hash. */
bool journal_redo(const struct entry *entry, struct sg_game *game);

#endif
