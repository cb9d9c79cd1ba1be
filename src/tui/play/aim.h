/* A cursor on the map: to inspect, to aim, and to choose where to travel. */
#ifndef SG_TUI_PLAY_AIM_H
#define SG_TUI_PLAY_AIM_H

#include "tui/play/state.h"

void aim_inspect(struct play *play);

/* Lets the player choose a command's target and sends it. The cursor starts on `start`, or on the
 * default target if that is NOWHERE. `again` is the action that confirms, besides Enter. */
void aim_command(struct play *play, const char *name, struct sg_command command, enum action again,
                 struct sg_point start);

#endif
