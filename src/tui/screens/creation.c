#include "tui/screens/creation.h"

#include <stdio.h>

#include "base/names.h"
#include "base/number.h"
#include "os/file.h"
#include "store/paths.h"
#include "tui/widgets/dialog.h"
#include "tui/widgets/menu.h"
#include "tui/widgets/ornament.h"

#define LAST_CHOICE_FILE "last-choice"

enum { LAST_CHOICE_LIMIT = 4096, LEFT_WIDTH = 32 };
enum row { PRESET_ROW, FIRST_ATTRIBUTE_ROW, BEGIN_ROW = FIRST_ATTRIBUTE_ROW + SG_ATTRIBUTES };

typedef bool lister(const struct sg_blueprints *, int, struct sg_choice *);

/* Finds a mode or a preset by name, and returns its index. If there is none of that name, `choice`
 * gets the first and the result is -1. */
static int find(lister *list, const struct sg_blueprints *blueprints, const char *name,
                struct sg_choice *choice)
{
    for (int i = 0; name && list(blueprints, i, choice); i++)
        if (sg_same_name(choice->name, name))
            return i;
    *choice = (struct sg_choice){0};
    list(blueprints, 0, choice);
    return -1;
}

static int total_of(const int points[SG_ATTRIBUTES])
{
    return points[SG_MIGHT] + points[SG_AGILITY] + points[SG_SPIRIT];
}

bool creation_has_mode(const struct sg_blueprints *blueprints, const char *name)
{
    return find(sg_blueprints_mode, blueprints, name, &(struct sg_choice){0}) >= 0;
}

struct sg_setup creation_recall(const struct launch *launch)
{
    struct text line = {0};
    struct record record = {0};
    char *path = launch->root ? paths_player(launch->root, launch->name, LAST_CHOICE_FILE) : NULL;
    if (path && file_read(path, LAST_CHOICE_LIMIT, &line) && line.length) {
        line.bytes[strcspn(line.bytes, "\n")] = '\0';
        record_split(&record, line.bytes);
    }
    struct sg_setup setup = launch->setup;
    struct sg_choice mode, preset;
    find(sg_blueprints_mode, launch->blueprints, record_text(&record, "mode"), &mode);
    find(sg_blueprints_preset, launch->blueprints, record_text(&record, "preset"), &preset);
    setup.mode = setup.mode ? setup.mode : mode.name;
    if (!setup.preset && !total_of(setup.points)) {
        const char *spent = record_text(&record, "points");
        int points[SG_ATTRIBUTES];
        if (spent && record_ints(spent, points, SG_ATTRIBUTES) &&
            (int64_t)points[0] + points[1] + points[2] == total_of(preset.points))
            memcpy(setup.points, points, sizeof points);
    }
    setup.preset = setup.preset ? setup.preset : preset.name;
    setup.curse = launch->curse_given ? setup.curse : record_int(&record, "curse");
    record_free(&record);
    sg_text_free(&line);
    free(path);
    return setup;
}

void creation_remember(const struct launch *launch, const struct sg_setup *setup)
{
    if (!launch->root || !setup->mode || !setup->preset)
        return;
    struct text line = {0};
    record_add(&line, "mode", "%s", setup->mode);
    record_add(&line, "preset", "%s", setup->preset);
    record_add(&line, "points", "%d,%d,%d", setup->points[0], setup->points[1], setup->points[2]);
    record_add(&line, "curse", "%d", setup->curse);
    sg_text_add(&line, "\n");
    char *path = paths_player(launch->root, launch->name, LAST_CHOICE_FILE);
    file_replace(path, line.bytes,
                 line.length); /* if this fails, so does saving, which tells the player */
    free(path);
    sg_text_free(&line);
}

bool creation_choose_mode(struct ui *ui, struct sg_setup *setup)
{
    const struct sg_blueprints *blueprints = ui->launch->blueprints;
    struct menu menu = {.title = "Mode"};
    struct sg_choice mode;
    for (int i = 0; sg_blueprints_mode(blueprints, i, &mode); i++) {
        if (sg_same_name(mode.name, setup->mode))
            menu.at = menu.rows.count;
        if (!sg_same_name(mode.name, TUTORIAL_MODE))
            menu_add(&menu, (struct menu_row){0, PLAIN, mode.name, NULL, mode.description, i});
    }
    bool chosen = menu_choose(&menu, ui) &&
                  sg_blueprints_mode(blueprints, menu.rows.items[menu.at].value, &mode);
    if (chosen)
        setup->mode = mode.name;
    menu_clear(&menu);
    return chosen;
}

/* A character in the making. */
struct draft {
    struct sg_setup setup;
    struct sg_choice preset;
    int preset_index;
};

static int unspent(const struct draft *draft)
{
    return total_of(draft->preset.points) - total_of(draft->setup.points);
}

static void add_rows(struct menu *menu, const struct draft *draft)
{
    static const char *const names[SG_ATTRIBUTES] = {"Might", "Agility", "Spirit"};
    char note[64];
    snprintf(note, sizeof note, "< %.14s >", draft->preset.name);
    menu_add(menu, (struct menu_row){.label = "Preset", .note = note});
    for (int i = 0; i < SG_ATTRIBUTES; i++) {
        int points = draft->setup.points[i];
        snprintf(note, sizeof note, "%-8.*s < %d >", points, "********", points);
        menu_add(menu, (struct menu_row){.label = names[i], .note = note});
    }
    snprintf(note, sizeof note, "%d to spend", unspent(draft));
    menu_add(menu, (struct menu_row){.label = "Begin", .note = unspent(draft) ? note : NULL});
}

/* All the presets in a row, if they fit, so that the choice is seen before it is browsed. */
static void draw_presets(struct ui *ui, struct rect line, int present)
{
    struct sg_choice preset;
    int width = 0;
    for (int i = 0; sg_blueprints_preset(ui->launch->blueprints, i, &preset); i++)
        width += canvas_columns(preset.name) + 4;
    int x = line.x + (line.w - width) / 2;
    for (int i = 0; width <= line.w && sg_blueprints_preset(ui->launch->blueprints, i, &preset);
         i++)
        x = canvas_print(&ui->canvas, x, line.y, i == present ? SG_COLOR_GOLD | BOLD : FADED,
                         i == present ? " [%s] " : "  %s  ", preset.name);
}

static void draw_draft(struct ui *ui, struct menu *menu, const struct draft *draft)
{
    static const char *const helps[] = {"", "Might drives blows and knockback.",
                                        "Agility drives shots and the roll.",
                                        "Spirit gives energy and drives skills.", ""};
    struct canvas *canvas = ui_begin(ui);
    struct rect inside = ornament_box(ui, 80, 20, "Character");
    draw_presets(ui, inside, draft->preset_index);
    inside.y += 2;
    inside.h -= 2;
    struct rect left = {inside.x, inside.y, LEFT_WIDTH - 3, menu->rows.count};
    menu_draw_rows(menu, canvas, left);
    struct flow under = {
        canvas, {left.x, left.y + left.h + 1, left.w, inside.h - left.h - 2}, 0, 0};
    canvas_flow(&under, SG_COLOR_SAND, draft->preset.description);
    canvas_flow(&under, PLAIN, "\n\n");
    canvas_flow(&under, PLAIN, helps[menu->at]);

    canvas_fill(canvas, (struct rect){inside.x + LEFT_WIDTH - 2, inside.y, 1, inside.h}, FADED,
                canvas_either(canvas, L'│', '|'));
    char *effects = sg_setup_describe(ui->launch->blueprints, &draft->setup);
    struct rect right = {inside.x + LEFT_WIDTH, inside.y, inside.w - LEFT_WIDTH, inside.h};
    canvas_flow(&(struct flow){canvas, right, 0, 0}, PLAIN,
                effects && total_of(draft->setup.points) ? dialog_split(effects)
                                                         : "Spend your points.");
    free(effects);
    ui_bar(ui, "Character", "Up/Down move|Left/Right change|Enter begin|Esc back");
}

static void change_preset(const struct sg_blueprints *blueprints, struct draft *draft, int by)
{
    int count = 1;
    while (sg_blueprints_preset(blueprints, count, &(struct sg_choice){0}))
        count++;
    draft->preset_index = (draft->preset_index + by + count) % count;
    sg_blueprints_preset(blueprints, draft->preset_index, &draft->preset);
    draft->setup.preset = draft->preset.name;
    memcpy(draft->setup.points, draft->preset.points, sizeof draft->setup.points);
}

/* If no point is left to spend, one is taken from the higher of the other two attributes. */
static void change_points(struct draft *draft, int attribute, int by)
{
    int *points = draft->setup.points;
    int next = (attribute + 1) % SG_ATTRIBUTES, last = (attribute + 2) % SG_ATTRIBUTES;
    int donor = points[next] >= points[last] ? next : last;
    if (by > 0 && !unspent(draft) && points[donor])
        points[donor]--;
    points[attribute] = sg_clamp(points[attribute] + by, 0, points[attribute] + unspent(draft));
}

bool creation_choose_character(struct ui *ui, struct sg_setup *setup)
{
    const struct sg_blueprints *blueprints = ui->launch->blueprints;
    struct draft draft = {.setup = *setup};
    draft.preset_index =
        sg_max(0, find(sg_blueprints_preset, blueprints, setup->preset, &draft.preset));
    if (total_of(setup->points) != total_of(draft.preset.points))
        change_preset(blueprints, &draft, 0);
    struct menu menu = {0};
    enum menu_answer answer = MENU_OPEN;
    for (; answer == MENU_OPEN; menu_clear(&menu)) {
        add_rows(&menu, &draft);
        draw_draft(ui, &menu, &draft);
        struct input input = ui_key(ui);
        answer = menu_feed(&menu, input);
        int by = ui_horizontal(input);
        if (answer == MENU_CHOSEN && input.key == K_CLICK && menu.at != BEGIN_ROW)
            by = input.at.x >= menu.area.x + menu.area.w - 4 ? 1 : -1;
        if (answer == MENU_CHOSEN && (by || unspent(&draft)))
            answer = MENU_OPEN;
        if (by && menu.at == PRESET_ROW)
            change_preset(blueprints, &draft, by);
        else if (by && menu.at != BEGIN_ROW)
            change_points(&draft, menu.at - FIRST_ATTRIBUTE_ROW, by);
    }
    if (!memcmp(draft.setup.points, draft.preset.points, sizeof draft.setup.points))
        memset(draft.setup.points, 0, sizeof draft.setup.points);
    if (answer == MENU_CHOSEN)
        *setup = draft.setup;
    return answer == MENU_CHOSEN;
}
