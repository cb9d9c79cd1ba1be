#include "store/journal/frame_layout.h"

#include <sandglass/view.h>

#include "base/number.h"

enum { AMOUNT_LIMIT = 1000000, LONG_LIMIT = 1000000000, SLOT_LIMIT = 1000 };

#define PLACE(type, name) offsetof(struct type, name), sizeof((struct type *)0)->name
#define RANGE(type, name, least, most)                                                             \
    {                                                                                              \
#name, MEMBER_NUMBER, PLACE(type, name), least, most                                       \
    }
#define AMOUNT(type, name) RANGE(type, name, -AMOUNT_LIMIT, AMOUNT_LIMIT)
#define FLAG(type, name) RANGE(type, name, 0, 1)
#define TEXT(type, name)                                                                           \
    {                                                                                              \
#name, MEMBER_TEXT, PLACE(type, name), 0, 0                                                \
    }
#define AT(type)                                                                                   \
    RANGE(type, at.x, 0, FRAME_SIDE_LIMIT - 1), RANGE(type, at.y, 0, FRAME_SIDE_LIMIT - 1)
#define CELL(type)                                                                                 \
    RANGE(type, cell.glyph, ' ', '~'), RANGE(type, cell.color, 0, SG_COLORS - 1),                  \
        RANGE(type, cell.flags, 0, UINT16_MAX)

const struct member frame_values[FRAME_VALUES] = {
    RANGE(sg_view, state, 0, SG_LOST),
    TEXT(sg_view, mode),
    TEXT(sg_view, preset),
    TEXT(sg_view, floor),
    TEXT(sg_view, story),
    TEXT(sg_view, cause),
    TEXT(sg_view, killer),
    TEXT(sg_view, fate),
    FLAG(sg_view, scored),
    FLAG(sg_view, modded),
    FLAG(sg_view, fog),
    RANGE(sg_view, clock, 0, SG_CLOCK_NONE),
    AMOUNT(sg_view, depth),
    AMOUNT(sg_view, depths),
    RANGE(sg_view, turn, 0, LONG_LIMIT),
    AMOUNT(sg_view, deaths),
    RANGE(sg_view, sand_ms, -LONG_LIMIT, LONG_LIMIT),
    RANGE(sg_view, score, 0, LONG_LIMIT),
    AMOUNT(sg_view, hp),
    AMOUNT(sg_view, max_hp),
    AMOUNT(sg_view, energy),
    AMOUNT(sg_view, max_energy),
    AMOUNT(sg_view, crystals),
    AMOUNT(sg_view, crystals_needed),
    AMOUNT(sg_view, keys),
    FLAG(sg_view, in_peril),
    FLAG(sg_view, last_life),
    AT(sg_view),
    {"pack_room", MEMBER_NUMBER, PLACE(sg_view, lists[SG_PACK].room), 0, SLOT_LIMIT},
    {"skill_room", MEMBER_NUMBER, PLACE(sg_view, lists[SG_SKILLS].room), 0, SLOT_LIMIT},
};

static const struct member thing_members[] = {
    AT(sg_thing),
    CELL(sg_thing),
    AMOUNT(sg_thing, hp),
    AMOUNT(sg_thing, max_hp),
    AMOUNT(sg_thing, threat),
    FLAG(sg_thing, awake),
    TEXT(sg_thing, name),
    TEXT(sg_thing, label),
    TEXT(sg_thing, intent),
};

static const struct member landmark_members[] = {
    AT(sg_landmark),
    CELL(sg_landmark),
    TEXT(sg_landmark, label),
};

static const struct member item_members[] = {
    RANGE(sg_item, glyph, ' ', '~'),
    RANGE(sg_item, color, 0, SG_COLORS - 1),
    RANGE(sg_item, slot, 0, SG_SLOT_AMULET),
    FLAG(sg_item, worn),
    FLAG(sg_item, aimed),
    FLAG(sg_item, ready),
    AMOUNT(sg_item, energy),
    AMOUNT(sg_item, turns),
    AMOUNT(sg_item, power),
    RANGE(sg_item, price_ms, 0, LONG_LIMIT),
    TEXT(sg_item, name),
    TEXT(sg_item, label),
};

static const struct member message_members[] = {
    RANGE(sg_message, tone, 0, SG_TONE_HINT),
    TEXT(sg_message, text),
};

static const struct member cue_members[] = {
    RANGE(sg_cue, kind, 0, SG_CUE_DEATH),
    AT(sg_cue),
};

static const struct row_layout thing = {sizeof(struct sg_thing), SPAN_OF(thing_members)};
static const struct row_layout landmark = {sizeof(struct sg_landmark), SPAN_OF(landmark_members)};
static const struct row_layout item = {sizeof(struct sg_item), SPAN_OF(item_members)};
static const struct row_layout message = {sizeof(struct sg_message), SPAN_OF(message_members)};
static const struct row_layout cue = {sizeof(struct sg_cue), SPAN_OF(cue_members)};

#define LIST(items, count) offsetof(struct sg_view, items), offsetof(struct sg_view, count)
#define ITEMS(list) LIST(lists[list].items, lists[list].count)

const struct list_layout frame_lists[FRAME_LISTS] = {
    {"things", LIST(things, thing_count), &thing, false},
    {"landmarks", LIST(landmarks, landmark_count), &landmark, false},
    {"pack", ITEMS(SG_PACK), &item, false},
    {"skills", ITEMS(SG_SKILLS), &item, false},
    {"statuses", ITEMS(SG_STATUSES), &item, false},
    {"offers", ITEMS(SG_OFFERS), &item, false},
    {"messages", LIST(messages, message_count), &message, true},
    {"cues", LIST(cues, cue_count), &cue, true},
};

int member_number(const struct member *member, const void *owner)
{
    const void *place = (const char *)owner + member->offset;
    if (member->size == sizeof(uint8_t))
        return *(const uint8_t *)place;
    return member->size == sizeof(uint16_t) ? *(const uint16_t *)place : *(const int *)place;
}

void member_set_number(const struct member *member, void *owner, int number)
{
    void *place = (char *)owner + member->offset;
    number = sg_clamp(number, member->least, member->most);
    if (member->size == sizeof(uint8_t))
        *(uint8_t *)place = (uint8_t)number;
    else if (member->size == sizeof(uint16_t))
        *(uint16_t *)place = (uint16_t)number;
    else
        *(int *)place = number;
}

const char *member_text(const struct member *member, const void *owner)
{
    const char *text;
    memcpy(&text, (const char *)owner + member->offset, sizeof text);
    return text ? text : "";
}

void member_set_text(const struct member *member, void *owner, const char *text)
{
    memcpy((char *)owner + member->offset, &text, sizeof text);
}
