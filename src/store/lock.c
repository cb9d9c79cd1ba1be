#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/file.h"
#include "os/signals.h"

enum { PATIENCE_MS = 3000, RETRY_MS = 10, ANNOUNCEMENT_LIMIT = 65536 };

static struct timespec last_taken(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtim : (struct timespec){0};
}

struct lock lock_new(char *path)
{
    return (struct lock){.path = path, .fd = -1, .taken = last_taken(path)};
}

void lock_free(struct lock *lock)
{
    file_close(lock->fd);
    free(lock->path);
    *lock = (struct lock){.fd = -1};
}

/* The process id is 0 if the holder is out of sight, in another container or on another host. */
static bool find_holder(const char *path, pid_t *holder, struct text *line)
{
    struct flock claim = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int fd = file_open(path, O_RDONLY);
    bool held = fd >= 0 && fcntl(fd, F_GETLK, &claim) == 0 && claim.l_type != F_UNLCK;
    if (held && line)
        file_read_rest(fd, ANNOUNCEMENT_LIMIT, line);
    file_close(fd);
    *holder = held && claim.l_pid > 0 ? claim.l_pid : 0;
    return held;
}

bool lock_is_held(const char *path, struct text *line)
{
    pid_t holder;
    return find_holder(path, &holder, line);
}

bool lock_take(struct lock *lock)
{
    int fd = file_open(lock->path, O_RDWR | O_CREAT);
    if (fd < 0) {
        int cause = errno;
        errno = lock_is_held(lock->path, NULL) ? EBUSY : cause;
        return false;
    }
    if (fcntl(fd, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) != 0) {
        if (errno == EACCES || errno == EAGAIN)
            errno = EBUSY;
        file_close(fd);
        return false;
    }
    lock->fd = fd;
    lock_announce(lock, "");
    futimens(fd, NULL);
    return true;
}

static bool take_within(struct lock *lock, int ms)
{
    for (int64_t end = clock_ms() + ms; !lock_take(lock); clock_sleep(RETRY_MS))
        if (errno != EBUSY || clock_ms() > end)
            return false;
    return true;
}

bool lock_take_over(struct lock *lock)
{
    pid_t first, holder;
    if (find_holder(lock->path, &first, NULL) && first) {
        kill(first, SIGNAL_TAKE_OVER);
        kill(first, SIGCONT);
    }
    if (take_within(lock, PATIENCE_MS))
        return true;
    /* It is stuck, most likely in a write to a dead line. Its journal has every turn. */
    if (first && find_holder(lock->path, &holder, NULL) && holder == first)
        kill(holder, SIGKILL);
    return take_within(lock, PATIENCE_MS);
}

bool lock_still_held(struct lock *lock)
{
    struct stat ours, named;
    if (lock->fd < 0)
        return false;
    if (fstat(lock->fd, &ours) == 0 && stat(lock->path, &named) == 0 && ours.st_ino == named.st_ino)
        return true;
    file_close(lock->fd);
    *lock = (struct lock){.path = lock->path, .fd = -1};
    return false;
}

bool lock_take_late(struct lock *lock)
{
    struct timespec taken = last_taken(lock->path);
    if (taken.tv_sec == lock->taken.tv_sec && taken.tv_nsec == lock->taken.tv_nsec)
        return lock_take(lock);
    errno = EBUSY;
    return false;
}

void lock_announce(const struct lock *lock, const char *line)
{
    int cause = errno;
    if (lock->fd >= 0 && ftruncate(lock->fd, 0) == 0 && lseek(lock->fd, 0, SEEK_SET) == 0)
        file_write(lock->fd, line, strlen(line));
    errno = cause;
}
