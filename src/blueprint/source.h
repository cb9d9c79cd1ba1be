/* The files that blueprints are loaded from, as bytes. */
#ifndef SG_BLUEPRINT_SOURCE_H
#define SG_BLUEPRINT_SOURCE_H

#include "base/faults.h"
#include "base/pool.h"
#include "base/vec.h"

enum { LARGEST_SOURCE = 8 << 20 };

struct source {
    const char *path;
    const char *bytes;
    size_t size;
    int layer;        /* 0 for the stock files, then one for each path; a later one overrides */
    const char *tree; /* from sg_xml_pack(), if the file is compiled in */
};

/* All zeroes are an empty list. */
struct sources {
    VEC(struct source) files; /* by layer */
    struct pool pool;
};

/* Copies the path and the bytes. */
void sg_sources_add(struct sources *sources, struct source source);

/* Adds a file, or every *.xml in and below a folder. */
void sg_sources_read(struct sources *sources, const char *path, int layer,
                     struct sg_faults *faults);

/* Stored runs hold packed lists, so this format must stay readable. */
void sg_sources_pack(const struct sources *sources, struct text *out);
bool sg_sources_unpack(struct sources *sources, const char *bytes, size_t size,
                       struct sg_faults *faults);

void sg_sources_free(struct sources *sources);

#endif
