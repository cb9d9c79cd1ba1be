#include "tui/widgets/ornament.h"

#include <stdlib.h>

#include "base/number.h"
#include "tui/scene/lighting.h"

enum { CROWN_ROWS = 2 };

/* Its left half, from the sun outwards: o is the sun, = gold and - lapis. */
static const char *const wing[2 * CROWN_ROWS] = {
    "oo ======================",
    "ooo=-=-=-=-=-=-=-=-=-=   ",
    "ooo--------------        ",
    "oo ==-==-==              ",
};

static int feather_hue(char pixel)
{
    return pixel == 'o' ? 202 : pixel == '=' ? 178 : pixel == '-' ? 25 : 0;
}

static void draw_crown(struct canvas *canvas, int middle, int y)
{
    static const char plain[] = "<<<<=======(O)=======>>>>";
    if (!canvas_has_pixels(canvas)) {
        canvas_print(canvas, middle - (int)strlen(plain) / 2, y + 1, SG_COLOR_GOLD, "%s", plain);
        return;
    }
    for (int row = 0, reach = (int)strlen(wing[0]) - 1; row < 2 * CROWN_ROWS; row += 2)
        for (int x = -reach; x <= reach; x++)
            canvas_pixels(canvas, middle + x, y + row / 2, feather_hue(wing[row][abs(x)]),
                          feather_hue(wing[row + 1][abs(x)]));
}

struct rect ornament_box(struct ui *ui, int width, int height, const char *title)
{
    struct canvas *canvas = &ui->canvas;
    canvas_reset(canvas, canvas->width, canvas->height);
    struct rect area = ui_centre(ui, width, height + CROWN_ROWS);
    if (area.h < height + CROWN_ROWS)
        return canvas_box(canvas, ui_centre(ui, width, height), title);
    draw_crown(canvas, area.x + area.w / 2, area.y);
    return canvas_box(canvas, (struct rect){area.x, area.y + CROWN_ROWS, area.w, height}, title);
}

static int doorway_hue(const int wall[RINGS], int across, int down, bool lit)
{
    int opening = down < 2 ? -1 : sg_min(down + 1, 4);
    if (across <= opening) /* the steps narrow as they go down into the dark */
        return down >= 4 && across <= down - 3 ? (lit ? 236 : 233) + 2 * (down - 4) : 232;
    int reach = across - 4 + abs(down - 4) / 2;
    return wall[sg_min(RING_FAR + !lit, sg_max(0, reach) / 5 + (lit ? 0 : RING_FAR))];
}

void ornament_doorway(struct canvas *canvas, struct rect area, const struct sg_palette *palette,
                      bool lit)
{
    struct sg_view view = {.palette = *palette};
    struct lighting lighting = lighting_of(&view, (struct medium){.rich = true});
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            int across = abs(x - area.w / 2);
            canvas_pixels(canvas, area.x + x, area.y + y,
                          doorway_hue(lighting.wall, across, 2 * y, lit),
                          doorway_hue(lighting.wall, across, 2 * y + 1, lit));
        }
    }
}
