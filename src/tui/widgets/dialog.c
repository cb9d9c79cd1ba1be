#include "tui/widgets/dialog.h"

#include "base/number.h"
#include "tui/scene/scene.h"

enum { QUESTION_WIDTH = 49, CLEARANCE = 6, TEXT_WIDTH = 66, LINE_LIMIT = 60 };

static struct rect draw_button(struct canvas *canvas, int x, int y, const char *word, bool present)
{
    int end = canvas_print(canvas, x, y, present ? SG_COLOR_SAND | REVERSE : PLAIN, "%c %s  ",
                           present ? '>' : ' ', word);
    if (present)
        canvas->cursor = (struct sg_point){x, y};
    return (struct rect){x, y, end - x, 1};
}

/* A question is about the player and what is near them, so it keeps to the far side of the map. */
static struct rect question_area(const struct ui *ui, int height)
{
    struct rect area = ui_centre(ui, QUESTION_WIDTH, height);
    if (!ui->scene)
        return area;
    struct rect map = ui->scene->window;
    int player_y = scene_place(ui->scene, ui->scene->view->at).y;
    int lowest = sg_min(map.h + MESSAGE_ROWS, ui->canvas.height - 1) - area.h;
    area.x = sg_max(0, (map.w - area.w) / 2);
    area.y = lowest - player_y > player_y - area.h ? sg_min(lowest, player_y + CLEARANCE)
                                                   : sg_max(0, player_y - CLEARANCE + 1 - area.h);
    return area;
}

bool dialog_confirm(struct ui *ui, const char *question)
{
    char *words = sg_copy_string(question); /* a tick of the wall clock frees the original */
    bool yes = false;
    for (bool answered = false; !answered;) {
        struct canvas *canvas = ui_begin(ui);
        int rows = canvas_rows(words, QUESTION_WIDTH - 4);
        struct rect inside = canvas_box(canvas, question_area(ui, rows + 4), "");
        canvas_flow(&(struct flow){canvas, inside, 0, 0}, PLAIN | BOLD, words);
        int middle = inside.x + inside.w / 2, y = inside.y + inside.h - 1;
        struct rect no_button = draw_button(canvas, middle - 9, y, "No", !yes);
        struct rect yes_button = draw_button(canvas, middle + 2, y, "Yes", yes);
        ui_bar(ui, "Question", "Left/Right move|Enter answer|Esc no");

        struct input input = ui_key(ui);
        int move = ui_horizontal(input) + ui_vertical(input);
        bool clicked = input.key == K_CLICK &&
                       (sg_rect_has(no_button, input.at) || sg_rect_has(yes_button, input.at));
        if (clicked)
            yes = sg_rect_has(yes_button, input.at);
        else if (move || ui_cancels(input))
            yes = move > 0;
        else if (input.action == DO_NEXT)
            yes = !yes;
        answered = clicked || ui_cancels(input) || ui_accepts(input);
    }
    free(words);
    return yes;
}

bool dialog_scroll(struct input input, int *top, int rows, int shown)
{
    int pages = (input.key == K_PAGE_DOWN) - (input.key == K_PAGE_UP);
    *top = sg_clamp(*top + ui_vertical(input) + pages * shown, 0, rows - shown);
    return !ui_cancels(input) && !ui_accepts(input) && input.key != ' ' && input.key != K_CLICK;
}

void dialog_tell(struct ui *ui, const char *title, const char *text)
{
    int rows = canvas_rows(text, TEXT_WIDTH - 4), top = 0;
    struct rect inside;
    do {
        struct canvas *canvas = ui_begin(ui);
        inside = canvas_box(canvas, ui_centre(ui, TEXT_WIDTH, rows + 2), title);
        canvas_flow(&(struct flow){canvas, inside, 0, -top}, PLAIN, text);
        canvas->cursor = (struct sg_point){inside.x, inside.y};
        ui_bar(ui, title, rows > inside.h ? "Up/Down scroll|Esc back" : "Esc back");
    } while (dialog_scroll(ui_key(ui), &top, rows, inside.h));
}

bool dialog_faults(struct ui *ui, struct sg_faults *faults)
{
    int count = sg_faults_count(faults);
    struct text text = {0};
    for (int i = 0; i < count; i++)
        sg_text_add(&text, "%s\n", sg_faults_at(faults, i));
    if (count)
        dialog_tell(ui, "Sorry", sg_text_string(&text));
    sg_text_free(&text);
    sg_faults_free(faults);
    return !count;
}

static void erase_character(struct text *line)
{
    while (line->length && (line->bytes[--line->length] & 0xc0) == 0x80)
        continue;
    sg_text_add_bytes(line, "", 0);
}

bool dialog_ask(struct ui *ui, const char *name, const char *keys, const char *prompt,
                struct text *line)
{
    struct input input;
    ui->field = line;
    do {
        while (line->length > LINE_LIMIT)
            erase_character(line);
        struct canvas *canvas = ui_begin(ui);
        int y = canvas->height - 2;
        canvas_fill(canvas, (struct rect){0, y, canvas->width, 1}, PLAIN, ' ');
        int x = canvas_print(canvas, 0, y, PLAIN | BOLD, "%s%s", prompt, sg_text_string(line));
        canvas->cursor = (struct sg_point){x, y};
        ui_bar(ui, name, keys);
        input = ui_key(ui);
        if (input.key == K_ERASE)
            erase_character(line);
        else if (keys_is_character(input.key))
            sg_text_add(line, "%s", utf8_encode((int32_t)input.key).text);
    } while (input.key != K_ENTER && input.key != K_ESCAPE && input.key != K_LEAVE);
    ui->field = NULL;
    return input.key == K_ENTER;
}

const char *dialog_split(char *description)
{
    char *end = strchr(description, '\n');
    if (!end)
        return "";
    *end = '\0';
    return end + 1;
}
