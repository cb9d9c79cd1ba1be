#include "base/faults.h"

#include "base/vec.h"

struct sg_faults {
    VEC(char *) lines;
};

struct sg_faults *sg_faults_new(void)
{
    return sg_alloc(1, sizeof(struct sg_faults));
}

void sg_faults_free(struct sg_faults *faults)
{
    if (!faults)
        return;
    EACH (line, faults->lines)
        free(*line);
    VEC_FREE(faults->lines);
    free(faults);
}

int sg_faults_count(const struct sg_faults *faults)
{
    return faults->lines.count;
}

const char *sg_faults_at(const struct sg_faults *faults, int index)
{
    return index >= 0 && index < faults->lines.count ? faults->lines.items[index] : NULL;
}

void sg_fault(struct sg_faults *faults, struct origin origin, const char *format, ...)
{
    struct text raw = {0}, line = {0};
    if (origin.file && origin.line)
        sg_text_add(&raw, "%s:%d: ", origin.file, origin.line);
    else if (origin.file)
        sg_text_add(&raw, "%s: ", origin.file);
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&raw, format, arguments);
    va_end(arguments);
    sg_text_add_plain(&line, sg_text_string(&raw));
    sg_text_free(&raw);
    VEC_PUSH(faults->lines, sg_text_take(&line));
}
