/* A player's record and codex, and curses in a stored run, through text mode. */
#include <stdlib.h>

#include "os/file.h"
#include "support/child.h"
#include "support/observe.h"

/* One step east wins it, past a shrine and in sight of a monster. */
static const char mod[] =
    "<blueprints><mode name='escape' merge='true' floors='Hall'/>"
    "<entity name='Gnat' inherits='Monster'><Look glyph='g' label='gnat' description='It whines.'/>"
    "<Mind sight='0'/></entity>"
    "<floor name='Hall' layout='fixed'><legend char='*' entity='Crystal'/>"
    "<legend char='g' entity='Gnat'/><map>\n#######\n#g..@*#\n#######\n</map></floor></blueprints>";

static const char *state_of(struct folder *home)
{
    return folder_format(home, "%s/state", home->path);
}

static const char *play(struct folder *home, const char *options, const char *lines)
{
    const char *arguments =
        folder_format(home, "--text --name ada --state-dir %s %s", state_of(home), options);
    struct ending ending = child_run(home, arguments, lines);
    return ending.status ? ending.errors : ending.out;
}

static const char *play_hall(struct folder *home, const char *options, const char *lines)
{
    const char *path = folder_format(home, "%s/hall.xml", home->path);
    folder_write(path, mod);
    return play(home, folder_format(home, "--blueprints %s %s", path, options), lines);
}

static void write_scores(struct folder *home, const char *lines)
{
    const char *path = folder_format(home, "%s/xlogfile", state_of(home));
    assert_true(file_replace(path, lines, strlen(lines)));
}

#define SCORE(id, fields) "mode=escape\trole=scout\t" fields "\tid=20310409-235959-0000000" id "\n"

TEST(a_record_counts_one_players_runs_of_any_release)
{
    write_scores(*state,
                 SCORE("1", "name=Ada\tlisting=open\tstate=won\tpoints=61500") SCORE(
                     "2", "name=ada\tlisting=open\tstate=lost\trules=2\tcurse=5\tfeats=Pounce,Gone")
                     SCORE("3", "name=ada\tlisting=modded\tstate=won\tpoints=99000\tcurse=2")
                         SCORE("4", "name=ada\tlisting=unscored\tstate=won\tcurse=9\tfeats=Butcher")
                             SCORE("5", "name=bob\tlisting=open\tstate=won\tcurse=9"));
    const char *out = play(*state, "--preset scout", "record\nfeats\n");
    assert_contains(out, "In all: 3 runs, 2 wins, best 1:01.5, curse 2 beaten.");
    assert_contains(out, "Feats: 1 of ");
    assert_contains(out, "pounce: 1970-01-01.");
    assert_contains(out, "butcher: not yet.");
}

TEST(a_win_opens_the_next_curse_and_no_more)
{
    const char *out = play_hall(*state, "", "\n\n\ne\nnew\n\n\n\n2\n1\ne\nnew\n\n\n\n");
    assert_int_equal(count_of(out, "Choose a curse."), 2);
    assert_contains(out, "Expected a number from 0 to 1.");
    assert_contains(out, "Curse 1 adds");
    assert_int_equal(count_of(out, "2. curse of"), 1);
}

TEST(a_curse_is_stored_verified_and_ranked_apart)
{
    play(*state, "--preset scout --curse 3 --seed 20270101", "wait\n");
    assert_contains(play(*state, "--curse 0", ""), "--curse does not match the stored run");
    assert_contains(play(*state, "--new --curse 11", ""), "expected 0 to 10");
    const char *out = play(*state, "", "character\nwait\ngive-up\nyes\nscores\n");
    assert_int_equal(count_of(out, "Curse of "), 3);
    assert_int_equal(count_of(out, "Day of "), 1);
    assert_contains(out, "escape, chosen seeds, curse 3");
    const char *verify =
        folder_format(*state, "replay --verify --name ada --state-dir %s", state_of(*state));
    assert_int_equal(child_run(*state, verify, "").status, 0);
}

TEST(the_codex_outlasts_either_its_file_or_the_journals)
{
    assert_contains(play_hall(*state, "--preset scout", "codex gnat\ne\n"), "It whines.");
    const char *file = folder_find(*state, "state/players/ada/codex");
    const char *sound = folder_read(*state, file);
    const char *elsewhere = "--new --floor Floor1 --mode wander --preset priest";
    folder_write(file, "monster=Asp\tsum=00000000\n");
    const char *out = play_hall(*state, elsewhere, "codex sling\n");
    assert_contains(out, "Sling\n");
    folder_write(file, sound);
    char *id = strstr(sound, "run=") + strlen("run=");
    assert_true(file_remove(folder_format(*state, "%s/players/ada/runs/%.*s.journal",
                                          state_of(*state), (int)strcspn(id, "\t"), id)));
    out = play_hall(*state, "", "codex gnat\ncodex khopesh\n");
    assert_contains(out, "It whines.");
    assert_contains(out, "You have met nothing of that name.");
}

TEST(two_forms_with_one_label_are_listed_once_and_both_told)
{
    const char *path = folder_format(*state, "%s/forms.xml", ((struct folder *)*state)->path);
    folder_write(path, "<blueprints><entity name='OldGnat' inherits='Gnat'>"
                       "<Look description='It wheezes.'/></entity><floor name='Hall' merge='true'>"
                       "<legend char='o' entity='OldGnat'/><map>\n#######\n#go.@*#\n#######\n"
                       "</map></floor></blueprints>");
    const char *out =
        play_hall(*state, folder_format(*state, "--preset scout --blueprints %s", path),
                  "codex\ncodex gnat\n");
    assert_contains(out, ": Gnat.");
    assert_contains(out, "It whines.");
    assert_contains(out, "It wheezes.");
}

TEST(the_runs_of_release_1_are_in_the_codex)
{
    char *copy = folder_format(*state, "cp -R tests/format-1/runs/state %s", state_of(*state));
    assert_int_equal(system(copy), 0); /* NOLINT(cert-env33-c) */
    const char *out = play(*state, "--name finished --preset priest", "record\ncodex khopesh\n");
    assert_contains(out, "brawler: 1 run, 1 win, best 2:29.0.");
    assert_contains(out, "Khopesh\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_record_counts_one_players_runs_of_any_release),
        FOLDER_TEST(a_win_opens_the_next_curse_and_no_more),
        FOLDER_TEST(a_curse_is_stored_verified_and_ranked_apart),
        FOLDER_TEST(the_codex_outlasts_either_its_file_or_the_journals),
        FOLDER_TEST(two_forms_with_one_label_are_listed_once_and_both_told),
        FOLDER_TEST(the_runs_of_release_1_are_in_the_codex),
    };
    return cmocka_run_group_tests_name("career", tests, NULL, NULL);
}
