/* Finding what some words name, among what the player knows. Each adds a complaint if it fails. */
#ifndef SG_TEXT_NAMING_H
#define SG_TEXT_NAMING_H

#include <sandglass/view.h>

#include "base/text.h"
#include "text/words.h"

/* An item by its name, its label, the start of either, or its number from 1. Returns how many words
 * that took, or 0. */
int naming_item(struct words words, const struct sg_view *view, enum sg_list which, int *index,
                struct text *complaint);

/* All the words are one of: `X Y`; steps from the player, as in `e` or `3 east 2 north`; `here`; or
 * the name of the nearest such thing or landmark, and `asp 2` for the next nearest. */
bool naming_place(struct words words, const struct sg_view *view, struct sg_point *place,
                  struct text *complaint);

/* A place, or the nearest enemy if there are no words. */
bool naming_aim(struct words words, const struct sg_view *view, struct sg_point *place,
                struct text *complaint);

#endif
