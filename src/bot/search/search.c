#include "bot/search/search.h"

#include "base/number.h"
#include "bot/budget.h"
#include "bot/search/state.h"
#include "command/cell.h"
#include "grid/sight.h"

enum {

    HOPELESS = 60 * STALL, /* so stalled that the rules of thumb had better take over */
};

struct searcher *search_new(struct sg_game *game)
{
    struct searcher *searcher = sg_alloc(1, sizeof *searcher);
    searcher->game = game;
    searcher->survey.pace = searcher->route.pace = searcher->to_marks.pace = &searcher->pace;

    return searcher;
}

static void free_notes(struct floor_notes *notes)
{
    free(notes->loot);
    free(notes->browsed);
    free(notes->trodden);
    free(notes->dead_ends);
    free(notes->shut);
    VEC_FREE(notes->devices);
    VEC_FREE(notes->cures);
}

void search_free(struct searcher *searcher)
{
    if (!searcher)
        return;
    free_notes(&searcher->notes);
    route_free(&searcher->survey);
    route_free(&searcher->route);
    route_free(&searcher->to_marks);
    VEC_FREE(searcher->loot);
    VEC_FREE(searcher->obstacles);
    free(searcher);
}

static void start_notes(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    size_t area = (size_t)view->width * (size_t)view->height;
    free_notes(&searcher->notes);
    searcher->notes = (struct floor_notes){.depth = view->depth,
                                           .deaths = view->deaths,
                                           .loot = sg_alloc(area, sizeof(int)),
                                           .browsed = sg_alloc(area, sizeof(bool)),
                                           .trodden = sg_alloc(area, sizeof(bool)),
                                           .dead_ends = sg_alloc(area, sizeof(uint8_t)),
                                           .shut = sg_alloc(area, sizeof(bool)),
                                           .cut_off = NOWHERE,
                                           .goal = NOWHERE,
                                           .stop = NOWHERE};
    searcher->errand.count = 0;
}

static void note_progress(struct floor_notes *notes, const struct sg_view *view)
{
    bool *trodden = &notes->trodden[cell_index(view, view->at)];
    notes->stalled = *trodden ? sg_min(notes->stalled + STALL, 2 * HOPELESS) : notes->stalled / 2;
    *trodden = true;

    for (int i = 0; i < view->event_count; i++) {
        const struct sg_event *event = &view->events[i];
        if (event->kind == SG_EVENT_HURT && event->whom != view->id && event->amount)
            notes->stalled = 0;
    }
}

static bool sees(const struct sg_view *view, unsigned flags)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & flags &&
            sg_steps_between(view->at, view->things[i].at) <= SIGHT_RADIUS)
            return true;
    return false;
}

static void note_keeper(struct floor_notes *notes, const struct sg_view *view,
                        const struct sg_glance *glance)
{
    notes->keeper_seen &= !(view_cell(view, notes->keeper).flags & SG_IN_SIGHT);
    for (int i = glance->foe_count - 1; i >= 0; i--) {
        if (glance->foes[i].has_crystal) {
            notes->keeper_seen = true;
            notes->keeper = glance->foes[i].at;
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

/* A device that has been tried in vain is no longer a goal. */
static bool work_device(struct searcher *searcher, struct sg_command *command)
{
    if (!sg_same_point(searcher->notes.goal, searcher->view->at))
        return false;
    searcher->errand = search_work_device(searcher);
    searcher->errand_done = 0;
    if (searcher->errand.count)
        return run_errand(searcher, command);
    search_choose_goal(searcher);
    return false;
}

static bool descend(struct searcher *searcher, struct sg_command *command)
{
    *command = bot_way_down(searcher->view);
    return sg_same_point(searcher->notes.goal, searcher->view->at) && preview_of(searcher, command);
}

static void learn_pace(struct searcher *searcher, char glyph, int step_ms)
{
    int turn_ms = sg_game_preview(searcher->game, &(struct sg_command){.verb = SG_WAIT})->sand_ms;
    if (step_ms > 0 || !turn_ms)
        searcher->pace.steps[(int)glyph] =
            (uint8_t)(turn_ms > 0 ? sg_clamp((step_ms + turn_ms / 2) / turn_ms, 1, DEAREST_CELL)
                                  : 1);
}

/* False if the next step of the route is refused, or would hurt. Most steps need no preview: those
 * that go on over bare ground of a known kind, with nothing about and no status in force. */
static bool walk_safely(struct searcher *searcher, const struct sg_glance *glance,
                        struct sg_command *command)
{
    const struct sg_view *view = searcher->view;
    *command = (struct sg_command){.verb = SG_MOVE, .confirmed = true};
    if (!route_next_step(&searcher->route, glance, &command->direction))
        return false;
    struct sg_cell cell = view_cell(view, sg_step(view->at, command->direction));
    bool is_bare = cell.flags == (SG_KNOWN | SG_IN_SIGHT);
    bool is_new = !searcher->pace.steps[(int)cell.glyph];
    if (is_bare && !is_new && !view->event_count && !view->lists[SG_STATUSES].count &&
        !sees(view, SG_CREATURE))
        return true;
    const struct sg_preview *preview = preview_of(searcher, command);
    if (!preview || preview->threat)
        return false;
    if (is_bare && is_new)
        learn_pace(searcher, cell.glyph, preview->sand_ms);
    return true;
}

/* With nothing of note in sight, it is not worth a copy. */
static struct sg_glance glance_around(const struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    if (!sees(view, SG_HOSTILE | SG_HAZARD) && !(view_cell(view, view->at).flags & SG_MARKED))
        return (struct sg_glance){.at = view->at};
    struct playout known = playout_new(sg_game_copy_known(searcher->game, 0), NULL);
    playout_free(&known);
    return known.glance;
}

static bool choose(struct searcher *searcher, struct sg_command *command, int *expected_loss)
{
    const struct sg_view *view = searcher->view;
    struct floor_notes *notes = &searcher->notes;
    struct sg_glance glance = glance_around(searcher);
    note_progress(notes, view);
    note_keeper(notes, view, &glance);
    practice_observe(searcher);
    search_note_devices(searcher);
    search_note_stalemate(searcher, &glance);

    bool in_danger = sees(view, SG_HOSTILE) || view->threat || glance.here != SG_FOOTING_SAFE;
    if (in_danger)
        searcher->errand.count = 0;
    else if (run_errand(searcher, command))
        return true;
    search_choose_goal(searcher);
    if (descend(searcher, command))
        return true;
    if (!view->threat && work_device(searcher, command))
        return true;
    while (!view->threat && sg_same_point(notes->shortcut.from, view->at)) {
        if (search_take_shortcut(searcher, command))
            return true;
        search_choose_goal(searcher);
    }
    if (!in_danger && notes->stalemate.ruse_left && sg_same_point(notes->goal, view->at)) {
        *command = (struct sg_command){.verb = SG_WAIT};
        return true;
    }
    bool has_goal = !sg_same_point(notes->goal, NOWHERE);
    if ((!in_danger && !has_goal) || notes->stalled > HOPELESS)
        return false;
    if (!in_danger && !search_regretted(searcher) && walk_safely(searcher, &glance, command))
        return true;
    *command = search_look_ahead(searcher, expected_loss);
    return preview_of(searcher, command);
}

bool search_choose(struct searcher *searcher, struct sg_command *command)
{
    const struct sg_view *view = searcher->view = sg_game_view(searcher->game);
    struct floor_notes *notes = &searcher->notes;
    if (!notes->loot || view->depth != notes->depth || view->deaths != notes->deaths)
        start_notes(searcher);
    int expected_loss = 0;
    bool chosen = choose(searcher, command, &expected_loss);
    if (!chosen || command->verb == SG_DESCEND ||
        !search_turn_back(searcher, expected_loss, command))
        search_remember(searcher, *command, expected_loss);
    return chosen;
}
