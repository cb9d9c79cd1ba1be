/* What the modding tools print. */
#ifndef SG_BLUEPRINT_TOOLS_H
#define SG_BLUEPRINT_TOOLS_H

#include "blueprint/source.h"
#include "ecs/part.h"

/* Adds every blueprint of this name as it is once resolved, with where each value came from and who
 * hears each event; and the part of this name, if there is one. False, with a fault, if neither. */
bool sg_show(const struct sources *sources, const struct registry *registry, const char *name,
             struct text *out, struct sg_faults *faults);

/* Adds an XML Schema for blueprint files. */
void sg_schema(const struct registry *registry, struct text *out);

#endif
