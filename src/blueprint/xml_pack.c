/* An element is its line, name and text, its counted attributes, and then its counted children. */
#include "blueprint/xml_pack.h"

#include <string.h>

static void add_number(struct text *out, int number)
{
    sg_text_add_bytes(out, &number, sizeof number);
}

static void add_string(struct text *out, const char *string)
{
    sg_text_add_bytes(out, string, strlen(string) + 1);
}

void sg_xml_pack(const struct xml_element *element, struct text *out)
{
    add_number(out, element->origin.line);
    add_string(out, element->name);
    add_string(out, element->text);
    add_number(out, element->attributes.count);
    EACH (attribute, element->attributes) {
        add_number(out, attribute->origin.line);
        add_string(out, attribute->name);
        add_string(out, attribute->value);
    }
    add_number(out, sg_xml_child_count(element));
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        sg_xml_pack(child, out);
}

static int take_number(const char **next)
{
    int number;
    memcpy(&number, *next, sizeof number);
    *next += sizeof number;
    return number;
}

static const char *take_string(const char **next)
{
    const char *string = *next;
    *next += strlen(string) + 1;
    return string;
}

static struct xml_element *take_element(const char *file, const char **next, struct pool *pool)
{
    struct xml_element *element = sg_pool_alloc(pool, 1, sizeof *element);
    element->origin = (struct origin){file, take_number(next)};
    element->name = take_string(next);
    element->text = take_string(next);
    element->attributes.count = take_number(next);
    struct xml_attribute *attributes =
        sg_pool_alloc(pool, (size_t)element->attributes.count, sizeof *attributes);
    element->attributes.items = attributes;
    for (int i = 0; i < element->attributes.count; i++) {
        attributes[i].origin = (struct origin){file, take_number(next)};
        attributes[i].name = take_string(next);
        attributes[i].value = take_string(next);
    }
    const struct xml_element **link = &element->first_child;
    for (int children = take_number(next); children > 0; children--) {
        struct xml_element *child = take_element(file, next, pool);
        *link = child;
        link = &child->next;
    }
    return element;
}

const struct xml_element *sg_xml_unpack(const char *file, const char *packed, struct pool *pool)
{
    return take_element(file, &packed, pool);
}
