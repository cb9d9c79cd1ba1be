/* A file of records that many processes add to and search: the scores, the accounts. It is read a
 * block at a time, so its size costs no memory. A function that fails leaves the cause in errno. */
#ifndef SG_STORE_RECORD_FILE_H
#define SG_STORE_RECORD_FILE_H

#include <sys/types.h>

#include "store/record.h"

typedef void record_visitor(const struct record *record, void *context);

/* Visits the sound lines that begin at byte `from` or later and hold the text `containing`, which
 * may be "". The others are not parsed, which makes a search fast. */
bool record_file_search(int fd, off_t from, const char *containing, record_visitor *visit,
                        void *context);

/* Locks the file that was opened as `path`, until it is closed or unlocked. Fails with EBUSY when
 * the time is up or the player is leaving, and with ESTALE if the file was replaced meanwhile. */
bool record_file_lock(int fd, const char *path, int patience_ms);
bool record_file_unlock(int fd);

/* Opens the file for adding to it, making it if need be, and locks it. -1 on a failure. */
int record_file_open_locked(const char *path);

/* Replaces a file that the caller has locked. Each record whose `name` is this player's gets the
 * new name, or is dropped if that is NULL. The rest stay byte for byte. */
bool record_file_rename(int fd, const char *path, const char *name, const char *new_name);

/* The same for any change. The editor returns false to leave a record as it is, or else true, with
 * what takes its place, if anything, in `line`. */
typedef bool record_editor(const struct record *record, struct text *line, const void *context);
bool record_file_edit(int fd, const char *path, record_editor *edit, const void *context);

#endif
