/* The snapshot's reader, and the core's beneath it. The input is sealed again, or no change would
 * get past its checksum. Whatever loads must be playable, and must save as something that loads. */
#include <assert.h>

#include "store/session/snapshot.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void play_and_save(const struct sg_blueprints *blueprints, struct sg_game *game,
                          struct sg_faults *faults)
{
    for (int verb = 0; verb < SG_GIVE_UP; verb++)
        sg_game_do(game, &(struct sg_command){.verb = (enum sg_verb)verb,
                                              .direction = SG_E,
                                              .target = {5, 1},
                                              .confirmed = true});
    char *xml = sg_game_save(game);
    struct sg_game *again = sg_game_restore(blueprints, xml, strlen(xml), faults);
    assert(again && sg_game_hash(again) == sg_game_hash(game));
    sg_game_free(again);
    free(xml);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct sg_blueprints *blueprints;
    struct sg_faults *faults = sg_faults_new();
    if (!blueprints)
        blueprints = sg_blueprints_load((const char *[]){"tests/front/trial.xml"}, 1, faults);
    assert(blueprints);
    struct snapshot snapshot = {0};
    sg_text_add_bytes(&snapshot.bytes, bytes, size);
    const char *seal = strstr(snapshot.bytes.bytes, "<!-- sum");
    if (seal)
        snapshot.bytes.length = (size_t)(seal - snapshot.bytes.bytes);
    snapshot_seal(&snapshot.bytes);
    if (snapshot_parse(&snapshot, "save.xml", faults) == SNAPSHOT_SOUND) {
        struct sg_game *game =
            sg_game_restore(blueprints, snapshot.game, snapshot.game_size, faults);
        if (game)
            play_and_save(blueprints, game, faults);
        sg_game_free(game);
    }
    snapshot_free(&snapshot);
    sg_faults_free(faults);
    return 0;
}
