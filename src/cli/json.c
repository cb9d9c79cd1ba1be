#include "cli/json.h"

#include <string.h>

void json_add_string(struct text *out, const char *string)
{
    if (!string) {
        sg_text_add(out, "null");
        return;
    }
    struct text plain = {0};
    sg_text_add_plain(&plain, string);
    sg_text_add_bytes(out, "\"", 1);
    for (const char *c = sg_text_string(&plain); *c; c++) {
        if (*c == '"' || *c == '\\')
            sg_text_add_bytes(out, "\\", 1);
        sg_text_add_bytes(out, c, 1);
    }
    sg_text_add_bytes(out, "\"", 1);
    sg_text_free(&plain);
}

static void add_comma(struct text *out)
{
    if (!strchr("{[", out->bytes[out->length - 1]))
        sg_text_add_bytes(out, ",", 1);
}

void json_add(struct text *out, const char *format, ...)
{
    add_comma(out);
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(out, format, arguments);
    va_end(arguments);
}

void json_add_key(struct text *out, const char *key)
{
    add_comma(out);
    sg_text_add_bytes(out, "\"", 1);
    sg_text_add_bytes(out, key, strlen(key));
    sg_text_add_bytes(out, "\":", 2);
}

void json_add_member(struct text *out, const char *key, const char *string)
{
    json_add_key(out, key);
    json_add_string(out, string);
}

void json_add_element(struct text *out, const char *string)
{
    add_comma(out);
    json_add_string(out, string);
}

const char *json_bool(bool value)
{
    return value ? "true" : "false";
}
