/* Fields, entities and dispatch, with parts that know no rule of the game. */
#include "support/test.h"

#include "base/hash.h"
#include "ecs/dispatch.h"

/* Dispatch never looks inside a world, so the test can define its own. */
struct world {
    struct pool pool;
    struct roster roster;
    struct dispatcher dispatcher;
    struct text heard;
};

struct knock {
    int force;
};

struct gong {
    int pitch, rung;
    bool loud;
    char glyph;
    enum sg_color color;
    const char *motto;
    struct name_list makers;
    struct sg_point home;
    struct cell_list cracks;
    entity_id owner;
};

static const struct field knock_fields[] = {{INT_FIELD(knock, force, 0, 99)}};

static const struct field gong_fields[] = {
    {INT_FIELD(gong, pitch, -5, 600), .initial = "440"},
    {INT_FIELD(gong, rung, 0, 999), .state = true},
    {BOOL_FIELD(gong, loud)},
    {GLYPH_FIELD(gong, glyph)},
    {CHOICE_FIELD(gong, color, sg_color_names)},
    {TEXT_FIELD(gong, motto)},
    {NAMES_FIELD(gong, makers, "entity")},
    {POINT_FIELD(gong, home)},
    {CELLS_FIELD(gong, cracks)},
    {ENTITY_FIELD(gong, owner)},
};

static const struct event_type knock = {
    .name = "Knock", .size = sizeof(struct knock), .fields = SPAN_OF(knock_fields), .shared = true};

#define LISTENER(name)                                                                             \
    static enum verdict name(struct world *world, struct entity *self __attribute__((unused)),     \
                             void *part __attribute__((unused)),                                   \
                             void *event __attribute__((unused)))

LISTENER(ring)
{
    sg_text_add(&world->heard, "gong%d ", ((struct knock *)event)->force);
    ((struct gong *)part)->rung++;
    return PASS;
}

LISTENER(muffle)
{
    sg_text_add(&world->heard, "felt ");
    return --((struct knock *)event)->force ? PASS : EAT;
}

LISTENER(shatter)
{
    sg_roster_doom(&world->roster, self);
    return PASS;
}

LISTENER(echo)
{
    sg_dispatch(&world->dispatcher, self, &knock, event);
    return sg_dispatch(&world->dispatcher, self, &knock, event);
}

static const struct listener listeners[] = {{&knock, 0, ring, NULL},
                                            {&knock, 10, muffle, NULL},
                                            {&knock, 20, shatter, NULL},
                                            {&knock, 0, echo, NULL}};
static const struct part_type gong = {.name = "Gong",
                                      .size = sizeof(struct gong),
                                      .fields = SPAN_OF(gong_fields),
                                      .listeners = {&listeners[0], 1},
                                      .traits = 1};
static const struct part_type felt = {.name = "Felt", .listeners = {&listeners[1], 1}, .traits = 4};
static const struct part_type glass = {.name = "Glass", .listeners = {&listeners[2], 1}};
static const struct part_type cave = {.name = "Cave", .listeners = {&listeners[3], 1}};

static int set_up(void **state)
{
    struct world *world = *state = sg_alloc(1, sizeof *world);
    world->dispatcher.world = world;
    return 0;
}

static int tear_down(void **state)
{
    struct world *world = *state;
    sg_roster_free(&world->roster);
    sg_pool_free(&world->pool);
    sg_text_free(&world->heard);
    free(world);
    return 0;
}

static struct prototype *design(struct world *world, const struct part_type *first,
                                const struct part_type *second)
{
    struct prototype *prototype = sg_pool_alloc(&world->pool, 1, sizeof *prototype);
    struct part_slot *slots = sg_pool_alloc(&world->pool, 2, sizeof *slots);
    slots[0].type = first;
    slots[1].type = second;
    *prototype = (struct prototype){.name = "Thing", .parts = {slots, second ? 2 : 1}};
    sg_prototype_lay_out(prototype, &world->pool);
    EACH (slot, prototype->parts)
        sg_fields_reset(slot->type->fields, prototype->data + slot->offset, &world->pool);
    sg_prototype_hook_up(prototype, &world->pool);
    return prototype;
}

static struct gong *gong_of(struct entity *entity)
{
    return (struct gong *)(entity->data + sg_prototype_part(entity->prototype, "gong")->offset);
}

static enum verdict strike(struct world *world, struct entity *target, int force)
{
    sg_text_clear(&world->heard);
    return sg_dispatch(&world->dispatcher, target, &knock, &(struct knock){force});
}

TEST(every_kind_of_field_reads_loosely_and_prints_one_way)
{
    static const char *const cases[][3] = {
        {"PITCH", " -5 ", "-5"},    {"loud", "True", "true"},    {"glyph", "&", "&"},
        {"color", " GOLD", "gold"}, {"motto", "a\n  b ", "a b"}, {"makers", "Asp ,Bat", "Asp, Bat"},
        {"home", "3,-4", "3,-4"},   {"owner", "12", "12"},       {"cracks", "1,2  3,4", "1,2 3,4"}};
    struct world *world = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gong record = {0}, blank = {0};
        const struct field *field = sg_field_find(gong.fields, cases[i][0]);
        sg_text_clear(&world->heard);
        assert_true(sg_field_parse(field, &record, cases[i][1], &world->pool, &world->heard));
        sg_field_print(field, &record, &world->heard);
        assert_string_equal(sg_text_string(&world->heard), cases[i][2]);
        assert_false(sg_field_same(field, &record, &blank));
    }
}

TEST(a_bad_value_says_what_was_expected_and_changes_nothing)
{
    static const char *const cases[][3] = {{"pitch", "601", "from -5 to 600"},
                                           {"pitch", "4x", "whole number"},
                                           {"pitch", "", "whole number"},
                                           {"pitch", "99999999999999999999", "whole number"},
                                           {"loud", "1", "true or false"},
                                           {"glyph", "ab", "one printable"},
                                           {"color", "golf", "mean \"gold\""},
                                           {"motto", "\033[H", "control characters"},
                                           {"home", "3", "X,Y"},
                                           {"cracks", "1,2 3", "X,Y"}};
    struct world *world = *state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gong record = {0}, blank = {0};
        const struct field *field = sg_field_find(gong.fields, cases[i][0]);
        sg_text_clear(&world->heard);
        assert_false(sg_field_parse(field, &record, cases[i][1], &world->pool, &world->heard));
        assert_contains(sg_text_string(&world->heard), cases[i][2]);
        assert_true(sg_field_same(field, &record, &blank));
    }
}

TEST(spawning_is_a_deep_copy)
{
    struct world *world = *state;
    const struct prototype *inner = design(world, &gong, NULL);
    struct prototype *outer = design(world, &gong, &felt);
    outer->holds.items = &inner;
    outer->holds.count = 1;
    assert_int_equal(outer->traits, 1 | 4);
    struct entity *a = sg_roster_spawn(&world->roster, outer);
    gong_of(a->held.items[0])->pitch = 1;
    struct entity *b = sg_roster_spawn(&world->roster, outer);
    assert_int_equal(gong_of(b->held.items[0])->pitch, 440);
    assert_ptr_equal(b->held.items[0]->holder, b);

    entity_id held = a->held.items[0]->id;
    sg_roster_doom(&world->roster, a);
    assert_null(sg_roster_find(&world->roster, held));
    sg_roster_sweep(&world->roster);
    assert_int_equal(world->roster.all.count, 2);
    assert_ptr_equal(sg_roster_find(&world->roster, b->id), b);
}

TEST(listeners_run_from_high_to_low_and_may_change_or_eat)
{
    struct world *world = *state;
    struct entity *entity = sg_roster_spawn(&world->roster, design(world, &gong, &felt));
    uint64_t before = sg_entity_hash(HASH_START, entity);
    assert_int_equal(strike(world, entity, 1), EAT);
    assert_string_equal(sg_text_string(&world->heard), "felt ");
    assert_true(sg_entity_hash(HASH_START, entity) == before);
    assert_int_equal(strike(world, entity, 3), PASS);
    assert_string_equal(sg_text_string(&world->heard), "felt gong2 ");
    assert_true(sg_entity_hash(HASH_START, entity) != before);
}

TEST(only_what_is_worn_shares_an_event)
{
    struct world *world = *state;
    struct entity *holder = sg_roster_spawn(&world->roster, design(world, &gong, NULL));
    struct entity *item = sg_roster_spawn(&world->roster, design(world, &felt, NULL));
    sg_entity_hold(holder, item);
    strike(world, holder, 3);
    assert_string_equal(sg_text_string(&world->heard), "gong3 ");
    item->worn = true;
    strike(world, holder, 3);
    assert_string_equal(sg_text_string(&world->heard), "felt gong2 ");
}

TEST(the_doomed_hear_no_more_but_last_until_the_sweep)
{
    struct world *world = *state;
    struct entity *entity = sg_roster_spawn(&world->roster, design(world, &gong, &glass));
    strike(world, entity, 1);
    assert_int_equal(gong_of(entity)->rung, 0);
    sg_roster_sweep(&world->roster);
    assert_int_equal(world->roster.all.count, 0);
}

TEST(parts_that_echo_for_ever_are_stopped_and_named)
{
    struct world *world = *state;
    struct entity *entity = sg_roster_spawn(&world->roster, design(world, &cave, &gong));
    strike(world, entity, 1);
    assert_ptr_equal(world->dispatcher.runaway, entity->prototype);
    assert_int_equal(gong_of(entity)->rung, DEEPEST_EVENT);
    assert_int_equal(world->dispatcher.depth, 0);
}

TEST(a_trace_tells_who_changed_what_and_who_ate)
{
    struct world *world = *state;
    struct text trace = {0};
    world->dispatcher.trace = &trace;
    strike(world, sg_roster_spawn(&world->roster, design(world, &gong, &felt)), 1);
    assert_contains(sg_text_string(&trace), "event Knock to Thing#1 force=\"1\"");
    assert_contains(sg_text_string(&trace), "changed Knock.force from \"1\" to \"0\"");
    assert_contains(sg_text_string(&trace), "Felt ate Knock");
    sg_text_free(&trace);
}

#define IN_A_WORLD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_WORLD(every_kind_of_field_reads_loosely_and_prints_one_way),
        IN_A_WORLD(a_bad_value_says_what_was_expected_and_changes_nothing),
        IN_A_WORLD(spawning_is_a_deep_copy),
        IN_A_WORLD(listeners_run_from_high_to_low_and_may_change_or_eat),
        IN_A_WORLD(only_what_is_worn_shares_an_event),
        IN_A_WORLD(the_doomed_hear_no_more_but_last_until_the_sweep),
        IN_A_WORLD(parts_that_echo_for_ever_are_stopped_and_named),
        IN_A_WORLD(a_trace_tells_who_changed_what_and_who_ate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
