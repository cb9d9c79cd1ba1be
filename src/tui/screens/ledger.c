#include "tui/screens/ledger.h"

#include "base/number.h"
#include "os/clock.h"
#include "store/scores/best_splits.h"
#include "tui/scene/scene.h"
#include "tui/widgets/dialog.h"

enum { WIDTH = 80, CAUSE_WIDTH = 10, TIME_WIDTH = 6, TITLE_WIDTH = 32, GAP = 2, MOST_SPLITS = 6 };

void ledger_draw_bars(const struct sg_view *view, struct canvas *canvas, struct rect area,
                      enum period period, enum ledger_side side)
{
    struct sand_amounts amounts = debrief_amounts(view, period, side);
    style ink = side == SPENT ? SG_COLOR_CLAY : SG_COLOR_GOLD;
    int bar_x = area.x + CAUSE_WIDTH + TIME_WIDTH + 1, room = area.x + area.w - bar_x;
    canvas_print(canvas, area.x, area.y, ink | BOLD, "%s%s",
                 side == SPENT ? "Where the sand went" : "Where it came from",
                 amounts.list.count ? "" : ": nowhere");
    for (int i = 0; i < amounts.list.count && i < area.h - 1; i++) {
        const struct sand_amount *amount = &amounts.list.items[i];
        int y = area.y + 1 + i;
        int length = (int)((int64_t)room * amount->ms / amounts.list.items[0].ms);
        canvas_print(canvas, area.x, y, PLAIN, "%-*s%*s", CAUSE_WIDTH, amount->cause, TIME_WIDTH,
                     clock_sand(amount->ms).text);
        canvas_fill(canvas, (struct rect){bar_x, y, sg_max(length, 1), 1}, ink,
                    canvas_either(canvas, L'■', '='));
    }
    VEC_FREE(amounts.list);
}

int ledger_bar_rows(const struct sg_view *view, enum period period)
{
    int most = 0;
    for (enum ledger_side side = SPENT; side <= GAINED; side++) {
        struct sand_amounts amounts = debrief_amounts(view, period, side);
        most = sg_max(most, amounts.list.count);
        VEC_FREE(amounts.list);
    }
    return most + 1;
}

style ledger_look_against(int ms, int rival_ms)
{
    return debrief_seconds_over(ms, rival_ms) > 0 ? SG_COLOR_FIRE : SG_COLOR_PLANT;
}

static int draw_rival(struct canvas *canvas, int x, int y, int ms, int rival_ms, bool finished)
{
    x = canvas_print(canvas, x, y, PLAIN, "%8s", rival_ms ? clock_sand(rival_ms).text : "-");
    if (!rival_ms || (!finished && ms <= rival_ms))
        return canvas_print(canvas, x, y, PLAIN, "%7s", "");
    return canvas_print(canvas, x, y, ledger_look_against(ms, rival_ms), " %6s",
                        clock_change(1000 * debrief_seconds_over(ms, rival_ms)).text);
}

static void draw_splits(const struct session *session, const struct best_splits *bests,
                        struct canvas *canvas, struct rect area)
{
    const struct sg_view *view = sg_game_view(session_game(session));
    canvas_print(canvas, area.x, area.y, SG_COLOR_SAND | BOLD, "%-*s%8s%8s%15s", TITLE_WIDTH + 3,
                 "Splits", "Took", "Par", "Best");
    for (int y = area.y + 1, i = sg_max(0, view->split_count - MOST_SPLITS); i < view->split_count;
         i++, y++) {
        const struct sg_split *split = &view->splits[i];
        int x = canvas_print(canvas, area.x, y, FADED, "%-3d", debrief_depth_of(view, i));
        canvas_write(canvas, x, y, TITLE_WIDTH, PLAIN, split->floor);
        x = canvas_print(canvas, x + TITLE_WIDTH, y, PLAIN | BOLD, "%8s",
                         clock_sand(split->ms).text);
        x = draw_rival(canvas, x, y, split->ms, split->par_ms, debrief_is_finished(view, i));
        draw_rival(canvas, x, y, split->ms,
                   best_splits_to_beat(bests, session_run(session), view, i),
                   debrief_is_finished(view, i));
    }
}

static void draw(struct ui *ui, const struct session *session, const struct best_splits *bests,
                 enum period period)
{
    const struct sg_view *view = sg_game_view(session_game(session));
    struct canvas *canvas = ui_begin(ui);
    int bar_rows = ledger_bar_rows(view, WHOLE_RUN);
    int split_rows = 1 + sg_min(view->split_count, MOST_SPLITS);
    char *title =
        sg_format("The ledger of %s: %s left%s%s", period == WHOLE_RUN ? "the run" : "this floor",
                  clock_sand(view->sand_ms).text, view->owed_ms ? ", and you owe " : "",
                  view->owed_ms ? clock_sand(view->owed_ms).text : "");
    struct rect inside = canvas_box(canvas, ui_centre(ui, WIDTH, bar_rows + split_rows + 5), title);
    free(title);
    struct rect half = {inside.x, inside.y, (inside.w - GAP) / 2, bar_rows};
    ledger_draw_bars(view, canvas, half, period, SPENT);
    half.x += half.w + GAP;
    ledger_draw_bars(view, canvas, half, period, GAINED);
    draw_splits(session, bests, canvas,
                (struct rect){inside.x, inside.y + bar_rows + 1, inside.w, split_rows});
    if (bar_rows + split_rows + 2 <= inside.h)
        canvas_print(canvas, inside.x, inside.y + inside.h - 1, FADED,
                     "Retracing is walking where you have been; lingering is waiting and opening.");
    canvas->cursor = (struct sg_point){inside.x, inside.y};
    ui_bar(ui, "Ledger",
           period == WHOLE_RUN ? "{next} this floor alone|Esc back"
                               : "{next} the whole run|Esc back");
}

void ledger_screen(struct ui *ui, const struct session *session)
{
    struct best_splits bests = {0};
    best_splits_read(&bests, ui->launch->root, ui->launch->name);
    struct input input;
    enum period period = WHOLE_RUN;
    do {
        draw(ui, session, &bests, period);
        input = ui_key(ui);
        if (input.action == DO_NEXT)
            period = period == WHOLE_RUN ? THIS_FLOOR : WHOLE_RUN;
    } while (!ui_cancels(input) && !ui_accepts(input) && input.action != DO_LEDGER &&
             input.key != K_CLICK);
    best_splits_free(&bests);
}
