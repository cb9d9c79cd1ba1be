#include "tui/scene/sightings.h"

#include <stdio.h>

#include "base/vec.h"
#include "grid/point.h"

/* It is in sight again, in whatever guise, or was seen to die. */
static bool is_accounted_for(const struct sg_view *view, const struct last_seen *enemy)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].id == enemy->id)
            return true;
    for (int i = 0; i < view->event_count; i++) {
        const struct sg_event *event = &view->events[i];
        bool took_its_place = event->kind == SG_EVENT_APPEAR && sg_same_point(event->at, enemy->at);
        if (took_its_place || (event->whom == enemy->id &&
                               (event->kind == SG_EVENT_DEATH || event->kind == SG_EVENT_FALL)))
            return true;
    }
    return false;
}

void sightings_note(struct sightings *sightings, const struct sg_view *view)
{
    bool goes_on = view->depth == sightings->depth && view->deaths == sightings->deaths &&
                   view->turn >= sightings->turn && view->state == SG_PLAYING;
    for (int i = 0; i < view->cue_count; i++)
        goes_on &= view->cues[i].kind != SG_CUE_TURN_BACK;
    struct sightings now = {.depth = view->depth, .deaths = view->deaths, .turn = view->turn};
    for (int i = 0; i < view->thing_count && now.count < MOST_SIGHTINGS; i++) {
        const struct sg_thing *thing = &view->things[i];
        /* The first release recorded no ids. */
        if (!(thing->cell.flags & SG_HOSTILE) || !thing->awake || !thing->id)
            continue;
        struct last_seen *enemy = &now.enemies[now.count++];
        *enemy = (struct last_seen){.id = thing->id, .turn = view->turn, .at = thing->at};
        snprintf(enemy->label, sizeof enemy->label, "%s", thing->label);
    }
    for (int i = 0; goes_on && i < sightings->count && now.count < MOST_SIGHTINGS; i++) {
        struct last_seen enemy = sightings->enemies[i];
        enemy.lost = true;
        if (view->turn - enemy.turn <= SIGHTING_TURNS && !sg_same_point(enemy.at, view->at) &&
            !is_accounted_for(view, &enemy))
            now.enemies[now.count++] = enemy;
    }
    *sightings = now;
}
