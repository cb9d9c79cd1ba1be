/* What is fixed when a run begins: whose it is, and all that is needed to begin it again. */
#ifndef SG_STORE_RUN_HEADER_H
#define SG_STORE_RUN_HEADER_H

#include <sandglass/game.h>

#include "base/pool.h"
#include "store/record.h"
#include "store/seed.h"

/* The version of the snapshot and journal formats. A release reads its own format and all earlier
 * ones. */
enum { STORE_FORMAT = 1 };

/* No journal has an entry with a higher number. */
enum { STORE_ENTRY_LIMIT = 1000000000 };

/* Which score table a run belongs in, among those of its mode and rules. Where two apply, the later
 * one counts. */
enum listing {
    LISTING_OPEN, /* a random seed and the stock blueprints */
    LISTING_DAILY,
    LISTING_SEEDED,
    LISTING_MODDED,
    LISTING_SCRIPTED,
    LISTING_UNSCORED,
};
enum { LISTINGS = LISTING_UNSCORED + 1 };

/* "open", "daily" and so on, and then NULL. */
extern const char *const listing_names[LISTINGS + 1];

struct run_header {
    const char *id; /* unique; letters, digits and hyphens */
    const char *name;
    const char *release; /* the version of Sandglass that began the run */
    struct sg_setup setup;
    struct seed seed; /* setup.seed, with its word */
    int rules;
    enum listing listing;
    uint64_t blueprints; /* their hash */
    int64_t started;     /* by clock_now() */
    uint64_t mods;       /* by sg_blueprints_mods_hash() */
    const char *ghost;   /* the id of the run that is raced, or NULL */
};

/* A new id: the date and time, and a random number. */
const char *run_new_id(struct pool *pool);
bool run_is_id(const char *id);

/* The header's listing, unless mods or lifting the fog have overruled it. */
enum listing run_listing(const struct run_header *run, const struct sg_view *view);

/* Replaces the run's strings by copies in the pool. */
void run_keep(struct run_header *run, struct pool *pool);

/* Writes all but the seed, which other players must not see during the run. See seed_write(). */
void run_write(const struct run_header *run, struct text *line);

/* The `rules` field of a header or a score. Release 1 wrote none. */
int run_read_rules(const struct record *record);

/* False if something is missing or wrong. The strings go into the pool. */
bool run_read(struct run_header *run, const struct record *record, struct pool *pool);

#endif
