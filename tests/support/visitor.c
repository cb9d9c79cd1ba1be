#include "support/visitor.h"

#include <stdlib.h>

#include "support/test.h"
#include "support/trial.h"

const char *visitor_key(struct folder *folder, const char *word)
{
    return folder_format(folder, "ssh-ed25519 AAAA%s", word);
}

const char *visitor_proof(struct folder *folder, const char *word)
{
    const char *path = folder_format(folder, "%s/proof-%s", folder->path, word);
    folder_write(path, folder_format(folder, "publickey %s\n", visitor_key(folder, word)));
    return path;
}

struct child visitor_start(struct folder *folder, const char *word, const char *options)
{
    setenv("SSH_USER_AUTH", visitor_proof(folder, word), true);
    struct child child =
        child_start(folder, folder_format(folder, "serve --state-dir ~ %s", options));
    unsetenv("SSH_USER_AUTH");
    return child;
}

struct ending visitor_play(struct folder *folder, const char *word, const char *input)
{
    struct child child = visitor_start(folder, word, TRIAL_OPTIONS);
    child_send(&child, input);
    return child_finish(&child);
}

struct ending visitor_ask(struct folder *folder, const char *word, const char *command)
{
    setenv("SSH_ORIGINAL_COMMAND", command, true);
    struct child child = visitor_start(folder, word, "");
    unsetenv("SSH_ORIGINAL_COMMAND");
    return child_finish(&child);
}

void visitor_await(const struct child *child, const char *text)
{
    for (const char *line; (line = child_line(child));)
        if (strstr(line, text))
            return;
    fail_msg("no line had \"%s\"", text);
}
