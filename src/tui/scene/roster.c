#include "tui/scene/roster.h"

#include <stdio.h>

#include "base/number.h"
#include "command/target.h"
#include "tui/scene/gauges.h"
#include "tui/scene/lighting.h"
#include "tui/scene/marks.h"

enum rank { RANK_HUNTER, RANK_ENEMY, RANK_ALLY, RANK_NONE };
enum { MOST_LOST_ROWS = 2 }; /* the map shows them all */

static enum rank rank_of(const struct sg_thing *thing)
{
    return !(thing->cell.flags & SG_CREATURE) ? RANK_NONE
           : thing->hunter                    ? RANK_HUNTER
           : target_is_ally(thing->cell)      ? RANK_ALLY
                                              : RANK_ENEMY;
}

static bool has_twin(const struct sg_view *view, const struct sg_thing *creature)
{
    for (int i = 0; i < view->thing_count; i++)
        if (&view->things[i] != creature && view->things[i].cell.glyph == creature->cell.glyph)
            return true;
    return false;
}

/* Adds how many cells a place lies from the player, such as " 2n1e". */
static void add_bearing(struct text *words, const struct canvas *canvas, struct sg_point by)
{
    static const char *const ways[][4] = {{"n", "s", "w", "e"}, {"↑", "↓", "←", "→"}};
    sg_text_add(words, " ");
    if (by.y)
        sg_text_add(words, "%d%s", abs(by.y), ways[canvas->medium.unicode][by.y > 0]);
    if (by.x)
        sg_text_add(words, "%d%s", abs(by.x), ways[canvas->medium.unicode][2 + (by.x > 0)]);
}

/* Those that fit whole, and then a + if there are more. Returns the column after the last. */
static int draw_statuses(const struct sg_items *statuses, struct canvas *canvas, struct rect line,
                         bool with_turns)
{
    int x = line.x - 1, end = line.x + line.w;
    EACH (status, *statuses) {
        char *words = with_turns && status->turns ? sg_format("%s %d", status->label, status->turns)
                                                  : sg_copy_string(status->label);
        bool fits = status == statuses->items || x + 2 + canvas_columns(words) < end;
        x = canvas_write(canvas, x + 1, line.y, end - x - 1, status->color, fits ? words : "+");
        free(words);
        if (!fits)
            break;
    }
    return x;
}

static style intent_look(const struct sg_thing *creature)
{
    return target_is_ally(creature->cell) ? SG_COLOR_CRYSTAL
           : creature->threat             ? SG_COLOR_BLOOD | BOLD
           : creature->awake              ? SG_COLOR_SAND
                                          : SG_COLOR_BONE;
}

/* A label that is too long loses its first words, since the noun comes last. An elite's loses its
 * end instead, since its letter does not tell its affix. Returns the column after it. */
static int draw_label(const struct sg_thing *creature, struct canvas *canvas, struct rect line,
                      style look)
{
    const char *label = creature->label;
    while (!creature->elite && canvas_columns(label) > line.w && strchr(label, ' '))
        label = strchr(label, ' ') + 1;
    return canvas_write(canvas, line.x, line.y, line.w, look, label);
}

/* Where there is no row to spare for its statuses, they take the place of its name. Their turns are
 * left out, since a second number would run into its health. */
static void draw_creature(const struct scene *scene, struct canvas *canvas, struct rect line,
                          const struct sg_thing *creature, bool cramped)
{
    if (canvas_only_measures(canvas))
        return;
    const struct sg_view *view = scene->view;
    bool ally = target_is_ally(creature->cell);
    bool pointed_at = scene->focus && sg_same_point(*scene->focus, creature->at);
    struct text bearing = {0};
    if (has_twin(view, creature))
        add_bearing(&bearing, canvas, sg_point_sub(creature->at, view->at));
    char health[16] = "";
    if (creature->max_hp)
        snprintf(health, sizeof health, " %d", creature->hp);
    canvas_put(canvas, line.x, line.y, lighting_creature(creature, canvas->medium),
               creature->cell.glyph);
    int end = canvas_print_right(canvas, line,
                                 creature->threat ? intent_look(creature)
                                                  : scene_trim(canvas, intent_look(creature)),
                                 creature->strikes_in > 1 ? " %s %d" : " %s",
                                 ally ? "ally" : creature->intent, creature->strikes_in);
    struct rect name = {line.x + 2, line.y, 0, 1};
    name.w = end - name.x - (int)strlen(health) - canvas_columns(sg_text_string(&bearing));
    int x = cramped && creature->statuses.count
                ? draw_statuses(&creature->statuses, canvas, name, false)
                : draw_label(creature, canvas, name, pointed_at ? PLAIN | REVERSE : PLAIN);
    x = canvas_print(canvas, x, line.y, PLAIN, "%s", health);
    canvas_print(canvas, x, line.y, scene_trim(canvas, SG_COLOR_BONE), "%s",
                 sg_text_string(&bearing));
    sg_text_free(&bearing);
    if (canvas->medium.rich && creature->max_hp) {
        name.w = line.w - 2;
        canvas_shade(canvas, name, canvas->medium.light ? 255 : 234);
        name.w = gauges_filled(creature->hp, creature->max_hp, name.w);
        canvas_shade(canvas, name,
                     lighting_tint(ally              ? SG_COLOR_CRYSTAL
                                   : creature->awake ? SG_COLOR_BLOOD
                                                     : SG_COLOR_PLAIN,
                                   canvas->medium));
    }
}

static void draw_pursuit(const struct sg_view *view, struct canvas *canvas, struct rect line)
{
    canvas_print_right(canvas, line, SG_COLOR_BLOOD | BOLD, "speed %d%%, here in %d turn%s",
                       view->hunter_speed, view->hunter_turns, sg_plural(view->hunter_turns));
}

static int draw_lost(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    int rows = 0;
    for (int i = 0; i < scene->sightings.count && rows < sg_min(area.h, MOST_LOST_ROWS); i++) {
        const struct last_seen *enemy = &scene->sightings.enemies[i];
        if (!enemy->lost)
            continue;
        struct rect line = {area.x, area.y + rows++, area.w, 1};
        canvas_put(canvas, line.x, line.y, SG_COLOR_BLOOD, MARK_LAST_SEEN);
        int end = canvas_print_right(canvas, line, scene_trim(canvas, FADED), " last seen");
        canvas_write(canvas, line.x + 2, line.y, end - line.x - 2, scene_trim(canvas, FADED),
                     enemy->label);
    }
    return rows;
}

int roster_draw(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    const struct sg_view *view = scene->view;
    int spare = area.h - (view->hunter_turns > 0);
    for (int i = 0; i < view->thing_count; i++)
        spare -= rank_of(&view->things[i]) != RANK_NONE;
    struct rect line = {area.x, area.y, area.w, 1};
    int end = area.y + area.h - (spare < 0);
    for (enum rank rank = RANK_HUNTER; rank < RANK_NONE; rank++) {
        for (int i = 0; i < view->thing_count && line.y < end; i++) {
            const struct sg_thing *thing = &view->things[i];
            if (rank_of(thing) != rank)
                continue;
            draw_creature(scene, canvas, line, thing, spare <= 0);
            line.y++;
            if (rank == RANK_HUNTER && view->hunter_turns && line.y < end) {
                draw_pursuit(view, canvas, line);
                line.y++;
            }
            if (thing->statuses.count && spare > 0) {
                draw_statuses(&thing->statuses, canvas,
                              (struct rect){line.x + 2, line.y++, line.w - 2, 1}, true);
                spare--;
            }
        }
    }
    if (spare < 0 && area.h > 0)
        canvas_print(canvas, line.x + 2, line.y++, SG_COLOR_BLOOD | BOLD, "and %d more", 1 - spare);
    line.h = area.y + area.h - line.y;
    return line.y - area.y + draw_lost(scene, canvas, line);
}
