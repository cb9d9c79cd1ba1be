#include "tui/screens/career.h"

#include "store/career/pages.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"

enum { WIDTH = 80, HEIGHT = 22, LIST_WIDTH = 28, DETAIL_ROWS = 2 };

/* Returns the page whose tab is at `click`, or -1. */
static int draw_tabs(struct canvas *canvas, struct rect inside, const struct pages *pages,
                     int present, struct sg_point click)
{
    int clicked = -1;
    for (int i = 0, x = inside.x; i < PAGES; i++) {
        int end = canvas_print(canvas, x, inside.y, i == present ? SG_COLOR_GOLD | BOLD : PLAIN,
                               i == present ? "[%s]" : " %s ", pages->at[i].name);
        if (sg_rect_has((struct rect){x, inside.y, end - x, 1}, click))
            clicked = i;
        x = end + 1;
    }
    canvas_rule(canvas, (struct rect){inside.x, inside.y + 1, inside.w, 1});
    return clicked;
}

/* The codex has short rows and long details, and the record the reverse. */
static void draw_rows(struct canvas *canvas, struct rect area, struct menu *menu, bool of_codex)
{
    struct rect list = area, detail = area;
    if (of_codex) {
        list.w = LIST_WIDTH;
        detail.x += LIST_WIDTH + 3;
        detail.w -= LIST_WIDTH + 3;
        canvas_fill(canvas, (struct rect){detail.x - 2, area.y, 1, area.h}, FADED,
                    canvas_either(canvas, L'│', '|'));
    } else {
        list.h -= DETAIL_ROWS + 1;
        detail = (struct rect){area.x, list.y + list.h + 1, area.w, DETAIL_ROWS};
    }
    menu_draw_rows(menu, canvas, list);
    canvas_flow(&(struct flow){canvas, detail, 0, 0}, of_codex ? PLAIN : SG_COLOR_SAND,
                menu->rows.items[menu->at].detail);
}

/* A feat's line is short enough to stand beside its name. */
static void add_row(struct menu *menu, const struct page_row *row, enum page_id page)
{
    struct menu_row shown = {0, row->dim ? FADED : PLAIN, row->label, row->note, row->detail, 0};
    char *line = sg_format("%-19s%s", row->label, row->detail);
    char *earned = sg_format("First earned on %s.", row->note);
    if (page == PAGE_FEATS)
        shown = (struct menu_row){
            0, row->dim ? FADED : SG_COLOR_GOLD, line, row->dim ? "" : "*", row->dim ? "" : earned,
            0};
    menu_add(menu, shown);
    free(earned);
    free(line);
}

/* Returns the page to show next, or -1 to close. */
static int show_page(struct ui *ui, const struct pages *pages, int present)
{
    const struct page *page = &pages->at[present];
    char *title = sg_format("%s: %s", page->name, page->summary);
    struct menu menu = {0};
    EACH (row, page->rows)
        add_row(&menu, row, present);
    int next = present;
    while (next == present) {
        struct canvas *canvas = ui_begin(ui);
        struct rect inside = canvas_box(canvas, ui_centre(ui, WIDTH, HEIGHT), title);
        struct rect body = {inside.x, inside.y + 2, inside.w, inside.h - 2};
        draw_tabs(canvas, inside, pages, present, NOWHERE);
        if (menu.rows.count)
            draw_rows(canvas, body, &menu, present >= PAGE_MONSTERS);
        else
            canvas_print(canvas, body.x + 2, body.y, FADED, "Nothing yet.");
        ui_bar(ui, "Record", "Left/Right page|Up/Down move|Esc back");
        struct input input = ui_key(ui);
        int tab = input.key == K_CLICK ? draw_tabs(canvas, inside, pages, present, input.at) : -1;
        if (menu_feed(&menu, input) == MENU_CANCELLED)
            next = -1;
        else
            next = tab >= 0 ? tab : (present + PAGES + ui_horizontal(input)) % PAGES;
    }
    menu_clear(&menu);
    free(title);
    return next;
}

void career_screen(struct ui *ui)
{
    struct pages pages = {0};
    struct sg_faults *faults = sg_faults_new();
    pages_read(&pages, ui->launch, faults);
    dialog_faults(ui, faults);
    for (int page = PAGE_RECORD; page >= 0;)
        page = show_page(ui, &pages, page);
    pages_free(&pages);
}

void career_choose_curse(struct ui *ui, struct sg_setup *setup, int open)
{
    struct menu menu = {.title = "Each curse adds a rule to those above it",
                        .name = "Curse",
                        .width = WIDTH - 4,
                        .at = setup->curse};
    struct sg_choice curse;
    menu_add(&menu, (struct menu_row){.label = " 0  No curse."});
    for (int level = 1;
         level <= open && sg_blueprints_curse(ui->launch->blueprints, setup->mode, level, &curse);
         level++) {
        char *label = sg_format("%2d  %s", level, curse.description);
        menu_add(&menu, (struct menu_row){.label = label, .note = curse.label});
        free(label);
    }
    if (menu_choose(&menu, ui))
        setup->curse = menu.at;
    menu_clear(&menu);
}
