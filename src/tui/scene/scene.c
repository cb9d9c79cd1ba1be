#include "tui/scene/scene.h"

#include "command/cell.h"

void scene_advance(struct scene *scene, const struct sg_view *view)
{
    scene->view = view;
    sightings_note(&scene->sightings, view);
    scene->effect_frame = scene->settings->options[SET_FLASH];
}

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

const char *scene_compass(struct sg_point from, struct sg_point to)
{
    static const char *const names[SG_DIRECTIONS] = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    return names[sg_direction_to(from, to)];
}

bool scene_relic_acted(const struct sg_view *view, const struct sg_item *relic)
{
    for (int i = 0; i < view->event_count; i++)
        if (view->events[i].kind == SG_EVENT_RELIC && !strcmp(view->events[i].name, relic->name))
            return true;
    return false;
}
