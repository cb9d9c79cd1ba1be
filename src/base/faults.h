/* Adding to a list of faults. */
#ifndef SG_BASE_FAULTS_H
#define SG_BASE_FAULTS_H

#include <sandglass/faults.h>

#include "base/text.h"

/* Where something was written. A NULL file or a line of 0 is left out of the message. */
struct origin {
    const char *file;
    int line;
};

#define NO_ORIGIN ((struct origin){0})

/* Whatever the message quotes, it comes out as one line of plain text. */
void sg_fault(struct sg_faults *faults, struct origin origin, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
