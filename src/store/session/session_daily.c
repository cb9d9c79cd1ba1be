/* A session's part in a server's daily race. */
#include "store/session/session_state.h"

#include "os/clock.h"
#include "store/daily.h"
#include "store/paths.h"

bool session_enter_race(const struct session *session, struct run_header *run,
                        struct sg_faults *faults)
{
    const struct session_options *options = &session->options;
    if (run->seed.day && run->seed.day < clock_day(clock_now()))
        run->seed = seed_chosen(run->seed.number);
    bool asked = run->seed.source == SEED_DAILY && options->root && paths_is_server(options->root);
    if (asked && !daily_draw(options->root, &run->seed, faults))
        return false;
    if (asked && options->limits) {
        run->setup.mode = options->race.mode;
        run->setup.curse = options->race.curse;
    }
    if (run->seed.day &&
        (!asked || daily_attempt(options->root, options->name, run->seed.day) != ATTEMPT_NONE))
        run->listing = LISTING_UNSCORED;
    return true;
}

void session_tell_of_race(struct session *session)
{
    const struct run_header *run = &session->run.header;
    int64_t now = clock_now();
    int minutes = (int)(DAY_SECONDS - now % DAY_SECONDS) / 60;
    if (!run->seed.day || sg_game_view(session->run.game)->state != SG_PLAYING)
        return;
    if (run->listing == LISTING_UNSCORED)
        session_tell(session, "You have had your attempt at this race, so this is practice.");
    else if (run->seed.day < clock_day(now))
        session_tell(session, "That day's race is over, so this run is ranked with chosen seeds.");
    else
        session_tell(session, "This is your one attempt at today's race. It closes in %d h %d min.",
                     minutes / 60, minutes % 60);
}
