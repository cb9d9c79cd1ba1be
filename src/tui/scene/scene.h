/* The main screen. It is drawn from a view alone, so play, replay and watching look the same. */
#ifndef SG_TUI_SCENE_SCENE_H
#define SG_TUI_SCENE_SCENE_H

#include <sandglass/view.h>

#include "store/journal/history.h"
#include "tui/settings/settings.h"
#include "tui/term/canvas.h"

enum { MESSAGE_ROWS = 3 };

struct scene {
    const struct sg_view *view;
    const struct history *history;
    const struct settings *settings;
    struct text notice;           /* the front end's own word, such as why a command was refused */
    const struct sg_point *focus; /* what to keep on the screen; NULL for the player */
    bool flashing;                /* show the view's cues */
    bool unsaved;
    bool watched; /* the viewer is not the player */
    bool has_bar; /* the last row is left for a bar */

    /* As last drawn. */
    struct rect window;     /* the map's part of the screen */
    struct sg_point corner; /* the cell at its top left */
    int depth;
};

/* Replaces the notice. */
void scene_say(struct scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

/* Where a cell is on the screen; NOWHERE if it is not. */
struct sg_point scene_place(const struct scene *scene, struct sg_point cell);

/* The cell at a place on the screen; NOWHERE if there is none. */
struct sg_point scene_cell(const struct scene *scene, struct sg_point place);

/* Blank outside the floor. */
struct sg_cell scene_cell_at(const struct sg_view *view, struct sg_point cell);

/* The one in hand, or NULL. */
const struct sg_item *scene_ranged_weapon(const struct sg_view *view);

/* How a cell looks. */
struct tile scene_tile(const struct sg_view *view, struct sg_point at);

#endif
