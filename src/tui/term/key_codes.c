#include "tui/term/key_codes.h"

#include <curses.h>

#include "base/memory.h"

#define CONTROL(letter) ((letter)&0x1f)

_Static_assert(CODE_PASTE_START > KEY_MAX + 1000, "curses numbers extended keys from KEY_MAX up");

static const struct spelling {
    const char *bytes;
    int code;
} spellings[] = {
    {"\033[A", KEY_UP},
    {"\033OA", KEY_UP},
    {"\033[B", KEY_DOWN},
    {"\033OB", KEY_DOWN},
    {"\033[C", KEY_RIGHT},
    {"\033OC", KEY_RIGHT},
    {"\033[D", KEY_LEFT},
    {"\033OD", KEY_LEFT},
    {"\033[H", KEY_HOME},
    {"\033OH", KEY_HOME},
    {"\033[1~", KEY_HOME},
    {"\033[7~", KEY_HOME},
    {"\033[F", KEY_END},
    {"\033OF", KEY_END},
    {"\033[4~", KEY_END},
    {"\033[8~", KEY_END},
    {"\033[5~", KEY_PPAGE},
    {"\033[6~", KEY_NPAGE},
    {"\033OP", KEY_F(1)},
    {"\033[11~", KEY_F(1)},
    {"\033OQ", KEY_F(2)},
    {"\033[12~", KEY_F(2)},
    {"\033OR", KEY_F(3)},
    {"\033[13~", KEY_F(3)},
    {"\033OS", KEY_F(4)},
    {"\033[14~", KEY_F(4)},
    {"\033[1;2A", KEY_SR},
    {"\033[1;2B", KEY_SF},
    {"\033[1;2C", KEY_SRIGHT},
    {"\033[1;2D", KEY_SLEFT},
    {"\033Op", '0'},
    {"\033Oq", '1'},
    {"\033Or", '2'},
    {"\033Os", '3'},
    {"\033Ot", '4'},
    {"\033Ou", '5'},
    {"\033Ov", '6'},
    {"\033Ow", '7'},
    {"\033Ox", '8'},
    {"\033Oy", '9'},
    {"\033On", '.'},
    {"\033OM", '\r'},
    {"\033[E", '5'},
    {"\033OE", '5'},
    {"\033[G", '5'},
    {"\033[200~", CODE_PASTE_START},
    {"\033[201~", CODE_PASTE_END},
};

static const struct meaning {
    int code;
    enum key key;
} meanings[] = {
    {'\r', K_ENTER},
    {'\n', K_ENTER},
    {KEY_ENTER, K_ENTER},
    {'\t', K_TAB},
    {KEY_BTAB, K_BACKTAB},
    {'\b', K_ERASE},
    {0x7f, K_ERASE},
    {KEY_BACKSPACE, K_ERASE},
    {KEY_DC, K_DELETE},
    {KEY_IC, K_INSERT},
    {KEY_UP, K_UP},
    {KEY_DOWN, K_DOWN},
    {KEY_LEFT, K_LEFT},
    {KEY_RIGHT, K_RIGHT},
    {KEY_SR, K_SHIFT_UP},
    {KEY_SF, K_SHIFT_DOWN},
    {KEY_SLEFT, K_SHIFT_LEFT},
    {KEY_SRIGHT, K_SHIFT_RIGHT},
    {KEY_HOME, K_HOME},
    {KEY_END, K_END},
    {KEY_PPAGE, K_PAGE_UP},
    {KEY_NPAGE, K_PAGE_DOWN},
    {CONTROL('L'), K_REDRAW},
    {CONTROL('Z'), K_SUSPEND},
    {CONTROL('C'), K_LEAVE},
};

void key_codes_define(void)
{
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        define_key(spellings[i].bytes, 0);
        define_key(spellings[i].bytes, spellings[i].code);
    }
}

enum key key_codes_meaning(int code)
{
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i].code == code)
            return meanings[i].key;
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return (enum key)(K_F1 + code - KEY_F(1));
    return code >= ' ' && code <= '~' ? (enum key)code : K_NONE;
}
