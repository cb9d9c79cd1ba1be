#include "store/milestones.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/file.h"

/* At this size the log becomes milestones.old, and starts again. */
enum { SIZE_LIMIT = 16000000 };

static struct text begin_line(const char *type, const char *name)
{
    struct text line = {0};
    record_add(&line, "time", "%" PRId64, clock_now());
    record_add(&line, "type", "%s", type);
    record_add(&line, "name", "%s", name);
    return line;
}

/* One write to a file opened with O_APPEND does not mix with another's, so this needs no lock. */
static void end_line(const char *root, struct text *line, const char *words)
{
    record_add(line, "milestone", "%s", words);
    sg_text_add(line, "\n");
    char *path = sg_format("%s/milestones", root), *old = sg_format("%s.old", path);
    int fd = file_open(path, O_WRONLY | O_CREAT | O_APPEND);
    if (fd >= 0 && file_write(fd, line->bytes, line->length) &&
        lseek(fd, 0, SEEK_CUR) > SIZE_LIMIT && file_is_at(fd, path))
        rename(path, old);
    file_close(fd);
    free(old);
    free(path);
    sg_text_free(line);
}

void milestones_note_join(const char *root, const char *name)
{
    struct text line = begin_line("join", name);
    end_line(root, &line, "joined");
}

static void note(const char *root, const struct run_header *run, const struct sg_view *view,
                 const char *type, const char *words)
{
    struct text line = begin_line(type, run->name);
    record_add(&line, "id", "%s", run->id);
    record_add(&line, "mode", "%s", view->mode);
    record_add(&line, "role", "%s", view->preset);
    record_add(&line, "listing", "%s", listing_names[run->listing]);
    record_add(&line, "depth", "%d", view->depth);
    record_add(&line, "turns", "%d", view->turn);
    record_add(&line, "sand", "%d", view->sand_ms);
    end_line(root, &line, words);
}

void milestones_note(const char *root, const struct run_header *run, const struct sg_view *view)
{
    if (run_listing(run, view) == LISTING_UNSCORED || !view->turn)
        return;
    bool secret = run->seed.day != 0;
    for (int i = 0; !secret && i < view->message_count; i++)
        if (view->messages[i].tone == SG_TONE_MILESTONE)
            note(root, run, view, "progress", view->messages[i].text);
    if (view->state == SG_PLAYING)
        return;
    char *words = view->state == SG_WON
                      ? sg_format("escaped with %s", clock_score(view->score).text)
                      : sg_format("lost on floor %d%s%s", view->depth, secret ? "" : ": ",
                                  secret ? "" : view->fate);
    note(root, run, view, view->state == SG_WON ? "win" : "loss", words);
    free(words);
}
