/* A power cut loses no more than the manual says. The test follows every fsync of a run, and at
 * each step, sync and rename builds the folders that a cut at that moment could leave. */
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/vec.h"
#include "os/file.h"
#include "support/test.h"
#include "support/trial.h"

enum { LEAVES_AFTER = 3 /* steps */, NOT_STARTED = -1 };

/* What a cut takes away, of all that has not been synced. */
enum loss { LOSE_DATA = 1, LOSE_NAMES = 2, LOSE_BOTH = LOSE_DATA | LOSE_NAMES };

struct name {
    const char *name;
    struct inode *inode;
};

typedef VEC(struct name) name_list;

/* A file or a folder, as of its last sync. */
struct inode {
    ino_t number;
    bool is_folder;
    int fd; /* kept open, so that the number is not used again and the data outlives its name */
    struct text data;
    name_list names;
    struct inode *next;
};

struct cut {
    struct folder *remains;
    int safe_steps; /* that the manual promised to keep by then */
};

static struct disk {
    struct folder *folder; /* NULL while no run is followed */
    struct inode *inodes, *top;
    int safe_steps;
    VEC(struct cut) cuts;
} disk;

static struct inode *inode_at(int folder_fd, const char *name)
{
    struct stat status;
    assert_int_equal(fstatat(folder_fd, name, &status, 0), 0);
    for (struct inode *known = disk.inodes; known; known = known->next)
        if (known->number == status.st_ino)
            return known;
    struct inode *inode = sg_alloc(1, sizeof *inode);
    *inode = (struct inode){status.st_ino, S_ISDIR(status.st_mode),
                            openat(folder_fd, name, O_RDONLY), .next = disk.inodes};
    return disk.inodes = inode;
}

static name_list present_names(const struct inode *inode)
{
    name_list names = {0};
    DIR *folder = fdopendir(openat(inode->fd, ".", O_RDONLY));
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        if (entry->d_name[0] != '.')
            VEC_PUSH(names, (struct name){folder_format(disk.folder, "%s", entry->d_name),
                                          inode_at(inode->fd, entry->d_name)});
    if (folder)
        closedir(folder);
    return names;
}

static struct text present_data(const struct inode *inode)
{
    struct text data = {0};
    lseek(inode->fd, 0, SEEK_SET);
    assert_true(file_read_rest(inode->fd, SIZE_MAX, &data));
    return data;
}

static void build_remains(const struct inode *inode, const char *path, enum loss loss)
{
    if (!inode->is_folder) {
        struct text present = present_data(inode);
        folder_write(path, sg_text_string(loss & LOSE_DATA ? &inode->data : &present));
        sg_text_free(&present);
        return;
    }
    mkdir(path, 0700);
    name_list present = present_names(inode);
    const name_list *names = loss & LOSE_NAMES ? &inode->names : &present;
    EACH (name, *names)
        build_remains(name->inode, folder_format(disk.folder, "%s/%s", path, name->name), loss);
    VEC_FREE(present);
}

static void cut_power(void)
{
    for (enum loss loss = LOSE_DATA; disk.folder && loss <= LOSE_BOTH; loss++) {
        struct cut cut = {folder_new(), disk.safe_steps};
        build_remains(disk.top, cut.remains->path, loss);
        VEC_PUSH(disk.cuts, cut);
    }
}

static void sync_inode(int fd)
{
    struct stat status;
    assert_int_equal(fstat(fd, &status), 0);
    for (struct inode *inode = disk.inodes; inode; inode = inode->next) {
        if (inode->number != status.st_ino)
            continue;
        VEC_FREE(inode->names);
        sg_text_free(&inode->data);
        if (inode->is_folder)
            inode->names = present_names(inode);
        else
            inode->data = present_data(inode);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);
int __wrap_fsync(int fd);

int __wrap_rename(const char *from, const char *to)
{
    cut_power();
    return __real_rename(from, to);
}

int __wrap_fsync(int fd)
{
    cut_power(); /* this also meets any new inode */
    sync_inode(fd);
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void promise(int steps)
{
    disk.safe_steps = steps;
    cut_power();
}

/* The state folder does not exist yet, nor does the one above it. */
static struct folder state_in(struct folder *folder)
{
    return (struct folder){.path = folder_format(folder, "%s/new/state", folder->path)};
}

static void follow_disk(struct folder *folder)
{
    disk = (struct disk){.folder = folder, .safe_steps = NOT_STARTED};
    disk.top = inode_at(AT_FDCWD, folder->path);
}

static void forget_disk(void)
{
    disk.folder = NULL;
    for (struct inode *inode; (inode = disk.inodes); free(inode)) {
        disk.inodes = inode->next;
        close(inode->fd);
        sg_text_free(&inode->data);
        VEC_FREE(inode->names);
    }
}

static void follow_a_run(struct folder *folder)
{
    follow_disk(folder);
    struct folder state = state_in(folder);
    struct session *session = trial_start(&state);
    promise(0);
    for (int steps = 1; steps <= TRIAL_STEPS; steps++) {
        trial_play_to(session, steps);
        if (steps == LEAVES_AFTER)
            trial_close(session);
        bool safe = steps == LEAVES_AFTER || steps == TRIAL_STAIRS || steps == TRIAL_STEPS;
        promise(safe ? steps : disk.safe_steps);
        if (steps == LEAVES_AFTER)
            session = trial_resume(&state);
    }
    trial_close(session);
    forget_disk();
}

static void resume_and_finish(struct cut cut)
{
    struct folder state = state_in(cut.remains);
    bool scored = trial_score_count(&state) > 0;
    assert_true(scored || cut.safe_steps < TRIAL_STEPS);
    bool saved = folder_find(&state, "players/tester/save.xml") ||
                 folder_find(&state, "players/tester/save-before.xml");
    assert_true(saved || scored || cut.safe_steps == NOT_STARTED);
    if (saved) {
        struct session *session = trial_resume(&state);
        assert_string_equal(trial_notices(&state, session), "");
        assert_between(trial_steps_to(session_game(session)), cut.safe_steps, TRIAL_STEPS);
        trial_play_to(session, TRIAL_STEPS);
        trial_close(session);
    }
    if (saved || scored) {
        assert_int_equal(trial_score_count(&state), 1);
        assert_contains(trial_verify(&state), "Verified");
        assert_non_null(folder_find(&state, "blueprints/*"));
        assert_contains(folder_read(&state, folder_find(&state, "players/tester/runs/*.txt")),
                        "Escaped");
    }
    sg_pool_free(&state.pool);
}

TEST(a_power_cut_goes_back_no_further_than_the_floor_or_the_last_leaving)
{
    follow_a_run(*state);
    assert_between(disk.cuts.count, 100, 300);
    EACH (cut, disk.cuts) {
        resume_and_finish(*cut);
        folder_remove(cut->remains);
    }
    VEC_FREE(disk.cuts);
}

/* What the stock game finds in a state folder. Only a run without mods is synced late. */
static enum session_loading open_stock(const struct folder *state,
                                       const struct sg_blueprints *stock, struct session **session,
                                       struct sg_faults *faults)
{
    struct session_options options = {
        .root = state->path, .name = "Tester", .blueprints = stock, .syncs_late = true};
    assert_int_equal(session_open(session, &options, faults), SESSION_OPEN);
    return session_load(*session, faults);
}

static void expect_run_or_nothing(struct folder *remains, const struct sg_blueprints *stock,
                                  bool may_be_lost, struct sg_faults *faults)
{
    struct folder state = state_in(remains);
    struct session *session;
    enum session_loading found = open_stock(&state, stock, &session, faults);
    assert_true(found == SESSION_LOADED || (found == SESSION_EMPTY && may_be_lost));
    assert_true(session_close(session, faults));
    folder_remove(remains);
}

TEST(a_run_that_is_synced_late_outlives_a_kill_and_is_never_left_damaged)
{
    struct sg_faults *faults = sg_faults_new();
    struct sg_blueprints *stock = sg_blueprints_load(NULL, 0, faults);
    struct folder live = state_in(*state), *killed = folder_new();
    struct session *session;
    follow_disk(*state);
    open_stock(&live, stock, &session, faults);
    assert_true(session_start(session, &(struct sg_setup){0}, seed_chosen(1), faults));
    assert_true(session_awaits_sync(session));
    build_remains(disk.top, killed->path, 0);
    session_sync(session);
    assert_false(session_awaits_sync(session));
    promise(0);
    assert_true(session_close(session, faults));
    forget_disk();

    expect_run_or_nothing(killed, stock, false, faults);
    EACH (cut, disk.cuts)
        expect_run_or_nothing(cut->remains, stock, cut->safe_steps == NOT_STARTED, faults);
    assert_int_equal(sg_faults_count(faults), 0);
    VEC_FREE(disk.cuts);
    sg_blueprints_free(stock);
    sg_faults_free(faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOLDER_TEST(a_power_cut_goes_back_no_further_than_the_floor_or_the_last_leaving),
        FOLDER_TEST(a_run_that_is_synced_late_outlives_a_kill_and_is_never_left_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
