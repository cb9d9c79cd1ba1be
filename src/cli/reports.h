/* Shared by the command line and by a server's remote commands. False or NULL comes with a fault.
 */
#ifndef SG_CLI_REPORTS_H
#define SG_CLI_REPORTS_H

#include "cli/options.h"
#include "store/scores/scores.h"

bool reports_scores(const char *root, const struct options *options, struct sg_faults *faults);

/* As JSON. */
bool reports_live_games(const char *root, struct sg_faults *faults);

/* `which` is the id of a run, or a name for that player's latest. The list must be empty. */
const struct score *reports_find_run(struct scores *scores, const char *root, const char *which,
                                     struct sg_faults *faults);

/* The viewer may be NULL. */
bool reports_morgue(const char *root, const char *viewer, const char *which,
                    struct sg_faults *faults);

#endif
