#include <inttypes.h>

#include "cli/json.h"
#include "cli/map.h"
#include "world/build.h"

static void add_terrain(struct text *out, const struct world *world)
{
    char glyphs[LARGEST_FLOOR + 1] = "";
    sg_text_add(out, ",\"terrain\":[");
    for (int y = 0; y < world->terrain.height; y++) {
        for (int x = 0; x < world->terrain.width; x++)
            glyphs[x] = sg_terrain(world, (struct sg_point){x, y})->glyph;
        json_add_element(out, glyphs);
    }
    char walkable[MOST_TERRAINS + 1] = "";
    const struct terrain_spec *terrain;
    for (int number = 1; (terrain = sg_library_terrain_at(world->library, number)); number++)
        if (!terrain->solid && !terrain->pit && !strchr(walkable, terrain->glyph))
            walkable[strlen(walkable)] = terrain->glyph;
    sg_text_add(out, "],\"walkable\":");
    json_add_string(out, walkable);
}

static void add_layout(struct text *out, const struct plan *plan)
{
    sg_text_add(out, ",\"rooms\":[");
    EACH (room, plan->rooms) {
        json_add(out, "{\"x\":%d,\"y\":%d,\"w\":%d,\"h\":%d,\"theme\":", room->rect.x, room->rect.y,
                 room->rect.w, room->rect.h);
        json_add_string(out, room->theme ? room->theme->name : NULL);
        sg_text_add(out, ",\"prefab\":");
        json_add_string(out, room->prefab ? room->prefab->name : NULL);
        sg_text_add(out, ",\"fallback\":%s,\"vault\":%s}", json_bool(room->fallback),
                    json_bool(room->vault));
    }
    sg_text_add(out, "],\"corridors\":[");
    EACH (corridor, plan->corridors)
        json_add(out, "{\"from\":%d,\"to\":%d,\"tree\":%s}", corridor->from, corridor->to,
                 json_bool(corridor->tree));
    sg_text_add(out, "],\"start\":[%d,%d],\"exit\":", plan->start.x, plan->start.y);
    if (sg_same_point(plan->exit, NOWHERE))
        sg_text_add(out, "null");
    else
        sg_text_add(out, "[%d,%d]", plan->exit.x, plan->exit.y);
}

static void add_entity(struct text *out, const struct entity *entity)
{
    json_add(out, "{\"name\":");
    json_add_string(out, entity->prototype->name);
    sg_text_add(out, ",\"x\":%d,\"y\":%d,\"parts\":[", entity->at.x, entity->at.y);
    EACH (part, entity->prototype->parts)
        json_add_element(out, part->type->name);
    sg_text_add(out, "],\"holds\":[");
    EACH (item, entity->held)
        json_add_element(out, (*item)->prototype->name);
    sg_text_add(out, "]}");
}

void map_add_json(struct text *out, struct made_floor floor)
{
    const struct floor_spec *spec = floor.request.floor;
    sg_text_add(out, "{\"seed\":\"%" PRIu64 "\",\"depth\":%d,\"layout\":\"%s\",\"floor\":",
                floor.request.seed, floor.request.depth, sg_layout_names[spec->layout]);
    json_add_string(out, spec->name);
    add_terrain(out, floor.world);
    add_layout(out, floor.plan);
    sg_text_add(out, ",\"crystals_needed\":%d,\"entities\":[",
                sg_crystals_needed(floor.world, floor.plan, floor.request));
    EACH (entity, floor.world->roster.all)
        if (!(*entity)->holder)
            add_entity(out, *entity);
    sg_text_add(out, "]}\n");
}
