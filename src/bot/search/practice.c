/* Learning what things are worth in the practice room: by fighting remembered monsters there, and
 * by picking up loot. */
#include "base/number.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"

enum {
    LONGEST_FIGHT = 16,
    STEPS_BETWEEN_FIGHTS = 32,
    STEPS_TO_THING = 4,
    ITEM_WORTH = 6000,
    GEAR_WORTH = 10000,
};

static bool is_awake_foe(const struct sg_thing *thing)
{
    return thing->cell.flags & SG_HOSTILE && thing->awake && thing->max_hp;
}

/* An encounter is noted when a monster that is new comes close. */
static void note_encounter(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct encounter encounter = {0};
    int nearest = 0;
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if (!is_awake_foe(thing) || encounter.count == LARGEST_ENCOUNTER)
            continue;
        if (thing->id == searcher->notes.last_foe)
            return;
        if (!nearest && sg_steps_between(view->at, thing->at) <= 3)
            nearest = thing->id;
        encounter.names[encounter.count++] = thing->name;
    }
    if (!nearest)
        return;
    searcher->notes.last_foe = nearest;
    searcher->encounters[searcher->encounter_count++ % REMEMBERED_ENCOUNTERS] = encounter;
}

static struct playout walk_east(const struct searcher *searcher, const char *name)
{
    struct playout playout = playout_new(sg_game_copy_practice(searcher->game, &name, 1, 0), NULL);
    for (int i = 0; i < STEPS_TO_THING; i++)
        playout_do(&playout, (struct sg_command){SG_MOVE, .direction = SG_E});
    return playout;
}

/* Gold and crystals show their worth at once. The rest is a guess until it is in hand. */
static struct loot try_picking_up(const struct searcher *searcher, const char *name)
{
    struct playout with = walk_east(searcher, name), without = walk_east(searcher, NULL);
    int gain = worth_of_character(&with.glance) - worth_of_character(&without.glance);
    const struct sg_view *view = sg_game_view(with.game);
    const struct sg_items *pack = &view->lists[SG_PACK];
    const struct sg_item *item = view->pile.count ? view->pile.items : NULL;
    if (pack->count > searcher->view->lists[SG_PACK].count)
        item = &pack->items[pack->count - 1];
    struct loot loot = {name, gain > 0 ? gain : ITEM_WORTH, gain <= 0, SG_SLOT_NONE, item != NULL};
    if (item && item->slot != SG_SLOT_NONE)
        loot = (struct loot){name, GEAR_WORTH, true, item->slot, true};
    playout_free(&with);
    playout_free(&without);
    return loot;
}

static int loot_number(struct searcher *searcher, const char *name)
{
    for (int i = 0; i < searcher->loot.count; i++)
        if (!strcmp(searcher->loot.items[i].name, name))
            return i + 1;
    VEC_PUSH(searcher->loot, try_picking_up(searcher, name));
    return searcher->loot.count;
}

bool practice_is_device(struct searcher *searcher, const char *name)
{
    EACH (obstacle, searcher->obstacles)
        if (!strcmp(obstacle->name, name))
            return obstacle->is_device;
    struct playout playout = walk_east(searcher, name);
    bool is_device = playout.actions == STEPS_TO_THING;
    playout_free(&playout);
    VEC_PUSH(searcher->obstacles, (struct obstacle){name, is_device});
    return is_device;
}

void practice_observe(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    note_encounter(searcher);
    for (int i = 0; i < view->thing_count; i++) {
        const struct sg_thing *thing = &view->things[i];
        if ((thing->cell.flags & (SG_LOOT | SG_CLOSED)) == SG_LOOT)
            searcher->notes.loot[cell_index(view, thing->at)] = loot_number(searcher, thing->name);
    }
}

static int cost_of_fight(const struct playout *start, int skill)
{
    struct playout playout = playout_copy(start);
    playout.skill = skill;
    while (playout.actions < LONGEST_FIGHT && playout_act(&playout, HABIT_FIGHT))
        continue;
    const struct sg_glance *before = &start->glance, *after = &playout.glance;
    int wounds = after->state == SG_LOST ? before->hp
                 : before->lives_on_sand ? 0
                                         : before->hp - after->hp;
    int cost = before->sand_ms - after->sand_ms + cost_of_foes(after) + HEALTH_WORTH * wounds +
               ENERGY_WORTH * (before->energy - after->energy) / 2;
    playout_free(&playout);
    return cost;
}

/* With whichever skill serves best, or none. */
static int cost_of_encounter(const struct sg_game *game, const struct encounter *encounter,
                             int skills, uint64_t dice)
{
    struct playout start =
        playout_new(sg_game_copy_practice(game, encounter->names, encounter->count, dice), NULL);
    int least = cost_of_fight(&start, NO_SKILL);
    for (int skill = 0; skill < skills; skill++)
        least = sg_min(least, cost_of_fight(&start, skill));
    playout_free(&start);
    return least;
}

/* The least of the finds whose worth showed at once, such as a coin. NULL if there was none. */
static const char *small_change(const struct searcher *searcher)
{
    const struct loot *least = NULL;
    EACH (loot, searcher->loot)
        if (!loot->is_guess && (!least || loot->worth < least->worth))
            least = loot;
    return least ? least->name : NULL;
}

/* The walk has a find on it. Greater reserves of health and energy count here too, as fights follow
 * one another. */
static int cost_of_walk(const struct searcher *searcher, const struct sg_game *game)
{
    const char *find = small_change(searcher);
    struct playout playout = playout_new(sg_game_copy_practice(game, &find, find != NULL, 0), NULL);
    int before = worth_of_character(&playout.glance);
    int reserves = (playout.glance.lives_on_sand ? 0 : HEALTH_WORTH * playout.glance.max_hp) +
                   ENERGY_WORTH * playout.glance.max_energy;
    for (int i = 0; i < STEPS_BETWEEN_FIGHTS; i++)
        playout_do(&playout, (struct sg_command){SG_MOVE, .direction = i / 8 % 2 ? SG_W : SG_E});
    int cost = before - worth_of_character(&playout.glance) - reserves / FIGHTS_ON_A_FLOOR;
    playout_free(&playout);
    return cost;
}

int practice_cost(const struct searcher *searcher, const struct sg_game *game)
{
    int count = sg_min(searcher->encounter_count, REMEMBERED_ENCOUNTERS), total = 0;
    int skills = sg_game_view(game)->lists[SG_SKILLS].count;
    for (int i = 0; i < count; i++)
        total +=
            cost_of_encounter(game, &searcher->encounters[i], skills, search_dice(searcher, i));
    return cost_of_walk(searcher, game) + total / sg_max(count, 1);
}
