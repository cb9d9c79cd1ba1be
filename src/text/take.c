#include "text/take.h"

#include <stdio.h>

#include "command/lookup.h"
#include "command/pile.h"
#include "text/tell.h"

bool take_needs_choice(const struct dialogue *dialogue)
{
    if (!pile_offers_choice(dialogue_view(dialogue)))
        return false;
    tell_pile(dialogue_view(dialogue));
    printf("Say which: take NAME.\n");
    return true;
}

void take_suggest_swap(const struct dialogue *dialogue, int index)
{
    const struct sg_items *pile = &dialogue_view(dialogue)->pile;
    if (index < pile->count && pile_needs_swap(dialogue_game(dialogue), index))
        printf("To leave an item in its place: swap NAME for %s.\n", pile->items[index].label);
}

/* Finds the item to leave and the thing to take. The second may be left out if there is no choice.
 */
static bool read_swap(const struct sg_view *view, struct words words, int *left, int *wanted,
                      struct text *diagnostic)
{
    int used = words.count ? lookup_item(words, view, SG_PACK, left, diagnostic) : 0;
    words = words_after(words, used);
    words = words_after(words, words_is(words, "for"));
    if (used && words.count)
        return lookup_in_pile(words, view, wanted, diagnostic);
    if (used && !view->pile.count)
        sg_text_add(diagnostic, "There is nothing here to take.");
    else if (!diagnostic->length && (!used || pile_offers_choice(view)))
        sg_text_add(diagnostic, "Expected: swap NAME for NAME.");
    return !diagnostic->length;
}

bool take_swap(struct dialogue *dialogue, struct words words)
{
    const struct sg_view *view = dialogue_view(dialogue);
    struct text diagnostic = {0};
    int left = 0, wanted = 0;
    if (!read_swap(view, words, &left, &wanted, &diagnostic)) {
        printf("%s\n", sg_text_string(&diagnostic));
        sg_text_free(&diagnostic);
        return false;
    }
    if (!view->pile.items[wanted].ready &&
        !pile_swap_helps(dialogue_game(dialogue), left, wanted)) {
        dialogue_do(dialogue, (struct sg_command){.verb = SG_TAKE_ITEM, .index = wanted});
        return false; /* the game has said why there is no room */
    }
    char *name = sg_copy_string(view->pile.items[wanted].name);
    bool dropped =
        dialogue_do(dialogue, (struct sg_command){.verb = SG_DROP, .index = left}).result ==
        SG_DONE;
    if (dropped && (wanted = pile_find(dialogue_view(dialogue), name)) >= 0)
        dialogue_do(dialogue, (struct sg_command){.verb = SG_TAKE_ITEM, .index = wanted});
    free(name);
    return dropped;
}
