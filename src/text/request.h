/* The commands that text mode has and scripts do not: looking, lists, help, another run. */
#ifndef SG_TEXT_REQUEST_H
#define SG_TEXT_REQUEST_H

#include "base/names.h"
#include "text/dialogue.h"

/* False if the words are none of these commands. */
bool request_answer(struct dialogue *dialogue, struct words words);

void request_offer_words(struct guess *guess);

void request_look(struct dialogue *dialogue);

/* Introduces a run that has just begun or been resumed. */
void request_greet(struct dialogue *dialogue);

#endif
