/* Which characters the terminal can show. Over SSH, the locale that the client names is often
 * not installed here, or not passed on at all. */
#ifndef SG_TUI_TERM_CHARSET_H
#define SG_TUI_TERM_CHARSET_H

#include <stdbool.h>

/* Sets LC_CTYPE: to UTF-8 if the locale's name says so, or if a guest's names no encoding; and
 * otherwise to the locale itself. */
void charset_choose(bool hosted);

/* For output that is UTF-8 whatever the user's locale. */
void charset_choose_utf8(void);

#endif
