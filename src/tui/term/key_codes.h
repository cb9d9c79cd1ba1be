/* The codes that curses gives to keys, and the keys that they stand for. */
#ifndef SG_TUI_TERM_KEY_CODES_H
#define SG_TUI_TERM_KEY_CODES_H

#include "tui/term/keys.h"

/* Codes beyond curses' own, for the marks that a terminal puts around a paste. */
enum { CODE_PASTE_START = 2000, CODE_PASTE_END };

/* Teaches curses the sequences that terminals send whatever their terminfo entries say. */
void key_codes_define(void);

/* For the code of an ASCII character or of a special key. K_NONE if the game has no such key. */
enum key key_codes_meaning(int code);

#endif
