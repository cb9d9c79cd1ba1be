/* From the options to a launch, for the commands that play or look at stored runs. */
#ifndef SG_CLI_VISIT_H
#define SG_CLI_VISIT_H

#include "cli/cli.h"
#include "store/session/launch.h"

enum purpose { VISIT_TO_PLAY, VISIT_BY_SCRIPT, VISIT_TO_VERIFY, VISIT_TO_LOOK };

typedef bool visitor(const struct launch *launch, const struct options *options,
                     struct sg_faults *faults);

/* Finds the folders, loads the blueprints (but not to look), catches signals, calls the visitor and
 * prints its faults. */
enum status cli_visit(const struct options *options, enum purpose purpose, visitor *visit);

#endif
