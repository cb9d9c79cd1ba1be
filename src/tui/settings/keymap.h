/* What the player can ask for with one key, and which keys ask for it. */
#ifndef SG_TUI_SETTINGS_KEYMAP_H
#define SG_TUI_SETTINGS_KEYMAP_H

#include <sandglass/basics.h>

#include "base/text.h"
#include "tui/term/keys.h"

enum { SKILL_KEYS = 4, POWER_KEYS = 4, KEYS_PER_ACTION = 6 };

enum action {
    DO_STEP,                           /* plus a direction */
    DO_DASH = DO_STEP + SG_DIRECTIONS, /* plus a direction: run that way */
    DO_WAIT = DO_DASH + SG_DIRECTIONS,
    DO_RUN,
    DO_ROLL,
    DO_INSPECT,
    DO_NEXT,
    DO_FIRE,
    DO_SKILLS,
    DO_SKILL, /* plus a slot */
    DO_POWERS = DO_SKILL + SKILL_KEYS,
    DO_POWER, /* plus a place in the view's powers */
    DO_PACK = DO_POWER + POWER_KEYS,
    DO_USE,
    DO_STAIRS,
    DO_EXPLORE,
    DO_GOAL,
    DO_TRAVEL,
    DO_CANCEL,
    DO_CHARACTER,
    DO_LEDGER,
    DO_MESSAGES,
    DO_MAP,
    DO_MINIMAP,
    DO_FOG,
    DO_NEW_WORLD,
    DO_SETTINGS,
    DO_HELP,
    DO_COMMAND,
    DO_NOTHING,
};
enum { ACTIONS = DO_NOTHING };

struct action_row {
    const char *name; /* in config.xml, and between braces in hints */
    const char *keys; /* the stock ones since release 1 */
    const char *help;
    /* Stock keys added since then, or NULL. A player may already have bound one of these to
     * something else, and their choice stands. */
    const char *keys_if_free;
};

extern const struct action_row keymap_actions[ACTIONS];

/* Each action's keys end at the first K_NONE. */
struct keymap {
    enum key keys[ACTIONS][KEYS_PER_ACTION + 1];
};

struct keymap keymap_stock(void);

/* The stock keys without any keys_if_free. */
struct keymap keymap_release_1(void);

/* Binds those of the action's keys_if_free that are free. */
void keymap_add_keys_if_free(struct keymap *keymap, enum action action);

/* DO_NOTHING if there is none. */
enum action keymap_action(const struct keymap *keymap, enum key key);

/* False if the action has all the keys that it can hold. */
bool keymap_bind(struct keymap *keymap, enum action action, enum key key);
void keymap_unbind(struct keymap *keymap, enum key key);
void keymap_clear(struct keymap *keymap, enum action action);

/* The name of the action's first key. */
struct key_name keymap_key(const struct keymap *keymap, enum action action);

/* Adds the names of all its keys, with spaces between them. */
void keymap_list(const struct keymap *keymap, enum action action, struct text *out);

/* Adds `hint` with a key in place of each "{action}", and four in place of "{move}". */
void keymap_expand(const struct keymap *keymap, const char *hint, struct text *out);

/* Whether the action is a step or a run, and if so which way. */
bool keymap_direction(enum action action, enum sg_direction *direction);

#endif
