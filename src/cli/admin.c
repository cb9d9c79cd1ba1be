/* sandglass admin: looking after a server. */
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/faults.h"
#include "base/names.h"
#include "cli/cli.h"
#include "os/clock.h"
#include "os/file.h"
#include "server/accounts.h"

#include "server/keys.h"
#include "server/players.h"
#include "store/paths.h"
#include "store/prune.h"

struct task {
    const char *root;
    const char *first, *second; /* the operands after the verb, or NULL */
    struct sg_faults *faults;
};

static void print_account(const struct record *record, void *context)
{
    const struct task *task = context;
    char *ban = paths_player(task->root, record_text(record, "name"), BAN_FILE);
    printf("%s\t%s\t%s\t%s\n", record_text(record, "name"),
           clock_date((int64_t)record_number(record, "added")).text,
           file_exists(ban) ? "banned" : "active", record_text(record, "key"));
    free(ban);
}

static void list(struct task task)
{
    accounts_read(task.root, print_account, &task, task.faults);
}

static void invite(struct task task)
{
    char *key = keys_read(task.second, task.faults);
    if (key)
        accounts_add_key(task.root, key, task.first, task.faults);
    free(key);
}

static void ban(struct task task)
{
    players_ban(task.root, task.first, task.second ? task.second : "", task.faults);
}

static void unban(struct task task)
{
    players_ban(task.root, task.first, NULL, task.faults);
}

static void rename_player(struct task task)
{
    players_rename(task.root, task.first, task.second, task.faults);
}

static void remove_player(struct task task)
{
    players_remove(task.root, task.first, task.faults);
}

static void set_sign_up(struct task task, bool open)
{
    char *path = sg_format("%s/" CLOSED_FILE, task.root);
    if (!(open ? file_remove(path) : file_replace(path, "", 0)))
        sg_fault(task.faults, (struct origin){path, 0}, "%s", strerror(errno));
    free(path);
}

static void close_sign_up(struct task task)
{
    set_sign_up(task, false);
}

static void open_sign_up(struct task task)
{
    set_sign_up(task, true);
}

static void show_limits(struct task task)
{
    struct limits limits;
    limits_read(&limits, task.root, task.faults);
    for (int i = 0; i < LIMITS; i++)
        printf("%-10s %7d  # %s\n", limit_table[i].name, limits.of[i], limit_table[i].help);
}

static void set_limit(struct task task)
{
    limits_set(task.root, task.first, task.second, task.faults);
}

static void prune_all(struct task task, bool release_1_too)
{
    struct limits limits;
    if (!limits_read(&limits, task.root, task.faults))
        return;
    int removed = 0;
    struct path_names players = paths_players(task.root);
    EACH (name, players)
        removed += prune_runs(task.root, *name, &limits, release_1_too);
    paths_free_names(&players);
    printf("Removed %d journal%s.\n", removed, sg_plural(removed));
}

static void prune(struct task task)
{
    prune_all(task, false);
}

static void prune_release_1(struct task task)
{
    prune_all(task, true);
}

static const struct verb {
    const char *name, *operands;
    int least, most;
    void (*run)(struct task task);
    const char *help;
} verbs[] = {
    {"list", "", 0, 0, list, "print each key, with its player"},
    {"invite", " NAME KEYFILE", 2, 2, invite, "give a new or an old player this key"},
    {"ban", " NAME [REASON]", 1, 2, ban, "shut a player out, and keep their runs"},
    {"unban", " NAME", 1, 1, unban, "let them in again"},
    {"rename", " NAME NEW", 2, 2, rename_player, "give their keys, runs and scores a new name"},
    {"remove", " NAME", 1, 1, remove_player, "delete their keys, runs and scores"},
    {"close", "", 0, 0, close_sign_up, "let no stranger sign up"},
    {"open", "", 0, 0, open_sign_up, "let them again"},
    {"limits", "", 0, 0, show_limits, "print the limits"},
    {"set", " LIMIT NUMBER", 2, 2, set_limit, "change one, for all who connect from now on"},
    {"prune", "", 0, 0, prune, "bring everyone's journals within the limits"},
    {"prune-release-1", "", 0, 0, prune_release_1, "the same, with those of release 1 too"},
};

void cli_admin_help(void)
{
    printf("\nTasks:\n");
    for (int i = 0; i < COUNT_OF(verbs); i++)
        printf("  %s%-*s %s\n", verbs[i].name, 26 - (int)strlen(verbs[i].name), verbs[i].operands,
               verbs[i].help);
}

static const struct verb *find_verb(const struct options *options, struct sg_faults *faults)
{
    struct guess guess = {.wrong = options->operands.items[0]};
    int count = options->operands.count - 1;
    for (const struct verb *verb = verbs; verb < verbs + COUNT_OF(verbs); verb++) {
        sg_guess_offer(&guess, verb->name);
        if (!sg_same_name(verb->name, guess.wrong))
            continue;
        if (options->state_dir && count >= verb->least && count <= verb->most)
            return verb;
        sg_fault(faults, NO_ORIGIN, "the usage is: admin --state-dir DIR %s%s", verb->name,
                 verb->operands);
        return NULL;
    }
    struct text hint = {0};
    sg_guess_tell(&guess, &hint);
    sg_fault(faults, NO_ORIGIN, "unknown task \"%s\"%s", guess.wrong,
             guess.best ? hint.bytes : "; admin --help lists them");
    sg_text_free(&hint);
    return NULL;
}

/* Files that another user made, root above all, would shut the server's own account out. */
static bool is_owner(const char *root, struct sg_faults *faults)
{
    struct stat status;
    if (stat(root, &status) != 0)
        sg_fault(faults, (struct origin){root, 0}, "%s", strerror(errno));
    else if (status.st_uid != geteuid())
        sg_fault(faults, NO_ORIGIN, "%s belongs to another user; run admin as that user", root);
    return !sg_faults_count(faults);
}

enum status cli_admin(const struct options *options)
{
    struct sg_faults *faults = sg_faults_new();
    const struct verb *verb = find_verb(options, faults);
    const char *const *operands = options->operands.items;
    int count = options->operands.count;
    if (verb && is_owner(options->state_dir, faults))
        verb->run((struct task){options->state_dir, count > 1 ? operands[1] : NULL,
                                count > 2 ? operands[2] : NULL, faults});
    enum status status = cli_report(faults);
    return verb ? status : STATUS_USAGE;
}
