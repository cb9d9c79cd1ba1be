#include "store/journal/journal.h"

#include <errno.h>

#include "base/faults.h"
#include "os/file.h"

static void go_to(struct journal_reader *reader, off_t place)
{
    fflush(reader->file); /* drops the buffer: the writer may yet remove an incomplete line in it */
    fseeko(reader->file, place, SEEK_SET);
    reader->length = place;
}

void journal_rewind(struct journal_reader *reader)
{
    go_to(reader, 0);
}

/* A damaged line gives an empty record. */
static bool read_record(struct journal_reader *reader)
{
    ssize_t length = getline(&reader->line, &reader->room, reader->file);
    if (length <= 0 || reader->line[length - 1] != '\n') {
        go_to(reader, reader->length);
        return false;
    }
    reader->length += length;
    reader->record.fields.count = 0;
    if (record_is_sealed(reader->line, (size_t)length))
        record_split(&reader->record, reader->line);
    return true;
}

/* Any verb is read: it is for the game to refuse one that it does not know. */
static bool parse_entry(const struct record *record, struct entry *entry)
{
    int number, n[6];
    if (!record_ints(record_text(record, "n"), &number, 1) || number < 0 ||
        number > STORE_ENTRY_LIMIT)
        return false;
    *entry = (struct entry){.number = number, .hash = record_hash(record, "hash")};
    if (record_ints(record_text(record, "do"), n, COUNT_OF(n)) && n[0] >= 0 && n[1] >= 0 &&
        n[1] < SG_DIRECTIONS) {
        entry->kind = ENTRY_COMMAND;
        entry->command = (struct sg_command){(enum sg_verb)n[0], (enum sg_direction)n[1], n[2],
                                             (struct sg_point){n[3], n[4]}, n[5] != 0};
    } else {
        entry->kind = record_text(record, "start") ? ENTRY_START : ENTRY_GAP;
    }
    return true;
}

bool journal_read(struct journal_reader *reader, struct entry *entry)
{
    while (read_record(reader))
        if (parse_entry(&reader->record, entry))
            return true;
    return false;
}

bool journal_open(struct journal_reader *reader, const char *path, struct run_header *run,
                  struct pool *pool, struct sg_faults *faults)
{
    struct origin origin = {path, 0};
    *reader = (struct journal_reader){.file = file_open_stream(path)};
    char magic[sizeof JOURNAL_MAGIC "=999999"] = "";
    if (!reader->file || (!fgets(magic, sizeof magic, reader->file) && ferror(reader->file))) {
        sg_fault(faults, origin, "%s", strerror(errno));
        return false;
    }
    journal_rewind(reader);
    if (strncmp(magic, JOURNAL_MAGIC "=", sizeof JOURNAL_MAGIC) != 0)
        sg_fault(faults, origin, "this is not a Sandglass journal");
    else if (strtol(magic + sizeof JOURNAL_MAGIC, NULL, 10) > STORE_FORMAT)
        sg_fault(faults, origin, "this journal is from a newer release of Sandglass");
    else if (!read_record(reader) || !run_read(run, &reader->record, pool))
        sg_fault(faults, origin, "the first line of this journal is damaged");
    else
        return true;
    return false;
}

void journal_close(struct journal_reader *reader)
{
    if (reader->file)
        fclose(reader->file);
    free(reader->line);
    record_free(&reader->record);
    *reader = (struct journal_reader){0};
}

bool journal_redo(const struct entry *entry, struct sg_game *game)
{
    /* It went ahead then, so a question that a later release has added must not stop it now. */
    struct sg_command command = entry->command;
    command.confirmed = true;
    return sg_game_do(game, &command).result == SG_DONE && sg_game_hash(game) == entry->hash;
}
