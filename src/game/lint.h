/* Finding what loads, but would do nothing or not what its author meant. */
#ifndef SG_GAME_LINT_H
#define SG_GAME_LINT_H

#include "blueprint/library.h"

/* Adds a warning, with its file and line, for each such thing. */
void sg_lint(const struct library *library, struct sg_faults *warnings);

#endif
