/* A turn with 30 rules on the player and 20 awake monsters, beside the same turn with no rules. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "bench/stopwatch.h"
#include "support/blueprints.h"
#include "support/dice.h"

enum { RULES = 30, MONSTERS = 20, TURNS = 300, ROUNDS = 9 };

/* The kinds that relics are made of. The first three go off in this fight. */
static const char *const rules[] = {
    "<rule on='turn' every='3'><if near='enemy' within='2'/><Count counter='heat'/></rule>",
    ("<rule on='strike' at='target'><if of='target' health_below='100'/>"
     "<Damage harm='fire'/></rule>"),
    "<rule on='hurt'><if health_below='100'/><Heal amount='1'/></rule>",
    "<rule><if counter='heat' at_least='2'/><Bonus melee='1'/></rule>",
    "<rule><if terrain='wet'/><Bonus armour='1'/></rule>",
    "<rule on='kill'><if sand_below='60'/><Sand seconds='1'/></rule>",
    "<rule on='step' at='target'><if after='roll'/><Noise/></rule>",
    "<rule on='roll'><if near='enemy' within='1'/><Count counter='heat'/></rule>",
    "<rule><if of='target' health_below='50'/><Bonus damage='25'/></rule>",
    "<rule><if sand_below='60'/><Bonus step='-10'/></rule>",
};

/* Nobody can die, so that every turn has them all. */
static const char fight[] =
    "<entity name='Ogre'><Mind/><Hunter/><Tactic/><Health max='9000'/><Damage/></entity>"
    "<preset name='hero' entity='Hero'/><mode name='timeless' clock='none' floors='Pit20'/>"
    "<floor name='Pit20' layout='fixed'><legend char='o' entity='Ogre'/><map>\n"
    "#########\n#o.o.o.o#\n#.o.o.o.#\n#o.o.o.o#\n#.o.@.o.#\n#o.o.o.o#\n#.o.o.o.#\n#########\n"
    "</map></floor>";

static double turn_us(int rule_count)
{
    struct text xml = {0};
    sg_text_add(&xml,
                "%s<entity name='Hero'><Player/><Health max='9000'/><Energy/><Inventory/><Damage/>",
                fight);
    for (int i = 0; i < rule_count; i++)
        sg_text_add(&xml, "%s", rules[i % (sizeof rules / sizeof *rules)]);
    sg_text_add(&xml, "</entity>");
    struct sg_blueprints *blueprints = blueprints_over_stock(xml.bytes);
    double best = 1;
    for (int round = 0; round < ROUNDS; round++) {
        struct sg_game *game =
            game_or_fail(blueprints, (struct sg_setup){.mode = "timeless", .preset = "hero"});
        double start = cpu_seconds();
        for (int turn = 0; turn < TURNS; turn++)
            sg_game_do(game, &(struct sg_command){turn < 9 ? SG_WAIT : SG_MOVE,
                                                  turn % SG_DIRECTIONS, .confirmed = true});
        double spent = cpu_seconds() - start;
        best = spent < best ? spent : best;
        const struct sg_view *view = sg_game_view(game);
        int awake = 0;
        for (int i = 0; i < view->thing_count; i++)
            awake += view->things[i].awake;
        if (awake != MONSTERS || view->turn != TURNS || view->deaths) {
            fprintf(stderr, "%d monsters were awake after %d turns\n", awake, view->turn);
            exit(EXIT_FAILURE);
        }
        sg_game_free(game);
    }
    sg_blueprints_free(blueprints);
    sg_text_free(&xml);
    return best * 1e6 / TURNS;
}

int main(void)
{
    printf("A turn among %d awake monsters: %.1f us with no rules, ", MONSTERS, turn_us(0));
    printf("%.1f us with %d on the player\n", turn_us(RULES), RULES);
    return EXIT_SUCCESS;
}
