/* A program on a pseudo-terminal, and the screen that a terminal emulator makes of its output.
 * Whatever goes wrong fails the test and prints the screen. */
#ifndef SG_TESTS_PTY_H
#define SG_TESTS_PTY_H

#include <stdbool.h>
#include <sys/types.h>

#include <vterm.h>

#include <sandglass/basics.h>

#include "base/text.h"

/* A list of strings that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* All zeroes ask for an xterm-256color of 80x24, in a UTF-8 locale. */
struct pty_setup {
    const char *term;
    int columns, rows;
    const char *home;               /* for HOME, under which the XDG folders then lie */
    const char *const *environment; /* "NAME=value" */
};

struct pty {
    pid_t pid; /* 0 once it has been waited for */
    int fd;    /* -1 once it has been closed */
    VTerm *emulator;
    VTermScreen *screen;
    struct text output; /* every byte so far */
    size_t shown;       /* how many of them the emulator has had */
    struct text text;
};

/* Starts a command, which is looked for on the PATH. */
struct pty *pty_start(struct pty_setup setup, const char *const *command);

/* Starts $SANDGLASS with these arguments. */
struct pty *pty_play(struct pty_setup setup, const char *const *arguments);

/* Kills the program if it is still there. */
void pty_free(struct pty *pty);

void pty_send(struct pty *pty, const char *bytes);

/* Presses and releases the left button, in whichever way the program asked to be told. */
void pty_click(struct pty *pty, struct sg_point at);

void pty_resize(struct pty *pty, int columns, int rows);

/* Closes the terminal, as a dropped line does. */
void pty_hang_up(struct pty *pty);

/* Takes in what comes within this time. False if nothing does. */
bool pty_read(struct pty *pty, int timeout_ms);

/* These wait for the screen to show a text, or no longer to, and then for the frame's end. */
void pty_expect(struct pty *pty, const char *text);
void pty_expect_gone(struct pty *pty, const char *text);

/* Waits for the program to end. Returns its exit status, or 128 plus the signal that killed it. */
int pty_wait(struct pty *pty);

/* The screen, with a line break after each row. It lasts until the next call. */
const char *pty_text(struct pty *pty);

/* Where a text starts on the screen; x is -1 if it is not there. */
struct sg_point pty_find(struct pty *pty, const char *text);

struct sg_point pty_cursor(const struct pty *pty);
VTermScreenCell pty_cell(const struct pty *pty, struct sg_point at);

#endif
