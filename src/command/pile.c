#include "command/pile.h"

#include <string.h>

bool pile_offers_choice(const struct sg_view *view)
{
    for (int i = 1; i < view->pile.count; i++)
        if (strcmp(view->pile.items[i].name, view->pile.items[0].name) != 0)
            return true;
    return false;
}

int pile_find(const struct sg_view *view, const char *name)
{
    for (int i = 0; i < view->pile.count; i++)
        if (strcmp(view->pile.items[i].name, name) == 0)
            return i;
    return -1;
}

bool pile_swap_helps(const struct sg_game *game, int left, int wanted)
{
    /* The view does not say where a thing is kept, and a skill takes no place in the pack. */
    struct sg_game *trial = sg_game_copy_known(game, 0);
    sg_game_do(trial, &(struct sg_command){.verb = SG_DROP, .index = left, .confirmed = true});
    const struct sg_view *after = sg_game_view(trial);
    int found = pile_find(after, sg_game_view(game)->pile.items[wanted].name);
    bool helps = found >= 0 && after->pile.items[found].ready;
    sg_game_free(trial);
    return helps;
}

bool pile_needs_swap(const struct sg_game *game, int index)
{
    const struct sg_view *view = sg_game_view(game);
    const struct sg_items *pack = &view->lists[SG_PACK];
    int left = 0;
    while (left < pack->count && pack->items[left].slotless)
        left++;
    return !view->pile.items[index].ready && pile_swap_helps(game, left, index);
}

int pile_rival(const struct sg_view *view, int index)
{
    const struct sg_items *pack = &view->lists[SG_PACK];
    for (int i = 0; i < pack->count; i++)
        if (pack->items[i].slotless && pack->items[i].slot == view->pile.items[index].slot)
            return i;
    return -1;
}

int pile_slotless(const struct sg_items *list)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->items[i].slotless;
    return count;
}
