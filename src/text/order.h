/* The command language that scripts and text mode share: one order a line, in any letter case. */
#ifndef SG_TEXT_ORDER_H
#define SG_TEXT_ORDER_H

#include <sandglass/game.h>

#include "base/names.h"
#include "text/words.h"

enum order_kind {
    ORDER_UNKNOWN,
    ORDER_DO,
    ORDER_PREVIEW,
    ORDER_VIEW,
    ORDER_INSPECT_CELL, /* the command's target */
    ORDER_INSPECT_ITEM, /* the command's index, in `list` */
    ORDER_INSPECT_PLAYER,
};

struct order {
    enum order_kind kind;
    struct sg_command command;
    enum sg_list list;
};

enum operand {
    OPERAND_NONE,
    OPERAND_DIRECTION,
    OPERAND_AIM, /* a place, or nothing for the nearest enemy */
    OPERAND_PLACE,
    OPERAND_ITEM,
    OPERAND_AIMED_ITEM,
};

struct order_verb {
    const char *word;
    enum operand operand;
    enum sg_list list; /* that an item is looked for in */
    const char *help;  /* NULL for what a player at a terminal never types */
};

enum { ORDER_VERBS = SG_GIVE_UP + 1 };

/* Indexed by enum sg_verb. */
extern const struct order_verb order_verbs[ORDER_VERBS];

/* "DIR", "NAME [PLACE]" and so on. */
const char *order_operand_usage(enum operand operand);

/* False, with a complaint, if the words are no order or name something that is not there. */
bool order_parse(struct order *order, struct words words, const struct sg_view *view,
                 struct text *complaint);

/* For ORDER_UNKNOWN: offers the guess every word that starts an order. */
void order_offer_words(struct guess *guess);

/* What one of the ORDER_INSPECT kinds asks for, for the caller to free. */
char *order_inspect(const struct order *order, const struct sg_game *game);

#endif
