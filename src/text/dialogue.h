/* Asking a player for lines, while the wall clock runs if their mode has one. */
#ifndef SG_TEXT_DIALOGUE_H
#define SG_TEXT_DIALOGUE_H

#include "command/words.h"
#include "os/lines.h"
#include "store/session/launch.h"

struct dialogue {
    const struct launch *launch;
    struct session *session;
    struct lines input;
    int64_t next_tick; /* by clock_ms(); 0 while no clock runs */
    int64_t next_turn; /* the earliest that the next turn may start */
    bool over;         /* the player has left */
};

static inline struct sg_game *dialogue_game(const struct dialogue *dialogue)
{
    return session_game(dialogue->session);
}

static inline const struct sg_view *dialogue_view(const struct dialogue *dialogue)
{
    return sg_game_view(dialogue_game(dialogue));
}

/* The words last until the next question. False if the player left or the run ended meanwhile. */
bool dialogue_ask(struct dialogue *dialogue, const char *prompt, struct words *answer);

/* Anything but "yes" is a no. */
bool dialogue_confirm(struct dialogue *dialogue, const char *question);

/* Plays a command, asks its question if it has one, and prints its messages or its refusal. */
struct sg_outcome dialogue_do(struct dialogue *dialogue, struct sg_command command);

/* Prints the session's notices, such as that saving has failed. */
void dialogue_notices(struct dialogue *dialogue);

#endif
