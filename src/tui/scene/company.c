#include "tui/scene/company.h"

#include "command/cell.h"
#include "os/clock.h"

void company_draw_ghost(const struct scene *scene, struct canvas *canvas)
{
    const struct sg_view *view = scene->view;
    struct sg_point at;
    /* It never hides what could hurt. */
    if (!scene->ghost || !ghost_place(scene->ghost, view, scene->history, &at) ||
        sg_same_point(at, view->at) ||
        view_cell(view, at).flags & (SG_CREATURE | SG_MARKED | SG_HAZARD | SG_PIT))
        return;
    struct sg_point place = scene_place(scene, at);
    if (place.x < 0)
        return;
    style ground = canvas_row(canvas, place.y)[place.x].look & ANY_GROUND;
    canvas_put(canvas, place.x, place.y,
               SG_COLOR_SHADOW | ITALIC | ground | (canvas->medium.rich ? 0 : DIM), '@');
}

int company_draw_notes(const struct scene *scene, struct canvas *canvas, struct rect line)
{
    int lead = scene->ghost ? ghost_lead_ms(scene->ghost, scene->view) : 0;
    if (scene->watchers)
        line.w =
            canvas_print_right(canvas, line, SG_COLOR_CRYSTAL, " %d watching ", scene->watchers);
    if (lead)
        line.w =
            canvas_print_right(canvas, line, lead > 0 ? SG_COLOR_PLANT : SG_COLOR_FIRE, " %s %s ",
                               clock_sand(abs(lead)).text, lead > 0 ? "ahead" : "behind");
    return line.w;
}
