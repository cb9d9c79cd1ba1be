/* Measuring how often a theme fails to fill a room. */
#ifndef SG_MAPGEN_THEME_TRIAL_H
#define SG_MAPGEN_THEME_TRIAL_H

#include "mapgen/spec.h"

struct theme_trial {
    int rooms, fallbacks;
    int64_t work; /* cells times patterns, which is what the time goes by */
};

/* Fills rooms of the sizes that the floor gives its themes, each with one to three doorways, until
 * it has tried `most_rooms` or done `most_work`. It tries none if the floor's rooms are too small.
 */
struct theme_trial sg_theme_trial(const struct theme_spec *theme, const struct floor_spec *floor,
                                  int most_rooms, int64_t most_work);

#endif
