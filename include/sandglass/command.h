/* What a player can do, and what comes of it. */
#ifndef SANDGLASS_COMMAND_H
#define SANDGLASS_COMMAND_H

#include <stdbool.h>

#include <sandglass/basics.h>

/* Each verb reads the members of the command that are named beside it. */
enum sg_verb {
    SG_WAIT,
    SG_MOVE,      /* direction: step, or strike or open what is there */
    SG_ROLL,      /* direction */
    SG_FIRE,      /* target: shoot the ranged weapon */
    SG_SKILL,     /* index into the view's skills; target, if the skill is aimed */
    SG_USE,       /* index into the view's pack: use up, put on or take off; target, if aimed */
    SG_DROP,      /* index into the view's pack */
    SG_FORGET,    /* index into the view's skills */
    SG_TAKE,      /* pick up what lies underfoot */
    SG_BUY,       /* index into the view's offers */
    SG_DESCEND,   /* take the stairs underfoot; index into the view's exits, if there are several */
    SG_EXPLORE,   /* one step towards the goal in hand, or where goals are not known, the nearest
                     thing worth seeing or taking */
    SG_TRAVEL,    /* target: one step of the known way there, or where goals are known, of the
                     likeliest */
    SG_RUN,       /* direction: one step, never a blow */
    SG_FOG,       /* lift the fog or bring it back; the run is then unscored */
    SG_TICK,      /* a second of wall clock has passed (SG_CLOCK_WALL only) */
    SG_RESUME,    /* play goes on after a suspension or a lost line (SG_CLOCK_WALL only) */
    SG_GIVE_UP,   /* end the run as lost */
    SG_TAKE_ITEM, /* index into the view's pile */
    SG_CHOOSE_GOAL, /* target: the goal or mark that SG_EXPLORE heads for; the player's own cell for
                       the nearest. It takes no time */
    SG_POWER,       /* index into the view's powers; direction, if the power is directed */
};

struct sg_command {
    enum sg_verb verb;
    enum sg_direction direction;
    int index;
    struct sg_point target;
    bool confirmed; /* the player said yes to the question that this command raised */
};

enum sg_result {
    SG_DONE,
    SG_REFUSED, /* nothing changed, and `text` says why */
    SG_CONFIRM, /* nothing changed; ask `text`, and on a yes send the command again, confirmed */
};

/* The game owns the strings, until its next command. */
struct sg_outcome {
    enum sg_result result;
    const char *text;
    /* After SG_EXPLORE, SG_TRAVEL or SG_RUN: why not to repeat it ("" if it is plain to see), or
     * NULL to go on. */
    const char *stop;
};

/* What a command would do to one creature or breakable thing. */
struct sg_hit {
    struct sg_point at;
    struct sg_point lands; /* where it ends up if it lives: `at`, unless it is moved */
    int least, most;       /* damage */
    int healing;
    const char *status; /* the name of a status that it gains, or NULL */
    bool may_die, dies; /* with some rolls; with any */
    bool falls;         /* into a pit, if it lives to be moved */
    int id;             /* of the thing, or of the player */
};

/* What a command would do. It comes from playing the command, with any rolls that could matter,
 * on a copy of the game that holds only what the player knows. */
struct sg_preview {
    enum sg_result result;
    const char *text; /* the refusal or the question, or NULL */
    int sand_ms;      /* the cost; for SG_TRAVEL, of the whole way */
    int energy;
    struct sg_point lands;        /* where the player ends up */
    bool stumbles;                /* a roll that would end on a monster */
    const struct sg_point *cells; /* the way travelled, or the path and area of an attack */
    int cell_count;
    const struct sg_hit *hits; /* by the command itself and all that it sets off */
    int hit_count;
    int back_least, back_most; /* damage to the player among those: a counter, a plate, a stumble */
    int threat;                /* the most damage to the player in all, until their next turn */
    bool in_peril;             /* and that could be fatal */
    int hp;                    /* the player's health just after the command, at worst */
    int digs; /* cells that a power would dig in its direction, if all that is unseen were rock */
};

#endif
