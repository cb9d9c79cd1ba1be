#include "tui/play/goals.h"

#include "base/number.h"
#include "command/goal.h"
#include "os/clock.h"
#include "tui/play/act.h"
#include "tui/scene/minimap.h"
#include "tui/widgets/menu.h"

enum { LIST_WIDTH = 40, LETTERS = 9, NOTE_ROWS = 8 };

static style look_of(const struct sg_goal *goal)
{
    return goal->kind == SG_GOAL_CRYSTAL  ? SG_COLOR_CRYSTAL
           : goal->kind == SG_GOAL_STAIRS ? SG_COLOR_GOLD
                                          : SG_COLOR_MAGIC;
}

static char letter_of(int index)
{
    return index < LETTERS ? (char)('a' + index) : 0;
}

static void add_rows(const struct sg_view *view, struct menu *menu)
{
    for (int i = 0; i < goal_count(view); i++) {
        const struct sg_goal *goal = goal_nth(view, i);
        char *guard = goal_guard_briefly(goal);
        char *label = goal->kind == SG_GOAL_CRYSTAL  ? sg_format("* %s", guard)
                      : goal->kind == SG_GOAL_STAIRS ? sg_copy_string("> stairs")
                                                     : sg_format("? %s", goal->rumour);
        char *note = sg_format("%d s", goal->seconds);
        menu_add(menu, (struct menu_row){letter_of(i), look_of(goal), label, .note = note});
        free(note);
        free(label);
        free(guard);
    }
    menu_add(menu, (struct menu_row){'n', PLAIN, .label = "the nearest that is needed"});
}

static void tell_goal(const struct sg_view *view, const struct sg_goal *goal, struct text *out)
{
    int missing = view->crystals_needed - view->crystals;
    if (goal && goal->kind == SG_GOAL_CRYSTAL) {
        char *guard = goal_guard(goal);
        sg_text_add(out, "A crystal: %s.\n", guard);
        free(guard);
    }
    if (goal)
        sg_text_add(out, "You would get there with about %s. ",
                    clock_sand(view->sand_ms - 1000 * goal->seconds).text);
    if (goal && goal->kind == SG_GOAL_MARK)
        sg_text_add(out, "There is talk of %s there. Nothing obliges you to go.", goal->rumour);
    else if (missing > 0)
        sg_text_add(out, "You need %d more crystal%s.", missing, sg_plural(missing));
    else if (goal && goal->kind == SG_GOAL_CRYSTAL)
        sg_text_add(out, "You have enough crystals, but a spare one can be spent at the stairs.");
    else
        sg_text_add(out, "The stairs are open to you.");
}

static struct minimap draw_map(const struct sg_view *view, struct canvas *canvas, struct rect area,
                               int present)
{
    struct minimap map = minimap_fit((struct rect){0, 0, view->width, view->height}, area);
    minimap_draw_part(view, canvas, &map, true);
    for (int i = 0; i < goal_count(view); i++) {
        const struct sg_goal *goal = goal_nth(view, i);
        struct sg_point place = minimap_place(&map, goal->at);
        canvas_put(canvas, place.x, place.y, look_of(goal) | (i == present ? REVERSE : BOLD),
                   letter_of(i) ? letter_of(i) : '?');
    }
    struct sg_point place = minimap_place(&map, view->at);
    canvas_put(canvas, place.x, place.y, PLAIN | BOLD, '@');
    return map;
}

static struct minimap draw(struct play *play, struct menu *menu)
{
    const struct sg_view *view = play->scene.view;
    struct canvas *canvas = ui_begin(play->ui);
    canvas_reset(canvas, canvas->width, canvas->height);
    int split = sg_max(canvas->width - LIST_WIDTH, 5), height = sg_max(canvas->height - 1, 3);
    struct rect floor = canvas_box(canvas, (struct rect){0, 0, split, height}, view->floor);
    struct minimap map = draw_map(view, canvas, floor, menu->at);

    char *title = sg_format("Goals, with %s of sand", clock_sand(view->sand_ms).text);
    struct rect list = canvas_box(canvas, (struct rect){split, 0, LIST_WIDTH, height}, title);
    free(title);
    list.h = sg_min(menu->rows.count, sg_max(1, list.h - NOTE_ROWS));
    menu_draw_rows(menu, canvas, list);
    struct text words = {0};
    tell_goal(view, menu->at < goal_count(view) ? goal_nth(view, menu->at) : NULL, &words);
    canvas_flow(&(struct flow){canvas, {list.x, list.y + list.h + 1, list.w, NOTE_ROWS - 1}, 0, 0},
                PLAIN, sg_text_string(&words));
    sg_text_free(&words);
    ui_bar(play->ui, "Goals",
           "Up/Down move|Enter or letter: choose|{explore} choose and go|Esc back");
    return map;
}

/* The row of the goal at a place on the map, or -1. */
static int goal_clicked(const struct sg_view *view, const struct minimap *map, struct input input)
{
    for (int i = 0; input.key == K_CLICK && i < goal_count(view); i++)
        if (sg_same_point(minimap_place(map, goal_nth(view, i)->at), input.at))
            return i;
    return -1;
}

static void choose(struct play *play, int row, bool set_out)
{
    const struct sg_view *view = play->scene.view;
    struct sg_command command = {
        SG_CHOOSE_GOAL, .target = row < goal_count(view) ? goal_nth(view, row)->at : view->at};
    if (act_do(play, command).result != SG_DONE)
        return;
    const struct sg_goal *goal = goal_chosen(play->scene.view);
    if (set_out)
        act_journey(play, (struct sg_command){.verb = SG_EXPLORE});
    else if (goal)
        scene_say(&play->scene, "%s now heads for the %s, about %d s away.",
                  keymap_key(&play->ui->settings.keymap, DO_EXPLORE).text, goal_label(goal),
                  goal->seconds);
}

void goals_screen(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    if (!goal_count(view)) {
        scene_say(&play->scene, "You know of no goal here.");
        return;
    }
    struct menu menu = {0};
    add_rows(view, &menu);
    for (int i = 0; i < goal_count(view); i++)
        if (goal_nth(view, i)->chosen)
            menu.at = i;
    struct input input;
    enum menu_answer answer;
    do {
        struct minimap map = draw(play, &menu);
        input = ui_key(play->ui);
        answer = menu_feed(&menu, input);
        if (goal_clicked(play->scene.view, &map, input) >= 0)
            menu.at = goal_clicked(play->scene.view, &map, input);
        else if (answer == MENU_OPEN && input.action == DO_GOAL)
            menu.at = (menu.at + 1) % menu.rows.count;
    } while (answer == MENU_OPEN && input.action != DO_EXPLORE);
    menu_clear(&menu);
    if (answer != MENU_CANCELLED)
        choose(play, menu.at, answer == MENU_OPEN);
}
