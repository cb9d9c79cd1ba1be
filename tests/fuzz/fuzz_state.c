/* The small files of a server's state folder. Each input becomes all of them at once, as it is and
 * with its lines sealed, and everything that reads one is called. */
#include <stdlib.h>
#include <sys/stat.h>

#include "fuzz/sealed.h"
#include "server/accounts.h"
#include "server/lobby.h"
#include "store/career/codex.h"
#include "store/scores/best_splits.h"
#include "store/scores/scores.h"
#include "support/folder.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void write_all(const char *root, const struct text *contents)
{
    static const char *const files[] = {"accounts",
                                        "limits",
                                        "motd",
                                        "xlogfile",
                                        "players/ada/codex",
                                        "players/ada/splits",
                                        "players/ada/daily",
                                        "players/ada/curses-beaten"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        char *path = sg_format("%s/%s", root, files[i]);
        folder_write(path, sg_text_string(contents));
        free(path);
    }
}

static void read_all(const char *root)
{
    struct sg_faults *faults = sg_faults_new();
    char *name = NULL;
    accounts_find(root, "ssh-ed25519 AAAAada", &name, faults);
    free(name);
    limits_read(&(struct limits){0}, root, faults);
    struct lobby lobby = lobby_read(root, "ada");
    lobby_free(&lobby);
    struct scores scores = {0};
    scores_query(&scores, root, (struct score_query){0}, faults);
    EACH (score, scores.list) {
        free(scores_table_name(score));
        free(scores_outcome(score));
        free(scores_details(score));
    }
    scores_free(&scores);
    struct codex codex = {0};
    codex_read(&codex, root, "ada");
    codex_free(&codex);
    struct best_splits bests = {0};
    best_splits_read(&bests, root, "ada");
    best_splits_free(&bests);
    sg_faults_free(faults);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct folder *folder = folder_new();
    mkdir(folder_format(folder, "%s/players", folder->path), 0700);
    mkdir(folder_format(folder, "%s/players/ada", folder->path), 0700);
    struct text plain = {0};
    sg_text_add_bytes(&plain, bytes, size);
    struct text sealed = sealed_lines(bytes, size);
    write_all(folder->path, &plain);
    read_all(folder->path);
    write_all(folder->path, &sealed);
    read_all(folder->path);
    sg_text_free(&sealed);
    sg_text_free(&plain);
    folder_remove(folder);
    return 0;
}
