/* Signals that ask the program to save and leave. From then on, output that
 * nobody reads is thrown away, so that no write can hold the program up. */
#ifndef SG_OS_SIGNALS_H
#define SG_OS_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

#define SIGNAL_TAKE_OVER SIGUSR1

enum leave { LEAVE_NOT, LEAVE_HANG_UP, LEAVE_INTERRUPTED, LEAVE_TAKEN_OVER, LEAVE_IDLE };

/* Call this before curses starts. A caught signal interrupts a read. */
void signals_catch(void);

/* For a hosted player: no suspending, and LEAVE_IDLE after so many seconds without a key (0 for
 * never). */
void signals_host(int idle_seconds);

/* Starts the idle time again. Call it for each key, and when a game that is being watched moves. */
void signals_note_key(void);

/* Makes signals_note_key() set this file's modification time, for other processes to see. -1 stops
 * that. */
void signals_touch_on_key(int fd);

enum leave signals_leave(void);

/* Starts to catch SIGWINCH and SIGCONT. Each of the other two says
 * whether that has happened since it was last called. */
void signals_watch_terminal(void);
bool signals_resized(void);
bool signals_continued(void);

enum { WAIT_FOR_EVER = -1 };

/* Sleeps until `fd` can be read or has hung up (true), or until any signal or the end of the time
 * (false). A signal that came just before, and has not been asked about, is not missed. */
bool signals_wait(int fd, int timeout_ms);

#endif
