#include "blueprint/form.h"

#include <assert.h>

#include "base/names.h"

const struct kind *const sg_kinds[KINDS] = {
    [KIND_ENTITY] = &sg_entity_kind,   [KIND_TABLE] = &sg_table_kind,
    [KIND_TERRAIN] = &sg_terrain_kind, [KIND_THEME] = &sg_theme_kind,
    [KIND_PREFAB] = &sg_prefab_kind,   [KIND_FLOOR] = &sg_floor_kind,
    [KIND_MODE] = &sg_mode_kind,       [KIND_PRESET] = &sg_preset_kind,
    [KIND_HARM] = &sg_harm_kind,       [KIND_RULES] = &sg_rules_kind,
};

static const struct field header_fields[] = {
    {TEXT_FIELD(blueprint_header, name), .required = true,
     .help = "what other blueprints call it: up to 64 bytes, with no comma"},
    {NAMES_FIELD(blueprint_header, inherits, "blueprint"),
     .help = "the blueprints of the same kind that it starts from; later names win"},
    {BOOL_FIELD(blueprint_header, merge),
     .help = "patches the blueprint of this name, and so all its heirs, instead of replacing it"},
    {BOOL_FIELD(blueprint_header, replace),
     .help = "replaces the stock blueprint of this name, even one that is newer than release 1"},
    {BOOL_FIELD(blueprint_header, abstract),
     .help = "makes it a base or a mixin, which may be incomplete and can only be inherited from"},
};

const struct form sg_header_form = {
    .name = "blueprint",
    .size = sizeof(struct blueprint_header),
    .fields = SPAN_OF(header_fields),
};

enum kind_id sg_kind_named(const char *name)
{
    enum kind_id id = 0;
    while (id < KINDS && !sg_same_name(sg_kinds[id]->form.name, name))
        id++;
    return id;
}

struct form sg_part_form(const struct part_type *part)
{
    assert(part->fields.count <= MOST_FIELDS);
    return (struct form){part->name,
                         part->help,
                         part->size,
                         part->fields,
                         .joining = part->heads || part->only_in_group ? JOIN_ADD : JOIN_PATCH,
                         .keys = part->heads != NULL,
                         .part = part};
}

void sg_field_print_usage(const struct field *field, struct text *out)
{
    const char *initial = field->initial                ? field->initial
                          : field->kind == FIELD_INT    ? "0"
                          : field->kind == FIELD_BOOL   ? "false"
                          : field->kind == FIELD_CHOICE ? field->choices[0]
                                                        : NULL;
    if (field->kind == FIELD_INT)
        sg_text_add(out, "%d to %d", field->least, field->most);
    else if (field->kind == FIELD_TEXT)
        sg_text_add(out, "text");
    else
        sg_field_print_type(field, out);
    if (field->not_below)
        sg_text_add(out, ", not below \"%s\"", field->not_below);
    if (field->required)
        sg_text_add(out, "; required");
    else if (field->not_below && !field->initial)
        sg_text_add(out, "; default the same");
    else if (initial)
        sg_text_add(out, "; default %s", initial);
}
