/* A run's seed: its number, the word that was typed for it, and who chose it. */
#ifndef SG_STORE_SEED_H
#define SG_STORE_SEED_H

#include <stdbool.h>
#include <stdint.h>

#include <sandglass/faults.h>

#include "store/record.h"

enum seed_source { SEED_RANDOM, SEED_CHOSEN, SEED_DAILY };

enum { SEED_WORD_LIMIT = 4096 /* bytes */ };

struct seed {
    enum seed_source source;
    uint64_t number;
    const char *word; /* in lower case, and lasting as long as the program; NULL for a number */
    char label[sizeof "18446744073709551615"]; /* the number, "secret" or "hidden" */
    int day; /* if it is a server's secret for a daily race, that day as YYYYMMDD; else 0 */
};

/* A new one at each call. */
struct seed seed_random(void);

/* Today's date in UTC, as the number YYYYMMDD. */
struct seed seed_daily(void);

struct seed seed_chosen(uint64_t number);

/* The secret seed of that day. It is shown as "secret". */
struct seed seed_secret(uint64_t number, int day);

/* A number from 0 to 2^64-1, or a word in any letter case. False, with a fault, for all else. */
bool seed_parse(const char *typed, struct seed *seed, struct sg_faults *faults);

/* The seed for another run: a random or daily one is drawn again, and a chosen one stays. */
struct seed seed_renew(const struct seed *seed);

bool seed_is_word(const struct seed *seed);

/* To show: the word, or else the label. */
const char *seed_text(const struct seed *seed);

/* As the fields `seed` and, for a word, `seed_word`. Of a secret one, only the `day`. */
void seed_write(const struct seed *seed, struct text *line);

/* The result counts as chosen. A record without a seed gives 0, shown as "hidden". */
struct seed seed_read(const struct record *record);

#endif
