#include "os/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/clock.h"

enum { OUTPUT_PATIENCE_US = 400000 };

static const struct {
    int number;
    enum leave leave;
} reasons[] = {
    {SIGHUP, LEAVE_HANG_UP},      {SIGINT, LEAVE_INTERRUPTED}, {SIGTERM, LEAVE_INTERRUPTED},
    {SIGQUIT, LEAVE_INTERRUPTED}, {SIGALRM, LEAVE_IDLE},       {SIGNAL_TAKE_OVER, LEAVE_TAKEN_OVER},
};

static volatile sig_atomic_t leave, idle_limit, resized, continued;
static int touched_on_key = -1;
static int64_t touched_at; /* by clock_now() */

/* Points output that nobody is reading at /dev/null, where a blocked write then restarts. */
static void discard_stuck_output(int number)
{
    (void)number;
    int cause = errno;
    for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++) {
        bool stuck = poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, 0) == 0;
        int sink = stuck ? open("/dev/null", O_WRONLY) : -1;
        if (sink >= 0) {
            dup2(sink, fd);
            close(sink);
        }
    }
    errno = cause;
}

/* Curses and stdio can wait in write() for ever, and would never see the request to leave. */
static void watch_output(void)
{
    struct timeval patience = {0, OUTPUT_PATIENCE_US};
    sigaction(SIGALRM,
              &(struct sigaction){.sa_handler = discard_stuck_output, .sa_flags = SA_RESTART},
              NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){patience, patience}, NULL);
}

static void note_signal(int number)
{
    for (int i = 0; i < COUNT_OF(reasons); i++) {
        if (reasons[i].number == number && leave == LEAVE_NOT) {
            leave = reasons[i].leave;
            watch_output();
        }
    }
}

static void note_terminal_change(int number)
{
    *(number == SIGWINCH ? &resized : &continued) = true;
}

static sigset_t caught_signals(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(reasons); i++)
        sigaddset(&set, reasons[i].number);
    return set;
}

void signals_catch(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_mask = caught_signals()};
    for (int i = 0; i < COUNT_OF(reasons); i++)
        sigaction(reasons[i].number, &action, NULL);
    sigprocmask(SIG_UNBLOCK, &action.sa_mask, NULL);
    /* With these ignored, write() fails instead, and its caller handles that. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_host(int idle_seconds)
{
    signal(SIGTSTP, SIG_IGN);
    idle_limit = idle_seconds;
    signals_note_key();
}

void signals_note_key(void)
{
    if (idle_limit)
        alarm((unsigned)idle_limit);
    if (idle_limit && leave != LEAVE_NOT)
        watch_output(); /* alarm() has just replaced its timer */
    /* Readers count whole seconds, and each touch is a write for the file system. */
    if (touched_on_key >= 0 && touched_at != clock_now()) {
        futimens(touched_on_key, NULL);
        touched_at = clock_now();
    }
}

void signals_touch_on_key(int fd)
{
    touched_on_key = fd;
    touched_at = 0;
}

void signals_watch_terminal(void)
{
    struct sigaction action = {.sa_handler = note_terminal_change, .sa_flags = SA_RESTART};
    sigaction(SIGWINCH, &action, NULL);
    sigaction(SIGCONT, &action, NULL);
}

static bool take_flag(volatile sig_atomic_t *flag)
{
    bool was_set = *flag;
    if (was_set)
        *flag = false;
    return was_set;
}

bool signals_resized(void)
{
    return take_flag(&resized);
}

bool signals_continued(void)
{
    return take_flag(&continued);
}

enum leave signals_leave(void)
{
    return (enum leave)leave;
}

bool signals_wait(int fd, int timeout_ms)
{
    sigset_t caught = caught_signals(), before;
    struct timespec limit = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(fd, &readable);
    sigaddset(&caught, SIGWINCH);
    sigaddset(&caught, SIGCONT);
    sigprocmask(SIG_BLOCK, &caught, &before);
    bool ready =
        leave == LEAVE_NOT && !resized && !continued &&
        pselect(fd + 1, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &limit, &before) > 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return ready;
}
