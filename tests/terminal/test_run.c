/* Whole runs by the keyboard. The bot plays a twin of the game, and each of its commands is typed
 * as a player would type it; the screen must keep up with the twin to the end. */
#include <stdlib.h>

#include "bot/bot.h"
#include "command/goal.h"
#include "command/pile.h"
#include "os/clock.h"
#include "terminal/fixture.h"

enum { MOST_COMMANDS = 10000 };

static const char step_keys[] = "wedcszaq";

/* Keys are handled in order, so once Ctrl-L has had its redraw, so have those before it. */
static void type(struct pty *pty, const char *keys)
{
    sg_text_clear(&pty->output);
    pty->shown = 0;
    pty_send(pty, keys);
    pty_send(pty, "\014");
    while (!strstr(sg_text_string(&pty->output), "\033[?2004h"))
        assert_true(pty_read(pty, 10000));
    while (pty_read(pty, 0))
        continue;
}

/* Wherever the cursor starts, enough leaps north-west take it to the corner. */
static void add_aim(struct text *keys, const struct sg_view *view, struct sg_point to)
{
    for (int i = 0; i < (view->width + view->height) / 5; i++)
        sg_text_add(keys, "Q");
    struct sg_point at = {0, 0};
    for (enum sg_direction way; !sg_same_point(at, to); at = sg_step(at, way))
        sg_text_add(keys, "%c", step_keys[way = sg_direction_to(at, to)]);
    sg_text_add(keys, "\r");
}

/* The stairs ask only if there is something to choose or to show, and in this mode there is. */
static void add_glass_keys(struct text *keys, const struct sg_view *view,
                           const struct sg_command *command)
{
    if (command->verb == SG_DESCEND) {
        sg_text_add(keys, ">%c", 'a' + command->index);
    } else if (command->verb == SG_POWER) {
        sg_text_add(keys, "%c%c", "TPX"[command->index],
                    view -> powers[command->index].directed ? step_keys[command->direction] : '\r');
    } else if (command->verb == SG_CHOOSE_GOAL) {
        char letter = 'n';
        for (int i = 0; i < goal_count(view); i++)
            if (sg_same_point(goal_nth(view, i)->at, command->target))
                letter = (char)('a' + i);
        sg_text_add(keys, "G%c", letter);
    }
}

/* Worn gear has no letter, so a row is reached with the cursor. */
static void add_row_keys(struct text *keys, int row, const char *last)
{
    for (int i = 0; i < row; i++)
        sg_text_add(keys, "j");
    sg_text_add(keys, "%s", last);
}

static void add_keys(struct text *keys, const struct sg_view *view,
                     const struct sg_command *command)
{
    static const char *const first_keys[] = {
        [SG_WAIT] = ".",       [SG_MOVE] = "",    [SG_ROLL] = "r",
        [SG_FIRE] = "f",       [SG_SKILL] = "v",  [SG_USE] = "i",
        [SG_DROP] = "i",       [SG_FORGET] = "v", [SG_TAKE] = "g",
        [SG_TAKE_ITEM] = "g",  [SG_BUY] = "g",    [SG_DESCEND] = "",
        [SG_CHOOSE_GOAL] = "", [SG_POWER] = "",   [SG_GIVE_UP] = ":giveup\r",
    };
    enum sg_verb verb = command->verb;

    sg_text_add(keys, "%s", first_keys[verb]);
    if (verb == SG_MOVE || verb == SG_ROLL)
        sg_text_add(keys, "%c", step_keys[command->direction]);
    else if (verb == SG_SKILL || verb == SG_BUY ||
             (verb == SG_TAKE_ITEM && pile_offers_choice(view)))
        sg_text_add(keys, "%c", 'a' + command->index);
    else if (verb == SG_USE || verb == SG_DROP || verb == SG_FORGET)
        add_row_keys(keys, command->index, verb == SG_USE ? "\r" : "x");
    else
        add_glass_keys(keys, view, command);
    if (verb == SG_FIRE ||
        ((verb == SG_SKILL || verb == SG_USE) &&
         view->lists[verb == SG_SKILL ? SG_SKILLS : SG_PACK].items[command->index].aimed))
        add_aim(keys, view, command->target);
}

/* A journey's key goes on for many steps, so its one step is typed as a move. */
static struct sg_command next_command(struct bot *bot, struct sg_game *game)
{
    struct sg_command command = bot_choose(bot);
    if (command.verb == SG_EXPLORE || command.verb == SG_TRAVEL)
        command.direction =
            sg_direction_to(sg_game_view(game)->at, sg_game_preview(game, &command)->cells[0]);
    if (command.verb == SG_EXPLORE || command.verb == SG_TRAVEL || command.verb == SG_RUN)
        command.verb = SG_MOVE;
    if (command.verb == SG_TAKE)
        command = (struct sg_command){SG_TAKE_ITEM, .index = 0};
    command.confirmed = false;
    return command;
}

static void expect_figures(struct pty *pty, const struct sg_view *view)
{
    char *health = sg_format(" %d/%d\n", view->hp, view->max_hp);
    struct clock_text sand = clock_sand(view->sand_ms);
    const char *figures[] = {health, sand.text};
    for (int i = 0; i < COUNT_OF(figures); i++)
        if (!strstr(pty_text(pty), figures[i]))
            pty_expect(pty, figures[i]);
    free(health);
}

static void play_to_the_end(struct pty *pty, struct sg_game *game)
{
    struct bot *bot = bot_new(game, POLICY_CAREFUL);
    for (int i = 0; sg_game_view(game)->state == SG_PLAYING; i++) {
        assert_true(i < MOST_COMMANDS);
        struct sg_command command = next_command(bot, game);
        struct text keys = {0};
        add_keys(&keys, sg_game_view(game), &command);
        if (sg_game_preview(game, &command)->result == SG_CONFIRM)
            sg_text_add(&keys, "d\r");
        command.confirmed = true;
        const struct sg_view *view = sg_game_view(game);
        int deaths = view->deaths;
        assert_int_equal(sg_game_do(game, &command).result, SG_DONE);
        type(pty, sg_text_string(&keys));
        if (command.verb == SG_TAKE_ITEM && strstr(pty_text(pty), "Put it in the pack"))
            type(pty, "b");
        if (view->deaths > deaths && view->state == SG_PLAYING && view->clock != SG_CLOCK_WALL) {
            pty_expect(pty, "You keep your map");
            type(pty, "\r");
        }
        if (sg_game_view(game)->state == SG_PLAYING)
            expect_figures(pty, sg_game_view(game));
        sg_text_free(&keys);
    }
    bot_free(bot);
}

static void play(struct fixture *fixture, const char *mode, const char *preset)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *blueprints = sg_blueprints_load(NULL, 0, faults);
    struct sg_game *game = sg_game_new(
        blueprints, &(struct sg_setup){.seed = 1, .mode = mode, .preset = preset}, faults);
    struct pty *pty = fixture_play(fixture, (struct pty_setup){0},
                                   WORDS("--seed", "1", "--mode", mode, "--preset", preset));
    play_to_the_end(pty, game);
    const struct sg_view *view = sg_game_view(game);

    char *summary = sg_format("Turns  %d, with %d death", view->turn, view->deaths);
    pty_expect(pty, summary);
    pty_expect(pty, view->state == SG_WON ? clock_score(view->score).text : view->fate);

    free(summary);
    sg_game_free(game);
    sg_blueprints_free(blueprints);
    sg_faults_free(faults);
}

FIXTURE_TEST(every_preset_plays_a_run_to_its_ending)
{
    play(fixture, "escape", "brawler");
    play(fixture, "escape", "scout");
    play(fixture, "escape", "priest");
    play(fixture, "escape", "sandborn");
    play(fixture, "escape", "tamer");
}

int main(void)
{
    const struct CMUnitTest tests[] = {fixture_test(every_preset_plays_a_run_to_its_ending)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
