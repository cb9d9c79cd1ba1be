/* For the fuzzers of files with checksums, past which no random change would get. */
#ifndef SG_TESTS_FUZZ_SEALED_H
#define SG_TESTS_FUZZ_SEALED_H

#include <string.h>

#include "store/record.h"

/* The input with a true checksum on every line, for the caller to free. */
static inline struct text sealed_lines(const uint8_t *bytes, size_t size)
{
    struct text all = {0}, line = {0}, sealed = {0};
    sg_text_add_bytes(&all, bytes, size);
    for (char *rest = all.bytes, *next; (next = strsep(&rest, "\n"));) {
        const char *seal = strstr(next, "\tsum=");
        sg_text_clear(&line);
        sg_text_add_bytes(&line, next, seal ? (size_t)(seal - next) : strlen(next));
        record_seal(&line);
        sg_text_add_bytes(&sealed, line.bytes, line.length);
    }
    sg_text_free(&all);
    sg_text_free(&line);
    return sealed;
}

#endif
