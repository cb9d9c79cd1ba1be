/* The screen of a shop: each offer is a card, so that all can be compared at a glance. */
#ifndef SG_TUI_PLAY_OFFERS_H
#define SG_TUI_PLAY_OFFERS_H

#include "tui/play/state.h"

void offers_screen(struct play *play);

#endif
