/* A wave with a room's constraints: its walls, the cells that must stay bare, and its symmetry.
 *
 * A mirrored room is solved only as far as its middle. The patterns across the middle must read
 * the same from both sides, so the whole room is still made of the sample's patterns. */
#ifndef SG_MAPGEN_ROOM_WAVE_H
#define SG_MAPGEN_ROOM_WAVE_H

#include "mapgen/wave.h"

enum mirroring { MIRROR_NONE, MIRROR_COLUMNS, MIRROR_BOTH };

struct room_wave {
    const struct theme_spec *theme;
    enum mirroring mirroring;
    int width, height; /* the room, and its frame if the theme has one */
    struct wave wave;
};

/* Cells that are set in `pins`, which is the size of the room, will be bare and walkable.
 * Returns false if the sample cannot do that. Free the wave either way. */
bool sg_room_wave_init(struct room_wave *fitted, const struct theme_spec *theme,
                       const struct patterns *patterns, const struct grid *pins,
                       enum mirroring mirroring);

/* One attempt, which fills a grid the size of the room with tiles. False on a contradiction. */
bool sg_room_wave_paint(const struct room_wave *fitted, struct random *random, struct grid *tiles);

#endif
