/* What text mode adds to the orders: looking, lists, help, another run. None takes a turn. */
#ifndef SG_TEXT_REQUEST_H
#define SG_TEXT_REQUEST_H

#include "base/names.h"
#include "text/dialogue.h"

/* False if the words are no request. */
bool request_answer(struct dialogue *dialogue, struct words words);

void request_offer_words(struct guess *guess);

void request_look(struct dialogue *dialogue);

/* Sets the scene of a run that has just begun or been resumed. */
void request_greet(struct dialogue *dialogue);

#endif
