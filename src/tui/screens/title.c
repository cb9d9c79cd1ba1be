#include "tui/screens/title.h"

#include <stdio.h>

#include "base/number.h"
#include "os/clock.h"
#include "store/career/career.h"
#include "store/ghost.h"
#include "tui/screens/career.h"
#include "tui/screens/creation.h"
#include "tui/screens/help.h"
#include "tui/screens/lobby.h"
#include "tui/screens/preferences.h"
#include "tui/screens/scoreboard.h"
#include "tui/screens/viewer.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/vista.h"

enum { WIDTH = 76, HEIGHT = 22, SCENERY_Y = 7, MENU_X = 42 };

/* Each choice's value is the key that picks it. None of them is a stock key for up or down. */
enum choice {
    PLAY = 'p',
    CHARACTER = 'c',
    MODE = 'm',
    CURSE = 'u',
    SEED = 'e',
    DAILY = 'd',
    GHOST = 'g',
    TUTORIAL = 't',
    SCORES = 'h',
    RECORD = 'r',
    WATCH = 'l',
    PREFERENCES = 'o',
    ADD_KEY = 'a',
    HELP = '?',
    QUIT = 'q',
};

static const char *const lettering[] = {
    " #####  ####  ##  ## #####   ##### ##      ####   #####  #####",
    "##     ##  ## ### ## ##  ## ##     ##     ##  ## ##     ##",
    " ####  ###### ###### ##  ## ## ### ##     ######  ####   ####",
    "    ## ##  ## ## ### ##  ## ##  ## ##     ##  ##     ##     ##",
    ":::::' ::  :: ::  :: :::::' '::::: :::::: ::  :: :::::' :::::'",
    "       .       '       . .   ' '       .       '         .",
};

static const char *const scenery[] = {
    "    *              /\\          *",
    "           *      /__\\",
    "                 /_|__\\             *",
    " *              /__|___\\",
    "               /========\\",
    "              /_\\::::::/_\\      *",
    "             /__|\\::::/|__\\",
    "            /_|___\\::/___|_\\",
    "           /___|__/ :\\__|___\\",
    "          /_|___|/  : \\|___|_\\",
    "         /___|__/.::::.\\__|___\\",
    "        /_|___|_========_|___|_\\",
    "~~-..-~~~--....--~~~~--....--~~~-..-~~",
};

static style look_of(char glyph)
{
    return strchr(":.", glyph)   ? SG_COLOR_GOLD | BOLD
           : glyph == '*'        ? SG_COLOR_CRYSTAL
           : strchr("_|", glyph) ? SG_COLOR_STONE
                                 : SG_COLOR_SAND;
}

static void draw_scenery(struct canvas *canvas, struct rect area)
{
    for (int y = 0; y < COUNT_OF(scenery); y++)
        for (int x = 0; scenery[y][x]; x++)
            canvas_put(canvas, area.x + x, area.y + y,
                       y + 1 < COUNT_OF(scenery) ? look_of(scenery[y][x]) : SG_COLOR_SAND,
                       scenery[y][x]);
}

/* In pixels the letters are of gold that darkens downwards, and their feet run to sand. */
static void draw_lettering(struct canvas *canvas, int left, int top)
{
    static const uint8_t golds[] = {229, 228, 220, 214, 178};
    for (int y = 0; y < COUNT_OF(lettering); y++) {
        for (int x = 0; lettering[y][x]; x++) {
            char glyph = lettering[y][x];
            if (canvas_has_pixels(canvas) && y < COUNT_OF(golds) && (glyph == '#' || glyph == ':'))
                canvas_pixels(canvas, left + x, top + y, golds[y], golds[y]);
            else
                canvas_put(canvas, left + x, top + y, y < 4 ? SG_COLOR_GOLD | BOLD : SG_COLOR_SAND,
                           glyph);
        }
    }
}

static bool is_blank_row(const struct canvas *canvas, struct rect area, int y)
{
    for (int x = area.x; x < sg_min(area.x + area.w, canvas->width) && y < canvas->height; x++)
        if (!canvas_is_blank(&canvas_row(canvas, y)[x]))
            return false;
    return true;
}

/* The pyramid takes what a server's lobby leaves of the room beside the menu. */
static void draw_night(struct canvas *canvas, struct rect beside, struct rect menu)
{
    enum { LEAST_ROWS_FOR_PYRAMID = 4 };
    int rows = 0, foot = beside.y + beside.h;
    while (rows < beside.h && is_blank_row(canvas, beside, foot - 1 - rows))
        rows++;
    struct rect lobby = {0, beside.y, menu.x, beside.h - rows};
    rows -= lobby.h > 0;
    struct rect pyramid = {beside.x, foot - rows, rows < LEAST_ROWS_FOR_PYRAMID ? 0 : beside.w + 2,
                           rows};
    vista_draw(
        &(struct vista){NIGHT, {0, 0, canvas->width, canvas->height - 1}, pyramid, {lobby, menu}},
        canvas);
}

/* `notices`, if there are any, take the place of the motto. */
static void draw(struct ui *ui, struct menu *menu, const char *notices)
{
    struct canvas *canvas = ui_begin(ui);
    struct rect area = ui_centre(ui, WIDTH, HEIGHT);
    draw_lettering(canvas, area.x + 7, area.y + (area.y == 0 && canvas_has_pixels(canvas)));
    struct rect beside = {area.x, area.y + SCENERY_Y, MENU_X - 3, COUNT_OF(scenery)};
    if (ui->launch->hosted)
        lobby_draw(&ui->lobby, canvas, beside);
    else if (!canvas_has_pixels(canvas))
        draw_scenery(canvas, beside);
    canvas_flow(&(struct flow){canvas, {area.x, area.y + HEIGHT - 2, WIDTH, 2}, 0, 0}, PLAIN | BOLD,
                notices);
    if (!*notices)
        canvas_print(canvas, area.x + 11, area.y + HEIGHT - 1,
                     FADED | IN_HUE(canvas_has_pixels(canvas) ? 180 : 0),
                     "Every step costs sand. Gold buys more. Get out in time.");
    int top = sg_clamp(HEIGHT - 2 - menu->rows.count, COUNT_OF(lettering), SCENERY_Y + 1);
    menu_draw_rows(menu, canvas,
                   (struct rect){area.x + MENU_X, area.y + top, WIDTH - MENU_X,
                                 sg_min(menu->rows.count, HEIGHT - 2 - top)});
    if (canvas_has_pixels(canvas))
        draw_night(canvas, beside, menu->area);
    ui_bar(ui, "Sandglass " SG_VERSION, "Up/Down move|Enter or letter: choose");
    if (ui->launch->hosted)
        lobby_draw_name(ui);
}

static void add(struct menu *menu, enum choice choice, const char *label, const char *note)
{
    menu_add(menu, (struct menu_row){.letter = (char)choice, .label = label, .note = note});
}

static void add_rows(struct menu *menu, const struct ui *ui, const struct sg_setup *setup,
                     int open_curse)
{
    bool custom = setup->points[SG_MIGHT] || setup->points[SG_AGILITY] || setup->points[SG_SPIRIT];
    char *who = custom ? sg_format("%s %d/%d/%d", setup->preset, setup->points[SG_MIGHT],
                                   setup->points[SG_AGILITY], setup->points[SG_SPIRIT])
                       : sg_copy_string(setup->preset);
    char seed[sizeof "seed 123456789012"] = "";
    if (ui->launch->seed.source != SEED_RANDOM &&
        snprintf(seed, sizeof seed, "seed %s", seed_text(&ui->launch->seed)) >= (int)sizeof seed)
        snprintf(seed, sizeof seed, "your seed");
    add(menu, PLAY, "Play", seed);
    add(menu, CHARACTER, "Character", who);
    add(menu, MODE, "Mode", setup->mode);
    char curse[sizeof "-2147483648 of -2147483648 open"];
    snprintf(curse, sizeof curse, "%d of %d open", setup->curse, open_curse);
    if (open_curse)
        add(menu, CURSE, "Curse", curse);
    add(menu, SEED, "Enter a seed", NULL);
    add(menu, DAILY, "Daily run",
        ui->launch->hosted ? ui->lobby.attempt : clock_date(clock_now()).text);
    add(menu, GHOST, "Race your best", NULL);
    if (!open_curse && creation_has_mode(ui->launch->blueprints, TUTORIAL_MODE))
        add(menu, TUTORIAL, "Tutorial", "start here");
    add(menu, SCORES, "High scores", NULL);
    add(menu, RECORD, "Record and codex", NULL);
    add(menu, WATCH, "Live games", NULL);
    add(menu, PREFERENCES, "Options and keys", NULL);
    if (ui->launch->by_key)
        add(menu, ADD_KEY, "Add a key", NULL);
    add(menu, HELP, "Help", NULL);
    add(menu, QUIT, "Quit", NULL);
    free(who);
}

static bool start(struct ui *ui, struct session *session, const struct sg_setup *setup,
                  struct seed seed)
{
    struct sg_faults *faults = sg_faults_new();
    session_start(session, setup, seed, faults);
    return dialog_faults(ui, faults);
}

/* Against the ghost that was chosen in the scores, if one was. */
static bool race(struct ui *ui, struct session *session, const char *mode)
{
    char *which = sg_text_take(&ui->race);
    struct sg_faults *faults = sg_faults_new();
    struct ghost_wish wish = {which, .usual_mode = mode};
    bool begun = *which && session_start_race(session, &wish, &(struct sg_setup){0}, faults);
    free(which);
    return dialog_faults(ui, faults) && begun;
}

static bool ask_seed(struct ui *ui, struct seed *seed)
{
    struct text line = {0};
    bool good = false;
    while (!good && dialog_ask(ui, "Seed", "Enter play|Esc back", "A number or a word: ", &line)) {
        struct sg_faults *faults = sg_faults_new();
        seed_parse(sg_text_string(&line), seed, faults);
        good = dialog_faults(ui, faults);
    }
    sg_text_free(&line);
    return good;
}

/* Acts on a choice, and returns whether a run has begun. */
static bool obey(struct ui *ui, struct session *session, struct sg_setup *setup, enum choice choice,
                 int open_curse)
{
    struct seed seed = ui->launch->seed;
    struct sg_setup daily = *setup;
    switch (choice) {
    case CHARACTER:
        return creation_choose_character(ui, setup) && start(ui, session, setup, seed);
    case PLAY:
        return start(ui, session, setup, seed);
    case SEED:
        return ask_seed(ui, &seed) && start(ui, session, setup, seed);
    case DAILY:
        daily.curse = ui->launch->setup.curse; /* a remembered one would split the day's table */
        return start(ui, session, &daily, seed_daily());
    case GHOST:
        sg_text_add(&ui->race, "best");
        return race(ui, session, setup->mode);
    case TUTORIAL:
        return start(ui, session, &(struct sg_setup){.mode = TUTORIAL_MODE}, seed_random());
    case MODE:
        creation_choose_mode(ui, setup);
        break;
    case CURSE:
        career_choose_curse(ui, setup, open_curse);
        break;
    case RECORD:
        career_screen(ui);
        break;
    case SCORES:
        scoreboard_screen(ui, NULL);
        return race(ui, session, NULL);
    case WATCH:
        viewer_list(ui, ui->launch->name);
        break;
    case PREFERENCES:
        preferences_screen(ui);
        break;
    case ADD_KEY:
        lobby_offer_link(ui);
        break;
    case HELP:
        help_screen(ui);
        break;
    case QUIT:
        ui->leaving = true;
        break;
    }
    return false;
}

/* Returns the highest curse that may be chosen in the setup's mode, and keeps the setup to that. */
static int open_curses(const struct launch *launch, struct sg_setup *setup)
{
    int open = career_open_curse(launch, setup->mode);
    if (sg_blueprints_curse(launch->blueprints, setup->mode, launch->setup.curse,
                            &(struct sg_choice){0}))
        open = sg_max(open, launch->setup.curse);
    setup->curse = sg_clamp(setup->curse, 0, open);
    return open;
}

bool title_screen(struct ui *ui, struct session *session)
{
    if (race(ui, session, NULL))
        return true;
    struct sg_setup setup = creation_recall(ui->launch);
    struct menu menu = {0};
    struct text notices = {0};
    for (const char *notice; (notice = session_notice(session));)
        sg_text_add(&notices, "%s ", notice);
    int open_curse = open_curses(ui->launch, &setup);
    bool begun = false;
    for (; !begun && !ui_closing(ui); menu_clear(&menu)) {
        lobby_refresh(ui);
        add_rows(&menu, ui, &setup, open_curse);
        draw(ui, &menu, sg_text_string(&notices));
        struct input input = ui_key(ui);
        if (menu_feed(&menu, input) == MENU_CHOSEN) {
            enum choice choice = (enum choice)menu.rows.items[menu.at].letter;
            begun = obey(ui, session, &setup, choice, open_curse);
            if (choice == MODE)
                open_curse = open_curses(ui->launch, &setup);
            menu.at = 0;
        } else if (input.key == 'Q') {
            ui->leaving = true;
        }
    }
    if (begun)
        creation_remember(ui->launch, &setup);
    sg_text_free(&notices);
    lobby_free(&ui->lobby);
    return begun;
}
