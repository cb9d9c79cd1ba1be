#include "tui/play/goals.h"

#include "base/number.h"
#include "command/goal.h"
#include "os/clock.h"
#include "tui/play/act.h"
#include "tui/play/aim.h"
#include "tui/scene/marks.h"
#include "tui/scene/minimap.h"
#include "tui/widgets/menu.h"

enum { LIST_WIDTH = 40, NOTE_ROWS = 8 };

static style look_of(const struct sg_goal *goal)
{
    return marks_goal_tile(goal).look & ~(BOLD | REVERSE);
}

/* The rows are the goals, the shops that were found, and last the nearest. */
struct list {
    struct menu menu;
    VEC(struct sg_goal) places;
};

static void add_place(struct list *list, struct sg_goal place, char glyph, const char *words)
{
    char *label = sg_format("%c %s", glyph, words), *note = sg_format("%d s", place.seconds);
    menu_add(&list->menu, (struct menu_row){menu_letter(list->places.count), look_of(&place), label,
                                            .note = note});
    place.guard = place.rumour = NULL; /* a tick of the wall clock frees the view's strings */
    VEC_PUSH(list->places, place);
    free(note);
    free(label);
}

static void add_rows(const struct play *play, struct list *list)
{
    const struct sg_view *view = play->scene.view;
    for (int i = 0; i < goal_count(view); i++) {
        const struct sg_goal *goal = goal_nth(view, i);
        char *guard = goal_guard_briefly(goal);
        add_place(list, *goal, (char)marks_goal_tile(goal).glyph,
                  goal->kind == SG_GOAL_CRYSTAL  ? guard
                  : goal->kind == SG_GOAL_STAIRS ? "stairs"
                                                 : goal->rumour);
        list->menu.at = goal->chosen ? i : list->menu.at;
        free(guard);
    }
    for (int i = 0; i < view->landmark_count; i++) {
        const struct sg_landmark *shop = &view->landmarks[i];
        if (!goal_is_found_shop(view, shop))
            continue;
        const struct sg_preview *way =
            act_preview(play, (struct sg_command){SG_TRAVEL, .target = shop->at});
        if (way->result != SG_REFUSED)
            add_place(
                list,
                (struct sg_goal){SG_GOAL_MARK, shop->at, .seconds = sg_whole_seconds(way->sand_ms)},
                shop->cell.glyph, shop->label);
    }
    menu_add(&list->menu, (struct menu_row){'n', PLAIN, .label = "the nearest that is needed"});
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
    if (goal && goal->kind == SG_GOAL_MARK && !goal->rumour)
        sg_text_add(out, "You have found it, and it still has offers.");
    else if (goal && goal->kind == SG_GOAL_MARK)
        sg_text_add(out, "There is talk of %s there. Nothing obliges you to go.", goal->rumour);
    else if (missing > 0)
        sg_text_add(out, "You need %d more crystal%s.", missing, sg_plural(missing));
    else if (goal && goal->kind == SG_GOAL_CRYSTAL)
        sg_text_add(out, "You have enough crystals, but a spare one can be spent at the stairs.");
    else
        sg_text_add(out, "The stairs are open to you.");
}

static struct minimap draw_map(const struct sg_view *view, struct canvas *canvas, struct rect area,
                               const struct list *list)
{
    struct minimap map = minimap_fit((struct rect){0, 0, view->width, view->height}, area);
    minimap_draw_part(view, canvas, &map, true);
    for (int i = 0; i < list->places.count; i++) {
        const struct sg_goal *goal = &list->places.items[i];
        struct sg_point place = minimap_place(&map, goal->at);
        canvas_put(canvas, place.x, place.y, look_of(goal) | (i == list->menu.at ? REVERSE : BOLD),
                   menu_letter(i) ? menu_letter(i) : '?');
    }
    struct sg_point place = minimap_place(&map, view->at);
    canvas_put(canvas, place.x, place.y, PLAIN | BOLD, '@');
    return map;
}

static struct minimap draw(struct play *play, struct list *goals)
{
    struct menu *menu = &goals->menu;
    const struct sg_view *view = play->scene.view;
    struct canvas *canvas = ui_begin(play->ui);
    canvas_reset(canvas, canvas->width, canvas->height);
    int split = sg_max(canvas->width - LIST_WIDTH, 5), height = sg_max(canvas->height - 1, 3);
    struct rect floor = canvas_box(canvas, (struct rect){0, 0, split, height}, view->floor);
    struct minimap map = draw_map(view, canvas, floor, goals);

    char *title = sg_format("Goals, with %s of sand", clock_sand(view->sand_ms).text);
    struct rect list = canvas_box(canvas, (struct rect){split, 0, LIST_WIDTH, height}, title);
    free(title);
    list.h = sg_min(menu->rows.count, sg_max(1, list.h - NOTE_ROWS));
    menu_draw_rows(menu, canvas, list);
    struct text words = {0};
    tell_goal(view,
              menu->at < goal_count(view)      ? goal_nth(view, menu->at)
              : menu->at < goals->places.count ? &goals->places.items[menu->at]
                                               : NULL,
              &words);
    canvas_flow(&(struct flow){canvas, {list.x, list.y + list.h + 1, list.w, NOTE_ROWS - 1}, 0, 0},
                PLAIN, sg_text_string(&words));
    sg_text_free(&words);
    ui_bar(play->ui, "Goals",
           "Up/Down move|Enter or letter: choose|{explore} choose and go|Esc back");
    return map;
}

/* The row of the goal at a place on the map, or -1. */
static int goal_clicked(const struct list *list, const struct minimap *map, struct input input)
{
    for (int i = 0; input.key == K_CLICK && i < list->places.count; i++)
        if (sg_same_point(minimap_place(map, list->places.items[i].at), input.at))
            return i;
    return -1;
}

/* Exploring heads only for what is still to be found, so the way back to a shop is a journey. */
static void go_back(struct play *play, struct sg_point shop, bool set_out)
{
    if (set_out)
        act_journey(play, (struct sg_command){SG_TRAVEL, .target = shop});
    else
        aim_command(play, "Travel", (struct sg_command){.verb = SG_TRAVEL}, DO_TRAVEL, shop);
}

static void choose(struct play *play, struct sg_point target, bool set_out)
{
    if (act_do(play, (struct sg_command){SG_CHOOSE_GOAL, .target = target}).result != SG_DONE)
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
    struct list list = {0};
    struct menu *menu = &list.menu;
    struct input input = {0};
    add_rows(play, &list);
    enum menu_answer answer = list.places.count ? MENU_OPEN : MENU_CANCELLED;
    if (!list.places.count)
        scene_say(&play->scene, "You know of no goal here.");
    while (answer == MENU_OPEN && input.action != DO_EXPLORE) {
        struct minimap map = draw(play, &list);
        input = ui_key(play->ui);
        answer = menu_feed(menu, input);
        if (goal_clicked(&list, &map, input) >= 0)
            menu->at = goal_clicked(&list, &map, input);
        else if (answer == MENU_OPEN && input.action == DO_GOAL)
            menu->at = (menu->at + 1) % menu->rows.count;
    }
    struct sg_point target =
        menu->at < list.places.count ? list.places.items[menu->at].at : play->scene.view->at;
    bool is_shop = menu->at >= goal_count(play->scene.view) && menu->at < list.places.count;
    menu_clear(menu);
    VEC_FREE(list.places);
    if (answer != MENU_CANCELLED)
        (is_shop ? go_back : choose)(play, target, answer == MENU_OPEN);
}
