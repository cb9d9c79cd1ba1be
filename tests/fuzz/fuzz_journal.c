/* The journal's readers: the viewer and the verifier. Each line is sealed again, or no change would
 * get past its checksum. Every view must keep the promises that a front end relies on. */
#include <assert.h>
#include <glob.h>
#include <stdio.h>

#include "fuzz/sealed.h"
#include "grid/grid.h"
#include "store/journal/recording.h"
#include "store/session/blueprint_archive.h"
#include "store/session/verify.h"

#define SAMPLES "tests/format-1/state"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_view(const struct sg_view *view)
{
    struct rect floor = {0, 0, view->width, view->height};
    assert(sg_rect_has(floor, view->at) && sg_is_plain_text(view->floor));
    assert((view->cause != NULL) == (view->state == SG_LOST));
    for (int i = 0; i < view->width * view->height; i++)
        assert(view->cells[i].glyph >= ' ' && view->cells[i].glyph <= '~' &&
               view->cells[i].color < SG_COLORS);
    for (int i = 0; i < view->thing_count; i++)
        assert(sg_rect_has(floor, view->things[i].at) && sg_is_plain_text(view->things[i].intent));
    for (int i = 0; i < view->cue_count; i++)
        assert(sg_rect_has(floor, view->cues[i].at));
    for (int i = 0; i < view->message_count; i++)
        assert(sg_is_plain_text(view->messages[i].text));
}

/* With the sample's own, the verifier need not load any for each input. */
static struct sg_blueprints *sample_blueprints(struct sg_faults *faults)
{
    glob_t found;
    if (glob(SAMPLES "/blueprints/*", 0, NULL, &found) != 0)
        return NULL;
    uint64_t hash = strtoull(strrchr(found.gl_pathv[0], '/') + 1, NULL, 16);
    globfree(&found);
    return blueprint_archive_get(SAMPLES, &(struct run_header){.blueprints = hash}, &(bool){false},
                                 faults);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct sg_blueprints *blueprints;
    struct sg_faults *faults = sg_faults_new();
    if (!blueprints)
        blueprints = sample_blueprints(faults);
    FILE *file = tmpfile();
    assert(blueprints && file);
    struct text sealed = sealed_lines(bytes, size);
    fputs(sealed.bytes, file);
    fflush(file);
    sg_text_free(&sealed);
    char *path = sg_format("/dev/fd/%d", fileno(file));
    struct recording *recording = recording_open(path, faults);
    if (recording) {
        do
            check_view(recording_view(recording));
        while (recording_next(recording));
        recording_seek_floor(recording, 2);
        check_view(recording_view(recording));
    }
    recording_close(recording);
    free(verify_journal(path, SAMPLES, blueprints, faults));
    free(path);
    fclose(file);
    sg_faults_free(faults);
    return 0;
}
