/* The order of the scores, and their words. */
#include "store/scores/scores.h"

#include <inttypes.h>

#include "os/clock.h"
#include "os/heap.h"
#include "store/scores/ranking.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

enum { LARGE_LIST = 100 };

static int first_difference(const int *comparisons, int count)
{
    for (int i = 0; i < count; i++)
        if (comparisons[i])
            return comparisons[i];
    return 0;
}

static int by_table(const struct score *a, const struct score *b)
{
    const int comparisons[] = {
        COMPARE(a->day > 0, b->day > 0),
        COMPARE(b->day, a->day),
        COMPARE(b->rules, a->rules),
        COMPARE(a->listing, b->listing),
        COMPARE(a->mods, b->mods),
        COMPARE(a->seeds, b->seeds),
        a->mode == b->mode ? 0 : strcmp(a->mode, b->mode),
        COMPARE(a->curse, b->curse),
    };
    return first_difference(comparisons, COUNT_OF(comparisons));
}

bool scores_same_table(const struct score *a, const struct score *b)
{
    return a->day == b->day && a->listing == b->listing && a->rules == b->rules &&
           a->curse == b->curse && by_table(a, b) == 0;
}

int scores_compare(const struct score *a, const struct score *b)
{
    const int comparisons[] = {COMPARE(b->won, a->won),
                               COMPARE(b->score, a->score),
                               COMPARE(b->depth, a->depth),
                               a->won ? 0 : COMPARE(b->crystals, a->crystals),
                               a->won ? 0 : COMPARE(b->sand_ms, a->sand_ms),
                               COMPARE(a->line, b->line)};
    return first_difference(comparisons, COUNT_OF(comparisons));
}

static int by_rank(const void *a, const void *b)
{
    int order = by_table(a, b);
    return order ? order : scores_compare(a, b);
}

void ranking_sort(struct scores *scores)
{
    if (scores->list.count)
        qsort(scores->list.items, (size_t)scores->list.count, sizeof(struct score), by_rank);
    EACH (score, scores->list) {
        bool first = score == scores->list.items || by_table(score - 1, score);
        score->rank = first ? 1 : score[-1].rank + score[-1].counts;
    }
}

int scores_table_end(const struct scores *scores, int index)
{
    const struct score *member = &scores->list.items[index];
    while (index < scores->list.count && scores_same_table(member, &scores->list.items[index]))
        index++;
    return index;
}

void scores_free(struct scores *scores)
{
    bool large = scores->list.count > LARGE_LIST;
    VEC_FREE(scores->list);
    sg_pool_free(&scores->pool);
    if (large)
        heap_release();
}

const struct score *scores_find(const struct scores *scores, const char *id)
{
    EACH (score, scores->list)
        if (strcmp(score->id, id) == 0)
            return score;
    return NULL;
}

const struct score *scores_latest(const struct scores *scores, const struct score *before)
{
    const struct score *latest = NULL;
    EACH (score, scores->list)
        if ((!before || score->line < before->line) && (!latest || score->line > latest->line))
            latest = score;
    return latest;
}

char *scores_table_name(const struct score *score)
{
    static const char *const notes[LISTINGS] = {
        [LISTING_OPEN] = "",
        [LISTING_DAILY] = ", daily of ",
        [LISTING_SEEDED] = ", chosen seeds",
        [LISTING_MODDED] = "",
        [LISTING_SCRIPTED] = ", by script",
        [LISTING_UNSCORED] = ", unscored",
    };
    struct text name = {0};
    sg_text_add(&name, "%s%s%s", score->mode, notes[score->seeds],
                score->day ? clock_day_name(score->day).text : "");
    if (score->curse)
        sg_text_add(&name, ", curse %d", score->curse);
    if (score->listing == LISTING_MODDED || score->mods)
        sg_text_add(&name, ", with mods");
    if (score->mods)
        sg_text_add(&name, " %06" PRIx64, score->mods >> 40);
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
    if (!*score->cause)
        return sg_format("floor %d, %d crystal%s", score->depth, score->crystals,
                         sg_plural(score->crystals));
    return sg_format("floor %d, %s", score->depth, score->cause);
}

char *scores_details(const struct score *score)
{
    return sg_format("%s, %d turn%s, %d death%s, seed %s", clock_date(score->ended).text,
                     score->turns, sg_plural(score->turns), score->deaths, sg_plural(score->deaths),
                     seed_text(&score->seed));
}
