/* XML in and out. Nothing else in the program knows libxml2. */
#ifndef SG_BLUEPRINT_XML_H
#define SG_BLUEPRINT_XML_H

#include "base/faults.h"
#include "base/pool.h"
#include "base/vec.h"

struct xml_attribute {
    const char *name, *value;
    struct origin origin;
};

struct xml_element {
    const char *name;
    struct origin origin; /* where its start tag begins */
    SPAN(struct xml_attribute) attributes;
    const char *text; /* its own character data, joined; "" if none */
    const struct xml_element *first_child, *next;
};

/* The root element, which lives in the pool; or NULL and a fault. No DOCTYPE is accepted. */
const struct xml_element *sg_xml_parse(const char *file, const char *bytes, size_t size,
                                       struct pool *pool, struct sg_faults *faults);

/* The same, for a caller that keeps its faults in an order of its own. */
struct xml_error {
    struct origin origin;
    const char *message; /* in the pool */
};

const struct xml_element *sg_xml_read(const char *file, const char *bytes, size_t size,
                                      struct pool *pool, struct xml_error *error);

/* By name, in any letter case; NULL if there is none. */
const char *sg_xml_attribute(const struct xml_element *element, const char *name);
const struct xml_element *sg_xml_child(const struct xml_element *element, const char *name);

int sg_xml_child_count(const struct xml_element *element);

/* Where an attribute is written; where the element is, if it has none of that name. */
struct origin sg_xml_attribute_origin(const struct xml_element *element, const char *name);

/* Adds `string` as character data. */
void sg_xml_add_escaped(struct text *out, const char *string);

/* Adds ` name="value"`, escaped. */
void sg_xml_add_attribute(struct text *out, const char *name, const char *value);

#endif
