/* Keeping a player's finished runs within a server's limits. */
#ifndef SG_STORE_PRUNE_H
#define SG_STORE_PRUNE_H

#include "store/limits.h"

/* For each journal that a player may keep, they may keep so many morgue files. */
enum { MORGUES_A_JOURNAL = 10 };

/* Removes the oldest journals and morgue files that are over the limits, and returns how many
 * journals went. It spares the best run in each table, with all dailies as one table, and the runs
 * of today's race that count. Runs that release 1 began are neither counted nor removed, unless
 * asked for. Scores are never removed. */
int prune_runs(const char *root, const char *name, const struct limits *limits, bool release_1_too);

#endif
