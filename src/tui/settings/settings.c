#include "tui/settings/settings.h"

#include "base/names.h"
#include "blueprint/xml.h"

static const char *const switches[] = {"false", "true", NULL};
static const char *const color_depths[] = {"auto", "never", "16", "256", NULL};
static const char *const looks[] = {"rich", "lean", NULL};
static const char *const backgrounds[] = {"auto", "dark", "light", NULL};

const struct setting_row settings_table[SETTINGS] = {
    [SET_COLOR] =
        {"color", color_depths, COLOR_AUTO,
         "How much colour to use. Auto goes by the terminal. Nothing is told by colour alone."},
    [SET_LOOK] =
        {"look", looks, LOOK_RICH,
         "Rich has torchlight and solid walls. Lean colours only things, for a slow line."},
    [SET_BACKGROUND] = {"background", backgrounds, BACKGROUND_AUTO,
                        "Which background the colours are chosen for. Auto asks the terminal."},
    [SET_MINIMAP] = {"minimap", switches, true, "Show the minimap in the sidebar."},
    [SET_FLASH] = {"flash", switches, true, "Show shots, hits, blasts and powers for a moment."},
    [SET_BELL] = {"bell", switches, false, "Ring for a crystal, a death and mortal danger."},
    [SET_MOUSE] = {"mouse", switches, true,
                   "Take clicks. Turn it off to select text with the mouse instead."},
    [SET_ANIMATE] = {"animate", switches, true,
                     "Show some of the steps of a journey. Turn it off on a slow link."},
};

/* In the order of their numbers, starting with HUE_STOCK. */
static const char *const hue_names[] = {"stock",  "default", "black",   "red",  "green",
                                        "yellow", "blue",    "magenta", "cyan", "white"};

struct settings settings_stock(void)
{
    struct settings settings = {.keymap = keymap_stock()};
    for (int ink = 0; ink < INKS; ink++)
        settings.hues[ink] = HUE_STOCK;
    for (int i = 0; i < SETTINGS; i++)
        settings.options[i] = settings_table[i].stock;
    return settings;
}

bool settings_parse_hue(const char *word, int *hue)
{
    for (int i = 0; i < COUNT_OF(hue_names); i++) {
        if (sg_same_name(hue_names[i], word)) {
            *hue = HUE_STOCK + i;
            return true;
        }
    }
    char *end;
    long number = strtol(word, &end, 10);
    if (end == word || *end || number < 0 || number > 255)
        return false;
    *hue = (int)number;
    return true;
}

void settings_write_hue(int hue, struct text *out)
{
    if (hue - HUE_STOCK < COUNT_OF(hue_names))
        sg_text_add(out, "%s", hue_names[hue - HUE_STOCK]);
    else
        sg_text_add(out, "%d", hue);
}

/* Adds <KIND name="..." value="..."/>, and empties `value` for the next one. */
static void write_element(struct text *xml, const char *kind, const char *name, struct text *value)
{
    sg_text_add(xml, "  <%s", kind);
    sg_xml_add_attribute(xml, "name", name);
    sg_xml_add_attribute(xml, "value", sg_text_string(value));
    sg_text_add(xml, "/>\n");
    sg_text_free(value);
}

void settings_write(const struct settings *settings, struct text *xml)
{
    struct keymap stock = keymap_stock();
    struct text value = {0};
    sg_text_add(xml, "<settings version=\"1\">\n");
    for (enum action action = 0; action < DO_NOTHING; action++) {
        if (!memcmp(settings->keymap.keys[action], stock.keys[action], sizeof *stock.keys))
            continue;
        keymap_list(&settings->keymap, action, &value);
        write_element(xml, "keys", keymap_actions[action].name, &value);
    }
    for (int ink = 0; ink < INKS; ink++) {
        if (settings->hues[ink] == HUE_STOCK)
            continue;
        settings_write_hue(settings->hues[ink], &value);
        write_element(xml, "color", palette_ink_name(ink), &value);
    }
    for (int i = 0; i < SETTINGS; i++) {
        if (settings->options[i] == settings_table[i].stock)
            continue;
        sg_text_add(&value, "%s", settings_table[i].values[settings->options[i]]);
        write_element(xml, "option", settings_table[i].name, &value);
    }
    sg_text_add(xml, "</settings>\n");
}
