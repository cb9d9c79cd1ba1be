#include "server/keys.h"

#include <errno.h>

#include "base/faults.h"
#include "os/file.h"
#include "os/text_file.h"

#define SPACES " \t"
#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

enum { KEY_LIMIT = 16384, KEY_FILE_LIMIT = 65536, INVITATIONS_LIMIT = 1 << 24 };

/* The key that the text starts with, or NULL. */
static char *key_at(const char *text)
{
    size_t type = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-@.");
    const char *body = text + type + strspn(text + type, SPACES);
    size_t length = strspn(body, BASE64);
    /* The body starts with the length of the type, as four bytes. */
    if (!type || strncmp(body, "AAAA", 4) != 0 || type + length > KEY_LIMIT ||
        !strchr(SPACES "\n", body[length]))
        return NULL;
    return sg_format("%.*s %.*s", (int)type, text, (int)length, body);
}

/* The first key that follows `prefix` at the start of a line. */
static char *first_key(const char *path, const char *prefix, struct sg_faults *faults)
{
    struct text lines = {0};
    char *key = NULL;
    bool readable = text_file_read(path, KEY_FILE_LIMIT, &lines);
    for (char *rest = lines.bytes, *line; !key && (line = strsep(&rest, "\n"));)
        if (strncmp(line, prefix, strlen(prefix)) == 0)
            key = key_at(line + strlen(prefix) + strspn(line + strlen(prefix), SPACES));
    if (!key)
        sg_fault(faults, (struct origin){path, 0}, "%s",
                 readable ? "there is no public key in this file" : strerror(errno));
    sg_text_free(&lines);
    return key;
}

char *keys_of_login(struct sg_faults *faults)
{
    const char *path = getenv("SSH_USER_AUTH");
    if (path && *path)
        return first_key(path, "publickey ", faults);
    sg_fault(faults, NO_ORIGIN,
             "SSH_USER_AUTH is not set: serve is for sshd to run, with \"ExposeAuthInfo yes\"; see "
             "sandglass-server(7)");
    return NULL;
}

char *keys_read(const char *path, struct sg_faults *faults)
{
    return first_key(path, "", faults);
}

/* The word after an option in a shell command, without its single quotes. NULL if there is none. */
static const char *value_of(const char *command, const char *option, struct pool *pool)
{
    const char *value = strstr(command, option);
    if (!value)
        return NULL;
    value += strlen(option);
    value += strspn(value, " =");
    bool quoted = *value == '\'';
    return sg_pool_intern(pool, value + quoted, strcspn(value + quoted, quoted ? "'" : " "));
}

static bool is_state_folder(const char *written, const char *root, const char *home)
{
    char *path = *written == '/' ? sg_copy_string(written)
                                 : sg_format("%s/%s", home, written + (*written == '~'));
    bool same = file_is_same(path, root);
    free(path);
    return same;
}

static void read_invitation(struct invitations *invitations, char *line, const char *root,
                            const char *home)
{
    static const char opening[] = "command=\"";
    char *command = line[strspn(line, SPACES)] == '#' ? NULL : strstr(line, opening);
    char *end = command ? strchr(command + strlen(opening), '"') : NULL;
    if (!end)
        return;
    *end++ = '\0';
    end += strcspn(end, SPACES);
    struct pool *pool = &invitations->pool;
    const char *name = value_of(command, " --name", pool),
               *folder = value_of(command, " --state-dir", pool);
    char *key = key_at(end + strspn(end, SPACES));
    if (key && name && folder && !strstr(command, "sandglass watch ") &&
        is_state_folder(folder, root, home))
        VEC_PUSH(invitations->list, (struct invitation){name, sg_pool_string(pool, key)});
    free(key);
}

void keys_read_invitations(struct invitations *invitations, const char *root)
{
    const char *home = getenv("HOME");
    if (!home)
        return;
    char *path = sg_format("%s/.ssh/authorized_keys", home);
    struct text lines = {0};
    text_file_read(path, INVITATIONS_LIMIT, &lines);
    for (char *rest = lines.bytes, *line; (line = strsep(&rest, "\n"));)
        read_invitation(invitations, line, root, home);
    sg_text_free(&lines);
    free(path);
}

void keys_free_invitations(struct invitations *invitations)
{
    VEC_FREE(invitations->list);
    sg_pool_free(&invitations->pool);
}
