/* Picking things up: the choice from a pile, and the swap that makes room in a full pack. */
#ifndef SG_TEXT_TAKE_H
#define SG_TEXT_TAKE_H

#include "text/dialogue.h"

/* For a plain "take". If there is more than one kind of thing here, lists them and returns true. */
bool take_needs_choice(const struct dialogue *dialogue);

/* After a take was refused: says how to swap, if that would help. */
void take_suggest_swap(const struct dialogue *dialogue, int index);

/* Plays "swap NAME [for NAME]", given the words after the first. Returns whether a turn passed. */
bool take_swap(struct dialogue *dialogue, struct words words);

#endif
