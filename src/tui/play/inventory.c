#include "tui/play/inventory.h"

#include <stdio.h>

#include "command/pile.h"
#include "os/clock.h"
#include "tui/play/act.h"
#include "tui/play/aim.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"

enum { DISCARD_KEY = 'x', LETTERS = 9, NO_ROW = -1 };

static char letter_of(int row)
{
    return row < LETTERS ? (char)('a' + row) : 0;
}

static char *note_on(enum sg_list list, const struct sg_item *item)
{
    if (list == SG_SKILLS)
        return sg_format(item->ready ? "%d energy" : "needs %d energy", item->energy);
    if (list == SG_OFFERS && item->price_ms < 0)
        return sg_format("lends %s", clock_sand(-item->price_ms).text);
    if (list == SG_OFFERS && item->price_ms)
        return sg_format("%s of sand", clock_sand(item->price_ms).text);
    if (list == SG_OFFERS)
        return sg_copy_string("a spare crystal");
    return sg_copy_string(!item->worn ? "" : item->slot <= SG_SLOT_RANGED ? "in hand" : "worn");
}

static void add_items(const struct play *play, struct menu *menu, enum sg_list list)
{
    const struct sg_items *items = &play->scene.view->lists[list];
    for (int i = 0; i < items->count; i++) {
        const struct sg_item *item = &items->items[i];
        char *description = sg_game_describe_item(session_game(play->session), list, i);
        char *note = note_on(list, item);
        bool usable = item->ready || list == SG_PACK;
        menu_add(menu, (struct menu_row){letter_of(i), usable ? PLAIN : FADED, item->label, note,
                                         dialog_split(description), i});
        free(note);
        free(description);
    }
}

/* Shows the pack or the skills. Returns the index of the chosen one; or NO_ROW if the player
 * cancelled, or pressed DISCARD_KEY, which sends the `discard` command. */
static int choose(struct play *play, enum sg_list list, const char *name, const char *keys,
                  enum sg_verb discard)
{
    const struct sg_items *items = &play->scene.view->lists[list];
    char title[32];
    snprintf(title, sizeof title, "%s %d/%d", name, items->count, items->room);
    struct menu menu = {.title = title, .keys = keys};
    add_items(play, &menu, list);
    struct input input;
    enum menu_answer answer;
    do {
        menu_draw(&menu, play->ui);
        input = ui_key(play->ui);
        answer = menu_feed(&menu, input);
    } while (answer == MENU_OPEN && (int)input.key != DISCARD_KEY);
    menu_clear(&menu);
    if (answer == MENU_OPEN)
        act_do(play, (struct sg_command){.verb = discard, .index = menu.at});
    return answer == MENU_CHOSEN ? menu.at : NO_ROW;
}

static void activate(struct play *play, const struct sg_item *item, struct sg_command command,
                     enum action again)
{
    if (item->aimed && (item->ready || command.verb == SG_USE))
        aim_command(play, item->label, command, again, NOWHERE);
    else
        act_do(play, command);
}

void inventory_pack(struct play *play)
{
    if (!play->scene.view->lists[SG_PACK].count) {
        scene_say(&play->scene, "Your pack is empty.");
        return;
    }
    int index = choose(play, SG_PACK, "Pack",
                       "Up/Down read|Enter or letter: use or wear|x drop|Esc back", SG_DROP);
    if (index != NO_ROW)
        activate(play, &play->scene.view->lists[SG_PACK].items[index],
                 (struct sg_command){.verb = SG_USE, .index = index}, DO_FIRE);
}

/* One key drops an item and takes the wanted thing in its place. */
static void swap(struct play *play, int wanted)
{
    const struct sg_item *item = &play->scene.view->pile.items[wanted];
    char *name = sg_copy_string(item->name);
    char *title = sg_format("Pack full: leave what for the %s?", item->label);
    struct menu menu = {.title = title,
                        .name = "Swap",
                        .keys = "Up/Down read|Enter or letter: swap it|Esc keep all"};
    add_items(play, &menu, SG_PACK);
    if (menu_choose(&menu, play->ui) &&
        act_do(play, (struct sg_command){.verb = SG_DROP, .index = menu.at}).result == SG_DONE &&
        (wanted = pile_find(play->scene.view, name)) >= 0)
        act_do(play, (struct sg_command){.verb = SG_TAKE_ITEM, .index = wanted});
    menu_clear(&menu);
    free(title);
    free(name);
}

static int choose_from_pile(struct play *play)
{
    const struct sg_items *pile = &play->scene.view->pile;
    struct menu menu = {
        .title = "Lying here", .keys = "Up/Down move|Enter or letter: take|Esc back", .width = 44};
    for (int i = 0; i < pile->count; i++)
        menu_add(&menu, (struct menu_row){.letter = letter_of(i),
                                          .label = pile->items[i].label,
                                          .note = pile->items[i].ready ? NULL : "no room"});
    int index = menu_choose(&menu, play->ui) ? menu.at : NO_ROW;
    menu_clear(&menu);
    return index;
}

void inventory_take(struct play *play)
{
    int index = pile_offers_choice(play->scene.view) ? choose_from_pile(play) : 0;
    if (index == NO_ROW)
        return;
    if (pile_needs_swap(session_game(play->session), index))
        swap(play, index);
    else
        act_do(play, (struct sg_command){.verb = SG_TAKE_ITEM, .index = index});
}

void inventory_use_skill(struct play *play, int index)
{
    const struct sg_items *skills = &play->scene.view->lists[SG_SKILLS];
    if (index < skills->count)
        activate(play, &skills->items[index], (struct sg_command){.verb = SG_SKILL, .index = index},
                 index < SKILL_KEYS ? DO_SKILL + index : DO_SKILLS);
    else
        scene_say(&play->scene, "You have no skill in that slot.");
}

void inventory_skills(struct play *play)
{
    if (!play->scene.view->lists[SG_SKILLS].count) {
        scene_say(&play->scene, "You know no skills.");
        return;
    }
    int index = choose(play, SG_SKILLS, "Skills",
                       "Up/Down read|Enter or letter: use|x forget|Esc back", SG_FORGET);
    if (index != NO_ROW)
        inventory_use_skill(play, index);
}

void inventory_offers(struct play *play)
{
    struct menu menu = {.title = "Offers", .keys = "Up/Down read|Enter or letter: buy|Esc back"};
    add_items(play, &menu, SG_OFFERS);

    int index = menu_choose(&menu, play->ui) ? menu.rows.items[menu.at].value : NO_ROW;
    menu_clear(&menu);
    if (index != NO_ROW)
        act_do(play, (struct sg_command){.verb = SG_BUY, .index = index});
}

void inventory_character(struct play *play)
{
    char *title = sg_game_describe_player(session_game(play->session));
    const char *facts = dialog_split(title);
    dialog_tell(play->ui, title, facts);
    free(title);
}
