/* A record is one line of `key=value` fields with tabs between them, as in an xlogfile. To seal one
 * is to add a last field, `sum`: a checksum that shows if the line is incomplete or damaged. */
#ifndef SG_STORE_RECORD_H
#define SG_STORE_RECORD_H

#include <stdint.h>

#include "base/text.h"
#include "base/vec.h"

enum { RECORD_SEAL_LENGTH = sizeof "\tsum=01234567\n" - 1 };

struct record_field {
    const char *key, *value;
};

/* All zeroes are an empty record. It points into the line that it was split from. */
struct record {
    VEC(struct record_field) fields;
};

/* Adds a field. A tab or any other control character in the value becomes '?'. */
void record_add(struct text *line, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds all the fields of a record but its sum, with another value for one key. */
void record_copy_with(struct text *line, const struct record *record, const char *key,
                      const char *value);

/* Adds the sum and the line break. */
void record_seal(struct text *line);

/* Whether these bytes, line break included, are as record_seal() left them. */
bool record_is_sealed(const char *line, size_t length);

/* Cuts the line up in place. False, and an empty record, unless every field is plain text. */
bool record_split(struct record *record, char *line);

/* NULL if there is no such field. */
const char *record_text(const struct record *record, const char *key);

/* Each is 0 if there is no such field. */
int record_int(const struct record *record, const char *key);
uint64_t record_number(const struct record *record, const char *key);
uint64_t record_hash(const struct record *record, const char *key);

/* The index of the field's value in a list of names that ends with NULL, or -1. */
int record_choice(const struct record *record, const char *key, const char *const *names);

/* Reads `count` numbers, each ended by a comma or by the end of the string. Returns what follows
 * them, or NULL if they are not there. */
const char *record_ints(const char *value, int *numbers, int count);

void record_free(struct record *record);

#endif
