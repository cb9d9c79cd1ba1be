#include "support/child.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

struct child child_start(struct folder *home, const char *arguments)
{
    const char *command =
        folder_format(home,
                      "export HOME='%s'; unset XDG_STATE_HOME XDG_CONFIG_HOME XDG_DATA_HOME; "
                      "exec \"${SANDGLASS:-build/sandglass}\" %s 2>\"$HOME/errors-$$\"",
                      home->path, arguments);
    int in[2], out[2];
    assert_int_equal(pipe(in) | pipe(out), 0);
    fcntl(in[1], F_SETFD, FD_CLOEXEC);
    fcntl(out[0], F_SETFD, FD_CLOEXEC);
    signal(SIGPIPE, SIG_IGN);
    pid_t pid = fork();
    if (pid == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    assert_true(pid > 0);
    close(in[0]);
    close(out[1]);
    return (struct child){home, pid, fdopen(in[1], "w"), fdopen(out[0], "r")};
}

void child_send(const struct child *child, const char *text)
{
    fputs(text, child->in);
    fflush(child->in);
}

static const char *read_through(const struct child *child, int last)
{
    char *text = NULL;
    size_t room = 0;
    ssize_t length = getdelim(&text, &room, last, child->out);
    bool whole = length > 0 && (!last || text[length - 1] == last);
    const char *kept = whole ? folder_format(child->home, "%s", text) : NULL;
    free(text);
    return kept;
}

const char *child_line(const struct child *child)
{
    return read_through(child, '\n');
}

struct ending child_finish(struct child *child)
{
    fclose(child->in);
    const char *out = read_through(child, '\0');
    fclose(child->out);
    int status;
    assert_int_equal(waitpid(child->pid, &status, 0), child->pid);
    const char *errors =
        folder_find(child->home, folder_format(child->home, "errors-%ld", (long)child->pid));
    return (struct ending){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                           out ? out : "", errors ? folder_read(child->home, errors) : ""};
}

struct ending child_run(struct folder *home, const char *arguments, const char *input)
{
    struct child child = child_start(home, arguments);
    child_send(&child, input);
    return child_finish(&child);
}

const char *json_member(struct folder *folder, const char *text, const char *key)
{
    const char *start = folder_format(folder, "\"%s\":", key), *value = NULL;
    for (const char *next = text; next && (next = strstr(next, start));)
        value = next += strlen(start);
    if (!value) {
        fail_msg("%s is not in \"%s\"", start, text ? text : "(null)");
        abort();
    }
    return folder_format(folder, "%.*s", (int)strcspn(value, ",}"), value);
}

int count_of(const char *text, const char *piece)
{
    int count = 0;
    for (; (text = strstr(text, piece)); text++)
        count++;
    return count;
}
