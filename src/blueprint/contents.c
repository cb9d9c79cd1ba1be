#include "blueprint/contents.h"

#include "base/number.h"

/* What is being put into one holder. */
struct load {
    VEC(const struct prototype *) certain;
    VEC(struct loot_spec) loot;
    struct extent extent;
};

/* Counts stop just past the limit, so they cannot overflow. */
static struct extent repeated(struct extent extent, int times)
{
    return (struct extent){sg_min(sg_max(extent.count, 1) * times, MOST_SPAWNED + 1), extent.depth};
}

struct extent sg_extent_sum(struct extent a, struct extent b)
{
    return (struct extent){sg_min(a.count + b.count, MOST_SPAWNED + 1), sg_max(a.depth, b.depth)};
}

struct extent sg_spawn_extent(struct loader *loader, struct spawn_spec spawn, int times,
                              struct origin origin)
{
    struct blueprint *target = spawn.thing ? sg_loader_find(loader, KIND_ENTITY, spawn.thing->name)
                               : spawn.table ? sg_loader_find(loader, KIND_TABLE, spawn.table->name)
                                             : NULL;
    if (!target || !sg_loader_may_follow(loader, target, origin, "containment"))
        return repeated((struct extent){0}, times);
    sg_loader_build(loader, target);
    return repeated((struct extent){target->extent.count, target->extent.depth + 1}, times);
}

struct extent sg_extent_check(struct loader *loader, const struct recipe *recipe,
                              struct extent extent)
{
    const char *name = recipe->blueprint->name;
    if (extent.count > MOST_SPAWNED)
        sg_diagnose(loader, recipe->origin,
                    "\"%s\" can make too many entities; the limit is %d from one spawn", name,
                    MOST_SPAWNED);
    else if (extent.depth > DEEPEST_NESTING)
        sg_diagnose(loader, recipe->origin,
                    "the containment of \"%s\" is too deep; the limit is %d levels", name,
                    DEEPEST_NESTING);
    else
        return extent;
    return (struct extent){0};
}

static struct load begin_load(const struct entity_spec *holder)
{
    struct load load = {0};
    VEC_COPY(load.certain, holder->prototype.holds);
    VEC_COPY(load.loot, holder->loot);
    return load;
}

static struct extent end_load(struct loader *loader, struct load *load, struct entity_spec *holder)
{
    holder->prototype.holds.count = load->certain.count;
    holder->prototype.holds.items =
        sg_pool_copy(loader->pool, load->certain.items,
                     (size_t)load->certain.count * sizeof *load->certain.items);
    holder->loot.count = load->loot.count;
    holder->loot.items = sg_pool_copy(loader->pool, load->loot.items,
                                      (size_t)load->loot.count * sizeof *load->loot.items);
    VEC_FREE(load->certain);
    VEC_FREE(load->loot);
    return load->extent;
}

static void add_clause(struct loader *loader, const struct clause *clause, struct load *load);

/* A <holds> inside a <holds> makes an unnamed copy of the entity with those extra contents. */
static struct extent add_nested(struct loader *loader, const struct clause *clause,
                                struct holding *holding)
{
    if (holding->spawn.table)
        sg_diagnose(loader, clause->origin, "<holds> of a table cannot have more inside it");
    if (!holding->spawn.thing)
        return (struct extent){0};
    struct entity_spec *variant = sg_pool_copy(loader->pool, holding->spawn.thing, sizeof *variant);
    holding->spawn.thing = &variant->thing;
    sg_loader_spend(loader, variant->prototype.holds.count + variant->loot.count, clause->origin);
    struct load load = begin_load(variant);
    EACH (inner, clause->children)
        add_clause(loader, inner, &load);
    struct extent extent = end_load(loader, &load, variant);
    return (struct extent){extent.count, extent.depth + 1};
}

static void add_clause(struct loader *loader, const struct clause *clause, struct load *load)
{
    struct holding holding = {.chance = 100};
    sg_clause_fill(loader, clause, &holding);
    if (!sg_loader_spend(loader, holding.count, clause->origin))
        return;
    struct extent one = sg_spawn_extent(loader, holding.spawn, 1, clause->origin);
    if (clause->children.count)
        one = sg_extent_sum(one, add_nested(loader, clause, &holding));
    load->extent = sg_extent_sum(load->extent, repeated(one, holding.count));

    const struct entity_spec *entity = (const struct entity_spec *)holding.spawn.thing;
    if (!entity || holding.chance < 100)
        VEC_PUSH(load->loot, (struct loot_spec){holding.spawn, holding.count, holding.chance});
    else
        for (int i = 0; i < holding.count; i++)
            VEC_PUSH(load->certain, &entity->prototype);
}

struct extent sg_contents_add(struct loader *loader, const struct recipe *recipe,
                              const struct form *form, struct entity_spec *holder)
{
    struct load load = begin_load(holder);
    EACH (clause, recipe->clauses)
        if ((*clause)->form == form)
            add_clause(loader, *clause, &load);
    return end_load(loader, &load, holder);
}
