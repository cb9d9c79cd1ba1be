#include "grid/sight.h"
#include "parts/macros.h"
#include "world/ability.h"
#include "world/monster.h"
#include "world/move.h"
#include "world/rule.h"

struct mind {
    int sight, guard_sight;
    bool deaf, rouses;
    bool diagonal;
    bool engaged, stalled;
    enum intent intent;
    const char *word;
    entity_id ability;
    struct sg_point goal;
    struct sg_point last_seen;
    struct cell_list marked;
};

static const struct field fields[] = {
    {INT_FIELD(mind, sight, 0, 5), .initial = "5", .help = "how near a foe must come to wake it"},
    {INT_FIELD(mind, guard_sight, 0, 5), .initial = "3",
     .help = "the same, if less, while it guards a crystal; a group of guards wakes as one"},
    {BOOL_FIELD(mind, deaf), .help = "noise does not wake it"},
    {BOOL_FIELD(mind, rouses),
     .help = "on waking, it wakes those nearby in its room or in its sight, except guards"},
    {BOOL_FIELD(mind, diagonal), .help = "it moves and attacks on diagonals only"},
    {BOOL_FIELD(mind, engaged), RELEASE_1_STATE,
     .help = "it was ready to attack when the player last looked, and has not acted since"},
    {BOOL_FIELD(mind, stalled), RELEASE_1_STATE, .help = "it last found no way to come nearer"},
    {CHOICE_FIELD(mind, intent, sg_intent_names), RELEASE_1_STATE, .help = "what it will do next"},
    {TEXT_FIELD(mind, word), RELEASE_1_STATE, .help = "how that is announced"},
    {ENTITY_FIELD(mind, ability), RELEASE_1_STATE, .help = "with what"},
    {POINT_FIELD(mind, goal), RELEASE_1_STATE, .help = "and where"},
    {POINT_FIELD(mind, last_seen), RELEASE_1_STATE, .help = "where it last saw or heard a foe"},
    {CELLS_FIELD(mind, marked), RELEASE_1_STATE, .help = "where its heavy attack will land"},
};

static void settle(struct mind *mind, enum intent intent)
{
    mind->intent = intent;
    mind->word = NULL;
    mind->marked.count = 0;
}

/* How far waking spreads, in steps. */
enum { EARSHOT = 6 };

static void wake_fellows(struct world *world, const struct entity *self, struct sg_point at)
{
    struct rect room = sg_room_around(world, self->at);
    bool in_room = room.w < world->cells.width || room.h < world->cells.height;
    for (int i = 0; i < world->actors.count; i++) {
        struct entity *other = world->actors.items[i];
        if (other->group != self->group || !sg_within(other->at, self->at, EARSHOT) ||
            sg_stance(world, other).intent != INTENT_SLEEP)
            continue;
        if (self->group || (in_room && sg_rect_has(room, other->at)) ||
            sg_in_sight(world, self->at, other->at))
            sg_send_noise(world, other, &(struct noise_event){at});
    }
}

static void wake(struct world *world, struct entity *self, struct mind *mind, struct sg_point at)
{
    mind->last_seen = at;
    if (mind->intent != INTENT_SLEEP)
        return;
    settle(mind, INTENT_WAIT);
    sg_notice(world, self, ON_WAKE, NULL);
    if (self->group || (mind->rouses && sg_is_hostile(world, self)))
        wake_fellows(world, self, at);
}

static void mark(struct mind *mind, const struct volley *volley)
{
    mind->marked.count = sg_min(volley->cells.count, MOST_CELLS);
    memcpy(mind->marked.items, volley->cells.items,
           (size_t)mind->marked.count * sizeof(struct sg_point));
}

static void aim_at_marks(const struct mind *mind, struct volley *volley)
{
    volley->cells.count = mind->marked.count;
    memcpy(volley->cells.items, mind->marked.items,
           (size_t)mind->marked.count * sizeof(struct sg_point));
}

static void break_off(const struct world *world, struct entity *self, struct mind *mind)
{
    settle(mind, INTENT_WAIT);
    self->due = sg_min(self->due, world->state.now + TURN);
}

/* Stores the next action. A marked attack is kept; any other is chosen afresh each time. */
static void decide(struct world *world, struct entity *self, struct mind *mind)
{
    if (mind->intent == INTENT_SLEEP)
        return;
    bool helpless = sg_is(world, self, STAT_HELPLESS);
    if (mind->intent == INTENT_STRIKE && !helpless)
        return;
    settle(mind, INTENT_WAIT);
    if (helpless) {
        mind->word = "helpless";
        return;
    }

    const struct entity *foe = sg_nearest_foe(world, self, SIGHT_RADIUS);
    if (foe || !sg_is_hostile(world, self))
        mind->last_seen = foe ? foe->at : world->player->at;
    struct plan_query plan = {.foe = foe,
                              .last_seen = mind->last_seen,
                              .intent = INTENT_WAIT,
                              .diagonal = mind->diagonal};
    sg_ask_plan(world, self, &plan);
    mind->intent = foe || plan.urgency ? plan.intent : INTENT_SLEEP;
    mind->word = mind->stalled && plan.intent == INTENT_APPROACH ? "blocked" : plan.word;
    if (mind->intent == INTENT_SLEEP && world->rules->monsters_keep_the_trail &&
        sg_is_hostile(world, self) && sg_witnessed(world, self))
        mind->word = "unaware";
    mind->goal = plan.goal;
    mind->ability = plan.ability ? plan.ability->id : (entity_id){0};
}

static int use_ability(struct world *world, struct entity *self, struct mind *mind)
{
    struct entity *ability = sg_roster_find(&world->roster, mind->ability);
    if (!ability) {
        settle(mind, INTENT_WAIT);
        return TURN;
    }

    struct aim_query aim = sg_aim(world, self, ability);
    struct volley volley = sg_volley(world, &aim, mind->goal);
    if (mind->intent == INTENT_USE && aim.windup) {
        mind->intent = INTENT_STRIKE;
        mark(mind, &volley);
        return aim.windup * TURN;
    }

    if (mind->intent == INTENT_STRIKE)
        aim_at_marks(mind, &volley);
    settle(mind, INTENT_WAIT);
    sg_unleash(world, self, ability, &volley);
    return aim.time;
}

static int approach(struct world *world, struct entity *self, struct mind *mind)
{
    struct sg_point to =
        sg_way_towards(world, self, mind->goal, mind->diagonal ? GAIT_DIAGONAL : GAIT_ANY);
    mind->stalled = sg_same_point(to, self->at);
    /* With no way on and nobody in sight, it gives up the trail. */
    if (mind->stalled && !sg_in_sight(world, self->at, mind->goal))
        mind->last_seen = self->at;
    return sg_monster_step(world, self, to);
}

static void watch(struct world *world, struct entity *self, struct mind *mind)
{
    int sight = self->group ? sg_min(mind->sight, mind->guard_sight) : mind->sight;
    const struct entity *foe = sg_nearest_foe(world, self, sight);
    if (!foe && sg_within(self->at, world->player->at, SIGHT_RADIUS) &&
        sg_in_sight(world, self->at, world->player->at) && sg_is(world, self, STAT_FOLLOWS))
        wake(world, self, mind, world->player->at);
    if (!foe || sg_is(world, self, STAT_HELPLESS))
        return;
    wake(world, self, mind, foe->at);
    if (foe == world->player)
        sg_say(world, SG_TONE_PLAIN, "%s you.", sg_does(world, self, "notice").words);
}

/* A follower at the player's side has nowhere to go, and would stand there and burn. */
static bool idles_in_hazard(const struct world *world, const struct entity *self)
{
    return sg_cell_is(world, self->at, CELL_HAZARD) && sg_within(self->at, world->player->at, 1) &&
           sg_is(world, self, STAT_FOLLOWS) && !sg_is(world, self, STAT_HELPLESS);
}

ON(mind, act)
{
    if (mind->intent == INTENT_SLEEP) {
        watch(world, self, mind);
        return EAT;
    }

    /* It attacks only if the view announced that, or if the player has just moved into its reach.
     */
    bool shown =
        mind->engaged && (sg_is_attack(mind->intent) || world->state.last_deed != DEED_OTHER);
    decide(world, self, mind);
    mind->engaged = false;
    if (sg_is_attack(mind->intent))
        act->time = shown ? use_ability(world, self, mind) : TURN;
    else if (idles_in_hazard(world, self))
        act->time = sg_monster_step(world, self, sg_way_from(world, self, self->at));
    else if (mind->intent == INTENT_APPROACH)
        act->time = approach(world, self, mind);
    else if (mind->intent == INTENT_FLEE)
        act->time = sg_monster_step(world, self, sg_way_from(world, self, mind->goal));
    else if (mind->intent == INTENT_MIRROR)
        act->time = sg_monster_step(world, self, mind->goal);
    return EAT;
}

ON(mind, think)
{
    decide(world, self, mind);
    mind->engaged = mind->intent == INTENT_STRIKE ||
                    (mind->intent != INTENT_SLEEP && sg_nearest_foe(world, self, SIGHT_RADIUS));
    return PASS;
}

ON(mind, noise)
{
    if (!mind->deaf)
        wake(world, self, mind, noise->at);
    return PASS;
}

ON(mind, hurt)
{
    const struct entity *ability = sg_roster_find(&world->roster, mind->ability);
    if (mind->intent == INTENT_STRIKE && ability && sg_aim(world, self, ability).fragile) {
        break_off(world, self, mind);
        if (sg_witnessed(world, self))
            sg_say(world, SG_TONE_GOOD, "%s.", sg_does(world, self, "falter").words);
    }

    if (hurt->attacker == world->player)
        wake(world, self, mind, world->player->at);
    else if (mind->intent == INTENT_SLEEP || !world->rules->monsters_keep_the_trail)
        wake(world, self, mind, self->at);
    return PASS;
}

ON(mind, move)
{
    if (mind->intent == INTENT_STRIKE)
        break_off(world, self, mind);
    return PASS;
}

ASKED(mind, stance)
{
    *stance =
        (struct stance_query){mind->intent, mind->word, mind->ability, mind->goal, mind->marked};
    return PASS;
}

ASKED(mind, look)
{
    look->flags |= SG_CREATURE | (sg_is_hostile(world, self) ? SG_HOSTILE : 0);
    return PASS;
}

static const struct listener listeners[] = {
    HEARS(mind, act, PRIORITY_ACT),     HEARS(mind, think, PRIORITY_ACT),
    HEARS(mind, noise, PRIORITY_ACT),   HEARS(mind, hurt, PRIORITY_FOLLOW),
    HEARS(mind, move, PRIORITY_BASE),   HEARS(mind, stance, PRIORITY_BASE),
    HEARS(mind, look, PRIORITY_ADJUST),
};

const struct part_type sg_mind_part = {
    PART(mind, "Mind"),
    .traits = TRAIT_CREATURE | TRAIT_HOSTILE,
    .help = "A monster: it sleeps until it sees or hears a foe, and then does what its other parts "
            "propose.",
};
