#include "blueprint/loader.h"

/* Each guess at a misspelt name looks at every blueprint, so their number is limited. */
enum { MOST_NAMES_OFFERED = 2000000 };

struct blueprint *sg_loader_find(const struct loader *loader, enum kind_id kind, const char *name)
{
    const struct catalog *catalog = &loader->catalogs[kind];
    int place = sg_name_index_get(&catalog->index, name);
    return place == NAME_UNKNOWN ? NULL : catalog->all.items[place];
}

const char *sg_loader_meaning(struct loader *loader, enum kind_id kind, const char *name)
{
    const struct blueprint *found = loader->layer ? NULL : sg_loader_find(loader, kind, name);
    return found && found->stock_namesake ? found->stock_namesake->name : name;
}

const struct form *sg_loader_part(const struct loader *loader, const char *name)
{
    int place = sg_name_index_get(&loader->part_index, name);
    return place == NAME_UNKNOWN ? NULL : &loader->part_forms.items[place];
}

struct blueprint *sg_loader_expect(struct loader *loader, enum kind_id kind, const char *name,
                                   struct origin origin, const char *where)
{
    struct blueprint *found = sg_loader_find(loader, kind, name);
    if (found)
        return found;
    struct guess guess = {.wrong = name};
    if (loader->names_offered < MOST_NAMES_OFFERED) {
        loader->names_offered += loader->catalogs[kind].all.count;
        EACH (blueprint, loader->catalogs[kind].all)
            sg_guess_offer(&guess, (*blueprint)->name);
    }
    struct text namesake = {0};
    for (enum kind_id other = 0; other < KINDS && !namesake.length; other++)
        if (sg_loader_find(loader, other, name))
            sg_text_add(&namesake, "; there is only the %s of that name",
                        sg_kinds[other]->form.name);
    sg_diagnose_guessing(loader, origin, &guess, sg_text_string(&namesake),
                         "unknown %s \"%s\" in %s", sg_kinds[kind]->form.name, name, where);
    sg_text_free(&namesake);
    return NULL;
}

bool sg_loader_spend(struct loader *loader, int clauses, struct origin origin)
{
    if (loader->clauses_seen > MOST_CLAUSES)
        return false;
    loader->clauses_seen += clauses;
    if (loader->clauses_seen > MOST_CLAUSES)
        sg_diagnose(loader, origin,
                    "the blueprints are too large once all that they inherit and hold is written "
                    "out; the limit is about %d elements",
                    MOST_CLAUSES / RECORD_COST);
    return loader->clauses_seen <= MOST_CLAUSES;
}

bool sg_loader_may_follow(struct loader *loader, const struct blueprint *next, struct origin origin,
                          const char *relation)
{
    struct text cycle = {0};
    EACH (step, loader->trail)
        if (*step == next || cycle.length)
            sg_text_add(&cycle, "%s -> ", (*step)->name);
    bool too_deep = next->progress != BUILT && loader->trail.count > DEEPEST_NESTING;
    bool allowed = !cycle.length && !too_deep;
    if (cycle.length)
        sg_diagnose(loader, origin, "a cycle of %s: %s%s", relation, cycle.bytes, next->name);
    else if (too_deep)
        sg_diagnose(loader, origin, "the %s of \"%s\" is too deep; the limit is %d levels",
                    relation, loader->trail.items[0]->name, DEEPEST_NESTING);
    sg_text_free(&cycle);
    return allowed;
}

void sg_loader_build(struct loader *loader, struct blueprint *blueprint)
{
    if (blueprint->progress == BUILT || blueprint->orphan)
        return;
    const struct kind *kind = sg_kinds[blueprint->kind];
    struct recipe recipe = sg_inherit_recipe(loader, blueprint);
    if (!blueprint->abstract && loader->clauses_seen <= MOST_CLAUSES) {
        VEC_PUSH(loader->trail, blueprint);
        sg_recipe_fill(loader, &recipe, &kind->form, blueprint->spec);
        kind->finish(loader, &recipe, blueprint->spec);
        loader->trail.count--;
    }
    blueprint->progress = BUILT;
    VEC_FREE(recipe.clauses);
}

static void each_blueprint(struct loader *loader, void (*step)(struct loader *, struct blueprint *))
{
    for (enum kind_id kind = 0; kind < KINDS; kind++)
        EACH (blueprint, loader->catalogs[kind].all)
            step(loader, *blueprint);
}

bool sg_loader_run(struct loader *loader, struct sg_faults *faults)
{
    EACH (part, loader->registry->parts) {
        sg_name_index_put(&loader->part_index, (*part)->name, loader->part_forms.count);
        VEC_PUSH(loader->part_forms, sg_part_form(*part));
    }
    if (sg_declare_all(loader)) {
        EACH (declaration, loader->declarations)
            sg_clause_read(loader, *declaration);
        each_blueprint(loader, sg_merges_order);
        each_blueprint(loader, sg_inherit_link);
        each_blueprint(loader, sg_loader_build);
    }
    sg_diagnostics_report(&loader->diagnostics, faults);
    return !loader->diagnostics.count;
}

void sg_loader_free(struct loader *loader)
{
    for (struct catalog *catalog = loader->catalogs; catalog < loader->catalogs + KINDS;
         catalog++) {
        EACH (blueprint, catalog->all)
            VEC_FREE((*blueprint)->parents);
        VEC_FREE(catalog->all);
        sg_name_index_free(&catalog->index);
    }
    VEC_FREE(loader->part_forms);
    for (int i = 0; i < DEFAULTS_LISTS; i++)
        VEC_FREE(loader->defaults[i]);
    sg_name_index_free(&loader->part_index);
    VEC_FREE(loader->declarations);
    VEC_FREE(loader->trail);
    VEC_FREE(loader->diagnostics);
    VEC_FREE(loader->warnings);
    sg_pool_free(&loader->scratch);
}
