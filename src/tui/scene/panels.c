#include "tui/scene/panels.h"

#include <stdio.h>

#include "base/number.h"
#include "command/goal.h"
#include "command/power.h"
#include "command/target.h"
#include "os/clock.h"
#include "tui/scene/marks.h"

/* Something that a key does. */
struct chip {
    enum action action;
    const char *label;
    char cost[24];
    enum sg_color color; /* of the cost */
    bool ready;
};

static int chip_width(const struct scene *scene, const struct chip *chip)
{
    return canvas_columns(keymap_key(&scene->settings->keymap, chip->action).text) + 1 +
           canvas_columns(chip->label) + 1 + (int)strlen(chip->cost);
}

static void draw_chip(const struct scene *scene, struct canvas *canvas, struct rect line,
                      const struct chip *chip)
{
    if (canvas_only_measures(canvas))
        return;
    int x = canvas_print(canvas, line.x, line.y, chip->ready ? SG_COLOR_GOLD : FADED, "%s ",
                         keymap_key(&scene->settings->keymap, chip->action).text);
    int end =
        canvas_print_right(canvas, line, chip->ready ? chip->color : FADED, " %s", chip->cost);
    canvas_write(canvas, x, line.y, end - x, chip->ready ? PLAIN : FADED, chip->label);
}

/* In a small window they share rows in pairs, where those fit. */
static int draw_chips(const struct scene *scene, struct canvas *canvas, struct rect area,
                      const struct chip *chips, int count)
{
    int rows = 0;
    for (int i = 0; i < count && rows < area.h; i++, rows++) {
        struct rect line = {area.x, area.y + rows, area.w, 1};
        int first = chip_width(scene, &chips[i]);
        int second = i + 1 < count ? chip_width(scene, &chips[i + 1]) : area.w;
        if (!scene_is_roomy(scene) && first + 1 + second <= area.w) {
            draw_chip(scene, canvas, (struct rect){line.x, line.y, first, 1}, &chips[i++]);
            line = (struct rect){line.x + line.w - second, line.y, second, 1};
        }
        draw_chip(scene, canvas, line, &chips[i]);
    }
    return rows;
}

int panels_powers(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    struct chip chips[POWER_KEYS];
    int count = sg_min(scene->view->power_count, POWER_KEYS);
    for (int i = 0; i < count; i++) {
        const struct sg_power *power = &scene->view->powers[i];
        chips[i] = (struct chip){DO_POWER + i, power->label, "", SG_COLOR_SAND, power->ready};
        snprintf(chips[i].cost, sizeof chips[i].cost, power->ready ? "%ds" : "(%d)",
                 power_seconds(power));
    }
    return draw_chips(scene, canvas, area, chips, count);
}

int panels_skills(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_items *skills = &scene->view->lists[SG_SKILLS];
    const struct sg_item *weapon = target_ranged_weapon(scene->view);
    struct chip chips[SKILL_KEYS + 1];
    int count = sg_min(skills->count, SKILL_KEYS);
    for (int i = 0; i < count; i++) {
        const struct sg_item *skill = &skills->items[i];
        chips[i] = (struct chip){DO_SKILL + i, skill->label, "", SG_COLOR_WATER, skill->ready};
        snprintf(chips[i].cost, sizeof chips[i].cost, skill->ready ? "%d" : "(%d)", skill->energy);
    }
    if (weapon) {
        chips[count] =
            (struct chip){DO_FIRE, weapon->label, "loaded", SG_COLOR_PLANT, weapon->ready};
        if (!weapon->ready)
            snprintf(chips[count].cost, sizeof chips[count].cost, "load %d", weapon->turns);
        count++;
    }
    return draw_chips(scene, canvas, area, chips, count);
}

static bool is_listed(const struct sg_goal *goal)
{
    return goal->kind == SG_GOAL_CRYSTAL || (goal->kind == SG_GOAL_MARK && goal->chosen);
}

/* Exact figures change at every other step, so only the chosen goal has one, and a slow line has
 * none. Returns the column where it starts. */
static int draw_estimate(const struct sg_view *view, struct canvas *canvas, struct rect line,
                         const struct sg_goal *goal)
{
    enum { ROUNDING = 5 };
    if (canvas->medium.lean)
        return line.x + line.w;
    char figure[16];
    snprintf(figure, sizeof figure, goal->chosen ? "%d" : "~%d",
             goal->chosen ? goal->seconds : (goal->seconds + ROUNDING / 2) / ROUNDING * ROUNDING);
    return canvas_print_right(canvas, line, PLAIN, " %-2s %3s s", scene_compass(view->at, goal->at),
                              figure);
}

int panels_goals(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_view *view = scene->view;
    int rows = 0, room_for_others = area.h;
    for (int i = 0; i < goal_count(view); i++)
        room_for_others -= is_listed(goal_nth(view, i)) && goal_nth(view, i)->chosen;
    for (int i = 0; rows < area.h && i < goal_count(view); i++) {
        const struct sg_goal *goal = goal_nth(view, i);
        if (!is_listed(goal) || (!goal->chosen && room_for_others-- <= 0))
            continue;
        struct rect line = {area.x, area.y + rows++, area.w, 1};
        if (canvas_only_measures(canvas))
            continue;
        struct tile tile = marks_goal_tile(goal);
        canvas_put(canvas, line.x, line.y, tile.look, tile.glyph);
        int end = draw_estimate(view, canvas, line, goal);
        char *guard = goal_guard_briefly(goal);
        canvas_write(canvas, line.x + 2, line.y, end - line.x - 2,
                     scene_trim(canvas, SG_COLOR_CRYSTAL),
                     goal->kind == SG_GOAL_CRYSTAL ? guard : goal->rumour);
        free(guard);
    }
    return rows;
}

int panels_relics(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_items *relics = &scene->view->relics;
    struct sg_point at = {0, 0};
    for (int i = 0; i < relics->count; i++) {
        const struct sg_item *relic = &relics->items[i];
        int left = relics->count - i, width = 2 + canvas_columns(relic->label);
        int kept = at.y + 1 == area.h && left > 1 ? (int)strlen(" +00") : 0;
        if (at.x && (left < area.h - at.y || at.x + width + kept > area.w))
            at = (struct sg_point){0, at.y + 1};
        if (at.y == area.h) {
            canvas_print_right(canvas, (struct rect){area.x, area.y + at.y - 1, area.w, 1}, FADED,
                               " +%d", left);
            return area.h;
        }
        canvas_put(canvas, area.x + at.x, area.y + at.y, relic->color, relic->glyph);
        canvas_write(canvas, area.x + at.x + 2, area.y + at.y, area.w - at.x - 2,
                     relic->color | (scene_relic_acted(scene->view, relic) ? REVERSE : 0),
                     relic->label);
        at.x += width + 1;
    }
    return at.y + (at.x > 0);
}

int panels_pack(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_items *pack = &scene->view->lists[SG_PACK];
    int rows = sg_min(pack->count, area.h);
    for (int i = 0; i < rows && !canvas_only_measures(canvas); i++) {
        const struct sg_item *item = &pack->items[i];
        struct rect line = {area.x, area.y + i, area.w, 1};
        canvas_put(canvas, line.x, line.y, item->color, item->glyph);
        int end = canvas_print_right(canvas, line, FADED, "%s", item->worn ? " worn" : "");
        canvas_write(canvas, line.x + 2, line.y, end - line.x - 2, PLAIN, item->label);
    }
    return rows;
}

int panels_ledger(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_view *view = scene->view;
    int rows = 0;
    for (int i = 0; i < view->ledger_count && rows < area.h && !canvas->medium.lean; i++) {
        const struct sg_ledger_entry *entry = &view->ledger[i];
        if (!entry->floor_ms)
            continue;
        struct rect line = {area.x, area.y + rows++, area.w, 1};
        if (canvas_only_measures(canvas))
            continue;
        int end = canvas_print_right(canvas, line, entry->floor_ms > 0 ? SG_COLOR_PLANT : PLAIN,
                                     " %c%s", entry->floor_ms > 0 ? '+' : '-',
                                     clock_sand(abs(entry->floor_ms)).text);
        canvas_write(canvas, line.x, line.y, end - line.x, SG_COLOR_BONE, entry->cause);
    }
    return rows;
}
