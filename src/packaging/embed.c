/* Prints C that holds the given files, as written and as parsed, so that the stock blueprints are
 * compiled in. A file in a folder rules-N belongs to rules N, and keeps the path that it had when
 * those were the newest. */
#include <stdio.h>

#include <sandglass/blueprints.h>

#include "blueprint/source.h"
#include "blueprint/xml_pack.h"

#define FROZEN "/rules-"

enum { BYTES_A_LINE = 32 };

static void print_array(const char *name, int number, const char *bytes, size_t size)
{
    printf("static const unsigned char %s_%d[] = {", name, number);
    for (size_t i = 0; i < size; i++)
        printf("%s%d,", i % BYTES_A_LINE ? "" : "\n", (unsigned char)bytes[i]);
    puts("\n};");
}

static void print_file(const struct source *file, int number, struct sg_faults *faults)
{
    struct pool pool = {0};
    struct text tree = {0};
    const struct xml_element *root =
        sg_xml_parse(file->path, file->bytes, file->size, &pool, faults);
    if (root)
        sg_xml_pack(root, &tree);
    print_array("bytes", number, file->bytes, file->size);
    print_array("tree", number, tree.bytes, tree.length);
    sg_text_free(&tree);
    sg_pool_free(&pool);
}

static void print_entry(const char *path, int number)
{
    const char *frozen = strstr(path, FROZEN);
    printf("{%ld, {\"blueprints%s\", (const char *)bytes_%d, sizeof bytes_%d, "
           ".tree = (const char *)tree_%d}},\n",
           frozen ? strtol(frozen + strlen(FROZEN), NULL, 10) : SG_NEWEST_RULES, strrchr(path, '/'),
           number, number, number);
}

int main(int count, char **words)
{
    struct sg_faults *faults = sg_faults_new();
    struct sources sources = {0};
    for (int i = 1; i < count; i++)
        sg_sources_read(&sources, words[i], 0, faults);

    puts("#include \"game/stock.h\"");
    for (int i = 0; i < sources.files.count; i++)
        print_file(&sources.files.items[i], i, faults);
    puts("const struct stock_file sg_stock_files[] = {");
    for (int i = 0; i < sources.files.count; i++)
        print_entry(sources.files.items[i].path, i);
    puts("{0}};");

    for (int i = 0; i < sg_faults_count(faults); i++)
        fprintf(stderr, "%s\n", sg_faults_at(faults, i));
    bool failed = sg_faults_count(faults) || fflush(stdout) != 0;
    sg_sources_free(&sources);
    sg_faults_free(faults);
    return failed;
}
