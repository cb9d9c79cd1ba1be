#include "tui/scene/sidebar.h"

#include "base/number.h"
#include "tui/scene/gauges.h"
#include "tui/scene/minimap.h"
#include "tui/scene/panels.h"
#include "tui/scene/roster.h"

enum { NARROW = 29, BROAD = 34, GUTTER = 3, BROAD_FROM = 110, DOUBLE_FROM = 160 };
enum { LEAST_MINIMAP_ROWS = 4, USUAL_MINIMAP_ROWS = 7 };

/* From top to bottom. Those from PACK on stand at the foot, so that creatures which come and go
 * move nothing else. */
enum section { POWERS, SKILLS, CREATURES, PACK, LEDGER, RELICS, GOALS, MINIMAP };
enum { SECTIONS = MINIMAP + 1, ALL = 1000 };

static int draw_minimap(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    if (!scene->settings->options[SET_MINIMAP] || area.h < LEAST_MINIMAP_ROWS)
        return 0;
    area.h = sg_clamp(minimap_rows(scene->view, area.w), LEAST_MINIMAP_ROWS, area.h);
    if (!canvas_only_measures(canvas))
        minimap_draw(scene->view, scene->minimap, canvas, area);
    return area.h;
}

static const struct panel {
    int (*draw)(const struct scene *scene, struct canvas *canvas, struct rect area);
    const char *heading;
    bool aside; /* it goes in the second column, if there is one */
} panels[SECTIONS] = {
    [POWERS] = {panels_powers, "The glass", false},
    [SKILLS] = {panels_skills, "Skills", false},
    [CREATURES] = {roster_draw, "In sight", false},
    [PACK] = {panels_pack, "Pack", true},
    [LEDGER] = {panels_ledger, "Sand on this floor", true},
    [RELICS] = {panels_relics, "Relics", true},
    [GOALS] = {panels_goals, "Goals", false},
    [MINIMAP] = {draw_minimap, "Floor", false},
};

/* Rows are handed out in this order: each section may grow to so many. */
static const struct claim {
    enum section section;
    int rows;
    bool luxury; /* only in a large window */
} claims[] = {
    {POWERS, ALL, false}, {CREATURES, ALL, false}, {SKILLS, ALL, false},
    {GOALS, 1, false},    {RELICS, 1, false},      {MINIMAP, USUAL_MINIMAP_ROWS, false},
    {GOALS, ALL, false},  {RELICS, 4, false},      {MINIMAP, ALL, true},
    {RELICS, ALL, false}, {PACK, ALL, true},       {LEDGER, ALL, true},
};

enum column { ONLY_COLUMN, FIRST_COLUMN, SECOND_COLUMN };

/* Sections are measured by drawing them on a canvas of no size. */
static void share_rows(const struct scene *scene, struct medium medium, struct rect area,
                       enum column column, int rows[SECTIONS])
{
    struct canvas nowhere = {.medium = medium};
    int spare = area.h, headed = scene_is_roomy(scene);
    for (int i = 0; i < COUNT_OF(claims); i++) {
        enum section section = claims[i].section;
        if (column != ONLY_COLUMN && panels[section].aside != (column == SECOND_COLUMN))
            continue;
        if (claims[i].luxury && !headed && column == ONLY_COLUMN)
            continue;
        int heading = headed && !rows[section], room = rows[section] + spare - heading;
        struct rect offer = {.w = area.w, .h = sg_min(claims[i].rows, room)};
        int taken = offer.h > rows[section] ? panels[section].draw(scene, &nowhere, offer) : 0;
        if (taken > rows[section]) {
            spare -= taken - rows[section] + heading;
            rows[section] = taken;
        }
    }
}

static void draw_column(const struct scene *scene, struct canvas *canvas, struct rect area,
                        enum column column)
{
    int rows[SECTIONS] = {0}, headed = scene_is_roomy(scene), spare = area.h, y = area.y;
    share_rows(scene, canvas->medium, area, column, rows);
    for (int i = 0; i < SECTIONS; i++)
        spare -= rows[i] ? rows[i] + headed : 0;
    for (int i = 0; i < SECTIONS; i++) {
        y += i == PACK && column != SECOND_COLUMN ? spare : 0;
        if (!rows[i])
            continue;
        if (headed) {
            canvas_rule(canvas, (struct rect){area.x, y, area.w, 1});
            canvas_print(canvas, area.x, y++, FADED, "%s ", panels[i].heading);
        }
        y += panels[i].draw(scene, canvas, (struct rect){area.x, y, area.w, rows[i]});
    }
}

int sidebar_width(int columns)
{
    return columns >= DOUBLE_FROM  ? BROAD + GUTTER + NARROW
           : columns >= BROAD_FROM ? BROAD
                                   : NARROW;
}

void sidebar_draw(const struct scene *scene, struct canvas *canvas, struct rect area)
{
    bool doubled = area.w > BROAD;
    if (doubled) {
        draw_column(scene, canvas, (struct rect){area.x + BROAD + GUTTER, area.y, NARROW, area.h},
                    SECOND_COLUMN);
        area.w = BROAD;
    }
    int taken = gauges_draw(scene, canvas, area);
    draw_column(scene, canvas, (struct rect){area.x, area.y + taken, area.w, area.h - taken},
                doubled ? FIRST_COLUMN : ONLY_COLUMN);
}
