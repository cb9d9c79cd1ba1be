/* The stock blueprints, which the build compiles in: blueprints/ for the newest rules, and
 * src/frozen/rules-N/ for older ones. */
#ifndef SG_GAME_STOCK_H
#define SG_GAME_STOCK_H

#include "blueprint/source.h"

struct stock_file {
    int rules;
    struct source source;
};

/* Ends with rules 0. */
extern const struct stock_file sg_stock_files[];

#endif
