/* The generator's entry point. From a seed, a depth and a spec it makes a plan: the terrain, the
 * rooms and where each thing goes. world/build.c turns a plan into entities. */
#ifndef SG_MAPGEN_PLAN_H
#define SG_MAPGEN_PLAN_H

#include "mapgen/rect.h"
#include "mapgen/spec.h"

struct room {
    struct rect rect;                 /* its interior */
    const struct theme_spec *theme;   /* NULL for a plain room */
    bool fallback;                    /* its theme could not fill it, so it is bare */
    bool dead_end;                    /* it has one way in */
    bool vault;                       /* it is a dead end with a locked door */
    const struct prefab_spec *prefab; /* NULL unless it is a drawn room */
    enum orientation orientation;     /* of the prefab */
    const struct table_spec *guards;  /* the group round its crystal, or NULL */
};

struct corridor {
    int from, to; /* rooms */
    bool tree;    /* false for an extra loop */
};

struct placement {
    struct sg_point at;
    const struct thing_spec *thing;
    const struct thing_spec *holds; /* an extra item for it to hold, or NULL */
    const struct table_spec *group; /* the guards that it is one of, or NULL */
};

struct plan {
    struct grid terrain; /* terrain numbers */
    VEC(struct room) rooms;
    VEC(struct corridor) corridors;
    VEC(struct placement) placements;
    struct sg_point start;
    struct sg_point exit; /* NOWHERE on a last floor, and on a fixed one */
    int prefab_crystals;  /* how many of the floor's crystals lie in prefabs */
    /* If set, this required prefab found no place, and the floor was made without any. */
    const struct room_choice *misfit;
};

struct plan_request {
    const struct floor_spec *floor;
    uint64_t seed;
    int depth;
    bool last; /* it gets no stairs */
};

/* On failure there is a fault that names the blueprint, and nothing to free. */
bool sg_plan_make(struct plan *plan, struct plan_request request, struct sg_faults *faults);
void sg_plan_free(struct plan *plan);

/* For a plan with a misfit: adds a fault that names the prefab and the floor. */
void sg_plan_explain_misfit(const struct plan *plan, const struct floor_spec *floor,
                            struct sg_faults *faults);

/* The first room with this cell inside its walls, or NULL. */
const struct room *sg_plan_room_at(const struct plan *plan, struct sg_point at);

#endif
