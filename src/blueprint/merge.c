/* Merges of one layer into one blueprint.
 *
 * They apply in the order of a hash of their content. Lists such as a table's entries grow in that
 * order, and seeds depend on it. But once two of them change the same thing, they all apply in the
 * order of their files' names, and each value that loses gets a warning. */
#include "blueprint/loader.h"

enum change_kind { ADDS, REMOVES, SETS, ADDS_MIXINS };

/* One thing that a merge does. */
struct change {
    const struct declaration *merge;
    const struct clause *clause;
    enum change_kind kind;
    const struct field *field; /* NULL for the element as a whole */
    const char *subject;       /* such as "<Health max>" */
};

typedef VEC(struct declaration *) merge_list;

struct changes {
    struct loader *loader;
    VEC(struct change) all;
    struct name_index last; /* by subject, the last change to it */
    bool overlap;           /* two merges change one thing, so that their order matters */
};

/* Frees `subject`. */
static void add_change(struct changes *changes, struct change next, char *subject)
{
    next.subject = sg_pool_string(&changes->loader->scratch, subject);
    free(subject);
    int place = sg_name_index_get(&changes->last, next.subject);
    const struct change *last = place == NAME_UNKNOWN ? NULL : &changes->all.items[place];
    changes->overlap |= last && last->merge != next.merge &&
                        (next.kind == SETS || next.kind == ADDS_MIXINS || next.kind != last->kind);
    sg_name_index_put(&changes->last, next.subject, changes->all.count);
    VEC_PUSH(changes->all, next);
}

static void add_fields(struct changes *changes, const struct declaration *merge,
                       const struct clause *clause)
{
    EACH_GIVEN (field, clause)
        add_change(changes, (struct change){merge, clause, SETS, .field = field},
                   sg_format("<%s %s>", clause->form->name, field->name));
}

static char *subject_of(const struct clause *clause)
{
    if (!clause->key)
        return sg_format("<%s>", clause->form->name);
    /* The index ignores letter case, but the characters "a" and "A" differ. */
    if (clause->form->fields.items[0].kind == FIELD_GLYPH)
        return sg_format("<%s> %s (character %d)", clause->form->name, clause->key, *clause->key);
    return sg_format("<%s> %s", clause->form->name, clause->key);
}

static struct changes list_changes(struct loader *loader, const merge_list *merges)
{
    struct changes changes = {.loader = loader};
    EACH (each, *merges) {
        const struct declaration *merge = *each;
        if (merge->header.inherits.count)
            add_change(&changes, (struct change){merge, &merge->clause, .kind = ADDS_MIXINS},
                       sg_format("the mixins"));
        add_fields(&changes, merge, &merge->clause);
        EACH (child, merge->clause.children) {
            enum change_kind kind = child->form->joining == JOIN_REPLACE ? SETS : ADDS;
            add_change(&changes,
                       (struct change){merge, child, .kind = child->removal ? REMOVES : kind},
                       subject_of(child));
            if (child->form->joining == JOIN_PATCH)
                add_fields(&changes, merge, child);
        }
    }
    return changes;
}

static void free_changes(struct changes *changes)
{
    VEC_FREE(changes->all);
    sg_name_index_free(&changes->last);
}

/* All that a change says, less the layout of a picture, so that two can be compared. */
static char *value_of(const struct change *change)
{
    const struct clause *clause = change->clause;
    struct text value = {0};
    if (change->kind == ADDS_MIXINS)
        EACH (name, change->merge->header.inherits)
            sg_text_add(&value, "%s,", *name);
    EACH (field, clause->form->fields) {
        if (change->kind != SETS || (change->field && field != change->field) ||
            !sg_clause_gives(clause, field))
            continue;
        if (!change->field)
            sg_text_add(&value, "%s=", field->name);
        sg_field_print(field, clause->record, &value);
    }
    for (const char *glyph = clause->text; change->kind == SETS && *glyph; glyph++)
        if (*glyph > ' ')
            sg_text_add_bytes(&value, glyph, 1);
    return sg_text_take(&value);
}

static void warn_if_lost(struct loader *loader, const struct change *loser,
                         const struct change *winner)
{
    char *lost = value_of(loser), *won = value_of(winner), *outcome = NULL;
    if (loser->kind != winner->kind)
        outcome = sg_format("the %s here wins over the %s",
                            winner->kind == REMOVES ? "removal" : "element",
                            loser->kind == REMOVES ? "removal" : "element");
    else if (strcmp(lost, won) != 0 && winner->field)
        outcome = sg_format("\"%.60s\" here wins over \"%.60s\"", won, lost);
    else if (strcmp(lost, won) != 0)
        outcome = sg_format(winner->kind == SETS ? "the one here wins over the one"
                                                 : "all apply, and those here win over those");
    if (outcome)
        sg_warn(loader, winner->clause->origin,
                "two merges change %s of \"%s\": %s at %s:%d, by file name order", winner->subject,
                winner->merge->clause.owner->name, outcome, loser->clause->origin.file,
                loser->clause->origin.line);
    free(lost);
    free(won);
    free(outcome);
}

static void warn_of_losers(struct loader *loader, const merge_list *merges)
{
    struct changes changes = list_changes(loader, merges);
    EACH (change, changes.all) {
        const struct change *last =
            &changes.all.items[sg_name_index_get(&changes.last, change->subject)];
        int picture = last->kind == SETS ? (int)strlen(last->clause->text) : 0;
        if (last->merge != change->merge && sg_clauses_alike(change->clause, last->clause) &&
            sg_loader_spend(loader, 1 + picture / 4, change->clause->origin))
            warn_if_lost(loader, change, last);
    }
    free_changes(&changes);
}

static int by_position(const void *a, const void *b)
{
    return (*(struct declaration *const *)a)->position -
           (*(struct declaration *const *)b)->position;
}

static void order_layer(struct loader *loader, merge_list *merges)
{
    struct changes changes = list_changes(loader, merges);
    if (changes.overlap) {
        qsort(merges->items, (size_t)merges->count, sizeof *merges->items, by_position);
        warn_of_losers(loader, merges);
    }
    free_changes(&changes);
}

void sg_merges_order(struct loader *loader, struct blueprint *blueprint)
{
    struct declaration *next = blueprint->definition->next, *last = blueprint->definition;
    while (next) {
        merge_list merges = {0};
        for (int layer = next->layer; next && next->layer == layer; next = next->next)
            VEC_PUSH(merges, next);
        if (merges.count > 1)
            order_layer(loader, &merges);
        EACH (merge, merges) {
            last->next = *merge;
            last = *merge;
        }
        VEC_FREE(merges);
    }
    last->next = NULL;
    blueprint->last_merge = last;
}
