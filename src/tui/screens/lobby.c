#include "tui/screens/lobby.h"

#include "base/number.h"
#include "os/clock.h"
#include "server/link_code.h"
#include "tui/widgets/dialog.h"

enum { MOST_MESSAGE_ROWS = 6, FRESH_MS = 3000, BAR_WIDTH = 58 };

void lobby_refresh(struct ui *ui)
{
    if (!ui->launch->hosted || (ui->lobby.message && clock_ms() < ui->lobby.read_at + FRESH_MS))
        return;
    lobby_free(&ui->lobby);
    ui->lobby = lobby_read(ui->launch->root, ui->launch->name);
}

static void draw_pair(struct canvas *canvas, struct rect line, style left_look, const char *left,
                      style right_look, const char *right)
{
    int right_x = line.x + line.w - sg_min(canvas_columns(right), line.w * 2 / 3);
    canvas_write(canvas, line.x, line.y, right_x - line.x - 1, left_look, left);
    canvas_write(canvas, right_x, line.y, line.x + line.w - right_x, right_look, right);
}

/* The rows that the lists take, with at most so many names in each. */
static int height_of(const struct lobby *lobby, int most)
{
    int rows = LOBBY_LISTS;
    for (int i = 0; i < LOBBY_LISTS; i++)
        rows += sg_min(lobby->lists[i].count, most);
    return rows;
}

void lobby_draw(const struct lobby *lobby, struct canvas *canvas, struct rect area)
{
    int message_rows =
        *lobby->message ? sg_min(canvas_rows(lobby->message, area.w), MOST_MESSAGE_ROWS) : 0;
    canvas_flow(&(struct flow){canvas, {area.x, area.y, area.w, message_rows}, 0, 0}, PLAIN | BOLD,
                lobby->message);
    int y = area.y + message_rows + (message_rows > 0), room = area.y + area.h - y,
        most = LOBBY_ROWS;
    while (most > 1 && height_of(lobby, most) > room)
        most--;
    bool spaced = height_of(lobby, most) + LOBBY_LISTS - 1 <= room;
    for (const struct lobby_list *list = lobby->lists; list < lobby->lists + LOBBY_LISTS; list++) {
        draw_pair(canvas, (struct rect){area.x, y++, area.w, 1}, SG_COLOR_GOLD | BOLD, list->title,
                  SG_COLOR_SAND, list->note);
        for (int i = 0; i < sg_min(list->count, most); i++)
            draw_pair(canvas, (struct rect){area.x + 2, y++, area.w - 2, 1}, PLAIN,
                      list->rows[i].name, SG_COLOR_BONE, list->rows[i].note);
        y += spaced;
    }
}

void lobby_draw_name(struct ui *ui)
{
    struct canvas *canvas = &ui->canvas;
    int room = canvas->width - 1 - BAR_WIDTH,
        x = canvas->width - 1 - sg_min(room, canvas_columns(ui->launch->name));
    canvas_write(canvas, x, canvas->height - 1, room, SG_COLOR_SAND | BOLD, ui->launch->name);
}

void lobby_offer_link(struct ui *ui)
{
    struct sg_faults *faults = sg_faults_new();
    char *offer = link_code_offer(ui->launch->root, ui->launch->name, faults);
    if (dialog_faults(ui, faults))
        dialog_tell(ui, "Add a key", offer);
    free(offer);
}

void lobby_tell_message(struct session *session)
{
    char *message = lobby_message(session_options(session)->root);
    message[strcspn(message, "\n")] = '\0';
    if (*message)
        session_tell(session, "%s", message);
    free(message);
}
