/* The screens of the pack, the skills and the character. */
#ifndef SG_TUI_PLAY_INVENTORY_H
#define SG_TUI_PLAY_INVENTORY_H

#include "tui/play/state.h"

/* Picks up what lies underfoot; something must. Offers a choice from a pile, a comparison with
 * what is worn, and a swap if the pack is full. */
void inventory_take(struct play *play);

void inventory_pack(struct play *play);
void inventory_skills(struct play *play);
void inventory_use_skill(struct play *play, int index);
void inventory_character(struct play *play);

#endif
