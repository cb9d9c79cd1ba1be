#include "store/scores/scores.h"

#include "base/number.h"
#include "os/clock.h"
#include "store/scores/xlogfile.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static const char *kept_text(const struct record *record, const char *key, struct pool *pool)
{
    const char *text = record_text(record, key);
    return text ? sg_pool_intern(pool, text, strlen(text)) : "";
}

static void add_score(const struct record *record, void *context)
{
    struct scores *scores = context;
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
                                          .rules = run_read_rules(record),
                                          .curse = sg_max(0, record_int(record, "curse")),
                                          .won = won,
                                          .line = scores->list.count,
                                          .score = sg_max(0, record_int(record, "points")),
                                          .depth = record_int(record, "maxlvl"),
                                          .turns = record_int(record, "turns"),
                                          .deaths = record_int(record, "deaths"),
                                          .seed = seed_read(record),
                                          .ended = (int64_t)record_number(record, "endtime")});
}

static int first_difference(const int *comparisons, int count)
{
    for (int i = 0; i < count; i++)
        if (comparisons[i])
            return comparisons[i];
    return 0;
}

static int by_table(const struct score *a, const struct score *b)
{
    bool a_daily = a->listing == LISTING_DAILY, b_daily = b->listing == LISTING_DAILY;
    const int comparisons[] = {
        COMPARE(a_daily, b_daily),   a_daily ? COMPARE(b->seed.number, a->seed.number) : 0,
        COMPARE(b->rules, a->rules), COMPARE(a->listing, b->listing),
        strcmp(a->mode, b->mode),    COMPARE(a->curse, b->curse),
    };
    return first_difference(comparisons, COUNT_OF(comparisons));
}

static int by_rank(const void *left, const void *right)
{
    const struct score *a = left, *b = right;
    const int comparisons[] = {by_table(a, b), COMPARE(b->won, a->won), COMPARE(b->score, a->score),
                               COMPARE(b->depth, a->depth), COMPARE(a->line, b->line)};
    return first_difference(comparisons, COUNT_OF(comparisons));
}

bool scores_read(struct scores *scores, const char *root, struct sg_faults *faults)
{
    bool done = xlogfile_read(root, add_score, scores, faults);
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
        [LISTING_DAILY] = ", daily of ",
        [LISTING_SEEDED] = ", chosen seeds",
        [LISTING_MODDED] = ", with mods",
        [LISTING_SCRIPTED] = ", by script",
        [LISTING_UNSCORED] = ", unscored",
    };
    struct text name = {0};
    sg_text_add(&name, "%s%s", score->mode, notes[score->listing]);
    int date = (int)(score->seed.number % 100000000);
    if (score->listing == LISTING_DAILY)
        sg_text_add(&name, "%d-%02d-%02d", date / 10000, date / 100 % 100, date % 100);
    if (score->curse)
        sg_text_add(&name, ", curse %d", score->curse);
    if (score->rules != SG_NEWEST_RULES)
        sg_text_add(&name, ", rules %d", score->rules);
    return sg_text_take(&name);
}

char *scores_outcome(const struct score *score)
{
    if (score->won && !score->score)
        return sg_copy_string("escaped");
    if (score->won)
        return sg_format("escaped with %s", clock_score(score->score).text);
    return sg_format("floor %d, %s", score->depth, score->cause);
}

char *scores_details(const struct score *score)
{
    return sg_format("%s, %d turn%s, %d death%s, seed %s", clock_date(score->ended).text,
                     score->turns, score->turns == 1 ? "" : "s", score->deaths,
                     score->deaths == 1 ? "" : "s", score->seed.text);
}
