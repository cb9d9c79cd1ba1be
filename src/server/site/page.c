#include "server/site/page.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/faults.h"
#include "base/hash.h"
#include "base/vec.h"
#include "os/file.h"

/* By this a page is known as one of the site's own. */
#define OPENING "<!DOCTYPE html>\n<!-- Written by sandglass site. -->\n"

enum { LONGEST_SPELLING = 100 };

static const char *const style[] = {
    ":root { color-scheme: dark light; --ground: #16120d; --panel: #211b13; --rule: #3a3020;",
    "  --text: #e9dfcb; --faded: #a3957b; --gold: #e6b84f; --link: #7cc7de; }",
    "@media (prefers-color-scheme: light) { :root { --ground: #faf4e6; --panel: #f1e7cf;",
    "  --rule: #dccca6; --text: #2b2214; --faded: #6f6247; --gold: #8a5a00; --link: #0b6079; } }",
    "* { box-sizing: border-box; }",
    "body { margin: 0 auto; max-width: 54rem; padding: 0 1rem 3rem; background: var(--ground);",
    "  color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }",
    "header { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.25rem;",
    "  padding: .75rem 0; border-bottom: 2px solid var(--gold); }",
    "header a { padding: .4rem 0; }",
    "header > a { margin-right: auto; color: var(--gold); letter-spacing: .25em;",
    "  font: bold 1.25rem ui-monospace, monospace; }",
    "nav { display: flex; gap: 1.25rem; }",
    "h1 { margin: 1.5rem 0 .5rem; font-size: 1.6rem; line-height: 1.25; }",
    "h2 { margin: 2rem 0 .5rem; color: var(--gold); font-size: 1.15rem; }",
    "h2 a { color: inherit; }",
    "a { color: var(--link); text-decoration: none; }",
    "a:hover, a:focus { text-decoration: underline; }",
    "table { width: 100%; border-collapse: collapse; table-layout: fixed;",
    "  font-variant-numeric: tabular-nums; }",
    "th { color: var(--faded); font-size: .8rem; font-weight: normal; text-transform: uppercase; }",
    "th, td { padding: .45rem .6rem; text-align: left; vertical-align: baseline; }",
    "tbody tr:nth-child(odd) { background: var(--panel); }",
    ".rank { width: 3.5rem; text-align: right; color: var(--faded); }",
    ".count { width: 5.5rem; text-align: right; }",
    ".role { width: 7.5rem; }",
    ".half { width: 55%; }",
    ".date { width: 7.5rem; color: var(--faded); }",
    ".won, .won a { color: var(--gold); font-weight: 600; }",
    ".run a { color: inherit; text-decoration: underline dotted var(--faded); }",
    ".note, small { color: var(--faded); }",
    ".motd { margin: 1rem 0; padding: .75rem 1rem; border-left: 3px solid var(--gold);",
    "  background: var(--panel); white-space: pre-line; }",
    "pre { margin: 0; font: .875rem/1.3 ui-monospace, monospace; white-space: pre-wrap; }",
    "pre { text-indent: 2ch hanging each-line; }",
    "pre.map { overflow-x: auto; white-space: pre; line-height: 1.15; text-indent: 0; }",
    ".morgue { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; padding: 1rem;",
    "  border: 1px solid var(--rule); background: var(--panel); }",
    "@media (max-width: 36rem) { .wide { display: none; } th, td { padding: .55rem .4rem; }",
    "  table { font-size: .9rem; } .rank { width: 2.75rem; } .date { width: 6.25rem; }",
    "  .count { width: 4.5rem; } .morgue { padding: .6rem; } h1 { font-size: 1.35rem; }",
    "  pre { font-size: .8rem; } pre.map { font-size: 1.7vw; } }",
};

static void add_escaped(struct text *page, const char *text)
{
    while (*text) {
        size_t safe = strcspn(text, "&<>\"'");
        sg_text_add_bytes(page, text, safe);
        text += safe;
        if (*text)
            sg_text_add(page, "&#%d;", *text++);
    }
}

void page_add(struct text *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        sg_text_add_bytes(page, format, (size_t)(mark - format));
        if (mark[1] == 's')
            add_escaped(page, va_arg(arguments, const char *));
        else
            sg_text_add(page, "%d", va_arg(arguments, int));
    }
    va_end(arguments);
    sg_text_add(page, "%s", format);
}

struct text page_begin(const char *title, const char *up)
{
    struct text page = {0};
    page_add(
        &page,
        OPENING
        "<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<title>%s - Sandglass</title>\n<link rel=\"stylesheet\" "
        "href=\"%sstyle.css\">\n</head>\n<body>\n"
        "<header><a href=\"%sindex.html\">SANDGLASS</a><nav><a href=\"%stables.html\">Tables</a>"
        "<a href=\"%sdailies.html\">Dailies</a><a "
        "href=\"%splayers.html\">Players</a></nav></header>\n"
        "<main>\n<h1>%s</h1>\n",
        title, up, up, up, up, up, title);
    return page;
}

/* A web server never sees half a file. Nothing is synced, as the pages can be made again. */
static void write_file(struct pages *pages, const char *path, const struct text *contents)
{
    sg_name_index_put(&pages->written, sg_pool_string(&pages->pool, path), 0);
    char *file = sg_format("%s/%s", pages->folder, path),
         *draft = sg_format("%s.%ld.new", file, (long)getpid());
    struct text old = {0};
    bool same = file_read(file, contents->length, &old) &&
                strcmp(sg_text_string(&old), contents->bytes) == 0;
    if (!same && !sg_faults_count(pages->faults)) {
        int fd = file_open(draft, O_WRONLY | O_CREAT | O_TRUNC);
        if (fd < 0 || file_write(fd, contents->bytes, contents->length) != contents->length ||
            rename(draft, file) != 0) {
            sg_fault(pages->faults, NO_ORIGIN, "cannot write %s: %s", file, strerror(errno));
            file_remove(draft);
        }
        file_close(fd);
    }
    sg_text_free(&old);
    free(draft);
    free(file);
}

void page_end(struct pages *pages, struct text *page, const char *path)
{
    page_add(page, "</main>\n</body>\n</html>\n");
    write_file(pages, path, page);
    sg_text_free(page);
}

void page_write_style(struct pages *pages)
{
    struct text sheet = {0};
    for (int i = 0; i < COUNT_OF(style); i++)
        sg_text_add(&sheet, "%s\n", style[i]);
    write_file(pages, "style.css", &sheet);
    sg_text_free(&sheet);
}

static bool is_own_page(const char *file)
{
    char start[sizeof OPENING] = "";
    int fd = file_open(file, O_RDONLY);
    bool own = fd >= 0 && read(fd, start, sizeof start - 1) > 0 && strcmp(start, OPENING) == 0;
    file_close(fd);
    return own;
}

void page_sweep(struct pages *pages, const char *subfolder)
{
    char *place = sg_format("%s/%s", pages->folder, subfolder);
    DIR *folder = opendir(place);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char *file = sg_format("%s/%s", place, entry->d_name);
        const char *path = file + strlen(pages->folder) + 1;
        if (sg_name_index_get(&pages->written, path) == NAME_UNKNOWN && is_own_page(file))
            file_remove(file);
        free(file);
    }
    if (folder)
        closedir(folder);
    free(place);
}

const char *page_path(struct pages *pages, const char *subfolder, const char *name)
{
    struct text path = {0};
    sg_text_add(&path, "%s/", subfolder);
    for (const unsigned char *c = (const unsigned char *)name; *c; c++) {
        if (*c >= 'A' && *c <= 'Z')
            sg_text_add(&path, "%c", *c - 'A' + 'a');
        else if (strchr("abcdefghijklmnopqrstuvwxyz0123456789-", *c))
            sg_text_add(&path, "%c", *c);
        else
            sg_text_add(&path, "_%02x", *c);
    }
    if (path.length > LONGEST_SPELLING) {
        uint64_t hash = sg_hash_string(HASH_START, path.bytes);
        path.length = LONGEST_SPELLING;
        sg_text_add(&path, "%016" PRIx64, hash);
    }
    sg_text_add(&path, ".html");
    const char *kept = sg_pool_intern(&pages->pool, path.bytes, path.length);
    sg_text_free(&path);
    return kept;
}
