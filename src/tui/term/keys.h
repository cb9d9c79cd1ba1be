/* Keys, and the names that settings and screens give them. */
#ifndef SG_TUI_TERM_KEYS_H
#define SG_TUI_TERM_KEYS_H

#include <stdbool.h>

/* A byte of text stands for itself. */
enum key {
    K_NONE = 0,
    K_ESCAPE = 256,
    K_ENTER,
    K_TAB,
    K_BACKTAB,
    K_ERASE,
    K_DELETE,
    K_INSERT,
    K_UP,
    K_DOWN,
    K_LEFT,
    K_RIGHT,
    K_SHIFT_UP,
    K_SHIFT_DOWN,
    K_SHIFT_LEFT,
    K_SHIFT_RIGHT,
    K_HOME,
    K_END,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_F1,
    K_F12 = K_F1 + 11,

    /* These cannot be bound. */
    K_CLICK,
    K_REDRAW, /* the screen has been wiped */
    K_SUSPEND,
    K_LEAVE,
    K_LIGHT, /* the terminal says that its background is light */
};

/* "w", "Space" or "F1"; NULL for a key that cannot be bound. */
const char *keys_name(enum key key);

/* K_NONE if there is no such key. A name longer than one character may be in any letter case. */
enum key keys_parse(const char *name);

#endif
