/* The creatures and things around the player, in words. */
#include "text/tell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/cell.h"
#include "command/scenery.h"
#include "command/target.h"
#include "command/words.h"
#include "grid/point.h"

enum { MOST_PLACES = 6 };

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
        if (scenery_is_hazard(&view->things[i]) && sg_same_point(view->things[i].at, view->at))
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
        if (view->things[i].cell.flags & SG_CREATURE && !target_is_ally(view->things[i].cell))
            tell_creature(view, &view->things[i]);
}

void tell_allies(const struct sg_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (target_is_ally(view->things[i].cell))
            tell_creature(view, &view->things[i]);
}

void tell_allies_briefly(const struct sg_view *view)
{
    int told = 0;
    for (int i = 0; i < view->thing_count; i++) {
        if (!target_is_ally(view->things[i].cell))
            continue;
        printf("%s%s, ", told++ ? "; " : "With you: ", view->things[i].label);
        tell_place(view, view->things[i].at);
    }
    if (told)
        printf(".\n");
}

static bool is_newly_seen(const struct sg_view *view, const struct sg_thing *thing,
                          const struct sg_cell *since)
{
    if (thing->cell.flags & SG_CREATURE)
        return false;
    return !since || !(since[thing->at.y * view->width + thing->at.x].flags & SG_IN_SIGHT);
}

static bool is_same_sight(const struct sg_view *view, int a, int b, const struct sg_cell *since)
{
    return is_newly_seen(view, &view->things[b], since) &&
           strcmp(view->things[a].label, view->things[b].label) == 0;
}

/* A room full of vases is one phrase: where the nearest are, and how many more there are. */
static void tell_kind(const struct sg_view *view, int first, const struct sg_cell *since)
{
    int alike = 0, most = since ? 1 : MOST_PLACES;
    for (int i = first; i < view->thing_count; i++) {
        if (!is_same_sight(view, first, i, since) || alike++ >= most)
            continue;
        printf("%s", alike > 1 ? " and " : ", ");
        tell_place(view, view->things[i].at);
    }
    if (alike > most)
        printf(", and %d more", alike - most);
}

void tell_things(const struct sg_view *view, const struct sg_cell *since)
{
    int told = 0;
    for (int i = 0; i < view->thing_count; i++) {
        bool first = is_newly_seen(view, &view->things[i], since);
        for (int before = 0; before < i && first; before++)
            first = !is_same_sight(view, i, before, since);
        if (!first)
            continue;
        printf("%s%s", told++ ? "; " : "You see: ", view->things[i].label);
        tell_kind(view, i, since);
    }
    if (told)
        printf(".\n");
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
