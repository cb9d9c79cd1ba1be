/* Finding what loads, but would do nothing or not what its author meant. */
#ifndef SG_PARTS_CHECK_H
#define SG_PARTS_CHECK_H

#include "blueprint/library.h"

/* Adds a warning, with its file and line, for each such thing. */
void sg_parts_check(const struct library *library, struct sg_faults *warnings);

#endif
