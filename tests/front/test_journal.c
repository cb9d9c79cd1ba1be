/* Journals hold whatever a later release may add, and this release reads past it. */
#include "store/journal/journal.h"
#include "store/journal/recording.h"
#include "support/child.h"
#include "support/test.h"

enum { UNKNOWN = 300 /* beyond every enum */ };

static const struct run_header run = {
    .id = "20310409-235959-0123abcd", .name = "a", .release = "9.0.0", .rules = 9};

static const struct sg_cell floor_cell = {'.', SG_COLOR_STONE, SG_KNOWN};
static const struct sg_view one_cell = {.width = 1, .height = 1, .cells = &floor_cell};

static const char *journal_path(struct folder *folder)
{
    return folder_format(folder, "%s/journal", folder->path);
}

static struct journal *start_journal(struct folder *folder, const struct sg_view *view)
{
    struct journal *journal = journal_new(sg_copy_string(journal_path(folder)), &run, 0, -1);
    journal_add(journal, ENTRY_START, NULL, view, 0);
    return journal;
}

static void end_journal(struct journal *journal)
{
    assert_true(journal_flush(journal));
    journal_free(journal);
}

TEST(every_verb_is_read_back_however_many_there_are)
{
    struct journal *journal = start_journal(*state, &one_cell);
    for (int verb = 0; verb <= UNKNOWN; verb++) {
        struct sg_command command = {(enum sg_verb)verb, SG_NW, 3, {4, 5}, true};
        journal_add(journal, ENTRY_COMMAND, &command, &one_cell, 0);
    }
    end_journal(journal);
    struct journal_reader reader = {.file = fopen(journal_path(*state), "r")};
    struct entry entry;
    assert_true(journal_read(&reader, &entry));
    for (int verb = 0; verb <= UNKNOWN; verb++) {
        assert_true(journal_read(&reader, &entry));
        assert_int_equal(entry.kind, ENTRY_COMMAND);
        assert_int_equal(entry.command.verb, verb);
    }
    journal_close(&reader);
}

TEST(new_slots_tones_cues_and_events_are_kept_and_a_new_colour_is_plain)
{
    struct sg_view view = one_cell;
    struct sg_item item = {"Ring", "ring", '=', (enum sg_color)25, .slot = (enum sg_slot)UNKNOWN};
    view.cells = &(struct sg_cell){'.', 25, SG_KNOWN};
    view.pile = (struct sg_items){&item, .count = 1};
    view.messages = &(struct sg_message){"A new tone.", (enum sg_tone)UNKNOWN};
    view.cues = &(struct sg_cue){.kind = (enum sg_cue_kind)UNKNOWN};
    view.events = &(struct sg_event){.kind = (enum sg_event_kind)UNKNOWN};
    view.message_count = view.cue_count = view.event_count = 1;
    end_journal(start_journal(*state, &view));

    struct recording *recording = recording_open(journal_path(*state), NULL);
    const struct sg_view *read = recording_view(recording);
    assert_int_equal(read->pile.items->slot, UNKNOWN);
    assert_int_equal(read->messages->tone, UNKNOWN);
    assert_int_equal(read->cues->kind, UNKNOWN);
    assert_int_equal(read->events->kind, UNKNOWN);
    assert_int_equal(read->pile.items->color, SG_COLOR_PLAIN);
    assert_int_equal(read->cells->color, SG_COLOR_PLAIN);
    assert_int_equal(read->rules, 9);
    recording_close(recording);
    assert_contains(child_run(*state, "replay --text ~/journal", "").out, "A new tone.");
}

TEST(the_statuses_of_things_are_recorded_as_they_come_and_go)
{
    const struct sg_item statuses[] = {{"Slow", "slowed", .turns = 3},
                                       {"Fire", "burning", .turns = 2}};
    struct sg_thing things[] = {{"Asp", .id = 7, .statuses = {statuses, .count = 2}},
                                {"Bat", .id = 8}};
    struct sg_view view = one_cell;
    view.things = things;
    view.thing_count = COUNT_OF(things);
    struct journal *journal = start_journal(*state, &view);
    things[0].statuses.count = 0;
    things[1].statuses = (struct sg_items){statuses, .count = 1};
    journal_add(journal, ENTRY_COMMAND, &(struct sg_command){0}, &view, 0);
    end_journal(journal);

    struct recording *recording = recording_open(journal_path(*state), NULL);
    const struct sg_view *read = recording_view(recording);
    assert_int_equal(read->things[0].statuses.count, 2);
    assert_string_equal(read->things[0].statuses.items[1].label, "burning");
    assert_int_equal(read->things[1].id, 8);
    assert_int_equal(read->things[1].statuses.count, 0);
    assert_true(recording_next(recording));
    assert_int_equal(read->things[0].statuses.count, 0);
    assert_int_equal(read->things[1].statuses.items[0].turns, 3);
    recording_close(recording);
}

TEST(a_list_whose_numbers_change_is_patched_and_not_written_again)
{
    struct sg_ledger_entry ledger[] = {{"gold", 5, 5}, {"walking", -1, -1}};
    struct sg_view view = one_cell;
    view.ledger = ledger;
    view.ledger_count = COUNT_OF(ledger);
    struct journal *journal = start_journal(*state, &view);
    ledger[1].floor_ms = -7;
    journal_add(journal, ENTRY_COMMAND, &(struct sg_command){0}, &view, 0);
    ledger[0].cause = "loans";
    journal_add(journal, ENTRY_COMMAND, &(struct sg_command){0}, &view, 0);
    end_journal(journal);
    assert_int_equal(count_of(folder_read(*state, journal_path(*state)), "walking"), 2);

    struct recording *recording = recording_open(journal_path(*state), NULL);
    const struct sg_view *read = recording_view(recording);
    assert_true(recording_next(recording));
    assert_int_equal(read->ledger[1].ms, -1);
    assert_int_equal(read->ledger[1].floor_ms, -7);
    assert_true(recording_next(recording));
    assert_string_equal(read->ledger[0].cause, "loans");
    recording_close(recording);
}

TEST(unknown_fields_lists_and_columns_are_skipped)
{
    struct journal *journal = start_journal(*state, &one_cell);
    struct text line = {0};
    sg_text_add(&line,
                "n=1\tdo=0,0,0,0,0,0,9\tcurse=3\tlist=relics\trow=1\tt=Ankh\tsublist=x\tsubrow=1"
                "\tlist=messages\trow=2,5,6\tt=Ouch.\tt=more\tsublist=y\tsubrow=1\tturn=4");
    record_seal(&line);
    sg_text_add(&journal->waiting, "%s", line.bytes);
    sg_text_free(&line);
    end_journal(journal);
    struct recording *recording = recording_open(journal_path(*state), NULL);
    assert_true(recording_next(recording));
    const struct sg_view *read = recording_view(recording);
    assert_int_equal(read->turn, 4);
    assert_int_equal(read->message_count, 1);
    assert_int_equal(read->messages->tone, SG_TONE_BAD);
    assert_string_equal(read->messages->text, "Ouch.");
    recording_close(recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(every_verb_is_read_back_however_many_there_are),
        FOLDER_TEST(new_slots_tones_cues_and_events_are_kept_and_a_new_colour_is_plain),
        FOLDER_TEST(the_statuses_of_things_are_recorded_as_they_come_and_go),
        FOLDER_TEST(a_list_whose_numbers_change_is_patched_and_not_written_again),
        FOLDER_TEST(unknown_fields_lists_and_columns_are_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
