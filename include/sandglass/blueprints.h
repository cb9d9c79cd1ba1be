/* The content of a game, loaded from XML. It never changes, so many games can share it. */
#ifndef SANDGLASS_BLUEPRINTS_H
#define SANDGLASS_BLUEPRINTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <sandglass/faults.h>

#pragma GCC visibility push(default)

struct sg_blueprints;

/* Rules are numbered from 1, which is release 1's content and behaviour. All stay playable. */
enum { SG_NEWEST_RULES = 2 };

/* Loads the stock blueprints of the newest rules, then each path (a file or a folder) over them.
 * Returns NULL, with every fault added to `faults`, if anything is wrong. */
struct sg_blueprints *sg_blueprints_load(const char *const *paths, int path_count,
                                         struct sg_faults *faults);

/* The same for the given rules. */
struct sg_blueprints *sg_blueprints_load_rules(int rules, const char *const *paths, int path_count,
                                               struct sg_faults *faults);

int sg_blueprints_rules(const struct sg_blueprints *blueprints);

/* Packs every source that was loaded, stock ones too, into `*size` bytes for the caller to free. */
char *sg_blueprints_save(const struct sg_blueprints *blueprints, size_t *size);

/* Loads what sg_blueprints_save() packed, in this release or an earlier one. NULL on a fault. */
struct sg_blueprints *sg_blueprints_restore(const char *bytes, size_t size,
                                            struct sg_faults *faults);

/* Free the games that use them first. Accepts NULL. */
void sg_blueprints_free(struct sg_blueprints *blueprints);

/* Whether anything was loaded over the stock blueprints. */
bool sg_blueprints_modded(const struct sg_blueprints *blueprints);

/* A hash of the text of those mods, wherever it was loaded from; 0 if there are none. */
uint64_t sg_blueprints_mods_hash(const struct sg_blueprints *blueprints);

enum sg_attribute { SG_MIGHT, SG_AGILITY, SG_SPIRIT };
enum { SG_ATTRIBUTES = 3 };

/* A mode, a preset, a relic, a feat or a curse, as a menu shows it. The blueprints own the strings.
 */
struct sg_choice {
    const char *name;
    const char *description;
    int points[SG_ATTRIBUTES]; /* a preset's; a custom character spends the same total */
    const char *label;         /* what the player calls it */
};

/* These fill `choice` and return true, until `index` is past the last. The first is the default. */
bool sg_blueprints_mode(const struct sg_blueprints *blueprints, int index,
                        struct sg_choice *choice);
bool sg_blueprints_preset(const struct sg_blueprints *blueprints, int index,
                          struct sg_choice *choice);

/* Likewise, though none is a default. */
bool sg_blueprints_relic(const struct sg_blueprints *blueprints, int index,
                         struct sg_choice *choice);
bool sg_blueprints_feat(const struct sg_blueprints *blueprints, int index,
                        struct sg_choice *choice);

/* The rule that a level of curse, from 1, adds to those below it. A NULL mode is the default. */
bool sg_blueprints_curse(const struct sg_blueprints *blueprints, const char *mode, int level,
                         struct sg_choice *choice);

/* An entity as the default character would find it: a title line, and then a line for each fact.
 * For the caller to free. NULL if there is no such entity. */
char *sg_blueprints_describe(const struct sg_blueprints *blueprints, const char *name);

#pragma GCC visibility pop

#endif
