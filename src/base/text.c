#include "base/text.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void sg_text_reserve(struct text *text, size_t extra)
{
    if (text->bytes && text->length + extra < text->room)
        return;
    text->room = 2 * (text->length + extra) + 64;
    text->bytes = sg_resize(text->bytes, text->room);
    text->bytes[text->length] = '\0';
}

static PRINTF_LIKE(2, 0) void add_by_printf(struct text *text, const char *format,
                                            va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    sg_text_reserve(text, 0);
    size_t spare = text->room - text->length;
    int size = vsnprintf(text->bytes + text->length, spare, format, arguments);
    if (size > 0 && (size_t)size >= spare) {
        sg_text_reserve(text, (size_t)size);
        vsnprintf(text->bytes + text->length, (size_t)size + 1, format, again);
    }
    text->length += size > 0 ? (size_t)size : 0;
    va_end(again);
}

static bool is_simple(const char *format)
{
    for (; *format; format++)
        if (*format == '%' && format[1] != 's' && format[1] != 'd' && format[1] != 'c')
            return false;
    return true;
}

/* Much is formatted at every key, and printf takes several hundred instructions to start. So a
 * bare %s, %d or %c is done here. */
void sg_text_add_list(struct text *text, const char *format, va_list arguments)
{
    if (!*format || !is_simple(format)) {
        add_by_printf(text, format, arguments);
        return;
    }
    for (const char *end; *format; format = end) {
        if (*format != '%') {
            for (end = format; *end && *end != '%';)
                end++;
            sg_text_add_bytes(text, format, (size_t)(end - format));
            continue;
        }
        end = format + 2;
        if (format[1] == 'd') {
            sg_text_add_int(text, va_arg(arguments, int));
        } else if (format[1] == 'c') {
            sg_text_add_bytes(text, &(char){(char)va_arg(arguments, int)}, 1);
        } else {
            const char *string = va_arg(arguments, const char *);
            string = string ? string : "(null)"; /* as the C library has it */
            sg_text_add_bytes(text, string, strlen(string));
        }
    }
}

void sg_text_add(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(text, format, arguments);
    va_end(arguments);
}

void sg_text_add_bytes(struct text *text, const void *bytes, size_t size)
{
    sg_text_reserve(text, size);
    if (size)
        memcpy(text->bytes + text->length, bytes, size);
    text->length += size;
    text->bytes[text->length] = '\0';
}

void sg_text_add_int(struct text *text, int number)
{
    char digits[sizeof "-2147483648"], *end = digits + sizeof digits, *first = end;
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    sg_text_add_bytes(text, first, (size_t)(end - first));
}

const char *sg_text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

char *sg_text_take(struct text *text)
{
    char *string = text->bytes ? text->bytes : sg_copy_string("");
    *text = (struct text){0};
    return string;
}

void sg_text_clear(struct text *text)
{
    text->length = 0;
    if (text->bytes)
        text->bytes[0] = '\0';
}

void sg_text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

char *sg_format(const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&text, format, arguments);
    va_end(arguments);
    return sg_text_take(&text);
}

static bool is_plain(uint32_t code)
{
    bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    bool no_character = (code >= 0xd800 && code < 0xe000) || (code | 1) == 0xffff;
    return !control && !reorders && !no_character && code <= 0x10ffff;
}

/* The length of the plain character that starts `string`, or 0. The C library's decoder would
 * answer by the locale, and a name must be the same name in every locale. */
static inline size_t plain_length(const char *string)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)string;
    if (bytes[0] < 0x80)
        return bytes[0] >= ' ' && bytes[0] <= '~';
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return 0;
    size_t length = 2U + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    return code >= least[length] && is_plain(code) ? length : 0;
}

void sg_text_make_plain(struct text *text, size_t start)
{
    for (size_t at = start; at < text->length;) {
        size_t length = plain_length(text->bytes + at);
        if (!length)
            text->bytes[at] = '?';
        at += length ? length : 1;
    }
}

void sg_text_add_plain(struct text *text, const char *string)
{
    size_t start = text->length;
    sg_text_add_bytes(text, string, strlen(string));
    sg_text_make_plain(text, start);
}

bool sg_is_plain_text(const char *string)
{
    for (size_t length; (length = plain_length(string));)
        string += length;
    return !*string;
}
