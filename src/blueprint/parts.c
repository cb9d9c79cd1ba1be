/* The parts and rules of an <entity>, from its recipe to its prototype. */
#include <stdlib.h>

#include "blueprint/loader.h"

enum { MOST_GROUPS = 200 };

static void list_parts(struct loader *loader, const struct recipe *recipe,
                       struct prototype *prototype)
{
    bool *has = sg_alloc((size_t)loader->part_forms.count, sizeof *has);
    VEC(struct part_slot) slots = {0};
    EACH (clause, recipe->clauses) {
        const struct form *form = (*clause)->form;
        if (form->part && !form->part->heads && !has[form - loader->part_forms.items]) {
            has[form - loader->part_forms.items] = true;
            VEC_PUSH(slots, sg_part_slot(form->part, sg_recipe_blame(recipe, form)));
        }
    }
    sg_loader_spend(loader, slots.count * RECORD_COST, recipe->origin);
    prototype->parts.items =
        sg_pool_copy(loader->pool, slots.items, (size_t)slots.count * sizeof *slots.items);
    prototype->parts.count = slots.count;
    VEC_FREE(slots);
    free(has);
}

static bool is_group(const struct clause *clause)
{
    return clause->form->part && clause->form->part->heads;
}

/* The clause of a group's part, where part 0 is the head. */
static const struct clause *member(const struct clause *head, int index)
{
    return index ? &head->children.items[index - 1] : head;
}

static void list_groups(struct loader *loader, const struct recipe *recipe,
                        struct prototype *prototype)
{
    VEC(struct group) groups = {0};
    EACH (clause, recipe->clauses) {
        if (!is_group(*clause))
            continue;
        int count = 1 + (*clause)->children.count;
        if (groups.count == MOST_GROUPS) {
            sg_diagnose(loader, recipe->origin, "\"%s\" has too many rules; the limit is %d",
                        prototype->name, MOST_GROUPS);
            break;
        }
        if (!sg_loader_spend(loader, count * RECORD_COST, recipe->origin))
            break;
        struct part_slot *slots = sg_pool_alloc(loader->pool, (size_t)count, sizeof *slots);
        for (int i = 0; i < count; i++)
            slots[i] = sg_part_slot(member(*clause, i)->form->part, member(*clause, i)->origin);
        VEC_PUSH(groups, (struct group){.parts = {slots, count}});
    }
    prototype->groups.items =
        sg_pool_copy(loader->pool, groups.items, (size_t)groups.count * sizeof *groups.items);
    prototype->groups.count = groups.count;
    VEC_FREE(groups);
}

/* `beside` is the parts that may supply what this one needs, along with the entity's own. */
static void fill(struct loader *loader, const struct recipe *recipe,
                 const struct prototype *prototype, const struct part_slot *slot, part_slots beside)
{
    const struct part_type *type = slot->type;
    const struct form *form = sg_loader_part(loader, type->name);
    sg_recipe_values(loader, recipe, form, prototype->data + slot->offset);
    if (type->needs && !sg_prototype_part(prototype, type->needs) &&
        !sg_part_among(beside, type->needs) && !sg_recipe_is_faulty(recipe, &sg_entity_kind.form))
        sg_diagnose(loader, sg_part_origin(slot), "<%s> needs <%s> beside it, which \"%s\" lacks",
                    type->name, type->needs, prototype->name);
    const char *fault = type->fault && !sg_recipe_is_faulty(recipe, form)
                            ? type->fault(prototype->data + slot->offset)
                            : NULL;
    if (fault)
        sg_diagnose(loader, sg_part_origin(slot), "<%s> %s", type->name, fault);
}

static bool is_part_of_ability(const struct part_type *type, bool effect)
{
    EACH (listener, type->listeners)
        if (listener->event->of_ability && !(effect && listener->event->query))
            return true;
    return false;
}

/* Where an entity stands, what it holds and whether it lives cannot come and go. */
static bool can_come_and_go(const struct part_type *type)
{
    EACH (listener, type->listeners)
        if (listener->event->of_substance)
            return false;
    return !type->traits;
}

static void check_members(struct loader *loader, const struct prototype *prototype,
                          const struct group *group)
{
    const struct part_slot *head = group->parts.items;
    bool passive = sg_group_is_passive(prototype, group), acts = false;
    EACH (part, group->parts) {
        if (part == head || part->type->only_in_group)
            continue;
        bool fits = passive ? can_come_and_go(part->type) : is_part_of_ability(part->type, false);
        acts |= passive || !fits || is_part_of_ability(part->type, true);
        if (!fits)
            sg_diagnose(loader, sg_part_origin(part),
                        passive ? "<%s> cannot come and go with a rule's conditions; give it to "
                                  "another entity, and <Become> that"
                                : "<%s> is no effect, so it would do nothing in a rule with "
                                  "\"on\"; put it in a status, and <Afflict> that",
                        part->type->name);
    }
    if (!acts)
        sg_diagnose(loader, sg_part_origin(head), "this <%s> does nothing; expected %s inside it",
                    head->type->name,
                    passive ? "a part, such as <Bonus>," : "an effect, such as <Damage> or <Say>,");
}

static void fill_groups(struct loader *loader, const struct recipe *recipe,
                        const struct prototype *prototype)
{
    int index = 0;
    EACH (clause, recipe->clauses) {
        if (!is_group(*clause) || index == prototype->groups.count)
            continue;
        const struct group *group = &prototype->groups.items[index++];
        for (int i = 0; i < group->parts.count; i++) {
            const struct clause *part = member(*clause, i);
            struct recipe alone = {part->owner, part->origin, {&part, 1, 1}};
            fill(loader, &alone, prototype, &group->parts.items[i], group->parts);
        }
        if (!(*clause)->faulty)
            check_members(loader, prototype, group);
    }
}

void sg_parts_build(struct loader *loader, const struct recipe *recipe, struct prototype *prototype)
{
    *prototype = (struct prototype){.name = recipe->blueprint->name};
    list_parts(loader, recipe, prototype);
    list_groups(loader, recipe, prototype);
    sg_prototype_lay_out(prototype, loader->pool);
    EACH (slot, prototype->parts)
        fill(loader, recipe, prototype, slot, prototype->parts);
    fill_groups(loader, recipe, prototype);
    sg_prototype_hook_up(prototype, loader->pool);
}
