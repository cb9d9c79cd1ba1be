#include "game/difficulty.h"

#include "base/number.h"
#include "world/build.h"
#include "world/log.h"
#include "world/phrase.h"

int sg_highest_curse(const struct mode_spec *mode)
{
    int highest = 0;
    EACH (gift, mode->gifts)
        highest = sg_max(highest, gift->curse);
    return highest;
}

const struct thing_spec *sg_curse_at(const struct mode_spec *mode, int level)
{
    EACH (gift, mode->gifts)
        if (level > 0 && gift->curse == level)
            return gift->spawn.thing;
    return NULL;
}

static bool is_date(uint64_t seed)
{
    uint64_t year = seed / 10000, month = seed / 100 % 100, day = seed % 100;
    return year >= 2000 && year <= 2999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

static const struct gift_spec *twist_for(const struct mode_spec *mode, uint64_t day)
{
    uint64_t twists = 0;
    EACH (gift, mode->gifts)
        twists += gift->twist;
    if (!twists || !is_date(day))
        return NULL;
    /* In turn, by a calendar of 31-day months. */
    uint64_t chosen = (day / 100 * 31 + day % 100) % twists;
    EACH (gift, mode->gifts)
        if (gift->twist && !chosen--)
            return gift;
    return NULL;
}

void sg_difficulty_apply(const struct sg_game *game, struct world *world)
{
    world->curse = game->run.curse;
    world->twist = twist_for(game->mode, game->run.day ? (uint64_t)game->run.day : game->seed);
}

static void add_rule(const struct world *world, const struct thing_spec *gift, struct text *lines)
{
    if (!gift)
        return;
    struct look_query look = sg_blueprint_look(world, gift->name);
    sg_add_line(lines, "%s: %s", look.label, look.description ? look.description : "");
}

void sg_difficulty_describe(const struct sg_game *game, struct text *lines)
{
    const struct world *world = game->world;
    add_rule(world, world->twist ? world->twist->spawn.thing : NULL, lines);
    for (int level = 1; level <= game->run.curse; level++)
        add_rule(world, sg_curse_at(game->mode, level), lines);
}

static void announce(struct world *world, const struct thing_spec *gift, struct phrase opening)
{
    if (!gift)
        return;
    struct look_query look = sg_blueprint_look(world, gift->name);
    sg_say(world, SG_TONE_MILESTONE, "%s the %s. %s", opening.words, look.label,
           look.description ? look.description : "");
}

void sg_difficulty_announce(struct sg_game *game)
{
    struct world *world = game->world;
    announce(world, world->twist ? world->twist->spawn.thing : NULL, sg_phrase("It is"));
    announce(world, sg_curse_at(game->mode, game->run.curse),
             sg_phrase("Curse %d adds", game->run.curse));
}
