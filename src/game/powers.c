#include "game/powers.h"

#include <string.h>

#include "base/number.h"
#include "game/copy.h"
#include "game/history.h"
#include "game/hourglass.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/counter.h"
#include "world/log.h"
#include "world/rule.h"

enum { MOST_DOUBLINGS = 9 };

/* What a power is like just now. */
struct terms {
    struct look_query look;
    struct aim_query aim;
    int price_ms, turns_back;
};

/* They are kept among the floor's counters, under the power's name. */
int sg_power_uses(const struct world *world, const struct entity_spec *power)
{
    return sg_counter(world, NULL, power->prototype.name);
}

void sg_set_power_uses(struct world *world, const struct entity_spec *power, int uses)
{
    sg_counter_set(world, NULL, power->prototype.name, sg_min(uses, MOST_DOUBLINGS));
}

static struct terms terms_of(const struct world *world, const struct entity_spec *power)
{
    struct entity *specimen = sg_entity_new(&power->prototype);
    struct power_query query = {0};
    sg_ask_power(world, specimen, &query);
    int percent = sg_clamp(sg_stat(world, world->player, STAT_POWER_PRICE, 100), 10, 300);
    struct terms terms = {sg_look(world, specimen), sg_aim(world, world->player, specimen),
                          query.price_ms / 100 * percent
                              << sg_min(sg_power_uses(world, power), MOST_DOUBLINGS),
                          query.turns_back};
    free(specimen);
    return terms;
}

bool sg_mode_turns_back(const struct world *world, const struct mode_spec *mode)
{
    EACH (power, mode->powers)
        if (terms_of(world, *power).turns_back)
            return true;
    return false;
}

/* Why it cannot be used now, or NULL. */
static const char *refusal_of(const struct sg_game *game, const struct terms *terms)
{
    const struct world *world = game->world;
    if (world->state.sand_ms < terms->price_ms && game->mode->clock != CLOCK_NONE &&
        !sg_is(world, world->player, STAT_DEBT_POWERS))
        return world->state.sand_ms < 0 ? "The glass has no power for a debtor."
                                        : "There is not sand enough for that.";
    if (terms->turns_back && !sg_history_length(&game->history))
        return "There is nothing to undo: the glass does not turn back past stairs, a purchase or "
               "a death.";
    return terms->aim.refusal;
}

/* A power is an entity only while it is being used. `from` is where the player stood before. */
static bool take_effect(struct world *world, const struct entity_spec *spec,
                        enum sg_direction direction, struct sg_point from)
{
    struct entity *power = sg_spawn(world, &spec->prototype);
    struct aim_query aim = sg_aim(world, world->player, power);
    struct volley volley = sg_volley(world, &aim, sg_step(world->player->at, direction));
    bool worked = sg_unleash(world, world->player, power, &volley);
    sg_notice_event(world, world->player,
                    (struct notice_event){.occasion = ON_POWER, .other = power, .at = from});
    sg_destroy(world, power);
    return worked;
}

static void use(struct sg_game *game, const struct order *order)
{
    const struct entity_spec *power = game->mode->powers.items[order->command.index];
    struct sg_point from = game->world->player->at;
    sg_set_power_uses(game->world, power, sg_power_uses(game->world, power) + 1);
    if (order->turns_back) {
        sg_turn_back(game, order->turns_back);
        sg_say(game->world, SG_TONE_GOOD, "The sand runs backwards, and the floor with it.");
    }
    sg_cue(game->world, order->turns_back ? SG_CUE_TURN_BACK : SG_CUE_POWER, from);
    take_effect(game->world, power, order->command.direction, from);
}

static bool rehearse(const struct sg_game *game, struct order *order)
{
    struct world *copy = sg_world_clone(game->world);
    copy->luck = LUCK_WORST;
    bool worked = take_effect(copy, game->mode->powers.items[order->command.index],
                              order->command.direction, copy->player->at);
    order->lands = copy->player->at;
    sg_world_free(copy);
    return worked;
}

int sg_power_digs(const struct sg_game *game, const struct sg_command *command)
{
    const struct entity_spec *power = game->mode->powers.items[command->index];
    if (terms_of(game->world, power).aim.target == TARGET_SELF)
        return 0;
    struct world *known = sg_known_world(game, TRIAL_REACH);
    enum sg_direction way = command->direction;
    struct sg_point from = known->player->at, at = sg_step(from, way);
    int rock = 0, dug = 0;
    for (; sg_grid_has(&known->cells, at); at = sg_step(at, way), rock++) {
        if (sg_grid_any(&game->memory.ways, at, WAY_UNKNOWN))
            sg_set_terrain(known, at, known->floor->wall);
        if (!sg_cell_is(known, at, CELL_WALL))
            break;
    }
    known->luck = LUCK_WORST;
    take_effect(known, power, way, from);
    for (at = sg_step(from, way); dug < rock && !sg_cell_is(known, at, CELL_WALL);
         at = sg_step(at, way))
        dug++;
    sg_world_free(known);
    return dug;
}

void sg_judge_power(struct sg_game *game, struct order *order)
{
    int index = order->command.index;
    if (index < 0 || index >= game->mode->powers.count) {
        sg_refuse(order, game->mode->powers.count ? "The glass has no such power."
                                                  : "The glass has no powers in this run.");
        return;
    }
    struct terms terms = terms_of(game->world, game->mode->powers.items[index]);
    order->carry_out = use;
    order->turns_back = terms.turns_back;
    order->time = terms.aim.time;
    order->deed = order->time ? DEED_OTHER : game->world->state.last_deed;
    order->sand_ms = game->mode->clock == CLOCK_NONE ? 0 : terms.price_ms;
    if (refusal_of(game, &terms))
        sg_refuse(order, "%s", refusal_of(game, &terms));
    else if (!terms.turns_back && !rehearse(game, order))
        sg_refuse(order, "%s would do nothing %s.", terms.look.label,
                  terms.aim.target == TARGET_SELF ? "just now" : "that way");
    else if (!sg_same_point(order->lands, game->world->player->at))
        sg_warn_of_hazard(game, order);
}

/* Its own words, and then those of its parts, as one paragraph. */
static const char *description_of(struct sg_game *game, const struct entity_spec *power,
                                  const struct terms *terms)
{
    struct entity *specimen = sg_entity_new(&power->prototype);
    struct text text = {0};
    sg_ask_describe(game->world, specimen, &(struct describe_query){game->world->player, &text});
    sg_text_add(&text, "%s", terms->look.description ? terms->look.description : "");
    for (char *end = text.bytes; (end = strchr(end, '\n'));)
        *end = ' ';
    const char *kept = sg_pool_intern(&game->store.words, text.bytes, text.length);
    sg_text_free(&text);
    free(specimen);
    return kept;
}

void sg_powers_fill(struct sg_game *game)
{
    struct view_store *store = &game->store;
    for (int i = 0; i < game->mode->powers.count; i++) {
        const struct entity_spec *spec = game->mode->powers.items[i];
        struct terms terms = terms_of(game->world, spec);
        if (i == store->powers.count)
            VEC_PUSH(store->powers, (struct sg_power){spec->prototype.name, terms.look.label,
                                                      description_of(game, spec, &terms),
                                                      .directed = terms.aim.target != TARGET_SELF,
                                                      .undoes = terms.turns_back > 0});
        store->powers.items[i].price_ms = terms.price_ms;
        store->powers.items[i].ready = game->run.state == SG_PLAYING && !refusal_of(game, &terms);
    }
    game->view.powers = store->powers.items;
    game->view.power_count = store->powers.count;
}
