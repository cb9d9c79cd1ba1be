/* Choosing a mode and a character, and remembering the choice for next time. */
#ifndef SG_TUI_SCREENS_CREATION_H
#define SG_TUI_SCREENS_CREATION_H

#include "tui/widgets/ui.h"

/* The mode of this name is reached from its own row of the title screen. */
#define TUTORIAL_MODE "tutorial"

/* What the command line asked for; else what the player chose last; else the first of each. The
 * mode and the preset are set, and the blueprints or the launch own their names. */
struct sg_setup creation_recall(const struct launch *launch);
void creation_remember(const struct launch *launch, const struct sg_setup *setup);

bool creation_has_mode(const struct sg_blueprints *blueprints, const char *name);

/* Each changes the setup only if the player accepts, and returns whether they did. */
bool creation_choose_mode(struct ui *ui, struct sg_setup *setup);
bool creation_choose_character(struct ui *ui, struct sg_setup *setup);

#endif
