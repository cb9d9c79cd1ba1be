#include "store/career/codex.h"

#include <errno.h>

#include "os/file.h"
#include "store/journal/recording.h"
#include "store/paths.h"

#define CODEX_FILE "codex"

enum { FILE_LIMIT = 1 << 22, TIME_LENGTH = sizeof "20310409-235959" - 1 };

static const char *const keys[CODEX_KINDS] = {"monster", "relic", "skill", "item"};

static bool has(const struct codex *codex, enum codex_kind kind, const char *name)
{
    EACH (known, codex->names[kind])
        if (strcmp(*known, name) == 0)
            return true;
    return false;
}

static void add(struct codex *codex, enum codex_kind kind, const char *name)
{
    if (name && *name && !has(codex, kind, name))
        VEC_PUSH(codex->names[kind], sg_pool_string(&codex->pool, name));
}

static void add_items(struct codex *codex, enum codex_kind kind, const struct sg_items *items)
{
    for (int i = 0; i < items->count; i++)
        add(codex, kind, items->items[i].name);
}

static void add_view(struct codex *codex, const struct sg_view *view)
{
    const struct sg_items *offers = &view->lists[SG_OFFERS];
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].cell.flags & SG_HOSTILE)
            add(codex, CODEX_MONSTER, view->things[i].name);
    for (int i = 0; i < offers->count; i++)
        if (offers->items[i].relic || offers->items[i].energy)
            add(codex, offers->items[i].relic ? CODEX_RELIC : CODEX_SKILL, offers->items[i].name);
    for (int i = 0; i < view->pile.count; i++)
        if (view->pile.items[i].slot != SG_SLOT_NONE)
            add(codex, CODEX_ITEM, view->pile.items[i].name);
    add_items(codex, CODEX_RELIC, &view->relics);
    add_items(codex, CODEX_SKILL, &view->lists[SG_SKILLS]);
    add_items(codex, CODEX_ITEM, &view->lists[SG_PACK]);
}

static void add_journal(struct codex *codex, const char *path)
{
    struct sg_faults *ignored = sg_faults_new();
    struct recording *recording = recording_open(path, ignored);
    for (bool more = recording; more; more = recording_next(recording))
        add_view(codex, recording_view(recording));
    recording_close(recording);
    sg_faults_free(ignored);
}

/* Those of the runs that began no earlier than the run `since`. An id starts with its time. */
static void add_journals(struct codex *codex, const char *root, const char *player,
                         const char *since)
{
    struct path_names ids = paths_runs(root, player);
    EACH (id, ids) {
        if (strncmp(*id, since, TIME_LENGTH) < 0)
            continue;
        char *path = paths_journal(root, player, *id);
        add_journal(codex, path);
        free(path);
    }
    paths_free_names(&ids);
}

/* Returns the id of the last run that was entered: "" if there is none, and NULL on a failure. */
static const char *read_file(struct codex *codex, const char *path)
{
    struct text line = {0};
    struct record record = {0};
    const char *last = file_read(path, FILE_LIMIT, &line) || errno == ENOENT ? "" : NULL;
    if (last && line.length && record_is_sealed(line.bytes, line.length)) {
        line.bytes[line.length - 1] = '\0';
        record_split(&record, line.bytes);
    }
    EACH (field, record.fields) {
        if (strcmp(field->key, "run") == 0)
            last = sg_pool_string(&codex->pool, field->value);
        for (enum codex_kind kind = 0; kind <= CODEX_ITEM; kind++)
            if (strcmp(field->key, keys[kind]) == 0)
                add(codex, kind, field->value);
    }
    record_free(&record);
    sg_text_free(&line);
    return last;
}

bool codex_read(struct codex *codex, const char *root, const char *player)
{
    if (!root)
        return true;
    char *path = paths_player(root, player, CODEX_FILE);
    const char *last = read_file(codex, path);
    if (last)
        add_journals(codex, root, player, last);
    free(path);
    return last;
}

void codex_free(struct codex *codex)
{
    for (int kind = 0; kind < CODEX_KINDS; kind++)
        VEC_FREE(codex->names[kind]);
    sg_pool_free(&codex->pool);
}

void codex_enter(const char *root, const char *player, const char *id)
{
    struct codex codex = {0};
    struct text line = {0};
    char *path = paths_player(root, player, CODEX_FILE);
    const char *last = read_file(&codex, path);
    if (last) {
        add_journals(&codex, root, player, strcmp(last, id) < 0 ? last : id);
        record_add(&line, "run", "%s", id);
        for (int kind = 0; kind < CODEX_KINDS; kind++)
            EACH (name, codex.names[kind])
                record_add(&line, keys[kind], "%s", *name);
        record_seal(&line);
        file_replace(path, line.bytes, line.length);
    }
    free(path);
    sg_text_free(&line);
    codex_free(&codex);
}
