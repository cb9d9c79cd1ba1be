/* The player, their lists and the course of the run, in words. */
#include "text/tell.h"

#include <stdio.h>

#include "base/number.h"
#include "command/goal.h"
#include "command/offer.h"
#include "command/pile.h"
#include "os/clock.h"
#include "store/scores/morgue.h"

/* A hint has "{action}" where the full screen shows a key. In text mode that becomes a command,
 * which mostly has the action's name. */
static void tell_action(const char *action, size_t length)
{
    static const char *const renamed[][2] = {
        {"move", "n, e, s or w"}, {"stairs", "descend"}, {"use", "take"},
        {"minimap", "places"},    {"skill1", "skill 1"}, {"skill2", "skill 2"},
        {"skill3", "skill 3"},    {"skill4", "skill 4"}, {"power1", "power 1"},
        {"power2", "power 2"},    {"power3", "power 3"}, {"power4", "power 4"},
        {"goal", "goals"},
    };
    for (int i = 0; i < COUNT_OF(renamed); i++)
        if (strlen(renamed[i][0]) == length && strncmp(renamed[i][0], action, length) == 0) {
            printf("\"%s\"", renamed[i][1]);
            return;
        }
    printf("\"%.*s\"", (int)length, action);
}

void tell_message(const char *text, enum sg_tone tone)
{
    const char *open, *close;
    while (tone == SG_TONE_HINT && (open = strchr(text, '{')) && (close = strchr(open, '}'))) {
        printf("%.*s", (int)(open - text), text);
        tell_action(open + 1, (size_t)(close - open - 1));
        text = close + 1;
    }
    printf("%s\n", text);
}

void tell_repeated(const char *text, enum sg_tone tone, int times)
{
    if (times > 1)
        printf("%d times: ", times);
    tell_message(text, tone);
}

static int count_message(const struct sg_view *view, const char *text, int among_first)
{
    int times = 0;
    for (int i = 0; i < among_first; i++)
        times += strcmp(view->messages[i].text, text) == 0;
    return times;
}

/* A crowd says the same thing many times in a turn, and a listener needs it once. */
void tell_messages(const struct sg_view *view)
{
    for (int i = 0; i < view->message_count; i++) {
        const struct sg_message *message = &view->messages[i];
        if (!count_message(view, message->text, i))
            tell_repeated(message->text, message->tone,
                          count_message(view, message->text, view->message_count));
    }
}

void tell_status(const struct sg_view *view)
{
    printf("Floor %d of %d: %s. Turn %d.\n", view->depth, view->depths, view->floor, view->turn);
    if (view->clock != SG_CLOCK_NONE)
        printf("Sand %s%s. ", clock_sand(view->sand_ms).text,
               view->clock == SG_CLOCK_WALL ? ", running in real time" : "");
    printf("Health %d of %d. Energy %d of %d. Crystals %d of %d.", view->hp, view->max_hp,
           view->energy, view->max_energy, view->crystals, view->crystals_needed);
    if (view->keys)
        printf(" Keys %d.", view->keys);
    printf("\n");
    int way_ms = goal_way_out_ms(view);
    if (way_ms > 0 && view->clock != SG_CLOCK_NONE)
        printf("The stairs are about %d seconds away%s: you would arrive with %s.\n",
               sg_whole_seconds(way_ms),
               goal_crystals_missing(view) ? ", by way of the crystals that you need" : "",
               clock_sand(view->sand_ms - way_ms).text);
    if (view->owed_ms)
        printf("You owe %s.\n", clock_sand(view->owed_ms).text);
    if (view->lists[SG_STATUSES].count)
        tell_list(view, SG_STATUSES);
    if (view->last_life)
        printf("The next death ends the run.\n");
}

static void tell_item(const struct sg_view *view, const struct sg_item *item, enum sg_list list)
{
    printf("%s", item->label);
    if (item->relic && *item->families)
        printf(", a relic of %s", item->families);
    if (item->worn && list == SG_PACK)
        printf(", in use");
    if (item->energy)
        printf(", %d energy", item->energy);
    if (item->turns)
        printf(", %s %d turn%s", list == SG_STATUSES ? "for" : "ready in", item->turns,
               sg_plural(item->turns));
    if (list == SG_OFFERS && item->price_ms < 0)
        printf(", which lends %g seconds", -item->price_ms / 1000.0);
    else if (list == SG_OFFERS && item->price_ms)
        printf(", for %g second%s", item->price_ms / 1000.0, item->price_ms == 1000 ? "" : "s");
    else if (list == SG_OFFERS)
        printf(item->free ? ", free" : ", for a spare crystal");
    if (list == SG_OFFERS && item->price_ms && item->ready && view->clock != SG_CLOCK_NONE)
        printf(", leaving %s", clock_sand(view->sand_ms - item->price_ms).text);
    if (!item->ready && (list == SG_SKILLS || list == SG_OFFERS))
        printf(list == SG_SKILLS && item->energy <= view->energy ? ", but not now"
                                                                 : ", more than you have");
    printf("%s.", item->aimed ? ", aimed" : "");
    if (item->relic)
        printf(" %s", item->description);
    if (item->relic && *item->works_with)
        printf(" It works with your %s.", item->works_with);
    printf("\n");
}

void tell_list(const struct sg_view *view, enum sg_list which)
{
    static const char *const titles[SG_LISTS] = {"Pack", "Skills", "Statuses", "Offers"};
    const struct sg_items *list = &view->lists[which];
    int slotless = pile_slotless(list);
    if (list->room)
        printf("%s: %d of %d slot%s.\n", titles[which], list->count - slotless,
               list->room - slotless, sg_plural(list->room - slotless));
    else if (which == SG_OFFERS && offer_relics(view) > 1)
        printf("Offers, of which you may have one relic:\n");
    else
        printf("%s:%s\n", titles[which], list->count ? "" : " none.");
    for (int i = 0; i < list->count; i++) {
        printf("%d. ", i + 1);
        tell_item(view, &list->items[i], which);
    }
}

void tell_relics(const struct sg_view *view)
{
    printf("Relics:%s\n", view->relics.count ? "" : " none.");
    for (int i = 0; i < view->relics.count; i++)
        tell_item(view, &view->relics.items[i], SG_STATUSES);
}

void tell_pile(const struct sg_view *view)
{
    printf("Lying here:\n");
    for (int i = 0; i < view->pile.count; i++)
        printf("%d. %s%s.\n", i + 1, view->pile.items[i].label,
               view->pile.items[i].ready ? "" : ", no room");
}

void tell_map(const struct sg_view *view)
{
    struct text map = {0};
    morgue_add_map(view, &map);
    printf("%s", sg_text_string(&map));
    sg_text_free(&map);
}

void tell_ending(const struct sg_view *view, const char *seed)
{
    if (*view->story)
        tell_message(view->story, SG_TONE_HINT);
    if (view->state == SG_WON && !view->scored)
        printf("The run is won, unscored.\n");
    else if (view->state == SG_WON)
        printf("The run is won, with %s of sand left.\n", clock_score(view->score).text);
    else
        printf("The run is lost on floor %d: %s.\n", view->depth, view->fate);
    printf("Turns %d, deaths %d, seed %s.\n", view->turn, view->deaths, seed);
}

void tell_description(char *description)
{
    if (description && *description)
        printf("%s%s", description, description[strlen(description) - 1] == '\n' ? "" : "\n");
    free(description);
}
