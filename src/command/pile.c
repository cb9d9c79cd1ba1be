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

bool pile_needs_swap(const struct sg_game *game, int index)
{
    const struct sg_item *wanted = &sg_game_view(game)->pile.items[index];
    if (wanted->ready)
        return false;
    /* The view does not say where a thing is kept, and a skill takes no place in the pack. */
    struct sg_game *trial = sg_game_copy_known(game, 0);
    sg_game_do(trial, &(struct sg_command){.verb = SG_DROP, .confirmed = true});
    const struct sg_view *after = sg_game_view(trial);
    int found = pile_find(after, wanted->name);
    bool helps = found >= 0 && after->pile.items[found].ready;
    sg_game_free(trial);
    return helps;
}
