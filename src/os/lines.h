/* Lines from standard input, in reads that a signal or a timeout can interrupt. */
#ifndef SG_OS_LINES_H
#define SG_OS_LINES_H

#include <stdbool.h>
#include <stddef.h>

enum { LINE_LIMIT = 4096 };

/* All zeroes are a fresh one. */
struct lines {
    char line[LINE_LIMIT + 2]; /* without its line break; there is room for a carriage return */
    size_t length;             /* of the line so far, counting bytes that did not fit */
    char ahead[4096];
    size_t next, end; /* in `ahead` */
    bool hastened;
    unsigned char usual_end; /* the terminal's second line end, before it was made Q */
    bool ended;
    bool one_line; /* take nothing from the input beyond the line's end */
};

/* From now on, at a terminal, the line ":Q" needs no Enter. The terminal still does the editing,
 * but hands over what has been typed at each Q. lines_restore() puts it back as it was. */
void lines_hasten_quit(struct lines *input);
void lines_restore(struct lines *input);

enum lines_event {
    LINES_GOT_ONE,
    LINES_TOO_LONG, /* a line of over LINE_LIMIT bytes was dropped */
    LINES_NOT_YET,  /* the time ran out, or a harmless signal came */
    LINES_END,      /* of the input, or the program was asked to leave */
};

/* The timeout may be WAIT_FOR_EVER. A zero byte in a line becomes DEL, so that the line is refused
 * as not plain text, and not cut short. */
enum lines_event lines_read(struct lines *input, int timeout_ms);

/* Forgets the lines that are waiting, if they come from a terminal and not from a file or a pipe.
 * Returns whether there were any. */
bool lines_drop_typed_ahead(struct lines *input);

#endif
