#ifndef SG_CLI_JSON_H
#define SG_CLI_JSON_H

#include "base/text.h"

/* Adds a quoted JSON string, or null for NULL. What is not plain text becomes '?'. */
void json_add_string(struct text *out, const char *string);

#endif
