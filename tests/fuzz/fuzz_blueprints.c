/* The loader, and then all that trusts what it let through: show, spawning, rolls and floors.
 * In the input a form feed starts another file, and every second one another layer. */
#include <assert.h>

#include "base/number.h"
#include "blueprint/tools.h"
#include "ecs/entity.h"
#include "mapgen/plan.h"
#include "mapgen/table.h"
#include "support/toy_parts.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

enum { LARGEST_PLANNED = 80 * 40, MOST_SPAWNED = 10000 };

static void spawn_all(const struct library *library)
{
    const struct entity_spec *entity;
    for (int i = 0; (entity = sg_library_entity_at(library, i)); i++) {
        struct roster roster = {0};
        struct random random = {0};
        thing_list loot = {0};
        sg_roster_spawn(&roster, &entity->prototype);
        EACH (roll, entity->loot)
            for (int left = roll->count; left > 0; left--)
                sg_spawn_roll(roll->spawn, (struct habitat){.depth = 1}, &random, &loot);
        assert(roster.all.count + loot.count <= MOST_SPAWNED);
        VEC_FREE(loot);
        sg_roster_free(&roster);
    }
}

static void plan_all(const struct mode_spec *mode, struct sg_faults *faults)
{
    EACH (floor, mode->floors) {
        struct plan plan;
        if ((*floor)->width * (*floor)->height <= LARGEST_PLANNED &&
            sg_plan_make(&plan, (struct plan_request){.floor = *floor, .depth = 1}, faults))
            sg_plan_free(&plan);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct sources sources = {0};
    for (size_t start = 0, end; start < size; start = end + 1) {
        const uint8_t *feed = memchr(data + start, '\f', size - start);
        end = feed ? (size_t)(feed - data) : size;
        sg_sources_add(&sources, (struct source){"input", (const char *)data + start, end - start,
                                                 .layer = (sources.files.count + 1) / 2});
    }
    struct sg_faults *faults = sg_faults_new();
    struct library *library = sg_library_load(&sources, &toy_registry, faults);
    assert(!library == (sg_faults_count(faults) > 0));
    if (library) {
        struct text page = {0};
        sg_show(&sources, &toy_registry, "A", &page, faults);
        sg_text_free(&page);
        spawn_all(library);
        if (sg_library_mode_at(library, 0))
            plan_all(sg_library_mode_at(library, 0), faults);
    }
    for (int i = 0; i < sg_faults_count(faults); i++)
        assert(sg_is_plain_text(sg_faults_at(faults, i)));
    sg_library_free(library);
    sg_faults_free(faults);
    sg_sources_free(&sources);
    return 0;
}

struct piece {
    size_t start, end;
};

/* From a random `mark` up to the next one. */
static struct piece pick(const uint8_t *data, size_t size, int mark, struct random *random)
{
    struct piece piece = {.start = (size_t)sg_random_below(random, (int)size)};
    while (piece.start < size && data[piece.start] != mark)
        piece.start++;
    for (piece.end = piece.start + (piece.start < size); piece.end < size; piece.end++)
        if (data[piece.end] == (mark == '=' ? ' ' : mark) ||
            (mark != '\n' && data[piece.end] == '/'))
            break;
    return piece;
}

/* Changing bytes mostly makes bad XML, so most changes move a line, an attribute or a value. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    struct random random = {seed};
    if (!size || sg_random_chance(&random, 30))
        return LLVMFuzzerMutate(data, size, room);
    int mark = ((const uint8_t *)"\n ==")[sg_random_below(&random, 4)];
    struct piece from = pick(data, size, mark, &random), to = pick(data, size, mark, &random);
    if (mark != '=' && sg_random_chance(&random, 60))
        *(sg_random_chance(&random, 50) ? &to : &from) = (struct piece){to.start, to.start};

    struct text changed = {0};
    sg_text_add_bytes(&changed, data, to.start);
    sg_text_add_bytes(&changed, data + from.start, from.end - from.start);
    sg_text_add_bytes(&changed, data + to.end, size - to.end);
    size = (size_t)sg_min((int)changed.length, (int)room);
    memcpy(data, changed.bytes, size);
    sg_text_free(&changed);
    return size;
}
