/* The command language that scripts and text mode share: one command a line, in any letter case. */
#ifndef SG_COMMAND_COMMAND_H
#define SG_COMMAND_COMMAND_H

#include <sandglass/game.h>

#include "base/names.h"
#include "command/words.h"

enum line_kind {
    LINE_UNKNOWN,
    LINE_DO,
    LINE_PREVIEW,
    LINE_VIEW,
    LINE_INSPECT_CELL,  /* the command's target */
    LINE_INSPECT_ITEM,  /* the command's index, in `list` */
    LINE_INSPECT_RELIC, /* the command's index */
    LINE_INSPECT_PLAYER,
};

struct parsed_line {
    enum line_kind kind;
    struct sg_command command;
    enum sg_list list;
};

enum operand {
    OPERAND_NONE,
    OPERAND_DIRECTION,
    OPERAND_AIM, /* a place, or nothing for the default target */
    OPERAND_PLACE,
    OPERAND_ITEM,
    OPERAND_AIMED_ITEM,
    OPERAND_EXIT, /* or nothing for the first */
    OPERAND_GOAL,
    OPERAND_POWER,
};

struct verb_syntax {
    const char *word;
    enum operand operand;
    enum sg_list list; /* where its item is looked for, unless that is the pile */
    const char *help;  /* NULL for a verb that only scripts may send */
};

enum { VERB_COUNT = SG_POWER + 1 };

/* Indexed by enum sg_verb. */
extern const struct verb_syntax verb_syntaxes[VERB_COUNT];

/* "DIR", "NAME [PLACE]" and so on. */
const char *command_operand_usage(enum operand operand);

/* False, with a diagnostic, if the words are no command or name something that is not there. */
bool command_parse(struct parsed_line *line, struct words words, struct sg_game *game,
                   struct text *diagnostic);

/* For LINE_UNKNOWN: offers the guess every word that starts a command. */
void command_offer_words(struct guess *guess);

/* The description that one of the LINE_INSPECT kinds asks for, for the caller to free. */
char *command_inspect(const struct parsed_line *line, const struct sg_game *game);

#endif
