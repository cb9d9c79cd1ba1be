#include "tui/widgets/ui.h"

#include "base/number.h"
#include "os/clock.h"
#include "os/signals.h"
#include "tui/scene/effects.h"
#include "tui/scene/layout.h"

/* A machine that falls behind has better things to do than effects, for a while. */
enum { LATE_FRAME_MS = 5, NO_EFFECTS_MS = 10000 };

static void begin(struct ui *ui, bool has_bar)
{
    struct sg_point size = terminal_size(ui->terminal);
    ui->canvas.medium = terminal_medium(ui->terminal);
    canvas_reset(&ui->canvas, size.x, size.y);
    if (ui->scene) {
        ui->scene->has_bar = has_bar;
        ui->scene->minimap = &ui->minimap;
        if (ui->scene->effect_frame > effects_length(ui->scene->view, ui->canvas.medium) ||
            (ui->launch->hosted && clock_ms() < ui->effects_resume))
            ui->scene->effect_frame = 0;
        layout_draw(ui->scene, &ui->canvas);
    }
}

struct canvas *ui_begin(struct ui *ui)
{
    begin(ui, true);
    return &ui->canvas;
}

void ui_begin_bare(struct ui *ui)
{
    begin(ui, false);
}

static bool too_small(const struct ui *ui)
{
    struct sg_point size = terminal_size(ui->terminal);
    return size.x < LEAST_COLUMNS || size.y < LEAST_ROWS;
}

static void show(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    if (too_small(ui)) {
        canvas_reset(canvas, canvas->width, canvas->height);
        char *notice = sg_format("Window too small: Sandglass needs %dx%d, and this is %dx%d.",
                                 LEAST_COLUMNS, LEAST_ROWS, canvas->width, canvas->height);
        canvas_flow(&(struct flow){canvas, {0, 0, canvas->width, canvas->height}, 0, 0}, PLAIN,
                    notice);
        free(notice);
    } else if (ui->notice.length) {
        canvas_fill(canvas, (struct rect){0, canvas->height - 1, canvas->width, 1}, PLAIN, ' ');
        canvas_print(canvas, 0, canvas->height - 1, PLAIN | BOLD, "%s", ui->notice.bytes);
    }
    terminal_show(ui->terminal, canvas);
}

/* dgamelaunch would play the question to each spectator, and take their terminal's answer for keys.
 */
static enum background background_of(const struct ui *ui)
{
    enum background chosen = (enum background)ui->settings.options[SET_BACKGROUND];
    return chosen == BACKGROUND_AUTO && ui->launch->recorded ? BACKGROUND_DARK : chosen;
}

void ui_apply_settings(struct ui *ui)
{
    const int *options = ui->settings.options;
    enum launch_look asked = ui->launch->look;
    terminal_configure(
        ui->terminal,
        (struct terminal_options){
            .color = ui->color != COLOR_AUTO ? ui->color : (enum color_depth)options[SET_COLOR],
            .background = background_of(ui),
            .look = asked == LAUNCH_LOOK_AS_SET ? (enum look)options[SET_LOOK]
                    : asked == LAUNCH_LOOK_LEAN ? LOOK_LEAN
                                                : LOOK_RICH,
            .mouse = options[SET_MOUSE],
            .hues = ui->settings.hues,
        });
}

void ui_drop_keys(struct ui *ui)
{
    input_drop(terminal_keyboard(ui->terminal));
}

void ui_time(struct ui *ui, struct session *session)
{
    if (session != ui->timed)
        ui->next_tick = clock_ms() + WALL_CLOCK_TICK_MS;
    ui->timed = session;
}

bool ui_closing(const struct ui *ui)
{
    return ui->leaving || signals_leave() ||
           (ui->timed && sg_game_view(session_game(ui->timed))->state != SG_PLAYING);
}

static void send_clock(struct ui *ui, enum sg_verb verb)
{
    session_do(ui->timed, &(struct sg_command){.verb = verb});
    ui->scene->view = sg_game_view(session_game(ui->timed));
}

/* Follows the window's size and the wall clock. Returns whether the screen must be drawn again. */
static bool keep_up(struct ui *ui)
{
    bool stopped = signals_continued(), resized = signals_resized();
    if (stopped)
        terminal_resume(ui->terminal);
    else if (resized)
        terminal_clear(ui->terminal);
    if (!ui->timed)
        return stopped || resized;
    if (stopped) {
        send_clock(ui, SG_RESUME);
        ui->next_tick = clock_ms() + WALL_CLOCK_TICK_MS;
    } else if (clock_ms() >= ui->next_tick) {
        send_clock(ui, SG_TICK);
        ui->next_tick += WALL_CLOCK_TICK_MS;
    } else {
        return resized;
    }
    return true;
}

/* Returns a key or a click with its action. :Q and the hint about keyboard layouts work here, so
 * that they work on every screen. */
static struct input take_key(struct ui *ui, struct press press)
{
    struct input input = {press.key, keymap_action(&ui->settings.keymap, press.key), press.at};
    sg_text_clear(&ui->notice);
    if (ui->after_colon && press.key == 'Q')
        ui->leaving = true;
    else if (input.action == DO_NOTHING && !ui->field && press.key > '~' && press.key < K_ESCAPE)
        sg_text_add(&ui->notice,
                    "%s does nothing. Switch to a Latin layout, or bind it in the settings.",
                    keys_name(press.key).text);
    ui->after_colon = input.action == DO_COMMAND && !ui->field;
    return input;
}

/* Acts on what concerns the terminal itself, and passes on the rest. */
static struct input interpret(struct ui *ui, struct press press)
{
    struct input input = {.action = DO_NOTHING};
    if (press.key <= K_CLICK)
        signals_note_key();
    if (press.key == K_LEAVE)
        ui->leaving = true;
    else if (press.key == K_REDRAW)
        terminal_clear(ui->terminal);
    else if (press.key == K_LIGHT)
        terminal_note_light(ui->terminal);
    else if (press.key == K_SUSPEND && !ui->launch->hosted)
        terminal_suspend(ui->terminal);
    else if (press.key <= K_CLICK)
        input = take_key(ui, press);
    if (ui->leaving || too_small(ui))
        input = (struct input){.key = ui->leaving ? K_LEAVE : K_NONE, .action = DO_NOTHING};
    return input;
}

static struct input await(struct ui *ui, int timeout_ms, bool showing)
{
    int64_t end = timeout_ms == WAIT_FOR_EVER ? INT64_MAX : clock_ms() + timeout_ms;
    size_t typed = ui->field ? ui->field->length : 0;
    for (bool woken = false; !ui_closing(ui) && !keep_up(ui);) {
        struct press press = input_read(terminal_keyboard(ui->terminal), ui->field);
        if (press.key)
            return interpret(ui, press);
        if (ui->field && ui->field->length != typed)
            break;
        if (showing)
            show(ui);
        showing = false;
        if (woken && input_hung_up())
            ui->leaving = true;
        if (ui->leaving || clock_ms() >= end)
            break;
        int64_t wake = ui->timed && ui->next_tick < end ? ui->next_tick : end;
        woken = input_wait(wake == INT64_MAX ? WAIT_FOR_EVER : sg_max(0, (int)(wake - clock_ms())));
    }
    return (struct input){.key = ui_closing(ui) ? K_LEAVE : K_NONE, .action = DO_NOTHING};
}

struct input ui_key(struct ui *ui)
{
    return await(ui, WAIT_FOR_EVER, true);
}

struct input ui_key_within(struct ui *ui, int timeout_ms)
{
    return await(ui, timeout_ms, true);
}

struct input ui_key_or_effect(struct ui *ui)
{
    struct scene *scene = ui->scene;
    if (!scene->effect_frame)
        return ui_key(ui);
    int next = effects_next_frame(scene->view, ui->canvas.medium, scene->effect_frame);
    int ms = (next - scene->effect_frame) * effects_frame_ms(ui->canvas.medium);
    int64_t due = clock_ms() + ms;
    struct input input = ui_key_within(ui, ms);
    if (clock_ms() > due + LATE_FRAME_MS)
        ui->effects_resume = clock_ms() + NO_EFFECTS_MS;
    scene->effect_frame = input.key ? 0 : next;
    return input;
}

struct input ui_listen(struct ui *ui, int timeout_ms)
{
    return await(ui, timeout_ms, false);
}

bool ui_cancels(struct input input)
{
    return input.key == K_ESCAPE || input.key == K_LEAVE || input.action == DO_CANCEL;
}

bool ui_accepts(struct input input)
{
    return input.key == K_ENTER || input.action == DO_USE;
}

int ui_vertical(struct input input)
{
    if (input.key == K_UP || input.action == DO_STEP + SG_N)
        return -1;
    return input.key == K_DOWN || input.action == DO_STEP + SG_S;
}

int ui_horizontal(struct input input)
{
    if (input.key == K_LEFT || input.action == DO_STEP + SG_W)
        return -1;
    return input.key == K_RIGHT || input.action == DO_STEP + SG_E;
}

void ui_bar(struct ui *ui, const char *name, const char *keys)
{
    struct canvas *canvas = &ui->canvas;
    int y = canvas->height - 1;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, 1}, PLAIN, ' ');
    int x = canvas_print(canvas, 0, y, SG_COLOR_SAND | REVERSE, " %s ", name);
    char *pairs = sg_copy_string(keys), *rest;
    for (char *pair = strtok_r(pairs, "|", &rest); pair; pair = strtok_r(NULL, "|", &rest)) {
        struct text line = {0};
        keymap_expand(&ui->settings.keymap, pair, &line);
        const char *words = sg_text_string(&line);
        int key_length = (int)strcspn(words, " ");
        x = canvas_print(canvas, x + 2, y, SG_COLOR_GOLD | BOLD, "%.*s", key_length, words);
        x = canvas_print(canvas, x, y, PLAIN, "%s", words + key_length);
        sg_text_free(&line);
    }
    free(pairs);
}

struct rect ui_centre(const struct ui *ui, int width, int height)
{
    int columns = ui->canvas.width, rows = ui->canvas.height - 1;
    width = sg_min(width, columns);
    height = sg_min(height, rows);
    return (struct rect){(columns - width) / 2, (rows - height) / 2, width, height};
}
