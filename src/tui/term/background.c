#include "tui/term/background.h"

#include <string.h>

#define ANSWER_START "11;rgb"

bool background_may_be_answer(const char *report)
{
    size_t length = strlen(report), start = strlen(ANSWER_START);
    if (length <= start)
        return strncmp(report, ANSWER_START, length) == 0;
    return strncmp(report, ANSWER_START, start) == 0 &&
           length <= strlen("11;rgba:RRRR/GGGG/BBBB/AAAA") &&
           start + strspn(report + start, ":/0123456789abcdefABCDEF") == length;
}

/* Green is most of a colour's brightness. */
bool background_is_light(const char *report)
{
    const char *green = strchr(report, '/');
    return background_may_be_answer(report) && green && green[1] >= '8';
}
