#include "tui/term/keys.h"

#include <stddef.h>

#include "base/memory.h"
#include "base/names.h"

/* clang-format off */
static const char *const named[] = {
    "Esc", "Enter", "Tab", "Shift-Tab", "Backspace", "Delete", "Insert",
    "Up", "Down", "Left", "Right", "Shift-Up", "Shift-Down", "Shift-Left", "Shift-Right",
    "Home", "End", "PgUp", "PgDn",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
};
/* clang-format on */
_Static_assert(COUNT_OF(named) == K_CLICK - K_ESCAPE, "a name for each key");

#define ONE(c)                                                                                     \
    {                                                                                              \
        (c), '\0'                                                                                  \
    }
#define FOUR(c) ONE(c), ONE((c) + 1), ONE((c) + 2), ONE((c) + 3)
#define SIXTEEN(c) FOUR(c), FOUR((c) + 4), FOUR((c) + 8), FOUR((c) + 12)
static const char printable[][2] = {SIXTEEN(0x20), SIXTEEN(0x30), SIXTEEN(0x40),
                                    SIXTEEN(0x50), SIXTEEN(0x60), SIXTEEN(0x70)};

const char *keys_name(enum key key)
{
    if (key == ' ')
        return "Space";
    if (key > ' ' && key <= '~')
        return printable[key - ' '];
    return key >= K_ESCAPE && key < K_CLICK ? named[key - K_ESCAPE] : NULL;
}

enum key keys_parse(const char *name)
{
    if (name[0] > ' ' && name[0] <= '~' && !name[1])
        return (enum key)name[0];
    for (enum key key = ' '; key < K_CLICK; key++)
        if (keys_name(key) && sg_same_name(keys_name(key), name))
            return key;
    return K_NONE;
}
