#include "blueprint/source.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/names.h"

/* A folder that is being read, and those that it lies in. */
struct folder {
    const struct stat *status;
    const struct folder *parent;
};

struct search {
    struct sources *sources;
    int layer;
    struct sg_faults *faults;
};

void sg_sources_add(struct sources *sources, struct source source)
{
    source.path = sg_pool_string(&sources->pool, source.path);
    source.bytes = sg_pool_copy(&sources->pool, source.bytes, source.size);
    VEC_PUSH(sources->files, source);
}

void sg_sources_free(struct sources *sources)
{
    VEC_FREE(sources->files);
    sg_pool_free(&sources->pool);
}

static void unreadable(const struct search *search, const char *path)
{
    sg_fault(search->faults, (struct origin){path, 0}, "cannot be read: %s", strerror(errno));
}

static void read_file(const struct search *search, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        unreadable(search, path);
        return;
    }
    char *bytes = sg_resize(NULL, LARGEST_SOURCE + 1);
    size_t size = fread(bytes, 1, LARGEST_SOURCE + 1, file);
    if (ferror(file))
        unreadable(search, path);
    else if (size > LARGEST_SOURCE)
        sg_fault(search->faults, (struct origin){path, 1},
                 "the file is too large; the limit is %d MiB, so split it", LARGEST_SOURCE >> 20);
    else
        sg_sources_add(search->sources, (struct source){path, bytes, size, .layer = search->layer});
    free(bytes);
    fclose(file);
}

/* Editors and file managers leave such things as .a.xml.swp, ._a.xml and #a.xml#. */
static int is_not_litter(const struct dirent *entry)
{
    return !strchr(".#~", entry->d_name[0]);
}

static bool is_xml(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix && sg_same_name(suffix, ".xml");
}

static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool links_back(const struct folder *folder)
{
    for (const struct folder *outer = folder->parent; outer; outer = outer->parent)
        if (outer->status->st_dev == folder->status->st_dev &&
            outer->status->st_ino == folder->status->st_ino)
            return true;
    return false;
}

static void read_path(const struct search *search, const char *path, const struct folder *parent);

static void read_folder(const struct search *search, const char *path, const struct folder *folder)
{
    if (links_back(folder))
        return;
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_not_litter, by_name);
    if (count < 0)
        unreadable(search, path);
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    for (int i = 0; i < count; i++) {
        char *inner = sg_format("%s%s%s", path, slash, entries[i]->d_name);
        read_path(search, inner, folder);
        free(inner);
        free(entries[i]);
    }
    free(entries);
}

/* What the user names is read whatever it is; what is found in a folder must be an XML file. */
static void read_path(const struct search *search, const char *path, const struct folder *parent)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        if (!parent || is_xml(path))
            unreadable(search, path);
    } else if (S_ISDIR(status.st_mode)) {
        read_folder(search, path, &(struct folder){&status, parent});
    } else if (!parent || (S_ISREG(status.st_mode) && is_xml(path))) {
        read_file(search, path);
    }
}

void sg_sources_read(struct sources *sources, const char *path, int layer, struct sg_faults *faults)
{
    read_path(&(struct search){sources, layer, faults}, path, NULL);
}
