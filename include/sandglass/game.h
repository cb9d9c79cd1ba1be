/* One run: a command goes in and a view comes out. Games share nothing but their blueprints. */
#ifndef SANDGLASS_GAME_H
#define SANDGLASS_GAME_H

#include <stddef.h>
#include <stdint.h>

#include <sandglass/blueprints.h>
#include <sandglass/command.h>
#include <sandglass/faults.h>
#include <sandglass/view.h>

#pragma GCC visibility push(default)

struct sg_game;

/* All zeroes ask for the default mode and preset. Names match in any letter case. */
struct sg_setup {
    uint64_t seed;
    const char *mode;
    const char *floor; /* an unscored run on this one floor */
    const char *preset;
    int points[SG_ATTRIBUTES]; /* unless all are 0, these replace the preset's */
    int curse;                 /* from 0 to the highest that the mode has */
    int day; /* YYYYMMDD, which picks a twist; if 0, a seed that is such a date does */
};

/* The blueprints must outlive the game. NULL, with a fault, if the setup cannot be played. */
struct sg_game *sg_game_new(const struct sg_blueprints *blueprints, const struct sg_setup *setup,
                            struct sg_faults *faults);

/* A game that plays on exactly as this one would. Either may be freed first, and they may be played
 * in different threads. */
struct sg_game *sg_game_copy(const struct sg_game *game);

/* A copy that holds only what the player knows, with dice and later floors made from `seed`.
 * Monsters out of sight and the contents of chests are gone, remembered things are as they were
 * seen, and the dark is open ground near the player and rock beyond. A death in it is final. */
struct sg_game *sg_game_copy_known(const struct sg_game *game, uint64_t seed);

/* Accepts NULL. */
void sg_game_free(struct sg_game *game);

/* Plays a command, and then everyone else until the player is due again. */
struct sg_outcome sg_game_do(struct sg_game *game, const struct sg_command *command);

/* The game owns the view. What it points to lasts until the next command. No view is made until
 * the first call; from then on, each command brings it up to date. */
const struct sg_view *sg_game_view(const struct sg_game *game);

/* Changes nothing that can be played or saved. The result lasts until the next preview or
 * command. */
const struct sg_preview *sg_game_preview(struct sg_game *game, const struct sg_command *command);

/* Descriptions, with the numbers that the rules would use now, for the caller to free. Each is a
 * title line and then a line for each fact or paragraph, not wrapped. */
char *sg_game_describe_cell(const struct sg_game *game, struct sg_point at);
char *sg_game_describe_item(const struct sg_game *game, enum sg_list list, int index);
char *sg_game_describe_relic(const struct sg_game *game, int index);
char *sg_game_describe_pile(const struct sg_game *game, int index);
char *sg_game_describe_player(const struct sg_game *game);

/* The character that a setup would start with, in the same form. NULL if it cannot be played. */
char *sg_setup_describe(const struct sg_blueprints *blueprints, const struct sg_setup *setup);

/* Covers the whole state: equal hashes play on alike. */
uint64_t sg_game_hash(const struct sg_game *game);

/* The whole state as one <game> element of UTF-8 XML, for the caller to free. */
char *sg_game_save(const struct sg_game *game);

/* Reads what sg_game_save() wrote, given the blueprints of that game: others are a fault. A game
 * of older rules goes on under those, with the same mods. NULL on a fault. */
struct sg_game *sg_game_restore(const struct sg_blueprints *blueprints, const char *xml,
                                size_t size, struct sg_faults *faults);

#pragma GCC visibility pop

#endif
