#include "store/live.h"

#include <dirent.h>
#include <errno.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/paths.h"

#define INDEX "%s/live"

/* This fails, and need not work, where there is no such folder. */
static void set_link(const char *root, const char *name, bool present)
{
    int cause = errno;
    char *target = paths_player("..", name, "");
    target[strlen(target) - 1] = '\0';
    char *link = sg_format(INDEX "%s", root, strrchr(target, '/'));
    if (present ? symlink(target, link) != 0 : file_exists(link) && !file_remove(link))
        errno = cause;
    free(link);
    free(target);
}

void live_withdraw(const char *root, const struct lock *lock, const char *name)
{
    if (lock->fd >= 0)
        set_link(root, name, false);
    lock_announce(lock, "");
}

void live_announce(const char *root, const struct lock *lock, const struct run_header *run,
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
    set_link(root, run->name, true);
    sg_text_free(&line);
}

static const char *keep(struct live_games *games, const char *string)
{
    return sg_pool_string(&games->pool, string);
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
        struct live_game game = {.id = run.id,
                                 .day = run.seed.day,
                                 .name = run.name,
                                 .mode = run.setup.mode,
                                 .preset = run.setup.preset,
                                 .journal = keep(games, journal),
                                 .lock = keep(games, lock_path),
                                 .depth = record_int(&record, "depth"),
                                 .idle_seconds = (int)(clock_now() - status.st_mtime)};

        VEC_PUSH(games->list, game);
        free(journal);
    }
    record_free(&record);
}

static enum lock_state add_if_live(struct live_games *games, const char *root,
                                   const char *lock_path)
{
    struct text announcement = {0};
    enum lock_state state = lock_probe(lock_path, &announcement);
    if (state == LOCK_HELD)
        add_game(games, root, lock_path, &announcement);
    sg_text_free(&announcement);
    return state;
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

/* A folder and a link to it are one player. */
static void sort_without_repeats(struct live_games *games)
{
    struct live_game *list = games->list.items;
    if (games->list.count)
        qsort(list, (size_t)games->list.count, sizeof *list, by_name);
    for (int i = games->list.count - 1; i > 0; i--)
        if (list[i].journal == list[i - 1].journal)
            VEC_REMOVE(games->list, i);
}

/* The link of a player who was killed stays behind. They may be logging in again just now. */
static void drop_stale_link(const char *folder, const char *entry, const char *root)
{
    char *link = sg_format("%s/%s", folder, entry), *target = sg_format("../players/%s", entry);
    char *lock_path = sg_format("%s/players/%s/" LOCK_FILE, root, entry);
    if (unlink(link) == 0 && lock_probe(lock_path, NULL) == LOCK_HELD && symlink(target, link) != 0)
        errno = 0; /* they have made it again themselves */
    free(lock_path);
    free(target);
    free(link);
}

bool live_list(struct live_games *games, const char *root, const char *own,
               struct sg_faults *faults)
{
    char *players = sg_format("%s/players", root), *index = sg_format(INDEX, root);
    char *own_lock = own ? paths_player(root, own, LOCK_FILE) : NULL;
    bool indexed = file_exists(index);
    DIR *folder = opendir(indexed ? index : players);
    bool readable = folder || errno == ENOENT || cannot_read(indexed ? index : players, faults);
    for (const struct dirent *player; folder && (player = readdir(folder));) {
        char *lock_path = sg_format("%s/%s/" LOCK_FILE, players, player->d_name);
        if (player->d_name[0] != '.' && !(own_lock && file_is_same(lock_path, own_lock))) {
            enum lock_state state = add_if_live(games, root, lock_path);
            if (state == LOCK_UNREADABLE && readable)
                readable = cannot_read(lock_path, faults);
            else if (state == LOCK_FREE && indexed)
                drop_stale_link(index, player->d_name, root);
        }
        free(lock_path);
    }
    if (folder)
        closedir(folder);
    sort_without_repeats(games);
    free(own_lock);
    free(index);
    free(players);
    return readable;
}

void live_start_index(const char *root)
{
    char *index = sg_format(INDEX, root);
    struct live_games games = {0};
    struct sg_faults *ignored = sg_faults_new();
    if (!file_exists(index)) {
        live_list(&games, root, NULL, ignored);
        mkdir(index, 0777);
    }
    EACH (game, games.list)
        set_link(root, game->name, true);
    sg_faults_free(ignored);
    live_free(&games);
    free(index);
}

const struct live_game *live_find(struct live_games *games, const char *root, const char *name,
                                  struct sg_faults *faults)
{
    char *lock_path = paths_player(root, name, LOCK_FILE);
    if (add_if_live(games, root, lock_path) == LOCK_UNREADABLE)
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
