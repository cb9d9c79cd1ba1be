#include "tui/widgets/menu.h"

#include "base/number.h"
#include "tui/widgets/ornament.h"

enum { USUAL_WIDTH = 60, MOST_DETAIL_ROWS = 10 };

static const char *keep(struct menu *menu, const char *string)
{
    return string ? sg_pool_string(&menu->pool, string) : "";
}

char menu_letter(int index)
{
    return index < 'j' - 'a' ? (char)('a' + index) : 0;
}

void menu_add(struct menu *menu, struct menu_row row)
{
    row.label = keep(menu, row.label);
    row.note = keep(menu, row.note);
    row.detail = keep(menu, row.detail);
    VEC_PUSH(menu->rows, row);
}

void menu_clear(struct menu *menu)
{
    VEC_FREE(menu->rows);
    sg_pool_free(&menu->pool);
}

static void draw_row(struct canvas *canvas, struct rect line, const struct menu_row *row,
                     bool present, bool lettered)
{
    style lit = SG_COLOR_SAND | REVERSE;
    int note_x = line.x + line.w - 1 - canvas_columns(row->note);
    int label_x = line.x + (lettered ? 5 : 2);
    if (present) {
        canvas_fill(canvas, line, lit, ' ');
        canvas_put(canvas, line.x, line.y, lit, '>');
        canvas->cursor = (struct sg_point){line.x, line.y};
    }
    if (row->letter)
        canvas_put(canvas, line.x + 2, line.y, present ? lit : SG_COLOR_GOLD | BOLD, row->letter);
    canvas_write(canvas, label_x, line.y, note_x - label_x - 1, present ? lit : row->look,
                 row->label);
    canvas_write(canvas, sg_max(note_x, label_x), line.y, line.x + line.w - label_x,
                 present ? lit : row->look, row->note);
}

void menu_draw_rows(struct menu *menu, struct canvas *canvas, struct rect area)
{
    bool lettered = false;
    EACH (row, menu->rows)
        lettered |= row->letter != 0;
    menu->area = area;
    menu->at = sg_clamp(menu->at, 0, menu->rows.count - 1);
    menu->top = sg_clamp(menu->top, sg_max(0, menu->at - area.h + 1),
                         sg_min(menu->at, sg_max(0, menu->rows.count - area.h)));
    for (int y = 0, i = menu->top; y < area.h && i < menu->rows.count; y++, i++)
        draw_row(canvas, (struct rect){area.x, area.y + y, area.w, 1}, &menu->rows.items[i],
                 i == menu->at && !menu->undecided, lettered);
    if (menu->top > 0)
        canvas_put(canvas, area.x + area.w, area.y, SG_COLOR_GOLD, '^');
    if (menu->top + area.h < menu->rows.count)
        canvas_put(canvas, area.x + area.w, area.y + area.h - 1, SG_COLOR_GOLD, 'v');
}

void menu_draw(struct menu *menu, struct ui *ui)
{
    struct canvas *canvas = ui_begin(ui);
    int width = menu->width ? menu->width : USUAL_WIDTH, below = 0;
    EACH (row, menu->rows)
        if (*row->detail)
            below = sg_clamp(canvas_rows(row->detail, width - 4) + 1, below, MOST_DETAIL_ROWS + 1);
    int height = menu->rows.count + below + 2;
    struct rect inside = ui->scene ? canvas_box(canvas, ui_centre(ui, width, height), menu->title)
                                   : ornament_box(ui, width, height, menu->title);
    struct rect list = {inside.x, inside.y, inside.w, sg_max(1, inside.h - below)};
    menu_draw_rows(menu, canvas, list);
    if (below) {
        struct flow flow = {canvas, {list.x, list.y + list.h + 1, list.w, below - 1}, 0, 0};
        canvas_rule(canvas, (struct rect){list.x, list.y + list.h, list.w, 1});
        canvas_flow(&flow, PLAIN, menu->rows.items[menu->at].detail);
    }
    ui_bar(ui, menu->name ? menu->name : menu->title,
           menu->keys ? menu->keys : "Up/Down move|Enter choose|Esc back");
}

/* The row that a letter or a click names, or -1. */
static int row_named(const struct menu *menu, struct input input)
{
    if (input.key == K_CLICK && sg_rect_has(menu->area, input.at))
        return menu->top + input.at.y - menu->area.y;
    for (int i = 0; i < menu->rows.count; i++)
        if (input.key && (int)input.key == menu->rows.items[i].letter)
            return i;
    return -1;
}

enum menu_answer menu_feed(struct menu *menu, struct input input)
{
    int count = menu->rows.count, named = row_named(menu, input);
    if (named >= 0 && named < count) {
        /* The first click on a row with a detail only shows it. */
        bool unread = input.key == K_CLICK && (named != menu->at || menu->undecided) &&
                      *menu->rows.items[named].detail;
        menu->undecided = false;
        menu->at = named;
        return unread ? MENU_OPEN : MENU_CHOSEN;
    }
    if (ui_cancels(input))
        return MENU_CANCELLED;
    if (!count)
        return MENU_OPEN;
    if (menu->undecided) {
        menu->undecided = !ui_vertical(input) && input.action != DO_NEXT;
        return MENU_OPEN;
    }
    if (input.key == K_PAGE_UP || input.key == K_PAGE_DOWN)
        menu->at =
            sg_clamp(menu->at + (input.key == K_PAGE_UP ? -1 : 1) * menu->area.h, 0, count - 1);
    else
        menu->at = (menu->at + count + ui_vertical(input) + (input.action == DO_NEXT)) % count;
    return ui_accepts(input) ? MENU_CHOSEN : MENU_OPEN;
}

bool menu_choose(struct menu *menu, struct ui *ui)
{
    enum menu_answer answer;
    do {
        menu_draw(menu, ui);
        answer = menu_feed(menu, ui_key(ui));
    } while (answer == MENU_OPEN);
    return answer == MENU_CHOSEN;
}
