#include "world/relic.h"

#include "base/names.h"
#include "world/ask.h"
#include "world/counter.h"
#include "world/log.h"

struct name_list sg_families(const struct world *world, const struct entity *entity)
{
    struct family_query query = {0};
    sg_ask_family(world, entity, &query);
    return query.families;
}

bool sg_would_be_idle(const struct world *world, const struct entity *relic)
{
    struct family_query query = {0};
    sg_ask_family(world, relic, &query);
    return query.needs && !sg_counter(world, world->player, query.needs);
}

bool sg_lists_name(const struct name_list *names, const char *name)
{
    EACH (each, *names)
        if (sg_same_name(*each, name))
            return true;
    return false;
}

/* What a relic has to do with: its families, and the entities that its rules name. */
struct themes {
    const char *items[MOST_NAMES];
    int count;
};

static bool has_theme(const struct themes *themes, const char *name)
{
    return sg_lists_name(&(struct name_list){themes->items, themes->count}, name);
}

static void add_name(struct themes *names, const char *name)
{
    if (name && names->count < MOST_NAMES && !has_theme(names, name))
        names->items[names->count++] = name;
}

static void add_named_entities(struct themes *names, const struct prototype *prototype,
                               part_slots parts)
{
    EACH (part, parts) {
        EACH (field, part->type->fields) {
            if (!field->refers || strcmp(field->refers, "entity") != 0)
                continue;
            const void *value = prototype->data + part->offset + field->offset;
            if (field->kind == FIELD_NAME)
                add_name(names, *(const char *const *)value);
            else
                EACH (name, *(const struct name_list *)value)
                    add_name(names, *name);
        }
    }
}

static struct themes themes_of(const struct world *world, const struct entity *relic)
{
    struct name_list families = sg_families(world, relic);
    struct themes names = {0};
    EACH (family, families)
        names.items[names.count++] = *family;
    EACH (group, relic->prototype->groups)
        add_named_entities(&names, relic->prototype, group->parts);
    return names;
}

bool sg_work_together(const struct world *world, const struct entity *a, const struct entity *b)
{
    struct themes of_a = themes_of(world, a), of_b = themes_of(world, b);
    EACH (name, of_a)
        if (has_theme(&of_b, *name))
            return true;
    return false;
}

static void put_before(struct sg_message *message, const char *label)
{
    struct text text = {0};
    sg_text_add(&text, "[%s] ", label);
    if (!strstr(message->text, text.bytes)) {
        sg_text_add(&text, "%s", message->text);
        free((char *)message->text);
        message->text = sg_text_take(&text);
    }
    sg_text_free(&text);
}

void sg_credit_relic(struct world *world, const struct entity *entity, int first, bool quiet)
{
    if (world->luck != LUCK_DICE || !sg_is_relic(entity) || entity->holder != world->player)
        return;
    const char *label = sg_look(world, entity).label;
    sg_record(world, SG_EVENT_RELIC, world->player, world->player,
              (struct sg_event){.name = entity->prototype->name});
    if (first < world->log.messages.count)
        put_before(&world->log.messages.items[first], label);
    else if (!quiet)
        sg_say(world, SG_TONE_PLAIN, "Your %s stirs.", label);
}

void sg_credit_bonuses(struct world *world, enum stat_kind stat, const struct entity *other,
                       int first)
{
    EACH (held, world->player->held)
        if (world->luck == LUCK_DICE && sg_is_relic(*held) && (*held)->prototype->groups.count &&
            sg_stat_against(world, *held, stat, 0, other))
            sg_credit_relic(world, *held, first, true);
}
