/* What a run's ledger, splits and trail have to teach, for the screens, text mode and the morgue.
 */
#ifndef SG_STORE_SCORES_DEBRIEF_H
#define SG_STORE_SCORES_DEBRIEF_H

#include <sandglass/view.h>

#include "base/text.h"
#include "base/vec.h"
#include "os/clock.h"

enum period { THIS_FLOOR, WHOLE_RUN };
enum ledger_side { SPENT, GAINED };

struct sand_amount {
    const char *cause;
    int ms; /* above zero */
};

struct sand_amounts {
    VEC(struct sand_amount) list;
};

/* One side of the ledger, the largest first. The caller frees `list`. */
struct sand_amounts debrief_amounts(const struct sg_view *view, enum period period,
                                    enum ledger_side side);

/* Adds "walking 0:48, fighting 0:12", or "nothing". */
void debrief_add_amounts(const struct sg_view *view, enum period period, enum ledger_side side,
                         struct text *out);

bool debrief_has_par(const struct sg_view *view);
int debrief_depth_of(const struct sg_view *view, int split);

/* By how many seconds one time is shown as longer than another. */
int debrief_seconds_over(int ms, int rival_ms);

/* The size of such a gap: "8 s", or "3:47" from a minute up. */
struct clock_text debrief_gap(int seconds);

bool debrief_is_finished(const struct sg_view *view, int split); /* or could be left now */

/* Adds "1:12, par 1:20 (8 s under), best 1:05 (7 s over)". A par or a best of 0 is left out, and a
 * floor that is not finished is never called under. */
void debrief_add_split(const struct sg_view *view, int split, int best_ms, struct text *out);

/* A few sentences on why the run ended as it did and what would have helped, for the caller to
 * free. They may be empty. */
char *debrief_lesson(const struct sg_view *view);

enum way { WAY_NEITHER, WAY_TAKEN = 1 << 0, WAY_BEST = 1 << 1, WAY_BOTH = WAY_TAKEN | WAY_BEST };

/* The ways that pass through each cell of a finished run's last floor, for the caller to free. */
enum way *debrief_ways(const struct sg_view *view);

/* The glyph for a way; and whether it may cover a cell, which has nothing else to show. */
char debrief_way_glyph(enum way way);
bool debrief_is_bare(const struct sg_view *view, struct sg_point at);

#endif
