/* Sweeping the floors that the game ships with. */
#ifndef SG_TESTS_STOCK_FLOORS_H
#define SG_TESTS_STOCK_FLOORS_H

#include "blueprint/library.h"
#include "support/floor_rules.h"

/* Makes `count` floors, going round every generated floor of every mode with a new seed each time.
 * Each that fails, breaks a rule, or cannot be won once its traps have sprung adds a fault. */
struct floor_counts stock_floors_sweep(const struct library *library, int count,
                                       struct sg_faults *faults);

#endif
