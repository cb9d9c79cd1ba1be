#include "store/scores/xlogfile.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"

#define XLOGFILE "%s/xlogfile"
#define PENDING_FOLDER "%s/pending-scores"

enum { PATIENCE_MS = 1000, PENDING_SIZE_LIMIT = 65536, FIRST_STEP_BACK = 65536, PROBE_SIZE = 4096 };

/* A record that is yet to be entered. */
struct pending {
    char *id, *line;
    bool entered; /* it has been found in the file */
};

typedef VEC(struct pending) pending_list;

/* Once a day is over its seed is told, so an attempt that ends later is like any on a chosen seed.
 */
static enum listing in_time(const struct run_header *run, enum listing listing)
{
    bool late = run->seed.day && run->seed.day < clock_day(clock_now());
    return late && listing == LISTING_DAILY ? LISTING_SEEDED : listing;
}

static void write_score(const struct run_header *run, const struct sg_view *view, struct text *line)
{
    enum listing listing = in_time(run, run_listing(run, view));
    record_add(line, "version", "%s", SG_VERSION);
    record_add(line, "name", "%s", run->name);
    record_add(line, "mode", "%s", view->mode);
    record_add(line, "role", "%s", view->preset);
    record_add(line, "listing", "%s", listing_names[listing]);
    if (listing == LISTING_MODDED)
        record_add(line, "seeds", "%s", listing_names[in_time(run, run->listing)]);
    if (run->mods)
        record_add(line, "mods", "%016" PRIx64, run->mods);
    record_add(line, "rules", "%d", run->rules);
    record_add(line, "curse", "%d", view->curse);
    record_add(line, "state", "%s", view->state == SG_WON ? "won" : "lost");
    record_add(line, "points", "%d", view->score);
    record_add(line, "death", "%s", view->cause ? view->cause : "escaped");
    record_add(line, "maxlvl", "%d", view->depth);
    record_add(line, "deathlev", "%d", view->depth);
    record_add(line, "crystals", "%d", view->crystals);
    record_add(line, "sand", "%d", view->sand_ms);
    record_add(line, "turns", "%d", view->turn);
    record_add(line, "deaths", "%d", view->deaths);
    record_add(line, "hp", "%d", view->hp);
    record_add(line, "maxhp", "%d", view->max_hp);
    struct text feats = {0};
    EACH (feat, view->feats)
        sg_text_add(&feats, "%s%s", feats.length ? "," : "", feat->name);
    if (feats.length)
        record_add(line, "feats", "%s", feats.bytes);
    sg_text_free(&feats);
    seed_write(&run->seed, line);
    record_add(line, "starttime", "%" PRId64, run->started);
    record_add(line, "endtime", "%" PRId64, clock_now());
    record_add(line, "deathdate", "%d", clock_day(clock_now()));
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
            VEC_PUSH(list,
                     (struct pending){sg_copy_string(file->d_name), sg_text_take(&line), false});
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

static void note_entered(const struct record *record, void *context)
{
    const char *id = record_text(record, "id");
    EACH (pending, *(pending_list *)context)
        pending->entered |= id && strcmp(id, pending->id) == 0;
}

/* When the first run after this byte ended; 0 if that cannot be told. */
static int64_t end_time_at(int fd, off_t place)
{
    static const char key[] = "\tendtime=";
    char bytes[PROBE_SIZE + 1] = "";
    const char *field = pread(fd, bytes, PROBE_SIZE, place) > 0 ? strstr(bytes, key) : NULL;
    return field && strchr(field, '\n') ? strtoll(field + strlen(key), NULL, 10) : 0;
}

/* Runs are entered as they end, so the search can begin at any that ended early enough. */
static off_t starting_place(int fd, const struct xlogfile_search *search)
{
    off_t size = lseek(fd, 0, SEEK_END);
    if (search->last_bytes)
        return size > search->last_bytes ? size - search->last_bytes : 0;
    for (off_t back = FIRST_STEP_BACK; search->since && back < size; back *= 2) {
        int64_t ended = end_time_at(fd, size - back);
        if (ended && ended < search->since)
            return size - back;
    }
    return 0;
}

struct reading {
    pending_list pending;
    record_visitor *visit;
    void *context;
};

static void visit_entered(const struct record *record, void *context)
{
    struct reading *reading = context;
    if (reading->pending.count)
        note_entered(record, &reading->pending);
    reading->visit(record, reading->context);
}

bool xlogfile_search(const char *root, struct xlogfile_search search, record_visitor *visit,
                     void *context, struct sg_faults *faults)
{
    /* The pending ones first, or one that is being entered just now could be missed in both. */
    struct reading reading = {read_pending(root), visit, context};
    const char *containing = search.containing ? search.containing : "";
    char *path = sg_format(XLOGFILE, root);
    int fd = file_open(path, O_RDONLY);
    bool done = fd < 0 ? errno == ENOENT
                       : record_file_search(fd, starting_place(fd, &search), containing,
                                            visit_entered, &reading);
    if (!done)
        sg_fault(faults, (struct origin){path, 0}, "%s", strerror(errno));
    file_close(fd);
    struct record record = {0};
    EACH (pending, reading.pending)
        if (!pending->entered && strstr(pending->line, containing) &&
            record_split(&record, pending->line))
            visit(&record, context);
    record_free(&record);
    free(path);
    free_pending(&reading.pending);
    return done;
}

static bool find_entered(int fd, off_t from, pending_list *list)
{
    return record_file_search(fd, from, list->count == 1 ? list->items->id : "", note_entered,
                              list);
}

static bool append_missing(int fd, const pending_list *list)
{
    struct text lines = {0};
    EACH (pending, *list)
        if (!pending->entered)
            sg_text_add(&lines, "%s", pending->line);
    bool done = !lines.length || file_append(fd, lines.bytes, lines.length);
    sg_text_free(&lines);
    return done;
}

/* The file is searched for these runs before it is locked, and under the lock only what has come
 * since. It is unlocked before the syncs, so that other players need not wait for the disk. */
static bool enter_all(const char *root, pending_list *list, int patience_ms)
{
    char *path = sg_format(XLOGFILE, root);
    int fd = file_open(path, O_RDWR | O_CREAT | O_APPEND);
    /* Its last line may have been half written. */
    off_t searched = fd < 0 ? 0 : lseek(fd, 0, SEEK_END) - PROBE_SIZE;
    bool done = fd >= 0 && find_entered(fd, 0, list) && record_file_lock(fd, path, patience_ms) &&
                find_entered(fd, searched, list) && append_missing(fd, list) &&
                record_file_unlock(fd) && fsync(fd) == 0 && file_sync_name(path);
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
    VEC_PUSH(list, (struct pending){sg_copy_string(run->id), sg_text_take(&line), false});
    bool done = enter_all(root, &list, PATIENCE_MS);
    if (!done && (errno == EBUSY || errno == ESTALE)) {
        char *path = pending_path(root, run->id);
        done = file_replace(path, list.items->line, strlen(list.items->line));
        free(path);
    }
    free_pending(&list);
    return done;
}

bool xlogfile_rename(const char *root, const char *name, const char *new_name)
{
    xlogfile_enter_pending(root);
    char *path = sg_format(XLOGFILE, root);
    int fd = record_file_open_locked(path);
    bool done = fd >= 0 && record_file_rename(fd, path, name, new_name);
    file_close(fd);
    free(path);
    return done;
}
