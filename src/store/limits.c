#include "store/limits.h"

#include <errno.h>

#include "base/faults.h"
#include "base/names.h"
#include "os/file.h"
#include "os/text_file.h"
#include "store/record.h"

#define LIMITS_FILE "%s/limits"

enum { SIZE_LIMIT = 65536, MILLION = 1000000 };

const struct limit_row limit_table[LIMITS] = {
    [LIMIT_PLAYERS] = {"players", "connections at once", 2500, 1, MILLION},
    [LIMIT_SIGN_UPS] = {"sign-ups", "new accounts an hour", 300, 1, MILLION},
    [LIMIT_COMMANDS] = {"commands", "commands a second, for each player", 250, 10, MILLION},
    [LIMIT_WRITING_KB] = {"writing-kb", "kB written a second, for each player", 130, 10, MILLION},
    [LIMIT_JOURNAL_KB] = {"journal-kb", "kB in the journal of one run", 16000, 100, MILLION},
    [LIMIT_MEMORY_KB] = {"memory-kb", "kB of turns held in memory while the disk is full", 2000, 10,
                         MILLION},
    [LIMIT_RUNS] = {"runs", "journals kept for each player", 100, 1, MILLION},
    [LIMIT_STORAGE_KB] = {"storage-kb", "kB of journals kept for each player", 200000, 100,
                          1000 * MILLION},
};

static bool assign(struct limits *limits, const char *name, const char *value, struct origin origin,
                   struct sg_faults *faults)
{
    struct guess guess = {.wrong = name};
    for (int i = 0; i < LIMITS; i++) {
        const struct limit_row *row = &limit_table[i];
        sg_guess_offer(&guess, row->name);
        if (!sg_same_name(row->name, name))
            continue;
        int number;
        bool good = !strchr(value, ',') && record_ints(value, &number, 1) && number >= row->least &&
                    number <= row->most;
        if (good)
            limits->of[i] = number;
        else
            sg_fault(faults, origin, "%s takes a whole number from %d to %d, not \"%s\"", row->name,
                     row->least, row->most, value);
        return good;
    }
    struct text hint = {0};
    sg_guess_tell(&guess, &hint);
    sg_fault(faults, origin, "there is no limit \"%s\"%s", name, sg_text_string(&hint));
    sg_text_free(&hint);
    return false;
}

static bool read_line(struct limits *limits, char *line, struct origin origin,
                      struct sg_faults *faults)
{
    char *rest;
    line[strcspn(line, "#")] = '\0';
    const char *name = strtok_r(line, " \t=", &rest);
    if (!name)
        return true;
    const char *value = strtok_r(NULL, " \t=", &rest);
    if (value && !strtok_r(NULL, " \t", &rest))
        return assign(limits, name, value, origin, faults);
    sg_fault(faults, origin, "a line is a name and a number, such as \"players 500\"");
    return false;
}

bool limits_read(struct limits *limits, const char *root, struct sg_faults *faults)
{
    for (int i = 0; i < LIMITS; i++)
        limits->of[i] = limit_table[i].usual;
    char *path = sg_format(LIMITS_FILE, root);
    struct origin origin = {path, 0};
    struct text lines = {0};
    bool good = text_file_read(path, SIZE_LIMIT, &lines) || errno == ENOENT || errno == ENOTDIR;
    if (!good)
        sg_fault(faults, origin, "%s", strerror(errno));
    for (char *rest = lines.bytes, *line; (line = strsep(&rest, "\n"));) {
        origin.line++;
        good &= read_line(limits, line, origin, faults);
    }
    sg_text_free(&lines);
    free(path);
    return good;
}

bool limits_set(const char *root, const char *name, const char *value, struct sg_faults *faults)
{
    struct limits limits;
    if (!limits_read(&limits, root, faults) || !assign(&limits, name, value, NO_ORIGIN, faults))
        return false;
    char *path = sg_format(LIMITS_FILE, root);
    struct text lines = {0};
    for (int i = 0; i < LIMITS; i++)
        if (limits.of[i] != limit_table[i].usual)
            sg_text_add(&lines, "%s %d\n", limit_table[i].name, limits.of[i]);
    bool done = file_replace(path, sg_text_string(&lines), lines.length);
    if (!done)
        sg_fault(faults, (struct origin){path, 0}, "%s", strerror(errno));
    sg_text_free(&lines);
    free(path);
    return done;
}
