#include "blueprint/xml.h"

#include <limits.h>
#include <stdint.h>

#include <libxml/SAX2.h>
#include <libxml/encoding.h>
#include <libxml/parser.h>

#include "base/names.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError *parser_error;
#else
typedef xmlError *parser_error;
#endif

#define SPACES " \t\r\n"
#define SCHEMA_HINTS "http://www.w3.org/2001/XMLSchema-instance"

/* Room for 64 containers inside each other, and well below any libxml2's own limit. */
enum { DEEPEST_ELEMENT = 200, MOST_ATTRIBUTES = 4096 };

/* libxml2 hands over each attribute as this many pointers. */
enum { LOCAL_NAME, PREFIX, NAMESPACE, VALUE_START, VALUE_END, ATTRIBUTE_POINTERS };

struct open_element {
    struct xml_element *element, *last_child;
    size_t text_start;
};

/* libxml2 interns names too, so the address of its copy finds ours. */
struct known_name {
    const xmlChar *theirs;
    const char *ours;
};

enum { KNOWN_NAMES = 127 };

struct reader {
    xmlParserCtxt *parser;
    const char *file;
    struct pool *pool;
    struct xml_error error;
    VEC(struct open_element) open;
    struct text text; /* of every open element, the innermost last */
    const struct xml_element *root;
    int text_line; /* where the last character data ended */
    struct known_name names[KNOWN_NAMES];
};

static struct reader *reader_of(void *parser)
{
    return ((xmlParserCtxt *)parser)->_private;
}

static struct origin here(const struct reader *reader)
{
    return (struct origin){reader->file, xmlSAX2GetLineNumber(reader->parser)};
}

/* One mistake sets off several errors, of which only the first helps. */
static void fail(struct reader *reader, const char *what, const char *detail)
{
    if (reader->error.message)
        return;
    char *message = sg_format("%s%.*s", what, (int)strcspn(detail, "\n"), detail);
    reader->error.origin = here(reader);
    reader->error.message = sg_pool_string(reader->pool, message);
    free(message);
}

/* The last of these two characters that the parser has read: the start of what it is reading. */
static const char *markup_start(const struct reader *reader, xmlChar opener, xmlChar other)
{
    const xmlParserInput *input = reader->parser->input;
    if (!input || input->cur == input->base)
        return "";
    const xmlChar *start = input->cur - 1;
    while (start > input->base && *start != opener && *start != other)
        start--;
    return (const char *)start;
}

/* libxml2's words for a bare & or < name its own functions, and not the cure. */
static const char *explain(const struct reader *reader, parser_error error)
{
    static const char ampersand[] = "a bare \"&\"; write it as &amp;",
                      less[] = "a bare \"<\"; write it as &lt;";
    const char *markup = markup_start(reader, '<', '&');
    switch (error->code) {
    case XML_ERR_ENTITYREF_NO_NAME:
    case XML_ERR_ENTITYREF_SEMICOL_MISSING:
    case XML_ERR_INVALID_CHARREF:
    case XML_ERR_INVALID_DEC_CHARREF:
    case XML_ERR_INVALID_HEX_CHARREF:
        return ampersand;
    case XML_ERR_LT_IN_ATTRIBUTE:
        return less;
    case XML_ERR_NAME_REQUIRED:
        if (markup + 1 == (const char *)reader->parser->input->cur)
            return *markup == '&' ? ampersand : less;
        break;
    default:
        break;
    }
    return error->message ? error->message : "";
}

static void on_error(void *reader, parser_error error)
{
    if (error->level >= XML_ERR_ERROR && !((struct reader *)reader)->error.message)
        fail(reader, "malformed XML: ", explain(reader, error));
}

static void on_doctype(void *parser, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    fail(reader_of(parser), "a DOCTYPE is not accepted; remove it", "");
    xmlStopParser(parser);
}

static const char *keep_name(struct reader *reader, const xmlChar *prefix, const xmlChar *local)
{
    if (prefix)
        return sg_pool_adopt(reader->pool,
                             sg_format("%s:%s", (const char *)prefix, (const char *)local));
    struct known_name *known = &reader->names[(uintptr_t)local % KNOWN_NAMES];
    if (known->theirs != local)
        *known = (struct known_name){local, sg_pool_string(reader->pool, (const char *)local)};
    return known->ours;
}

/* Unless it is told to expand entities, libxml2 leaves each ampersand as "&#38;". */
static const char *keep_value(struct reader *reader, const xmlChar *start, const xmlChar *end)
{
    size_t size = (size_t)(end - start);
    char *value = sg_pool_alloc(reader->pool, size + 1, 1);
    if (!memchr(start, '&', size))
        return memcpy(value, start, size);
    for (char *to = value; start < end; start += *start == '&' ? strlen("&#38;") : 1)
        *to++ = (char)*start;
    return value;
}

/* libxml2 knows only the line that a tag ends on, so the others are counted in the tag's text. */
struct tag_cursor {
    const char *at, *end;
    struct origin origin;
};

static struct tag_cursor start_of_tag(const struct reader *reader)
{
    struct tag_cursor tag = {"", .origin = here(reader)};
    tag.end = tag.at;
    if (tag.origin.line == reader->text_line)
        return tag;
    tag.at = markup_start(reader, '<', '<');
    /* After its last line break there is nothing left to count. */
    const char *end = (const char *)reader->parser->input->cur;
    tag.end = tag.at;
    for (const char *at; tag.end < end && (at = memchr(tag.end, '\n', (size_t)(end - tag.end)));
         tag.end = at + 1)
        tag.origin.line--;
    return tag;
}

/* Moves on to the next attribute of this name. */
static struct origin seek_attribute(struct tag_cursor *tag, const char *name)
{
    size_t length = tag->at < tag->end ? strlen(name) : 0;
    for (char quote = 0; tag->at < tag->end; tag->at++) {
        tag->origin.line += *tag->at == '\n';
        if (quote ? *tag->at == quote : *tag->at == '"' || *tag->at == '\'')
            quote = quote ? '\0' : *tag->at;
        if (!quote && strchr(SPACES, *tag->at) && strncmp(tag->at + 1, name, length) == 0 &&
            strchr(SPACES "=", tag->at[1 + length])) {
            tag->at++;
            break;
        }
    }
    return tag->origin;
}

static void keep_attributes(struct reader *reader, struct xml_element *element,
                            struct tag_cursor tag, const xmlChar **given, int count)
{
    struct xml_attribute *kept = sg_pool_alloc(reader->pool, (size_t)count, sizeof *kept);
    element->attributes.items = kept;
    for (; count > 0; count--, given += ATTRIBUTE_POINTERS) {
        if (given[NAMESPACE] && xmlStrEqual(given[NAMESPACE], (const xmlChar *)SCHEMA_HINTS))
            continue;
        const char *name = keep_name(reader, given[PREFIX], given[LOCAL_NAME]);
        kept[element->attributes.count++] =
            (struct xml_attribute){name, keep_value(reader, given[VALUE_START], given[VALUE_END]),
                                   seek_attribute(&tag, name)};
    }
}

static void on_start(void *parser, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    struct reader *reader = reader_of(parser);
    struct xml_element *element = sg_pool_alloc(reader->pool, 1, sizeof *element);
    element->name = keep_name(reader, prefix, local);
    struct tag_cursor tag = start_of_tag(reader);
    element->origin = tag.origin;
    keep_attributes(reader, element, tag, attributes, attribute_count);

    if (reader->open.count) {
        struct open_element *parent = &reader->open.items[reader->open.count - 1];
        *(parent->last_child ? &parent->last_child->next : &parent->element->first_child) = element;
        parent->last_child = element;
    } else {
        reader->root = element;
    }
    VEC_PUSH(reader->open, (struct open_element){element, NULL, reader->text.length});
    if (reader->open.count > DEEPEST_ELEMENT) {
        fail(reader, "elements are nested too deep; containment is limited to 64 levels", "");
        xmlStopParser(parser);
    }
}

static void on_end(void *parser, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
    (void)local, (void)prefix, (void)uri;
    struct reader *reader = reader_of(parser);
    struct open_element closed = reader->open.items[--reader->open.count];
    size_t length = reader->text.length - closed.text_start;
    closed.element->text =
        length ? sg_pool_intern(reader->pool, reader->text.bytes + closed.text_start, length) : "";
    reader->text.length = closed.text_start;
}

static void on_text(void *parser, const xmlChar *bytes, int size)
{
    struct reader *reader = reader_of(parser);
    sg_text_add_bytes(&reader->text, bytes, (size_t)size);
    reader->text_line = here(reader).line;
}

/* Older libxml2 compares each attribute of a tag with every other before any handler hears of it,
 * which for a crowded tag takes minutes. Returns the line of such a tag, or 0. */
static int find_crowded_tag(const char *bytes, size_t size)
{
    const unsigned char *at = (const unsigned char *)bytes, *end = at + size;
    int signs = 0;
    for (const unsigned char *sign = at; (sign = memchr(sign, '=', (size_t)(end - sign))); sign++)
        signs++;
    if (signs <= MOST_ATTRIBUTES)
        return 0;
    xmlCharEncoding encoding = xmlDetectCharEncoding(at, (int)size);
    bool big_endian = encoding == XML_CHAR_ENCODING_UTF16BE;
    int width = big_endian || encoding == XML_CHAR_ENCODING_UTF16LE ? 2 : 1;
    int line = 1, tag_line = 0, equals = 0, quote = 0;
    for (; end - at >= width; at += width) {
        int code = width == 1 ? *at : at[big_endian] | at[!big_endian] << 8;
        line += code == '\n';
        if (code == '<') {
            tag_line = line;
            equals = quote = 0;
        } else if (quote) {
            quote = code == quote ? 0 : quote;
        } else if (code == '>' || (code == '!' && !equals)) {
            tag_line = 0;
        } else if (code == '"' || code == '\'') {
            quote = code;
        } else if (tag_line && code == '=' && ++equals > MOST_ATTRIBUTES) {
            return tag_line;
        }
    }
    return 0;
}

const struct xml_element *sg_xml_read(const char *file, const char *bytes, size_t size,
                                      struct pool *pool, struct xml_error *error)
{
    if (!size || size > INT_MAX) {
        *error =
            (struct xml_error){{file, 1}, size ? "the file is too large" : "the file is empty"};
        return NULL;
    }
    int crowded = find_crowded_tag(bytes, size);
    if (crowded) {
        *error = (struct xml_error){{file, crowded}, "too many attributes; the limit is 4096"};
        return NULL;
    }
    struct reader reader = {.parser = xmlNewParserCtxt(), .file = file, .pool = pool};
    if (!reader.parser)
        abort();
    reader.parser->_private = &reader;
    *reader.parser->sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC,
                                          .internalSubset = on_doctype,
                                          .startElementNs = on_start,
                                          .endElementNs = on_end,
                                          .characters = on_text,
                                          .ignorableWhitespace = on_text,
                                          .cdataBlock = on_text};
    xmlSetStructuredErrorFunc(&reader, on_error);
    xmlFreeDoc(xmlCtxtReadMemory(reader.parser, bytes, (int)size, NULL, NULL, XML_PARSE_NONET));
    xmlSetStructuredErrorFunc(NULL, NULL);
    if (!reader.root || reader.open.count)
        fail(&reader, "malformed XML: expected one complete element", "");

    xmlFreeParserCtxt(reader.parser);
    VEC_FREE(reader.open);
    sg_text_free(&reader.text);
    *error = reader.error;
    return error->message ? NULL : reader.root;
}

const struct xml_element *sg_xml_parse(const char *file, const char *bytes, size_t size,
                                       struct pool *pool, struct sg_faults *faults)
{
    struct xml_error error;
    const struct xml_element *root = sg_xml_read(file, bytes, size, pool, &error);
    if (!root)
        sg_fault(faults, error.origin, "%s", error.message);
    return root;
}

const char *sg_xml_attribute(const struct xml_element *element, const char *name)
{
    EACH (attribute, element->attributes)
        if (sg_same_name(attribute->name, name))
            return attribute->value;
    return NULL;
}

struct origin sg_xml_attribute_origin(const struct xml_element *element, const char *name)
{
    EACH (attribute, element->attributes)
        if (sg_same_name(attribute->name, name))
            return attribute->origin;
    return element->origin;
}

const struct xml_element *sg_xml_child(const struct xml_element *element, const char *name)
{
    const struct xml_element *child = element->first_child;
    while (child && !sg_same_name(child->name, name))
        child = child->next;
    return child;
}

int sg_xml_child_count(const struct xml_element *element)
{
    int count = 0;
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        count++;
    return count;
}

void sg_xml_add_escaped(struct text *out, const char *string)
{
    while (*string) {
        size_t plain = strcspn(string, "<>&\"\t\r\n");
        sg_text_add_bytes(out, string, plain);
        string += plain;
        if (*string)
            sg_text_add(out, "&#%d;", *string++);
    }
}

void sg_xml_add_attribute(struct text *out, const char *name, const char *value)
{
    sg_text_add_bytes(out, " ", 1);
    sg_text_add_bytes(out, name, strlen(name));
    sg_text_add_bytes(out, "=\"", 2);
    sg_xml_add_escaped(out, value);
    sg_text_add_bytes(out, "\"", 1);
}
