/* The relics, feats and curses that blueprints have, for a codex or a menu. */
#include "game/blueprints.h"
#include "game/difficulty.h"
#include "world/ask.h"
#include "world/build.h"

/* Parts answer only in a world, and an empty one will do. */
static struct world *empty_world(const struct library *library)
{
    return sg_world_new(library, sg_grid_new(1, 1));
}

static struct sg_choice choice_of(const struct library *library, const char *name)
{
    struct world *world = empty_world(library);
    struct look_query look = sg_blueprint_look(world, name);
    sg_world_free(world);
    return (struct sg_choice){name, look.description ? look.description : "", .label = look.label};
}

bool sg_blueprints_relic(const struct sg_blueprints *blueprints, int index,
                         struct sg_choice *choice)
{
    const struct library *library = sg_blueprints_library(blueprints);
    const struct entity_spec *spec;
    for (int i = 0; (spec = sg_library_entity_at(library, i)); i++) {
        if (spec->prototype.traits & TRAIT_RELIC && !index--) {
            *choice = choice_of(library, spec->prototype.name);
            return true;
        }
    }
    return false;
}

static struct sg_choice feat_of(const struct library *library, const struct prototype *prototype,
                                const struct group *rule)
{
    struct world *world = empty_world(library);
    struct entity *specimen = sg_entity_new(prototype);
    struct award_query feat = sg_feat_in(world, specimen, rule);
    free(specimen);
    sg_world_free(world);
    return (struct sg_choice){feat.name, feat.description, .label = feat.label};
}

bool sg_blueprints_feat(const struct sg_blueprints *blueprints, int index, struct sg_choice *choice)
{
    const struct library *library = sg_blueprints_library(blueprints);
    const struct entity_spec *spec;
    for (int i = 0; (spec = sg_library_entity_at(library, i)); i++) {
        EACH (rule, spec->prototype.groups) {
            if (sg_table_hears(&rule->table, &sg_award_type) && !index--) {
                *choice = feat_of(library, &spec->prototype, rule);
                return true;
            }
        }
    }
    return false;
}

bool sg_blueprints_curse(const struct sg_blueprints *blueprints, const char *mode, int level,
                         struct sg_choice *choice)
{
    const struct library *library = sg_blueprints_library(blueprints);
    const struct mode_spec *spec =
        mode ? sg_library_mode(library, mode) : sg_library_mode_at(library, 0);
    const struct thing_spec *curse = spec ? sg_curse_at(spec, level) : NULL;
    if (curse)
        *choice = choice_of(library, curse->name);
    return curse;
}
