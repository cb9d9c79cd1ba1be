#include "ecs/field.h"

#include <assert.h>

#include "base/hash.h"
#include "base/names.h"
#include "ecs/entity.h"

/* NOLINTNEXTLINE(bugprone-macro-parentheses): a type cannot stand in parentheses */
#define VALUE(type) (*(type const *)((const char *)record + field->offset))

const char *const sg_color_names[] = {"plain",   "sand",  "stone", "water",  "gold",
                                      "plant",   "clay",  "fire",  "blood",  "venom",
                                      "crystal", "magic", "bone",  "shadow", NULL};

const struct field *sg_field_find(field_table fields, const char *name)
{
    EACH (field, fields)
        if (sg_same_name(field->name, name))
            return field;
    return NULL;
}

void sg_fields_reset(field_table fields, void *record, struct pool *strings)
{
    struct text diagnostic = {0};
    EACH (field, fields)
        if (field->initial)
            sg_field_parse(field, record, field->initial, strings, &diagnostic);
    assert(!diagnostic.length && "a default must be a valid value");
    sg_text_free(&diagnostic);
}

static void print_subject(const struct entity *entity, struct text *out)
{
    if (entity)
        sg_text_add(out, "%s#%d", entity->prototype->name, entity->id.number);
}

void sg_field_print(const struct field *field, const void *record, struct text *out)
{
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_ENTITY:
        sg_text_add_int(out, VALUE(int));
        break;
    case FIELD_BOOL:
        sg_text_add(out, "%s", VALUE(bool) ? "true" : "false");
        break;
    case FIELD_GLYPH:
        sg_text_add_bytes(out, &VALUE(char), VALUE(char) != '\0');
        break;
    case FIELD_CHOICE:
        sg_text_add(out, "%s", field->choices[VALUE(unsigned)]);
        break;
    case FIELD_TEXT:
    case FIELD_NAME:
        sg_text_add(out, "%s", VALUE(const char *) ? VALUE(const char *) : "");
        break;
    case FIELD_NAMES:
        for (int i = 0; i < VALUE(struct name_list).count; i++)
            sg_text_add(out, "%s%s", i ? ", " : "", VALUE(struct name_list).items[i]);
        break;
    case FIELD_POINT:
        sg_text_add(out, "%d,%d", VALUE(struct sg_point).x, VALUE(struct sg_point).y);
        break;
    case FIELD_CELLS:
        for (int i = 0; i < VALUE(struct cell_list).count; i++) {
            struct sg_point cell = VALUE(struct cell_list).items[i];
            sg_text_add(out, "%s%d,%d", i ? " " : "", cell.x, cell.y);
        }
        break;
    case FIELD_SUBJECT:
        print_subject(VALUE(struct entity *), out);
        break;
    }
}

void sg_field_print_type(const struct field *field, struct text *out)
{
    switch (field->kind) {
    case FIELD_INT:
        sg_text_add(out, "a whole number from %d to %d", field->least, field->most);
        break;
    case FIELD_BOOL:
        sg_text_add(out, "true or false");
        break;
    case FIELD_GLYPH:
        sg_text_add(out, "one printable ASCII character");
        break;
    case FIELD_CHOICE:
        for (const char *const *choice = field->choices; *choice; choice++)
            sg_text_add(out, "%s%s",
                        choice == field->choices ? ""
                        : choice[1]              ? ", "
                                                 : " or ",
                        *choice);
        break;
    case FIELD_TEXT:
        sg_text_add(out, "text of up to %d bytes without control characters", LONGEST_TEXT);
        break;
    case FIELD_NAME:
        sg_text_add(out, "the name of one %s", field->refers);
        break;
    case FIELD_NAMES:
        sg_text_add(out, "up to %d %s names with commas between", MOST_NAMES, field->refers);
        break;
    case FIELD_ENTITY:
    case FIELD_SUBJECT:
        sg_text_add(out, "an entity in play");
        break;
    case FIELD_POINT:
        sg_text_add(out, "a cell, as X,Y");
        break;
    case FIELD_CELLS:
        sg_text_add(out, "up to %d cells, as X,Y with spaces between", MOST_CELLS);
        break;
    }
}

static uint64_t hash_point(uint64_t hash, struct sg_point point)
{
    return sg_hash_number(sg_hash_number(hash, (uint64_t)point.x), (uint64_t)point.y);
}

uint64_t sg_field_hash(uint64_t hash, const struct field *field, const void *record)
{
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_ENTITY:
    case FIELD_CHOICE:
        return sg_hash_number(hash, (uint64_t)VALUE(int));
    case FIELD_BOOL:
    case FIELD_GLYPH:
        return sg_hash_number(hash, VALUE(unsigned char));
    case FIELD_TEXT:
    case FIELD_NAME:
        return sg_hash_string(hash, VALUE(const char *));
    case FIELD_NAMES:
        EACH (name, VALUE(struct name_list))
            hash = sg_hash_string(hash, *name);
        return sg_hash_number(hash, 0);
    case FIELD_POINT:
        return hash_point(hash, VALUE(struct sg_point));
    case FIELD_CELLS:
        EACH (cell, VALUE(struct cell_list))
            hash = hash_point(hash, *cell);
        return sg_hash_number(hash, 0);
    case FIELD_SUBJECT:
        break;
    }
    const struct entity *subject = VALUE(struct entity *);
    return sg_hash_number(hash, subject ? (uint64_t)subject->id.number : 0);
}

uint64_t sg_field_hash_state(uint64_t hash, const struct field *field, const void *record,
                             const void *usual)
{
    if (field->always_hashed)
        return sg_field_hash(hash, field, record);
    return sg_field_same(field, record, usual)
               ? hash
               : sg_field_hash(sg_hash_string(hash, field->name), field, record);
}

uint64_t sg_fields_hash(uint64_t hash, field_table fields, const void *record, const void *usual)
{
    EACH (field, fields)
        if (field->state)
            hash = sg_field_hash_state(hash, field, record, usual);
    return hash;
}

bool sg_field_same(const struct field *field, const void *record, const void *other)
{
    /* Every command asks this of nearly all the state, most of which is numbers and flags. */
    const char *theirs = (const char *)other + field->offset;
    if (field->kind == FIELD_INT || field->kind == FIELD_ENTITY)
        return memcmp(&VALUE(int), theirs, sizeof(int)) == 0;
    if (field->kind == FIELD_BOOL)
        return VALUE(char) == *theirs;
    return sg_field_hash(HASH_START, field, record) == sg_field_hash(HASH_START, field, other);
}
