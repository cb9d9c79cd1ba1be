#include "tui/play/stairs.h"

#include "base/number.h"
#include "os/clock.h"
#include "store/scores/best_splits.h"
#include "tui/play/act.h"
#include "tui/play/offers.h"
#include "tui/screens/ledger.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/ornament.h"

enum {
    WIDTH = 80,
    GAP = 2,
    MOST_BAR_ROWS = 6,
    LABEL_WIDTH = 27,
    WORDS_WIDTH = 19,
    DETAIL_ROWS = 3
};
enum { OFFERS_ROW = -1 };

static bool can_buy(const struct sg_view *view)
{
    EACH (offer, view->lists[SG_OFFERS])
        if (offer->ready)
            return true;
    return false;
}

static void add_cell(struct text *row, const char *words, int width)
{
    sg_text_add(row, "%s%*s", words, sg_max(1, width - canvas_columns(words)), "");
}

static void add_exit(const struct sg_view *view, struct menu *menu, int index)
{
    const struct sg_exit *way = &view->exits[index];
    struct text row = {0}, detail = {0};
    add_cell(&row, way->label, LABEL_WIDTH);
    add_cell(&row, clock_change(1000 * way->seconds).text, 7);
    add_cell(&row, way->danger, WORDS_WIDTH);
    sg_text_add(&row, "%s", way->reward);
    if (*way->rule)
        sg_text_add(&detail, "Its rule: %s\n", way->rule);
    sg_text_add(&detail, "There is no way back.");
    if (view->clock != SG_CLOCK_NONE)
        sg_text_add(&detail, " You would arrive with %s%s%s.",
                    clock_sand(view->sand_ms + 1000 * way->seconds).text,
                    view->owed_ms ? ", owing " : "",
                    view->owed_ms ? clock_sand(view->owed_ms).text : "");
    menu_add(menu,
             (struct menu_row){(char)('a' + index), PLAIN, row.bytes, NULL, detail.bytes, index});
    sg_text_free(&detail);
    sg_text_free(&row);
}

/* With something to spend, the cursor starts on the offers: this is the last chance. Otherwise
 * it starts on no wing of several, since Enter and the stairs key also confirm the walk here. */
static void add_rows(const struct sg_view *view, struct menu *menu)
{
    for (int i = 0; i < view->exit_count; i++)
        add_exit(view, menu, i);
    menu->undecided = view->exit_count > 1 && !can_buy(view);
    if (!view->lists[SG_OFFERS].count)
        return;
    menu->at = can_buy(view) ? menu->rows.count : 0;
    menu_add(menu, (struct menu_row){
                       (char)('a' + view->exit_count), can_buy(view) ? SG_COLOR_CRYSTAL : FADED,
                       can_buy(view) ? "Buy something first" : "See what a spare crystal would buy",
                       NULL, "Crystals do not go down the stairs with you.", OFFERS_ROW});
}

static int draw_rival(struct canvas *canvas, int x, int y, const char *name, int ms, int rival_ms)
{
    int over = debrief_seconds_over(ms, rival_ms);
    if (!rival_ms)
        return x;
    x = canvas_print(canvas, x + 4, y, PLAIN, "%s %s", name, clock_sand(rival_ms).text);
    return !over ? x
                 : canvas_print(canvas, x, y, ledger_look_against(ms, rival_ms), " %s %s",
                                debrief_gap(over).text, over > 0 ? "over" : "under");
}

static void draw_split(const struct sg_view *view, struct canvas *canvas, struct rect line,
                       int best_ms)
{
    const struct sg_split *split = &view->splits[view->split_count - 1];
    int x = canvas_print(canvas, line.x, line.y, PLAIN | BOLD, "This floor %s",
                         clock_sand(split->ms).text);
    x = draw_rival(canvas, x, line.y, "Par", split->ms, split->par_ms);
    draw_rival(canvas, x, line.y, "Your best", split->ms, best_ms);
}

static void draw_doorways(const struct sg_view *view, struct canvas *canvas, struct rect area,
                          int chosen)
{
    for (int i = 0; i < view->exit_count && area.h; i++) {
        int width = (area.w + GAP) / view->exit_count;
        struct rect wall = {area.x + i * width, area.y, width - GAP, area.h};
        ornament_doorway(canvas, wall, &view->exits[i].palette, i == chosen || chosen < 0);
        canvas_put(canvas, wall.x + wall.w / 2, wall.y + 1, SG_COLOR_GOLD | BOLD | ON_GROUND(232),
                   'a' + i);
    }
}

/* It never picks among wings for the player. */
static bool stairs_key_descends(const struct sg_view *view, const struct menu *menu)
{
    return view->exit_count == 1 || (!menu->undecided && menu->at < view->exit_count);
}

static void draw(struct play *play, struct menu *menu, int best_ms)
{
    const struct sg_view *view = play->scene.view;
    struct canvas *canvas = ui_begin(play->ui);
    int bar_rows = sg_min(ledger_bar_rows(view, THIS_FLOOR), MOST_BAR_ROWS);
    int height = bar_rows + menu->rows.count + DETAIL_ROWS + 7;
    int door_rows =
        canvas_has_pixels(canvas) && height + DOORWAY_ROWS <= canvas->height ? DOORWAY_ROWS : 0;
    struct rect inside = ornament_box(play->ui, WIDTH, height + door_rows, view->floor);
    if (view->split_count)
        draw_split(view, canvas, inside, best_ms);
    struct rect half = {inside.x, inside.y + 2, (inside.w - GAP) / 2, bar_rows};
    ledger_draw_bars(view, canvas, half, THIS_FLOOR, SPENT);
    half.x += half.w + GAP;
    ledger_draw_bars(view, canvas, half, THIS_FLOOR, GAINED);

    draw_doorways(view, canvas, (struct rect){inside.x, half.y + bar_rows + 1, inside.w, door_rows},
                  menu->undecided ? -1 : menu->at);
    int y = half.y + bar_rows + 1 + door_rows, detail_y = inside.y + inside.h - DETAIL_ROWS;
    canvas_print(canvas, inside.x + 5, y, SG_COLOR_SAND | BOLD, "%-*s%-7s%-*s%s", LABEL_WIDTH,
                 "The way down", "Sand", WORDS_WIDTH, "Danger", "Reward");
    menu_draw_rows(menu, canvas,
                   (struct rect){inside.x, y + 1, inside.w, sg_max(1, detail_y - y - 2)});
    canvas_flow(&(struct flow){canvas, {inside.x, detail_y, inside.w, DETAIL_ROWS}, 0, 0}, PLAIN,
                menu->undecided
                    ? "Which way? Each wing has a rule of its own: move to one to read it."
                    : menu->rows.items[menu->at].detail);
    if (menu->undecided)
        canvas->cursor = (struct sg_point){inside.x, y};
    ui_bar(play->ui, "Stairs",
           menu->undecided ? "Up/Down move|letter: choose|Esc stay"
           : !stairs_key_descends(view, menu)
               ? "Up/Down move|Enter or letter: choose|Esc stay"
               : "Up/Down move|Enter or letter: choose|{stairs} go down|Esc stay");
}

static int best_here(const struct play *play)
{
    const struct sg_view *view = play->scene.view;
    struct best_splits bests = {0};
    best_splits_read(&bests, play->ui->launch->root, play->ui->launch->name);
    int ms = view->split_count ? best_splits_to_beat(&bests, session_run(play->session), view,
                                                     view->split_count - 1)
                               : 0;
    best_splits_free(&bests);
    return ms;
}

/* Sets `*row` to the index of an exit, or to OFFERS_ROW. False if the player stays. */
static bool choose(struct play *play, int *row)
{
    struct menu menu = {0};
    add_rows(play->scene.view, &menu);
    int best_ms = best_here(play);
    struct input input;
    enum menu_answer answer;
    do {
        draw(play, &menu, best_ms);
        input = ui_key(play->ui);
        answer = menu_feed(&menu, input);
    } while (answer == MENU_OPEN &&
             !(input.action == DO_STAIRS && stairs_key_descends(play->scene.view, &menu)));
    *row = menu.rows.items[menu.at].value;
    if (answer == MENU_OPEN && *row == OFFERS_ROW)
        *row = 0;
    menu_clear(&menu);
    return answer != MENU_CANCELLED;
}

void stairs_take(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    struct sg_command command = {.verb = SG_DESCEND};
    bool open = view->exit_count && act_preview(play, command)->result != SG_REFUSED;
    if (open && (view->exit_count > 1 || debrief_has_par(view) || can_buy(view))) {
        do {
            if (!choose(play, &command.index))
                return;
            if (command.index == OFFERS_ROW)
                offers_screen(play);
        } while (command.index == OFFERS_ROW && !play->scene.notice.length);
    }
    if (command.index != OFFERS_ROW)
        act_do(play, command);
}
