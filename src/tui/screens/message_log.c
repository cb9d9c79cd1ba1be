#include "tui/screens/message_log.h"

#include <limits.h>

#include "base/number.h"
#include "os/clock.h"
#include "tui/scene/messages.h"
#include "tui/widgets/dialog.h"

enum { STAMP_WIDTH = 7 };

static void flow_all(struct flow *flow, const struct scene *scene)
{
    EACH (remark, scene->history->recent) {
        if (flow->y >= 0 && flow->y < flow->area.h && scene->view->clock != SG_CLOCK_NONE)
            canvas_print(flow->canvas, flow->area.x - STAMP_WIDTH, flow->area.y + flow->y, FADED,
                         "%5s", clock_sand(remark->sand_ms).text);
        messages_flow(flow, scene, remark, messages_look(remark->tone));
        canvas_break(flow);
    }
}

void message_log_screen(struct ui *ui)
{
    for (int top = INT_MAX;;) {
        struct canvas *canvas = ui_begin(ui);
        struct rect area = canvas_box(canvas, ui_centre(ui, 100, INT_MAX), "Messages");
        area.x += STAMP_WIDTH;
        area.w -= STAMP_WIDTH;
        struct flow measure = {.area.w = area.w};
        flow_all(&measure, ui->scene);
        top = sg_clamp(top, 0, measure.y - area.h);
        flow_all(&(struct flow){canvas, area, 0, -top}, ui->scene);
        canvas->cursor = (struct sg_point){area.x, area.y + sg_clamp(measure.y, 1, area.h) - 1};
        ui_bar(ui, "Messages", "Up/Down scroll|PgUp/PgDn page|Esc back");
        struct input input = ui_key(ui);
        if (input.action == DO_MESSAGES || !dialog_scroll(input, &top, measure.y, area.h))
            return;
    }
}
