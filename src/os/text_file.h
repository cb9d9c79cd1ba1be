/* Small text files that people write, as their editors save them. */
#ifndef SG_OS_TEXT_FILE_H
#define SG_OS_TEXT_FILE_H

#include "base/text.h"

/* Fills an empty text with the file as UTF-8, without a byte order mark or carriage returns.
 * False, with errno, on a failure. */
bool text_file_read(const char *path, size_t limit, struct text *contents);

#endif
