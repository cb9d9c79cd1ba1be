#include "world/ledger.h"

#include <stdint.h>

#include "base/number.h"
#include "world/world.h"

enum { MOST_SAND_MS = 999999000, LARGEST_ENTRY = 2000000000 };

#define ROW(constant, spelling)                                                                    \
    {#spelling, FIELD_INT, offsetof(struct ledger, ms[constant]), .least = -LARGEST_ENTRY,         \
     .most = LARGEST_ENTRY},
static const struct field fields[] = {CAUSES(ROW)};
const field_table sg_ledger_fields = SPAN_OF(fields);

void sg_add_sand(struct world *world, int ms, enum cause cause)
{
    int before = world->state.sand_ms, *entry = &world->ledger.ms[cause];
    world->state.sand_ms = sg_clamp(before + ms, -MOST_SAND_MS, MOST_SAND_MS);
    int64_t sum = (int64_t)*entry + world->state.sand_ms - before;
    *entry = sum > LARGEST_ENTRY ? LARGEST_ENTRY : sum < -LARGEST_ENTRY ? -LARGEST_ENTRY : (int)sum;
}
