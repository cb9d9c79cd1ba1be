/* Turns the options into a struct launch, for the subcommands that use a state folder. */
#ifndef SG_CLI_LAUNCHER_H
#define SG_CLI_LAUNCHER_H

#include "cli/cli.h"
#include "store/session/launch.h"

enum launch_kind {
    LAUNCH_PLAY,
    LAUNCH_SCRIPT, /* stores nothing without --state-dir */
    LAUNCH_VIEW,   /* loads no blueprints */
    LAUNCH_REPORT, /* the same, and leaves signals alone, so that Ctrl-C ends it at once */
};

typedef bool launch_action(const struct launch *launch, const struct options *options,
                           struct sg_faults *faults);

/* Finds the folders, loads the blueprints, catches signals, calls the action and prints its
 * faults. */
enum status cli_launch(const struct options *options, enum launch_kind kind, launch_action *action);

#endif
