#include "tui/screens/viewer.h"

#include <limits.h>

#include "base/number.h"
#include "os/clock.h"
#include "os/signals.h"
#include "store/follower.h"
#include "tui/scene/scene.h"
#include "tui/screens/map.h"
#include "tui/screens/message_log.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"

enum { USUAL_SPEED = 2, LIVE_POLL_MS = 100, LIST_POLL_MS = 2000, LEAP = 50 };

/* For so many polls the end of a run stays on the screen, though the player has begun the next. */
enum { ENDING_POLLS = 15 };

static const struct speed {
    int frames, ms; /* so many frames go by in each pause */
} speeds[] = {{1, 500}, {1, 250}, {1, 125}, {1, 62}, {2, 62}, {4, 62}, {16, 62}};

struct viewer {
    struct ui *ui;
    struct recording *recording;
    struct scene scene, *covered;
    bool paused, live;
    int speed;
};

static void begin(struct viewer *viewer, struct ui *ui, struct recording *recording)
{
    *viewer = (struct viewer){.ui = ui, .recording = recording, .covered = ui->scene};
    viewer->speed = USUAL_SPEED;
    viewer->scene = (struct scene){.settings = &ui->settings, .watched = true};
    ui->scene = &viewer->scene;
}

static void end(struct viewer *viewer)
{
    viewer->ui->scene = viewer->covered;
    sg_text_free(&viewer->scene.notice);
}

/* `state` is said after the player's name, unless a replay has ended. */
static void draw(struct viewer *viewer, const char *state, const char *name, const char *keys)
{
    struct scene *scene = &viewer->scene;
    const struct sg_view *view = scene->view = recording_view(viewer->recording);
    scene->history = recording_history(viewer->recording);
    scene_say(scene, "%s, turn %d", recording_run(viewer->recording)->name, view->turn);
    if (view->state == SG_WON)
        sg_text_add(&scene->notice, ": escaped with %s", clock_score(view->score).text);
    else if (view->state == SG_LOST)
        sg_text_add(&scene->notice, ": lost (%s)", view->fate);
    if (*state && (view->state == SG_PLAYING || viewer->live))
        sg_text_add(&scene->notice, ": %s", state);
    ui_begin(viewer->ui);
    ui_bar(viewer->ui, name, keys);
}

/* Handles the keys that replays and live games share. False if the key leaves the viewer. */
static bool handle_shared_key(struct ui *ui, struct input input)
{
    if (input.action == DO_MAP)
        map_screen(ui);
    else if (input.action == DO_MESSAGES)
        message_log_screen(ui);
    else if (input.action == DO_MINIMAP)
        ui->settings.options[SET_MINIMAP] = !ui->settings.options[SET_MINIMAP];
    return !ui_cancels(input) && input.key != 'q';
}

static void steer(struct viewer *viewer, struct input input)
{
    struct recording *recording = viewer->recording;
    int position = recording_position(recording), depth = recording_view(recording)->depth;
    if (input.key >= '1' && input.key <= '9') {
        recording_seek_floor(recording, (int)input.key - '0');
    } else if (input.key == '<' || input.key == '>') {
        recording_seek_floor(recording, sg_max(1, depth + (input.key == '>' ? 1 : -1)));
    } else if (input.key == K_HOME || input.key == K_END) {
        recording_seek(recording, input.key == K_HOME ? 0 : INT_MAX);
    } else if (input.key == K_PAGE_UP || input.key == K_PAGE_DOWN) {
        recording_seek(recording, sg_max(0, position + (input.key == K_PAGE_UP ? -LEAP : LEAP)));
    } else if (input.key == ' ') {
        viewer->paused = !viewer->paused;
    } else if (ui_horizontal(input)) {
        viewer->paused = true;
        recording_seek(recording, sg_max(0, position + ui_horizontal(input)));
    } else {
        int faster = (input.key == '+') - (input.key == '-') - ui_vertical(input);
        viewer->speed = sg_clamp(viewer->speed + faster, 0, COUNT_OF(speeds) - 1);
    }
    if (recording_position(recording) != position)
        viewer->scene.sightings = (struct sightings){0};
}

/* A hosted spectator is not idle while the game on their screen moves. */
static bool advance(struct viewer *viewer)
{
    if (!recording_next(viewer->recording))
        return false;
    signals_note_key();
    scene_advance(&viewer->scene, recording_view(viewer->recording));
    return true;
}

void viewer_replay(struct ui *ui, struct recording *recording)
{
    struct viewer viewer;
    begin(&viewer, ui, recording);
    for (bool open = true; open;) {
        const struct speed *speed = &speeds[viewer.speed];
        char *pace = sg_format("%d a second", speed->frames * (1000 / speed->ms));
        draw(&viewer, viewer.paused ? "paused" : pace, "Replay",
             "Space pause|Left/Right step|Up/Down speed|1-9 floor|q leave");
        free(pace);
        /* A hurried replay has no time for more than the first frame of an effect. */
        bool lingers = viewer.scene.effect_frame && viewer.speed <= USUAL_SPEED;
        struct input input =
            viewer.paused || lingers ? ui_key_or_effect(ui) : ui_key_within(ui, speed->ms);
        open = handle_shared_key(ui, input);
        if (input.key)
            steer(&viewer, input);
        for (int i = 0; !input.key && !viewer.paused && !lingers && i < speed->frames; i++)
            viewer.paused = !advance(&viewer);
    }
    end(&viewer);
}

void viewer_watch(struct ui *ui, const struct live_game *game)
{
    struct sg_faults *faults = sg_faults_new();
    static const char *const states[] = {[FOLLOW_SAME] = "",
                                         [FOLLOW_NEXT] = "",
                                         [FOLLOW_SEALED] = "now in today's race",
                                         [FOLLOW_LEFT] = "has left"};
    struct follower follower;
    bool started = follower_start(&follower, ui->launch->root, ui->launch->name, game, faults);
    dialog_faults(ui, faults);
    if (!started)
        return;
    struct viewer viewer;
    begin(&viewer, ui, follower.recording);
    viewer.live = true;
    int still = 0;
    do {
        for (still++; advance(&viewer);)
            still = 0;
        bool lingers =
            recording_view(follower.recording)->state != SG_PLAYING && still < ENDING_POLLS;
        enum following state = lingers || !still ? FOLLOW_SAME : follower_check(&follower);
        if (state == FOLLOW_NEXT)
            viewer.scene.depth = 0; /* centres the map again */
        viewer.recording = follower.recording;
        draw(&viewer, states[state], "Watching", "{map} map|{messages} messages|q leave");
    } while (handle_shared_key(ui, viewer.scene.effect_frame ? ui_key_or_effect(ui)
                                                             : ui_key_within(ui, LIVE_POLL_MS)));
    end(&viewer);
    follower_stop(&follower);
}

static void add_game(struct menu *menu, const struct live_game *game)
{
    bool minutes = game->idle_seconds >= 60;
    char *note = sg_format("%s, %s, floor %d, idle %d %s", game->day ? "daily race" : game->mode,
                           game->preset, game->depth, game->idle_seconds / (minutes ? 60 : 1),
                           minutes ? "min" : "s");
    menu_add(menu, (struct menu_row){.label = game->name, .note = note});
    free(note);
}

/* The games come first, so that a row's number is that of its game. */
static void fill_list(struct menu *menu, struct live_games *games, const char *root,
                      const char *own)
{
    struct sg_faults *faults = sg_faults_new();
    bool readable = !root || live_list(games, root, own, faults);
    EACH (game, games->list)
        add_game(menu, game);
    if (!readable)
        menu_add(menu, (struct menu_row){.look = SG_COLOR_BLOOD,
                                         .label = "Not every game can be listed.",
                                         .detail = sg_faults_at(faults, 0)});
    else if (!games->list.count)
        menu_add(menu, (struct menu_row){.label = "Nobody is playing just now."});
    sg_faults_free(faults);
}

void viewer_list(struct ui *ui, const char *own)
{
    struct menu menu = {
        .title = "Live games", .keys = "Up/Down move|Enter watch|q leave", .width = 76};
    for (enum menu_answer answer = MENU_OPEN; answer != MENU_CANCELLED; menu_clear(&menu)) {
        struct live_games games = {0};
        fill_list(&menu, &games, ui->launch->root, own);
        menu_draw(&menu, ui);
        struct input input = ui_key_within(ui, LIST_POLL_MS);
        answer = input.key == 'q' ? MENU_CANCELLED : menu_feed(&menu, input);
        if (answer == MENU_CHOSEN && menu.at < games.list.count)
            viewer_watch(ui, &games.list.items[menu.at]);
        live_free(&games);
    }
}
