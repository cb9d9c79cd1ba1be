#include "store/daily.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/paths.h"
#include "store/run_header.h"

#define SEED_FILE "%s/" DAILIES_FOLDER "/%d"
#define ATTEMPT_FILE "daily"

enum { SIZE_LIMIT = 4096 };

bool daily_look_up(const char *root, struct seed *seed)
{
    char *path = sg_format(SEED_FILE, root, seed->day), *end = NULL;
    struct text digits = {0};
    bool found = file_read(path, SIZE_LIMIT, &digits);
    if (found) {
        seed->number = strtoull(sg_text_string(&digits), &end, 10);
        found = end != sg_text_string(&digits);
        errno = EILSEQ;
    }
    sg_text_free(&digits);
    free(path);
    return found;
}

/* link() never replaces a file, so of two players who draw at once, both get the first seed. */
static bool make_secret(const char *root, int day)
{
    uint64_t number;
    if (getentropy(&number, sizeof number) != 0)
        return false;
    char *path = sg_format(SEED_FILE, root, day), *digits = sg_format("%" PRIu64 "\n", number);
    char *draft = sg_format("%s.%ld", path, (long)getpid());
    bool done = file_replace_private(draft, digits, strlen(digits)) &&
                (link(draft, path) == 0 || errno == EEXIST) && file_remove(draft) &&
                file_sync_name(path);
    free(draft);
    free(digits);
    free(path);
    return done;
}

bool daily_draw(const char *root, struct seed *seed, struct sg_faults *faults)
{
    *seed = seed_secret(0, clock_day(clock_now()));
    if (daily_look_up(root, seed) ||
        (errno == ENOENT && make_secret(root, seed->day) && daily_look_up(root, seed)))
        return true;
    sg_fault(faults, NO_ORIGIN, "cannot get the seed of today's race: %s",
             errno == EILSEQ ? "its file is damaged" : strerror(errno));
    return false;
}

struct seed daily_told(const char *root, struct seed seed)
{
    if (!seed.day || seed.day >= clock_day(clock_now()) || !daily_look_up(root, &seed))
        return seed;
    struct seed told = seed_chosen(seed.number);
    told.day = seed.day;
    return told;
}

enum attempt daily_attempt(const char *root, const char *name, int day)
{
    char *path = paths_player(root, name, ATTEMPT_FILE);
    struct text line = {0};
    struct record record = {0};
    enum attempt attempt = ATTEMPT_NONE;
    if (file_read(path, SIZE_LIMIT, &line) && line.length && record_split(&record, line.bytes) &&
        record_int(&record, "day") == day && run_is_id(record_text(&record, "id"))) {
        char *morgue = paths_morgue(root, name, record_text(&record, "id"));
        attempt = file_exists(morgue) ? ATTEMPT_ENDED : ATTEMPT_BEGUN;
        free(morgue);
    }
    record_free(&record);
    sg_text_free(&line);
    free(path);
    return attempt;
}

bool daily_note_attempt(const char *root, const char *name, int day, const char *id)
{
    char *path = paths_player(root, name, ATTEMPT_FILE);
    char *line = id ? sg_format("day=%d\tid=%s\n", day, id) : NULL;
    bool done = line ? file_replace(path, line, strlen(line)) : file_remove(path);
    free(line);
    free(path);
    return done;
}

bool daily_may_see(const char *root, const char *viewer, int day, struct sg_faults *faults)
{
    if (day < clock_day(clock_now()) ||
        (root && viewer && daily_attempt(root, viewer, day) == ATTEMPT_ENDED))
        return true;
    if (faults)
        sg_fault(
            faults, NO_ORIGIN,
            "that is today's daily race: finish your own attempt first, or wait until 00:00 UTC");
    return false;
}
