#include "store/session/snapshot.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/hash.h"
#include "blueprint/xml.h"
#include "os/file.h"

/* The opening is the same in every format, so that any release can recognise a file from a later
 * one. */
#define OPENING "<snapshot format=\""
#define CLOSING "</snapshot>\n"

enum { SEAL_LENGTH = sizeof "<!-- sum 0123456789abcdef -->\n" - 1 };

static void make_seal(char seal[SEAL_LENGTH + 1], const char *bytes, size_t size)
{
    snprintf(seal, SEAL_LENGTH + 1, "<!-- sum %016" PRIx64 " -->\n",
             sg_hash_bytes(HASH_START, bytes, size));
}

void snapshot_seal(struct text *out)
{
    char seal[SEAL_LENGTH + 1];
    make_seal(seal, out->bytes, out->length);
    sg_text_add_bytes(out, seal, SEAL_LENGTH);
}

static bool is_sealed(const struct text *bytes)
{
    if (bytes->length < SEAL_LENGTH)
        return false;
    char seal[SEAL_LENGTH + 1];
    make_seal(seal, bytes->bytes, bytes->length - SEAL_LENGTH);
    return memcmp(seal, bytes->bytes + bytes->length - SEAL_LENGTH, SEAL_LENGTH) == 0;
}

void snapshot_write(const struct run_header *run, int entry, const struct sg_game *game,
                    struct text *out)
{
    struct text line = {0};
    struct record record = {0};
    run_write(run, &line);
    if (run->seed.day)
        record_add(&line, "seed", "%" PRIu64, run->seed.number);
    else
        seed_write(&run->seed, &line);
    record_add(&line, "entry", "%d", entry);
    record_split(&record, line.bytes);
    sg_text_add(out, OPENING "%d\">\n<run", STORE_FORMAT);
    EACH (field, record.fields)
        sg_xml_add_attribute(out, field->key, field->value);
    sg_text_add(out, "/>\n");
    char *xml = sg_game_save(game);
    sg_text_add_bytes(out, xml, strlen(xml));
    sg_text_add(out, CLOSING);
    snapshot_seal(out);
    free(xml);
    record_free(&record);
    sg_text_free(&line);
}

static bool parse_run(struct snapshot *snapshot, const char *xml, size_t size)
{
    struct sg_faults *ignored = sg_faults_new();
    const struct xml_element *element = sg_xml_parse("", xml, size, &snapshot->pool, ignored);
    sg_faults_free(ignored);
    if (!element)
        return false;
    struct record record = {0};
    EACH (attribute, element->attributes)
        if (sg_is_plain_text(attribute->value))
            VEC_PUSH(record.fields, (struct record_field){attribute->name, attribute->value});
    snapshot->entry = record_int(&record, "entry");
    bool sound = run_read(&snapshot->run, &record, &snapshot->pool) && snapshot->entry >= 0 &&
                 snapshot->entry <= STORE_ENTRY_LIMIT;
    record_free(&record);
    return sound;
}

/* The second line is the <run> element. The <game> after it is left for the core to parse. */
static bool parse_body(struct snapshot *snapshot)
{
    const char *start = snapshot->bytes.bytes;
    const char *run = strchr(start, '\n');
    const char *game = run ? strchr(++run, '\n') : NULL;
    size_t around = game ? (size_t)(++game - start) + strlen(CLOSING) + SEAL_LENGTH : SIZE_MAX;
    if (around > snapshot->bytes.length)
        return false;
    snapshot->game = game;
    snapshot->game_size = snapshot->bytes.length - around;
    return parse_run(snapshot, run, (size_t)(game - run));
}

/* Whether the file only looks newer, because damage has changed the digit of its format. */
static bool has_damaged_format(struct text *bytes)
{
    char *digit = bytes->bytes + strlen(OPENING), found = *digit;
    bool sealed = false;
    for (int format = 1; format <= STORE_FORMAT && !sealed; format++) {
        *digit = (char)('0' + format);
        sealed = is_sealed(bytes);
    }
    *digit = found;
    return sealed;
}

enum snapshot_state snapshot_parse(struct snapshot *snapshot, const char *path,
                                   struct sg_faults *faults)
{
    struct origin origin = {path, 0};
    const char *start = sg_text_string(&snapshot->bytes);
    bool opens = strncmp(start, OPENING, strlen(OPENING)) == 0;
    long format = opens ? strtol(start + strlen(OPENING), NULL, 10) : 0;
    if (format > STORE_FORMAT && !has_damaged_format(&snapshot->bytes)) {
        sg_fault(faults, origin,
                 "this save is from a newer release (format %ld; Sandglass %s reads up to %d)",
                 format, SG_VERSION, STORE_FORMAT);
        return SNAPSHOT_TOO_NEW;
    }
    if (format <= 0 || !is_sealed(&snapshot->bytes) || !parse_body(snapshot)) {
        sg_fault(faults, origin, "the save is damaged");
        return SNAPSHOT_DAMAGED;
    }
    if (snapshot->run.rules > SG_NEWEST_RULES) {
        sg_fault(faults, origin,
                 "this save is from a newer release (rules %d; Sandglass %s has up to %d)",
                 snapshot->run.rules, SG_VERSION, SG_NEWEST_RULES);
        return SNAPSHOT_TOO_NEW;
    }
    return SNAPSHOT_SOUND;
}

enum snapshot_state snapshot_read(struct snapshot *snapshot, const char *path,
                                  struct sg_faults *faults)
{
    *snapshot = (struct snapshot){0};
    if (file_read(path, INT32_MAX, &snapshot->bytes))
        return snapshot_parse(snapshot, path, faults);
    if (errno == ENOENT)
        return SNAPSHOT_MISSING;
    sg_fault(faults, (struct origin){path, 0}, "cannot read the save: %s", strerror(errno));
    return SNAPSHOT_UNREADABLE;
}

void snapshot_free(struct snapshot *snapshot)
{
    sg_text_free(&snapshot->bytes);
    sg_pool_free(&snapshot->pool);
}
