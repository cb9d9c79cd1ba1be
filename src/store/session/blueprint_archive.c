#include "store/session/blueprint_archive.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/faults.h"
#include "base/hash.h"
#include "os/file.h"

static char *path_of(const char *root, uint64_t hash)
{
    return sg_format("%s/blueprints/%016" PRIx64, root, hash);
}

/* A damaged file fails with EILSEQ. */
static bool read_sound(const char *path, uint64_t hash, struct text *bytes)
{
    if (!file_read(path, INT32_MAX, bytes))
        return false;
    errno = EILSEQ;
    return sg_hash_bytes(HASH_START, bytes->bytes, bytes->length) == hash;
}

uint64_t blueprint_archive_hash(const struct sg_blueprints *blueprints)
{
    size_t size;
    char *bytes = sg_blueprints_save(blueprints, &size);
    uint64_t hash = sg_hash_bytes(HASH_START, bytes, size);
    free(bytes);
    return hash;
}

bool blueprint_archive_put(const char *root, const struct sg_blueprints *blueprints)
{
    size_t size;
    char *bytes = sg_blueprints_save(blueprints, &size);
    uint64_t hash = sg_hash_bytes(HASH_START, bytes, size);
    char *path = path_of(root, hash);
    struct text stored = {0};
    bool done = read_sound(path, hash, &stored) || file_replace(path, bytes, size);
    sg_text_free(&stored);
    free(path);
    free(bytes);
    return done;
}

/* NULL unless the run began with the stock blueprints, as this release has them. */
static struct sg_blueprints *stock_of(const struct run_header *run)
{
    struct sg_faults *ignored = sg_faults_new();
    struct sg_blueprints *stock = sg_blueprints_load_rules(run->rules, NULL, 0, ignored);
    sg_faults_free(ignored);
    if (stock && blueprint_archive_hash(stock) == run->blueprints)
        return stock;
    sg_blueprints_free(stock);
    return NULL;
}

struct sg_blueprints *blueprint_archive_get(const char *root, const struct run_header *run,
                                            bool *lost, struct sg_faults *faults)
{
    char *path = path_of(root, run->blueprints);
    struct text stored = {0};
    int cause = read_sound(path, run->blueprints, &stored) ? 0 : errno;
    struct sg_blueprints *blueprints =
        cause ? stock_of(run)
              : sg_blueprints_restore(sg_text_string(&stored), stored.length, faults);
    if (cause && !blueprints)
        sg_fault(faults, (struct origin){path, 0}, "cannot read the blueprints of this run: %s",
                 cause == EILSEQ ? "the file is damaged" : strerror(cause));
    *lost = cause == EILSEQ || cause == ENOENT;
    sg_text_free(&stored);
    free(path);
    return blueprints;
}
