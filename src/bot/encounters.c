#include "bot/encounters.h"

static struct guards_row *row_of(struct encounters *encounters, const char *name)
{
    EACH (row, encounters->rows)
        if (strcmp(row->name, name) == 0)
            return row;
    VEC_PUSH(encounters->rows, (struct guards_row){.name = sg_copy_string(name)});
    return &encounters->rows.items[encounters->rows.count - 1];
}

void bot_encounters_add(struct encounters *encounters, const struct bot_run *run)
{
    encounters->runs++;
    encounters->actions += run->actions.all;
    encounters->with_one += run->actions.with_one;
    encounters->with_two += run->actions.with_two;
    if (run->depth > 1 || run->fate == FATE_WON)
        VEC_PUSH(encounters->alone_on_first_floor, run->actions.alone_on_first_floor);
    EACH (note, run->notes) {
        if (note->kind != NOTE_GUARDS)
            continue;
        struct guards_row *row = row_of(encounters, note->name);
        row->meetings++;
        row->deaths += note->fatal;
        row->health += note->health;
        row->sand_ms += note->sand_ms;
    }
}

static int by_name(const void *a, const void *b)
{
    const struct guards_row *left = a, *right = b;
    return strcmp(left->name, right->name);
}

static void print_guards(struct encounters *encounters, FILE *out)
{
    if (!encounters->rows.count)
        return;
    qsort(encounters->rows.items, (size_t)encounters->rows.count, sizeof *encounters->rows.items,
          by_name);
    fputs("\nGuards or boss             Met  Deaths   Mean cost: health  seconds\n", out);
    EACH (row, encounters->rows)
        fprintf(out, "%-22s %7d %7d %19.1f %8.1f\n", row->name, row->meetings, row->deaths,
                (double)row->health / row->meetings, (double)row->sand_ms / 1000 / row->meetings);
}

void bot_encounters_print(struct encounters *encounters, FILE *out)
{
    sample *alone = &encounters->alone_on_first_floor;
    fprintf(out, "\nThe first floor was cleared in %.1f%% of runs.\n",
            share(alone->count, encounters->runs));
    if (alone->count)
        fprintf(out, "Their actions on it with no enemy in sight: median %d, 90th percentile %d.\n",
                sample_percentile(alone, 50), sample_percentile(alone, 90));
    fprintf(out, "Actions with an awake enemy in sight, bosses apart: %.1f%%; with two: %.1f%%.\n",
            share(encounters->with_one, encounters->actions),
            share(encounters->with_two, encounters->actions));
    print_guards(encounters, out);
}

void bot_encounters_free(struct encounters *encounters)
{
    EACH (row, encounters->rows)
        free(row->name);
    VEC_FREE(encounters->rows);
    VEC_FREE(encounters->alone_on_first_floor);
}
