/* What rules, goals and the history add to a save, and which damage to that is refused. */
#include <stdlib.h>

#include <sandglass/practice.h>

#include "base/memory.h"
#include "base/text.h"
#include "game/state.h"
#include "support/glass.h"
#include "support/observe.h"

#define ONCE(text) "<rule on='turn' times='1'><Say text='" text "'/></rule>"

/* The floor is 7 by 4, and is one room. The player has waited once, and then raised a pet. */
static struct arena *played_arena(void **state)
{
    STAGE("@...* .....", "*=Gem", "Omen Raise",
          XML(GLASS("start_seconds='1000' goals='true'"), ENTITY("Gem", "<Item/><Crystal/>"),
              "<rules name='Rules' merge='true' fixed_floors_have_rooms='true'/>",
              "<table name='Watch' all='true'><entry entity='Dummy'/></table>",
              TRAIT("Omen", ONCE("Hark.") "<rule on='gold'><Sand/></rule>" ONCE("Lo.")),
              HEIR("Pet", "Dummy", "<Bonus charmed='1'/>"), ENTITY("Twig", ""),
              AIMED_SKILL("Raise", "<Spawn entity='Pet' most='1'/><Count counter='pets'/>")));
    arena_wait(arena, 1);
    arena_use(arena, "Raise", AT(2, 2));
    return arena;
}

/* The game's save with its first `old` made `new`, for the caller to free. */
static char *edited_save(const struct arena *arena, const char *old, const char *new)
{
    char *save = sg_game_save(arena->game);
    assert_contains(save, old);
    const char *at = strstr(save, old);
    char *edited = sg_format("%.*s%s%s", (int)(at - save), save, new, at + strlen(old));
    free(save);
    return edited;
}

/* Restores an edited save. It must be refused with these words, or with NULL not at all. */
static struct sg_game *restore(const struct arena *arena, const char *old, const char *new,
                               const char *fault)
{
    char *save = edited_save(arena, old, new);
    struct sg_faults *faults = sg_faults_new();
    struct sg_game *game = sg_game_restore(arena->blueprints, save, strlen(save), faults);
    assert_int_equal(sg_faults_count(faults), game == NULL);
    const char *found = game ? "" : sg_faults_at(faults, 0);
    if (fault ? !strstr(found, fault) : !game)
        fail_msg("%s as %.200s gave \"%s\"", old, new, found);
    sg_faults_free(faults);
    free(save);
    return game;
}

static void assert_refused(const struct arena *arena, const char *old, const char *new,
                           const char *fault)
{
    assert_null(restore(arena, old, new, fault));
}

static void assert_accepted(const struct arena *arena, const char *old, const char *new)
{
    sg_game_free(restore(arena, old, new, NULL));
}

/* A game that is restored from the edited save must write the same one again. */
static void assert_kept(const struct arena *arena, const char *old, const char *new)
{
    struct sg_game *game = restore(arena, old, new, NULL);
    char *save = edited_save(arena, old, new), *again = sg_game_save(game);
    assert_string_equal(again, save);
    free(again);
    free(save);
    sg_game_free(game);
}

#define IN_LIVE(element) "</live>", element "</live>"
#define OMEN(children) IN_LIVE("<entity id='99' name='Omen'>" children "</entity>")

TEST(a_restored_game_saves_the_same_text)
{
    struct arena *arena = played_arena(state);
    assert_kept(arena, "", "");
    assert_kept(arena, "<counter", "<warded x=\"1\" y=\"2\" w=\"3\" h=\"1\"/>\n<counter");
    assert_kept(arena, " maker=", " conceals=\"true\" guards=\"Watch\" maker=");
    assert_kept(arena, "closed=\"0\"", "closed=\"1\"");
    char *save = sg_game_save(arena->game);
    assert_contains(save, "<room x=\"1\" y=\"1\" w=\"5\" h=\"2\"/>");
    assert_lacks(save, "<group number=\"1\"");
    assert_lacks(save, "maker=\"0\"");
    free(save);
}

TEST(spent_rules_stay_spent_and_a_summoner_s_limit_still_holds)
{
    struct arena *arena = played_arena(state);
    arena_reload(arena);
    arena_wait(arena, 1);
    assert_string_equal(arena->said, "");
    assert_int_equal(arena_try(arena, COMMAND(SG_SKILL, .target = AT(4, 2))), SG_REFUSED);
}

TEST(a_guard_keeps_its_group)
{
    struct arena *arena = played_arena(state);
    arena_continue_with(arena, restore(arena, " maker=", " guards='Watch' maker=", NULL));
    assert_string_equal(sg_game_role(arena->game, arena_thing(arena, "Pet").id).group, "Watch");
}

TEST(a_restored_floor_still_has_its_mode_s_gifts_and_curse)
{
    STAGE("@.", .holds = "Call",
          .xml = XML(AIMED_SKILL("Call", "<Spawn entity='Dummy'/>"),
                     TRAIT("Brawn", "<Bonus health='7'/>"),
                     "<mode name='hard' floors='Arena'><gives curse='1' entity='Brawn'/></mode>"));
    arena_restart(arena, (struct sg_setup){.mode = "hard", .preset = "tester", .curse = 1});
    arena_reload(arena);
    arena_use(arena, "Call", AT(2, 1));
    assert_int_equal(arena_thing(arena, "Dummy").max_hp, 107);
}

TEST(the_sand_of_a_save_without_a_ledger_is_entered_as_earlier)
{
    STAGE("@", .xml = MODE("start_seconds='77'"));
    arena_continue_with(arena, restore(arena, "<ledger start=\"77000\"/>", "", NULL));
    assert_int_equal(arena->view->ledger_count, 1);
    assert_int_equal(arena_ledger(arena, "earlier"), 77000);
}

TEST(damage_to_rules_goals_and_splits_is_refused_with_its_cause)
{
    static const char *const edits[][3] = {
        {OMEN("<group number='3'/>"), "number: "},
        {OMEN("<group number='-1'/>"), "number: "},
        {OMEN("<group><group/></group>"), "unknown part"},
        {OMEN("<group><holds/></group>"), "unknown part"},
        {OMEN("<flock/>"), "unknown part"},
        {OMEN("<Status hidden='false'/>"), "unknown attribute"}, /* that is the blueprint's */
        {OMEN("<Status luck='7'/>"), "unknown attribute"},
        {IN_LIVE("<entity id='99' name='Twig'><group/></entity>"), "unknown part"},
        {IN_LIVE("<entity id='99' name='Twig' guards='Nobody'/>"), "unknown group of guards"},
        {IN_LIVE("<entity id='99' name='Twig' due='-1'/>"), "due: "},
        {IN_LIVE("<entity id='99' name='Twig' maker='-1'/>"), "maker: "},
        {IN_LIVE("<counter value='1'/>"), "no name"},
        {IN_LIVE("<warded x='7'/>"), "x: "},
        {IN_LIVE("<room w='0'/>"), "w: "},
        {IN_LIVE("<room h='0'/>"), "h: "},
        {"<trodden>", "<goal at='7,1' glyph='*'/><trodden>", "off the floor"},
        {"<trodden>", "<goal at='1,1'/><trodden>", "off the floor"},
        {"<trodden>", "<trodden>2 ", "bad terrain"},
        {"<run", "<run chosen_goal='2'", "unknown goal"},
        {"<run", "<run wing='Attic'", "unknown mode or floor"},
        {"<split", "<split ms='1'/><split", "no floor"},
        {"blueprints=\"", "blueprints=\"1\" was=\"", "other blueprints"},
    };
    struct arena *arena = played_arena(state);
    for (int i = 0; i < COUNT_OF(edits); i++)
        assert_refused(arena, edits[i][0], edits[i][1], edits[i][2]);
    assert_accepted(arena, "</group>", "</group><group number='0'/><group number='2'/>");
    assert_accepted(arena, "<run", "<run chosen_goal='1' wing='Arena'");
    assert_accepted(arena, "<memory>", "<memory>0x28 ");
}

/* So many copies of a piece of XML, and then the end; for the caller to free. */
static char *repeated(const char *piece, int times, const char *end)
{
    struct text text = {0};
    while (times--)
        sg_text_add(&text, "%s", piece);
    sg_text_add(&text, "%s", end);
    return sg_text_take(&text);
}

TEST(a_history_must_be_one_that_play_could_have_made)
{
    struct arena *arena = played_arena(state);
    assert_refused(arena, "<stretch", "<stretch/><stretch", "no start");
    assert_refused(arena, "closed=\"0\"", "closed=\"2\"", "closed: ");
    assert_refused(arena, "<start width=\"7\" height=\"4\"", "<start width='7' height='3'",
                   "another size");
    assert_refused(arena, "<action", "<action direction='up'/><action", "direction: ");
    static const enum sg_verb barred[] = {SG_DESCEND, SG_TRAVEL};
    for (int i = 0; i < COUNT_OF(barred); i++) {
        char *action = sg_format("<action verb='%d'/></stretch>", barred[i]);
        assert_refused(arena, "</stretch>", action, "cannot be turned back");
        free(action);
    }
}

TEST(a_history_is_refused_only_once_it_is_longer_than_a_game_keeps)
{
    struct arena *arena = played_arena(state);
    char *full = repeated("<action/>", STRETCH_ACTIONS - 2, "</stretch>"),
         *overfull = repeated("<action/>", STRETCH_ACTIONS - 1, "</stretch>");
    assert_refused(arena, "</stretch>", overfull, "cannot be turned back");

    /* A full stretch takes no more actions, though the save says that it is open. */
    arena_continue_with(arena, restore(arena, "</stretch>", full, NULL));
    arena_wait(arena, (MOST_STRETCHES - 1) * STRETCH_ACTIONS);
    arena_reload(arena);
    char *save = sg_game_save(arena->game);
    const char *last_stretch = strstr(save, "<stretch");
    for (int i = 1; i < MOST_STRETCHES; i++)
        last_stretch = strstr(last_stretch + 1, "<stretch");
    assert_refused(arena, "</game>\n", last_stretch, "one too many");
    free(save);
    free(overfull);
    free(full);
}

TEST(the_hash_covers_the_length_of_the_history_and_an_impossible_action_is_passed_over)
{
    struct arena *arena = played_arena(state);
    char *forget = sg_format("<action verb='%d' index='9'/><action", SG_FORGET);
    uint64_t hash = sg_game_hash(arena->game);
    arena_continue_with(arena, restore(arena, "<action", forget, NULL));
    free(forget);
    assert_int_not_equal(sg_game_hash(arena->game), hash);
    arena_wait(arena, 3);
    arena_do(arena, UNDO);
    assert_int_equal(arena_count(arena, "Pet"), 1);
}

/* Twigs that each hold the next, and then the end of the floor; for the caller to free. */
static char *nest_of_twigs(int depth)
{
    struct text xml = {0};
    for (int id = 100; id < 100 + depth; id++)
        sg_text_add(&xml, "<entity id='%d' name='Twig'><holds id='%d'/></entity>", id, id + 1);
    sg_text_add(&xml, "<entity id='%d' name='Twig'/></live>", 100 + depth);
    return sg_text_take(&xml);
}

TEST(things_cannot_be_nested_deeply_enough_to_exhaust_the_stack)
{
    struct arena *arena = played_arena(state);
    char *nest = nest_of_twigs(1000);
    assert_refused(arena, "</live>", nest, "cannot be held");
    free(nest);
}

TEST(what_has_been_used_up_is_not_saved)
{
    STAGE("@", .holds = "Flask", .xml = POTION("Flask", "<Sand/>"));
    arena_use(arena, "Flask", SELF);
    char *save = sg_game_save(arena->game);
    *strstr(save, "</live>") = '\0';
    assert_lacks(save, "Flask");
    free(save);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_restored_game_saves_the_same_text),
        ARENA_TEST(spent_rules_stay_spent_and_a_summoner_s_limit_still_holds),
        ARENA_TEST(a_guard_keeps_its_group),
        ARENA_TEST(a_restored_floor_still_has_its_mode_s_gifts_and_curse),
        ARENA_TEST(the_sand_of_a_save_without_a_ledger_is_entered_as_earlier),
        ARENA_TEST(damage_to_rules_goals_and_splits_is_refused_with_its_cause),
        ARENA_TEST(a_history_must_be_one_that_play_could_have_made),
        ARENA_TEST(a_history_is_refused_only_once_it_is_longer_than_a_game_keeps),
        ARENA_TEST(
            the_hash_covers_the_length_of_the_history_and_an_impossible_action_is_passed_over),
        ARENA_TEST(things_cannot_be_nested_deeply_enough_to_exhaust_the_stack),
        ARENA_TEST(what_has_been_used_up_is_not_saved),
    };
    return cmocka_run_group_tests_name("saved history", tests, NULL, NULL);
}
