#include "tui/screens/help.h"

#include "base/number.h"

enum { WIDTH = 78, HEIGHT = 22, KEY_WIDTH = 12, LIST_Y = 10 };

static const char goal[] =
    "Open chests to find crystals: they unseal the stairs, and the last one sets you free. Every "
    "step costs sand, gold buys more, and thinking is free. Your score is the sand that is left. "
    "Walk into things to strike or open them. An X marks where a heavy blow lands next: step or "
    "roll away.";

/* Draws key number `slot` of each direction, around a +. Returns the width; 0 if there are none. */
static int draw_compass(struct canvas *canvas, const struct keymap *keymap, int x, int y, int slot)
{
    int width = 0;
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        if (keymap->keys[DO_STEP + way][slot])
            width = sg_max(width,
                           1 + canvas_columns(keys_name(keymap->keys[DO_STEP + way][slot]).text));
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        if (keymap->keys[DO_STEP + way][slot])
            canvas_print(canvas, x + (1 + sg_offsets[way].x) * width, y + 1 + sg_offsets[way].y,
                         SG_COLOR_GOLD | BOLD, "%s",
                         keys_name(keymap->keys[DO_STEP + way][slot]).text);
    if (width)
        canvas_put(canvas, x + width, y + 1, FADED, '+');
    return width ? 3 * width + 2 : 0;
}

static void draw_movement(struct canvas *canvas, const struct keymap *keymap, int x, int y)
{
    x = canvas_print(canvas, x, y + 1, PLAIN, "Move  ");
    for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
        x += draw_compass(canvas, keymap, x, y, slot);
    x = canvas_print(canvas, x + 2, y + 1, PLAIN, "Run  ");
    for (enum sg_direction way = SG_N; way <= SG_NW; way++)
        if (keymap->keys[DO_DASH + way][0])
            canvas_write(canvas, x + (1 + sg_offsets[way].x) * 2, y + 1 + sg_offsets[way].y, 2,
                         SG_COLOR_GOLD | BOLD, keymap_key(keymap, DO_DASH + way).text);
    canvas_put(canvas, x + 2, y + 1, FADED, '+');
}

/* The skill slots share a row. */
static void draw_actions(struct canvas *canvas, const struct keymap *keymap, int x, int y)
{
    int row = 0, rows = (DO_NOTHING - DO_WAIT - SKILL_KEYS + 2) / 2;
    for (enum action action = DO_WAIT; action < DO_NOTHING; action++, row++) {
        struct text keys = {0};
        const char *help = keymap_actions[action].help;
        if (action == DO_SKILL) {
            keymap_expand(keymap, "{skill1} {skill2} {skill3} {skill4}", &keys);
            help = "use a skill at once";
            action += SKILL_KEYS - 1;
        } else {
            keymap_list(keymap, action, &keys);
        }
        int left = x + row / rows * WIDTH / 2;
        canvas_write(canvas, left, y + row % rows, KEY_WIDTH, SG_COLOR_GOLD | BOLD,
                     sg_text_string(&keys));
        canvas_print(canvas, left + KEY_WIDTH + 1, y + row % rows, PLAIN, "%s", help);
        sg_text_free(&keys);
    }
}

void help_screen(struct ui *ui)
{
    do {
        struct canvas *canvas = ui_begin(ui);
        canvas_reset(canvas, canvas->width, canvas->height);
        struct rect area = ui_centre(ui, WIDTH, HEIGHT);
        canvas_flow(&(struct flow){canvas, area, 0, 0}, SG_COLOR_SAND, goal);
        draw_movement(canvas, &ui->settings.keymap, area.x, area.y + LIST_Y - 4);
        draw_actions(canvas, &ui->settings.keymap, area.x, area.y + LIST_Y);
        canvas->cursor = (struct sg_point){area.x, area.y};
        ui_bar(ui, "Help", "Esc back");
    } while (!ui_key(ui).key);
}
