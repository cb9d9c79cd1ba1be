#include "parts/macros.h"
#include "world/carry.h"
#include "world/move.h"

struct lock {
    int seconds;
    int noise;
    bool undone;
};

static const struct field fields[] = {
    {INT_FIELD(lock, seconds, 1, 600), .initial = "8", .help = "the time that forcing takes"},
    {INT_FIELD(lock, noise, 0, 64), .initial = "14", .help = "how many steps away that is heard"},
    {BOOL_FIELD(lock, undone), RELEASE_1_STATE, .help = "it is no longer locked"},
};

ASKED(lock, look)
{
    look->flags |= lock->undone ? 0 : SG_LOCKED;
    return PASS;
}

ASKED(lock, entry)
{
    if (!lock->undone && !sg_held_with(entry->actor, TRAIT_KEY))
        entry->forcing_seconds = lock->seconds;
    return PASS;
}

ASKED(lock, describe)
{
    if (!lock->undone)
        sg_add_line(describe->lines, "Locked: use a key, or force it in %s.",
                    sg_count(lock->seconds, "noisy second").words);
    return PASS;
}

ON(lock, open)
{
    if (lock->undone)
        return PASS;
    struct entity *key = sg_held_with(open->actor, TRAIT_KEY);
    lock->undone = true;
    sg_cell_refresh(world, self->at);
    if (key) {
        sg_say(world, SG_TONE_GOOD, "%s turns in the lock.", sg_the(world, key).words);
        sg_destroy(world, key);
        return PASS;
    }

    sg_say(world, SG_TONE_BAD, "The lock gives way with a crack that carries far.");
    sg_make_noise(world, self->at, lock->noise);
    return EAT;
}

static const struct listener listeners[] = {
    HEARS(lock, look, PRIORITY_ADJUST),
    HEARS(lock, entry, PRIORITY_REFUSE),
    HEARS(lock, describe, PRIORITY_ACT),
    HEARS(lock, open, PRIORITY_REFUSE),
};

const struct part_type sg_lock_part = {
    PART(lock, "Lock"),
    .needs = "Openable",
    .traits = TRAIT_LOCK,
    .help = "Opening it uses up a key. Without one, the player can force it, slowly and loudly.",
};
