/* Reading config.xml, where each element is <KIND name="..." value="..."/>. */
#include <errno.h>

#include "base/names.h"
#include "blueprint/xml.h"
#include "os/file.h"
#include "tui/settings/settings.h"

#define BLANKS " \t\r\n"

enum { FILE_LIMIT = 1 << 20 };

struct reader {
    struct settings *settings;
    struct sg_faults *faults;
    struct pool pool;
    struct origin origin; /* of the element being read */
};

/* One of the three elements, and the names that it can set. */
struct kind {
    const char *element, *noun;
    int count;
    const char *(*name_of)(int index);
    void (*read)(struct reader *reader, int index, const char *value);
};

static void refuse(struct reader *reader, const char *noun, const struct guess *guess)
{
    struct text advice = {0};
    sg_guess_tell(guess, &advice);
    sg_fault(reader->faults, reader->origin, "unknown %s \"%s\"%s", noun, guess->wrong,
             sg_text_string(&advice));
    sg_text_free(&advice);
}

static void read_key(struct reader *reader, enum action action, const char *name)
{
    enum key key = keys_parse(name);
    if (!key) {
        struct guess guess = {.wrong = name};
        keys_offer_names(&guess);
        refuse(reader, "key", &guess);
    } else if (!keymap_bind(&reader->settings->keymap, action, key)) {
        sg_fault(reader->faults, reader->origin, "an action can have at most %d keys",
                 KEYS_PER_ACTION);
    }
}

static void read_keys(struct reader *reader, int action, const char *value)
{
    keymap_clear(&reader->settings->keymap, action);
    while (*value) {
        size_t length = strcspn(value, BLANKS);
        read_key(reader, action, sg_pool_intern(&reader->pool, value, length));
        value += length + strspn(value + length, BLANKS);
    }
}

static void read_color(struct reader *reader, int ink, const char *value)
{
    if (!settings_parse_hue(value, &reader->settings->hues[ink]))
        sg_fault(reader->faults, reader->origin,
                 "\"%s\" is not a colour: expected a number from 0 to 255, default, black, red, "
                 "green, yellow, blue, magenta, cyan or white",
                 value);
}

static void read_option(struct reader *reader, int option, const char *value)
{
    const char *const *values = settings_table[option].values;
    struct text expected = {0};
    int i = 0;
    for (; values[i] && !sg_same_name(values[i], value); i++)
        sg_text_add(&expected, "%s%s", !i ? "" : values[i + 1] ? ", " : " or ", values[i]);
    if (values[i])
        reader->settings->options[option] = i;
    else
        sg_fault(reader->faults, reader->origin, "%s cannot be \"%s\": expected %s",
                 settings_table[option].name, value, sg_text_string(&expected));
    sg_text_free(&expected);
}

static const char *action_name(int action)
{
    return keymap_actions[action].name;
}

static const char *option_name(int option)
{
    return settings_table[option].name;
}

enum { KEYS, COLOR, OPTION, KINDS };
static const struct kind kinds[KINDS] = {
    [KEYS] = {"keys", "action", ACTIONS, action_name, read_keys},
    [COLOR] = {"color", "colour", INKS, palette_ink_name, read_color},
    [OPTION] = {"option", "option", SETTINGS, option_name, read_option},
};

static const char *kind_name(int kind)
{
    return kinds[kind].element;
}

/* The index of a name; or -1 and a fault. */
static int find(struct reader *reader, const struct kind *among, const char *name)
{
    struct guess guess = {.wrong = name};
    for (int i = 0; i < among->count; i++) {
        if (sg_same_name(among->name_of(i), name))
            return i;
        sg_guess_offer(&guess, among->name_of(i));
    }
    refuse(reader, among->noun, &guess);
    return -1;
}

/* The attribute's value without blanks around it; NULL if there is none. */
static const char *attribute(struct reader *reader, const struct xml_element *element,
                             const char *name)
{
    const char *value = sg_xml_attribute(element, name);
    if (!value)
        return NULL;
    value += strspn(value, BLANKS);
    size_t length = strlen(value);
    while (length && strchr(BLANKS, value[length - 1]))
        length--;
    return sg_pool_intern(&reader->pool, value, length);
}

/* `lines` records which line set each action, colour and option, or 0. There are more actions than
 * either of the others. */
static void read_element(struct reader *reader, const struct xml_element *element,
                         int lines[KINDS][ACTIONS])
{
    static const struct kind elements = {.noun = "element", .count = KINDS, .name_of = kind_name};
    reader->origin = element->origin;
    int kind = find(reader, &elements, element->name);
    if (kind < 0)
        return;
    const char *name = attribute(reader, element, "name");
    const char *value = attribute(reader, element, "value");
    if (!name || !value || element->attributes.count != 2 || element->first_child) {
        sg_fault(reader->faults, reader->origin, "expected <%s name=\"...\" value=\"...\"/>",
                 kinds[kind].element);
        return;
    }
    int index = find(reader, &kinds[kind], name);
    if (index < 0)
        return;
    if (lines[kind][index])
        sg_fault(reader->faults, reader->origin, "\"%s\" was already set on line %d", name,
                 lines[kind][index]);
    lines[kind][index] = element->origin.line;
    kinds[kind].read(reader, index, value);
}

static void report_clashes(struct reader *reader, const int lines[ACTIONS])
{
    const struct keymap *keymap = &reader->settings->keymap;
    for (enum action action = 0; action < DO_NOTHING; action++) {
        for (const enum key *key = keymap->keys[action]; *key; key++) {
            enum action first = keymap_action(keymap, *key);
            reader->origin.line = lines[action] > lines[first] ? lines[action] : lines[first];
            if (first != action)
                sg_fault(reader->faults, reader->origin,
                         "the key %s is bound to both \"%s\" and \"%s\"; give one of them other "
                         "keys",
                         keys_name(*key).text, action_name(first), action_name(action));
        }
    }
}

static void read_root(struct reader *reader, const struct xml_element *root)
{
    const char *version = attribute(reader, root, "version");
    if (!sg_same_name(root->name, "settings")) {
        sg_fault(reader->faults, root->origin, "expected <settings>, not <%s>", root->name);
    } else if (version && strcmp(version, "1") != 0) {
        sg_fault(reader->faults, root->origin, "this release reads version 1, not \"%s\"", version);
    } else {
        int lines[KINDS][ACTIONS] = {0};
        for (const struct xml_element *child = root->first_child; child; child = child->next)
            read_element(reader, child, lines);
        report_clashes(reader, lines[KEYS]);
        for (enum action action = 0; action < DO_NOTHING; action++)
            if (!lines[KEYS][action])
                keymap_add_keys_if_free(&reader->settings->keymap, action);
    }
}

bool settings_parse(struct settings *settings, const char *file, const struct text *xml,
                    struct sg_faults *faults)
{
    int before = sg_faults_count(faults);
    struct reader reader = {.settings = settings, .faults = faults};
    *settings = settings_stock();
    settings->keymap = keymap_release_1();
    const struct xml_element *root =
        sg_xml_parse(file, sg_text_string(xml), xml->length, &reader.pool, faults);
    if (root)
        read_root(&reader, root);
    sg_pool_free(&reader.pool);
    return sg_faults_count(faults) == before;
}

bool settings_load(struct settings *settings, const char *path, struct sg_faults *faults)
{
    struct text xml = {0};
    bool good = true;
    *settings = settings_stock();
    if (path && file_read(path, FILE_LIMIT, &xml)) {
        good = !xml.length || settings_parse(settings, path, &xml, faults);
    } else if (path && errno != ENOENT && errno != ENOTDIR) {
        sg_fault(faults, (struct origin){path, 0}, "%s",
                 errno == EFBIG ? "larger than the limit of 1 MiB" : strerror(errno));
        good = false;
    }
    sg_text_free(&xml);
    return good;
}
