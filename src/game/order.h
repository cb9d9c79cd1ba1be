/* A command, judged: refused, questioned, or costed and ready to carry out. Judging changes
 * nothing. */
#ifndef SG_GAME_ORDER_H
#define SG_GAME_ORDER_H

#include <sandglass/command.h>

#include "world/ability.h"

struct sg_game;

typedef VEC(struct sg_point) point_list;

/* A command as it can be played again with no memory of the floor. A step of a route has the verb
 * SG_EXPLORE and its direction, whichever verb chose it. */
struct action {
    enum sg_verb verb;
    enum sg_direction direction;
    int index;
    struct sg_point target;
};

struct order {
    struct sg_command command;
    enum sg_result result;

    int time; /* hundredths of a turn */
    int sand_ms, energy;
    enum deed deed;
    struct sg_point lands;
    struct entity *subject; /* the ability, item or monster concerned */

    bool stumbles;
    struct action action;
    int turns_back;
    int pursues; /* for the run's pursued_goal, or 0 */
    int way_ms;  /* the cost of the whole way */
    void (*carry_out)(struct sg_game *game, const struct order *order);

    /* From here on, an order's memory is used again by the next. */
    point_list way;
    struct text text;     /* the refusal, the question or the reason to stop */
    struct volley volley; /* of `subject`, if it has cells */
};

/* Reuses the order's memory. */
void sg_judge(struct sg_game *game, const struct sg_command *command, struct order *order);
void sg_judge_action(struct sg_game *game, struct action action, struct order *order);
void sg_order_free(struct order *order);

/* For the judges of each verb. */
typedef void judge(struct sg_game *game, struct order *order);
void sg_refuse(struct order *order, const char *format, ...) PRINTF_LIKE(2, 3);
void sg_question(struct order *order, const char *format, ...) PRINTF_LIKE(2, 3);
void sg_refuse_blocked(const struct world *world, struct order *order,
                       const struct entity *blocker);
void sg_takes(const struct sg_game *game, struct order *order, int time);

/* order_move.c */
judge sg_judge_move, sg_judge_roll, sg_judge_run;
/* The hazard in a cell, or NULL. Fire is none to a player who is proof against it. */
const struct entity *sg_hazard_at(const struct world *world, struct sg_point at);
/* Asks before the player lands on a known hazard, or beside the mode's hunter. */
void sg_warn_of_hazard(const struct sg_game *game, struct order *order);
void sg_judge_step(struct sg_game *game, struct order *order, enum sg_direction direction);

/* order_item.c */
judge sg_judge_fire, sg_judge_skill, sg_judge_use, sg_judge_drop, sg_judge_forget, sg_judge_take,
    sg_judge_take_item, sg_judge_buy;
void sg_judge_ability(struct sg_game *game, struct order *order, struct entity *ability,
                      struct sg_point at);

/* route.c */
judge sg_judge_explore, sg_judge_travel, sg_judge_choose_goal;

/* powers.c */
judge sg_judge_power;

#endif
