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

static struct timespec modification_time(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtim : (struct timespec){0};
}

struct lock lock_new(char *path)
{
    return (struct lock){.path = path, .fd = -1, .modified = modification_time(path)};
}

static void release(struct lock *lock)
{
    if (lock->fd >= 0)
        signals_touch_on_key(-1);
    file_close(lock->fd);
    lock->fd = -1;
}

void lock_free(struct lock *lock)
{
    release(lock);
    free(lock->path);
    lock->path = NULL;
}

/* Only a write lock is a player's. Their process id is 0 if it is unknown here, as it is in another
 * container or on another host. */
static enum lock_state find_holder(const char *path, pid_t *holder, struct text *line)
{
    struct flock claim = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    *holder = 0;
    int fd = file_open(path, O_RDONLY);
    if (fd < 0)
        return errno == ENOENT || errno == ENOTDIR ? LOCK_FREE : LOCK_UNREADABLE;
    bool held = fcntl(fd, F_GETLK, &claim) == 0 && claim.l_type != F_UNLCK;
    if (held && line)
        file_read_rest(fd, ANNOUNCEMENT_LIMIT, line);
    file_close(fd);
    if (held && claim.l_pid > 0)
        *holder = claim.l_pid;
    return held ? LOCK_HELD : LOCK_FREE;
}

enum lock_state lock_probe(const char *path, struct text *line)
{
    pid_t holder;
    return find_holder(path, &holder, line);
}

/* Anyone who can watch can also put a read lock on the file, which would shut its player out. */
static bool is_blocked_by_reader(int fd)
{
    struct flock claim = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(fd, F_GETLK, &claim) == 0 && claim.l_type == F_RDLCK;
}

static int open_for_locking(const char *path)
{
    int fd = file_open(path, O_RDWR | O_CREAT);
    if (fd < 0 || !is_blocked_by_reader(fd) || !file_remove(path))
        return fd;
    file_close(fd);
    return file_open(path, O_RDWR | O_CREAT);
}

bool lock_take(struct lock *lock)
{
    int fd = open_for_locking(lock->path);
    if (fd < 0) {
        int cause = errno;
        errno = lock_probe(lock->path, NULL) == LOCK_HELD ? EBUSY : cause;
        return false;
    }
    if (fcntl(fd, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) != 0) {
        if (errno == EACCES || errno == EAGAIN)
            errno = EBUSY;
        file_close(fd);
        return false;
    }
    struct stat opened;
    lock->fd = fd;
    lock->inode = fstat(fd, &opened) == 0 ? opened.st_ino : 0;
    lock_announce(lock, "");
    futimens(fd, NULL);
    signals_touch_on_key(fd);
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
    if (find_holder(lock->path, &first, NULL) == LOCK_HELD && first) {
        kill(first, SIGNAL_TAKE_OVER);
        kill(first, SIGCONT);
    }
    if (take_within(lock, PATIENCE_MS))
        return true;
    /* The holder is stuck. Killing it loses nothing, as its journal has every turn. */
    if (first && find_holder(lock->path, &holder, NULL) == LOCK_HELD && holder == first)
        kill(holder, SIGKILL);
    return take_within(lock, PATIENCE_MS);
}

bool lock_still_held(struct lock *lock)
{
    struct stat named;
    if (lock->fd < 0)
        return false;
    if (stat(lock->path, &named) == 0 && named.st_ino == lock->inode)
        return true;
    release(lock);
    lock->modified = (struct timespec){0}; /* that of a missing file, for lock_take_late() */
    return false;
}

bool lock_take_late(struct lock *lock)
{
    struct timespec now = modification_time(lock->path);
    if (now.tv_sec == lock->modified.tv_sec && now.tv_nsec == lock->modified.tv_nsec)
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
