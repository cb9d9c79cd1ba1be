#include "terminal/fixture.h"

#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "os/file.h"

int fixture_set_up(void **state)
{
    struct fixture *fixture = *state = sg_alloc(1, sizeof *fixture);
    fixture->home = folder_new();
    return 0;
}

int fixture_tear_down(void **state)
{
    struct fixture *fixture = *state;
    if (fixture->pty)
        pty_free(fixture->pty);
    folder_remove(fixture->home);
    free(fixture);
    return 0;
}

struct pty *fixture_run(struct fixture *fixture, struct pty_setup setup,
                        const char *const *arguments)
{
    if (fixture->pty)
        pty_free(fixture->pty);
    setup.home = fixture->home->path;
    return fixture->pty = pty_play(setup, arguments);
}

struct pty *fixture_play(struct fixture *fixture, struct pty_setup setup,
                         const char *const *arguments)
{
    pty_expect(fixture_run(fixture, setup, arguments), "Energy");
    pty_expect(fixture->pty, "@");
    fixture->start = pty_find(fixture->pty, "@");
    return fixture->pty;
}

struct pty *fixture_floor(struct fixture *fixture, struct pty_setup setup, const char *floor)
{
    return fixture_play(fixture, setup,
                        WORDS("--blueprints", "tests/terminal/floors.xml", "--new", "--seed", "1",
                              "--preset", "tester", "--floor", floor));
}

struct sg_point fixture_place(const struct fixture *fixture, int right, int down)
{
    return sg_point_add(fixture->start, (struct sg_point){right, down});
}

void fixture_expect_player(struct fixture *fixture, int right, int down)
{
    struct pty *pty = fixture->pty;
    struct sg_point wanted = fixture_place(fixture, right, down);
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

void fixture_press(struct fixture *fixture, const char *keys, const char *text)
{
    pty_send(fixture->pty, keys);
    pty_expect(fixture->pty, text);
}

void fixture_escape(struct fixture *fixture, const char *text)
{
    pty_send(fixture->pty, "\033");
    pty_expect_gone(fixture->pty, text);
}

void fixture_write_settings(const struct fixture *fixture, const char *xml)
{
    char *path = sg_format("%s/.config/sandglass/config.xml", fixture->home->path);
    assert_true(file_replace(path, xml, strlen(xml)));
    free(path);
}
