/* Sweeping the floors that the game ships with. */
#ifndef SG_TESTS_STOCK_FLOORS_H
#define SG_TESTS_STOCK_FLOORS_H

#include "blueprint/library.h"
#include "support/floor_rules.h"

/* Makes `count` floors, going round every generated floor of every mode with a new seed each time.
 * Each that fails, or breaks a rule, adds a fault. */
struct floor_counts stock_floors_sweep(const struct library *library, int count,
                                       struct sg_faults *faults);

#endif
