/* Names, numbers and sentences, in English that agrees with its subject. */
#ifndef SG_WORLD_PHRASE_H
#define SG_WORLD_PHRASE_H

#include "world/world.h"

/* A few words, returned by value so that they can be used in the middle of a call. */
struct phrase {
    char words[96];
};

struct phrase sg_phrase(const char *format, ...) PRINTF_LIKE(1, 2);

/* "the asp", seen or not; and "The asp", to begin a sentence in the middle of a message. */
struct phrase sg_name(const struct world *world, const struct entity *entity);
struct phrase sg_title(const struct world *world, const struct entity *entity);

/* The same for a blueprint, of which no entity need be left. */
struct phrase sg_blueprint_name(const struct world *world, const char *blueprint);

/* "you", "the asp", or "something" for a creature out of sight. */
struct phrase sg_the(const struct world *world, const struct entity *entity);

/* "you bite", "the asp bites", "you are", "the asp is". */
struct phrase sg_does(const struct world *world, const struct entity *entity, const char *verb);

/* "2nd", "3rd". */
struct phrase sg_ordinal(int number);

/* Its label, after any affix. */
struct phrase sg_label(const struct world *world, const struct entity *entity);

/* "1 turn", "2 turns". */
struct phrase sg_count(int count, const char *noun);

/* Milliseconds as "8 s" or "0.5 s". */
struct phrase sg_seconds(int ms);

/* Adds a sentence to a text, with a capital and without control characters. */
void sg_add_sentence(struct text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds such a sentence to a description, as a line. */
void sg_add_line(struct text *lines, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
