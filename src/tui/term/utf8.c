#include "tui/term/utf8.h"

#include <stdbool.h>
#include <string.h>

struct utf8 utf8_encode(int32_t character)
{
    static const unsigned char first_bits[] = {0, 0xc0, 0xe0, 0xf0};
    struct utf8 bytes = {0};
    int last = (character > 0x7f) + (character > 0x7ff) + (character > 0xffff);
    for (int i = last; i > 0; i--, character >>= 6)
        bytes.text[i] = (char)(0x80 | (character & 0x3f));
    bytes.text[0] = (char)(first_bits[last] | character);
    return bytes;
}

int utf8_length(unsigned char first)
{
    return 1 + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
}

int32_t utf8_decode(const char **string)
{
    const char *start = *string;
    unsigned char first = (unsigned char)*(*string)++;
    if (first < 0x80)
        return first;
    int length = utf8_length(first);
    int32_t character = first & 0x7f >> length;
    while (*string - start < length && (**string & 0xc0) == 0x80)
        character = character << 6 | (*(*string)++ & 0x3f);
    /* Only a whole character in its shortest form comes back as the same bytes. */
    struct utf8 again = utf8_encode(character);
    bool well_formed = character <= LAST_CHARACTER && *string - start == length &&
                       memcmp(again.text, start, (size_t)length) == 0;
    return well_formed ? character : NOT_A_CHARACTER;
}
