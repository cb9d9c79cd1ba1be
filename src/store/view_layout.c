#include "store/view_layout.h"

#include <sandglass/view.h>

enum { AMOUNT_LIMIT = 1000000, LONG_LIMIT = 1000000000, ROOM_LIMIT = 1000 };

enum { JOURNAL = IN_JOURNAL, STATE = IN_JOURNAL | IN_STATE, VIEW = IN_JOURNAL | IN_VIEW };

/* These fill in a member of the struct that OWNER stands for. */
#define NAMED(key, where, kind, path)                                                              \
    .name = (key), .uses = (where), .type = (kind), .offset = offsetof(OWNER, path),               \
    .size = sizeof((OWNER *)0)->path
#define MEMBER(where, kind, path) NAMED(#path, where, kind, path)
#define RANGE(where, path, low, high)                                                              \
    MEMBER(where, MEMBER_NUMBER, path), .least = (low), .most = (high)
#define AMOUNT(where, path) RANGE(where, path, -AMOUNT_LIMIT, AMOUNT_LIMIT)
#define LONG(where, path) RANGE(where, path, 0, LONG_LIMIT)
#define SIGNED_LONG(where, path) RANGE(where, path, -LONG_LIMIT, LONG_LIMIT)
#define BOOL(where, path) MEMBER(where, MEMBER_BOOL, path), .most = 1
#define TEXT(where, path) MEMBER(where, MEMBER_TEXT, path)
#define GLYPH(path) RANGE(JOURNAL, path, ' ', '~')
#define COLOR(path) MEMBER(JOURNAL, MEMBER_COLOR, path)
#define HUE(name) NAMED(#name, JOURNAL, MEMBER_NUMBER, palette.name), .most = 255
#define X(where) MEMBER(where, MEMBER_X, at.x), .json_name = "x"
#define Y(where) MEMBER(where, MEMBER_Y, at.y), .json_name = "y"
#define LIST(key, where, items, count, layout)                                                     \
    .name = (key), .uses = (where), .type = MEMBER_LIST, .offset = offsetof(OWNER, items),         \
    .count_offset = offsetof(OWNER, count), .row = &(layout)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): the path of a member cannot stand in parentheses */
#define ITEMS(key, path, layout) LIST(key, VIEW, path.items, path.count, layout)

/* An enum that grows. Any value is read: front ends show one that they do not know as plain. */
#define OPEN_ENUM(where, path) LONG(where, path)

#define OWNER struct sg_item
static const struct member item_members[] = {
    {TEXT(VIEW, name)},
    {TEXT(VIEW, label)},
    {GLYPH(glyph)},
    {COLOR(color)},
    {OPEN_ENUM(JOURNAL, slot)},
    {BOOL(VIEW, worn)},
    {BOOL(VIEW, aimed)},
    {BOOL(VIEW, ready)},
    {AMOUNT(VIEW, energy)},
    {AMOUNT(VIEW, turns)},
    {AMOUNT(JOURNAL, power)},
    {SIGNED_LONG(VIEW, price_ms)},
    {AMOUNT(VIEW, stacks)},
    {BOOL(VIEW, free)},
    {BOOL(VIEW, slotless)},
    {BOOL(VIEW, relic)},
    {TEXT(IN_VIEW, description)},
    {TEXT(IN_VIEW, works_with)},
    {TEXT(IN_VIEW, families)},
};
static const struct layout item = {sizeof(OWNER), .members = SPAN_OF(item_members)};
#undef OWNER

static bool has_health(const void *thing)
{
    return ((const struct sg_thing *)thing)->max_hp != 0;
}

static bool is_creature(const void *thing)
{
    return ((const struct sg_thing *)thing)->cell.flags & SG_CREATURE;
}

#define OWNER struct sg_thing
static const struct member thing_members[] = {
    {TEXT(VIEW, name)},
    {TEXT(VIEW, label)},
    {X(VIEW)},
    {Y(VIEW)},
    {GLYPH(cell.glyph)},
    {COLOR(cell.color)},
    {RANGE(JOURNAL, cell.flags, 0, UINT16_MAX)},
    {AMOUNT(VIEW, hp), .json_when = has_health},
    {AMOUNT(VIEW, max_hp), .json_when = has_health},
    {NAMED("hostile", IN_VIEW, MEMBER_BIT, cell.flags), .most = SG_HOSTILE,
     .json_when = is_creature},
    {AMOUNT(VIEW, threat), .json_when = is_creature},
    {BOOL(VIEW, awake), .json_when = is_creature},
    {TEXT(VIEW, intent), .json_when = is_creature},
    {LONG(VIEW, id)},
    {ITEMS("statuses", statuses, item)},
    {AMOUNT(VIEW, strikes_in), .json_when = is_creature},
    {BOOL(VIEW, elite), .json_when = is_creature},
    {BOOL(JOURNAL, hunter)},
    {BOOL(JOURNAL, proper)},
};
static const struct layout thing = {sizeof(OWNER), .members = SPAN_OF(thing_members)};
#undef OWNER

#define OWNER struct sg_landmark
static const struct member landmark_members[] = {
    {TEXT(VIEW, label)}, {X(VIEW)},           {Y(VIEW)},
    {GLYPH(cell.glyph)}, {COLOR(cell.color)}, {RANGE(JOURNAL, cell.flags, 0, UINT16_MAX)},
};
static const struct layout landmark = {sizeof(OWNER), .members = SPAN_OF(landmark_members)};
#undef OWNER

#define OWNER struct sg_message
static const struct member message_members[] = {{OPEN_ENUM(JOURNAL, tone)}, {TEXT(VIEW, text)}};
static const struct layout message = {sizeof(OWNER), SPAN_OF(message_members), .json_bare = true};
#undef OWNER

#define OWNER struct sg_cue
static const struct member cue_members[] = {{OPEN_ENUM(JOURNAL, kind)}, {X(JOURNAL)}, {Y(JOURNAL)}};
static const struct layout cue = {sizeof(OWNER), .members = SPAN_OF(cue_members)};
#undef OWNER

/* A switch, so that the compiler points out a new kind. */
static const char *event_word(int kind)
{
    switch ((enum sg_event_kind)kind) {
    case SG_EVENT_HURT:
        return "hurt";
    case SG_EVENT_HEAL:
        return "heal";
    case SG_EVENT_DEATH:
        return "death";
    case SG_EVENT_FALL:
        return "fall";
    case SG_EVENT_PUSH:
        return "push";
    case SG_EVENT_STATUS:
        return "status";
    case SG_EVENT_TAKE:
        return "take";
    case SG_EVENT_SAND:
        return "sand";
    case SG_EVENT_APPEAR:
        return "appear";
    case SG_EVENT_RELIC:
        return "relic";
    }
    return "unknown";
}

#define OWNER struct sg_event
static const struct member event_members[] = {
    {OPEN_ENUM(VIEW, kind), .json_word = event_word},
    {LONG(VIEW, who)},
    {LONG(VIEW, whom)},
    {SIGNED_LONG(VIEW, amount)},
    {TEXT(VIEW, name)},
    {X(VIEW)},
    {Y(VIEW)},
};
static const struct layout event = {sizeof(OWNER), .members = SPAN_OF(event_members)};
#undef OWNER

#define OWNER struct sg_exit
static const struct member exit_members[] = {
    {TEXT(VIEW, name)},   {TEXT(VIEW, label)},  {AMOUNT(VIEW, seconds)},
    {TEXT(VIEW, danger)}, {TEXT(VIEW, reward)}, {TEXT(VIEW, rule)},
};
static const struct layout way_down = {sizeof(OWNER), .members = SPAN_OF(exit_members)};
#undef OWNER

static const char *goal_word(int kind)
{
    return kind == SG_GOAL_CRYSTAL ? "crystal" : kind == SG_GOAL_STAIRS ? "stairs" : "mark";
}

#define OWNER struct sg_goal
static const struct member goal_members[] = {
    {OPEN_ENUM(VIEW, kind), .json_word = goal_word},
    {X(VIEW)},
    {Y(VIEW)},
    {AMOUNT(VIEW, seconds)},
    {TEXT(VIEW, guard)},
    {AMOUNT(VIEW, guards)},
    {BOOL(VIEW, chosen)},
    {TEXT(VIEW, rumour)},
};
static const struct layout goal = {sizeof(OWNER), .members = SPAN_OF(goal_members)};
#undef OWNER

#define OWNER struct sg_power
static const struct member power_members[] = {
    {TEXT(VIEW, name)},        {TEXT(VIEW, label)},
    {TEXT(VIEW, description)}, {SIGNED_LONG(VIEW, price_ms)},
    {BOOL(VIEW, ready)},       {BOOL(VIEW, directed)},
    {BOOL(VIEW, undoes)},
};
static const struct layout power = {sizeof(OWNER), .members = SPAN_OF(power_members)};
#undef OWNER

#define OWNER struct sg_ledger_entry
static const struct member entry_members[] = {
    {TEXT(VIEW, cause)}, {SIGNED_LONG(VIEW, ms)}, {SIGNED_LONG(JOURNAL, floor_ms)}};
static const struct layout entry = {sizeof(OWNER), SPAN_OF(entry_members), .json_keyed = true};
static const struct member floor_entry_members[] = {{TEXT(IN_VIEW, cause)},
                                                    {SIGNED_LONG(IN_VIEW, floor_ms)}};
static const struct layout floor_entry = {sizeof(OWNER), SPAN_OF(floor_entry_members),
                                          .json_keyed = true};
#undef OWNER

#define OWNER struct sg_split
static const struct member split_members[] = {
    {TEXT(VIEW, floor), .json_name = "title"}, {LONG(VIEW, ms)}, {LONG(VIEW, par_ms)}};
static const struct layout split = {sizeof(OWNER), .members = SPAN_OF(split_members)};
#undef OWNER

#define OWNER struct sg_point
static const struct member point_members[] = {{MEMBER(VIEW, MEMBER_X, x)},
                                              {MEMBER(VIEW, MEMBER_Y, y)}};
static const struct layout point = {sizeof(OWNER), .members = SPAN_OF(point_members)};
#undef OWNER

static const char *state_word(int state)
{
    return state == SG_PLAYING ? "playing" : state == SG_WON ? "won" : "lost";
}

static bool has_ended(const void *view)
{
    return ((const struct sg_view *)view)->state != SG_PLAYING;
}

static bool is_modded(const void *view)
{
    return ((const struct sg_view *)view)->modded;
}

/* The cells are not here: each format has its own way with them. The journal has the seed and the
 * rules in its first line. */
#define OWNER struct sg_view
static const struct member view_members[] = {
    {RANGE(STATE, state, 0, SG_LOST), .json_word = state_word},
    {MEMBER(IN_STATE, MEMBER_SEED, seed)},
    {AMOUNT(STATE, depth)},
    {LONG(STATE, turn)},
    {SIGNED_LONG(STATE, sand_ms)},
    {AMOUNT(STATE, hp)},
    {AMOUNT(STATE, energy)},
    {AMOUNT(STATE, crystals)},
    {AMOUNT(STATE, keys)},
    {AMOUNT(STATE, deaths)},
    {NAMED("pos", IN_STATE, MEMBER_POINT, at)},
    {LONG(STATE, score), .json_when = has_ended},
    {TEXT(STATE, cause), .json_when = has_ended},
    {BOOL(STATE, modded), .json_when = is_modded},
    {AMOUNT(IN_STATE, rules)},
    {LIST("messages", STATE, messages, message_count, message), .per_command = true},
    {LIST("events", STATE, events, event_count, event), .per_command = true},

    {TEXT(VIEW, mode)},
    {TEXT(VIEW, preset)},
    {AMOUNT(VIEW, max_hp)},
    {AMOUNT(VIEW, max_energy)},
    {AMOUNT(VIEW, crystals_needed)},
    {BOOL(VIEW, scored)},
    {BOOL(VIEW, in_peril)},
    {BOOL(VIEW, last_life)},
    {LONG(VIEW, id)},
    {AMOUNT(VIEW, threat)},
    {LIST("things", VIEW, things, thing_count, thing), .json_name = "entities"},
    {LIST("landmarks", VIEW, landmarks, landmark_count, landmark)},
    {ITEMS("pack", lists[SG_PACK], item)},
    {ITEMS("skills", lists[SG_SKILLS], item)},
    {ITEMS("statuses", lists[SG_STATUSES], item)},
    {ITEMS("offers", lists[SG_OFFERS], item)},
    {ITEMS("pile", pile, item)},
    {ITEMS("relics", relics, item)},
    {ITEMS("feats", feats, item)},
    {AMOUNT(VIEW, curse)},
    {TEXT(VIEW, twist)},
    {TEXT(VIEW, floor_name), .json_name = "floor"},
    {LIST("exits", VIEW, exits, exit_count, way_down)},
    {LIST("goals", VIEW, goals, goal_count, goal), .patched = true},
    {LIST("marks", VIEW, marks, mark_count, goal), .patched = true},
    {RANGE(VIEW, stairs_ms, -1, LONG_LIMIT)},
    {LIST("powers", VIEW, powers, power_count, power), .patched = true},
    {LONG(VIEW, owed_ms)},
    {AMOUNT(VIEW, hunter_turns)},
    {AMOUNT(VIEW, hunter_speed)},
    {LIST("ledger", VIEW, ledger, ledger_count, entry), .patched = true},
    {LIST("floor_ledger", IN_VIEW, ledger, ledger_count, floor_entry)},
    {LIST("splits", VIEW, splits, split_count, split), .patched = true},
    {LIST("trail", VIEW, trail, trail_count, point), .json_when = has_ended},
    {LIST("best_way", VIEW, best_way, best_way_count, point), .json_when = has_ended},

    {TEXT(JOURNAL, floor)},
    {HUE(wall_near)},
    {HUE(wall_middle)},
    {HUE(wall_far)},
    {HUE(ground_near)},

    {HUE(ground_far)},
    {HUE(mortar)},
    {HUE(specks)},
    {HUE(memory)},
    {TEXT(JOURNAL, story)},
    {TEXT(JOURNAL, killer)},
    {TEXT(JOURNAL, fate)},
    {BOOL(JOURNAL, fog)},
    {RANGE(JOURNAL, clock, 0, SG_CLOCK_NONE)},
    {AMOUNT(JOURNAL, depths)},
    {X(JOURNAL)},
    {Y(JOURNAL)},
    {NAMED("pack_room", JOURNAL, MEMBER_NUMBER, lists[SG_PACK].room), .most = ROOM_LIMIT},
    {NAMED("skill_room", JOURNAL, MEMBER_NUMBER, lists[SG_SKILLS].room), .most = ROOM_LIMIT},
    {LIST("cues", JOURNAL, cues, cue_count, cue), .per_command = true},
};
const struct layout view_layout = {sizeof(OWNER), .members = SPAN_OF(view_members)};
#undef OWNER
