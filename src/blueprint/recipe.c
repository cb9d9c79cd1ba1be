/* From clauses to the records that the rules read. */
#include "blueprint/loader.h"

static size_t size_of(const struct field *field)
{
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_CHOICE:
    case FIELD_ENTITY:
        return sizeof(int);
    case FIELD_BOOL:
    case FIELD_GLYPH:
        return 1;
    case FIELD_NAMES:
        return sizeof(struct name_list);
    case FIELD_POINT:
        return sizeof(struct sg_point);
    case FIELD_CELLS:
        return sizeof(struct cell_list);
    case FIELD_TEXT:
    case FIELD_NAME:
    case FIELD_SUBJECT:
        break;
    }
    return sizeof(const char *);
}

const struct clause *sg_recipe_last(const struct recipe *recipe, const struct form *form,
                                    const struct field *field)
{
    bool personal = field && form->personal && strcmp(field->name, form->personal) == 0;
    for (int i = recipe->clauses.count - 1; i >= 0; i--) {
        const struct clause *clause = recipe->clauses.items[i];
        if (clause->form == form && (!field || sg_clause_gives(clause, field)) &&
            (!personal || clause->owner == recipe->blueprint))
            return clause;
    }
    return NULL;
}

bool sg_recipe_is_faulty(const struct recipe *recipe, const struct form *form)
{
    EACH (clause, recipe->clauses)
        if ((*clause)->form == form && (*clause)->faulty)
            return true;
    return false;
}

bool sg_recipe_is_modded(const struct recipe *recipe)
{
    EACH (clause, recipe->clauses)
        if ((*clause)->owner->last_merge->layer)
            return true;
    return false;
}

struct origin sg_recipe_blame(const struct recipe *recipe, const struct form *form)
{
    const struct clause *last = sg_recipe_last(recipe, form, NULL);
    return last && last->owner == recipe->blueprint ? last->origin : recipe->origin;
}

static bool is_blank(const struct field *field, const void *record)
{
    const void *value = sg_field_in(field, record);
    if (field->kind == FIELD_NAMES)
        return !((const struct name_list *)value)->count;
    return (field->kind == FIELD_NAME || field->kind == FIELD_TEXT) && !*(const char *const *)value;
}

static void check_required(struct loader *loader, const struct recipe *recipe,
                           const struct form *form, const struct field *field, const void *record)
{
    if ((sg_recipe_last(recipe, form, field) && !is_blank(field, record)) ||
        sg_recipe_is_faulty(recipe, form))
        return;
    struct text type = {0};
    sg_field_print_type(field, &type);
    sg_diagnose(loader, sg_recipe_blame(recipe, form), "<%s> of \"%s\" lacks \"%s\"; expected %s",
                form->name, recipe->blueprint->name, field->name, type.bytes);
    sg_text_free(&type);
}

static void check_not_below(struct loader *loader, const struct recipe *recipe,
                            const struct form *form, const struct field *field, void *record)
{
    const struct field *other = sg_field_find(form->fields, field->not_below);
    int *value = sg_field_in(field, record), least = *(int *)sg_field_in(other, record);
    if (!field->initial && !sg_recipe_last(recipe, form, field))
        *value = least;
    if (*value < least && !sg_recipe_is_faulty(recipe, form))
        sg_diagnose(loader, sg_recipe_blame(recipe, form),
                    "<%s> has %s=\"%d\"; expected at least its \"%s\", which is %d", form->name,
                    field->name, *value, other->name, least);
}

/* A name that a clause gave is known to be good, but a default is not. */
static void resolve(struct loader *loader, const struct recipe *recipe, const struct field *field,
                    void *record)
{
    void *member = sg_field_in(field, record);
    const char *name;
    memcpy(&name, member, sizeof name);
    if (!name)
        return;
    const struct blueprint *target = sg_loader_find(loader, sg_kind_named(field->refers), name);
    const void *spec = target ? target->spec : NULL;
    if (!spec)
        sg_diagnose(loader, recipe->origin, "\"%s\" needs \"%s\" set, as there is no %s \"%s\"",
                    recipe->blueprint->name, field->name, field->refers, name);
    memcpy(member, &spec, sizeof spec);
}

/* Defaults are spelt as in XML, and are parsed once for each form. */
static const struct defaults *defaults_of(struct loader *loader, const struct form *form)
{
    defaults_list *list = &loader->defaults[(unsigned char)*form->name % DEFAULTS_LISTS];
    EACH (known, *list)
        if (known->fields == form->fields.items)
            return known;
    void *record = sg_pool_alloc(&loader->scratch, 1, form->size);
    sg_fields_reset(form->fields, record, loader->pool);
    struct defaults defaults = {.fields = form->fields.items, .record = record};
    for (int i = 0; i < form->fields.count; i++) {
        const struct field *field = &form->fields.items[i];
        defaults.initial |= (uint64_t)(field->initial != NULL) << i;
        defaults.checked |= (uint64_t)(field->required || field->not_below) << i;
    }
    VEC_PUSH(*list, defaults);
    return &list->items[list->count - 1];
}

static void copy_field(const struct field *field, void *to, const void *from)
{
    memcpy(sg_field_in(field, to), sg_field_in(field, from), size_of(field));
}

static void copy_given(const struct recipe *recipe, const struct clause *clause, void *record)
{
    const struct form *form = clause->form;
    const char *withheld = clause->owner == recipe->blueprint ? NULL : form->personal;
    EACH_GIVEN (field, clause)
        if (!withheld || strcmp(field->name, withheld) != 0)
            copy_field(field, record, clause->record);
}

void sg_recipe_values(struct loader *loader, const struct recipe *recipe, const struct form *form,
                      void *record)
{
    const struct defaults *defaults = defaults_of(loader, form);
    for (uint64_t left = defaults->initial; left; left &= left - 1)
        copy_field(&form->fields.items[__builtin_ctzll(left)], record, defaults->record);
    EACH (clause, recipe->clauses)
        if ((*clause)->form == form)
            copy_given(recipe, *clause, record);
    for (uint64_t left = defaults->checked; left; left &= left - 1) {
        const struct field *field = &form->fields.items[__builtin_ctzll(left)];
        if (field->required)
            check_required(loader, recipe, form, field, record);
        if (field->not_below)
            check_not_below(loader, recipe, form, field, record);
    }
}

void sg_recipe_fill(struct loader *loader, const struct recipe *recipe, const struct form *form,
                    void *record)
{
    sg_recipe_values(loader, recipe, form, record);
    EACH (field, form->fields)
        if (field->kind == FIELD_NAME)
            resolve(loader, recipe, field, record);
}

void sg_clause_fill(struct loader *loader, const struct clause *clause, void *record)
{
    sg_loader_spend(loader, RECORD_COST, clause->origin);
    struct recipe alone = {clause->owner, clause->origin, {&clause, 1, 1}};
    sg_recipe_fill(loader, &alone, clause->form, record);
}

void *sg_recipe_list_in(struct pool *pool, struct loader *loader, const struct recipe *recipe,
                        const struct form *form, int *count)
{
    *count = 0;
    EACH (clause, recipe->clauses)
        *count += (*clause)->form == form;
    char *records = sg_pool_alloc(pool, (size_t)*count, form->size), *next = records;
    EACH (clause, recipe->clauses) {
        if ((*clause)->form == form) {
            sg_clause_fill(loader, *clause, next);
            next += form->size;
        }
    }
    return records;
}

void *sg_recipe_list(struct loader *loader, const struct recipe *recipe, const struct form *form,
                     int *count)
{
    return sg_recipe_list_in(loader->pool, loader, recipe, form, count);
}
