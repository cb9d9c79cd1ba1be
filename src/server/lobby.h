/* What a server shows to whoever comes in. Reading it takes no longer on a server with a long past.
 */
#ifndef SG_SERVER_LOBBY_H
#define SG_SERVER_LOBBY_H

#include <stdint.h>

#include "base/pool.h"
#include "base/vec.h"

enum { LOBBY_ROWS = 3 };

struct lobby_row {
    const char *name, *note;
};

/* Who is playing, today's race, or recent wins. */
struct lobby_list {
    const char *title, *note;
    struct lobby_row rows[LOBBY_ROWS];
    int count;
};

enum { LOBBY_RACE, LOBBY_PLAYING, LOBBY_WINS, LOBBY_LISTS };

struct lobby {
    const char *message; /* of the day: plain text and line breaks; "" if there is none */
    struct lobby_list lists[LOBBY_LISTS];
    const char *attempt; /* where the player stands in the race, in a few words */
    int64_t read_at;     /* by clock_ms() */
    struct pool pool;
};

/* For a player whose session is open. What cannot be read is left out. */
struct lobby lobby_read(const char *root, const char *name);
void lobby_free(struct lobby *lobby);

/* The message of the day alone, for the caller to free. */
char *lobby_message(const char *root);

#endif
