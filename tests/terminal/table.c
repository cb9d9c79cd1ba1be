#include "terminal/table.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/file.h"

int table_lay(void **state)
{
    struct table *table = *state = sg_alloc(1, sizeof *table);
    table->home = folder_new();
    return 0;
}

int table_clear(void **state)
{
    struct table *table = *state;
    if (table->pty)
        pty_free(table->pty);
    folder_remove(table->home);
    free(table);
    return 0;
}

struct pty *table_run(struct table *table, struct pty_setup setup, const char *const *arguments)
{
    if (table->pty)
        pty_free(table->pty);
    setup.home = table->home->path;
    return table->pty = pty_play(setup, arguments);
}

struct pty *table_play(struct table *table, struct pty_setup setup, const char *const *arguments)
{
    pty_expect(table_run(table, setup, arguments), "Energy");
    pty_expect(table->pty, "@");
    table->start = pty_find(table->pty, "@");
    return table->pty;
}

struct pty *table_floor(struct table *table, struct pty_setup setup, const char *floor)
{
    return table_play(table, setup,
                      WORDS("--blueprints", "tests/terminal/floors.xml", "--new", "--seed", "1",
                            "--preset", "tester", "--floor", floor));
}

struct sg_point table_place(const struct table *table, int right, int down)
{
    return sg_point_add(table->start, (struct sg_point){right, down});
}

void table_expect_player(struct table *table, int right, int down)
{
    struct pty *pty = table->pty;
    struct sg_point wanted = table_place(table, right, down);
    int64_t end = clock_ms() + 10000;
    while (!sg_same_point(pty_find(pty, "@"), wanted) || !sg_same_point(pty_cursor(pty), wanted)) {
        pty_read(pty, 10);
        if (clock_ms() > end) {
            fputs(pty_text(pty), stderr);
            fail_msg("the player and the cursor never came to %d,%d", wanted.x, wanted.y);
        }
    }
    const char *screen = pty_text(pty);
    assert_ptr_equal(strchr(screen, '@'), strrchr(screen, '@'));
}

void table_press(struct table *table, const char *keys, const char *text)
{
    pty_send(table->pty, keys);
    pty_expect(table->pty, text);
}

void table_escape(struct table *table, const char *text)
{
    pty_send(table->pty, "\033");
    pty_expect_gone(table->pty, text);
}

void table_write_settings(const struct table *table, const char *xml)
{
    char *path = sg_format("%s/.config/sandglass/config.xml", table->home->path);
    assert_true(file_replace(path, xml, strlen(xml)));
    free(path);
}
