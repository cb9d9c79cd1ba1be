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
static void write_terrain(struct text *out, const struct grid *terrain)
{
    for (int y = 0; y < terrain->height; y++) {
        const uint8_t *row = terrain->cells + y * terrain->width;
        for (int x = 0, run; x < terrain->width; x += run) {
            for (run = 1; x + run < terrain->width && row[x + run] == row[x];)
                run++;
            sg_text_add(out, run > 1 ? "%s%dx%d" : "%s%d", x ? " " : "\n", row[x], run);
        }
    }
    sg_text_add(out, "\n");
}

static void write_parts(struct text *out, const struct entity *entity, part_slots parts)
{
    struct text changes = {0};
    EACH (part, parts) {
        sg_text_clear(&changes);
        write_fields(&changes, part->type->fields, entity->data + part->offset,
                     entity->prototype->data + part->offset);
        if (changes.length)
            sg_text_add(out, "<%s%s/>", part->type->name, changes.bytes);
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
    write_terrain(out, &world->terrain);
    sg_text_add(out, "<tally");
    write_fields(out, sg_world_state_fields, &world->state, &(struct world_state){0});
    sg_text_add(out, "/>\n");
    EACH (room, world->rooms)
        sg_text_add(out, "<room x=\"%d\" y=\"%d\" w=\"%d\" h=\"%d\"/>\n", room->x, room->y, room->w,
                    room->h);
    EACH (counter, world->counters) {
        sg_text_add(out, "<counter");
        write_fields(out, sg_counter_fields, counter, &(struct counter){0});
        sg_text_add(out, "/>\n");
    }
    EACH (id, world->cashed)
        sg_text_add(out, "<cashed id=\"%d\"/>\n", id->number);
    EACH (entity, world->roster.all)
        write_entity(out, *entity);
    sg_text_add(out, "</%s>\n", element);
}

char *sg_game_save(const struct sg_game *game)
{
    struct text out = {0};
    sg_text_add(
        &out,
        "<game format=\"%d\" seed=\"%" PRIu64 "\" rules=\"%d\" blueprints=\"%" PRIu64 "\">\n<run",
        GAME_FORMAT, game->seed, game->world->rules->number, sg_library_fingerprint(game->library));
    write_fields(&out, sg_run_fields, &game->run, &(struct run){0});
    sg_text_add(&out, "/>\n");
    const struct terrain_spec *terrain;
    for (int number = 1; (terrain = sg_library_terrain_at(game->library, number)); number++) {
        sg_text_add(&out, "<legend number=\"%d\"", number);
        sg_xml_add_attribute(&out, "terrain", terrain->name);
        sg_text_add(&out, "/>\n");
    }
    write_world(&out, "live", game->world);
    write_world(&out, "entry", game->entry ? game->entry->world : game->world);
    sg_text_add(&out, "<memory>");
    write_terrain(&out, &game->memory.terrain);
    EACH (memo, game->memory.memos) {
        sg_text_add(&out, "<memo");
        write_fields(&out, sg_memo_fields, memo, &(struct memo){0});
        sg_text_add(&out, "/>\n");
    }
    sg_text_add(&out, "</memory>\n</game>\n");
    return sg_text_take(&out);
}
