#include "support/folder.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/test.h"

char *folder_format(struct folder *folder, const char *format, ...)
{
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&text, format, arguments);
    va_end(arguments);
    char *string = sg_pool_copy(&folder->pool, sg_text_string(&text), text.length + 1);
    sg_text_free(&text);
    return string;
}

struct folder *folder_new(void)
{
    struct folder *folder = sg_alloc(1, sizeof *folder);
    const char *parent = getenv("TMPDIR");
    folder->path = mkdtemp(folder_format(folder, "%s/sandglass-XXXXXX", parent ? parent : "/tmp"));
    assert_non_null(folder->path);
    return folder;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void folder_remove(struct folder *folder)
{
    assert_int_equal(nftw(folder->path, remove_one, 8, FTW_DEPTH | FTW_PHYS), 0);
    sg_pool_free(&folder->pool);
    free(folder);
}

int folder_set_up(void **state)
{
    *state = folder_new();
    return 0;
}

int folder_tear_down(void **state)
{
    folder_remove(*state);
    return 0;
}

const char *folder_find(struct folder *folder, const char *pattern)
{
    glob_t found;
    if (glob(folder_format(folder, "%s/%s", folder->path, pattern), 0, NULL, &found) != 0)
        return NULL;
    assert_int_equal(found.gl_pathc, 1);
    const char *path = folder_format(folder, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

char *folder_read(struct folder *folder, const char *path)
{
    FILE *file = path ? fopen(path, "r") : NULL;
    if (!file) {
        fail_msg("cannot read %s", path ? path : "a file that is not there");
        abort();
    }
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    char *text = sg_pool_alloc(&folder->pool, size + 1, 1);
    fseek(file, 0, SEEK_SET);
    assert_int_equal(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

void folder_write(const char *path, const char *text)
{
    remove(path); /* writing over a file makes some file systems sync it, which is slow */
    FILE *file = fopen(path, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

void folder_copy_in(const struct folder *folder, const char *path)
{
    pid_t pid = fork();
    if (pid == 0)
        _exit(execlp("cp", "cp", "-R", path, folder->path, (char *)NULL));
    int status;
    waitpid(pid, &status, 0);
    assert_int_equal(status, 0);
}
