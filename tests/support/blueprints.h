/* Blueprints from strings. Each takes what stands between <blueprints> and </blueprints>, as the
 * file "test.xml", and fails the test on any fault. Free the result with sg_blueprints_free(). */
#ifndef SG_TESTS_BLUEPRINTS_H
#define SG_TESTS_BLUEPRINTS_H

#include "game/blueprints.h"

struct sg_blueprints *blueprints_over_stock(const char *xml);
struct sg_blueprints *blueprints_alone(const char *xml);

/* The two steps that the functions above take, for a test that has parts or layers of its own. */
void add_test_source(struct sources *sources, const char *path, int layer, const char *xml);
struct sg_blueprints *blueprints_or_fail(struct sources sources, const struct registry *registry);

#endif
