/* More ways to drive an arena, and to read what its player is told and shown. */
#ifndef SG_TESTS_OBSERVE_H
#define SG_TESTS_OBSERVE_H

#include "support/arena.h"

/* The sand that a turn costs in the arena's default mode. */
enum { TURN_MS = 500 };

#define assert_lacks(text, piece)                                                                  \
    do {                                                                                           \
        const char *text_ = (text);                                                                \
        if (!text_ || strstr(text_, (piece)))                                                      \
            fail_msg("\"%s\" is in \"%s\"", (piece), text_ ? text_ : "(null)");                    \
    } while (0)

#define assert_said(words) assert_contains(arena->said, words)
#define assert_not_said(words) assert_lacks(arena->said, words)

/* Fails unless the command raises a question with these words. */
#define assert_asks(command, words)                                                                \
    do {                                                                                           \
        assert_int_equal(arena_try(arena, command), SG_CONFIRM);                                   \
        assert_contains(arena->outcome.text, words);                                               \
    } while (0)

/* These free the arena's game, and replace it with another one of the same blueprints. */
void arena_continue_with(struct arena *arena, struct sg_game *game);
void arena_restart(struct arena *arena, struct sg_setup setup);

/* Replaces it with itself, saved and restored. */
void arena_reload(struct arena *arena);

/* The run's milliseconds of sand for one cause. */
int arena_ledger(const struct arena *arena, const char *cause);

/* Does a command, and returns the milliseconds of sand that went. */
int arena_cost(struct arena *arena, struct sg_command command);

/* Of the last command's message that has these words. There must be one. */
enum sg_tone arena_tone(const struct arena *arena, const char *words);

/* How many cues of this kind the last command gave. */
int arena_cues(const struct arena *arena, enum sg_cue_kind kind);

/* The entry of this blueprint in a list. It must be there. */
struct sg_item arena_item(const struct arena *arena, enum sg_list list, const char *name);
bool arena_has_status(const struct arena *arena, const char *name);

/* Descriptions. Each lasts until the next call of any of the three. */
const char *arena_describe_cell(const struct arena *arena, struct sg_point at);
const char *arena_describe_item(const struct arena *arena, enum sg_list list, const char *name);
const char *arena_describe_player(const struct arena *arena);

#endif
