/* Merges of one layer have no order that their author chose, so they must not disagree. */
#include "blueprint/loader.h"

enum stake { ADDS, REMOVES, SETS };

struct claim {
    const struct declaration *by;
    struct origin origin;
    enum stake stake;
};

struct claims {
    struct loader *loader;
    VEC(struct claim) all;
    struct name_index index; /* by what is claimed */
};

/* Takes `subject` over. */
static void claim(struct claims *claims, struct claim next, char *subject)
{
    struct loader *loader = claims->loader;
    const char *key = sg_pool_intern(&loader->scratch, subject, strlen(subject));
    free(subject);
    int place = sg_name_index_get(&claims->index, key);
    const struct claim *last = place == NAME_UNKNOWN ? NULL : &claims->all.items[place];
    if (last && last->by != next.by && last->by->layer == next.by->layer &&
        (next.stake == SETS || next.stake != last->stake))
        sg_diagnose(loader, next.origin,
                    "two merges change %s of \"%s\", here and at %s:%d; keep one, or load it "
                    "from a later path",
                    key, next.by->clause.owner->name, last->origin.file, last->origin.line);
    sg_name_index_put(&claims->index, key, claims->all.count);
    VEC_PUSH(claims->all, next);
}

static void claim_fields(struct claims *claims, const struct declaration *by,
                         const struct clause *clause)
{
    EACH (field, clause->form->fields)
        if (sg_clause_gives(clause, field))
            claim(claims, (struct claim){by, clause->origin, SETS},
                  sg_format("<%s %s>", clause->form->name, field->name));
}

static char *describe(const struct clause *clause)
{
    if (!clause->key)
        return sg_format("<%s>", clause->form->name);
    /* Unlike names, the characters "a" and "A" differ. */
    if (clause->form->fields.items[0].kind == FIELD_GLYPH)
        return sg_format("<%s> %s (character %d)", clause->form->name, clause->key, *clause->key);
    return sg_format("<%s> %s", clause->form->name, clause->key);
}

void sg_merges_check(struct loader *loader, struct blueprint *blueprint)
{
    struct claims claims = {.loader = loader};
    for (const struct declaration *by = blueprint->definition->next; by; by = by->next) {
        if (by->header.inherits.count)
            claim(&claims, (struct claim){by, by->clause.origin, SETS}, sg_format("the mixins"));
        claim_fields(&claims, by, &by->clause);
        EACH (child, by->clause.children) {
            enum stake stake = child->form->joining == JOIN_REPLACE ? SETS : ADDS;
            claim(&claims, (struct claim){by, child->origin, child->removal ? REMOVES : stake},
                  describe(child));
            if (child->form->joining == JOIN_PATCH)
                claim_fields(&claims, by, child);
        }
    }
    VEC_FREE(claims.all);
    sg_name_index_free(&claims.index);
}
