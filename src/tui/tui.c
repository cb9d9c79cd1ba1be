#include "tui/tui.h"

#include "base/faults.h"
#include "os/file.h"
#include "tui/play/play.h"
#include "tui/screens/lobby.h"
#include "tui/screens/title.h"
#include "tui/screens/viewer.h"
#include "tui/term/charset.h"
#include "tui/term/terminfo.h"

/* A guest cannot edit config.xml, so a damaged one is set aside instead of locking them out. */
static void load_guest_settings(struct ui *ui)
{
    struct sg_faults *faults = sg_faults_new();
    if (!settings_load(&ui->settings, ui->launch->settings, faults)) {
        file_set_aside(ui->launch->settings);
        ui->settings = settings_stock();
    }
    sg_faults_free(faults);
}

/* Checks the terminal and loads the settings, before the screen or a save is touched. */
static bool prepare(struct ui *ui, const struct launch *launch, struct sg_faults *faults)
{
    *ui = (struct ui){.launch = launch};
    if (!terminal_check(faults))
        return false;
    if (launch->hosted)
        load_guest_settings(ui);
    return launch->hosted || settings_load(&ui->settings, launch->settings, faults);
}

static bool take_screen(struct ui *ui, enum tui_color color, struct sg_faults *faults)
{
    static const enum color_depth depths[] = {[TUI_COLOR_AUTO] = COLOR_AUTO,
                                              [TUI_COLOR_NEVER] = COLOR_NEVER,
                                              [TUI_COLOR_16] = COLOR_16,
                                              [TUI_COLOR_256] = COLOR_256};
    ui->color = depths[color];
    charset_choose(ui->launch->hosted);
    ui->terminal = terminal_open(&ui->notice, faults);
    if (ui->terminal)
        ui_apply_settings(ui);
    return ui->terminal;
}

/* Returns whether the screen had been taken. */
static bool release_screen(struct ui *ui)
{
    canvas_free(&ui->canvas);
    minimap_cache_free(&ui->minimap);
    sg_text_free(&ui->notice);
    sg_text_free(&ui->race);
    if (ui->terminal)
        terminal_close(ui->terminal);
    return ui->terminal;
}

bool tui_can_draw(void)
{
    return terminfo_find().moves_cursor;
}

bool tui_play(const struct launch *launch, enum tui_color color, struct sg_faults *faults)
{
    struct ui ui;
    struct session *session = prepare(&ui, launch, faults) ? launch_session(launch, faults) : NULL;
    if (session && take_screen(&ui, color, faults)) {
        if (launch->hosted && session_game(session))
            lobby_tell_message(session);
        bool playing = session_game(session) || title_screen(&ui, session);
        while (playing)
            playing = play_screen(&ui, session) == PLAY_TITLE && title_screen(&ui, session);
    }
    /* Save first: restoring the screen may have to wait for a terminal that is not reading. */
    bool saved = session_close(session, faults);
    return release_screen(&ui) && saved;
}

bool tui_replay(const struct launch *launch, enum tui_color color, const char *file,
                struct sg_faults *faults)
{
    struct ui ui;
    struct recording *recording = prepare(&ui, launch, faults)
                                      ? recording_open_for(file, launch->root, launch->name, faults)
                                      : NULL;
    if (recording && take_screen(&ui, color, faults))
        viewer_replay(&ui, recording);
    recording_close(recording);
    return release_screen(&ui);
}

bool tui_watch(const struct launch *launch, enum tui_color color, const char *name,
               struct sg_faults *faults)
{
    struct ui ui;
    if (!prepare(&ui, launch, faults))
        return false;
    struct live_games games = {0};
    if (name) {
        const struct live_game *game = live_find(&games, launch->root, name, faults);
        if (game && take_screen(&ui, color, faults))
            viewer_watch(&ui, game);
    } else if (take_screen(&ui, color, faults)) {
        viewer_list(&ui, NULL);
    }
    live_free(&games);
    return release_screen(&ui);
}
