/* Inheritance. Each ancestor applies once, after its own ancestors and in the order of `inherits`,
 * so a base that two mixins share neither undoes the first of them nor doubles its contents. */
#include "base/number.h"
#include "blueprint/loader.h"

static bool adopt(struct loader *loader, struct blueprint *heir, const char *name,
                  const struct declaration *by)
{
    struct origin origin = by->clause.origin;
    loader->layer = by->layer;
    struct blueprint *parent = sg_loader_expect(
        loader, heir->kind, sg_loader_meaning(loader, heir->kind, name), origin, "inherits");
    if (!parent || !sg_loader_may_follow(loader, parent, origin, "inheritance"))
        return false;
    sg_inherit_link(loader, parent);
    if (parent->orphan)
        return false;
    if (parent->generation == DEEPEST_NESTING) {
        sg_diagnose(loader, origin, "the inheritance of \"%s\" is too deep; the limit is %d levels",
                    heir->name, DEEPEST_NESTING);
        return false;
    }
    heir->generation = sg_max(heir->generation, parent->generation + 1);
    VEC_PUSH(heir->parents, parent);
    return true;
}

void sg_inherit_link(struct loader *loader, struct blueprint *blueprint)
{
    if (blueprint->progress != DECLARED)
        return;
    VEC_PUSH(loader->trail, blueprint);
    for (const struct declaration *each = blueprint->definition; each; each = each->next)
        EACH (name, each->header.inherits)
            blueprint->orphan |= !adopt(loader, blueprint, *name, each);
    loader->trail.count--;
    blueprint->progress = LINKED;
}

static void drop_alike(struct loader *loader, struct recipe *recipe, const struct clause *clause)
{
    if (!sg_loader_spend(loader, recipe->clauses.count, clause->origin))
        return;
    int kept = 0;
    EACH (earlier, recipe->clauses)
        if ((*earlier)->form != clause->form || !sg_clauses_alike(*earlier, clause))
            recipe->clauses.items[kept++] = *earlier;
    recipe->clauses.count = kept;
}

/* Whether the recipe has such an element or ever had one: two mods may remove the same thing. */
static bool was_given(struct loader *loader, const struct recipe *recipe,
                      const struct clause *removal)
{
    EACH (clause, recipe->clauses) {
        if (!sg_loader_spend(loader, (*clause)->children.count, removal->origin))
            return true;
        EACH (child, (*clause)->children)
            if (!child->removal && sg_clauses_alike(child, removal))
                return true;
    }
    return false;
}

static void remove_alike(struct loader *loader, struct recipe *recipe, const struct clause *removal)
{
    const struct blueprint *owner = removal->owner;
    drop_alike(loader, recipe, removal);
    /* A mixin removes from whatever it is mixed with, which need not have the thing. */
    if (owner != recipe->blueprint || owner->abstract || was_given(loader, recipe, removal))
        return;
    struct guess guess = {.wrong = removal->key};
    EACH (clause, recipe->clauses)
        if (removal->key && (*clause)->form == removal->form && (*clause)->key)
            sg_guess_offer(&guess, (*clause)->key);
    sg_diagnose_guessing(loader, removal->origin, &guess, "", "\"%s\" has no <%s>%s%s to remove",
                         owner->name, removal->form->name, removal->key ? " " : "",
                         removal->key ? removal->key : "");
}

static void apply(struct loader *loader, struct recipe *recipe, const struct clause *top)
{
    if (!sg_loader_spend(loader, 1 + top->children.count, recipe->origin))
        return;
    VEC_PUSH(recipe->clauses, top);
    EACH (child, top->children)
        if (child->removal)
            remove_alike(loader, recipe, child);
    EACH (child, top->children) {
        if (child->removal)
            continue;
        if (child->form->picture)
            sg_loader_spend(loader, (int)strlen(child->text) / 4, child->origin);
        if (child->form->joining == JOIN_REPLACE)
            drop_alike(loader, recipe, child);
        VEC_PUSH(recipe->clauses, child);
    }
}

static void take_in(struct loader *loader, struct recipe *recipe, struct blueprint *blueprint)
{
    if (blueprint->stamp == loader->stamp ||
        !sg_loader_spend(loader, blueprint->parents.count, recipe->origin))
        return;
    blueprint->stamp = loader->stamp;
    EACH (parent, blueprint->parents)
        take_in(loader, recipe, *parent);
    for (const struct declaration *each = blueprint->definition; each; each = each->next)
        apply(loader, recipe, &each->clause);
}

struct recipe sg_inherit_recipe(struct loader *loader, struct blueprint *blueprint)
{
    struct recipe recipe = {.blueprint = blueprint, .origin = blueprint->definition->clause.origin};
    loader->stamp++;
    take_in(loader, &recipe, blueprint);
    return recipe;
}
