#include "store/prune.h"

#include <sys/stat.h>

#include "os/clock.h"
#include "os/file.h"
#include "store/journal/journal.h"
#include "store/paths.h"
#include "store/scores/scores.h"

/* A finished run. */
struct kept_run {
    const char *id;
    off_t size; /* of its journal; 0 if that is gone */
};

struct shelf {
    VEC(struct kept_run) runs; /* the oldest first */
    struct pool pool;
    int journals, morgues;
    off_t size;
};

static bool is_from_release_1(const char *path)
{
    struct sg_faults *ignored = sg_faults_new();
    struct journal_reader reader;
    struct run_header run;
    struct pool pool = {0};
    bool old =
        journal_open(&reader, path, &run, &pool, ignored) && !record_text(&reader.record, "rules");
    journal_close(&reader);
    sg_pool_free(&pool);
    sg_faults_free(ignored);
    return old;
}

static bool has_ended(const char *root, const char *name, const char *id)
{
    char *morgue = paths_morgue(root, name, id);
    bool ended = file_exists(morgue);
    free(morgue);
    return ended;
}

static void take_stock(struct shelf *shelf, const char *root, const char *name, bool release_1_too)
{
    struct path_names ids = paths_runs(root, name);
    EACH (id, ids) {
        if (!run_is_id(*id) || !has_ended(root, name, *id))
            continue;
        char *journal = paths_journal(root, name, *id);
        struct stat status;
        off_t size = stat(journal, &status) == 0 ? status.st_size : 0;
        if (release_1_too || !size || !is_from_release_1(journal)) {
            VEC_PUSH(shelf->runs, (struct kept_run){sg_pool_string(&shelf->pool, *id), size});
            shelf->morgues++;
            shelf->journals += size > 0;
            shelf->size += size;
        }
        free(journal);
    }
    paths_free_names(&ids);
}

static bool has_too_many_journals(const struct shelf *shelf, const struct limits *limits)
{
    return shelf->journals > limits->of[LIMIT_RUNS] ||
           shelf->size > (off_t)limits->of[LIMIT_STORAGE_KB] * KB;
}

static bool has_too_many_morgues(const struct shelf *shelf, const struct limits *limits)
{
    return shelf->morgues > limits->of[LIMIT_RUNS] * MORGUES_A_JOURNAL;
}

static bool is_spared(const struct scores *scores, const char *id)
{
    const struct score *run = scores_find(scores, id);
    if (!run)
        return true; /* its worth is unknown */
    if (run->listing == LISTING_UNSCORED)
        return false;
    if (!run->day)
        return run->rank == 1;
    if (run->day >= clock_day(clock_now()))
        return true;
    EACH (other, scores->list)
        if (other->day && scores_compare(other, run) < 0)
            return false;
    return true;
}

static bool remove_path(char *path)
{
    bool done = file_remove(path);
    free(path);
    return done;
}

int prune_runs(const char *root, const char *name, const struct limits *limits, bool release_1_too)
{
    struct shelf shelf = {0};
    struct scores scores = {0};
    struct sg_faults *ignored = sg_faults_new();
    take_stock(&shelf, root, name, release_1_too);
    int before = shelf.journals;
    bool due = (has_too_many_journals(&shelf, limits) || has_too_many_morgues(&shelf, limits)) &&
               scores_read_player(&scores, root, name, ignored);
    /* The newest always stays, for the player who has just ended it. */
    for (int i = 0; due && i < shelf.runs.count - 1; i++) {
        struct kept_run *run = &shelf.runs.items[i];
        bool journal_goes = run->size && has_too_many_journals(&shelf, limits);
        if ((!journal_goes && !has_too_many_morgues(&shelf, limits)) || is_spared(&scores, run->id))
            continue;
        if (journal_goes && remove_path(paths_journal(root, name, run->id))) {
            shelf.journals--;
            shelf.size -= run->size;
            run->size = 0;
        }
        if (!run->size && has_too_many_morgues(&shelf, limits))
            shelf.morgues -= remove_path(paths_morgue(root, name, run->id));
    }
    sg_faults_free(ignored);
    scores_free(&scores);
    VEC_FREE(shelf.runs);
    sg_pool_free(&shelf.pool);
    return before - shelf.journals;
}
