#include "tui/play/aim.h"

#include "base/number.h"
#include "command/cell.h"
#include "command/goal.h"
#include "command/target.h"
#include "tui/play/act.h"
#include "tui/scene/preview.h"
#include "tui/widgets/dialog.h"

enum { PANEL_WIDTH = 38, LEAP = 5 };

enum purpose { TO_INSPECT, TO_STRIKE, TO_TRAVEL };

struct aim {
    const char *name;
    enum purpose purpose;
    struct sg_command command;    /* its target is the cursor */
    enum action again;            /* the action that began the aiming, and confirms it */
    VEC(struct sg_point) targets; /* that Tab goes through, the likeliest first */
    const char *no_target;        /* why the cursor started on the player, or NULL */
};

static void offer_target(struct aim *aim, struct sg_point cell)
{
    EACH (target, aim->targets)
        if (sg_same_point(*target, cell))
            return;
    VEC_PUSH(aim->targets, cell);
}

static void find_targets(const struct play *play, struct aim *aim)
{
    const struct sg_view *view = play->scene.view;
    if (aim->purpose == TO_TRAVEL) {
        if (goal_chosen(view) && !sg_same_point(goal_chosen(view)->at, view->at))
            offer_target(aim, goal_chosen(view)->at);
        for (int i = 0; i < goal_count(view); i++)
            if (!sg_same_point(goal_nth(view, i)->at, view->at))
                offer_target(aim, goal_nth(view, i)->at);
        for (int i = 0; i < view->landmark_count; i++)
            if (!sg_same_point(view->landmarks[i].at, view->at))
                offer_target(aim, view->landmarks[i].at);
        return;
    }
    struct targets enemies = target_list(session_game(play->session), aim->command);
    EACH (enemy, enemies.places)
        offer_target(aim, *enemy);
    VEC_FREE(enemies.places);
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].max_hp || aim->purpose == TO_INSPECT)
            offer_target(aim, view->things[i].at);
}

/* Puts the cursor where it starts. With nothing to point at, that is on the player. */
static void choose_first_target(const struct play *play, struct aim *aim)
{
    aim->command.target = play->scene.view->at;
    if (aim->purpose == TO_STRIKE)
        aim->no_target = target_default(session_game(play->session), &aim->command);
    else if (aim->targets.count)
        aim->command.target = aim->targets.items[0];
    else if (aim->purpose == TO_TRAVEL)
        aim->no_target = "You know no landmark yet.";
}

static void next_target(struct aim *aim, int by)
{
    int count = aim->targets.count, index = by > 0 ? -1 : 0;
    for (int i = 0; i < count; i++)
        if (sg_same_point(aim->targets.items[i], aim->command.target))
            index = i;
    if (count)
        aim->command.target = aim->targets.items[(index + by + count) % count];
}

/* The panel goes on the side away from the cursor, and low, to leave the sand and health in view.
 */
static void draw_description(const struct play *play, struct canvas *canvas, struct sg_point cell)
{
    char *title = sg_game_describe_cell(session_game(play->session), cell);
    const char *facts = dialog_split(title);
    int bottom = play->scene.window.h + 1, width = PANEL_WIDTH;
    while (canvas_rows(facts, width - 4) + 2 > bottom && width < canvas->width)
        width++;
    int right = canvas->width - width, height = sg_min(canvas_rows(facts, width - 4) + 2, bottom);
    struct rect area = {canvas->cursor.x < right - 1 ? right : 0, bottom - height, width, height};
    canvas_flow(&(struct flow){canvas, canvas_box(canvas, area, title), 0, 0}, PLAIN, facts);
    free(title);
}

static const char *keys_for(const struct aim *aim)
{
    static const char *const keys[] = {
        [TO_INSPECT] = "{move} look|{next} next thing|{fire} or click: shoot|{cancel} back",
        [TO_STRIKE] = "{move} aim|{next} next target|{fire}/Enter or click: use|{cancel} back",
        [TO_TRAVEL] = "{move} point|{next} next place|Enter or click: go|{cancel} back",
    };
    return aim->again == DO_FIRE && aim->purpose == TO_STRIKE
               ? "{move} aim|{next} next target|{fire} or click: shoot|{cancel} back"
               : keys[aim->purpose];
}

/* A way through the dark is a guess, and the preview has only its known part. */
static void tell_journey(const struct sg_view *view, struct sg_point cell,
                         const struct sg_preview *preview, struct text *out)
{
    const struct sg_goal *goal = goal_at(view, cell);
    const char *label = goal ? goal_label(goal) : preview_label(view, cell);
    const struct sg_thing *thing = target_at(view, cell);
    int steps = preview->cell_count;
    if (goal && goal->kind == SG_GOAL_CRYSTAL) {
        char *guard = goal_guard_briefly(goal);
        sg_text_add(out, "To the %s (%s). ", label, guard);
        free(guard);
    } else if (label) {
        sg_text_add(out, "To %s%s. ", !goal && thing && thing->proper ? "" : "the ", label);
    }
    if (preview->result == SG_REFUSED)
        return;
    if (steps && sg_same_point(preview->cells[steps - 1], cell))
        sg_text_add(out, "%d step%s. ", steps, sg_plural(steps));
    else
        sg_text_add(out, "Through the dark, at a guess. ");
}

static void draw(struct play *play, const struct aim *aim)
{
    struct canvas *canvas = ui_begin(play->ui);
    const struct sg_view *view = play->scene.view;
    struct sg_point cell = aim->command.target;
    const struct sg_preview *preview = act_preview(play, aim->command);
    bool refused = preview->result == SG_REFUSED;
    struct text words = {0};
    if (aim->purpose == TO_TRAVEL)
        tell_journey(view, cell, preview, &words);
    if (aim->purpose == TO_INSPECT && !refused && preview->hit_count)
        sg_text_add(&words, "A shot: ");
    if (aim->no_target && refused && sg_same_point(cell, view->at)) {
        sg_text_add(&words, "%s Move the cursor, or click.", aim->no_target);
    } else if (aim->purpose != TO_INSPECT || (!refused && preview->hit_count)) {
        preview_draw(&play->scene, canvas, preview);
        preview_tell(view, preview, &words);
    }
    preview_write(canvas, refused ? SG_COLOR_FIRE : PLAIN, sg_text_string(&words));
    sg_text_free(&words);
    if (!sg_same_point(cell, view->at))
        canvas_restyle(canvas, canvas->cursor, PLAIN | REVERSE);
    if (aim->purpose == TO_INSPECT)
        draw_description(play, canvas, cell);
    ui_bar(play->ui, aim->name, keys_for(aim));
}

/* Moves the cursor. Returns whether the click also confirms. */
static bool take_click(const struct play *play, struct aim *aim, struct sg_point place)
{
    struct sg_point cell = scene_cell(&play->scene, place);
    if (cell.x < 0)
        return false;
    bool twice = sg_same_point(cell, aim->command.target);
    unsigned flags = view_cell(play->scene.view, cell).flags;
    aim->command.target = cell;
    if (aim->purpose == TO_TRAVEL)
        return twice;
    return flags & SG_HOSTILE || (twice && (aim->purpose == TO_STRIKE || flags & SG_BREAKABLE));
}

/* Returns whether the key confirms. */
static bool take_key(const struct play *play, struct aim *aim, struct input input)
{
    struct sg_point *cell = &aim->command.target;
    enum sg_direction way;
    if (input.key == K_CLICK)
        return take_click(play, aim, input.at);
    if (keymap_direction(input.action, &way)) {
        int cells = input.action < DO_DASH ? 1 : LEAP;
        cell->x = sg_clamp(cell->x + cells * sg_offsets[way].x, 0, play->scene.view->width - 1);
        cell->y = sg_clamp(cell->y + cells * sg_offsets[way].y, 0, play->scene.view->height - 1);
    } else if (input.action == DO_NEXT || input.key == K_BACKTAB) {
        next_target(aim, input.action == DO_NEXT ? 1 : -1);
    }
    if (aim->purpose == TO_STRIKE && sg_same_point(*cell, play->scene.view->at))
        return false; /* nothing is aimed there, and the reason stays on the screen */
    return input.action == aim->again || (aim->purpose == TO_STRIKE && input.action == DO_FIRE) ||
           (aim->purpose != TO_INSPECT && ui_accepts(input));
}

static void choose_and_send(struct play *play, struct aim aim, struct sg_point start)
{
    find_targets(play, &aim);
    aim.command.target = start;
    if (start.x < 0)
        choose_first_target(play, &aim);
    play->scene.focus = &aim.command.target;
    struct input input;
    bool confirmed;
    do {
        draw(play, &aim);
        input = ui_key(play->ui);
        confirmed = take_key(play, &aim, input);
    } while (!confirmed && !ui_cancels(input) && input.action != DO_INSPECT);
    play->scene.focus = NULL;
    VEC_FREE(aim.targets);
    if (confirmed && aim.purpose == TO_TRAVEL)
        act_journey(play, aim.command);
    else if (confirmed)
        act_do(play, aim.command);
}

void aim_inspect(struct play *play)
{
    choose_and_send(play, (struct aim){"Inspect", TO_INSPECT, {.verb = SG_FIRE}, .again = DO_FIRE},
                    NOWHERE);
}

void aim_command(struct play *play, const char *name, struct sg_command command, enum action again,
                 struct sg_point start)
{
    char *kept = sg_copy_string(name); /* a tick of the wall clock frees the view's strings */
    choose_and_send(play,
                    (struct aim){kept, command.verb == SG_TRAVEL ? TO_TRAVEL : TO_STRIKE, command,
                                 .again = again},
                    start);
    free(kept);
}
