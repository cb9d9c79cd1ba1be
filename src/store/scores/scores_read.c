/* From the xlogfile to score tables. Only the runs that are wanted are ever held in memory. */
#include "store/scores/ranking.h"

#include <inttypes.h>

#include "base/names.h"
#include "base/number.h"
#include "os/clock.h"
#include "store/daily.h"
#include "store/paths.h"
#include "store/scores/xlogfile.h"

enum { RECENT_BYTES = 1 << 20 };

struct gathering {
    struct scores *scores;
    struct score_query query;
    const char *only_of; /* a player, or NULL */
    bool shared;         /* one run counts for each player in a table */
    int lines, today;
    VEC(int) days;             /* the latest first */
    VEC(struct score) tables;  /* a run of each */
    struct name_index counted; /* from a table and a player to the index of the run that counts */
    struct pool keys;
    struct text key;
};

static const char *text_of(const struct record *record, const char *key)
{
    const char *text = record_text(record, key);
    return text ? text : "";
}

/* Reads which table the run is in. False if the record is no score. */
static bool read_table(struct score *score, const struct record *record)
{
    int listing = record_choice(record, "listing", listing_names);
    int seeds = listing == LISTING_MODDED ? record_choice(record, "seeds", listing_names) : -1;
    *score = (struct score){.mode = text_of(record, "mode"),
                            .listing = (enum listing)listing,
                            .seeds = (enum listing)(seeds < 0 ? listing : seeds),
                            .mods = record_hash(record, "mods"),
                            .rules = run_read_rules(record),
                            .curse = record_int(record, "curse")};
    if (score->seeds == LISTING_DAILY) {
        int day = record_int(record, "day");
        score->day = sg_max(1, day ? day : (int)(record_number(record, "seed") % 100000000));
    }
    return listing >= 0;
}

static void read_result(struct score *score, const struct record *record)
{
    score->won = strcmp(text_of(record, "state"), "won") == 0;
    score->score = sg_max(0, record_int(record, "points"));
    score->depth = record_int(record, "maxlvl");
    score->crystals = record_int(record, "crystals");
    score->sand_ms = record_int(record, "sand");
}

/* Reads the rest, for a run that is kept. */
static struct score complete(struct gathering *gathering, struct score score,
                             const struct record *record)
{
    score.seed = seed_read(record);
    score.preset = text_of(record, "role");
    score.cause = score.won || score.seed.day >= gathering->today ? "" : text_of(record, "death");
    score.turns = record_int(record, "turns");
    score.deaths = record_int(record, "deaths");
    score.ended = (int64_t)record_number(record, "endtime");
    const char **strings[] = {&score.id, &score.name, &score.mode, &score.preset, &score.cause};
    for (int i = 0; i < COUNT_OF(strings); i++)
        *strings[i] = sg_pool_string(&gathering->scores->pool, *strings[i]);
    return score;
}

static bool is_wanted_anyway(const struct gathering *gathering, const struct score *score)
{
    const char *player = gathering->query.every_run_of;
    return gathering->query.every_run || (player && sg_same_name(player, score->name));
}

/* A number for the run's table, and its player's name. This is on the path of every line, so it
 * does without printf. */
static void make_key(struct gathering *gathering, struct score score)
{
    int table = gathering->tables.count - 1;
    score.mode = sg_pool_string(&gathering->keys, score.mode);
    while (table >= 0 && (gathering->tables.items[table].day != score.day ||
                          !scores_same_table(&gathering->tables.items[table], &score)))
        table--;
    if (table < 0) {
        table = gathering->tables.count;
        VEC_PUSH(gathering->tables, score);
    }
    sg_text_clear(&gathering->key);
    for (; table; table /= 10)
        sg_text_add_bytes(&gathering->key, &"0123456789"[table % 10], 1);
    sg_text_add_bytes(&gathering->key, "\t", 1);
    sg_text_add_bytes(&gathering->key, score.name, strlen(score.name));
}

/* Keeps the run if it is the first of its player in its table, or is to count in place of that. */
static void compete(struct gathering *gathering, struct score score, const struct record *record)
{
    struct scores *scores = gathering->scores;
    const struct text *key = &gathering->key;
    make_key(gathering, score);
    int rival = sg_name_index_get(&gathering->counted, key->bytes);
    score.counts = rival == NAME_UNKNOWN ||
                   (!score.day && scores_compare(&score, &scores->list.items[rival]) < 0);
    bool replaces = score.counts && rival != NAME_UNKNOWN;
    if (replaces && !is_wanted_anyway(gathering, &score)) {
        scores->list.items[rival] = complete(gathering, score, record);
        return;
    }
    if (replaces)
        scores->list.items[rival].counts = false;
    if (score.counts)
        sg_name_index_put(&gathering->counted,
                          sg_pool_intern(&gathering->keys, key->bytes, key->length),
                          scores->list.count);
    if (score.counts || is_wanted_anyway(gathering, &score))
        VEC_PUSH(scores->list, complete(gathering, score, record));
}

static bool is_too_old(const struct gathering *gathering, int day)
{
    int most = gathering->query.days;
    return day && most && gathering->days.count >= most && day < gathering->days.items[most - 1];
}

static void gather(const struct record *record, void *context)
{
    struct gathering *gathering = context;
    const struct score *table = gathering->query.table;
    struct score score;
    if (!read_table(&score, record) || (table && !scores_same_table(table, &score)) ||
        is_too_old(gathering, score.day))
        return;
    score.id = record_text(record, "id");
    score.name = text_of(record, "name");
    if (!run_is_id(score.id) ||
        (gathering->only_of && !sg_same_name(gathering->only_of, score.name)))
        return;
    read_result(&score, record);
    score.line = gathering->lines++;
    score.counts = true;
    if (gathering->shared)
        compete(gathering, score, record);
    else
        VEC_PUSH(gathering->scores->list, complete(gathering, score, record));
}

static void note_day(const struct record *record, void *context)
{
    struct gathering *gathering = context;
    struct score score;
    if (!read_table(&score, record) || !score.day)
        return;
    int place = 0;
    while (place < gathering->days.count && gathering->days.items[place] > score.day)
        place++;
    if (place == gathering->days.count || gathering->days.items[place] != score.day)
        VEC_INSERT(gathering->days, place, score.day);
}

static void tell_past_seeds(struct scores *scores, const char *root)
{
    struct seed last = {0};
    EACH (score, scores->list) {
        if (score->seed.day && score->seed.day != last.day)
            last = daily_told(root, score->seed);
        if (score->seed.day)
            score->seed = last;
    }
}

static bool read_with(struct gathering gathering, const char *root, struct xlogfile_search search,
                      struct sg_faults *faults)
{
    gathering.today = clock_day(clock_now());
    bool done = (!gathering.query.days ||
                 xlogfile_search(root, (struct xlogfile_search){.containing = "=daily\t"}, note_day,
                                 &gathering, faults)) &&
                xlogfile_search(root, search, gather, &gathering, faults);
    sg_name_index_free(&gathering.counted);
    sg_pool_free(&gathering.keys);
    sg_text_free(&gathering.key);
    VEC_FREE(gathering.days);
    VEC_FREE(gathering.tables);
    ranking_sort(gathering.scores);
    tell_past_seeds(gathering.scores, root);
    return done;
}

static bool has_several_players(const struct scores *scores)
{
    EACH (score, scores->list)
        if (!sg_same_name(score->name, scores->list.items->name))
            return true;
    return false;
}

bool scores_query(struct scores *scores, const char *root, struct score_query query,
                  struct sg_faults *faults)
{
    struct gathering gathering = {scores, query, .shared = paths_is_server(root)};
    struct xlogfile_search search = {0};
    if (!gathering.shared) {
        /* Whether a folder is shared shows only in all its tables together. */
        if (!read_with((struct gathering){.scores = scores}, root, search, faults))
            return false;
        gathering.shared = has_several_players(scores);
        scores_free(scores);
    }
    const struct score *table = query.table;
    char *field = !table ? NULL
                  : table->day && table->seed.day
                      ? sg_format("\tday=%d\t", table->day)
                      : sg_format("listing=%s", listing_names[table->listing]);
    search.containing = field;
    bool done = read_with(gathering, root, search, faults);
    free(field);
    return done;
}

bool scores_read_run(struct scores *scores, const char *root, const char *id,
                     struct sg_faults *faults)
{
    return read_with((struct gathering){.scores = scores}, root,
                     (struct xlogfile_search){.containing = id}, faults);
}

bool scores_read_table(struct scores *scores, const char *root, const char *id,
                       struct sg_faults *faults)
{
    struct scores found = {0};
    bool done = scores_read_run(&found, root, id, faults);
    const struct score *run = scores_find(&found, id);
    if (done && run)
        done = scores_query(scores, root, (struct score_query){run->name, .table = run}, faults);
    scores_free(&found);
    return done;
}

bool scores_read_player(struct scores *scores, const char *root, const char *name,
                        struct sg_faults *faults)
{
    /* A server writes a name in one way. Elsewhere --name may have been typed in any letter case.
     */
    char *field = paths_is_server(root) ? sg_format("name=%s\t", name) : NULL;
    struct gathering gathering = {scores, .only_of = name};
    bool done = read_with(gathering, root, (struct xlogfile_search){.containing = field}, faults);
    if (done && field && !scores->list.count)
        done = read_with(gathering, root, (struct xlogfile_search){0}, faults);
    free(field);
    return done;
}

bool scores_read_race(struct scores *scores, const char *root, struct sg_faults *faults)
{
    int64_t now = clock_now();
    char *field = sg_format("\tday=%d\t", clock_day(now));
    struct xlogfile_search search = {field, .since = now - now % DAY_SECONDS};
    bool done = read_with((struct gathering){scores, .shared = true}, root, search, faults);
    free(field);
    return done;
}

bool scores_read_recent_wins(struct scores *scores, const char *root, struct sg_faults *faults)
{
    struct xlogfile_search search = {"\tstate=won", .last_bytes = RECENT_BYTES};
    return read_with((struct gathering){.scores = scores}, root, search, faults);
}
