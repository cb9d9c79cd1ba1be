#include "server/name.h"

#include <stdint.h>

#include "base/faults.h"
#include "base/vec.h"
#include "store/paths.h"

enum alphabet { NO_ALPHABET, ANY_ALPHABET, LATIN, GREEK, CYRILLIC, EAST_ASIAN };

/* What is left out holds the marks that combine or cannot be seen, and the letters in other styles.
 */
static const struct {
    int32_t first, last;
    enum alphabet alphabet;
} ranges[] = {
    {'0', '9', ANY_ALPHABET},
    {'-', '.', ANY_ALPHABET},
    {'_', '_', ANY_ALPHABET},
    {'A', 'Z', LATIN},
    {'a', 'z', LATIN},
    {0xc0, 0xd6, LATIN},
    {0xd8, 0xf6, LATIN},
    {0xf8, 0x17e, LATIN},
    {0x386, 0x386, GREEK},
    {0x388, 0x38a, GREEK},
    {0x38c, 0x38c, GREEK},
    {0x38e, 0x3a1, GREEK},
    {0x3a3, 0x3ce, GREEK},
    {0x400, 0x45f, CYRILLIC},
    {0x490, 0x491, CYRILLIC},
    {0x3041, 0x3096, EAST_ASIAN},
    {0x30a1, 0x30fa, EAST_ASIAN},
    {0x30fc, 0x30fc, EAST_ASIAN},
    {0x4e00, 0x9fff, EAST_ASIAN},
    {0xac00, 0xd7a3, EAST_ASIAN},
};

/* Each character of `alike` is read as `plain`. */
static const struct {
    const char *plain, *alike;
} likenesses[] = {
    {"a", "ÀÁÂÃÄÅàáâãäåĀāĂăĄąΑαΆάАа"},
    {"ae", "Ææ"},
    {"b", "ßΒβВвЬьЪъ"},
    {"c", "ÇçĆćĈĉĊċČčςСс"},
    {"d", "ÐðĎďĐđ"},
    {"e", "ÈÉÊËèéêëĒēĔĕĖėĘęĚěΕεΈέЕеЁёЀѐЄє"},
    {"g", "ĜĝĞğĠġĢģ"},
    {"h", "ĤĥĦħΗΉНнћ"},
    {"j", "ĴĵЈј"},
    {"k", "ĶķĸΚκКкЌќ"},
    {"l", "1Ii|ÌÍÎÏìíîïĨĩĪīĬĭĮįİıĹĺĻļĽľĿŀŁłΙιΊίΪϊΐІіЇї"},
    {"lj", "Ĳĳ"},
    {"n", "ÑñŃńŅņŇňŉŊŋΝηήΠπПп"},
    {"o", "0ÒÓÔÕÖØòóôõöøŌōŎŏŐőΟοΌόσОо"},
    {"oe", "Œœ"},
    {"p", "ÞþΡρРр"},
    {"r", "ŔŕŖŗŘřΓГгЃѓҐґ"},
    {"rn", "MmΜМм"},
    {"s", "5ŚśŜŝŞşŠšЅѕ"},
    {"t", "ŢţŤťŦŧΤτТт"},
    {"u", "ÙÚÛÜùúûüŨũŪūŬŭŮůŰűŲųμυύϋΰ"},
    {"v", "ν"},
    {"vv", "WwŴŵωώ"},
    {"x", "ΧχХх"},
    {"y", "ÝýÿŶŷŸΥΎΫγУуЎў"},
    {"z", "ŹźŻżŽžΖ"},
    {"3", "Зз"},
    {"6", "Бб"},
    {"ф", "Φφ"},
    {"一", "ー"},
    {"力", "カ"},
    {"工", "エ"},
    {"口", "ロ"},
    {"二", "ニ"},
    {"八", "ハ"},
    {"夕", "タ"},
    {"卜", "ト"},
    {"へ", "ヘ"},
    {"り", "リ"},
};

static const char *const reserved[] = {"admin", "administrator", "root", "server", "sandglass"};

struct character {
    char bytes[5];
    int32_t code;
};

/* Steps over one character of well-formed UTF-8. */
static struct character take_character(const char **string)
{
    const unsigned char *next = (const unsigned char *)*string;
    int length = *next < 0x80 ? 1 : *next < 0xe0 ? 2 : *next < 0xf0 ? 3 : 4;
    struct character character = {.code = length == 1 ? *next : *next & 0x7f >> length};
    for (int i = 1; i < length; i++)
        character.code = character.code << 6 | (next[i] & 0x3f);
    memcpy(character.bytes, next, (size_t)length);
    *string += length;
    return character;
}

static enum alphabet alphabet_of(int32_t code)
{
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return ranges[i].alphabet;
    return NO_ALPHABET;
}

static int32_t lower_case(int32_t code)
{
    if ((code >= 'A' && code <= 'Z') || (code >= 0x391 && code <= 0x3ab) ||
        (code >= 0x410 && code <= 0x42f))
        return code + 0x20;
    return code >= 0x400 && code <= 0x40f ? code + 0x50 : code;
}

static void add_plain(struct text *skeleton, struct character character)
{
    for (int i = 0; i < COUNT_OF(likenesses); i++) {
        if (strstr(likenesses[i].alike, character.bytes)) {
            sg_text_add(skeleton, "%s", likenesses[i].plain);
            return;
        }
    }
    int32_t lower = lower_case(character.code);
    if (lower >= 0x80 && lower < 0x800)
        sg_text_add(skeleton, "%c%c", 0xc0 | lower >> 6, 0x80 | (lower & 0x3f));
    else if (lower >= 0x80)
        sg_text_add(skeleton, "%s", character.bytes);
    else if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9'))
        sg_text_add(skeleton, "%c", lower);
}

char *name_skeleton(const char *name)
{
    struct text skeleton = {0};
    for (const char *next = sg_is_plain_text(name) ? name : ""; *next;)
        add_plain(&skeleton, take_character(&next));
    return sg_text_take(&skeleton);
}

static bool is_reserved(const char *name)
{
    char *skeleton = name_skeleton(name);
    bool found = false;
    for (int i = 0; i < COUNT_OF(reserved); i++) {
        char *other = name_skeleton(reserved[i]);
        found |= strcmp(skeleton, other) == 0;
        free(other);
    }
    free(skeleton);
    return found;
}

bool name_check_new(const char *name, struct sg_faults *faults)
{
    if (!paths_check_name(name, faults))
        return false;
    enum alphabet used = ANY_ALPHABET;
    for (const char *next = name; *next;) {
        struct character character = take_character(&next);
        enum alphabet alphabet = alphabet_of(character.code);
        if (alphabet == NO_ALPHABET) {
            sg_fault(
                faults, NO_ORIGIN,
                "a name has only letters, digits, \"-\", \"_\" and \".\", and this one has \"%s\"",
                character.bytes);
            return false;
        }
        if (alphabet != ANY_ALPHABET && used != ANY_ALPHABET && alphabet != used) {
            sg_fault(faults, NO_ORIGIN, "a name keeps to one alphabet, and this one mixes two");
            return false;
        }
        used = alphabet == ANY_ALPHABET ? used : alphabet;
    }
    if (used == ANY_ALPHABET || strchr("-.", *name))
        sg_fault(faults, NO_ORIGIN,
                 "a name needs a letter, and does not begin with \"-\" or \".\"");
    else if (is_reserved(name))
        sg_fault(faults, NO_ORIGIN, "\"%s\" would pass for the administrator", name);
    else
        return true;
    return false;
}
