/* The names that a stranger may choose, and which names could be taken for each other. */
#ifndef SG_SERVER_NAME_H
#define SG_SERVER_NAME_H

#include <stdbool.h>

#include <sandglass/faults.h>

/* A new name is in one alphabet, with any digits, '-', '_' and '.'. False, with a fault, if not. */
bool name_check_new(const char *name, struct sg_faults *faults);

/* The same for all names that look alike: no letter case, accents or punctuation, and one letter
 * for each group such as I, l and 1. For the caller to free. */
char *name_skeleton(const char *name);

#endif
