/* Choosing a theme for each large room. */
#include "mapgen/interior.h"

/* A theme in use on this floor. Its patterns are learnt on first use, and freed at the end. */
struct used_theme {
    const struct theme_spec *theme;
    struct patterns patterns; /* empty if the sample is unusable */
    int rooms;
};

typedef VEC(struct used_theme) used_list;

static struct used_theme *find(const used_list *used, const struct theme_spec *theme)
{
    EACH (entry, *used)
        if (entry->theme == theme)
            return entry;
    return NULL;
}

/* A theme that is short of its `least` comes first. Otherwise a theme grows rarer with each room
 * that it has, so that a floor shows many. */
static const struct theme_spec *pick_theme(struct draft *draft, const used_list *used)
{
    const struct theme_spec *picked = NULL;
    uint64_t total = 0;
    EACH (choice, draft->floor->themes) {
        const struct used_theme *entry = find(used, choice->theme);
        int rooms = entry ? entry->rooms : 0;
        if (rooms < choice->least)
            return choice->theme;
        if (!choice->weight || (choice->most && rooms >= choice->most))
            continue;
        uint64_t weight = ((uint64_t)choice->weight << 24) / (1 + 3 * (uint64_t)rooms);
        total += weight;
        if (sg_random_next(&draft->random) % total < weight)
            picked = choice->theme;
    }
    return picked;
}

static void fill(struct draft *draft, struct room *room, used_list *used)
{
    if (!find(used, room->theme)) {
        struct used_theme fresh = {.theme = room->theme};
        sg_patterns_learn(&fresh.patterns, room->theme);
        VEC_PUSH(*used, fresh);
    }
    struct used_theme *entry = find(used, room->theme);
    entry->rooms++;
    room->fallback = !entry->patterns.all.count || !sg_fill_interior(draft, room, &entry->patterns);
    struct placement centerpiece = {.at = sg_rect_centre(room->rect),
                                    .thing = room->theme->centerpiece};
    if (centerpiece.thing)
        sg_draft_put_near(draft, centerpiece, room->rect);
}

void sg_fill_interiors(struct draft *draft)
{
    used_list used = {0};
    EACH (room, draft->plan->rooms) {
        if (room->prefab || !sg_is_themed_size(room->rect))
            continue;
        const struct theme_spec *fixed = room->vault ? draft->floor->vault_theme : NULL;
        room->theme = fixed ? fixed : pick_theme(draft, &used);
        if (room->theme)
            fill(draft, room, &used);
    }
    EACH (entry, used)
        sg_patterns_free(&entry->patterns);
    VEC_FREE(used);
}
