/* A session's race against a ghost. */
#include "store/session/session_state.h"

#include "base/faults.h"
#include "store/ghost.h"
#include "store/session/blueprint_archive.h"

bool session_start_race(struct session *session, const struct ghost_wish *wish,
                        const struct sg_setup *character, struct sg_faults *faults)
{
    const struct session_options *options = &session->options;
    if (!options->root) {
        sg_fault(faults, NO_ORIGIN, "a ghost needs a state folder; give --state-dir");
        return false;
    }
    struct stored_run run = {.ghost = ghost_find(options->root, options->name, wish, faults)};
    if (!run.ghost)
        return false;
    const struct run_header *raced = ghost_run(run.ghost);
    if (raced->blueprints != blueprint_archive_hash(options->blueprints) &&
        !(run.own_blueprints =
              blueprint_archive_get(options->root, raced, &(bool){false}, faults))) {
        stored_run_free(&run);
        return false;
    }
    struct sg_setup setup = raced->setup;
    if (character->preset || character->points[SG_MIGHT] || character->points[SG_AGILITY] ||
        character->points[SG_SPIRIT])
        memcpy(setup.points, character->points, sizeof setup.points);
    if (character->preset)
        setup.preset = character->preset;
    return session_begin(session, &run, &setup, raced->seed, faults);
}

const struct ghost *session_ghost(const struct session *session)
{
    return session->run.ghost;
}

void session_recall_ghost(struct session *session)
{
    struct stored_run *run = &session->run;
    struct sg_faults *faults = sg_faults_new();
    if (run->header.ghost &&
        !(run->ghost = ghost_of_run(session->options.root, &run->header, faults)))
        session_tell(session, "Your ghost is gone: %s.", sg_faults_at(faults, 0));
    sg_faults_free(faults);
    session_tell_of_ghost(session);
}

void session_tell_of_ghost(struct session *session)
{
    if (!session->run.ghost)
        return;
    char *standing = ghost_standing(session->run.ghost, sg_game_view(session->run.game));
    session_tell(session, "%s", standing);
    free(standing);
}
