#include "store/scores/morgue.h"

#include "base/number.h"
#include "os/clock.h"
#include "store/scores/debrief.h"

enum { LAST_MESSAGES = 20 };

static void add_summary(const struct run_header *run, const struct sg_view *view, struct text *out)
{
    sg_text_add(out, "Sandglass %s: %s the %s, %s\n\n", SG_VERSION, run->name, view->preset,
                clock_date(clock_now()).text);
    if (view->state == SG_WON && view->clock == SG_CLOCK_NONE)
        sg_text_add(out, "Escaped.\n");
    else if (view->state == SG_WON)
        sg_text_add(out, "Escaped with %s of sand left.\n", clock_score(view->score).text);
    else
        sg_text_add(out, "Lost on floor %d of %d: %s.\n", view->depth, view->depths, view->fate);
    sg_text_add(out, "%s\n\n", view->story);
    sg_text_add(out,
                "Seed:   %s\nMode:   %s (%s)\nRules:  %d\nTurns:  %d\nDeaths: %d\nRun:    %s\n",
                seed_text(&run->seed), view->mode, listing_names[run_listing(run, view)],
                view->rules, view->turn, view->deaths, run->id);
}

static void add_pack(const struct sg_items *list, struct text *out)
{
    for (int i = 0; i < list->count; i++)
        sg_text_add(out, "%s%s%s%s", i ? ", " : "Pack: ", list->items[i].label,
                    list->items[i].worn ? " (in use)" : "", i == list->count - 1 ? "\n" : "");
}

static char glyph_at(const struct sg_view *view, const enum way *ways, struct sg_point at)
{
    int cell = at.y * view->width + at.x;
    return ways[cell] && debrief_is_bare(view, at) ? debrief_way_glyph(ways[cell])
                                                   : view->cells[cell].glyph;
}

void morgue_add_map(const struct sg_view *view, struct text *out)
{
    enum way *ways = debrief_ways(view);
    int left = view->width;
    for (int i = 0; i < view->width * view->height; i++)
        if (view->cells[i].glyph != ' ')
            left = sg_min(left, i % view->width);
    for (int y = 0; y < view->height; y++) {
        const struct sg_cell *row = view->cells + y * view->width;
        int end = view->width;
        while (end > left && row[end - 1].glyph == ' ')
            end--;
        for (int x = left; x < end; x++)
            sg_text_add(out, "%c%s", glyph_at(view, ways, (struct sg_point){x, y}),
                        x == end - 1 ? "\n" : "");
    }
    if (view->best_way_count)
        sg_text_add(out, "%c your way (%d cell%s), %c the best way (%d steps), %c both\n",
                    debrief_way_glyph(WAY_TAKEN), view->trail_count, sg_plural(view->trail_count),
                    debrief_way_glyph(WAY_BEST), view->best_way_count, debrief_way_glyph(WAY_BOTH));
    free(ways);
}

static void add_ledger(const struct sg_view *view, struct text *out)
{
    char *lesson = debrief_lesson(view);
    sg_text_add(out, "\nLedger\n\n%s%s%-12s%10s%12s\n", lesson, *lesson ? "\n\n" : "", "", "Run",
                "Last floor");
    free(lesson);
    for (int i = 0; i < view->ledger_count; i++)
        sg_text_add(out, "%-12s%10s%12s\n", view->ledger[i].cause,
                    clock_change(view->ledger[i].ms).text,
                    clock_change(view->ledger[i].floor_ms).text);
    sg_text_add(out, "%-12s%10s\n\n", "left", clock_sand(view->sand_ms).text);
    for (int i = 0; i < view->split_count; i++) {
        sg_text_add(out, "Floor %d, %s: ", debrief_depth_of(view, i), view->splits[i].floor);
        debrief_add_split(view, i, 0, out);
        sg_text_add(out, "\n");
    }
}

static void add_history(const struct history *history, struct text *out)
{
    sg_text_add(out, "\nTimeline\n\n Turn  Floor   Sand\n");
    EACH (message, history->milestones)
        sg_text_add(out, "%5d  %5d  %5s  %s\n", message->turn, message->depth,
                    clock_sand(message->sand_ms).text, message->text);
    sg_text_add(out, "\nLast messages\n\n");
    for (int i = sg_max(0, history->recent.count - LAST_MESSAGES); i < history->recent.count; i++) {
        const struct past_message *message = &history->recent.items[i];
        sg_text_add(out, "%s", message->text);
        if (message->times > 1)
            sg_text_add(out, " (x%d)", message->times);
        sg_text_add(out, "\n");
    }
}

void morgue_write(const struct run_header *run, const struct sg_game *game,
                  const struct history *history, struct text *out)
{
    const struct sg_view *view = sg_game_view(game);
    add_summary(run, view, out);
    char *character = sg_game_describe_player(game);
    sg_text_add(out, "\nCharacter\n\n%s", character);
    free(character);
    if (out->bytes[out->length - 1] != '\n')
        sg_text_add(out, "\n");
    add_pack(&view->lists[SG_PACK], out);
    if (view->clock != SG_CLOCK_NONE)
        add_ledger(view, out);
    sg_text_add(out, "\nMap: %s\n\n", view->floor);
    morgue_add_map(view, out);
    add_history(history, out);
}
