/* One run played by a bot, and the record of it. */
#ifndef SG_BOT_RUN_H
#define SG_BOT_RUN_H

#include <stdio.h>

#include "base/vec.h"
#include "bot/bot.h"

enum fate { FATE_WON, FATE_LOST, FATE_STUCK };

enum note_kind {
    NOTE_FLOOR, /* the bot arrived on the floor of this name */
    NOTE_DEATH, /* its name is the killer's */
    NOTE_SKILL,
    NOTE_ITEM,
    NOTE_PURCHASE,
    NOTE_RELIC_OFFER, /* these three once a floor */
    NOTE_SKILL_OFFER,
    NOTE_WING_OFFER,
    NOTE_RELIC_HELD, /* these three at the end */
    NOTE_SKILL_HELD,
    NOTE_GUARDS, /* a meeting with a group of guards or a boss: its sand and health are the cost */
    NOTE_POWER,
    NOTE_LEDGER, /* its name is the cause, and its sand the sum */
    NOTE_DEED,   /* a roll or a shot */
};

struct note {
    enum note_kind kind;
    int depth, turn, sand_ms;
    char *name;
    int health;
    bool fatal;
};

/* By the enemies in sight. Only the first counts those in sight of a boss. */
struct action_counts {
    int alone_on_first_floor;
    int all, with_one, with_two; /* at least so many that are awake */
};

struct bot_run {
    uint64_t seed;
    enum fate fate;
    int depth, turns, deaths, score, curse;
    struct action_counts actions;
    char *preset;
    char *cause; /* "" unless it was lost */
    VEC(struct note) notes;
};

/* Plays a game to its end, or until the bot is stuck. */
struct bot_run bot_play_run(struct sg_game *game, enum policy policy);
void bot_run_free(struct bot_run *run);

/* For passing a run between two processes of this program. False if the stream fails. */
bool bot_run_write(const struct bot_run *run, FILE *stream);
bool bot_run_read(struct bot_run *run, FILE *stream);

#endif
