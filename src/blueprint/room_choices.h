/* The <rooms> elements of a floor. */
#ifndef SG_BLUEPRINT_ROOM_CHOICES_H
#define SG_BLUEPRINT_ROOM_CHOICES_H

#include "blueprint/loader.h"
#include "mapgen/spec.h"

extern const struct form sg_rooms_form;

/* Fills the floor's lists of themes and prefabs, and reports those that it could never have. */
void sg_room_choices_read(struct loader *loader, const struct recipe *recipe,
                          struct floor_spec *floor);

#endif
