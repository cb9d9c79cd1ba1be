/* Resuming: the newest sound snapshot, and then the commands that the journal has after it. */
#include "store/session/session_state.h"

#include <errno.h>

#include "base/faults.h"
#include "base/number.h"
#include "os/file.h"
#include "store/live.h"
#include "store/paths.h"
#include "store/session/blueprint_archive.h"
#include "store/session/snapshot.h"

enum course {
    COURSE_WHOLE,
    COURSE_BROKEN,   /* entries are missing */
    COURSE_DIVERGED, /* a command came out otherwise than it did */
};

/* How far the journal took the game. */
struct catch_up {
    enum course course;
    int reached, last; /* entries */
    off_t length;
};

static struct sg_game *restore(const struct session *session, const struct stored_run *play,
                               const struct snapshot *snapshot, struct sg_faults *faults)
{
    const struct sg_blueprints *blueprints =
        play->own_blueprints ? play->own_blueprints : session->options.blueprints;
    return sg_game_restore(blueprints, snapshot->game, snapshot->game_size, faults);
}

static void follow(struct catch_up *progress, const struct entry *entry, struct sg_game *game)
{
    if (entry->number != progress->reached + 1)
        progress->course = COURSE_BROKEN;
    else if (entry->kind != ENTRY_COMMAND)
        progress->course = entry->hash == sg_game_hash(game) ? COURSE_WHOLE : COURSE_BROKEN;
    else if (!journal_redo(entry, game))
        progress->course = COURSE_DIVERGED;
    if (progress->course == COURSE_WHOLE)
        progress->reached++;
}

/* Older entries give back the messages, from their recorded views. */
static struct catch_up catch_up(struct stored_run *play, FILE *file, int start)
{
    struct catch_up progress = {.reached = start, .last = -1};
    struct journal_reader reader = {.file = file};
    struct frame frame = {0};
    for (struct entry entry; file && journal_read(&reader, &entry);) {
        progress.last = sg_max(progress.last, entry.number);
        if (entry.number > start && progress.course == COURSE_WHOLE)
            follow(&progress, &entry, play->game);
        if (entry.number <= progress.reached && frame_read(&frame, &reader.record))
            history_note(&play->history, &frame.view);
    }
    progress.length = reader.length;
    frame_free(&frame);
    journal_close(&reader);
    return progress;
}

static bool resume(struct session *session, struct stored_run *play,
                   const struct snapshot *snapshot, struct sg_faults *faults)
{
    char *path = paths_journal(session->options.root, play->run.name, play->run.id);
    FILE *file = file_open_stream(path);
    if (!file && errno != ENOENT) {
        sg_fault(faults, (struct origin){path, 0}, "cannot read the journal: %s", strerror(errno));
        free(path);
        return false;
    }
    struct catch_up progress = catch_up(play, file, snapshot->entry);
    if (progress.course == COURSE_DIVERGED) {
        sg_game_free(play->game);
        play->game = restore(session, play, snapshot, faults);
        session_tell(session, "The rules have changed since the crash: you are back at turn %d.",
                     sg_game_view(play->game)->turn);
    } else if (progress.course == COURSE_BROKEN) {
        session_tell(session, "The journal is damaged: you are back at turn %d.",
                     sg_game_view(play->game)->turn);
    }
    play->snapshot_entry = snapshot->entry;
    play->journal =
        journal_new(path, &play->run, progress.length, sg_max(progress.last, progress.reached));
    if (progress.last != progress.reached) {
        journal_add(play->journal, ENTRY_GAP, NULL, play->game);
        play->snapshot_due = true;
        if (progress.course == COURSE_WHOLE)
            session_tell(session, "The end of the journal is lost, so the replay will have a gap.");
    }
    return true;
}

static enum snapshot_state load_from(struct session *session, const char *path,
                                     struct stored_run *play, struct sg_faults *faults)
{
    struct snapshot snapshot;
    enum snapshot_state state = snapshot_read(&snapshot, path, faults);
    if (state == SNAPSHOT_SOUND) {
        play->run = snapshot.run;
        play->run.name = session->options.name; /* the folder may have been renamed */
        run_keep(&play->run, &play->pool);
        bool current = play->run.blueprints == blueprint_archive_hash(session->options.blueprints);
        if (!current)
            play->own_blueprints =
                blueprint_archive_get(session->options.root, play->run.blueprints, faults);
        if (!current && !play->own_blueprints)
            state = SNAPSHOT_UNREADABLE;
        else if (!(play->game = restore(session, play, &snapshot, faults)))
            state = SNAPSHOT_DAMAGED;
        else if (!resume(session, play, &snapshot, faults))
            state = SNAPSHOT_UNREADABLE;
        if (state != SNAPSHOT_SOUND)
            play_free(play);
    }
    snapshot_free(&snapshot);
    return state;
}

/* A crash between two renames leaves only the earlier snapshot, and that is no damage. */
static enum snapshot_state load_either(struct session *session, struct stored_run *play,
                                       struct sg_faults *faults)
{
    struct sg_faults *first = sg_faults_new(), *second = sg_faults_new();
    enum snapshot_state newest = load_from(session, session->snapshot, play, first);
    enum snapshot_state state = newest;
    if (newest == SNAPSHOT_MISSING || newest == SNAPSHOT_DAMAGED) {
        state = load_from(session, session->snapshot_before, play, second);
        play->snapshot_due = state == SNAPSHOT_SOUND;
    }
    session->snapshot_damaged = newest == SNAPSHOT_DAMAGED;
    if (session->snapshot_damaged && state == SNAPSHOT_MISSING)
        state = SNAPSHOT_DAMAGED;
    if (session->snapshot_damaged && state == SNAPSHOT_SOUND)
        session_tell(session, "The save was damaged, and is mended from the one before.");
    if (state != SNAPSHOT_SOUND && state != SNAPSHOT_MISSING)
        sg_fault(faults, NO_ORIGIN, "%s", sg_faults_at(sg_faults_count(first) ? first : second, 0));
    sg_faults_free(first);
    sg_faults_free(second);
    return state;
}

enum session_loading session_load(struct session *session, struct sg_faults *faults)
{
    struct stored_run play = {0};
    switch (session->options.root ? load_either(session, &play, faults) : SNAPSHOT_MISSING) {
    case SNAPSHOT_MISSING:
        return SESSION_EMPTY;
    case SNAPSHOT_DAMAGED:
        session->snapshot_damaged = true;
        return SESSION_DAMAGED;
    case SNAPSHOT_UNREADABLE:
        session->snapshot_damaged = true; /* should the player give it up after all */
        return SESSION_UNREADABLE;
    case SNAPSHOT_TOO_NEW:
        return SESSION_TOO_NEW;
    case SNAPSHOT_SOUND:
        break;
    }
    if (play.own_blueprints)
        session_tell(session, "This run keeps the blueprints that it began with.");
    live_announce(&session->lock, &play.run, sg_game_view(play.game));
    session_adopt(session, &play);
    return SESSION_LOADED;
}
