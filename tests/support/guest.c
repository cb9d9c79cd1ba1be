#include "support/guest.h"

#include "server/door.h"
#include "support/test.h"

struct limits guest_limits;

int guest_set_up(void **state)
{
    folder_set_up(state);
    const struct folder *folder = *state;
    door_prepare(folder->path);
    bool read = limits_read(&guest_limits, folder->path, NULL);
    /* No test waits for its ration unless it asks to. */
    guest_limits.of[LIMIT_WRITING_KB] = guest_limits.of[LIMIT_COMMANDS] =
        limit_table[LIMIT_COMMANDS].most;
    return !read;
}

struct session *guest_open(const struct folder *folder, const char *name)
{
    struct session_options options = {.root = folder->path,
                                      .name = name,
                                      .blueprints = trial_blueprints(),
                                      .limits = &guest_limits,
                                      .race = trial_setup};
    struct session *session = NULL;
    assert_int_equal(session_open(&session, &options, NULL), SESSION_OPEN);
    assert_between(session_load(session, NULL), SESSION_EMPTY, SESSION_LOADED);
    return session;
}

struct session *guest_start(const struct folder *folder, const char *name, struct seed seed)
{
    struct session *session = guest_open(folder, name);
    assert_true(session_start(session, &trial_setup, seed, NULL));
    return session;
}

static void play(struct session *session, struct sg_command command)
{
    assert_int_equal(session_do(session, &command).result, SG_DONE);
}

void guest_play(struct session *session, int waits, int steps)
{
    for (int i = 0; i < waits; i++)
        play(session, (struct sg_command){.verb = SG_WAIT});
    for (int i = 0; i < steps; i++)
        play(session, trial_command(i));
}

void guest_give_up(struct session *session)
{
    play(session, (struct sg_command){.verb = SG_GIVE_UP, .confirmed = true});
}

const char *guest_finish(struct folder *folder, const char *name, struct seed seed, int waits,
                         int steps)
{
    struct session *session = guest_start(folder, name, seed);
    const char *id = folder_format(folder, "%s", session_run(session)->id);
    guest_play(session, waits, steps);
    if (steps < TRIAL_STEPS)
        guest_give_up(session);
    trial_close(session);
    return id;
}
