/* A bare world drawn from a picture, for testing src/world function by function. It has no game
 * around it and no stock blueprints, so a new one costs next to nothing. */
#ifndef SG_TESTS_SKETCH_H
#define SG_TESTS_SKETCH_H

#include <stdio.h>

#include "support/blueprints.h"
#include "support/props.h"
#include "support/test.h"
#include "world/ask.h"
#include "world/build.h"
#include "world/carry.h"
#include "world/log.h"

#define AT(x, y) ((struct sg_point){x, y})
#define LOOK(glyph, label) "<Look glyph='" glyph "' label='" label "'/>"

/* An heir that no picture can call for, since it gives up its parent's glyph. */
#define VARIANT(name, parent, parts) HEIR(name, parent, "<Look glyph='?'/>" parts)

/* A rule that says the name of its occasion, such as "Step!". */
#define TELLS(on) "<rule on='" on "'><Say text='" on "!' always='true'/></rule>"

#define assert_point(point, x_, y_)                                                                \
    do {                                                                                           \
        struct sg_point point_ = (point);                                                          \
        if (point_.x != (x_) || point_.y != (y_))                                                  \
            fail_msg("%s is (%d, %d), not (%d, %d)", #point, point_.x, point_.y, x_, y_);          \
    } while (0)
#define assert_nowhere(point) assert_point(point, -1, -1)

#define assert_heard(words) assert_contains(heard(), words)
#define assert_silence() assert_string_equal(heard(), "")

static struct sg_blueprints *sketch_blueprints;
static const struct library *library;
static struct world *world;
static struct rules_spec rules; /* of `world`: every switch is off until a test sets it */

/* Loads these blueprints beside the common ones, for all the tests of a program. */
static inline int sketch_open(const char *xml)
{
    static const char terrains[] =
        "<terrain name='Floor' label='floor' glyph='.'/>"
        "<terrain name='Wall' label='wall' glyph='#' solid='true' opaque='true'/>"
        "<terrain name='Glass' label='glass' glyph='=' solid='true'/>"
        "<terrain name='Water' label='water' glyph='~' color='water' wet='true' cost='150'/>"
        "<terrain name='Reeds' label='reeds' glyph=';' opaque='true' burns_to='Floor' tags='lush'/>"
        "<terrain name='Pit' label='pit' glyph=':' pit='true'/>";
    static const char creatures[] =
        XML(ENTITY("Hero", LOOK("@", "hero") "<Player/><Health max='100'/><Energy max='20'/>"
                                             "<Inventory slots='3' skills='3'/>"),
            ENTITY("Rat", LOOK("r", "rat") "<Mind/><Health max='10'/>"),
            HEIR("Pet", "Rat", LOOK("p", "pet") "<Bonus charmed='1'/>"));
    static const char furniture[] =
        XML(ENTITY("Vase", LOOK("v", "vase") "<Obstacle/><Health max='1'/>"),
            ENTITY("Statue", LOOK("S", "statue") "<Obstacle/>"),
            ENTITY("Door", LOOK("+", "door") "<Openable/><Door/>"),
            HEIR("Gate", "Door", LOOK("G", "gate") "<Lock/>"),
            ENTITY("Chest", LOOK("C", "chest") "<Openable/><Chest/><Inventory/>"),
            ENTITY("Spikes", LOOK("^", "spikes") "<Hazard/>"),
            ENTITY("Stairs", LOOK("%", "stairs") "<Stairs/>"),
            ENTITY("Crystal", LOOK("*", "crystal") "<Item/><Crystal/>"),
            ENTITY("Key", LOOK("k", "key") "<Item/><Key/>"), GOLD("Coin", 2),
            POTION("Potion", LOOK("!", "potion")));
    char *all = sg_format("%s%s%s%s", terrains, creatures, furniture, xml);
    sketch_blueprints = blueprints_alone(all);
    library = sg_blueprints_library(sketch_blueprints);
    free(all);
    return 0;
}

static inline int sketch_close(void **state)
{
    (void)state;
    sg_world_free(world);
    sg_blueprints_free(sketch_blueprints);
    return 0;
}

/* A new entity that is nowhere yet. */
static inline struct entity *make(const char *name)
{
    const struct entity_spec *spec = sg_library_entity(library, name);
    assert_non_null(spec);
    return sg_spawn(world, &spec->prototype);
}

/* Nobody hears of these two. What they make counts as summoned. */
static inline struct entity *put(const char *name, struct sg_point at)
{
    struct entity *entity = make(name);
    sg_place(world, entity, at);
    return entity;
}

static inline struct entity *hand(struct entity *holder, const char *name)
{
    struct entity *item = make(name);
    sg_entity_hold(holder, item);
    sg_settle(world, item);
    return item;
}

static inline void lay(const char *terrain, struct sg_point at)
{
    sg_set_terrain(world, at, sg_library_terrain(library, terrain));
}

static inline void sketch_cell(char glyph, struct sg_point at)
{
    for (int i = 1; sg_library_terrain_at(library, i); i++) {
        if (sg_library_terrain_at(library, i)->glyph == glyph) {
            sg_set_terrain(world, at, sg_library_terrain_at(library, i));
            return;
        }
    }
    lay("Floor", at);
    for (int i = 0; glyph != '@'; i++) {
        assert_non_null(sg_library_entity_at(library, i));
        const char *name = sg_library_entity_at(library, i)->prototype.name;
        if (sg_blueprint_look(world, name).glyph == glyph) {
            put(name, at);
            return;
        }
    }
}

/* Replaces `world`. The rows have spaces between them, and the first cell is (0, 0). A character is
 * the glyph of a terrain or an entity. As on a real floor, the player is made last. */
static inline void sketch(const char *picture)
{
    int width = (int)strcspn(picture, " "), length = (int)strlen(picture);
    sg_world_free(world);
    world = sg_world_of_rock(library, width, (length + 1) / (width + 1));
    rules = sg_default_rules;
    world->rules = &rules;
    struct sg_point start = NOWHERE;
    for (int i = 0; i < length; i++) {
        struct sg_point at = {i % (width + 1), i / (width + 1)};
        if (picture[i] != ' ')
            sketch_cell(picture[i], at);
        if (picture[i] == '@')
            start = at;
    }
    world->player = put("Hero", start);
}

/* An empty floor of this size. */
static inline void sketch_field(int width, int height, struct sg_point player)
{
    struct text picture = {0};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            sg_text_add(&picture, "%s.", y && !x ? " " : "");
    sketch(picture.bytes);
    sg_text_free(&picture);
    sg_place(world, world->player, player);
}

/* The oldest entity of a blueprint in a world, or NULL. */
static inline struct entity *find_in(const struct world *where, const char *name)
{
    EACH (entity, where->roster.all)
        if (!(*entity)->doomed && strcmp((*entity)->prototype->name, name) == 0)
            return *entity;
    return NULL;
}

/* The same in `world`, where it must be. */
static inline struct entity *the(const char *name)
{
    struct entity *entity = find_in(world, name);
    if (!entity) {
        fail_msg("there is no %s", name);
        abort();
    }
    return entity;
}

/* The messages since the last call, joined by spaces. It clears the log. */
static inline const char *heard(void)
{
    static char words[2048];
    struct text text = {0};
    EACH (message, world->log.messages)
        sg_text_add(&text, "%s%s", text.length ? " " : "", message->text);
    snprintf(words, sizeof words, "%s", sg_text_string(&text));
    sg_text_free(&text);
    sg_command_log_clear(&world->log);
    return words;
}

/* Of the latest message in the log, or -1. */
static inline int last_tone(void)
{
    int count = world->log.messages.count;
    return count ? (int)world->log.messages.items[count - 1].tone : -1;
}

/* The first event of this kind in the log. Its `whom` is 0 if there is none. */
static inline struct sg_event logged(enum sg_event_kind kind)
{
    EACH (record, world->log.records)
        if (record->event.kind == kind)
            return record->event;
    return (struct sg_event){.name = ""};
}

#endif
