#include "store/career/pages.h"

#include <errno.h>

#include "base/faults.h"
#include "os/clock.h"
#include "store/career/career.h"
#include "store/career/codex.h"
#include "store/scores/best_splits.h"

#define KEEP(...) sg_pool_adopt(&pages->pool, sg_format(__VA_ARGS__))

static void add_tally(struct pages *pages, const char *label, const struct career_tally *tally)
{
    struct text note = {0};
    sg_text_add(&note, "%d run%s, %d win%s", tally->runs, sg_plural(tally->runs), tally->wins,
                sg_plural(tally->wins));
    if (tally->best_score)
        sg_text_add(&note, ", best %s", clock_score(tally->best_score).text);
    if (tally->beaten > 1)
        sg_text_add(&note, ", curse %d beaten", tally->beaten - 1);
    if (tally->runs && !tally->wins)
        sg_text_add(&note, ", down to floor %d", tally->deepest);
    VEC_PUSH(pages->at[PAGE_RECORD].rows,
             (struct page_row){KEEP("%s", label), sg_pool_adopt(&pages->pool, sg_text_take(&note)),
                               "", false});
}

static void add_record(struct pages *pages, const struct launch *launch,
                       const struct career *career)
{
    struct page *page = &pages->at[PAGE_RECORD];
    struct sg_choice curse;
    page->summary = launch->name;
    add_tally(pages, "In all", &career->all);
    EACH (tally, career->presets)
        add_tally(pages, tally->name, tally);
    for (int level = 1; sg_blueprints_curse(launch->blueprints, NULL, level, &curse); level++) {
        int beaten = career->all.beaten;
        const char *state = level < beaten ? "beaten" : level == beaten ? "open" : "";
        if (level <= beaten + 1)
            VEC_PUSH(page->rows, (struct page_row){KEEP("Curse %d: %s", level, curse.label),
                                                   *state ? state : "a win opens it",
                                                   curse.description, !*state});
    }
}

static void add_splits(struct pages *pages, const struct launch *launch, struct sg_faults *faults)
{
    struct best_splits bests = {0};
    if (!best_splits_read(&bests, launch->root, launch->name))
        sg_fault(faults, NO_ORIGIN, "cannot read your best splits: %s", strerror(errno));
    pages->at[PAGE_SPLITS].summary = "your fastest at each depth";
    EACH (best, bests.list)
        if (!best->mods && best->rules == sg_blueprints_rules(launch->blueprints))
            VEC_PUSH(pages->at[PAGE_SPLITS].rows,
                     (struct page_row){KEEP("%s %d, %s", best->mode, best->depth, best->floor),
                                       KEEP("%s%s%s", clock_score(best->ms).text,
                                            best->par_ms ? ", par " : "",
                                            best->par_ms ? clock_sand(best->par_ms).text : ""),
                                       "", false});
    best_splits_free(&bests);
}

static void add_feats(struct pages *pages, const struct launch *launch, const struct career *career)
{
    struct page *page = &pages->at[PAGE_FEATS];
    struct sg_choice choice;
    int earned = 0;
    for (int i = 0; sg_blueprints_feat(launch->blueprints, i, &choice); i++) {
        const struct career_feat *feat = career_feat(career, choice.name);
        earned += feat != NULL;
        VEC_PUSH(page->rows,
                 (struct page_row){choice.label,
                                   feat ? KEEP("%s", clock_date(feat->earned).text) : "",
                                   choice.description, !feat});
    }
    page->summary = KEEP("%d of %d", earned, page->rows.count);
}

static int by_label(const void *a, const void *b)
{
    const struct page_row *left = a, *right = b;
    int order = strcmp(left->label, right->label);
    return order ? order : strcmp(left->detail, right->detail);
}

/* What the present blueprints lack, such as a monster of a mod that is gone, is left out. */
static void add_met(struct pages *pages, const struct launch *launch, const struct codex *codex,
                    enum codex_kind kind)
{
    struct page *page = &pages->at[PAGE_MONSTERS + kind];
    EACH (name, codex->names[kind]) {
        char *text = sg_blueprints_describe(launch->blueprints, *name);
        if (!text)
            continue;
        size_t title = strcspn(text, "\n");
        VEC_PUSH(page->rows, (struct page_row){KEEP("%.*s", (int)title, text), "",
                                               KEEP("%s", text + title + !!text[title]), false});
        free(text);
    }
    if (page->rows.count)
        qsort(page->rows.items, (size_t)page->rows.count, sizeof *page->rows.items, by_label);
    int relics = 0;
    while (kind == CODEX_RELIC &&
           sg_blueprints_relic(launch->blueprints, relics, &(struct sg_choice){0}))
        relics++;
    page->summary =
        relics ? KEEP("%d of %d met", page->rows.count, relics) : KEEP("%d met", page->rows.count);
}

void pages_read(struct pages *pages, const struct launch *launch, struct sg_faults *faults)
{
    static const char *const names[PAGES] = {"Record", "Splits", "Feats", "Monsters",
                                             "Relics", "Skills", "Items"};
    for (int i = 0; i < PAGES; i++)
        pages->at[i].name = names[i];
    struct career career = {0};
    struct codex codex = {0};
    career_read(&career, launch, faults);
    if (!codex_read(&codex, launch->root, launch->name))
        sg_fault(faults, NO_ORIGIN, "cannot read your codex: %s", strerror(errno));
    add_record(pages, launch, &career);
    add_splits(pages, launch, faults);
    add_feats(pages, launch, &career);
    for (enum codex_kind kind = 0; kind <= CODEX_ITEM; kind++)
        add_met(pages, launch, &codex, kind);
    codex_free(&codex);
    career_free(&career);
}

void pages_free(struct pages *pages)
{
    for (int i = 0; i < PAGES; i++)
        VEC_FREE(pages->at[i].rows);
    sg_pool_free(&pages->pool);
}
