/* sg_text_add() for what is formatted at every key. The C library's printf takes several hundred
 * instructions to start, so this does a bare %s, %d or %c itself, and passes on other formats. */
#ifndef SG_OS_FORMAT_H
#define SG_OS_FORMAT_H

#include "base/text.h"

void format_add(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void format_add_list(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

void format_add_number(struct text *text, int number);

#endif
