/* Prints what release 1's careful bot does in one run, as lines for `sandglass script`.
 * make.sh builds it against that release. Usage: bot_script MODE PRESET SEED */
#include <stdio.h>
#include <stdlib.h>

#include "bot/bot.h"

enum { COMMANDS_A_SECOND = 4 };

static void print_command(const struct sg_command *command, const struct sg_view *view)
{
    static const char *const verbs[] = {"wait",    "move",    "roll",   "fire", "skill",
                                        "use",     "drop",    "forget", "take", "buy",
                                        "descend", "explore", "travel", "run"};
    static const char *const directions[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    enum sg_verb verb = command->verb;
    bool aimed = verb == SG_FIRE || verb == SG_TRAVEL;
    printf("%s", verbs[verb]);
    if (verb == SG_MOVE || verb == SG_ROLL || verb == SG_RUN)
        printf(" %s", directions[command->direction]);
    if (verb == SG_SKILL || verb == SG_USE)
        aimed = view->lists[verb == SG_USE ? SG_PACK : SG_SKILLS].items[command->index].aimed;
    if (verb == SG_SKILL || verb == SG_USE || verb == SG_DROP || verb == SG_FORGET ||
        verb == SG_BUY)
        printf(" %d", command->index + 1);
    if (aimed)
        printf(" %d %d", command->target.x, command->target.y);
    printf("\n");
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    struct sg_faults *faults = sg_faults_new();
    struct sg_setup setup = {
        .mode = argv[1], .preset = argv[2], .seed = strtoull(argv[3], NULL, 10)};
    struct sg_game *game = sg_game_new(sg_blueprints_load(NULL, 0, faults), &setup, faults);
    if (!game)
        return 1;
    struct bot *bot = bot_new(game, POLICY_CAREFUL);
    for (int count = 1; sg_game_view(game)->state == SG_PLAYING; count++) {
        struct sg_command command = bot_choose(bot);
        print_command(&command, sg_game_view(game));
        if (sg_game_do(game, &command).result != SG_DONE)
            return 1;
        if (count % COMMANDS_A_SECOND == 0 &&
            sg_game_do(game, &(struct sg_command){.verb = SG_TICK}).result == SG_DONE)
            printf("tick\n");
    }
    return 0;
}
