#include "tui/term/route.h"

#include <string.h>

/* The work grows with the square of the count. */
enum { MOST_TO_ROUTE = 96 };

static struct sg_point end_of(const struct stroke *stroke)
{
    return (struct sg_point){stroke->at.x + stroke->length, stroke->at.y};
}

/* Each stroke goes where it adds least to the route of those before it. */
void route_strokes(struct stroke *strokes, int count, struct sg_point cursor)
{
    for (int routed = 1; routed < count && count <= MOST_TO_ROUTE; routed++) {
        struct stroke next = strokes[routed];
        int best = routed, least = output_distance(end_of(&strokes[routed - 1]), next.at);
        for (int i = 0; i < routed; i++) {
            struct sg_point from = i ? end_of(&strokes[i - 1]) : cursor;
            int detour = output_distance(from, next.at) +
                         output_distance(end_of(&next), strokes[i].at) -
                         output_distance(from, strokes[i].at);
            if (detour < least) {
                best = i;
                least = detour;
            }
        }
        memmove(&strokes[best + 1], &strokes[best], (size_t)(routed - best) * sizeof *strokes);
        strokes[best] = next;
    }
}
