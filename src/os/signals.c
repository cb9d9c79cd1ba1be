#include "os/signals.h"

#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

static const struct {
    int number;
    enum leave leave;
} reasons[] = {
    {SIGHUP, LEAVE_HANG_UP},      {SIGINT, LEAVE_INTERRUPTED}, {SIGTERM, LEAVE_INTERRUPTED},
    {SIGQUIT, LEAVE_INTERRUPTED}, {SIGALRM, LEAVE_IDLE},       {SIGNAL_TAKE_OVER, LEAVE_TAKEN_OVER},
};

static volatile sig_atomic_t leave, idle_limit;
static int touched_on_key = -1;

static void note_signal(int number)
{
    for (int i = 0; i < COUNT_OF(reasons); i++)
        if (reasons[i].number == number && leave == LEAVE_NOT)
            leave = reasons[i].leave;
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
    /* These two become failed writes, which are handled where they happen. */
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
    if (touched_on_key >= 0)
        futimens(touched_on_key, NULL);
}

void signals_touch_on_key(int fd)
{
    touched_on_key = fd;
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
    sigprocmask(SIG_BLOCK, &caught, &before);
    bool ready = leave == LEAVE_NOT && pselect(fd + 1, &readable, NULL, NULL,
                                               timeout_ms < 0 ? NULL : &limit, &before) > 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return ready;
}
