#include "support/toy_parts.h"

struct call {
    struct name_list friends;
};

static const struct field body_fields[] = {
    {INT_FIELD(body, hp, 1, 99), .initial = "5", .help = "its health"},
    {INT_FIELD(body, speed, -9, 9), .help = "its speed"},
    {INT_FIELD(body, wounds, 0, 99), .state = true, .help = "what it has lost"},
    {BOOL_FIELD(body, flies), .help = "it flies"},
    {GLYPH_FIELD(body, glyph), .initial = "?", .help = "how it is drawn"},
    {CHOICE_FIELD(body, color, sg_color_names), .help = "its colour"},
    {TEXT_FIELD(body, label), .help = "what it is <called> & known as"},
};

static const struct field bite_fields[] = {
    {INT_FIELD(bite, least, 0, 99), .initial = "1", .help = "the least damage"},
    {INT_FIELD(bite, most, 0, 99), .initial = "2", .not_below = "least", .help = "the most"},
    {NAME_FIELD(bite, leaves, "entity"), .help = "what it leaves in the wound"},
};

static const struct field call_fields[] = {
    {NAMES_FIELD(call, friends, "entity"), .required = true, .help = "who comes"},
};

static const struct event_type poke = {.name = "Poke"};
static const struct listener early[] = {{.event = &poke, .priority = 20}};
static const struct listener late[] = {{.event = &poke, .priority = 10}};

static const struct part_type body = {"Body", "A body.", sizeof(struct body), SPAN_OF(body_fields),
                                      .listeners = SPAN_OF(late)};
static const struct part_type bite = {"Bite",
                                      "A bite.",
                                      sizeof(struct bite),
                                      SPAN_OF(bite_fields),
                                      .needs = "Body",
                                      .traits = TRAIT_HOSTILE};
static const struct part_type call = {"Call", "A call.", sizeof(struct call),
                                      .fields = SPAN_OF(call_fields)};
static const struct part_type tag = {"Tag", "A tag.", .listeners = SPAN_OF(early)};

static const struct part_type *const parts[] = {&body, &bite, &call, &tag};
const struct registry toy_registry = {.parts = SPAN_OF(parts)};

char *toy_faults(struct sources sources)
{
    struct sg_faults *faults = sg_faults_new();
    sg_library_free(sg_library_load(&sources, &toy_registry, faults));
    struct text lines = {0};
    for (int i = 0; i < sg_faults_count(faults); i++)
        sg_text_add(&lines, "%s\n", sg_faults_at(faults, i));
    sg_faults_free(faults);
    sg_sources_free(&sources);
    return sg_text_take(&lines);
}

const void *part_of(const struct library *library, const char *entity, const char *part)
{
    const struct prototype *prototype = &sg_library_entity(library, entity)->prototype;
    const struct part_slot *slot = sg_prototype_part(prototype, part);
    return slot ? prototype->data + slot->offset : NULL;
}
