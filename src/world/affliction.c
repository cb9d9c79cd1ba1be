#include "world/affliction.h"

#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/log.h"
#include "world/phrase.h"
#include "world/rule.h"

enum { DEEPEST_DESCRIPTION = 4 }; /* a status that gives statuses could be described for ever */

bool sg_resists(const struct world *world, const struct entity *target, const char *status)
{
    return !sg_is_creature(target) ||
           sg_ask_resist(world, target, &(struct resist_query){status}) == EAT;
}

static void give_status(struct world *world, struct entity *target, const char *status,
                        struct entity *giver)
{
    sg_record(world, SG_EVENT_STATUS, giver, target, (struct sg_event){.name = status});
    struct entity *old = sg_held_named(target, status);
    if (old) {
        int stacks = sg_stow(world, old).stacks;
        memcpy(old->data, old->prototype->data, old->prototype->size);
        sg_send_take(world, old, &(struct take_event){target, giver, stacks});
        return;
    }
    struct entity *fresh = sg_spawn_named(world, status);
    if (!fresh)
        return;
    if (sg_witnessed(world, target) && sg_stow(world, fresh).stowage == STOW_STATUS)
        sg_say(world, SG_TONE_PLAIN, "%s %s.", sg_does(world, target, "are").words,
               sg_look(world, fresh).label);
    sg_give(world, target, fresh, giver);
}

void sg_afflict(struct world *world, struct entity *target, const char *status,
                struct entity *giver)
{
    if (target->doomed || sg_resists(world, target, status))
        return;
    give_status(world, target, status, giver);
    if (giver && giver != target)
        sg_notice(world, giver, ON_AFFLICT, target);
}

void sg_describe_status(const struct world *world, const char *status,
                        struct describe_query *describe)
{
    struct entity *specimen =
        world->dispatcher->depth < DEEPEST_DESCRIPTION ? sg_specimen(world, status) : NULL;
    if (!specimen)
        return;
    struct look_query look = sg_look(world, specimen);
    sg_add_line(describe->lines, "%s%s%s", look.label, look.description ? ": " : ".",
                look.description ? look.description : "");
    sg_ask_describe(world, specimen, describe);
    free(specimen);
}
