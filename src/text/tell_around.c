/* The surroundings, in words. */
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
enum { NEAR_STEPS = 7, MOST_LISTED = 6 };

static bool is_open(const struct sg_view *view, struct sg_point at)
{
    return (view_cell(view, at).flags & (SG_KNOWN | IN_THE_WAY)) == SG_KNOWN;
}

void tell_place(const struct sg_view *view, struct sg_point at)
{
    struct sg_point way = sg_point_sub(at, view->at);
    int steps = sg_steps_between(view->at, at);
    if (steps == 0)
        printf("here");
    else if (!way.x || !way.y || abs(way.x) == abs(way.y))
        printf("%d %s", steps, sg_compass[sg_direction_to(view->at, at)]);
    else
        printf("%d %s %d %s", abs(way.y), way.y < 0 ? "north" : "south", abs(way.x),
               way.x < 0 ? "west" : "east");
}

static void tell_steps(const char *title, const struct sg_view *view, bool marked)
{
    int count = 0;
    for (int i = 0; i < SG_DIRECTIONS; i++) {
        struct sg_point next = sg_step(view->at, (enum sg_direction)i);
        if (is_open(view, next) && !(view_cell(view, next).flags & SG_MARKED) == !marked)
            printf("%s%s", count++ ? ", " : title, sg_compass[i]);
    }
    if (count)
        printf(".\n");
    else if (!marked)
        printf("%snone.\n", title);
}

static bool is_hazard(const struct sg_thing *thing)
{
    return (thing->cell.flags & (SG_HAZARD | SG_CREATURE)) == SG_HAZARD;
}

static void tell_hazards_beside(const struct sg_view *view)
{
    const char *last = NULL;
    for (const struct sg_thing *thing = view->things; thing < view->things + view->thing_count;
         thing++) {
        if (!is_hazard(thing) || sg_steps_between(view->at, thing->at) != 1)
            continue;
        if (!last || strcmp(last, thing->label) != 0)
            printf("%s%s", last ? "; " : "Hazards: ", thing->label);
        printf(", %s", sg_compass[sg_direction_to(view->at, thing->at)]);
        last = thing->label;
    }
    if (last)
        printf(".\n");
}

void tell_open_ways(const struct sg_view *view)
{
    int open = 0;
    for (int i = 0; i < SG_DIRECTIONS; i++) {
        struct sg_point next = sg_step(view->at, (enum sg_direction)i);
        open += is_open(view, next) && !(view_cell(view, next).flags & SG_MARKED);
    }
    if (open == SG_DIRECTIONS)
        printf("Open all round.\n");
    else
        tell_steps("Open: ", view, false);
    tell_steps("Marked for a blow: ", view, true);
    tell_hazards_beside(view);
}

static void tell_creature(const struct sg_view *view, const struct sg_thing *thing)
{
    printf("%s: %s, ", target_is_ally(thing->cell) ? "Ally" : "Enemy", thing->label);
    tell_place(view, thing->at);
    if (thing->max_hp)
        printf(", health %d of %d", thing->hp, thing->max_hp);
    bool intent_is_status = false;
    EACH (status, thing->statuses) {
        printf(", %s", status->label);
        if (status->turns)
            printf(" for %d turn%s", status->turns, sg_plural(status->turns));
        intent_is_status |= strcmp(status->label, thing->intent) == 0;
    }
    if (*thing->intent && !intent_is_status) /* on screen, a ! follows a marked attack */
        printf(", %.*s", (int)strcspn(thing->intent, "!"), thing->intent);
    if (thing->strikes_in)
        printf(", lands in %d turn%s", thing->strikes_in, sg_plural(thing->strikes_in));
    if (thing->threat)
        printf(", up to %d damage", thing->threat);
    printf(".\n");
}

/* Dangers come first, so that a listener need not sit through the list of creatures. */
void tell_threats(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (is_hazard(&view->things[i]) && sg_same_point(view->things[i].at, view->at))
            printf("Danger: %s where you stand.\n", view->things[i].label);
    if (view->hunter_turns)
        printf("Danger: your hunter moves at %d%% of your pace, and reaches you in %d turn%s if "
               "you stay.\n",
               view->hunter_speed, view->hunter_turns, sg_plural(view->hunter_turns));
    if (view_cell(view, view->at).flags & SG_MARKED)
        printf("Danger: a heavy blow is about to land where you stand.\n");
    if (view->in_peril)
        printf("Danger: you could die this turn%s.\n",
               view->last_life ? ", and that would end the run" : "");
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_CREATURE)
            tell_creature(view, &view->things[i]);
}

static bool is_newly_seen(const struct sg_view *view, const struct sg_thing *thing,
                          const struct sg_cell *since)
{
    if (thing->cell.flags & SG_CREATURE)
        return false;
    return !since || !(since[thing->at.y * view->width + thing->at.x].flags & SG_IN_SIGHT);
}

/* A room full of vases is one phrase: how many there are, and where the nearest is. */
void tell_things(const struct sg_view *view, const struct sg_cell *since)
{
    int told = 0;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        int before = 0, alike = 0;
        for (int j = 0; j < view->thing_count; j++)
            if (is_newly_seen(view, &view->things[j], since) &&
                strcmp(view->things[j].label, thing->label) == 0) {
                alike++;
                before += j < i;
            }
        if (!is_newly_seen(view, thing, since) || before)
            continue;
        printf("%s%s, ", told++ ? "; " : "You see: ", thing->label);
        tell_place(view, thing->at);
        if (alike > 1)
            printf(", and %d more", alike - 1);
    }
    if (told)
        printf(".\n");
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
        if (steps)
            printf("%d step%s, then ", steps, sg_plural(steps));
        char *name = view_cell(view, at).flags & SG_KNOWN ? scenery_name(game, at) : NULL;
        printf("%s%s.\n", name ? name : "unexplored",
               view_cell(view, at).flags & SG_HAZARD ? ", a hazard" : "");
        free(name);
    }
}

static bool is_marked(const struct sg_view *view, struct sg_point at)
{
    return view_cell(view, at).flags & SG_MARKED;
}

static void tell_nearest(const char *title, const struct sg_view *view,
                         bool (*counts)(const struct sg_view *view, struct sg_point at))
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

void tell_landmarks(const struct sg_view *view)
{
    int told = view->landmark_count;
    for (int i = 0; i < view->landmark_count; i++) {
        printf("%s: ", view->landmarks[i].label);
        tell_place(view, view->landmarks[i].at);
        printf(".\n");
    }
    for (int i = 0; i < view->width * view->height; i++)
        if (view->cells[i].flags & SG_TREASURE) {
            printf("a room with treasure, by your map: ");
            tell_place(view, (struct sg_point){i % view->width, i / view->width});
            printf(".\n");
            told++;
        }
    if (!told)
        printf("You know of no landmarks yet.\n");
}
