/* The command line. One table of options serves the parser, --help, the manual and completion. */
#ifndef SG_CLI_OPTIONS_H
#define SG_CLI_OPTIONS_H

#include <sandglass/faults.h>

#include "base/pool.h"
#include "base/vec.h"
#include "store/seed.h"

enum option_id {
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_GHOST,
    OPTION_MODE,
    OPTION_FLOOR,
    OPTION_PRESET,
    OPTION_POINTS,
    OPTION_NAME,
    OPTION_NEW,
    OPTION_STATE_DIR,
    OPTION_COLOR,
    OPTION_LOOK,
    OPTION_TEXT,
    OPTION_HOST,
    OPTION_IDLE,
    OPTION_TRACE,
    OPTION_COUNT,
    OPTION_CURSE,
    OPTION_DAYS,
    OPTION_DEPTH,
    OPTION_POLICY,
    OPTION_JOBS,
    OPTION_JSON,
    OPTION_VERIFY,
    OPTION_CAST,
    OPTION_RULES,
    OPTION_BLUEPRINTS,
    OPTION_HELP,
    OPTION_VERSION,
};
enum { OPTIONS = OPTION_VERSION + 1 };

/* A set of options has one bit for each: TAKES(SEED) | TAKES(JSON). */
#define OPTION_BIT(id) (UINT64_C(1) << (id))
#define TAKES(name) OPTION_BIT(OPTION_##name)

enum option_kind {
    TAKES_NOTHING,
    TAKES_NAME, /* spaces around it are dropped */
    TAKES_PATH,
    TAKES_PATHS, /* may be given again */
    TAKES_WORD,  /* one of those in `value`, which has bars between them */
    TAKES_NUMBER,
    TAKES_SEED,
    TAKES_POINTS,
};

struct option_row {
    const char *name;  /* without the dashes */
    const char *value; /* as --help shows it; NULL for TAKES_NOTHING */
    enum option_kind kind;
    size_t offset; /* in struct options */
    const char *help;
    int least, most; /* for TAKES_NUMBER */
};

extern const struct option_row option_table[OPTIONS];

/* What was not given is NULL, false or 0, except the seed, which is then random. */
struct options {
    uint64_t given;       /* the options that were typed, as TAKES() bits */
    struct seed run_seed; /* from --seed or --daily */
    uint64_t seed;        /* its number */
    const char *mode, *floor, *preset, *name, *state_dir, *trace;
    const char *color, *look, *policy; /* one of their words, in lower case */
    int points[3];
    int count, curse, days, depth, jobs, idle, rules;
    bool daily, new_run, text, host, json, verify, help, version;
    const char *ghost;
    bool cast;
    const struct limits *served; /* set by serve, once it has let its visitor in */
    VEC(const char *) blueprints;
    VEC(const char *) operands;
    struct pool pool;
};

/* Reads the arguments up to a NULL. False, with a fault, for bad usage. Free the options either
 * way. */
bool options_parse(struct options *options, char *const *arguments, struct sg_faults *faults);
void options_free(struct options *options);

/* NULL if there is none. */
static inline const char *options_operand(const struct options *options)
{
    return options->operands.count ? options->operands.items[0] : NULL;
}

#endif
