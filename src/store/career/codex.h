/* What a player has met, in any run. The journals are its source. The file `codex` in the player's
 * folder saves reading them all, and outlasts those that are removed. */
#ifndef SG_STORE_CAREER_CODEX_H
#define SG_STORE_CAREER_CODEX_H

#include <stdbool.h>

#include "base/pool.h"
#include "base/vec.h"

enum codex_kind { CODEX_MONSTER, CODEX_RELIC, CODEX_SKILL, CODEX_ITEM };
enum { CODEX_KINDS = CODEX_ITEM + 1 };

/* All zeroes are an empty one. */
struct codex {
    VEC(const char *) names[CODEX_KINDS]; /* of blueprints, in the order of meeting */
    struct pool pool;
};

/* It includes a run in progress. A NULL root gives nothing. False, with errno, if the file is there
 * and cannot be read; one that is damaged is passed over. */
bool codex_read(struct codex *codex, const char *root, const char *player);
void codex_free(struct codex *codex);

/* Brings the file up to date with a run that has ended. After a failure the next run makes up for
 * it. */
void codex_enter(const char *root, const char *player, const char *id);

#endif
