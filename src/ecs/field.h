/* Field tables: C's stand-in for reflection. Loading, checking, saving, hashing, tracing, the
 * schema and the manual all read these rows, and know no struct by name. */
#ifndef SG_ECS_FIELD_H
#define SG_ECS_FIELD_H

#include <stdint.h>

#include "base/pool.h"
#include "base/text.h"
#include "base/vec.h"
#include "grid/point.h"

struct entity;

/* How a part remembers an entity, which may be gone by the time it looks. 0 is nobody. */
typedef struct {
    int number;
} entity_id;

enum { MOST_NAMES = 16, MOST_CELLS = 40, LONGEST_TEXT = 1000 };

/* The names lie in a pool, and never change. */
struct name_list {
    const char *const *items;
    int count;
};

/* Cells change in play, so they are stored in place, and copying a part is a plain copy. */
struct cell_list {
    int count;
    struct sg_point items[MOST_CELLS];
};

enum field_kind {
    FIELD_INT,
    FIELD_BOOL,
    FIELD_GLYPH,   /* char: printable ASCII */
    FIELD_CHOICE,  /* an enum, spelt as one of `choices` */
    FIELD_TEXT,    /* const char *: plain text, NULL if empty */
    FIELD_NAME,    /* const char *: a blueprint of the kind that `refers` names, or NULL */
    FIELD_NAMES,   /* struct name_list: such blueprints, with commas between */
    FIELD_ENTITY,  /* entity_id */
    FIELD_POINT,   /* struct sg_point: "X,Y" */
    FIELD_CELLS,   /* struct cell_list: points with spaces between */
    FIELD_SUBJECT, /* struct entity *: in events only, and never parsed */
};

struct field {
    const char *name;
    enum field_kind kind;
    size_t offset;
    int least, most;
    const char *const *choices; /* ends with NULL */
    const char
        *refers;  /* an element name, "entity" or "table"; or a kind of word, "tag" or "signal" */
    bool defines; /* it brings that word into being, where other fields only look for it */
    const char *initial; /* the default, spelt as in XML; NULL for all zeroes */
    const char *help;
    const char *not_below; /* another int field of the same table that must not exceed this one */
    bool required;         /* a blueprint must set it */
    bool state;            /* changes in play: it is saved, but not offered to blueprints */
    bool always_hashed;    /* see RELEASE_1_STATE */
};

/* State is hashed only where it differs from its default, so that a new field leaves the hashes of
 * stored runs as they are. Release 1 hashed its fields always. Never mark a new field with this. */
#define RELEASE_1_STATE .state = true, .always_hashed = true

typedef SPAN(struct field) field_table;

/* Each of these begins a row, and fails to compile if the member has another type:
 *     {INT_FIELD(lock, seconds, 0, 600), .initial = "8", .help = "..."} */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): types and tags cannot stand in parentheses */
#define FIELD_OF(tag, member, type, field_kind) \
    .name = #member, .kind = field_kind, \
    .offset = _Generic(((struct tag *)0)->member, type: offsetof(struct tag, member))
#define INT_FIELD(tag, member, from, to) \
    FIELD_OF(tag, member, int, FIELD_INT), .least = (from), .most = (to)
#define BOOL_FIELD(tag, member)   FIELD_OF(tag, member, bool, FIELD_BOOL)
#define GLYPH_FIELD(tag, member)  FIELD_OF(tag, member, char, FIELD_GLYPH)
#define TEXT_FIELD(tag, member)   FIELD_OF(tag, member, const char *, FIELD_TEXT)
#define ENTITY_FIELD(tag, member) FIELD_OF(tag, member, entity_id, FIELD_ENTITY)
#define POINT_FIELD(tag, member)  FIELD_OF(tag, member, struct sg_point, FIELD_POINT)
#define CELLS_FIELD(tag, member)  FIELD_OF(tag, member, struct cell_list, FIELD_CELLS)
#define CHOICE_FIELD(tag, member, names) \
    FIELD_OF(tag, member, unsigned, FIELD_CHOICE), .choices = (names)
#define NAME_FIELD(tag, member, element) \
    FIELD_OF(tag, member, const char *, FIELD_NAME), .refers = (element)
#define NAMES_FIELD(tag, member, element) \
    FIELD_OF(tag, member, struct name_list, FIELD_NAMES), .refers = (element)
#define SUBJECT_FIELD(tag, member) \
    .name = #member, .kind = FIELD_SUBJECT, \
    .offset = _Generic(((struct tag *)0)->member, struct entity *: offsetof(struct tag, member), \
                       const struct entity *: offsetof(struct tag, member))
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

/* The spellings of enum sg_color, and then NULL. */
extern const char *const sg_color_names[SG_COLORS + 1];

/* In any letter case; NULL if there is none. */
const struct field *sg_field_find(field_table fields, const char *name);

/* Gives every field of a zeroed record its default. */
void sg_fields_reset(field_table fields, void *record, struct pool *strings);

/* Sets a field from its spelling; spaces around it, and the case of words, do not matter. On bad
 * input it leaves the record alone, adds "expected ..." to `diagnostic` and returns false. */
bool sg_field_parse(const struct field *field, void *record, const char *spelling,
                    struct pool *strings, struct text *diagnostic);

/* Adds the spelling that sg_field_parse() reads back. */
void sg_field_print(const struct field *field, const void *record, struct text *out);

/* Adds what the field accepts, such as "a whole number from 0 to 600". */
void sg_field_print_type(const struct field *field, struct text *out);

uint64_t sg_field_hash(uint64_t hash, const struct field *field, const void *record);
/* Hashes a piece of state, whose default is in `usual`. */
uint64_t sg_field_hash_state(uint64_t hash, const struct field *field, const void *record,
                             const void *usual);

/* The same for all the state of a record. */
uint64_t sg_fields_hash(uint64_t hash, field_table fields, const void *record, const void *usual);

bool sg_field_same(const struct field *field, const void *record, const void *other);

#endif
