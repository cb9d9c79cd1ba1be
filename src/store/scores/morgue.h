/* The plain-text account of a finished run. */
#ifndef SG_STORE_SCORES_MORGUE_H
#define SG_STORE_SCORES_MORGUE_H

#include "store/journal/history.h"
#include "store/run_header.h"

void morgue_write(const struct run_header *run, const struct sg_game *game,
                  const struct history *history, struct text *out);

/* Adds the known part of the map, without blank rows or margins. Once the run is over, it has the
 * way taken and the best way. */
void morgue_add_map(const struct sg_view *view, struct text *out);

#endif
