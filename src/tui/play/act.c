#include "tui/play/act.h"

#include "command/danger.h"
#include "command/power.h"
#include "os/clock.h"
#include "tui/widgets/dialog.h"

enum { STEPS_A_FRAME = 4, FRAME_MS = 30 };

static void react(struct play *play, struct danger before)
{
    const struct sg_view *view = play->scene.view;
    const int *options = play->ui->settings.options;
    bool alarming = view->in_peril && !before.in_peril;
    if (danger_grew(before, view))
        ui_drop_keys(play->ui);
    if (view->deaths != before.deaths)
        play->scene.depth = 0; /* centres the view again */
    for (int i = 0; i < view->cue_count; i++)
        alarming |= view->cues[i].kind == SG_CUE_CRYSTAL || view->cues[i].kind == SG_CUE_DEATH;
    if (alarming && options[SET_BELL])
        terminal_ring(play->ui->terminal);
    scene_advance(&play->scene, view);
}

void act_refresh(struct play *play)
{
    struct scene *scene = &play->scene;
    for (const char *notice; (notice = session_notice(play->session));)
        sg_text_add(&scene->notice, "%s%s", scene->notice.length ? " " : "", notice);
    scene->unsaved = session_unsaved(play->session);
    scene->view = sg_game_view(session_game(play->session));
    scene->history = session_history(play->session);
    scene->ghost = session_ghost(play->session);
}

/* On the wall clock a turn has a minimum length, so that fast key repeat gives no advantage. */
static void keep_pace(const struct play *play)
{
    int64_t early = play->last_turn + WALL_CLOCK_TURN_MS - clock_ms();
    if (play->scene.view->clock == SG_CLOCK_WALL && early > 0) {
        clock_sleep((int)early);
        ui_drop_keys(play->ui);
    }
}

/* The player must not take the next step for a hero who is somewhere else by now. */
static void tell_of_death(struct play *play)
{
    const struct sg_view *view = play->scene.view;
    struct text story = {0};
    for (int i = 0; i < view->message_count; i++)
        if (view->messages[i].tone != SG_TONE_HINT)
            sg_text_add(&story, "%s ", view->messages[i].text);
    sg_text_add(&story, "\n\nThe floor and all that you carry are as they were when you came in. "
                        "You keep your map, and the gold that you took stays gone. You wake with "
                        "at least half your health.");
    dialog_tell(play->ui, "You die", sg_text_string(&story));
    sg_text_free(&story);
}

static struct sg_outcome send_command(struct play *play, const struct sg_command *command)
{
    struct danger before = danger_in(play->scene.view);
    keep_pace(play);
    struct sg_outcome outcome = session_do(play->session, command);
    if (outcome.result == SG_REFUSED)
        scene_say(&play->scene, "%s", outcome.text);
    act_refresh(play);
    if (outcome.result == SG_DONE) {
        play->last_turn = clock_ms();
        react(play, before);
        const struct sg_view *view = play->scene.view;
        if (view->deaths > before.deaths && view->state == SG_PLAYING &&
            view->clock != SG_CLOCK_WALL)
            tell_of_death(play);
    }
    return outcome;
}

struct sg_outcome act_do(struct play *play, struct sg_command command)
{
    struct sg_outcome outcome = send_command(play, &command);
    if (outcome.result != SG_CONFIRM)
        return outcome;
    if (!dialog_confirm(play->ui, outcome.text))
        return (struct sg_outcome){.result = SG_REFUSED, .text = ""};
    command.confirmed = true;
    return send_command(play, &command);
}

/* Whether a key has been pressed. Only some steps of a journey are drawn, to save bytes. */
static bool is_interrupted(const struct play *play, int step)
{
    struct ui *ui = play->ui;
    if (!ui->timed && (!ui->settings.options[SET_ANIMATE] || step % STEPS_A_FRAME))
        return ui_listen(ui, 0).key;
    int64_t end = clock_ms() + (ui->timed ? WALL_CLOCK_TURN_MS : FRAME_MS);
    for (int64_t left; (left = end - clock_ms()) > 0;) {
        ui_begin_bare(ui);
        if (ui_key_within(ui, (int)left).key)
            return true;
    }
    return false;
}

static bool refuses_to_explore(struct play *play)
{
    char *reason = danger_in_exploring(session_game(play->session));
    bool refuses = reason;
    if (refuses)
        scene_say(&play->scene, "%s", reason);
    free(reason);
    return refuses;
}

void act_journey(struct play *play, struct sg_command command)
{
    for (int steps = 1; command.verb != SG_EXPLORE || !refuses_to_explore(play); steps++) {
        struct sg_outcome outcome = act_do(play, command);
        /* The offer to turn back matters more than the reason for stopping. */
        if (outcome.result == SG_DONE && outcome.stop && !play->scene.notice.length &&
            power_to_offer(play->scene.view) < 0)
            scene_say(&play->scene, "%s", outcome.stop);
        if (outcome.result != SG_DONE || outcome.stop || play->scene.view->state != SG_PLAYING)
            return;
        if (is_interrupted(play, steps)) {
            scene_say(&play->scene, "Stopped by a key.");
            return;
        }
    }
}

const struct sg_preview *act_preview(const struct play *play, struct sg_command command)
{
    return sg_game_preview(session_game(play->session), &command);
}

bool act_restart(struct play *play, bool same_seed)
{
    struct sg_faults *faults = sg_faults_new();
    ui_time(play->ui, NULL);
    const struct run_header *run = session_run(play->session);
    if (same_seed)
        session_retry(play->session, &run->setup, run->seed, faults);
    else
        session_start(play->session, &run->setup, seed_random(), faults);
    play->scene.depth = 0;
    play->scene.sightings = (struct sightings){0};
    act_refresh(play);
    return dialog_faults(play->ui, faults);
}
