#include "store/record.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "base/hash.h"

void record_add(struct text *line, const char *key, const char *format, ...)
{
    if (line->length)
        sg_text_add_bytes(line, "\t", 1);
    sg_text_add_bytes(line, key, strlen(key));
    sg_text_add_bytes(line, "=", 1);
    size_t start = line->length;
    va_list arguments;
    va_start(arguments, format);
    sg_text_add_list(line, format, arguments);
    va_end(arguments);
    if (!sg_is_plain_text(line->bytes + start)) {
        char *raw = sg_copy_string(line->bytes + start);
        line->length = start;
        sg_text_add_plain(line, raw);
        free(raw);
    }
}

static void make_seal(char seal[RECORD_SEAL_LENGTH + 1], const char *bytes, size_t size)
{
    snprintf(seal, RECORD_SEAL_LENGTH + 1, "\tsum=%08" PRIx32 "\n",
             (uint32_t)sg_hash_mix(sg_hash_bytes(HASH_START, bytes, size)));
}

void record_seal(struct text *line)
{
    char seal[RECORD_SEAL_LENGTH + 1];
    make_seal(seal, line->bytes, line->length);
    sg_text_add_bytes(line, seal, RECORD_SEAL_LENGTH);
}

bool record_is_sealed(const char *line, size_t length)
{
    if (length < RECORD_SEAL_LENGTH)
        return false;
    char seal[RECORD_SEAL_LENGTH + 1];
    make_seal(seal, line, length - RECORD_SEAL_LENGTH);
    return memcmp(seal, line + length - RECORD_SEAL_LENGTH, RECORD_SEAL_LENGTH) == 0;
}

/* Nearly every line is ASCII, which is quickly told. */
static bool is_plain_ascii(const char *line, size_t length)
{
    unsigned char odd = 0;
    for (size_t i = 0; i < length; i++)
        odd |= ((unsigned char)(line[i] - ' ') > '~' - ' ') & (line[i] != '\t');
    return !odd;
}

bool record_split(struct record *record, char *line)
{
    record->fields.count = 0;
    size_t length = strcspn(line, "\r\n");
    line[length] = '\0';
    bool plain = is_plain_ascii(line, length);
    for (char *field = line, *end; field; field = end) {
        if ((end = strchr(field, '\t')))
            *end++ = '\0';
        char *equals = strchr(field, '=');
        if (!equals || (!plain && !sg_is_plain_text(field))) {
            record->fields.count = 0;
            return false;
        }
        *equals = '\0';
        VEC_PUSH(record->fields, (struct record_field){field, equals + 1});
    }
    return true;
}

const char *record_text(const struct record *record, const char *key)
{
    EACH (field, record->fields)
        if (*field->key == *key && strcmp(field->key, key) == 0)
            return field->value;
    return NULL;
}

int record_int(const struct record *record, const char *key)
{
    int number;
    return record_ints(record_text(record, key), &number, 1) ? number : 0;
}

uint64_t record_number(const struct record *record, const char *key)
{
    const char *value = record_text(record, key);
    return value ? strtoull(value, NULL, 10) : 0;
}

uint64_t record_hash(const struct record *record, const char *key)
{
    const char *value = record_text(record, key);
    return value ? strtoull(value, NULL, 16) : 0;
}

int record_choice(const struct record *record, const char *key, const char *const *names)
{
    const char *value = record_text(record, key);
    for (int i = 0; value && names[i]; i++)
        if (strcmp(names[i], value) == 0)
            return i;
    return -1;
}

const char *record_ints(const char *value, int *numbers, int count)
{
    for (int i = 0; value && i < count; i++) {
        char *end;
        long long number = strtoll(value, &end, 10);
        if (end == value || (*end && *end != ',') || number < INT_MIN || number > INT_MAX)
            return NULL;
        numbers[i] = (int)number;
        value = *end ? end + 1 : end;
    }
    return value;
}

void record_free(struct record *record)
{
    VEC_FREE(record->fields);
}

void record_copy_with(struct text *line, const struct record *record, const char *key,
                      const char *value)
{
    EACH (field, record->fields)
        if (strcmp(field->key, "sum") != 0)
            record_add(line, field->key, "%s", strcmp(field->key, key) == 0 ? value : field->value);
}
