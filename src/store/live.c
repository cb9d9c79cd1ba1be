#include "store/live.h"

#include <dirent.h>
#include <strings.h>
#include <sys/stat.h>

#include "os/clock.h"
#include "store/paths.h"

void live_announce(const struct lock *lock, const struct run_header *run,
                   const struct sg_view *view)
{
    struct run_header shown = *run;
    shown.setup = (struct sg_setup){.mode = view->mode, .preset = view->preset};
    struct text line = {0};
    run_write(&shown, &line);
    record_add(&line, "depth", "%d", view->depth);
    record_seal(&line);
    lock_announce(lock, line.bytes);
    sg_text_free(&line);
}

static void add_if_live(struct live_games *games, const char *root, const char *lock_path)
{
    struct text line = {0};
    struct record record = {0};
    struct run_header run;
    if (lock_is_held(lock_path, &line) && record_is_sealed(line.bytes, line.length) &&
        record_split(&record, line.bytes) && run_read(&run, &record, &games->pool) &&
        run.setup.mode && run.setup.preset) {
        char *journal = paths_journal(root, run.name, run.id);
        struct stat status;
        if (stat(journal, &status) == 0)
            VEC_PUSH(games->list,
                     (struct live_game){
                         .name = run.name,
                         .mode = run.setup.mode,
                         .preset = run.setup.preset,
                         .journal = sg_pool_intern(&games->pool, journal, strlen(journal)),
                         .depth = record_int(&record, "depth"),
                         .idle_seconds = (int)(clock_now() - status.st_mtime),
                     });
        free(journal);
    }
    record_free(&record);
    sg_text_free(&line);
}

static int by_name(const void *a, const void *b)
{
    return strcasecmp(((const struct live_game *)a)->name, ((const struct live_game *)b)->name);
}

void live_list(struct live_games *games, const char *root, const char *own)
{
    char *players = sg_format("%s/players", root);
    char *own_lock = own ? paths_player(root, own, LOCK_FILE) : NULL;
    DIR *folder = opendir(players);
    for (const struct dirent *player; folder && (player = readdir(folder));) {
        char *lock_path = sg_format("%s/%s/" LOCK_FILE, players, player->d_name);
        if (!own_lock || strcmp(lock_path, own_lock) != 0)
            add_if_live(games, root, lock_path);
        free(lock_path);
    }
    if (folder)
        closedir(folder);
    if (games->list.count)
        qsort(games->list.items, (size_t)games->list.count, sizeof *games->list.items, by_name);
    free(own_lock);
    free(players);
}

void live_free(struct live_games *games)
{
    VEC_FREE(games->list);
    sg_pool_free(&games->pool);
}

bool live_goes_on(const char *root, const struct live_game *game)
{
    char *path = paths_player(root, game->name, LOCK_FILE);
    bool held = lock_is_held(path, NULL);
    free(path);
    return held;
}
