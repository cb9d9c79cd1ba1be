#include "command/scenery.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "command/cell.h"
#include "command/words.h"
#include "grid/point.h"

/* Statues and levers bar the way too, but have glyphs of their own. */
static bool is_masonry(struct sg_cell cell)
{
    return cell.flags & SG_WALL && cell.glyph == '#';
}

/* A pillar hides the cell behind it, so three open sides are enough if the fourth is unseen. */
bool scenery_is_pillar(const struct sg_view *view, struct sg_point at)
{
    static const enum sg_direction sides[] = {SG_N, SG_E, SG_S, SG_W};
    if (!is_masonry(view_cell(view, at)))
        return false;
    int open = 0;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        struct sg_cell side = view_cell(view, sg_step(at, sides[i]));
        if (is_masonry(side))
            return false;
        open += (side.flags & SG_KNOWN) != 0;
    }
    return open >= COUNT_OF(sides) - 1;
}

bool scenery_is_hazard(const struct sg_thing *thing)
{
    return (thing->cell.flags & (SG_HAZARD | SG_CREATURE)) == SG_HAZARD;
}

char *scenery_name(const struct sg_game *game, struct sg_point at)
{
    if (scenery_is_pillar(sg_game_view(game), at))
        return sg_copy_string("pillar");
    char *description = sg_game_describe_cell(game, at);
    description[strcspn(description, "\n")] = '\0';
    description[0] = words_lower(description[0]);
    return description;
}

struct sg_point scenery_approach(struct sg_game *game, struct sg_point place)
{
    const struct sg_view *view = sg_game_view(game);
    if (!(view_cell(view, place).flags & SG_WALL))
        return place;
    if (sg_steps_between(view->at, place) == 1)
        return view->at;
    struct sg_point best = place;
    int least_ms = INT_MAX;
    for (enum sg_direction side = SG_N; side <= SG_NW; side++) {
        struct sg_command travel = {.verb = SG_TRAVEL, .target = sg_step(place, side)};
        if (!(view_cell(view, travel.target).flags & SG_KNOWN))
            continue;
        const struct sg_preview *way = sg_game_preview(game, &travel);
        if (way->result != SG_REFUSED && way->sand_ms < least_ms) {
            least_ms = way->sand_ms;
            best = travel.target;
        }
    }
    return best;
}
