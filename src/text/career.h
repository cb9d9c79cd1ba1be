/* The player's record and codex, in words. */
#ifndef SG_TEXT_CAREER_H
#define SG_TEXT_CAREER_H

#include "text/dialogue.h"

void career_tell_record(struct dialogue *dialogue, struct words rest);
void career_tell_feats(struct dialogue *dialogue, struct words rest);

/* All that is known of what the words name; with no words, the name of everything met. */
void career_tell_codex(struct dialogue *dialogue, struct words name);

#endif
