/* From files to named blueprints: who defines each, and who patches it. */
#include <limits.h>

#include "base/hash.h"
#include "blueprint/loader.h"
#include "blueprint/xml_pack.h"

static const struct xml_element *parse(struct loader *loader, const struct source *source)
{
    /* Specs keep their origins, and so the path. */
    const char *path = sg_pool_string(loader->pool, source->path);
    struct xml_error error = {0};
    const struct xml_element *root =
        source->tree ? sg_xml_unpack(path, source->tree, &loader->scratch)
                     : sg_xml_read(path, source->bytes, source->size, &loader->scratch, &error);
    if (!root) {
        sg_diagnose(loader, error.origin, "%s", error.message);
        return NULL;
    }
    if (!sg_same_name(root->name, "blueprints")) {
        sg_diagnose(loader, root->origin, "the outermost element is <%.64s>; expected <blueprints>",
                    root->name);
        return NULL;
    }
    EACH (attribute, root->attributes)
        sg_diagnose(loader, attribute->origin,
                    "unknown attribute \"%.64s\"; <blueprints> takes none", attribute->name);
    sg_refuse_text(loader, root);
    return root;
}

static void unknown_kind(struct loader *loader, const struct xml_element *element)
{
    struct guess guess = {.wrong = element->name};
    struct text expected = {0};
    for (enum kind_id kind = 0; kind < KINDS; kind++) {
        sg_guess_offer(&guess, sg_kinds[kind]->form.name);
        sg_text_add(&expected, "%s%s", kind ? ", " : "; expected one of ",
                    sg_kinds[kind]->form.name);
    }
    sg_diagnose_guessing(loader, element->origin, &guess, expected.bytes, "unknown element <%.64s>",
                         element->name);
    sg_text_free(&expected);
}

static struct blueprint_header read_header(struct loader *loader, const struct xml_element *element)
{
    struct blueprint_header header = {0};
    bool sound = true;
    EACH (field, sg_header_form.fields) {
        const char *value = sg_xml_attribute(element, field->name);
        if (value && !sg_attribute_parse(loader, element, field, value, &header))
            sound = false;
    }
    if (!header.name && sound)
        sg_diagnose(loader, element->origin, "<%s> needs a name", element->name);
    if (header.name && (strlen(header.name) > LONGEST_NAME || strchr(header.name, ',')))
        sg_diagnose(loader, element->origin,
                    "bad name \"%.64s\": expected up to %d bytes, with no comma", header.name,
                    LONGEST_NAME);
    return header;
}

static uint64_t hash_element(uint64_t hash, const struct xml_element *element)
{
    EACH (attribute, element->attributes)
        hash = sg_hash_string(sg_hash_string(hash, attribute->name), attribute->value);
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        hash = hash_element(sg_hash_string(hash, child->name), child);
    return hash;
}

static void note(struct loader *loader, const struct xml_element *element, int layer)
{
    enum kind_id kind = sg_kind_named(element->name);
    if (kind == KINDS) {
        unknown_kind(loader, element);
        return;
    }
    struct declaration *declaration = sg_pool_alloc(&loader->scratch, 1, sizeof *declaration);
    *declaration = (struct declaration){element,
                                        kind,
                                        layer,
                                        read_header(loader, element),
                                        .position = loader->declarations.count,
                                        .hash = (uint64_t)loader->declarations.count};
    if (declaration->header.merge)
        declaration->hash = hash_element(HASH_START, element);
    if (kind == KIND_RULES && !layer && sg_xml_attribute(element, "number"))
        sg_attribute_parse(loader, element,
                           &(struct field){"number", FIELD_INT, .least = 1, .most = INT_MAX},
                           sg_xml_attribute(element, "number"), &loader->stock_rules);
    VEC_PUSH(loader->declarations, declaration);
}

static struct blueprint *add_blueprint(struct loader *loader, enum kind_id kind, const char *name)
{
    struct catalog *catalog = &loader->catalogs[kind];
    struct blueprint *blueprint = sg_pool_alloc(&loader->scratch, 1, sizeof *blueprint);
    *blueprint = (struct blueprint){.name = name, .kind = kind};
    sg_name_index_put(&catalog->index, name, catalog->all.count);
    VEC_PUSH(catalog->all, blueprint);
    return blueprint;
}

/* A mod cannot have meant to replace a stock blueprint that came after it was written. */
static bool is_name_clash(const struct loader *loader, const struct blueprint *old,
                          const struct declaration *declaration)
{
    return !old->definition->layer && declaration->layer && loader->stock_rules > 1 &&
           !declaration->header.replace && old->kind != KIND_RULES &&
           !sg_is_release_1_name(old->kind, old->name);
}

/* The stock's blueprint lives on under a longer name, and the mod gets a new one. */
static struct blueprint *yield_name(struct loader *loader, struct blueprint *stock,
                                    const struct declaration *declaration)
{
    struct name_index *index = &loader->catalogs[stock->kind].index;
    int place = sg_name_index_get(index, stock->name);
    char *longer = sg_format(STOCK_PREFIX "%s", stock->name);
    stock->name = sg_pool_string(loader->pool, longer);
    free(longer);
    sg_name_index_put(index, stock->name, place);
    sg_warn(
        loader, declaration->element->origin,
        "the stock also has %s \"%s\", and keeps it as \"%s\"; to replace it, say replace=\"true\"",
        sg_kinds[stock->kind]->form.name, declaration->header.name, stock->name);
    struct blueprint *own = add_blueprint(loader, stock->kind, declaration->header.name);
    own->stock_namesake = stock;
    return own;
}

static void define(struct loader *loader, struct declaration *declaration)
{
    const char *name = declaration->header.name, *kind = sg_kinds[declaration->kind]->form.name;
    struct origin origin = declaration->element->origin;
    struct blueprint *blueprint = sg_loader_find(loader, declaration->kind, name);
    if (!blueprint) {
        blueprint = add_blueprint(loader, declaration->kind, name);
        if (declaration->header.replace)
            sg_warn(loader, origin, "there is no %s \"%s\" to replace", kind, name);
    } else if (is_name_clash(loader, blueprint, declaration)) {
        blueprint = yield_name(loader, blueprint, declaration);
    } else if (blueprint->definition->layer != declaration->layer) {
        struct origin old = blueprint->definition->element->origin;
        sg_warn(loader, origin, "%s \"%s\" replaces the one at %s:%d", kind, name, old.file,
                old.line);
        blueprint->replaced = true;
    } else if (blueprint->replaced && blueprint->definition->element->origin.file != origin.file) {
        struct origin loser = blueprint->definition->element->origin;
        sg_warn(
            loader, origin,
            "two files replace %s \"%s\": this one wins over the one at %s:%d, by file name order",
            kind, name, loser.file, loser.line);
    } else {
        struct origin first = blueprint->definition->element->origin;
        sg_diagnose(loader, origin,
                    "%s \"%s\" is defined twice, first at %s:%d; rename one, or patch it with "
                    "merge=\"true\"",
                    kind, name, first.file, first.line);
        return;
    }
    blueprint->abstract = declaration->header.abstract;
    blueprint->definition = blueprint->last_merge = declaration;
    declaration->clause.owner = blueprint;
}

static void merge(struct loader *loader, struct declaration *declaration)
{
    struct blueprint *blueprint =
        sg_loader_expect(loader, declaration->kind, declaration->header.name,
                         declaration->element->origin, "a merge");
    if (!blueprint)
        return;
    blueprint->abstract |= declaration->header.abstract;
    blueprint->last_merge = blueprint->last_merge->next = declaration;
    declaration->clause.owner = blueprint;
}

/* Within a layer, definitions come first and then merges; merge.c explains their order. */
static int by_precedence(const void *a, const void *b)
{
    const struct declaration *left = *(struct declaration *const *)a;
    const struct declaration *right = *(struct declaration *const *)b;
    if (left->layer != right->layer)
        return left->layer - right->layer;
    if (left->header.merge != right->header.merge)
        return left->header.merge - right->header.merge;
    return (left->hash > right->hash) - (left->hash < right->hash);
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(struct blueprint *const *)a)->name, (*(struct blueprint *const *)b)->name);
}

/* Every spec exists before any is filled, so that a link may point forward. */
static void allot_specs(struct loader *loader, enum kind_id kind)
{
    struct catalog *catalog = &loader->catalogs[kind];
    if (catalog->all.count)
        qsort(catalog->all.items, (size_t)catalog->all.count, sizeof *catalog->all.items, by_name);
    for (int place = 0, number = 0; place < catalog->all.count; place++) {
        struct blueprint *blueprint = catalog->all.items[place];
        sg_name_index_put(&catalog->index, blueprint->name, place);
        if (blueprint->abstract)
            continue;
        blueprint->number = ++number;
        blueprint->spec = sg_pool_alloc(loader->pool, 1, sg_kinds[kind]->form.size);
        *(const char **)blueprint->spec = blueprint->name;
    }
}

static bool note_all(struct loader *loader)
{
    EACH (source, loader->sources->files) {
        const struct xml_element *root = parse(loader, source);
        for (const struct xml_element *top = root ? root->first_child : NULL; top;
             top = top->next) {
            note(loader, top, source->layer);
            if (loader->declarations.count > MOST_BLUEPRINTS) {
                sg_diagnose(loader, top->origin, "too many blueprints; the limit is %d",
                            MOST_BLUEPRINTS);
                return false;
            }
            if (loader->diagnostics.count > MOST_FAULTS)
                return false;
        }
    }
    return true;
}

bool sg_declare_all(struct loader *loader)
{
    loader->stock_rules = 1;
    if (!note_all(loader))
        return false;
    if (loader->declarations.count)
        qsort(loader->declarations.items, (size_t)loader->declarations.count,
              sizeof *loader->declarations.items, by_precedence);
    EACH (declaration, loader->declarations)
        if ((*declaration)->header.name)
            ((*declaration)->header.merge ? merge : define)(loader, *declaration);
    for (enum kind_id kind = 0; kind < KINDS; kind++)
        allot_specs(loader, kind);
    return true;
}
