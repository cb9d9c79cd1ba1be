/* Which terminfo entry describes the terminal. Over SSH, TERM often names one that is newer
 * than this machine's database. */
#ifndef SG_TUI_TERM_TERMINFO_H
#define SG_TUI_TERM_TERMINFO_H

#include <stdbool.h>

/* Nearly every terminal of today understands this entry, and every database has it. */
#define COMMON_TERMINAL "xterm-256color"

struct terminfo_entry {
    const char *name; /* NULL if the database has no entry to offer */
    bool is_stand_in; /* TERM is unset or unknown, and this is COMMON_TERMINAL */
    bool moves_cursor;
};

/* Call it before curses starts. */
struct terminfo_entry terminfo_find(void);

/* For output that goes to no terminal: makes COMMON_TERMINAL the entry in use until it is dropped.
 */
bool terminfo_use_common(void);
void terminfo_drop(void);

/* A string capability of the entry in use, or NULL. */
const char *terminfo_string(const char *name);

#endif
