/* A replay as an asciicast: the bytes that a common terminal would be sent, each with its time. */
#include "tui/tui.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/faults.h"
#include "os/clock.h"
#include "store/journal/recording.h"
#include "store/session/launch.h"
#include "tui/scene/layout.h"
#include "tui/term/charset.h"
#include "tui/term/painter.h"
#include "tui/term/terminfo.h"

enum { COLUMNS = 80, ROWS = 24, FRAME_MS = 125, FRAME_WITH_NEWS_MS = 375, LAST_FRAME_MS = 3000 };

struct cast {
    struct scene scene;
    struct canvas canvas;
    struct palette palette;
    struct painter painter;
    struct output output;
    int64_t ms;
};

static void print_json_string(const char *string)
{
    putchar('"');
    for (const unsigned char *c = (const unsigned char *)string; *c; c++) {
        if (*c < ' ' || *c == '"' || *c == '\\')
            printf("\\u%04x", *c);
        else
            putchar(*c);
    }
    putchar('"');
}

static void print_header(const struct recording *recording)
{
    const struct run_header *run = recording_run(recording);
    char *title = sg_format("Sandglass: %s the %s", run->name, recording_view(recording)->preset);
    printf("{\"version\":2,\"width\":%d,\"height\":%d,\"timestamp\":%" PRId64
           ",\"env\":{\"TERM\":\"" COMMON_TERMINAL "\"},\"title\":",
           COLUMNS, ROWS, run->started);
    print_json_string(title);
    printf("}\n");
    free(title);
}

static void print_event(struct cast *cast)
{
    if (!cast->output.bytes.length)
        return;
    printf("[%" PRId64 ".%03d,\"o\",", cast->ms / 1000, (int)(cast->ms % 1000));
    print_json_string(cast->output.bytes.bytes);
    printf("]\n");
    sg_text_clear(&cast->output.bytes);
}

static void print_frame(struct cast *cast, const struct recording *recording)
{
    struct scene *scene = &cast->scene;
    const struct sg_view *view = recording_view(recording);
    scene_advance(scene, view);
    scene->view = view;
    scene->effect_frame = 0;
    scene->history = recording_history(recording);
    if (view->state == SG_WON)
        scene_say(scene, "%s escaped with %s", recording_run(recording)->name,
                  clock_score(view->score).text);
    else if (view->state == SG_LOST)
        scene_say(scene, "%s lost (%s)", recording_run(recording)->name, view->fate);
    canvas_reset(&cast->canvas, COLUMNS, ROWS);
    layout_draw(scene, &cast->canvas);
    painter_paint(&cast->painter, &cast->canvas, &cast->palette, &cast->output);
    print_event(cast);
    cast->ms += view->message_count ? FRAME_WITH_NEWS_MS : FRAME_MS;
}

static void print_cast(struct recording *recording)
{
    struct settings settings = settings_stock();
    struct cast cast = {.scene = {.settings = &settings, .watched = true},
                        .palette = {.colors = 256, .dims = true, .hues = settings.hues},
                        .output = output_new()};
    cast.canvas.medium = palette_medium(&cast.palette);
    print_header(recording);
    output_add(&cast.output, terminfo_string("clear"));
    do
        print_frame(&cast, recording);
    while (!ferror(stdout) && recording_next(recording));
    cast.ms += LAST_FRAME_MS;
    output_add(&cast.output, cast.output.plain);
    print_event(&cast);
    painter_forget(&cast.painter);
    canvas_free(&cast.canvas);
    sg_text_free(&cast.output.bytes);
    sg_text_free(&cast.scene.notice);
}

bool tui_cast(const struct launch *launch, const char *file, struct sg_faults *faults)
{
    struct recording *recording = recording_open_for(file, launch->root, launch->name, faults);
    bool done = recording && terminfo_use_common();
    if (done) {
        charset_choose_utf8();
        print_cast(recording);
        terminfo_drop();
    } else if (recording) {
        sg_fault(faults, NO_ORIGIN, "terminfo does not know " COMMON_TERMINAL);
    }
    recording_close(recording);
    return done;
}
