#include "store/scores/xlogfile.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/signals.h"

#define XLOGFILE "%s/xlogfile"
#define PENDING_FOLDER "%s/pending-scores"

enum { PATIENCE_MS = 1000, RETRY_MS = 5, PENDING_SIZE_LIMIT = 65536 };

/* A record that is yet to be entered. */
struct pending {
    char *id, *line;
};

typedef VEC(struct pending) pending_list;

static void write_score(const struct run_header *run, const struct sg_view *view, struct text *line)
{
    record_add(line, "version", "%s", SG_VERSION);
    record_add(line, "name", "%s", run->name);
    record_add(line, "mode", "%s", view->mode);
    record_add(line, "role", "%s", view->preset);
    record_add(line, "listing", "%s", listing_names[run_listing(run, view)]);
    record_add(line, "rules", "%d", run->rules);
    record_add(line, "curse", "%d", view->curse);
    record_add(line, "state", "%s", view->state == SG_WON ? "won" : "lost");
    record_add(line, "points", "%d", view->score);
    record_add(line, "death", "%s", view->cause ? view->cause : "escaped");
    record_add(line, "maxlvl", "%d", view->depth);
    record_add(line, "turns", "%d", view->turn);
    record_add(line, "deaths", "%d", view->deaths);
    record_add(line, "hp", "%d", view->hp);
    record_add(line, "maxhp", "%d", view->max_hp);
    seed_write(&run->seed, line);
    record_add(line, "starttime", "%" PRId64, run->started);
    record_add(line, "endtime", "%" PRId64, clock_now());
    record_add(line, "id", "%s", run->id); /* last, so that an incomplete line has no valid id */
    sg_text_add(line, "\n");
}

static char *pending_path(const char *root, const char *id)
{
    return sg_format(PENDING_FOLDER "/%s", root, id);
}

static pending_list read_pending(const char *root)
{
    pending_list list = {0};
    char *folder_path = sg_format(PENDING_FOLDER, root);
    DIR *folder = opendir(folder_path);
    for (const struct dirent *file; folder && (file = readdir(folder));) {
        char *path = pending_path(root, file->d_name);
        struct text line = {0};
        if (run_is_id(file->d_name) && file_read(path, PENDING_SIZE_LIMIT, &line))
            VEC_PUSH(list, (struct pending){sg_copy_string(file->d_name), sg_text_take(&line)});
        sg_text_free(&line);
        free(path);
    }
    if (folder)
        closedir(folder);
    free(folder_path);
    return list;
}

static void free_pending(pending_list *list)
{
    EACH (pending, *list) {
        free(pending->id);
        free(pending->line);
    }
    VEC_FREE(*list);
}

/* A power cut can leave zero bytes in the middle of a file. They become line breaks. */
static bool read_lines(int fd, struct text *lines)
{
    bool done = file_read_rest(fd, SIZE_MAX, lines);
    for (size_t i = 0; i < lines->length; i++)
        if (!lines->bytes[i])
            lines->bytes[i] = '\n';
    return done;
}

/* Adds each record that is not among the lines yet. An incomplete last line is ended first, so that
 * it does not run into the new one. */
static void add_missing(struct text *lines, const pending_list *list)
{
    EACH (pending, *list) {
        char *field = sg_format("\tid=%s", pending->id);
        bool incomplete = lines->length && lines->bytes[lines->length - 1] != '\n';
        if (!strstr(sg_text_string(lines), field))
            sg_text_add(lines, "%s%s", incomplete ? "\n" : "", pending->line);
        free(field);
    }
}

bool xlogfile_read(const char *root, xlogfile_visitor *visit, void *context,
                   struct sg_faults *faults)
{
    /* The pending ones first, or one that is being entered just now could be missed in both. */
    pending_list pending = read_pending(root);
    char *path = sg_format(XLOGFILE, root);
    struct text lines = {0};
    int fd = file_open(path, O_RDONLY);
    bool done = fd < 0 ? errno == ENOENT : read_lines(fd, &lines);
    if (!done)
        sg_fault(faults, (struct origin){path, 0}, "%s", strerror(errno));
    file_close(fd);
    add_missing(&lines, &pending);
    struct record record = {0};
    for (char *rest = lines.bytes, *line; (line = strsep(&rest, "\n"));)
        if (record_split(&record, line))
            visit(&record, context);
    record_free(&record);
    sg_text_free(&lines);
    free(path);
    free_pending(&pending);
    return done;
}

static bool set_lock(int fd, short type)
{
    return fcntl(fd, F_SETLK, &(struct flock){.l_type = type, .l_whence = SEEK_SET}) == 0;
}

/* Fails with EBUSY when the time is up, or the player is leaving. */
static bool lock_within(int fd, int ms)
{
    for (int64_t end = clock_ms() + ms; !set_lock(fd, F_WRLCK); clock_sleep(RETRY_MS)) {
        if (errno != EACCES && errno != EAGAIN)
            return false;
        if (clock_ms() >= end || signals_leave() != LEAVE_NOT) {
            errno = EBUSY;
            return false;
        }
    }
    return true;
}

/* After a failed write, the file is cut back to what it was. */
static bool append_missing(int fd, const pending_list *list)
{
    struct text lines = {0};
    bool done = read_lines(fd, &lines);
    size_t old_size = lines.length;
    add_missing(&lines, list);
    size_t added = lines.length - old_size;
    if (done && added && file_write(fd, lines.bytes + old_size, added) != added) {
        int cause = errno;
        if (ftruncate(fd, (off_t)old_size) == 0)
            errno = cause;
        done = false;
    }
    sg_text_free(&lines);
    return done;
}

static bool enter_all(const char *root, const pending_list *list, int patience_ms)
{
    char *path = sg_format(XLOGFILE, root);
    int fd = file_open(path, O_RDWR | O_CREAT | O_APPEND);
    /* Unlocked before the syncs, so that other players need not wait for the disk. */
    bool done = fd >= 0 && lock_within(fd, patience_ms) && append_missing(fd, list) &&
                set_lock(fd, F_UNLCK) && fsync(fd) == 0 && file_sync_name(path);
    file_close(fd);
    free(path);
    return done;
}

void xlogfile_enter_pending(const char *root)
{
    pending_list list = read_pending(root);
    if (list.count && enter_all(root, &list, 0))
        EACH (pending, list) {
            char *path = pending_path(root, pending->id);
            file_remove(path);
            free(path);
        }
    free_pending(&list);
}

bool xlogfile_enter(const char *root, const struct run_header *run, const struct sg_view *view)
{
    xlogfile_enter_pending(root);
    struct text line = {0};
    write_score(run, view, &line);
    pending_list list = {0};
    VEC_PUSH(list, (struct pending){sg_copy_string(run->id), sg_text_take(&line)});
    bool done = enter_all(root, &list, PATIENCE_MS);
    if (!done && errno == EBUSY) {
        char *path = pending_path(root, run->id);
        done = file_replace(path, list.items->line, strlen(list.items->line));
        free(path);
    }
    free_pending(&list);
    return done;
}
