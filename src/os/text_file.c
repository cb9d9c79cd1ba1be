#include "os/text_file.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/file.h"

/* Converts as much as is well-formed. */
static void convert_utf16(struct text *text)
{
    size_t left = text->length, room = 2 * left;
    char *utf8 = sg_alloc(room + 1, 1), *from = text->bytes, *to = utf8;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (converter != (iconv_t)-1) { /* NOLINT(performance-no-int-to-ptr) */
        iconv(converter, &from, &left, &to, &room);
        iconv_close(converter);
    }
    sg_text_clear(text);
    sg_text_add_bytes(text, utf8, strlen(utf8));
    free(utf8);
}

bool text_file_read(const char *path, size_t limit, struct text *contents)
{
    struct text raw = {0};
    bool done = file_read(path, limit, &raw);
    const char *next = sg_text_string(&raw);
    if (strncmp(next, "\xff\xfe", 2) == 0 || strncmp(next, "\xfe\xff", 2) == 0)
        convert_utf16(&raw);
    next = sg_text_string(&raw);
    for (next += strncmp(next, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; done && *next; next++)
        if (*next != '\r')
            sg_text_add_bytes(contents, next, 1);
    sg_text_free(&raw);
    return done;
}
