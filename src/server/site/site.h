/* A server's web pages: plain files with no script, which any web server can publish. */
#ifndef SG_SERVER_SITE_SITE_H
#define SG_SERVER_SITE_SITE_H

#include <stdbool.h>

#include <sandglass/faults.h>

/* Brings the pages in `folder` up to date. Of today's race they show only the standings. False,
 * with a fault, on a failure. */
bool site_write(const char *root, const char *folder, struct sg_faults *faults);

#endif
