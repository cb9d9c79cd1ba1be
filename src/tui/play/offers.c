#include "tui/play/offers.h"

#include "base/number.h"
#include "command/offer.h"
#include "tui/play/act.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/ornament.h"

enum { WIDTH = 78, TEXT_WIDTH = WIDTH - 4, INDENT = 5, MOST_DETAIL_ROWS = 7 };

/* The wall clock renews the view, and a run that it ends has no offers. */
static const struct sg_items *offers_of(const struct play *play)
{
    return &play->scene.view->lists[SG_OFFERS];
}

/* A row's detail is what the card leaves out: the numbers behind its line. */
static void add_rows(const struct play *play, struct menu *menu)
{
    const struct sg_items *offers = offers_of(play);
    for (int i = 0; i < offers->count; i++) {
        const struct sg_item *offer = &offers->items[i];
        char *description = sg_game_describe_item(session_game(play->session), SG_OFFERS, i);
        char *terms = offer_terms(play->scene.view, offer);
        char *facts = sg_copy_string(dialog_split(description));
        menu_add(menu, (struct menu_row){menu_letter(i), offer->ready ? offer->color | BOLD : FADED,
                                         offer->label, terms,
                                         *offer->description ? dialog_split(facts) : facts, i});
        free(facts);
        free(terms);
        free(description);
    }
}

/* Empty if it works with nothing. The caller frees it. */
static char *kinship_of(const struct sg_item *offer)
{
    return sg_format("%s%s", *offer->works_with ? "Works with your " : "", offer->works_with);
}

static int rows_of(const char *words)
{
    return *words ? canvas_rows(words, TEXT_WIDTH - INDENT) : 0;
}

static int card_rows(const struct sg_item *offer)
{
    char *kinship = kinship_of(offer);
    int rows = 1 + rows_of(offer->description) + rows_of(kinship);
    free(kinship);
    return rows;
}

static int rows_of_cards(const struct sg_items *offers, int first, int end)
{
    int rows = 0;
    for (int i = first; i < end; i++)
        rows += card_rows(&offers->items[i]);
    return rows;
}

static void draw_card(struct canvas *canvas, struct rect area, const struct sg_item *offer,
                      const struct menu_row *row, bool present)
{
    style lit = SG_COLOR_SAND | REVERSE;
    if (present) {
        canvas_fill(canvas, (struct rect){area.x, area.y, area.w, 1}, lit, ' ');
        canvas_put(canvas, area.x, area.y, lit, '>');
        canvas->cursor = (struct sg_point){area.x, area.y};
    }
    if (row->letter)
        canvas_put(canvas, area.x + 2, area.y, present ? lit : SG_COLOR_GOLD | BOLD, row->letter);
    int end = canvas_print_right(canvas, area,
                                 present        ? lit
                                 : offer->ready ? SG_COLOR_SAND
                                                : FADED,
                                 " %s ", row->note);
    int x = area.x + INDENT;
    x = canvas_write(canvas, x, area.y, end - x, present ? lit : row->look, row->label) + 2;
    canvas_write(canvas, x, area.y, end - x, present ? lit : FADED, offer->families);
    if (canvas->medium.unicode)
        canvas_fill(canvas, (struct rect){area.x + 2, area.y + 1, 1, area.h - 1},
                    offer->ready ? offer->color : FADED, L'▌');
    struct flow flow = {canvas, {area.x + INDENT, area.y + 1, area.w - INDENT, area.h - 1}, 0, 0};
    canvas_flow(&flow, offer->ready ? PLAIN : FADED, offer->description);
    canvas_break(&flow);
    char *kinship = kinship_of(offer);
    canvas_flow(&flow, SG_COLOR_PLANT, kinship);
    free(kinship);
}

/* Returns the area of the cards, from the one numbered `menu->top`. */
static struct rect draw(struct play *play, struct menu *menu)
{
    const struct sg_items *offers = offers_of(play);
    struct canvas *canvas = ui_begin(play->ui);
    int below = 0;
    EACH (row, menu->rows)
        below = sg_clamp(canvas_rows(row->detail, TEXT_WIDTH), below, MOST_DETAIL_ROWS);
    struct rect inside =
        ornament_box(play->ui, WIDTH, rows_of_cards(offers, 0, offers->count) + below + 3,
                     offer_relics(play->scene.view) > 1 ? "Offers: choose one relic" : "Offers");
    struct rect list = {inside.x, inside.y, inside.w, inside.h - below - 1};
    menu->top = sg_min(menu->top, menu->at);
    while (menu->top < menu->at && rows_of_cards(offers, menu->top, menu->at + 1) > list.h)
        menu->top++;
    for (int i = menu->top, y = 0; i < offers->count && y < list.h; i++) {
        int rows = sg_min(card_rows(&offers->items[i]), list.h - y);
        draw_card(canvas, (struct rect){list.x, list.y + y, list.w, rows}, &offers->items[i],
                  &menu->rows.items[i], i == menu->at);
        y += rows;
    }
    if (rows_of_cards(offers, menu->top, offers->count) > list.h)
        canvas_put(canvas, list.x + list.w, list.y + list.h - 1, SG_COLOR_GOLD, 'v');
    canvas_rule(canvas, (struct rect){list.x, list.y + list.h, list.w, 1});
    canvas_flow(&(struct flow){canvas, {list.x, list.y + list.h + 1, list.w, below}, 0, 0}, PLAIN,
                menu->rows.count ? menu->rows.items[menu->at].detail : "");
    ui_bar(play->ui, "Offers", "Up/Down read|Enter or letter: buy|Esc back");
    return list;
}

/* The first click on a card only shows its detail. */
static enum menu_answer click(const struct play *play, struct menu *menu, int y)
{
    for (int i = menu->top; i < offers_of(play)->count; i++) {
        if (y < rows_of_cards(offers_of(play), menu->top, i + 1)) {
            bool read = i == menu->at;
            menu->at = i;
            return read ? MENU_CHOSEN : MENU_OPEN;
        }
    }
    return MENU_OPEN;
}

void offers_screen(struct play *play)
{
    struct menu menu = {0};
    enum menu_answer answer = MENU_OPEN;
    for (; answer == MENU_OPEN && offers_of(play)->count; menu_clear(&menu)) {
        add_rows(play, &menu);
        menu.at = sg_min(menu.at, menu.rows.count - 1);
        struct rect cards = draw(play, &menu);
        struct input input = ui_key(play->ui);
        answer = input.key == K_CLICK && sg_rect_has(cards, input.at)
                     ? click(play, &menu, input.at.y - cards.y)
                     : menu_feed(&menu, input);
    }
    if (answer == MENU_CHOSEN)
        act_do(play, (struct sg_command){.verb = SG_BUY, .index = menu.at});
}
