/* <harm> */
#include "blueprint/loader.h"

const char *const sg_built_in_harms[] = {"none", "melee", "ranged", "fire", "poison", "fall", NULL};

const char *sg_built_in_harm(const char *name)
{
    const char *const *harm = sg_built_in_harms;
    while (*harm && !sg_same_name(*harm, name))
        harm++;
    return *harm;
}

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    const char *name = *(const char **)spec;
    if (sg_built_in_harm(name))
        sg_warn(loader, recipe->origin, "the harm \"%s\" is built in, so this adds nothing", name);
}

const struct kind sg_harm_kind = {
    .form = {.name = "harm",
             .help = "A kind of damage beside the built-in melee, ranged, fire, poison and fall. "
                     "Armour and shields do not stop it. It has only a name.",
             .size = sizeof(const char *)},
    .finish = finish,
};
