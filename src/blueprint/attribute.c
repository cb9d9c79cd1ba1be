/* From an element's attributes to the record of its clause. */
#include "blueprint/loader.h"

enum { LONGEST_QUOTE = 60 };

static uint64_t bit_of(const struct form *form, const struct field *field)
{
    return UINT64_C(1) << (field - form->fields.items);
}

bool sg_attribute_parse(struct loader *loader, const struct xml_element *element,
                        const struct field *field, const char *value, void *record)
{
    struct text expected = {0};
    bool parsed = sg_field_parse(field, record, value, loader->pool, &expected);
    if (!parsed)
        sg_diagnose(loader, sg_xml_attribute_origin(element, field->name),
                    "bad value in <%s %s=\"%.*s%s\">: %s", element->name, field->name,
                    LONGEST_QUOTE, value, strlen(value) > LONGEST_QUOTE ? "..." : "",
                    sg_text_string(&expected));
    sg_text_free(&expected);
    return parsed;
}

static void unknown_harm(struct loader *loader, const struct clause *clause,
                         const struct field *field, const char *name, struct origin origin)
{
    struct guess guess = {.wrong = name};
    for (const char *const *harm = sg_built_in_harms; *harm; harm++)
        sg_guess_offer(&guess, *harm);
    EACH (harm, loader->catalogs[KIND_HARM].all)
        sg_guess_offer(&guess, (*harm)->name);
    sg_diagnose_guessing(loader, origin, &guess, "",
                         "bad value in <%s %s=\"%s\">: expected none, melee, ranged, fire, poison, "
                         "fall or the name of a <harm>",
                         clause->form->name, field->name, name);
}

/* Respells the name as its blueprint does. */
static bool check_name(struct loader *loader, const struct clause *clause,
                       const struct field *field, const char **name, struct origin origin)
{
    enum kind_id kind = sg_kind_named(field->refers);
    if (!*name || kind == KINDS)
        return true;
    if (kind == KIND_HARM && sg_built_in_harm(*name)) {
        *name = sg_built_in_harm(*name);
        return true;
    }
    const struct blueprint *target =
        sg_loader_find(loader, kind, sg_loader_meaning(loader, kind, *name));
    if (target && !target->abstract) {
        *name = target->name;
        return true;
    }
    if (kind == KIND_HARM) {
        unknown_harm(loader, clause, field, *name, origin);
        return false;
    }
    char *where = sg_format("<%s %s>", clause->form->name, field->name);
    if (sg_loader_expect(loader, kind, *name, origin, where))
        sg_diagnose(loader, origin,
                    "%s \"%s\" in %s is abstract; expected one that inherits from it",
                    field->refers, *name, where);
    free(where);
    return false;
}

static bool check_references(struct loader *loader, const struct clause *clause,
                             const struct field *field, struct origin origin)
{
    void *value = sg_field_in(field, clause->record);
    if (field->kind != FIELD_NAMES)
        return field->kind != FIELD_NAME || check_name(loader, clause, field, value, origin);
    struct name_list *names = value;
    const char *respelt[MOST_NAMES];
    bool sound = true;
    for (int i = 0; i < names->count; i++) {
        respelt[i] = names->items[i];
        sound &= check_name(loader, clause, field, &respelt[i], origin);
    }
    if (names->count)
        names->items = sg_pool_share(loader->pool, respelt, (size_t)names->count * sizeof *respelt);
    return sound;
}

static void offer_fields(field_table fields, struct guess *guess, struct text *expected)
{
    EACH (field, fields) {
        if (field->state)
            continue;
        sg_guess_offer(guess, field->name);
        sg_text_add(expected, "%s%s", expected->length ? ", " : "; expected one of ", field->name);
    }
}

static bool is_top(const struct clause *clause)
{
    enum kind_id kind = sg_kind_named(clause->form->name);
    return kind < KINDS && clause->form == &sg_kinds[kind]->form;
}

static void unknown_attribute(struct loader *loader, const struct clause *clause,
                              const struct xml_attribute *attribute)
{
    struct guess guess = {.wrong = attribute->name};
    struct text expected = {0};
    if (is_top(clause))
        offer_fields(sg_header_form.fields, &guess, &expected);
    offer_fields(clause->form->fields, &guess, &expected);
    sg_diagnose_guessing(
        loader, attribute->origin, &guess, expected.length ? expected.bytes : ", which takes none",
        "unknown attribute \"%.64s\" of <%s>", attribute->name, clause->form->name);
    sg_text_free(&expected);
}

static bool read_one(struct loader *loader, const struct xml_element *element,
                     const struct xml_attribute *attribute, struct clause *clause)
{
    const struct field *field = sg_field_find(clause->form->fields, attribute->name);
    if (!field && is_top(clause) && sg_field_find(sg_header_form.fields, attribute->name))
        return true;
    if (!field) {
        unknown_attribute(loader, clause, attribute);
        return false;
    }
    if (field->state || sg_clause_gives(clause, field)) {
        sg_diagnose(loader, attribute->origin, "attribute \"%s\" of <%s> %s", field->name,
                    clause->form->name,
                    field->state ? "changes in play, and cannot be set" : "is given twice");
        return false;
    }
    if (!sg_attribute_parse(loader, element, field, attribute->value, clause->record) ||
        !check_references(loader, clause, field, attribute->origin))
        return false;
    clause->given |= bit_of(clause->form, field);
    sg_fingerprint_value(clause, field);
    return true;
}

void sg_attributes_read(struct loader *loader, const struct xml_element *element,
                        struct clause *clause)
{
    clause->record = sg_pool_alloc(&loader->scratch, 1, clause->form->size);
    EACH (attribute, element->attributes)
        clause->faulty |= !read_one(loader, element, attribute, clause);
}
