#include "tui/play/play.h"

#include "command/cell.h"
#include "command/goal.h"
#include "command/pile.h"
#include "command/target.h"
#include "os/clock.h"
#include "store/watchers.h"
#include "tui/play/act.h"
#include "tui/play/aim.h"
#include "tui/play/command_line.h"
#include "tui/play/direction_prompt.h"
#include "tui/play/ending.h"
#include "tui/play/goals.h"
#include "tui/play/inventory.h"
#include "tui/play/offers.h"
#include "tui/play/powers.h"
#include "tui/play/stairs.h"
#include "tui/screens/help.h"
#include "tui/screens/ledger.h"
#include "tui/screens/map.h"
#include "tui/screens/message_log.h"
#include "tui/screens/preferences.h"
#include "tui/widgets/dialog.h"

/* How often the spectators are counted; for a guest, even if they press no key. */
enum { WATCHERS_POLL_MS = 2000 };

static void travel(struct play *play, struct sg_point start, enum action again)
{
    aim_command(play, "Travel", (struct sg_command){.verb = SG_TRAVEL}, again, start);
}

static void fire(struct play *play, struct sg_point start)
{
    struct sg_command command = {.verb = SG_FIRE, .target = start};
    if (target_ranged_weapon(play->scene.view))
        aim_command(play, "Shoot", command, DO_FIRE, start);
    else
        act_do(play, command); /* the game says why not */
}

static bool has_any_ready(const struct sg_items *list)
{
    EACH (item, *list)
        if (item->ready)
            return true;
    return false;
}

static void use(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    bool can_take = has_any_ready(&view->pile);
    /* What there is no room for must not block the stairs or a shop under it. */
    if (!can_take && view_cell(view, view->at).flags & SG_STAIRS &&
        !has_any_ready(&view->lists[SG_OFFERS]))
        stairs_take(play);
    else if (!can_take && view->lists[SG_OFFERS].count)
        offers_screen(play);
    else if (view->pile.count)
        inventory_take(play);
    else
        act_do(play, (struct sg_command){.verb = SG_TAKE}); /* the game says why not */
}

static void take_stairs(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    if (view_cell(view, view->at).flags & SG_STAIRS) {
        stairs_take(play);
        return;
    }
    if (goal_stairs(view)) {
        travel(play, goal_stairs(view)->at, DO_STAIRS);
        return;
    }
    for (int i = 0; i < view->landmark_count; i++) {
        if (view->landmarks[i].cell.flags & SG_STAIRS) {
            travel(play, view->landmarks[i].at, DO_STAIRS);
            return;
        }
    }
    scene_say(&play->scene, view->depth == view->depths
                                ? "This is the last floor: find its crystals."
                                : "You have not found any stairs.");
}

static void click(struct play *play, struct sg_point place)
{
    const struct sg_view *view = play->scene.view;
    struct sg_point cell = scene_cell(&play->scene, place);
    if (cell.x < 0)
        return;
    if (sg_same_point(cell, view->at))
        use(play);
    else if (sg_steps_between(cell, view->at) == 1)
        act_do(play,
               (struct sg_command){.verb = SG_MOVE, .direction = sg_direction_to(view->at, cell)});
    else if (view_cell(view, cell).flags & SG_HOSTILE)
        fire(play, cell);
    else
        travel(play, cell, DO_TRAVEL);
}

static void show_map(struct play *play)
{
    struct sg_point clicked = map_screen(play->ui);
    if (clicked.x >= 0)
        travel(play, clicked, DO_TRAVEL);
}

static void show_ledger(struct play *play)
{
    ledger_screen(play->ui, play->session);
}

static void new_world(struct play *play)
{
    /* With no clock there is no run to lose. */
    if (play->scene.view->clock == SG_CLOCK_NONE ||
        dialog_confirm(play->ui, "Give up this run and enter a new world?"))
        act_restart(play, false);
}

/* The actions that are one call each. */
static void (*const handlers[ACTIONS])(struct play *) = {
    [DO_RUN] = direction_prompt_run,
    [DO_ROLL] = direction_prompt_roll,
    [DO_INSPECT] = aim_inspect,
    [DO_NEXT] = aim_inspect,
    [DO_SKILLS] = inventory_skills,
    [DO_PACK] = inventory_pack,
    [DO_USE] = use,
    [DO_STAIRS] = take_stairs,
    [DO_CHARACTER] = inventory_character,
    [DO_MAP] = show_map,
    [DO_POWERS] = powers_menu,
    [DO_GOAL] = goals_screen,
    [DO_LEDGER] = show_ledger,
    [DO_NEW_WORLD] = new_world,
};

static enum play_exit obey(struct play *play, enum action action)
{
    struct ui *ui = play->ui;
    enum sg_direction way;
    if (keymap_direction(action, &way) && action < DO_DASH)
        act_do(play, (struct sg_command){.verb = SG_MOVE, .direction = way});
    else if (action < DO_WAIT)
        act_journey(play, (struct sg_command){.verb = SG_RUN, .direction = way});
    else if (handlers[action])
        handlers[action](play);
    else if (action >= DO_SKILL && action < DO_SKILL + SKILL_KEYS)
        inventory_use_skill(play, (int)action - DO_SKILL);
    else if (action >= DO_POWER && action < DO_POWER + POWER_KEYS)
        powers_use(play, (int)action - DO_POWER);
    else if (action == DO_WAIT || action == DO_FOG)
        act_do(play, (struct sg_command){.verb = action == DO_WAIT ? SG_WAIT : SG_FOG});
    else if (action == DO_EXPLORE)
        act_journey(play, (struct sg_command){.verb = SG_EXPLORE});
    else if (action == DO_FIRE)
        fire(play, NOWHERE);
    else if (action == DO_TRAVEL)
        travel(play, NOWHERE, DO_TRAVEL);
    else if (action == DO_MINIMAP)
        ui->settings.options[SET_MINIMAP] = !ui->settings.options[SET_MINIMAP];
    else if (action == DO_MESSAGES)
        message_log_screen(ui);
    else if (action == DO_SETTINGS)
        preferences_screen(ui);
    else if (action == DO_HELP)
        help_screen(ui);
    else if (action == DO_COMMAND)
        return command_line_ask(play);
    return PLAY_ON;
}

static bool lends(const struct sg_items *offers)
{
    EACH (offer, *offers)
        if (offer->price_ms < 0)
            return true;
    return false;
}

/* Says what the keys would do with what lies underfoot. */
static void prompt_underfoot(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    unsigned flags = view_cell(view, view->at).flags;
    const struct sg_items *offers = &view->lists[SG_OFFERS];
    const char *hint = NULL;
    if (has_any_ready(&view->pile))
        hint = pile_offers_choice(view) ? "{use}: choose what to pick up" : "{use}: pick it up";
    else if (flags & SG_STAIRS && view->crystals >= view->crystals_needed)
        hint = "{stairs}: take the stairs";
    else if (offers->count)
        hint = lends(offers) ? "{use}: see what is offered, or borrow sand"
                             : "{use}: see what is offered";
    else if (view->pile.count && !(flags & SG_STAIRS) &&
             pile_needs_swap(session_game(play->session), 0))
        hint = "{use}: swap something for it";
    else if (!view->turn && view->goal_count > 2)
        hint = "{goal}: choose a goal  {explore}: set out";
    if (hint && !play->scene.notice.length)
        keymap_expand(&play->ui->settings.keymap, hint, &play->scene.notice);
}

/* Returns whether their number has changed. */
static bool count_watchers(struct play *play)
{
    int before = play->scene.watchers;
    play->scene.watchers = watchers_count(play->ui->launch->root, play->ui->launch->name);
    play->count_due = clock_ms() + WATCHERS_POLL_MS;
    return play->scene.watchers != before;
}

/* An idle guest's screen is drawn again only when a spectator comes or goes. */
static struct input await_key_or_watcher(struct play *play)
{
    int64_t due = clock_ms() + WATCHERS_POLL_MS;
    struct input input = ui_key_within(play->ui, WATCHERS_POLL_MS);
    while (!input.key && !play->ui->timed && clock_ms() >= due && !count_watchers(play)) {
        due = play->count_due;
        input = ui_listen(play->ui, WATCHERS_POLL_MS);
    }
    return input;
}

static struct input show_and_wait(struct play *play)
{
    struct ui *ui = play->ui;
    if (session_awaits_sync(play->session)) {
        struct input input = ui_key_within(ui, 0);
        session_sync(play->session);
        act_refresh(play);
        return input;
    }
    bool polls = ui->launch->hosted && !play->scene.effect_frame;
    return polls ? await_key_or_watcher(play) : ui_key_or_effect(ui);
}

static enum play_exit take_key(struct play *play)
{
    struct ui *ui = play->ui;
    if (play->scene.notice.length || !powers_offer(play))
        prompt_underfoot(play);
    if (clock_ms() >= play->count_due)
        count_watchers(play);
    ui_begin_bare(ui);
    struct input input = show_and_wait(play);
    if (!input.key || input.key == K_LEAVE)
        return PLAY_ON;
    sg_text_clear(&play->scene.notice);
    if (input.key == K_CLICK)
        click(play, input.at);
    else if (input.action != DO_NOTHING)
        return obey(play, input.action);
    else if (keys_can_be_bound(input.key) && !ui->notice.length)
        scene_say(&play->scene, "%s does nothing. %s lists the keys.", keys_name(input.key).text,
                  keymap_key(&ui->settings.keymap, DO_HELP).text);
    return PLAY_ON;
}

enum play_exit play_screen(struct ui *ui, struct session *session)
{
    struct play play = {.ui = ui, .session = session, .scene.settings = &ui->settings};
    enum play_exit exit = PLAY_ON;
    ui->scene = &play.scene;
    act_refresh(&play);
    while (exit == PLAY_ON) {
        bool playing = play.scene.view->state == SG_PLAYING;
        ui_time(ui, playing && play.scene.view->clock == SG_CLOCK_WALL ? session : NULL);
        if (ui_closing(ui))
            exit = PLAY_QUIT;
        else
            exit = playing ? take_key(&play) : ending_screen(&play);
    }
    ui_time(ui, NULL);
    ui->scene = NULL;
    sg_text_free(&play.scene.notice);
    return exit;
}
