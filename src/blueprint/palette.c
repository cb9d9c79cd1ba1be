#include "blueprint/palette.h"

/* Colours below 16 differ from terminal to terminal. */
#define HUE_FIELD(member) INT_FIELD(sg_palette, member, 16, 255), .required = true

static const struct field fields[] = {
    {HUE_FIELD(wall_near), .help = "walls next to the torch"},
    {HUE_FIELD(wall_middle), .help = "walls further off"},
    {HUE_FIELD(wall_far), .help = "walls at the edge of sight"},
    {HUE_FIELD(ground_near), .help = "the ground round the torch; keep it dark"},
    {HUE_FIELD(ground_far), .help = "the ground at the edge of sight"},
    {HUE_FIELD(mortar), .help = "the glyph of a wall in sight"},
    {HUE_FIELD(specks), .help = "the glyph of plain ground in sight"},
    {HUE_FIELD(memory), .help = "the glyphs of what is only remembered"},
};

const struct form sg_palette_form = {
    .name = "palette",
    .help = "How a floor looks in the rich look, by the numbers of a 256-colour terminal. Those "
            "for a light background follow from these.",
    .size = sizeof(struct sg_palette),
    .fields = SPAN_OF(fields),
    .joining = JOIN_PATCH,
};

const struct sg_palette *sg_palette_read(struct loader *loader, const struct recipe *recipe)
{
    if (!sg_recipe_last(recipe, &sg_palette_form, NULL))
        return NULL;
    struct sg_palette *palette = sg_pool_alloc(loader->pool, 1, sizeof *palette);
    sg_recipe_values(loader, recipe, &sg_palette_form, palette);
    return palette;
}
