#include "server/players.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <strings.h>

#include "base/faults.h"
#include "base/names.h"
#include "os/file.h"
#include "server/accounts.h"
#include "server/name.h"
#include "store/lock.h"
#include "store/paths.h"
#include "store/scores/xlogfile.h"

enum { OPEN_FOLDERS = 8 };

static bool cannot(const char *verb, const char *name, struct sg_faults *faults)
{
    sg_fault(faults, NO_ORIGIN, "cannot %s %s: %s", verb, name, strerror(errno));
    return false;
}

struct wanted {
    const char *name;
    bool found;
};

static void note_name(const struct record *record, void *context)
{
    struct wanted *wanted = context;
    wanted->found |= sg_same_name(wanted->name, record_text(record, "name"));
}

static bool exists(const char *root, const char *name, struct sg_faults *faults)
{
    if (!paths_check_name(name, faults))
        return false;
    char *folder = paths_player(root, name, "");
    struct wanted wanted = {name, file_exists(folder)};
    free(folder);
    if (!wanted.found && accounts_read(root, note_name, &wanted, faults) && !wanted.found)
        sg_fault(faults, NO_ORIGIN, "there is no player \"%s\" in %s", name, root);
    return wanted.found;
}

/* Free the lock either way. */
static bool send_away(struct lock *lock, const char *root, const char *name,
                      struct sg_faults *faults)
{
    *lock = lock_new(paths_player(root, name, LOCK_FILE));
    return lock_take_over(lock) || cannot("stop the game of", name, faults);
}

bool players_ban(const char *root, const char *name, const char *reason, struct sg_faults *faults)
{
    if (!exists(root, name, faults))
        return false;
    char *path = paths_player(root, name, BAN_FILE);
    struct lock lock = {.fd = -1};
    bool done = reason
                    ? (file_replace(path, reason, strlen(reason)) || cannot("ban", name, faults)) &&
                          send_away(&lock, root, name, faults)
                    : file_remove(path) || cannot("lift the ban of", name, faults);
    lock_free(&lock);
    free(path);
    return done;
}

/* The first line of a journal is a record. That of a morgue file has the name after its colon. */
static void rename_in_line(struct text *out, char *line, bool is_journal, const char *name,
                           const char *new_name)
{
    struct record record = {0};
    const char *colon = strstr(line, ": ");
    if (is_journal && record_is_sealed(line, strlen(line)) && record_split(&record, line)) {
        record_copy_with(out, &record, "name", new_name);
        record_seal(out);
    } else if (!is_journal && colon && strncasecmp(colon + 2, name, strlen(name)) == 0) {
        sg_text_add(out, "%.*s: %s%s", (int)(colon - line), line, new_name,
                    colon + 2 + strlen(name));
    }
    record_free(&record);
}

/* A file that is not there needs no change. */
static bool rename_in_file(const char *path, bool is_journal, const char *name,
                           const char *new_name)
{
    struct text before = {0}, after = {0};
    bool done = file_read(path, SIZE_MAX, &before) || errno == ENOENT;
    size_t length = strcspn(sg_text_string(&before), "\n") + 1;
    if (done && length <= before.length) {
        char *line = sg_format("%.*s", (int)length, before.bytes);
        rename_in_line(&after, line, is_journal, name, new_name);
        free(line);
    }
    if (after.length) {
        sg_text_add_bytes(&after, before.bytes + length, before.length - length);
        done = file_replace(path, after.bytes, after.length);
    }
    sg_text_free(&after);
    sg_text_free(&before);
    return done;
}

static bool rename_in_runs(const char *root, const char *name, const char *new_name)
{
    struct path_names ids = paths_runs(root, new_name);
    bool done = true;
    EACH (id, ids) {
        char *journal = paths_journal(root, new_name, *id),
             *morgue = paths_morgue(root, new_name, *id);
        done = done && rename_in_file(journal, true, name, new_name) &&
               rename_in_file(morgue, false, name, new_name);
        free(morgue);
        free(journal);
    }
    paths_free_names(&ids);
    return done;
}

static bool move_folder(const char *root, const char *name, const char *new_name)
{
    char *from = paths_player(root, name, ""), *to = paths_player(root, new_name, "");
    bool done = rename(from, to) == 0 && file_sync_name(to);
    free(to);
    free(from);
    return done;
}

bool players_rename(const char *root, const char *name, const char *new_name,
                    struct sg_faults *faults)
{
    struct lock lock = {.fd = -1};
    bool done = exists(root, name, faults) && name_check_new(new_name, faults) &&
                accounts_name_is_free(root, new_name, name, faults) &&
                send_away(&lock, root, name, faults) &&
                (move_folder(root, name, new_name) || cannot("rename", name, faults));
    if (done && !accounts_rename(root, name, new_name, faults)) {
        move_folder(root, new_name, name);
        done = false;
    }
    done =
        done && ((xlogfile_rename(root, name, new_name) && rename_in_runs(root, name, new_name)) ||
                 cannot("rename the runs of", name, faults));
    lock_free(&lock);
    return done;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

bool players_remove(const char *root, const char *name, struct sg_faults *faults)
{
    struct lock lock = {.fd = -1};
    char *folder = paths_player(root, name, "");
    bool done = exists(root, name, faults) && send_away(&lock, root, name, faults) &&
                accounts_rename(root, name, NULL, faults) &&
                ((xlogfile_rename(root, name, NULL) &&
                  nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0) ||
                 cannot("remove", name, faults));
    lock_free(&lock);
    free(folder);
    return done;
}
