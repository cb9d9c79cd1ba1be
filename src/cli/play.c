/* The commands that hand over to a front end: playing, replay and watch. */
#include <stdio.h>
#include <unistd.h>

#include "base/faults.h"

#include "cli/launcher.h"
#include "cli/reports.h"
#include "os/file.h"
#include "os/signals.h"
#include "server/door.h"
#include "store/journal/recording.h"
#include "store/paths.h"
#include "store/scores/scores.h"
#include "store/session/verify.h"
#include "text/text.h"
#include "tui/tui.h"

static enum tui_color color_of(const struct options *options)
{
    static const char *const words[] = {[TUI_COLOR_AUTO] = "auto",
                                        [TUI_COLOR_NEVER] = "never",
                                        [TUI_COLOR_16] = "16",
                                        [TUI_COLOR_256] = "256"};
    for (int i = 0; options->color && i < COUNT_OF(words); i++)
        if (strcmp(words[i], options->color) == 0)
            return (enum tui_color)i;
    return TUI_COLOR_AUTO;
}

static void say_goodbye(const struct launch *launch)
{
    char *save = paths_player(launch->root, launch->name, SAVE_FILE);
    if (signals_leave() == LEAVE_IDLE)
        printf("You were idle for a long while.\n");
    if (signals_leave() == LEAVE_TAKEN_OVER)
        printf("Another login has taken over%s.\n",
               launch->by_key ? ", or the administrator has" : "");
    else if (signals_leave() != LEAVE_HANG_UP && file_exists(save))
        printf("Your run is saved. The sand will wait.\n");
    free(save);
}

/* A guest cannot give --text, but gets it on a terminal that cannot draw, such as TERM=dumb. */
static bool wants_text(const struct options *options)
{
    return options->text || (options->host && !tui_can_draw());
}

static bool play(const struct launch *launch, const struct options *options,
                 struct sg_faults *faults)
{
    struct launch on_screen = *launch;
    on_screen.syncs_late = true;
    bool done = wants_text(options) ? text_play(launch, faults)
                                    : tui_play(&on_screen, color_of(options), faults);
    if (done)
        say_goodbye(launch);
    return done && (!launch->hosted || door_admits(launch->root, launch->name, faults));
}

enum status cli_play(const struct options *options)
{
    return cli_launch(options, LAUNCH_PLAY, play);
}

/* The operand is a file or the id of a run. Without one, it is the player's latest run. */
static char *find_journal(const struct launch *launch, const char *operand,
                          struct sg_faults *faults)
{
    if (operand && !run_is_id(operand))
        return sg_copy_string(operand);
    struct scores scores = {0};
    const struct score *found =
        reports_find_run(&scores, launch->root, operand ? operand : launch->name, faults);
    char *path = found ? paths_journal(launch->root, found->name, found->id) : NULL;
    scores_free(&scores);
    return path;
}

/* Loads the user's mods under the run's rules, for a journal that came without its state folder.
 * NULL if they cannot be loaded. */
static struct sg_blueprints *load_for_journal(struct options options, const char *journal)
{
    struct sg_faults *ignored = sg_faults_new();
    struct recording *recording = recording_open(journal, ignored);
    options.rules = recording ? recording_run(recording)->rules : 0;
    recording_close(recording);
    sg_faults_free(ignored);
    return options.rules ? cli_load_blueprints(&options) : NULL;
}

static bool verify(const struct launch *launch, const struct options *options, const char *journal,
                   struct sg_faults *faults)
{
    struct sg_blueprints *blueprints = load_for_journal(*options, journal);
    char *verdict = verify_journal(journal, launch->root, blueprints, faults);
    sg_blueprints_free(blueprints);
    if (!verdict)
        return false;
    printf("%s\n", verdict);
    free(verdict);
    return true;
}

static bool replay(const struct launch *launch, const struct options *options,
                   struct sg_faults *faults)
{
    char *journal = find_journal(launch, options_operand(options), faults);
    if (!journal)
        return false;
    bool done;
    if (options->verify)
        done = verify(launch, options, journal, faults);
    else if (options->cast)
        done = tui_cast(launch, journal, faults);
    else if (options->text)
        done = text_replay(launch, journal, faults);
    else
        done = tui_replay(launch, color_of(options), journal, faults);
    free(journal);
    return done;
}

enum status cli_replay(const struct options *options)
{
    return cli_launch(options, options->verify || options->cast ? LAUNCH_REPORT : LAUNCH_VIEW,
                      replay);
}

static bool watch(const struct launch *launch, const struct options *options,
                  struct sg_faults *faults)
{
    const char *name = options_operand(options);
    bool done;
    if (options->json && name) {
        sg_fault(faults, NO_ORIGIN, "--json lists every live game, and takes no name");
        return false;
    }
    if (options->json)
        done = reports_live_games(launch->root, faults);
    else if (wants_text(options) || (!name && !isatty(STDOUT_FILENO)))
        done = text_watch(launch, name, faults);
    else
        done = tui_watch(launch, color_of(options), name, faults);
    if (signals_leave() == LEAVE_IDLE)
        printf("Nothing has happened for a long while. Goodbye.\n");
    return done;
}

enum status cli_watch(const struct options *options)
{
    return cli_launch(options, LAUNCH_VIEW, watch);
}
