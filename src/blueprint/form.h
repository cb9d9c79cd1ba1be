/* The blueprint language, as data: which elements there are, and what each accepts. Loading,
 * checking, `show`, the schema and the manual read these tables and nothing else. */
#ifndef SG_BLUEPRINT_FORM_H
#define SG_BLUEPRINT_FORM_H

#include "ecs/part.h"

struct recipe;
struct loader;

enum { MOST_FIELDS = 64 };

/* What an element does to a like one that was inherited, or that it is merged into. */
enum joining {
    JOIN_PATCH,   /* sets only the attributes that it gives */
    JOIN_REPLACE, /* takes the place of the one with the same key */
    JOIN_ADD,     /* stands beside it */
};

/* One kind of element, whose attributes fill a record of `size` bytes. */
struct form {
    const char *name, *help;
    size_t size;
    field_table fields;
    enum joining joining;
    int keys;                     /* the first of this many fields to be given is its key */
    bool needs_key;               /* one of them must be given */
    bool nests;                   /* it may hold more of itself */
    bool picture;                 /* it holds ASCII art */
    const char *personal;         /* a field that is not inherited, or NULL */
    const struct part_type *part; /* if it stands for a part */
};

/* One kind of blueprint. Its record is its spec, which must start with its name. */
struct kind {
    struct form form;
    SPAN(const struct form *) children;
    /* Does what the field table cannot: gathers the children, and checks one value by another. */
    void (*finish)(struct loader *loader, const struct recipe *recipe, void *spec);
};

/* Begins a row for an attribute that names a blueprint, and a member that points to its spec:
 *     {LINK_FIELD(floor_spec, "door", door.table, table_spec, "table"), .help = ".."}
 * As with any row, an int field with `not_below` and no default takes that other field's value. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): tags cannot stand in parentheses */
#define LINK_FIELD(tag, attribute, member, spec, element) \
    .name = (attribute), .kind = FIELD_NAME, .refers = (element), \
    .offset = _Generic(((struct tag *)0)->member, const struct spec *: offsetof(struct tag, member))
#define ENTITY_LINK(tag, member) LINK_FIELD(tag, #member, member, thing_spec, "entity")
#define TERRAIN_LINK(tag, member) LINK_FIELD(tag, #member, member, terrain_spec, "terrain")
#define THEME_LINK(tag, member) LINK_FIELD(tag, #member, member, theme_spec, "theme")

/* The two rows of a struct spawn_spec named `spawn`. An element may give only one of them. */
#define SPAWN_FIELDS(tag) \
    {LINK_FIELD(tag, "entity", spawn.thing, thing_spec, "entity"), .help = "what is put there"}, \
    {LINK_FIELD(tag, "table", spawn.table, table_spec, "table"), \
     .help = "a table to roll on, instead of one entity"}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

enum kind_id {
    KIND_ENTITY,
    KIND_TABLE,
    KIND_TERRAIN,
    KIND_THEME,
    KIND_PREFAB,
    KIND_FLOOR,
    KIND_MODE,
    KIND_PRESET,
    KIND_HARM,
    KIND_RULES,
    KINDS,
};

extern const struct kind sg_entity_kind, sg_table_kind, sg_terrain_kind, sg_theme_kind,
    sg_prefab_kind, sg_floor_kind, sg_mode_kind, sg_preset_kind, sg_harm_kind, sg_rules_kind;
extern const struct kind *const sg_kinds[KINDS];

/* By element name, in any letter case; KINDS if there is none. */
enum kind_id sg_kind_named(const char *name);

/* The attributes that every blueprint has. */
struct blueprint_header {
    const char *name;
    struct name_list inherits;
    bool merge, replace, abstract;
};

extern const struct form sg_header_form;

/* A part, as an element of an entity. */
struct form sg_part_form(const struct part_type *part);

/* Adds what a field accepts and what it is if not given: "true or false; default false". */
void sg_field_print_usage(const struct field *field, struct text *out);

/* Where a field's value lies in a record. */
static inline void *sg_field_in(const struct field *field, const void *record)
{
    return (char *)record + field->offset;
}

#endif
