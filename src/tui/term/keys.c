#include "tui/term/keys.h"

#include <stdio.h>

#include "base/memory.h"

/* clang-format off */
static const char *const named[] = {
    "Esc", "Enter", "Tab", "Shift-Tab", "Backspace", "Delete", "Insert",
    "Up", "Down", "Left", "Right", "Shift-Up", "Shift-Down", "Shift-Left", "Shift-Right",
    "Home", "End", "PgUp", "PgDn",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
};
/* clang-format on */
_Static_assert(COUNT_OF(named) == K_CLICK - K_ESCAPE, "a name for each key");

bool keys_is_character(enum key key)
{
    bool fits_xml = key != 0xfffe && key != 0xffff;
    return key >= ' ' && key < K_ESCAPE && fits_xml &&
           sg_is_plain_text(utf8_encode((int32_t)key).text);
}

bool keys_can_be_bound(enum key key)
{
    return keys_is_character(key) || (key >= K_ESCAPE && key < K_CLICK);
}

struct key_name keys_name(enum key key)
{
    struct key_name name = {0};
    if (key > ' ' && key <= '~')
        name.text[0] = (char)key;
    else if (keys_can_be_bound(key))
        snprintf(name.text, sizeof name.text, "%s",
                 key == ' '       ? "Space"
                 : key < K_ESCAPE ? utf8_encode((int32_t)key).text
                                  : named[key - K_ESCAPE]);
    return name;
}

enum key keys_parse(const char *name)
{
    if (sg_same_name(name, "Space"))
        return ' ';
    const char *rest = name;
    enum key key = (enum key)utf8_decode(&rest);
    if (keys_is_character(key) && !*rest)
        return key;
    for (key = K_ESCAPE; key < K_CLICK; key++)
        if (sg_same_name(named[key - K_ESCAPE], name))
            return key;
    return K_NONE;
}

void keys_offer_names(struct guess *guess)
{
    sg_guess_offer(guess, "Space");
    for (int i = 0; i < COUNT_OF(named); i++)
        sg_guess_offer(guess, named[i]);
}
