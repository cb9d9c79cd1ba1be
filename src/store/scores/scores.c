#include "store/scores/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/faults.h"
#include "base/number.h"
#include "os/clock.h"
#include "os/file.h"

#define XLOGFILE "%s/xlogfile"
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static void write_score(const struct run_header *run, const struct sg_view *view, struct text *line)
{
    record_add(line, "version", "%s", SG_VERSION);
    record_add(line, "name", "%s", run->name);
    record_add(line, "mode", "%s", view->mode);
    record_add(line, "role", "%s", view->preset);
    record_add(line, "listing", "%s", listing_names[run_listing(run, view)]);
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
    record_add(line, "id", "%s", run->id); /* last, so that a torn line has no whole id */
    sg_text_add(line, "\n");
}

static const char *kept_text(const struct record *record, const char *key, struct pool *pool)
{
    const char *text = record_text(record, key);
    return text ? sg_pool_intern(pool, text, strlen(text)) : "";
}

static void read_score(struct scores *scores, const struct record *record)
{
    int listing = record_choice(record, "listing", listing_names);
    if (listing < 0 || !run_is_id(record_text(record, "id")))
        return;
    struct pool *pool = &scores->pool;
    bool won = strcmp(kept_text(record, "state", pool), "won") == 0;
    VEC_PUSH(scores->list, (struct score){.id = kept_text(record, "id", pool),
                                          .name = kept_text(record, "name", pool),
                                          .mode = kept_text(record, "mode", pool),
                                          .preset = kept_text(record, "role", pool),
                                          .cause = won ? "" : kept_text(record, "death", pool),
                                          .listing = (enum listing)listing,
                                          .won = won,
                                          .line = scores->list.count,
                                          .score = sg_max(0, record_int(record, "points")),
                                          .depth = record_int(record, "maxlvl"),
                                          .turns = record_int(record, "turns"),
                                          .deaths = record_int(record, "deaths"),
                                          .seed = seed_read(record),
                                          .ended = (int64_t)record_number(record, "endtime")});
}

static bool read_scores(struct scores *scores, int fd)
{
    struct text all = {0};
    struct record record = {0};
    bool done = file_read_rest(fd, SIZE_MAX, &all);
    /* By length, because a power cut can leave zero bytes in the middle of a file. */
    for (size_t start = 0, end = 0; done && start < all.length; start = end + 1) {
        for (end = start; all.bytes[end] && all.bytes[end] != '\n';)
            end++;
        if (record_split(&record, all.bytes + start))
            read_score(scores, &record);
    }
    record_free(&record);
    sg_text_free(&all);
    return done;
}

static int by_table(const struct score *a, const struct score *b)
{
    if (a->listing != b->listing)
        return COMPARE(a->listing, b->listing);
    int order = strcmp(a->mode, b->mode);
    return order || a->listing != LISTING_DAILY ? order : COMPARE(b->seed.number, a->seed.number);
}

static int by_rank(const void *left, const void *right)
{
    const struct score *a = left, *b = right;
    const int orders[] = {by_table(a, b), COMPARE(b->won, a->won), COMPARE(b->score, a->score),
                          COMPARE(b->depth, a->depth), COMPARE(a->line, b->line)};
    for (int i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

bool scores_read(struct scores *scores, const char *root, struct sg_faults *faults)
{
    char *path = sg_format(XLOGFILE, root);
    int fd = file_open(path, O_RDONLY);
    bool done = fd < 0 ? errno == ENOENT : read_scores(scores, fd);
    if (!done)
        sg_fault(faults, (struct origin){path, 0}, "%s", strerror(errno));
    file_close(fd);
    free(path);
    if (scores->list.count)
        qsort(scores->list.items, (size_t)scores->list.count, sizeof(struct score), by_rank);
    EACH (score, scores->list)
        score->rank =
            score > scores->list.items && !by_table(score - 1, score) ? score[-1].rank + 1 : 1;
    return done;
}

void scores_free(struct scores *scores)
{
    VEC_FREE(scores->list);
    sg_pool_free(&scores->pool);
}

const struct score *scores_find(const struct scores *scores, const char *id)
{
    EACH (score, scores->list)
        if (strcmp(score->id, id) == 0)
            return score;
    return NULL;
}

char *scores_table_name(const struct score *score)
{
    static const char *const notes[LISTINGS] = {
        [LISTING_OPEN] = "",
        [LISTING_SEEDED] = ", chosen seeds",
        [LISTING_MODDED] = ", with mods",
        [LISTING_SCRIPTED] = ", by script",
        [LISTING_UNSCORED] = ", unscored",
    };
    if (score->listing != LISTING_DAILY)
        return sg_format("%s%s", score->mode, notes[score->listing]);
    return sg_format("%s, daily of %d-%02d-%02d", score->mode,
                     (int)(score->seed.number / 10000 % 10000),
                     (int)(score->seed.number / 100 % 100), (int)(score->seed.number % 100));
}

char *scores_outcome(const struct score *score)
{
    if (score->won && !score->score)
        return sg_copy_string("escaped");
    if (score->won)
        return sg_format("escaped with %s", clock_score(score->score).text);
    return sg_format("floor %d, %s", score->depth, score->cause);
}

/* A line that was left torn gets its line break first, so that it spoils no other. */
static bool append(int fd, const struct run_header *run, const struct sg_view *view)
{
    char last = '\n';
    off_t size = lseek(fd, 0, SEEK_END);
    if (size < 0 || (size > 0 && pread(fd, &last, 1, size - 1) != 1))
        return false;
    struct text line = {0};
    write_score(run, view, &line);
    bool done = (last == '\n' || file_write(fd, "\n", 1) == 1) &&
                file_write(fd, line.bytes, line.length) == line.length;
    int cause = errno;
    if (!done && ftruncate(fd, size) == 0)
        errno = cause;
    sg_text_free(&line);
    return done;
}

bool scores_enter(const char *root, const struct run_header *run, const struct sg_view *view)
{
    char *path = sg_format(XLOGFILE, root);
    int fd = file_open(path, O_RDWR | O_CREAT | O_APPEND);
    struct scores scores = {0};
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    bool done = fd >= 0 && fcntl(fd, F_SETLKW, &lock) == 0 && read_scores(&scores, fd) &&
                (scores_find(&scores, run->id) || append(fd, run, view));
    lock.l_type = F_UNLCK; /* nobody else need wait for the disk */
    done = done && fcntl(fd, F_SETLK, &lock) == 0 && fsync(fd) == 0;
    file_close(fd);
    scores_free(&scores);
    free(path);
    return done;
}
