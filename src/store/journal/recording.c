#include "store/journal/recording.h"

#include "base/faults.h"
#include "os/file.h"
#include "store/daily.h"
#include "store/journal/journal.h"
#include "store/paths.h"

struct recording {
    struct journal_reader reader;
    struct run_header run;
    struct pool pool;
    struct frame frame;
    struct history history;
    int position;
    int expected; /* the number of the entry that would follow the frame */
};

bool recording_next(struct recording *recording)
{
    const struct record *record = &recording->reader.record;
    for (struct entry entry; journal_read(&recording->reader, &entry);) {
        /* After a lost entry, the changes cannot be applied until the next whole view. */
        bool follows = entry.number == recording->expected || frame_is_whole(record);
        if (!follows || !frame_read(&recording->frame, record))
            continue;
        if (record_text(record, "seed"))
            recording->run.seed = seed_read(record);
        recording->frame.view.seed = recording->run.seed.number;
        recording->frame.view.rules = recording->run.rules;
        recording->expected = entry.number + 1;
        recording->position++;
        history_note(&recording->history, &recording->frame.view);
        return true;
    }
    return false;
}

static bool go_to_start(struct recording *recording)
{
    journal_rewind(&recording->reader);
    history_free(&recording->history);
    recording->position = recording->expected = -1;
    return recording_next(recording);
}

struct recording *recording_open(const char *path, struct sg_faults *faults)
{
    struct recording *recording = sg_alloc(1, sizeof *recording);
    if (journal_open(&recording->reader, path, &recording->run, &recording->pool, faults)) {
        if (go_to_start(recording))
            return recording;
        sg_fault(faults, (struct origin){path, 0}, "this journal holds no whole view");
    }
    recording_close(recording);
    return NULL;
}

struct recording *recording_open_for(const char *path, const char *root, const char *viewer,
                                     struct sg_faults *faults)
{
    if (root && paths_is_server(root) && !file_exists(path)) {
        sg_fault(faults, NO_ORIGIN, "the journal of that run is not kept");
        return NULL;
    }
    struct recording *recording = recording_open(path, faults);
    if (recording && !daily_may_see(root, viewer, recording->run.seed.day, faults)) {
        recording_close(recording);
        return NULL;
    }
    if (recording && root)
        recording->run.seed = daily_told(root, recording->run.seed);
    return recording;
}

void recording_close(struct recording *recording)
{
    if (!recording)
        return;
    journal_close(&recording->reader);
    frame_free(&recording->frame);
    history_free(&recording->history);
    sg_pool_free(&recording->pool);
    free(recording);
}

const struct run_header *recording_run(const struct recording *recording)
{
    return &recording->run;
}

const struct sg_view *recording_view(const struct recording *recording)
{
    return &recording->frame.view;
}

const struct history *recording_history(const struct recording *recording)
{
    return &recording->history;
}

int recording_position(const struct recording *recording)
{
    return recording->position;
}

void recording_seek(struct recording *recording, int position)
{
    if (position < recording->position)
        go_to_start(recording);
    while (recording->position < position && recording_next(recording))
        continue;
}

bool recording_seek_floor(struct recording *recording, int depth)
{
    int before = recording->position;
    if (depth <= recording->frame.view.depth)
        go_to_start(recording);
    while (recording->frame.view.depth < depth && recording_next(recording))
        continue;
    if (recording->frame.view.depth == depth)
        return true;
    recording_seek(recording, before);
    return false;
}
