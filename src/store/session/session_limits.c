/* Keeping a guest within the server's limits, without losing a turn. */
#include "store/session/session_state.h"

#include <fcntl.h>
#include <inttypes.h>

#include "os/clock.h"
#include "os/file.h"
#include "os/ration.h"
#include "store/paths.h"

/* What is left of the ration outlasts the process, or logging in again would renew it. */
#define RATION_FILE "ration"

enum { RATION_FILE_LIMIT = 64, QUIET_MS = 3000 };

void session_start_ration(struct session *session)
{
    const struct session_options *options = &session->options;
    if (!options->limits)
        return;
    char *path = paths_player(options->root, options->name, RATION_FILE);
    struct text digits = {0};
    file_read(path, RATION_FILE_LIMIT, &digits);
    ration_start(options->limits->of[LIMIT_WRITING_KB] * KB,
                 strtoll(sg_text_string(&digits), NULL, 10));
    sg_text_free(&digits);
    free(path);
}

void session_stop_ration(struct session *session)
{
    const struct session_options *options = &session->options;
    int64_t paid_until = ration_stop();
    if (!options->limits || session->lock.fd < 0)
        return;
    char *path = paths_player(options->root, options->name, RATION_FILE);
    char *digits = sg_format("%" PRId64 "\n", paid_until);
    int fd = file_open(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (fd >= 0)
        file_write(fd, digits, strlen(digits));
    file_close(fd);
    free(digits);
    free(path);
}

static bool memory_is_full(const struct session *session)
{
    const struct journal *journal = session->run.journal;
    return journal &&
           journal->waiting.length > (size_t)session->options.limits->of[LIMIT_MEMORY_KB] * KB;
}

const char *session_admit(struct session *session, const struct sg_command *command)
{
    const struct limits *limits = session->options.limits;
    if (!limits)
        return NULL;
    if (ration_wait() && clock_ms() > session->slowed_at + QUIET_MS) {
        session_tell(session,
                     "Too fast: this server takes %d commands or %d kB a second. No key is lost.",
                     limits->of[LIMIT_COMMANDS], limits->of[LIMIT_WRITING_KB]);
        session->slowed_at = clock_ms();
    }
    if (memory_is_full(session) && command->verb != SG_GIVE_UP && !session_store(session))
        return "The server cannot save, and can hold no more of your turns. Try again later.";
    return NULL;
}

/* Both snapshots are brought up to date, one before the journal is emptied and one after, so the
 * run can be resumed whenever a crash comes. */
static void restart_journal(struct session *session)
{
    struct stored_run *run = &session->run;
    run->snapshot_due = true;
    if (!session_store(session))
        return;
    struct journal *full = run->journal;
    run->journal = journal_new(sg_copy_string(full->path), &run->header, 0, full->last);
    journal_free(full);
    journal_add(run->journal, ENTRY_GAP, NULL, sg_game_view(run->game), session_hash(session));
    run->snapshot_due = true;
    session_store(session);
    session_tell(session,
                 "This run's journal has passed %d kB, so its replay starts again here. Play on.",
                 session->options.limits->of[LIMIT_JOURNAL_KB]);
}

void session_charge(struct session *session, size_t spent)
{
    const struct limits *limits = session->options.limits;
    if (!limits)
        return;
    /* Each command costs at least its share of the ration, which limits their number too. */
    size_t share = (size_t)(limits->of[LIMIT_WRITING_KB] * KB / limits->of[LIMIT_COMMANDS]);
    size_t written = ration_spent() - spent;
    if (written < share)
        ration_spend(share - written);
    const struct journal *journal = session->run.journal;
    if (journal && !session->save_error && journal->size > (off_t)limits->of[LIMIT_JOURNAL_KB] * KB)
        restart_journal(session);
}
