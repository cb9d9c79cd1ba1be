/* Typed arrays. A VEC grows and owns its items; a SPAN only looks at someone else's.
 * All zeroes are an empty one. The macros evaluate their vector more than once. */
#ifndef SG_BASE_VEC_H
#define SG_BASE_VEC_H

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses */
#define VEC(type)                                                                                  \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, room;                                                                           \
    }

#define SPAN(type)                                                                                 \
    struct {                                                                                       \
        type const *items;                                                                         \
        int count;                                                                                 \
    }

/* Points `item` at each item of a VEC or SPAN in turn. The loop must not add or remove any. */
#define EACH(item, list)                                                                           \
    for (__typeof__(&*(list).items) item = (list).items;                                           \
         item && item < (list).items + (list).count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

#define SPAN_OF(array)                                                                             \
    {                                                                                              \
        (array), COUNT_OF(array)                                                                   \
    }

#define VEC_PUSH(vec, ...)                                                                         \
    ((vec).items = sg_vec_grow((vec).items, (vec).count, &(vec).room, sizeof *(vec).items),        \
     (vec).items[(vec).count] = (__VA_ARGS__), (void)(vec).count++)

#define VEC_INSERT(vec, index, item)                                                               \
    (VEC_PUSH(vec, item),                                                                          \
     memmove((vec).items + (index) + 1, (vec).items + (index),                                     \
             (size_t)((vec).count - 1 - (index)) * sizeof *(vec).items),                           \
     (void)((vec).items[index] = (item)))

/* Keeps the order of the rest. */
#define VEC_REMOVE(vec, index)                                                                     \
    (memmove((vec).items + (index), (vec).items + (index) + 1,                                     \
             (size_t)((vec).count - 1 - (index)) * sizeof *(vec).items),                           \
     (void)(vec).count--)

#define VEC_COPY(to, from)                                                                         \
    ((to).items = sg_copy((from).items, (size_t)(from).count * sizeof *(from).items),              \
     (to).room = (to).count = (from).count)

#define VEC_FREE(vec) (free((vec).items), (vec).items = NULL, (void)((vec).count = (vec).room = 0))

__attribute__((returns_nonnull)) static inline void *sg_vec_grow(void *items, int count, int *room,
                                                                 size_t item_size)
{
    if (items && count < *room)
        return items;
    *room = 2 * count + 4;
    return sg_resize(items, (size_t)*room * item_size);
}

#endif
