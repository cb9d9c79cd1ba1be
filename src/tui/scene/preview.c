#include "tui/scene/preview.h"

void preview_draw(const struct scene *scene, struct canvas *canvas,
                  const struct sg_preview *preview)
{
    const unsigned notable = SG_CREATURE | SG_WALL | SG_BREAKABLE | SG_CLOSED | SG_LOOT | SG_STAIRS;
    for (int i = 0; i < preview->cell_count; i++) {
        struct sg_point cell = preview->cells[i], place = scene_place(scene, cell);
        unsigned flags = scene_cell_at(scene->view, cell).flags;
        if (!(flags & (notable | SG_MARKED)) && !sg_same_point(cell, scene->view->at))
            canvas_put(canvas, place.x, place.y, SG_COLOR_CRYSTAL | BOLD, 'x');
    }
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        struct sg_point lands = scene_place(scene, hit->lands);
        if (!sg_same_point(hit->lands, hit->at) && !sg_same_point(hit->lands, scene->view->at))
            canvas_put(canvas, lands.x, lands.y, SG_COLOR_FIRE | BOLD, 'o');
        canvas_restyle(canvas, scene_place(scene, hit->at),
                       (hit->most ? SG_COLOR_FIRE : SG_COLOR_PLANT) | REVERSE);
    }
}

static const struct sg_thing *thing_at(const struct sg_view *view, struct sg_point cell)
{
    const struct sg_thing *found = NULL;
    for (int i = 0; i < view->thing_count; i++)
        if (sg_same_point(view->things[i].at, cell) && (!found || view->things[i].max_hp))
            found = &view->things[i];
    return found;
}

const char *preview_label(const struct sg_view *view, struct sg_point cell)
{
    const struct sg_thing *thing = thing_at(view, cell);
    for (int i = 0; !thing && i < view->landmark_count; i++)
        if (sg_same_point(view->landmarks[i].at, cell))
            return view->landmarks[i].label;
    return thing ? thing->label : NULL;
}

static void tell_hit(const struct sg_view *view, const struct sg_hit *hit, struct text *out)
{
    const struct sg_thing *thing =
        sg_same_point(hit->at, view->at) ? NULL : thing_at(view, hit->at);
    const char *comma = ": ";
    sg_text_add(out, "%s%s", thing ? "The " : "You", thing ? thing->label : "");
    if (hit->most) {
        sg_text_add(out, hit->least == hit->most ? ": %d" : ": %d-%d", hit->least, hit->most);
        sg_text_add(out, " damage");
        if (thing && thing->max_hp && hit->most >= thing->hp)
            sg_text_add(out, ", which %s %s it", hit->least >= thing->hp ? "will" : "may",
                        thing->cell.flags & SG_CREATURE ? "kill" : "break");
        else if (thing && thing->max_hp)
            sg_text_add(out, " of %d", thing->hp);
        comma = ", ";
    }
    if (hit->healing) {
        sg_text_add(out, "%shealed by %d", comma, hit->healing);
        comma = ", ";
    }
    if (hit->status) {
        sg_text_add(out, "%s%s", comma, hit->status);
        comma = ", ";
    }
    if (scene_cell_at(view, hit->lands).flags & SG_PIT && !sg_same_point(hit->lands, hit->at))
        sg_text_add(out, "%sinto the pit", comma);
    else if (!sg_same_point(hit->lands, hit->at))
        sg_text_add(out, "%smoved %d", comma, sg_steps_between(hit->at, hit->lands));
    sg_text_add(out, ". ");
}

void preview_tell(const struct sg_view *view, const struct sg_preview *preview, struct text *out)
{
    if (preview->result == SG_REFUSED) {
        sg_text_add(out, "%s", preview->text);
        return;
    }
    int tenths = abs(preview->sand_ms) / 100;
    if (tenths)
        sg_text_add(out, "%s %d.%d s", preview->sand_ms > 0 ? "Costs" : "Gains", tenths / 10,
                    tenths % 10);
    if (preview->energy)
        sg_text_add(out, "%s %d energy", !tenths ? "Costs" : " and", preview->energy);
    if (tenths || preview->energy)
        sg_text_add(out, ". ");
    for (int i = 0; i < preview->hit_count; i++)
        tell_hit(view, &preview->hits[i], out);
}

void preview_write(struct canvas *canvas, style look, const char *words)
{
    struct rect area = {0, canvas->height - MESSAGE_ROWS, canvas->width, MESSAGE_ROWS - 1};
    canvas_fill(canvas, area, PLAIN, ' ');
    canvas_flow(&(struct flow){canvas, area, 0, 0}, look, words);
}
