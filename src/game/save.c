/* A game as XML. Entities are written by blueprint and part name, with only the fields that play
 * has changed, so a save outlives changes to structs. restore.c reads it. */
#include <inttypes.h>

#include "blueprint/xml.h"
#include "game/state.h"

/* Writes only the fields that differ from `usual`. */
static void write_fields(struct text *out, field_table fields, const void *record,
                         const void *usual)
{
    struct text value = {0};
    EACH (field, fields) {
        if (sg_field_same(field, record, usual))
            continue;
        sg_text_clear(&value);
        sg_field_print(field, record, &value);
        sg_xml_add_attribute(out, field->name, sg_text_string(&value));
    }
    sg_text_free(&value);
}

/* Runs of equal cells, as NUMBERxCOUNT. A line a row keeps each piece of text short. */
static void write_grid(struct text *out, const struct grid *terrain)
{
    for (int y = 0; y < terrain->height; y++) {
        const uint8_t *row = terrain->cells + y * terrain->width;
        for (int x = 0, run; x < terrain->width; x += run) {
            for (run = 1; x + run < terrain->width && row[x + run] == row[x];)
                run++;
            sg_text_add_bytes(out, x ? " " : "\n", 1);
            sg_text_add_int(out, row[x]);
            if (run > 1) {
                sg_text_add_bytes(out, "x", 1);
                sg_text_add_int(out, run);
            }
        }
    }
    sg_text_add(out, "\n");
}

/* An element with the fields of a record that are not all zeroes. */
static void write_record(struct text *out, const char *element, field_table fields,
                         const void *record)
{
    static const union {
        struct run run;
        struct world_state state;
        struct ledger ledger;
        struct counter counter;
        struct memo memo;
        struct goal goal;
        struct action action;
        struct sg_split split;
    } zeroes;
    sg_text_add(out, "<%s", element);
    write_fields(out, fields, record, &zeroes);
    sg_text_add(out, "/>\n");
}

static void write_rect(struct text *out, const char *element, struct rect rect)
{
    sg_text_add(out, "<%s x=\"%d\" y=\"%d\" w=\"%d\" h=\"%d\"/>\n", element, rect.x, rect.y, rect.w,
                rect.h);
}

static void write_parts(struct text *out, const struct entity *entity, part_slots parts)
{
    struct text changes = {0};
    EACH (slot, parts) {
        const void *part = sg_entity_data(entity) + slot->offset,
                   *usual = entity->prototype->data + slot->offset;
        if (memcmp(part, usual, slot->type->size) == 0)
            continue;
        sg_text_clear(&changes);
        write_fields(&changes, slot->type->fields, part, usual);
        if (changes.length)
            sg_text_add(out, "<%s%s/>", slot->type->name, changes.bytes);
    }
    sg_text_free(&changes);
}

static void write_groups(struct text *out, const struct entity *entity)
{
    struct text parts = {0};
    EACH (group, entity->prototype->groups) {
        sg_text_clear(&parts);
        write_parts(&parts, entity, group->parts);
        if (parts.length)
            sg_text_add(out, "<group number=\"%d\">%s</group>",
                        (int)(group - entity->prototype->groups.items), parts.bytes);
    }
    sg_text_free(&parts);
}

static void write_entity(struct text *out, const struct entity *entity)
{
    const struct prototype *prototype = entity->prototype;
    sg_text_add(out, "<entity id=\"%d\"", entity->id.number);
    sg_xml_add_attribute(out, "name", prototype->name);
    if (!sg_same_point(entity->at, NOWHERE))
        sg_text_add(out, " at=\"%d,%d\"", entity->at.x, entity->at.y);
    if (entity->due)
        sg_text_add(out, " due=\"%d\"", entity->due);
    if (entity->conceals)
        sg_text_add(out, " conceals=\"true\"");
    if (entity->group)
        sg_xml_add_attribute(out, "guards", entity->group);
    if (entity->maker.number)
        sg_text_add(out, " maker=\"%d\"", entity->maker.number);
    sg_text_add(out, ">");
    write_parts(out, entity, prototype->parts);
    write_groups(out, entity);
    EACH (item, entity->held)
        sg_text_add(out, "<holds id=\"%d\"%s/>", (*item)->id.number,
                    (*item)->worn ? " worn=\"true\"" : "");
    sg_text_add(out, "</entity>\n");
}

static void write_world(struct text *out, const char *element, const struct world *world)
{
    sg_text_add(
        out, "<%s width=\"%d\" height=\"%d\" player=\"%d\" last_id=\"%d\" random=\"%" PRIu64 "\">",
        element, world->terrain.width, world->terrain.height, world->player->id.number,
        world->roster.last_id, world->random.state);
    write_grid(out, &world->terrain);
    write_record(out, "tally", sg_world_state_fields, &world->state);
    write_record(out, "ledger", sg_ledger_fields, &world->ledger);
    EACH (room, world->rooms)
        write_rect(out, "room", *room);
    EACH (room, world->warded)
        write_rect(out, "warded", *room);
    EACH (counter, world->counters)
        write_record(out, "counter", sg_counter_fields, counter);
    EACH (id, world->cashed)
        sg_text_add(out, "<cashed id=\"%d\"/>\n", id->number);
    EACH (entity, world->roster.all)
        write_entity(out, *entity);
    sg_text_add(out, "</%s>\n", element);
}

static void write_memory(struct text *out, const struct memory *memory)
{
    sg_text_add(out, "<memory>");
    write_grid(out, &memory->terrain);
    EACH (memo, memory->memos)
        write_record(out, "memo", sg_memo_fields, memo);
    EACH (goal, memory->goals)
        write_record(out, "goal", sg_goal_fields, goal);
    sg_text_add(out, "<trodden>");
    write_grid(out, &memory->trodden);
    sg_text_add(out, "</trodden>\n</memory>\n");
}

static void write_stretch(struct text *out, const struct stretch *stretch)
{
    sg_text_add(out, "<stretch closed=\"%d\">\n", stretch->closed);
    write_world(out, "start", stretch->start->world);
    for (int i = 0; i < stretch->count; i++)
        write_record(out, "action", sg_action_fields, &stretch->actions[i]);
    sg_text_add(out, "</stretch>\n");
}

char *sg_game_save(const struct sg_game *game)
{
    struct text out = {0};
    sg_text_add(
        &out, "<game format=\"%d\" seed=\"%" PRIu64 "\" rules=\"%d\" blueprints=\"%" PRIu64 "\">\n",
        GAME_FORMAT, game->seed, game->world->rules->number, sg_library_fingerprint(game->library));
    write_record(&out, "run", sg_run_fields, &game->run);
    write_record(&out, "ledger", sg_ledger_fields, &game->ledger_before);
    EACH (split, game->splits)
        write_record(&out, "split", sg_split_fields, split);
    const struct terrain_spec *terrain;
    for (int number = 1; (terrain = sg_library_terrain_at(game->library, number)); number++) {
        sg_text_add(&out, "<legend number=\"%d\"", number);
        sg_xml_add_attribute(&out, "terrain", terrain->name);
        sg_text_add(&out, "/>\n");
    }
    write_world(&out, "live", game->world);
    write_world(&out, "entry", game->entry ? game->entry->world : game->world);
    write_memory(&out, &game->memory);
    for (int i = 0; i < game->history.count; i++)
        write_stretch(&out, &game->history.stretches[i]);
    sg_text_add(&out, "</game>\n");
    return sg_text_take(&out);
}
