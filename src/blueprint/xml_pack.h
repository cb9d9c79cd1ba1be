/* A parsed XML tree as one run of bytes. The build packs the stock blueprints, because parsing them
 * would take a tenth of the game's start. The bytes are never stored, and are trusted. */
#ifndef SG_BLUEPRINT_XML_PACK_H
#define SG_BLUEPRINT_XML_PACK_H

#include "blueprint/xml.h"

void sg_xml_pack(const struct xml_element *element, struct text *out);

/* The tree lives in the pool, and its strings in `packed`. */
const struct xml_element *sg_xml_unpack(const char *file, const char *packed, struct pool *pool);

#endif
