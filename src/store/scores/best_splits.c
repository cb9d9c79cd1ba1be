#include "store/scores/best_splits.h"

#include <errno.h>
#include <inttypes.h>

#include "os/file.h"
#include "store/paths.h"
#include "store/scores/debrief.h"

#define SPLITS_FILE "splits"

enum { FILE_LIMIT = 1 << 24 };

static const char *keep_text(struct best_splits *bests, const struct record *record,
                             const char *key)
{
    const char *text = record_text(record, key) ? record_text(record, key) : "";
    return sg_pool_string(&bests->pool, text);
}

static void read_line(struct best_splits *bests, char *line)
{
    struct record record = {0};
    if (record_split(&record, line) && record_int(&record, "ms") > 0)
        VEC_PUSH(bests->list, (struct best_split){.mode = keep_text(bests, &record, "mode"),
                                                  .rules = record_int(&record, "rules"),
                                                  .depth = record_int(&record, "depth"),
                                                  .mods = record_hash(&record, "mods"),
                                                  .ms = record_int(&record, "ms"),
                                                  .par_ms = record_int(&record, "par_ms"),
                                                  .floor = keep_text(bests, &record, "floor"),
                                                  .run = keep_text(bests, &record, "run"),
                                                  .beaten_ms = record_int(&record, "beaten_ms")});
    record_free(&record);
}

bool best_splits_read(struct best_splits *bests, const char *root, const char *name)
{
    if (!root)
        return true;
    char *path = paths_player(root, name, SPLITS_FILE);
    struct text file = {0};
    bool read = file_read(path, FILE_LIMIT, &file) || errno == ENOENT;
    for (size_t start = 0, end = 0; read && end < file.length; end++) {
        if (file.bytes[end] != '\n')
            continue;
        if (record_is_sealed(file.bytes + start, end + 1 - start)) {
            file.bytes[end] = '\0';
            read_line(bests, file.bytes + start);
        }
        start = end + 1;
    }
    sg_text_free(&file);
    free(path);
    return read;
}

void best_splits_free(struct best_splits *bests)
{
    VEC_FREE(bests->list);
    sg_pool_free(&bests->pool);
}

static struct best_split split_of(const struct run_header *run, const struct sg_view *view,
                                  int index)
{
    const struct sg_split *split = &view->splits[index];
    return (struct best_split){.mode = view->mode,
                               .rules = view->rules,
                               .depth = debrief_depth_of(view, index),
                               .mods = run->mods,
                               .ms = split->ms,
                               .par_ms = split->par_ms,
                               .floor = split->floor,
                               .run = run->id};
}

static struct best_split *find_rival(const struct best_splits *bests,
                                     const struct best_split *split)
{
    EACH (best, bests->list)
        if (best->depth == split->depth && best->rules == split->rules &&
            best->mods == split->mods && strcmp(best->mode, split->mode) == 0)
            return best;
    return NULL;
}

int best_splits_to_beat(const struct best_splits *bests, const struct run_header *run,
                        const struct sg_view *view, int split)
{
    struct best_split own = split_of(run, view, split);
    const struct best_split *best = run->setup.floor ? NULL : find_rival(bests, &own);
    return !best ? 0 : strcmp(best->run, run->id) == 0 ? best->beaten_ms : best->ms;
}

static bool write_file(const struct best_splits *bests, const char *root, const char *name)
{
    struct text file = {0};
    EACH (best, bests->list) {
        struct text line = {0};
        record_add(&line, "mode", "%s", best->mode);
        record_add(&line, "rules", "%d", best->rules);
        record_add(&line, "depth", "%d", best->depth);
        record_add(&line, "mods", "%016" PRIx64, best->mods);
        record_add(&line, "ms", "%d", best->ms);
        record_add(&line, "par_ms", "%d", best->par_ms);
        record_add(&line, "floor", "%s", best->floor);
        record_add(&line, "run", "%s", best->run);
        record_add(&line, "beaten_ms", "%d", best->beaten_ms);
        record_seal(&line);
        sg_text_add_bytes(&file, line.bytes, line.length);
        sg_text_free(&line);
    }
    char *path = paths_player(root, name, SPLITS_FILE);
    bool written = file_replace(path, file.bytes, file.length);
    free(path);
    sg_text_free(&file);
    return written;
}

/* Returns whether the split is a new best. */
static bool offer(struct best_splits *bests, struct best_split split)
{
    struct best_split *best = find_rival(bests, &split);
    if (!split.ms || (best && best->ms <= split.ms))
        return false;
    split.beaten_ms = best ? best->ms : 0;
    if (best)
        *best = split;
    else
        VEC_PUSH(bests->list, split);
    return true;
}

bool best_splits_enter(const char *root, const struct run_header *run, const struct sg_view *view)
{
    if (run_listing(run, view) >= LISTING_SCRIPTED || !debrief_has_par(view))
        return true;
    struct best_splits bests = {0};
    bool done = best_splits_read(&bests, root, run->name), improved = false;
    for (int i = 0; done && i < view->split_count - (view->state != SG_WON); i++)
        improved |= offer(&bests, split_of(run, view, i));
    done = done && (!improved || write_file(&bests, root, run->name));
    best_splits_free(&bests);
    return done;
}
