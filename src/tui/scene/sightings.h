/* Where waking enemies were last seen. It is worked out from one view after another, so a replay
 * has it too. */
#ifndef SG_TUI_SCENE_SIGHTINGS_H
#define SG_TUI_SCENE_SIGHTINGS_H

#include <sandglass/view.h>

enum { MOST_SIGHTINGS = 24, SIGHTING_TURNS = 8 };

struct last_seen {
    int id, turn;
    struct sg_point at;
    char label[48];
    bool lost; /* it is out of sight now */
};

/* All zeroes are none. */
struct sightings {
    struct last_seen enemies[MOST_SIGHTINGS];
    int count;
    int depth, deaths, turn; /* of the last view */
};

/* Call it for every view. Noting one twice changes nothing. */
void sightings_note(struct sightings *sightings, const struct sg_view *view);

#endif
