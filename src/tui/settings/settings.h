/* The player's keys, colours and options, and config.xml. */
#ifndef SG_TUI_SETTINGS_SETTINGS_H
#define SG_TUI_SETTINGS_SETTINGS_H

#include <sandglass/faults.h>

#include "tui/settings/keymap.h"
#include "tui/term/terminal.h"

enum setting {
    SET_COLOR,
    SET_LOOK,
    SET_BACKGROUND,
    SET_MINIMAP,
    SET_FLASH,
    SET_BELL,
    SET_MOUSE,
    SET_ANIMATE
};
enum { SETTINGS = SET_ANIMATE + 1 };

struct setting_row {
    const char *name;
    const char *const *values; /* up to a NULL */
    int stock;
    const char *help;
};

extern const struct setting_row settings_table[SETTINGS];

struct settings {
    struct keymap keymap;
    int hues[INKS];
    int options[SETTINGS]; /* each is an index into its row's values; "false" is 0 */
};

struct settings settings_stock(void);

/* Reads the text of a config.xml over the stock settings. False, with every fault, if it is bad. */
bool settings_parse(struct settings *settings, const char *file, const struct text *xml,
                    struct sg_faults *faults);

/* The same for a file. A NULL path or a missing file gives the stock settings. */
bool settings_load(struct settings *settings, const char *path, struct sg_faults *faults);

/* Adds a config.xml that holds what differs from the stock settings. */
void settings_write(const struct settings *settings, struct text *xml);

/* A hue is "stock", "default", the name of a basic colour, or a number from 0 to 255. */
bool settings_parse_hue(const char *word, int *hue);
void settings_write_hue(int hue, struct text *out);

#endif
