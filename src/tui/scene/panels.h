/* The sidebar's lists of what the player has and seeks. Each draws as much as fits in its area, and
 * returns the rows that it took. Given room, each entry gets a row of its own. */
#ifndef SG_TUI_SCENE_PANELS_H
#define SG_TUI_SCENE_PANELS_H

#include "tui/scene/scene.h"

int panels_powers(const struct scene *scene, struct canvas *canvas, struct rect area);

/* With the ranged weapon. */
int panels_skills(const struct scene *scene, struct canvas *canvas, struct rect area);

/* The crystals, and a mark if one is chosen. */
int panels_goals(const struct scene *scene, struct canvas *canvas, struct rect area);

int panels_relics(const struct scene *scene, struct canvas *canvas, struct rect area);

int panels_pack(const struct scene *scene, struct canvas *canvas, struct rect area);

/* Where this floor's sand has gone. */
int panels_ledger(const struct scene *scene, struct canvas *canvas, struct rect area);

#endif
