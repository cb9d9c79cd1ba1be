#include "cli/game_json.h"

#include <inttypes.h>

#include "cli/json.h"
#include "command/cell.h"
#include "store/view_layout.h"

static void add_members(struct text *out, const struct layout *layout, const void *owner,
                        enum member_use use);

static void add_keyed_rows(struct text *out, const struct layout *layout, struct rows rows)
{
    sg_text_add_bytes(out, "{", 1);
    for (int i = 0; i < rows.count; i++) {
        const char *row = rows.bytes + i * layout->size;
        json_add_key(out, member_text(&layout->members.items[0], row));
        sg_text_add(out, "%d", member_number(&layout->members.items[1], row));
    }
    sg_text_add_bytes(out, "}", 1);
}

static void add_rows(struct text *out, const struct layout *layout, struct rows rows)
{
    sg_text_add_bytes(out, "[", 1);
    for (int i = 0; i < rows.count; i++) {
        json_add(out, "%s", layout->json_bare ? "" : "{");
        add_members(out, layout, rows.bytes + i * layout->size, IN_VIEW);
        if (!layout->json_bare)
            sg_text_add_bytes(out, "}", 1);
    }
    sg_text_add_bytes(out, "]", 1);
}

static void add_value(struct text *out, const struct member *member, const void *owner)
{
    const void *place = (const char *)owner + member->offset;
    const struct sg_point *point = place;
    switch (member->type) {
    case MEMBER_TEXT:
        json_add_string(out, member_text(member, owner));
        break;
    case MEMBER_LIST:
        (member->row->json_keyed ? add_keyed_rows : add_rows)(out, member->row,
                                                              member_rows(member, owner));
        break;
    case MEMBER_POINT:
        sg_text_add(out, "[%d,%d]", point->x, point->y);
        break;
    case MEMBER_SEED: /* as a string, since many parsers would round so large a number */
        sg_text_add(out, "\"%" PRIu64 "\"", *(const uint64_t *)place);
        break;
    case MEMBER_BOOL:
    case MEMBER_BIT:
        sg_text_add(out, "%s", json_bool(member_number(member, owner) & member->most));
        break;
    default:
        if (member->json_word)
            json_add_string(out, member->json_word(member_number(member, owner)));
        else
            sg_text_add(out, "%d", member_number(member, owner));
    }
}

static void add_members(struct text *out, const struct layout *layout, const void *owner,
                        enum member_use use)
{
    EACH (member, layout->members) {
        if (!(member->uses & use) || (member->json_when && !member->json_when(owner)))
            continue;
        if (!layout->json_bare)
            json_add_key(out, member->json_name ? member->json_name : member->name);
        add_value(out, member, owner);
    }
}

void json_add_state(struct text *out, const struct sg_view *view, bool just_played)
{
    struct sg_view shown = *view;
    EACH (member, view_layout.members)
        if (member->per_command && !just_played)
            member_set_rows(member, &shown, (struct rows){0});
    add_members(out, &view_layout, &shown, IN_STATE);
}

static void add_map(struct text *out, const struct sg_view *view)
{
    char *row = sg_format("%*s", view->width, "");
    json_add(out, "\"map\":[");
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++)
            row[x] = view_cell(view, (struct sg_point){x, y}).glyph;
        json_add_element(out, row);
    }
    sg_text_add(out, "]");
    free(row);
}

static void add_cells(struct text *out, const char *key, const struct sg_view *view,
                      enum sg_flag flag)
{
    json_add(out, "\"%s\":[", key);
    for (int i = 0; i < view->width * view->height; i++)
        if (view->cells[i].flags & flag)
            json_add(out, "[%d,%d]", i % view->width, i / view->width);
    sg_text_add(out, "]");
}

void json_add_view(struct text *out, const struct sg_view *view)
{
    add_members(out, &view_layout, view, IN_VIEW);
    add_map(out, view);
    add_cells(out, "visible", view, SG_IN_SIGHT);
    add_cells(out, "marked", view, SG_MARKED);
    add_cells(out, "hazards", view, SG_HAZARD);
}

void json_add_preview(struct text *out, const struct sg_preview *preview)
{
    static const char *const results[] = {
        [SG_DONE] = "done", [SG_REFUSED] = "refused", [SG_CONFIRM] = "confirm"};
    json_add(out, "\"preview\":{\"result\":\"%s\"", results[preview->result]);
    json_add_member(out, "text", preview->text);
    json_add(out, "\"hp\":%d", preview->hp);
    json_add(out, "\"sand_ms\":%d,\"energy\":%d,\"lands\":[%d,%d],\"stumbles\":%s,\"cells\":[",
             preview->sand_ms, preview->energy, preview->lands.x, preview->lands.y,
             json_bool(preview->stumbles));
    for (int i = 0; i < preview->cell_count; i++)
        json_add(out, "[%d,%d]", preview->cells[i].x, preview->cells[i].y);
    sg_text_add(out, "],\"hits\":[");
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        json_add(out, "{\"at\":[%d,%d],\"lands\":[%d,%d],\"least\":%d,\"most\":%d,\"healing\":%d",
                 hit->at.x, hit->at.y, hit->lands.x, hit->lands.y, hit->least, hit->most,
                 hit->healing);
        json_add_member(out, "status", hit->status);
        json_add(out, "\"may_die\":%s,\"dies\":%s,\"falls\":%s}", json_bool(hit->may_die),
                 json_bool(hit->dies), json_bool(hit->falls));
    }
    sg_text_add(out, "],\"back_least\":%d,\"back_most\":%d,\"threat\":%d,\"in_peril\":%s}",
                preview->back_least, preview->back_most, preview->threat,
                json_bool(preview->in_peril));
}

void json_add_description(struct text *out, char *description)
{
    json_add(out, "\"description\":[");
    for (char *rest = description, *line; (line = strsep(&rest, "\n"));)
        if (*line)
            json_add_element(out, line);
    sg_text_add(out, "]");
    free(description);
}
