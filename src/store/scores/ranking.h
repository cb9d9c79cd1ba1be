/* Shared by scores.c and scores_read.c. */
#ifndef SG_STORE_SCORES_RANKING_H
#define SG_STORE_SCORES_RANKING_H

#include "store/scores/scores.h"

/* Puts the runs in order, and gives each its rank. */
void ranking_sort(struct scores *scores);

#endif
