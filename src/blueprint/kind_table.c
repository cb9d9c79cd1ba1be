/* <table> */
#include "base/number.h"
#include "blueprint/contents.h"

enum { HEAVIEST = 10000, DEEPEST_FLOOR = 99, MOST_ENTRIES = 10000, WIDEST_RING = 8 };

static const char *const posts[] = {"ring", "doorways", "crystal", NULL};

static const struct field entry_fields[] = {
    SPAWN_FIELDS(table_entry),
    {INT_FIELD(table_entry, weight, 0, HEAVIEST), .initial = "10",
     .help = "its share of the rolls, against the other entries that fit"},
    {INT_FIELD(table_entry, least, 0, MOST_SPAWNED), .initial = "1",
     .help = "the fewest that it yields when it comes up"},
    {INT_FIELD(table_entry, most, 0, MOST_SPAWNED), .not_below = "least",
     .help = "the most that it yields"},
    {INT_FIELD(table_entry, min_depth, 0, DEEPEST_FLOOR), .initial = "0",
     .help = "the first floor that it fits"},
    {INT_FIELD(table_entry, max_depth, 0, DEEPEST_FLOOR), .initial = "99", .not_below = "min_depth",
     .help = "the last floor that it fits"},
    {THEME_LINK(table_entry, theme), .help = "if given, it fits only rooms of this theme"},
    {CHOICE_FIELD(table_entry, post, posts),
     .help = "among guards: it stands round the crystal, or in each doorway of the room, or it "
             "holds the crystal"},
    {INT_FIELD(table_entry, ring, 0, WIDEST_RING), .initial = "2",
     .help = "among guards, its steps from the crystal, as nearly as the room allows"},
    {TERRAIN_LINK(table_entry, terrain),
     .help =
         "among guards, a patch of this ground instead of things; least and most count its cells"},
};

static const struct form entry_form = {
    .name = "entry",
    .help = "One thing that a roll may yield. With no entity and no table, it yields nothing.",
    .size = sizeof(struct table_entry),
    .fields = SPAN_OF(entry_fields),
    .joining = JOIN_ADD,
    .keys = 2,
};

static const struct field fields[] = {
    {BOOL_FIELD(table_spec, all), .help = "makes it a group: every entry that fits is taken"},
    {INT_FIELD(table_spec, favours, 0, 10),
     .help = "so many entries, picked by the run's seed, have four times their weight in what "
             "entities hold and are given"},
};

static void check_post(struct loader *loader, const struct table_spec *table,
                       const struct table_entry *entry, struct origin origin)
{
    if (!table->all && (entry->terrain || entry->post != POST_RING))
        sg_diagnose(loader, origin,
                    "\"terrain\" and \"post\" are only for a group, and \"%s\" lacks all=\"true\"",
                    table->name);
    else if (entry->terrain &&
             (entry->spawn.thing || entry->spawn.table || entry->post != POST_RING))
        sg_diagnose(loader, origin, "an <entry> with a terrain takes no entity, table or post");
    else if (entry->post == POST_CRYSTAL && entry->spawn.table)
        sg_diagnose(loader, origin, "post=\"crystal\" takes an entity, and no table");
}

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct table_spec *table = spec;
    table->entries.items = sg_recipe_list(loader, recipe, &entry_form, &table->entries.count);
    if (table->entries.count > MOST_ENTRIES)
        sg_diagnose(loader, recipe->origin, "\"%s\" has too many entries; the limit is %d",
                    table->name, MOST_ENTRIES);

    struct extent whole = {0};
    const struct table_entry *entry = table->entries.items;
    EACH (clause, recipe->clauses) {
        if ((*clause)->form != &entry_form)
            continue;
        check_post(loader, table, entry, (*clause)->origin);
        struct extent one = sg_spawn_extent(loader, entry->spawn, entry->most, (*clause)->origin);
        int largest = sg_max(whole.count, one.count);
        whole = sg_extent_sum(whole, one);
        if (!table->all)
            whole.count = largest;
        entry++;
    }
    recipe->blueprint->extent = sg_extent_check(loader, recipe, whole);
}

static const struct form *const children[] = {&entry_form};

const struct kind sg_table_kind = {
    .form = {.name = "table",
             .help = "A weighted choice of what to spawn, by depth and theme. Tables may nest.",
             .size = sizeof(struct table_spec),
             .fields = SPAN_OF(fields)},
    .children = SPAN_OF(children),
    .finish = finish,
};
