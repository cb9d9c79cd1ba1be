/* <gives>, in a floor or a mode. */
#include "blueprint/contents.h"

static const char *const recipients[] = {"monsters", "player", NULL};

static const struct field fields[] = {
    SPAWN_FIELDS(gift_spec),
    {CHOICE_FIELD(gift_spec, to, recipients),
     .help = "each enemy, or the player for as long as they are on the floor"},
    {TEXT_FIELD(gift_spec, tag),
     .help = "if given, it goes to all that has this tag, monster or not, as the floor is made"},
    {INT_FIELD(gift_spec, chance, 0, 100), .initial = "100",
     .help = "for each monster, in percent; summoned ones get only what is certain"},
    {INT_FIELD(gift_spec, curse, 0, 99),
     .help = "only runs of this curse or a higher one get it; the Look of a level's first entity "
             "describes that level"},
    {BOOL_FIELD(gift_spec, twist),
     .help = "it is one of a mode's twists; a seed that is a date, as a daily run's is, picks one, "
             "and other runs get none"},
};

const struct form sg_gives_form = {
    .name = "gives",
    .help = "A status, an affix or loot for every monster; or a status for the player.",
    .size = sizeof(struct gift_spec),
    .fields = SPAN_OF(fields),
    .joining = JOIN_ADD,
    .keys = 2,
    .needs_key = true,
};

gift_list sg_gifts_read(struct loader *loader, const struct recipe *recipe)
{
    gift_list gifts;
    gifts.items = sg_recipe_list(loader, recipe, &sg_gives_form, &gifts.count);
    EACH (gift, gifts) {
        sg_extent_check(loader, recipe, sg_spawn_extent(loader, gift->spawn, 1, recipe->origin));
        if ((gift->curse || gift->twist) && gift->spawn.table)
            sg_diagnose(loader, sg_recipe_blame(recipe, &sg_gives_form),
                        "a curse or a twist takes an entity, which describes it, and no table");
        if (gift->to == TO_PLAYER && (gift->spawn.table || gift->chance < 100))
            sg_diagnose(loader, sg_recipe_blame(recipe, &sg_gives_form),
                        "<gives to=\"player\"> takes an entity, and no table or chance");
    }
    return gifts;
}
