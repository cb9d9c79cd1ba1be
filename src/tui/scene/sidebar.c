#include "tui/scene/sidebar.h"

#include <stdio.h>

#include "base/number.h"
#include "command/target.h"
#include "os/clock.h"
#include "tui/scene/minimap.h"

enum { FULL_GLASS_MS = 180000, LOW_SAND_MS = 30000, BAR_WIDTH = 10, MINIMAP_ROWS = 6 };

static void write_right(struct canvas *canvas, struct rect line, style look, const char *string)
{
    canvas_write(canvas, line.x + line.w - canvas_columns(string), line.y, line.w, look, string);
}

static void draw_floor_title(const struct sg_view *view, struct canvas *canvas, struct rect line)
{
    char depth[32];
    snprintf(depth, sizeof depth, "%d/%d", view->depth, view->depths);
    canvas_write(canvas, line.x, line.y, line.w, PLAIN | BOLD, view->floor);
    line.y++;
    if (view->depths > 1)
        write_right(canvas, line, FADED, depth);
}

/* Each character of the glass holds two units of sand: '.' is one and ':' is two. `top` and `heap`
 * list the characters of the two halves, from the first to be full to the last. */
static void draw_hourglass(const struct sg_view *view, struct canvas *canvas, int x, int y)
{
    static const char *const glass[] = {"\\     /", " \\   / ", " /   \\ ", "/_____\\"};
    static const struct sg_point top[] = {{3, 1}, {2, 1}, {4, 1}, {1, 0},
                                          {5, 0}, {2, 0}, {4, 0}, {3, 0}};
    static const struct sg_point heap[] = {{3, 3}, {2, 3}, {4, 3}, {1, 3},
                                           {5, 3}, {3, 2}, {2, 2}, {4, 2}};
    int all = 2 * COUNT_OF(top), left = all;
    if (view->clock != SG_CLOCK_NONE)
        left =
            (sg_clamp(view->sand_ms, 0, FULL_GLASS_MS) * all + FULL_GLASS_MS - 1) / FULL_GLASS_MS;
    for (int row = 0; row < COUNT_OF(glass); row++)
        canvas_print(canvas, x, y + row, SG_COLOR_STONE, "%s", glass[row]);
    if (left && left < all)
        canvas_put(canvas, x + 3, y + 2, SG_COLOR_GOLD, '\'');
    for (int i = 0; i < COUNT_OF(top); i++) {
        int above = left - 2 * i, below = all - left - 2 * i;
        if (above > 0)
            canvas_put(canvas, x + top[i].x, y + top[i].y, SG_COLOR_GOLD, above > 1 ? ':' : '.');
        if (below > 0)
            canvas_put(canvas, x + heap[i].x, y + heap[i].y, SG_COLOR_GOLD, below > 1 ? ':' : '.');
    }
}

static void draw_crystals(const struct sg_view *view, struct canvas *canvas, int x, int y)
{
    bool enough = view->crystals >= view->crystals_needed;
    x = canvas_print(canvas, x, y, PLAIN, "Crystals ");
    canvas_print(canvas, x, y, enough ? SG_COLOR_CRYSTAL | REVERSE : SG_COLOR_CRYSTAL | BOLD,
                 "%d/%d", view->crystals, view->crystals_needed);
}

/* The sand, crystals, keys and last life: four rows, beside the hourglass. */
static void draw_run(const struct sg_view *view, struct canvas *canvas, int x, int y)
{
    if (view->clock == SG_CLOCK_NONE)
        canvas_print(canvas, x, y, FADED, "no clock");
    else if (view->sand_ms > LOW_SAND_MS)
        canvas_print(canvas, x, y, PLAIN, "%s", clock_sand(view->sand_ms).text);
    else
        canvas_print(canvas, x, y, SG_COLOR_BLOOD | BOLD, "%s %s", clock_sand(view->sand_ms).text,
                     view->sand_ms < 0 ? "debt!" : "low!");
    if (view->crystals_needed || view->crystals)
        draw_crystals(view, canvas, x, y + 1);
    int end =
        view->keys ? canvas_print(canvas, x, y + 2, SG_COLOR_GOLD, "Keys %d ", view->keys) : x;
    if (view->modded || !view->scored)
        canvas_print(canvas, end, y + 2, FADED, view->modded ? "modded" : "unscored");
    if (view->last_life)
        canvas_print(canvas, x, y + 3, SG_COLOR_BLOOD, "Last life");
}

static void draw_bar(struct canvas *canvas, struct rect line, const char *name, int value, int most,
                     style look)
{
    int64_t filled = most > 0 ? ((int64_t)value * BAR_WIDTH + most - 1) / most : 0;
    int x = canvas_print(canvas, line.x, line.y, PLAIN, "%s ", name);
    for (int i = 0; i < BAR_WIDTH; i++)
        canvas_put(canvas, x + i, line.y, i < filled ? look : FADED, i < filled ? '=' : '-');
    char figures[32];
    snprintf(figures, sizeof figures, "%d/%d", value, most);
    write_right(canvas, line, look, figures);
}

/* Returns the rows that it took. */
static int draw_skills(const struct scene *scene, struct canvas *canvas, struct rect line)
{
    const struct sg_items *skills = &scene->view->lists[SG_SKILLS];
    int count = sg_min(skills->count, SKILL_KEYS);
    for (int i = 0; i < count; i++, line.y++) {
        const struct sg_item *skill = &skills->items[i];
        char cost[32];
        snprintf(cost, sizeof cost, skill->ready ? " %d" : " (%d)", skill->energy);
        int x = canvas_print(canvas, line.x, line.y, FADED, "%s ",
                             keymap_key(&scene->settings->keymap, DO_SKILL + i).text);
        canvas_print(canvas, x, line.y, skill->ready ? PLAIN : FADED, "%s", skill->label);
        write_right(canvas, line, skill->ready ? SG_COLOR_WATER : FADED, cost);
    }
    return count;
}

/* Returns whether there was a ranged weapon to show. */
static bool draw_weapon(const struct scene *scene, struct canvas *canvas, struct rect line)
{
    const struct sg_item *item = scene_ranged_weapon(scene->view);
    if (!item)
        return false;
    char state[32];
    snprintf(state, sizeof state, item->ready ? " loaded" : " load %d", item->turns);
    int x = canvas_print(canvas, line.x, line.y, FADED, "%-2s ",
                         keymap_key(&scene->settings->keymap, DO_FIRE).text);
    canvas_print(canvas, x, line.y, item->ready ? PLAIN : FADED, "%s", item->label);
    write_right(canvas, line, item->ready ? SG_COLOR_SAND : FADED, state);
    return true;
}

static void draw_monster(const struct sg_thing *thing, struct canvas *canvas, struct rect line)
{
    bool ally = target_is_ally(thing->cell);
    const char *intent = ally ? "ally" : thing->intent;
    char health[16] = "";
    if (thing->max_hp)
        snprintf(health, sizeof health, " %d", thing->hp);
    int room = line.w - 3 - canvas_columns(health) - canvas_columns(intent);
    canvas_put(canvas, line.x, line.y, ally ? ALLY_LOOK : thing->cell.color | BOLD,
               thing->cell.glyph);
    int x = canvas_write(canvas, line.x + 2, line.y, room, PLAIN, thing->label);
    canvas_print(canvas, x, line.y, SG_COLOR_PLANT, "%s", health);
    write_right(canvas, line,
                ally            ? SG_COLOR_CRYSTAL
                : thing->threat ? SG_COLOR_BLOOD | BOLD
                : thing->awake  ? SG_COLOR_SAND
                                : FADED,
                intent);
}

/* Those that fit whole, and then a + if there are more. */
static void draw_statuses(const struct sg_items *statuses, struct canvas *canvas, struct rect line)
{
    int x = line.x + 2, end = line.x + line.w - 1;
    EACH (status, *statuses) {
        char *words = status->turns ? sg_format("%s %d", status->label, status->turns)
                                    : sg_copy_string(status->label);
        bool fits = status == statuses->items || x + canvas_columns(words) < end;
        x = canvas_write(canvas, x, line.y, end + 1 - x, status->color, fits ? words : "+") + 1;
        free(words);
        if (!fits)
            return;
    }
}

/* Every monster gets a row first. Rows that are left over go to the statuses of the nearest. */
static void draw_monsters(const struct sg_view *view, struct canvas *canvas, struct rect area)
{
    int spare = area.h;
    for (int i = 0; i < view->thing_count; i++)
        spare -= (view->things[i].cell.flags & SG_CREATURE) != 0;
    struct rect line = {area.x, area.y, area.w, 1};
    for (int i = 0; i < view->thing_count && line.y < area.y + area.h; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!(thing->cell.flags & SG_CREATURE))
            continue;
        draw_monster(thing, canvas, line);
        line.y++;
        if (thing->statuses.count && spare > 0) {
            draw_statuses(&thing->statuses, canvas, line);
            line.y++;
            spare--;
        }
    }
    if (spare < 0 && area.h > 0)
        canvas_print(canvas, area.x - 3, area.y + area.h - 1, SG_COLOR_BLOOD | BOLD, "+%d", -spare);
}

void sidebar_draw(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_view *view = scene->view;
    struct rect line = {area.x, area.y, area.w, 1};
    draw_floor_title(view, canvas, line);
    draw_hourglass(view, canvas, area.x, area.y + 1);
    draw_run(view, canvas, area.x + 9, area.y + 1);
    line.y += 5;
    draw_bar(canvas, line, "Health", view->hp, view->max_hp,
             view->hp > view->max_hp / 3 ? SG_COLOR_PLANT : SG_COLOR_BLOOD);
    line.y++;
    draw_bar(canvas, line, "Energy", view->energy, view->max_energy, SG_COLOR_WATER);
    line.y++;
    line.y += draw_skills(scene, canvas, line);
    line.y += draw_weapon(scene, canvas, line);

    /* The minimap shrinks to leave at least four rows for monsters. */
    int spare = area.y + area.h - line.y;
    int rows = scene->settings->options[SET_MINIMAP]
                   ? sg_min(spare - 4, sg_max(MINIMAP_ROWS, sg_min(spare / 2, 9)))
                   : 0;
    int gap = spare - rows > 4;
    draw_monsters(view, canvas, (struct rect){area.x, line.y + gap, area.w, spare - rows - gap});
    if (rows > 0)
        minimap_draw(view, canvas, (struct rect){area.x, area.y + area.h - rows, area.w, rows});
}
