/* Reading a cell of the view by its place, for front ends and bots. */
#ifndef SG_COMMAND_CELL_H
#define SG_COMMAND_CELL_H

#include <sandglass/view.h>

static inline bool view_has_cell(const struct sg_view *view, struct sg_point at)
{
    return at.x >= 0 && at.y >= 0 && at.x < view->width && at.y < view->height;
}

/* A cell beyond the edge of the floor is blank, like one that was never seen. */
static inline struct sg_cell view_cell(const struct sg_view *view, struct sg_point at)
{
    return view_has_cell(view, at) ? view->cells[at.y * view->width + at.x] : (struct sg_cell){0};
}

#endif
