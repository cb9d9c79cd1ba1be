/* What all screens share. A screen is a loop: ui_begin(), draw on the canvas, ui_key(). */
#ifndef SG_TUI_WIDGETS_UI_H
#define SG_TUI_WIDGETS_UI_H

#include "server/lobby.h"
#include "store/session/launch.h"
#include "tui/scene/minimap.h"
#include "tui/settings/settings.h"

enum { LEAST_COLUMNS = 80, LEAST_ROWS = 23 };

struct ui {
    const struct launch *launch;
    struct settings settings;
    enum color_depth color; /* from the command line, which beats the settings */
    struct terminal *terminal;
    struct canvas canvas;
    struct minimap_cache minimap; /* for every scene */
    struct scene *scene;          /* what lies under menus; may be NULL */
    struct text *field; /* the line being typed, where a paste goes; NULL if there is none */
    struct text notice; /* covers the last row until the next key */
    bool after_colon;   /* a Q now would save and quit */
    bool leaving;
    int64_t effects_resume; /* by clock_ms(): until then a busy server shows its guest none */
    struct lobby lobby;     /* of a server, as last read */
    struct text race; /* the ghost that was chosen in the scores, for the title screen to start */

    struct session *timed; /* whose game is on the wall clock; may be NULL */
    int64_t next_tick;
};

/* A key and its action. If `key` is K_NONE, the screen only needs drawing again. */
struct input {
    enum key key;
    enum action action;
    struct sg_point at; /* of a K_CLICK */
};

/* Returns the canvas, blank but for the scene, with the last row left for ui_bar(). */
struct canvas *ui_begin(struct ui *ui);

/* The scene alone, on the whole screen. */
void ui_begin_bare(struct ui *ui);

/* Shows the canvas, unless another key is already waiting, and waits for a key. The wall clock
 * runs meanwhile, so a view does not last across these calls. */
struct input ui_key(struct ui *ui);
struct input ui_key_within(struct ui *ui, int timeout_ms);

/* As ui_key(), but while the scene has effects to show it waits only until their next frame. */
struct input ui_key_or_effect(struct ui *ui);

/* Waits for a key without showing anything. */
struct input ui_listen(struct ui *ui, int timeout_ms);

/* Forgets what has been typed ahead. */
void ui_drop_keys(struct ui *ui);

/* Call it when the settings have changed. */
void ui_apply_settings(struct ui *ui);

/* Runs the wall clock for this session's game from now on; NULL stops it. */
void ui_time(struct ui *ui, struct session *session);

/* Whether every screen must close: the player is leaving, or the wall clock has run out. While
 * this holds, every read gives K_LEAVE. */
bool ui_closing(const struct ui *ui);

/* Esc and Enter keep these meanings however they are bound, so nobody is locked in a menu. */
bool ui_cancels(struct input input);
bool ui_accepts(struct input input);

/* -1, 1 or 0, for a key that means up or down, and left or right. */
int ui_vertical(struct input input);
int ui_horizontal(struct input input);

/* Fills the last row with the name of a screen and its keys: "{fire} shoot|{cancel} back". */
void ui_bar(struct ui *ui, const char *name, const char *keys);

/* An area of this size in the middle of the screen, or of as much as fits above the bar. */
struct rect ui_centre(const struct ui *ui, int width, int height);

#endif
