/* <mode> */
#include "blueprint/contents.h"

enum { LONGEST_SECONDS = 36000 };

/* The spec, with room for the names that become its floors. */
struct mode_record {
    struct mode_spec spec;
    struct name_list floors, powers;
};

static const char *const clocks[] = {"turns", "wall", "none", NULL};

static const struct field wing_fields[] = {
    {LINK_FIELD(wing_spec, "floor", floor, floor_spec, "floor"), .required = true,
     .help = "the floor"},
    {INT_FIELD(wing_spec, depth, 2, MOST_NAMES), .initial = "2", .required = true,
     .help = "the depth at which it lies"},
};

static const struct form wing_form = {
    .name = "wing",
    .help =
        "A floor that the stairs may offer beside the one in the mode's own list. They offer two "
        "at most, which the seed picks. Wings count "
        "only while the mode has the list of floors that it had when they were given.",
    .size = sizeof(struct wing_spec),
    .fields = SPAN_OF(wing_fields),
    .joining = JOIN_ADD,
    .keys = 1,
};

static const struct field fields[] = {
    {TEXT_FIELD(mode_spec, description), .help = "its line in the menu"},
    {INT_FIELD(mode_spec, order, 0, 1000), .initial = "1000",
     .help = "its place in the menu; the lowest is the default; this is not inherited"},
    {NAMES_FIELD(mode_record, floors, "floor"), .required = true,
     .help = "its floors, from the first to the last"},
    {BOOL_FIELD(mode_spec, foretold), .help = "the last stairs offer no choice: the seed picks one "
                                              "way, and the run begins by naming it"},
    {TEXT_FIELD(mode_spec, opening), .help = "the story that a run begins with"},
    {TEXT_FIELD(mode_spec, victory), .help = "the story that a win ends with"},
    {TEXT_FIELD(mode_spec, defeat), .help = "the story that a loss ends with"},
    {CHOICE_FIELD(mode_spec, clock, clocks), .help = "what makes the sand run"},
    {INT_FIELD(mode_spec, start_seconds, 1, LONGEST_SECONDS), .initial = "180",
     .help = "the sand in the hourglass at first"},
    {INT_FIELD(mode_spec, floor_seconds, 0, LONGEST_SECONDS), .initial = "180",
     .help = "the sand that each later floor adds"},
    {INT_FIELD(mode_spec, turn_ms, 0, 60000), .initial = "500",
     .help = "the sand that a turn costs, when the clock goes by turns"},
    {INT_FIELD(mode_spec, death_seconds, 0, LONGEST_SECONDS), .initial = "60",
     .help = "the sand that a death costs"},
    {INT_FIELD(mode_spec, waking_seconds, 0, LONGEST_SECONDS),
     .help = "a death that would leave no more sand than this ends the run"},
    {INT_FIELD(mode_spec, resume_seconds, 0, LONGEST_SECONDS), .initial = "5",
     .help = "the sand that resuming costs, on the wall clock"},
    {INT_FIELD(mode_spec, stairs_healing, 0, 100), .initial = "30",
     .help = "the health that stairs restore, in percent of full"},
    {BOOL_FIELD(mode_spec, goals),
     .help =
         "the player arrives knowing where the stairs, the crystals and whatever has a Rumour lie"},
    {NAMES_FIELD(mode_record, powers, "entity"),
     .help = "the powers of the glass that every character has: entities with a Power"},
    {INT_FIELD(mode_spec, bounty_seconds, 0, 60),
     .help = "the sand for a monster that falls, is killed by another, or is not the first to die "
             "of one action; once for each, and never for a summoned one"},
    {INT_FIELD(mode_spec, par_percent, 0, 1000),
     .help = "a floor's par, in percent of the time that its shortest way takes; 0 for none"},
    {BOOL_FIELD(mode_spec, one_life), .help = "the first death ends the run"},
    {BOOL_FIELD(mode_spec, scored), .initial = "true", .help = "a win enters the score table"},
    {LINK_FIELD(mode_spec, "hunter", hunter, entity_spec, "entity"),
     .help = "what enters when the sand runs out; without one, running out loses"},
};

static void check_leads_on(struct loader *loader, const struct recipe *recipe,
                           const struct floor_spec *floor)
{
    struct blueprint *blueprint = sg_loader_find(loader, KIND_FLOOR, floor->name);
    /* A fixed floor has its stairs in its map. */
    if (floor->layout != LAYOUT_FIXED && !floor->stairs && !blueprint->orphan)
        sg_diagnose(loader, recipe->origin,
                    "\"%s\" has floors after \"%s\", which needs \"stairs\" to lead on",
                    recipe->blueprint->name, floor->name);
}

/* A mode that inherits from another but has its own floors does not inherit its wings. */
static void read_wings(struct loader *loader, const struct recipe *recipe, struct mode_spec *mode)
{
    const struct form *form = &sg_mode_kind.form;
    const struct clause *floors =
        sg_recipe_last(recipe, form, sg_field_find(form->fields, "floors"));
    struct recipe since = *recipe;
    while (floors && *since.clauses.items != floors) {
        since.clauses.items++;
        since.clauses.count--;
    }
    mode->wings.items = sg_recipe_list(loader, &since, &wing_form, &mode->wings.count);
    EACH (wing, mode->wings) {
        if (wing->floor && wing->depth < mode->floors.count)
            check_leads_on(loader, recipe, wing->floor);
        else if (wing->floor && wing->depth > mode->floors.count)
            sg_warn(loader, sg_recipe_blame(recipe, &wing_form),
                    "\"%s\" has %d floors, so the wing \"%s\" at depth %d is never offered",
                    mode->name, mode->floors.count, wing->floor->name, wing->depth);
    }
}

static void read_powers(struct loader *loader, const struct recipe *recipe,
                        struct mode_record *record)
{
    const struct entity_spec **powers =
        sg_pool_alloc(loader->pool, (size_t)record->powers.count, sizeof *powers);
    record->spec.powers.items = powers;
    EACH (name, record->powers) {
        struct blueprint *power = sg_loader_find(loader, KIND_ENTITY, *name);
        sg_loader_build(loader, power);
        const struct entity_spec *spec = powers[record->spec.powers.count++] = power->spec;
        if (!power->orphan && !sg_prototype_part(&spec->prototype, "Power"))
            sg_diagnose(loader, recipe->origin,
                        "\"%s\" is among the powers of \"%s\", so it needs a <Power>", *name,
                        record->spec.name);
    }
}

static void finish(struct loader *loader, const struct recipe *recipe, void *spec)
{
    struct mode_record *record = spec;
    struct mode_spec *mode = &record->spec;
    const struct floor_spec **floors =
        sg_pool_alloc(loader->pool, (size_t)record->floors.count, sizeof *floors);
    mode->floors.items = floors;
    EACH (name, record->floors) {
        const struct blueprint *blueprint = sg_loader_find(loader, KIND_FLOOR, *name);
        floors[mode->floors.count++] = blueprint->spec;
        if (mode->floors.count < record->floors.count)
            check_leads_on(loader, recipe, blueprint->spec);
    }
    read_wings(loader, recipe, mode);
    read_powers(loader, recipe, record);
    mode->gifts = sg_gifts_read(loader, recipe);

    const char **texts[] = {&mode->description, &mode->opening, &mode->victory, &mode->defeat};
    for (int i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = *texts[i] ? *texts[i] : "";
    recipe->blueprint->rank = mode->order;
}

int sg_mode_depth(const struct mode_spec *mode, const struct floor_spec *floor)
{
    for (int i = 0; i < mode->floors.count; i++)
        if (mode->floors.items[i] == floor)
            return i + 1;
    EACH (wing, mode->wings)
        if (wing->floor == floor)
            return wing->depth;
    return 1;
}

static const struct form *const children[] = {&wing_form, &sg_gives_form};

const struct kind sg_mode_kind = {
    .form = {.name = "mode",
             .help = "A way to play: which floors, and by what clock.",
             .size = sizeof(struct mode_record),
             .fields = SPAN_OF(fields),
             .personal = "order"},
    .children = SPAN_OF(children),
    .finish = finish,
};
