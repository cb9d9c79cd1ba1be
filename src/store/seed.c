#include "store/seed.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/random.h>

#include <unistd.h>

#include "base/faults.h"
#include "base/hash.h"
#include "base/pool.h"
#include "os/clock.h"

static struct seed from_number(enum seed_source source, uint64_t number)
{
    struct seed seed = {.source = source, .number = number};
    snprintf(seed.label, sizeof seed.label, "%" PRIu64, number);
    return seed;
}

static bool is_word(const char *lower)
{
    return ((*lower >= 'a' && *lower <= 'z') || (unsigned char)*lower >= 0x80) &&
           sg_is_plain_text(lower);
}

static struct seed from_word(const char *lower)
{
    static struct pool words; /* never freed, so that a seed can be passed around by value */
    struct seed seed = seed_chosen(sg_hash_mix(sg_hash_string(HASH_START, lower)));
    seed.word = sg_pool_string(&words, lower);
    return seed;
}

static bool parse_word(const char *lower, struct seed *seed, struct sg_faults *faults)
{
    (void)faults;
    *seed = from_word(lower);
    if (strlen(lower) > SEED_WORD_LIMIT)
        seed->word = NULL; /* it would crowd the records, so it goes by its number */
    return true;
}

struct seed seed_random(void)
{
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        abort();
    /* Twelve digits at most, so that a player can pass one on. */
    return from_number(SEED_RANDOM, bits % UINT64_C(1000000000000));
}

struct seed seed_daily(void)
{
    return from_number(SEED_DAILY, (uint64_t)clock_day(clock_now()));
}

struct seed seed_secret(uint64_t number, int day)
{
    return (struct seed){SEED_CHOSEN, number, .label = "secret", .day = day};
}

struct seed seed_chosen(uint64_t number)
{
    return from_number(SEED_CHOSEN, number);
}

static bool parse_number(const char *digits, struct seed *seed, struct sg_faults *faults)
{
    if (!*digits || digits[strspn(digits, "0123456789")]) {
        sg_fault(faults, NO_ORIGIN,
                 "the seed \"%s\" is neither a whole number from 0 nor a word that starts with a "
                 "letter",
                 digits);
        return false;
    }
    errno = 0;
    uint64_t number = strtoull(digits, NULL, 10);
    if (errno) {
        sg_fault(faults, NO_ORIGIN, "the seed %s is too large; the largest is %" PRIu64, digits,
                 UINT64_MAX);
        return false;
    }
    *seed = seed_chosen(number);
    return true;
}

bool seed_parse(const char *typed, struct seed *seed, struct sg_faults *faults)
{
    struct text word = {0};
    typed += strspn(typed, " ");
    for (const char *c = typed; c[strspn(c, " ")]; c++)
        sg_text_add(&word, "%c", *c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    const char *lower = sg_text_string(&word);
    bool good = (is_word(lower) ? parse_word : parse_number)(lower, seed, faults);
    sg_text_free(&word);
    return good;
}

struct seed seed_renew(const struct seed *seed)
{
    if (seed->source == SEED_CHOSEN)
        return *seed;
    return seed->source == SEED_DAILY ? seed_daily() : seed_random();
}

bool seed_is_word(const struct seed *seed)
{
    return seed->word != NULL;
}

const char *seed_text(const struct seed *seed)
{
    return seed->word ? seed->word : seed->label;
}

void seed_write(const struct seed *seed, struct text *line)
{
    if (seed->day)
        record_add(line, "day", "%d", seed->day);
    else
        record_add(line, "seed", "%" PRIu64, seed->number);
    if (seed_is_word(seed))
        record_add(line, "seed_word", "%s", seed->word);
}

struct seed seed_read(const struct record *record)
{
    uint64_t number = record_number(record, "seed");
    int day = record_int(record, "day");
    if (day > 0)
        return seed_secret(number, day);
    if (!record_text(record, "seed"))
        return (struct seed){.source = SEED_CHOSEN, .label = "hidden"};
    const char *word = record_text(record, "seed_word");
    bool word_fits = word && is_word(word) && from_word(word).number == number;
    return word_fits ? from_word(word) : seed_chosen(number);
}
