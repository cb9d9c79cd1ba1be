/* What the main screen shows. All of it comes from a view, so play, replay and watching look the
 * same. */
#ifndef SG_TUI_SCENE_SCENE_H
#define SG_TUI_SCENE_SCENE_H

#include <sandglass/view.h>

#include "store/ghost.h"
#include "store/journal/history.h"
#include "tui/scene/sightings.h"
#include "tui/settings/settings.h"
#include "tui/term/canvas.h"

/* A tall window has more. */
enum { MESSAGE_ROWS = 3 };

struct scene {
    const struct sg_view *view;
    const struct history *history;
    const struct settings *settings;
    struct text notice;           /* not from the game's messages: why a command was refused, say */
    const struct sg_point *focus; /* what to keep on the screen; NULL for the player */
    struct sightings sightings;
    int effect_frame; /* which frame of the last command's effects to show, from 1; 0 for none */
    const struct ghost *ghost;     /* that the player races; may be NULL */
    struct minimap_cache *minimap; /* may be NULL */
    int watchers;
    bool unsaved;
    bool watched; /* the viewer is not the player */
    bool has_bar; /* the last row is left for a bar */

    /* Where the map was last drawn. */
    struct rect window;     /* the map's part of the screen */
    struct sg_point corner; /* the cell at its top left */
    int depth;              /* of that floor; another one, or 0, centres the map again */
};

/* Takes in the view after a command, and starts its effects if the player wants them. */
void scene_advance(struct scene *scene, const struct sg_view *view);

/* Replaces the notice. */
void scene_say(struct scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

/* Where a cell is on the screen; NOWHERE if it is not. */
struct sg_point scene_place(const struct scene *scene, struct sg_point cell);

/* The cell at a place on the screen; NOWHERE if there is none. */
struct sg_point scene_cell(const struct scene *scene, struct sg_point place);

/* Whether the window is tall enough for headings, and a row for everything. */
static inline bool scene_is_roomy(const struct scene *scene)
{
    return scene->window.h >= 31;
}

/* A style that only adorns words, and so is left out of the lean look. */
static inline style scene_trim(const struct canvas *canvas, style look)
{
    return canvas->medium.lean ? PLAIN : look;
}

/* "N", "NE" and so on. */
const char *scene_compass(struct sg_point from, struct sg_point to);

/* Whether the last command set this relic off. */
bool scene_relic_acted(const struct sg_view *view, const struct sg_item *relic);

#endif
