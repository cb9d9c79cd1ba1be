#include "tui/scene/effects.h"

#include <stdio.h>

#include "base/number.h"
#include "command/cell.h"
#include "command/target.h"
#include "grid/sight.h"
#include "tui/scene/lighting.h"

enum { FLIGHT_FRAMES = 3, HIT_FRAMES = 5, BLAST_FRAMES = 3, POWER_FRAMES = 8, LEAST_IN_BLAST = 3 };

/* A line in each direction. */
static const char rays[SG_DIRECTIONS + 1] = "|/-\\|/-\\";

struct stage {
    const struct scene *scene;
    struct canvas *canvas;
    int frame; /* from 0; below that while shots are still in flight */
};

/* Whether the harm is that of a status or a hazard, which names whoever began it, long after. */
static bool lingers(const struct sg_view *view, const struct sg_event *hurt)
{
    if (strcmp(hurt->name, "ranged") == 0)
        return false;
    for (int i = 0; i < view->event_count; i++) {
        const struct sg_event *event = &view->events[i];
        if ((event->kind == SG_EVENT_STATUS || event->kind == SG_EVENT_APPEAR) &&
            sg_same_point(event->at, hurt->at))
            return false;
    }
    const struct sg_thing *victim = target_at(view, hurt->at);
    const struct sg_items *statuses = victim ? &victim->statuses : &view->lists[SG_STATUSES];
    EACH (status, *statuses)
        if (status->turns && (victim || hurt->whom == view->id))
            return true;
    return view_cell(view, hurt->at).flags & SG_HAZARD;
}

/* Where a shot came from; NOWHERE if the event is not a wound from afar. */
static struct sg_point shooter_of(const struct sg_view *view, const struct sg_event *event)
{
    if (event->kind != SG_EVENT_HURT || !event->who || strcmp(event->name, "melee") == 0)
        return NOWHERE;
    struct sg_point from = event->who == view->id ? view->at : event->at;
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].id == event->who)
            from = view->things[i].at;
    return sg_steps_between(from, event->at) > 1 && !lingers(view, event) ? from : NOWHERE;
}

static int flight_frames(const struct sg_view *view)
{
    for (int i = 0; i < view->event_count; i++)
        if (shooter_of(view, &view->events[i]).x >= 0)
            return FLIGHT_FRAMES;
    return 0;
}

/* The middle of a blast: of several things that appeared or were hurt at once, by one doer. */
static struct sg_point blast_centre(const struct sg_view *view)
{
    struct sg_point sum = {0, 0};
    int count = 0;
    for (int i = 0; i < view->event_count; i++) {
        const struct sg_event *event = &view->events[i];
        if (event->kind == SG_EVENT_APPEAR ||
            (event->kind == SG_EVENT_HURT && event->who == view->id && event->whom != view->id)) {
            sum = sg_point_add(sum, event->at);
            count++;
        }
    }
    if (count < LEAST_IN_BLAST)
        return NOWHERE;
    return (struct sg_point){(sum.x + count / 2) / count, (sum.y + count / 2) / count};
}

/* The figure that rises from where an event happened. Empty if it has none. */
static style caption_of(const struct sg_view *view, const struct sg_event *event, char words[16])
{
    *words = '\0';
    if (event->kind == SG_EVENT_SAND && event->amount / 1000)
        snprintf(words, 16, "%+ds", event->amount / 1000);
    else if ((event->kind == SG_EVENT_HURT || event->kind == SG_EVENT_HEAL) && event->amount)
        snprintf(words, 16, "%+d", event->kind == SG_EVENT_HURT ? -event->amount : event->amount);
    return event->kind == SG_EVENT_SAND   ? SG_COLOR_GOLD
           : event->kind == SG_EVENT_HEAL ? SG_COLOR_PLANT
           : event->whom == view->id      ? SG_COLOR_BLOOD
                                          : PLAIN;
}

/* How many frames show something that moves, once the shots have landed. */
static int spreading_frames(const struct sg_view *view)
{
    for (int i = 0; i < view->cue_count; i++)
        if (view->cues[i].kind >= SG_CUE_CRYSTAL)
            return POWER_FRAMES;
    return blast_centre(view).x >= 0 ? BLAST_FRAMES : 0;
}

int effects_length(const struct sg_view *view, struct medium medium)
{
    if (medium.lean)
        return view->cue_count > 0;
    int spreading = spreading_frames(view);
    bool shows = spreading || view->cue_count;
    for (int i = 0; i < view->event_count && !shows; i++) {
        char words[16];
        caption_of(view, &view->events[i], words);
        shows = *words;
    }
    return flight_frames(view) + (shows ? sg_max(spreading, HIT_FRAMES) : 0);
}

int effects_next_frame(const struct sg_view *view, struct medium medium, int frame)
{
    bool moves = frame <= flight_frames(view) + spreading_frames(view);
    return moves ? frame + 1 : sg_max(frame, effects_length(view, medium)) + 1;
}

int effects_frame_ms(struct medium medium)
{
    return medium.lean ? 140 : 45;
}

/* A glyph over a cell that holds no creature. It keeps the cell's ground unless it brings one. */
static void spark(const struct stage *stage, struct sg_point cell, style look, char glyph)
{
    const struct sg_view *view = stage->scene->view;
    struct sg_point place = scene_place(stage->scene, cell);
    if (place.x < 0 || sg_same_point(cell, view->at) ||
        view_cell(view, cell).flags & (SG_CREATURE | SG_MARKED))
        return;
    style ground = canvas_row(stage->canvas, place.y)[place.x].look & ANY_GROUND;
    canvas_put(stage->canvas, place.x, place.y, look & ANY_GROUND ? look : look | ground, glyph);
}

static void draw_flight(const struct stage *stage, struct sg_point from, struct sg_point to)
{
    int between = sg_steps_between(from, to) - 1, flown = stage->frame + FLIGHT_FRAMES;
    int first = 1 + between * flown / FLIGHT_FRAMES;
    for (int step = first; step <= sg_max(first, between * (flown + 1) / FLIGHT_FRAMES); step++)
        spark(stage, sg_line_cell(from, to, step), PLAIN | BOLD, rays[sg_direction_to(from, to)]);
}

/* Rays at one distance from a cell, over open ground in sight. */
static void draw_ring(const struct stage *stage, struct sg_point centre, int radius,
                      enum sg_color color)
{
    style look = color | BOLD | ON_GROUND(lighting_tint(color, stage->canvas->medium));
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            struct sg_point cell = {centre.x + x, centre.y + y};
            int beyond = x * x + y * y - radius * radius;
            unsigned flags = view_cell(stage->scene->view, cell).flags;
            if (beyond > -radius && beyond <= radius &&
                (flags & (SG_IN_SIGHT | SG_WALL)) == SG_IN_SIGHT)
                spark(stage, cell, look, rays[sg_direction_to(centre, cell)]);
        }
    }
}

/* Grains stream up through the light, each column at its own pace. */
static void draw_rising_sand(const struct stage *stage)
{
    struct sg_point centre = stage->scene->view->at;
    for (int x = -SIGHT_RADIUS - 2; x <= SIGHT_RADIUS + 2; x++) {
        int scatter = (x + SIGHT_SPAN) * (x + SIGHT_SPAN) * 5 % 7;
        int head = SIGHT_RADIUS - 2 + scatter - stage->frame * (3 + scatter % 2) / 2;
        for (int tail = 0; tail < 4; tail++)
            if (abs(head + tail) <= SIGHT_RADIUS + 1 - abs(x) / 3)
                spark(stage, (struct sg_point){centre.x + x, centre.y + head + tail},
                      SG_COLOR_GOLD | BOLD | IN_HUE(stage->canvas->medium.light ? 130 : 226),
                      "::'."[tail]);
    }
}

static void draw_cue(const struct stage *stage, const struct sg_cue *cue)
{
    enum sg_color color = cue->kind == SG_CUE_HURT || cue->kind == SG_CUE_DEATH ? SG_COLOR_BLOOD
                          : cue->kind == SG_CUE_HIT                             ? SG_COLOR_GOLD
                                                                                : SG_COLOR_CRYSTAL;
    if (stage->frame < HIT_FRAMES)
        canvas_restyle(stage->canvas, scene_place(stage->scene, cue->at), color | REVERSE);
    if (cue->kind == SG_CUE_TURN_BACK && !stage->canvas->medium.lean)
        draw_rising_sand(stage);
    else if (cue->kind >= SG_CUE_CRYSTAL)
        draw_ring(stage, cue->at, 1 + stage->frame * SIGHT_RADIUS / POWER_FRAMES, color);
}

/* It goes on the side away from the player, where it is least likely to meet a creature. */
static void draw_caption(const struct stage *stage, const struct sg_event *event)
{
    const struct sg_view *view = stage->scene->view;
    char words[16] = "";
    style look = caption_of(view, event, words) | BOLD | REVERSE;
    int length = (int)strlen(words);
    for (int i = 0, way = event->at.y > view->at.y ? 1 : -1; i < 4; i++) {
        struct sg_point start = {event->at.x - length / 2,
                                 event->at.y + (i % 2 ? -way : way) * (1 + i / 2)};
        bool clear = true;
        for (struct sg_point cell = start; cell.x < start.x + length; cell.x++) {
            struct sg_point place = scene_place(stage->scene, cell);
            clear &= place.x >= 0 && !sg_same_point(cell, view->at) &&
                     !(view_cell(view, cell).flags & SG_CREATURE) &&
                     !(canvas_row(stage->canvas, place.y)[place.x].look & REVERSE);
        }
        for (int x = 0; clear && x < length; x++)
            spark(stage, (struct sg_point){start.x + x, start.y},
                  look | ON_GROUND(stage->canvas->medium.light ? 255 : 232), words[x]);
        if (clear)
            return;
    }
}

void effects_draw(const struct scene *scene, struct canvas *canvas)
{
    const struct sg_view *view = scene->view;
    bool lean = canvas->medium.lean;
    struct stage stage = {scene, canvas,
                          scene->effect_frame - 1 - (lean ? 0 : flight_frames(view))};
    for (int i = 0; stage.frame < 0 && i < view->event_count; i++)
        if (shooter_of(view, &view->events[i]).x >= 0)
            draw_flight(&stage, shooter_of(view, &view->events[i]), view->events[i].at);
    if (stage.frame < 0)
        return;
    if (!lean && stage.frame < BLAST_FRAMES && blast_centre(view).x >= 0)
        draw_ring(&stage, blast_centre(view), 1 + stage.frame, SG_COLOR_FIRE);
    for (int i = 0; i < view->cue_count; i++)
        draw_cue(&stage, &view->cues[i]);
    for (int i = 0; !lean && i < view->event_count; i++)
        draw_caption(&stage, &view->events[i]);
}
