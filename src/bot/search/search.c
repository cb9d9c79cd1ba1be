#include "bot/search/search.h"

#include "base/number.h"
#include "bot/search/state.h"
#include "command/cell.h"
#include "grid/sight.h"

enum { ALERT_ACTIONS = 1, HOPELESS_ACTIONS = 60 };

struct searcher *search_new(struct sg_game *game)
{
    struct searcher *searcher = sg_alloc(1, sizeof *searcher);
    searcher->game = game;
    return searcher;
}

static void end_visit(struct visit *visit)
{
    free(visit->finds);
    free(visit->browsed);
}

void search_free(struct searcher *searcher)
{
    if (!searcher)
        return;
    end_visit(&searcher->visit);
    route_free(&searcher->survey);
    route_free(&searcher->route);
    VEC_FREE(searcher->finds);
    free(searcher);
}

static void begin_visit(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    size_t area = (size_t)view->width * (size_t)view->height;
    end_visit(&searcher->visit);
    searcher->visit = (struct visit){.depth = view->depth,
                                     .deaths = view->deaths,
                                     .finds = sg_alloc(area, sizeof(int)),
                                     .browsed = sg_alloc(area, sizeof(bool)),
                                     .goal = NOWHERE};
    searcher->errand.count = 0;
}

static void note_events(struct visit *visit, const struct sg_view *view)
{
    visit->alert -= visit->alert > 0;
    for (const struct sg_event *event = view->events; event < view->events + view->event_count;
         event++) {
        if (event->kind == SG_EVENT_HURT && event->whom == view->id)
            visit->alert = ALERT_ACTIONS;
        else if (event->kind == SG_EVENT_HURT && event->amount)
            visit->stalled = 0;
    }
}

static bool sees_a_foe(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_HOSTILE &&
            sg_steps_between(view->at, view->things[i].at) <= SIGHT_RADIUS)
            return true;
    return false;
}

static void note_keeper(struct visit *visit, const struct sg_view *view,
                        const struct sg_glance *glance)
{
    visit->keeper_seen &= !(view_cell(view, visit->keeper).flags & SG_IN_SIGHT);
    for (int i = glance->foe_count - 1; i >= 0; i--) {
        if (glance->foes[i].has_crystal) {
            visit->keeper_seen = true;
            visit->keeper = glance->foes[i].at;
        }
    }
}

/* NULL if the rules would refuse the command. */
static const struct sg_preview *preview_of(struct searcher *searcher, struct sg_command *command)
{
    command->confirmed = true;
    const struct sg_preview *preview = sg_game_preview(searcher->game, command);
    return preview->result == SG_DONE ? preview : NULL;
}

static bool run_errand(struct searcher *searcher, struct sg_command *command)
{
    if (searcher->errand_done >= searcher->errand.count) {
        searcher->errand = search_choose_errand(searcher);
        searcher->errand_done = 0;
    }
    if (!searcher->errand.count)
        return false;
    *command = searcher->errand.commands[searcher->errand_done++];
    return preview_of(searcher, command);
}

static bool descend(struct searcher *searcher, struct sg_command *command)
{
    *command = (struct sg_command){.verb = SG_DESCEND};
    return sg_same_point(searcher->visit.goal, searcher->view->at) && preview_of(searcher, command);
}

/* False if the next step of the route is refused, or would hurt. */
static bool walk_safely(struct searcher *searcher, const struct sg_glance *glance,
                        struct sg_command *command)
{
    *command = (struct sg_command){.verb = SG_MOVE};
    struct playout here = {.glance = *glance, .route = &searcher->route};
    if (!playout_route_step(&here, &command->direction))
        return false;
    const struct sg_preview *preview = preview_of(searcher, command);
    return preview && !preview->threat;
}

static struct sg_glance glance_around(const struct searcher *searcher)
{
    struct playout known = playout_new(sg_game_copy_known(searcher->game, 0), NULL);
    playout_free(&known);
    return known.glance;
}

bool search_choose(struct searcher *searcher, struct sg_command *command)
{
    const struct sg_view *view = searcher->view = sg_game_view(searcher->game);
    struct visit *visit = &searcher->visit;
    if (!visit->finds || view->depth != visit->depth || view->deaths != visit->deaths)
        begin_visit(searcher);
    struct sg_glance glance = glance_around(searcher);
    note_events(visit, view);
    note_keeper(visit, view, &glance);
    practice_observe(searcher);

    bool in_danger = sees_a_foe(view) || view->threat || glance.here != SG_FOOTING_SAFE;
    if (in_danger)
        searcher->errand.count = 0;
    else if (run_errand(searcher, command))
        return true;
    search_choose_goal(searcher);
    if (descend(searcher, command))
        return true;
    bool has_goal = !sg_same_point(visit->goal, NOWHERE);
    if (!in_danger && !has_goal)
        return false;
    if (!in_danger && walk_safely(searcher, &glance, command)) {
        visit->stalled -= visit->stalled > 0;
        return true;
    }
    visit->stalled += 1 + !has_goal;
    *command = search_look_ahead(searcher);
    return visit->stalled < HOPELESS_ACTIONS && preview_of(searcher, command);
}
