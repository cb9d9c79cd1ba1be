#include "tui/scene/marks.h"

#include <stdio.h>

#include "base/number.h"
#include "command/cell.h"
#include "command/goal.h"
#include "tui/scene/lighting.h"
#include "tui/scene/scene.h"

struct tile marks_goal_tile(const struct sg_goal *goal)
{
    style effects = goal->chosen ? BOLD | REVERSE : BOLD;
    if (goal->kind == SG_GOAL_CRYSTAL || goal->kind == SG_GOAL_STAIRS)
        return canvas_tile(goal->kind == SG_GOAL_CRYSTAL ? MARK_CRYSTAL : MARK_STAIRS,
                           SG_COLOR_CRYSTAL | effects);
    return canvas_tile(MARK_RUMOUR, SG_COLOR_GOLD | effects);
}

static bool is_occupied(const struct sg_view *view, struct sg_point cell)
{
    return sg_same_point(cell, view->at) || view_cell(view, cell).flags & (SG_CREATURE | SG_MARKED);
}

/* The labels at the edge so far. */
typedef VEC(struct rect) label_list;

static bool has_room(const struct scene *scene, const label_list *labels, struct rect label)
{
    for (struct sg_point at = {label.x, label.y}; at.x < label.x + label.w; at.x++) {
        if (!sg_rect_has(scene->window, at) ||
            view_cell(scene->view, scene_cell(scene, at)).flags & SG_IN_SIGHT)
            return false;
        for (int i = 0; i < goal_count(scene->view); i++)
            if (sg_same_point(scene_place(scene, goal_nth(scene->view, i)->at), at))
                return false;
        EACH (other, *labels)
            if (sg_rect_has((struct rect){other->x - 1, other->y, other->w + 2, 1}, at))
                return false;
    }
    return true;
}

/* The label depends on the window and not on the player, so it stays put while they walk. It slides
 * along the edge to keep clear of other labels and of what is in sight. */
static void draw_at_edge(const struct scene *scene, struct canvas *canvas, label_list *labels,
                         struct sg_point cell, struct tile tile)
{
    struct rect window = scene->window;
    struct sg_point place = sg_point_sub(cell, scene->corner);
    const char *up = place.y < 0 ? "N" : place.y >= window.h ? "S" : "";
    const char *across = place.x < 0 ? "W" : place.x >= window.w ? "E" : "";
    char words[4];
    int width = snprintf(words, sizeof words, "%c%s%s", (char)tile.glyph, up, across);
    for (int i = 0; i < window.w; i++) {
        int slide = i % 2 ? -(i + 1) / 2 : i / 2;
        struct rect label = {sg_clamp(place.x, 0, window.w - width) + (*up ? slide : 0),
                             sg_clamp(place.y, 0, window.h - 1) + (*up ? 0 : slide), width, 1};
        if (!has_room(scene, labels, label))
            continue;
        style look = tile.look;
        if (canvas->medium.rich && !(look & REVERSE))
            look = PLAIN | ON_GROUND(lighting_tint(look & 0xff, canvas->medium));
        canvas_write(canvas, label.x, label.y, width, look, words);
        VEC_PUSH(*labels, label);
        return;
    }
}

static void draw_goal(const struct scene *scene, struct canvas *canvas, const struct sg_goal *goal)
{
    struct sg_point place = scene_place(scene, goal->at);
    struct sg_cell cell = view_cell(scene->view, goal->at);
    struct tile tile = marks_goal_tile(goal);
    if (is_occupied(scene->view, goal->at))
        return;
    /* What holds the goal shows once it is in sight. */
    if (cell.flags & SG_IN_SIGHT)
        tile.glyph = (unsigned char)cell.glyph;
    if (!(cell.flags & SG_IN_SIGHT) || goal->chosen)
        canvas_put(canvas, place.x, place.y, tile.look, tile.glyph);
}

void marks_draw(const struct scene *scene, struct canvas *canvas)
{
    const struct sg_view *view = scene->view;
    for (int i = 0; i < scene->sightings.count; i++) {
        const struct last_seen *enemy = &scene->sightings.enemies[i];
        struct sg_point place = scene_place(scene, enemy->at);
        if (enemy->lost && !is_occupied(view, enemy->at))
            canvas_put(canvas, place.x, place.y, SG_COLOR_BLOOD, MARK_LAST_SEEN);
    }
    label_list labels = {0};
    for (int i = 0; i < goal_count(view); i++) {
        const struct sg_goal *goal = goal_nth(view, i);
        if (scene_place(scene, goal->at).x < 0)
            draw_at_edge(scene, canvas, &labels, goal->at, marks_goal_tile(goal));
        else
            draw_goal(scene, canvas, goal);
    }
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (thing->hunter && scene_place(scene, thing->at).x < 0)
            draw_at_edge(scene, canvas, &labels, thing->at,
                         canvas_tile(thing->cell.glyph, SG_COLOR_BLOOD | BOLD));
    }
    VEC_FREE(labels);
}
