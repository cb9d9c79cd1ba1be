#include "store/seed.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/faults.h"
#include "base/hash.h"
#include "os/clock.h"

static bool parse_number(const char *digits, uint64_t *seed, struct sg_faults *faults)
{
    if (!*digits || digits[strspn(digits, "0123456789")]) {
        sg_fault(faults, NO_ORIGIN,
                 "the seed \"%s\" is neither a whole number from 0 nor a word that starts with a "
                 "letter",
                 digits);
        return false;
    }
    errno = 0;
    *seed = strtoull(digits, NULL, 10);
    if (errno)
        sg_fault(faults, NO_ORIGIN, "the seed %s is too large; the largest is %" PRIu64, digits,
                 UINT64_MAX);
    return !errno;
}

bool seed_parse(const char *typed, uint64_t *seed, struct sg_faults *faults)
{
    struct text word = {0};
    typed += strspn(typed, " ");
    for (const char *c = typed; c[strspn(c, " ")]; c++)
        sg_text_add(&word, "%c", *c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
    const char *lower = sg_text_string(&word);
    bool is_word = (*lower >= 'a' && *lower <= 'z') || (unsigned char)*lower >= 0x80;
    bool good = true;
    if (is_word && sg_is_plain_text(lower))
        *seed = sg_hash_mix(sg_hash_string(HASH_START, lower));
    else
        good = parse_number(lower, seed, faults);
    sg_text_free(&word);
    return good;
}

uint64_t seed_daily(void)
{
    struct tm day;
    gmtime_r(&(time_t){(time_t)clock_now()}, &day);
    return (uint64_t)(day.tm_year + 1900) * 10000 + (uint64_t)(day.tm_mon + 1) * 100 +
           (uint64_t)day.tm_mday;
}

uint64_t seed_random(void)
{
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        abort();
    /* Twelve digits at most, so that a player can pass one on. */
    return bits % UINT64_C(1000000000000);
}
