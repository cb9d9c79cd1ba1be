/* A hash of what the blueprints say. File names, layout, comments and letter case do not count.
 * Saves hold its values, so it can never change. */
#include "base/hash.h"
#include "blueprint/loader.h"

static uint64_t hash_picture(uint64_t hash, const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text > ' ')
            hash = sg_hash_number(hash, (unsigned char)*text);
    return hash;
}

/* A sum, so that the order of a field table does not count. */
void sg_fingerprint_value(struct clause *clause, const struct field *field)
{
    clause->values += sg_field_hash(sg_hash_string(HASH_START, field->name), field, clause->record);
}

static uint64_t hash_clause(uint64_t hash, const struct clause *clause)
{
    hash = sg_hash_string(sg_hash_number(hash, clause->removal), clause->form->name);
    if (clause->removal)
        return sg_hash_string(hash, clause->key);
    hash = hash_picture(sg_hash_number(hash, clause->values), clause->text);
    EACH (child, clause->children)
        hash = hash_clause(hash, child);
    return sg_hash_number(hash, (uint64_t)clause->children.count);
}

static uint64_t hash_blueprint(const struct blueprint *blueprint)
{
    uint64_t hash =
        sg_hash_string(sg_hash_number(HASH_START, blueprint->abstract), blueprint->name);
    EACH (parent, blueprint->parents)
        hash = sg_hash_string(hash, (*parent)->name);
    for (const struct declaration *each = blueprint->definition; each; each = each->next)
        hash = hash_clause(hash, &each->clause);
    return sg_hash_mix(hash);
}

uint64_t sg_loader_fingerprint(const struct loader *loader)
{
    uint64_t sum = 0;
    for (enum kind_id kind = 0; kind < KINDS; kind++)
        EACH (blueprint, loader->catalogs[kind].all)
            sum += hash_blueprint(*blueprint);
    return sum;
}
