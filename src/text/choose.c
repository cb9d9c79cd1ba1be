#include "text/choose.h"

#include <stdio.h>

#include "store/career/career.h"
#include "text/tell.h"

typedef bool choice_source(const struct sg_blueprints *blueprints, int index,
                           struct sg_choice *choice);

static bool find_choice(const struct sg_blueprints *blueprints, choice_source *source,
                        struct words answer, struct sg_choice *choice)
{
    int number = 1;
    if (!answer.count || words_number(answer.at[0], &number))
        return number >= 1 && source(blueprints, number - 1, choice);
    for (enum likeness like = LIKE_WHOLLY; like != LIKE_NOT; like--)
        for (int i = 0; source(blueprints, i, choice); i++)
            if (words_likeness(answer, answer.count, choice->name) == like)
                return true;
    return false;
}

static bool ask_or_quit(struct dialogue *dialogue, const char *prompt, struct words *answer)
{
    if (dialogue_ask(dialogue, prompt, answer) && !words_is(*answer, "quit"))
        return true;
    dialogue->over = dialogue->over || words_is(*answer, "quit");
    return false;
}

/* If there is a `seed` to set, "daily" is an answer too. It chooses nothing. */
static bool choose(struct dialogue *dialogue, const char *what, choice_source *source,
                   struct sg_choice *choice, struct seed *seed)
{
    const struct sg_blueprints *blueprints = dialogue->launch->blueprints;
    printf("Choose a %s.\n", what);
    for (int i = 0; source(blueprints, i, choice); i++)
        printf("%d. %s: %s\n", i + 1, choice->name, choice->description);
    struct words answer = {0};
    while (ask_or_quit(dialogue, "Its name or number, or Enter for the first: ", &answer)) {
        if (seed && answer.count &&
            words_is(words_after(answer, words_is(answer, "new") && answer.count > 1), "daily")) {
            *seed = seed_daily();
            *choice = (struct sg_choice){0};
            return true;
        }
        if (find_choice(blueprints, source, answer, choice))
            return true;
        printf("There is no such %s. \"quit\" leaves.\n", what);
    }
    return false;
}

static bool read_points(struct words answer, int total, int points[SG_ATTRIBUTES])
{
    for (int i = 0; i < SG_ATTRIBUTES; i++) {
        if (!words_number(answer.at[i], &points[i]) || points[i] < 0)
            return false;
        total -= points[i];
    }
    return total == 0 && answer.count == SG_ATTRIBUTES;
}

static bool spend_points(struct dialogue *dialogue, const struct sg_choice *preset,
                         struct sg_setup *setup)
{
    int total = preset->points[SG_MIGHT] + preset->points[SG_AGILITY] + preset->points[SG_SPIRIT];
    for (struct words answer = {0};;) {
        tell_description(sg_setup_describe(dialogue->launch->blueprints, setup));
        printf("To change this, type Might, Agility and Spirit as three numbers that make %d.\n",
               total);
        if (!ask_or_quit(dialogue, "Three numbers, or Enter to begin: ", &answer))
            return false;
        if (!answer.count)
            return true;
        int points[SG_ATTRIBUTES];
        if (read_points(answer, total, points))
            memcpy(setup->points, points, sizeof points);
        else
            printf("Those are not three numbers that make %d.\n", total);
    }
}

/* Asks nothing until a win has opened a curse. */
static bool choose_curse(struct dialogue *dialogue, struct sg_setup *setup)
{
    int open = career_open_curse(dialogue->launch, setup->mode);
    struct sg_choice curse;
    if (!open)
        return true;
    printf("Choose a curse. Each adds a rule to those before it.\n");
    for (int level = 1; level <= open; level++)
        if (sg_blueprints_curse(dialogue->launch->blueprints, setup->mode, level, &curse))
            printf("%d. %s: %s\n", level, curse.label, curse.description);
    for (struct words answer = {0};
         ask_or_quit(dialogue, "Its number, or Enter for none: ", &answer);) {
        int level = 0;
        if (!answer.count || (words_number(answer.at[0], &level) && level >= 0 && level <= open)) {
            setup->curse = level;
            return true;
        }
        printf("Expected a number from 0 to %d.\n", open);
    }
    return false;
}

bool choose_run(struct dialogue *dialogue, struct sg_setup setup, struct seed seed)
{
    struct sg_choice choice;
    bool again = session_game(dialogue->session) && setup.preset;
    bool race =
        seed.source == SEED_DAILY && dialogue->launch->hosted; /* the server sets its mode */
    if (!setup.mode && !setup.floor && !race) {
        if (!choose(dialogue, "mode", sg_blueprints_mode, &choice, &seed))
            return false;
        setup.mode = choice.name;
    }
    if (!setup.preset) {
        if (!choose(dialogue, "character", sg_blueprints_preset, &choice, NULL))
            return false;
        setup.preset = choice.name;
        if (!spend_points(dialogue, &choice, &setup))
            return false;
        if (!dialogue->launch->curse_given && !choose_curse(dialogue, &setup))
            return false;
    }
    struct sg_faults *faults = sg_faults_new();
    bool started = (again ? session_retry : session_start)(dialogue->session, &setup, seed, faults);
    for (int i = 0; i < sg_faults_count(faults); i++)
        printf("%s\n", sg_faults_at(faults, i));
    sg_faults_free(faults);
    dialogue->next_tick = 0;
    return started;
}
