#include "tui/widgets/vista.h"

#include <stdlib.h>

#include "base/number.h"

enum { SKY_BANDS = 8 };

static const struct scheme {
    uint8_t sky[SKY_BANDS]; /* from the zenith down */
    uint8_t orb, capstone, lit[2], shaded[2], dunes[2];
    bool starry;
} schemes[] = {
    [NIGHT] =
        {{232, 232, 17, 17, 17, 17, 17, 17}, 230, 226, {179, 137}, {95, 239}, {94, 234}, true},
    [DAWN] =
        {{25, 25, 61, 97, 168, 209, 215, 222}, 228, 231, {222, 179}, {131, 95}, {178, 136}, false},
    [DUSK] =
        {{232, 232, 233, 233, 52, 52, 88, 124}, 202, 238, {237, 236}, {234, 233}, {95, 236}, false},
};

static int pyramid_hue(const struct scheme *scheme, int across, int down, int height)
{
    int edge = down / 3; /* where the two faces meet */
    if (down < sg_max(2, height / 7))
        return scheme->capstone;
    if (down >= height - height / 5 && abs(across + height / 4) <= height / 16)
        return 232; /* the door */
    return (across <= edge ? scheme->lit : scheme->shaded)[down % 3 == 2];
}

/* A pixel is a column wide and half a row high. */
static int hue_at(const struct vista *vista, int x, int y)
{
    const struct scheme *scheme = &schemes[vista->hour];
    struct rect pyramid = vista->pyramid;
    int height = sg_min(2 * pyramid.h, (pyramid.w + 1) / 2), horizon = 2 * (pyramid.y + pyramid.h);
    int across = x - (pyramid.x + pyramid.w / 2), down = y - (horizon - height);
    if (y >= horizon)
        return scheme->dunes[y >= horizon + 2];
    if (down >= 0 && abs(across) <= down)
        return pyramid_hue(scheme, across, down, height);
    int radius = 1 + height / 8, orb_x = across + height * 5 / 8, orb_y = down - height / 5;
    if (pyramid.w && orb_x * orb_x + orb_y * orb_y <= radius * radius + radius - 1)
        return scheme->orb;
    int top = vista->area.y;
    return scheme->sky[sg_clamp((y / 2 - top + 1) * SKY_BANDS / sg_max(1, horizon / 2 - top) - 1, 0,
                                SKY_BANDS - 1)];
}

static bool has_star(const struct vista *vista, struct sg_point at, int hue)
{
    const struct scheme *scheme = &schemes[vista->hour];
    unsigned scatter = ((unsigned)at.x * 73856093U ^ (unsigned)at.y * 19349663U) >> 4;
    return scheme->starry && scatter % 29 == 0 && hue == scheme->sky[SKY_BANDS / 2];
}

void vista_draw(const struct vista *vista, struct canvas *canvas)
{
    struct rect area = vista->area;
    for (int y = sg_max(0, area.y); y < sg_min(area.y + area.h, canvas->height); y++) {
        for (int x = sg_max(0, area.x); x < sg_min(area.x + area.w, canvas->width); x++) {
            const struct tile *tile = &canvas_row(canvas, y)[x];
            struct sg_point at = {x, y};
            int upper = hue_at(vista, x, 2 * y), lower = hue_at(vista, x, 2 * y + 1);
            if (tile->look & ANY_GROUND)
                continue;
            if (!canvas_is_blank(tile) || sg_rect_has(vista->words[0], at) ||
                sg_rect_has(vista->words[1], at))
                canvas_shade(canvas, (struct rect){x, y, 1, 1}, upper);
            else if (upper == lower && has_star(vista, at, upper))
                canvas_put(canvas, x, y, IN_HUE(x % 3 ? 103 : 189) | ON_GROUND(upper),
                           x % 3 ? '.' : '*');
            else
                canvas_pixels(canvas, x, y, upper, lower);
        }
    }
}
