#include "store/record_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/names.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/signals.h"

enum { BLOCK_SIZE = 65536, RETRY_MS = 5, LONG_PATIENCE_MS = 10000 };

struct search {
    const char *containing;
    record_visitor *visit;
    void *context;
    struct record record;
    bool within_line; /* the next byte is not the first of its line */
};

/* A power cut can leave zero bytes in the middle of a file. They become line breaks. */
static void mend_zeroes(char *bytes, size_t size)
{
    for (char *zero = bytes; (zero = memchr(zero, '\0', size - (size_t)(zero - bytes)));)
        *zero = '\n';
}

static void search_lines(struct search *search, char *lines)
{
    if (search->within_line)
        strsep(&lines, "\n");
    search->within_line = false;
    for (char *line; lines && (line = strstr(lines, search->containing));) {
        while (line > lines && line[-1] != '\n')
            line--;
        lines = line;
        if (record_split(&search->record, strsep(&lines, "\n")))
            search->visit(&search->record, search->context);
    }
}

bool record_file_search(int fd, off_t from, const char *containing, record_visitor *visit,
                        void *context)
{
    struct search search = {containing, visit, context, .within_line = from > 0};
    if (lseek(fd, from > 0 ? from - 1 : 0, SEEK_SET) < 0)
        return errno == ESPIPE;
    char *block = sg_alloc(BLOCK_SIZE + 1, 1);
    size_t held = 0;
    ssize_t size;
    while ((size = read(fd, block + held, BLOCK_SIZE - held)) > 0) {
        mend_zeroes(block + held, (size_t)size);
        held += (size_t)size;
        size_t whole = held;
        while (whole && block[whole - 1] != '\n')
            whole--;
        if (whole) {
            block[whole - 1] = '\0';
            search_lines(&search, block);
            held -= whole;
            memmove(block, block + whole, held);
        } else if (held == BLOCK_SIZE) { /* no record is that long */
            search.within_line = true;
            held = 0;
        }
    }
    block[held] = '\0';
    if (size == 0)
        search_lines(&search, block);
    record_free(&search.record);
    free(block);
    return size == 0;
}

static bool set_lock(int fd, short type)
{
    return fcntl(fd, F_SETLK, &(struct flock){.l_type = type, .l_whence = SEEK_SET}) == 0;
}

bool record_file_lock(int fd, const char *path, int patience_ms)
{
    for (int64_t end = clock_ms() + patience_ms; !set_lock(fd, F_WRLCK); clock_sleep(RETRY_MS)) {
        if (errno != EACCES && errno != EAGAIN)
            return false;
        if (clock_ms() >= end || signals_leave() != LEAVE_NOT) {
            errno = EBUSY;
            return false;
        }
    }
    if (file_is_at(fd, path))
        return true;
    errno = ESTALE;
    return false;
}

bool record_file_unlock(int fd)
{
    return set_lock(fd, F_UNLCK);
}

int record_file_open_locked(const char *path)
{
    for (;;) {
        int fd = file_open(path, O_RDWR | O_CREAT | O_APPEND);
        if (fd < 0 || record_file_lock(fd, path, LONG_PATIENCE_MS))
            return fd;
        file_close(fd);
        if (errno != ESTALE)
            return -1;
    }
}

bool record_file_edit(int fd, const char *path, record_editor *edit, const void *context)
{
    struct text before = {0}, after = {0}, copy = {0}, changed = {0};
    struct record record = {0};
    bool done = lseek(fd, 0, SEEK_SET) == 0 && file_read_rest(fd, SIZE_MAX, &before);
    if (before.length)
        mend_zeroes(before.bytes, before.length);
    for (char *rest = before.bytes, *line; (line = strsep(&rest, "\n"));) {
        sg_text_clear(&copy);
        sg_text_clear(&changed);
        sg_text_add(&copy, "%s", line);
        bool edited =
            *line && record_split(&record, copy.bytes) && edit(&record, &changed, context);
        const char *kept = edited ? sg_text_string(&changed) : line;
        if (*kept)
            sg_text_add(&after, "%s\n", kept);
    }
    done = done && file_replace(path, sg_text_string(&after), after.length);
    record_free(&record);
    sg_text_free(&changed);
    sg_text_free(&copy);
    sg_text_free(&after);
    sg_text_free(&before);
    return done;
}

struct renaming {
    const char *from, *to;
};

static bool rename_in(const struct record *record, struct text *line, const void *context)
{
    const struct renaming *renaming = context;
    const char *name = record_text(record, "name");
    if (!name || !sg_same_name(name, renaming->from))
        return false;
    if (renaming->to)
        record_copy_with(line, record, "name", renaming->to);
    return true;
}

bool record_file_rename(int fd, const char *path, const char *name, const char *new_name)
{
    return record_file_edit(fd, path, rename_in, &(struct renaming){name, new_name});
}
