#include "cli/json.h"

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
