/* From elements to clauses. Whatever can be checked without inheritance is checked here, once. */
#include "base/number.h"
#include "blueprint/loader.h"

#define SPACES " \t\r\n"

/* The elements that may stand inside another. */
struct scope {
    const char *name;
    SPAN(const struct form *) forms;
    bool has_parts;
    bool top; /* it is a blueprint, and so may <remove> */
};

bool sg_clauses_alike(const struct clause *a, const struct clause *b)
{
    if (a->form != b->form || !a->key || !b->key)
        return a->form == b->form && a->key == b->key;
    /* A theme and a prefab may have the same name. */
    if (a->key_field && b->key_field && a->key_field != b->key_field)
        return false;
    return a->form->fields.items[0].kind == FIELD_GLYPH ? *a->key == *b->key
                                                        : sg_same_name(a->key, b->key);
}

void sg_refuse_text(struct loader *loader, const struct xml_element *element)
{
    const char *text = element->text + strspn(element->text, SPACES);
    if (*text)
        sg_diagnose(loader, element->origin,
                    "stray text \"%.*s\" in <%s>; values go in attributes, and notes in comments",
                    sg_min((int)strcspn(text, "\n"), 40), text, element->name);
}

static const struct form *child_named(const struct scope *scope, const char *name)
{
    EACH (form, scope->forms)
        if (sg_same_name((*form)->name, name))
            return *form;
    return NULL;
}

static void offer_parts(const struct loader *loader, struct guess *guess)
{
    EACH (form, loader->part_forms)
        sg_guess_offer(guess, form->name);
}

static void offer_children(const struct scope *scope, struct guess *guess, struct text *expected)
{
    sg_text_add(expected, "; expected %s",
                scope->has_parts     ? "part or "
                : scope->forms.count ? ""
                                     : "none");
    EACH (form, scope->forms) {
        sg_guess_offer(guess, (*form)->name);
        sg_text_add(expected, "%s%s", form == scope->forms.items ? "" : " or ", (*form)->name);
    }
}

static void unknown_child(struct loader *loader, const struct scope *scope,
                          const struct xml_element *element)
{
    struct guess guess = {.wrong = element->name};
    struct text expected = {0};
    offer_children(scope, &guess, &expected);
    if (scope->top)
        sg_guess_offer(&guess, "remove");
    if (scope->has_parts)
        offer_parts(loader, &guess);
    sg_diagnose_guessing(loader, element->origin, &guess,
                         scope->has_parts ? "; sandglass-blueprints(5) lists them" : expected.bytes,
                         "unknown %s <%.64s> in <%s>", scope->has_parts ? "part" : "element",
                         element->name, scope->name);
    sg_text_free(&expected);
}

static bool read_removed_part(struct loader *loader, const char *name, struct clause *clause)
{
    clause->form = sg_loader_part(loader, name);
    if (clause->form)
        return true;
    struct guess guess = {.wrong = name};
    offer_parts(loader, &guess);
    sg_diagnose_guessing(loader, clause->origin, &guess, "", "unknown part \"%s\" in <remove>",
                         name);
    return false;
}

/* <remove part="Venom"/> names a form; <remove holds="Key"/> names a form and a key. */
static bool read_removal(struct loader *loader, const struct scope *scope,
                         const struct xml_element *element, struct clause *clause)
{
    const struct xml_attribute *only = element->attributes.items;
    if (element->attributes.count != 1 || element->first_child) {
        sg_diagnose(loader, clause->origin, "<remove> takes one attribute, and nothing inside");
        return false;
    }
    const struct field spelling = {.name = only->name, .kind = FIELD_TEXT};
    const char *name = NULL;
    if (!sg_attribute_parse(loader, element, &spelling, only->value, &name))
        return false;
    clause->removal = true;
    if (scope->has_parts && sg_same_name(only->name, "part"))
        return read_removed_part(loader, name ? name : "", clause);
    clause->form = child_named(scope, only->name);
    const struct form *part = scope->has_parts ? sg_loader_part(loader, only->name) : NULL;
    if (part && part->part->heads)
        clause->form = part;
    clause->key = name;
    for (int i = 0; name && clause->form && i < clause->form->keys; i++) {
        const char *refers = clause->form->fields.items[i].refers;
        if (refers)
            clause->key = sg_loader_meaning(loader, sg_kind_named(refers), clause->key);
    }
    if (!clause->form) {
        struct guess guess = {.wrong = only->name};
        struct text expected = {0};
        offer_children(scope, &guess, &expected);
        sg_diagnose_guessing(loader, clause->origin, &guess, expected.bytes,
                             "unknown attribute \"%.64s\" of <remove>", only->name);
        sg_text_free(&expected);
    }
    return clause->form;
}

static bool gives_both(const struct clause *clause, const char *one, const char *other)
{
    int given = 0;
    EACH_GIVEN (field, clause)
        given +=
            field->refers && (sg_same_name(field->name, one) || sg_same_name(field->name, other));
    return given == 2;
}

static void find_key(struct loader *loader, struct clause *clause)
{
    const struct form *form = clause->form;
    for (int i = 0; i < form->keys && !clause->key; i++) {
        const struct field *field = &form->fields.items[i];
        const void *value = sg_field_in(field, clause->record);
        if (!sg_clause_gives(clause, field))
            continue;
        clause->key_field = field;
        clause->key = field->kind == FIELD_GLYPH ? sg_pool_intern(&loader->scratch, value, 1)
                                                 : *(const char *const *)value;
    }
    if (form->needs_key && !clause->key && !clause->faulty)
        sg_diagnose(loader, clause->origin, "<%s> needs %s", form->name,
                    sg_field_find(form->fields, "prefab") ? "a theme or a prefab"
                                                          : "an entity or a table");
    if (gives_both(clause, "entity", "table"))
        sg_diagnose(loader, clause->origin, "<%s> has both an entity and a table; expected one",
                    form->name);
    if (gives_both(clause, "theme", "prefab"))
        sg_diagnose(loader, clause->origin, "<%s> has both a theme and a prefab; expected one",
                    form->name);
}

static void read_element(struct loader *loader, const struct scope *inner,
                         const struct xml_element *element, struct clause *clause);

static bool read_child(struct loader *loader, const struct scope *scope,
                       const struct xml_element *element, struct clause *clause)
{
    if (scope->top && sg_same_name(element->name, "remove"))
        return read_removal(loader, scope, element, clause);
    clause->form = child_named(scope, element->name);
    if (!clause->form && scope->has_parts)
        clause->form = sg_loader_part(loader, element->name);
    if (!clause->form) {
        unknown_child(loader, scope, element);
        return false;
    }
    const struct part_type *part = clause->form->part;
    if (part && (scope->top ? part->only_in_group : part->heads != NULL)) {
        sg_diagnose(loader, element->origin,
                    scope->top ? "<%s> belongs inside a <rule>"
                               : "a <%s> cannot stand inside another",
                    part->name);
        return false;
    }
    struct scope inner = {clause->form->name, .forms = {&clause->form, clause->form->nests},
                          .has_parts = part && part->heads};
    read_element(loader, &inner, element, clause);
    if (!part || part->heads)
        find_key(loader, clause);
    return true;
}

static bool is_repeated(struct loader *loader, const struct clause *parent,
                        const struct clause *child)
{
    if (child->removal || child->faulty || child->form->joining == JOIN_ADD ||
        !sg_loader_spend(loader, parent->children.count, child->origin))
        return false;
    EACH (earlier, parent->children) {
        if (earlier->removal || earlier->faulty || !sg_clauses_alike(earlier, child))
            continue;
        sg_diagnose(loader, child->origin, "<%s>%s%s is given twice, first on line %d; keep one%s",
                    child->form->name, child->key ? " " : "", child->key ? child->key : "",
                    earlier->origin.line,
                    child->form->part && !child->key ? ", or give the other a <rule> of its own"
                                                     : "");
        return true;
    }
    return false;
}

static void read_element(struct loader *loader, const struct scope *inner,
                         const struct xml_element *element, struct clause *clause)
{
    sg_attributes_read(loader, element, clause);
    clause->text = element->text;
    if (!clause->form->picture)
        sg_refuse_text(loader, element);

    size_t count = (size_t)sg_xml_child_count(element);
    struct clause *children = sg_pool_alloc(&loader->scratch, count, sizeof *children);
    clause->children.items = children;
    for (const struct xml_element *child = element->first_child; child; child = child->next) {
        if (loader->diagnostics.count > MOST_FAULTS)
            return;
        struct clause *next = &children[clause->children.count];
        *next = (struct clause){.owner = clause->owner, .origin = child->origin};
        if (!read_child(loader, inner, child, next))
            clause->faulty = true;
        else if (!is_repeated(loader, clause, next))
            clause->children.count++;
    }
}

void sg_clause_read(struct loader *loader, struct declaration *declaration)
{
    const struct kind *kind = sg_kinds[declaration->kind];
    struct scope scope = {kind->form.name, .forms = {kind->children.items, kind->children.count},
                          .has_parts = declaration->kind == KIND_ENTITY, .top = true};
    loader->layer = declaration->layer;
    declaration->clause.form = &kind->form;
    declaration->clause.origin = declaration->element->origin;
    read_element(loader, &scope, declaration->element, &declaration->clause);
}
