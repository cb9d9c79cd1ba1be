#include "blueprint/library.h"

#include "blueprint/loader.h"

enum { MOST_LISTED = 12 };

struct book {
    const char *name;
    int rank;
    const void *spec;
};

/* The blueprints of one kind that are not abstract, by rank and then by name. */
struct shelf {
    VEC(struct book) books;
    struct name_index index;
};

struct library {
    struct shelf shelves[KINDS];
    struct pool pool;
};

static int by_rank(const void *a, const void *b)
{
    const struct book *left = a, *right = b;
    return left->rank != right->rank ? left->rank - right->rank : strcmp(left->name, right->name);
}

static void shelve(struct shelf *shelf, const struct catalog *catalog)
{
    EACH (each, catalog->all)
        if (!(*each)->abstract)
            VEC_PUSH(shelf->books, (struct book){(*each)->name, (*each)->rank, (*each)->spec});
    if (shelf->books.count)
        qsort(shelf->books.items, (size_t)shelf->books.count, sizeof(struct book), by_rank);
    for (int i = 0; i < shelf->books.count; i++)
        sg_name_index_put(&shelf->index, shelf->books.items[i].name, i);
}

struct library *sg_library_load(const struct sources *sources, const struct registry *registry,
                                struct sg_faults *faults)
{
    struct library *library = sg_alloc(1, sizeof *library);
    struct loader loader = {.sources = sources, .registry = registry, .pool = &library->pool};
    bool sound = sg_loader_run(&loader, faults);
    for (enum kind_id kind = 0; sound && kind < KINDS; kind++)
        shelve(&library->shelves[kind], &loader.catalogs[kind]);
    sg_loader_free(&loader);
    if (sound)
        return library;
    sg_library_free(library);
    return NULL;
}

void sg_library_free(struct library *library)
{
    if (!library)
        return;
    for (enum kind_id kind = 0; kind < KINDS; kind++) {
        VEC_FREE(library->shelves[kind].books);
        sg_name_index_free(&library->shelves[kind].index);
    }
    sg_pool_free(&library->pool);
    free(library);
}

static const void *spec_at(const struct library *library, enum kind_id kind, int index)
{
    const struct shelf *shelf = &library->shelves[kind];
    return index >= 0 && index < shelf->books.count ? shelf->books.items[index].spec : NULL;
}

static const void *spec_named(const struct library *library, enum kind_id kind, const char *name)
{
    return spec_at(library, kind, sg_name_index_get(&library->shelves[kind].index, name));
}

const struct entity_spec *sg_library_entity(const struct library *library, const char *name)
{
    return spec_named(library, KIND_ENTITY, name);
}

const struct terrain_spec *sg_library_terrain(const struct library *library, const char *name)
{
    return spec_named(library, KIND_TERRAIN, name);
}

const struct table_spec *sg_library_table(const struct library *library, const char *name)
{
    return spec_named(library, KIND_TABLE, name);
}

const struct floor_spec *sg_library_floor(const struct library *library, const char *name)
{
    return spec_named(library, KIND_FLOOR, name);
}

const struct mode_spec *sg_library_mode(const struct library *library, const char *name)
{
    return spec_named(library, KIND_MODE, name);
}

const struct preset_spec *sg_library_preset(const struct library *library, const char *name)
{
    return spec_named(library, KIND_PRESET, name);
}

const struct terrain_spec *sg_library_terrain_at(const struct library *library, int number)
{
    return number ? spec_at(library, KIND_TERRAIN, number - 1) : &sg_no_terrain;
}

const struct entity_spec *sg_library_entity_at(const struct library *library, int index)
{
    return spec_at(library, KIND_ENTITY, index);
}

const struct floor_spec *sg_library_floor_at(const struct library *library, int index)
{
    return spec_at(library, KIND_FLOOR, index);
}

const struct mode_spec *sg_library_mode_at(const struct library *library, int index)
{
    return spec_at(library, KIND_MODE, index);
}

const struct preset_spec *sg_library_preset_at(const struct library *library, int index)
{
    return spec_at(library, KIND_PRESET, index);
}

void sg_library_unknown(const struct library *library, const char *kind, const char *name,
                        struct text *complaint)
{
    struct guess guess = {.wrong = name};
    const struct shelf *shelf = &library->shelves[sg_kind_named(kind)];
    EACH (book, shelf->books)
        sg_guess_offer(&guess, book->name);
    sg_text_add(complaint, "unknown %s \"%s\"", kind, name);
    sg_guess_tell(&guess, complaint);
    if (guess.best || shelf->books.count > MOST_LISTED)
        return;
    EACH (book, shelf->books)
        sg_text_add(complaint, "%s%s", book == shelf->books.items ? "; expected one of " : ", ",
                    book->name);
}
