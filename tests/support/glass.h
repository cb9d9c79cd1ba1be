/* Powers of the glass with fixed numbers, so that tuning the stock ones moves no test. */
#ifndef SG_TESTS_GLASS_H
#define SG_TESTS_GLASS_H

#include "support/props.h"

#define GLASS(attributes)                                                                          \
    XML(ENTITY("Undo", "<Look label='Undo'/><Power seconds='8' turns_back='3'/>"),                 \
        ENTITY("Freeze",                                                                           \
               "<Look label='Freeze'/><Power seconds='6' time='0'/><Standstill turns='2'/>"),      \
        ENTITY("Bore", "<Look label='Bore'/><Power seconds='6'/><Dig cells='3'/>"),                \
        ENTITY(                                                                                    \
            "Chaser",                                                                              \
            "<Look label='chaser'/><Nemesis slowest='100' fastest='100' meal='2' offering='6'/>"), \
        MODE("powers='Undo, Freeze, Bore' bounty_seconds='3' hunter='Chaser' death_seconds='60' "  \
             "par_percent='200' " attributes))

#define UNDO COMMAND(SG_POWER, .index = 0)
#define FREEZE COMMAND(SG_POWER, .index = 1)
#define BORE(way) COMMAND(SG_POWER, way, .index = 2)

/* A shop that lends 30 s, and is owed 40 s for it. */
#define LENDER                                                                                     \
    XML(ENTITY("Lender", "<Shop/>" HOLDS("Advance")),                                              \
        ENTITY("Advance", "<Item stowage='pocket' price='-30'/>"                                   \
                          "<rule on='take'><Debt seconds='40'/><Become quiet='true'/></rule>"))

#endif
