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

bool file_remove(const char *path)
{
    return unlink(path) == 0 || errno == ENOENT;
}

static bool make_folders_above(const char *path)
{
    char *copy = sg_copy_string(path);
    bool made = true;
    for (char *slash = copy; made && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        made = file_exists(copy) || mkdir(copy, 0777) == 0 || errno == EEXIST;
        *slash = '/';
    }
    free(copy);
    return made;
}

int file_open(const char *path, int flags)
{
    int fd = open(path, flags | O_CLOEXEC, 0666);
    if (fd < 0 && errno == ENOENT && (flags & O_CREAT) && *path && make_folders_above(path))
        fd = open(path, flags | O_CLOEXEC, 0666);
    return fd;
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
    return written;
}

/* A rename outlasts a power cut only once its folder is synced. */
static bool sync_folder_of(const char *path)
{
    char *copy = sg_copy_string(path);
    int fd = file_open(dirname(copy), O_RDONLY);
    bool synced = fd >= 0 && (fsync(fd) == 0 || errno == EINVAL);
    file_close(fd);
    free(copy);
    return synced;
}

/* Frees the name of the draft. */
static bool replace_by(char *draft, const char *path, const char *before, const char *bytes,
                       size_t size)
{
    int fd = file_open(draft, O_WRONLY | O_CREAT | O_TRUNC);
    bool done = fd >= 0 && file_write(fd, bytes, size) == size && fsync(fd) == 0;
    file_close(fd);
    done = done && (!before || rename(path, before) == 0 || errno == ENOENT) &&
           rename(draft, path) == 0 && sync_folder_of(path);
    int cause = errno;
    if (!done)
        unlink(draft);
    free(draft);
    errno = cause;
    return done;
}

bool file_replace(const char *path, const char *bytes, size_t size)
{
    /* A symbolic link stays one. The draft has the process id, as others may be writing too. */
    char *target = realpath(path, NULL);
    if (target)
        path = target;
    bool done = replace_by(sg_format("%s.%ld.new", path, (long)getpid()), path, NULL, bytes, size);
    free(target);
    return done;
}

bool file_replace_keeping(const char *path, const char *before, const char *bytes, size_t size)
{
    return replace_by(sg_format("%s.new", path), path, before, bytes, size);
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
