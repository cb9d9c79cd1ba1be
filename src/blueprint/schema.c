/* The schema knows spellings, types and ranges. Only the loader can follow a name. */
#include "blueprint/form.h"
#include "blueprint/tools.h"
#include "blueprint/xml.h"

#define ANY_OF "<xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n"

static void add_help(struct text *out, const char *help)
{
    sg_text_add(out, "<xs:annotation><xs:documentation>");
    sg_xml_add_escaped(out, help ? help : "");
    sg_text_add(out, "</xs:documentation></xs:annotation>");
}

static void add_word(struct text *out, const char *word)
{
    sg_text_add(out, "<xs:enumeration value=\"%s\"/>", word);
}

static void add_value_type(struct text *out, const struct field *field)
{
    sg_text_add(out, "<xs:simpleType><xs:restriction base=\"xs:%s\">",
                field->kind == FIELD_INT ? "integer" : "token");
    if (field->kind == FIELD_INT) {
        sg_text_add(out, "<xs:minInclusive value=\"%d\"/><xs:maxInclusive value=\"%d\"/>",
                    field->least, field->most);
    } else if (field->kind == FIELD_BOOL) {
        add_word(out, "true");
        add_word(out, "false");
    } else if (field->kind == FIELD_CHOICE) {
        for (const char *const *choice = field->choices; *choice; choice++)
            add_word(out, *choice);
    } else if (field->kind == FIELD_GLYPH) {
        sg_text_add(out, "<xs:pattern value=\"[!-~]\"/>");
    } else {
        sg_text_add(out, "<xs:maxLength value=\"%d\"/>", LONGEST_TEXT);
    }
    sg_text_add(out, "</xs:restriction></xs:simpleType>");
}

/* An element that patches another may leave a required attribute to that one. */
static void add_attributes(struct text *out, field_table fields, bool stands_alone)
{
    EACH (field, fields) {
        if (field->state)
            continue;
        sg_text_add(out, "    <xs:attribute name=\"%s\"%s>\n      ", field->name,
                    field->required && stands_alone ? " use=\"required\"" : "");
        add_help(out, field->help);
        sg_text_add(out, "\n      ");
        add_value_type(out, field);
        sg_text_add(out, "\n    </xs:attribute>\n");
    }
}

/* Types are named for their kind too, since a preset's <holds> is not an entity's. */
static void add_element(struct text *out, const char *owner, const char *name, const char *help)
{
    sg_text_add(out, "      <xs:element name=\"%s\" type=\"%s.%s\">", name, owner, name);
    add_help(out, help);
    sg_text_add(out, "</xs:element>\n");
}

static void add_child_type(struct text *out, const char *owner, const struct form *form,
                           const struct registry *parts)
{
    bool heads = form->part && form->part->heads;
    sg_text_add(out, "  <xs:complexType name=\"%s.%s\">\n    ", owner, form->name);
    if (form->nests || heads) {
        sg_text_add(out, ANY_OF);
        if (form->nests)
            add_element(out, owner, form->name, form->help);
        EACH (part, parts->parts)
            if (heads && !(*part)->heads)
                add_element(out, owner, (*part)->name, (*part)->help);
        sg_text_add(out, "    </xs:choice>\n");
    } else {
        sg_text_add(out, "<xs:simpleContent><xs:extension base=\"%s\">\n",
                    form->picture ? "xs:string" : "blank");
    }
    add_attributes(out, form->fields, form->joining != JOIN_PATCH);
    sg_text_add(out, "%s  </xs:complexType>\n",
                form->nests || heads ? "" : "    </xs:extension></xs:simpleContent>\n");
}

static void add_remove_type(struct text *out, const struct kind *kind, const struct registry *parts)
{
    sg_text_add(out, "  <xs:complexType name=\"%s.remove\">\n", kind->form.name);
    EACH (child, kind->children)
        sg_text_add(out, "    <xs:attribute name=\"%s\" type=\"xs:token\"/>\n", (*child)->name);
    EACH (part, parts->parts)
        if ((*part)->heads)
            sg_text_add(out, "    <xs:attribute name=\"%s\" type=\"xs:token\"/>\n", (*part)->name);
    if (parts->parts.count) {
        sg_text_add(out, "    <xs:attribute name=\"part\">\n"
                         "      <xs:simpleType><xs:restriction base=\"xs:token\">");
        EACH (part, parts->parts)
            add_word(out, (*part)->name);
        sg_text_add(out, "</xs:restriction></xs:simpleType>\n    </xs:attribute>\n");
    }
    sg_text_add(out, "  </xs:complexType>\n");
}

static void add_kind(struct text *out, const struct kind *kind, const struct registry *parts)
{
    const char *name = kind->form.name;
    sg_text_add(out, "  <xs:complexType name=\"blueprints.%s\">\n    " ANY_OF, name);
    add_element(out, name, "remove", "Takes away something that was inherited.");
    EACH (child, kind->children)
        add_element(out, name, (*child)->name, (*child)->help);
    EACH (part, parts->parts)
        if (!(*part)->only_in_group)
            add_element(out, name, (*part)->name, (*part)->help);
    sg_text_add(out, "    </xs:choice>\n");
    add_attributes(out, sg_header_form.fields, true);
    add_attributes(out, kind->form.fields, false);
    sg_text_add(out, "  </xs:complexType>\n");

    add_remove_type(out, kind, parts);
    EACH (child, kind->children)
        add_child_type(out, name, *child, parts);
    EACH (part, parts->parts) {
        struct form form = sg_part_form(*part);
        add_child_type(out, name, &form, parts);
    }
}

void sg_schema(const struct registry *registry, struct text *out)
{
    static const struct registry no_parts = {0};
    sg_text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
                     "  <xs:simpleType name=\"blank\">\n"
                     "    <xs:restriction base=\"xs:token\"><xs:length value=\"0\"/>"
                     "</xs:restriction>\n"
                     "  </xs:simpleType>\n"
                     "  <xs:element name=\"blueprints\"><xs:complexType>\n    " ANY_OF);
    for (enum kind_id kind = 0; kind < KINDS; kind++)
        add_element(out, "blueprints", sg_kinds[kind]->form.name, sg_kinds[kind]->form.help);
    sg_text_add(out, "    </xs:choice>\n  </xs:complexType></xs:element>\n");
    for (enum kind_id kind = 0; kind < KINDS; kind++)
        add_kind(out, sg_kinds[kind], kind == KIND_ENTITY ? registry : &no_parts);
    sg_text_add(out, "</xs:schema>\n");
}
