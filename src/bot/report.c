#include "bot/report.h"

#include "bot/choices.h"
#include "bot/encounters.h"
#include "os/clock.h"

/* A name that was met, with how often and in how many runs. */
struct count {
    char *name;
    int times, runs, latest_run;
};

typedef VEC(struct count) name_counts;

struct preset_row {
    char *name;
    int fates[FATE_STUCK + 1];
    sample turns, scores; /* of the runs that were won */
};

struct floor_row {
    int deaths, lost;
    sample sand, turns; /* sand on arrival; turns spent, by runs that finished the floor */
};

struct report {
    int runs;
    VEC(struct preset_row) presets;
    VEC(struct floor_row) floors;
    name_counts causes, notes[NOTE_DEED + 1];
    struct choices choices;
    struct encounters encounters;
};

struct report *bot_report_new(void)
{
    return sg_alloc(1, sizeof(struct report));
}

static void free_counts(name_counts *counts)
{
    EACH (count, *counts)
        free(count->name);
    VEC_FREE(*counts);
}

void bot_report_free(struct report *report)
{
    EACH (row, report->presets) {
        free(row->name);
        VEC_FREE(row->turns);
        VEC_FREE(row->scores);
    }
    EACH (row, report->floors) {
        VEC_FREE(row->sand);
        VEC_FREE(row->turns);
    }
    VEC_FREE(report->presets);
    VEC_FREE(report->floors);
    free_counts(&report->causes);
    for (int kind = 0; kind < COUNT_OF(report->notes); kind++)
        free_counts(&report->notes[kind]);
    bot_choices_free(&report->choices);
    bot_encounters_free(&report->encounters);
    free(report);
}

static void count_in(name_counts *counts, const char *name, int run)
{
    EACH (count, *counts) {
        if (strcmp(count->name, name) == 0) {
            count->times++;
            count->runs += count->latest_run != run;
            count->latest_run = run;
            return;
        }
    }
    VEC_PUSH(*counts, (struct count){sg_copy_string(name), 1, 1, run});
}

static struct preset_row *preset_row(struct report *report, const char *name)
{
    EACH (row, report->presets)
        if (strcmp(row->name, name) == 0)
            return row;
    VEC_PUSH(report->presets, (struct preset_row){.name = sg_copy_string(name)});
    return &report->presets.items[report->presets.count - 1];
}

static void add_notes(struct report *report, const struct bot_run *run)
{
    struct floor_row *floors = report->floors.items;
    int arrived = 0;
    EACH (note, run->notes) {
        struct floor_row *floor = &floors[note->depth - 1];
        count_in(&report->notes[note->kind], note->name, report->runs);
        floor->deaths += note->kind == NOTE_DEATH;
        if (note->kind == NOTE_FLOOR) {
            VEC_PUSH(floor->sand, note->sand_ms);
            if (floor > floors)
                VEC_PUSH(floor[-1].turns, note->turn - arrived);
            arrived = note->turn;
        }
    }
    if (run->fate == FATE_WON)
        VEC_PUSH(floors[run->depth - 1].turns, run->turns - arrived);
}

void bot_report_add(struct report *report, const struct bot_run *run)
{
    report->runs++;
    while (report->floors.count < run->depth)
        VEC_PUSH(report->floors, (struct floor_row){0});
    add_notes(report, run);
    bot_choices_add(&report->choices, run);
    bot_encounters_add(&report->encounters, run);

    struct preset_row *preset = preset_row(report, run->preset);
    preset->fates[run->fate]++;
    if (run->fate == FATE_WON) {
        VEC_PUSH(preset->turns, run->turns);
        VEC_PUSH(preset->scores, run->score);
    } else if (run->fate == FATE_LOST) {
        report->floors.items[run->depth - 1].lost++;
        count_in(&report->causes, run->cause, report->runs);
    }
}

static void print_presets(struct report *report, FILE *out)
{
    fputs("\nPreset        Runs     Won  Lost Stuck   Turns to win: least median  most  Score\n",
          out);
    EACH (row, report->presets) {
        const int *fates = row->fates;
        int runs = fates[FATE_WON] + fates[FATE_LOST] + fates[FATE_STUCK];
        fprintf(out, "%-11s %6d %6.1f%% %5d %5d", row->name, runs, share(fates[FATE_WON], runs),
                fates[FATE_LOST], fates[FATE_STUCK]);
        if (row->turns.count)
            fprintf(out, " %21d %6d %5d %6s", sample_percentile(&row->turns, 0),
                    sample_percentile(&row->turns, 50), sample_percentile(&row->turns, 100),
                    clock_sand(sample_percentile(&row->scores, 50)).text);
        fputc('\n', out);
    }
}

static void print_floors(struct report *report, FILE *out)
{
    int lost = 0;
    EACH (row, report->floors)
        lost += row->lost;
    fputs("\nDepth  Reached  Deaths  Runs lost  Of losses   Sand: 10%  median    90%   Turns\n",
          out);
    EACH (row, report->floors) {
        if (!row->sand.count)
            continue;
        fprintf(out, "%5d %8d %7d %9.1f%% %9.1f%% %11s %7s %6s",
                (int)(row - report->floors.items) + 1, row->sand.count, row->deaths,
                share(row->lost, report->runs), share(row->lost, lost),
                clock_sand(sample_percentile(&row->sand, 10)).text,
                clock_sand(sample_percentile(&row->sand, 50)).text,
                clock_sand(sample_percentile(&row->sand, 90)).text);
        if (row->turns.count)
            fprintf(out, " %7d", sample_percentile(&row->turns, 50));
        fputc('\n', out);
    }
}

static int commonest_first(const void *a, const void *b)
{
    const struct count *left = a, *right = b;
    return left->times != right->times ? right->times - left->times
                                       : strcmp(left->name, right->name);
}

static void print_counts(const char *title, name_counts *counts, int runs, FILE *out)
{
    if (!counts->count)
        return;
    int total = 0;
    EACH (count, *counts)
        total += count->times;
    qsort(counts->items, (size_t)counts->count, sizeof *counts->items, commonest_first);
    fprintf(out, "\n%-22s   Times   Share    Runs  Of all\n", title);
    EACH (count, *counts)
        fprintf(out, "%-22s %7d %6.1f%% %7d %6.1f%%\n", count->name, count->times,
                share(count->times, total), count->runs, share(count->runs, runs));
}

void bot_report_print(struct report *report, FILE *out)
{
    static const struct {
        const char *title;
        enum note_kind kind;
    } tables[] = {
        {"Deaths by", NOTE_DEATH},           {"Powers used", NOTE_POWER},
        {"Rolls and shots", NOTE_DEED},      {"Skills used", NOTE_SKILL},
        {"Items used or put on", NOTE_ITEM}, {"Bought", NOTE_PURCHASE},
    };
    print_presets(report, out);
    print_floors(report, out);
    bot_encounters_print(&report->encounters, out);
    print_counts("Runs lost to", &report->causes, report->runs, out);
    for (int i = 0; i < COUNT_OF(tables); i++)
        print_counts(tables[i].title, &report->notes[tables[i].kind], report->runs, out);
    bot_choices_print(&report->choices, out);
}
