#include "world/rule.h"

#include "world/ability.h"
#include "world/ask.h"
#include "world/log.h"
#include "world/phrase.h"

enum { LONGEST_CHAIN = 6 };

void sg_notice_event(struct world *world, struct entity *entity, struct notice_event notice)
{
    if (sg_entity_hears(entity, &sg_notice_type) && !entity->doomed)
        sg_send_notice(world, entity, &notice);
}

void sg_notice(struct world *world, struct entity *entity, enum occasion occasion,
               struct entity *other)
{
    sg_notice_event(world, entity,
                    (struct notice_event){
                        .occasion = occasion, .other = other, .at = other ? other->at : NOWHERE});
}

bool sg_awaits(const struct world *world, const struct entity *entity, enum occasion occasion)
{
    return sg_ask_awaits(world, entity, &(struct awaits_query){occasion}) == EAT;
}

void sg_notice_all(struct world *world, struct rect area, struct notice_event notice)
{
    /* A broadcast visits every entity, so it counts for more against the limit on loops. */
    world->log.firings += world->roster.all.count / 100;
    for (int i = 0, count = world->roster.all.count;
         i < count && world->log.firings <= MOST_FIRINGS; i++)
        if (sg_rect_has(area, world->roster.all.items[i]->at))
            sg_notice_event(world, world->roster.all.items[i], notice);
}

struct rect sg_whole_floor(const struct world *world)
{
    return (struct rect){0, 0, world->cells.width, world->cells.height};
}

struct rect sg_room_around(const struct world *world, struct sg_point at)
{
    for (int walls = 0; walls <= 1; walls++)
        EACH (room, world->rooms)
            if (sg_rect_has((struct rect){room->x - walls, room->y - walls, room->w + 2 * walls,
                                          room->h + 2 * walls},
                            at))
                return (struct rect){room->x - 1, room->y - 1, room->w + 2, room->h + 2};
    return sg_whole_floor(world);
}

bool sg_is_firing(const struct world *world, const struct entity *self, const struct group *rule)
{
    const struct firing *firing = world->dispatcher->firing;
    while (firing && (firing->self != self || firing->rule != rule))
        firing = firing->outer;
    return firing != NULL;
}

void sg_report_loop(struct world *world, const struct entity *self, const char *limit)
{
    if (world->log.told_of_loop)
        return;
    world->log.told_of_loop = true;
    struct text names = {0};
    const char *last = self->prototype->name;
    int count = 1;
    sg_text_add(&names, "%s", last);
    for (const struct firing *firing = world->dispatcher->firing;
         firing && firing->self != self && count < LONGEST_CHAIN; firing = firing->outer) {
        if (firing->self->prototype->name != last && ++count)
            sg_text_add(&names, ", %s", firing->self->prototype->name);
        last = firing->self->prototype->name;
    }
    sg_say(world, SG_TONE_BAD, "The rules of %s set each other off, and were stopped (%s).",
           names.bytes, limit);
    sg_text_free(&names);
}

enum firing_result sg_fire(struct world *world, struct entity *user, struct entity *self,
                           const struct group *rule, struct sg_point at)
{
    if (sg_same_point(user->at, NOWHERE) || sg_same_point(at, NOWHERE))
        return FIRING_REFUSED;
    if (rule && ++world->log.firings > MOST_FIRINGS) {
        sg_report_loop(world, self, sg_phrase("%d may go off in one action", MOST_FIRINGS).words);
        return FIRING_REFUSED;
    }
    struct aim_query aim = sg_aim_rule(world, user, self, rule);
    aim.target = TARGET_CELL;
    if (aim.refusal)
        return FIRING_REFUSED;
    struct volley volley = sg_volley(world, &aim, at);
    struct firing firing = {self, rule, world->dispatcher->firing};
    volley.rule = rule;
    world->dispatcher->firing = &firing;
    bool worked = sg_unleash(world, user, self, &volley);
    world->dispatcher->firing = firing.outer;
    return worked ? FIRING_WORKED : FIRING_IDLE;
}
