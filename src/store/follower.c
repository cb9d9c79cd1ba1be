#include "store/follower.h"

#include <limits.h>

#include "os/file.h"
#include "store/daily.h"
#include "store/watchers.h"

bool follower_start(struct follower *follower, const char *root, const char *viewer,
                    const struct live_game *game, struct sg_faults *faults)
{
    struct recording *recording = recording_open_for(game->journal, root, viewer, faults);
    if (!recording)
        return false;
    recording_seek(recording, INT_MAX);
    *follower = (struct follower){root, viewer, game, recording, watchers_join(root, game->name)};
    return true;
}

static enum following move_to(struct follower *follower, const struct live_game *game,
                              struct sg_faults *faults)
{
    bool allowed = daily_may_see(follower->root, follower->viewer, game->day, NULL);
    if (allowed != (follower->counted >= 0)) {
        file_close(follower->counted);
        follower->counted = allowed ? watchers_join(follower->root, game->name) : -1;
    }
    if (!allowed)
        return FOLLOW_SEALED;
    struct recording *next =
        recording_open_for(game->journal, follower->root, follower->viewer, faults);
    if (!next)
        return FOLLOW_SAME;
    recording_close(follower->recording);
    follower->recording = next;
    return FOLLOW_NEXT;
}

enum following follower_check(struct follower *follower)
{
    struct live_games games = {0};
    struct sg_faults *ignored = sg_faults_new();
    const struct live_game *game = live_find(&games, follower->root, follower->game->name, ignored);
    enum following state = game || live_goes_on(follower->game) ? FOLLOW_SAME : FOLLOW_LEFT;
    if (game && strcmp(game->id, recording_run(follower->recording)->id) != 0)
        state = move_to(follower, game, ignored);
    sg_faults_free(ignored);
    live_free(&games);
    return state;
}

void follower_stop(struct follower *follower)
{
    recording_close(follower->recording);
    file_close(follower->counted);
}
