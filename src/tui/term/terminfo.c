#include "tui/term/terminfo.h"

#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

static struct terminfo_entry look_up(const char *name)
{
    int status;
    if (!name || !*name || setupterm(name, STDOUT_FILENO, &status) != OK)
        return (struct terminfo_entry){0};
    struct terminfo_entry entry = {.name = name, .moves_cursor = terminfo_string("cup")};
    del_curterm(cur_term);
    return entry;
}

struct terminfo_entry terminfo_find(void)
{
    struct terminfo_entry entry = look_up(getenv("TERM"));
    if (!entry.name) {
        entry = look_up(COMMON_TERMINAL);
        entry.is_stand_in = true;
    }
    return entry;
}

bool terminfo_use_common(void)
{
    return setupterm(COMMON_TERMINAL, STDOUT_FILENO, &(int){0}) == OK;
}

void terminfo_drop(void)
{
    del_curterm(cur_term);
}

const char *terminfo_string(const char *name)
{
    const char *string = tigetstr(name);
    return (intptr_t)string == -1 ? NULL : string;
}
