#include "cli/remote.h"

#include <stdio.h>

#include "base/faults.h"
#include "base/names.h"
#include "cli/reports.h"
#include "os/clock.h"
#include "server/accounts.h"
#include "server/link_code.h"
#include "store/paths.h"
#include "text/text.h"
#include "tui/tui.h"

enum { LONGEST_LINE = 400, KEY_END_SHOWN = 16 };

typedef bool remote_action(const struct visitor *visitor, const struct options *options,
                           struct sg_faults *faults);

static bool is_member(const struct visitor *visitor, struct sg_faults *faults)
{
    if (!visitor->name)
        sg_fault(faults, NO_ORIGIN,
                 "this key has no account here; connect without a command to make one");
    return visitor->name;
}

/* The operand, or else the visitor's name. */
static const char *run_meant(const struct visitor *visitor, const struct options *options,
                             struct sg_faults *faults)
{
    if (options->operands.count > 1)
        return options->operands.items[1];
    return is_member(visitor, faults) ? visitor->name : NULL;
}

static bool scores(const struct visitor *visitor, const struct options *options,
                   struct sg_faults *faults)
{
    return reports_scores(visitor->root, options, faults);
}

static bool morgue(const struct visitor *visitor, const struct options *options,
                   struct sg_faults *faults)
{
    const char *which = run_meant(visitor, options, faults);
    return which && reports_morgue(visitor->root, visitor->name, which, faults);
}

static bool watch(const struct visitor *visitor, const struct options *options,
                  struct sg_faults *faults)
{
    return options->json ? reports_live_games(visitor->root, faults)
                         : text_watch(&(struct launch){.root = visitor->root}, NULL, faults);
}

static bool replay(const struct visitor *visitor, const struct options *options,
                   struct sg_faults *faults)
{
    struct scores found = {0};
    const char *which = run_meant(visitor, options, faults);
    const struct score *run = which ? reports_find_run(&found, visitor->root, which, faults) : NULL;
    char *journal = run ? paths_journal(visitor->root, run->name, run->id) : NULL;
    struct launch launch = {.root = visitor->root, .name = visitor->name};
    bool done = journal && (options->cast ? tui_cast : text_replay)(&launch, journal, faults);
    free(journal);
    scores_free(&found);
    return done;
}

static void print_key(const struct record *record, void *context)
{
    const struct visitor *visitor = context;
    const char *key = record_text(record, "key");
    size_t length = strlen(key);
    if (sg_same_name(record_text(record, "name"), visitor->name))
        printf("%.*s ...%s, added %s%s\n", (int)strcspn(key, " "), key,
               key + (length > KEY_END_SHOWN ? length - KEY_END_SHOWN : 0),
               clock_date((int64_t)record_number(record, "added")).text,
               strcmp(key, visitor->key) == 0 ? " (this one)" : "");
}

static bool keys(const struct visitor *visitor, const struct options *options,
                 struct sg_faults *faults)
{
    (void)options;
    struct visitor own = *visitor;
    return is_member(visitor, faults) && accounts_read(visitor->root, print_key, &own, faults);
}

static bool add_key(const struct visitor *visitor, const struct options *options,
                    struct sg_faults *faults)
{
    (void)options;
    char *offer =
        is_member(visitor, faults) ? link_code_offer(visitor->root, visitor->name, faults) : NULL;
    if (!offer)
        return false;
    printf("%s\n", offer);
    free(offer);
    return true;
}

static bool drop_keys(const struct visitor *visitor, const struct options *options,
                      struct sg_faults *faults)
{
    return is_member(visitor, faults) &&
           accounts_keep_only(visitor->root, visitor->key, visitor->name, faults) &&
           keys(visitor, options, faults);
}

static remote_action help;

static const struct remote_command {
    const char *name, *usage;
    int operands;
    uint64_t options;
    remote_action *run;
    const char *help;
} commands[] = {
    {"scores", " [--json] [--mode M] [--name N] [--count N] [--days N] [--rules N]", 0,
     TAKES(JSON) | TAKES(MODE) | TAKES(NAME) | TAKES(COUNT) | TAKES(DAYS) | TAKES(RULES), scores,
     "the best runs"},
    {"morgue", " [ID|NAME]", 1, 0, morgue, "the account of a run; your last, or that player's"},
    {"replay", " [--cast] [ID|NAME]", 1, TAKES(CAST), replay,
     "the same run as lines of text, or as an asciicast"},
    {"watch", " [--json]", 0, TAKES(JSON), watch, "who is playing"},
    {"keys", "", 0, 0, keys, "the keys of your account"},
    {"add-key", "", 0, 0, add_key, "a code that lets another key join it"},
    {"drop-keys", "", 0, 0, drop_keys, "shut out all of its keys but this one"},
    {"help", "", 0, 0, help, "this list"},
};

static bool help(const struct visitor *visitor, const struct options *options,
                 struct sg_faults *faults)
{
    (void)visitor, (void)options, (void)faults;
    printf("Give no command to play. The commands are:\n");
    for (int i = 0; i < COUNT_OF(commands); i++)
        printf("  %s%s\n      %s\n", commands[i].name, commands[i].usage, commands[i].help);
    return true;
}

static enum status run_words(const struct visitor *visitor, char *const *words,
                             struct sg_faults *faults)
{
    const struct remote_command *command = commands;
    while (command < commands + COUNT_OF(commands) && !sg_same_name(command->name, words[0]))
        command++;
    if (command == commands + COUNT_OF(commands)) {
        sg_fault(
            faults, NO_ORIGIN,
            "\"%s\" is not a command of this server; give \"help\" for the list, or none to play",
            words[0]);
        return STATUS_USAGE;
    }
    struct options options;
    enum status status = STATUS_USAGE;
    bool parsed = options_parse(&options, words, faults);
    if (parsed &&
        ((options.given & ~command->options) || options.operands.count > 1 + command->operands))
        sg_fault(faults, NO_ORIGIN, "the usage is: %s%s", command->name, command->usage);
    else if (parsed)
        status = command->run(visitor, &options, faults) ? STATUS_DONE : STATUS_FAILED;
    options_free(&options);
    return status;
}

enum status remote_run(const struct visitor *visitor, const char *line, struct sg_faults *faults)
{
    if (strlen(line) > LONGEST_LINE || !sg_is_plain_text(line)) {
        sg_fault(faults, NO_ORIGIN, "a command is plain text of at most %d bytes", LONGEST_LINE);
        return STATUS_USAGE;
    }
    char *copy = sg_copy_string(line), *rest;
    char *words[LONGEST_LINE / 2 + 2] = {strtok_r(copy, " ", &rest)};
    for (int i = 0; words[i]; i++)
        words[i + 1] = strtok_r(NULL, " ", &rest);
    enum status status = words[0] ? run_words(visitor, words, faults) : STATUS_USAGE;
    free(copy);
    return status;
}
