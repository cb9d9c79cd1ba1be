#include "store/session/verify.h"

#include <libgen.h>

#include "base/faults.h"
#include "os/file.h"
#include "store/daily.h"
#include "store/journal/journal.h"
#include "store/scores/scores.h"
#include "store/session/blueprint_archive.h"

/* The state folder of a journal at ROOT/players/NAME/runs/ID.journal, or `otherwise` for one that
 * has been moved. */
static char *root_of(const char *path, const char *otherwise)
{
    char *copy = sg_copy_string(path);
    char *players = sg_format("%s/../../../players", dirname(copy));
    bool in_place = file_exists(players) || !otherwise;
    char *root = sg_copy_string(in_place ? dirname(players) : otherwise);
    free(players);
    free(copy);
    return root;
}

static bool shows_the_same(const struct sg_view *a, const struct sg_view *b)
{
    return a->state == b->state && a->score == b->score && a->turn == b->turn &&
           a->depth == b->depth;
}

/* What is wrong with the entry, or NULL. */
static const char *check_entry(const struct entry *entry, int number, struct sg_game *game)
{
    if (entry->number != number)
        return "the journal is damaged";
    if (entry->kind == ENTRY_GAP)
        return "the journal has a gap";
    bool same =
        entry->kind == ENTRY_START ? entry->hash == sg_game_hash(game) : journal_redo(entry, game);
    return same ? NULL : "the game differs from the journal";
}

static bool play_again(struct journal_reader *reader, const struct run_header *run,
                       struct sg_game *game, struct origin origin, struct sg_faults *faults)
{
    struct frame frame = {0};
    const char *wrong = NULL;
    int number = 0;
    for (struct entry entry; !wrong && journal_read(reader, &entry); number++) {
        wrong = check_entry(&entry, number, game);
        if (entry.number == number && entry.kind != ENTRY_GAP)
            frame_read(&frame, &reader->record);
        if (!wrong && !shows_the_same(&frame.view, sg_game_view(game)))
            wrong = "the recorded view differs from the game";
    }
    if (!wrong && frame.view.state == SG_PLAYING)
        wrong = "the run has no score, as its journal stops";
    if (wrong)
        sg_fault(faults, origin, "not verified: %s at turn %d (entry %d)", wrong, frame.view.turn,
                 number ? number - 1 : 0);
    if (wrong && strcmp(run->release, SG_VERSION) != 0)
        sg_fault(faults, origin, "it was begun in release %s, and this is %s", run->release,
                 SG_VERSION);
    frame_free(&frame);
    return !wrong;
}

static bool matches_score(const struct score *listed, const struct sg_view *view,
                          enum listing listing)
{
    return listed->won == (view->state == SG_WON) && listed->score == view->score &&
           listed->depth == view->depth && listed->turns == view->turn &&
           (listed->seed.day || listed->seed.number == view->seed) && listed->listing == listing &&
           listed->rules == view->rules && strcmp(listed->mode, view->mode) == 0 &&
           strcmp(listed->preset, view->preset) == 0;
}

static char *confirm_score(const struct run_header *run, const struct sg_view *view,
                           const char *root, struct origin origin, struct sg_faults *faults)
{
    struct score earned = {.won = view->state == SG_WON,
                           .score = view->score,
                           .depth = view->depth,
                           .crystals = view->crystals,
                           .cause =
                               daily_may_see(NULL, NULL, run->seed.day, NULL) ? view->cause : ""};
    char *outcome = scores_outcome(&earned), *verdict = NULL;
    struct scores scores = {0};
    bool readable = scores_read_run(&scores, root, run->id, faults);
    const struct score *listed = scores_find(&scores, run->id);
    /* A script may have played on a person's run, which the journal's first line does not show. */
    enum listing listing =
        listed && listed->listing == LISTING_SCRIPTED ? LISTING_SCRIPTED : run_listing(run, view);
    if (listed && run->seed.day && listing == LISTING_DAILY && listed->listing == LISTING_SEEDED)
        listing = LISTING_SEEDED; /* it ended after its day */
    struct seed told = daily_told(root, run->seed);
    if (listed && (listed->seed.day != run->seed.day || !matches_score(listed, view, listing)))
        sg_fault(faults, origin, "not verified: the score table differs from the game (%s)",
                 outcome);
    else if (readable)
        verdict = sg_format("Verified: %s, %s (%s), seed %s, %d turn%s, %s; score %d.", run->name,
                            view->mode, listing_names[listing], seed_text(&told), view->turn,
                            sg_plural(view->turn), outcome, view->score);
    scores_free(&scores);
    free(outcome);
    return verdict;
}

/* It is in the first line, or in the last entry, or among the server's secrets. */
static bool find_seed(struct journal_reader *reader, struct run_header *run, const char *root,
                      struct origin origin, struct sg_faults *faults)
{
    bool found = run->seed.day ? daily_look_up(root, &run->seed)
                               : record_text(&reader->record, "seed") != NULL;
    for (struct entry entry; !found && !run->seed.day && journal_read(reader, &entry);)
        if ((found = record_text(&reader->record, "seed") != NULL))
            run->seed = seed_read(&reader->record);
    journal_rewind(reader);
    run->setup.seed = run->seed.number;
    if (!found)
        sg_fault(faults, origin, "not verified: %s",
                 run->seed.day ? "its seed is a server's secret"
                               : "the run has no score, as its journal stops");
    return found;
}

char *verify_journal(const char *path, const char *root, const struct sg_blueprints *current,
                     struct sg_faults *faults)
{
    struct origin origin = {path, 0};
    struct journal_reader reader;
    struct pool pool = {0};
    struct run_header run;
    struct sg_blueprints *own = NULL;
    struct sg_game *game = NULL;
    char *home = root_of(path, root), *verdict = NULL;
    if (journal_open(&reader, path, &run, &pool, faults)) {
        if (!current || run.blueprints != blueprint_archive_hash(current))
            current = own = blueprint_archive_get(home, &run, &(bool){false}, faults);
        if (find_seed(&reader, &run, home, origin, faults) && current)
            game = sg_game_new(current, &run.setup, faults);
    }
    if (game && play_again(&reader, &run, game, origin, faults))
        verdict = confirm_score(&run, sg_game_view(game), home, origin, faults);
    sg_game_free(game);
    sg_blueprints_free(own);
    journal_close(&reader);
    sg_pool_free(&pool);
    free(home);
    return verdict;
}
