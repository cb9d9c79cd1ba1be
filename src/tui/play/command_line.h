/* The line that starts with a colon, as in :q. */
#ifndef SG_TUI_PLAY_COMMAND_LINE_H
#define SG_TUI_PLAY_COMMAND_LINE_H

#include "tui/play/state.h"

enum play_exit command_line_ask(struct play *play);

#endif
