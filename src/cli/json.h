/* Appending JSON to a text. */
#ifndef SG_CLI_JSON_H
#define SG_CLI_JSON_H

#include "base/text.h"

/* Adds a quoted JSON string, or null for NULL. What is not plain text becomes '?'. */
void json_add_string(struct text *out, const char *string);

/* Within an object or an array, these add a comma first, except before the first item. */
void json_add(struct text *out, const char *format, ...) PRINTF_LIKE(2, 3);
void json_add_key(struct text *out, const char *key); /* with its colon */
void json_add_member(struct text *out, const char *key, const char *string);
void json_add_element(struct text *out, const char *string);

const char *json_bool(bool value);

#endif
