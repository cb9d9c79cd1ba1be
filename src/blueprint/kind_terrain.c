/* <terrain> */
#include "blueprint/library.h"
#include "blueprint/loader.h"

const struct terrain_spec sg_no_terrain = {
    .name = "",
    .label = "solid rock",
    .description = "",
    .glyph = ' ',
    .solid = true,
    .opaque = true,
    .cost = 100,
};

/* The spec, with room for the names that become its tags. */
struct terrain_record {
    struct terrain_spec spec;
    struct name_list tags;
};

static const struct field fields[] = {
    {TEXT_FIELD(terrain_spec, label), .help = "what the player calls it; its name if not given"},
    {TEXT_FIELD(terrain_spec, description), .help = "what inspecting it says"},
    {GLYPH_FIELD(terrain_spec, glyph), .required = true, .help = "how it is drawn"},
    {CHOICE_FIELD(terrain_spec, color, sg_color_names), .help = "its colour, as a role"},
    {BOOL_FIELD(terrain_spec, solid), .help = "nothing walks, rolls or shoots through it"},
    {BOOL_FIELD(terrain_spec, opaque), .help = "it blocks sight"},
    {BOOL_FIELD(terrain_spec, pit),
     .help = "nobody walks on it, and it swallows what is pushed in"},
    {BOOL_FIELD(terrain_spec, wet), .help = "it puts out fire"},
    {INT_FIELD(terrain_spec, cost, 1, 1000), .initial = "100",
     .help = "the time that a step onto it takes, in hundredths of a turn"},
    {TERRAIN_LINK(terrain_spec, burns_to), .help = "if given, it burns, and leaves this"},
    {NAMES_FIELD(terrain_record, tags, "terrain tag"), .defines = true,
     .help = "words by which conditions and areas may ask for it, as they can by its name"},
};

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct terrain_record *record = spec;
    struct terrain_spec *terrain = &record->spec;
    terrain->tags.items = record->tags.items;
    terrain->tags.count = record->tags.count;
    if (recipe->blueprint->number == MOST_TERRAINS + 1)
        sg_diagnose(loader, recipe->origin, "too many terrains; the limit is %d", MOST_TERRAINS);
    terrain->number = (uint8_t)recipe->blueprint->number;
    terrain->label = terrain->label ? terrain->label : terrain->name;
    terrain->description = terrain->description ? terrain->description : "";
}

const struct kind sg_terrain_kind = {
    .form = {.name = "terrain",
             .help = "What a cell of a floor is made of.",
             .size = sizeof(struct terrain_record),
             .fields = SPAN_OF(fields)},
    .finish = finish,
};
