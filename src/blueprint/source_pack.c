/* Sources as one run of bytes: a first line, and then for each file the line
 * "LAYER PATH_SIZE SIZE", its path, its bytes and a line feed; and last the line "end". */
#include "blueprint/source.h"

#include <limits.h>

#define MAGIC "sandglass blueprints "
#define END "end\n"

enum { FORMAT = 1 };

struct cursor {
    const char *next;
    size_t left;
};

void sg_sources_pack(const struct sources *sources, struct text *out)
{
    size_t size = 0;
    EACH (file, sources->files)
        size += file->size;
    sg_text_reserve(out, size);
    sg_text_add(out, MAGIC "%d\n", FORMAT);
    EACH (file, sources->files) {
        sg_text_add(out, "%d %zu %zu\n%s", file->layer, strlen(file->path), file->size, file->path);
        sg_text_add_bytes(out, file->bytes, file->size);
        sg_text_add(out, "\n");
    }
    sg_text_add(out, END);
}

/* The next `size` bytes, or NULL if there are fewer. */
static const char *take(struct cursor *cursor, size_t size)
{
    if (size > cursor->left)
        return NULL;
    cursor->next += size;
    cursor->left -= size;
    return cursor->next - size;
}

static bool skip(struct cursor *cursor, const char *word)
{
    size_t size = strlen(word);
    return size <= cursor->left && memcmp(cursor->next, word, size) == 0 && take(cursor, size);
}

static bool take_number(struct cursor *cursor, const char *ending, int *number)
{
    for (*number = 0; !skip(cursor, ending);) {
        const char *digit = take(cursor, 1);
        if (!digit || *digit < '0' || *digit > '9' || *number >= INT_MAX / 10)
            return false;
        *number = *number * 10 + (*digit - '0');
    }
    return true;
}

static bool take_file(struct cursor *cursor, struct sources *sources)
{
    int layer, path_size, size;
    if (!take_number(cursor, " ", &layer) || !take_number(cursor, " ", &path_size) ||
        !take_number(cursor, "\n", &size))
        return false;
    const char *path = take(cursor, (size_t)path_size), *bytes = take(cursor, (size_t)size);
    if (!path || !bytes || !skip(cursor, "\n") || memchr(path, '\0', (size_t)path_size))
        return false;
    path = sg_pool_intern(&sources->pool, path, (size_t)path_size);
    sg_sources_add(sources, (struct source){path, bytes, (size_t)size, .layer = layer});
    return true;
}

bool sg_sources_unpack(struct sources *sources, const char *bytes, size_t size,
                       struct sg_faults *faults)
{
    struct cursor cursor = {bytes, size};
    int format = 0;
    bool whole = skip(&cursor, MAGIC) && take_number(&cursor, "\n", &format);
    if (whole && format > FORMAT) {
        sg_fault(faults, NO_ORIGIN, "the stored blueprints are from a newer release (format %d)",
                 format);
        return false;
    }
    while (whole && !skip(&cursor, END))
        whole = take_file(&cursor, sources);
    if (!whole || cursor.left)
        sg_fault(faults, NO_ORIGIN, "the stored blueprints are damaged");
    return whole && !cursor.left;
}
