/* Previews, threat and peril tell what will happen, and nothing that the player cannot know. */

#include <stdlib.h>

#include "base/number.h"
#include "game/copy.h"
#include "game/play.h"
#include "support/arena.h"
#include "support/blueprints.h"
#include "support/dice.h"
#include "support/props.h"
#include "support/random_mod.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/known.h"
#include "world/log.h"

enum { SEEDS = 20 };

static const struct sg_preview *preview_of(struct arena *arena, struct sg_command command)
{
    return sg_game_preview(arena->game, &command);
}

TEST(a_preview_counts_what_a_blow_sets_off)
{
    STAGE("@d", .holds = "Charm",
          .xml = HEIR("Charm", "Amulet",
                      "<Trigger on='strike' other='true'/><Damage min='9' max='10'/>"));
    const struct sg_preview *preview = preview_of(arena, COMMAND(SG_MOVE, SG_E));
    assert_int_equal(preview->hits[0].least, 11);
    assert_int_equal(preview->hits[0].most, 12);
}

TEST(a_preview_tells_what_hits_back)
{
    STAGE("@x", .legend = "x=Scorpion");
    assert_int_equal(preview_of(arena, COMMAND(SG_MOVE, SG_E))->back_most, 0);
    arena_move(arena, SG_E, 1);
    const struct sg_preview *preview = preview_of(arena, COMMAND(SG_MOVE, SG_E));
    assert_between(preview->back_least, 1, preview->back_most - 1);
    assert_true(preview->threat > preview->back_most);
}

TEST(a_preview_tells_who_dies_and_who_falls)
{
    STAGE("w@d: .v..", .legend = "w=Weak v=Weaker", .holds = "Hit",
          .xml = XML(HEIR("Weak", "Dummy", "<Health max='3'/>"),
                     HEIR("Weaker", "Dummy", "<Health max='2'/>"),
                     AIMED_SKILL("Hit", "<Damage min='2' max='3'/><Knockback/>")));
    struct sg_hit hit = preview_of(arena, COMMAND(SG_SKILL, .target = AT(1, 1)))->hits[0];
    assert_true(hit.may_die && !hit.dies && !hit.falls);
    hit = preview_of(arena, COMMAND(SG_SKILL, .target = AT(2, 2)))->hits[0];
    assert_true(hit.dies && !hit.falls);
    hit = preview_of(arena, COMMAND(SG_SKILL, .target = AT(3, 1)))->hits[0];
    assert_true(hit.dies && hit.falls);
    assert_at(hit.lands, 4, 1);
}

/* Only a middling blow leaves it alive and under half health, which sets off its spite. */
TEST(a_preview_tries_the_rolls_between_the_worst_and_the_best)
{
    STAGE("@s", .legend = "s=Spiteful", .holds = "Hit",
          .xml = XML(HEIR("Spiteful", "Dummy",
                          "<Health max='6'/><rule on='hurt' at='player'><if "
                          "health_below='50'/><Damage min='9' max='9'/></rule>"),
                     AIMED_SKILL("Hit", "<Damage min='1' max='6'/>")));
    const struct sg_preview *preview = preview_of(arena, COMMAND(SG_SKILL, .target = AT(2, 1)));
    assert_int_equal(preview->back_least, 0);
    assert_int_equal(preview->back_most, 9);
}

TEST(a_roll_gives_away_nothing_behind_reeds)
{
    STAGE("@\".j", .legend = "j=Jackal");
    const struct sg_preview *preview = preview_of(arena, COMMAND(SG_ROLL, SG_E));
    assert_false(preview->stumbles);
    assert_at(preview->lands, 4, 1);
}

TEST(threat_counts_fire_and_a_push_onto_a_plate)
{
    STAGE("^@x", .legend = "^=Plate x=Pusher",
          .xml = TRAP("Plate", DAMAGE(99, "fire")) HEIR("Pusher", "Brute", "<Knockback/>"));
    arena_wait(arena, 1);
    assert_int_equal(arena_thing(arena, "Pusher").threat, 5);
    assert_int_equal(arena_thing(arena, "Plate").threat, 99);
    assert_true(arena->view->in_peril);
    RESTAGE("@f", .legend = "f=Fire");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena->view->threat, 3);
    assert_false(arena->view->in_peril);
}

TEST(events_tell_who_did_what_to_whom)
{
    STAGE("@B");
    int brute = arena_thing(arena, "Brute").id;
    arena_move(arena, SG_E, 2);
    const struct sg_event *events = arena->view->events;
    assert_int_equal(arena->view->event_count, 2);
    assert_true(events[0].kind == SG_EVENT_HURT && events[0].who == arena->view->id &&
                events[0].whom == brute && events[0].amount == 2);
    assert_true(events[1].kind == SG_EVENT_HURT && events[1].who == brute &&
                events[1].whom == arena->view->id && events[1].amount == 5);
}

TEST(a_known_copy_has_no_secrets)
{
    STAGE("c@\"j", .legend = "c=GoldChest j=Jackal");
    struct sg_game *known = sg_game_copy_known(arena->game, 1);
    const struct sg_view *view = sg_game_view(known);
    sg_game_do(known, &COMMAND(SG_MOVE, SG_W));
    assert_true(view->sand_ms < arena->view->sand_ms);
    sg_game_do(known, &COMMAND(SG_MOVE, SG_E));
    assert_int_equal(view->thing_count, 1);
    assert_false(view->scored);
    sg_game_free(known);
}

TEST(every_way_onto_a_known_hazard_asks)
{
    STAGE("@^^", .legend = "^=DartPlate", .holds = "BaFeather");
    assert_int_equal(arena_try(arena, COMMAND(SG_USE, .target = AT(3, 1))), SG_CONFIRM);
    assert_contains(arena->outcome.text, "dart plate");
    arena_move(arena, SG_E, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, SG_E)), SG_CONFIRM);
    RESTAGE("..\"^ @..\" ....", .legend = "^=DartPlate");
    arena_move(arena, SG_E, 3);
    arena_move(arena, SG_W, 2);
    arena_move(arena, SG_NW, 1);
    assert_int_equal(arena_try(arena, COMMAND(SG_ROLL, SG_E)), SG_CONFIRM);
}

TEST(a_spare_crystal_buys_a_skill_in_debt)
{
    STAGE("@***v", .legend = "*=Crystal v=Stairs", .mode = "twice",
          .xml = MODE("start_seconds='1'"));
    arena_move(arena, SG_E, 4);
    assert_true(arena->view->sand_ms < 0);
    arena_do(arena, COMMAND(SG_BUY));
    assert_int_equal(arena->view->lists[SG_SKILLS].count, 1);
}

TEST(one_thing_can_be_taken_from_a_pile)
{
    STAGE("@.", .holds = "Honey Figs");
    arena_do(arena, COMMAND(SG_DROP));
    arena_do(arena, COMMAND(SG_DROP));
    assert_int_equal(arena->view->pile.count, 2);
    const char *wanted = arena->view->pile.items[1].name;
    arena_refused(arena, COMMAND(SG_TAKE_ITEM, .index = 2), "no such thing");
    arena_do(arena, COMMAND(SG_TAKE_ITEM, .index = 1));
    assert_string_equal(arena->view->lists[SG_PACK].items[0].name, wanted);
}

TEST(a_preview_counts_servants_that_are_out_of_sight)
{
    STAGE("@.........", .holds = "Call",
          .xml = SELF_SKILL("Call", "<Spawn entity='Stone' most='1'/>") ENTITY("Stone", ""));
    arena_use(arena, "Call", SELF);
    arena_move(arena, SG_E, 8);
    assert_int_equal(preview_of(arena, COMMAND(SG_SKILL))->result, SG_REFUSED);
}

TEST(a_marked_attack_counts_down_to_its_landing)
{
    STAGE("@S", "S=Slow", .xml = HEIR("Slow", "Brute", "<Windup turns='3'/>"));
    while (!arena_thing(arena, "Slow").strikes_in)
        arena_wait(arena, 1);
    for (int turns = 3; turns > 0; turns--) {
        assert_int_equal(arena_thing(arena, "Slow").strikes_in, turns);
        assert_int_equal(arena_hurt(arena), 0);
        arena_wait(arena, 1);
    }
    assert_int_equal(arena_hurt(arena), 5);
}

TEST(a_blow_that_would_spill_fire_on_the_player_asks)
{
    STAGE("@b", "b=Lamp",
          .xml = ENTITY("Lamp", "<Obstacle/><Health/><rule on='die'><Area shape='burst'/><Spawn "
                                "entity='Fire'/></rule>"));
    assert_int_equal(arena_try(arena, COMMAND(SG_MOVE, SG_E)), SG_CONFIRM);
    assert_contains(arena->outcome.text, "at your feet");
}

static bool is_in_sight(const struct world *world, struct sg_point at)
{
    return sg_in_sight(world, world->player->at, at);
}

static bool is_unseen(const struct sg_game *game, const struct entity *entity)
{
    return !is_in_sight(game->world, entity->at) && !sg_mark_is_seen(game->world, entity) &&
           entity->prototype != &game->mode->hunter->prototype;
}

/* The same game, but for all that the player cannot know: other dice, other monsters in the dark,
 * other ground where nobody has looked, and nothing in the chests. */
static struct sg_game *look_alike(const struct sg_game *game, struct random *random)
{
    struct sg_game *twin = sg_game_copy(game);
    struct world *world = twin->world;
    world->random.state = sg_random_next(random);
    for (int i = world->roster.all.count - 1; i >= 0; i--) {
        struct entity *entity = world->roster.all.items[i];
        bool is_own = entity->maker.number; /* whoever made it knows that it lives */
        if ((entity->at.x >= 0 && is_unseen(game, entity) && !is_own) ||
            (entity->holder && sg_entity_has_trait(entity->holder, TRAIT_CHEST)))
            sg_destroy(world, entity);
    }
    for (int tries = 0; tries < 30; tries++) {
        struct sg_point at =
            sg_point_add(world->player->at, (struct sg_point){sg_random_between(random, -5, 5),
                                                              sg_random_between(random, -5, 5)});
        if (!sg_grid_has(&world->cells, at) || is_in_sight(world, at))
            continue;
        if (sg_grid_any(&twin->memory.ways, at, WAY_UNKNOWN) && !sg_cell_is(world, at, CELL_OPAQUE))
            sg_set_terrain(world, at, sg_library_terrain(world->library, "Pit"));
        else if (!sg_cell_is(world, at, CELL_TAKEN))
            sg_place(world,
                     sg_spawn(world, &sg_library_entity(world->library, "Jackal")->prototype), at);
    }
    sg_roster_sweep(&world->roster);
    return twin;
}

static void assert_same_preview(const struct sg_preview *a, const struct sg_preview *b)
{
    assert_true(a->result == b->result && a->sand_ms == b->sand_ms && a->stumbles == b->stumbles &&
                sg_same_point(a->lands, b->lands));
    assert_true(a->cell_count == b->cell_count && a->hit_count == b->hit_count &&
                a->threat == b->threat && a->in_peril == b->in_peril);
    for (int i = 0; i < a->hit_count; i++) {
        const struct sg_hit *x = &a->hits[i], *y = &b->hits[i];
        assert_true(x->least == y->least && x->most == y->most && x->dies == y->dies &&
                    x->falls == y->falls && x->status == y->status &&
                    sg_same_point(x->lands, y->lands));
    }
}

/* The real game with other dice and nothing for a preview to be ignorant of: the ground nearby is
 * remembered, and all else that is out of sight, or in a chest, is gone. */
static struct sg_game *without_surprises(const struct sg_game *game, struct random *random)
{
    struct sg_game *copy = sg_game_copy(game);
    struct world *world = copy->world;
    world->random.state = sg_random_next(random);
    EACH (entity, world->roster.all)
        if (((*entity)->at.x >= 0 && is_unseen(game, *entity)) ||
            ((*entity)->holder && sg_entity_has_trait((*entity)->holder, TRAIT_CHEST)))
            sg_destroy(world, *entity);
    sg_roster_sweep(&world->roster);
    for (int cell = 0; cell < sg_grid_area(&world->cells); cell++) {
        struct sg_point at = sg_grid_point(&world->cells, cell);
        if (sg_steps_between(at, world->player->at) > TRIAL_REACH)
            continue;
        struct memo memo = sg_memo_of(world, (struct sighting){at, true});
        sg_memory_set(&copy->memory, world->terrain.cells[cell], &memo);
    }
    return copy;
}

static int damage_to(const struct world *world, int id)
{
    int damage = 0;
    EACH (record, world->log.records)
        damage += record->event.kind == SG_EVENT_HURT && record->event.whom == id
                      ? record->event.amount
                      : 0;
    return damage;
}

static bool has_died(const struct world *world, int id)
{
    EACH (record, world->log.records)
        if (record->event.kind == SG_EVENT_DEATH && record->event.whom == id)
            return true;
    return false;
}

struct tally {
    int hits, threats, wrong;
};

/* Plays the command with real dice, and counts each way in which the preview was wrong. */
static void compare(struct sg_game *game, const struct sg_command *command,
                    const struct sg_preview *preview, struct tally *tally)
{
    struct world *world = game->world;
    struct {
        int id, hp;
    } targets[MOST_COVERED];
    int player = world->player->id.number, hp = sg_vitals(world, world->player).hp;
    for (int i = 0; i < preview->hit_count; i++) {
        const struct entity *target =
            sg_roster_find(&world->roster, (entity_id){preview->hits[i].id});
        targets[i].id = target->id.number;
        targets[i].hp = sg_vitals(world, target).hp;
    }
    int wrong_before = tally->wrong;
    sg_command_log_clear(&world->log);
    sg_judge(game, command, &game->order);
    assert_int_equal(game->order.result, SG_DONE);
    if (game->order.turns_back) /* it brings back another world, and rolls no dice */
        return;
    sg_play_action(game, &game->order);
    for (int i = 0; i < preview->hit_count; i++) {
        const struct sg_hit *hit = &preview->hits[i];
        int lost = sg_min(damage_to(world, targets[i].id), targets[i].hp);
        bool died = has_died(world, targets[i].id);
        tally->wrong += lost < sg_min(hit->least, targets[i].hp) || lost > hit->most ||
                        (died ? !hit->may_die : hit->dies);
    }
    tally->wrong += sg_min(damage_to(world, player), hp) > preview->back_most;
    sg_play_answer(game, &game->order);
    tally->wrong += sg_min(damage_to(world, player), hp) > preview->threat ||
                    (world->log.killer && !preview->in_peril);
    for (int i = 0; i < world->log.messages.count && tally->wrong > wrong_before; i++)
        print_error("%s, verb %d, threat %d, back %d: %s\n", world->floor->name, command->verb,
                    preview->threat, preview->back_most, world->log.messages.items[i].text);
    tally->hits += preview->hit_count;
    tally->threats += preview->threat > 0;
}

static void try_previews(const struct sg_blueprints *blueprints, const char *preset, uint64_t seed,
                         struct tally *tally)
{
    static const char *const floors[] = {
        "Floor1", "Granary",   "Quarry",      "Floor3",       "Kilns",        "Ossuary", "Archive",
        "Dunes",  "Abyss",     "Floor6",      "FloodedCrypt", "SerpentHouse", "Floor4",  "Barracks",
        "Floor5", "GoldHouse", "Observatory", "SunkenThrone", "LastHour",     "Floor2"};
    struct sg_game *game = game_or_fail(
        blueprints, (struct sg_setup){
                        .seed = seed, .floor = floors[seed % COUNT_OF(floors)], .preset = preset});
    const struct sg_view *view = sg_game_view(game);
    struct random random = sg_random_stream(seed, "previews", 0);
    for (int step = 0; step < 300 && view->state == SG_PLAYING; step++) {
        struct sg_command command = dice_command(view, &random);
        const struct sg_preview *preview = sg_game_preview(game, &command);
        if (view->thing_count || step % 8 == 0) {
            struct sg_game *twin = look_alike(game, &random);
            assert_same_preview(preview, sg_game_preview(twin, &command));
            sg_game_free(twin);
        }
        if (command.verb == SG_WAIT) {
            assert_int_equal(sg_min(view->threat, view->hp), sg_min(preview->threat, view->hp));
            assert_int_equal(view->in_peril, preview->in_peril);
        }
        struct sg_game *copy = without_surprises(game, &random);
        preview = sg_game_preview(copy, &command);
        if (preview->result == SG_DONE && command.verb != SG_DESCEND)
            compare(copy, &command, preview, tally);
        sg_game_free(copy);
        sg_game_do(game, &command);
    }
    sg_game_free(game);
}

TEST(previews_of_the_stock_are_true_and_tell_no_secrets)
{
    struct sg_blueprints *blueprints = blueprints_over_stock("");
    struct sg_choice preset;
    struct tally tally = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        sg_blueprints_preset(blueprints, seed / 6 % 3, &preset);
        try_previews(blueprints, preset.name, (uint64_t)seed, &tally);
    }
    assert_true(tally.hits > 200 && tally.threats > 150);
    assert_int_equal(tally.wrong, 0);
    sg_blueprints_free(blueprints);
}

TEST(so_are_those_of_random_mods)
{
    struct tally tally = {0};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct random random = sg_random_stream((uint64_t)seed, "mod", 0);
        char *xml = random_mod(&random, 10);
        struct sg_blueprints *blueprints = blueprints_over_stock(xml);
        try_previews(blueprints, "laden", (uint64_t)seed, &tally);
        sg_blueprints_free(blueprints);
        free(xml);
    }
    assert_true(tally.hits > 200 && tally.threats > 150);
    assert_int_equal(tally.wrong, 0);
}

/* RELIC_SETS=N tries more. */
TEST(so_are_those_with_random_sets_of_relics)
{
    enum { RELICS = 20 };
    const char *wanted = getenv("RELIC_SETS");
    const int sets = wanted ? (int)strtol(wanted, NULL, 10) : 6;
    struct sg_blueprints *stock = blueprints_over_stock("");
    struct random random = sg_random_stream(1, "relics", 0);
    struct sg_choice choice;
    struct text xml = {0};
    int relics = 0;
    while (sg_blueprints_relic(stock, relics, &choice))
        relics++;
    for (int set = 0; set < sets; set++) {
        sg_blueprints_preset(stock, set % 5, &choice);
        sg_text_add(&xml, "<preset name='set%d' inherits='%s'>", set, choice.name);
        for (int i = 0, left = RELICS; sg_blueprints_relic(stock, i, &choice); i++) {
            if (sg_random_below(&random, relics - i) < left) {
                sg_text_add(&xml, "<holds entity='%s'/>", choice.name);
                left--;
            }
        }
        sg_text_add(&xml, "</preset>");
    }
    struct sg_blueprints *blueprints = blueprints_over_stock(sg_text_string(&xml));
    struct tally tally = {0};
    for (int set = 0; set < sets; set++) {
        char *preset = sg_format("set%d", set);
        try_previews(blueprints, preset, (uint64_t)set, &tally);
        free(preset);
    }
    print_message("%d sets, %d hits, %d threats, %d wrong\n", sets, tally.hits, tally.threats,
                  tally.wrong);
    assert_true(tally.hits > 20 && tally.threats > 10);
    assert_int_equal(tally.wrong, 0);
    sg_blueprints_free(blueprints);
    sg_blueprints_free(stock);
    sg_text_free(&xml);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_preview_counts_what_a_blow_sets_off),
        ARENA_TEST(a_preview_tells_what_hits_back),
        ARENA_TEST(a_preview_tells_who_dies_and_who_falls),
        ARENA_TEST(a_roll_gives_away_nothing_behind_reeds),
        ARENA_TEST(threat_counts_fire_and_a_push_onto_a_plate),
        ARENA_TEST(events_tell_who_did_what_to_whom),
        ARENA_TEST(a_known_copy_has_no_secrets),
        ARENA_TEST(every_way_onto_a_known_hazard_asks),
        ARENA_TEST(a_spare_crystal_buys_a_skill_in_debt),
        ARENA_TEST(one_thing_can_be_taken_from_a_pile),
        ARENA_TEST(a_preview_counts_servants_that_are_out_of_sight),
        ARENA_TEST(a_marked_attack_counts_down_to_its_landing),
        ARENA_TEST(a_blow_that_would_spill_fire_on_the_player_asks),
        ARENA_TEST(previews_of_the_stock_are_true_and_tell_no_secrets),
        ARENA_TEST(so_are_those_of_random_mods),
        ARENA_TEST(so_are_those_with_random_sets_of_relics),
        ARENA_TEST(a_preview_tries_the_rolls_between_the_worst_and_the_best),
    };
    return cmocka_run_group_tests_name("previews", tests, NULL, NULL);
}
