#include "mapgen/guards.h"

#include "base/number.h"
#include "grid/sight.h"

enum {
    DRAWS = 8, /* for a group that is new to the floor */
    CRAMPED = 12,
    AMPLE = 28, /* empty cells in a room */
};

struct watch {
    struct draft *draft;
    const struct table_spec *group;
    struct rect room;
    struct sg_point crystal;
};

static bool is_posted(const struct plan *plan, const struct table_spec *group)
{
    EACH (room, plan->rooms)
        if (room->guards == group)
            return true;
    return false;
}

const struct table_spec *sg_choose_guards(struct draft *draft)
{
    const struct table_spec *group = NULL;
    for (int draw = 0; draw < DRAWS && draft->floor->guards; draw++) {
        group = sg_group_roll(draft->floor->guards, (struct habitat){.depth = draft->depth},
                              &draft->random);
        if (!group || !is_posted(draft->plan, group))
            break;
    }
    return group;
}

const struct thing_spec *sg_guards_chest(const struct draft *draft, const struct table_spec *group)
{
    for (int i = 0; group && i < group->entries.count; i++) {
        const struct table_entry *entry = &group->entries.items[i];
        if (entry->post == POST_CRYSTAL &&
            sg_entry_fits(entry, (struct habitat){.depth = draft->depth}))
            return entry->spawn.thing;
    }
    return draft->floor->crystal_chest;
}

int sg_fitness_for_guards(const struct draft *draft, const struct room *room)
{
    struct sg_point start = draft->plan->start;
    if (sg_steps_between(sg_rect_nearest(room->rect, start), start) <= SIGHT_RADIUS)
        return 1;
    int empty = 0;
    EACH_POINT (at, room->rect)
        empty += !sg_marked(draft, at, MARKS_BARRED | MARK_TAKEN);
    return 1 + sg_clamp(empty, CRAMPED, AMPLE) - CRAMPED;
}

/* A cell that many steps from the crystal, or the nearest to one that the room has. */
static struct sg_point on_ring(const struct watch *watch, int ring)
{
    struct random *random = &watch->draft->random;
    int along = sg_random_between(random, -ring, ring);
    int across = sg_random_chance(random, 50) ? ring : -ring;
    struct sg_point offset = sg_random_chance(random, 50) ? (struct sg_point){along, across}
                                                          : (struct sg_point){across, along};
    return sg_rect_nearest(watch->room, sg_point_add(watch->crystal, offset));
}

static bool is_beside_furniture(const struct draft *draft, struct sg_point at)
{
    for (enum sg_direction way = SG_N; way <= SG_W; way += 2)
        if (sg_marked(draft, sg_step(at, way), MARK_OBSTACLE) &&
            !sg_marked(draft, sg_step(at, way), MARK_CLOSED))
            return true;
    return false;
}

/* A pit or a wall must cut nothing off. */
static bool try_to_paint(struct draft *draft, struct sg_point at,
                         const struct terrain_spec *terrain)
{
    if (sg_marked(draft, at, MARKS_BARRED) || sg_same_point(at, draft->plan->start))
        return false;
    if (sg_terrain_marks(draft->floor, terrain) & MARK_CLOSED &&
        (sg_marked(draft, at, MARK_TAKEN) || is_beside_furniture(draft, at) ||
         !sg_draft_try_to_bar(draft, at)))
        return false;
    sg_draft_paint(draft, at, terrain);
    return true;
}

/* One patch, which grows from a point of its ring. */
static void lay_ground(const struct watch *watch, const struct table_entry *entry)
{
    struct sg_point middle = on_ring(watch, entry->ring);
    int left = sg_random_between(&watch->draft->random, entry->least, entry->most);
    for (int steps = 0; left && steps < watch->room.w + watch->room.h; steps++)
        EACH_POINT (at, watch->room)
            if (left && sg_manhattan(at, middle) == steps)
                left -= try_to_paint(watch->draft, at, entry->terrain);
}

static void put_in_doorway(struct draft *draft, struct placement placement)
{
    EACH (door, draft->plan->placements)
        if (sg_same_point(door->at, placement.at) && door->thing->traits & TRAIT_DOOR &&
            !sg_is_obstacle(door->thing) && !sg_is_obstacle(placement.thing))
            *door = placement;
    sg_draft_try_put(draft, placement);
}

static void post(const struct watch *watch, const struct table_entry *entry,
                 const struct thing_spec *thing)
{
    struct placement placement = {.thing = thing, .group = watch->group};
    if (entry->post == POST_RING) {
        placement.at = on_ring(watch, entry->ring);
        sg_draft_put_near(watch->draft, placement, watch->room);
        return;
    }
    EACH_POINT (at, sg_rect_grow(watch->room, 1)) {
        placement.at = at;
        if (!sg_rect_has(watch->room, at))
            put_in_doorway(watch->draft, placement);
    }
}

void sg_post_guards(struct draft *draft, const struct table_spec *group)
{
    struct plan *plan = draft->plan;
    struct placement *chest = &plan->placements.items[plan->placements.count - 1];
    struct room *room = &plan->rooms.items[sg_plan_room_at(plan, chest->at) - plan->rooms.items];
    struct watch watch = {draft, group, room->rect, chest->at};
    struct habitat habitat = {.depth = draft->depth};
    room->guards = chest->group = group;

    thing_list things = {0};
    EACH (entry, group->entries) {
        if (entry->post == POST_CRYSTAL || !sg_entry_fits(entry, habitat))
            continue;
        if (entry->terrain) {
            lay_ground(&watch, entry);
            continue;
        }
        things.count = 0;
        sg_entry_roll(entry, habitat, &draft->random, &things);
        EACH (thing, things)
            post(&watch, entry, *thing);
    }
    VEC_FREE(things);
}
