/* The files of blueprints/, which the build compiles in. */
#ifndef SG_GAME_STOCK_H
#define SG_GAME_STOCK_H

#include <stddef.h>

struct stock_file {
    const char *path;
    const unsigned char *bytes;
    size_t size;
};

/* Ends with a NULL path. */
extern const struct stock_file sg_stock_files[];

#endif
