/* Levers, blocks, idols and whatever else answers to being walked into. The bot goes to one if it
 * is handy, or if something is shut away near it, and works it only if that pays on a copy. */
#include "base/number.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"
#include "command/cell.h"

enum {
    SHUT_AWAY_STEPS = 10, /* from a device, for the two to have to do with each other */
    HANDY_STEPS = 4,
    FARTHEST_STEPS = 18,
    PRIZE_WORTH = 15000,
    RETRY_TURNS = 12,
};

void search_note_devices(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct floor_notes *notes = &searcher->notes;
    for (int i = notes->devices.count - 1; i >= 0; i--)
        if (!(view_cell(view, notes->devices.items[i].at).flags & SG_WALL))
            VEC_REMOVE(notes->devices, i);
    for (const struct sg_thing *thing = view->things;
         view->thing_count && thing < view->things + view->thing_count; thing++) {
        if (!(thing->cell.flags & SG_WALL) || !practice_is_device(searcher, thing->name))
            continue;
        struct device *known = NULL;
        EACH (device, notes->devices)
            if (device->id == thing->id)
                known = device;
        if (known)
            known->at = thing->at;
        else
            VEC_PUSH(notes->devices, (struct device){thing->id, .at = thing->at});
    }
}

/* What the device might open the way to, or NOWHERE. */
static struct sg_point shut_away_near(const struct searcher *searcher, const struct device *device)
{
    const struct sg_view *view = searcher->view;
    if (!sg_same_point(searcher->notes.cut_off, NOWHERE))
        return searcher->notes.cut_off;
    for (int i = 0; i < view->landmark_count; i++) {
        const struct sg_landmark *place = &view->landmarks[i];
        if (place->cell.flags & (SG_SHOP | SG_LOOT) &&
            !searcher->notes.browsed[cell_index(view, place->at)] &&
            sg_steps_between(place->at, device->at) <= SHUT_AWAY_STEPS &&
            route_steps(&searcher->survey, place->at) == NO_ROUTE)
            return place->at;
    }
    return NOWHERE;
}

static bool is_untried(const struct searcher *searcher, const struct device *device)
{
    bool is_cut_off = !sg_same_point(searcher->notes.cut_off, NOWHERE);
    return !device->tried || (is_cut_off && searcher->view->turn > device->tried + RETRY_TURNS);
}

struct sg_point search_find_device(struct searcher *searcher)
{
    struct floor_notes *notes = &searcher->notes;
    struct sg_point best = NOWHERE;
    int least = sg_same_point(notes->cut_off, NOWHERE) ? FARTHEST_STEPS : NO_ROUTE;
    EACH (device, notes->devices) {
        if (!is_untried(searcher, device))
            continue;
        device->prize = shut_away_near(searcher, device);
        for (enum sg_direction direction = SG_N; direction <= SG_NW; direction++) {
            struct sg_point beside = sg_step(device->at, direction);
            int steps = route_steps(&searcher->survey, beside);
            if (steps < least && (steps <= HANDY_STEPS || !sg_same_point(device->prize, NOWHERE))) {
                least = steps;
                best = beside;
            }
        }
    }
    return best;
}

static bool has_way(struct searcher *searcher, const struct playout *playout, struct sg_point to)
{
    struct route route = {.pace = &searcher->pace};
    if (!sg_same_point(searcher->notes.cut_off, NOWHERE))
        route.dark_steps = 1;
    bool found = route_to(&route, sg_game_view(playout->game), to);
    route_free(&route);
    return found;
}

/* As many bumps as pay best, which may be none. */
static struct errand work(struct searcher *searcher, const struct device *device)
{
    struct playout playout =
        playout_new(sg_game_copy_known(searcher->game, search_dice(searcher, 0)), NULL);
    struct sg_command bump = {SG_MOVE, sg_direction_to(searcher->view->at, device->at),
                              .confirmed = true};
    struct errand errand = {0};
    int most = worth_of_character(&playout.glance), count = 0;
    int prize = sg_same_point(searcher->notes.cut_off, NOWHERE) ? PRIZE_WORTH : CRYSTAL_WORTH;
    while (errand.count < LONGEST_ERRAND && playout_do(&playout, bump)) {
        errand.commands[errand.count++] = bump;
        int worth = worth_of_character(&playout.glance) - cost_of_foes(&playout.glance);
        if (!sg_same_point(device->prize, NOWHERE) && has_way(searcher, &playout, device->prize))
            worth += prize;
        else if (!sg_same_point(device->prize, NOWHERE) && errand.count == 1)
            worth += 2 * TURN_WORTH; /* what it opens may be out of sight */
        if (worth > most) {
            most = worth;
            count = errand.count;
        }
    }
    playout_free(&playout);
    errand.count = count;
    return errand;
}

struct errand search_work_device(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    EACH (device, searcher->notes.devices) {
        if (!is_untried(searcher, device) || sg_steps_between(view->at, device->at) != 1)
            continue;
        device->tried = view->turn + 1;
        struct errand errand = work(searcher, device);
        if (errand.count)
            return errand;
    }
    return (struct errand){0};
}
