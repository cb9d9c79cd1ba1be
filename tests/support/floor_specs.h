/* Floors that the tests own, written in C so that mapgen can be tested with no library at all.
 * Golden hashes depend on every value, so add new floors and leave these as they are. */
#ifndef SG_TESTS_FLOOR_SPECS_H
#define SG_TESTS_FLOOR_SPECS_H

#include "mapgen/spec.h"

enum { TEST_WALL = 1, TEST_GROUND, TEST_WATER, TEST_PIT, TEST_TERRAINS };

/* By number. */
extern const struct terrain_spec test_terrains[TEST_TERRAINS];

/* Decodes rows of "#.~:", v for a vase, ^ for a plate, c for a chest and a for a snake, with a
 * newline after each row. Free its cells. */
struct picture_spec test_picture(const char *rows);

struct test_floors {
    struct theme_spec themes[3];
    struct room_choice choices[3];
    struct floor_spec rooms, labyrinth;
};

struct test_floors *test_floors_new(void);
void test_floors_free(struct test_floors *floors);

#endif
