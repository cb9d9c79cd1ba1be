/* What a command would do, in words. */
#include "text/tell.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "command/cell.h"
#include "command/power.h"
#include "command/target.h"
#include "grid/point.h"

static void tell_route(const struct sg_view *view, const struct sg_preview *preview)
{
    struct sg_point at = view->at;
    for (int i = 0, legs = 0; i < preview->cell_count;) {
        enum sg_direction direction = sg_direction_to(at, preview->cells[i]);
        int steps = 0;
        for (; i < preview->cell_count && sg_direction_to(at, preview->cells[i]) == direction;
             i++) {
            steps += sg_steps_between(at, preview->cells[i]);
            at = preview->cells[i];
        }
        if (steps)
            printf("%s%d %s", legs++ ? ", " : "The way: ", steps, sg_compass[direction]);
    }
    if (!sg_same_point(at, view->at))
        printf(".\n");
}

static void tell_damage(int least, int most)
{
    printf(least == most ? "%d damage" : "%d to %d damage", least, most);
}

/* The player's damage is left to tell_danger(). */
static void tell_hit(const struct sg_view *view, const struct sg_thing *thing,
                     const struct sg_hit *hit)
{
    if (!thing && !hit->healing && !hit->status)
        return;
    printf("Hits: %s%s, ", thing && target_is_ally(thing->cell) ? "your " : "",
           thing ? thing->label : "you");
    tell_place(view, hit->at);
    if (thing && hit->most) {
        printf(", takes ");
        tell_damage(hit->least, hit->most);
    }
    if (hit->healing)
        printf(", heals %d", hit->healing);
    if (hit->status && !hit->dies)
        printf(", gains %s", hit->status);
    if (hit->falls) {
        printf(", falls into the pit");
    } else if (thing && !hit->dies && !sg_same_point(hit->at, hit->lands)) {
        printf(", ends up ");
        tell_place(view, hit->lands);
    }
    if (thing && hit->may_die)
        printf(", %s %s", hit->dies ? "will" : "may",
               thing->cell.flags & SG_CREATURE ? "die" : "break");
    printf(".\n");
}

static void tell_danger(const struct sg_preview *preview)
{
    if (preview->back_most) {
        printf("You would take ");
        tell_damage(preview->back_least, preview->back_most);
        printf(".\n");
    }
    if (preview->threat > preview->back_most)
        printf("You risk %d damage this turn.\n", preview->threat);
    if (preview->in_peril)
        printf("Danger: you could die.\n");
}

static void tell_past(const struct sg_view *view, const struct sg_preview *past)
{
    printf("You would be back ");
    tell_place(view, past->lands);
    printf(", with health %d.\n", past->hp);
    for (int i = 0; i < past->hit_count; i++) {
        const struct sg_hit *hit = &past->hits[i];
        const struct sg_thing *thing = target_at(view, hit->at);
        if (!thing || sg_same_point(hit->at, view->at))
            continue;
        printf("%s%s would be ", thing->proper ? "" : "The ", thing->label);
        tell_place(&(struct sg_view){.at = past->lands}, hit->lands);
        printf(" of you, with health %d.\n", thing->hp + hit->healing);
    }
}

static void tell_future(const struct sg_view *view, enum sg_verb verb,
                        const struct sg_preview *preview)
{
    if (verb == SG_TRAVEL || verb == SG_EXPLORE) {
        tell_route(view, preview);
    } else if (preview->stumbles || !sg_same_point(preview->lands, view->at)) {
        printf("You would %s ", preview->stumbles ? "stumble, and end up" : "end up");
        tell_place(view, preview->lands);
        printf("%s.\n", view_cell(view, preview->lands).flags & SG_MARKED ? ", under a blow" : "");
    }
    for (int i = 0; i < preview->hit_count; i++)
        tell_hit(view, target_of_hit(view, preview, &preview->hits[i]), &preview->hits[i]);
}

void tell_preview(struct sg_game *game, const struct sg_command *command)
{
    const struct sg_view *view = sg_game_view(game);
    const struct sg_preview *preview = sg_game_preview(game, command);
    if (preview->text)
        printf("%s%s\n", preview->result == SG_CONFIRM ? "You would be asked: " : "",
               preview->text);
    if (preview->result == SG_REFUSED)
        return;
    if (command->verb == SG_POWER && view->powers[command->index].undoes)
        tell_past(view, preview);
    else
        tell_future(view, command->verb, preview);
    if (command->verb == SG_TRAVEL && !(view_cell(view, command->target).flags & SG_KNOWN))
        printf("From there the way is unknown, so the cost is a guess.\n");
    if (preview->digs)
        printf("%s, after %d cell%s.\n",
               power_breach_words(power_breach(view, command->direction, preview->digs)),
               preview->digs, sg_plural(preview->digs));
    tell_danger(preview);
    printf("It %s %.1f seconds of sand", preview->sand_ms < 0 ? "gains" : "costs",
           abs(preview->sand_ms) / 1000.0);
    if (preview->energy)
        printf(" and takes %d energy", preview->energy);
    printf(".\n");
}
