#include "cli/jobs.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static FILE *open_end(int fd, const char *mode)
{
    FILE *stream = fdopen(fd, mode);
    if (!stream)
        abort(); /* out of memory */
    return stream;
}

FILE *jobs_fork(job_list *jobs)
{
    int ends[2];
    if (pipe(ends) != 0)
        return NULL;
    pid_t process = fork();
    if (process == 0) {
        /* Only the parent may hold the reading ends, so that SIGPIPE ends the workers if it dies.
         */
        EACH (job, *jobs)
            fclose(job->results);
        close(ends[0]);
        return open_end(ends[1], "w");
    }
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    else
        VEC_PUSH(*jobs, (struct job){process, open_end(ends[0], "r")});
    return NULL;
}

void jobs_end(job_list *jobs)
{
    EACH (job, *jobs) {
        kill(job->process, SIGKILL);
        waitpid(job->process, NULL, 0);
        fclose(job->results);
    }
    VEC_FREE(*jobs);
}
