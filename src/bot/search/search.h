/* The search policy: it decides by playing things out on copies of what the player knows. */
#ifndef SG_BOT_SEARCH_SEARCH_H
#define SG_BOT_SEARCH_SEARCH_H

#include <sandglass/game.h>

struct searcher;

struct searcher *search_new(struct sg_game *game);
void search_free(struct searcher *searcher);

/* False if it is in no danger and knows nowhere to walk to, or has long got nowhere. */
bool search_choose(struct searcher *searcher, struct sg_command *command);

#endif
