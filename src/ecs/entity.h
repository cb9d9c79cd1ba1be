/* Entities, and the roster that owns them. */
#ifndef SG_ECS_ENTITY_H
#define SG_ECS_ENTITY_H

#include "ecs/prototype.h"

typedef VEC(struct entity *) entity_list;

struct entity {
    const struct prototype *prototype;
    entity_id id;
    struct sg_point at;   /* NOWHERE unless it stands on the floor */
    int place;            /* in the roster's list */
    entity_id maker;      /* who spawned it, if by a Spawn with a limit */
    const char *group;    /* the table of the guards that it is one of, or NULL */
    int due;              /* when it next acts */
    struct entity *under; /* the next entity in the same cell */
    struct entity *holder;
    entity_list held;
    bool worn;     /* its parts hear its holder's shared events */
    bool dying;    /* it is hearing of its own death */
    bool doomed;   /* as good as gone, but pointers to it hold until the next sweep */
    bool conceals; /* in a copy of what the player knows: it holds things that the copy lacks */
    bool in_block, held_in_block; /* the entity, or its list, lies in the roster's block */
    bool bare; /* in a packed roster: its data is the same as its prototype's, and is left out */
    _Alignas(int64_t) unsigned char data[];
};

/* All zeroes are an empty roster. */
struct roster {
    entity_list all; /* by id */
    int last_id;
    bool has_doomed;
    unsigned changes;     /* rises whenever `all` changes, for those who keep an index of it */
    entity_list replaced; /* doomed, and no longer in `all` */
    unsigned char *block; /* a copied roster has all its entities in one allocation */
};

/* A copy of the prototype alone, with no id and in no roster, for the caller to free. */
struct entity *sg_entity_new(const struct prototype *prototype);

/* A copy of the prototype with a new id, and deep copies of all that the prototype holds. */
struct entity *sg_roster_spawn(struct roster *roster, const struct prototype *prototype);

/* A copy of the prototype alone. The id must be higher than any before it. */
struct entity *sg_roster_add(struct roster *roster, const struct prototype *prototype,
                             entity_id id);

/* Fills an empty roster with exact copies, each in the same place. */
void sg_roster_copy(struct roster *to, const struct roster *from);

/* The same, but packed for keeping: most entities are as they were spawned, and need no data. A
 * packed roster must not be changed or sent events, and is copied only by unpacking it. */
void sg_roster_pack(struct roster *to, const struct roster *from);
void sg_roster_unpack(struct roster *to, const struct roster *from);

/* For an entity that may be in a packed roster. */
static inline const unsigned char *sg_entity_data(const struct entity *entity)
{
    return entity->bare ? entity->prototype->data : entity->data;
}

/* The counterpart, in a copied roster, of an entity of the original. NULL stays NULL. */
static inline struct entity *sg_roster_twin(const struct roster *copy,
                                            const struct entity *original)
{
    return original ? copy->all.items[original->place] : NULL;
}

/* NULL if it is gone or doomed. */
struct entity *sg_roster_find(const struct roster *roster, entity_id id);

/* Dooms what it holds as well. */
void sg_roster_doom(struct roster *roster, struct entity *entity);

/* Dooms an entity that holds nothing and is not on the floor, and gives its id and its place in
 * the roster to a bare copy of the prototype. */
struct entity *sg_roster_replace(struct roster *roster, struct entity *old,
                                 const struct prototype *prototype);

/* Frees the doomed. Not while an event is being dispatched. */
void sg_roster_sweep(struct roster *roster);

void sg_roster_free(struct roster *roster);

/* Moves an item to the end of what `holder` holds, not worn. With NULL, nobody holds it. */
void sg_entity_hold(struct entity *holder, struct entity *item);

/* Whether it holds anything that it does not wear. */
bool sg_entity_carries(const struct entity *entity);

/* Whom a part acts for: the wearer of what is worn, and otherwise the entity itself. */
#define BEARER(entity) ((entity)->worn ? (entity)->holder : (entity))

static inline bool sg_entity_has_trait(const struct entity *entity, unsigned traits)
{
    return entity->prototype->traits & traits;
}

uint64_t sg_entity_hash(uint64_t hash, const struct entity *entity);
uint64_t sg_roster_hash(uint64_t hash, const struct roster *roster);

#endif
