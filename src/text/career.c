#include "text/career.h"

#include <stdio.h>
#include <string.h>

#include "store/career/pages.h"

static void read_pages(struct pages *pages, const struct launch *launch)
{
    struct sg_faults *faults = sg_faults_new();
    pages_read(pages, launch, faults);
    for (int i = 0; i < sg_faults_count(faults); i++)
        printf("%s\n", sg_faults_at(faults, i));
    sg_faults_free(faults);
}

static void tell_page(const struct page *page)
{
    printf("%s: %s.%s\n", page->name, page->summary, page->rows.count ? "" : " Nothing yet.");
    EACH (row, page->rows)
        printf("%s: %s.%s%s\n", row->label, *row->note ? row->note : "not yet",
               *row->detail ? " " : "", row->detail);
}

void career_tell_record(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    struct pages pages = {0};
    read_pages(&pages, dialogue->launch);
    tell_page(&pages.at[PAGE_RECORD]);
    tell_page(&pages.at[PAGE_SPLITS]);
    printf("Feats: %s; \"feats\" lists them.\n", pages.at[PAGE_FEATS].summary);
    pages_free(&pages);
}

void career_tell_feats(struct dialogue *dialogue, struct words rest)
{
    (void)rest;
    struct pages pages = {0};
    read_pages(&pages, dialogue->launch);
    tell_page(&pages.at[PAGE_FEATS]);
    pages_free(&pages);
}

static void tell_labels(const struct page *page)
{
    printf("%s, %s", page->name, page->summary);
    EACH (row, page->rows)
        if (row == page->rows.items || strcmp(row->label, row[-1].label) != 0)
            printf("%s %s", row == page->rows.items ? ":" : ",", row->label);
    printf(".\n");
}

static const char *find_label(const struct pages *pages, struct words name)
{
    for (enum likeness like = LIKE_WHOLLY; like != LIKE_NOT; like--)
        for (int page = PAGE_MONSTERS; page < PAGES; page++)
            EACH (row, pages->at[page].rows)
                if (words_likeness(name, name.count, row->label) == like)
                    return row->label;
    return NULL;
}

/* The forms of a boss share a label. */
static void tell_entries(const struct pages *pages, const char *label)
{
    for (int page = PAGE_MONSTERS; page < PAGES; page++)
        EACH (row, pages->at[page].rows)
            if (strcmp(row->label, label) == 0)
                printf("%s\n%s", row->label, row->detail);
}

void career_tell_codex(struct dialogue *dialogue, struct words name)
{
    struct pages pages = {0};
    read_pages(&pages, dialogue->launch);
    const char *label = name.count ? find_label(&pages, name) : NULL;
    if (label)
        tell_entries(&pages, label);
    else if (name.count)
        printf("You have met nothing of that name. \"codex\" lists what you have.\n");
    for (int page = PAGE_MONSTERS; page < PAGES && !name.count; page++)
        tell_labels(&pages.at[page]);
    pages_free(&pages);
}
