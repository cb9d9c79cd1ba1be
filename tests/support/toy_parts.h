/* Parts that do nothing, so that tests of the loader do not move with the game's. */
#ifndef SG_TESTS_TOY_PARTS_H
#define SG_TESTS_TOY_PARTS_H

#include "blueprint/library.h"
#include "blueprint/source.h"

struct body {
    int hp, speed, wounds;
    bool flies;
    char glyph;
    enum sg_color color;
    const char *label;
};

struct bite {
    int least, most;
    const char *leaves;
};

/* Body; Bite, which needs Body; Tag, which has no fields; Call, whose `friends` are required. */
extern const struct registry toy_registry;

/* The terrains Wall and Floor. */
#define TOY_TERRAIN "<terrain name='Wall' glyph='#' solid='true'/><terrain name='Floor' glyph='.'/>"

/* Frees the sources. Gives every fault, each on a line, for the caller to free. */
char *toy_faults(struct sources sources);

/* NULL if the entity has no such part. */
const void *part_of(const struct library *library, const char *entity, const char *part);

#endif
