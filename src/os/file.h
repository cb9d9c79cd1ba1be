/* Reading and safely replacing files. A function that fails leaves the cause in errno. */
#ifndef SG_OS_FILE_H
#define SG_OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/text.h"

/* Adds the file to `contents`. One of more than `limit` bytes fails with EFBIG. */
bool file_read(const char *path, size_t limit, struct text *contents);

/* The same, for what is left of an open file. */
bool file_read_rest(int fd, size_t limit, struct text *contents);

/* Replaces the file, making its folders if need be. After a failure, a crash or a power cut, the
 * path has either all of the old contents or all of the new. */
bool file_replace(const char *path, const char *bytes, size_t size);

/* The same, but only their owner can read the file and any new folders. */
bool file_replace_private(const char *path, const char *bytes, size_t size);

/* Like file_replace_private(), but moves the old file to `backup`, and for a moment only that
 * exists. The caller must be the only writer. */
bool file_replace_keeping(const char *path, const char *backup, const char *bytes, size_t size);

/* open(2), but it never blocks, and with O_CREAT it makes the folders above the file. */
int file_open(const char *path, int flags);
int file_open_private(const char *path, int flags);

/* file_open() for reading, as a stream. */
FILE *file_open_stream(const char *path);

/* Makes the folder and any that are missing above it, for their owner alone. */
bool file_make_private_folder(const char *path);

/* Syncs the folder that holds the file. Until then, a power cut can undo its creation or rename. */
bool file_sync_name(const char *path);

/* From now on new folders are synced by the next file_sync_folders() or file_sync_name(), and not
 * as they are made, so that a first screen need not wait for the disk. */
void file_put_off_folders(void);
bool file_sync_folders(void);

/* Goes on after a short write, and returns how much was written: less than `size` on a failure. */
size_t file_write(int fd, const char *bytes, size_t size);

/* Adds whole lines to a file that the caller has locked. An incomplete last line is ended first, so
 * that it does not run into them. After a failure, the file is cut back to what it was. */
bool file_append(int fd, const char *lines, size_t size);

/* False once the open file has been removed or replaced. */
bool file_is_at(int fd, const char *path);

/* Closes without changing errno. Accepts -1. */
void file_close(int fd);

bool file_exists(const char *path);

/* Whether both paths lead to one file, through links or not. Opens neither. */
bool file_is_same(const char *path, const char *other);

/* Succeeds if the file is not there. */
bool file_remove(const char *path);

/* Renames a file to the first free PATH.damaged-N. Succeeds if the file is not there. */
bool file_set_aside(const char *path);

#endif
