/* Resuming: the newest sound snapshot, and then the commands that the journal has after it. */
#include "store/session/session_state.h"

#include <errno.h>
#include <sys/stat.h>

#include "base/faults.h"
#include "base/number.h"
#include "os/file.h"
#include "store/live.h"
#include "store/paths.h"
#include "store/session/blueprint_archive.h"
#include "store/session/snapshot.h"

enum replay_result {
    REPLAY_SOUND,
    REPLAY_BROKEN,   /* entries are missing */
    REPLAY_DIVERGED, /* a command gave another hash than the recorded one */
};

/* How far the journal took the game. */
struct catch_up {
    enum replay_result result;
    int reached;  /* the number of the last entry that was played */
    int last;     /* and of the last one in the file */
    off_t length; /* of the file, without an incomplete last line */
};

static struct sg_game *restore(const struct session *session, const struct stored_run *run,
                               const struct snapshot *snapshot, struct sg_faults *faults)
{
    const struct sg_blueprints *blueprints =
        run->own_blueprints ? run->own_blueprints : session->options.blueprints;
    return sg_game_restore(blueprints, snapshot->game, snapshot->game_size, faults);
}

static void follow(struct catch_up *progress, const struct entry *entry, struct sg_game *game)
{
    if (entry->number != progress->reached + 1)
        progress->result = REPLAY_BROKEN;
    else if (entry->kind != ENTRY_COMMAND)
        progress->result = entry->hash == sg_game_hash(game) ? REPLAY_SOUND : REPLAY_BROKEN;
    else if (!journal_redo(entry, game))
        progress->result = REPLAY_DIVERGED;
    if (progress->result == REPLAY_SOUND)
        progress->reached++;
}

/* Plays the entries after number `start`. The recorded views of all of them refill the history. */
static struct catch_up catch_up(struct stored_run *run, FILE *file, int start)
{
    struct catch_up progress = {.reached = start, .last = -1};
    struct journal_reader reader = {.file = file};
    struct frame frame = {0};
    for (struct entry entry; file && journal_read(&reader, &entry);) {
        progress.last = sg_max(progress.last, entry.number);
        if (entry.number > start && progress.result == REPLAY_SOUND)
            follow(&progress, &entry, run->game);
        if (entry.number <= progress.reached && frame_read(&frame, &reader.record))
            history_note(&run->history, &frame.view);
    }
    progress.length = reader.length;
    frame_free(&frame);
    journal_close(&reader);
    return progress;
}

static bool resume(struct session *session, struct stored_run *run, const struct snapshot *snapshot,
                   struct sg_faults *faults)
{
    char *path = paths_journal(session->options.root, run->header.name, run->header.id);
    FILE *file = file_open_stream(path);
    if (!file && errno != ENOENT) {
        sg_fault(faults, (struct origin){path, 0}, "cannot read the journal: %s", strerror(errno));
        free(path);
        return false;
    }
    struct catch_up progress = catch_up(run, file, snapshot->entry);
    if (progress.result == REPLAY_DIVERGED) {
        sg_game_free(run->game);
        run->game = restore(session, run, snapshot, faults);
        session_tell(session, "The rules have changed since the crash: you are back at turn %d.",
                     sg_game_view(run->game)->turn);
    } else if (progress.result == REPLAY_BROKEN) {
        session_tell(session, "The journal is damaged: you are back at turn %d.",
                     sg_game_view(run->game)->turn);
    }
    run->snapshot_entry = snapshot->entry;
    run->journal =
        journal_new(path, &run->header, progress.length, sg_max(progress.last, progress.reached));
    if (progress.last != progress.reached) {
        journal_add(run->journal, ENTRY_GAP, NULL, sg_game_view(run->game),
                    sg_game_hash(run->game));
        run->snapshot_due = true;
        if (progress.result == REPLAY_SOUND)
            session_tell(session, "The end of the journal is lost, so the replay will have a gap.");
    }
    return true;
}

/* Blueprints that are damaged or gone count as a damaged save: waiting will not bring them back. */
static enum snapshot_state find_blueprints(const struct session *session, struct stored_run *run,
                                           struct sg_faults *faults)
{
    if (run->header.blueprints == blueprint_archive_hash(session->options.blueprints))
        return SNAPSHOT_SOUND;
    bool lost;
    run->own_blueprints = blueprint_archive_get(session->options.root, &run->header, &lost, faults);
    return run->own_blueprints ? SNAPSHOT_SOUND : lost ? SNAPSHOT_DAMAGED : SNAPSHOT_UNREADABLE;
}

static enum snapshot_state load_snapshot(struct session *session, const struct snapshot *snapshot,
                                         struct stored_run *run, struct sg_faults *faults)
{
    run->header = snapshot->run;
    run->header.name = session->options.name; /* the folder may have been renamed */
    run_keep(&run->header, &run->pool);
    enum snapshot_state state = find_blueprints(session, run, faults);
    if (state != SNAPSHOT_SOUND)
        return state;
    run->game = restore(session, run, snapshot, faults);
    if (!run->game)
        return SNAPSHOT_DAMAGED;
    return resume(session, run, snapshot, faults) ? SNAPSHOT_SOUND : SNAPSHOT_UNREADABLE;
}

static enum snapshot_state load_from(struct session *session, const char *path,
                                     struct stored_run *run, struct sg_faults *faults)
{
    struct snapshot snapshot;
    enum snapshot_state state = snapshot_read(&snapshot, path, faults);
    if (state == SNAPSHOT_SOUND)
        state = load_snapshot(session, &snapshot, run, faults);
    if (state != SNAPSHOT_SOUND)
        stored_run_free(run);
    snapshot_free(&snapshot);
    return state;
}

static bool is_empty_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size == 0;
}

/* Falls back on the backup. A crash between two renames leaves only that, which is not damage. */
static enum snapshot_state load_either(struct session *session, struct stored_run *run,
                                       struct sg_faults *faults)
{
    struct sg_faults *first = sg_faults_new(), *second = sg_faults_new();
    enum snapshot_state newest = load_from(session, session->save, run, first);
    enum snapshot_state state = newest;
    /* Nor is an empty backup alone, which a crash leaves of a run that had yet to be synced. */
    if (newest == SNAPSHOT_DAMAGED ||
        (newest == SNAPSHOT_MISSING && !is_empty_file(session->backup))) {
        state = load_from(session, session->backup, run, second);
        run->snapshot_due = state == SNAPSHOT_SOUND;
    }
    session->save_damaged = newest == SNAPSHOT_DAMAGED;
    if (session->save_damaged && state == SNAPSHOT_MISSING)
        state = SNAPSHOT_DAMAGED;
    if (session->save_damaged && state == SNAPSHOT_SOUND)
        session_tell(session, "The save was damaged, and is mended from the one before.");
    if (state != SNAPSHOT_SOUND && state != SNAPSHOT_MISSING)
        sg_fault(faults, NO_ORIGIN, "%s", sg_faults_at(sg_faults_count(first) ? first : second, 0));
    sg_faults_free(first);
    sg_faults_free(second);
    return state;
}

enum session_loading session_load(struct session *session, struct sg_faults *faults)
{
    struct stored_run run = {0};
    switch (session->options.root ? load_either(session, &run, faults) : SNAPSHOT_MISSING) {
    case SNAPSHOT_MISSING:
        return SESSION_EMPTY;
    case SNAPSHOT_DAMAGED:
        session->save_damaged = true;
        return SESSION_DAMAGED;
    case SNAPSHOT_UNREADABLE:
        session->save_damaged = true; /* so that --new sets it aside too */
        return SESSION_UNREADABLE;
    case SNAPSHOT_TOO_NEW:
        return SESSION_TOO_NEW;
    case SNAPSHOT_SOUND:
        break;
    }
    if (run.header.rules != sg_blueprints_rules(session->options.blueprints))
        session_tell(session, "This run keeps rules %d, which it began with.", run.header.rules);
    else if (run.own_blueprints)
        session_tell(session, "This run keeps the blueprints that it began with.");
    live_announce(session->options.root, &session->lock, &run.header, sg_game_view(run.game));
    session_adopt(session, &run);
    session_store(session);
    session_tell_of_race(session);
    session_recall_ghost(session);
    return SESSION_LOADED;
}

struct sg_blueprints *session_stored_blueprints(const char *root, const char *name)
{
    static const char *const files[] = {SAVE_FILE, SAVE_BEFORE_FILE};
    struct sg_faults *ignored = sg_faults_new();
    struct sg_blueprints *blueprints = NULL;
    for (int i = 0; i < COUNT_OF(files) && !blueprints; i++) {
        char *path = paths_player(root, name, files[i]);
        struct snapshot snapshot;
        if (snapshot_read(&snapshot, path, ignored) == SNAPSHOT_SOUND)
            blueprints = blueprint_archive_get(root, &snapshot.run, &(bool){false}, ignored);
        snapshot_free(&snapshot);
        free(path);
    }
    sg_faults_free(ignored);
    return blueprints;
}
