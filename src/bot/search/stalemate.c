/* A monster that holds a crystal and will not weaken has something on its side: the ground, or a
 * thing in its room. The bot tries each in turn, by breaking what it can or by drawing it away. */
#include "base/number.h"
#include "bot/search/state.h"
#include "command/cell.h"

enum {
    PATIENCE = 14, /* actions in which its health must fall */
    PROGRESS_HP = 5,
    LONGEST_RUSE = 16,
    FARTHEST_STEPS = 12,
    LURING_STEPS = 6,
    LURING_WAITS = 3,
};

static struct sg_point nearest_breakable(const struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct sg_point best = NOWHERE;
    int least = FARTHEST_STEPS;
    for (int cell = 0; cell < view->width * view->height; cell++) {
        struct sg_point at = sg_grid_point(&searcher->survey.shape, cell);
        if (view->cells[cell].flags & SG_BREAKABLE && route_steps(&searcher->survey, at) < least) {
            least = route_steps(&searcher->survey, at);
            best = at;
        }
    }
    return best;
}

/* By the cells around that look like most of the floor, or are walls. */
static int plainness(const struct sg_view *view, struct sg_point at, char usual)
{
    int count = 0;
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            struct sg_cell cell = view_cell(view, sg_point_add(at, (struct sg_point){x, y}));
            count += cell.glyph == usual ? 2 : (cell.flags & SG_WALL) != 0;
        }
    }
    return count;
}

static char usual_ground(const struct sg_view *view)
{
    int counts[CHAR_MAX + 1] = {0}, usual = 0;
    for (int cell = 0; cell < view->width * view->height; cell++) {
        int glyph = (unsigned char)view->cells[cell].glyph;
        if ((view->cells[cell].flags & ~SG_IN_SIGHT) == SG_KNOWN && ++counts[glyph] > counts[usual])
            usual = glyph;
    }
    return (char)usual;
}

static struct sg_point other_ground(const struct searcher *searcher, struct sg_point keeper)
{
    const struct sg_view *view = searcher->view;
    struct sg_point best = NOWHERE;
    char usual = usual_ground(view);
    int most = INT_MIN;
    for (int cell = 0; cell < view->width * view->height; cell++) {
        struct sg_point at = sg_grid_point(&searcher->survey.shape, cell);
        int steps = route_steps(&searcher->survey, at);
        if (steps > FARTHEST_STEPS || view->cells[cell].glyph != usual)
            continue;
        int worth = plainness(view, at, usual) - steps -
                    4 * abs(sg_steps_between(at, keeper) - LURING_STEPS);
        if (worth > most) {
            most = worth;
            best = at;
        }
    }
    return best;
}

static const struct sg_foe *keeper_in(const struct sg_glance *glance)
{
    for (int i = 0; i < glance->foe_count; i++)
        if (glance->foes[i].has_crystal && glance->foes[i].awake)
            return &glance->foes[i];
    return NULL;
}

static void begin_ruse(struct searcher *searcher, const struct sg_foe *keeper)
{
    struct stalemate *stalemate = &searcher->notes.stalemate;
    route_start(&searcher->survey, searcher->view, searcher->view->at);
    while (searcher->survey.queued && searcher->survey.reach <= FARTHEST_STEPS)
        route_next(&searcher->survey, searcher->view);
    stalemate->place = stalemate->ruses++ % 2 ? nearest_breakable(searcher) : NOWHERE;
    stalemate->breaks = !sg_same_point(stalemate->place, NOWHERE);
    if (!stalemate->breaks)
        stalemate->place = other_ground(searcher, keeper->at);
    stalemate->ruse_left = sg_same_point(stalemate->place, NOWHERE) ? 0 : LONGEST_RUSE;
    stalemate->actions = 0;
}

void search_note_stalemate(struct searcher *searcher, const struct sg_glance *glance)
{
    const struct sg_view *view = searcher->view;
    struct stalemate *stalemate = &searcher->notes.stalemate;
    const struct sg_foe *keeper = keeper_in(glance);
    if (stalemate->ruse_left) {
        stalemate->ruse_left--;
        if (stalemate->breaks && !(view_cell(view, stalemate->place).flags & SG_BREAKABLE))
            stalemate->ruse_left = 0;
        if (sg_same_point(view->at, stalemate->place))
            stalemate->ruse_left = sg_min(stalemate->ruse_left, LURING_WAITS);
    } else if (keeper && (!stalemate->hp || keeper->hp <= stalemate->hp - PROGRESS_HP)) {
        stalemate->hp = keeper->hp;
        stalemate->actions = 0;
    } else if (keeper && ++stalemate->actions > PATIENCE) {
        stalemate->hp = keeper->hp;
        begin_ruse(searcher, keeper);
    }
}
