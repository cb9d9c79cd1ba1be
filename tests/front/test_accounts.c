/* An open server: joining, the remote commands, and administration. */
#include <sys/stat.h>

#include "server/name.h"
#include "support/test.h"
#include "support/trial.h"
#include "support/visitor.h"

static struct ending admin(struct folder *folder, const char *task)
{
    return child_run(folder, folder_format(folder, "admin --state-dir ~ %s", task), "");
}

static bool look_alike(const char *a, const char *b)
{
    char *first = name_skeleton(a), *second = name_skeleton(b);
    bool alike = strcmp(first, second) == 0;
    free(second);
    free(first);
    return alike;
}

TEST(names_that_look_alike_are_one)
{
    static const char *const alike[][2] = {
        {"alice", "ALICE"}, {"alice", "aIice"}, {"alice", "a1ice"}, {"alice", "al_ice."},
        {"alice", "álïce"}, {"bob", "B0B"},     {"mary", "rnary"},  {"wren", "vvren"},
        {"coco", "сосо"},   {"KATE", "ΚΑΤΕ"},   {"Жанна", "жанна"}};
    for (int i = 0; i < COUNT_OF(alike); i++)
        assert_true(look_alike(alike[i][0], alike[i][1]));
    static const char *const apart[][2] = {
        {"alice", "alicia"}, {"bob", "bob2"}, {"李明", "李娜"}, {"Жанна", "Анна"}};
    for (int i = 0; i < COUNT_OF(apart); i++)
        assert_false(look_alike(apart[i][0], apart[i][1]));
}

TEST(a_new_name_is_visible_text_in_one_alphabet)
{
    static const char *const good[] = {"x", "Zoë", "r2-d2", "Жанна", "さくら", "민준", "_j.doe"};
    static const char *const bad[] = {
        "",       "42",    "..",      "-rf",      "a b",
        "a/b",    "<b>",   "\033[2J", "a\u200bb", "e\u0301",
        "ａlice", "аlice", "Adm1n",   "\xff",     "abcdefghijklmnopqrstuvwxyzabcdefg"};
    struct sg_faults *faults = sg_faults_new();
    for (int i = 0; i < COUNT_OF(good); i++)
        assert_true(name_check_new(good[i], faults));
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_false(name_check_new(bad[i], faults));
    assert_int_equal(sg_faults_count(faults), COUNT_OF(bad));
    sg_faults_free(faults);
}

TEST(a_key_chooses_its_name_once_and_no_other_key_can_take_it)
{
    folder_write(folder_format(*state, "%s/motd", ((struct folder *)*state)->path),
                 "\xef\xbb\xbfMind the \033[2Jasps.\r\n");
    const char *out = visitor_play(*state, "abc", " Alice \r\n" TRIAL_SCRIPT).out;
    assert_contains(out, "Hello, Alice.\nMind the ?[2Jasps.\n");
    out = visitor_play(*state, "abc", "").out;
    assert_null(strstr(out, "Your name"));
    assert_contains(out, "Recent wins.\n  Alice: trial, ");
    out = visitor_play(*state, "ab", "alice\nAIice\nbob\n").out; /* the start of another key */
    assert_contains(out, "The name \"alice\" is taken");
    assert_contains(out, "\"AIice\" looks too like \"Alice\"");
    assert_contains(out, "Hello, bob.");
    assert_int_equal(visitor_play(*state, "left", "").status, 1);
    assert_int_equal(count_of(admin(*state, "list").out, "\n"), 2);
    assert_int_equal(
        count_of(folder_read(*state, folder_find(*state, "milestones")), "\ttype=join\t"), 2);
}

TEST(of_many_keys_that_ask_for_one_name_at_once_one_gets_it)
{
    struct child visitors[6];
    for (int i = 0; i < COUNT_OF(visitors); i++)
        visitors[i] = visitor_start(*state, folder_format(*state, "k%d", i), TRIAL_OPTIONS);
    for (int i = 0; i < COUNT_OF(visitors); i++)
        visitor_await(&visitors[i], "another key");
    for (int i = 0; i < COUNT_OF(visitors); i++)
        child_send(&visitors[i], i % 2 ? "solo\n" : "S0L0\n");
    int joined = 0;
    for (int i = 0; i < COUNT_OF(visitors); i++)
        joined += child_finish(&visitors[i]).status == 0;
    assert_int_equal(joined, 1);
}

TEST(a_code_adds_one_more_key)
{
    visitor_play(*state, "desk", "alice\nwait\n");
    char *code =
        folder_format(*state, "%s", strstr(visitor_ask(*state, "desk", "add-key").out, "alice:"));
    code[strcspn(code, "\n") + 1] = '\0';
    admin(*state, "close");
    const char *out =
        visitor_play(*state, "laptop", folder_format(*state, "alice:123\n%s", code)).out;
    assert_contains(out, "That code is wrong");
    assert_contains(out, "Hello, alice.");
    assert_contains(out, "Welcome back.");
    assert_contains(visitor_play(*state, "third", code).out, "That code is wrong, used");
    assert_int_equal(count_of(visitor_ask(*state, "desk", "keys").out, "\n"), 2);
    assert_contains(visitor_ask(*state, "laptop", "drop-keys").out, "AAAAlaptop");
    assert_contains(visitor_ask(*state, "desk", "keys").errors, "this key has no account");
}

TEST(only_the_listed_commands_run)
{
    visitor_play(*state, "a", "alice\n" TRIAL_SCRIPT);
    const char *row = visitor_ask(*state, "stranger", "scores --json").out;
    assert_member(row, "name", "\"alice\"");
    assert_member(row, "rank", "1");
    assert_contains(visitor_ask(*state, "a", "morgue").out, "alice the tester");
    assert_contains(visitor_ask(*state, "stranger", " morgue  ALICE").out, "alice the tester");
    assert_contains(visitor_ask(*state, "a", "replay --cast").out, "{\"version\":2,\"width\":80");
    assert_contains(visitor_ask(*state, "a", "replay Makefile").errors,
                    "Makefile has finished no run");
    static const char *const refused[] = {"sh",
                                          "scores; true",
                                          "scores now",
                                          "scores --state-dir .",
                                          "scores --blueprints Makefile",
                                          "morgue --name alice",
                                          "admin list",
                                          "script",
                                          "--help",
                                          "scores\nhelp",
                                          "watch alice"};
    for (int i = 0; i < COUNT_OF(refused); i++) {
        struct ending ending = visitor_ask(*state, "a", refused[i]);
        assert_int_equal(ending.status, 2);
        assert_string_equal(ending.out, "");
    }
    assert_contains(child_run(*state, "serve --state-dir ~", "").errors, "ExposeAuthInfo yes");
}

static const char *invitation(struct folder *folder, const char *root, const char *name,
                              const char *key)
{
    return folder_format(folder,
                         "restrict,pty,command=\"exec /bin/sandglass --host --state-dir %s --name "
                         "%s\" %s a comment\n",
                         root, name, visitor_key(folder, key));
}

TEST(an_invited_player_keeps_their_run_and_their_name)
{
    struct folder *folder = *state;
    const char *old = invitation(folder, folder->path, "carol", "c");
    const char *unused = invitation(folder, folder->path, "dave", "d");
    const char *elsewhere = invitation(folder, "/", "carol", "e");
    assert_int_equal(mkdir(folder_format(folder, "%s/.ssh", folder->path), 0700), 0);
    folder_write(folder_format(folder, "%s/.ssh/authorized_keys", folder->path),
                 folder_format(folder, "%s%s%s", old, unused, elsewhere));
    child_run(folder, "--text --name carol --state-dir ~ " TRIAL_OPTIONS, "wait\n");
    child_run(folder, "--text --name 'o neil' --state-dir ~ " TRIAL_OPTIONS, "wait\n");
    assert_int_equal(count_of(visitor_play(folder, "e", "carol\ndave\noneil\n").out, "taken"), 3);
    const char *out = visitor_play(folder, "c", "").out;
    assert_contains(out, "Hello, carol.");
    assert_contains(out, "Welcome back.");
}

TEST(a_ban_ends_a_game_and_loses_nothing)
{
    struct child player = visitor_start(*state, "a", TRIAL_OPTIONS);
    child_send(&player, "alice\ns\nlobby\n");
    visitor_await(&player, "0 watching you");
    assert_int_equal(admin(*state, "ban ALICE 'for spam'").status, 0);
    assert_contains(child_finish(&player).errors, "alice is banned from this server: for spam");
    assert_contains(visitor_play(*state, "a", "").errors, "banned");
    assert_contains(visitor_ask(*state, "a", "add-key").errors, "banned");
    assert_contains(child_run(*state, "--host --text --name alice --state-dir ~", "").errors,
                    "banned");
    admin(*state, "unban alice");
    assert_contains(visitor_play(*state, "a", "").out, "Welcome back.");
    assert_contains(admin(*state, "ban nobody").errors, "there is no player \"nobody\"");
}

TEST(a_rename_moves_everything_and_a_removal_deletes_it)
{
    visitor_play(*state, "a", "rude\n" TRIAL_SCRIPT "retry 7\nwait\n");
    visitor_play(*state, "b", "bob\n" TRIAL_SCRIPT);
    assert_contains(admin(*state, "rename rude B0b").errors, "looks too like");
    assert_int_equal(admin(*state, "rename rude Alice").status, 0);
    assert_contains(visitor_ask(*state, "a", "morgue").out, ": Alice the tester");
    assert_contains(child_run(*state, "replay --verify --name alice --state-dir ~", "").out,
                    "Verified: Alice,");
    assert_null(strstr(visitor_ask(*state, "b", "scores").out, "rude"));
    assert_contains(visitor_play(*state, "a", "").out, "Welcome back.");
    assert_int_equal(admin(*state, "remove alice").status, 0);
    assert_null(folder_find(*state, "players/alice"));
    assert_int_equal(count_of(visitor_ask(*state, "b", "scores --json").out, "\n"), 1);
    assert_contains(visitor_play(*state, "a", "").out, "This key is new");
}

TEST(sign_up_can_be_closed_and_has_an_hourly_limit)
{
    struct folder *folder = *state;
    admin(folder, "close");
    assert_contains(visitor_play(folder, "a", "alice\n").out, "Sign-up is closed");
    folder_write(folder_format(folder, "%s/a.pub", folder->path),
                 "ssh-ed25519 AAAAa alice@home\r\n");
    assert_int_equal(admin(folder, "invite alice ~/a.pub").status, 0);
    assert_contains(admin(folder, "invite other ~/a.pub").errors, "already alice's");
    admin(folder, "open");
    admin(folder, "set sign-ups 1");
    assert_int_equal(visitor_play(folder, "b", "bob\n").status, 0);
    assert_contains(visitor_play(folder, "c", "carol\n").out, "1 new player an hour");
    assert_contains(visitor_ask(folder, "a", "keys").out, "(this one)");
    assert_null(strstr(admin(folder, "list").out, "carol"));
}

TEST(a_full_server_turns_the_next_visitor_away)
{
    const char *limits = folder_format(*state, "%s/limits", ((struct folder *)*state)->path);
    folder_write(limits, "# small\r\n Players = 1 \r\n");
    struct child first = visitor_start(*state, "a", "");
    visitor_await(&first, "This key is new");
    assert_contains(visitor_ask(*state, "b", "help").errors, "full, with 1 player at once");
    child_finish(&first);
    assert_int_equal(visitor_ask(*state, "b", "help").status, 0);
    assert_contains(admin(*state, "set playrs 5").errors, "did you mean \"players\"");
    folder_write(limits, "\nplayers many\n");
    assert_contains(admin(*state, "limits").errors, "limits:2: players takes a whole number");
}

TEST(a_spectator_is_counted_and_follows_into_the_next_run)
{
    struct child player = visitor_start(*state, "a", TRIAL_OPTIONS);
    child_send(&player, "alice\n");
    visitor_await(&player, "The trial begins");
    struct child spectators[2];
    for (int i = 0; i < COUNT_OF(spectators); i++) {
        spectators[i] = child_start(*state, "watch alice --text --state-dir ~");
        visitor_await(&spectators[i], "alice the tester");
    }
    assert_member(visitor_ask(*state, "b", "watch --json").out, "watchers", "2");
    child_send(&player, "lobby\nwait\nretry\nyes\n");
    visitor_await(&player, "2 watching you");
    for (int i = 0; i < COUNT_OF(spectators); i++) {
        visitor_await(&spectators[i], "You give up");
        visitor_await(&spectators[i], "alice the tester");
    }
    child_finish(&player);
    for (int i = 0; i < COUNT_OF(spectators); i++)
        assert_contains(child_finish(&spectators[i]).out, "alice has left");
    assert_null(folder_find(*state, "live/*"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_that_look_alike_are_one),
        cmocka_unit_test(a_new_name_is_visible_text_in_one_alphabet),
        FOLDER_TEST(a_key_chooses_its_name_once_and_no_other_key_can_take_it),
        FOLDER_TEST(of_many_keys_that_ask_for_one_name_at_once_one_gets_it),
        FOLDER_TEST(a_code_adds_one_more_key),
        FOLDER_TEST(only_the_listed_commands_run),
        FOLDER_TEST(an_invited_player_keeps_their_run_and_their_name),
        FOLDER_TEST(a_ban_ends_a_game_and_loses_nothing),
        FOLDER_TEST(a_rename_moves_everything_and_a_removal_deletes_it),
        FOLDER_TEST(sign_up_can_be_closed_and_has_an_hourly_limit),
        FOLDER_TEST(a_full_server_turns_the_next_visitor_away),
        FOLDER_TEST(a_spectator_is_counted_and_follows_into_the_next_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
