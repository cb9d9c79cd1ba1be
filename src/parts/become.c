#include <string.h>

#include "parts/macros.h"
#include "world/build.h"
#include "world/harm.h"
#include "world/rule.h"

struct become {
    const char *entity;
    bool target;
    bool wounded;
    bool quiet;
};

static const struct field fields[] = {
    {NAME_FIELD(become, entity, "entity"),
     .help = "what it becomes; with none it vanishes, loot and all"},
    {BOOL_FIELD(become, target),
     .help = "it is the target that changes, and not the entity with this part"},
    {BOOL_FIELD(become, wounded), .help = "it keeps its share of health, and does not start whole"},
    {BOOL_FIELD(become, quiet), .help = "no message or description tells of it"},
};

static void announce(struct world *world, const struct entity *old, const char *entity)
{
    if (!sg_witnessed(world, old) ||
        (sg_stow(world, old).stowage >= STOW_STATUS && !sg_entity_has_trait(old, TRAIT_RELIC)))
        return;
    struct phrase name = entity ? sg_blueprint_name(world, entity) : (struct phrase){""};
    if (!entity)
        sg_say(world, SG_TONE_PLAIN, "%s.", sg_does(world, old, "vanish").words);
    else if (strcmp(name.words, sg_name(world, old).words) != 0)
        sg_say(world, sg_is_hostile(world, old) ? SG_TONE_BAD : SG_TONE_PLAIN, "%s %s.",
               sg_does(world, old, "become").words, name.words);
}

/* Something that would be in the way does not form around a creature, or on a crystal or stairs. */
static bool fits(const struct world *world, const struct entity *old, const char *entity)
{
    unsigned bulky = TRAIT_CREATURE | TRAIT_SOLID;
    unsigned traits = entity ? sg_library_entity(world->library, entity)->prototype.traits : 0;
    if (!(traits & bulky))
        return true;
    return !old->holder && (sg_entity_has_trait(old, bulky) ||
                            !sg_cell_is(world, old->at, CELL_TAKEN | CELL_PRECIOUS));
}

static bool change(struct world *world, struct entity *old, const struct become *become)
{
    if (old->doomed || old == world->player || sg_is_precious(old) ||
        !fits(world, old, become->entity))
        return false;
    if (!become->quiet)
        announce(world, old, become->entity);
    if (!become->entity) {
        if (sg_is_creature(old))
            sg_record(world, SG_EVENT_DEATH, NULL, old,
                      (struct sg_event){.name = old->prototype->name});
        sg_dissolve(world, old);
        return true;
    }
    struct vitals_query was = sg_vitals(world, old);
    struct entity *entity = sg_transform(world, old, become->entity);
    int full = sg_vitals(world, entity).max_hp;
    if (become->wounded && was.hp < was.max_hp && full)
        sg_send_hurt(world, entity,
                     &(struct hurt_event){
                         .amount = full - sg_max((int)((int64_t)full * was.hp / was.max_hp), 1)});
    sg_record(world, SG_EVENT_APPEAR, NULL, entity,
              (struct sg_event){.name = entity->prototype->name});
    sg_send_noise(world, entity, &(struct noise_event){world->player->at});
    sg_notice(world, entity, ON_APPEAR, NULL);
    return true;
}

ASKED(become, describe)
{
    const char *subject = become->target ? "the target" : "it";
    if (become->quiet)
        return PASS;
    if (become->entity && !become->target &&
        strcmp(sg_blueprint_name(world, become->entity).words, sg_name(world, self).words) == 0)
        sg_add_line(describe->lines, "it takes another form.");
    else if (become->entity)
        sg_add_line(describe->lines, "%s becomes %s.", subject,
                    sg_blueprint_name(world, become->entity).words);
    else
        sg_add_line(describe->lines, "%s vanishes.", subject);
    return PASS;
}

ON(become, activate)
{
    activate->worked |=
        !become->target || (activate->target && change(world, activate->target, become));
    return PASS;
}

ON(become, spend)
{
    if (!become->target)
        change(world, self, become);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(become, describe, PRIORITY_LAST),
    HEARS(become, activate, PRIORITY_LAST),
    HEARS(become, spend, PRIORITY_LAST),
};

const struct part_type sg_become_part = {
    PART(become, "Become"),
    .help = "An effect, the last of all: the entity turns into another, which keeps its loot, "
            "statuses and counters. The player, crystals and keys never change.",
};
