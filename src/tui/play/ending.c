#include "tui/play/ending.h"

#include "base/names.h"
#include "base/number.h"
#include "os/clock.h"
#include "store/scores/scores.h"
#include "tui/play/act.h"
#include "tui/play/command_line.h"
#include "tui/screens/creation.h"
#include "tui/screens/ledger.h"
#include "tui/screens/map.h"
#include "tui/screens/message_log.h"
#include "tui/screens/review.h"
#include "tui/screens/scoreboard.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/vista.h"

enum { WIDTH = 80, MENU_WIDTH = 24, PICTURE_WIDTH = 25, PICTURE_ROWS = 6, MOST_FACT_ROWS = 9 };
enum choice { NEW_WORLD, RETRY, MESSAGES, SCORES, TITLE, QUIT };

static const char *const sunrise[PICTURE_ROWS] = {
    "  \\  |  /", " -- (_) --", "    /\\", "   /__\\", "  /_/\\_\\", "./__||__\\..",
};
static const char *const spent_glass[PICTURE_ROWS] = {
    " =======", " \\     /", "  \\   /", "  /.:.\\", " /:::::\\", " =======",
};

static void add_rank(const struct play *play, struct text *facts)
{
    struct scores scores = {0};
    struct sg_faults *faults = sg_faults_new();
    const char *root = play->ui->launch->root;
    const struct score *score =
        root && scores_read_table(&scores, root, session_run(play->session)->id, faults)
            ? scores_find(&scores, session_run(play->session)->id)
            : NULL;
    if (score && score->listing != LISTING_UNSCORED) {
        char *table = scores_table_name(score);
        sg_text_add(facts, "Rank   %d in %s%s\n", score->rank, table,
                    score->counts ? "" : ", but another run of yours counts");
        free(table);
    }
    scores_free(&scores);
    sg_faults_free(faults);
}

static char *facts_of(const struct play *play)
{
    const struct sg_view *view = play->scene.view;
    struct text facts = {0};
    if (view->cause)
        sg_text_add(&facts, "Cause  %s\n", view->fate);
    sg_text_add(&facts, "Score  %s%s\n",
                view->state == SG_WON ? clock_score(view->score).text : "0",
                view->scored ? "" : " (unscored)");
    add_rank(play, &facts);
    sg_text_add(&facts, "Run    %s as %s, floor %d of %d\n", view->mode, view->preset, view->depth,
                view->depths);
    sg_text_add(&facts, "Turns  %d, with %d death%s\n", view->turn, view->deaths,
                sg_plural(view->deaths));
    sg_text_add(&facts, "Seed   %s\n", seed_text(&session_run(play->session)->seed));
    return sg_text_take(&facts);
}

static void draw_facts(struct canvas *canvas, struct rect area, bool won, const char *facts)
{
    struct rect picture = {area.x, area.y, PICTURE_WIDTH - 2, area.h + 1};
    if (canvas_has_pixels(canvas))
        vista_draw(
            &(struct vista){won ? DAWN : DUSK, picture,
                            .pyramid = {picture.x + 2, picture.y, picture.w - 2, picture.h - 1}},
            canvas);
    for (int i = 0; i < PICTURE_ROWS && !canvas_has_pixels(canvas); i++)
        canvas_print(canvas, area.x + 4, area.y + i, won ? SG_COLOR_GOLD : SG_COLOR_STONE, "%s",
                     (won ? sunrise : spent_glass)[i]);
    struct rect beside = {area.x + PICTURE_WIDTH, area.y, area.w - PICTURE_WIDTH, area.h};
    canvas_flow(&(struct flow){canvas, beside, 0, 0}, PLAIN, facts);
}

/* From the bottom up, so that in a low window it is the story that is cut short. */
static void draw(struct play *play, struct menu *menu, const char *facts)
{
    struct canvas *canvas = ui_begin(play->ui);
    const struct sg_view *view = play->scene.view;
    bool won = view->state == SG_WON;
    char *lesson = debrief_lesson(view);
    int story_rows = canvas_rows(view->story, WIDTH - 4);
    int fact_rows =
        sg_clamp(canvas_rows(facts, WIDTH - 4 - PICTURE_WIDTH), PICTURE_ROWS, MOST_FACT_ROWS);
    int lesson_rows = *lesson ? canvas_rows(lesson, WIDTH - 4) + 1 : 0;
    struct rect area =
        ui_centre(play->ui, WIDTH, story_rows + fact_rows + lesson_rows + menu->rows.count + 4);
    area.y -= area.y > 0; /* to leave the last messages in view */
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, play->scene.window.h + 1}, PLAIN, ' ');
    struct rect inside = canvas_box(canvas, area, won ? "You have escaped" : "The run is over");

    struct rect rows = {inside.x, inside.y + inside.h - menu->rows.count, MENU_WIDTH,
                        menu->rows.count};
    menu_draw_rows(menu, canvas, rows);
    if (view->clock != SG_CLOCK_NONE)
        ledger_draw_bars(view, canvas,
                         (struct rect){rows.x + rows.w + 4, rows.y, inside.w - rows.w - 4, rows.h},
                         WHOLE_RUN, SPENT);
    rows = (struct rect){inside.x, rows.y - lesson_rows, inside.w, lesson_rows};
    canvas_flow(&(struct flow){canvas, rows, 0, 0}, SG_COLOR_CRYSTAL, lesson);
    rows = (struct rect){inside.x, rows.y - fact_rows - 1, inside.w, fact_rows};
    draw_facts(canvas, rows, won, facts);
    inside.h = sg_max(0, rows.y - inside.y);
    canvas_flow(&(struct flow){canvas, inside, 0, 0}, SG_COLOR_SAND, view->story);
    ui_bar(play->ui, won ? "Victory" : "Defeat",
           view->best_way_count
               ? "Enter choose|{map} your way and the best|{ledger} ledger|Esc title"
               : "Enter choose|{map} map|{ledger} ledger|Esc title screen");
    free(lesson);
}

static void show_floor(struct play *play)
{
    if (play->scene.view->best_way_count)
        review_screen(play->ui);
    else
        map_screen(play->ui);
}

static enum play_exit obey(struct play *play, enum choice choice)
{
    if (choice == NEW_WORLD || choice == RETRY)
        act_restart(play, choice == RETRY);
    else if (choice == MESSAGES)
        message_log_screen(play->ui);
    else if (choice == SCORES)
        scoreboard_screen(play->ui, session_run(play->session)->id);
    return choice == QUIT                             ? PLAY_QUIT
           : choice == TITLE || play->ui->race.length ? PLAY_TITLE
                                                      : PLAY_ON;
}

enum play_exit ending_screen(struct play *play)
{
    /* No row has a letter: keys meant for the last fight must not choose one. */
    static const char *const labels[] = {
        "Enter a new world", "Retry this seed", "Last messages", "Scores", "Title screen", "Quit"};
    struct menu menu = {.at = sg_same_name(play->scene.view->mode, TUTORIAL_MODE) ? TITLE
                                                                                  : NEW_WORLD};
    for (int i = 0; i < COUNT_OF(labels); i++)
        menu_add(&menu, (struct menu_row){.label = labels[i]});
    char *facts = facts_of(play);
    enum play_exit exit = PLAY_ON;
    act_refresh(play);
    while (exit == PLAY_ON && play->scene.view->state != SG_PLAYING) {
        draw(play, &menu, facts);
        struct input input = ui_key(play->ui);
        enum menu_answer answer = menu_feed(&menu, input);
        if (answer != MENU_OPEN)
            exit = obey(play, answer == MENU_CHOSEN ? (enum choice)menu.at : TITLE);
        else if (input.action == DO_NEW_WORLD)
            exit = obey(play, NEW_WORLD);
        else if (input.action == DO_MAP)
            show_floor(play);
        else if (input.action == DO_LEDGER)
            ledger_screen(play->ui, play->session);
        else if (input.action == DO_COMMAND)
            exit = command_line_ask(play);
    }
    free(facts);
    menu_clear(&menu);
    return exit;
}
