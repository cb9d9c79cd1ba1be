/* Whole files. A function that returns false leaves the cause in errno. */
#ifndef SG_OS_FILE_H
#define SG_OS_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/* Adds the file to `contents`. One of more than `limit` bytes fails with EFBIG. */
bool file_read(const char *path, size_t limit, struct text *contents);

/* The same, for what is left of an open file. */
bool file_read_rest(int fd, size_t limit, struct text *contents);

/* Replaces the file, making its folders if need be. After a failure, a crash or a power cut, the
 * path has either all of the old contents or all of the new. */
bool file_replace(const char *path, const char *bytes, size_t size);

/* The same, for a file under a lock, and the old contents move to the path `before`. For a moment
 * only that one exists. */
bool file_replace_keeping(const char *path, const char *before, const char *bytes, size_t size);

/* open(2), making the folders above the file if `flags` has O_CREAT. */
int file_open(const char *path, int flags);

/* Goes on after a short write, and returns how much was written: less than `size` on a failure. */
size_t file_write(int fd, const char *bytes, size_t size);

/* Closes without changing errno. Accepts -1. */
void file_close(int fd);

bool file_exists(const char *path);

/* A file that is not there counts as removed, and as set aside. */
bool file_remove(const char *path);

/* Renames a file to the first free PATH.damaged-N. */
bool file_set_aside(const char *path);

#endif
