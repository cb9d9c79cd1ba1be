/* <theme> */
#include "blueprint/picture.h"

static const struct form sample_form = {
    .name = "sample",
    .help = "Rows of characters, all of one width, that rooms of this theme take after.",
    .joining = JOIN_REPLACE,
    .picture = true,
};

static const struct field fields[] = {
    {INT_FIELD(theme_spec, n, 2, 3), .initial = "3",
     .help = "the side of a pattern; every square of this size in a room is one from the sample"},
    {INT_FIELD(theme_spec, symmetry, 1, 8), .initial = "8",
     .help = "how many of the sample's eight turns and reflections are used"},
    {BOOL_FIELD(theme_spec, wrap), .help = "the sample repeats, so patterns cross its edges"},
};

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct theme_spec *theme = spec;
    theme->origin = recipe->origin;
    if (!sg_picture_read(loader, recipe, &sample_form, false, &theme->sample))
        return;
    const struct grid *cells = &theme->sample.cells;
    if (!theme->wrap && (cells->width < theme->n || cells->height < theme->n))
        sg_complain(loader, sg_recipe_blame(recipe, &sample_form),
                    "<sample> is %dx%d; expected at least one pattern of %dx%d", cells->width,
                    cells->height, theme->n, theme->n);
}

static const struct form *const children[] = {&sg_legend_form, &sample_form};

const struct kind sg_theme_kind = {
    .form = {.name = "theme",
             .help =
                 "A look for the inside of rooms, learnt from a sample by wave function collapse.",
             .size = sizeof(struct theme_spec),
             .fields = SPAN_OF(fields)},
    .children = SPAN_OF(children),
    .finish = finish,
};
