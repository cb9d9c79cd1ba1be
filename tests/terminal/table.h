/* A test's own home folder, and the game that it is playing. */
#ifndef SG_TESTS_TABLE_H
#define SG_TESTS_TABLE_H

#include "base/memory.h"
#include "grid/point.h"
#include "support/folder.h"
#include "support/test.h"
#include "terminal/pty.h"

struct table {
    struct folder *home;
    struct pty *pty;
    struct sg_point start; /* where the player first stood on the screen */
};

/* AT_TABLE(name) is a test with a `table`, and table_test(name) lists it. */
#define AT_TABLE(name)                                                                             \
    static void name##_at(struct table *table);                                                    \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_at(*state);                                                                         \
    }                                                                                              \
    static void name##_at(struct table *table)
#define table_test(name) cmocka_unit_test_setup_teardown(name, table_lay, table_clear)

int table_lay(void **state);
int table_clear(void **state);

/* Each kills the game before. The first waits for nothing, and the others wait for the map. */
struct pty *table_run(struct table *table, struct pty_setup setup, const char *const *arguments);
struct pty *table_play(struct table *table, struct pty_setup setup, const char *const *arguments);

/* A new run on a floor of tests/terminal/floors.xml. */
struct pty *table_floor(struct table *table, struct pty_setup setup, const char *floor);

/* The place on the screen that lies so far from the start. */
struct sg_point table_place(const struct table *table, int right, int down);

/* Waits for the one '@' on the screen to be there, with the cursor on it. */
void table_expect_player(struct table *table, int right, int down);

/* Sends keys, and waits for a text. */
void table_press(struct table *table, const char *keys, const char *text);

/* Presses Esc, and waits for a text to go. */
void table_escape(struct table *table, const char *text);

void table_write_settings(const struct table *table, const char *xml);

#endif
