#include "store/live.h"

#include <dirent.h>
#include <errno.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/paths.h"

void live_announce(const struct lock *lock, const struct run_header *run,
                   const struct sg_view *view)
{
    struct run_header shown = *run;
    shown.setup =
        (struct sg_setup){.mode = view->mode, .preset = view->preset, .curse = view->curse};
    struct text line = {0};
    run_write(&shown, &line);
    record_add(&line, "depth", "%d", view->depth);
    record_seal(&line);
    lock_announce(lock, line.bytes);
    sg_text_free(&line);
}

static const char *keep(struct live_games *games, const char *string)
{
    return sg_pool_intern(&games->pool, string, strlen(string));
}

/* A folder and a link to it are one player. */
static bool is_listed(const struct live_games *games, const struct live_game *wanted)
{
    EACH (game, games->list)
        if (strcmp(game->journal, wanted->journal) == 0)
            return true;
    return false;
}

static void add_game(struct live_games *games, const char *root, const char *lock_path,
                     struct text *announcement)
{
    struct record record = {0};
    struct run_header run;
    struct stat status;
    if (record_is_sealed(announcement->bytes, announcement->length) &&
        record_split(&record, announcement->bytes) && run_read(&run, &record, &games->pool) &&
        run.setup.mode && run.setup.preset && stat(lock_path, &status) == 0) {
        char *journal = paths_journal(root, run.name, run.id);
        struct live_game game = {.name = run.name,
                                 .mode = run.setup.mode,
                                 .preset = run.setup.preset,
                                 .journal = keep(games, journal),
                                 .lock = keep(games, lock_path),
                                 .depth = record_int(&record, "depth"),
                                 .idle_seconds = (int)(clock_now() - status.st_mtime)};
        if (!is_listed(games, &game))
            VEC_PUSH(games->list, game);
        free(journal);
    }
    record_free(&record);
}

/* False, with errno, if the lock cannot be read. */
static bool add_if_live(struct live_games *games, const char *root, const char *lock_path)
{
    struct text announcement = {0};
    enum lock_state state = lock_probe(lock_path, &announcement);
    if (state == LOCK_HELD)
        add_game(games, root, lock_path, &announcement);
    sg_text_free(&announcement);
    return state != LOCK_UNREADABLE;
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const struct live_game *)a)->name, ((const struct live_game *)b)->name);
}

static bool cannot_read(const char *path, struct sg_faults *faults)
{
    sg_fault(faults, NO_ORIGIN, "cannot read %s: %s", path, strerror(errno));
    return false;
}

bool live_list(struct live_games *games, const char *root, const char *own,
               struct sg_faults *faults)
{
    char *players = sg_format("%s/players", root);
    char *own_lock = own ? paths_player(root, own, LOCK_FILE) : NULL;
    DIR *folder = opendir(players);
    bool readable = folder || errno == ENOENT || cannot_read(players, faults);
    for (const struct dirent *player; folder && (player = readdir(folder));) {
        char *lock_path = sg_format("%s/%s/" LOCK_FILE, players, player->d_name);
        bool skipped = player->d_name[0] == '.' || (own_lock && file_is_same(lock_path, own_lock));
        if (!skipped && !add_if_live(games, root, lock_path) && readable)
            readable = cannot_read(lock_path, faults);
        free(lock_path);
    }
    if (folder)
        closedir(folder);
    if (games->list.count)
        qsort(games->list.items, (size_t)games->list.count, sizeof *games->list.items, by_name);
    free(own_lock);
    free(players);
    return readable;
}

const struct live_game *live_find(struct live_games *games, const char *root, const char *name,
                                  struct sg_faults *faults)
{
    char *lock_path = paths_player(root, name, LOCK_FILE);
    if (!add_if_live(games, root, lock_path))
        cannot_read(lock_path, faults);
    else if (!games->list.count)
        sg_fault(faults, NO_ORIGIN, "%s is not playing now", name);
    free(lock_path);
    return games->list.items;
}

void live_free(struct live_games *games)
{
    VEC_FREE(games->list);
    sg_pool_free(&games->pool);
}

bool live_goes_on(const struct live_game *game)
{
    return lock_probe(game->lock, NULL) == LOCK_HELD;
}
