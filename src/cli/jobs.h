/* Worker processes, each with a pipe back to this one. */
#ifndef SG_CLI_JOBS_H
#define SG_CLI_JOBS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "base/vec.h"

struct job {
    pid_t process;
    FILE *results;
};

typedef VEC(struct job) job_list;

/* Forks. The parent gets NULL and one more job. The worker gets the stream to write its results
 * to, and must end with _exit(). On a failure there is no new job, and errno says why. */
FILE *jobs_fork(job_list *jobs);

/* Ends the workers, finished or not. */
void jobs_end(job_list *jobs);

#endif
