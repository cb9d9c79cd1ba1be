/* Asking a terminal for its background colour. It answers in the stream of keys, with
 * ESC ] 11;rgb:RRRR/GGGG/BBBB and then BEL or ESC and a backslash. */
#ifndef SG_TUI_TERM_BACKGROUND_H
#define SG_TUI_TERM_BACKGROUND_H

#include <stdbool.h>

#define BACKGROUND_QUESTION "\033]11;?\033\\"

/* Both take what came after ESC ]. The first says whether it is the answer or the start of it. */
bool background_may_be_answer(const char *report);
bool background_is_light(const char *report);

#endif
