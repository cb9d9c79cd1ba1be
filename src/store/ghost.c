#include "store/ghost.h"

#include "base/faults.h"
#include "base/names.h"
#include "base/number.h"
#include "grid/grid.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/daily.h"
#include "store/journal/recording.h"
#include "store/paths.h"
#include "store/scores/scores.h"

struct step {
    int depth, turn; /* the turn counts from the start of the floor */
    struct sg_point at;
};

struct ghost_floor {
    const char *title;
    int depth, first_turn;
    int first_sand_ms, cost_ms;
    bool finished;
};

struct ghost {
    struct run_header run;
    struct score result;
    VEC(struct step) steps;
    VEC(struct ghost_floor) floors;
    struct pool pool;
};

static void note_frame(struct ghost *ghost, const struct sg_view *view)
{
    int count = ghost->floors.count;
    if (!count || ghost->floors.items[count - 1].depth != view->depth) {
        if (count)
            ghost->floors.items[count - 1].finished = true;
        if (count && view->split_count > 1)
            ghost->floors.items[count - 1].cost_ms = view->splits[view->split_count - 2].ms;
        const char *title = sg_pool_string(&ghost->pool, view->floor);
        VEC_PUSH(ghost->floors, (struct ghost_floor){title, view->depth, view->turn,
                                                     .first_sand_ms = view->sand_ms});
    }
    struct ghost_floor *floor = &ghost->floors.items[ghost->floors.count - 1];
    /* A journal of release 1 has no splits. */
    floor->cost_ms = view->split_count ? view->splits[view->split_count - 1].ms
                                       : sg_max(0, floor->first_sand_ms - view->sand_ms);
    floor->finished = view->state == SG_WON;
    struct step step = {view->depth, view->turn - floor->first_turn, view->at};
    const struct step *last =
        ghost->steps.count ? &ghost->steps.items[ghost->steps.count - 1] : NULL;
    if (!last || last->depth != step.depth || !sg_same_point(last->at, step.at) ||
        view->state != SG_PLAYING)
        VEC_PUSH(ghost->steps, step);
}

static struct score result_of(const struct sg_view *view)
{
    return (struct score){.won = view->state == SG_WON,
                          .score = view->score,
                          .depth = view->depth,
                          .crystals = view->crystals,
                          .sand_ms = view->sand_ms};
}

static struct ghost *read_ghost(const char *root, const char *viewer, const char *name,
                                const char *id, struct sg_faults *faults)
{
    char *path = paths_journal(root, name, id);
    struct recording *recording = recording_open_for(path, root, viewer, faults);
    free(path);
    if (!recording)
        return NULL;
    struct ghost *ghost = sg_alloc(1, sizeof *ghost);
    do
        note_frame(ghost, recording_view(recording));
    while (recording_next(recording));
    const struct sg_view *view = recording_view(recording);
    ghost->result = result_of(view);
    ghost->run = *recording_run(recording);
    ghost->run.name = name;
    ghost->run.setup.mode = view->mode;
    ghost->run.setup.preset = view->preset;
    run_keep(&ghost->run, &ghost->pool);
    bool whole = view->state != SG_PLAYING &&
                 (!ghost->run.seed.day || daily_look_up(root, &ghost->run.seed));
    recording_close(recording);
    if (whole)
        return ghost;
    sg_fault(faults, NO_ORIGIN, "run %s cannot be raced, as its end or its seed is lost", id);
    ghost_free(ghost);
    return NULL;
}

static bool fulfils(const struct score *score, const struct ghost_wish *wish)
{
    return (!wish->mode || sg_same_name(wish->mode, score->mode)) &&
           (!wish->rules || wish->rules == score->rules) &&
           (!wish->curse || wish->curse == score->curse) &&
           (!wish->seed || *wish->seed == score->seed.number);
}

/* Runs that were played by hand come first, then those of the usual mode, then of newer rules. */
static bool is_better(const struct score *a, const struct score *b, const char *usual_mode)
{
    int order = (a->listing < LISTING_SCRIPTED) - (b->listing < LISTING_SCRIPTED);
    if (!order && usual_mode)
        order = sg_same_name(a->mode, usual_mode) - sg_same_name(b->mode, usual_mode);
    order = order ? order : a->rules - b->rules;
    return order ? order > 0 : scores_compare(a, b) < 0;
}

static const struct score *find_best(const struct scores *scores, const char *root,
                                     const struct ghost_wish *wish)
{
    const struct score *best = NULL;
    EACH (score, scores->list) {
        if (!fulfils(score, wish) || (best && !is_better(score, best, wish->usual_mode)))
            continue;
        char *journal = paths_journal(root, score->name, score->id);
        if (file_exists(journal))
            best = score;
        free(journal);
    }
    return best;
}

static const struct score *find_run(struct scores *scores, const char *root, const char *player,
                                    const struct ghost_wish *wish, struct sg_faults *faults)
{
    const struct score *run = NULL;
    if (sg_same_name(wish->which, "best")) {
        if (scores_read_player(scores, root, player, faults) &&
            !(run = find_best(scores, root, wish)))
            sg_fault(faults, NO_ORIGIN, "%s has finished no %srun to race against", player,
                     scores->list.count ? "such " : "");
    } else if (!run_is_id(wish->which)) {
        sg_fault(faults, NO_ORIGIN, "a ghost is \"best\" or the id of a run, not \"%s\"",
                 wish->which);
    } else if (scores_read_run(scores, root, wish->which, faults) &&
               !(run = scores_find(scores, wish->which))) {
        sg_fault(faults, NO_ORIGIN, "no run %s has ended here", wish->which);
    } else if (run && !fulfils(run, wish)) {
        sg_fault(faults, NO_ORIGIN,
                 "run %s has another seed, mode, curse or rules than were asked for", run->id);
        run = NULL;
    }
    return run;
}

struct ghost *ghost_find(const char *root, const char *player, const struct ghost_wish *wish,
                         struct sg_faults *faults)
{
    struct scores scores = {0};
    const struct score *run = find_run(&scores, root, player, wish, faults);
    struct ghost *ghost = run ? read_ghost(root, player, run->name, run->id, faults) : NULL;
    scores_free(&scores);
    return ghost;
}

struct ghost *ghost_of_run(const char *root, const struct run_header *run, struct sg_faults *faults)
{
    return ghost_find(root, run->name, &(struct ghost_wish){.which = run->ghost}, faults);
}

void ghost_free(struct ghost *ghost)
{
    if (!ghost)
        return;
    VEC_FREE(ghost->steps);
    VEC_FREE(ghost->floors);
    sg_pool_free(&ghost->pool);
    free(ghost);
}

const struct run_header *ghost_run(const struct ghost *ghost)
{
    return &ghost->run;
}

static const struct ghost_floor *floor_at(const struct ghost *ghost, int depth)
{
    EACH (floor, ghost->floors)
        if (floor->depth == depth)
            return floor;
    return NULL;
}

/* The first milestone on a floor is the arrival. */
static int turns_on_floor(const struct sg_view *view, const struct history *history)
{
    EACH (milestone, history->milestones)
        if (view->depth > 1 && milestone->depth == view->depth)
            return view->turn - milestone->turn;
    return view->turn;
}

bool ghost_place(const struct ghost *ghost, const struct sg_view *view,
                 const struct history *history, struct sg_point *at)
{
    const struct ghost_floor *floor = floor_at(ghost, view->depth);
    if (!floor || strcmp(floor->title, view->floor) != 0)
        return false; /* it never came so far, or took another wing */
    int turn = turns_on_floor(view, history);
    const struct step *latest = NULL;
    EACH (step, ghost->steps)
        if (step->depth == view->depth && step->turn <= turn)
            latest = step;
    const struct ghost_floor *next = floor_at(ghost, view->depth + 1);
    if (!latest || (next && turn > next->first_turn - floor->first_turn) ||
        !sg_rect_has((struct rect){0, 0, view->width, view->height}, latest->at))
        return false;
    *at = latest->at;
    unsigned flags = view->cells[at->y * view->width + at->x].flags;
    return (flags & SG_KNOWN) && !(flags & SG_WALL);
}

/* The player's split at that depth, or -1. The last is of the floor that they are on. */
static int own_cost(const struct sg_view *view, int depth)
{
    int index = view->split_count - 1 - (view->depth - depth);
    return index >= 0 && index < view->split_count ? view->splits[index].ms : -1;
}

int ghost_lead_ms(const struct ghost *ghost, const struct sg_view *view)
{
    int lead = 0;
    EACH (floor, ghost->floors) {
        int own = own_cost(view, floor->depth);
        bool finished = floor->depth < view->depth || view->state == SG_WON;
        if (floor->finished && own >= 0 && (finished || own > floor->cost_ms))
            lead += floor->cost_ms - own;
    }
    return lead;
}

static void add_verdict(struct text *words, const struct ghost *ghost, const struct sg_view *view)
{
    struct score own = result_of(view);
    int order = scores_compare(&own, &ghost->result);
    if (order)
        sg_text_add(words, order < 0 ? "You beat %s's ghost" : "%s's ghost beats you",
                    ghost->run.name);
    else
        sg_text_add(words, "You tie with %s's ghost", ghost->run.name);
    if (order && own.won && ghost->result.won)
        sg_text_add(words, " by %s", clock_score(abs(own.score - ghost->result.score)).text);
    sg_text_add(words, ".");
}

static void add_splits(struct text *words, const struct ghost *ghost, const struct sg_view *view)
{
    const struct ghost_floor *last = floor_at(ghost, view->depth - 1);
    int lead = ghost_lead_ms(ghost, view);
    if (view->depth > ghost->result.depth) {
        sg_text_add(words, "You lead: %s's ghost fell on floor %d.", ghost->run.name,
                    ghost->result.depth);
        return;
    }
    if (last && own_cost(view, last->depth) >= 0)
        sg_text_add(words, "Floor %d: you %s, ghost %s. ", last->depth,
                    clock_score(own_cost(view, last->depth)).text, clock_score(last->cost_ms).text);
    if (lead)
        sg_text_add(words, lead > 0 ? "You lead by %s." : "The ghost leads by %s.",
                    clock_score(abs(lead)).text);
    else
        sg_text_add(words, "You are level with %s's ghost.", ghost->run.name);
}

char *ghost_standing(const struct ghost *ghost, const struct sg_view *view)
{
    struct text words = {0};
    if (view->state != SG_PLAYING)
        add_verdict(&words, ghost, view);
    else if (view->turn)
        add_splits(&words, ghost, view);
    else if (ghost->result.won)
        sg_text_add(&words, "You race %s's ghost, who escaped with %s.", ghost->run.name,
                    clock_score(ghost->result.score).text);
    else
        sg_text_add(&words, "You race %s's ghost, who fell on floor %d.", ghost->run.name,
                    ghost->result.depth);
    return sg_text_take(&words);
}
