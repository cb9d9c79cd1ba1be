/* <preset> */
#include "blueprint/contents.h"

enum { MOST_POINTS = 20 };

static const struct field holds_fields[] = {
    {LINK_FIELD(holding, "entity", spawn.thing, thing_spec, "entity"), .required = true,
     .help = "an item or a skill"},
    {INT_FIELD(holding, count, 0, MOST_SPAWNED), .initial = "1", .help = "how many"},
};

static const struct form holds_form = {
    .name = "holds",
    .help = "Something that the character starts with.",
    .size = sizeof(struct holding),
    .fields = SPAN_OF(holds_fields),
    .joining = JOIN_ADD,
    .keys = 1,
    .nests = true,
};

static const struct field fields[] = {
    {TEXT_FIELD(preset_spec, description), .help = "its line in the menu"},
    {INT_FIELD(preset_spec, order, 0, 1000), .initial = "1000",
     .help = "its place in the menu; the lowest is the default; this is not inherited"},
    {LINK_FIELD(preset_spec, "entity", entity, entity_spec, "entity"), .required = true,
     .help = "the player's body"},
    {INT_FIELD(preset_spec, might, 0, MOST_POINTS), .help = "points for melee and knockback"},
    {INT_FIELD(preset_spec, agility, 0, MOST_POINTS), .help = "points for shooting and rolling"},
    {INT_FIELD(preset_spec, spirit, 0, MOST_POINTS), .help = "points for energy and skills"},
};

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct preset_spec *preset = spec;
    struct entity_spec pack = {0};
    sg_extent_check(loader, recipe, sg_contents_add(loader, recipe, &holds_form, &pack));
    preset->holds.items = pack.prototype.holds.items;
    preset->holds.count = pack.prototype.holds.count;
    preset->description = preset->description ? preset->description : "";
    recipe->blueprint->rank = preset->order;
}

static const struct form *const children[] = {&holds_form};

const struct kind sg_preset_kind = {
    .form = {.name = "preset",
             .help = "A character to start with.",
             .size = sizeof(struct preset_spec),
             .fields = SPAN_OF(fields),
             .personal = "order"},
    .children = SPAN_OF(children),
    .finish = finish,
};
