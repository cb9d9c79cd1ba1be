/* The order of strokes that moves the cursor in fewest bytes, or nearly. */
#ifndef SG_TUI_TERM_ROUTE_H
#define SG_TUI_TERM_ROUTE_H

#include "tui/term/painter.h"

/* The strokes come in reading order, and are left so if there are very many. */
void route_strokes(struct stroke *strokes, int count, struct sg_point cursor);

#endif
