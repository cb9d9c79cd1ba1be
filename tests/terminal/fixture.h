/* A test's own home folder, and the game that it is playing. */
#ifndef SG_TESTS_FIXTURE_H
#define SG_TESTS_FIXTURE_H

#include "base/memory.h"
#include "grid/point.h"
#include "support/folder.h"
#include "support/test.h"
#include "terminal/pty.h"

struct fixture {
    struct folder *home;
    struct pty *pty;
    struct sg_point start; /* where the player first stood on the screen */
};

/* FIXTURE_TEST(name) is a test with a `fixture`, and fixture_test(name) lists it. */
#define FIXTURE_TEST(name)                                                                         \
    static void name##_at(struct fixture *fixture);                                                \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_at(*state);                                                                         \
    }                                                                                              \
    static void name##_at(struct fixture *fixture)
#define fixture_test(name) cmocka_unit_test_setup_teardown(name, fixture_set_up, fixture_tear_down)

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

/* Each kills the game before. The first waits for nothing, and the others wait for the map. */
struct pty *fixture_run(struct fixture *fixture, struct pty_setup setup,
                        const char *const *arguments);
struct pty *fixture_play(struct fixture *fixture, struct pty_setup setup,
                         const char *const *arguments);

/* A new run on a floor of tests/terminal/floors.xml. */
struct pty *fixture_floor(struct fixture *fixture, struct pty_setup setup, const char *floor);

/* The place on the screen that lies so far from the start. */
struct sg_point fixture_place(const struct fixture *fixture, int right, int down);

/* Waits for the one '@' on the screen to be there, with the cursor on it. */
void fixture_expect_player(struct fixture *fixture, int right, int down);

/* Sends keys, and waits for a text. */
void fixture_press(struct fixture *fixture, const char *keys, const char *text);

/* Presses Esc, and waits for a text to go. */
void fixture_escape(struct fixture *fixture, const char *text);

void fixture_write_settings(const struct fixture *fixture, const char *xml);

#endif
