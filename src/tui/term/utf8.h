/* One character to and from UTF-8. The C library's conversions would depend on the locale. */
#ifndef SG_TUI_TERM_UTF8_H
#define SG_TUI_TERM_UTF8_H

#include <stdint.h>

enum { LAST_CHARACTER = 0x10ffff, NOT_A_CHARACTER = -1 };

struct utf8 {
    char text[5];
};

struct utf8 utf8_encode(int32_t character);

/* Steps over one character and returns it. Bytes that spell none give NOT_A_CHARACTER. */
int32_t utf8_decode(const char **string);

/* How many bytes the character has that starts with this one. */
int utf8_length(unsigned char first);

#endif
