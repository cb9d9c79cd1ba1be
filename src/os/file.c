#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/vec.h"
#include "os/ration.h"

/* Permissions for a new folder. A new file gets the same without the x bits. */
enum access { SHARED = 0777, PRIVATE = 0700 };

static bool puts_off_folders;
static VEC(char *) unsynced_folders;

void file_close(int fd)
{
    int cause = errno;
    if (fd >= 0)
        close(fd);
    errno = cause;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_same(const char *path, const char *other)
{
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool file_remove(const char *path)
{
    return unlink(path) == 0 || errno == ENOENT;
}

static bool sync_parent(const char *path)
{
    char *copy = sg_copy_string(path);
    int fd = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    /* A folder that may be written but not listed cannot be synced, nor can some file systems'. */
    bool synced = fd < 0 ? errno == EACCES : fsync(fd) == 0 || errno == EINVAL;
    file_close(fd);
    free(copy);
    return synced;
}

void file_put_off_folders(void)
{
    puts_off_folders = true;
}

bool file_sync_folders(void)
{
    puts_off_folders = false;
    for (; unsynced_folders.count; free(unsynced_folders.items[--unsynced_folders.count]))
        if (!sync_parent(unsynced_folders.items[unsynced_folders.count - 1]) && errno != ENOENT)
            return false;
    VEC_FREE(unsynced_folders);
    return true;
}

bool file_sync_name(const char *path)
{
    return file_sync_folders() && sync_parent(path);
}

static bool make_folder(const char *path, enum access access)
{
    if (mkdir(path, access) != 0)
        return errno == EEXIST;
    if (puts_off_folders)
        VEC_PUSH(unsynced_folders, sg_copy_string(path));
    if (puts_off_folders || sync_parent(path))
        return true;
    /* Left in place, it would pass for synced at the next try. */
    int cause = errno;
    rmdir(path);
    errno = cause;
    return false;
}

static bool make_folders_above(const char *path, enum access access)
{
    char *copy = sg_copy_string(path);
    bool made = true;
    for (char *slash = copy; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = file_exists(copy) || make_folder(copy, access);
        *slash = '/';
    }
    free(copy);
    return made;
}

bool file_make_private_folder(const char *path)
{
    return file_exists(path) || (make_folders_above(path, PRIVATE) && make_folder(path, PRIVATE));
}

/* Without O_NONBLOCK, a named pipe or another process's lease could stall the game. */
static int open_as(const char *path, int flags, enum access access)
{
    flags |= O_CLOEXEC | O_NONBLOCK;
    mode_t mode = access & 0666;
    int fd = open(path, flags, mode);
    if (fd < 0 && errno == ENOENT && (flags & O_CREAT) && *path && make_folders_above(path, access))
        fd = open(path, flags, mode);
    return fd;
}

int file_open(const char *path, int flags)
{
    return open_as(path, flags, SHARED);
}

int file_open_private(const char *path, int flags)
{
    return open_as(path, flags, PRIVATE);
}

FILE *file_open_stream(const char *path)
{
    int fd = file_open(path, O_RDONLY);
    return fd < 0 ? NULL : fdopen(fd, "r");
}

bool file_read_rest(int fd, size_t limit, struct text *contents)
{
    char block[16384];
    ssize_t size;
    while ((size = read(fd, block, sizeof block)) > 0) {
        if ((size_t)size > limit) {
            errno = EFBIG;
            return false;
        }
        limit -= (size_t)size;
        sg_text_add_bytes(contents, block, (size_t)size);
    }
    return size == 0;
}

bool file_read(const char *path, size_t limit, struct text *contents)
{
    int fd = file_open(path, O_RDONLY);
    bool done = fd >= 0 && file_read_rest(fd, limit, contents);
    file_close(fd);
    return done;
}

size_t file_write(int fd, const char *bytes, size_t size)
{
    size_t written = 0;
    for (ssize_t more; written < size && (more = write(fd, bytes + written, size - written)) > 0;)
        written += (size_t)more;
    ration_spend(written);
    return written;
}

bool file_append(int fd, const char *lines, size_t size)
{
    char last = '\n';
    off_t length = lseek(fd, 0, SEEK_END);
    if (length > 0 && pread(fd, &last, 1, length - 1) != 1)
        return false;
    if ((last == '\n' || file_write(fd, "\n", 1) == 1) && file_write(fd, lines, size) == size)
        return true;
    int cause = errno;
    if (ftruncate(fd, length) == 0)
        errno = cause;
    return false;
}

bool file_is_at(int fd, const char *path)
{
    struct stat opened, named;
    return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

struct replacement {
    const char *path;
    const char *backup; /* where the old file goes; may be NULL */
    const char *bytes;
    size_t size;
    enum access access;
};

static bool replace_through(const char *draft, struct replacement file)
{
    int fd = open_as(draft, O_WRONLY | O_CREAT | O_TRUNC, file.access);
    bool done = fd >= 0 && file_write(fd, file.bytes, file.size) == file.size && fsync(fd) == 0;
    file_close(fd);
    done = done && (!file.backup || rename(file.path, file.backup) == 0 || errno == ENOENT) &&
           rename(draft, file.path) == 0 && file_sync_name(file.path);
    int cause = errno;
    if (!done)
        unlink(draft);
    errno = cause;
    return done;
}

/* Replaces the target of a symbolic link, and not the link. */
static bool replace(struct replacement file)
{
    ration_wait();
    char *target = realpath(file.path, NULL);
    if (target)
        file.path = target;
    /* Other processes may be replacing the same file, so each has a draft of its own. */
    char *draft = sg_format("%s.%ld.new", file.path, (long)getpid());
    bool done = replace_through(draft, file);
    free(draft);
    free(target);
    return done;
}

bool file_replace(const char *path, const char *bytes, size_t size)
{
    return replace((struct replacement){path, NULL, bytes, size, SHARED});
}

bool file_replace_private(const char *path, const char *bytes, size_t size)
{
    return replace((struct replacement){path, NULL, bytes, size, PRIVATE});
}

bool file_replace_keeping(const char *path, const char *backup, const char *bytes, size_t size)
{
    char *draft = sg_format("%s.new", path);
    bool done = replace_through(draft, (struct replacement){path, backup, bytes, size, PRIVATE});
    free(draft);
    return done;
}

bool file_set_aside(const char *path)
{
    struct text aside = {0};
    int number = 0;
    do {
        sg_text_clear(&aside);
        sg_text_add(&aside, "%s.damaged-%d", path, ++number);
    } while (file_exists(aside.bytes));
    bool done = rename(path, aside.bytes) == 0 || errno == ENOENT;
    sg_text_free(&aside);
    return done;
}
