/* A server's part of the title screen. */
#ifndef SG_TUI_SCREENS_LOBBY_H
#define SG_TUI_SCREENS_LOBBY_H

#include "tui/widgets/ui.h"

/* Reads `ui->lobby` for a guest, unless that was done in the last few seconds. */
void lobby_refresh(struct ui *ui);

/* The message of the day, and under it as much of the lists as fits. */
void lobby_draw(const struct lobby *lobby, struct canvas *canvas, struct rect area);

/* Who the guest is, at the right of the bar. */
void lobby_draw_name(struct ui *ui);

/* Shows a code with which another key can join the player's account. */
void lobby_offer_link(struct ui *ui);

/* For a player who goes straight back to their run: makes the message of the day a notice. */
void lobby_tell_message(struct session *session);

#endif
