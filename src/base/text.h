/* A string that grows, and the test that keeps users' text from acting on a terminal. */
#ifndef SG_BASE_TEXT_H
#define SG_BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

/* All zeroes are an empty text. */
struct text {
    char *bytes;
    size_t length, room;
};

void sg_text_add(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void sg_text_add_list(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void sg_text_add_bytes(struct text *text, const void *bytes, size_t size);

/* As "%d" does, at a tenth of the cost. */
void sg_text_add_int(struct text *text, int number);

/* Adds `string` with a '?' for each byte that is not part of plain text. */
void sg_text_add_plain(struct text *text, const char *string);
/* The same, for what the text already holds from byte `start` on. */
void sg_text_make_plain(struct text *text, size_t start);

/* Makes room for at least so many more bytes, so that a long text is not moved as it grows. */
void sg_text_reserve(struct text *text, size_t extra);

/* Never NULL. It lasts until the text changes. */
const char *sg_text_string(const struct text *text);

/* Hands the string to the caller to free, and leaves the text empty. */
char *sg_text_take(struct text *text) __attribute__((returns_nonnull));

void sg_text_clear(struct text *text);
void sg_text_free(struct text *text);

/* A new string for the caller to free. */
char *sg_format(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));

/* The ending of a regular noun, of which there are so many. */
static inline const char *sg_plural(int count)
{
    return count == 1 ? "" : "s";
}

/* Plain text is well-formed UTF-8 with no control character, line break or direction override. */
bool sg_is_plain_text(const char *string);

#endif
