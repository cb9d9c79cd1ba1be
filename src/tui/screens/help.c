#include "tui/screens/help.h"

#include "base/number.h"

enum { WIDTH = 78, HEIGHT = 22, KEY_WIDTH = 12, LIST_Y = 7, TOPIC_WIDTH = 10 };

static const char goal[] =
    "Take crystals (*) from their chests to unseal the stairs (>); the last sets you free. Every "
    "step costs sand, thinking is free, and the sand that is left is your score. Walk into things "
    "to "
    "strike or open them.";

static const struct {
    const char *name, *text;
} topics[] = {
    {"Goals", "You know where the crystals and the stairs lie, but not the way. {goal} shows what "
              "each costs and what guards it, and {explore} heads for the one that you choose. A ? "
              "is worth a detour."},
    {"Fights", "The sidebar says what each monster will do next. An I is where one was last seen. "
               "An X marks where a heavy blow lands: "
               "step or roll away. A kill by a pit or by another monster pays sand, as do several "
               "at once."},
    {"Powers", "The glass can undo your last actions, stop time or open a wall, and {powers} lists "
               "its powers. They cost sand, twice as much with each use on a floor."},
    {"Shrines", "Stand on one (_) and press {use} to buy a relic or healing, or to borrow sand "
                "against the next floor."},
    {"Debt", "Below 0:00 you are hunted through the walls, until gold or the stairs fill the glass "
             "again. An item that you drop holds the hunter up."},
    {"Death", "The floor starts again. That costs a minute, and any sand that you gained on it; if "
              "that is all you have, the run is over."},
};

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

/* The skill slots share a row, and so do those of the powers. */
static void draw_actions(struct canvas *canvas, const struct keymap *keymap, int x, int y)
{
    int row = 0, rows = (DO_NOTHING - DO_WAIT - SKILL_KEYS - POWER_KEYS + 3) / 2;
    for (enum action action = DO_WAIT; action < DO_NOTHING; action++, row++) {
        struct text keys = {0};
        const char *help = keymap_actions[action].help;
        if (action == DO_SKILL) {
            keymap_expand(keymap, "{skill1} {skill2} {skill3} {skill4}", &keys);
            help = "use a skill at once";
            action += SKILL_KEYS - 1;
        } else if (action == DO_POWER) {
            keymap_expand(keymap, "{power1} {power2} {power3} {power4}", &keys);
            help = "use a power";
            action += POWER_KEYS - 1;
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

static void draw_topics(struct canvas *canvas, const struct keymap *keymap, struct rect area)
{
    struct flow flow = {canvas, {area.x + TOPIC_WIDTH, area.y, area.w - TOPIC_WIDTH, area.h}, 0, 0};
    for (int i = 0; i < COUNT_OF(topics); i++, flow.y++) {
        struct text text = {0};
        keymap_expand(keymap, topics[i].text, &text);
        canvas_print(canvas, area.x, area.y + flow.y, SG_COLOR_SAND | BOLD, "%s", topics[i].name);
        canvas_flow(&flow, PLAIN, sg_text_string(&text));
        canvas_break(&flow);
        sg_text_free(&text);
    }
}

static void draw(struct ui *ui, bool keys)
{
    struct canvas *canvas = ui_begin(ui);
    canvas_reset(canvas, canvas->width, canvas->height);
    struct rect area = ui_centre(ui, WIDTH, HEIGHT);
    if (keys) {
        canvas_flow(&(struct flow){canvas, area, 0, 0}, SG_COLOR_SAND, goal);
        draw_movement(canvas, &ui->settings.keymap, area.x, area.y + LIST_Y - 3);
        draw_actions(canvas, &ui->settings.keymap, area.x, area.y + LIST_Y + 1);
    } else {
        draw_topics(canvas, &ui->settings.keymap, area);
    }
    canvas->cursor = (struct sg_point){area.x, area.y};
    ui_bar(ui, "Help", keys ? "{next} how to play|Esc back" : "{next} the keys|Esc back");
}

void help_screen(struct ui *ui)
{
    struct input input;
    bool keys = true;
    do {
        draw(ui, keys);
        input = ui_key(ui);
        keys ^= input.action == DO_NEXT;
    } while (!input.key || input.action == DO_NEXT);
}
