/* Names, verbs and numbers in English, and the log that a command's messages and events go into. */
#include "support/sketch.h"

#define TEN "0123456789"

static const char cast[] =
    XML(ENTITY("Apep", "<Look label='apep' proper='true'/>"), ENTITY("Nameless", ""),
        TRAIT("Gilded", "<Affix word='gilded'/>"),
        ENTITY("Epic", "<Look label='" TEN TEN TEN TEN TEN TEN "!' proper='true'/>"));

static int load(void **state)
{
    (void)state;
    return sketch_open(cast);
}

#define assert_words(phrase, expected) assert_string_equal((phrase).words, expected)

TEST(a_name_has_its_article_and_affix)
{
    sketch("@r");
    assert_words(sg_name(world, the("Rat")), "the rat");
    assert_words(sg_name(world, make("Apep")), "apep");
    assert_words(sg_name(world, make("Nameless")), "the Nameless");
    assert_words(sg_title(world, the("Rat")), "The rat");
    hand(the("Rat"), "Gilded");
    assert_words(sg_label(world, the("Rat")), "gilded rat");
    assert_words(sg_blueprint_name(world, "Rat"), "the rat");
    assert_words(sg_blueprint_name(world, "Nobody"), "Nobody");
}

TEST(long_labels_and_phrases_are_cut_short)
{
    sketch("@");
    assert_words(sg_label(world, make("Epic")), TEN TEN TEN TEN TEN TEN);
    struct phrase phrase = sg_does(world, world->player, TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN);
    assert_int_equal(strlen(phrase.words), sizeof phrase.words - 1);
}

TEST(a_creature_out_of_sight_is_something)
{
    sketch("@r#pv");
    assert_words(sg_the(world, world->player), "you");
    assert_words(sg_the(world, the("Rat")), "the rat");
    assert_words(sg_the(world, the("Pet")), "something");
    assert_words(sg_the(world, the("Vase")), "the vase");
}

TEST(a_verb_agrees_with_its_subject)
{
    static const char *const verbs[][2] = {
        {"are", "the rat is"},           {"bite", "the rat bites"},
        {"hiss", "the rat hisses"},      {"crush", "the rat crushes"},
        {"hex", "the rat hexes"},        {"go", "the rat goes"},
        {"spit at", "the rat spits at"}, {"lash out at", "the rat lashes out at"},
    };
    sketch("@r");
    assert_words(sg_does(world, world->player, "are"), "you are");
    for (int i = 0; i < COUNT_OF(verbs); i++)
        assert_words(sg_does(world, the("Rat"), verbs[i][0]), verbs[i][1]);
}

TEST(ordinals_end_as_in_english)
{
    static const char *const ordinals[] = {"1st",   "2nd",   "3rd",   "4th",   "10th", "11th",
                                           "12th",  "13th",  "21st",  "22nd",  "23rd", "99th",
                                           "101st", "111th", "213th", "1012th"};
    for (int i = 0; i < COUNT_OF(ordinals); i++)
        assert_words(sg_ordinal((int)strtol(ordinals[i], NULL, 10)), ordinals[i]);
}

TEST(counts_and_seconds_read_plainly)
{
    assert_words(sg_count(1, "turn"), "1 turn");
    assert_words(sg_count(-1, "turn"), "-1 turn");
    assert_words(sg_count(0, "turn"), "0 turns");
    assert_words(sg_seconds(8000), "8 s");
    assert_words(sg_seconds(8099), "8 s");
    assert_words(sg_seconds(500), "0.5 s");
    assert_words(sg_seconds(180900), "180.9 s");
    assert_words(sg_seconds(1000100), "1000.1 s");
    assert_words(sg_seconds(-2500), "-2.5 s");
    assert_words(sg_seconds(-500), "-0.5 s");
}

TEST(each_line_begins_with_a_capital_and_has_no_control_characters)
{
    static const char *const words[] = {"asp", "zeal", "`tick", "{use}", "Ra", "bell\a"};
    struct text lines = {0};
    for (int i = 0; i < COUNT_OF(words); i++)
        sg_add_line(&lines, "%s", words[i]);
    assert_string_equal(lines.bytes, "Asp\nZeal\n`tick\n{use}\nRa\nBell?\n");
    sg_text_free(&lines);
}

TEST(a_trial_says_nothing)
{
    sketch("@");
    world->luck = LUCK_WORST;
    sg_say(world, SG_TONE_MILESTONE, "hello");
    assert_silence();
}

TEST(a_full_log_takes_only_milestones)
{
    sketch("@");
    for (int i = 0; i < 10001; i++) {
        sg_say(world, SG_TONE_PLAIN, "again");
        sg_cue(world, SG_CUE_HIT, AT(0, 0));
        sg_record(world, SG_EVENT_HURT, NULL, world->player, (struct sg_event){0});
    }
    assert_int_equal(world->log.messages.count, 100);
    assert_int_equal(world->log.cues.count, 100);
    assert_int_equal(world->log.records.count, 10000);
    sg_say(world, SG_TONE_MILESTONE, "a crystal");
    assert_int_equal(last_tone(), SG_TONE_MILESTONE);
}

TEST(an_event_names_only_a_doer_in_sight_and_knows_if_it_was_seen)
{
    sketch("@r#p");
    struct entity *rat = the("Rat"), *pet = the("Pet");
    sg_record(world, SG_EVENT_HURT, pet, rat, (struct sg_event){.amount = 3, .name = "fire"});
    sg_record(world, SG_EVENT_HEAL, rat, pet, (struct sg_event){0});
    struct sg_event hurt = logged(SG_EVENT_HURT), heal = logged(SG_EVENT_HEAL);
    assert_int_equal(hurt.who, 0);
    assert_int_equal(hurt.whom, rat->id.number);
    assert_int_equal(hurt.amount, 3);
    assert_string_equal(hurt.name, "fire");
    assert_point(hurt.at, 1, 0);
    assert_int_equal(heal.who, rat->id.number);
    assert_string_equal(heal.name, "");
    assert_true(world->log.records.items[0].seen);
    assert_false(world->log.records.items[1].seen);
}

TEST(a_log_is_copied_whole_and_cleared_whole)
{
    sketch("@");
    struct command_log *log = &world->log;
    sg_say(world, SG_TONE_BAD, "ouch");
    sg_cue(world, SG_CUE_HURT, AT(0, 0));
    sg_record(world, SG_EVENT_HURT, NULL, world->player, (struct sg_event){.amount = 3});
    log->killer = "Rat";
    log->final = log->told_of_loop = true;
    log->firings = log->kills = 2;

    struct command_log copy = sg_command_log_copy(log);
    sg_command_log_clear(log);
    assert_int_equal(log->messages.count + log->cues.count + log->records.count, 0);
    assert_false(log->killer || log->final || log->told_of_loop || log->firings || log->kills);

    assert_string_equal(copy.messages.items[0].text, "Ouch");
    assert_int_equal(copy.cues.items[0].kind, SG_CUE_HURT);
    assert_int_equal(copy.records.items[0].event.amount, 3);
    assert_true(copy.killer && copy.final);
    sg_command_log_free(&copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_has_its_article_and_affix),
        cmocka_unit_test(long_labels_and_phrases_are_cut_short),
        cmocka_unit_test(a_creature_out_of_sight_is_something),
        cmocka_unit_test(a_verb_agrees_with_its_subject),
        cmocka_unit_test(ordinals_end_as_in_english),
        cmocka_unit_test(counts_and_seconds_read_plainly),
        cmocka_unit_test(each_line_begins_with_a_capital_and_has_no_control_characters),
        cmocka_unit_test(a_trial_says_nothing),
        cmocka_unit_test(a_full_log_takes_only_milestones),
        cmocka_unit_test(an_event_names_only_a_doer_in_sight_and_knows_if_it_was_seen),
        cmocka_unit_test(a_log_is_copied_whole_and_cleared_whole),
    };
    return cmocka_run_group_tests(tests, load, sketch_close);
}
