#include "store/journal/journal.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "os/file.h"

/* In entries. After a damaged line, a replay can only go on from the next whole view. */
enum { WHOLE_VIEW_EVERY = 250 };

_Static_assert(sizeof(struct sg_command) == 6 * sizeof(int),
               "a new member of a command must join the field `do`, here and in journal_read.c");

static void add_line(struct journal *journal, struct text *line)
{
    record_seal(line);
    sg_text_add_bytes(&journal->waiting, line->bytes, line->length);
    journal->size += (off_t)line->length;
    sg_text_free(line);
}

struct journal *journal_new(char *path, const struct run_header *run, off_t length, int last)
{
    struct journal *journal = sg_alloc(1, sizeof *journal);
    *journal = (struct journal){
        .path = path, .fd = -1, .length = length, .size = length, .last = last, .seed = run->seed};
    if (length == 0) {
        struct text line = {0};
        record_add(&line, JOURNAL_MAGIC, "%d", STORE_FORMAT);
        run_write(run, &line);
        add_line(journal, &line);
    }
    return journal;
}

void journal_free(struct journal *journal)
{
    if (!journal)
        return;
    file_close(journal->fd);
    free(journal->path);
    sg_text_free(&journal->waiting);
    frame_writer_free(&journal->frames);
    free(journal);
}

void journal_add(struct journal *journal, enum entry_kind kind, const struct sg_command *command,
                 const struct sg_view *view, uint64_t hash)
{
    struct text line = {0};
    record_add(&line, "n", "%d", ++journal->last);
    if (kind == ENTRY_COMMAND)
        record_add(&line, "do", "%d,%d,%d,%d,%d,%d", command->verb, command->direction,
                   command->index, command->target.x, command->target.y, command->confirmed);
    else
        record_add(&line, kind == ENTRY_START ? "start" : "gap", "1");
    record_add(&line, "hash", "%016" PRIx64, hash);
    if (view->state != SG_PLAYING)
        seed_write(&journal->seed, &line);
    if (journal->last % WHOLE_VIEW_EVERY == 0 || journal->depth != view->depth)
        frame_writer_free(&journal->frames);
    journal->depth = view->depth;
    frame_write(&journal->frames, view, &line);
    add_line(journal, &line);
}

/* Removes a last line that a crash left incomplete. */
static bool open_for_adding(struct journal *journal)
{
    int fd = file_open(journal->path, O_WRONLY | O_CREAT | O_APPEND);
    if (fd >= 0 && (lseek(fd, 0, SEEK_END) <= journal->length || !ftruncate(fd, journal->length)))
        journal->fd = fd;
    else
        file_close(fd);
    return journal->fd >= 0;
}

bool journal_flush(struct journal *journal)
{
    struct text *waiting = &journal->waiting;
    if (journal->fd < 0 && !open_for_adding(journal))
        return false;
    size_t written = file_write(journal->fd, waiting->bytes, waiting->length);
    if (written == waiting->length) {
        sg_text_free(waiting);
        return true;
    }
    waiting->length -= written;
    memmove(waiting->bytes, waiting->bytes + written, waiting->length + 1);
    return false;
}

bool journal_sync(struct journal *journal)
{
    if (!journal_flush(journal) || fsync(journal->fd) != 0)
        return false;
    journal->name_synced = journal->name_synced || file_sync_name(journal->path);
    return journal->name_synced;
}

bool journal_reveal_seed(const struct journal *journal)
{
    if (journal->seed.day)
        return true;
    struct text hidden = {0}, revealed = {0};
    bool done = file_read(journal->path, SIZE_MAX, &hidden);
    const char *bytes = sg_text_string(&hidden);
    size_t first_line = strcspn(bytes, "\n") + 1;
    if (done && first_line <= hidden.length && record_is_sealed(bytes, first_line)) {
        sg_text_add_bytes(&revealed, bytes, first_line - RECORD_SEAL_LENGTH);
        if (!strstr(revealed.bytes, "\tseed=")) {
            seed_write(&journal->seed, &revealed);
            record_seal(&revealed);
            sg_text_add_bytes(&revealed, bytes + first_line, hidden.length - first_line);
            done = file_replace(journal->path, revealed.bytes, revealed.length);
        }
    }
    sg_text_free(&revealed);
    sg_text_free(&hidden);
    return done;
}
