/* Lines from standard input, read so that a signal or a deadline can come between. */
#ifndef SG_STORE_INPUT_H
#define SG_STORE_INPUT_H

#include <stdbool.h>
#include <stddef.h>

enum { LINE_LIMIT = 4096 };

/* All zeroes are a fresh one. */
struct input {
    char line[LINE_LIMIT + 2]; /* without its line break; there is room for a carriage return */
    size_t length;             /* of the line so far, what did not fit included */
    char ahead[4096];
    size_t next, end; /* in `ahead` */
    bool ended;
};

enum input_event {
    INPUT_LINE,
    INPUT_TOO_LONG, /* a line of over LINE_LIMIT bytes was dropped */
    INPUT_NOT_YET,  /* the time ran out, or a harmless signal came */
    INPUT_END,      /* of the input, or the program was asked to leave */
};

/* The timeout may be WAIT_FOR_EVER. A zero byte in a line becomes '?'. */
enum input_event input_read(struct input *input, int timeout_ms);

#endif
