#include "tui/widgets/ui.h"

#include "base/number.h"
#include "os/clock.h"
#include "os/signals.h"
#include "tui/scene/layout.h"
#include "tui/term/input.h"

static void begin(struct ui *ui, bool has_bar)
{
    struct sg_point size = terminal_size();
    canvas_reset(&ui->canvas, size.x, size.y);
    if (ui->scene) {
        ui->scene->has_bar = has_bar;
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

static bool too_small(void)
{
    return terminal_size().x < LEAST_COLUMNS || terminal_size().y < LEAST_ROWS;
}

static void show(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    if (too_small()) {
        canvas_reset(canvas, canvas->width, canvas->height);
        char *notice = sg_format("Window too small: Sandglass needs %dx%d, and this is %dx%d.",
                                 LEAST_COLUMNS, LEAST_ROWS, canvas->width, canvas->height);
        canvas_flow(&(struct flow){canvas, {0, 0, canvas->width, canvas->height}, 0, 0}, PLAIN,
                    notice);
        free(notice);
    }
    terminal_show(ui->terminal, canvas);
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

/* Whether it changed what should be on the screen. */
static bool keep_time(struct ui *ui)
{
    bool stopped = terminal_was_stopped();
    if (stopped)
        terminal_wipe(ui->terminal);
    if (!ui->timed)
        return stopped;
    if (stopped) {
        send_clock(ui, SG_RESUME);
        ui->next_tick = clock_ms() + WALL_CLOCK_TICK_MS;
    } else if (clock_ms() >= ui->next_tick) {
        send_clock(ui, SG_TICK);
        ui->next_tick += WALL_CLOCK_TICK_MS;
    } else {
        return false;
    }
    return true;
}

/* Acts on the keys that mean the same on every screen, and passes on the others. */
static struct input interpret(struct ui *ui, struct press press)
{
    if (press.key <= K_CLICK)
        signals_note_key();
    if (press.key == K_LEAVE)
        ui->leaving = true;
    else if (press.key == K_REDRAW)
        terminal_wipe(ui->terminal);
    else if (press.key == K_LIGHT)
        terminal_note_light(ui->terminal);
    else if (press.key == K_SUSPEND && !ui->launch->hosted)
        terminal_suspend(ui->terminal);
    else if (press.key <= K_CLICK && !too_small())
        return (struct input){press.key, keymap_action(&ui->settings.keymap, press.key), press.at};
    return (struct input){.key = ui->leaving ? K_LEAVE : K_NONE, .action = DO_NOTHING};
}

static struct input await(struct ui *ui, int timeout_ms, bool showing)
{
    int64_t end = timeout_ms == WAIT_FOR_EVER ? INT64_MAX : clock_ms() + timeout_ms;
    size_t typed = ui->field ? ui->field->length : 0;
    if (showing && !ui_closing(ui) && !input_pending()) {
        show(ui);
        showing = false;
    }
    while (!ui_closing(ui) && !keep_time(ui)) {
        struct press press = input_read(ui->field);
        if (press.key)
            return interpret(ui, press);
        /* If a frame was skipped for what turned out to be no key, it is still owed. */
        if (showing || clock_ms() >= end || (ui->field && ui->field->length != typed))
            break;
        int64_t wake = ui->timed && ui->next_tick < end ? ui->next_tick : end;
        if (!input_wait(wake == INT64_MAX ? WAIT_FOR_EVER : sg_max(0, (int)(wake - clock_ms()))))
            ui->leaving = true;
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
