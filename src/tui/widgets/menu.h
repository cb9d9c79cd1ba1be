/* A list to choose from, by letter, by the movement keys or by a click. */
#ifndef SG_TUI_WIDGETS_MENU_H
#define SG_TUI_WIDGETS_MENU_H

#include "base/vec.h"
#include "tui/widgets/ui.h"

struct menu_row {
    char letter; /* the key that chooses it, or 0 */
    style look;
    const char *label;
    const char *note;   /* at the right; may be NULL */
    const char *detail; /* under the list while the row is the present one; may be NULL */
    int value;          /* for the caller */
};

/* It owns copies of its rows' strings. */
struct menu {
    const char *title;
    const char *name; /* for ui_bar(); NULL to use the title */
    const char *keys; /* for ui_bar() */
    int width;        /* of its box; 0 for the usual one */
    VEC(struct menu_row) rows;
    int at, top;      /* the present row, and the first that is shown */
    bool undecided;   /* no row is present yet, so that a stray Enter chooses nothing */
    struct rect area; /* where the rows were last drawn */
    struct pool pool;
};

enum menu_answer { MENU_OPEN, MENU_CHOSEN, MENU_CANCELLED };

void menu_add(struct menu *menu, struct menu_row row);

/* The key for a row of a lettered list; 0 past the ninth, since j and k move. */
char menu_letter(int index);

/* Frees the rows, but remembers which was the present one, for when they are added again. */
void menu_clear(struct menu *menu);

/* The rows alone, with the cursor on the present one. */
void menu_draw_rows(struct menu *menu, struct canvas *canvas, struct rect area);

/* A whole frame: the rows and the detail in a box, and the bar. */
void menu_draw(struct menu *menu, struct ui *ui);

/* Acts on a key or a click. */
enum menu_answer menu_feed(struct menu *menu, struct input input);

/* Draws and reads keys until a row is chosen (true) or the menu is cancelled. */
bool menu_choose(struct menu *menu, struct ui *ui);

#endif
