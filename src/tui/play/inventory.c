#include "tui/play/inventory.h"

#include <stdio.h>

#include "command/pile.h"
#include "tui/play/act.h"
#include "tui/play/aim.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"

enum { DISCARD_KEY = 'x', NO_ROW = -1, COMPARISON_WIDTH = 78, COMPARISON_ROWS = 14 };

/* Worn gear has none: letters shift as things are used up, and a slip would take armour off. */
static char letter_of(const struct sg_items *items, int index)
{
    if (items->items[index].slotless)
        return 0;
    struct sg_items before = {.items = items->items, .count = index};
    return menu_letter(index - pile_slotless(&before));
}

static char *note_on(const struct sg_view *view, enum sg_list list, const struct sg_item *item)
{
    if (list == SG_SKILLS)
        return sg_format(item->ready                   ? "%d energy"
                         : item->energy > view->energy ? "needs %d energy"
                                                       : "%d energy, not now",
                         item->energy);

    return sg_copy_string(!item->worn ? "" : item->slot <= SG_SLOT_RANGED ? "in hand" : "worn");
}

static void add_item(const struct play *play, struct menu *menu, enum sg_list list, int index)
{
    const struct sg_item *item = &play->scene.view->lists[list].items[index];
    char *description = sg_game_describe_item(session_game(play->session), list, index);
    char *note = note_on(play->scene.view, list, item);
    bool usable = item->ready || list == SG_PACK;
    menu_add(menu, (struct menu_row){letter_of(&play->scene.view->lists[list], index),
                                     usable ? PLAIN : FADED, item->label, note,
                                     dialog_split(description), index});
    free(note);
    free(description);
}

/* They are there only to be read. */
static void add_relics(const struct play *play, struct menu *menu)
{
    const struct sg_items *relics = &play->scene.view->relics;
    for (int i = 0; i < relics->count; i++) {
        char *description = sg_game_describe_relic(session_game(play->session), i);
        menu_add(menu, (struct menu_row){0, relics->items[i].color, relics->items[i].label, "relic",
                                         dialog_split(description), NO_ROW});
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
    snprintf(title, sizeof title, "%s %d/%d", name, items->count - pile_slotless(items),
             items->room - pile_slotless(items));
    struct menu menu = {.title = title, .keys = keys};
    for (int i = 0; i < items->count; i++)
        add_item(play, &menu, list, i);
    if (list == SG_PACK)
        add_relics(play, &menu);
    enum menu_answer answer;
    bool acts;
    do {
        menu_draw(&menu, play->ui);
        struct input input = ui_key(play->ui);
        answer = menu_feed(&menu, input);
        acts = menu.rows.items[menu.at].value != NO_ROW &&
               (answer == MENU_CHOSEN || (int)input.key == DISCARD_KEY);
    } while (answer != MENU_CANCELLED && !acts);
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
    if (!play->scene.view->lists[SG_PACK].count && !play->scene.view->relics.count) {
        scene_say(&play->scene, "Your pack is empty.");
        return;
    }
    int index = choose(play, SG_PACK, "Pack",
                       "Up/Down read|Enter or letter: use or wear|x drop|Esc back", SG_DROP);
    if (index != NO_ROW)
        activate(play, &play->scene.view->lists[SG_PACK].items[index],
                 (struct sg_command){.verb = SG_USE, .index = index}, DO_FIRE);
}

static void exchange(struct play *play, int left, int wanted)
{
    char *name = sg_copy_string(play->scene.view->pile.items[wanted].name);
    if (act_do(play, (struct sg_command){.verb = SG_DROP, .index = left}).result == SG_DONE &&
        (wanted = pile_find(play->scene.view, name)) >= 0)
        act_do(play, (struct sg_command){.verb = SG_TAKE_ITEM, .index = wanted});
    free(name);
}

/* One key drops an item and takes the wanted thing in its place. */
static void swap(struct play *play, int wanted)
{
    const struct sg_view *view = play->scene.view;
    char *title = sg_format("Pack full: leave what for the %s?", view->pile.items[wanted].label);
    struct menu menu = {.title = title,
                        .name = "Swap",
                        .keys = "Up/Down read|Enter or letter: swap it|Esc keep all"};
    for (int i = 0; i < view->lists[SG_PACK].count; i++)
        if (pile_swap_helps(session_game(play->session), i, wanted))
            add_item(play, &menu, SG_PACK, i);
    if (menu_choose(&menu, play->ui))
        exchange(play, menu.rows.items[menu.at].value, wanted);
    menu_clear(&menu);
    free(title);
}

static void draw_gear(struct canvas *canvas, struct rect area, const char *whose, char *description)
{
    const char *facts = dialog_split(description);
    struct flow flow = {canvas, area, 0, 0};
    canvas_flow(&flow, FADED, whose);
    canvas_flow(&flow, SG_COLOR_GOLD | BOLD, description);
    canvas_break(&flow);
    canvas_flow(&flow, PLAIN, facts);
    free(description);
}

static void draw_comparison(struct play *play, struct menu *menu, int worn, int wanted)
{
    const struct sg_game *game = session_game(play->session);
    struct canvas *canvas = ui_begin(play->ui);
    struct rect inside =
        canvas_box(canvas, ui_centre(play->ui, COMPARISON_WIDTH, COMPARISON_ROWS), "Compare");
    struct rect half = {inside.x, inside.y, inside.w / 2 - 2, inside.h - menu->rows.count - 1};
    draw_gear(canvas, half, "Found: ", sg_game_describe_pile(game, wanted));
    half.x += half.w + 4;
    draw_gear(canvas, half, "Yours: ", sg_game_describe_item(game, SG_PACK, worn));
    canvas_rule(canvas, (struct rect){inside.x, half.y + half.h, inside.w, 1});
    menu_draw_rows(menu, canvas,
                   (struct rect){inside.x, half.y + half.h + 1, inside.w, menu->rows.count});
    ui_bar(play->ui, "Compare", "Up/Down move|Enter or letter: choose|Esc leave it");
}

/* Shows found gear beside what is worn in its slot. Returns whether it is to go in the pack. */
static bool compare(struct play *play, int worn, int wanted)
{
    struct menu menu = {0};
    menu_add(&menu, (struct menu_row){.letter = 'a', .label = "Use it, and leave yours here"});
    menu_add(&menu, (struct menu_row){.letter = 'b', .label = "Put it in the pack"});
    enum menu_answer answer;
    do {
        draw_comparison(play, &menu, worn, wanted);
        answer = menu_feed(&menu, ui_key(play->ui));
    } while (answer == MENU_OPEN);
    menu_clear(&menu);
    if (answer == MENU_CHOSEN && menu.at == 0)
        exchange(play, worn, wanted);
    return answer == MENU_CHOSEN && menu.at == 1;
}

static int choose_from_pile(struct play *play)
{
    const struct sg_items *pile = &play->scene.view->pile;
    struct menu menu = {
        .title = "Lying here", .keys = "Up/Down move|Enter or letter: take|Esc back", .width = 44};
    for (int i = 0; i < pile->count; i++)
        menu_add(&menu, (struct menu_row){.letter = menu_letter(i),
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
    int worn = pile_rival(play->scene.view, index);
    if (worn >= 0 && !compare(play, worn, index))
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

void inventory_character(struct play *play)
{
    char *title = sg_game_describe_player(session_game(play->session));
    const char *facts = dialog_split(title);
    dialog_tell(play->ui, title, facts);
    free(title);
}
