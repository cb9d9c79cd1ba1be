/* A computer player. It knows only what a person would, and no blueprint by name. */
#ifndef SG_BOT_BOT_H
#define SG_BOT_BOT_H

#include <sandglass/game.h>

enum policy {
    POLICY_CAREFUL,  /* dodges, rolls, shoots, and uses skills, items and shrines */
    POLICY_RECKLESS, /* explores, and strikes what is next to it */
    POLICY_SEARCH,   /* plays fights, gear and offers out on copies before it chooses */
};
enum { POLICIES = POLICY_SEARCH + 1 };

/* As --policy takes them. */
extern const char *const bot_policy_names[POLICIES];

struct bot;

/* The game must outlive the bot. */
struct bot *bot_new(struct sg_game *game, enum policy policy);
void bot_free(struct bot *bot);

/* The next command, for the caller to play. The rules will not refuse it. */
struct sg_command bot_choose(struct bot *bot);

/* Plays the last command again if that was a step of exploring or travel and nothing has come up,
 * as a person does by holding a key. It is far quicker than choosing. False if it played nothing.
 */
bool bot_repeat(struct bot *bot);

#endif
