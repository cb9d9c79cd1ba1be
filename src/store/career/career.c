#include "store/career/career.h"

#include "base/names.h"
#include "base/number.h"
#include "os/file.h"
#include "store/paths.h"
#include "store/scores/xlogfile.h"

enum { HIGHEST_CURSE = 99 };

struct reading {
    struct career *career;
    const struct launch *launch;
};

const struct career_feat *career_feat(const struct career *career, const char *name)
{
    EACH (feat, career->feats)
        if (sg_same_name(feat->name, name))
            return feat;
    return NULL;
}

static void add_feats(struct career *career, const struct record *record)
{
    const char *names = record_text(record, "feats");
    while (names && *names) {
        size_t length = strcspn(names, ",");
        const char *name = sg_pool_intern(&career->pool, names, length);
        if (!career_feat(career, name))
            VEC_PUSH(career->feats,
                     (struct career_feat){name, (int64_t)record_number(record, "endtime")});
        names += length + (names[length] == ',');
    }
}

static struct career_tally *tally_of(struct career *career, const char *preset)
{
    EACH (tally, career->presets)
        if (sg_same_name(tally->name, preset))
            return tally;
    VEC_PUSH(career->presets, (struct career_tally){.name = sg_pool_string(&career->pool, preset)});
    return &career->presets.items[career->presets.count - 1];
}

static void count_run(struct career_tally *tally, const struct record *record, bool modded,
                      bool has_curses)
{
    const char *state = record_text(record, "state");
    bool won = state && strcmp(state, "won") == 0;
    tally->runs++;
    tally->wins += won;
    tally->deepest = sg_max(tally->deepest, record_int(record, "maxlvl"));
    if (won && !modded)
        tally->best_score = sg_max(tally->best_score, record_int(record, "points"));
    if (won && has_curses)
        tally->beaten =
            sg_max(tally->beaten, sg_clamp(record_int(record, "curse"), 0, HIGHEST_CURSE) + 1);
}

static void add_run(const struct record *record, void *context)
{
    const struct reading *reading = context;
    const char *name = record_text(record, "name"), *preset = record_text(record, "role");
    int listing = record_choice(record, "listing", listing_names);
    if (!name || !preset || !sg_same_name(name, reading->launch->name) || listing < 0 ||
        listing == LISTING_UNSCORED || !run_is_id(record_text(record, "id")))
        return;
    bool modded = listing == LISTING_MODDED;
    bool has_curses = sg_blueprints_curse(reading->launch->blueprints, record_text(record, "mode"),
                                          1, &(struct sg_choice){0});
    count_run(&reading->career->all, record, modded, has_curses);
    count_run(tally_of(reading->career, preset), record, modded, has_curses);
    add_feats(reading->career, record);
}

bool career_read(struct career *career, const struct launch *launch, struct sg_faults *faults)
{
    if (!launch->root)
        return true;
    /* A server writes a name in one way. Elsewhere it may have been typed in any letter case. */
    char *field = paths_is_server(launch->root) ? sg_format("name=%s\t", launch->name) : NULL;
    bool done = xlogfile_search(launch->root, (struct xlogfile_search){.containing = field},
                                add_run, &(struct reading){career, launch}, faults);
    free(field);
    return done;
}

void career_free(struct career *career)
{
    VEC_FREE(career->presets);
    VEC_FREE(career->feats);
    sg_pool_free(&career->pool);
}

static int count_beaten(const struct launch *launch)
{
    struct career career = {0};
    struct sg_faults *ignored = sg_faults_new();
    int beaten = career_read(&career, launch, ignored) ? career.all.beaten : -1;
    sg_faults_free(ignored);
    career_free(&career);
    return beaten;
}

static int recall_beaten(const struct launch *launch)
{
    char *path = paths_player(launch->root, launch->name, BEATEN_FILE);
    char *runs = paths_player(launch->root, launch->name, "runs");
    struct text digits = {0};
    int beaten = 0;
    bool known =
        file_read(path, HIGHEST_CURSE, &digits) && record_ints(sg_text_string(&digits), &beaten, 1);
    if (!known && file_exists(runs) && (beaten = count_beaten(launch)) >= 0) {
        sg_text_clear(&digits);
        sg_text_add(&digits, "%d", beaten);
        file_replace(path, digits.bytes, digits.length);
    }
    sg_text_free(&digits);
    free(runs);
    free(path);
    return beaten;
}

int career_open_curse(const struct launch *launch, const char *mode)
{
    int open =
        sg_clamp(launch->hosted ? recall_beaten(launch) : count_beaten(launch), 0, HIGHEST_CURSE);
    while (open && !sg_blueprints_curse(launch->blueprints, mode, open, &(struct sg_choice){0}))
        open--;
    return open;
}
