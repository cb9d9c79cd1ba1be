/* A list of what was wrong with some input. Functions that read input add to one. */
#ifndef SANDGLASS_FAULTS_H
#define SANDGLASS_FAULTS_H

#pragma GCC visibility push(default)

struct sg_faults;

/* Like every function of the library, this aborts if memory runs out. */
struct sg_faults *sg_faults_new(void);
void sg_faults_free(struct sg_faults *faults);

int sg_faults_count(const struct sg_faults *faults);

/* One line, "FILE:LINE: message" where those are known, free of control characters.
 * The list owns it. */
const char *sg_faults_at(const struct sg_faults *faults, int index);

#pragma GCC visibility pop

#endif
