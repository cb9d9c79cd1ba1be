/* What the search bot does between fights. It plays each purchase, change of gear and recovery on a
 * known copy, and sends the resulting character to practise. */
#include "base/hash.h"
#include "base/number.h"
#include "bot/budget.h"
#include "bot/search/state.h"
#include "bot/search/worth.h"

enum {
    ITEM_COST = 7000,
    SPARE_ITEM_COST = 1000, /* when the pack is full, and the next find would be left lying */
    DEBT_PERCENT = 120,
    RELIC_WORTH = 4000, /* for each floor that is left: practice shows only some of what one does */
    KINSHIP_WORTH = 2000, /* more, if it works with one that is held */
};

struct comparison {
    struct searcher *searcher;
    bool practised;
    int present_cost; /* the practice cost of the character as it is, once `practised` */
    struct errand best;
    int gain;
};

static bool is_full(const struct sg_items *list)
{
    return list->count >= list->room;
}

int search_item_cost(const struct sg_view *view)
{
    return is_full(&view->lists[SG_PACK]) ? SPARE_ITEM_COST : ITEM_COST;
}

static struct playout imagine(const struct searcher *searcher)
{
    return playout_new(sg_game_copy_known(searcher->game, search_dice(searcher, 0)), NULL);
}

static void propose(struct comparison *comparison, const struct errand *errand, int gain)
{
    if (gain > comparison->gain) {
        comparison->best = *errand;
        comparison->gain = gain;
    }
}

static bool add_command(struct errand *errand, struct playout *playout, struct sg_command command)
{
    if (!playout_do(playout, command))
        return false;
    errand->commands[errand->count++] = playout->last;
    return true;
}

static int floors_left(const struct sg_view *view)
{
    return sg_clamp(view->depths - view->depth + 1, 1, 10);
}

/* What a changed character would save in the fights that are left. Those get harder, so a saving
 * against the monsters met so far counts for more. */
static int lasting_gain(struct comparison *comparison, const struct sg_game *changed)
{
    const struct searcher *searcher = comparison->searcher;
    if (!comparison->practised)
        comparison->present_cost = practice_cost(searcher, searcher->game);
    comparison->practised = true;
    int floors = floors_left(searcher->view);
    int saving = comparison->present_cost - practice_cost(searcher, changed);
    return sg_clamp(saving, -CRYSTAL_WORTH, CRYSTAL_WORTH) * FIGHTS_ON_A_FLOOR * floors * 3 / 2;
}

/* A spare crystal has no other use, so spending one costs nothing. Borrowed sand is worth less than
 * it costs, unless the floor cannot be finished without it. */
static int immediate_gain(const struct sg_view *view, const struct sg_glance *before,
                          const struct playout *playout)
{
    struct sg_glance after = playout->glance;
    int spent = sg_max(before->sand_ms - after.sand_ms, 0);
    int debt = bot_needs_a_loan(view) ? 0 : sg_game_view(playout->game)->owed_ms - view->owed_ms;
    after.crystals = before->crystals;
    after.sand_ms += spent;
    return worth_of_character(&after) - worth_of_character(before) - bot_felt_cost(view, spent) -
           debt / 100 * DEBT_PERCENT;
}

static int promise_of(const struct sg_view *view, const struct sg_item *item)
{
    if (!item->relic)
        return 0;
    return floors_left(view) * (RELIC_WORTH + (*item->works_with ? KINSHIP_WORTH : 0));
}

/* The thing that the pack would miss least: spare gear, or else the newest item. -1 if none. */
static int least_needed(const struct sg_items *pack)
{
    int found = -1;
    for (int i = 0; i < pack->count; i++) {
        if (pack->items[i].worn)
            continue;
        found = i;
        if (pack->items[i].slot != SG_SLOT_NONE)
            break;
    }
    return found;
}

static void wear_newest(struct errand *errand, struct playout *playout)
{
    const struct sg_items *pack = &sg_game_view(playout->game)->lists[SG_PACK];
    const struct sg_item *item = pack->count ? &pack->items[pack->count - 1] : NULL;
    if (item && item->slot != SG_SLOT_NONE && !item->worn)
        add_command(errand, playout, (struct sg_command){SG_USE, .index = pack->count - 1});
}

static int index_of(const struct sg_items *list, const char *name)
{
    for (int i = 0; i < list->count; i++)
        if (!strcmp(list->items[i].name, name))
            return i;
    return -1;
}

/* Buys or takes a thing, after `making_room` if that is not NULL. False if it is refused. */
static bool try_getting(struct comparison *comparison, const struct sg_item *item,
                        enum sg_verb verb, const struct sg_command *making_room)
{
    struct playout playout = imagine(comparison->searcher);
    struct sg_glance before = playout.glance;
    struct errand errand = {0};
    bool done = !making_room || add_command(&errand, &playout, *making_room);
    const struct sg_view *view = sg_game_view(playout.game);
    int index = index_of(verb == SG_BUY ? &view->lists[SG_OFFERS] : &view->pile, item->name);
    done = done && add_command(&errand, &playout, (struct sg_command){verb, .index = index});
    if (done) {
        if (item->slot != SG_SLOT_NONE)
            wear_newest(&errand, &playout);
        int gain = immediate_gain(comparison->searcher->view, &before, &playout);
        if (item->price_ms >= 0)
            gain += lasting_gain(comparison, playout.game);
        gain += promise_of(comparison->searcher->view, item);
        /* A skill that is free, and takes no other's place, may yet find a use. */
        bool is_free = verb == SG_BUY && !making_room && !item->price_ms && !item->relic;
        propose(comparison, &errand, is_free ? sg_max(gain, 0) + 1 : gain);
    }
    playout_free(&playout);
    return done;
}

static void try_item(struct comparison *comparison, const struct sg_item *item, enum sg_verb verb)
{
    const struct sg_items *lists = comparison->searcher->view->lists;
    if (try_getting(comparison, item, verb, NULL))
        return;
    struct sg_command drop = {SG_DROP, .index = least_needed(&lists[SG_PACK])};
    if (is_full(&lists[SG_PACK]) && try_getting(comparison, item, verb, &drop))
        return;
    for (int i = 0; i < lists[SG_SKILLS].count && is_full(&lists[SG_SKILLS]); i++)
        try_getting(comparison, item, verb, &(struct sg_command){SG_FORGET, .index = i});
}

/* Whether an offer heals cannot be tried in full health, so any plain one that is left may. */
static void note_cure(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    const struct sg_items *offers = &view->lists[SG_OFFERS];
    struct floor_notes *notes = &searcher->notes;
    for (int i = notes->cures.count - 1; i >= 0; i--)
        if (sg_same_point(notes->cures.items[i].at, view->at))
            VEC_REMOVE(notes->cures, i);
    for (int i = 0; i < offers->count; i++) {
        const struct sg_item *offer = &offers->items[i];
        if (!offer->relic && offer->price_ms > 0 && offer->slot == SG_SLOT_NONE) {
            VEC_PUSH(notes->cures, (struct cure){view->at, offer->price_ms, view->hp});
            return;
        }
    }
}

static void browse(struct comparison *comparison)
{
    note_cure(comparison->searcher);
    const struct sg_view *view = comparison->searcher->view;
    const struct sg_items *offers = &view->lists[SG_OFFERS];
    bool *browsed = &comparison->searcher->notes.browsed[cell_index(view, view->at)];
    for (int i = 0; i < offers->count; i++)
        if (offers->items[i].ready)
            try_item(comparison, &offers->items[i], SG_BUY);
    for (int i = 0; i < view->pile.count && !*browsed; i++)
        if (view->pile.items[i].slot != SG_SLOT_NONE)
            try_item(comparison, &view->pile.items[i], SG_TAKE_ITEM);
    *browsed = offers->count || view->pile.count;
}

/* The same for the same gear, whichever of it is worn. */
static uint64_t hash_gear(const struct sg_items *pack)
{
    uint64_t hash = 0;
    for (int i = 0; i < pack->count; i++)
        if (pack->items[i].slot != SG_SLOT_NONE)
            hash += sg_hash_string(HASH_START, pack->items[i].name);
    return hash;
}

/* Tries each piece of gear on, or off, whenever there is a new one or a new floor. */
static void compare_gear(struct comparison *comparison)
{
    struct searcher *searcher = comparison->searcher;
    const struct sg_items *pack = &searcher->view->lists[SG_PACK];
    uint64_t outfit = hash_gear(pack) + (uint64_t)searcher->view->depth;
    if (outfit == searcher->outfit || !searcher->encounter_count)
        return;
    searcher->outfit = outfit;
    for (int i = 0; i < pack->count; i++) {
        if (pack->items[i].slot == SG_SLOT_NONE ||
            (pack->items[i].worn && pack->items[i].slot != SG_SLOT_ARMOUR))
            continue;
        struct playout playout = imagine(searcher);
        struct errand errand = {0};
        if (add_command(&errand, &playout, (struct sg_command){SG_USE, .index = i}))
            propose(comparison, &errand, lasting_gain(comparison, playout.game) - ITEM_COST);
        playout_free(&playout);
    }
}

static void drop_spare_gear(struct comparison *comparison)
{
    const struct sg_items *pack = &comparison->searcher->view->lists[SG_PACK];
    int index = least_needed(pack);
    if (is_full(pack) && index >= 0 && pack->items[index].slot != SG_SLOT_NONE &&
        comparison->searcher->encounter_count)
        propose(comparison, &(struct errand){{{SG_DROP, .index = index, .confirmed = true}}, 1}, 1);
}

/* An item that would fill the character's health to the top is kept, as some would be wasted. */
static void try_recovering(struct comparison *comparison, enum sg_list list, enum sg_verb verb)
{
    const struct sg_view *view = comparison->searcher->view;
    for (int i = 0; i < view->lists[list].count; i++) {
        const struct sg_item *item = &view->lists[list].items[i];
        if (item->slot != SG_SLOT_NONE || item->aimed || !item->ready)
            continue;
        struct playout playout = imagine(comparison->searcher);
        struct errand errand = {0};
        int before = worth_of_character(&playout.glance);
        if (add_command(&errand, &playout, (struct sg_command){verb, .index = i})) {
            const struct sg_glance *after = &playout.glance;
            int cost = verb == SG_USE ? search_item_cost(view) : 0;
            if (verb != SG_USE || after->hp <= view->hp || after->hp < after->max_hp)
                propose(comparison, &errand, worth_of_character(after) - before - cost);
        }
        playout_free(&playout);
    }
}

struct errand search_choose_errand(struct searcher *searcher)
{
    const struct sg_view *view = searcher->view;
    struct comparison comparison = {.searcher = searcher};
    browse(&comparison);
    if (!comparison.gain)
        compare_gear(&comparison);
    if (!comparison.gain)
        drop_spare_gear(&comparison);
    uint64_t condition = sg_hash_number(sg_hash_number(HASH_START, (uint64_t)view->hp),
                                        (uint64_t)view->lists[SG_PACK].count);
    if (!comparison.gain && condition != searcher->condition) {
        searcher->condition = condition;
        try_recovering(&comparison, SG_SKILLS, SG_SKILL);
        try_recovering(&comparison, SG_PACK, SG_USE);
    }
    return comparison.best;
}
