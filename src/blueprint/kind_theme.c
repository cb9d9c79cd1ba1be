/* <theme> */
#include "blueprint/library.h"
#include "blueprint/picture.h"
#include "mapgen/patterns.h"

static const struct form sample_form = {
    .name = "sample",
    .help = "Rows of characters, all of one width, that rooms of this theme take after.",
    .joining = JOIN_REPLACE,
    .picture = true,
};

static const struct picture_kind sample_kind = {&sample_form, &sg_legend_form,
                                                .largest = LARGEST_ROOM};

static const struct field fields[] = {
    {INT_FIELD(theme_spec, n, 2, 3), .initial = "3",
     .help = "the side of a pattern; every square of this size in a room is one from the sample"},
    {INT_FIELD(theme_spec, symmetry, 1, 8), .initial = "8",
     .help = "how many ways up the sample is read: 2 adds its mirror image, 4 turns both upside "
             "down, and 8 adds quarter turns; from 2 rooms are mirrored too"},
    {BOOL_FIELD(theme_spec, wrap), .help = "the sample repeats, so patterns cross its edges"},
    {BOOL_FIELD(theme_spec, framed),
     .help = "the sample shows whole rooms, parted by walls that run right across it; what lies "
             "along their walls stays along walls"},
    {ENTITY_LINK(theme_spec, centerpiece), .help = "put in the middle of each room"},
};

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct theme_spec *theme = spec;
    theme->origin = recipe->origin;
    theme->modded = sg_recipe_is_modded(recipe);
    theme->mend = sg_loader_rules(loader)->mend_rooms;
    if (!sg_picture_read(loader, recipe, &sample_kind, &theme->sample))
        return;
    const struct grid *cells = &theme->sample.cells;
    if (!sg_loader_spend(loader, sg_grid_area(cells) * theme->symmetry / 4, recipe->origin))
        return;
    /* Counting is slow, and the sweep has made rooms from every stock theme. */
    if (!theme->modded && loader->stock_rules > 1)
        return;
    int patterns = sg_patterns_count(theme);
    if (!patterns)
        sg_diagnose(loader, sg_recipe_blame(recipe, &sample_form),
                    "<sample> is %dx%d; expected at least one pattern of %dx%d%s", cells->width,
                    cells->height, theme->n, theme->n, theme->framed ? " within a room" : "");
    if (patterns > MOST_PATTERNS)
        sg_diagnose(loader, sg_recipe_blame(recipe, &sample_form),
                    "the <sample> of \"%s\" has too many patterns; the limit is %d, so make it "
                    "simpler, or lower n or symmetry",
                    theme->name, MOST_PATTERNS);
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
