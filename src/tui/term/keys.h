/* Keys, and the names that settings and screens give them. */
#ifndef SG_TUI_TERM_KEYS_H
#define SG_TUI_TERM_KEYS_H

#include <stdbool.h>

#include "base/names.h"
#include "tui/term/utf8.h"

/* A key that types a character has that character's Unicode number. */
enum key {
    K_NONE = 0,
    K_ESCAPE = LAST_CHARACTER + 1,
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
    K_REDRAW,
    K_SUSPEND,
    K_LEAVE,
    K_LIGHT, /* the terminal says that its background is light */
};

bool keys_is_character(enum key key);
bool keys_can_be_bound(enum key key);

/* Returned by value, so use it as keys_name(...).text. */
struct key_name {
    char text[12];
};

/* "w", "Space" or "F1"; empty for a key that cannot be bound. */
struct key_name keys_name(enum key key);

/* K_NONE if there is no such key. A name longer than one character may be in any letter case. */
enum key keys_parse(const char *name);

/* Offers a guess the names that are longer than one character. */
void keys_offer_names(struct guess *guess);

#endif
