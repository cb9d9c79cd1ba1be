/* <entity> */
#include "blueprint/contents.h"

static const struct field holds_fields[] = {
    SPAWN_FIELDS(holding),
    {INT_FIELD(holding, count, 0, MOST_SPAWNED), .initial = "1",
     .help = "how many of the entity, or how many rolls on the table"},
    {INT_FIELD(holding, chance, 0, 100), .initial = "100",
     .help = "the chance of each, in percent"},
};

static const struct form holds_form = {
    .name = "holds",
    .help = "Something that it carries or contains. Further holds elements inside this one fill "
            "that thing in turn. Tables and chances are rolled when a floor is made, so what is "
            "summoned later has only its certain contents; and a summoned creature has only those "
            "that it wears, so that nothing can be farmed.",
    .size = sizeof(struct holding),
    .fields = SPAN_OF(holds_fields),
    .joining = JOIN_ADD,
    .keys = 2,
    .needs_key = true,
    .nests = true,
};

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct entity_spec *entity = spec;
    sg_parts_build(loader, recipe, &entity->prototype);
    entity->thing.traits = entity->prototype.traits;

    struct extent extent = sg_contents_add(loader, recipe, &holds_form, entity);
    extent.count++;
    recipe->blueprint->extent = sg_extent_check(loader, recipe, extent);
}

static const struct form *const children[] = {&holds_form};

const struct kind sg_entity_kind = {
    .form = {.name = "entity",
             .help = "Anything that is in the game and is not terrain: a monster, an item, a door, "
                     "a skill, the player. All that it does comes from its parts.",
             .size = sizeof(struct entity_spec)},
    .children = SPAN_OF(children),
    .finish = finish,
};
