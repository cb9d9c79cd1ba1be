/* A player that has the view and the previews, as a person does, and knows no blueprint's name. */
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

#endif
