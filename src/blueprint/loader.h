/* The state of one load, private to this folder. A load goes in four steps:
 *
 *   declare   every file is parsed, and each top element is filed under its blueprint's name;
 *   read      each element becomes a clause, with its values parsed and its references checked;
 *   inherit   a blueprint's clauses and its ancestors' are laid end to end, as its recipe;
 *   build     the recipe fills the spec.
 *
 * No step stops at a fault, so that one run reports them all. */
#ifndef SG_BLUEPRINT_LOADER_H
#define SG_BLUEPRINT_LOADER_H

#include "base/names.h"
#include "blueprint/form.h"
#include "blueprint/source.h"
#include "blueprint/xml.h"
#include "ecs/prototype.h"

enum {
    MOST_BLUEPRINTS = 50000,
    LONGEST_NAME = 64,
    DEEPEST_NESTING = 64, /* of inheritance, and of contents */
    MOST_SPAWNED = 10000,
    MOST_CLAUSES = 40000000, /* visited in one load, since inheritance can multiply a small file */
    RECORD_COST = 20,        /* building a record counts as looking at this many */
    MOST_FAULTS = 10000,
};

#define STOCK_PREFIX "stock:"

/* An element, once it is read. */
struct clause {
    const struct form *form;
    struct blueprint *owner;
    struct origin origin;
    void *record;    /* with names where the spec has links */
    uint64_t given;  /* a bit for each field that it sets */
    uint64_t values; /* their share of the fingerprint */
    bool faulty;     /* an attribute of it was refused, so that its record lacks something */
    bool removal;    /* it is a <remove>, of the elements with this form and key */
    const char *key; /* or NULL */
    const struct field *key_field; /* that gave the key; NULL in a removal */
    const char *text;
    SPAN(struct clause) children;
};

static inline bool sg_clause_gives(const struct clause *clause, const struct field *field)
{
    return clause->given >> (field - clause->form->fields.items) & 1;
}

/* The first field that a clause sets, from this one on; or NULL. */
static inline const struct field *sg_next_given(const struct clause *clause,
                                                const struct field *from)
{
    ptrdiff_t index = from - clause->form->fields.items;
    uint64_t rest = index < MOST_FIELDS ? clause->given >> index : 0;
    return rest ? from + __builtin_ctzll(rest) : NULL;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses */
#define EACH_GIVEN(each, clause)                                                                   \
    for (const struct field *each = sg_next_given(clause, (clause)->form->fields.items); each;     \
         each = sg_next_given(clause, each + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* A top element: a definition, or a merge. */
struct declaration {
    const struct xml_element *element;
    enum kind_id kind;
    int layer;
    struct blueprint_header header;
    int position;  /* among all declarations, by file name and then by line */
    uint64_t hash; /* of a merge's content, by which those of one layer are put in order */
    struct clause clause;
    struct declaration *next; /* the next merge into the same blueprint */
};

/* The most that one spawn of a blueprint can come to. */
struct extent {
    int count, depth;
};

enum progress { DECLARED, LINKED, BUILT };

struct blueprint {
    const char *name;
    enum kind_id kind;
    bool abstract;
    bool replaced; /* a later layer has defined it again */
    struct declaration *definition, *last_merge;
    const struct blueprint *stock_namesake; /* a newer stock blueprint whose name a mod has taken */
    VEC(struct blueprint *) parents;
    int generation; /* the longest way up to an ancestor */
    bool orphan;    /* an ancestor is missing, so that faults found in it would mislead */
    int stamp;      /* the last recipe that took it in */
    enum progress progress;
    void *spec;
    int number; /* from 1, by name, among those of its kind that are not abstract */
    int rank;   /* menus list the lowest first */
    struct extent extent;
};

struct catalog {
    VEC(struct blueprint *) all;
    struct name_index index;
};

struct diagnostic {
    struct origin origin;
    int file_number, number;
    const char *message;
};

typedef VEC(struct diagnostic) diagnostic_list;

/* A record that holds only the defaults of a table of fields. */
struct defaults {
    const struct field *fields;
    const void *record;
    uint64_t initial, checked; /* a bit for each field that has a default, or has a check */
};

typedef VEC(struct defaults) defaults_list;

enum { DEFAULTS_LISTS = 32 };

struct loader {
    const struct sources *sources;
    const struct registry *registry;
    struct pool *pool;   /* for what outlives the load */
    struct pool scratch; /* for the rest */
    VEC(struct form) part_forms;
    struct name_index part_index;
    defaults_list defaults[DEFAULTS_LISTS]; /* of the forms met so far, by first letter */
    VEC(struct declaration *) declarations;
    struct catalog catalogs[KINDS];
    VEC(struct blueprint *) trail; /* the ancestors or the contents that are being followed */
    diagnostic_list diagnostics, warnings;
    int stock_rules; /* the number that the stock's <rules> gives, or 1 */
    int layer;       /* of the declaration whose names are being looked up */
    int stamp, clauses_seen, names_offered;
};

/* A blueprint's clauses in the order they apply, less those that were replaced or removed. */
struct recipe {
    struct blueprint *blueprint;
    struct origin origin;
    VEC(const struct clause *) clauses;
};

/* loader.c. Set `sources`, `registry` and `pool` first. False if there were faults. */
bool sg_loader_run(struct loader *loader, struct sg_faults *faults);
void sg_loader_free(struct loader *loader);
struct blueprint *sg_loader_find(const struct loader *loader, enum kind_id kind, const char *name);
/* The stock's own name for one of its blueprints: "stock:NAME" if a mod has taken NAME. A mod's
 * names, by `loader->layer`, come back as they are. */
const char *sg_loader_meaning(struct loader *loader, enum kind_id kind, const char *name);
const struct form *sg_loader_part(const struct loader *loader, const char *name);
void sg_loader_build(struct loader *loader, struct blueprint *blueprint);

/* Like sg_loader_find(), but reports a fault if there is none. `where` names the attribute. */
struct blueprint *sg_loader_expect(struct loader *loader, enum kind_id kind, const char *name,
                                   struct origin origin, const char *where);

/* Counts clauses against MOST_CLAUSES. False, with one diagnostic, once that is passed. */
bool sg_loader_spend(struct loader *loader, int clauses, struct origin origin);

/* Whether the trail may go on to `next`; if that makes a cycle or is too deep, it reports a fault.
 */
bool sg_loader_may_follow(struct loader *loader, const struct blueprint *next, struct origin origin,
                          const char *relation);

/* diagnostics.c. A fault stops the load from succeeding; a warning is only shown by `check`. */
void sg_warn(struct loader *loader, struct origin origin, const char *format, ...)
    PRINTF_LIKE(3, 4);
void sg_diagnose(struct loader *loader, struct origin origin, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Ends the message with the nearest name, or else with `otherwise`. */
void sg_diagnose_guessing(struct loader *loader, struct origin origin, const struct guess *guess,
                          const char *otherwise, const char *format, ...) PRINTF_LIKE(5, 6);

/* Hands the diagnostics on, by file and line, and each only once. */
void sg_diagnostics_report(diagnostic_list *diagnostics, struct sg_faults *faults);

/* kind_rules.c. The switches, for a kind whose spec depends on one. */
const struct rules_spec *sg_loader_rules(struct loader *loader);

/* kind_harm.c. The list ends with NULL, and the function returns that for any other name. */
extern const char *const sg_built_in_harms[];
const char *sg_built_in_harm(const char *name);

/* parts.c. A prototype with the recipe's parts and rules, and their values. */
void sg_parts_build(struct loader *loader, const struct recipe *recipe,
                    struct prototype *prototype);

/* fingerprint.c */
void sg_fingerprint_value(struct clause *clause, const struct field *field);
uint64_t sg_loader_fingerprint(const struct loader *loader);

/* release_1_names.c */
bool sg_is_release_1_name(enum kind_id kind, const char *name);

/* declare.c. False if there are too many blueprints, or faults, to go on. */
bool sg_declare_all(struct loader *loader);

/* merge.c. Settles which of two merges in one layer wins. */
void sg_merges_order(struct loader *loader, struct blueprint *blueprint);

/* clause.c */
void sg_clause_read(struct loader *loader, struct declaration *declaration);
bool sg_clauses_alike(const struct clause *a, const struct clause *b);
void sg_refuse_text(struct loader *loader, const struct xml_element *element);

/* attribute.c. The first reports a fault of a bad value; the second of all else that can be wrong.
 */
bool sg_attribute_parse(struct loader *loader, const struct xml_element *element,
                        const struct field *field, const char *value, void *record);
void sg_attributes_read(struct loader *loader, const struct xml_element *element,
                        struct clause *clause);

/* inherit.c. The caller frees a recipe's clauses. */
void sg_inherit_link(struct loader *loader, struct blueprint *blueprint);
struct recipe sg_inherit_recipe(struct loader *loader, struct blueprint *blueprint);

/* recipe.c. The last clause of this form that gives the field, or any such clause if `field` is
 * NULL; NULL if there is none. */
const struct clause *sg_recipe_last(const struct recipe *recipe, const struct form *form,
                                    const struct field *field);

/* Whether a clause of this form has a fault, from which others would follow. */
bool sg_recipe_is_faulty(const struct recipe *recipe, const struct form *form);

/* Whether a mod wrote any of it. */
bool sg_recipe_is_modded(const struct recipe *recipe);

/* Where to report a fault in what the clauses of this form come to. */
struct origin sg_recipe_blame(const struct recipe *recipe, const struct form *form);

/* Gives a record its defaults and then what the clauses of this form say, and checks it. */
void sg_recipe_values(struct loader *loader, const struct recipe *recipe, const struct form *form,
                      void *record);

/* These also turn its names into links. */
void sg_recipe_fill(struct loader *loader, const struct recipe *recipe, const struct form *form,
                    void *record);
void sg_clause_fill(struct loader *loader, const struct clause *clause, void *record);

/* A lasting array with one record for each clause of this form. */
void *sg_recipe_list(struct loader *loader, const struct recipe *recipe, const struct form *form,
                     int *count);

/* The same in another pool, for a list that need not last. */
void *sg_recipe_list_in(struct pool *pool, struct loader *loader, const struct recipe *recipe,
                        const struct form *form, int *count);

#endif
