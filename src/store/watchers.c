#include "store/watchers.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "os/file.h"
#include "store/paths.h"

static int open_file(const char *root, const char *name, int flags)
{
    char *path = paths_player(root, name, "watchers");
    int fd = file_open(path, flags);
    free(path);
    return fd;
}

int watchers_join(const char *root, const char *name)
{
    int fd = open_file(root, name, O_RDONLY | O_CREAT);
    if (fd >= 0)
        fcntl(fd, F_SETLK,
              &(struct flock){
                  .l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = getpid(), .l_len = 1});
    return fd;
}

/* F_GETLK names any one lock in a range, so this goes on at both sides of it. */
static int count_between(int fd, off_t from, off_t to)
{
    struct flock found = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = from, .l_len = to - from};
    if (from >= to || fcntl(fd, F_GETLK, &found) != 0 || found.l_type == F_UNLCK ||
        found.l_len != 1)
        return 0;
    return count_between(fd, from, found.l_start) + 1 + count_between(fd, found.l_start + 1, to);
}

int watchers_count(const char *root, const char *name)
{
    int fd = open_file(root, name, O_RDONLY);
    int count = fd < 0 ? 0 : count_between(fd, 0, INT_MAX);
    file_close(fd);
    return count;
}
