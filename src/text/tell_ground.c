/* The ground around the player, in words: where one can step, and what lies each way. */
#include "text/tell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/cell.h"
#include "command/scenery.h"
#include "command/target.h"
#include "command/words.h"
#include "grid/point.h"

enum { IN_THE_WAY = SG_WALL | SG_BREAKABLE | SG_CLOSED | SG_PIT | SG_HAZARD | SG_CREATURE };
enum { NEAR_STEPS = 7, MOST_LISTED = 9 };

typedef bool cell_test(const struct sg_view *view, struct sg_point at);

static bool is_open(const struct sg_view *view, struct sg_point at)
{
    return (view_cell(view, at).flags & (SG_KNOWN | IN_THE_WAY)) == SG_KNOWN;
}

static bool is_marked(const struct sg_view *view, struct sg_point at)
{
    return view_cell(view, at).flags & SG_MARKED;
}

/* An ally changes places with the player. */
static bool is_free_step(const struct sg_view *view, struct sg_point at)
{
    struct sg_cell cell = view_cell(view, at);
    return !is_marked(view, at) &&
           (is_open(view, at) || (target_is_ally(cell) && !(cell.flags & (SG_PIT | SG_HAZARD))));
}

static bool is_marked_step(const struct sg_view *view, struct sg_point at)
{
    return is_open(view, at) && is_marked(view, at);
}

static bool is_pit(const struct sg_view *view, struct sg_point at)
{
    return view_cell(view, at).flags & SG_PIT;
}

static void tell_steps(const char *title, const struct sg_view *view, cell_test *counts)
{
    int count = 0;
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        if (counts(view, sg_step(view->at, way)))
            printf("%s%s", count++ ? ", " : title, sg_compass[way]);
    if (count)
        printf(".\n");
}

static void tell_hazards_beside(const struct sg_view *view)
{
    const char *last = NULL;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!scenery_is_hazard(thing) || sg_steps_between(view->at, thing->at) != 1)
            continue;
        if (!last || strcmp(last, thing->label) != 0)
            printf("%s%s", last ? "; " : "Hazards: ", thing->label);
        printf(", %s", sg_compass[sg_direction_to(view->at, thing->at)]);
        last = thing->label;
    }
    if (last)
        printf(".\n");
}

/* Why the player cannot take even a step onto open ground, or NULL. */
static const char *hindrance(struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    const char *refusal = NULL;
    for (enum sg_direction way = SG_N; way <= SG_NW; way++) {
        if (!is_open(view, sg_step(view->at, way)))
            continue;
        const struct sg_preview *step =
            sg_game_preview(game, &(struct sg_command){.verb = SG_MOVE, .direction = way});
        refusal = step->result == SG_REFUSED ? step->text : NULL;
        if (!refusal)
            break;
    }
    return refusal;
}

void tell_open_ways(struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    const char *refusal = hindrance(game);
    int open = 0;
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        open += is_free_step(view, sg_step(view->at, way));
    if (refusal)
        printf("%s\n", refusal);
    else if (open == 0 || open == SG_DIRECTIONS)
        printf(open ? "Open all round.\n" : "Open: none.\n");
    else
        tell_steps("Open: ", view, is_free_step);
    tell_steps("Marked for a blow: ", view, is_marked_step);
    tell_steps("A drop: ", view, is_pit);
    tell_hazards_beside(view);
}

/* Names what is not bare floor on the way, such as water or oil, where each stretch of it starts.
 */
static void tell_underfoot(const struct sg_game *game, enum sg_direction way, int steps)
{
    const struct sg_view *view = sg_game_view(game);
    struct sg_point at = view->at;
    char glyph = '.';
    for (int step = 1; step <= steps; step++) {
        at = sg_step(at, way);
        if (view_cell(view, at).glyph == glyph)
            continue;
        glyph = view_cell(view, at).glyph;
        char *name = scenery_name(game, at);
        printf(", %s at %d", name, step);
        free(name);
    }
}

void tell_directions(const struct sg_game *game)
{
    const struct sg_view *view = sg_game_view(game);
    for (int i = 0; i < SG_DIRECTIONS; i++) {
        struct sg_point at = view->at;
        int steps = 0;
        while (is_open(view, at = sg_step(at, (enum sg_direction)i)))
            steps++;
        printf("%c%s: ", sg_compass[i][0] - 'a' + 'A', sg_compass[i] + 1);
        if (steps) {
            printf("%d step%s", steps, sg_plural(steps));
            tell_underfoot(game, (enum sg_direction)i, steps);
            printf(", then ");
        }
        char *name = view_cell(view, at).flags & SG_KNOWN ? scenery_name(game, at) : NULL;
        printf("%s%s.\n", name ? name : "unexplored",
               view_cell(view, at).flags & SG_HAZARD ? ", a hazard" : "");
        free(name);
    }
}

static void tell_nearest(const char *title, const struct sg_view *view, cell_test *counts)
{
    int found = 0;
    for (int steps = 0; steps <= NEAR_STEPS; steps++)
        for (int y = view->at.y - steps; y <= view->at.y + steps; y++)
            for (int x = view->at.x - steps; x <= view->at.x + steps; x++) {
                struct sg_point at = {x, y};
                if (sg_steps_between(view->at, at) != steps || !counts(view, at) ||
                    found++ >= MOST_LISTED)
                    continue;
                printf("%s", found > 1 ? "; " : title);
                tell_place(view, at);
            }
    if (found > MOST_LISTED)
        printf("; and %d more", found - MOST_LISTED);
    if (found)
        printf(".\n");
}

void tell_pillars_and_marks(const struct sg_view *view)
{
    tell_nearest("Pillars: ", view, scenery_is_pillar);
    tell_nearest("Marked for a blow: ", view, is_marked);
}
