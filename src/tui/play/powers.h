/* The powers of the glass. Each shows what it would do before it is paid for. */
#ifndef SG_TUI_PLAY_POWERS_H
#define SG_TUI_PLAY_POWERS_H

#include "tui/play/state.h"

void powers_menu(struct play *play);

/* `index` is a place in the view's powers, which may have fewer. */
void powers_use(struct play *play, int index);

/* Names the key that turns back, if the next blow could kill. Returns whether it did. */
bool powers_offer(struct play *play);

#endif
