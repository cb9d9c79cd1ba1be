/* One web page: its frame, safe text, and the file that it goes to. */
#ifndef SG_SERVER_SITE_PAGE_H
#define SG_SERVER_SITE_PAGE_H

#include <sandglass/faults.h>

#include "base/names.h"
#include "base/pool.h"

/* The folder of pages. */
struct pages {
    const char *folder;
    struct name_index written; /* paths within it */
    struct pool pool;
    struct sg_faults *faults;
};

/* Adds markup. Each %s is text, which is escaped, and each %d an int; there are no others. */
void page_add(struct text *page, const char *format, ...) PRINTF_LIKE(2, 3);

/* `up` leads to the top folder: "" or "../". */
struct text page_begin(const char *title, const char *up);

/* Ends the page, writes it unless the file is the same already, and frees it. The path is one that
 * needs no escaping in a link. */
void page_end(struct pages *pages, struct text *page, const char *path);

void page_write_style(struct pages *pages);

/* Removes the pages in that subfolder which were not written this time. */
void page_sweep(struct pages *pages, const char *subfolder);

/* "SUBFOLDER/NAME.html", with whatever is not a small letter or a digit spelt in hexadecimal. ASCII
 * letter case makes no difference. It lasts as long as the pages. */
const char *page_path(struct pages *pages, const char *subfolder, const char *name);

#endif
