#include "os/format.h"

#include <string.h>

void format_add_number(struct text *text, int number)
{
    char digits[sizeof "-2147483648"], *end = digits + sizeof digits, *start = end;
    unsigned rest = number < 0 ? -(unsigned)number : (unsigned)number;
    do
        *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--start = '-';
    sg_text_add_bytes(text, start, (size_t)(end - start));
}

static bool is_simple(const char *format)
{
    for (; *format; format++)
        if (*format == '%' && format[1] != 's' && format[1] != 'd' && format[1] != 'c')
            return false;
    return true;
}

void format_add_list(struct text *text, const char *format, va_list arguments)
{
    if (!*format || !is_simple(format)) {
        sg_text_add_list(text, format, arguments);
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
            format_add_number(text, va_arg(arguments, int));
        } else if (format[1] == 'c') {
            sg_text_add_bytes(text, &(char){(char)va_arg(arguments, int)}, 1);
        } else {
            const char *string = va_arg(arguments, const char *);
            string = string ? string : "(null)"; /* as the C library has it */
            sg_text_add_bytes(text, string, strlen(string));
        }
    }
}

void format_add(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_add_list(text, format, arguments);
    va_end(arguments);
}
