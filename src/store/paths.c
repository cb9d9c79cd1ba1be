#include "store/paths.h"

#include <dirent.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/faults.h"
#include "base/memory.h"
#include "os/file.h"

#define RUNS_FOLDER "runs"
#define JOURNAL_ENDING ".journal"
#define MORGUE_ENDING ".txt"

static char *under_xdg(const char *variable, const char *usual, const char *rest)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && *base == '/') /* the standard says to ignore a relative one */
        return sg_format("%s/sandglass%s", base, rest);
    return home && *home ? sg_format("%s/%s/sandglass%s", home, usual, rest) : NULL;
}

char *paths_state(void)
{
    return under_xdg("XDG_STATE_HOME", ".local/state", "");
}

bool paths_is_server(const char *root)
{
    char *path = sg_format("%s/" DAILIES_FOLDER, root);
    bool found = file_exists(path);
    free(path);
    return found;
}

char *paths_settings(void)
{
    return under_xdg("XDG_CONFIG_HOME", ".config", "/config.xml");
}

char *paths_mods(void)
{
    return under_xdg("XDG_DATA_HOME", ".local/share", "/blueprints");
}

static int count_characters(const char *utf8)
{
    int count = 0;
    for (; *utf8; utf8++)
        count += ((unsigned char)*utf8 & 0xc0) != 0x80;
    return count;
}

static bool is_name(const char *name)
{
    return *name && sg_is_plain_text(name) && count_characters(name) <= NAME_LIMIT;
}

char *paths_default_name(void)
{
    const struct passwd *user = getpwuid(getuid());
    return sg_copy_string(user && is_name(user->pw_name) ? user->pw_name : "player");
}

bool paths_check_name(const char *name, struct sg_faults *faults)
{
    if (is_name(name))
        return true;
    if (!sg_is_plain_text(name))
        sg_fault(faults, NO_ORIGIN, "a name must be UTF-8 text without control characters");
    else
        sg_fault(faults, NO_ORIGIN, "a name has 1 to %d characters, and this one has %d",
                 NAME_LIMIT, count_characters(name));
    return false;
}

char *paths_player(const char *root, const char *name, const char *file)
{
    struct text path = {0};
    sg_text_add(&path, "%s/players/", root);
    for (const unsigned char *c = (const unsigned char *)name; *c; c++) {
        if (*c >= 'A' && *c <= 'Z')
            sg_text_add(&path, "%c", *c - 'A' + 'a');
        else if (*c >= 0x80 || strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", *c))
            sg_text_add(&path, "%c", *c);
        else
            sg_text_add(&path, "%%%02x", *c);
    }
    sg_text_add(&path, "/%s", file);
    return sg_text_take(&path);
}

static char *name_of_folder(const char *folder)
{
    struct text name = {0};
    for (const char *c = folder; *c; c++) {
        bool escaped = *c == '%' && strspn(c + 1, "0123456789abcdef") >= 2;
        sg_text_add(&name, "%c", escaped ? (int)strtol((char[]){c[1], c[2], '\0'}, NULL, 16) : *c);
        c += escaped ? 2 : 0;
    }
    return sg_text_take(&name);
}

struct path_names paths_players(const char *root)
{
    struct path_names players = {0};
    char *path = sg_format("%s/players", root);
    DIR *folder = opendir(path);
    for (const struct dirent *player; folder && (player = readdir(folder));)
        if (player->d_name[0] != '.')
            VEC_PUSH(players, name_of_folder(player->d_name));
    if (folder)
        closedir(folder);
    free(path);
    return players;
}

static int by_spelling(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

struct path_names paths_runs(const char *root, const char *name)
{
    struct path_names files = {0}, ids = {0};
    char *path = paths_player(root, name, RUNS_FOLDER);
    DIR *folder = opendir(path);
    for (const struct dirent *file; folder && (file = readdir(folder));) {
        const char *ending = file->d_name + strcspn(file->d_name, ".");
        if (strcmp(ending, JOURNAL_ENDING) == 0 || strcmp(ending, MORGUE_ENDING) == 0)
            VEC_PUSH(files, sg_format("%.*s", (int)(ending - file->d_name), file->d_name));
    }
    if (folder)
        closedir(folder);
    free(path);
    if (files.count)
        qsort(files.items, (size_t)files.count, sizeof *files.items, by_spelling);
    EACH (id, files)
        if (id == files.items || strcmp(*id, id[-1]) != 0)
            VEC_PUSH(ids, sg_copy_string(*id));
    paths_free_names(&files);
    return ids;
}

void paths_free_names(struct path_names *names)
{
    EACH (name, *names)
        free(*name);
    VEC_FREE(*names);
}

static char *run_file(const char *root, const char *name, const char *id, const char *ending)
{
    char *file = sg_format(RUNS_FOLDER "/%s%s", id, ending);
    char *path = paths_player(root, name, file);
    free(file);
    return path;
}

char *paths_journal(const char *root, const char *name, const char *id)
{
    return run_file(root, name, id, JOURNAL_ENDING);
}

char *paths_morgue(const char *root, const char *name, const char *id)
{
    return run_file(root, name, id, MORGUE_ENDING);
}
