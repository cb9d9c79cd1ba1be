/* What the screens of a run in play share. */
#ifndef SG_TUI_PLAY_STATE_H
#define SG_TUI_PLAY_STATE_H

#include "tui/scene/scene.h"
#include "tui/widgets/ui.h"

struct play {
    struct ui *ui;
    struct session *session;
    struct scene scene;
    int64_t count_due; /* when the spectators are next counted */
    int64_t last_turn; /* when the last command was done, by clock_ms() */
};

/* What comes after a screen: more play, the end of the program, or the title screen. */
enum play_exit { PLAY_ON, PLAY_QUIT, PLAY_TITLE };

#endif
