/* sandglass serve: the forced command of an open server. */
#include <stdio.h>
#include <unistd.h>

#include "cli/launcher.h"
#include "cli/remote.h"
#include "os/signals.h"
#include "server/accounts.h"
#include "server/door.h"
#include "server/keys.h"
#include "text/joining.h"

/* The longest that a stranger may think of a name, or anyone take to read a command's output. */
enum { PATIENCE_SECONDS = 300 };

static enum status play(const struct options *options, const char *name,
                        const struct limits *limits)
{
    struct options guest = *options;
    guest.host = true;
    guest.name = name;
    guest.text |= !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO);
    guest.served = limits;
    return cli_play(&guest);
}

/* Sets `*name` for the caller to free. */
static enum status receive(const struct options *options, const char *key, char **name,
                           struct sg_faults *faults)
{
    const char *root = options->state_dir, *command = getenv("SSH_ORIGINAL_COMMAND");
    struct limits limits;
    door_prepare(root);
    if (!door_enter(root, &limits, faults) || !accounts_find(root, key, name, faults) ||
        (*name && !door_admits(root, *name, faults)))
        return STATUS_FAILED;
    if (command && command[strspn(command, " ")]) {
        alarm(PATIENCE_SECONDS);
        return remote_run(&(struct visitor){root, key, *name}, command, faults);
    }
    if (!*name) {
        signals_catch();
        signals_host(PATIENCE_SECONDS);
        if (!joining_ask(root, key, &limits, faults) || !accounts_find(root, key, name, faults) ||
            !*name)
            return STATUS_FAILED;
        alarm(0);
    }
    return play(options, *name, &limits);
}

enum status cli_serve(const struct options *options)
{
    if (!options->state_dir) {
        cli_fail("serve needs --state-dir");
        return STATUS_USAGE;
    }
    struct sg_faults *faults = sg_faults_new();
    char *key = keys_of_login(faults), *name = NULL;
    enum status status = key ? receive(options, key, &name, faults) : STATUS_FAILED;
    free(name);
    free(key);
    cli_report(faults);
    return status;
}
