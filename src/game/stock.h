/* The stock blueprints, which the build compiles in: blueprints/ for the newest rules, and
 * src/frozen/rules-N/ for older ones. */
#ifndef SG_GAME_STOCK_H
#define SG_GAME_STOCK_H

#include <stddef.h>

struct stock_file {
    int rules;
    const char *path;
    const unsigned char *bytes;
    size_t size;
    const unsigned char *tree; /* from sg_xml_pack() */
};

/* Ends with a NULL path. */
extern const struct stock_file sg_stock_files[];

#endif
