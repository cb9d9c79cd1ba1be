#include "cli/options.h"

#include <stddef.h>

#include <sandglass/blueprints.h>

#include "base/faults.h"
#include "base/names.h"
#include "store/paths.h"
#include "store/record.h"

#define AT(member) offsetof(struct options, member)

const struct option_row option_table[OPTIONS] = {
    [OPTION_SEED] = {"seed", "S", TAKES_SEED, AT(run_seed),
                     .help = "a number from 0 to 2^64-1, or a word"},
    [OPTION_DAILY] = {"daily", NULL, TAKES_NOTHING, AT(daily),
                      .help = "take the seed from the UTC date"},
    [OPTION_GHOST] = {"ghost", "ID|best", TAKES_NAME, AT(ghost),
                      .help = "race a finished run on its seed"},
    [OPTION_MODE] = {"mode", "M", TAKES_NAME, AT(mode),
                     .help = "the mode, such as escape or sprint"},
    [OPTION_FLOOR] = {"floor", "NAME", TAKES_NAME, AT(floor),
                      .help = "only this one floor, unscored"},
    [OPTION_PRESET] = {"preset", "P", TAKES_NAME, AT(preset),
                       .help = "the character, such as brawler"},
    [OPTION_POINTS] = {"points", "M,A,S", TAKES_POINTS, AT(points),
                       .help = "spend the points on Might, Agility and Spirit"},
    [OPTION_NAME] = {"name", "N", TAKES_NAME, AT(name), .help = "the player; each has one run"},
    [OPTION_NEW] = {"new", NULL, TAKES_NOTHING, AT(new_run), .help = "give up the stored run"},
    [OPTION_STATE_DIR] = {"state-dir", "DIR", TAKES_PATH, AT(state_dir),
                          .help = "where runs and scores are kept"},
    [OPTION_COLOR] = {"color", "auto|never|16|256", TAKES_WORD, AT(color),
                      .help = "how much colour to use"},
    [OPTION_LOOK] = {"look", "rich|lean", TAKES_WORD, AT(look),
                     .help = "torchlight, or few bytes for a slow line"},
    [OPTION_TEXT] = {"text", NULL, TAKES_NOTHING, AT(text),
                     .help = "plain lines, for a screen reader"},
    [OPTION_HOST] = {"host", NULL, TAKES_NOTHING, AT(host),
                     .help = "serve a guest; see sandglass-server(7)"},
    [OPTION_IDLE] = {"idle", "SECONDS", TAKES_NUMBER, AT(idle),
                     .help = "let an idle guest go (1800; 0 for never)", 0, 1000000},
    [OPTION_TRACE] = {"trace", "FILE", TAKES_PATH, AT(trace), .help = "write every event to FILE"},
    [OPTION_COUNT] = {"count", "N", TAKES_NUMBER, AT(count), .help = "how many", 1, 10000000},
    [OPTION_CURSE] = {"curse", "N", TAKES_NUMBER, AT(curse), .help = "the difficulty, from 0 to 10",
                      0, 99},
    [OPTION_DAYS] = {"days", "N", TAKES_NUMBER, AT(days), .help = "how many days of daily runs (7)",
                     1, 10000000},
    [OPTION_DEPTH] = {"depth", "D", TAKES_NUMBER, AT(depth), .help = "which floor, from 1", 1,
                      1000000},
    [OPTION_POLICY] = {"policy", "careful|reckless|search", TAKES_WORD, AT(policy),
                       .help = "how the bot plays"},
    [OPTION_JOBS] = {"jobs", "J", TAKES_NUMBER, AT(jobs), .help = "how many processes to use", 1,
                     256},
    [OPTION_JSON] = {"json", NULL, TAKES_NOTHING, AT(json), .help = "print a JSON line for each"},
    [OPTION_VERIFY] = {"verify", NULL, TAKES_NOTHING, AT(verify),
                       .help = "run the commands again and confirm the score"},
    [OPTION_CAST] = {"cast", NULL, TAKES_NOTHING, AT(cast),
                     .help = "print the run as an asciicast file"},
    [OPTION_RULES] = {"rules", "N", TAKES_NUMBER, AT(rules),
                      .help = "use release N's content and rules", 1, SG_NEWEST_RULES},
    [OPTION_BLUEPRINTS] = {"blueprints", "PATH", TAKES_PATHS, AT(blueprints),
                           .help = "load a mod file or folder; repeatable"},
    [OPTION_HELP] = {"help", NULL, TAKES_NOTHING, AT(help), .help = "show this"},
    [OPTION_VERSION] = {"version", NULL, TAKES_NOTHING, AT(version), .help = "show the version"},
};

static const char *trimmed(const char *value, struct pool *pool)
{
    value += strspn(value, " ");
    size_t length = strlen(value);
    while (length && value[length - 1] == ' ')
        length--;
    return sg_pool_intern(pool, value, length);
}

static const char *find_word(const char *words, const char *value, struct pool *pool)
{
    while (*words) {
        size_t length = strcspn(words, "|");
        const char *word = sg_pool_intern(pool, words, length);
        if (sg_same_name(word, value))
            return word;
        words += length + (words[length] == '|');
    }
    return NULL;
}

static bool read_numbers(const char *value, int *numbers, int count, int least, int most)
{
    const char *rest = record_ints(value, numbers, count);
    bool good = rest && !*rest && rest[-1] != ',';
    for (int i = 0; i < count; i++)
        good = good && numbers[i] >= least && numbers[i] <= most;
    return good;
}

static void set_value(struct options *options, const struct option_row *row, const char *typed,
                      struct sg_faults *faults)
{
    void *member = (char *)options + row->offset;
    const char *value = trimmed(typed, &options->pool), **text = member;
    switch (row->kind) {
    case TAKES_NOTHING:
        *(bool *)member = true;
        break;
    case TAKES_NAME:
        *text = value;
        break;
    case TAKES_PATH:
        *text = typed;
        break;
    case TAKES_PATHS:
        VEC_PUSH(options->blueprints, typed);
        break;
    case TAKES_WORD:
        *text = find_word(row->value, value, &options->pool);
        if (!*text)
            sg_fault(faults, NO_ORIGIN, "--%s takes %s, not \"%s\"", row->name, row->value, value);
        break;
    case TAKES_NUMBER:
        if (!read_numbers(value, member, 1, row->least, row->most))
            sg_fault(faults, NO_ORIGIN, "--%s takes a whole number from %d to %d, not \"%s\"",
                     row->name, row->least, row->most, value);
        break;
    case TAKES_SEED:
        seed_parse(value, member, faults);
        break;
    case TAKES_POINTS:
        if (!read_numbers(value, member, COUNT_OF(options->points), 0, 1000))
            sg_fault(faults, NO_ORIGIN, "--%s takes three numbers, as in 3,2,1, not \"%s\"",
                     row->name, value);
        break;
    }
}

static const struct option_row *find_row(struct options *options, const char *argument,
                                         struct sg_faults *faults)
{
    if (strcmp(argument, "-h") == 0)
        return &option_table[OPTION_HELP];
    const char *whole = sg_pool_intern(&options->pool, argument, strcspn(argument, "="));
    struct guess guess = {.wrong = whole + strspn(whole, "-")};
    for (const struct option_row *row = option_table; row < option_table + OPTIONS; row++) {
        if (guess.wrong == whole + 2 && sg_same_name(row->name, guess.wrong))
            return row;
        sg_guess_offer(&guess, row->name);
    }
    sg_fault(faults, NO_ORIGIN, "unknown option %s%s%s%s", whole,
             guess.best ? "; did you mean --" : "", guess.best ? guess.best : "",
             guess.best ? "?" : "");
    return NULL;
}

/* Returns how many arguments the option took. */
static int read_option(struct options *options, char *const *arguments, struct sg_faults *faults)
{
    const struct option_row *row = find_row(options, arguments[0], faults);
    if (!row)
        return 1;
    const char *equals = strchr(arguments[0], '=');
    bool takes_next = row->value && !equals && arguments[1] && strncmp(arguments[1], "--", 2) != 0;
    const char *value = equals ? equals + 1 : "";
    if (takes_next)
        value = arguments[1];
    if (row->value && !value[strspn(value, " ")])
        sg_fault(faults, NO_ORIGIN, "--%s needs a value: --%s %s", row->name, row->name,
                 row->value);
    else if (!row->value && equals)
        sg_fault(faults, NO_ORIGIN, "--%s takes no value", row->name);
    else
        set_value(options, row, value, faults);
    options->given |= OPTION_BIT(row - option_table);
    return takes_next ? 2 : 1;
}

static void check_together(struct options *options, struct sg_faults *faults)
{
    if (!(options->given & TAKES(SEED)))
        options->run_seed = options->daily ? seed_daily() : seed_random();
    options->seed = options->run_seed.number;
    if (options->daily && (options->given & TAKES(SEED)))
        sg_fault(faults, NO_ORIGIN, "--daily and --seed cannot both choose the seed");
    else if (options->ghost && (options->daily || options->floor))
        sg_fault(faults, NO_ORIGIN, "--ghost does not go with --%s",
                 options->daily ? "daily" : "floor");
    else if (options->host && !(options->name && options->state_dir))
        sg_fault(faults, NO_ORIGIN, "--host needs --name and --state-dir");
    else if (options->host && options->new_run)
        sg_fault(faults, NO_ORIGIN, "--new would end a guest's run at every login; leave it out");
    else if (options->cast && (options->verify || options->text))
        sg_fault(faults, NO_ORIGIN, "--cast does not go with --%s",
                 options->verify ? "verify" : "text");
    else if (options->name)
        paths_check_name(options->name, faults);
}

bool options_parse(struct options *options, char *const *arguments, struct sg_faults *faults)
{
    *options = (struct options){0};
    bool only_operands = false;
    while (*arguments && !sg_faults_count(faults)) {
        if (only_operands || **arguments != '-' || !(*arguments)[1]) {
            VEC_PUSH(options->operands, *arguments);
            arguments++;
        } else if (strcmp(*arguments, "--") == 0) {
            only_operands = true;
            arguments++;
        } else {
            arguments += read_option(options, arguments, faults);
        }
    }
    if (!sg_faults_count(faults))
        check_together(options, faults);
    return !sg_faults_count(faults);
}

void options_free(struct options *options)
{
    VEC_FREE(options->blueprints);
    VEC_FREE(options->operands);
    sg_pool_free(&options->pool);
}
