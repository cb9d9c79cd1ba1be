/* Ways that a route does not know of: a roll over a pit, and a power through a wall. One is planned
 * from the map, and tried on a copy before it is paid for. */
#include "base/number.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"
#include "command/cell.h"

enum {
    RADIUS = 12,
    THICKEST_WALL = 3,
    WIDEST_PIT = 2,
    ROLL_STEPS = 4,       /* for the energy */
    DIGGING_STEPS = 3,    /* the turn that it takes, and a margin */
    ROOM_AROUND_GOAL = 2, /* steps through the dark within which there is likely to be floor */
};

/* The cheapest that needs a direction, or -1. */
static int directed_power(const struct sg_view *view)
{
    int best = -1;
    for (int i = 0; i < view->power_count; i++)
        if (view->powers[i].directed && view->powers[i].ready &&
            (best < 0 || view->powers[i].price_ms < view->powers[best].price_ms))
            best = i;
    return best;
}

/* The first open cell beyond some that have the flag or are dark. NOWHERE if there are too many. */
static struct sg_point beyond(const struct searcher *searcher, struct sg_point from,
                              enum sg_direction direction, unsigned flag)
{
    struct sg_point at = sg_step(from, direction);
    for (int i = 0; i < (flag == SG_PIT ? WIDEST_PIT : THICKEST_WALL); i++) {
        at = sg_step(at, direction);
        unsigned flags = view_cell(searcher->view, at).flags;
        if (flags & SG_KNOWN ? !(flags & flag)
                             : route_steps(&searcher->route, at) <= ROOM_AROUND_GOAL)
            return flags & (SG_HAZARD | SG_WALL | SG_PIT) ? NOWHERE : at;
    }
    return NOWHERE;
}

static void look_from(const struct searcher *searcher, struct sg_point from, int power,
                      struct shortcut *best)
{
    const struct sg_view *view = searcher->view;
    for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
        unsigned flag =
            view_cell(view, sg_step(from, direction)).flags & (SG_PIT | (power < 0 ? 0 : SG_WALL));
        if (!flag || searcher->notes.dead_ends[cell_index(view, from)] & 1U << direction)
            continue;
        struct shortcut way = {from, beyond(searcher, from, direction, flag),
                               .command = {SG_ROLL, direction, .confirmed = true}};
        way.steps = route_steps(&searcher->survey, from) + route_steps(&searcher->route, way.to);
        if (flag == SG_PIT) {
            way.steps += ROLL_STEPS;
        } else {
            way.command.verb = SG_POWER;
            way.command.index = power;
            way.steps += DIGGING_STEPS + sg_steps_between(from, way.to) +
                         view->powers[power].price_ms / TURN_WORTH;
        }
        if (way.steps < best->steps)
            *best = way;
    }
}

struct shortcut search_find_shortcut(const struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct shortcut best = {NOWHERE, NOWHERE, .steps = route_steps(&searcher->route, view->at)};
    int power = directed_power(view);
    int radius = best.steps == NO_ROUTE ? sg_max(view->width, view->height) : RADIUS;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct sg_point from = sg_point_add(view->at, (struct sg_point){x, y});
            if (route_steps(&searcher->survey, from) + ROLL_STEPS < best.steps)
                look_from(searcher, from, power, &best);
        }
    }
    return best;
}

static bool gets_through(const struct searcher *searcher, const struct shortcut *shortcut)
{
    struct playout playout = playout_new(sg_game_copy_known(searcher->game, 0), NULL);
    const struct sg_glance *glance = &playout.glance;
    struct sg_command step = {SG_MOVE, .direction = shortcut->command.direction};
    bool through = playout_do(&playout, shortcut->command);
    if (shortcut->command.verb == SG_POWER) {
        through = through && playout_do(&playout, step);
        through &= !sg_same_point(glance->at, shortcut->from);
    } else {
        through &= route_steps(&searcher->survey, glance->at) > WIDEST_PIT + 1;
    }
    through &= glance->state == SG_PLAYING;
    playout_free(&playout);
    return through;
}

bool search_take_shortcut(struct searcher *searcher, struct sg_command *command)
{
    const struct sg_view *view = searcher->view;
    const struct shortcut *shortcut = &searcher->notes.shortcut;
    if (!sg_same_point(shortcut->from, view->at))
        return false;
    *command = shortcut->command;
    if (gets_through(searcher, shortcut) &&
        sg_game_preview(searcher->game, command)->result == SG_DONE)
        return true;
    searcher->notes.dead_ends[cell_index(view, view->at)] |= (uint8_t)(1U << command->direction);
    return false;
}
