#include "tui/screens/preferences.h"

#include <errno.h>

#include "os/file.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"

enum { KEYS_ROW = SETTINGS, COLORS_ROW, STOCK_ROW };

static void add_key(struct ui *ui, struct menu *menu, enum action action)
{
    struct keymap *keymap = &ui->settings.keymap;
    struct input input;
    do {
        menu_draw(menu, ui);
        ui_bar(ui, "Press the new key", "Esc back");
        input = ui_key(ui);
    } while (!input.key);
    sg_text_clear(&ui->notice); /* the hint about an unbound key */
    if (!keys_can_be_bound(input.key) || input.key == K_ESCAPE || input.action == action)
        return;
    if (keymap->keys[action][KEYS_PER_ACTION - 1]) {
        dialog_tell(ui, "Sorry", "That action has all the keys that it can hold.");
        return;
    }
    if (input.action != DO_NOTHING) {
        char *question = sg_format("%s is a key for \"%s\". Take it from there?",
                                   keys_name(input.key).text, keymap_actions[input.action].name);
        bool yes = dialog_confirm(ui, question);
        free(question);
        if (!yes)
            return;
    }
    keymap_unbind(keymap, input.key);
    keymap_bind(keymap, action, input.key);
}

static void edit_keys(struct ui *ui)
{
    struct menu menu = {.title = "Keys",
                        .keys = "Up/Down move|Enter add a key|Backspace clear its keys|Esc back"};
    for (enum menu_answer answer = MENU_OPEN; answer != MENU_CANCELLED; menu_clear(&menu)) {
        for (enum action action = 0; action < DO_NOTHING; action++) {
            struct text keys = {0};
            keymap_list(&ui->settings.keymap, action, &keys);
            menu_add(&menu, (struct menu_row){.label = keymap_actions[action].name,
                                              .note = sg_text_string(&keys),
                                              .detail = keymap_actions[action].help});
            sg_text_free(&keys);
        }
        menu_draw(&menu, ui);
        struct input input = ui_key(ui);
        answer = menu_feed(&menu, input);
        if (answer == MENU_CHOSEN)
            add_key(ui, &menu, (enum action)menu.at);
        else if (input.key == K_ERASE || input.key == K_DELETE)
            keymap_clear(&ui->settings.keymap, (enum action)menu.at);
    }
}

static void ask_hue(struct ui *ui, int ink)
{
    struct text line = {0};
    if (dialog_ask(ui, palette_ink_name(ink), "Enter set|Esc back",
                   "0 to 255, a name such as red, default or stock: ", &line) &&
        !settings_parse_hue(sg_text_string(&line), &ui->settings.hues[ink]))
        dialog_tell(ui, "Sorry",
                    "A colour is a number from 0 to 255, or one of: stock, default, black, red, "
                    "green, yellow, blue, magenta, cyan, white.");
    sg_text_free(&line);
    ui_apply_settings(ui);
}

static void edit_colors(struct ui *ui)
{
    struct menu menu = {.title = "Colours", .width = 40};
    for (bool open = true; open; menu_clear(&menu)) {
        for (int ink = 0; ink < INKS; ink++) {
            struct text hue = {0};
            settings_write_hue(ui->settings.hues[ink], &hue);
            menu_add(&menu, (struct menu_row){.look = (style)ink,
                                              .label = palette_ink_name(ink),
                                              .note = sg_text_string(&hue)});
            sg_text_free(&hue);
        }
        open = menu_choose(&menu, ui);
        if (open)
            ask_hue(ui, menu.at);
    }
}

static void add_rows(struct menu *menu, const struct settings *settings)
{
    menu_add(menu, (struct menu_row){0, PLAIN, "keys", "...", "Bind any key.", KEYS_ROW});
    menu_add(menu,
             (struct menu_row){0, PLAIN, "palette", "...", "Choose each colour.", COLORS_ROW});
    for (int i = 0; i < SETTINGS; i++) {
        const struct setting_row *row = &settings_table[i];
        menu_add(menu, (struct menu_row){0, PLAIN, row->name, row->values[settings->options[i]],
                                         row->help, i});
    }
    menu_add(menu, (struct menu_row){0, PLAIN, "reset", NULL,
                                     "Go back to the stock keys, colours and options.", STOCK_ROW});
}

static void change(struct ui *ui, int row)
{
    if (row == KEYS_ROW) {
        edit_keys(ui);
    } else if (row == COLORS_ROW) {
        edit_colors(ui);
    } else if (row != STOCK_ROW) {
        int *value = &ui->settings.options[row];
        *value = settings_table[row].values[*value + 1] ? *value + 1 : 0;
    } else if (dialog_confirm(ui, "Forget all of your settings?")) {
        ui->settings = settings_stock();
    }
    ui_apply_settings(ui);
}

static void store(struct ui *ui)
{
    struct text xml = {0};
    settings_write(&ui->settings, &xml);
    const char *path = ui->launch->settings;
    if (path && !file_replace_private(path, xml.bytes, xml.length)) {
        char *notice =
            sg_format("The settings hold for now, but could not be saved: %s.", strerror(errno));
        dialog_tell(ui, "Sorry", notice);
        free(notice);
    }
    sg_text_free(&xml);
}

void preferences_screen(struct ui *ui)
{
    struct settings before = ui->settings;
    struct menu menu = {.title = "Settings",
                        .keys = "Up/Down move|Enter change|Esc save and go back"};
    for (bool open = true; open; menu_clear(&menu)) {
        add_rows(&menu, &ui->settings);
        open = menu_choose(&menu, ui);
        if (open)
            change(ui, menu.rows.items[menu.at].value);
    }
    if (memcmp(&before, &ui->settings, sizeof before) != 0)
        store(ui);
}
