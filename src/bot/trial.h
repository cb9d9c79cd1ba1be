/* One run played by the bot, and the record of it. */
#ifndef SG_BOT_TRIAL_H
#define SG_BOT_TRIAL_H

#include <stdio.h>

#include "base/vec.h"
#include "bot/bot.h"

enum fate { FATE_WON, FATE_LOST, FATE_STUCK };

enum note_kind {
    NOTE_FLOOR, /* arrived on it */
    NOTE_DEATH, /* named by the killer */
    NOTE_SKILL,
    NOTE_ITEM,
    NOTE_PURCHASE,
    NOTE_DEED, /* a roll or a shot */
};

struct note {
    enum note_kind kind;
    int depth, turn, sand_ms;
    char *name;
};

struct trial {
    uint64_t seed;
    enum fate fate;
    int depth, turns, deaths, score;
    char *preset;
    char *cause; /* "" unless it was lost */
    VEC(struct note) notes;
};

/* Plays a game to its end, or until it is plain that it will have none. */
struct trial bot_trial(struct sg_game *game, enum policy policy);
void bot_trial_free(struct trial *trial);

/* For passing a trial between two processes of this program. False if the stream fails. */
bool bot_trial_write(const struct trial *trial, FILE *stream);
bool bot_trial_read(struct trial *trial, FILE *stream);

#endif
