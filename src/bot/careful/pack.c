/* What the careful bot does with its pack, its skills and its sand between fights. */
#include "base/number.h"
#include "bot/state.h"

enum { LOW_SAND_MS = 60000, SHRINE_DETOUR = 12 };

static const struct sg_item *worn_in(const struct sg_items *pack, enum sg_slot slot)
{
    for (int i = 0; i < pack->count; i++)
        if (pack->items[i].worn && pack->items[i].slot == slot)
            return &pack->items[i];
    return NULL;
}

/* Puts on what is better than what it wears, and makes room by dropping what is not. */
static bool sort_gear(struct bot *bot)
{
    const struct sg_items *pack = &bot->view->lists[SG_PACK];
    for (int i = 0; i < pack->count; i++) {
        const struct sg_item *item = &pack->items[i], *worn = worn_in(pack, item->slot);
        if (item->slot == SG_SLOT_NONE || item->worn)
            continue;
        /* Wearing a thing can change the power of another, so without `best_worn` two of them could
         * be swapped back and forth for ever. */
        bool better = !worn || item->power > sg_max(worn->power, bot->best_worn[item->slot]);
        if (better)
            bot->best_worn[item->slot] = item->power;
        if ((better || pack->count == pack->room) &&
            bot_try(bot, (struct sg_command){better ? SG_USE : SG_DROP, .index = i}))
            return true;
    }
    return false;
}

/* Gear is left lying while its slot is taken. */
static bool take_better_gear(struct bot *bot)
{
    const struct sg_items *pile = &bot->view->pile;
    for (int i = 0; i < pile->count; i++) {
        const struct sg_item *item = &pile->items[i];
        const struct sg_item *worn = worn_in(&bot->view->lists[SG_PACK], item->slot);
        if (worn && item->power > sg_max(worn->power, bot->best_worn[item->slot]) &&
            bot_try(bot, (struct sg_command){SG_TAKE_ITEM, .index = i}))
            return true;
    }
    return false;
}

static int healing_of(const struct sg_view *view, const struct sg_preview *preview)
{
    for (int i = 0; i < preview->hit_count; i++)
        if (sg_same_point(preview->hits[i].at, view->at))
            return preview->hits[i].healing;
    return 0;
}

static bool restores(const struct sg_view *view, enum sg_list list,
                     const struct sg_preview *preview)
{
    int healing = healing_of(view, preview);
    if (list == SG_SKILLS)
        return healing > 1 && view->hp < view->max_hp;
    bool full = view->lists[SG_PACK].count == view->lists[SG_PACK].room;
    if (healing)
        return 2 * view->hp <= view->max_hp || (full && view->hp + healing <= view->max_hp);
    return preview->sand_ms < 0 && (full || view->sand_ms < LOW_SAND_MS);
}

static bool recover(struct bot *bot, enum sg_list list, enum sg_verb verb)
{
    const struct sg_items *items = &bot->view->lists[list];
    for (int i = 0; i < items->count; i++) {
        const struct sg_item *item = &items->items[i];
        struct sg_command command = {.verb = verb, .index = i};
        if (item->slot != SG_SLOT_NONE || item->aimed || !item->ready)
            continue;
        const struct sg_preview *preview = bot_preview(bot, command);
        if (preview && restores(bot->view, list, preview))
            return bot_try(bot, command);
    }
    return false;
}

bool bot_manage_pack(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    bool may_use_item = 2 * view->hp <= view->max_hp || view->sand_ms < LOW_SAND_MS ||
                        view->lists[SG_PACK].count == view->lists[SG_PACK].room;
    return sort_gear(bot) || take_better_gear(bot) ||
           (view->hp < view->max_hp && recover(bot, SG_SKILLS, SG_SKILL)) ||
           (may_use_item && recover(bot, SG_PACK, SG_USE));
}

static bool worth_buying(const struct sg_view *view, const struct sg_item *offer,
                         const struct sg_preview *preview)
{
    if (offer->price_ms < 0)
        return bot_needs_a_loan(view);
    if (healing_of(view, preview) && !offer->relic)
        return 2 * view->hp <= view->max_hp && view->sand_ms - offer->price_ms > LOW_SAND_MS;
    return offer->price_ms == 0 || offer->price_ms < bot_spare_sand_ms(view);
}

/* The first offer that is worth it, unless a later one works with a relic that it has. */
static bool buy(struct bot *bot)
{
    const struct sg_items *offers = &bot->view->lists[SG_OFFERS];
    int best = -1;
    for (int i = 0; i < offers->count; i++) {
        const struct sg_item *offer = &offers->items[i];
        if (best >= 0 && (!*offer->works_with || *offers->items[best].works_with))
            continue;
        const struct sg_preview *preview =
            bot_preview(bot, (struct sg_command){SG_BUY, .index = i});
        if (preview && worth_buying(bot->view, offer, preview))
            best = i;
    }
    return best >= 0 && bot_try(bot, (struct sg_command){SG_BUY, .index = best});
}

static bool has_visited(const struct bot *bot, struct sg_point shop)
{
    EACH (at, bot->shops)
        if (sg_same_point(*at, shop))
            return true;
    return false;
}

/* It goes to each shrine once, if that is near. On a floor without goals, whose shrines give
 * nothing away, it must also be hurt or have sand to spare. */
bool bot_shop(struct bot *bot)
{
    const struct sg_view *view = bot->view;
    unsigned here = view_cell(view, view->at).flags;
    if (here & SG_SHOP && !has_visited(bot, view->at))
        VEC_PUSH(bot->shops, view->at);
    if (buy(bot))
        return true;
    bool may_buy = view->goal_count || bot_spare_sand_ms(view) > 0 || 2 * view->hp <= view->max_hp;
    for (int i = 0; i < view->landmark_count && may_buy; i++) {
        const struct sg_landmark *mark = &view->landmarks[i];
        struct sg_command travel = {.verb = SG_TRAVEL, .target = mark->at};
        if ((mark->cell.flags & (SG_SHOP | SG_STAIRS)) != SG_SHOP || has_visited(bot, mark->at) ||
            sg_steps_between(view->at, mark->at) > SHRINE_DETOUR)
            continue;
        const struct sg_preview *way = bot_preview(bot, travel);
        if (way && way->cell_count <= SHRINE_DETOUR)
            return bot_try(bot, travel);
    }
    return false;
}
