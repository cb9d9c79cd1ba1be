/* Reading what save.c wrote. Nothing in the text is trusted: whatever loads can be played. */
#include <errno.h>

#include "blueprint/xml.h"
#include "game/blueprints.h"
#include "game/copy.h"
#include "game/difficulty.h"
#include "game/floors.h"
#include "game/view.h"

enum { LATEST = 2000000000, DEEPEST_HOLDING = 256 };

struct reader {
    struct sg_game *game;
    struct sg_faults *faults;
    bool failed;
    uint8_t terrains[UINT8_MAX + 1]; /* saved numbers to today's */
};

static bool expect(struct reader *reader, bool holds, const struct xml_element *element,
                   const char *what)
{
    if (!holds && !reader->failed)
        sg_fault(reader->faults, element->origin, "<%s>: %s", element->name, what);
    reader->failed |= !holds;
    return !reader->failed;
}

static const struct xml_element *next_named(const struct xml_element *element, const char *name)
{
    while (element && strcmp(element->name, name) != 0)
        element = element->next;
    return element;
}

#define EACH_CHILD(child, parent, name)                                                            \
    for (const struct xml_element *child = /* NOLINT(bugprone-macro-parentheses): a declaration */ \
         next_named((parent)->first_child, name);                                                  \
         (child) && !reader->failed; (child) = next_named((child)->next, name))

static void read_field(struct reader *reader, const struct xml_element *element,
                       const struct field *field, void *record)
{
    const char *spelling = sg_xml_attribute(element, field->name);
    struct text diagnostic = {0};
    sg_text_add(&diagnostic, "%s: ", field->name);
    bool read = !spelling || sg_field_parse(field, record, spelling,
                                            &reader->game->restored->strings, &diagnostic);
    expect(reader, read, element, diagnostic.bytes);
    sg_text_free(&diagnostic);
}

static void read_fields(struct reader *reader, const struct xml_element *element,
                        field_table fields, void *record)
{
    EACH (attribute, element->attributes)
        expect(reader, sg_field_find(fields, attribute->name), element, "an unknown attribute");
    EACH (field, fields)
        read_field(reader, element, field, record);
}

/* A part's other fields are its blueprint's, which the loader has checked. */
static void read_state(struct reader *reader, const struct xml_element *element, field_table fields,
                       void *record)
{
    EACH (attribute, element->attributes) {
        const struct field *field = sg_field_find(fields, attribute->name);
        if (expect(reader, field && field->state, element, "an unknown attribute") && field)
            read_field(reader, element, field, record);
    }
}

/* `least` if the attribute is missing. */
static int read_int(struct reader *reader, const struct xml_element *element, const char *name,
                    int least, int most)
{
    int value = least;
    read_field(reader, element,
               &(struct field){.name = name, .kind = FIELD_INT, .least = least, .most = most},
               &value);
    return value;
}

static uint64_t read_bits(struct reader *reader, const struct xml_element *element,
                          const char *name)
{
    const char *spelling = sg_xml_attribute(element, name);
    char *end = NULL;
    errno = 0;
    uint64_t value = spelling ? strtoull(spelling, &end, 10) : 0;
    expect(reader, end && end != spelling && !*end && !errno, element, "a bad number");
    return value;
}

/* `meanings` gives the value for each number that was saved, or 0 if there is none. */
static void read_grid(struct reader *reader, const struct xml_element *element,
                      const uint8_t meanings[UINT8_MAX + 1], struct grid *terrain)
{
    const char *next = element->text;
    for (int cell = 0, area = sg_grid_area(terrain); cell < area;) {
        char *end;
        long number = strtol(next, &end, 10), run = 1;
        if (*end == 'x')
            run = strtol(end + 1, &end, 10);
        bool known = number == 0 || (number > 0 && number <= UINT8_MAX && meanings[number]);
        if (!expect(reader, end != next && known && run > 0 && run <= area - cell, element,
                    "bad terrain"))
            return;
        memset(terrain->cells + cell, meanings[number], (size_t)run);
        cell += (int)run;
        next = end;
    }
}

static void read_parts(struct reader *reader, const struct xml_element *element,
                       struct entity *entity, part_slots parts)
{
    const struct prototype *prototype = entity->prototype;
    bool top = strcmp(element->name, "entity") == 0;
    for (const struct xml_element *child = element->first_child; child; child = child->next) {
        const struct part_slot *part = sg_part_among(parts, child->name);
        if (part) {
            read_state(reader, child, part->type->fields, entity->data + part->offset);
        } else if (top && strcmp(child->name, "group") == 0 && prototype->groups.count) {
            int number = read_int(reader, child, "number", 0, prototype->groups.count - 1);
            read_parts(reader, child, entity, prototype->groups.items[number].parts);
        } else {
            expect(reader, top && strcmp(child->name, "holds") == 0, child, "an unknown part");
        }
    }
}

static void read_entity(struct reader *reader, const struct xml_element *element,
                        struct world *world)
{
    const char *name = sg_xml_attribute(element, "name");
    const struct entity_spec *spec = name ? sg_library_entity(world->library, name) : NULL;
    int id = read_int(reader, element, "id", 0, LATEST);
    if (!expect(reader, spec && id > world->roster.last_id, element,
                "an unknown name or a repeated id") ||
        !spec)
        return;
    struct entity *entity = sg_roster_add(&world->roster, &spec->prototype, (entity_id){id});
    entity->due = read_int(reader, element, "due", 0, INT_MAX);
    read_field(reader, element, &(struct field){.name = "conceals", .kind = FIELD_BOOL},
               &entity->conceals);
    entity->maker.number = read_int(reader, element, "maker", 0, LATEST);
    const char *guards = sg_xml_attribute(element, "guards");
    const struct table_spec *group = guards ? sg_library_table(world->library, guards) : NULL;
    expect(reader, group || !guards, element, "an unknown group of guards");
    entity->group = group ? group->name : NULL;
    read_parts(reader, element, entity, entity->prototype->parts);
    struct sg_point at = NOWHERE;
    read_field(reader, element, &(struct field){.name = "at", .kind = FIELD_POINT}, &at);
    if (expect(reader, sg_same_point(at, NOWHERE) || sg_grid_has(&world->cells, at), element,
               "off the floor"))
        sg_place(world, entity, at);
}

static bool may_hold(const struct entity *holder, const struct entity *item)
{
    if (!holder || !item || item->holder || !sg_same_point(item->at, NOWHERE))
        return false;
    for (int depth = 0; holder && holder != item && depth < DEEPEST_HOLDING; depth++)
        holder = holder->holder;
    return !holder;
}

static struct entity *find(struct reader *reader, const struct xml_element *element,
                           const char *name, const struct world *world)
{
    return sg_roster_find(&world->roster, (entity_id){read_int(reader, element, name, 0, LATEST)});
}

static void read_holdings(struct reader *reader, const struct xml_element *element,
                          struct world *world)
{
    struct entity *holder = find(reader, element, "id", world);
    EACH_CHILD (holds, element, "holds") {
        struct entity *item = find(reader, holds, "id", world);
        if (!expect(reader, may_hold(holder, item), holds, "it cannot be held"))
            return;
        sg_entity_hold(holder, item);
        read_field(reader, holds, &(struct field){.name = "worn", .kind = FIELD_BOOL}, &item->worn);
    }
}

static struct rect read_room(struct reader *reader, const struct xml_element *element,
                             const struct grid *floor)
{
    int x = read_int(reader, element, "x", 0, floor->width - 1);
    int y = read_int(reader, element, "y", 0, floor->height - 1);
    int w = read_int(reader, element, "w", 1, floor->width - x);
    return (struct rect){x, y, w, read_int(reader, element, "h", 1, floor->height - y)};
}

static struct world *read_world(struct reader *reader, const struct xml_element *element)
{
    int width = read_int(reader, element, "width", 1, LARGEST_FLOOR);
    struct grid terrain = sg_grid_new(width, read_int(reader, element, "height", 1, LARGEST_FLOOR));
    read_grid(reader, element, reader->terrains, &terrain);
    struct world *world = sg_world_new(reader->game->library, terrain);
    world->random.state = read_bits(reader, element, "random");
    EACH_CHILD (state, element, "tally")
        read_fields(reader, state, sg_world_state_fields, &world->state);
    world->ledger.ms[CAUSE_EARLIER] = sg_xml_child(element, "ledger") ? 0 : world->state.sand_ms;
    EACH_CHILD (ledger, element, "ledger")
        read_fields(reader, ledger, sg_ledger_fields, &world->ledger);
    EACH_CHILD (room, element, "warded")
        VEC_PUSH(world->warded, read_room(reader, room, &terrain));
    EACH_CHILD (room, element, "room")
        VEC_PUSH(world->rooms, read_room(reader, room, &terrain));
    EACH_CHILD (child, element, "counter") {
        struct counter counter = {0};
        read_fields(reader, child, sg_counter_fields, &counter);
        if (expect(reader, counter.name, child, "it has no name"))
            VEC_PUSH(world->counters, counter);
    }
    if (!reader->failed) {
        sg_world_set_place(world, reader->game->mode, sg_current_floor(reader->game));
        sg_difficulty_apply(reader->game, world);
    }
    EACH_CHILD (cashed, element, "cashed")
        VEC_PUSH(world->cashed, (entity_id){read_int(reader, cashed, "id", 0, LATEST)});
    EACH_CHILD (entity, element, "entity")
        read_entity(reader, entity, world);
    EACH_CHILD (entity, element, "entity")
        read_holdings(reader, entity, world);
    world->roster.last_id = read_int(reader, element, "last_id", world->roster.last_id, LATEST);
    world->player = find(reader, element, "player", world);
    expect(reader, world->player && sg_grid_has(&terrain, world->player->at), element, "no player");
    return world;
}

static void read_memory(struct reader *reader, const struct xml_element *element)
{
    struct memory *memory = &reader->game->memory;
    sg_memory_init(memory, reader->game->world);
    read_grid(reader, element, reader->terrains, &memory->terrain);
    EACH_CHILD (child, element, "trodden")
        read_grid(reader, child, (const uint8_t[UINT8_MAX + 1]){0, 1}, &memory->trodden);
    EACH_CHILD (child, element, "goal") {
        struct goal goal = {0};
        read_fields(reader, child, sg_goal_fields, &goal);
        if (expect(reader, sg_grid_has(&memory->terrain, goal.at) && goal.glyph, child,
                   "off the floor"))
            VEC_PUSH(memory->goals, goal);
    }
    expect(reader, reader->game->run.chosen_goal <= memory->goals.count, element,
           "an unknown goal");
    for (int cell = 0; cell < sg_grid_area(&memory->terrain); cell++)
        sg_memory_set(memory, memory->terrain.cells[cell],
                      &(struct memo){.at = sg_grid_point(&memory->terrain, cell)});
    EACH_CHILD (child, element, "memo") {
        struct memo memo = {0};
        read_fields(reader, child, sg_memo_fields, &memo);
        if (expect(reader, sg_grid_has(&memory->terrain, memo.at) && !memo.glyph == !memo.label,
                   child, "off the floor"))
            sg_memory_set(memory, memory->terrain.cells[sg_grid_index(&memory->terrain, memo.at)],
                          &memo);
    }
}

static void read_run(struct reader *reader, const struct xml_element *root)
{
    struct sg_game *game = reader->game;
    const struct run *run = &game->run;
    game->seed = read_bits(reader, root, "seed");
    EACH_CHILD (child, root, "run")
        read_fields(reader, child, sg_run_fields, &game->run);
    game->mode = run->mode ? sg_library_mode(game->library, run->mode) : NULL;
    bool has_floor = game->mode && (run->floor ? sg_library_floor(game->library, run->floor) != NULL
                                               : run->depth <= game->mode->floors.count);
    has_floor &= !run->wing || sg_library_floor(game->library, run->wing);
    expect(reader, has_floor && run->depth && run->preset && (run->state != SG_LOST || run->cause),
           root, "an unknown mode or floor");
    EACH_CHILD (child, root, "ledger")
        read_fields(reader, child, sg_ledger_fields, &game->ledger_before);
    EACH_CHILD (child, root, "split") {
        struct sg_split split = {0};
        read_fields(reader, child, sg_split_fields, &split);
        if (expect(reader, split.floor, child, "it has no floor"))
            VEC_PUSH(game->splits, split);
    }
    EACH_CHILD (legend, root, "legend") {
        const char *name = sg_xml_attribute(legend, "terrain");
        const struct terrain_spec *terrain = name ? sg_library_terrain(game->library, name) : NULL;
        reader->terrains[read_int(reader, legend, "number", 1, UINT8_MAX)] =
            terrain ? terrain->number : 0;
    }
}

/* A floor of the past, which must fit the live one. NULL on a fault. */
static struct world *read_past(struct reader *reader, const struct xml_element *element)
{
    const struct grid *live = &reader->game->world->cells;
    struct world *world = read_world(reader, element);
    if (expect(reader, world->cells.width == live->width && world->cells.height == live->height,
               element, "another size"))
        return world;
    sg_world_free(world);
    return NULL;
}

static void read_history(struct reader *reader, const struct xml_element *root)
{
    struct undo_history *history = &reader->game->history;
    EACH_CHILD (element, root, "stretch") {
        const struct xml_element *start = sg_xml_child(element, "start");
        struct world *world = expect(reader, start && history->count < MOST_STRETCHES, element,
                                     "it has no start, or is one too many") &&
                                      start
                                  ? read_past(reader, start)
                                  : NULL;
        if (!world)
            return;
        struct stretch *stretch = &history->stretches[history->count++];
        *stretch = (struct stretch){sg_checkpoint_new(world),
                                    .closed = read_int(reader, element, "closed", 0, 1)};
        sg_world_free(world);
        EACH_CHILD (child, element, "action") {
            struct action action = {0};
            read_fields(reader, child, sg_action_fields, &action);
            if (expect(reader,
                       stretch->count < STRETCH_ACTIONS && action.verb != SG_DESCEND &&
                           action.verb != SG_TRAVEL,
                       child, "it cannot be turned back"))
                stretch->actions[stretch->count++] = action;
        }
        stretch->closed |= stretch->count == STRETCH_ACTIONS;
    }
}

/* Release 1's saves name neither their rules nor their blueprints, and are taken on trust. */
static bool choose_blueprints(struct reader *reader, const struct xml_element *root)
{
    struct sg_game *game = reader->game;
    int rules = read_int(reader, root, "rules", 1, INT_MAX);
    if (!reader->failed && rules != sg_blueprints_rules(game->blueprints)) {
        game->restored->blueprints = sg_blueprints_under(game->blueprints, rules, reader->faults);
        if (!game->restored->blueprints)
            return false;
        game->blueprints = game->restored->blueprints;
        game->library = sg_blueprints_library(game->blueprints);
    }
    return expect(reader,
                  !sg_xml_attribute(root, "blueprints") ||
                      read_bits(reader, root, "blueprints") ==
                          sg_library_fingerprint(game->library),
                  root, "it was saved with other blueprints than these");
}

static bool read_game(struct reader *reader, const struct xml_element *root)
{
    const struct xml_element *live = sg_xml_child(root, "live"),
                             *entry = sg_xml_child(root, "entry");
    const struct xml_element *memory = sg_xml_child(root, "memory");
    expect(reader, read_int(reader, root, "format", 0, INT_MAX) <= GAME_FORMAT, root,
           "it is from a newer release");
    if (!live || !entry || !memory)
        return expect(reader, false, root, "it is not a whole game");
    if (!choose_blueprints(reader, root))
        return false;
    read_run(reader, root);
    sg_game_set_world(reader->game, read_world(reader, live));
    struct world *entered = read_past(reader, entry);
    if (!entered)
        return false;
    sg_game_set_entry(reader->game, entered);
    read_memory(reader, memory);
    read_history(reader, root);
    return !reader->failed;
}

struct sg_game *sg_game_restore(const struct sg_blueprints *blueprints, const char *xml,
                                size_t size, struct sg_faults *faults)
{
    struct pool pool = {0};
    struct reader reader = {sg_game_blank(blueprints), faults, false, {0}};
    reader.game->restored = sg_alloc(1, sizeof *reader.game->restored);
    reader.game->restored->users = 1;
    const struct xml_element *root = sg_xml_parse("saved game", xml, size, &pool, faults);
    bool whole = root && read_game(&reader, root);
    sg_pool_free(&pool);
    if (!whole) {
        sg_game_free(reader.game);
        return NULL;
    }
    sg_view_look_around(reader.game);
    return reader.game;
}
