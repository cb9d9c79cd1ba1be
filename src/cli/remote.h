/* The commands that a visitor can give to ssh. Nothing but these runs, and none takes a path. */
#ifndef SG_CLI_REMOTE_H
#define SG_CLI_REMOTE_H

#include "cli/cli.h"

struct visitor {
    const char *root, *key;
    const char *name; /* NULL for a stranger */
};

/* STATUS_USAGE and STATUS_FAILED come with a fault. */
enum status remote_run(const struct visitor *visitor, const char *line, struct sg_faults *faults);

#endif
