#include "cli/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/json.h"

void report_string(struct text *out, const char *key, const char *value)
{
    json_add(out, "\"%s\":", key);
    json_add_string(out, value);
}

void report_state(struct text *out, const struct sg_game *game, const char *error, bool fresh)
{
    static const char *const states[] = {
        [SG_PLAYING] = "playing", [SG_WON] = "won", [SG_LOST] = "lost"};
    const struct sg_view *view = sg_game_view(game);
    sg_text_add(out, "{\"ok\":%s", json_bool(!error));
    if (error)
        report_string(out, "error", error);
    json_add(out,
             "\"state\":\"%s\",\"seed\":\"%" PRIu64 "\",\"depth\":%d,\"turn\":%d,\"sand_ms\":%d",
             states[view->state], view->seed, view->depth, view->turn, view->sand_ms);
    json_add(
        out, "\"hp\":%d,\"energy\":%d,\"crystals\":%d,\"keys\":%d,\"deaths\":%d,\"pos\":[%d,%d]",
        view->hp, view->energy, view->crystals, view->keys, view->deaths, view->at.x, view->at.y);
    if (view->state != SG_PLAYING) {
        json_add(out, "\"score\":%d", view->score);
        report_string(out, "cause", view->cause);
    }
    if (view->modded)
        json_add(out, "\"modded\":true");
    json_add(out, "\"messages\":[");
    for (int i = 0; fresh && i < view->message_count; i++)
        json_add_element(out, view->messages[i].text);
    sg_text_add(out, "],\"hash\":\"%016" PRIx64 "\"", sg_game_hash(game));
}

static void add_map(struct text *out, const struct sg_view *view)
{
    char *row = sg_format("%*s", view->width, "");
    json_add(out, "\"map\":[");
    for (int y = 0; y < view->height; y++) {
        for (int x = 0; x < view->width; x++)
            row[x] = view->cells[y * view->width + x].glyph;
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

static void add_thing(struct text *out, const struct sg_thing *thing)
{
    json_add(out, "{");
    report_string(out, "name", thing->name);
    report_string(out, "label", thing->label);
    json_add(out, "\"x\":%d,\"y\":%d", thing->at.x, thing->at.y);
    if (thing->max_hp)
        json_add(out, "\"hp\":%d,\"max_hp\":%d", thing->hp, thing->max_hp);
    if (thing->cell.flags & SG_CREATURE) {
        json_add(out, "\"hostile\":%s,\"awake\":%s,\"threat\":%d",
                 json_bool(thing->cell.flags & SG_HOSTILE), json_bool(thing->awake), thing->threat);
        report_string(out, "intent", thing->intent);
    }
    sg_text_add(out, "}");
}

static void add_items(struct text *out, const char *key, const struct sg_items *list)
{
    json_add(out, "\"%s\":[", key);
    for (int i = 0; i < list->count; i++) {
        const struct sg_item *item = &list->items[i];
        json_add(out, "{");
        report_string(out, "name", item->name);
        report_string(out, "label", item->label);
        json_add(out, "\"worn\":%s,\"aimed\":%s,\"ready\":%s", json_bool(item->worn),
                 json_bool(item->aimed), json_bool(item->ready));
        json_add(out, "\"energy\":%d,\"turns\":%d,\"price_ms\":%d}", item->energy, item->turns,
                 item->price_ms);
    }
    sg_text_add(out, "]");
}

void report_view(struct text *out, const struct sg_view *view)
{
    static const char *const lists[SG_LISTS] = {"pack", "skills", "statuses", "offers"};
    report_string(out, "mode", view->mode);
    report_string(out, "preset", view->preset);
    json_add(out, "\"max_hp\":%d,\"max_energy\":%d,\"crystals_needed\":%d,\"scored\":%s",
             view->max_hp, view->max_energy, view->crystals_needed, json_bool(view->scored));
    json_add(out, "\"in_peril\":%s,\"last_life\":%s", json_bool(view->in_peril),
             json_bool(view->last_life));
    add_map(out, view);
    add_cells(out, "visible", view, SG_IN_SIGHT);
    add_cells(out, "marked", view, SG_MARKED);
    add_cells(out, "hazards", view, SG_HAZARD);
    json_add(out, "\"entities\":[");
    for (int i = 0; i < view->thing_count; i++)
        add_thing(out, &view->things[i]);
    sg_text_add(out, "],\"landmarks\":[");
    for (int i = 0; i < view->landmark_count; i++) {
        json_add(out, "{");
        report_string(out, "label", view->landmarks[i].label);
        json_add(out, "\"x\":%d,\"y\":%d}", view->landmarks[i].at.x, view->landmarks[i].at.y);
    }
    sg_text_add(out, "]");
    for (int list = 0; list < SG_LISTS; list++)
        add_items(out, lists[list], &view->lists[list]);
}

void report_preview(struct text *out, const struct sg_preview *preview)
{
    static const char *const results[] = {
        [SG_DONE] = "done", [SG_REFUSED] = "refused", [SG_CONFIRM] = "confirm"};
    json_add(out, "\"preview\":{\"result\":\"%s\"", results[preview->result]);
    report_string(out, "text", preview->text);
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
        report_string(out, "status", hit->status);
        sg_text_add(out, "}");
    }
    sg_text_add(out, "]}");
}

void report_description(struct text *out, char *description)
{
    json_add(out, "\"description\":[");
    for (char *rest = description, *line; (line = strsep(&rest, "\n"));)
        if (*line)
            json_add_element(out, line);
    sg_text_add(out, "]");
    free(description);
}
