#include "tui/scene/camera.h"

#include "base/number.h"
#include "command/cell.h"
#include "grid/sight.h"

/* So many cells round the focus always show. */
enum { MARGIN_X = 4, MARGIN_Y = 2 };

/* Along one axis: the cells that must show, and the sizes of the window and the floor. */
struct axis {
    int focus, least, most;
    int size, extent;
};

/* Returns the first cell to show. */
static int follow(int first, struct axis axis, bool afresh)
{
    int last = axis.extent - axis.size, behind = sg_max(axis.size / 3, SIGHT_RADIUS + 1);
    if (last <= 0)
        return last / 2;
    if (afresh)
        first = axis.focus - axis.size / 2;
    else if (axis.least < first && first > 0)
        first = axis.focus + 1 + behind - axis.size;
    else if (axis.most >= first + axis.size && first < last)
        first = axis.focus - behind;
    return sg_clamp(first, 0, last);
}

void camera_follow(struct scene *scene, struct rect window)
{
    const struct sg_view *view = scene->view;
    struct sg_point focus = scene->focus ? *scene->focus : view->at;
    struct axis across = {focus.x, focus.x - MARGIN_X, focus.x + MARGIN_X, window.w, view->width};
    struct axis down = {focus.y, focus.y - MARGIN_Y, focus.y + MARGIN_Y, window.h, view->height};
    for (int i = 0; i < SIGHT_SPAN * SIGHT_SPAN && !scene->focus; i++) {
        struct sg_point cell = {focus.x - SIGHT_RADIUS + i % SIGHT_SPAN,
                                focus.y - SIGHT_RADIUS + i / SIGHT_SPAN};
        if ((view_cell(view, cell).flags & (SG_IN_SIGHT | SG_WALL)) != SG_IN_SIGHT)
            continue;
        across.least = sg_min(across.least, cell.x);
        across.most = sg_max(across.most, cell.x);
        down.least = sg_min(down.least, cell.y);
        down.most = sg_max(down.most, cell.y);
    }
    bool afresh =
        view->depth != scene->depth || window.w != scene->window.w || window.h != scene->window.h;
    scene->corner = (struct sg_point){follow(scene->corner.x, across, afresh),
                                      follow(scene->corner.y, down, afresh)};
    scene->window = window;
    scene->depth = view->depth;
}
