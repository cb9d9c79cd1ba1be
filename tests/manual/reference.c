/* Prints the reference sections of sandglass-blueprints(5), in mdoc, from the field tables. */
#include <ctype.h>
#include <stdio.h>

#include "blueprint/form.h"
#include "parts/registry.h"

enum { LINE_WIDTH = 78 };

/* As mdoc likes it: short lines, a new one for each sentence, and none that looks like a macro. */
static void print_prose(const char *prose)
{
    int column = 0;
    while (*(prose += strspn(prose, " "))) {
        int length = (int)strcspn(prose, " ");
        if (column && column + length >= LINE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%s%.*s", column ? " " : strchr(".'", *prose) ? "\\&" : "", length, prose);
        prose += length;
        if (length > 1 && strchr(".?!", prose[-1]))
            column = LINE_WIDTH;
    }
    putchar('\n');
}

/* Frees the text. */
static void print_sentence(struct text *text)
{
    text->bytes[0] = (char)toupper((unsigned char)text->bytes[0]);
    if (text->bytes[text->length - 1] != '.')
        sg_text_add(text, ".");
    print_prose(text->bytes);
    sg_text_free(text);
}

/* A blueprint sets the fields of an element; those of an event it can only watch. */
static void print_fields(field_table fields, bool settable)
{
    int printed = 0;
    EACH (field, fields) {
        if (field->state)
            continue;
        printf("%s.It Cm %s\n", printed++ ? "" : ".Bl -tag -width 10n -compact -offset 2n\n",
               field->name);
        struct text text = {0};
        sg_text_add(&text, "%s", field->help);
        if (settable) {
            text.length -= text.bytes[text.length - 1] == '.';
            sg_text_add(&text, " (");
            sg_field_print_usage(field, &text);
            sg_text_add(&text, ")");
        }
        print_sentence(&text);
    }
    if (printed)
        puts(".El");
}

static void print_kind(const struct kind *kind)
{
    printf(".Ss <%s>\n", kind->form.name);
    print_prose(kind->form.help);
    print_fields(kind->form.fields, true);
    EACH (child, kind->children) {
        printf(".Pp\n.Ic <%s> :\n", (*child)->name);
        print_prose((*child)->help);
        print_fields((*child)->fields, true);
    }
}

static void print_part(const struct part_type *part)
{
    printf(".It Ic <%s>\n", part->name);
    print_prose(part->help);
    if (part->needs)
        printf("It needs\n.Ic <%s> .\n", part->needs);
    print_fields(part->fields, true);
}

static int by_calling_order(const void *a, const void *b)
{
    const struct part_type *left = a, *right = b;
    int rank = right->listeners.items->priority - left->listeners.items->priority;
    return rank ? rank : strcmp(left->name, right->name);
}

static void print_listeners(const struct event_type *event)
{
    VEC(struct part_type) hearers = {0}; /* each with only its listener for this event */
    EACH (part, sg_registry.parts)
        EACH (listener, (*part)->listeners)
            if (listener->event == event)
                VEC_PUSH(hearers, (struct part_type){(*part)->name, .listeners = {listener, 1}});
    if (!hearers.count)
        return;
    qsort(hearers.items, (size_t)hearers.count, sizeof *hearers.items, by_calling_order);
    struct text text = {0};
    EACH (part, hearers) {
        int priority = part->listeners.items->priority;
        if (part == hearers.items || priority != part[-1].listeners.items->priority)
            sg_text_add(&text, "%s at %d by %s", text.length ? ";" : "heard", priority, part->name);
        else
            sg_text_add(&text, ", %s", part->name);
    }
    print_sentence(&text);
    VEC_FREE(hearers);
}

static void print_events(const char *title, bool queries)
{
    printf(".Ss %s\n.Bl -tag -width 2n\n", title);
    EACH (event, sg_registry.events) {
        if ((*event)->query != queries)
            continue;
        printf(".It Sy %s%s\n", (*event)->name, (*event)->shared ? " Pq shared" : "");
        print_prose((*event)->help);
        print_listeners(*event);
        print_fields((*event)->fields, false);
    }
    puts(".El");
}

int main(void)
{
    puts(".Sh BLUEPRINTS\nEvery blueprint has these attributes:");
    print_fields(sg_header_form.fields, true);
    for (enum kind_id kind = 0; kind < KINDS; kind++)
        print_kind(sg_kinds[kind]);
    puts(".Sh PARTS\n.Bl -tag -width 2n");
    EACH (part, sg_registry.parts)
        print_part(*part);
    puts(".El\n.Sh EVENTS");
    print_events("Questions", true);
    print_events("Effects", false);
    return 0;
}
