#include "tui/term/charset.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "";
}

void charset_choose(bool hosted)
{
    /* A name is "de_DE.UTF-8" or "de_DE.utf8@euro"; macOS sends a bare "UTF-8". */
    const char *name = locale_name(), *dot = strchr(name, '.'), *encoding = dot ? dot + 1 : name;
    bool says_utf8 =
        strncasecmp(encoding, "utf-8", 5) == 0 || strncasecmp(encoding, "utf8", 4) == 0;
    setlocale(LC_CTYPE, "");
    if (MB_CUR_MAX == 1 && (says_utf8 || (hosted && !dot)))
        charset_choose_utf8();
}

void charset_choose_utf8(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}
