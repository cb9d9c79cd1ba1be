/* Corridors that may bend any number of times: to a prefab's entrance, or around a prefab. */
#ifndef SG_MAPGEN_TUNNEL_H
#define SG_MAPGEN_TUNNEL_H

#include "mapgen/draft.h"

enum { ANY_ROOM = -1 };

struct tunnel_request {
    struct rect from;          /* a room */
    const struct grid *mouths; /* the cells of that room to start at, or NULL for any on its edge */
    int to;                    /* a room's number, or ANY_ROOM; never a prefab */
    const bool *avoided;       /* by room, those that must not be entered; may be NULL */
};

struct tunnel {
    VEC(struct sg_point) cells; /* from its end back to the first room's wall; empty if no way */
    int room, cost;
};

/* The cheapest way that keeps off prefabs, and runs beside no wall or other corridor. */
struct tunnel sg_tunnel_find(const struct draft *draft, struct tunnel_request request);

/* Frees its cells too. */
void sg_tunnel_dig(struct draft *draft, struct tunnel *tunnel);

#endif
