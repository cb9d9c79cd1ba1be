/* What every part is written with. A part is one file with a struct, a field table, listeners and
 * a descriptor, and one line in registry.h. lock.c is a good one to read first. */
#ifndef SG_PARTS_MACROS_H
#define SG_PARTS_MACROS_H

#include "base/number.h"
#include "events/priority.h"
#include "parts/registry.h"
#include "world/ask.h"
#include "world/log.h"
#include "world/phrase.h"
#include "world/relic.h"

#define UNUSED __attribute__((unused))

/* Opens a listener. Its body sees `world`, `self`, the part and the event, typed and under their
 * own names: ON(lock, open) has `struct lock *lock` and `struct open_event *open`. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): types and names cannot stand in parentheses */
#define LISTENER(part, event, tag, access) \
    struct part; \
    static enum verdict part##_on_##event(access struct world *, access struct entity *, \
                                          access struct part *, struct tag *); \
    static enum verdict part##_hears_##event(struct world *world, struct entity *self, \
                                             void *data, void *payload) \
    { \
        return part##_on_##event(world, self, data, payload); \
    } \
    static enum verdict part##_on_##event(access struct world *world UNUSED, \
                                          access struct entity *self UNUSED, \
                                          access struct part *part UNUSED, struct tag *event UNUSED)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

#define ON(part, event) LISTENER(part, event, event##_event, )

/* For a query all but the query is const, so the compiler sees to it that looking changes
 * nothing. */
#define ASKED(part, query) LISTENER(part, query, query##_query, const)

/* clang-format off */
/* A row of the file's `listeners`. */
#define HEARS(part, event, priority) HEARS_SOME(part, event, priority, NULL)
#define HEARS_SOME(part, event, priority, topics) \
    {&sg_##event##_type, priority, part##_hears_##event, topics}

/* These begin a descriptor, for a part with the file's `fields` or with none. */
#define PART(part, spelling) \
    .name = (spelling), .size = sizeof(struct part), .fields = SPAN_OF(fields), \
    .listeners = SPAN_OF(listeners)
#define BARE_PART(spelling) .name = (spelling), .listeners = SPAN_OF(listeners)

/* The rows of a part with a `struct growth growth`. */
#define GROWTH_FIELDS(part) \
    {"scaling", FIELD_CHOICE, offsetof(struct part, growth.scaling), .choices = sg_scaling_names, \
     .help = "the user's attribute that adds to it; or this status's stacks after the first"}, \
    {"per", FIELD_NAME, offsetof(struct part, growth.per), .refers = "counter", \
     .help = "a counter of the user's that adds to it"}, \
    {"percent", FIELD_INT, offsetof(struct part, growth.percent), 0, 1000, .initial = "100", \
     .help = "hundredths added by each point"}
/* clang-format on */

/* The most that a count kept in play may reach. */
enum { MOST = 1000000 };

/* ", growing with might", or nothing. */
static inline struct phrase sg_growth_words(const struct world *world, const struct entity *self,
                                            const struct growth *growth)
{
    if (!growth->per)
        return growth->scaling == SCALING_NONE
                   ? (struct phrase){""}
                   : sg_phrase(", growing with %s", sg_scaling_names[growth->scaling]);
    struct name_list families = sg_families(world, self);
    return sg_phrase(sg_lists_name(&families, growth->per) ? ", growing by %g for each relic of %s"
                                                           : ", growing by %g for each of its %s",
                     growth->percent / 100.0, growth->per);
}

/* Makes a proposal the plan, unless a more urgent one stands. */
static inline void sg_propose(struct plan_query *plan, enum urgency urgency, enum intent intent,
                              struct sg_point goal)
{
    if ((int)urgency < plan->urgency)
        return;
    plan->urgency = (int)urgency;
    plan->intent = intent;
    plan->goal = goal;
    plan->ability = NULL;
    plan->word = NULL;
}

#endif
