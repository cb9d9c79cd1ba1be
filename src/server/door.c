#include "server/door.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "base/faults.h"
#include "os/file.h"
#include "os/text_file.h"
#include "store/live.h"
#include "store/paths.h"
#include "store/seed.h"

enum { REASON_LIMIT = 4096 };

void door_prepare(const char *root)
{
    char *seats = sg_format("%s/seats", root), *dailies = sg_format("%s/" DAILIES_FOLDER, root);
    if (!file_exists(seats))
        file_close(file_open(seats, O_WRONLY | O_CREAT)); /* and the folders above it */
    if (!file_exists(dailies))
        mkdir(dailies, 0777);
    live_start_index(root);
    free(dailies);
    free(seats);
}

/* A seat is a lock on one byte of a file, so a crash frees it. The search starts anywhere, to find
 * a free one soon. A folder that cannot be written has no seats, and turns nobody away. */
static bool take_seat(const char *root, int seats)
{
    char *path = sg_format("%s/seats", root);
    int fd = file_open(path, O_RDWR);
    free(path);
    int first = (int)(seed_random().number % (unsigned)seats);
    for (int i = 0; fd >= 0 && i < seats; i++) {
        struct flock seat = {
            .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (first + i) % seats, .l_len = 1};
        if (fcntl(fd, F_SETLK, &seat) == 0 || (errno != EACCES && errno != EAGAIN))
            return true;
    }
    file_close(fd);
    return fd < 0;
}

bool door_enter(const char *root, struct limits *limits, struct sg_faults *faults)
{
    if (!limits_read(limits, root, faults))
        return false;
    int seats = limits->of[LIMIT_PLAYERS];
    if (take_seat(root, seats))
        return true;
    sg_fault(
        faults, NO_ORIGIN,
        "this server is full, with %d player%s at once; try again later. A stored run will wait",
        seats, sg_plural(seats));
    return false;
}

bool door_admits(const char *root, const char *name, struct sg_faults *faults)
{
    char *path = paths_player(root, name, BAN_FILE);
    struct text reason = {0};
    bool banned = file_exists(path);
    if (banned) {
        text_file_read(path, REASON_LIMIT, &reason);
        int length = (int)strcspn(sg_text_string(&reason), "\n");
        sg_fault(faults, NO_ORIGIN, "%s is banned from this server%s%.*s", name, length ? ": " : "",
                 length, sg_text_string(&reason));
    }
    sg_text_free(&reason);
    free(path);
    return !banned;
}
