#include "tui/screens/scoreboard.h"

#include "store/paths.h"
#include "store/scores/scores.h"
#include "tui/screens/viewer.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"

enum { WIDTH = 76, NEIGHBOURS = 100, DAYS = 30 };

static int table_start(const struct scores *scores, int index)
{
    while (index > 0 &&
           scores_same_table(&scores->list.items[index - 1], &scores->list.items[index]))
        index--;
    return index;
}

static void add_row(struct menu *menu, const struct score *score, int index)
{
    char *outcome = scores_outcome(score);
    char *label = score->counts ? sg_format("%3d  %s (%s)", score->rank, score->name, score->preset)
                                : sg_format("  -  %s (%s)", score->name, score->preset);
    char *detail = scores_details(score);
    menu_add(menu, (struct menu_row){0, score->won ? SG_COLOR_GOLD : PLAIN, label, outcome, detail,
                                     index});
    free(detail);
    free(label);
    free(outcome);
}

/* Adds the top rows of the table, and those around `index`. */
static void fill(struct menu *menu, const struct scores *scores, int index)
{
    int start = table_start(scores, index), end = scores_table_end(scores, index);
    for (int i = start; i < end; i++) {
        if (i == index)
            menu->at = menu->rows.count;
        if (i - start < NEIGHBOURS || abs(i - index) < NEIGHBOURS)
            add_row(menu, &scores->list.items[i], i);
    }
}

static void replay(struct ui *ui, const struct score *score)
{
    char *path = paths_journal(ui->launch->root, score->name, score->id);
    struct sg_faults *faults = sg_faults_new();
    struct recording *recording =
        recording_open_for(path, ui->launch->root, ui->launch->name, faults);
    if (dialog_faults(ui, faults))
        viewer_replay(ui, recording);
    recording_close(recording);
    free(path);
}

/* Returns the first run of the table to show next, or -1 to close. */
static int show_table(struct ui *ui, const struct scores *scores, int index)
{
    char *name = scores_table_name(&scores->list.items[index]);
    char *title = sg_format("Scores: %s", name);
    struct menu menu = {.title = title, .width = WIDTH};
    fill(&menu, scores, index);
    int count = scores->list.count, turn = 0;
    for (enum menu_answer answer = MENU_OPEN; answer != MENU_CANCELLED && !turn;) {
        menu_draw(&menu, ui);
        ui_bar(ui, "Scores", "Up/Down move|Left/Right other tables|Enter replay|g race|Esc back");
        struct input input = ui_key(ui);
        answer = menu_feed(&menu, input);
        turn = ui_horizontal(input);
        if (input.key == 'g') {
            sg_text_add(&ui->race, "%s", scores->list.items[menu.rows.items[menu.at].value].id);
            answer = MENU_CANCELLED;
            turn = 0;
        }
        if (answer == MENU_CHOSEN)
            replay(ui, &scores->list.items[menu.rows.items[menu.at].value]);
    }
    menu_clear(&menu);
    free(title);
    free(name);
    if (turn < 0)
        return table_start(scores, (table_start(scores, index) + count - 1) % count);
    return turn ? scores_table_end(scores, index) % count : -1;
}

void scoreboard_screen(struct ui *ui, const char *id)
{
    struct scores scores = {0};
    struct sg_faults *faults = sg_faults_new();
    if (ui->launch->root)
        scores_query(&scores, ui->launch->root,
                     (struct score_query){ui->launch->name, .days = ui->launch->hosted ? DAYS : 0},
                     faults);
    if (dialog_faults(ui, faults) && !scores.list.count)
        dialog_tell(ui, "Scores", "No run has ended yet.");
    const struct score *own = id ? scores_find(&scores, id) : NULL;
    for (int index = own ? (int)(own - scores.list.items) : 0; index >= 0 && scores.list.count;)
        index = show_table(ui, &scores, index);
    scores_free(&scores);
}
