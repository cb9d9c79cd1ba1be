#include "tui/play/play.h"

#include <stdio.h>

#include "base/names.h"
#include "tui/play/minimap.h"
#include "tui/screens/help.h"
#include "tui/screens/preferences.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/messages.h"

enum { FLASH_MS = 140 };

static void travel(struct play *play, struct sg_point start, enum action again)
{
    play_aim(play, "Travel", (struct sg_command){.verb = SG_TRAVEL}, again, start);
}

static void fire(struct play *play, struct sg_point start)
{
    struct sg_command command = {.verb = SG_FIRE, .target = start};
    if (scene_ranged_weapon(play->scene.view))
        play_aim(play, "Shoot", command, DO_FIRE, start);
    else
        play_do(play, command); /* for the refusal */
}

static bool can(const struct play *play, struct sg_command command)
{
    return play_preview(play, command)->result != SG_REFUSED;
}

static void use(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    bool takes = can(play, (struct sg_command){.verb = SG_TAKE});
    if (!takes && view->lists[SG_OFFERS].count)
        play_offers(play);
    else if (!takes && scene_cell_at(view, view->at).flags & SG_STAIRS)
        play_do(play, (struct sg_command){.verb = SG_DESCEND});
    else
        play_do(play, (struct sg_command){.verb = SG_TAKE});
}

static void take_stairs(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    if (scene_cell_at(view, view->at).flags & SG_STAIRS) {
        const struct sg_items *offers = &view->lists[SG_OFFERS];
        if (offers->count && offers->items[0].ready)
            play_offers(play); /* the stairs are one-way, so this is the last chance */
        else
            play_do(play, (struct sg_command){.verb = SG_DESCEND});
        return;
    }
    for (int i = 0; i < view->landmark_count; i++) {
        if (view->landmarks[i].cell.flags & SG_STAIRS) {
            travel(play, view->landmarks[i].at, DO_STAIRS);
            return;
        }
    }
    scene_say(&play->scene, "You have not found any stairs.");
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
        play_do(play,
                (struct sg_command){.verb = SG_MOVE, .direction = sg_direction_to(view->at, cell)});
    else if (scene_cell_at(view, cell).flags & SG_HOSTILE)
        fire(play, cell);
    else
        travel(play, cell, DO_TRAVEL);
}

static void show_map(struct play *play)
{
    struct sg_point clicked = chart_screen(play->ui);
    if (clicked.x >= 0)
        travel(play, clicked, DO_TRAVEL);
}

static void new_world(struct play *play)
{
    /* With no clock there is no run to lose. */
    if (play->scene.view->clock == SG_CLOCK_NONE ||
        dialog_confirm(play->ui, "Give up this run and enter a new world?"))
        play_again(play, false);
}

enum play_exit play_command(struct play *play)
{
    struct text line = {0};
    enum play_exit exit = PLAY_ON;
    if (dialog_ask(play->ui, "Command", "q save and quit|giveup end this run|Enter do it|Esc back",
                   ":", &line)) {
        char word[16] = "";
        sscanf(sg_text_string(&line), "%15s", word);
        if (sg_same_name(word, "q") || sg_same_name(word, "wq") || sg_same_name(word, "quit"))
            exit = PLAY_QUIT;
        else if (sg_same_name(word, "giveup"))
            play_do(play, (struct sg_command){.verb = SG_GIVE_UP});
        else if (*word)
            scene_say(&play->scene, "The commands are :q and :giveup.");
    }
    sg_text_free(&line);
    return exit;
}

/* The actions that open a screen, and need no more said. */
static void (*const screens[ACTIONS])(struct play *) = {
    [DO_RUN] = play_run,      [DO_ROLL] = play_roll,      [DO_INSPECT] = play_inspect,
    [DO_NEXT] = play_inspect, [DO_SKILLS] = play_skills,  [DO_PACK] = play_pack,
    [DO_USE] = use,           [DO_STAIRS] = take_stairs,  [DO_CHARACTER] = play_character,
    [DO_MAP] = show_map,      [DO_NEW_WORLD] = new_world,
};

static enum play_exit obey(struct play *play, enum action action)
{
    struct ui *ui = play->ui;
    enum sg_direction way;
    if (keymap_direction(action, &way) && action < DO_DASH)
        play_do(play, (struct sg_command){.verb = SG_MOVE, .direction = way});
    else if (action < DO_WAIT)
        play_journey(play, (struct sg_command){.verb = SG_RUN, .direction = way});
    else if (screens[action])
        screens[action](play);
    else if (action >= DO_SKILL && action < DO_SKILL + SKILL_KEYS)
        play_use_skill(play, (int)action - DO_SKILL);
    else if (action == DO_WAIT || action == DO_FOG)
        play_do(play, (struct sg_command){.verb = action == DO_WAIT ? SG_WAIT : SG_FOG});
    else if (action == DO_EXPLORE)
        play_journey(play, (struct sg_command){.verb = SG_EXPLORE});
    else if (action == DO_FIRE)
        fire(play, NOWHERE);
    else if (action == DO_TRAVEL)
        travel(play, NOWHERE, DO_TRAVEL);
    else if (action == DO_MINIMAP)
        ui->settings.options[SET_MINIMAP] = !ui->settings.options[SET_MINIMAP];
    else if (action == DO_MESSAGES)
        messages_screen(ui);
    else if (action == DO_SETTINGS)
        preferences_screen(ui);
    else if (action == DO_HELP)
        help_screen(ui);
    else if (action == DO_COMMAND)
        return play_command(play);
    return PLAY_ON;
}

/* Says what the keys would do with what lies underfoot. */
static void prompt_underfoot(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    unsigned flags = scene_cell_at(view, view->at).flags;
    const struct sg_items *offers = &view->lists[SG_OFFERS];
    const char *hint = NULL;
    if (can(play, (struct sg_command){.verb = SG_TAKE}))
        hint = "{use}: pick it up";
    else if (flags & SG_STAIRS && view->crystals >= view->crystals_needed)
        hint = "{stairs}: take the stairs";
    else if (offers->count)
        hint = "{use}: see what is offered";
    if (hint && !play->scene.notice.length)
        keymap_expand(&play->ui->settings.keymap, hint, &play->scene.notice);
}

static enum play_exit take_key(struct play *play)
{
    struct ui *ui = play->ui;
    prompt_underfoot(play);
    ui_begin_bare(ui);
    struct input input = play->scene.flashing ? ui_key_within(ui, FLASH_MS) : ui_key(ui);
    play->scene.flashing = false;
    if (!input.key || input.key == K_LEAVE)
        return PLAY_ON;
    sg_text_clear(&play->scene.notice);
    if (input.key == K_CLICK)
        click(play, input.at);
    else if (input.action != DO_NOTHING)
        return obey(play, input.action);
    else if (keys_name(input.key))
        scene_say(&play->scene, "%s does nothing. %s lists the keys.", keys_name(input.key),
                  keymap_key(&ui->settings.keymap, DO_HELP));
    return PLAY_ON;
}

enum play_exit play_screen(struct ui *ui, struct session *session)
{
    struct play play = {.ui = ui, .session = session, .scene.settings = &ui->settings};
    enum play_exit exit = PLAY_ON;
    ui->scene = &play.scene;
    play_take_news(&play);
    while (exit == PLAY_ON) {
        bool playing = play.scene.view->state == SG_PLAYING;
        ui_time(ui, playing && play.scene.view->clock == SG_CLOCK_WALL ? session : NULL);
        if (ui_closing(ui))
            exit = PLAY_QUIT;
        else
            exit = playing ? take_key(&play) : play_ending(&play);
    }
    ui_time(ui, NULL);
    ui->scene = NULL;
    sg_text_free(&play.scene.notice);
    return exit;
}
