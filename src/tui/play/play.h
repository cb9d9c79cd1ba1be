/* Playing a run. The screens of play share this state, and send their commands through it. */
#ifndef SG_TUI_PLAY_PLAY_H
#define SG_TUI_PLAY_PLAY_H

#include "tui/play/scene.h"
#include "tui/widgets/ui.h"

struct play {
    struct ui *ui;
    struct session *session;
    struct scene scene;
    int64_t last_turn; /* by clock_ms() */
};

enum play_exit { PLAY_ON, PLAY_QUIT, PLAY_TITLE };

/* Plays the session's run, and those begun from it, until the player leaves them. */
enum play_exit play_screen(struct ui *ui, struct session *session);

/* The line that starts with a colon. */
enum play_exit play_command(struct play *play);

/* act.c */

/* Sends a command, asks its question if it has one, and shows a refusal. */
struct sg_outcome play_do(struct play *play, struct sg_command command);

/* Repeats a command of exploring, running or travel until there is a reason to stop. */
void play_journey(struct play *play, struct sg_command command);

const struct sg_preview *play_preview(const struct play *play, struct sg_command command);

/* Shows the session's news about storage. */
void play_take_news(struct play *play);

/* aim.c */

void play_inspect(struct play *play);

/* Lets the player choose a command's target and sends it. The cursor starts on `start`, or on the
 * likeliest target if that is NOWHERE. `again` is the action that confirms, besides Enter. */
void play_aim(struct play *play, const char *name, struct sg_command command, enum action again,
              struct sg_point start);

/* heading.c */

void play_roll(struct play *play);
void play_run(struct play *play);

/* belongings.c */

void play_pack(struct play *play);
void play_skills(struct play *play);
void play_use_skill(struct play *play, int index);
void play_offers(struct play *play);
void play_character(struct play *play);

/* ending.c */

/* PLAY_ON if another run has begun. */
enum play_exit play_ending(struct play *play);

/* Begins a run with the same mode and character, on the same seed or a new one. */
bool play_again(struct play *play, bool same_seed);

#endif
