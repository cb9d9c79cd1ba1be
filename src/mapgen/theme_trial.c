#include "mapgen/theme_trial.h"

#include "mapgen/interior.h"

enum { MOST_DOORWAYS = 3, LEAST_WORK_A_CELL = 64 };

static void reserve_doorway(struct draft *draft, struct rect room)
{
    struct sg_point at = sg_rect_random(room, &draft->random);
    struct sg_point outwards = sg_offsets[2 * sg_random_below(&draft->random, 4)];
    at = sg_point_add(at, (struct sg_point){outwards.x * room.w, outwards.y * room.h});
    sg_mark(draft, sg_rect_nearest(room, at), MARK_TAKEN);
}

/* Returns the room's area, and whether it was filled. */
static int try_room(const struct theme_spec *theme, const struct floor_spec *floor,
                    const struct patterns *patterns, int number, bool *filled)
{
    struct plan plan;
    struct draft draft =
        sg_draft_new(&plan, floor, floor->max_room_width + 2, floor->max_room_height + 2);
    draft.depth = 1;
    draft.random = sg_random_stream(0, "theme trial", number);
    struct rect rect = sg_draft_themed_size(&draft);
    rect.x = rect.y = 1;
    sg_draft_add_room(&draft, rect);
    for (int doorway = 0; doorway <= number % MOST_DOORWAYS; doorway++)
        reserve_doorway(&draft, rect);
    plan.rooms.items[0].theme = theme;
    *filled = sg_fill_interior(&draft, plan.rooms.items, patterns);
    sg_draft_free(&draft);
    sg_plan_free(&plan);
    return rect.w * rect.h;
}

struct theme_trial sg_theme_trial(const struct theme_spec *theme, const struct floor_spec *floor,
                                  int most_rooms, int64_t most_work)
{
    struct theme_trial trial = {0};
    struct patterns patterns;
    if (!sg_is_themed_size((struct rect){0, 0, floor->max_room_width, floor->max_room_height}) ||
        !sg_patterns_learn(&patterns, theme))
        return trial;
    while (trial.rooms < most_rooms && trial.work < most_work) {
        bool filled;
        int area = try_room(theme, floor, &patterns, trial.rooms++, &filled);
        trial.fallbacks += !filled;
        trial.work += (int64_t)area * sg_max(patterns.all.count, LEAST_WORK_A_CELL);
    }
    sg_patterns_free(&patterns);
    return trial;
}
