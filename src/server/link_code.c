#include "server/link_code.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/faults.h"
#include "os/clock.h"
#include "os/file.h"
#include "server/accounts.h"
#include "store/paths.h"
#include "store/seed.h"

#define CODE_FILE "link-code"

enum { MINUTES = 10, DIGITS = 12 };

char *link_code_offer(const char *root, const char *name, struct sg_faults *faults)
{
    char *path = paths_player(root, name, CODE_FILE), *offer = NULL;
    char *digits = sg_format("%0*" PRIu64, DIGITS, seed_random().number);
    if (file_replace_private(path, digits, DIGITS))
        offer = sg_format("Within %d minutes, connect with your other key. Where it asks for a "
                          "name, type\n\n    %s:%s\n\nThe code works once. Show it to nobody.",
                          MINUTES, name, digits);
    else
        sg_fault(faults, NO_ORIGIN, "cannot store a code: %s", strerror(errno));
    free(digits);
    free(path);
    return offer;
}

bool link_code_is_meant(const char *typed)
{
    const char *colon = strrchr(typed, ':');
    return colon && colon[1] >= '0' && colon[1] <= '9';
}

bool link_code_redeem(const char *root, const char *typed, const char *key,
                      struct sg_faults *faults)
{
    const char *colon = strrchr(typed, ':');
    char *name = sg_format("%.*s", (int)(colon - typed), typed),
         *path = paths_player(root, name, CODE_FILE);
    struct text digits = {0};
    struct stat status;
    bool good = stat(path, &status) == 0 && clock_now() - status.st_mtime <= MINUTES * 60L &&
                file_read(path, DIGITS, &digits) &&
                strcmp(sg_text_string(&digits), colon + 1) == 0 && unlink(path) == 0;
    if (!good)
        sg_fault(faults, NO_ORIGIN, "that code is wrong, used, or over %d minutes old", MINUTES);
    good = good && accounts_add_key(root, key, name, faults);
    sg_text_free(&digits);
    free(path);
    free(name);
    return good;
}
