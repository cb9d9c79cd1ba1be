#include "os/lines.h"

#include <errno.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "os/signals.h"

static bool swap_line_end(unsigned char *character)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return false;
    cc_t former = modes.c_cc[VEOL];
    modes.c_cc[VEOL] = *character;
    *character = former;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

void lines_hasten_quit(struct lines *input)
{
    input->usual_end = 'Q';
    input->hastened = swap_line_end(&input->usual_end);
}

void lines_restore(struct lines *input)
{
    if (input->hastened)
        swap_line_end(&input->usual_end);
    input->hastened = false;
}

static enum lines_event end_line(struct lines *input)
{
    size_t length = input->length;
    input->length = 0;
    signals_note_key();
    if (length && length <= LINE_LIMIT + 1 && input->line[length - 1] == '\r')
        length--;
    if (length > LINE_LIMIT)
        return LINES_TOO_LONG;
    input->line[length] = '\0';
    return LINES_GOT_ONE;
}

static bool read_ahead(struct lines *input, int timeout_ms)
{
    if (!signals_wait(STDIN_FILENO, timeout_ms))
        return false;
    ssize_t size = read(STDIN_FILENO, input->ahead, input->one_line ? 1 : sizeof input->ahead);
    input->ended = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN);
    input->next = 0;
    input->end = size > 0 ? (size_t)size : 0;
    return true;
}

enum lines_event lines_read(struct lines *input, int timeout_ms)
{
    while (signals_leave() == LEAVE_NOT) {
        while (input->next < input->end) {
            char byte = input->ahead[input->next++];
            if (byte == '\n')
                return end_line(input);
            if (input->length <= LINE_LIMIT)
                input->line[input->length] = byte ? byte : '\177';
            input->length++;
        }
        if (input->hastened && input->length == 2 && memcmp(input->line, ":Q", 2) == 0)
            return end_line(input);
        if (input->ended)
            return input->length ? end_line(input) : LINES_END;
        if (!read_ahead(input, timeout_ms) && signals_leave() == LEAVE_NOT)
            return LINES_NOT_YET;
    }
    return LINES_END;
}

bool lines_drop_typed_ahead(struct lines *input)
{
    if (!isatty(STDIN_FILENO))
        return false;
    bool any = input->next < input->end || signals_wait(STDIN_FILENO, 0);
    input->next = input->end = input->length = 0;
    tcflush(STDIN_FILENO, TCIFLUSH);
    return any;
}
