/* Dealing themes to rooms. */
#include "mapgen/interior.h"

/* A theme in use on this floor. Its patterns are learnt for the floor and dropped after it. */
struct dealt {
    const struct theme_spec *theme;
    struct patterns patterns; /* empty if the sample is unusable */
    int rooms;
};

typedef VEC(struct dealt) dealt_list;

static struct dealt *find(const dealt_list *dealt, const struct theme_spec *theme)
{
    EACH (entry, *dealt)
        if (entry->theme == theme)
            return entry;
    return NULL;
}

/* A theme grows rarer with each room it has, so that a floor shows many. */
static const struct theme_spec *pick_theme(struct draft *draft, const dealt_list *dealt)
{
    const struct theme_spec *picked = NULL;
    uint64_t total = 0;
    EACH (choice, draft->floor->themes) {
        const struct dealt *entry = find(dealt, choice->theme);
        int rooms = entry ? entry->rooms : 0;
        if (!choice->weight || (choice->most && rooms >= choice->most))
            continue;
        uint64_t weight = ((uint64_t)choice->weight << 24) / (1 + 3 * (uint64_t)rooms);
        total += weight;
        if (sg_random_next(&draft->random) % total < weight)
            picked = choice->theme;
    }
    return picked;
}

static void fill(struct draft *draft, struct room *room, dealt_list *dealt)
{
    if (!find(dealt, room->theme)) {
        struct dealt fresh = {.theme = room->theme};
        sg_patterns_learn(&fresh.patterns, room->theme);
        VEC_PUSH(*dealt, fresh);
    }
    struct dealt *entry = find(dealt, room->theme);
    entry->rooms++;
    room->fallback = !entry->patterns.all.count || !sg_fill_interior(draft, room, &entry->patterns);
    struct placement centerpiece = {sg_rect_centre(room->rect), room->theme->centerpiece, NULL};
    if (centerpiece.thing)
        sg_draft_put_near(draft, centerpiece, room->rect);
}

void sg_fill_interiors(struct draft *draft)
{
    dealt_list dealt = {0};
    EACH (room, draft->plan->rooms) {
        if (!sg_is_themed_size(room->rect))
            continue;
        const struct theme_spec *fixed = room->vault ? draft->floor->vault_theme : NULL;
        room->theme = fixed ? fixed : pick_theme(draft, &dealt);
        if (room->theme)
            fill(draft, room, &dealt);
    }
    EACH (entry, dealt)
        sg_patterns_free(&entry->patterns);
    VEC_FREE(dealt);
}
