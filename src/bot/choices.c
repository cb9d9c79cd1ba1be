#include "bot/choices.h"

static struct choice_row *row_of(struct choices *choices, enum note_kind kind, const char *name)
{
    EACH (row, choices->rows)
        if (row->kind == kind && strcmp(row->name, name) == 0)
            return row;
    VEC_PUSH(choices->rows, (struct choice_row){.kind = kind, .name = sg_copy_string(name)});
    return &choices->rows.items[choices->rows.count - 1];
}

static bool was_taken(const struct bot_run *run, const struct note *offer)
{
    bool wing = offer->kind == NOTE_WING_OFFER;
    EACH (note, run->notes)
        if (note->kind == (wing ? NOTE_FLOOR : NOTE_PURCHASE) &&
            note->depth == offer->depth + wing && strcmp(note->name, offer->name) == 0)
            return true;
    return false;
}

static void count_run(struct choices *choices, struct choice_row *row, bool won)
{
    if (row->latest_run == choices->runs)
        return;
    row->latest_run = choices->runs;
    row->runs++;
    row->wins += won;
}

void bot_choices_add(struct choices *choices, const struct bot_run *run)
{
    bool won = run->fate == FATE_WON;
    choices->runs++;
    choices->wins += won;
    int relics = 0;
    EACH (note, run->notes)
        relics += note->kind == NOTE_RELIC_HELD;
    if (won)
        VEC_PUSH(choices->relics_in_wins, relics);
    EACH (note, run->notes) {
        if (note->kind == NOTE_RELIC_HELD || note->kind == NOTE_SKILL_HELD) {
            enum note_kind kind =
                note->kind == NOTE_RELIC_HELD ? NOTE_RELIC_OFFER : NOTE_SKILL_OFFER;
            count_run(choices, row_of(choices, kind, note->name), won);
        } else if (note->kind == NOTE_RELIC_OFFER || note->kind == NOTE_SKILL_OFFER ||
                   note->kind == NOTE_WING_OFFER) {
            struct choice_row *row = row_of(choices, note->kind, note->name);
            row->offered++;
            if (was_taken(run, note)) {
                row->taken++;
                count_run(choices, row, won);
            }
        }
    }
}

/* Two wins and two losses are added, so that a few runs that all end alike do not look certain. */
static double variance(int wins, int runs)
{
    double rate = (wins + 2.0) / (runs + 4.0);
    return rate * (1 - rate) / (runs + 4.0);
}

/* Of the difference between two win rates, in points, rounded up, at 95% confidence. */
static int margin(double total_variance)
{
    int points = 0;
    while (points * points < 196.0 * 196.0 * total_variance)
        points++;
    return points;
}

static void print_row(const struct choices *choices, const struct choice_row *row, FILE *out)
{
    int other_runs = choices->runs - row->runs, other_wins = choices->wins - row->wins;
    fprintf(out, "%-22s %8d %6d %6d", row->name, row->offered, row->taken, row->runs);
    if (row->runs && other_runs)
        fprintf(out, " %9.0f%% %7.0f%% %7d", 100.0 * row->wins / row->runs,
                100.0 * other_wins / other_runs,
                margin(variance(row->wins, row->runs) + variance(other_wins, other_runs)));
    fputc('\n', out);
}

static int by_kind_and_name(const void *a, const void *b)
{
    const struct choice_row *left = a, *right = b;
    return left->kind != right->kind ? (int)left->kind - (int)right->kind
                                     : strcmp(left->name, right->name);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_relics_in_wins(struct choices *choices, FILE *out)
{
    int *relics = choices->relics_in_wins.items, wins = choices->relics_in_wins.count;
    if (!wins)
        return;
    qsort(relics, (size_t)wins, sizeof *relics, ascending);
    fprintf(out, "\nWinning runs held a median of %d relics, from %d to %d.\n", relics[wins / 2],
            relics[0], relics[wins - 1]);
}

void bot_choices_print(struct choices *choices, FILE *out)
{
    static const char *const titles[] = {
        [NOTE_RELIC_OFFER] = "Relic", [NOTE_SKILL_OFFER] = "Skill", [NOTE_WING_OFFER] = "Wing"};
    if (!choices->rows.count)
        return;
    print_relics_in_wins(choices, out);
    qsort(choices->rows.items, (size_t)choices->rows.count, sizeof *choices->rows.items,
          by_kind_and_name);
    EACH (row, choices->rows) {
        if (row == choices->rows.items || row[-1].kind != row->kind)
            fprintf(out, "\n%-22s  Offered  Taken   Runs   Won with  without  Margin\n",
                    titles[row->kind]);
        print_row(choices, row, out);
    }
    fputs("\nThe margin is of the difference, in points, at 95% confidence. Longer runs meet\n"
          "more offers, so a higher rate does not show that a choice caused it.\n",
          out);
}

void bot_choices_free(struct choices *choices)
{
    EACH (row, choices->rows)
        free(row->name);
    VEC_FREE(choices->rows);
    VEC_FREE(choices->relics_in_wins);
}
