#include "game/hourglass.h"

#include "base/number.h"
#include "game/floors.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/harm.h"
#include "world/log.h"
#include "world/phrase.h"
#include "world/rule.h"

enum { LONGEST_SPLIT_MS = 1000000000, HUNTER_DISTANCE = 8, DEAREST_ACTION_MS = INT16_MAX * 100 };

int sg_sand_for(const struct sg_game *game, int time)
{
    int64_t ms = game->mode->clock == CLOCK_TURNS ? (int64_t)time * game->mode->turn_ms / TURN : 0;
    return (int)(ms < DEAREST_ACTION_MS ? ms : DEAREST_ACTION_MS);
}

bool sg_sand_alarm(const struct sg_game *game, int before_ms)
{
    static const int marks_ms[] = {30000, 10000};
    for (int i = 0; i < COUNT_OF(marks_ms); i++)
        if (before_ms > marks_ms[i] && game->world->state.sand_ms <= marks_ms[i])
            return true;
    return false;
}

struct entity *sg_hunter_in(const struct world *world, const struct mode_spec *mode)
{
    const entity_list *all = &world->roster.all;
    for (int i = all->count - 1; mode->hunter && sg_is_summoned(world, all->items[i]); i--)
        if (all->items[i]->prototype == &mode->hunter->prototype &&
            sg_grid_has(&world->cells, all->items[i]->at))
            return all->items[i];
    return NULL;
}

struct entity *sg_find_hunter(const struct sg_game *game)
{
    return sg_hunter_in(game->world, game->mode);
}

static bool is_fighting(const struct world *world)
{
    EACH (actor, world->actors)
        if (sg_within((*actor)->at, world->player->at, SIGHT_RADIUS) &&
            sg_witnessed(world, *actor) && sg_is_hostile(world, *actor) &&
            sg_stance(world, *actor).intent != INTENT_SLEEP)
            return true;
    return false;
}

enum cause sg_cause_of(const struct sg_game *game, const struct order *order)
{
    if (order->command.verb == SG_POWER)
        return CAUSE_POWERS;
    if (order->command.verb == SG_BUY)
        return order->sand_ms < 0 ? CAUSE_LOANS : CAUSE_PURCHASES;
    if (is_fighting(game->world) || (order->volley.cells.count && order->command.verb != SG_USE))
        return CAUSE_FIGHTING;
    if (order->deed == DEED_OTHER || !order->time)
        return CAUSE_LINGERING;
    return sg_grid_any(&game->memory.trodden, order->lands, 1) ? CAUSE_RETRACING : CAUSE_WALKING;
}

int sg_split_ms(const struct sg_game *game)
{
    int64_t ms = 0;
    for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (sg_counts_in_split(cause))
            ms += (int64_t)game->ledger_before.ms[cause] - game->world->ledger.ms[cause];
    return ms < 0 ? 0 : ms > LONGEST_SPLIT_MS ? LONGEST_SPLIT_MS : (int)ms;
}

/* It comes from the side with the most room, so that it starts as far off as the floor allows. */
static int far_side(int from, int size)
{
    return sg_clamp(from + (2 * from < size ? HUNTER_DISTANCE : -HUNTER_DISTANCE), 0, size - 1);
}

static void loose_hunter(struct sg_game *game)
{
    struct world *world = game->world;
    struct entity *hunter = sg_spawn(world, &game->mode->hunter->prototype);
    struct sg_point from = world->player->at;
    hunter->due = world->state.now + TURN;
    sg_say(world, SG_TONE_MILESTONE,
           "The last grain falls. %s is coming: find gold, or the stairs!",
           sg_title(world, hunter).words);
    sg_place(world, hunter,
             (struct sg_point){far_side(from.x, world->cells.width),
                               far_side(from.y, world->cells.height)});
    sg_notice(world, hunter, ON_APPEAR, NULL);
}

void sg_hourglass_check(struct sg_game *game, int before_ms)
{
    struct world *world = game->world;
    int sand_ms = world->state.sand_ms;
    if (game->mode->clock == CLOCK_NONE)
        return;
    if (sg_sand_alarm(game, before_ms) && sand_ms > 0)
        sg_say(world, SG_TONE_BAD, "Only %s of sand is left.", sg_seconds(sand_ms).words);
    if (!game->mode->hunter) {
        if (sand_ms <= 0) {
            sg_say(world, SG_TONE_MILESTONE, "The last grain falls.");
            sg_lose(game, SG_LOST_TO_CLOCK);
        }
        return;
    }
    struct entity *hunter = sg_find_hunter(game);
    if (sand_ms < 0 && !hunter) {
        loose_hunter(game);
    } else if (sand_ms > 0 && hunter) {
        sg_say(world, SG_TONE_GOOD, "%s sinks back into the stone.", sg_title(world, hunter).words);
        sg_dissolve(world, hunter);
    }
}
