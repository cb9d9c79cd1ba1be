/* The screen of past messages. */
#ifndef SG_TUI_SCREENS_MESSAGE_LOG_H
#define SG_TUI_SCREENS_MESSAGE_LOG_H

#include "tui/widgets/ui.h"

/* Shows those of `ui->scene`. */
void message_log_screen(struct ui *ui);

#endif
