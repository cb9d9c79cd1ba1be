#include "tui/settings/keymap.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"

const struct action_row keymap_actions[ACTIONS] = {
    [DO_STEP + SG_N] = {"north", "w k 8 Up", .help = "step north"},
    [DO_STEP + SG_NE] = {"north-east", "e u 9 PgUp", .help = "step north-east"},
    [DO_STEP + SG_E] = {"east", "d l 6 Right", .help = "step east"},
    [DO_STEP + SG_SE] = {"south-east", "c n 3 PgDn", .help = "step south-east"},
    [DO_STEP + SG_S] = {"south", "s j 2 Down", .help = "step south"},
    [DO_STEP + SG_SW] = {"south-west", "z b 1 End", .help = "step south-west"},
    [DO_STEP + SG_W] = {"west", "a h 4 Left", .help = "step west"},
    [DO_STEP + SG_NW] = {"north-west", "q y 7 Home", .help = "step north-west"},
    [DO_DASH + SG_N] = {"run-north", "W K Shift-Up", .help = "run north"},
    [DO_DASH + SG_NE] = {"run-north-east", "E U", .help = "run north-east"},
    [DO_DASH + SG_E] = {"run-east", "D L Shift-Right", .help = "run east"},
    [DO_DASH + SG_SE] = {"run-south-east", "C N", .help = "run south-east"},
    [DO_DASH + SG_S] = {"run-south", "S J Shift-Down", .help = "run south"},
    [DO_DASH + SG_SW] = {"run-south-west", "Z B", .help = "run south-west"},
    [DO_DASH + SG_W] = {"run-west", "A H Shift-Left", .help = "run west"},
    [DO_DASH + SG_NW] = {"run-north-west", "Q Y", .help = "run north-west"},
    [DO_WAIT] = {"wait", ". 5", .help = "wait a turn"},
    [DO_RUN] = {"run", "x", .help = "run, then a direction"},
    [DO_ROLL] = {"roll", "r", .help = "roll, then a direction"},
    [DO_INSPECT] = {"inspect", "Space", .help = "inspect anything"},
    [DO_NEXT] = {"next", "Tab", .help = "next target"},
    [DO_FIRE] = {"fire", "f", .help = "aim, and again to shoot"},
    [DO_SKILLS] = {"skills", "v", .help = "skills"},
    [DO_SKILL + 0] = {"skill1", "F1", .help = "first skill"},
    [DO_SKILL + 1] = {"skill2", "F2", .help = "second skill"},
    [DO_SKILL + 2] = {"skill3", "F3", .help = "third skill"},
    [DO_SKILL + 3] = {"skill4", "F4", .help = "fourth skill"},
    [DO_POWERS] = {"powers", "", .help = "powers of the glass", .keys_if_free = "V"},
    [DO_POWER + 0] = {"power1", "", .help = "first power", .keys_if_free = "T F5 Backspace"},
    [DO_POWER + 1] = {"power2", "", .help = "second power", .keys_if_free = "P F6"},
    [DO_POWER + 2] = {"power3", "", .help = "third power", .keys_if_free = "X F7"},
    [DO_POWER + 3] = {"power4", "", .help = "fourth power", .keys_if_free = "F8"},
    [DO_PACK] = {"pack", "i", .help = "pack"},
    [DO_USE] = {"use", "g Enter", .help = "take, buy or choose", .keys_if_free = ","},
    [DO_STAIRS] = {"stairs", ">", .help = "take or find the stairs"},
    [DO_EXPLORE] = {"explore", "o", .help = "explore"},
    [DO_GOAL] = {"goal", "", .help = "choose a goal", .keys_if_free = "G"},
    [DO_TRAVEL] = {"travel", "t", .help = "travel (or click)"},
    [DO_CANCEL] = {"cancel", "Esc", .help = "cancel"},
    [DO_CHARACTER] = {"character", "%", .help = "character"},
    [DO_LEDGER] = {"ledger", "", .help = "where the sand went", .keys_if_free = "$"},
    [DO_MESSAGES] = {"messages", "p", .help = "past messages"},
    [DO_MAP] = {"map", "m", .help = "whole map"},
    [DO_MINIMAP] = {"minimap", "M", .help = "minimap on or off"},
    [DO_FOG] = {"fog", "F", .help = "fog on or off (no score)"},
    [DO_NEW_WORLD] = {"new-world", "R", .help = "new world"},
    [DO_SETTINGS] = {"settings", "=", .help = "keys, colours, options"},
    [DO_HELP] = {"help", "?", .help = "help"},
    [DO_COMMAND] = {"command", ":", .help = "then q: save and quit"},
};

static void bind_free_keys(struct keymap *keymap, enum action action, const char *names)
{
    struct key_name name;
    for (int length; sscanf(names, "%11s%n", name.text, &length) == 1; names += length)
        if (keymap_action(keymap, keys_parse(name.text)) == DO_NOTHING)
            keymap_bind(keymap, action, keys_parse(name.text));
}

struct keymap keymap_release_1(void)
{
    struct keymap keymap = {0};
    for (enum action action = 0; action < DO_NOTHING; action++)
        bind_free_keys(&keymap, action, keymap_actions[action].keys);
    return keymap;
}

void keymap_add_keys_if_free(struct keymap *keymap, enum action action)
{
    if (keymap_actions[action].keys_if_free)
        bind_free_keys(keymap, action, keymap_actions[action].keys_if_free);
}

struct keymap keymap_stock(void)
{
    struct keymap keymap = keymap_release_1();
    for (enum action action = 0; action < DO_NOTHING; action++)
        keymap_add_keys_if_free(&keymap, action);
    return keymap;
}

enum action keymap_action(const struct keymap *keymap, enum key key)
{
    for (enum action action = 0; action < DO_NOTHING; action++)
        for (const enum key *bound = keymap->keys[action]; *bound; bound++)
            if (*bound == key)
                return action;
    return DO_NOTHING;
}

static enum action action_named(const char *name)
{
    enum action action = 0;
    while (action < DO_NOTHING && !sg_same_name(keymap_actions[action].name, name))
        action++;
    return action;
}

bool keymap_bind(struct keymap *keymap, enum action action, enum key key)
{
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        enum key *slot = &keymap->keys[action][i];
        if (!*slot || *slot == key) {
            *slot = key;
            return true;
        }
    }
    return false;
}

void keymap_unbind(struct keymap *keymap, enum key key)
{
    enum action action = keymap_action(keymap, key);
    if (action == DO_NOTHING)
        return;
    enum key *slot = keymap->keys[action];
    while (*slot != key)
        slot++;
    for (; *slot; slot++)
        slot[0] = slot[1];
}

void keymap_clear(struct keymap *keymap, enum action action)
{
    memset(keymap->keys[action], 0, sizeof keymap->keys[action]);
}

struct key_name keymap_key(const struct keymap *keymap, enum action action)
{
    return keymap->keys[action][0] ? keys_name(*keymap->keys[action])
                                   : (struct key_name){"(no key)"};
}

void keymap_list(const struct keymap *keymap, enum action action, struct text *out)
{
    for (int i = 0; keymap->keys[action][i]; i++)
        sg_text_add(out, "%s%s", i ? " " : "", keys_name(keymap->keys[action][i]).text);
}

static bool expand_name(const struct keymap *keymap, const char *name, struct text *out)
{
    if (sg_same_name(name, "move")) {
        sg_text_add(out, "%s/%s/%s/%s", keymap_key(keymap, DO_STEP + SG_N).text,
                    keymap_key(keymap, DO_STEP + SG_W).text,
                    keymap_key(keymap, DO_STEP + SG_S).text,
                    keymap_key(keymap, DO_STEP + SG_E).text);
        return true;
    }
    enum action action = action_named(name);
    if (action != DO_NOTHING)
        sg_text_add(out, "%s", keymap_key(keymap, action).text);
    return action != DO_NOTHING;
}

void keymap_expand(const struct keymap *keymap, const char *hint, struct text *out)
{
    while (*hint) {
        char name[24];
        int length = 0;
        if (*hint == '{' && sscanf(hint, "{%23[^}]}%n", name, &length) == 1 && length &&
            expand_name(keymap, name, out)) {
            hint += length;
        } else {
            size_t plain = 1 + strcspn(hint + 1, "{");
            sg_text_add_bytes(out, hint, plain);
            hint += plain;
        }
    }
}

bool keymap_direction(enum action action, enum sg_direction *direction)
{
    *direction = (enum sg_direction)(action % SG_DIRECTIONS);
    return action < DO_WAIT;
}
