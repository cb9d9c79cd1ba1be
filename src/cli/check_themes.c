/* Each theme is tried in rooms of the sizes that its floors have. */
#include <stdio.h>

#include "cli/check.h"
#include "mapgen/draft.h"
#include "mapgen/theme_trial.h"

enum {
    TRIAL_ROOMS = 100,
    TRIAL_WORK = 2000000, /* as theme_trial.h counts it: a few tenths of a second */
    WORK_OF_ALL_TRIALS = 30 * TRIAL_WORK,
    MOST_SIZES = 4, /* tried for one theme */
    TOO_MANY_PERCENT = 20,
};

/* The rooms that a theme is tried in if no floor has it: those of a <floor> that says nothing. */
static const struct terrain_spec any_ground = {.name = "ground", .number = 1};
static const struct floor_spec any_floor = {.min_room_width = 4,
                                            .max_room_width = 14,
                                            .min_room_height = 3,
                                            .max_room_height = 9,
                                            .wall = &sg_no_terrain,
                                            .ground = &any_ground};

typedef VEC(const struct floor_spec *) floor_list;

static bool has_theme(const struct floor_spec *floor, const struct theme_spec *theme)
{
    if (floor->layout == LAYOUT_FIXED)
        return false;
    EACH (choice, floor->themes)
        if (choice->theme == theme && (choice->weight || choice->least))
            return true;
    return floor->vaults && floor->vault_theme == theme;
}

static bool has_sizes_of(const floor_list *floors, const struct floor_spec *floor)
{
    EACH (each, *floors)
        if ((*each)->min_room_width == floor->min_room_width &&
            (*each)->max_room_width == floor->max_room_width &&
            (*each)->min_room_height == floor->min_room_height &&
            (*each)->max_room_height == floor->max_room_height)
            return true;
    return false;
}

/* The floors with this theme, one for each range of room sizes. */
static floor_list floors_with(const struct checker *checker, const struct theme_spec *theme,
                              bool only_modded)
{
    floor_list floors = {0};
    const struct floor_spec *floor;
    for (int i = 0; i < MOST_TRIED_FLOORS && (floor = sg_library_floor_at(checker->library, i));
         i++)
        if (floors.count < MOST_SIZES && (floor->modded || !only_modded) &&
            has_theme(floor, theme) && !has_sizes_of(&floors, floor))
            VEC_PUSH(floors, floor);
    return floors;
}

static int percent_of(struct theme_trial trial)
{
    return trial.rooms ? (200 * trial.fallbacks + trial.rooms) / (2 * trial.rooms) : 0;
}

static void warn(const struct checker *checker, const struct theme_spec *theme,
                 const struct floor_spec *floor, struct theme_trial trial)
{
    if (!trial.rooms && theme->modded)
        sg_fault(checker->warnings, theme->origin,
                 "theme \"%s\" fills no room of floor \"%s\", whose rooms are all below %dx%d",
                 theme->name, floor->name, THEMED_WIDTH, THEMED_HEIGHT);
    else if (percent_of(trial) >= TOO_MANY_PERCENT)
        sg_fault(checker->warnings, theme->modded ? theme->origin : floor->origin,
                 "theme \"%s\" fills %s of up to %dx%d: %d%% fall back to bare ground; give its "
                 "sample more open ground and more repeats, or try wrap=\"true\", more symmetry or "
                 "n=\"2\"",
                 theme->name, trial.fallbacks == trial.rooms ? "no room" : "too few rooms",
                 floor->max_room_width, floor->max_room_height, percent_of(trial));
}

static void add_rate(struct text *rates, const struct floor_spec *floor, struct theme_trial trial)
{
    sg_text_add(rates, "%s%d%% of %d rooms (%dx%d to %dx%d)", rates->length ? ", " : "",
                percent_of(trial), trial.rooms, sg_max(floor->min_room_width, THEMED_WIDTH),
                sg_max(floor->min_room_height, THEMED_HEIGHT), floor->max_room_width,
                floor->max_room_height);
}

/* Returns the work that it took. The stock's themes are tried only in the mods' floors. */
static int64_t check_theme(const struct checker *checker, const struct theme_spec *theme)
{
    bool listed = theme->modded || checker->stock_only;
    floor_list floors = floors_with(checker, theme, !listed);
    if (listed && !floors.count)
        VEC_PUSH(floors, &any_floor);
    struct text rates = {0};
    int64_t work = 0;
    EACH (floor, floors) {
        struct theme_trial trial = sg_theme_trial(theme, *floor, TRIAL_ROOMS, TRIAL_WORK);
        work += trial.work;
        warn(checker, theme, *floor, trial);
        if (trial.rooms)
            add_rate(&rates, *floor, trial);
    }
    if (listed && rates.length)
        printf("Theme %s falls back in %s%s.\n", theme->name, sg_text_string(&rates),
               floors.items[0] == &any_floor ? "; no floor has it" : "");
    sg_text_free(&rates);
    VEC_FREE(floors);
    return work;
}

void check_themes(const struct checker *checker)
{
    const struct theme_spec *theme;
    int64_t work = 0;
    for (int i = 0; (theme = sg_library_theme_at(checker->library, i)); i++) {
        if (work > WORK_OF_ALL_TRIALS) {
            printf("There are too many themes to try them all; those from %s on were left out.\n",
                   theme->name);
            return;
        }
        work += check_theme(checker, theme);
    }
}
