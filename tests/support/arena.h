/* A game on a fixed floor, driven through the public API, which is how rules are tested. A test
 * should not depend on the stock numbers, so that tuning does not break it. */
#ifndef SG_TESTS_ARENA_H
#define SG_TESTS_ARENA_H

#include <sandglass/game.h>

#include "support/test.h"

/* The player, Tester, has 100 health, 20 energy, no attributes, and a fist that does 2. */
struct stage {
    const char *map;    /* rows with spaces between; the wall around them is added */
    const char *legend; /* such as "a=Asp b=Bat"; d is a Dummy, and ~ " : are stock terrain */
    const char *holds;  /* what the player starts with, such as "Sling Shove" */
    const char *xml;    /* more blueprints */
    const char *mode;
    uint64_t seed;
    int points[SG_ATTRIBUTES]; /* six in all, if any */
};

struct arena {
    struct sg_blueprints *blueprints;
    struct sg_game *game;
    const struct sg_view *view;
    struct sg_outcome outcome; /* of the last command */
    char said[2048];           /* its messages, joined */
};

/* Cells count from the wall: the map's first is (1, 1). */
#define AT(x, y) ((struct sg_point){x, y})
#define SELF AT(0, 0)
#define COMMAND(...) ((struct sg_command){.verb = __VA_ARGS__})

#define assert_at(point, x_, y_)                                                                   \
    do {                                                                                           \
        assert_int_equal((point).x, x_);                                                           \
        assert_int_equal((point).y, y_);                                                           \
    } while (0)

/* Opens `arena` for the rest of a test; the teardown of ARENA_TEST closes it. */
#define STAGE(...) struct arena *RESTAGE(__VA_ARGS__)
#define RESTAGE(...) arena = arena_open(state, (struct stage){.map = __VA_ARGS__})
#define ARENA_TEST(name) cmocka_unit_test_teardown(name, arena_close)

struct arena *arena_open(void **state, struct stage stage);
int arena_close(void **state);

/* Sends a command, whatever comes of it. */
enum sg_result arena_try(struct arena *arena, struct sg_command command);

/* These fail the test unless the command is done. They answer yes to any question. */
void arena_do(struct arena *arena, struct sg_command command);
void arena_move(struct arena *arena, enum sg_direction direction, int times);
void arena_wait(struct arena *arena, int turns);
void arena_roll(struct arena *arena, enum sg_direction direction);
void arena_fire(struct arena *arena, struct sg_point target);
void arena_use(struct arena *arena, const char *skill_or_item, struct sg_point target);

/* Fails the test unless the command is refused with these words, and changes nothing. */
void arena_refused(struct arena *arena, struct sg_command command, const char *why);

/* Waits until a message holds these words; fails the test after thirty turns. */
void arena_await(struct arena *arena, const char *words);

/* Strikes that way until no creature of this blueprint is in sight. */
void arena_slay(struct arena *arena, enum sg_direction direction, const char *name);

/* The nearest thing in sight of this blueprint. It must be there. */
struct sg_thing arena_thing(const struct arena *arena, const char *name);
int arena_count(const struct arena *arena, const char *name);

/* The health lost by the nearest thing of this blueprint, and by the player. */
int arena_wounds(const struct arena *arena, const char *name);
int arena_hurt(const struct arena *arena);

/* The index of this blueprint in one of the view's lists, or -1. */
int arena_find(const struct arena *arena, enum sg_list list, const char *name);
struct sg_cell arena_cell(const struct arena *arena, struct sg_point at);

#endif
