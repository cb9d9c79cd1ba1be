#include "world/memory.h"

#include <assert.h>

#include "base/hash.h"
#include "world/ask.h"

static const struct field memo_fields[] = {
    {POINT_FIELD(memo, at), RELEASE_1_STATE},
    {GLYPH_FIELD(memo, glyph), RELEASE_1_STATE},
    {CHOICE_FIELD(memo, color, sg_color_names), RELEASE_1_STATE},
    {TEXT_FIELD(memo, label), RELEASE_1_STATE},
    {INT_FIELD(memo, flags, 0, UINT16_MAX), RELEASE_1_STATE},
    {INT_FIELD(memo, gold_ms, 0, INT_MAX), RELEASE_1_STATE},
    {CHOICE_FIELD(memo, stowage, sg_stowage_names), RELEASE_1_STATE},
    {BOOL_FIELD(memo, fleeting), RELEASE_1_STATE},
    {INT_FIELD(memo, doubted_until, 0, INT_MAX), .state = true},
    {TEXT_FIELD(memo, name)}, /* only previews read it, so it is saved but not hashed */
};

const field_table sg_memo_fields = SPAN_OF(memo_fields);

static const char *const goal_kinds[] = {"crystal", "stairs", "mark", NULL};

static const struct field goal_fields[] = {
    {CHOICE_FIELD(goal, kind, goal_kinds), .state = true},
    {ENTITY_FIELD(goal, entity), .state = true},
    {POINT_FIELD(goal, at), .state = true},
    {BOOL_FIELD(goal, done), .state = true},
    {GLYPH_FIELD(goal, glyph)},
    {CHOICE_FIELD(goal, color, sg_color_names)},
    {TEXT_FIELD(goal, guard)},
    {INT_FIELD(goal, guards, 0, INT_MAX)},
    {TEXT_FIELD(goal, rumour)},
};
const field_table sg_goal_fields = SPAN_OF(goal_fields);

void sg_memory_init(struct memory *memory, const struct world *world)
{
    const struct grid *floor = &world->terrain;
    *memory = (struct memory){
        .library = world->library,
        .terrain = sg_grid_new(floor->width, floor->height),
        .memo_at = sg_alloc((size_t)sg_grid_area(floor), sizeof *memory->memo_at),
        .ways = sg_grid_new(floor->width, floor->height),
        .trodden = sg_grid_new(floor->width, floor->height),
    };
    memset(memory->ways.cells, WAY_UNKNOWN, (size_t)sg_grid_area(floor));
}

struct memory sg_memory_copy(const struct memory *memory)
{
    struct memory copy = {
        .library = memory->library,
        .terrain = sg_grid_copy(&memory->terrain),
        .memo_at = sg_copy(memory->memo_at,
                           (size_t)sg_grid_area(&memory->terrain) * sizeof *memory->memo_at),
        .ways = sg_grid_copy(&memory->ways),
        .trodden = sg_grid_copy(&memory->trodden),
    };
    VEC_COPY(copy.memos, memory->memos);
    VEC_COPY(copy.goals, memory->goals);
    return copy;
}

void sg_memory_free(struct memory *memory)
{
    sg_grid_free(&memory->terrain);
    sg_grid_free(&memory->ways);
    VEC_FREE(memory->memos);
    VEC_FREE(memory->goals);
    sg_grid_free(&memory->trodden);
    free(memory->memo_at);
    memory->memo_at = NULL;
}

uint64_t sg_memory_hash(uint64_t hash, const struct memory *memory)
{
    hash = sg_hash_bytes(hash, memory->terrain.cells, (size_t)sg_grid_area(&memory->terrain));
    EACH (memo, memory->memos)
        hash = sg_fields_hash(hash, sg_memo_fields, memo, &(struct memo){0});
    EACH (goal, memory->goals)
        hash = sg_fields_hash(hash, sg_goal_fields, goal, &(struct goal){0});
    return hash;
}

/* What matters most to someone about to step there is drawn on top. */
static int prominence(int flags)
{
    static const int ranks[] = {SG_SHOP | SG_STAIRS, SG_LOOT, SG_HAZARD,
                                SG_WALL | SG_BREAKABLE | SG_CLOSED};
    int rank = COUNT_OF(ranks);
    while (rank && !(flags & ranks[rank - 1]))
        rank--;
    return rank;
}

struct memo sg_memo_of(const struct world *world, struct sighting cell)
{
    struct memo memo = {.at = cell.at};
    int best = -1;
    EACH_IN_CELL (thing, world, cell.at) {
        struct look_query look = sg_look(world, thing);
        if (look.flags & SG_CREATURE || (!cell.clear && !look.opaque))
            continue;
        struct stow_query stow = sg_stow(world, thing);
        if (stow.turns > 0 && look.flags & SG_HAZARD) {
            memo.fleeting = true;
            continue;
        }
        memo.flags |= look.flags;
        memo.gold_ms += memo.gold_ms < INT_MAX / 2 ? look.gold_ms : 0;
        if (look.flags & SG_LOOT && memo.stowage != STOW_POCKET)
            memo.stowage = look.flags & SG_CLOSED ? STOW_POCKET : stow.stowage;
        if (prominence(look.flags) > best) {
            best = prominence(look.flags);
            memo.glyph = look.glyph;
            memo.color = look.color;
            memo.label = look.label;
            memo.name = thing->prototype->name;
        }
    }
    /* Solid rock and unseen cells both have terrain number 0, so seen rock needs a memo. */
    if (!memo.label && !sg_terrain(world, cell.at)->number)
        memo = (struct memo){.at = cell.at,
                             .glyph = '#',
                             .label = sg_terrain(world, cell.at)->label,
                             .flags = SG_WALL};
    return memo;
}

struct sg_cell sg_cell_of(const struct terrain_spec *terrain, const struct memo *memo)
{
    int flags = SG_KNOWN | (terrain->solid ? SG_WALL : 0) | (terrain->pit ? SG_PIT : 0);
    if (memo && memo->label)
        return (struct sg_cell){memo->glyph, (uint8_t)memo->color, (uint16_t)(flags | memo->flags)};
    return (struct sg_cell){terrain->glyph, (uint8_t)terrain->color, (uint16_t)flags};
}

const struct memo *sg_memory_memo(const struct memory *memory, struct sg_point at)
{
    int number = memory->memo_at[sg_grid_index(&memory->terrain, at)];
    return number ? &memory->memos.items[number - 1] : NULL;
}

struct sg_cell sg_memory_cell(const struct memory *memory, struct sg_point at)
{
    int terrain = memory->terrain.cells[sg_grid_index(&memory->terrain, at)];
    const struct memo *memo = sg_memory_memo(memory, at);
    if (!terrain && !memo)
        return (struct sg_cell){.glyph = ' '};
    return sg_cell_of(sg_library_terrain_at(memory->library, terrain), memo);
}

static uint8_t ways_of(unsigned flags)
{
    bool chest = flags & SG_CLOSED && flags & SG_LOOT;
    return (flags & SG_KNOWN ? 0 : WAY_UNKNOWN) |
           (flags & (SG_WALL | SG_PIT | SG_LOCKED) ? WAY_BARRED : 0) |
           (flags & SG_BREAKABLE ? WAY_BREAKABLE : 0) | (flags & SG_HAZARD ? WAY_HAZARD : 0) |
           (chest ? WAY_CHEST : 0);
}

void sg_memory_set(struct memory *memory, int terrain, const struct memo *memo)
{
    int cell = sg_grid_index(&memory->terrain, memo->at), number = memory->memo_at[cell];
    bool worth_keeping = memo->label || memo->fleeting || memo->doubted_until;
    assert(!number || memory->memos.items);
    if (worth_keeping && number) {
        memory->memos.items[number - 1] = *memo;
    } else if (worth_keeping) {
        VEC_PUSH(memory->memos, *memo);
        memory->memo_at[cell] = memory->memos.count;
    } else if (number) {
        struct memo last = memory->memos.items[--memory->memos.count];
        memory->memos.items[number - 1] = last;
        memory->memo_at[sg_grid_index(&memory->terrain, last.at)] = number;
        memory->memo_at[cell] = 0;
    }
    memory->terrain.cells[cell] = (uint8_t)terrain;
    memory->ways.cells[cell] =
        ways_of(sg_memory_cell(memory, memo->at).flags | (memo->fleeting ? SG_HAZARD : 0)) |
        (memo->doubted_until ? WAY_DOUBTED : 0);
}

bool sg_is_landmark(const struct memo *memo)
{
    return memo->flags & (SG_STAIRS | SG_SHOP | SG_LOCKED) ||
           (memo->flags & SG_LOOT && !memo->gold_ms);
}

static void forget_fleeting(struct memory *memory, const struct world *world)
{
    for (int i = memory->memos.count - 1; i >= 0; i--) {
        const struct memo *old = &memory->memos.items[i];
        if (old->fleeting ? sg_in_sight(world, world->player->at, old->at)
                          : !old->doubted_until || world->state.now < old->doubted_until)
            continue;
        struct memo memo = *old;
        int turns = memo.fleeting ? world->rules->doubt_turns : 0;
        memo.doubted_until = turns ? world->state.now + turns * TURN : 0;
        memo.fleeting = false;
        sg_memory_set(memory, memory->terrain.cells[sg_grid_index(&memory->terrain, memo.at)],
                      &memo);
    }
}

const char *sg_memory_observe(struct memory *memory, const struct world *world,
                              const struct sight *sight)
{
    const char *find = NULL;
    forget_fleeting(memory, world);
    memory->trodden.cells[sg_grid_index(&memory->trodden, world->player->at)] = 1;
    const struct grid known = memory->terrain, real = world->terrain;
    const int *memo_at = memory->memo_at;
    struct entity *const *top = world->top;
    for (const struct sighting *cell = sight->cells, *end = cell + sight->count; cell < end;
         cell++) {
        int index = sg_grid_index(&known, cell->at), terrain = real.cells[index];
        bool same_ground = terrain && terrain == known.cells[index];
        if (same_ground && (memo_at[index] ? !cell->clear : !top[index]))
            continue;
        const struct memo *old = sg_memory_memo(memory, cell->at);
        struct memo memo = sg_memo_of(world, *cell);
        if (!find && sg_is_landmark(&memo) && !(old && sg_is_landmark(old)))
            find = memo.label;
        sg_memory_set(memory, terrain, &memo);
    }
    return find;
}

void sg_memory_revise(struct memory *memory, const struct world *world)
{
    for (int cell = 0; cell < sg_grid_area(&memory->ways); cell++) {
        if (memory->ways.cells[cell] & WAY_UNKNOWN)
            continue;
        struct memo memo =
            sg_memo_of(world, (struct sighting){sg_grid_point(&memory->ways, cell), true});
        sg_memory_set(memory, world->terrain.cells[cell], &memo);
    }
}

void sg_memory_undo(struct memory *memory, const struct world *undone, const struct world *world)
{
    for (int cell = 0; cell < sg_grid_area(&memory->ways); cell++) {
        bool same_ground = undone->terrain.cells[cell] == world->terrain.cells[cell];
        if (memory->ways.cells[cell] & WAY_UNKNOWN ||
            (same_ground && !undone->top[cell] && !world->top[cell]))
            continue;
        struct sighting sighting = {sg_grid_point(&memory->ways, cell), true};
        struct memo before = sg_memo_of(undone, sighting), memo = sg_memo_of(world, sighting);
        if (!same_ground || before.label != memo.label || before.flags != memo.flags)
            sg_memory_set(memory, world->terrain.cells[cell], &memo);
    }
}
