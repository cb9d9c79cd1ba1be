/* Turns a second, for the rules and the bot together. Making a floor is left out: the clock stops
 * for the start of a game and for each command that takes the stairs. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/stopwatch.h"
#include "bot/bot.h"

enum { MOST_COMMANDS = 20000 };

static const int seeds[POLICIES] = {
    [POLICY_CAREFUL] = 60, [POLICY_RECKLESS] = 60, [POLICY_SEARCH] = 15};

static double seconds_to_play(struct sg_game *game, enum policy policy)
{
    struct bot *bot = bot_new(game, policy);
    double start = cpu_seconds();
    for (int i = 0; i < MOST_COMMANDS && sg_game_view(game)->state == SG_PLAYING; i++) {
        if (bot_repeat(bot))
            continue;
        struct sg_command command = bot_choose(bot);
        double paused = command.verb == SG_DESCEND ? cpu_seconds() : 0;
        sg_game_do(game, &command);
        if (command.verb == SG_DESCEND)
            start += cpu_seconds() - paused;
    }
    bot_free(bot);
    return cpu_seconds() - start;
}

static void measure(const struct sg_blueprints *blueprints, enum policy policy)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_choice preset;
    double seconds = 0, longest = 0;
    int turns = 0, index = 0;
    for (int seed = 1; seed <= seeds[policy]; seed++) {
        if (!sg_blueprints_preset(blueprints, ++index, &preset))
            sg_blueprints_preset(blueprints, index = 0, &preset);
        struct sg_setup setup = {.seed = (uint64_t)seed, .preset = preset.name};
        struct sg_game *game = sg_game_new(blueprints, &setup, faults);
        double run = seconds_to_play(game, policy);
        seconds += run;
        longest = run > longest ? run : longest;
        turns += sg_game_view(game)->turn;
        sg_game_free(game);
    }
    printf("rules %d, %-8s bot: %6.0f turns a second; %.2f s a run, %.2f s at most (%d runs)\n",
           sg_blueprints_rules(blueprints), bot_policy_names[policy], turns / seconds,
           seconds / seeds[policy], longest, seeds[policy]);
    sg_faults_free(faults);
}

int main(void)
{
    for (int rules = 1; rules <= SG_NEWEST_RULES; rules++) {
        struct sg_faults *faults = sg_faults_new();
        struct sg_blueprints *blueprints = sg_blueprints_load_rules(rules, NULL, 0, faults);
        sg_faults_free(faults);
        if (!blueprints)
            return EXIT_FAILURE;
        for (enum policy policy = POLICY_CAREFUL; policy <= POLICY_SEARCH; policy++)
            measure(blueprints, policy);
        sg_blueprints_free(blueprints);
    }
    return EXIT_SUCCESS;
}
