#include "support/random_mod.h"

#include "base/memory.h"
#include "base/text.h"

#define PICK(random, list) (list)[sg_random_below(random, COUNT_OF(list))]

static const char *const occasions[] = {"turn",
                                        "step",
                                        "roll",
                                        "strike",
                                        "kill",
                                        "hurt",
                                        "melee",
                                        "die",
                                        "death",
                                        "pass",
                                        "push",
                                        "slam",
                                        "collide",
                                        "afflict",
                                        "use",
                                        "gold",
                                        "wake",
                                        "appear",
                                        "signal' signal='x"};

static const char *const conditions[] = {
    "",
    "",
    "<if health_below='60'/>",
    "<if sand_below='170'/>",
    "<if of='target' has='Rotting'/>",
    "<if near='enemy' within='2'/>",
    "<if terrain='wet' not='true'/>",
    "<if counter='n' at_least='2'/>",
    "<if of='target' tag='snake'/>",
    "<if after='roll'/>",
};

static const char *const areas[] = {
    "",
    "",
    "",
    "<Area shape='burst' side='enemy'/>",
    "<Area shape='ring' radius='2'/>",
    "<Aim range='3'/><Area shape='line'/>",
    "<Aim range='3'/><Area shape='cone'/>",
    "<Area shape='spread' through='wet' radius='3'/>",
};

static const char *const effects[] = {
    "<Damage min='1' max='3'/>",
    "<Damage min='2' max='2' harm='fire'/>",
    "<Heal amount='2'/>",
    "<Knockback distance='2'/>",
    "<Damage min='1' max='2'/><Knockback distance='-2'/>",
    "<Afflict status='Rotting'/>",
    "<Afflict status='Stunned'/>",
    "<Sand seconds='1'/>",
    "<Spawn entity='Gas'/>",
    "<Spawn entity='Scarab' most='2'/>",
    "<Count counter='n'/>",
    "<Signal name='x' scope='room'/>",
    "<Swap/>",
    "<Become target='true' entity='Bat'/>",
    "<Reshape terrain='Water'/>",
};

static const char *const bonuses[] = {"melee='2'",         "armour='1'", "damage='50'",
                                      "frailty='25'",      "step='-20'", "health='3'",
                                      "ranged='1' per='n'"};

static void add_rule(struct text *xml, struct random *random)
{
    if (sg_random_chance(random, 30)) {
        sg_text_add(xml, "<rule>%s", PICK(random, conditions));
        sg_text_add(xml, "<Bonus %s/></rule>", PICK(random, bonuses));
        return;
    }
    sg_text_add(xml, "<rule on='%s'", PICK(random, occasions));
    sg_text_add(xml, " at='%s'", sg_random_chance(random, 50) ? "target" : "self");
    sg_text_add(xml, " every='%d'>", sg_random_between(random, 1, 3));
    sg_text_add(xml, "%s", PICK(random, conditions));
    sg_text_add(xml, "%s", PICK(random, areas));
    sg_text_add(xml, "%s</rule>", PICK(random, effects));
}

char *random_mod(struct random *random, int rules)
{
    struct text xml = {0};
    sg_text_add(&xml, "<entity name='Rotting'><Status stacks='3'/><Lifetime turns='3'/>"
                      "<rule on='turn'><Damage harm='poison' scaling='stacks'/></rule></entity>"
                      "<entity name='Laden' inherits='Player'><Health max='150'/><Energy "
                      "recovery='200'/></entity>"
                      "<preset name='laden' entity='Laden' might='2' agility='2' spirit='2'><holds "
                      "entity='Spear'/><holds entity='Sling'/>"
                      "<holds entity='Knot'/><holds entity='Art0'/><holds entity='Art1'/><holds "
                      "entity='Art2'/><holds entity='Art3'/></preset>"
                      "<entity name='Knot' inherits='Amulet'>");
    while (rules--)
        add_rule(&xml, random);
    sg_text_add(&xml, "</entity><entity name='Lurker' merge='true'>");
    add_rule(&xml, random);
    add_rule(&xml, random);
    sg_text_add(&xml, "</entity>");
    for (int skill = 0; skill < 4; skill++) {
        sg_text_add(&xml, "<entity name='Art%d'><Skill target='cell'/>%s", skill,
                    PICK(random, areas));
        sg_text_add(&xml, "%s</entity>", PICK(random, effects));
    }
    return sg_text_take(&xml);
}
