#include "base/number.h"
#include "blueprint/loader.h"
#include "blueprint/tools.h"

enum { ORIGIN_COLUMN = 36, INDENT = 2 };

struct page {
    struct loader *loader;
    struct text *out;
    struct text line;
};

static void begin_line(struct page *page, int level, const char *words)
{
    sg_text_add(&page->line, "%*s%s", level * INDENT, "", words);
}

/* Unlike the rest, a path has not been checked for control characters. */
static void end_line(struct page *page)
{
    sg_text_add_plain(page->out, sg_text_string(&page->line));
    sg_text_add(page->out, "\n");
    sg_text_clear(&page->line);
}

static void add_note(struct page *page, const char *note)
{
    sg_text_add(&page->line, "%*s%s", sg_max(2, ORIGIN_COLUMN - (int)page->line.length), "", note);
}

/* A NULL clause stands for the default. */
static void end_with_origin(struct page *page, const struct clause *clause)
{
    add_note(page, clause ? clause->owner->name : "default");
    if (clause)
        sg_text_add(&page->line, ", %s:%d", clause->origin.file, clause->origin.line);
    end_line(page);
}

static void add_value(struct page *page, const struct field *field, const void *record)
{
    sg_text_add(&page->line, "%s=\"", field->name);
    sg_field_print(field, record, &page->line);
    sg_text_add(&page->line, "\"");
}

static void show_fields(struct page *page, const struct recipe *recipe, const struct form *form,
                        int level)
{
    void *record = sg_alloc(1, form->size);
    sg_recipe_values(page->loader, recipe, form, record);
    EACH (field, form->fields) {
        if (field->state)
            continue;
        begin_line(page, level, "");
        add_value(page, field, record);
        end_with_origin(page, sg_recipe_last(recipe, form, field));
    }
    free(record);
}

static void show_picture(struct page *page, const char *text, int level)
{
    while (*(text += strspn(text, " \t\r\n"))) {
        size_t length = strcspn(text, "\n");
        begin_line(page, level, "");
        sg_text_add_bytes(&page->line, text, length);
        end_line(page);
        text += length;
    }
}

static void show_clause(struct page *page, const struct clause *clause, int level)
{
    begin_line(page, level, clause->form->name);
    EACH (field, clause->form->fields) {
        if (sg_clause_gives(clause, field)) {
            sg_text_add(&page->line, " ");
            add_value(page, field, clause->record);
        }
    }
    end_with_origin(page, clause);
    show_picture(page, clause->text, level + 1);
    EACH (child, clause->children)
        show_clause(page, child, level + 1);
}

static void show_parts(struct page *page, const struct recipe *recipe,
                       const struct prototype *prototype)
{
    EACH (slot, prototype->parts) {
        const struct form *form = sg_loader_part(page->loader, slot->type->name);
        const struct clause *const *first = recipe->clauses.items;
        while ((*first)->form != form)
            first++;
        begin_line(page, 1, form->name);
        end_with_origin(page, *first);
        show_fields(page, recipe, form, 2);
    }
}

static void show_hooks(struct page *page, const struct prototype *prototype)
{
    const struct event_type *event = NULL;
    EACH (hook, prototype->table.hooks) {
        if (!event)
            sg_text_add(page->out, "\nListeners, in the order they hear, with their priorities:\n");
        if (hook->listener->event == event) {
            sg_text_add(page->out, ", ");
        } else {
            sg_text_add(page->out, "%s  %-14s ", event ? "\n" : "", hook->listener->event->name);
            event = hook->listener->event;
        }
        sg_text_add(page->out, "%s %d", sg_hook_part(prototype, hook)->name,
                    hook->listener->priority);
    }
    sg_text_add(page->out, "%s", event ? "\n" : "");
}

/* Every definition and merge that went into it, and what each of them removed. */
static void show_lineage(struct page *page, const struct recipe *recipe, const struct form *form)
{
    EACH (each, recipe->clauses) {
        const struct clause *top = *each;
        if (top->form != form)
            continue;
        bool is_merge = top != &top->owner->definition->clause;
        if (is_merge || top->owner != recipe->blueprint) {
            begin_line(page, 1, is_merge ? "merged into " : "inherits ");
            sg_text_add(&page->line, "%s", top->owner->name);
            end_with_origin(page, top);
        }
        EACH (child, top->children) {
            if (!child->removal)
                continue;
            begin_line(page, 1, "removes ");
            sg_text_add(&page->line, "%s %s", child->form->name, child->key ? child->key : "");
            end_with_origin(page, child);
        }
    }
}

static void show_blueprint(struct page *page, struct blueprint *blueprint)
{
    const struct form *form = &sg_kinds[blueprint->kind]->form;
    struct recipe recipe = sg_inherit_recipe(page->loader, blueprint);
    struct prototype prototype;
    sg_parts_build(page->loader, &recipe, &prototype);

    begin_line(page, 0, blueprint->abstract ? "abstract " : "");
    sg_text_add(&page->line, "%s %s", form->name, blueprint->name);
    end_with_origin(page, &blueprint->definition->clause);
    show_lineage(page, &recipe, form);
    show_fields(page, &recipe, form, 1);
    show_parts(page, &recipe, &prototype);
    EACH (clause, recipe.clauses)
        if ((*clause)->form->joining != JOIN_PATCH)
            show_clause(page, *clause, 1);
    show_hooks(page, &prototype);
    VEC_FREE(recipe.clauses);
}

static void show_part_type(const struct part_type *part, struct text *out)
{
    sg_text_add(out, "part %s\n  %s\n", part->name, part->help);
    if (part->needs)
        sg_text_add(out, "  It needs %s.\n", part->needs);
    EACH (field, part->fields) {
        if (field->state)
            continue;
        sg_text_add(out, "  %s: %s\n      ", field->name, field->help);
        sg_field_print_usage(field, out);
        sg_text_add(out, "\n");
    }
    EACH (listener, part->listeners)
        sg_text_add(out, "  hears %s at %d\n", listener->event->name, listener->priority);
}

static void tell_unknown(const struct loader *loader, const char *name, struct sg_faults *faults)
{
    struct guess guess = {.wrong = name};
    for (enum kind_id kind = 0; kind < KINDS; kind++)
        EACH (blueprint, loader->catalogs[kind].all)
            sg_guess_offer(&guess, (*blueprint)->name);
    EACH (form, loader->part_forms)
        sg_guess_offer(&guess, form->name);
    struct text hint = {0};
    sg_guess_tell(&guess, &hint);
    sg_fault(faults, NO_ORIGIN, "no blueprint or part is named \"%s\"%s", name,
             sg_text_string(&hint));
    sg_text_free(&hint);
}

static bool show_named(struct page *page, const char *name)
{
    int shown = 0;
    for (enum kind_id kind = 0; kind < KINDS; kind++) {
        struct blueprint *blueprint = sg_loader_find(page->loader, kind, name);
        if (blueprint) {
            sg_text_add(page->out, "%s", shown++ ? "\n" : "");
            show_blueprint(page, blueprint);
        }
    }
    const struct form *form = sg_loader_part(page->loader, name);
    if (form) {
        sg_text_add(page->out, "%s", shown++ ? "\n" : "");
        show_part_type(form->part, page->out);
    }
    return shown > 0;
}

bool sg_show(const struct sources *sources, const struct registry *registry, const char *name,
             struct text *out, struct sg_faults *faults)
{
    struct pool pool = {0};
    struct loader loader = {.sources = sources, .registry = registry, .pool = &pool};
    struct page page = {.loader = &loader, .out = out};
    bool loaded = sg_loader_run(&loader, faults);
    loader.clauses_seen = 0;
    bool shown = loaded && show_named(&page, name);
    if (loaded && !shown)
        tell_unknown(&loader, name, faults);
    sg_text_free(&page.line);
    sg_loader_free(&loader);
    sg_pool_free(&pool);
    return shown;
}
