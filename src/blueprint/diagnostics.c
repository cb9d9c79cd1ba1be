/* Collects faults and warnings as the steps of a load find them, and reports them by file and line.
 */
#include "blueprint/loader.h"

static int file_number(const struct loader *loader, const char *path)
{
    EACH (file, loader->sources->files)
        if (path && strcmp(file->path, path) == 0)
            return (int)(file - loader->sources->files.items);
    return -1;
}

static void keep(struct loader *loader, diagnostic_list *list, struct origin origin,
                 struct text *message)
{
    if (list->count <= MOST_FAULTS) {
        const char *kept = sg_pool_intern(&loader->scratch, message->bytes, message->length);
        VEC_PUSH(*list,
                 (struct diagnostic){origin, file_number(loader, origin.file), list->count, kept});
    }
    sg_text_free(message);
}

void sg_diagnose(struct loader *loader, struct origin origin, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&message, format, arguments);
    va_end(arguments);
    keep(loader, &loader->diagnostics, origin, &message);
}

void sg_warn(struct loader *loader, struct origin origin, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&message, format, arguments);
    va_end(arguments);
    keep(loader, &loader->warnings, origin, &message);
}

void sg_diagnose_guessing(struct loader *loader, struct origin origin, const struct guess *guess,
                          const char *otherwise, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(&message, format, arguments);
    va_end(arguments);
    sg_guess_tell(guess, &message);
    if (!guess->best)
        sg_text_add(&message, "%s", otherwise);
    keep(loader, &loader->diagnostics, origin, &message);
}

static int by_place(const void *a, const void *b)
{
    const struct diagnostic *left = a, *right = b;
    if (left->file_number != right->file_number)
        return left->file_number - right->file_number;
    if (left->origin.line != right->origin.line)
        return left->origin.line - right->origin.line;
    return left->number - right->number;
}

/* Each heir of a faulty element reports the same fault. Messages are interned, so equal pointers
 * mean a repeat. */
static bool was_said(const struct diagnostic *first, const struct diagnostic *diagnostic)
{
    for (const struct diagnostic *earlier = diagnostic; earlier-- > first;) {
        if (earlier->file_number != diagnostic->file_number ||
            earlier->origin.line != diagnostic->origin.line)
            break;
        if (earlier->message == diagnostic->message)
            return true;
    }
    return false;
}

void sg_diagnostics_report(diagnostic_list *diagnostics, struct sg_faults *faults)
{
    if (!diagnostics->count)
        return;
    qsort(diagnostics->items, (size_t)diagnostics->count, sizeof(struct diagnostic), by_place);
    EACH (diagnostic, *diagnostics)
        if (!was_said(diagnostics->items, diagnostic))
            sg_fault(faults, diagnostic->origin, "%s", diagnostic->message);
    if (diagnostics->count > MOST_FAULTS)
        sg_fault(faults, NO_ORIGIN, "stopped counting at %d faults", MOST_FAULTS);
}
