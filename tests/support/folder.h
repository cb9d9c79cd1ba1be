/* A scratch folder and the files in it. Each of these fails the test if it cannot do its job. */
#ifndef SG_TESTS_FOLDER_H
#define SG_TESTS_FOLDER_H

#include "base/pool.h"
#include "base/text.h"

/* Whatever these functions return lasts until the folder is removed. */
struct folder {
    const char *path;
    struct pool pool;
};

struct folder *folder_new(void);
void folder_remove(struct folder *folder);

/* folder_new() and folder_remove() for cmocka, which hands the folder to the test as `*state`. */
int folder_set_up(void **state);
int folder_tear_down(void **state);
#define FOLDER_TEST(name) cmocka_unit_test_setup_teardown(name, folder_set_up, folder_tear_down)

/* A string from a format. */
char *folder_format(struct folder *folder, const char *format, ...) PRINTF_LIKE(2, 3);

/* The path of the one file in the folder that matches a shell pattern; NULL if none does. */
const char *folder_find(struct folder *folder, const char *pattern);

/* These take a whole path, not one within the folder. The files must be text. */
char *folder_read(struct folder *folder, const char *path);
void folder_write(const char *path, const char *text);

/* Copies a file or a whole folder into this one. */
void folder_copy_in(const struct folder *folder, const char *path);

#endif
