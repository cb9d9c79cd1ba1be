/* Prints the play screen as SVG, for the README. The careful bot plays a few seeds, and the moment
 * with most to see is drawn by the code that draws it for a terminal. */
#include <locale.h>
#include <stdio.h>

#include "base/number.h"
#include "bot/bot.h"
#include "command/cell.h"
#include "tui/scene/layout.h"
#include "tui/term/hue.h"

enum { COLUMNS = 80, ROWS = 24, SEEDS = 24, MOST_COMMANDS = 400 };
enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, MARGIN = 12, PAPER = HUE_BLACK, INK = 252 };

/* A fight in the open, with a marked blow, on a screen that is mostly explored. */
static int interest_of(const struct sg_view *view, const struct scene *scene)
{
    int awake = 0, known = 0, lit = 0, marked = 0;
    for (int i = 0; i < view->thing_count; i++)
        awake += view->things[i].cell.flags & SG_HOSTILE && view->things[i].awake;
    for (int i = 0; i < scene->window.w * scene->window.h; i++) {
        struct sg_point place = {i % scene->window.w, i / scene->window.w};
        unsigned flags = view_cell(view, scene_cell(scene, place)).flags;
        known += (flags & SG_KNOWN) != 0;
        lit += !(flags & SG_IN_SIGHT) ? 0 : flags & SG_WALL ? 2 : 1;
        marked += (flags & SG_MARKED) != 0;
    }
    return 200 * view->hp / view->max_hp + 60 * sg_min(awake, 3) - 200 * (awake > 4) +
           30 * sg_min(marked, 3) + 4 * lit + known / 2;
}

/* Replaces `best` with any frame of the run that beats `*record`. */
static void scout(struct sg_game *game, struct canvas *best, int *record)
{
    struct settings settings = settings_stock();
    struct history history = {0};
    struct scene scene = {.history = &history, .settings = &settings};
    struct canvas canvas = {.medium = best->medium};
    struct bot *bot = bot_new(game, POLICY_CAREFUL);
    for (int i = 0; i < MOST_COMMANDS && sg_game_view(game)->state == SG_PLAYING; i++) {
        scene_advance(&scene, sg_game_view(game));
        history_note(&history, scene.view);
        scene.effect_frame = 0;
        canvas_reset(&canvas, COLUMNS, ROWS);
        layout_draw(&scene, &canvas);
        if (interest_of(scene.view, &scene) > *record) {
            struct canvas beaten = *best;
            *record = interest_of(scene.view, &scene);
            *best = canvas;
            canvas = beaten;
        }
        struct sg_command command = bot_choose(bot);
        sg_game_do(game, &command);
    }
    bot_free(bot);
    canvas_free(&canvas);
    history_free(&history);
}

static void print_fill(int hue)
{
    struct rgb color = hue_rgb(hue);
    printf(" fill=\"#%02x%02x%02x\"", color.red, color.green, color.blue);
}

static void print_block(int x, int y, int width, int height, int hue)
{
    printf("<path d=\"M%d %dh%dv%dh-%dz\"", x, y, width, height, width);
    print_fill(hue);
    printf("/>");
}

/* With the terminal's own colours filled in, and reverse carried out. */
static struct pen pen_of(const struct palette *palette, const struct tile *tile)
{
    struct pen pen = palette_pen(palette, tile->look);
    int hue = pen.hue == HUE_DEFAULT ? INK : pen.hue, ground = pen.ground ? pen.ground : PAPER;
    bool reverse = pen.effects & REVERSE;
    return (struct pen){(int16_t)(reverse ? ground : hue), pen.effects,
                        (uint8_t)(reverse ? hue : ground)};
}

static void print_grounds(const struct palette *palette, const struct tile *row, int y)
{
    for (int x = 0, start = 0; x < COLUMNS; x++) {
        int ground = pen_of(palette, &row[x]).ground;
        if (x + 1 < COLUMNS && pen_of(palette, &row[x + 1]).ground == ground)
            continue;
        if (ground != PAPER)
            print_block(start * CELL_WIDTH, y, (x + 1 - start) * CELL_WIDTH, CELL_HEIGHT, ground);
        start = x + 1;
    }
}

static bool is_text(const struct tile *tile)
{
    return tile->glyph != ' ' && tile->glyph != L'▀' && tile->glyph != L'▄';
}

/* Each glyph is placed by itself, so the picture holds in any font. Returns how many it took. */
static int print_words(const struct palette *palette, const struct tile *row, int x, int y)
{
    struct pen pen = pen_of(palette, &row[x]);
    int end = x;
    printf("<text x=\"");
    for (; end < COLUMNS && is_text(&row[end]) && pen_of(palette, &row[end]).hue == pen.hue &&
           pen_of(palette, &row[end]).effects == pen.effects;
         end++)
        printf(end > x ? " %d" : "%d", end * CELL_WIDTH);
    printf("\" y=\"%d\"%s%s%s", y + CELL_HEIGHT * 3 / 4,
           pen.effects & BOLD ? " font-weight=\"bold\"" : "",
           pen.effects & ITALIC ? " font-style=\"italic\"" : "",
           pen.effects & UNDERLINE ? " text-decoration=\"underline\"" : "");
    print_fill(pen.hue);
    printf(">");
    for (int i = x; i < end; i++)
        printf(wcschr(L"<>&", row[i].glyph) ? "&#%d;" : "%lc", (wint_t)row[i].glyph);
    printf("</text>");
    return end - x;
}

static void print_svg(const struct palette *palette, const struct canvas *canvas)
{
    int width = COLUMNS * CELL_WIDTH + 2 * MARGIN, height = ROWS * CELL_HEIGHT + 2 * MARGIN;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"%d %d "
           "%d %d\" "
           "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16.6\" "
           "shape-rendering=\"crispEdges\">\n",
           width, height, -MARGIN, -MARGIN, width, height);
    print_block(-MARGIN, -MARGIN, width, height, PAPER);
    for (int y = 0; y < ROWS * CELL_HEIGHT; y += CELL_HEIGHT) {
        const struct tile *row = canvas_row(canvas, y / CELL_HEIGHT);
        printf("\n");
        print_grounds(palette, row, y);
        for (int x = 0; x < COLUMNS; x++) {
            if (is_text(&row[x]))
                x += print_words(palette, row, x, y) - 1;
            else if (row[x].glyph != ' ')
                print_block(x * CELL_WIDTH, y + (row[x].glyph == L'▄') * CELL_HEIGHT / 2,
                            CELL_WIDTH, CELL_HEIGHT / 2, pen_of(palette, &row[x]).hue);
        }
    }
    printf("\n</svg>\n");
}

/* Usage: picture [FLOOR]. Without a floor it plays whole runs. */
int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    struct settings settings = settings_stock();
    struct palette palette = {.colors = 256, .dims = true, .hues = settings.hues};
    struct canvas best = {.medium = palette_medium(&palette)};
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    for (int seed = 1, record = 0; blueprints && seed <= SEEDS; seed++) {
        struct sg_setup setup = {.seed = seed, .floor = argc > 1 ? argv[1] : NULL};
        struct sg_game *game = sg_game_new(blueprints, &setup, faults);
        if (!game)
            break;
        scout(game, &best, &record);
        sg_game_free(game);
    }
    int status = sg_faults_count(faults) > 0;
    if (status)
        fprintf(stderr, "%s\n", sg_faults_at(faults, 0));
    else
        print_svg(&palette, &best);
    canvas_free(&best);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
    return status;
}
