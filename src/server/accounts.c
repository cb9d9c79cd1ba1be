#include "server/accounts.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "base/faults.h"
#include "base/names.h"
#include "os/clock.h"
#include "os/file.h"
#include "server/keys.h"
#include "server/name.h"
#include "store/milestones.h"
#include "store/paths.h"

enum { HOUR_SECONDS = 3600 };

/* The file, open. A lock on it ends when any descriptor of it is closed, so whoever holds the lock
 * reads through this one. */
struct book {
    char *path;
    int fd; /* -1 if there is no file yet */
    struct sg_faults *faults;
};

static bool fail(const struct book *book)
{
    sg_fault(book->faults, (struct origin){book->path, 0}, "%s", strerror(errno));
    return false;
}

enum purpose { TO_READ, TO_CHANGE };

/* Close it either way. */
static bool open_book(struct book *book, const char *root, enum purpose purpose,
                      struct sg_faults *faults)
{
    *book = (struct book){.path = sg_format("%s/accounts", root), .faults = faults};
    book->fd = purpose == TO_CHANGE ? record_file_open_locked(book->path)
                                    : file_open(book->path, O_RDONLY);
    return book->fd >= 0 || (purpose == TO_READ && errno == ENOENT) || fail(book);
}

static void close_book(struct book *book)
{
    file_close(book->fd);
    free(book->path);
}

struct visit {
    record_visitor *visit;
    void *context;
};

/* A line that a crash cut short lacks its last field. */
static void visit_if_whole(const struct record *record, void *context)
{
    const struct visit *visit = context;
    if (record_text(record, "name") && record_text(record, "key") && record_text(record, "added"))
        visit->visit(record, visit->context);
}

static bool search(const struct book *book, const char *containing, record_visitor *visit,
                   void *context)
{
    return book->fd < 0 ||
           record_file_search(book->fd, 0, containing, visit_if_whole,
                              &(struct visit){visit, context}) ||
           fail(book);
}

bool accounts_read(const char *root, record_visitor *visit, void *context, struct sg_faults *faults)
{
    struct book book;
    bool done = open_book(&book, root, TO_READ, faults) && search(&book, "", visit, context);
    close_book(&book);
    return done;
}

/* The records that have a key, or else those that have a name. */
struct match {
    const char *key, *name;
    char *found; /* the name in the first */
    int count;
};

static void note_match(const struct record *record, void *context)
{
    struct match *match = context;
    const char *name = record_text(record, "name");
    bool same = match->key ? strcmp(match->key, record_text(record, "key")) == 0
                           : sg_same_name(match->name, name);
    if (same && !match->count++)
        match->found = sg_copy_string(name);
}

static bool key_is_new(const struct book *book, const char *key)
{
    struct match match = {.key = key};
    bool done = search(book, key, note_match, &match);
    if (match.found)
        sg_fault(book->faults, NO_ORIGIN, "that key is already %s's", match.found);
    free(match.found);
    return done && !match.count;
}

static bool append(const struct book *book, const char *key, const char *name, const char *how)
{
    struct text line = {0};
    record_add(&line, "name", "%s", name);
    record_add(&line, "key", "%s", key);
    record_add(&line, "by", "%s", how);
    record_add(&line, "added", "%" PRId64, clock_now());
    sg_text_add(&line, "\n");
    bool done = (file_append(book->fd, line.bytes, line.length) && record_file_unlock(book->fd) &&
                 fsync(book->fd) == 0 && file_sync_name(book->path)) ||
                fail(book);
    sg_text_free(&line);
    return done;
}

bool accounts_add_key(const char *root, const char *key, const char *name, struct sg_faults *faults)
{
    struct book book;
    struct match own = {.name = name};
    bool done = open_book(&book, root, TO_CHANGE, faults) && paths_check_name(name, faults) &&
                key_is_new(&book, key) && search(&book, "", note_match, &own);
    if (done && own.count >= KEYS_A_PLAYER)
        sg_fault(faults, NO_ORIGIN, "%s has %d keys, which is the limit", name, KEYS_A_PLAYER);
    done = done && own.count < KEYS_A_PLAYER &&
           append(&book, key, own.found ? own.found : name, "invitation");
    free(own.found);
    close_book(&book);
    return done;
}

static bool look_up(const char *root, const char *key, char **name, struct sg_faults *faults)
{
    struct book book;
    struct match match = {.key = key};
    bool done = open_book(&book, root, TO_READ, faults) && search(&book, key, note_match, &match);
    close_book(&book);
    *name = match.found;
    return done;
}

bool accounts_find(const char *root, const char *key, char **name, struct sg_faults *faults)
{
    struct invitations invitations = {0};
    bool done = look_up(root, key, name, faults);
    if (done && !*name)
        keys_read_invitations(&invitations, root);
    EACH (invitation, invitations.list)
        if (done && !*name && strcmp(invitation->key, key) == 0)
            done = accounts_add_key(root, key, invitation->name, faults) &&
                   look_up(root, key, name, faults);
    keys_free_invitations(&invitations);
    return done;
}

static void count_if_recent(const struct record *record, void *context)
{
    *(int *)context += (int64_t)record_number(record, "added") > clock_now() - HOUR_SECONDS;
}

static bool is_open(const struct book *book, const char *root, const struct limits *limits)
{
    char *marker = sg_format("%s/" CLOSED_FILE, root);
    bool closed = file_exists(marker);
    free(marker);
    int recent = 0, most = limits->of[LIMIT_SIGN_UPS];
    if (closed)
        sg_fault(book->faults, NO_ORIGIN, "sign-up is closed on this server");
    else if (!search(book, "\tby=sign-up\t", count_if_recent, &recent))
        return false;
    else if (recent >= most)
        sg_fault(book->faults, NO_ORIGIN,
                 "this server takes %d new player%s an hour, and has reached that limit; try again "
                 "later",
                 most, sg_plural(most));
    return !closed && recent < most;
}

bool accounts_can_sign_up(const char *root, const struct limits *limits, struct sg_faults *faults)
{
    struct book book;
    bool open = open_book(&book, root, TO_READ, faults) && is_open(&book, root, limits);
    close_book(&book);
    return open;
}

struct likeness {
    char *skeleton;
    const char *own;
    char *found; /* a name with that skeleton */
};

static void compare(struct likeness *likeness, const char *name)
{
    if (likeness->found || (likeness->own && sg_same_name(likeness->own, name)))
        return;
    char *skeleton = name_skeleton(name);
    if (strcmp(skeleton, likeness->skeleton) == 0)
        likeness->found = sg_copy_string(name);
    free(skeleton);
}

static void compare_account(const struct record *record, void *context)
{
    compare(context, record_text(record, "name"));
}

/* Players of --host have no account, only a folder or an invitation. */
static void compare_guests(struct likeness *likeness, const char *root)
{
    struct path_names players = paths_players(root);
    EACH (name, players)
        compare(likeness, *name);
    paths_free_names(&players);
    struct invitations invitations = {0};
    keys_read_invitations(&invitations, root);
    EACH (invitation, invitations.list)
        compare(likeness, invitation->name);
    keys_free_invitations(&invitations);
}

static bool is_free(const struct book *book, const char *root, const char *name, const char *own)
{
    struct likeness likeness = {name_skeleton(name), own, NULL};
    bool done = search(book, "", compare_account, &likeness);
    compare_guests(&likeness, root);
    if (likeness.found && sg_same_name(likeness.found, name))
        sg_fault(book->faults, NO_ORIGIN, "the name \"%s\" is taken", name);
    else if (likeness.found)
        sg_fault(book->faults, NO_ORIGIN, "\"%s\" looks too like \"%s\", which is taken", name,
                 likeness.found);
    done = done && !likeness.found;
    free(likeness.found);
    free(likeness.skeleton);
    return done;
}

bool accounts_name_is_free(const char *root, const char *name, const char *own,
                           struct sg_faults *faults)
{
    struct book book;
    bool done = open_book(&book, root, TO_READ, faults) && is_free(&book, root, name, own);
    close_book(&book);
    return done;
}

bool accounts_sign_up(const char *root, const char *key, const char *name,
                      const struct limits *limits, struct sg_faults *faults)
{
    if (!name_check_new(name, faults))
        return false;
    struct book book;
    bool done = open_book(&book, root, TO_CHANGE, faults) && is_open(&book, root, limits) &&
                key_is_new(&book, key) && is_free(&book, root, name, NULL) &&
                append(&book, key, name, "sign-up");
    close_book(&book);
    if (done)
        milestones_note_join(root, name);
    return done;
}

static bool drop_other_key(const struct record *record, struct text *line, const void *context)
{
    (void)line;
    const struct match *kept = context;
    const char *name = record_text(record, "name"), *key = record_text(record, "key");
    return name && key && sg_same_name(name, kept->name) && strcmp(key, kept->key) != 0;
}

static void count_other_key(const struct record *record, void *context)
{
    ((struct match *)context)->count += drop_other_key(record, NULL, context);
}

bool accounts_keep_only(const char *root, const char *key, const char *name,
                        struct sg_faults *faults)
{
    struct book book;
    struct match kept = {.key = key, .name = name};
    bool done =
        open_book(&book, root, TO_CHANGE, faults) && search(&book, name, count_other_key, &kept) &&
        (!kept.count || record_file_edit(book.fd, book.path, drop_other_key, &kept) || fail(&book));
    close_book(&book);
    return done;
}

bool accounts_rename(const char *root, const char *name, const char *new_name,
                     struct sg_faults *faults)
{
    struct book book;
    bool done = open_book(&book, root, TO_CHANGE, faults) &&
                (record_file_rename(book.fd, book.path, name, new_name) || fail(&book));
    close_book(&book);
    return done;
}
