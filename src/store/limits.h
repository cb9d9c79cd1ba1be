/* What a server allows. Each has a usual value, which the file `limits` can change. */
#ifndef SG_STORE_LIMITS_H
#define SG_STORE_LIMITS_H

#include <stdbool.h>

#include <sandglass/faults.h>

enum limit {
    LIMIT_PLAYERS,
    LIMIT_SIGN_UPS,
    LIMIT_COMMANDS,
    LIMIT_WRITING_KB,
    LIMIT_JOURNAL_KB,
    LIMIT_MEMORY_KB,
    LIMIT_RUNS,
    LIMIT_STORAGE_KB,
};
enum { LIMITS = LIMIT_STORAGE_KB + 1, KB = 1000 };

struct limits {
    int of[LIMITS];
};

extern const struct limit_row {
    const char *name, *help;
    int usual, least, most;
} limit_table[LIMITS];

/* False, with a fault, if the file is there and is wrong. The limits can be used either way. */
bool limits_read(struct limits *limits, const char *root, struct sg_faults *faults);

/* Changes one, by its name, in the file. False, with a fault, on a failure. */
bool limits_set(const char *root, const char *name, const char *value, struct sg_faults *faults);

#endif
