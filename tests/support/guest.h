/* Sessions of a server's guests on the short game of tests/front/trial.xml, with the scratch folder
 * as the state folder. Each of these fails the test on a fault. */
#ifndef SG_TESTS_GUEST_H
#define SG_TESTS_GUEST_H

#include "store/scores/scores.h"
#include "support/trial.h"

/* The limits of every guest. guest_set_up() makes a server's folder, and resets them. */
extern struct limits guest_limits;
int guest_set_up(void **state);
#define GUEST_TEST(name) cmocka_unit_test_setup_teardown(name, guest_set_up, folder_tear_down)

/* With the stored run, if there is one. */
struct session *guest_open(const struct folder *folder, const char *name);
struct session *guest_start(const struct folder *folder, const char *name, struct seed seed);

/* Waits so many turns, and then plays the first `steps` winning steps. */
void guest_play(struct session *session, int waits, int steps);
void guest_give_up(struct session *session);

/* A whole run, given up unless the steps win it. Returns its id. */
const char *guest_finish(struct folder *folder, const char *name, struct seed seed, int waits,
                         int steps);

#endif
