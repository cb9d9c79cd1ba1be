#include "tui/scene/scene.h"

#include "command/cell.h"
#include "command/target.h"

void scene_say(struct scene *scene, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sg_text_clear(&scene->notice);
    sg_text_add_list(&scene->notice, format, arguments);
    va_end(arguments);
}

struct sg_point scene_place(const struct scene *scene, struct sg_point cell)
{
    struct sg_point place = sg_point_sub(cell, scene->corner);
    return sg_rect_has(scene->window, place) ? place : NOWHERE;
}

struct sg_point scene_cell(const struct scene *scene, struct sg_point place)
{
    struct sg_point cell = sg_point_add(place, scene->corner);
    return sg_rect_has(scene->window, place) && view_has_cell(scene->view, cell) ? cell : NOWHERE;
}

const struct sg_item *scene_ranged_weapon(const struct sg_view *view)
{
    EACH (item, view->lists[SG_PACK])
        if (item->worn && item->slot == SG_SLOT_RANGED)
            return item;
    return NULL;
}

struct tile scene_tile(const struct sg_view *view, struct sg_point at)
{
    struct sg_cell cell = view_cell(view, at);
    bool alive = cell.flags & SG_CREATURE || sg_same_point(at, view->at);
    style ink = cell.color < SG_COLORS ? cell.color : PLAIN;
    style ally = target_is_ally(cell) && !sg_same_point(at, view->at) ? UNDERLINE : 0;
    if (cell.flags & SG_MARKED)
        return canvas_tile(alive ? cell.glyph : 'X', SG_COLOR_BLOOD | REVERSE | ally);
    if (cell.flags & SG_TREASURE && !(cell.flags & SG_KNOWN))
        return canvas_tile('?', SG_COLOR_GOLD | BOLD);
    if (!(cell.flags & (SG_KNOWN | SG_OUTLINE)))
        return canvas_tile(' ', PLAIN);
    /* The cursor shows the player well enough, and bold would cost ten bytes a step. */
    if (sg_same_point(at, view->at))
        return canvas_tile(cell.glyph, PLAIN);
    if (ally)
        return canvas_tile(cell.glyph, ALLY_LOOK);
    if (cell.flags & SG_IN_SIGHT)
        return canvas_tile(cell.glyph, alive || cell.flags & SG_LOOT ? ink | BOLD : ink);
    bool worth_a_visit = cell.flags & (SG_LOOT | SG_STAIRS | SG_SHOP);
    return canvas_tile(cell.glyph, worth_a_visit ? ink | DIM : FADED);
}
